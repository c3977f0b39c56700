/* The odds and costs of rings, amulets and armor. */
#include "play/gnaw.h"
#include "rules/body/changes.h"
#include "rules/body/hunger.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/item/charge.h"
#include "rules/item/use.h"
#include "rules/magic/spells.h"
#include "tests/unit/duel.h"
#include "tests/unit/endings.h"

TEST(charging_a_ring_risks_explosion)
{
    static const struct {
        int enchantment, blessing, least, most;
        double risk;
    } cases[] = {{0, 0, 1, 1, 0},  {1, 1, 1, 3, 1.0 / 7}, {4, -1, -2, -1, 4.0 / 7},
                 {-4, 0, 1, 1, 0}, {-5, 1, 0, 0, 1},      {7, 1, 0, 0, 1}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int lost = 0;
        int least = 9;
        int most = -9;
        for (int sample = 0; sample < SAMPLES; sample++) {
            struct item *ring = item_put_in_pack(g, item_new(g, OBJECT_RING_OF_PROTECTION), g->you);
            ring->enchantment = (int8_t)cases[i].enchantment;
            g->you->hp = (struct health){100, 100};
            charge(g, g->you, ring, cases[i].blessing);
            if (item_present(ring)) {
                least = min(least, ring->enchantment - cases[i].enchantment);
                most = max(most, ring->enchantment - cases[i].enchantment);
                item_destroy(g, ring);
            } else {
                assert_in_range(100 - g->you->hp.now, 1, 3 * abs(cases[i].enchantment));
                lost++;
            }
        }
        assert_rate(lost, cases[i].risk);
        assert_true(lost == SAMPLES || (least == cases[i].least && most == cases[i].most));
    }
    arena_free(g);
}

static int burned_in_twenty_turns(struct game *g)
{
    g->hero.nutrition = 900;
    for (int end = g->turn + 20; g->turn < end; g->turn++) {
        digest(g);
    }
    return 900 - g->hero.nutrition;
}

static int burned_with(struct game *g, const char *description, enum slot slot)
{
    empty_pack(g, g->you);
    arena_give(g, g->you, description, slot);
    return burned_in_twenty_turns(g);
}

TEST(worn_jewellery_adds_to_hunger)
{
    static const char *const greedy[] = {"ring of hunger", "ring of regeneration", "ring of conflict"};
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(burned_with(g, "ring of warning", SLOT_NONE), 20);
    assert_int_equal(burned_with(g, "+0 ring of protection", SLOT_LEFT_RING), 20);
    assert_int_equal(burned_with(g, "+1 ring of protection", SLOT_LEFT_RING), 21);
    arena_give(g, g->you, "ring of warning", SLOT_RIGHT_RING);
    arena_give(g, g->you, "amulet of ESP", SLOT_NECK);
    assert_int_equal(burned_in_twenty_turns(g), 23);
    for (int i = 0; i < COUNT_OF(greedy); i++) {
        assert_int_equal(burned_with(g, greedy[i], SLOT_LEFT_RING), 20 + 1 + 10);
    }
    assert_int_equal(burned_with(g, "ring of slow digestion", SLOT_LEFT_RING), 1);
    arena_free(g);
}

TEST(magic_and_burdens_burn_extra_nutrition)
{
    static const enum property greedy[] = {PROP_REGENERATION, PROP_CONFLICT, PROP_HUNGER};
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(burned_with(g, "+0 ring of adornment", SLOT_LEFT_RING), 20);
    assert_int_equal(burned_with(g, "ring of stealth", SLOT_RIGHT_RING), 21);
    assert_int_equal(burned_with(g, "amulet of ESP", SLOT_NECK), 21);
    assert_int_equal(burned_with(g, "Amulet of Yendor", SLOT_NONE), 21);
    assert_int_equal(burned_with(g, "fake Amulet of Yendor", SLOT_NONE), 20);
    empty_pack(g, g->you);
    g->hero.load = LOAD_BURDENED;
    for (int i = 0; i < COUNT_OF(greedy); i++) {
        set_add(g->you->intrinsics, greedy[i]);
        properties_refresh(g, g->you);
        assert_int_equal(burned_in_twenty_turns(g), 30 + 10 * i);
    }
    g->hero.load = LOAD_STRESSED;
    assert_int_equal(burned_in_twenty_turns(g), 60);
    arena_free(g);
}

