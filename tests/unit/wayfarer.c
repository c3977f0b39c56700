/* A hardy hero who goes about the real dungeon. */
#include "tests/unit/wayfarer.h"

#include "dungeon/dungeon.h"
#include "rules/magic/route.h"
#include "rules/magic/teleport.h"
#include "world/position.h"

#include <stdio.h>

struct game *wayfarer_new(int seed)
{
    struct birth birth = test_birth(seed);
    birth.character.role = ROLE_WIZARD;
    birth.character.alignment = ALIGNMENT_NEUTRAL;
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    return g;
}

struct place *rung_in(const struct game *g, enum branch branch, int rung)
{
    return place_in(g, branch, top_of(g, branch)->depth + rung - 1);
}

void take_stairs_to(struct game *g, const struct place *place)
{
    struct pos stairs = NOWHERE;
    EACH (link, link, &here(g)->links) {
        stairs = link->to == place->number ? link->at : stairs;
    }
    assert_true(on_map(stairs));
    struct creature *occupant = creature_at(g, stairs);
    if (occupant && !is_hero(g, occupant)) {
        creature_remove(g, occupant);
    }
    creature_move(g, g->you, stairs);
    bench_play(g, place->depth > here(g)->depth ? COMMAND_DOWN : COMMAND_UP, (struct replies){0});
    assert_ptr_equal(here(g), place);
}

const struct place *teleport_toward(struct game *g, int depth)
{
    char answer[16];
    snprintf(answer, sizeof answer, "%d", depth);
    bestow(g, PROP_TELEPORT_CONTROL, true);
    arena_puppet(g)->text = answer;
    if (level_teleport(g, g->you)) {
        change_level(g);
    }
    arena_puppet(g)->text = NULL;
    arena_check(g);
    return here(g);
}

const struct place *open_portal_to(struct game *g, enum branch branch)
{
    int row = 0;
    for (enum branch other = BRANCH_NONE + 1; other < branch; other++) {
        row += way_into(g, other) && way_into(g, other) != here(g);
    }
    char key[] = {pack_letters[row], '\0'};
    struct item *eye = find_item(&g->you->pack, OBJECT_AMULET_OF_ESP);
    eye = eye ? eye : arena_give(g, g->you, "Eye of the Aethiopica", SLOT_NONE);
    eye->rests_until = 0;
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    bench_play(g, COMMAND_INVOKE, (struct replies){.item = eye, .keys = way_into(g, branch) ? key : NULL});
    return here(g);
}
