/* Reading descriptions of items, and granting wishes. */
#include "rules/faith/luck.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/common/wishing.h"
#include "world/chance.h"

static const char *true_name(struct game *g, const struct item *item)
{
    return item_name(g, item, NAME_FULL | NAME_TRUE);
}

TEST(every_full_name_describes_its_item)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (int round = 0; round < test_effort(2, 20); round++) {
        for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
            struct item *item = make_item(g, kind);
            item->count += round * item_is(item, QUALITY_STACKS);
            struct item *copy = make_described(g, true_name(g, item));
            if (!copy) {
                fail_msg("\"%s\" describes nothing", true_name(g, item));
                return;
            }
            assert_string_equal(true_name(g, copy), true_name(g, item));
            item_destroy(g, item);
            item_destroy(g, copy);
        }
        arena_check(g);
    }
    arena_free(g);
}

static enum object kind_described(struct game *g, const char *description)
{
    struct item *item = make_described(g, description);
    enum object kind = item->kind;
    item_destroy(g, item);
    return kind;
}

TEST(descriptions_take_many_forms)
{
    static const char *const cases[][2] = {
        {"+2 FIXED 3 Blessed greased KNIVES", "3 blessed greased rustproof +2 knives"},
        {"  very burnt rotted -1 club named Old (Faithful)",
         "an uncursed very burnt rotted -1 club named Old (Faithful)"},
        {"grey dragon scale mail", "an uncursed +0 gray dragon scale mail"},
        {"leather armour", "an uncursed +0 leather armor"},
        {"pair of speed boots", "an uncursed +0 pair of speed boots"},
        {"small shield", "an uncursed +0 buckler"},
        {"2 crude daggers", "2 uncursed +0 orcish daggers"},
        {"two handed sword", "an uncursed +0 two-handed sword"},
        {"2 holy water", "2 potions of holy water"},
        {"potion of unholy water", "a potion of unholy water"},
        {"3 healing potions", "3 uncursed potions of healing"},
        {"diluted potion of healing", "an uncursed diluted potion of healing"},
        {"magic mapping", "an uncursed scroll of magic mapping"},
        {"wand of striking (0:5)", "an uncursed wand of striking (0:5)"},
        {"lit brass lantern", "an uncursed brass lantern (lit)"},
        {"partly eaten newt corpse", "an uncursed partly eaten newt corpse"},
        {"2 jackal corpses", "2 uncursed jackal corpses"},
        {"statue of a newt", "an uncursed statue of a newt"},
        {"100 gold pieces", "100 gold pieces"},
        {"99999999999999999999 zorkmids", "100000000 gold pieces"},
        {"+999 7 long swords", "an uncursed +99 long sword"},
    };
    static const char *const nonsense[] = {"",    " ", "blessed", "5", "+1", "(0:5)", "named Bob", "statue of a teapot",
                                           "%s%n"};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct item *item = make_described(g, cases[i][0]);
        assert_string_equal(item ? true_name(g, item) : cases[i][0], cases[i][1]);
        assert_non_null(item);
        item_destroy(g, item);
    }
    for (int i = 0; i < COUNT_OF(nonsense); i++) {
        assert_null(make_described(g, nonsense[i]));
    }
    assert_int_equal(object_defs[kind_described(g, "wand")].class, CLASS_WAND);
    assert_int_equal(object_defs[kind_described(g, "?")].class, CLASS_SCROLL);
    assert_int_equal(kind_described(g, object_look(g, OBJECT_WAND_OF_STRIKING)), OBJECT_WAND_OF_STRIKING);
    replace_string(&g->hero.discoveries[OBJECT_POTION_OF_HEALING].called, "tonic");
    assert_int_equal(kind_described(g, "potions called tonic"), OBJECT_POTION_OF_HEALING);
    arena_free(g);
}

enum { WISHES = 600, SLACK = 50 };

TEST(wished_quantity_is_limited)
{
    struct game *g = arena_new(1, NULL, NULL);
    static const char *const wishes[] = {"2 daggers", "3 daggers", "4 daggers", "5 daggers", "6 daggers"};
    for (int count = 2; count <= 6; count++) {
        int granted = 0;
        for (int i = 0; i < WISHES; i++) {
            int got = wish_for(g, wishes[count - 2])->count;
            assert_true(got == count || got == 1);
            granted += got == count;
        }
        assert_true(abs(granted - WISHES * (6 - count) / 6) <= (count == 6 ? 0 : SLACK));
    }
    assert_int_equal(wish_for(g, "20 arrows")->count, 20);
    assert_in_range(wish_for(g, "21 arrows")->count, 6, 11);
    assert_int_equal(wish_for(g, "7 long candles")->count, 7);
    assert_int_equal(wish_for(g, "9000 gold pieces")->count, 5000);
    arena_free(g);
}

