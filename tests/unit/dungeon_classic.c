/* The rarer statements of the classic .des language, and what they do in play. */
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "rules/magic/teleport.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"
#include "world/path.h"
#include "world/position.h"

/* Its top left corner comes to (3,3), so that the wall between the cells is at x = 8. */
#define CELLS \
    "MAZE: \"cells\", ' '\nGEOMETRY: left, top\nMAP\n" \
    "-----------\n|....|....|\n|....+....|\n-----------\nENDMAP\nDOOR: locked, (5,2)\n"

enum { PARTY_WALL = 8 };

TEST(des_non_passwall_stops_phasing_but_not_at_doors)
{
    struct game *g = built_from(1, CELLS "NON_PASSWALL: (5,0,10,3)\n");
    struct creature *xorn = creature_new(g, SPECIES_XORN);
    assert_true(can_stand(g, xorn, pos_at(PARTY_WALL - 1, 3)));
    assert_false(can_stand(g, xorn, pos_at(PARTY_WALL, 4)));
    assert_true(can_stand(g, xorn, pos_at(PARTY_WALL, 5)) && can_stand(g, xorn, pos_at(PARTY_WALL + 1, 4)));
    world_free(g);
}

TEST(des_portal_leads_to_a_special_or_a_numbered_level)
{
    struct game *g = built_from(1, CELLS "PORTAL: (1,1,2,1), (1,1,1,1), \"oracle\"\n"
                                         "PORTAL: levregion(9,4,9,4), (0,0,0,0), \"12\"\n"
                                         "PORTAL: (9,2,9,2), (0,0,0,0), \"narnia\"\n");
    assert_int_equal(link_at(g, pos_at(5, 4))->to, special_place(g, SPECIAL_ORACLE)->number);
    assert_int_equal(cell_at(g, pos_at(5, 4))->trap, TRAP_MAGIC_PORTAL);
    assert_int_equal(link_at(g, pos_at(9, 4))->to, place_in(g, BRANCH_DUNGEONS, 12)->number);
    assert_int_equal(cell_at(g, pos_at(12, 5))->trap, TRAP_NONE);
    world_free(g);
}

TEST(des_teleport_region_takes_arrivals_and_holds_teleports)
{
    struct game *g = started_on(1, CELLS "$east = (6,1,9,2)\nTELEPORT_REGION: (1,1,9,2), $east, down\n"
                                         "TELEPORT_REGION: $east, (0,0,0,0), up\n");
    int depth = here(g)->depth;
    for (int trip = 0; trip < 12; trip++) {
        bool from_above = trip % 2;
        warp_to(g, place_in(g, BRANCH_DUNGEONS, from_above ? depth - 1 : depth + 1));
        warp_to(g, place_in(g, BRANCH_DUNGEONS, depth));
        for (int jump = 0; jump < 5; jump++) {
            assert_int_equal(g->you->at.x < PARTY_WALL, from_above);
            teleport(g, g->you);
        }
    }
    arena_free(g);
}
