/* Sacrifice. */
#include "rules/body/harm.h"
#include "rules/faith/align.h"
#include "rules/spawn/artifacts.h"
#include "sense/discovery.h"
#include "tests/unit/shrine.h"

#include <string.h>

enum { TRIES = 800 };

/* The first is worth 2, and is too slight to be worthy of a hero of level 10. */
static const char slight[] = "newt corpse", fair[] = "gelatinous cube corpse", great[] = "red dragon corpse";

static int value_of(const char *species)
{
    for (int i = 0;; i++) {
        if (i && strcmp(species_defs[i].name, species) == 0) {
            return species_defs[i].difficulty + 1;
        }
    }
}

/* How much an offering of this age takes off a long timeout. */
static int timeout_cut_by(struct game *g, const char *corpse, int age, enum alignment alignment)
{
    stand_on_altar(g, alignment);
    g->you->alignment = alignment;
    g->hero.devotion.timeout = 1000;
    struct item *item = arena_give(g, g->you, corpse, SLOT_NONE);
    item->age = g->turn - age;
    bench_do(g, command_offer, (struct replies){.item = item});
    assert_int_equal(item_present(item), g->hero.devotion.timeout == 1000);
    return 1000 - g->hero.devotion.timeout;
}

TEST(only_fresh_corpses_are_worth_offering)
{
    struct game *g = shrine_new();
    assert_false(bench_do(g, command_offer, (struct replies){0}));
    assert_int_equal(timeout_cut_by(g, slight, 50, ALIGNMENT_LAWFUL), 25);
    assert_int_equal(timeout_cut_by(g, slight, 51, ALIGNMENT_LAWFUL), 0);
    assert_int_equal(timeout_cut_by(g, "acid blob corpse", 200, ALIGNMENT_LAWFUL), value_of("acid blob") * 25 / 2);
    assert_int_equal(timeout_cut_by(g, "wraith corpse", 0, ALIGNMENT_NEUTRAL), (value_of("wraith") + 1) * 25 / 2);
    assert_int_equal(timeout_cut_by(g, "wraith corpse", 0, ALIGNMENT_CHAOTIC), value_of("wraith") * 500 / 24);
    arena_free(g);
}

TEST(sacrifice_shortens_the_prayer_timeout)
{
    struct game *g = shrine_new();
    assert_int_equal(timeout_cut_by(g, great, 0, ALIGNMENT_LAWFUL), value_of("red dragon") * 25 / 2);
    assert_int_equal(timeout_cut_by(g, slight, 0, ALIGNMENT_CHAOTIC), 41);
    assert_true(was_said(g, "hopeful"));
    g->hero.devotion.timeout = 41;
    offer(g, slight);
    assert_true(was_said(g, "reconciliation") && g->hero.devotion.timeout == 0);
    arena_free(g);
}

TEST(sacrifice_first_soothes_an_angry_god)
{
    struct game *g = shrine_new();
    int value = value_of("red dragon");
    for (int god = ALIGNMENT_LAWFUL; god <= ALIGNMENT_CHAOTIC; god++) {
        int steps = value / (god == ALIGNMENT_CHAOTIC ? 12 : 8);
        stand_on_altar(g, god);
        g->you->alignment = god;
        g->hero.standing.attitude = -steps - 1;
        g->hero.devotion.timeout = 100;
        g->hero.luck = -5;
        offer(g, slight);
        assert_true(was_said(g, "inadequacy") && g->hero.standing.attitude == -steps - 1);
        offer(g, great);
        assert_true(was_said(g, "slightly mollified") && g->hero.standing.attitude == -1 && g->hero.luck < 0);
        offer(g, great);
        assert_true(was_said(g, "seems mollified") && g->hero.standing.attitude == 0 && g->hero.luck == 0);
        assert_int_equal(g->hero.devotion.timeout, 100);
    }
    arena_free(g);
}

TEST(sacrifice_at_zero_timeout_raises_luck)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    g->you->level = 2;
    offer(g, slight);
    assert_true(g->hero.luck == 0 && !was_said(g, "clover"));
    offer(g, great);
    assert_true(g->hero.luck == value_of("red dragon") * 5 / 24 && was_said(g, "four-leaf clover"));
    arena_free(g);
}

