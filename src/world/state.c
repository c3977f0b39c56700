/* The life of a struct game, and of its scratch memory. */
#include "world/state.h"

#include "base/tagged.h"
#include "world/residence.h"

#include <string.h>

enum { PLAY_STREAM = 0 };

struct game *world_new(const struct birth *birth)
{
    struct game *g = allocate(1, sizeof *g);
    struct text bytes = {0};
    struct text ignored = {0};
    tagged_write(&bytes, birth_layout(), birth);
    tagged_read(&bytes, birth_layout(), &g->birth, &ignored);
    text_free(&bytes);
    text_free(&ignored);
    g->rng = rng_start(birth->seed, PLAY_STREAM);
    g->turn = g->tick = 1;
    return g;
}

static void free_leftovers(struct game *g)
{
    while (g->destroyed.count > 0) {
        struct item *item = g->destroyed.at[g->destroyed.count - 1];
        list_remove_at(&g->destroyed.any, g->destroyed.count - 1);
        saved_release(item_layout(), item);
        free(item);
    }
    while (g->scratch.count > 0) {
        free(g->scratch.at[g->scratch.count - 1]);
        list_remove_at(&g->scratch, g->scratch.count - 1);
    }
}

void world_sweep(struct game *g)
{
    for (int i = 0; g->departures > 0 && i < g->level->creatures.count;) {
        struct creature *creature = g->level->creatures.at[i];
        if (creature_present(creature) || is_hero(g, creature)) {
            i++;
        } else if (creature->dead) {
            list_remove_at(&g->level->creatures.any, i);
            index_remove(&g->creatures, creature->self.id);
            saved_release(creature_layout(), creature);
            free(creature);
        } else {
            traveler_leave(g, creature);
        }
    }
    g->departures = 0;
    free_leftovers(g);
}

void world_free(struct game *g)
{
    free_leftovers(g);
    if (g->level) {
        saved_release(level_layout(), g->level);
    }
    places_free(g);
    saved_release(game_layout(), g);
    index_free(&g->creatures);
    index_free(&g->items);
    list_free(&g->active.any);
    list_free(&g->guests.any);
    list_free(&g->destroyed.any);
    list_free(&g->scratch);
    free(g->schooling.advice);
    free(g->level);
    free(g);
}

void *scratch(struct game *g, size_t count, size_t size)
{
    void *memory = allocate(count, size);
    list_append(&g->scratch, memory);
    return memory;
}

const char *scratch_keep(struct game *g, struct text *text)
{
    char *bytes = text->bytes;
    *text = (struct text){0};
    if (!bytes) {
        return "";
    }
    list_append(&g->scratch, bytes);
    return bytes;
}

const char *scratch_format(struct game *g, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    return scratch_keep(g, &text);
}

static const void *list_now(struct game *g, const struct list *list)
{
    static const struct list empty;
    if (list->count == 0) {
        return &empty;
    }
    size_t size = ((size_t)list->count + 1) * sizeof(void *);
    struct list *copy = scratch(g, 1, sizeof *copy + size);
    *copy = (struct list){.at = memcpy(copy + 1, list->at, size), .count = list->count};
    return copy;
}

const struct item_list *items_now(struct game *g, const struct item_list *items)
{
    return list_now(g, &items->any);
}

const struct creature_list *creatures_now(struct game *g)
{
    return list_now(g, &g->level->creatures.any);
}
