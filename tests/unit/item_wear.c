/* Erosion, and burning down. */
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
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

static int hardest_blow(struct game *g, const char *weapon, int *softest)
{
    struct creature *target = arena_monster(g, "jackal", step_toward(g->you->at, EAST));
    arena_give(g, g->you, weapon, SLOT_WEAPON);
    int hardest = 0;
    *softest = 100;
    for (int i = 0; i < 200; i++) {
        target->hp = (struct health){100, 100};
        if (missile_attack(g, NULL, equipped(g->you, SLOT_WEAPON), NULL, target)) {
            hardest = max(hardest, 100 - target->hp.now);
            *softest = min(*softest, 100 - target->hp.now);
        }
    }
    creature_remove(g, target);
    empty_pack(g, g->you);
    return hardest;
}

static int armor_class_in(struct game *g, const char *armor, enum slot slot)
{
    empty_pack(g, g->you);
    arena_give(g, g->you, armor, slot);
    return armor_class(g, g->you);
}

TEST(erosion_lowers_damage_and_armour_class)
{
    struct game *g = arena_new(1, NULL, NULL);
    int softest = 0;
    assert_int_equal(hardest_blow(g, "+0 dagger", &softest), 4);
    assert_int_equal(hardest_blow(g, "very rusty corroded +0 dagger", &softest), 2);
    assert_int_equal(softest, 1);
    assert_int_equal(hardest_blow(g, "rusty thoroughly corroded +5 dagger", &softest), 6);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 11;
    assert_int_equal(armor_class_in(g, "+0 ring mail", SLOT_SUIT), 7);
    assert_int_equal(armor_class_in(g, "rusty very corroded +0 ring mail", SLOT_SUIT), 9);
    assert_int_equal(armor_class_in(g, "thoroughly rusty +0 helmet", SLOT_HELM), 10);
    assert_int_equal(armor_class_in(g, "thoroughly rusty +2 helmet", SLOT_HELM), 8);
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
