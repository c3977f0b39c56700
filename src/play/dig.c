/* Digging with a pick, and chopping with an axe. */
#include "rules/terrain/dig.h"
#include "play/occupation.h"
#include "play/step.h"
#include "play/things.h"
#include "rules/body/bearings.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/faith/altar.h"
#include "rules/faith/deed.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/role/taboo.h"
#include "rules/society/shop.h"
#include "rules/society/watch.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/statue.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

/* The effort of a turn, and what must be exceeded. */
enum { LEAST_EFFORT = 10, MOST_EFFORT = 14, PIT_EFFORT = 50, WALL_EFFORT = 100, HOLE_EFFORT = 250 };
enum { MOST_STROKES = 300, WINDFALL_ODDS = 5, CLANG_RADIUS = 7 };

static bool breaks_stone(const struct game *g, const struct item *tool)
{
    return set_has(terrain_defs[TERRAIN_ROCK].dug_with, applied_as(g, tool)->skill);
}

/* The topmost boulder or statue on a square. */
static struct item *stone_at(const struct game *g, struct pos at)
{
    struct item *stone = NULL;
    EACH (item, item, &cell_at(g, at)->pile) {
        stone = object_of(item)->class == CLASS_ROCK ? item : stone;
    }
    return stone;
}

static bool is_downward(const struct game *g)
{
    return same_pos(g->hero.digging.at, g->you->at);
}

static int add_effort(struct game *g, const struct item *tool)
{
    int stroke = random_between(g, LEAST_EFFORT, MOST_EFFORT) + deftness(g, g->you) + item_enchantment(g, tool) +
                 worn_bonus(g, g->you, BONUS_DAMAGE) - item_wear(tool);
    int *effort = &g->hero.digging.effort;
    *effort = (*effort + max(1, stroke)) * (creature_is(g->you, TRAIT_DWARF) ? 2 : 1);
    return *effort;
}

static void break_through(struct game *g, struct pos at)
{
    const struct terrain_def *def = &terrain_defs[terrain_at(g, at)];
    struct item *stone = stone_at(g, at);
    enum deed breach = deed_of_digging(g, at);
    if (stone && wakes_if_struck(g, stone)) {
        return;
    }
    if (stone && !square_is(g, at, FOOTING_SOLID)) {
        narrate(g, "{The item} {falls} apart.", .item = stone, .regardless = true);
        reduce_to_rubble(g, g->you, stone);
    } else if (dig_through(g, at)) {
        narrate(g, def->breached);
        deed(g, set_has(def->dug_with, SKILL_AXE) ? DEED_NONE : DEED_EXCAVATE, g->you);
        deed(g, breach, g->you);
        if (def->windfall_count > 0 && one_in(g, WINDFALL_ODDS)) {
            item_put_on_floor(g, make_item(g, def->windfalls[random_below(g, def->windfall_count)]), at);
        }
    }
    feel_square(g, at);
}

bool keep_digging(struct game *g, struct item *item, bool last)
{
    (void)last;
    struct pos at = g->hero.digging.at;
    if (item->slot != SLOT_WEAPON || !same_pos(g->hero.digging.from, g->you->at) || engulfer_of(g, g->you)) {
        return false;
    }
    bool in_pit = trap_defs[cell_at(g, at)->trap].sunken;
    int needed = !is_downward(g) ? WALL_EFFORT : in_pit ? HOLE_EFFORT : PIT_EFFORT;
    if (level_is(g, LEVEL_FRIABLE) && terrain_at(g, at) == TERRAIN_ROCK) {
        /* One stroke, which takes what is left of the turn. */
        g->you->movement = min(g->you->movement, ACTION_COST);
    } else if (add_effort(g, item) <= needed) {
        return true;
    }
    if (is_downward(g)) {
        dig_down(g, g->you, at, in_pit ? TRAP_HOLE : TRAP_PIT);
    } else {
        break_through(g, at);
    }
    g->hero.digging = (struct digging){0};
    return false;
}

