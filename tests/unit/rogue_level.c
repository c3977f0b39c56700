/* The Rogue level. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/body/harm.h"
#include "rules/spawn/makemon.h"
#include "rules/terrain/search.h"
#include "sense/sight.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "view.h"
#include "world/path.h"
#include "world/position.h"

#include <ctype.h>

/* The ghost steps aside for a monster that was there first. */
static const struct item_list *pile_of(const struct game *g, const struct creature *ghost)
{
    EACH_SQUARE (at) {
        if (creature_at(g, at) && distance(at, ghost->at) <= 2 && find_item(&cell_at(g, at)->pile, OBJECT_BOW)) {
            return &cell_at(g, at)->pile;
        }
    }
    return &cell_at(g, ghost->at)->pile;
}

static void assert_ghost_guards_its_gear(const struct game *g)
{
    int ghosts = 0;
    EACH (creature, monster, &g->level->creatures) {
        if (monster->species != SPECIES_GHOST) {
            continue;
        }
        const struct item_list *pile = pile_of(g, monster);
        ghosts++;
        assert_true(monster->name && monster->dozing);
        assert_true(find_item(pile, OBJECT_MACE) || find_item(pile, OBJECT_TWO_HANDED_SWORD));
        assert_true(find_item(pile, OBJECT_RING_MAIL) || find_item(pile, OBJECT_PLATE_MAIL));
        assert_true(find_item(pile, OBJECT_BOW) && count_items(pile, OBJECT_ARROW) >= 25);
    }
    assert_int_equal(ghosts, 1);
}

static void assert_laid_out_as_of_old(struct game *g)
{
    struct distances map;
    measure_from_stairs(g, &map);
    assert_in_range(here(g)->depth, 15, 18);
    assert_in_range(g->level->rooms.count, 6, 9);
    EACH_SQUARE (at) {
        assert_true(square_is(g, at, FOOTING_SOLID) || distances_at(&map, at) != UNREACHED);
        uncover(g, at);
        assert_false(square_is(g, at, FOOTING_DOOR) || square_is(g, at, FOOTING_LANDMARK));
    }
    for (int i = 0; i < 10; i++) {
        assert_true(isupper(species_defs[random_species(g, 0)].symbol.symbol));
    }
}

static void assert_plays_as_of_old(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    assert_false(view_is_antique(g));
    warp_to(g, special_place(g, SPECIAL_ROGUE));
    assert_true(view_is_antique(g) && was_said(g, "an older, more primitive world"));
    struct creature *troll = makemon(g, (struct spawn){SPECIES_TROLL, g->you->at, .no_gear = true});
    int lying = cell_at(g, troll->at)->pile.count;
    struct pos grave = troll->at;
    slay(g, troll, (struct cause){.by = g->you});
    assert_int_equal(cell_at(g, grave)->pile.count, lying);
    EACH_SQUARE (at) {
        cell_at(g, at)->lit = true;
        assert_true(terrain_at(g, at) != TERRAIN_DOORWAY || cuts_doorway(g, at, pos_at(at.x + 1, at.y + 1)));
    }
    EACH_SQUARE (at) {
        const struct room *room = room_at(g, at);
        if (square_is(g, at, FOOTING_GROUND) && !creature_at(g, at) && (!room || same_pos(at, room->low))) {
            creature_move(g, g->you, at);
            sight_refresh(g);
            assert_true(area_count(&g->sight.visible) <=
                        (room ? (room_width(*room) + 2) * (room_height(*room) + 2) : 9));
            assert_true(!room || hero_sees(g, room->high) || boulder_at(g, step_toward(at, EAST)));
        }
    }
    arena_free(g);
}

TEST(rogue_level_appears_in_a_fifth_of_games)
{
    int games = test_effort(200, 5000);
    int found = 0;
    for (int seed = 0; seed < games; seed++) {
        struct game *g = built_special(seed, "rogue");
        if (!g) {
            continue;
        }
        assert_ghost_guards_its_gear(g);
        assert_laid_out_as_of_old(g);
        world_free(g);
        if (found++ == 0) {
            assert_plays_as_of_old(seed);
        }
    }
    assert_odds(found, games, 0.2);
}
