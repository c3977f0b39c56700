/* Beams, rays and bursts. */
#include "rules/magic/bolt.h"

#include "base/random.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/breach.h"
#include "rules/terrain/cloud.h"
#include "rules/terrain/engraving.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

/* The range that it costs to hit a creature or a wall. */
enum { BEAM_HIT_COST = 3, RAY_HIT_COST = 2, BOUNCE_COST = 1, WALL_COST = 2, ROCK_COST = 1 };
enum { REBOUND_ODDS = 20, FEWEST_SMOTHERED = 2, MOST_SMOTHERED = 3 };
enum { SHORTEST_BEAM = 6, SHORTEST_RAY = 7, SHORTEST_BORE = 8, LONGEST_BORE = 25, BARRAGE_DIE = 8, CLOUD_TURNS = 5 };

/* The lowest face of a ray's die calls for a second, smaller one. */
enum { RAY_DIE = 20, RAY_EDGE = 3, WILD_RAY_DIE = 10 };

/* In eighths of a turn. */
enum { ABOUT_TURN = COMPASS_POINTS / 2 };

struct course {
    const struct bolt *bolt;
    struct origin origin;
    struct pos at;
    enum direction heading;
    int range;
    enum outcome outcome;
};

struct bolt bolt_of(const struct object_def *def)
{
    const struct object_def *model = def->like ? &object_defs[def->like] : def;
    return (struct bolt){.steps = model->effects,
                         .count = model->effect_count,
                         .aim = def->aim,
                         .ray = def->ray,
                         .reworks = model->reworks,
                         .benign = model->benign};
}

static void note(struct course *course, enum outcome outcome)
{
    course->outcome = best_outcome(course->outcome, outcome);
}

static void affect_creature(struct game *g, struct course *course, struct creature *target)
{
    struct origin origin = course->origin;
    origin.at = target->at;
    if (course->bolt->retributive) {
        origin.dice.bonus = (int16_t)max(1, origin.dice.bonus / max(1, role_defs[target->role].blast_cut));
    }
    if (!course->bolt->benign && target != origin.user) {
        provoke(g, origin.user, target);
    }
    note(course, apply_recipe(g, course->bolt->steps, course->bolt->count, &origin, target));
}

static void affect_square(struct game *g, struct course *course, struct pos at)
{
    note(course, apply_recipe_at(g, course->bolt->steps, course->bolt->count, &course->origin, at));
}

static bool is_door(const struct game *g, struct pos at)
{
    return square_is(g, at, FOOTING_SOLID) && square_is(g, at, FOOTING_DOOR);
}

static bool is_wall(const struct game *g, struct pos at)
{
    return is_airtight(g, at) && !is_door(g, at);
}

static void show(struct game *g, struct course *course, struct pos at, char symbol)
{
    flash(g, at, (struct glyph){.symbol = symbol, .color = ray_defs[course->bolt->ray].color}, true);
    if (hero_sees(g, at)) {
        note(course, OUTCOME_NOTICED);
    }
}

char symbol_along(enum direction heading)
{
    return "|/-\\"[(heading - NORTH) % ABOUT_TURN];
}

static void fly_beam(struct game *g, struct course *course)
{
    course->range = random_between(g, SHORTEST_BEAM, LONGEST_BOLT);
    while (course->range-- > 0) {
        course->at = step_toward(course->at, course->heading);
        if (!on_map(course->at)) {
            return;
        }
        struct creature *target = creature_at(g, course->at);
        /* The square comes first, so that what a victim drops is not caught as well. */
        affect_square(g, course, course->at);
        if (target && creature_present(target)) {
            affect_creature(g, course, target);
            course->range -= BEAM_HIT_COST;
        }
        if (is_airtight(g, course->at)) {
            return;
        }
    }
}

static void fly_bore(struct game *g, struct course *course)
{
    course->range = random_between(g, SHORTEST_BORE, LONGEST_BORE);
    int squares = level_is(g, LEVEL_FRIABLE) ? random_between(g, FEWEST_SMOTHERED, MOST_SMOTHERED) : MAP_WIDTH;
    while (course->range-- > 0 && on_map(step_toward(course->at, course->heading))) {
        course->at = step_toward(course->at, course->heading);
        bool solid = is_airtight(g, course->at);
        course->range -= !solid ? 0 : square_is(g, course->at, FOOTING_WALL) ? WALL_COST : ROCK_COST;
        show(g, course, course->at, '*');
        affect_square(g, course, course->at);
        if (solid && (--squares == 0 || level_is(g, LEVEL_MAZE) || square_is(g, course->at, FOOTING_SOLID))) {
            return;
        }
    }
}

static bool ray_hits(struct game *g, const struct course *course, const struct creature *target)
{
    int armor = armor_class(g, target);
    int die = random_below(g, RAY_DIE);
    if (die == 0) {
        return roll_die(g, WILD_RAY_DIE) < armor + course->bolt->to_hit;
    }
    armor = armor < 0 ? -roll_die(g, -armor) : armor;
    return RAY_EDGE - die < armor + course->bolt->to_hit;
}

