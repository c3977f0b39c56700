/* Reading descriptions of items, and granting wishes. */
#include "rules/faith/luck.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/wish.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <bsd/string.h>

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
    assert_int_equal(object_of(make_described(g, "wand"))->class, CLASS_WAND);
    assert_int_equal(object_of(make_described(g, "?"))->class, CLASS_SCROLL);
    assert_int_equal(make_described(g, object_look(g, OBJECT_WAND_OF_STRIKING))->kind, OBJECT_WAND_OF_STRIKING);
    replace_string(&g->hero.discoveries[OBJECT_POTION_OF_HEALING].called, "tonic");
    assert_int_equal(make_described(g, "potions called tonic")->kind, OBJECT_POTION_OF_HEALING);
    arena_free(g);
}

static void answer_with_words(void *words, const struct game *g, const struct question *question, struct answer *answer)
{
    (void)g;
    (void)question;
    strlcpy(answer->text, words, sizeof answer->text);
}

static void ignore_message(void *context, const struct game *g, const char *message)
{
    (void)context;
    (void)g;
    (void)message;
}

/* The wished item is then all that is in the pack. */
static const struct item *wish_for(struct game *g, const char *words)
{
    empty_pack(g, g->you);
    const struct client *puppet = g->client;
    g->client = &(struct client){(void *)words, .answer = answer_with_words, .message = ignore_message};
    grant_wish(g);
    g->client = puppet;
    world_sweep(g);
    return g->you->pack.at[0];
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

TEST(bad_luck_curses_a_wish_and_turns_its_bonus)
{
    struct game *g = arena_new(1, NULL, NULL);
    change_luck(g, -1);
    for (int i = 0; i < 20; i++) {
        const struct item *item = wish_for(g, "blessed rustproof +3 mace");
        assert_true(item->blessing < 0 && !item->erodeproof && (item->enchantment == -3 || item->enchantment == 0));
    }
    arena_free(g);
}
