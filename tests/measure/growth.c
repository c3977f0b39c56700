/* `growth` prints what keys cost, through the interface, as a game, a pile, a bag or a shop grows tenfold. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/shop.h"
#include "rules/faith/chronicle.h"
#include "rules/society/shop.h"
#include "rules/spawn/mkobj.h"
#include "sense/narrate.h"
#include "sense/recall.h"
#include "store/journal.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/measure/typist.h"
#include "util/common/memory_host.h"
#include "world/position.h"

#include <stdio.h>
#include <string.h>

enum { GROWTH = 10, FEW_ITEMS = 100, STURDY = 30000, MOST_ACTIONS = 8 };
/* A short game. */
enum { LEVELS = 3, SEARCHES = 2000, MESSAGES = 200, DISCOVERIES = 30, KILLS = 100, EVENTS = 10 };
enum { ROOM_WIDTH = 12, ROOM_HEIGHT = 5 };

/* The hero has stairs underfoot, and a square to step to on either side. */
static const char room[] = "............\n"
                           "............\n"
                           ".....>......+###<\n"
                           "............\n"
                           "............\n";
static const struct pos start = {ARENA_LEFT + 5, ARENA_TOP + 2};

static void enter_room(struct game *g)
{
    arena_enter(g, 2, "<..>\n", NULL);
    arena_enter(g, 1, room, NULL);
    creature_move(g, g->you, start);
}

static void visit_levels(struct game *g, int count)
{
    for (int depth = 2; depth <= count; depth++) {
        char answer[sizeof "-2147483648"];
        snprintf(answer, sizeof answer, "%d", depth);
        arena_puppet(g)->text = answer;
        arena_play(g, (struct command){.kind = COMMAND_LEVEL_TELEPORT});
    }
    arena_puppet(g)->text = NULL;
    enter_room(g);
}

static void live_long(struct typist *typist, int scale)
{
    struct game *g = typist->g;
    for (int i = 0; i < scale * DISCOVERIES; i++) {
        g->hero.discoveries[1 + i * 2 % (OBJECT_COUNT - 1)].known = true;
    }
    for (int i = 0; i < scale * KILLS; i++) {
        struct tally *tally = allocate(1, sizeof *tally);
        *tally = (struct tally){(enum species)(1 + i % (SPECIES_COUNT - 1)), 1 + i * LEVELS / KILLS, 1};
        list_append(&g->hero.kills.any, tally);
    }
    for (int i = 0; i < scale * EVENTS; i++) {
        chronicle(g, (enum news)1, "did deed number %d", i);
    }
    for (int i = 0; i < scale * MESSAGES; i++) {
        narrate(g, "This is message number {number}.", .number = i);
    }
    typist_repeat(typist, "s", scale * SEARCHES);
}

/* Rings are light, and never stack. */
static struct item *make_ring(struct game *g)
{
    return make_plain_item(g, random_object(g, CLASS_RING));
}

static void heap_up(struct typist *typist, int scale)
{
    for (int i = 0; i < scale * FEW_ITEMS; i++) {
        item_put_on_floor(typist->g, make_ring(typist->g), start);
    }
}

static void fill_bag(struct typist *typist, int scale)
{
    struct game *g = typist->g;
    struct item *bag = arena_give(g, g->you, "blessed bag of holding", SLOT_NONE);
    arena_give(g, g->you, "gauntlets of power", SLOT_GLOVES);
    for (int i = 0; i < scale * FEW_ITEMS; i++) {
        item_put_inside(g, make_ring(g), bag);
    }
    look_inside(g, bag);
}

