/* Ordinary levels: their shape, and the odds of what is on them. */
#include "dungeon/generators/carve.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"

#include <string.h>

static bool is_passage(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_CORRIDOR || terrain_at(g, at) == TERRAIN_SECRET_CORRIDOR;
}

static int count_beside(const struct game *g, struct pos at, bool (*test)(const struct game *g, struct pos at))
{
    int count = 0;
    EACH_SIDE (side) {
        count += test(g, step_toward(at, side));
    }
    return count;
}

static bool is_closet(const struct game *g, struct pos at)
{
    return is_passage(g, at) && count_beside(g, at, is_passage) == 0 && count_beside(g, at, is_entrance) <= 1;
}

static bool is_exit(const struct game *g, struct pos at)
{
    return is_entrance(g, at) && count_beside(g, at, is_closet) == 0;
}

static void assert_walled(const struct game *g, const struct room *room)
{
    struct room outline = room_grown(*room, 1, 1);
    bool prison = count_terrain(g, TERRAIN_IRON_BARS) > 0;
    EACH_SQUARE_OF (at, outline) {
        bool inside = room_holds(*room, at);
        assert_ptr_equal(room_at(g, at), inside ? room : NULL);
        /* Prison cells put bars in a wall, and give corners new neighbors. */
        if (!inside && prison) {
            assert_true(square_is(g, at, FOOTING_WALL) || terrain_at(g, at) == TERRAIN_IRON_BARS);
            continue;
        }
        assert_int_equal(square_is(g, at, FOOTING_WALL), !inside);
        assert_int_equal(cell_at(g, at)->upright, !inside && at.y >= room->low.y && at.y <= room->high.y);
        assert_false(is_entrance(g, at) && beside_entrance(g, at));
    }
}

static bool is_bend(const struct game *g, struct pos at)
{
    return is_passage(g, at) && count_beside(g, at, is_passage) == 2 &&
           is_passage(g, step_toward(at, NORTH)) != is_passage(g, step_toward(at, SOUTH));
}

static void erase_corridor(struct game *g, struct pos at)
{
    cell_at(g, at)->terrain = TERRAIN_ROCK;
    EACH_SIDE (side) {
        if (is_passage(g, step_toward(at, side))) {
            erase_corridor(g, step_toward(at, side));
        }
    }
}

/* Rooms and stretches of corridor are the nodes of a graph, and exits its edges. This erases the corridors. */
static int count_loops(struct game *g)
{
    int loops = 1;
    EACH (room, room, &g->level->rooms) {
        loops -= !room_kind_defs[room->kind].sealed;
    }
    EACH_SQUARE (at) {
        loops += is_exit(g, at);
    }
    EACH_SQUARE (at) {
        if (is_passage(g, at)) {
            loops -= !is_closet(g, at);
            erase_corridor(g, at);
        }
    }
    return loops;
}

TEST(rooms_and_corridors_connect_every_level)
{
    int levels = test_effort(200, 20000);
    int loops = 0;
    for (int seed = 0; seed < levels; seed++) {
        struct game *g = built(seed, 1 + seed % 4 + seed % 3 * 7);
        struct distances map;
        measure_from_stairs(g, &map);
        assert_in_range(g->level->rooms.count, 5, 11);
        EACH (room, room, &g->level->rooms) {
            if (room_kind_defs[room->kind].sealed) {
                continue;
            }
            assert_in_range(room_width(*room), 3, 14);
            assert_in_range(room_height(*room), 3, 6);
            assert_walled(g, room);
            struct pos corner = square_is(g, room->low, FOOTING_LIQUID) ? step_toward(room->low, EAST) : room->low;
            assert_int_not_equal(distances_at(&map, corner), UNREACHED);
        }
        int bends = 0;
        EACH_SQUARE (at) {
            bends += is_bend(g, at);
            assert_true(!is_passage(g, at) || is_closet(g, at) || distances_at(&map, at) != UNREACHED);
        }
        assert_true(bends > 0);
        const struct room *upper = room_at(g, here(g)->links.at[0]->at);
        const struct room *lower = room_at(g, here(g)->links.at[1]->at);
        assert_true(upper && lower && upper != lower);
        loops += count_loops(g);
        world_free(g);
    }
    assert_in_range(loops, levels, 5 * levels);
}

