/* Pets, where a scenario cannot set the stage. */
#include "rules/ai/pet.h"
#include "rules/terrain/trap.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

TEST(a_pet_follows_through_a_portal)
{
    struct labels labels;
    struct game *g = arena_new(1, "@1\n.d\n", &labels);
    struct place *beyond = place_in(g, BRANCH_DUNGEONS, 3);
    place_link(here(g), beyond->number, BY_PORTAL);
    here(g)->links.at[here(g)->links.count - 1]->at = labels.at['1'];
    set_trap(g, labels.at['1'], TRAP_MAGIC_PORTAL);
    make_tame(g, arena_monster(g, "warhorse", labels.at['d']));
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    assert_int_equal(here(g)->depth, 3);
    int pets = 0;
    EACH (creature, monster, &g->level->creatures) {
        pets += monster->tameness && distance(monster->at, g->you->at) <= 2;
    }
    assert_int_equal(pets, 1);
    arena_free(g);
}
