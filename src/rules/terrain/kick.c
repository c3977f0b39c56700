/* Kicking doors, boxes, loose things and walls. */
#include "rules/terrain/kick.h"

#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/aim.h"
#include "rules/faith/altar.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/item/shatter.h"
#include "rules/item/throw.h"
#include "rules/society/watch.h"
#include "rules/terrain/door.h"
#include "rules/terrain/feature.h"
#include "rules/terrain/minefield.h"
#include "rules/terrain/search.h"
#include "rules/terrain/statue.h"
#include "rules/tool/booby.h"
#include "sense/heft.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "view.h"
#include "world/chance.h"
#include "world/stack.h"

enum { DOOR_DIE = 35, SECRET_DIE = 30, LOCK_ODDS = 5, SLIDE_DIE = 3, NIMBLE = 16 };
enum {
    SHATTER_ODDS = 5,
    WOUND_ODDS = 3,
    SHORTEST_WOUND = 6,
    LONGEST_WOUND = 10,
    HARDY = 16,
    HARDY_TOE_DIE = 3,
    TOE_DIE = 5
};

static bool is_martial(const struct game *g)
{
    return fighting_skill(g->you, NULL) == SKILL_MARTIAL_ARTS;
}

static void wound_leg(struct game *g)
{
    status_extend(g, g->you, STATUS_RIGHT_LEG_WOUNDED, random_between(g, SHORTEST_WOUND, LONGEST_WOUND));
}

void stub_toe(struct game *g, const char *obstacle)
{
    narrate(g, "Ouch!  That hurts!");
    exercise(g, ATTRIBUTE_DEXTERITY, false);
    exercise(g, ATTRIBUTE_STRENGTH, false);
    if (one_in(g, WOUND_ODDS)) {
        wound_leg(g);
    }
    int damage = roll_die(g, attribute_of(g, g->you, ATTRIBUTE_CONSTITUTION) >= HARDY ? HARDY_TOE_DIE : TOE_DIE);
    harm(g, g->you, damage, (struct cause){.what = scratch_format(g, "kicking %s", obstacle)});
}

static void kick_air(struct game *g)
{
    exercise(g, ATTRIBUTE_DEXTERITY, false);
    if (is_martial(g) || attribute_of(g, g->you, ATTRIBUTE_DEXTERITY) >= NIMBLE || !one_in(g, WOUND_ODDS)) {
        narrate(g, "You kick at empty space.");
        return;
    }
    narrate(g, "Dumb move!  You strain a muscle.");
    exercise(g, ATTRIBUTE_STRENGTH, false);
    wound_leg(g);
}

static void kick_door(struct game *g, struct pos at)
{
    int force = brawn(g, g->you) + (is_martial(g) ? attribute_of(g, g->you, ATTRIBUTE_DEXTERITY) : 0);
    exercise(g, ATTRIBUTE_STRENGTH, true);
    if (creature_has(g, g->you, PROP_LEVITATION)) {
        narrate(g, "You have nothing to brace yourself against.");
    } else if (luck_roll(g, DOOR_DIE) >= force) {
        narrate(g, "{heard}WHAMMM!!!{else}The door shudders, but holds.");
        watch_objects(g, g->you, OFFENSE_DOOR_KICKING);
    } else if (cell_at(g, at)->rigged) {
        spring_door(g, g->you, at);
    } else if (attribute_of(g, g->you, ATTRIBUTE_STRENGTH) > STRENGTH_18 && one_in(g, SHATTER_ODDS)) {
        wreck_door(g, at, TERRAIN_DOORWAY);
        narrate(g, "As you kick the door, it shatters to pieces!");
        deed(g, DEED_FORCE_ENTRY, g->you);
    } else {
        wreck_door(g, at, TERRAIN_BROKEN_DOOR);
        narrate(g, "As you kick the door, it crashes open!");
        deed(g, DEED_FORCE_ENTRY, g->you);
    }
    if (terrain_at(g, at) != TERRAIN_CLOSED_DOOR) {
        watch_objects(g, g->you, OFFENSE_DOOR_BREAKING);
    }
}

static bool kick_open_secret(struct game *g, struct pos at)
{
    const struct terrain_def *terrain = &terrain_defs[terrain_at(g, at)];
    if (!terrain->hides || !chance(g, brawn(g, g->you), SECRET_DIE)) {
        return false;
    }
    uncover(g, at);
    if (terrain->hides == TERRAIN_CLOSED_DOOR && !cell_at(g, at)->locked) {
        set_terrain(g, at, TERRAIN_OPEN_DOOR);
    }
    narrate(g, "{heard}Crash!  Your kick uncovers {a text}!{else}Your kick uncovers {a text}!",
            .text = terrain->called);
    exercise(g, ATTRIBUTE_DEXTERITY, true);
    return true;
}

