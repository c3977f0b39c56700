/* The figures of common objects, which players know by heart. */
#include "rules/spawn/mkobj.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

static const struct object_def *object_named(const char *name)
{
    int kind = names_find(&object_names, name);
    if (!kind) {
        fail_msg("there is no %s", name);
    }
    return &object_defs[kind];
}

static void assert_dice(const char *name, struct dice dice, const char *words)
{
    struct dice expected;
    assert_true(dice_parse(words, &expected));
    if (dice.count != expected.count || dice.sides != expected.sides || dice_most(dice) != dice_most(expected) ||
        dice.bonus != expected.bonus) {
        fail_msg("%s should do %s", name, words);
    }
}

/* Each row is a name, and its dice against small and large targets. */
static void assert_damage(const char *const (*rows)[3], int count)
{
    for (int i = 0; i < count; i++) {
        assert_dice(rows[i][0], object_named(rows[i][0])->damage.small, rows[i][1]);
        assert_dice(rows[i][0], object_named(rows[i][0])->damage.large, rows[i][2]);
    }
}

TEST(blades_have_standard_damage_dice)
{
    static const char *const rows[][3] = {
        {"dagger", "d4", "d3"},
        {"silver dagger", "d4", "d3"},
        {"athame", "d4", "d3"},
        {"elven dagger", "d5", "d3"},
        {"orcish dagger", "d3", "d3"},
        {"scalpel", "d3", "d3"},
        {"knife", "d3", "d2"},
        {"stiletto", "d3", "d2"},
        {"worm tooth", "d2", "d2"},
        {"crysknife", "d10", "d10"},
        {"short sword", "d6", "d8"},
        {"orcish short sword", "d5", "d8"},
        {"dwarvish short sword", "d7", "d8"},
        {"elven short sword", "d8", "d8"},
        {"scimitar", "d8", "d8"},
        {"silver saber", "d8", "d8"},
        {"broadsword", "2d4", "d6+1"},
        {"runesword", "2d4", "d6+1"},
        {"elven broadsword", "1d6+1d4", "d6+1"},
        {"long sword", "d8", "d12"},
        {"katana", "d10", "d12"},
        {"two-handed sword", "d12", "3d6"},
        {"tsurugi", "d16", "1d8+2d6"},
        {"axe", "d6", "d4"},
        {"battle-axe", "1d8+1d4", "1d6+2d4"},
    };
    assert_damage(rows, COUNT_OF(rows));
}

TEST(missiles_have_standard_damage_dice)
{
    static const char *const rows[][3] = {
        {"arrow", "d6", "d6"},       {"silver arrow", "d6", "d6"}, {"orcish arrow", "d5", "d6"},
        {"elven arrow", "d7", "d6"}, {"ya", "d7", "d7"},           {"crossbow bolt", "d4+1", "d6+1"},
        {"dart", "d3", "d2"},        {"shuriken", "d8", "d6"},     {"boomerang", "d9", "d9"},
        {"flint", "d6", "d6"},       {"rock", "d3", "d3"},         {"ruby", "d3", "d3"},
    };
    assert_damage(rows, COUNT_OF(rows));
}

TEST(body_armour_has_standard_values)
{
    static const struct {
        const char *name;
        int ac, weight, cost;
    } suits[] = {
        {"plate mail", 7, 450, 600},         {"crystal plate mail", 7, 450, 820},
        {"bronze plate mail", 6, 450, 400},  {"splint mail", 6, 400, 80},
        {"banded mail", 6, 350, 90},         {"dwarvish mithril-coat", 6, 150, 240},
        {"elven mithril-coat", 5, 150, 240}, {"chain mail", 5, 300, 75},
        {"orcish chain mail", 4, 300, 75},   {"scale mail", 4, 250, 45},
        {"ring mail", 3, 250, 100},          {"studded leather armor", 3, 200, 15},
        {"orcish ring mail", 2, 250, 80},    {"leather armor", 2, 150, 5},
        {"leather jacket", 1, 30, 10},
    };
    for (int i = 0; i < COUNT_OF(suits); i++) {
        const struct object_def *suit = object_named(suits[i].name);
        assert_int_equal(suit->ac, suits[i].ac);
        assert_int_equal(suit->weight, suits[i].weight);
        assert_int_equal(suit->cost, suits[i].cost);
    }
    assert_true(object_defs[OBJECT_HAWAIIAN_SHIRT].ac == 0 && object_is_enchantable(OBJECT_HAWAIIAN_SHIRT));
    assert_true(object_defs[OBJECT_T_SHIRT].ac == 0 && object_is_enchantable(OBJECT_T_SHIRT));
}

static int weight_of(struct game *g, const char *description)
{
    return item_weight(g, make_described(g, description));
}

TEST(object_classes_have_standard_weights)
{
    static const int weights[CLASS_COUNT] = {
        [CLASS_POTION] = 20, [CLASS_AMULET] = 20, [CLASS_SCROLL] = 5, [CLASS_SPELLBOOK] = 50,
        [CLASS_WAND] = 7,    [CLASS_RING] = 3,    [CLASS_GEM] = 1};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (weights[def->class] && !(def->class == CLASS_GEM && def->material == MATERIAL_MINERAL)) {
            assert_int_equal(def->weight, weights[def->class]);
        }
    }
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(weight_of(g, "rock"), 10);
    assert_int_equal(weight_of(g, "food ration"), 20);
    assert_int_equal(weight_of(g, "boulder"), 6000);
    assert_int_equal(weight_of(g, "100 gold pieces"), 1);
    assert_int_equal(weight_of(g, "jackal corpse"), species_defs[SPECIES_JACKAL].weight);
    assert_int_equal(weight_of(g, "statue of a jackal"), species_defs[SPECIES_JACKAL].weight * 3 / 2);
    arena_free(g);
}
