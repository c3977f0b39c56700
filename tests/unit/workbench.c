/* Using one thing over and over, in one game. */
#include "tests/unit/workbench.h"

#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "sense/sight.h"

#include <string.h>

struct game *bench_new(void)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->hero.next_exercise = INT32_MAX;
    bench_clear(g);
    return g;
}

static void clear_floor(struct game *g)
{
    EACH_SQUARE (at) {
        const struct cell *cell = cell_at(g, at);
        while (cell->pile.count > 0) {
            item_destroy(g, cell->pile.at[0]);
        }
        if (cell->trap) {
            remove_trap(g, at);
        }
    }
}

void bench_clear(struct game *g)
{
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            creature_remove(g, monster);
        }
    }
    memset(g->born, 0, sizeof g->born);
    empty_pack(g, g->you);
    clear_floor(g);
    for (enum status status = STATUS_NONE + 1; status < STATUS_COUNT; status++) {
        if (has_status(g->you, status)) {
            status_set(g, g->you, status, 0);
        }
    }
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    g->hero.task = (struct task){0};
    nourish(g, 300 - g->hero.nutrition);
    text_truncate(&arena_puppet(g)->told, 0);
    world_sweep(g);
}

struct item *bench_holding(struct game *g, const char *description)
{
    bench_clear(g);
    return arena_give(g, g->you, description, SLOT_NONE);
}

struct item *bench_put(struct game *g, const char *description, struct pos at)
{
    struct item *item = make_described(g, description);
    assert_non_null(item);
    return item_put_on_floor(g, item, at);
}

struct pos east_by(const struct game *g, int squares)
{
    return pos_at(g->you->at.x + squares, g->you->at.y);
}

void bestow(struct game *g, enum property property, bool has)
{
    bits_assign(g->you->intrinsics.bits, property, has);
    properties_refresh(g, g->you);
}

struct creature *newcomer(const struct game *g)
{
    struct creature *latest = NULL;
    EACH (creature, creature, &g->level->creatures) {
        latest = creature_present(creature) && !is_hero(g, creature) ? creature : latest;
    }
    return latest;
}

static void prime(struct game *g, struct replies replies)
{
    struct puppet *puppet = arena_puppet(g);
    puppet->items[0] = replies.item ? replies.item->self : (struct item_ref){0};
    puppet->items[1] = replies.next_item ? replies.next_item->self : (struct item_ref){0};
    puppet->keys = replies.keys;
    puppet->direction = replies.direction;
    puppet->text = replies.text;
    puppet->at = replies.at;
    text_truncate(&puppet->told, 0);
}

bool bench_do(struct game *g, command_handler *command, struct replies replies)
{
    prime(g, replies);
    sight_refresh(g);
    return command(g, &(struct command){.direction = replies.direction});
}

int bench_play(struct game *g, enum command_kind command, struct replies replies)
{
    int start = g->turn;
    prime(g, replies);
    arena_play(g, (struct command){.kind = command});
    return g->turn - start;
}

struct room *bench_room(struct game *g, struct pos low, struct pos high)
{
    struct room *room = allocate(1, sizeof *room);
    *room = (struct room){.low = low, .high = high};
    list_insert(&g->level->rooms.any, 0, room);
    return room;
}

void forget_messages(struct game *g)
{
    text_truncate(&arena_puppet(g)->told, 0);
}
