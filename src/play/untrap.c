/* Finding and disarming the traps of boxes, doors and floors. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/society/prisoner.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/trap.h"
#include "rules/tool/booby.h"
#include "rules/tool/charge.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

/* A check finds a trap KEENNESS times in the figure for the box or the door, less the hero's level. */
enum { KEENNESS = 10, BOX_CHECK = 31, DOOR_CHECK = 41, FALSE_ALARM_ODDS = 3 };
enum {
    DISARMING_DIE = 75,
    BLUNDER_DIE = 5,
    JOSTLING_DIE = 4,
    GRUDGE_DIE = 10,
    GRATEFUL_BELOW = 8,
    MISSILE_SPREAD = 50
};

static bool is_befuddled(const struct game *g)
{
    return creature_has(g, g->you, PROP_CONFUSION) || creature_has(g, g->you, PROP_HALLUCINATION);
}

static bool seems_trapped(struct game *g, bool trapped, int check)
{
    if (is_befuddled(g)) {
        return one_in(g, FALSE_ALARM_ODDS);
    }
    return trapped && chance(g, KEENNESS, check - g->you->level);
}

static bool disarms_lock(struct game *g)
{
    int skill = attribute_of(g, g->you, ATTRIBUTE_DEXTERITY) + g->you->level;
    skill *= creature_has(g, g->you, PROP_LOCKCRAFT) ? 2 : 1;
    exercise(g, ATTRIBUTE_DEXTERITY, true);
    return !is_befuddled(g) && !creature_has(g, g->you, PROP_FUMBLING) &&
           chance(g, skill, DISARMING_DIE + max(0, here(g)->depth) / 2);
}

/* True if it goes off. */
static bool check_lock(struct game *g, bool *trapped, int check, const char *thing)
{
    if (!seems_trapped(g, *trapped, check)) {
        narrate(g, "You find no traps on {text}.", .text = thing);
        return false;
    }
    narrate(g, "You find a trap on {text}!", .text = thing);
    if (!confirm(g, TOPIC_NONE, "Disarm it?")) {
        return false;
    }
    if (!*trapped) {
        narrate(g, "There was no trap after all.");
    } else if (disarms_lock(g)) {
        narrate(g, "You disarm it!");
        *trapped = false;
    }
    return *trapped;
}

/* One try in so many works. */
static int odds_against(const struct game *g, const struct trap_def *trap)
{
    int odds = trap->disarm + is_befuddled(g) + creature_has(g, g->you, PROP_BLINDNESS);
    odds += creature_has(g, g->you, PROP_STUNNING) ? 2 : 0;
    odds *= creature_has(g, g->you, PROP_FUMBLING) ? 2 : 1;
    return odds - creature_has(g, g->you, PROP_TRAPCRAFT);
}

static void blunder(struct game *g, struct pos at)
{
    if (luck_roll(g, BLUNDER_DIE) == 0) {
        narrate(g, "The {text} is difficult to disarm.", .text = trap_defs[cell_at(g, at)->trap].name);
        return;
    }
    narrate(g, "Whoops...");
    struct creature *captive = creature_at(g, at);
    if (captive && !is_hero(g, captive)) {
        harm(g, captive, roll_die(g, JOSTLING_DIE), (struct cause){.by = g->you});
    } else if (!g->you->trapped && !g->you->held_by.id && can_stand(g, g->you, at)) {
        if (!captive) {
            creature_move(g, g->you, at);
        }
        trigger_trap(g, g->you);
    }
}

static void release(struct game *g, struct creature *captive)
{
    const struct cell *cell = cell_at(g, captive->at);
    narrate(g, "You free {who} from the {text}.", .who = captive, .text = trap_defs[cell->trap].name,
            .regardless = true);
    bool thankless = creature_is(captive, TRAIT_HUMAN) || creature_is(captive, TRAIT_MINDLESS) ||
                     creature_has(g, captive, PROP_HELPLESSNESS) || cell->set_by_hero;
    if (!captive->peaceful && !thankless && luck_roll(g, GRUDGE_DIE) < GRATEFUL_BELOW) {
        captive->peaceful = true;
        narrate(g, "{Who} {is} grateful.", .who = captive);
    }
    if (!cell->set_by_hero && !captive->rescued) {
        captive->rescued = true;
        deed(g, DEED_FREE_CAPTIVE, g->you);
    }
}

