/* Giving names to monsters, items, kinds of object and levels. It takes no time. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/item/artifact.h"
#include "rules/item/call.h"
#include "rules/item/handle.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

static void name_monster(struct game *g)
{
    struct pos at = ask_position(g, "Which monster do you want to name?", g->you->at);
    if (!on_map(at)) {
        return;
    }
    struct creature *monster = creature_at(g, at);
    if (!monster || !hero_perceives(g, monster)) {
        narrate(g, "{seen}You see no monster there.{else}You know of no monster there.");
    } else if (is_hero(g, monster)) {
        narrate(g, "This fine creature is named {text}, and cannot be renamed.", .text = g->birth.name);
    } else if (creature_is(monster, TRAIT_UNIQUE)) {
        narrate(g, "{Who} doesn't like being called names!", .who = monster);
    } else {
        const char *name = ask_text(g, phrase(g, "What do you want to call {who}?", .who = monster));
        if (name) {
            replace_string(&monster->name, name);
        }
    }
}

static void name_item(struct game *g)
{
    struct item *item = ask_item(g, "name", .likely = is_not_gold).item;
    if (!item) {
        return;
    }
    if (!is_not_gold(g, item)) {
        narrate(g, "Money answers to no name.");
        return;
    }
    if (item->artifact) {
        narrate(g, "The artifact seems to resist the attempt.");
        return;
    }
    const char *name =
        ask_text(g, scratch_format(g, "What do you want to name %s %s?", item_is_plural(g, item) ? "these" : "this",
                                   item_name(g, item, NAME_BARE)));
    if (name) {
        christen(g, item, name);
    }
}

static bool can_be_called(const struct game *g, const struct item *item)
{
    return item->seen && object_look(g, item->kind);
}

static void call_kind_of(struct game *g, const struct item *item)
{
    if (!item) {
        return;
    }
    if (!object_look(g, item->kind)) {
        narrate(g, "Everyone knows what to call {the item}.", .item = item, .regardless = true);
    } else if (!item->seen) {
        narrate(g, "You would never recognize another one.");
    } else {
        call_object(g, item->kind);
    }
}

static void call_kind_on_floor(struct game *g)
{
    struct pos at = ask_position(g, "Which object's type do you want to name?", g->you->at);
    if (!on_map(at)) {
        return;
    }
    bool underfoot = same_pos(at, g->you->at) && can_reach_floor(g, g->you);
    const struct item *item = underfoot || hero_sees(g, at) ? top_item_at(g, at) : NULL;
    if (!item) {
        narrate(g, "{seen}You see no object there.{else}You know of no object there.");
    }
    call_kind_of(g, item);
}

/* A menu has only so many letters, so those that are still in doubt come first. */
static void call_discovered_kind(struct game *g)
{
    struct menu_row rows[PACK_LETTERS];
    enum object kinds[PACK_LETTERS];
    int count = 0;
    for (int known = 0; known <= 1; known++) {
        for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT && count < PACK_LETTERS; kind++) {
            const struct discovery *discovery = &g->hero.discoveries[kind];
            if (object_look(g, kind) && discovery->known == known && (known || discovery->called)) {
                struct text line = {0};
                add_object_name(g, kind, SPECIES_NONE, true, &line);
                text_format(&line, " (%s)", object_look(g, kind));
                rows[count] = (struct menu_row){scratch_keep(g, &line), pack_letters[count], false};
                kinds[count++] = kind;
            }
        }
    }
    if (count == 0) {
        narrate(g, "You haven't discovered anything yet...");
        return;
    }
    char key = ask_menu(g, "Pick an object type to name", rows, count);
    for (int i = 0; i < count; i++) {
        if (rows[i].key == key) {
            call_object(g, kinds[i]);
        }
    }
}

bool command_annotate(struct game *g, const struct command *command)
{
    (void)command;
    const char *old = here(g)->annotation;
    const char *name = ask_text(g, old ? scratch_format(g, "Replace the annotation \"%s\" with?", old)
                                       : "What do you want to call this dungeon level?");
    if (name) {
        replace_string(&here(g)->annotation, name);
    }
    return false;
}

bool command_name(struct game *g, const struct command *command)
{
    static const struct menu_row rows[] = {
        {"a monster", 'm', false},
        {"a particular object in inventory", 'i', false},
        {"the type of an object in inventory", 'o', false},
        {"the type of an object upon the floor", 'f', false},
        {"the type of an object on the discoveries list", 'd', false},
        {"record an annotation for the current level", 'a', false},
    };
    switch (ask_menu(g, "What do you want to name?", rows, COUNT_OF(rows))) {
    case 'm':
        name_monster(g);
        break;
    case 'i':
        name_item(g);
        break;
    case 'o':
        call_kind_of(g, ask_item(g, "call", .likely = can_be_called).item);
        break;
    case 'f':
        call_kind_on_floor(g);
        break;
    case 'd':
        call_discovered_kind(g);
        break;
    case 'a':
        return command_annotate(g, command);
    default:
        break;
    }
    return false;
}