static void assert_lighting(int depth, double odds)
{
    int rooms = 0;
    int lit = 0;
    for (int seed = 0; seed < test_effort(150, 5000); seed++) {
        struct game *g = built(seed, depth);
        EACH (room, room, &g->level->rooms) {
            struct room outline = room_grown(*room, 1, 1);
            rooms += !room->kind;
            lit += !room->kind && cell_at(g, room->low)->lit;
            EACH_SQUARE_OF (at, outline) {
                assert_true(cell_at(g, at)->lit == cell_at(g, room->low)->lit);
            }
        }
        EACH_SQUARE (at) {
            assert_false(is_passage(g, at) && cell_at(g, at)->lit);
        }
        world_free(g);
    }
    assert_odds(lit, rooms, odds * 76 / 77);
    assert_true(lit < rooms);
}

TEST(deeper_rooms_are_more_often_dark)
{
    assert_lighting(9, 1);
    assert_lighting(12, 10.0 / 13);
    assert_lighting(20, 10.0 / 21);
}

TEST(doors_generate_in_mixed_states)
{
    int exits[TERRAIN_COUNT] = {0};
    int all = 0;
    int locked = 0;
    int passages = 0;
    int secret_passages = 0;
    for (int seed = 0; seed < test_effort(400, 20000); seed++) {
        struct game *g = built(seed, 3);
        EACH_SQUARE (at) {
            const struct cell *cell = cell_at(g, at);
            bool plain = is_exit(g, at) && !special_room_at(g, at); /* a shop always has a door */
            exits[cell->terrain] += plain;
            all += plain;
            locked += plain && cell->terrain == TERRAIN_CLOSED_DOOR && cell->locked;
            passages += is_passage(g, at) && !is_closet(g, at);
            secret_passages += cell->terrain == TERRAIN_SECRET_CORRIDOR;
        }
        world_free(g);
    }
    assert_odds(exits[TERRAIN_SECRET_DOOR], all, 1.0 / 8);
    assert_odds(exits[TERRAIN_DOORWAY], all - exits[TERRAIN_SECRET_DOOR], 2.0 / 3);
    assert_odds(exits[TERRAIN_OPEN_DOOR], exits[TERRAIN_OPEN_DOOR] + exits[TERRAIN_CLOSED_DOOR], 1.0 / 5);
    assert_odds(locked, exits[TERRAIN_CLOSED_DOOR], 1.0 / 6);
    assert_odds(secret_passages, passages, 1.0 / 100);
}

struct closets {
    int all, secret, doorless, teleporters, trap_doors;
};

static const char *closet_hint(enum trap trap)
{
    const struct closet_def *def = closet_defs;
    while (def->trap != trap) {
        def++;
    }
    return def->hint;
}

static void tally_closet(const struct game *g, struct pos at, struct closets *closets)
{
    enum direction way = room_at(g, pos_at(at.x, at.y - 2)) ? NORTH : SOUTH;
    struct pos wall = step_toward(at, way);
    struct pos outside = step_toward(wall, way);
    enum trap trap = cell_at(g, at)->trap;
    assert_non_null(room_at(g, outside));
    closets->all++;
    closets->secret += terrain_at(g, wall) == TERRAIN_SECRET_DOOR;
    closets->teleporters += trap == TRAP_TELEPORTATION_TRAP;
    closets->trap_doors += trap == TRAP_TRAP_DOOR;
    if (trap) {
        const struct engraving *hint = engraving_at(g, outside);
        assert_true(hint && hint->writing == WRITING_DUST && strcmp(hint->words, closet_hint(trap)) != 0);
    }
    if (terrain_at(g, wall) == TERRAIN_WALL) {
        closets->doorless++;
        assert_non_null(find_item(&cell_at(g, at)->pile, OBJECT_SCROLL_OF_TELEPORTATION));
    }
}

TEST(closets_hide_behind_room_walls)
{
    struct closets closets = {0};
    int levels = test_effort(300, 20000);
    for (int seed = 0; seed < levels; seed++) {
        struct game *g = built(seed, 8);
        EACH_SQUARE (at) {
            if (is_closet(g, at)) {
                tally_closet(g, at, &closets);
            }
        }
        world_free(g);
    }
    assert_in_range(closets.all, levels / 2, levels * 2);
    assert_in_range(closets.secret, closets.all * 2 / 3, closets.all - 1);
    assert_in_range(closets.doorless, 1, closets.all / 6);
    assert_in_range(closets.teleporters, 1, closets.all / 6);
    assert_in_range(closets.trap_doors, 1, closets.all / 6);
}

static bool has_dead_end(const struct game *g)
{
    EACH_SQUARE (at) {
        bool in_corridor = is_passage(g, at) && !is_closet(g, at);
        if ((in_corridor && count_beside(g, at, is_passage) + count_beside(g, at, is_entrance) < 2) ||
            (is_entrance(g, at) && !here(g)->special && count_beside(g, at, is_passage) == 0)) {
            return true;
        }
    }
    return false;
}