static bool reflects(struct game *g, struct creature *target, bool piercing)
{
    struct item *mirror = NULL;
    if (!property_source(g, target, PROP_REFLECTION, &mirror)) {
        return false;
    }
    if (piercing && mirror && !mirror->artifact && object_of(mirror)->material != MATERIAL_DRAGON_HIDE) {
        return false;
    }
    if (!mirror) {
        narrate(g, "But it reflects from {who}!", .who = target);
    } else if (narrate(g, "But it reflects from {item}!", .who = target, .item = mirror)) {
        examine(g, mirror);
        discover(g, mirror);
    }
    return true;
}

static void dazzle(struct game *g, const struct ray_def *ray, struct creature *target)
{
    if (dice_most(ray->dazzles) > 0 && creature_present(target) && can_see(g, target) &&
        !creature_has(g, target, PROP_BLINDING_RESISTANCE)) {
        narrate(g, "{seen}{Who} {is} blinded by the flash!{else}{Who} {flinches}.", .who = target,
                .self = "You are blinded by the flash!");
        status_set(g, target, STATUS_BLIND, roll(g, ray->dazzles));
    }
}

/* A ray that does anything worse than wound never gets past a mirror so. */
static bool slips_past_mirror(struct game *g, const struct course *course)
{
    return recipe_has(course->bolt->steps, course->bolt->count, EFFECT_HURT) && breaches(g, course->origin.user);
}

static void ray_meets(struct game *g, struct course *course, struct creature *target)
{
    const struct ray_def *ray = &ray_defs[course->bolt->ray];
    bool hit = ray_hits(g, course, target);
    if (narrate(g, hit ? "The {text} hits {who}!" : "The {text} misses {who}.", .who = target, .text = ray->name,
                .self = hit ? NULL : "The {text} whizzes by you!")) {
        note(course, OUTCOME_NOTICED);
    }
    course->range -= hit ? RAY_HIT_COST : 0;
    if (hit && !slips_past_mirror(g, course) && reflects(g, target, course->bolt->piercing)) {
        course->heading = is_compass_point(course->heading) ? direction_reversed(course->heading) : course->heading;
    } else if (hit) {
        affect_creature(g, course, target);
    }
    if (hit && course->bolt->leaves) {
        make_cloud(g, course->bolt->leaves, course->at, 0, CLOUD_TURNS, course->origin.user);
    }
    dazzle(g, ray, target);
}

/* From inside a wall, a ray that is turned a quarter comes out on the side that it went in by. */
static bool can_glance(const struct game *g, const struct course *course, int way)
{
    struct pos beside = step_toward(course->at, direction_turned(course->heading, 3 * way));
    struct pos onward = step_toward(course->at, direction_turned(course->heading, 2 * way));
    return !square_is(g, beside, FOOTING_SOLID) && !is_wall(g, onward);
}

static void bounce(struct game *g, struct course *course)
{
    int eighths = ABOUT_TURN;
    if (is_diagonal(course->heading) && !one_in(g, REBOUND_ODDS)) {
        int ways = 0;
        for (int way = -1; way <= 1; way += 2) {
            eighths = can_glance(g, course, way) && one_in(g, ++ways) ? 2 * way : eighths;
        }
    }
    course->heading = direction_turned(course->heading, eighths);
    course->range -= BOUNCE_COST;
    if (course->range > 0) {
        narrate(g, "The {text} bounces!", .at = step_toward(course->at, course->heading),
                .text = ray_defs[course->bolt->ray].name);
    }
}

static void ray_enters(struct game *g, struct course *course)
{
    struct creature *target = creature_at(g, course->at);
    bool door = is_door(g, course->at);
    affect_square(g, course, course->at);
    if (door) {
        course->range = 0;
    }
    if (is_door(g, course->at)) {
        narrate(g, "The door absorbs the {text}!", .at = course->at, .text = ray_defs[course->bolt->ray].name);
    } else if (target && creature_present(target)) {
        ray_meets(g, course, target);
    }
}

static void fly_ray(struct game *g, struct course *course)
{
    course->range = course->bolt->range ? course->bolt->range : random_between(g, SHORTEST_RAY, LONGEST_BOLT);
    while (course->range-- > 0 && !game_is_over(g)) {
        course->at = step_toward(course->at, course->heading);
        if (is_wall(g, course->at)) {
            bounce(g, course);
        } else {
            show(g, course, course->at, symbol_along(course->heading));
            ray_enters(g, course);
        }
    }
}

static int likely_turn(const struct game *g, const struct course *course)
{
    for (int way = -1; way <= 1 && is_diagonal(course->heading); way += 2) {
        if (can_glance(g, course, way)) {
            return 2 * way;
        }
    }
    return ABOUT_TURN;
}

