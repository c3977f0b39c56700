/* Making rooms that are full of sleeping monsters. dat/room_kinds.def says what each kind holds. */
#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/special/stockings.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/roster.h"
#include "rules/spawn/species.h"
#include "world/chance.h"
#include "world/position.h"

static bool is_bare_floor(const struct game *g, const struct room *room, struct pos at)
{
    return room_at(g, at) == room && terrain_at(g, at) == TERRAIN_FLOOR && !cell_at(g, at)->trap;
}

/* The square of that terrain that is nearest the middle of the room, or NOWHERE. */
static struct pos most_central(const struct game *g, const struct room *room, enum terrain terrain)
{
    struct pos middle = room_center(*room);
    struct pos best = NOWHERE;
    EACH_SQUARE_OF (at, *room) {
        bool nearer = !on_map(best) || distance_squared(at, middle) < distance_squared(best, middle);
        if (nearer && room_at(g, at) == room && terrain_at(g, at) == terrain && !cell_at(g, at)->trap) {
            best = at;
        }
    }
    return best;
}

static bool is_near_entrance(const struct game *g, struct pos at)
{
    EACH_COMPASS_POINT (direction) {
        if (is_entrance(g, step_toward(at, direction))) {
            return true;
        }
    }
    return false;
}

void lay_lair(struct game *g, struct room *room)
{
    const struct room_kind_def *def = &room_kind_defs[room->kind];
    struct pos middle = most_central(g, room, TERRAIN_FLOOR);
    /* A level file may have given it a seat already. */
    if (def->seat && on_map(middle) && !on_map(most_central(g, room, def->seat))) {
        cell_at(g, middle)->terrain = def->seat;
    }
    EACH_SQUARE_OF (at, *room) {
        if (!is_bare_floor(g, room, at)) {
            continue;
        }
        if (def->chequered && (at.x + at.y) % 2 && !is_near_entrance(g, at)) {
            cell_at(g, at)->terrain = def->chequered;
        } else if (def->graves && one_in(g, def->graves)) {
            lay_grave(g, at);
        }
    }
}

static void lodge(struct game *g, const struct room_kind_def *def, enum species species, struct pos at)
{
    if (species && !creature_at(g, at)) {
        makemon(g, (struct spawn){species, at, .dozing = true, .hostile = def->hostile});
    }
}

static enum species random_tenant(struct game *g, const struct room_kind_def *def)
{
    return def->tenants ? random_denizen(g, def->tenants) : random_species(g, 0);
}

static struct item *make_pile(struct game *g, struct dice per_depth)
{
    return make_gold(g, roll(g, per_depth) * max(here(g)->depth, 1));
}

/* NULL if it would have to be the remains of a species that is extinct. */
static struct item *make_litter(struct game *g, const struct litter *litter)
{
    enum object kind = litter->object ? litter->object : random_object(g, litter->class);
    if (kind == OBJECT_GOLD_PIECE) {
        return make_pile(g, litter->gold);
    }
    enum species species = litter->of ? random_denizen(g, litter->of) : SPECIES_NONE;
    if (litter->of && !species) {
        return NULL;
    }
    struct item *item = species ? make_of_species(g, kind, species) : make_item(g, kind);
    name_remains(g, item);
    for (int count = roll(g, litter->holding); count > 0; count--) {
        item_put_inside(g, make_item(g, random_object(g, CLASS_NONE)), item);
    }
    if (litter->gold.count > 0) {
        item_put_inside(g, make_pile(g, litter->gold), item);
    }
    return item;
}

static void strew(struct game *g, const struct litter *litter, const struct area *ground)
{
    struct pos only = litter->odds ? NOWHERE : random_square_of(g, ground);
    EACH_SQUARE_IN (at, ground) {
        bool chosen = litter->odds ? one_in(g, litter->odds) : same_pos(at, only);
        struct item *item = chosen ? make_litter(g, litter) : NULL;
        if (item) {
            item_put_on_floor(g, item, at);
        }
    }
}

void stock_lair(struct game *g, struct room *room)
{
    const struct room_kind_def *def = &room_kind_defs[room->kind];
    struct pos seat = most_central(g, room, def->seat ? def->seat : TERRAIN_FLOOR);
    if (def->chief && on_map(seat)) {
        lodge(g, def, random_denizen(g, def->chief), seat);
    }
    enum species clan = def->one_kind ? random_tenant(g, def) : SPECIES_NONE;
    struct area ground = {0};
    int pools = 0;
    EACH_SQUARE_OF (at, *room) {
        if (room_at(g, at) != room || square_is(g, at, FOOTING_SOLID) || link_at(g, at)) {
            continue;
        }
        bool wet = square_is(g, at, FOOTING_LIQUID);
        bool first_pool = wet && pools++ == 0;
        bool let = !def->sparse || first_pool || one_in(g, def->sparse);
        if (let && wet && def->swimmers) {
            lodge(g, def, random_denizen(g, def->swimmers), at);
        } else if (let && !wet) {
            lodge(g, def, clan ? clan : random_tenant(g, def), at);
        }
        area_add(&ground, wet ? NOWHERE : at);
    }
    for (int i = 0; i < def->litter_count && area_count(&ground) > 0; i++) {
        strew(g, &def->litters[i], &ground);
    }
}