/* Work that was broken off counts, until the hero starts on another square. */
static void set_to_work(struct game *g, struct item *tool, struct pos at, const char *doing)
{
    struct digging *digging = &g->hero.digging;
    bool resumed = digging->place == here(g)->number && same_pos(digging->at, at) &&
                   same_pos(digging->from, at) == same_pos(g->you->at, at);
    *digging = (struct digging){here(g)->number, at, g->you->at, resumed ? digging->effort : 0};
    narrate(g, resumed ? "You continue {text}." : "You start {text}.", .text = doing);
    if (keep_digging(g, tool, false)) {
        occupy_hero(g, OCCUPATION_DIG, MOST_STROKES, tool);
    }
}

static void dig_floor(struct game *g, struct item *tool)
{
    struct pos at = g->you->at;
    if (floor_is_out_of_reach(g)) {
        return;
    }
    if (!breaks_stone(g, tool)) {
        narrate(g, "{Item} merely {scratches} the floor.", .item = tool);
    } else if (!can_dig_into(g, at)) {
        dig_down(g, g->you, at, TRAP_PIT);
    } else if (braves_vanishing(g)) {
        warn_digger(g);
        set_to_work(g, tool, at, "digging downward");
    }
}

static void dig_solid(struct game *g, struct item *tool, struct pos at)
{
    const struct terrain_def *def = &terrain_defs[terrain_at(g, at)];
    const char *called = seeming_terrain_name(terrain_at(g, at));
    if (!set_has(def->dug_with, applied_as(g, tool)->skill)) {
        narrate(g,
                "{heard}Clang!  {Item} {is} not the tool for the {text}.{else}{Item} {is} not the tool for the {text}.",
                .item = tool, .text = called);
        make_noise(g, g->you->at, CLANG_RADIUS);
    } else if (!can_dig_through(g, at)) {
        narrate(g, "The {text} here is too hard to dig in.", .text = called);
    } else if (braves_taboo(g, deed_of_digging(g, at)) &&
               (terrain_at(g, at) == TERRAIN_ROCK || !watch_objects(g, g->you, OFFENSE_DIGGING))) {
        set_to_work(g, tool, at, breaks_stone(g, tool) ? "digging" : scratch_format(g, "chopping at the %s", called));
    }
}

static void dig_beside(struct game *g, struct item *tool, struct pos at)
{
    const struct item *stone = on_map(at) ? stone_at(g, at) : NULL;
    if (square_is(g, at, FOOTING_SOLID)) {
        dig_solid(g, tool, at);
    } else if (!stone) {
        narrate(g, "You swing {item} through thin air.", .item = tool);
    } else if (!breaks_stone(g, tool)) {
        narrate(g, "Sparks fly as {item} {bounces} off.", .item = tool);
    } else if (!can_reach_floor(g, g->you)) {
        narrate(g, "You don't have enough leverage to break {the item}.", .item = stone, .regardless = true);
    } else {
        set_to_work(g, tool, at, phrase(g, "hitting {the item}", .item = stone));
    }
}

bool use_digging_tool(struct game *g, struct item *tool)
{
    bool fetched = tool->slot != SLOT_WEAPON;
    if (fetched && !hero_wields(g, tool)) {
        return false;
    }
    enum direction direction = ask_direction(g, breaks_stone(g, tool) ? "In what direction do you want to dig?"
                                                                      : "In what direction do you want to chop?");
    if (!direction) {
        return fetched;
    }
    if (engulfer_of(g, g->you)) {
        return strike_at(g, g->you->at);
    }
    if (direction == DIRECTION_UP) {
        narrate(g, "You can't reach the {text}.", .text = ceiling_called(g));
    } else if (direction == DIRECTION_DOWN && abuse_altar(g, g->you->at)) {
        return true;
    } else if (direction == DIRECTION_DOWN) {
        dig_floor(g, tool);
    } else if (direction == DIRECTION_SELF) {
        narrate(g, "You hit yourself with {item}.", .item = tool);
        int damage = max(1, roll_die(g, 2) + item_enchantment(g, tool));
        harm(g, g->you, damage, (struct cause){.by = g->you, .what = item_as_killer(g, tool)});
    } else {
        struct pos at = step_toward(g->you->at, muddled(g, g->you, direction));
        if (creature_at(g, at)) {
            return (means_to_attack(g, creature_at(g, at)) && strike_at(g, at)) || fetched;
        }
        dig_beside(g, tool, at);
    }
    return true;
}