/* Its goods are spread evenly over the floor. */
static void stock_shop(struct typist *typist, int scale)
{
    struct game *g = typist->g;
    struct pos low = pos_at(ARENA_LEFT, ARENA_TOP);
    struct pos high = pos_at(low.x + ROOM_WIDTH - 1, low.y + ROOM_HEIGHT - 1);
    struct room *shop = list_room(g, (struct room){.low = low, .high = high, .kind = ROOM_SHOP});
    shop->door = pos_at(high.x + 1, start.y);
    shop->trade = TRADE_GENERAL;
    open_shop(g, shop);
    for (int i = 0; i < scale * FEW_ITEMS; i++) {
        struct pos at = pos_at(low.x + i % (ROOM_WIDTH - 1), low.y + i % ROOM_HEIGHT);
        item_put_on_floor(g, make_ring(g), at);
    }
}

static const struct scene {
    const char *name;
    void (*grow)(struct typist *typist, int scale);
    int levels;
    struct action {
        const char *name, *keys;
        int turns;         /* that they must take */
        bool must_grow;    /* the job itself is ten times as large */
        const char *first; /* keys to type once beforehand, or NULL */
    } actions[MOST_ACTIONS];
} scenes[] = {
    {"game",
     live_long,
     LEVELS,
     {{"two steps", "lh", 2, false, NULL},
      {"look in the pack", "i\033", 0, false, NULL},
      {"down and up", "><", 2, true, NULL},
      {"old messages", "\020\033", 0, true, NULL},
      {"discoveries", "\\\033", 0, true, NULL}}},
    {"pile",
     heap_up,
     0,
     {{"search on it", "s", 1, false, NULL},
      {"step off and on", "lh", 2, true, NULL},
      {"menu to pick up", ",\033", 0, true, NULL},
      {"two steps beside it", "lh", 2, false, "l"}}},
    {"bag",
     fill_bag,
     0,
     {{"two steps", "lh", 2, false, NULL},
      {"look in the pack", "i\033", 0, false, NULL},
      {"menu to take out", "abo\033\033", 0, true, NULL}}},
    {"shop", stock_shop, 0, {{"search", "s", 1, false, NULL}, {"two steps", "lh", 2, true, NULL}}},
};

/* Leaves the microseconds for each action in `costs`. */
static void play(const struct scene *scene, int scale, double costs[MOST_ACTIONS])
{
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    birth.debugging = true;
    struct game *g = arena_new_for(&birth, &memory->host, NULL, NULL);
    g->you->hp = (struct health){STURDY, STURDY};
    arena_give(g, g->you, "long sword", SLOT_WEAPON);
    visit_levels(g, scale * scene->levels);
    struct typist typist;
    typist_sit_down(&typist, g);
    scene->grow(&typist, scale);
    shops_take_stock(g, false);
    arena_check(g);
    for (int i = 0; scene->actions[i].name; i++) {
        typist_repeat(&typist, scene->actions[i].first, scene->actions[i].first != NULL);
        costs[i] = typist_time(&typist, scene->actions[i].keys, scene->actions[i].turns);
    }
    typist_get_up(&typist);
    arena_free(g);
    memory_host_free(memory);
}

int main(int argc, char **argv)
{
    bool known = argc == 1;
    for (int i = 0; argc == 2 && i < COUNT_OF(scenes); i++) {
        known |= strcmp(argv[1], scenes[i].name) == 0;
    }
    if (!known) {
        fprintf(stderr, "usage: %s [game|pile|bag|shop]\n", argv[0]);
        return 2;
    }
    printf("%-26s%12s%12s%8s%8s\n", "", "small (us)", "large (us)", "ratio", "job");
    for (const struct scene *scene = scenes; scene < scenes + COUNT_OF(scenes); scene++) {
        if (argc > 1 && strcmp(argv[1], scene->name) != 0) {
            continue;
        }
        double small[MOST_ACTIONS] = {0};
        double large[MOST_ACTIONS] = {0};
        play(scene, 1, small);
        play(scene, GROWTH, large);
        for (int i = 0; scene->actions[i].name; i++) {
            printf("%-6s%-20s%12.1f%12.1f%8.1f%8d\n", scene->name, scene->actions[i].name, small[i], large[i],
                   large[i] / small[i], scene->actions[i].must_grow ? GROWTH : 1);
        }
    }
    return 0;
}
