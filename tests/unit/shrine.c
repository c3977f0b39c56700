/* Setting the hero before the gods. */
#include "tests/unit/shrine.h"

#include "dungeon/generators/carve.h"
#include "rules/faith/priest.h"
#include "rules/item/punishment.h"
#include "world/position.h"

#include <string.h>

static const struct pos middle = {ARENA_LEFT + 10, ARENA_TOP + 4};

void shrine_reset(struct game *g)
{
    unpunish(g);
    bench_clear(g);
    creature_move(g, g->you, middle);
    set_terrain(g, middle, TERRAIN_FLOOR);
    EACH (room, room, &g->level->rooms) {
        room->keeper.id = 0;
    }
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        g->hero.attributes[attribute] = 12;
        g->hero.lost[attribute] = g->hero.exercise[attribute] = 0;
    }
    g->turn = 20001;
    g->hero.next_exercise = INT32_MAX;
    g->hero.standing = (struct standing){.record = 10, .next_check = INT32_MAX, .ledger = g->hero.standing.ledger};
    g->hero.devotion = (struct devotion){0};
    g->hero.knows_passtune = false;
    g->hero.luck = g->hero.deaths = 0;
    g->artifacts = (struct artifact_set){0};
    g->you->level = 10;
    g->you->alignment = ALIGNMENT_LAWFUL;
    g->you->lycanthropy = SPECIES_NONE;
    g->you->intrinsics = (struct property_set){0};
    memset(g->you->bonuses, 0, sizeof g->you->bonuses);
    properties_refresh(g, g->you);
}

struct game *shrine_new(void)
{
    struct birth birth = test_birth(1);
    birth.exploring = true;
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    g->you->role = ROLE_WIZARD;
    shrine_reset(g);
    return g;
}

void stand_on_altar(struct game *g, enum alignment god)
{
    shrine_reset(g);
    set_terrain(g, middle, TERRAIN_ALTAR);
    cell_at(g, middle)->alignment = god;
}

struct creature *stand_in_temple(struct game *g, enum alignment god)
{
    stand_on_altar(g, god);
    if (!special_room_at(g, middle)) {
        struct room *room = room_at(g, middle);
        room = room ? room : list_room(g, (struct room){0});
        *room = room_grown((struct room){.low = middle, .high = middle}, 3, 3);
        room->kind = ROOM_TEMPLE;
    }
    g->hero.last_seen = (struct post){g->place, middle};
    struct creature *priest = ordain_priest(g, middle);
    creature_move(g, priest, east_by(g, 1));
    return priest;
}

void pray(struct game *g)
{
    bench_play(g, COMMAND_PRAY, (struct replies){.keys = "y"});
}

void offer(struct game *g, const char *description)
{
    struct item *item = arena_give(g, g->you, description, SLOT_NONE);
    bench_do(g, command_offer, (struct replies){.item = item});
}

bool was_punished(const struct game *g)
{
    return was_said(g, "is displeased") || was_said(g, "angered me") || was_said(g, "learned nothing") ||
           was_said(g, "come myself");
}