static int times_absorbed(struct game *g, enum object kind, enum property property)
{
    int gained = 0;
    for (int i = 0; i < SAMPLES; i++) {
        g->hero.nutrition = 500;
        gnaw(g, item_put_in_pack(g, item_new(g, kind), g->you));
        gained += set_has(g->you->intrinsics, property);
        bits_assign(g->you->intrinsics.bits, property, false);
    }
    return gained;
}

TEST(eating_jewellery_can_grant_its_power)
{
    struct game *g = arena_new(1, NULL, NULL);
    const struct item *amulet = arena_give(g, g->you, "amulet of ESP", SLOT_NONE);
    assert_false(can_gnaw(g, amulet));
    take_form(g, g->you, SPECIES_GELATINOUS_CUBE);
    assert_true(!can_gnaw(g, amulet) && can_gnaw(g, arena_give(g, g->you, "club", SLOT_NONE)));
    take_form(g, g->you, SPECIES_XORN);
    assert_true(can_gnaw(g, amulet));
    assert_rate(times_absorbed(g, OBJECT_RING_OF_FREE_ACTION, PROP_FREE_ACTION), 1.0 / 3);
    assert_rate(times_absorbed(g, OBJECT_AMULET_OF_ESP, PROP_TELEPATHY), 1.0 / 5);
    assert_int_equal(times_absorbed(g, OBJECT_AMULET_OF_LIFE_SAVING, PROP_LIFE_SAVING), 0);
    assert_int_equal(times_absorbed(g, OBJECT_AMULET_OF_REFLECTION, PROP_REFLECTION), 0);
    int armor = armor_class(g, g->you);
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 3;
    for (int i = 0; i < 30; i++) {
        gnaw(g, arena_give(g, g->you, "+2 ring of protection", SLOT_NONE));
        gnaw(g, arena_give(g, g->you, "+1 ring of adornment", SLOT_NONE));
    }
    assert_in_range(armor - armor_class(g, g->you), 2 * 2, 2 * 20);
    assert_true(g->hero.attributes[ATTRIBUTE_CHARISMA] > 3);
    arena_free(g);
}

TEST(fitful_rings_keep_their_odds)
{
    enum { TURNS = 10 * SAMPLES };
    struct game *g = arena_new(1, NULL, NULL);
    arena_give(g, g->you, "ring of teleportation", SLOT_LEFT_RING);
    arena_give(g, g->you, "ring of teleport control", SLOT_RIGHT_RING);
    struct text *told = &arena_puppet(g)->told;
    for (int turn = 0; turn < TURNS; turn++) {
        properties_turn(g, g->you);
    }
    assert_in_range(count_of(told, "Where do you want"), TURNS / 85 - 80, TURNS / 85 + 80);
    item_destroy(g, equipped(g->you, SLOT_LEFT_RING));
    set_add(g->you->intrinsics, PROP_POLYMORPH_CONTROL);
    struct item *ring = arena_give(g, g->you, "ring of polymorph", SLOT_LEFT_RING);
    int changes = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        text_truncate(told, 0);
        g->you->level = 10;
        g->you->hp = (struct health){500, 500};
        properties_turn(g, g->you);
        if (told->length > 0) {
            changes++;
            revert_form(g, g->you);
            item_set_slot(g, item_put_in_pack(g, ring, g->you), SLOT_LEFT_RING);
            settle_properties(g, g->you);
        }
    }
    assert_in_range(changes, TURNS / 100 - 75, TURNS / 100 + 75);
    arena_free(g);
}

