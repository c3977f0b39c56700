/* Regions that hang over squares. */
#include "rules/terrain/cloud.h"

#include "rules/combat/attack.h"
#include "rules/effect/effect.h"
#include "sense/field.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { CREEPING_OUT_OF = 3 };

struct cloud *make_cloud(struct game *g, enum region region, struct pos center, int radius, int turns,
                         const struct creature *maker)
{
    struct cloud *cloud = allocate(1, sizeof *cloud);
    *cloud = (struct cloud){.region = region, .turns = turns, .maker = {maker ? maker->self.id : 0}};
    struct area reach = {0};
    if (on_map(center)) {
        add_field_of_view(g, center, radius, &reach);
    }
    EACH_SQUARE_IN (at, &reach) {
        if (!square_is(g, at, FOOTING_SOLID)) {
            area_add(&cloud->area, at);
        }
    }
    list_append(&g->level->clouds.any, cloud);
    return cloud;
}

void expose_to_cloud(struct game *g, const struct cloud *cloud, struct creature *creature)
{
    if (!creature_present(creature) || creature->bond == BOND_SWALLOWED) {
        return;
    }
    const struct region_def *def = &region_defs[cloud->region];
    struct origin origin = {
        .user = creature_of(g, cloud->maker),
        .what = *def->called ? phrase(g, "{a text}", .text = def->called)
                             : phrase(g, "a cloud of {text}", .text = def->name),
        .blessing = cloud->blessing,
    };
    if (origin.user && origin.user != creature) {
        provoke(g, origin.user, creature);
    }
    apply_effects(g, def, &origin, creature);
}

static void envelop(struct game *g, const struct cloud *cloud, const struct area *squares)
{
    EACH (creature, creature, creatures_now(g)) {
        if (area_has(squares, creature->at)) {
            expose_to_cloud(g, cloud, creature);
        }
    }
}

static void take_square(struct game *g, struct cloud *cloud, struct pos at)
{
    area_add(&cloud->area, at);
    cell_at(g, at)->lit = true;
    g->terrain_revision++;
}

void start_creeping(struct game *g, enum region region, const struct area *squares)
{
    struct cloud *cloud = allocate(1, sizeof *cloud);
    *cloud = (struct cloud){.region = region};
    EACH_SQUARE_IN (at, squares) {
        take_square(g, cloud, at);
    }
    list_append(&g->level->clouds.any, cloud);
}

static void creep(struct game *g, struct cloud *cloud)
{
    struct area before = cloud->area;
    EACH_SQUARE_IN (at, &before) {
        struct pos next = NOWHERE;
        int seen = 0;
        EACH_SIDE (side) {
            struct pos beside = step_toward(at, side);
            bool open = !square_is(g, beside, FOOTING_SOLID) && !area_has(&cloud->area, beside);
            next = open && one_in(g, ++seen) ? beside : next;
        }
        if (on_map(next) && chance(g, region_defs[cloud->region].creeps, CREEPING_OUT_OF)) {
            take_square(g, cloud, next);
        }
    }
    struct area gained = area_without(cloud->area, &before);
    envelop(g, cloud, &gained);
}

void linger(struct game *g, struct creature *creature)
{
    EACH (cloud, cloud, &g->level->clouds) {
        if (region_defs[cloud->region].creeps && area_has(&cloud->area, creature->at)) {
            expose_to_cloud(g, cloud, creature);
        }
    }
}

void clouds_turn(struct game *g)
{
    struct cloud_list *clouds = &g->level->clouds;
    for (int i = clouds->count - 1; i >= 0; i--) {
        struct cloud *cloud = clouds->at[i];
        if (region_defs[cloud->region].creeps) {
            creep(g, cloud);
            continue;
        }
        envelop(g, cloud, &cloud->area);
        if (!region_defs[cloud->region].lasting && --cloud->turns <= 0) {
            list_remove_at(&clouds->any, i);
            free(cloud);
        }
    }
}