int ray_course_to(const struct game *g, struct pos from, enum direction heading, int range, struct pos mark)
{
    struct course course = {.at = from, .heading = heading};
    for (int gone = 1; gone <= range && !is_door(g, course.at); gone++) {
        course.at = step_toward(course.at, course.heading);
        if (same_pos(course.at, mark)) {
            return gone;
        }
        if (is_wall(g, course.at)) {
            course.heading = direction_turned(course.heading, likely_turn(g, &course));
            gone += BOUNCE_COST;
        }
    }
    return 0;
}

static void burst(struct game *g, struct course *course, struct pos center)
{
    static const char symbols[] = "/-\\|*|\\-/";
    for (int i = 0; symbols[i]; i++) {
        struct pos at = pos_at(center.x + i % 3 - 1, center.y + i / 3 - 1);
        if (is_wall(g, at)) {
            continue;
        }
        show(g, course, at, symbols[i]);
        affect_square(g, course, at);
        struct creature *target = creature_at(g, at);
        if (target && creature_present(target)) {
            narrate(g, "{Who} {is} caught in the {text}!", .who = target, .text = ray_defs[course->bolt->ray].name);
            affect_creature(g, course, target);
        }
    }
    flash_end(g);
}

static void fly_bomb(struct game *g, struct course *course)
{
    course->range = random_between(g, SHORTEST_RAY, LONGEST_BOLT);
    while (course->range-- > 0 && !is_airtight(g, step_toward(course->at, course->heading))) {
        course->at = step_toward(course->at, course->heading);
        show(g, course, course->at, symbol_along(course->heading));
        if (creature_at(g, course->at)) {
            break;
        }
    }
    burst(g, course, course->at);
}

static void rain_barrage(struct game *g, struct course *course)
{
    struct pos center = course->origin.at;
    burst(g, course, center);
    for (int more = roll_die(g, BARRAGE_DIE); more > 0; more--) {
        struct pos near = step_toward(center, random_compass_point(g));
        burst(g, course, square_is(g, near, FOOTING_SOLID) ? center : near);
    }
}

/* Straight up or down. */
static void fly_upright(struct game *g, struct course *course)
{
    if (course->heading == DIRECTION_DOWN) {
        rework_engraving(g, course->at, course->bolt->reworks);
    }
    if (course->bolt->aim == AIM_RAY) {
        ray_enters(g, course);
    } else if (course->bolt->aim == AIM_BOMB) {
        burst(g, course, course->at);
    } else {
        affect_square(g, course, course->at);
    }
}

enum outcome send_bolt(struct game *g, const struct bolt *bolt, struct origin origin)
{
    static void (*const fliers[AIM_COUNT])(struct game *, struct course *) = {
        [AIM_BEAM] = fly_beam, [AIM_RAY] = fly_ray, [AIM_BORE] = fly_bore, [AIM_BOMB] = fly_bomb};
    struct creature *user = origin.user;
    struct creature *engulfer = engulfer_of(g, user);
    origin.direction = bolt->aim ? origin.direction : DIRECTION_SELF;
    origin.what = bolt->ray ? phrase(g, "{a text}", .text = ray_defs[bolt->ray].name) : origin.what;
    struct course course = {.bolt = bolt, .origin = origin, .at = user->at, .heading = origin.direction};
    if (origin.direction == DIRECTION_SELF) {
        affect_creature(g, &course, user);
        dazzle(g, &ray_defs[bolt->ray], user);
    } else if (engulfer) {
        affect_creature(g, &course, engulfer);
    } else if (bolt->aim == AIM_BARRAGE) {
        rain_barrage(g, &course);
    } else if (is_compass_point(origin.direction)) {
        fliers[bolt->aim](g, &course);
    } else {
        fly_upright(g, &course);
    }
    if (bolt->ray) {
        flash_end(g);
    }
    return course.outcome;
}

enum outcome explode(struct game *g, const struct bolt *bolt, struct origin origin)
{
    origin.what = origin.what ? origin.what : phrase(g, "{a text}", .text = ray_defs[bolt->ray].name);
    struct course course = {.bolt = bolt, .origin = origin};
    burst(g, &course, origin.at);
    return course.outcome;
}

static void affect_both(struct game *g, struct course *course, struct pos at)
{
    struct creature *target = creature_at(g, at);
    affect_square(g, course, at);
    if (target && creature_present(target)) {
        affect_creature(g, course, target);
    }
}

enum outcome spread_bolt(struct game *g, const struct bolt *bolt, struct origin origin)
{
    struct course course = {.bolt = bolt, .origin = origin};
    EACH_COMPASS_POINT (way) {
        if (on_map(step_toward(origin.at, way))) {
            affect_both(g, &course, step_toward(origin.at, way));
        }
    }
    affect_both(g, &course, origin.at);
    return course.outcome;
}
