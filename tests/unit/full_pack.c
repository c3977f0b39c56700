/* What becomes of things that a hero with no letter to spare is given. */
#include "tests/common/arena.h"
#include "tests/common/test.h"

static struct item *fill_pack_around(struct game *g, const char *description)
{
    struct item *item = arena_give(g, g->you, description, SLOT_NONE);
    while (g->you->pack.count < PACK_LETTERS) {
        arena_give(g, g->you, "tin whistle", SLOT_NONE);
    }
    return item;
}

static bool lies_underfoot(const struct game *g, enum object kind)
{
    return find_item(&cell_at(g, g->you->at)->pile, kind);
}

TEST(a_gift_that_does_not_fit_lands_at_the_heros_feet)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *horn = fill_pack_around(g, "uncursed horn of plenty (0:5)");
    arena_puppet(g)->items[0] = horn->self;
    arena_play(g, (struct command){.kind = COMMAND_APPLY});
    assert_true(was_said(g, "You have no room for"));
    assert_int_equal(g->you->pack.count, PACK_LETTERS);
    assert_int_equal(cell_at(g, g->you->at)->pile.count, 1);
    arena_free(g);
}

TEST(a_potion_that_is_changed_in_a_full_pack_is_set_down)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *horn = arena_give(g, g->you, "uncursed unicorn horn", SLOT_NONE);
    struct item *potions = fill_pack_around(g, "2 uncursed potions of sickness");
    arena_puppet(g)->items[0] = horn->self;
    arena_puppet(g)->items[1] = potions->self;
    arena_play(g, (struct command){.kind = COMMAND_DIP});
    assert_true(potions->count == 1 && lies_underfoot(g, OBJECT_POTION_OF_FRUIT_JUICE));
    arena_free(g);
}

TEST(one_of_a_stack_cannot_be_lit_in_a_full_pack)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *oil = fill_pack_around(g, "2 uncursed potions of oil");
    arena_puppet(g)->items[0] = oil->self;
    arena_play(g, (struct command){.kind = COMMAND_APPLY});
    assert_true(was_said(g, "too full") && oil->count == 2 && !oil->lit);
    arena_free(g);
}

TEST(a_saddle_that_does_not_fit_is_let_fall)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *pony = arena_monster(g, "pony", step_toward(g->you->at, EAST));
    pony->peaceful = true;
    arena_give(g, pony, "uncursed saddle", SLOT_SADDLE);
    fill_pack_around(g, "dagger");
    arena_puppet(g)->keys = "y";
    arena_play(g, (struct command){.kind = COMMAND_LOOT});
    assert_true(!equipped(pony, SLOT_SADDLE) && lies_underfoot(g, OBJECT_SADDLE));
    arena_free(g);
}
