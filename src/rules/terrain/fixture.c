/* Putting squares back as they were. */
#include "rules/terrain/fixture.h"

#include "rules/terrain/trap.h"
#include "world/position.h"

void add_fixture(struct room *room, struct pos at, enum terrain terrain)
{
    struct fixture *fixture = allocate(1, sizeof *fixture);
    *fixture = (struct fixture){.at = at, .terrain = terrain};
    list_append(&room->fixtures.any, fixture);
}

bool restore_fixture(struct game *g, const struct fixture *fixture, struct pos litter_to)
{
    const struct item_list *litter = items_now(g, &cell_at(g, fixture->at)->pile);
    EACH (item, item, litter) {
        if (is_fetter(g, item)) {
            return false;
        }
    }
    if (creature_at(g, fixture->at)) {
        return false;
    }
    EACH (item, item, litter) {
        item_put_on_floor(g, item, litter_to);
    }
    remove_trap(g, fixture->at);
    set_terrain(g, fixture->at, fixture->terrain);
    return true;
}