static void dismantle(struct game *g, struct pos at)
{
    const struct trap_def *trap = &trap_defs[cell_at(g, at)->trap];
    struct creature *captive = creature_at(g, at);
    if (captive && !is_hero(g, captive)) {
        release(g, captive);
    } else {
        narrate(g, trap->squeaks ? "You repair the {text}." : "You disarm the {text}.", .text = trap->name);
    }
    remove_trap(g, at);
    if (trap->part) {
        struct item *part = item_new(g, trap->part);
        part->count = item_is(part, QUALITY_STACKS) ? MISSILE_SPREAD - luck_roll(g, MISSILE_SPREAD) : 1;
        item_lands(g, part, at);
    }
    feel_square(g, at);
}

static bool is_lubricant(const struct game *g, const struct item *item)
{
    return item_is(item, QUALITY_LUBRICANT) && item->seen && object_known(g, item->kind);
}

/* False if the hero thinks better of it, or has the wrong thing. */
static bool ask_for_lubricant(struct game *g, struct item **lubricant)
{
    *lubricant = ask_item(g, "untrap with", .likely = is_lubricant).item;
    if (*lubricant && (!item_is(*lubricant, QUALITY_LUBRICANT) || !has_charge(g, *lubricant))) {
        narrate(g, "{Item} will not cure a squeak.", .item = *lubricant);
        return false;
    }
    return *lubricant;
}

static bool work_on_floor(struct game *g, struct pos at)
{
    const struct trap_def *trap = &trap_defs[cell_at(g, at)->trap];
    const struct creature *occupant = creature_at(g, at);
    struct item *lubricant = NULL;
    if (!trap->disarm) {
        narrate(g, "You cannot disable that trap.");
        return false;
    }
    if (boulder_at(g, at) || (occupant && !is_hero(g, occupant) && !occupant->trapped)) {
        narrate(g, occupant ? "{Who} {is} in the way." : "There is a boulder in the way.", .who = occupant,
                .regardless = true);
        return false;
    }
    if (trap->squeaks && !ask_for_lubricant(g, &lubricant)) {
        return false;
    }
    if (!one_in(g, odds_against(g, trap))) {
        blunder(g, at);
        return true;
    }
    if (lubricant && object_is_charged(lubricant->kind)) {
        draw_charge(g, lubricant);
    } else if (lubricant) {
        discover(g, lubricant);
        item_use_up(g, lubricant);
    }
    dismantle(g, at);
    return true;
}

static const char *check_question(struct game *g, const struct item *box)
{
    return item_is(box, QUALITY_BOX) ? phrase(g, "There is {an item} here.  Check it for traps?", .item = box) : NULL;
}

static void check_box(struct game *g, struct item *box)
{
    if (check_lock(g, &box->trapped, BOX_CHECK, phrase(g, "{the item}", .item = box))) {
        spring_box(g, box);
    }
}

bool command_untrap(struct game *g, const struct command *command)
{
    (void)command;
    enum direction direction =
        too_loaded_to_act(g) || lacks_free_hand(g, "do that") ? DIRECTION_NONE : ask_direction(g, NULL);
    if (!direction) {
        return false;
    }
    struct creature *prisoner = prisoner_toward(g, direction);
    if (prisoner) {
        free_prisoner(g, prisoner);
        return true;
    }
    struct pos at = step_toward(g->you->at, direction);
    if (terrain_at(g, at) == TERRAIN_CLOSED_DOOR && !engulfer_of(g, g->you)) {
        if (check_lock(g, &cell_at(g, at)->rigged, DOOR_CHECK, "the door")) {
            spring_door(g, g->you, at);
        }
        return true;
    }
    if (floor_is_out_of_reach(g)) {
        return false;
    }
    struct found found = same_pos(at, g->you->at) ? ask_underfoot(g, check_question) : (struct found){0};
    if (found.item) {
        check_box(g, found.item);
    }
    if (found.item || found.quit) {
        return found.item;
    }
    if (on_map(at) && cell_at(g, at)->trap && cell_at(g, at)->trap_known) {
        return work_on_floor(g, at);
    }
    narrate(g, "You know of no traps there.");
    return false;
}