static int gifts_with(struct game *g, int level, int luck, int earlier_gifts, int favor, int tries)
{
    int gifts = 0;
    for (int i = 0; i < tries; i++) {
        stand_on_altar(g, ALIGNMENT_LAWFUL);
        g->you->level = level;
        g->hero.luck = luck;
        g->hero.devotion.gifts = earlier_gifts;
        g->hero.standing.attitude = favor;
        g->hero.skills[SKILL_DAGGER] = (struct proficiency){0};
        for (int made = 0; made < 2 * earlier_gifts; made++) {
            set_add(g->artifacts, ARTIFACT_EXCALIBUR + made);
        }
        offer(g, slight);
        const struct item *gift = top_item_at(g, g->you->at);
        if (gift) {
            gifts++;
            assert_true(gift->artifact && gift->erodeproof && gift->blessing >= 0 && gift->enchantment >= 0);
            assert_true(g->hero.devotion.timeout > 0 && g->hero.skills[object_of(gift)->skill].cap >= GRADE_BASIC);
        }
    }
    return gifts;
}

TEST(gods_give_artifacts_for_sacrifices)
{
    struct game *g = shrine_new();
    assert_odds(gifts_with(g, 3, 0, 0, 0, TRIES), TRIES, 1.0 / 10);
    assert_odds(gifts_with(g, 3, 0, 2, 0, TRIES), TRIES, 1.0 / 26);
    assert_int_equal(gifts_with(g, 2, 0, 0, 0, 100) + gifts_with(g, 3, -1, 0, 0, 100), 0);
    assert_true(gifts_with(g, 3, 0, 0, 5, 200) > 200 / 5);
    arena_free(g);
}

TEST(first_gift_suits_role_and_alignment)
{
    struct game *g = shrine_new();
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        static const char *const destined[][2] = {
            {"Valkyrie", "Mjollnir"}, {"Wizard", "Magicbane"}, {"Barbarian", "Cleaver"}, {"Samurai", "Snickersnee"}};
        g->you->role = g->birth.character.role = role;
        enum artifact gift = choose_gift(g, ALIGNMENT_LAWFUL, true);
        assert_int_equal(artifact_alignment(g, gift), ALIGNMENT_LAWFUL);
        for (int i = 0; i < COUNT_OF(destined); i++) {
            assert_true(strcmp(role_defs[role].name, destined[i][0]) != 0 || gift == artifact_named(destined[i][1]));
        }
    }
    g->you->role = g->birth.character.role = ROLE_WIZARD;
    bool unaligned = false;
    for (int i = 0; i < TRIES; i++) {
        g->you->race = g->birth.character.race = i % 2 ? RACE_ELF : RACE_ORC;
        enum artifact gift = choose_gift(g, ALIGNMENT_CHAOTIC, false);
        unaligned |= !artifact_alignment(g, gift);
        assert_true(i % 2 ? gift != ARTIFACT_GRIMTOOTH : gift != ARTIFACT_ORCRIST && gift != ARTIFACT_STING);
    }
    assert_true(unaligned);
    properties_refresh(g, g->you);
    arena_free(g);
}

TEST(sacrifice_can_convert_an_altar)
{
    struct game *g = shrine_new();
    int conversions = 0;
    int minions = 0;
    for (int i = 0; i < TRIES; i++) {
        struct creature *priest = stand_in_temple(g, ALIGNMENT_NEUTRAL);
        g->hero.standing.record = i % 2 ? record_cap(g) : 0;
        offer(g, slight);
        bool converted = cell_at(g, g->you->at)->alignment == ALIGNMENT_LAWFUL;
        assert_true(g->hero.luck == 0 && priest->peaceful != converted);
        assert_int_equal(g->hero.standing.balance, converted);
        conversions += converted;
        minions += newcomer(g)->emissary;
    }
    assert_odds(conversions, TRIES, 12.0 / 18);
    assert_true(minions > 0);
    arena_free(g);
}

static void stray_and_offer(struct game *g, enum alignment god)
{
    cell_at(g, g->you->at)->alignment = god;
    g->hero.standing.record = -1;
    g->you->bonuses[BONUS_PROTECTION] = 3;
    offer(g, slight);
}

TEST(strayed_hero_is_converted_by_sacrifice)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_NEUTRAL);
    stray_and_offer(g, ALIGNMENT_NEUTRAL);
    assert_true(g->you->alignment == ALIGNMENT_NEUTRAL && g->you->bonuses[BONUS_PROTECTION] == 0);
    assert_int_equal(g->hero.devotion.timeout, 300);
    stray_and_offer(g, ALIGNMENT_LAWFUL);
    assert_true(g->you->alignment == ALIGNMENT_NEUTRAL && was_punished(g));
    arena_free(g);
}

