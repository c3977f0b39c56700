/* The hero's own names for kinds of object. */
#include "rules/item/call.h"

#include "sense/ask.h"
#include "sense/clues.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

void call_object(struct game *g, enum object kind)
{
    const char *format = object_is(kind, QUALITY_PAIR) ? "Call a pair of {text}:" : "Call {a text}:";
    const char *name = ask_text(g, phrase(g, format, .text = object_look(g, kind)));
    if (name) {
        replace_string(&g->hero.discoveries[kind].called, name);
    }
}

void ask_to_call(struct game *g, const struct item *item)
{
    draw_conclusions(g);
    if (item->seen && !object_known(g, item->kind) && !g->hero.discoveries[item->kind].called) {
        call_object(g, item->kind);
    }
}

void learn_from(struct game *g, const struct item *item, enum outcome outcome)
{
    if (outcome == OUTCOME_NOTICED) {
        discover(g, item);
    } else {
        ask_to_call(g, item);
    }
}
