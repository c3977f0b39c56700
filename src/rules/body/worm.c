/* The tails of long worms. */
#include "rules/body/worm.h"

#include "rules/spawn/makemon.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { LONGEST_AT_BIRTH = 4, SOONEST_GROWTH = 3, LATEST_GROWTH = 17, HP_PER_SEGMENT = 3, LONGEST_TAIL = 100 };
enum { BLUNT_CUTS = 20, BLADE_CUTS = 70 }; /* percent */
enum { SECOND_WORM_ODDS = 3, LEVELS_LOST = 2, LEAST_LEVEL = 3 };

static bool grows_tail(const struct game *g, const struct creature *creature)
{
    return creature_is(creature, TRAIT_SEGMENTED) && !is_hero(g, creature) && !creature->host.id;
}

/* Bare ground beside a square, or NOWHERE. */
static struct pos room_for_segment(struct game *g, struct pos end)
{
    struct pos found = NOWHERE;
    int seen = 0;
    EACH_COMPASS_POINT (way) {
        struct pos at = step_toward(end, way);
        bool bare = terrain_at(g, at) == TERRAIN_FLOOR && !cell_at(g, at)->trap && !creature_at(g, at);
        found = bare && !is_diagonal(way) && one_in(g, ++seen) ? at : found;
    }
    return found;
}

/* One that is born at its full length lies stretched out, as far as there is room. */
void tail_begin(struct game *g, struct creature *creature)
{
    if (!grows_tail(g, creature)) {
        return;
    }
    int full = form_of(creature)->segments;
    struct pos end = full ? creature->at : NOWHERE;
    for (int count = full ? full : roll_die(g, LONGEST_AT_BIRTH); count > 0; count--) {
        end = on_map(end) ? room_for_segment(g, end) : NOWHERE;
        if (on_map(end)) {
            creature_extend_tail(g, creature, end);
        } else {
            creature_grow_tail(creature);
        }
    }
}

void tail_turn(struct game *g, struct creature *creature)
{
    int longest = form_of(creature)->segments ? form_of(creature)->segments : LONGEST_TAIL;
    if (!grows_tail(g, creature) || !time_passes_for(g, creature) || creature->tail.count >= longest) {
        return;
    }
    if (creature->tail_grows_in > 0 && --creature->tail_grows_in == 0) {
        creature_grow_tail(creature);
        creature->hp.most += HP_PER_SEGMENT;
        creature->hp.now += HP_PER_SEGMENT;
    }
    if (creature->tail_grows_in == 0) {
        creature->tail_grows_in = random_between(g, SOONEST_GROWTH, LATEST_GROWTH);
    }
}

static int segment_at(const struct creature *worm, struct pos at)
{
    for (int i = 0; i < worm->tail.count && !same_pos(at, worm->at); i++) {
        if (same_pos(*worm->tail.at[i], at)) {
            return i;
        }
    }
    return -1;
}

static void start_afresh(struct game *g, struct creature *worm, int level)
{
    worm->level = level;
    worm->hp.most = roll_hit_points(g, worm->form, level);
    worm->hp.now = min(worm->hp.now, worm->hp.most);
}

/* The squares of the severed piece are free, and its head is the first of them. */
static bool bring_to_life(struct game *g, struct creature *worm, const struct pos *piece, int length)
{
    struct spawn spawn = {worm->form, piece[0], .no_gear = true, .peaceful = worm->peaceful,
                          .hostile = !worm->peaceful};
    struct creature *twin = makemon(g, spawn);
    if (!twin) {
        return false;
    }
    creature_cut_tail(g, twin, 0);
    for (int i = 1; i < length && same_pos(twin->at, piece[0]); i++) {
        creature_extend_tail(g, twin, piece[i]);
    }
    int level = max(worm->level - LEVELS_LOST, LEAST_LEVEL);
    start_afresh(g, worm, level);
    start_afresh(g, twin, level);
    twin->hp.now = twin->hp.most;
    return true;
}

/* One that is born long is thickest at the neck, and loses no more life than was in the piece. */
static void dock(struct game *g, struct creature *worm, int cut, const struct creature *attacker)
{
    if (!chance(g, cut + 1, worm->tail.count)) {
        narrate(g, "{Who} {is} too thick there to be cut through at once.", .who = worm);
        return;
    }
    narrate(g, "{Who} {cuts} off part of {whom's} tail.", .who = attacker, .whom = worm);
    int loss = HP_PER_SEGMENT * (worm->tail.count - cut);
    creature_cut_tail(g, worm, cut);
    worm->hp.most = max(worm->hp.most - loss, 1);
    worm->hp.now = max(worm->hp.now - loss, 1);
}

void cut_tail(struct game *g, struct creature *worm, struct pos at, const struct creature *attacker,
              const struct item *weapon)
{
    int cut = segment_at(worm, at);
    bool blade = weapon && set_has(object_of(weapon)->edge, EDGE_SLASH);
    if (cut < 0 || !chance(g, blade ? BLADE_CUTS : BLUNT_CUTS, 100)) {
        return;
    }
    if (form_of(worm)->segments) {
        dock(g, worm, cut, attacker);
        return;
    }
    int length = worm->tail.count - cut;
    struct pos *piece = scratch(g, (size_t)length, sizeof *piece);
    for (int i = 0; i < length; i++) {
        piece[i] = *worm->tail.at[cut + i];
    }
    bool lives = one_in(g, SECOND_WORM_ODDS) && !is_cancelled(g, worm);
    narrate(g, lives ? "{Who} {cuts} {whom} in half." : "{Who} {cuts} off part of {whom's} tail.", .who = attacker,
            .whom = worm);
    creature_cut_tail(g, worm, cut);
    if (!lives || !bring_to_life(g, worm, piece, length)) {
        worm->hp.now = max(worm->hp.now / 2, 1);
    }
}