TEST(wished_enchantment_is_limited)
{
    struct game *g = arena_new(1, NULL, NULL);
    static const char *const wishes[] = {"+1 mace", "+2 ring mail", "+3 ring of protection", "+4 mace", "+5 mace"};
    for (int bonus = 1; bonus <= 5; bonus++) {
        int granted = 0;
        for (int i = 0; i < WISHES; i++) {
            int got = (int)wish_for(g, wishes[bonus - 1])->enchantment;
            assert_true(got == bonus || got == 0);
            granted += got == bonus;
        }
        assert_true(abs(granted - WISHES * (6 - bonus) / 5) <= (bonus == 1 ? 0 : SLACK));
    }
    assert_in_range(wish_for(g, "wand of striking (0:50)")->charges, 4, 8);
    arena_free(g);
}

TEST(bad_luck_spoils_wished_items)
{
    struct game *g = arena_new(1, NULL, NULL);
    change_luck(g, -1);
    int turned = 0;
    for (int i = 0; i < 40; i++) {
        const struct item *item = wish_for(g, "blessed rustproof poisoned +3 dart");
        assert_true(item->blessing < 0 && !item->erodeproof && !item->poisoned);
        assert_true(item->enchantment == -3 || item->enchantment == 0);
        turned += item->enchantment == -3;
        item = wish_for(g, "uncursed +2 mace");
        assert_true(item->blessing < 0 && item->enchantment >= 0);
    }
    assert_true(turned > 10);
    arena_free(g);
}

static struct game *unlimited_game(void)
{
    struct birth birth = test_birth(1);
    birth.debugging = true;
    return arena_new_for(&birth, NULL, NULL, NULL);
}

static void assert_wishes(struct game *g, const char *const (*cases)[2], int count)
{
    for (int i = 0; i < count; i++) {
        const struct item *item = wish_for(g, cases[i][0]);
        if (!item || !strstr(true_name(g, item), cases[i][1])) {
            fail_msg("\"%s\" gives %s", cases[i][0], item ? true_name(g, item) : "nothing");
        }
    }
}

TEST(every_item_is_had_by_wishing_for_its_full_name)
{
    struct game *g = unlimited_game();
    for (int i = 1; i < OBJECT_COUNT + ARTIFACT_COUNT - 1; i++) {
        struct item *model =
            i < OBJECT_COUNT ? make_item(g, (enum object)i) : make_artifact(g, (enum artifact)(i + 1 - OBJECT_COUNT));
        char *name = copy_string(true_name(g, model));
        item_destroy(g, model);
        memset(&g->artifacts, 0, sizeof g->artifacts);
        const struct item *item = wish_for(g, name);
        assert_string_equal(item ? true_name(g, item) : "nothing", name);
        free(name);
    }
    arena_free(g);
}

TEST(wish_accepts_counts_and_adjectives)
{
    static const char *const cases[][2] = {
        {"blessed greased +2 gray dragon scale mail", "a blessed greased +2 gray dragon scale mail"},
        {"+2 GREASED Blessed Gray Dragon Scale Mail", "a blessed greased +2 gray dragon scale mail"},
        {"an uncursed -1 mace", "an uncursed -1 mace"},
        {"the cursed rustproof +0 mace", "a cursed rustproof +0 mace"},
        {"erodeproof mace", "rustproof"},
        {"fixed mace", "rustproof"},
        {"corrodeproof mace", "rustproof"},
        {"rustproof club", "fireproof"},
        {"fireproof club", "fireproof"},
        {"poisoned +1 12 uncursed darts", "12 uncursed poisoned +1 darts"},
        {"2 diluted cursed potions of booze", "2 cursed diluted potions of booze"},
        {"lit oil lamp", "oil lamp (lit)"},
        {"a partly eaten food ration", "partly eaten food ration"},
        {"thoroughly rusty very corroded mace", "thoroughly rusty very corroded"},
        {"rotted burnt club", "burnt rotted"},
        {"wand of fire (3)", "wand of fire (0:3)"},
        {"wand of fire named Sparky (1:2)", "wand of fire named Sparky (1:2)"},
    };
    struct game *g = unlimited_game();
    assert_wishes(g, cases, COUNT_OF(cases));
    arena_free(g);
}

