/* Keeping the indexes in step with what is in memory. */
#include "world/residence.h"

#include "base/packed.h"
#include "world/position.h"
#include "world/state.h"
#include "world/timer.h"

static void index_items(struct game *g, const struct item_list *items, bool resident)
{
    EACH (item, item, items) {
        if (resident) {
            index_put(&g->items, item->self.id, item);
            timers_notice(g, item);
        } else {
            index_remove(&g->items, item->self.id);
            timers_forget(g, item);
            /* No shop has a claim on another level. */
            item->owner.id = 0;
            item->ticket = (struct ticket){0};
        }
        index_items(g, &item->contents, resident);
    }
}

static void index_creature(struct game *g, struct creature *creature)
{
    index_put(&g->creatures, creature->self.id, creature);
    index_items(g, &creature->pack, true);
    properties_refresh(g, creature);
    if (creature->self.id == g->hero.self.id) {
        g->you = creature;
    }
}

static void claim_square(struct game *g, struct creature *creature, struct pos at)
{
    if (on_map(at)) {
        cell_at(g, at)->occupant = creature;
    }
}

static void index_level(struct game *g)
{
    EACH_SQUARE (at) {
        g->level->ever_marked |= cell_at(g, at)->memory.marked;
        if (cell_at(g, at)->pile.count > 0) {
            area_add(&g->level->piles, at);
            index_items(g, &cell_at(g, at)->pile, true);
        }
    }
    index_items(g, &g->level->buried, true);
    EACH (creature, creature, &g->level->creatures) {
        index_creature(g, creature);
        if (creature->host.id) {
            list_append(&g->guests.any, creature);
            continue;
        }
        claim_square(g, creature, creature->at);
        EACH (pos, segment, &creature->tail) {
            claim_square(g, creature, *segment);
        }
    }
    /* Only now can a rider be told what its steed lends it. */
    EACH (creature, guest, &g->guests) {
        properties_refresh(g, guest);
    }
}

static void install(struct game *g, int place, struct level *level)
{
    g->place = place;
    g->level = level;
    g->terrain_revision++;
}

void level_open_blank(struct game *g, int place)
{
    install(g, place, allocate(1, sizeof(struct level)));
    EACH_SQUARE (at) {
        cell_at(g, at)->terrain = TERRAIN_ROCK;
    }
}

/* NULL if it is damaged. */
static struct level *unpack_level(const struct text *section, struct text *error)
{
    struct level *level = allocate(1, sizeof *level);
    if (!unpack(section, level_layout(), level, error)) {
        saved_release(level_layout(), level);
        free(level);
        return NULL;
    }
    return level;
}

struct renumbering {
    struct game *g;
    struct index new_ids;
};

/* A stale handle gets a number too, which nothing will ever bear. */
static void renumber(void *context, uint32_t *id)
{
    struct renumbering *renumbering = context;
    uint32_t *new_id = *id ? index_find(&renumbering->new_ids, *id) : id;
    if (!new_id) {
        new_id = scratch(renumbering->g, 1, sizeof *new_id);
        *new_id = ++renumbering->g->last_id;
        index_put(&renumbering->new_ids, *id, new_id);
    }
    *id = *new_id;
}

bool level_open_foreign(struct game *g, int place, const struct text *section, struct text *error)
{
    struct level *level = unpack_level(section, error);
    if (!level) {
        return false;
    }
    struct renumbering renumbering = {.g = g};
    saved_each_handle(level_layout(), level, renumber, &renumbering);
    index_free(&renumbering.new_ids);
    install(g, place, level);
    EACH (creature, creature, &level->creatures) {
        const struct room *room = on_map(creature->post.at) ? special_room_at(g, creature->post.at) : NULL;
        int elsewhere = creature->post.place ? IN_ANOTHER_GAME : 0;
        creature->post.place = room && room->keeper.id == creature->self.id ? place : elsewhere;
    }
    index_level(g);
    return true;
}

bool level_open(struct game *g, int place, struct text *error)
{
    struct text *packed = &place_numbered(g, place)->packed;
    struct level *level = unpack_level(packed, error);
    if (!level) {
        return false;
    }
    text_free(packed);
    install(g, place, level);
    index_level(g);
    return true;
}

void level_close(struct game *g)
{
    world_sweep(g);
    text_free(&here(g)->packed);
    pack(&here(g)->packed, level_layout(), g->level);
    saved_release(level_layout(), g->level);
    free(g->level);
    g->level = NULL;
    index_free(&g->creatures);
    index_free(&g->items);
    list_free(&g->active.any);
    list_free(&g->guests.any);
}

void traveler_leave(struct game *g, struct creature *creature)
{
    creature_lift(g, creature);
    creature->at = NOWHERE;
    index_items(g, &creature->pack, false);
    index_remove(&g->creatures, creature->self.id);
    list_remove(&g->level->creatures.any, creature);
    list_append(&g->travelers.any, creature);
}

void traveler_arrive(struct game *g, struct creature *creature, struct pos at)
{
    list_remove(&g->travelers.any, creature);
    list_append(&g->level->creatures.any, creature);
    creature->origin = creature->destination = 0;
    creature->arrival = ARRIVAL_NONE;
    creature->mind = (struct mind){0};
    index_creature(g, creature);
    creature_move(g, creature, at);
}

void items_leave(struct game *g, const struct item_list *items)
{
    index_items(g, items, false);
}

void items_arrive(struct game *g, const struct item_list *items)
{
    index_items(g, items, true);
}
