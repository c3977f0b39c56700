/* Erosion, the ruin of carried items, and burning down. */
#include "rules/faith/luck.h"
#include "rules/item/decay.h"
#include "rules/item/erode.h"
#include "rules/spawn/mkobj.h"
#include "sense/item_names.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

static const char *name_after_erosion(struct game *g, const char *description, int steps)
{
    struct item *item = arena_give(g, g->you, description, SLOT_NONE);
    item->blessing_known = item->power_known = item->proofing_known = false;
    for (int step = 0; step < steps; step++) {
        for (enum erosion erosion = EROSION_NONE + 1; erosion < EROSION_COUNT; erosion++) {
            erode(g, item, erosion);
        }
    }
    assert_true(item_present(item));
    return item_name(g, item, NAME_FULL);
}

TEST(erosion_follows_material_in_three_steps)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_string_equal(name_after_erosion(g, "mace", 1), "a rusty corroded mace");
    assert_string_equal(name_after_erosion(g, "bronze plate mail", 2), "a very corroded bronze plate mail");
    assert_string_equal(name_after_erosion(g, "club", 9), "a thoroughly burnt thoroughly rotted club");
    assert_string_equal(name_after_erosion(g, "leather armor", 1), "a burnt rotted leather armor");
    assert_string_equal(name_after_erosion(g, "robe", 1), "a burnt rotted robe");
    assert_string_equal(name_after_erosion(g, "silver saber", 1), "a silver saber");
    assert_string_equal(name_after_erosion(g, "elven mithril-coat", 1), "an elven mithril-coat");
    assert_string_equal(name_after_erosion(g, "crystal plate mail", 1), "a crystal plate mail");
    assert_string_equal(name_after_erosion(g, "rock", 1), "a rock");
    assert_string_equal(name_after_erosion(g, "red dragon scales", 1), "a set of red dragon scales");
    arena_free(g);
}

static int escapes_in_1000(struct game *g, struct item *item)
{
    int escapes = 0;
    for (int i = 0; i < 1000; i++) {
        item->erosion = 0;
        escapes += !erode(g, item, EROSION_RUST);
    }
    return escapes;
}

TEST(erodeproof_items_shrug_off_erosion)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_string_equal(name_after_erosion(g, "fixed mace", 0), "a mace");
    assert_string_equal(name_after_erosion(g, "fixed flail", 5), "a rustproof flail");
    assert_string_equal(name_after_erosion(g, "fixed club", 5), "a fireproof club");
    assert_string_equal(name_after_erosion(g, "fixed bronze plate mail", 5), "a corrodeproof bronze plate mail");
    struct item *blessed = arena_give(g, g->you, "blessed long sword", SLOT_NONE);
    assert_in_range(escapes_in_1000(g, blessed), 195, 305);
    change_luck(g, 10);
    assert_true(escapes_in_1000(g, blessed) > 400);
    arena_free(g);
}

TEST(grease_stops_rust_and_wears_off)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *mace = arena_give(g, g->you, "mace", SLOT_NONE);
    int lasted = 0;
    for (int i = 0; i < 400; i++) {
        mace->greased = true;
        assert_false(erode(g, mace, EROSION_RUST));
        lasted += mace->greased;
    }
    assert_in_range(lasted, 160, 240);
    arena_free(g);
}

TEST(elements_ruin_a_third_of_what_is_exposed)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->you->hp = (struct health){1000, 1000};
    struct item *potions = arena_give(g, g->you, "900 potions of water", SLOT_NONE);
    struct item *scrolls = arena_give(g, g->you, "900 scrolls of identify", SLOT_NONE);
    struct item *sack = arena_give(g, g->you, "sack", SLOT_NONE);
    struct item *bagged = item_put_inside(g, make_described(g, "50 potions of water"), sack);
    damage_pack(g, g->you, ELEMENT_COLD);
    assert_in_range(potions->count, 540, 660);
    assert_int_equal(scrolls->count, 900);
    assert_in_range(g->you->hp.now, 996, 999);
    damage_pack(g, g->you, ELEMENT_FIRE);
    assert_in_range(scrolls->count, 540, 660);
    struct item *ring = arena_give(g, g->you, "ring of stealth", SLOT_LEFT_RING);
    struct item *proof = arena_give(g, g->you, "ring of shock resistance", SLOT_RIGHT_RING);
    for (int i = 0; i < 100; i++) {
        damage_pack(g, g->you, ELEMENT_SHOCK);
    }
    assert_false(item_present(ring));
    assert_true(item_present(proof));
    assert_int_equal(bagged->count, 50);
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "Some of your potions of water freeze and shatter!"));
    arena_check(g);
    arena_free(g);
}

TEST(a_candle_left_behind_burns_through_every_length)
{
    struct game *g = arena_new(1, NULL, NULL);
    item_put_on_floor(g, make_described(g, "lit long candle"), g->you->at);
    items_age(g, 20000, true);
    assert_null(top_item_at(g, g->you->at));
    arena_free(g);
}