TEST(wish_understands_alternative_names)
{
    static const char *const cases[][2] = {
        {"knives", "knife"},
        {"eucalyptus leaves", "eucalyptus lea"},
        {"a pair of speed boots", "speed boots"},
        {"crude dagger", "orcish dagger"},
        {"potions called tonic", "of healing"},
        {"gunyoki", "food ration"},
        {"sake", "of booze"},
        {"tanko", "plate mail"},
        {"kabuto", "helmet"},
        {"yugake", "leather gloves"},
        {"osaku", "lock pick"},
        {"koto", "wooden harp"},
        {"shito", "knife"},
        {"scroll of enchant armour", "of enchant armor"},
        {"silver sabre", "silver saber"},
        {"holy water", "of holy water"},
        {"unholy water", "of unholy water"},
        {"grey dragon armour", "gray dragon scale mail"},
        {"red dragon scales", "red dragon scales"},
        {"newt corpse", "newt corpse"},
        {"tin of newt meat", "tin of newt meat"},
        {"cockatrice egg", "cockatrice egg"},
        {"statue of an ogre", "statue of an ogre"},
        {"figurine of a jackal", "figurine of a jackal"},
        {"wand", "wand of "},
        {"=", "ring of "},
        {"Potions", "potion"},
    };
    struct game *g = arena_new(1, NULL, NULL);
    replace_string(&g->hero.discoveries[OBJECT_POTION_OF_HEALING].called, "tonic");
    assert_wishes(g, cases, COUNT_OF(cases));
    const char *label = object_look(g, OBJECT_SCROLL_OF_IDENTIFY) + strlen("scroll labeled ");
    assert_int_equal(wish_for(g, scratch_format(g, "2 scrolls labeled %s", label))->kind, OBJECT_SCROLL_OF_IDENTIFY);
    assert_int_equal(wish_for(g, scratch_format(g, "SCROLL LABELLED %s", label))->kind, OBJECT_SCROLL_OF_IDENTIFY);
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        assert_null(wish_for(g, scratch_format(g, "statue of a %s", role_defs[role].name)));
        assert_null(wish_for(g, scratch_format(g, "figurine of a %s", role_defs[role].name)));
    }
    arena_free(g);
}

TEST(wishes_cannot_yield_more_wishes)
{
    static const char *const cases[][2] = {
        {"magic lamp", "oil lamp"},
        {"Amulet of Yendor", "imitation"},
        {"Bell of Opening", " bell"},
        {"Candelabrum of Invocation", "long candle"},
        {"Book of the Dead", "spellbook of blank paper"},
    };
    static const char *const remains[] = {"Oracle corpse", "tin of Oracle meat", "figurine of the Oracle"};
    struct game *g = arena_new(1, NULL, NULL);
    assert_wishes(g, cases, COUNT_OF(cases));
    for (int i = 0; i < 30; i++) {
        const struct item *wand = wish_for(g, "blessed wand of wishing (0:3)");
        assert_true(wand->kind == OBJECT_WAND_OF_WISHING && wand->recharges == 1 && wand->charges <= 0);
        assert_false(species_is(wish_for(g, remains[i % COUNT_OF(remains)])->species, TRAIT_UNIQUE));
    }
    arena_free(g);
}

TEST(artifact_wishes_fail_as_artifacts_accumulate)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (int existing = 0; existing <= 4; existing++) {
        int granted = 0;
        for (int i = 0; i < WISHES; i++) {
            memset(&g->artifacts, 0, sizeof g->artifacts);
            for (int made = 1; made <= existing; made++) {
                set_add(g->artifacts, ARTIFACT_COUNT - made);
            }
            const struct item *item = wish_for(g, i % 2 ? "Grayswandir" : "silver saber named grayswandir");
            assert_true(item ? item->artifact == ARTIFACT_GRAYSWANDIR : !artifact_exists(g, ARTIFACT_GRAYSWANDIR));
            granted += item != NULL;
        }
        assert_true(existing <= 1 ? granted == WISHES : abs(granted - WISHES * 2 / (existing + 1)) <= SLACK);
    }
    assert_int_equal(g->hero.breaches[CONDUCT_ARTIFACT_WISHLESS], 5 * WISHES);
    memset(&g->artifacts, 0, sizeof g->artifacts);
    assert_null(wish_for(g, "the Orb of Fate"));
    assert_true(wish_for(g, "Grayswandir")->artifact);
    const struct item *second = wish_for(g, "Grayswandir");
    assert_true(second->kind == OBJECT_SILVER_SABER && !second->artifact && !second->name);
    arena_free(g);
}

/* What `make soak` does with a fuzzer, in small. */
TEST(no_jumble_of_words_upsets_a_wish)
{
    static const char *const pieces[] = {"blessed ", "cursed ",  "very ",   "rusty ",     "partly eaten ",
                                         "lit ",     "pair of ", "the ",    " named ",    " called ",
                                         " of ",     " corpse",  "tin of ", "2147483648", "0 ",
                                         "20 ",      "+",        "-128 ",   "(",          ":",
                                         ")",        " (0:-1)",  "s",       " ",          "%n",
                                         "\xff"};
    struct game *g = arena_new(1, NULL, NULL);
    int granted = 0;
    for (int i = 0; i < test_effort(300, 30000); i++) {
        struct text words = {0};
        for (int left = roll_die(g, 4); left > 0; left--) {
            bool noun = one_in(g, left);
            text_add(&words, noun ? object_defs[roll_die(g, OBJECT_COUNT - 1)].name
                                  : pieces[random_below(g, COUNT_OF(pieces))]);
        }
        text_add(&words, one_in(g, 2) ? "" : pieces[random_below(g, COUNT_OF(pieces))]);
        granted += try_wish(g, text_string(&words));
        text_free(&words);
    }
    assert_true(granted > 20);
    arena_free(g);
}