TEST(restful_sleep_amulet_causes_naps)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *you = g->you;
    arena_give(g, you, "amulet of restful sleep", SLOT_NECK);
    int longest_nap = 0;
    int longest_waking = 0;
    for (int naps = 0; naps < 200; naps++) {
        int turns = 0;
        for (; !has_status(you, STATUS_ASLEEP) && turns < 999; turns++) {
            statuses_advance(g, you, 1);
            properties_turn(g, you);
        }
        longest_waking = max(longest_waking, turns - 1);
        longest_nap = max(longest_nap, you->statuses[STATUS_ASLEEP]);
        status_set(g, you, STATUS_ASLEEP, 0);
    }
    assert_int_equal(longest_nap, 20);
    assert_in_range(longest_waking, 90, 100);
    set_add(you->intrinsics, PROP_SLEEP_RESISTANCE);
    properties_refresh(g, you);
    for (int turns = 0; turns < 300; turns++) {
        statuses_advance(g, you, 1);
        properties_turn(g, you);
        assert_false(has_status(you, STATUS_ASLEEP));
    }
    arena_free(g);
}

/* How often the foe's first attack, made in this way, is kept from hurting. */
static int times_warded(struct duel *duel, enum attack_kind kind)
{
    const struct attack fiery = {kind, DAMAGE_FIRE, .dice = DICE(1, 1)};
    struct blow blow = duel->theirs;
    blow.attack = &fiery;
    int warded = 0;
    for (int i = 0; i < SAMPLES; i++) {
        duel->g->you->hp = (struct health){100, 100};
        warded += !land(duel->g, &blow, 1);
    }
    return warded;
}

TEST(magic_cancellation_blocks_special_melee_effects)
{
    static const enum damage side_effects[] = {DAMAGE_POISON,      DAMAGE_DRAIN_LIFE, DAMAGE_PARALYZE, DAMAGE_SLIME,
                                               DAMAGE_LYCANTHROPY, DAMAGE_COLD,       DAMAGE_SHOCK};
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    assert_int_equal(times_warded(&duel, ATTACK_TOUCH), 0);
    arena_give(g, g->you, "chain mail", SLOT_SUIT);
    assert_rate(times_warded(&duel, ATTACK_TOUCH), 0.33);
    arena_give(g, g->you, "dwarvish cloak", SLOT_CLOAK);
    assert_rate(times_warded(&duel, ATTACK_TOUCH), 0.65);
    arena_give(g, g->you, "elven mithril-coat", SLOT_SUIT);
    assert_rate(times_warded(&duel, ATTACK_TOUCH), 0.98);
    assert_int_equal(times_warded(&duel, ATTACK_PASSIVE), 0);
    for (int i = 0; i < COUNT_OF(side_effects); i++) {
        assert_true(damage_defs[side_effects[i]].magical);
    }
    g->you->hp = (struct health){100, 100};
    zap(g, g->you, arena_give(g, g->you, "wand of fire", SLOT_NONE), DIRECTION_SELF);
    assert_true(g->you->hp.now < 100);
    arena_free(g);
}

TEST(dragon_armour_grants_its_colour_property)
{
    static const struct {
        const char *color;
        enum property property;
    } hides[] = {
        {"gray", PROP_MAGIC_RESISTANCE},   {"silver", PROP_REFLECTION},       {"red", PROP_FIRE_RESISTANCE},
        {"white", PROP_COLD_RESISTANCE},   {"orange", PROP_SLEEP_RESISTANCE}, {"blue", PROP_SHOCK_RESISTANCE},
        {"green", PROP_POISON_RESISTANCE}, {"yellow", PROP_ACID_RESISTANCE},  {"black", PROP_DISINTEGRATION_RESISTANCE},
    };
    struct birth birth = test_birth(1);
    birth.character = (struct character){ROLE_WIZARD, RACE_HUMAN, GENDER_MALE, ALIGNMENT_NEUTRAL};
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    int bare = armor_class(g, g->you);
    int unhindered = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_MAGIC_MISSILE);
    for (int i = 0; i < 2 * COUNT_OF(hides); i++) {
        empty_pack(g, g->you);
        assert_false(creature_has(g, g->you, hides[i / 2].property));
        const char *name = scratch_format(g, "%s dragon %s", hides[i / 2].color, i % 2 ? "scale mail" : "scales");
        assert_int_equal(item_weight(g, arena_give(g, g->you, name, SLOT_SUIT)), 40);
        assert_true(creature_has(g, g->you, hides[i / 2].property));
        assert_int_equal(bare - armor_class(g, g->you), i % 2 ? 9 : 3);
        assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_MAGIC_MISSILE), unhindered);
    }
    arena_free(g);
}
