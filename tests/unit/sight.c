/* Fields of view, light and the memory of the map. */
#include "sense/sight.h"
#include "rules/ai/hide.h"
#include "rules/body/status.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "sense/field.h"
#include "sense/memory.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "view.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/timer.h"

static bool sees(struct game *g, struct pos at)
{
    sight_refresh(g);
    return view_square(g, at).in_sight;
}

static struct pos beside(struct pos at, int dx, int dy)
{
    return pos_at(at.x + dx, at.y + dy);
}

TEST(lines_of_sight_are_symmetric_and_match_the_field)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (int round = 0; round < test_effort(40, 2000); round++) {
        EACH_SQUARE (at) {
            set_terrain(g, at, one_in(g, 3 + round % 20) ? TERRAIN_TREE : TERRAIN_FLOOR);
        }
        int x = random_between(g, 1, MAP_WIDTH - 1);
        struct pos eye = pos_at(x, random_below(g, MAP_HEIGHT));
        struct area field = {0};
        add_field_of_view(g, eye, ANY_DISTANCE, &field);
        EACH_SQUARE (at) {
            assert_int_equal(clear_line(g, eye, at), clear_line(g, at, eye));
            assert_true(area_has(&field, at) == clear_line(g, eye, at) ||
                        (area_has(&field, at) && terrain_at(g, at) == TERRAIN_TREE));
        }
    }
    arena_free(g);
}

TEST(hero_sees_lit_squares_in_line_of_sight)
{
    struct labels labels;
    struct game *g = arena_new(1, "@abcd................................................................z\n", &labels);
    assert_true(sees(g, labels.at['z']));
    const enum terrain screens[] = {TERRAIN_ROCK, TERRAIN_WALL, TERRAIN_CLOSED_DOOR, TERRAIN_TREE, TERRAIN_CLOUD};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        set_terrain(g, labels.at['c'], screens[i]);
        assert_true(sees(g, labels.at['c']));
        assert_false(sees(g, labels.at['d']));
    }
    set_terrain(g, labels.at['c'], TERRAIN_OPEN_DOOR);
    assert_true(sees(g, labels.at['z']));
    struct item *boulder = item_put_on_floor(g, item_new(g, OBJECT_BOULDER), labels.at['b']);
    assert_true(sees(g, labels.at['b']));
    assert_false(sees(g, labels.at['c']));
    item_destroy(g, boulder);

    arena_darken(g);
    cell_at(g, labels.at['z'])->lit = true;
    assert_true(sees(g, labels.at['a']));
    assert_false(sees(g, labels.at['b']));
    assert_true(sees(g, labels.at['z']));
    g->you->race = RACE_ELF;
    assert_true(sees(g, labels.at['c']));
    assert_false(sees(g, labels.at['d']));
    arena_free(g);
}

TEST(every_wall_of_a_lit_room_shows_from_anywhere_in_it)
{
    struct game *g = arena_new(1, "@.........\n..........\n..........\n", NULL);
    EACH_SQUARE (stand) {
        if (terrain_at(g, stand) != TERRAIN_FLOOR) {
            continue;
        }
        creature_move(g, g->you, stand);
        sight_refresh(g);
        EACH_SQUARE (at) {
            assert_int_equal(hero_sees(g, at), terrain_at(g, at) == TERRAIN_FLOOR || terrain_at(g, at) == TERRAIN_WALL);
        }
    }
    arena_free(g);
}

/* The radius of the patch of light around a square, along its row. */
static int lit_radius(struct game *g, struct pos center)
{
    int radius = -1;
    while (sees(g, beside(center, radius + 1, 0)) && sees(g, beside(center, -radius - 1, 0))) {
        radius++;
    }
    return radius;
}

TEST(light_sources_move_with_their_carriers)
{
    struct labels labels;
    struct game *g = arena_new(1, ".....@..............a..............b..............c.....\n", &labels);
    arena_darken(g);
    struct item *lamp = arena_give(g, g->you, "uncursed oil lamp", SLOT_NONE);
    assert_int_equal(lit_radius(g, g->you->at), 1);
    item_set_lit(g, lamp, true);
    assert_int_equal(lit_radius(g, g->you->at), 3);

    item_put_on_floor(g, lamp, labels.at['a']);
    assert_int_equal(lit_radius(g, g->you->at), 1);
    assert_int_equal(lit_radius(g, labels.at['a']), 3);

    struct creature *gnome = arena_monster(g, "gnome", labels.at['b']);
    item_put_in_pack(g, lamp, gnome);
    assert_int_equal(lit_radius(g, labels.at['b']), 3);
    creature_move(g, gnome, labels.at['c']);
    assert_int_equal(lit_radius(g, labels.at['c']), 3);
    assert_false(sees(g, labels.at['a']) || sees(g, labels.at['b']));

    struct creature *light = arena_monster(g, "yellow light", labels.at['a']);
    assert_int_equal(lit_radius(g, labels.at['a']), 1);
    assert_true(hero_sees_creature(g, light));
    creature_remove(g, light);
    arena_monster(g, "fire elemental", labels.at['a']);
    assert_int_equal(lit_radius(g, labels.at['a']), 1);
    arena_free(g);
}

