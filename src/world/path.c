/* Where a creature can go. */
#include "world/path.h"

#include "world/chance.h"
#include "world/position.h"

enum { GUESSES = 30 };

static bool slips_between_bars(const struct game *g, const struct creature *creature)
{
    bool slight = form_of(creature)->size == SIZE_TINY || is_formless(creature);
    return slight && !guest_of(g, creature, BOND_SWALLOWED) && !steed_of(g, creature);
}

static bool stops_phasing(const struct game *g, struct pos at)
{
    return !on_map(at) || (cell_at(g, at)->unphasable && is_airtight(g, at) && !square_is(g, at, FOOTING_DOOR));
}

bool can_stand(const struct game *g, const struct creature *creature, struct pos at)
{
    if (on_map(at) && cell_at(g, at)->shunned && !is_hero(g, creature) && !creature->host.id) {
        return false;
    }
    enum terrain terrain = terrain_at(g, at);
    if (creature_has(g, creature, PROP_PHASING) && !terrain_is(terrain, FOOTING_LIQUID)) {
        return !stops_phasing(g, at);
    }
    if (terrain_is(terrain, FOOTING_SOLID)) {
        return terrain_is(terrain, FOOTING_BARRED) && slips_between_bars(g, creature);
    }
    if (boulder_at(g, at) && !creature_is(creature, TRAIT_THROWS_BOULDERS)) {
        return false;
    }
    if (is_deep(g, at)) {
        return breathes_water(g, creature);
    }
    if (!terrain_is(terrain, FOOTING_LIQUID) || is_aloft(g, creature)) {
        return true;
    }
    if (terrain == TERRAIN_LAVA) {
        return creature_is(creature, TRAIT_FIERY);
    }
    return creature_has(g, creature, PROP_SWIMMING) || creature_has(g, creature, PROP_WATER_WALKING) ||
           creature_is(creature, TRAIT_CLING);
}

bool is_submerged(const struct game *g, const struct creature *creature)
{
    if (is_deep(g, creature->at)) {
        return true;
    }
    return terrain_at(g, creature->at) == TERRAIN_WATER && !creature->host.id && !steed_of(g, creature) &&
           !can_stand(g, creature, creature->at);
}

bool is_strait(const struct game *g, enum terrain terrain)
{
    return terrain_is(terrain, FOOTING_DOOR) || (terrain == TERRAIN_DOORWAY && level_is(g, LEVEL_DOORLESS));
}

bool cuts_doorway(const struct game *g, struct pos from, struct pos to)
{
    return from.x != to.x && from.y != to.y && (is_strait(g, terrain_at(g, from)) || is_strait(g, terrain_at(g, to)));
}

bool is_squeeze(const struct game *g, struct pos from, struct pos to)
{
    return from.x != to.x && from.y != to.y && square_is(g, pos_at(from.x, to.y), FOOTING_SOLID) &&
           square_is(g, pos_at(to.x, from.y), FOOTING_SOLID);
}

const struct item *block_in_the_way(const struct game *g, struct pos from, struct pos to)
{
    const struct pos sides[] = {pos_at(from.x, to.y), pos_at(to.x, from.y)};
    for (int i = 0; i < COUNT_OF(sides) && from.x != to.x && from.y != to.y; i++) {
        const struct item *block = boulder_at(g, sides[i]);
        if (block && item_is(block, QUALITY_CUBIC) &&
            (boulder_at(g, sides[!i]) || square_is(g, sides[!i], FOOTING_SOLID))) {
            return block;
        }
    }
    return NULL;
}

static bool is_free_for(const struct game *g, const struct creature *creature, struct pos at)
{
    return can_stand(g, creature, at) && !creature_at(g, at);
}

struct pos free_square_near(struct game *g, const struct creature *creature, struct pos center)
{
    struct pos found = NOWHERE;
    for (int radius = 0, seen = 0; seen == 0 && radius < MAP_WIDTH; radius++) {
        for (int dy = -radius; dy <= radius; dy++) {
            int stride = abs(dy) == radius ? 1 : 2 * radius;
            for (int dx = -radius; dx <= radius; dx += stride) {
                struct pos at = pos_at(center.x + dx, center.y + dy);
                found = is_free_for(g, creature, at) && one_in(g, ++seen) ? at : found;
            }
        }
    }
    return found;
}

bool may_teleport_between(const struct game *g, struct pos from, struct pos to)
{
    return !on_map(from) || cell_at(g, from)->enclosure == cell_at(g, to)->enclosure;
}

struct pos random_free_square(struct game *g, const struct creature *creature)
{
    return random_teleport_square(g, creature, NOWHERE);
}

static bool will_receive(const struct game *g, const struct creature *creature, struct pos from, struct pos at,
                         enum footing footing)
{
    return square_is(g, at, footing) && !cell_at(g, at)->trap && is_free_for(g, creature, at) &&
           may_teleport_between(g, from, at);
}

static struct pos random_square_with(struct game *g, const struct creature *creature, struct pos from,
                                     enum footing footing)
{
    /* On most levels a few guesses find one, as fairly as a list of them all would. */
    for (int i = 0; i < GUESSES; i++) {
        struct pos at = square_numbered((unsigned)random_below(g, MAP_SQUARES));
        if (will_receive(g, creature, from, at, footing)) {
            return at;
        }
    }
    struct pos squares[MAP_SQUARES];
    int count = 0;
    EACH_SQUARE (at) {
        if (will_receive(g, creature, from, at, footing)) {
            squares[count++] = at;
        }
    }
    return count > 0 ? squares[random_below(g, count)] : NOWHERE;
}

/* Some levels have no ground at all. */
struct pos random_teleport_square(struct game *g, const struct creature *creature, struct pos from)
{
    struct pos at = random_square_with(g, creature, from, FOOTING_GROUND);
    return on_map(at) ? at : random_square_with(g, creature, from, FOOTING_OPEN);
}

struct pos appointed_square(struct game *g, const struct creature *creature, enum approach approach)
{
    struct pos found = NOWHERE;
    int seen = 0;
    EACH_SQUARE (at) {
        bool footing = square_is(g, at, FOOTING_GROUND) || square_is(g, at, FOOTING_OPEN);
        if ((cell_at(g, at)->landing & flag_of(approach)) && footing && !cell_at(g, at)->trap &&
            is_free_for(g, creature, at) && one_in(g, ++seen)) {
            found = at;
        }
    }
    return found;
}
