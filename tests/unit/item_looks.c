/* Appearances, and which items are alike enough to stack. */
#include "base/packed.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/stack.h"

#include <string.h>

static enum object object_called(const char *name)
{
    enum object kind = (enum object)names_find(&object_names, name);
    if (!kind) {
        fail_msg("there is no %s", name);
    }
    return kind;
}

static int spare_looks(enum look_group group)
{
    int spare = 0;
    for (enum look look = LOOK_NONE + 1; look < LOOK_COUNT; look++) {
        spare += look_defs[look].group == group;
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        spare -= object_defs[kind].shuffled == group;
    }
    return spare;
}

/* Whether it has the same look in each of several games. */
static bool is_fixed(struct game *const *games, int count, const char *name)
{
    enum object kind = object_called(name);
    bool fixed = true;
    for (int i = 1; i < count; i++) {
        fixed &= strcmp(object_look(games[i], kind), object_look(games[0], kind)) == 0;
    }
    return fixed;
}

enum { GAMES = 8 };

static void start_games(struct game **games)
{
    for (int i = 0; i < GAMES; i++) {
        games[i] = arena_new(i + 1, NULL, NULL);
    }
}

static void end_games(struct game **games)
{
    for (int i = 0; i < GAMES; i++) {
        arena_free(games[i]);
    }
}

TEST(appearances_are_shuffled_each_game)
{
    static const char *const shuffled[] = {"potion of speed", "scroll of fire", "wand of fire",
                                           "ring of hunger",  "amulet of ESP",  "spellbook of sleep"};
    struct game *games[GAMES];
    start_games(games);
    for (int i = 0; i < COUNT_OF(shuffled); i++) {
        assert_false(is_fixed(games, GAMES, shuffled[i]));
    }
    assert_true(is_fixed(games, GAMES, "potion of water") && is_fixed(games, GAMES, "scroll of blank paper") &&
                is_fixed(games, GAMES, "spellbook of blank paper"));
    assert_string_equal(object_look(games[0], OBJECT_POTION_OF_WATER), "clear potion");
    assert_true(spare_looks(LOOK_GROUP_SCROLL) > 0 && spare_looks(LOOK_GROUP_WAND) > 0);
    struct text saved = {0};
    struct text error = {0};
    struct game *loaded = allocate(1, sizeof *loaded);
    pack(&saved, game_layout(), games[0]);
    assert_true(unpack(&saved, game_layout(), loaded, &error));
    assert_memory_equal(loaded->guises, games[0]->guises, sizeof loaded->guises);
    saved_release(game_layout(), loaded);
    free(loaded);
    text_free(&saved);
    end_games(games);
}

TEST(magic_armour_shuffles_within_its_group)
{
    static const struct {
        enum look_group group;
        const char *members[8];
    } groups[] = {
        {LOOK_GROUP_HELM, {"helmet", "helm of brilliance", "helm of opposite alignment", "helm of telepathy"}},
        {LOOK_GROUP_CLOAK,
         {"cloak of protection", "cloak of invisibility", "cloak of magic resistance", "cloak of displacement"}},
        {LOOK_GROUP_GLOVES,
         {"leather gloves", "gauntlets of fumbling", "gauntlets of power", "gauntlets of dexterity",
          "orihalcyon gauntlets"}},
        {LOOK_GROUP_BOOTS,
         {"speed boots", "water walking boots", "jumping boots", "elven boots", "kicking boots", "fumble boots",
          "levitation boots"}},
    };
    struct game *games[GAMES];
    start_games(games);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        assert_int_equal(spare_looks(groups[i].group), 0);
        for (const char *const *name = groups[i].members; *name; name++) {
            assert_int_equal(look_defs[games[0]->guises[object_called(*name)].look].group, groups[i].group);
            assert_false(is_fixed(games, GAMES, *name));
        }
    }
    assert_true(is_fixed(games, GAMES, "orcish dagger") && is_fixed(games, GAMES, "elven dagger") &&
                is_fixed(games, GAMES, "dwarvish cloak"));
    assert_string_equal(object_look(games[0], OBJECT_DWARVISH_CLOAK), "hooded cloak");
    end_games(games);
}

TEST(lookalike_tools_share_one_description)
{
    static const char *const twins[][6] = {
        {"sack", "oilskin sack", "bag of holding", "bag of tricks"},
        {"oil lamp", "magic lamp"},
        {"tin whistle", "magic whistle"},
        {"wooden flute", "magic flute"},
        {"wooden harp", "magic harp"},
        {"leather drum", "drum of earthquake"},
        {"tooled horn", "frost horn", "fire horn", "horn of plenty"},
        {"luckstone", "loadstone", "touchstone", "flint"},
        {"cornuthaum", "dunce cap"},
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(twins); i++) {
        enum object first = object_called(twins[i][0]);
        for (const char *const *name = twins[i] + 1; *name; name++) {
            assert_string_equal(object_look(g, object_called(*name)), object_look(g, first));
            assert_int_equal(object_glyph(g, object_called(*name), SPECIES_NONE).color,
                             object_glyph(g, first, SPECIES_NONE).color);
        }
    }
    arena_free(g);
}

static bool merge(struct game *g, const char *a, const char *b)
{
    empty_pack(g, g->you);
    struct item *first = arena_give(g, g->you, a, SLOT_NONE);
    return arena_give(g, g->you, b, SLOT_NONE) == first;
}

TEST(identical_items_merge_into_one_stack)
{
    static const char *const unlike[] = {"arrow",         "+1 dart",      "blessed dart", "rusty dart",
                                         "corroded dart", "greased dart", "poisoned dart"};
    static const char *const single[] = {"helmet",        "ring of hunger",     "wand of fire (0:3)",
                                         "amulet of ESP", "spellbook of sleep", "towel"};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(unlike); i++) {
        assert_true(merge(g, unlike[i], unlike[i]));
        assert_false(merge(g, "dart", unlike[i]));
    }
    for (int i = 0; i < COUNT_OF(single); i++) {
        assert_false(merge(g, single[i], single[i]));
    }
    assert_false(merge(g, "potion of booze", "diluted potion of booze"));
    assert_false(merge(g, "dart named Huey", "dart named Louie"));
    assert_true(merge(g, "dart", "dart named Huey"));
    assert_string_equal(g->you->pack.at[0]->name, "Huey");
    assert_true(merge(g, "dart", "dart"));
    struct item *stranger = item_put_on_floor(g, make_described(g, "dart"), g->you->at);
    assert_false(stacks_match(stranger, g->you->pack.at[0]));
    identify(g, stranger);
    assert_true(stacks_match(stranger, g->you->pack.at[0]));
    arena_free(g);
}
