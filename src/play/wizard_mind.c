/* Wizard mode's ways into the hero's head. */
#include "play/commands.h"
#include "rules/role/binder.h"
#include "rules/role/sanity.h"
#include "sense/ask.h"
#include "sense/narrate.h"

#include <bsd/stdlib.h>

enum { MOST_INSIGHT = 1000 };

/* From 0 to `most`, or else -1. */
static int ask_figure(struct game *g, const char *what, int most)
{
    if (!tracks_sanity(g)) {
        narrate(g, "You have no {text} to speak of.", .text = what);
        return -1;
    }
    const char *words = ask_text(g, scratch_format(g, "Set your %s to what?", what));
    if (!words || !*words) {
        return -1;
    }
    const char *error = NULL;
    int figure = (int)strtonum(words, 0, most, &error);
    if (error) {
        narrate(g, "{Text} is a number from 0 to {number}.", .text = what, .number = most);
    }
    return error ? -1 : figure;
}

bool command_set_sanity(struct game *g, const struct command *command)
{
    (void)command;
    int sanity = ask_figure(g, "sanity", FULL_SANITY);
    if (sanity >= 0) {
        change_sanity(g, sanity - g->hero.psyche.sanity);
    }
    return false;
}

bool command_set_insight(struct game *g, const struct command *command)
{
    (void)command;
    int insight = ask_figure(g, "insight", MOST_INSIGHT);
    if (insight >= 0) {
        g->hero.psyche.insight = insight;
    }
    return false;
}

bool command_bind(struct game *g, const struct command *command)
{
    (void)command;
    if (!creature_has(g, g->you, PROP_SPIRIT_BINDING) || spirits_bound(g) >= spirit_slots(g)) {
        narrate(g, "There is no room in you for a spirit.");
        return false;
    }
    struct menu_row rows[SPIRIT_COUNT - 1];
    EACH_SPIRIT (spirit) {
        rows[spirit - 1] = (struct menu_row){spirit_defs[spirit].name, .key = spirit_key(spirit)};
    }
    enum spirit spirit = spirit_keyed(ask_menu(g, "Bind which spirit, without its rite?", rows, COUNT_OF(rows)));
    if (spirit) {
        bind_spirit(g, spirit);
        narrate(g, "You have bound {text}.", .text = spirit_defs[spirit].name);
    }
    return false;
}
