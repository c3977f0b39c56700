/* Filling ordinary rooms. */
#include "dungeon/generators/furnish.h"

#include "dungeon/generators/carve.h"
#include "dungeon/special/keep.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/engraving.h"
#include "rules/terrain/trap.h"
#include "world/chance.h"

enum { MONSTER_ODDS = 3, GOLD_ODDS = 3, OBJECT_ODDS = 3, FURTHER_OBJECT_ODDS = 5, STATUE_ODDS = 20 };
enum { GRAFFITI_ODDS = 27, GRAFFITI_ODDS_PER_DEPTH = 3, TRAP_ODDS = 8, DEPTH_PER_TRAP_ODDS = 6, BEST_ODDS = 2 };
enum { STRONGBOX_FIFTHS = 2 };

void set_link(struct game *g, struct link *link, struct pos at)
{
    link->at = at;
    if (link->by == BY_PORTAL) {
        cell_at(g, at)->terrain = square_is(g, at, FOOTING_SOLID) ? TERRAIN_FLOOR : terrain_at(g, at);
        set_trap(g, at, TRAP_MAGIC_PORTAL);
    } else {
        cell_at(g, at)->terrain = link->by;
    }
}

/* From the best to the worst. */
enum site { SITE_ORDINARY, SITE_GROUND, SITE_OPEN, SITE_WET, SITE_SOLID, SITE_TAKEN };

static enum site site_at(const struct game *g, struct pos at)
{
    if (link_at(g, at)) {
        return SITE_TAKEN;
    }
    if (square_is(g, at, FOOTING_GROUND)) {
        return special_room_at(g, at) ? SITE_GROUND : SITE_ORDINARY;
    }
    if (square_is(g, at, FOOTING_SOLID) || square_is(g, at, FOOTING_WALL)) {
        return SITE_SOLID;
    }
    return square_is(g, at, FOOTING_OPEN) ? SITE_OPEN : SITE_WET;
}

static struct pos best_site(struct game *g)
{
    struct pos found = NOWHERE;
    enum site best = SITE_TAKEN;
    int seen = 0;
    EACH_SQUARE (at) {
        enum site site = site_at(g, at);
        seen = site < best ? 0 : seen;
        best = site < best ? site : best;
        found = site == best && one_in(g, ++seen) ? at : found;
    }
    return found;
}

/* Bare ground in an ordinary room without stairs or, failing that, anywhere. */
static struct pos square_for_link(struct game *g)
{
    struct pos found = NOWHERE;
    int seen = 0;
    EACH (room, room, &g->level->rooms) {
        struct pos at = room->kind || room_has_link(g, room) ? NOWHERE : random_bare_square(g, room);
        found = on_map(at) && one_in(g, ++seen) ? at : found;
    }
    return on_map(found) ? found : best_site(g);
}

void place_links(struct game *g)
{
    raise_keeps(g);
    EACH (link, link, &here(g)->links) {
        if (!link->latent) {
            set_link(g, link, on_map(link->at) ? link->at : square_for_link(g));
        }
    }
}

void furnish_room(struct game *g, const struct room *room)
{
    for (int kind = FURNISHING_NONE + 1; kind < FURNISHING_COUNT; kind++) {
        const struct furnishing_def *def = &furnishing_defs[kind];
        int odds = max(BEST_ODDS, def->odds + def->per_depth * here(g)->depth);
        struct pos at = one_in(g, odds) ? random_bare_square(g, room) : NOWHERE;
        if (!on_map(at)) {
            continue;
        }
        if (def->terrain == TERRAIN_ALTAR) {
            lay_altar(g, at);
        } else if (def->terrain == TERRAIN_GRAVE) {
            lay_grave(g, at);
        } else {
            cell_at(g, at)->terrain = def->terrain;
        }
    }
}

static void set_traps(struct game *g, const struct room *room)
{
    while (one_in(g, max(BEST_ODDS, TRAP_ODDS - here(g)->depth / DEPTH_PER_TRAP_ODDS))) {
        enum trap trap = random_trap(g);
        struct pos at = random_bare_square(g, room);
        if (on_map(at)) {
            install_trap(g, at, trap);
        }
    }
}

static void scatter(struct game *g, const struct room *room, struct item *item)
{
    struct pos at = random_bare_square(g, room);
    if (on_map(at)) {
        item_put_on_floor(g, item, at);
    } else {
        item_destroy(g, item);
    }
}

static void scrawl(struct game *g, const struct room *room)
{
    struct pos at = random_bare_square(g, room);
    if (on_map(at) && !engraving_at(g, at)) {
        engrave(g, at, WRITING_GRAFFITI, random_graffiti(g));
    }
}

void stock_room_plainly(struct game *g, const struct room *room)
{
    set_traps(g, room);
    if (one_in(g, MONSTER_ODDS)) {
        makemon(g, (struct spawn){.at = random_bare_square(g, room), .in_group = true});
    }
    if (one_in(g, GOLD_ODDS)) {
        scatter(g, room, make_item(g, OBJECT_GOLD_PIECE));
    }
    for (int odds = OBJECT_ODDS; one_in(g, odds); odds = FURTHER_OBJECT_ODDS) {
        scatter(g, room, make_random_item(g));
    }
}

void stock_room(struct game *g, const struct room *room)
{
    stock_room_plainly(g, room);
    if (one_in(g, STATUE_ODDS)) {
        scatter(g, room, make_item(g, OBJECT_STATUE));
    }
    if (one_in(g, GRAFFITI_ODDS + GRAFFITI_ODDS_PER_DEPTH * here(g)->depth)) {
        scrawl(g, room);
    }
}

void stock_strongbox(struct game *g, const struct room_list *rooms)
{
    if (rooms->count == 0 || !chance(g, STRONGBOX_FIFTHS, 5)) {
        return;
    }
    enum object chosen = OBJECT_NONE;
    int total = 0;
    for (int kind = STRONGBOX_NONE + 1; kind < STRONGBOX_COUNT; kind++) {
        total += strongbox_defs[kind].odds;
        chosen = chance(g, strongbox_defs[kind].odds, total) ? strongbox_defs[kind].object : chosen;
    }
    const struct room *site = NULL;
    int seen = 0;
    EACH (room, room, rooms) {
        site = !room->kind && one_in(g, ++seen) ? room : site;
    }
    if (site) {
        scatter(g, site, make_item(g, chosen));
    }
}