static void kick_box(struct game *g, struct item *box)
{
    narrate(g, "{heard}THUD!{else}It does not budge.");
    jolt_contents(g, box);
    if (box->locked && one_in(g, LOCK_ODDS)) {
        narrate(g, "You break open the lock!");
        break_lock(g, box);
    }
}

static int kicked_count(const struct item *stack)
{
    return stack->kind == OBJECT_GOLD_PIECE ? stack->count : 1;
}

/* The weight is that of the whole stack. */
static int kicked_range(const struct game *g, const struct item *stack, int weight)
{
    return range_for_weight(g, g->you, weight / (stack->count / kicked_count(stack)));
}

/* What a kick at a square would meet, or NULL. */
static struct item *kickable_at(const struct game *g, struct pos at)
{
    bool in_reach = !square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_LIQUID) &&
                    !creature_has(g, g->you, PROP_LEVITATION);
    return in_reach ? top_item_at(g, at) : NULL;
}

/* What is remembered but not in sight may be as light as you like. */
static int expected_punt(const struct game *g, struct pos at)
{
    if (!hero_sees(g, at)) {
        return on_map(at) && cell_at(g, at)->memory.item ? range_for_weight(g, g->you, 0) : 0;
    }
    const struct item *stack = kickable_at(g, at);
    bool loose = stack && !item_is(stack, QUALITY_BOX) && !is_fetter(g, stack);
    return loose ? kicked_range(g, stack, apparent_weight(g, stack)) : 0;
}

bool braves_punt(struct game *g, enum direction direction)
{
    int range = expected_punt(g, step_toward(g->you->at, direction));
    return range <= 0 || braves_course(g, (struct shot){.range = 1 + range}, direction);
}

static void kick_item(struct game *g, struct item *stack, enum direction direction)
{
    struct pos at = stack->at;
    int range = kicked_range(g, stack, item_weight(g, stack));
    range += range > 0 && square_is(g, at, FOOTING_SLIPPERY) ? roll_die(g, SLIDE_DIE) : 0;
    if (wakes_if_struck(g, stack)) {
        return;
    }
    if (item_is(stack, QUALITY_BOX)) {
        kick_box(g, stack);
    } else if (range > 0 && !is_fetter(g, stack) && !is_airtight(g, step_toward(at, direction))) {
        launch(g, g->you, stack_split(g, stack, kicked_count(stack)), at, direction, range);
    } else if (object_of(stack)->class == CLASS_ROCK || is_fetter(g, stack)) {
        stub_toe(g, item_as_killer(g, stack));
    } else {
        narrate(g, "{heard}Thump!{else}It does not budge.");
    }
}

static void kick_terrain(struct game *g, struct pos at)
{
    enum terrain terrain = terrain_at(g, at);
    if (terrain == TERRAIN_CLOSED_DOOR) {
        kick_door(g, at);
    } else if (terrain_defs[terrain].kick && !creature_has(g, g->you, PROP_LEVITATION)) {
        draw_lot(g, terrain_defs[terrain].kick, g->you, at, NULL);
    } else if (terrain == TERRAIN_ALTAR) {
        narrate(g, "You kick the altar.");
        abuse_altar(g, at);
    } else if (terrain_is(terrain, FOOTING_LIQUID)) {
        narrate(g, "You splash some {text} around.", .text = terrain_defs[terrain].called);
    } else if (!terrain_is(terrain, FOOTING_SOLID) &&
               (!terrain_is(terrain, FOOTING_FEATURE) || terrain == TERRAIN_DOWN_STAIRS)) {
        kick_air(g);
    } else if (!kick_open_secret(g, at)) {
        stub_toe(g, terrain == TERRAIN_ROCK || terrain_defs[terrain].disguise
                        ? "a wall"
                        : phrase(g, "{a text}", .text = terrain_defs[terrain].called));
    }
}

void kick_square(struct game *g, enum direction direction)
{
    struct pos at = step_toward(g->you->at, direction);
    struct item *item = kickable_at(g, at);
    if (!item) {
        kick_terrain(g, at);
    } else if (!set_off_mine(g, at)) {
        kick_item(g, item, direction);
    }
    if (on_map(at) && creature_has(g, g->you, PROP_BLINDNESS)) {
        feel_square(g, at);
    }
}
