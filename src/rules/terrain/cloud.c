/* Regions that hang over squares. */
#include "rules/terrain/cloud.h"

#include "rules/combat/attack.h"
#include "rules/effect/effect.h"
#include "sense/field.h"
#include "sense/narrate.h"

struct cloud *make_cloud(struct game *g, enum region region, struct pos center, int radius, int turns,
                         const struct creature *maker)
{
    struct cloud *cloud = allocate(1, sizeof *cloud);
    *cloud = (struct cloud){.region = region, .turns = turns, .maker = {maker ? maker->self.id : 0}};
    struct area reach = {0};
    add_field_of_view(g, center, radius, &reach);
    EACH_SQUARE_IN (at, &reach) {
        if (!square_is(g, at, FOOTING_SOLID)) {
            area_add(&cloud->area, at);
        }
    }
    list_append(&g->level->clouds.any, cloud);
    return cloud;
}

static void envelop(struct game *g, const struct cloud *cloud)
{
    const struct region_def *def = &region_defs[cloud->region];
    struct origin origin = {
        .user = creature_of(g, cloud->maker),
        .what = phrase(g, "a cloud of {text}", .text = def->name),
        .blessing = cloud->blessing,
    };
    EACH (creature, creature, creatures_now(g)) {
        if (!creature_present(creature) || creature->bond == BOND_SWALLOWED || !area_has(&cloud->area, creature->at)) {
            continue;
        }
        if (origin.user && origin.user != creature) {
            provoke(g, origin.user, creature);
        }
        apply_effects(g, def, &origin, creature);
    }
}

void clouds_turn(struct game *g)
{
    struct cloud_list *clouds = &g->level->clouds;
    for (int i = clouds->count - 1; i >= 0; i--) {
        struct cloud *cloud = clouds->at[i];
        envelop(g, cloud);
        if (--cloud->turns <= 0) {
            list_remove_at(&clouds->any, i);
            free(cloud);
        }
    }
}