TEST(map_remembers_terrain_and_objects_not_monsters)
{
    struct labels labels;
    struct game *g = arena_new(1, "{tij.d@,,,,\n", &labels);
    struct pos dark = step_toward(g->you->at, EAST);
    cell_at(g, labels.at['t'])->trap = TRAP_PIT;
    reveal_trap(g, labels.at['t']);
    item_put_on_floor(g, make_described(g, "apple"), labels.at['i']);
    struct item *dagger = item_put_on_floor(g, make_described(g, "dagger"), labels.at['i']);
    arena_monster(g, "jackal", labels.at['j']);
    struct creature_view creature;
    assert_true(sees(g, dark) && view_creature_at(g, labels.at['j'], &creature));

    set_terrain(g, labels.at['d'], TERRAIN_CLOSED_DOOR);
    creature_move(g, g->you, beside(dark, 3, 0));
    set_terrain(g, labels.at['{'], TERRAIN_FLOOR);
    cell_at(g, labels.at['t'])->trap = TRAP_NONE;
    item_destroy(g, dagger);
    sight_refresh(g);
    assert_int_equal(view_square(g, labels.at['{']).terrain, TERRAIN_FOUNTAIN);
    assert_int_equal(view_square(g, labels.at['t']).trap, TRAP_PIT);
    assert_int_equal(view_square(g, labels.at['i']).item, CLASS_WEAPON);
    assert_false(view_creature_at(g, labels.at['j'], &creature));
    assert_true(view_square(g, labels.at['j']).lit);
    assert_false(view_square(g, dark).lit || view_square(g, dark).in_sight);

    set_terrain(g, labels.at['d'], TERRAIN_OPEN_DOOR);
    sight_refresh(g);
    assert_int_equal(view_square(g, labels.at['{']).terrain, TERRAIN_FLOOR);
    assert_int_equal(view_square(g, labels.at['t']).trap, TRAP_NONE);
    assert_int_equal(view_square(g, labels.at['i']).item, CLASS_FOOD);
    arena_free(g);
}

TEST(a_swallowed_hero_sees_only_the_swallower)
{
    struct labels labels;
    struct game *g = arena_new(1, "@e.j\n", &labels);
    struct creature *engulfer = arena_monster(g, "jackal", labels.at['e']);
    struct creature *bystander = arena_monster(g, "jackal", labels.at['j']);
    creature_join(g, g->you, engulfer, BOND_SWALLOWED);
    assert_false(sees(g, labels.at['@']));
    assert_true(hero_perceives(g, engulfer));
    assert_false(hero_perceives(g, bystander) || creature_sees(g, bystander, g->you));
    arena_free(g);
}

/* How many rows have been revised since the last call. */
static int rows_revised(struct game *g, uint32_t revisions[MAP_HEIGHT])
{
    sight_refresh(g);
    int count = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        count += revisions[y] != view_row_revision(g, y);
        revisions[y] = view_row_revision(g, y);
    }
    return count;
}

TEST(only_rows_that_change_are_revised)
{
    struct game *g = arena_new(1, NULL, NULL);
    uint32_t revisions[MAP_HEIGHT] = {0};
    assert_int_equal(rows_revised(g, revisions), MAP_HEIGHT);
    creature_move(g, g->you, step_toward(g->you->at, EAST));
    assert_int_equal(rows_revised(g, revisions), 0);
    item_put_on_floor(g, make_described(g, "apple"), step_toward(g->you->at, NORTH));
    assert_int_equal(rows_revised(g, revisions), 1);
    status_set(g, g->you, STATUS_HALLUCINATING, 10);
    assert_int_equal(rows_revised(g, revisions), MAP_HEIGHT);
    assert_int_equal(rows_revised(g, revisions), 0);
    g->tick++;
    assert_int_equal(rows_revised(g, revisions), MAP_HEIGHT);
    arena_free(g);
}

static void assert_all_seen(struct game *g, struct pos at)
{
    sight_refresh(g);
    assert_true(hero_sees(g, at) && sight_is_sound(g));
    EACH_SQUARE_IN (seen, &g->sight.visible) {
        uint32_t revision = g->sight.row_revisions[seen.y];
        see_square(g, seen);
        assert_int_equal(g->sight.row_revisions[seen.y], revision);
    }
    sight_refresh(g);
}

/* Sight passes over squares that it takes to be unchanged, so each way of changing one must get past that. */
TEST(a_second_look_misses_no_change)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct pos at = beside(g->you->at, -4, 2);
    assert_all_seen(g, at);
    struct item *apple = item_put_on_floor(g, make_described(g, "apple"), at);
    assert_all_seen(g, at);
    apple->kind = OBJECT_ORANGE;
    assert_all_seen(g, at);
    item_destroy(g, apple);
    assert_all_seen(g, at);
    struct creature *mimic = arena_monster(g, "small mimic", at);
    mimic->hiding = false;
    assert_all_seen(g, at);
    take_cover(g, mimic);
    assert_true(mimic->hiding);
    assert_all_seen(g, at);
    creature_remove(g, mimic);
    assert_all_seen(g, at);
    forget_square(g, at);
    assert_all_seen(g, at);
    remember_lock(g, at, true);
    assert_all_seen(g, at);
    set_trap(g, at, TRAP_PIT);
    cell_at(g, at)->trap_known = true;
    assert_all_seen(g, at);
    set_terrain(g, beside(at, 1, 0), TERRAIN_FOUNTAIN);
    assert_all_seen(g, at);

    cell_at(g, beside(at, 2, 0))->terrain = TERRAIN_SINK;
    assert_false(sight_is_sound(g));
    arena_free(g);
}