TEST(early_levels_have_no_dead_ends)
{
    int levels = test_effort(250, 20000);
    int deep = 0;
    for (int seed = 0; seed < levels; seed++) {
        struct game *g = built(seed, 1 + seed % 5);
        assert_false(has_dead_end(g));
        world_free(g);
        g = built(seed, 6 + seed % 15);
        deep += has_dead_end(g);
        world_free(g);
    }
    assert_in_range(deep, 1, levels / 6);
}

/* Counts of rooms, unless they say otherwise. */
struct stock {
    int levels, levels_with_boxes, rooms;
    int monsters, gold, objects, more_objects, statues, graffiti;
    int terrain[TERRAIN_COUNT];
    int heaps, coins;
};

static void tally_items(const struct game *g, const struct room *room, struct stock *stock, bool *boxed)
{
    int objects = 0;
    bool gold = false;
    bool statue = false;
    EACH_SQUARE_OF (at, *room) {
        EACH (item, item, &cell_at(g, at)->pile) {
            if (item->kind == OBJECT_GOLD_PIECE) {
                gold = true;
                stock->heaps++;
                stock->coins += item->count;
                assert_in_range(item->count, 2, 1 + (here(g)->depth + 2) * 30);
            }
            statue |= item->kind == OBJECT_STATUE && !cell_at(g, at)->trap;
            *boxed |= item_is(item, QUALITY_BOX);
            objects += item->kind != OBJECT_GOLD_PIECE && item->kind != OBJECT_STATUE && !item_is(item, QUALITY_BOX);
        }
    }
    stock->gold += gold;
    stock->statues += statue;
    stock->objects += objects > 0;
    stock->more_objects += objects > 1;
}

static void tally_room(const struct game *g, const struct room *room, struct stock *stock)
{
    bool occupied = false;
    EACH_SQUARE_OF (at, *room) {
        const struct engraving *engraving = engraving_at(g, at);
        occupied |= cell_at(g, at)->occupant != NULL;
        stock->terrain[terrain_at(g, at)]++;
        stock->graffiti += engraving && engraving->writing == WRITING_GRAFFITI;
        assert_true((terrain_at(g, at) == TERRAIN_GRAVE) == (engraving && engraving->writing == WRITING_EPITAPH));
        assert_true((terrain_at(g, at) == TERRAIN_ALTAR) == (cell_at(g, at)->alignment != ALIGNMENT_NONE));
    }
    stock->rooms++;
    stock->monsters += occupied;
}

static struct stock take_stock(int depth)
{
    struct stock stock = {.levels = test_effort(500, 1500)};
    for (int seed = 0; seed < stock.levels; seed++) {
        struct game *g = built(seed, depth);
        bool boxed = false;
        EACH (room, room, &g->level->rooms) {
            if (!room->kind) {
                tally_room(g, room, &stock);
                tally_items(g, room, &stock, &boxed);
            }
        }
        stock.levels_with_boxes += boxed;
        world_free(g);
    }
    return stock;
}

TEST(rooms_start_with_monsters_gold_and_objects)
{
    struct stock stock = take_stock(2);
    assert_odds(stock.monsters, stock.rooms, 1.0 / 3);
    assert_odds(stock.gold, stock.rooms, 1.0 / 3);
    assert_odds(stock.objects, stock.rooms, 1.0 / 3);
    assert_odds(stock.more_objects, stock.objects, 1.0 / 5);
    assert_in_range(stock.coins / max(1, stock.heaps), 36, 43); /* 1 + 2.5 * 15.5 */
    assert_in_range(100 * stock.levels_with_boxes / max(1, stock.levels), 32, 52);
}

TEST(rooms_get_furniture_at_fixed_odds)
{
    for (int depth = 1; depth <= 21; depth += 20) {
        struct stock stock = take_stock(depth);
        assert_odds(stock.terrain[TERRAIN_FOUNTAIN], stock.rooms, 1.0 / 10);
        assert_odds(stock.statues, stock.rooms, 1.0 / 20);
        assert_odds(stock.terrain[TERRAIN_SINK], stock.rooms, 1.0 / 60);
        assert_odds(stock.terrain[TERRAIN_ALTAR], stock.rooms, 1.0 / 60);
        assert_odds(stock.terrain[TERRAIN_GRAVE], stock.rooms, 1.0 / (80 - 2 * depth));
        assert_odds(stock.graffiti, stock.rooms, 1.0 / (27 + 3 * depth));
    }
}
