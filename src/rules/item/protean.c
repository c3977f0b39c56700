/* Choosing among the shapes and the powers of one artifact. */
#include "rules/item/protean.h"

#include "rules/combat/aim.h"
#include "rules/item/artifact.h"
#include "rules/item/handle.h"
#include "rules/magic/bolt.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/timer.h"

static void take_shape(struct game *g, struct item *item, enum object kind)
{
    if (item->slot != SLOT_WEAPON) {
        narrate(g, "{The item} must be wielded before {it} will change.", .item = item);
        return;
    }
    if (object_is(kind, QUALITY_TWO_HANDED) && (equipped(g->you, SLOT_SHIELD) || g->you->two_weapons)) {
        narrate(g, "You would need both {hands} for that.", .who = g->you);
        return;
    }
    narrate(g, "{The item} {flows} into a new shape.", .item = item);
    item_set_lit(g, item, false);
    item->kind = kind;
    item->charges = object_of(item)->refill.most * energy_per_charge(kind);
    discover(g, item);
    properties_refresh(g, g->you);
    announce_item(g, item);
}

static bool use_faculty(struct game *g, struct item *item, const struct faculty *faculty)
{
    const struct object_def *like = &object_defs[faculty->like];
    if (!faculty->like) {
        invoke(g, item);
        return true;
    }
    if (ignores_invocation(g, item)) {
        return true;
    }
    struct origin origin = {.user = g->you, .item = item, .direction = DIRECTION_SELF};
    if (like->aim && !(origin.direction = aim_magic(g, (enum object)(like - object_defs)))) {
        return false;
    }
    item_begin_rest(g, item);
    struct bolt bolt = bolt_of(like);
    send_bolt(g, &bolt, origin);
    return true;
}

bool invoke_protean(struct game *g, struct item *item)
{
    const struct artifact_def *def = item_artifact(g, item);
    int count = def->faculty_count + def->form_count;
    struct menu_row *rows = scratch(g, (size_t)count, sizeof *rows);
    for (int i = 0; i < count; i++) {
        const char *text =
            i < def->faculty_count
                ? def->faculties[i].text
                : phrase(g, "Reshape it into {a text}", .text = object_defs[def->forms[i - def->faculty_count]].name);
        rows[i] = (struct menu_row){text, .key = (char)('a' + i)};
    }
    char key = ask_menu(g, phrase(g, "What do you want of {the item}?", .item = item), rows, count);
    int choice = key - 'a';
    if (key && choice >= def->faculty_count) {
        take_shape(g, item, def->forms[choice - def->faculty_count]);
    }
    return key && choice < def->faculty_count && use_faculty(g, item, &def->faculties[choice]);
}