TEST(conversion_costs_no_luck)
{
    struct game *g = shrine_new();
    for (int born = ALIGNMENT_LAWFUL; born <= ALIGNMENT_CHAOTIC; born++) {
        stand_on_altar(g, born);
        g->you->alignment = g->birth.character.alignment = born;
        stray_and_offer(g, born == ALIGNMENT_LAWFUL ? ALIGNMENT_CHAOTIC : ALIGNMENT_LAWFUL);
        assert_standing(g, -1 + (ALIGNMENT_NEUTRAL - born) * 110 / 2, 0, 0, 0);
        assert_int_equal(g->hero.devotion.timeout, 300);
    }
    arena_free(g);
}

TEST(rejected_sacrifice_angers_without_bad_luck)
{
    struct game *g = shrine_new();
    int unwisdom = 0;
    for (int i = 0; i < 40; i++) {
        bits_assign(here(g)->traits.bits, LEVEL_GODLESS, i % 2);
        stand_on_altar(g, ALIGNMENT_NEUTRAL);
        g->hero.devotion.converted = true;
        stray_and_offer(g, ALIGNMENT_NEUTRAL);
        assert_standing(g, -1, -1, -3, 0);
        assert_int_equal(was_punished(g), i % 2 == 0);
        unwisdom += g->hero.exercise[ATTRIBUTE_WISDOM];
    }
    assert_true(unwisdom < 0);
    arena_free(g);
}

static void offer_kin(struct game *g, enum alignment hero, enum alignment god)
{
    stand_on_altar(g, god);
    g->you->alignment = hero;
    offer(g, "human corpse");
}

TEST(own_race_sacrifice_stains_or_summons)
{
    struct game *g = shrine_new();
    for (int god = ALIGNMENT_LAWFUL; god <= ALIGNMENT_NEUTRAL; god++) {
        offer_kin(g, ALIGNMENT_CHAOTIC, god);
        assert_true(cell_at(g, g->you->at)->alignment == ALIGNMENT_CHAOTIC && !newcomer(g));
    }
    offer_kin(g, ALIGNMENT_CHAOTIC, ALIGNMENT_CHAOTIC);
    assert_true(creature_is(newcomer(g), TRAIT_DEMON) && creature_is(newcomer(g), TRAIT_LORD) && newcomer(g)->peaceful);
    assert_int_equal(terrain_at(g, g->you->at), TERRAIN_ALTAR);
    offer_kin(g, ALIGNMENT_LAWFUL, ALIGNMENT_CHAOTIC);
    assert_true(was_said(g, "You have summoned") && !newcomer(g)->peaceful);
    assert_int_equal(terrain_at(g, g->you->at), TERRAIN_FLOOR);
    arena_free(g);
}

TEST(same_race_sacrifice_by_alignment)
{
    struct game *g = shrine_new();
    int unwisdom = 0;
    for (int i = 0; i < 40; i++) {
        enum alignment alignment = i % 2 ? ALIGNMENT_LAWFUL : ALIGNMENT_NEUTRAL;
        bits_assign(here(g)->traits.bits, LEVEL_GODLESS, i >= 20);
        offer_kin(g, alignment, alignment);
        assert_standing(g, 5, 0, -3, 0);
        assert_int_equal(was_punished(g), i < 20);
        unwisdom += g->hero.exercise[ATTRIBUTE_WISDOM];
    }
    assert_true(unwisdom < 0);
    offer_kin(g, ALIGNMENT_CHAOTIC, ALIGNMENT_CHAOTIC);
    assert_standing(g, 10, 1, 0, 0);
    arena_free(g);
}

TEST(unicorn_sacrifices_are_special)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    offer(g, "white unicorn corpse");
    assert_true(was_said(g, "insult") && was_punished(g) && g->hero.attributes[ATTRIBUTE_WISDOM] <= 11);
    int value = value_of("black unicorn") + 3;
    assert_int_equal(timeout_cut_by(g, "black unicorn corpse", 0, ALIGNMENT_LAWFUL), value * 25 / 2);
    arena_free(g);
}

TEST(sacrificing_a_foreign_unicorn_exercises)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    g->you->level = 20; /* so that it is not also a worthy one */
    g->hero.devotion.timeout = 1000;
    offer(g, "gray unicorn corpse");
    assert_standing(g, 10, 1, 0, 0);
    arena_free(g);
}

TEST(sacrificing_own_unicorn_abroad_sets_minus_one)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_NEUTRAL);
    g->you->alignment = g->birth.character.alignment = ALIGNMENT_NEUTRAL;
    cell_at(g, g->you->at)->alignment = ALIGNMENT_CHAOTIC;
    offer(g, "gray unicorn corpse");
    assert_standing(g, -1, 0, 0, 0);
    assert_int_equal(g->you->alignment, ALIGNMENT_CHAOTIC);
    arena_free(g);
}

