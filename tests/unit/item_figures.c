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

TEST(hafted_weapons_have_standard_damage_dice)
{
    static const char *const rows[][3] = {
        {"club", "d6", "d3"},
        {"aklys", "d6", "d3"},
        {"pick-axe", "d6", "d3"},
        {"mace", "d6+1", "d6"},
        {"morning star", "2d4", "d6+1"},
        {"flail", "d6+1", "2d4"},
        {"war hammer", "d4+1", "d4"},
        {"quarterstaff", "d6", "d6"},
        {"javelin", "d6", "d6"},
        {"dwarvish mattock", "d12", "1d8+2d6"},
        {"trident", "d6+1", "3d4"},
        {"spear", "d6", "d8"},
        {"silver spear", "d6", "d8"},
        {"lance", "d6", "d8"},
        {"orcish spear", "d5", "d8"},
        {"elven spear", "d7", "d8"},
        {"dwarvish spear", "d8", "d8"},
        {"unicorn horn", "d12", "d12"},
        {"bullwhip", "d2", "d1"},
        {"rubber hose", "d4", "d3"},
    };
    assert_damage(rows, COUNT_OF(rows));
}

TEST(twelve_polearms_have_standard_damage_dice)
{
    static const char *const rows[][3] = {
        {"partisan", "d6", "d6+1"},      {"fauchard", "d6", "d8"},   {"glaive", "d6", "d10"},
        {"bec de corbin", "d8", "d6"},   {"spetum", "d6+1", "2d6"},  {"lucern hammer", "2d4", "d6"},
        {"guisarme", "2d4", "d8"},       {"ranseur", "2d4", "2d4"},  {"voulge", "2d4", "2d4"},
        {"bill-guisarme", "2d4", "d10"}, {"bardiche", "2d4", "3d4"}, {"halberd", "d10", "2d6"},
    };
    static const char *const others[] = {"two-handed sword", "tsurugi",      "battle-axe",
                                         "dwarvish mattock", "quarterstaff", "unicorn horn"};
    assert_damage(rows, COUNT_OF(rows));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_true(set_has(object_named(rows[i][0])->qualities, QUALITY_TWO_HANDED));
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_true(set_has(object_named(others[i])->qualities, QUALITY_TWO_HANDED));
    }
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

/* Checks a figure of each of the objects in a list that commas divide. */
static void assert_figure(size_t field, int expected, const char *prefix, const char *names)
{
    while (*names) {
        struct text name = {0};
        int length = (int)strcspn(names, ",");
        text_format(&name, "%s%.*s", prefix, length, names);
        int figure = *(const int *)((const char *)object_named(text_string(&name)) + field);
        if (figure != expected) {
            fail_msg("%s has %d, and not %d", text_string(&name), figure, expected);
        }
        text_free(&name);
        names += length + strspn(names + length, ", ");
    }
}

#define FIGURE(name) offsetof(struct object_def, name)

TEST(small_armour_pieces_have_standard_values)
{
    assert_figure(FIGURE(ac), 3, "", "cloak of protection");
    assert_figure(FIGURE(ac), 2, "",
                  "robe, dwarvish iron helm, high boots, iron shoes, elven shield, dwarvish roundshield, kite shield, "
                  "shield of reflection");
    assert_figure(FIGURE(ac), 0, "", "mummy wrapping, orcish cloak, dwarvish cloak, fedora, cornuthaum, dunce cap");
    assert_figure(
        FIGURE(ac), 1, "",
        "elven cloak, oilskin cloak, alchemy smock, leather cloak, cloak of invisibility, "
        "cloak of magic resistance, cloak of displacement, elven leather helm, orcish helm, dented pot, helmet, "
        "helm of brilliance, helm of opposite alignment, helm of telepathy, leather gloves, gauntlets of power, "
        "gauntlets of fumbling, gauntlets of dexterity, low boots, speed boots, water walking boots, "
        "jumping boots, elven boots, kicking boots, fumble boots, levitation boots, buckler, Uruk-hai shield, "
        "orcish shield");
}

TEST(armour_pieces_have_cancellation_ratings)
{
    assert_figure(FIGURE(mc), 3, "",
                  "dwarvish mithril-coat, elven mithril-coat, robe, elven cloak, oilskin cloak, cloak of protection, "
                  "cloak of magic resistance");
    assert_figure(FIGURE(mc), 2, "",
                  "plate mail, crystal plate mail, cornuthaum, orcish cloak, dwarvish cloak, cloak of invisibility, "
                  "cloak of displacement");
    assert_figure(FIGURE(mc), 1, "",
                  "splint mail, chain mail, orcish chain mail, studded leather armor, orcish ring mail, leather cloak, "
                  "alchemy smock, mummy wrapping");
    assert_figure(FIGURE(mc), 0, "", "leather armor, gray dragon scale mail, helmet, buckler");
}

static int kinds_found_at_random(enum object_class class, int *total_odds)
{
    int count = 0;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        count += object_defs[kind].class == class && object_defs[kind].odds > 0;
        *total_odds += object_defs[kind].class == class ? object_defs[kind].odds : 0;
    }
    return count;
}

TEST(rings_fall_into_known_price_groups)
{
    static const struct {
        int cost;
        const char *names;
    } groups[] = {
        {100, "adornment, hunger, protection, protection from shape changers, stealth, sustain ability, warning"},
        {150,
         "aggravate monster, cold resistance, poison resistance, shock resistance, gain constitution, gain strength, "
         "increase accuracy, increase damage, invisibility, see invisible"},
        {200, "fire resistance, free action, levitation, regeneration, searching, slow digestion, teleportation"},
        {300, "conflict, polymorph, polymorph control, teleport control"},
    };
    int total = 0;
    assert_int_equal(kinds_found_at_random(CLASS_RING, &total), 28);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        assert_figure(FIGURE(cost), groups[i].cost, "ring of ", groups[i].names);
        assert_figure(FIGURE(odds), total / 28, "ring of ", groups[i].names);
    }
}

TEST(amulets_share_one_price)
{
    static const struct {
        int odds;
        const char *names;
    } groups[] = {
        {165, "of ESP"},
        {156, "versus poison"},
        {128, "of restful sleep, of strangulation"},
        {123, "of change"},
        {75, "of life saving, of reflection"},
        {65, "of magical breathing"},
        {45, "of unchanging"},
        {20, "versus curses, of nullify magic"},
    };
    int total = 0;
    assert_int_equal(kinds_found_at_random(CLASS_AMULET, &total), 11);
    assert_int_equal(total, 1000);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        assert_figure(FIGURE(cost), 150, "amulet ", groups[i].names);
        assert_figure(FIGURE(odds), groups[i].odds, "amulet ", groups[i].names);
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        assert_true(object_defs[kind].class != CLASS_AMULET || object_defs[kind].slot == SLOT_NECK);
    }
}

static int weight_of(struct game *g, const char *description)
{
    struct item *item = make_described(g, description);
    int weight = item_weight(g, item);
    item_destroy(g, item);
    return weight;
}

TEST(object_classes_have_standard_weights)
{
    static const int weights[CLASS_COUNT] = {
        [CLASS_POTION] = 20, [CLASS_AMULET] = 20, [CLASS_SCROLL] = 5, [CLASS_SPELLBOOK] = 50,
        [CLASS_WAND] = 7,    [CLASS_RING] = 3,    [CLASS_GEM] = 1};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (weights[def->class] && kind != OBJECT_BOOK_OF_THE_DEAD &&
            !(def->class == CLASS_GEM && def->material == MATERIAL_MINERAL)) {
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