TEST(sacrificing_a_pet_offends_the_god)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    struct creature *pet = arena_monster(g, "warhorse", east_by(g, 1));
    pet->tameness = 10;
    slay(g, pet, (struct cause){0});
    struct item *corpse = item_put_in_pack(g, top_item_at(g, east_by(g, 1)), g->you);
    bench_do(g, command_offer, (struct replies){.item = corpse});
    assert_standing(g, 10, -1, -1, 0);
    assert_true(creature_has(g, g->you, PROP_AGGRAVATION));
    arena_free(g);
}

static struct game *at_high_altar(enum alignment god)
{
    struct game *g = shrine_new();
    set_add(here(g)->traits, LEVEL_HIGH_ALTARS);
    stand_on_altar(g, god);
    return g;
}

TEST(amulet_on_the_wrong_high_altar)
{
    struct game *g = at_high_altar(ALIGNMENT_CHAOTIC);
    offer(g, "Amulet of Yendor");
    assert_true(g->hero.standing.record == 10 - 99 && g->epilogue.destiny == DESTINY_DISGRACED);
    arena_free(g);
}

TEST(ascending_adds_ten)
{
    struct game *g = at_high_altar(ALIGNMENT_LAWFUL);
    offer(g, "Amulet of Yendor");
    assert_true(g->hero.standing.record == 20 && g->epilogue.destiny == DESTINY_EXALTED);
    arena_free(g);
}

static struct game *offer_fake(bool known)
{
    struct game *g = at_high_altar(ALIGNMENT_LAWFUL);
    struct item *fake = arena_give(g, g->you, "cheap plastic imitation of the Amulet of Yendor", SLOT_NONE);
    fake->authenticated = known;
    bench_do(g, command_offer, (struct replies){.item = fake});
    return g;
}

TEST(offering_an_unknown_fake_amulet)
{
    struct game *g = offer_fake(false);
    assert_standing(g, 9, 0, -1, 0);
    arena_free(g);
}

TEST(offering_a_known_fake_amulet)
{
    struct game *g = offer_fake(true);
    assert_standing(g, 7, 0, -3, 0);
    arena_free(g);
}

TEST(sacrifice_partly_absolves_a_negative_record)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    g->hero.standing.record = -3;
    offer(g, slight);
    assert_int_equal(g->hero.standing.record, -1);
    offer(g, great);
    assert_int_equal(g->hero.standing.record, 0);
    arena_free(g);
}

TEST(sacrifice_that_shortens_timeout_mends_record)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    g->hero.standing.record = -9;
    g->hero.devotion.timeout = 50;
    offer(g, slight);
    assert_int_equal(g->hero.standing.record, -8);
    offer(g, slight);
    assert_int_equal(g->hero.standing.record, 0);
    arena_free(g);
}

static int favors_earned(struct game *g, int luck, int record, int timeout)
{
    int favors = 0;
    for (int i = 0; i < TRIES; i++) {
        stand_on_altar(g, ALIGNMENT_LAWFUL);
        g->you->level = 2;
        g->hero.luck = luck;
        g->hero.standing.record = record;
        g->hero.devotion.timeout = timeout;
        offer(g, great);
        favors += g->hero.standing.attitude;
    }
    return favors;
}

TEST(generous_sacrifice_earns_favor)
{
    struct game *g = shrine_new();
    double usual = min(value_of("red dragon"), 24) / 48.0;
    assert_odds(favors_earned(g, 0, 10, 0), TRIES, usual);
    assert_odds(favors_earned(g, -1, 10, 0), TRIES, usual / 2);
    assert_odds(favors_earned(g, 0, -1, 0), TRIES, usual / 2);
    assert_int_equal(favors_earned(g, 0, 10, 1), 0);
    arena_free(g);
}

TEST(worthy_sacrifice_exercises_alignment)
{
    struct game *g = shrine_new();
    for (int beyond = 0; beyond < 2; beyond++) {
        stand_on_altar(g, ALIGNMENT_LAWFUL);
        g->hero.devotion.timeout = 1000;
        g->you->level = 2 * (value_of("gelatinous cube") - 1) + beyond;
        offer(g, fair);
        assert_standing(g, 10, !beyond, 0, 0);
    }
    while (!was_said(g, "increase")) {
        stand_on_altar(g, ALIGNMENT_NEUTRAL);
        offer(g, slight);
    }
    assert_standing(g, 10, 1, 0, 0);
    arena_free(g);
}
