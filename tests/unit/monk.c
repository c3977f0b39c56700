/* The Monk: birth, armor, casting, fasting and the quest's prize. */
#include "rules/role/monk.h"
#include "play/birth.h"
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/combat/armor.h"
#include "rules/combat/gaze.h"
#include "rules/faith/align.h"
#include "rules/item/throw.h"
#include "rules/magic/spells.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/sight.h"
#include "tests/unit/newborn.h"
#include "view.h"
#include "world/position.h"

#include <math.h>

TEST(monk_races_and_alignments)
{
    for (enum race race = RACE_NONE + 1; race < RACE_COUNT; race++) {
        bool listed = strstr("Hum Inc Clk Bat Hlf Swn", race_defs[race].code);
        for (enum alignment alignment = ALIGNMENT_LAWFUL; alignment < ALIGNMENT_COUNT; alignment++) {
            bool allowed = race != RACE_CLOCKWORK_AUTOMATON || alignment != ALIGNMENT_CHAOTIC;
            assert_int_equal(character_possible((struct character){ROLE_MONK, race, GENDER_FEMALE, alignment}),
                             listed && allowed);
        }
    }
}

static void assert_provisions(enum race race, enum object kind, int count, int rations, int oranges, int apples)
{
    struct game *g = newborn(1, (struct character){.role = ROLE_MONK, .race = race});
    assert_in_range(count_items(&g->you->pack, kind), count, count + (object_defs[kind].class == CLASS_SCROLL));
    assert_int_equal(count_items(&g->you->pack, OBJECT_FOOD_RATION), rations);
    assert_int_equal(count_items(&g->you->pack, OBJECT_ORANGE), oranges);
    assert_int_equal(count_items(&g->you->pack, OBJECT_APPLE), apples);
    world_free(g);
}

TEST(monk_kit_is_adjusted_by_race)
{
    assert_provisions(RACE_HUMAN, OBJECT_POTION_OF_HEALING, 3, 3, 5, 5);
    assert_provisions(RACE_INCANTIFIER, OBJECT_SCROLL_OF_FOOD_DETECTION, 8, 0, 0, 5);
    assert_provisions(RACE_CLOCKWORK_AUTOMATON, OBJECT_POTION_OF_OIL, 8, 0, 0, 5);
    assert_provisions(RACE_HALF_DRAGON, OBJECT_TRIPE_RATION, 5, 3, 5, 0);
    int others = 0;
    for (int seed = 1; seed <= 30; seed++) {
        struct game *g = newborn(seed, (struct character){.role = ROLE_MONK, .race = RACE_INCANTIFIER});
        assert_int_equal(count_items(&g->you->pack, OBJECT_SPELLBOOK_OF_HEALING), 1);
        assert_int_equal(g->hero.spells.count, 2);
        EACH (spell, spell, &g->hero.spells) {
            assert_true(g->hero.skills[object_defs[spell->book].skill].cap >= GRADE_BASIC);
        }
        others += !spell_from(g, OBJECT_SPELLBOOK_OF_PROTECTION) && !spell_from(g, OBJECT_SPELLBOOK_OF_SLEEP);
        world_free(g);
    }
    assert_true(others > 0);
}

TEST(monk_knows_the_monk_weapons)
{
    static const enum object weapons[] = {OBJECT_QUARTERSTAFF, OBJECT_KHAKKHARA,          OBJECT_DOUBLE_SWORD,
                                          OBJECT_CHAKRAM,      OBJECT_SET_OF_CROW_TALONS, OBJECT_NUNCHAKU,
                                          OBJECT_BESTIAL_CLAW, OBJECT_SHURIKEN,           OBJECT_KATAR};
    struct game *g = newborn(1, (struct character){.role = ROLE_MONK, .race = RACE_HUMAN});
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        assert_true(g->hero.discoveries[weapons[i]].known && object_is(weapons[i], QUALITY_MONKISH));
    }
    assert_false(object_known(g, OBJECT_ELVEN_DAGGER));
    world_free(g);
}

TEST(monk_attributes_match_the_distribution)
{
    enum { BIRTHS = 2000 };
    static const int minimums[] = {10, 8, 7, 7, 8, 7};
    static const int weights[] = {25, 20, 15, 10, 20, 10};
    static const double means[] = {17.3, 13.6, 11.3, 9.9, 13.6, 9.6};
    struct game *g = alone_as(ROLE_MONK, RACE_HUMAN);
    double totals[COUNT_OF(means)] = {0};
    for (int birth = 0; birth < BIRTHS; birth++) {
        attributes_begin(g);
        for (int i = 0; i < COUNT_OF(means); i++) {
            totals[i] += g->hero.attributes[ATTRIBUTE_STRENGTH + i];
        }
    }
    for (int i = 0; i < COUNT_OF(means); i++) {
        assert_int_equal(role_defs[ROLE_MONK].minimums[i], minimums[i]);
        assert_int_equal(role_defs[ROLE_MONK].weights[i], weights[i]);
        assert_true(fabs(totals[i] / BIRTHS - means[i]) < 0.45);
    }
    arena_free(g);
}

TEST(monk_skills_and_casting)
{
    struct game *g = alone_as(ROLE_MONK, RACE_HUMAN);
    assert_int_equal(skill_grade(g, g->you, SKILL_MARTIAL_ARTS), GRADE_BASIC);
    assert_int_equal(skill_grade(g, g->you, SKILL_HEALING), GRADE_BASIC);
    assert_int_equal(g->hero.skills[SKILL_MARTIAL_ARTS].cap, GRADE_GRAND_MASTER);
    g->hero.attributes[ATTRIBUTE_WISDOM] = g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 10;
    int chance = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_HEALING);
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 18;
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_HEALING), chance);
    g->hero.attributes[ATTRIBUTE_WISDOM] = 18;
    assert_true(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_HEALING) > chance);
    assert_int_equal(casting_penalty(g, g->you, OBJECT_SPELLBOOK_OF_RESTORE_ABILITY),
                     casting_penalty(g, g->you, OBJECT_SPELLBOOK_OF_HEALING) - 24);
    assert_int_equal(fighting_skill(g->you, arena_give(g, g->you, "katar", SLOT_WEAPON)), SKILL_MARTIAL_ARTS);
    arena_free(g);
}

TEST(monk_ranks_follow_the_level)
{
    static const struct {
        int last;
        const char *title;
    } ranks[] = {{2, "Candidate"},
                 {5, "Novice"},
                 {9, "Initiate"},
                 {13, "Student of Stones"},
                 {17, "Student of Waters"},
                 {21, "Student of Metals"},
                 {25, "Student of Winds"},
                 {29, "Student of Fire"},
                 {30, "Master"}};
    for (int level = 1, i = 0; level <= 30; i += level++ == ranks[i].last) {
        assert_string_equal(rank_title(ROLE_MONK, GENDER_FEMALE, level), ranks[i].title);
    }
}

TEST(monk_gods_come_from_journey_to_the_west)
{
    struct game *g = alone_as(ROLE_MONK, RACE_HUMAN);
    assert_string_equal(god_name(g, ALIGNMENT_LAWFUL), "Prince Nezha");
    assert_string_equal(god_name(g, ALIGNMENT_NEUTRAL), "Laozi");
    assert_string_equal(god_name(g, ALIGNMENT_CHAOTIC), "the hunshi sihou");
    arena_free(g);
}

static int harm_from_snapping(enum role role)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    struct item *wand = bench_holding(g, "wand of magic missile (0:5)");
    APPLY(g, wand, .keys = "y", .text = "yes");
    int harm = BENCH_HP - g->you->hp.now;
    arena_free(g);
    return harm;
}

TEST(monk_takes_a_fifth_from_broken_wands)
{
    int whole = harm_from_snapping(ROLE_VALKYRIE);
    assert_true(whole >= 10);
    assert_int_equal(harm_from_snapping(ROLE_MONK), whole / 5);
}

/* What being a Monk adds to the hero's accuracy, as things stand. */
static int edge(struct duel *duel)
{
    struct game *g = duel->g;
    int total = accuracy(g, &duel->ours);
    set_remove(g->you->properties, PROP_POISE);
    total -= accuracy(g, &duel->ours);
    properties_refresh(g, g->you);
    return total;
}

TEST(restrictive_armor_costs_a_monk_twenty_to_hit)
{
    struct duel duel = duel_as(ROLE_MONK, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    duel_wield(&duel, "quarterstaff");
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].slot == SLOT_SUIT || kind == OBJECT_VICTORIAN_UNDERWEAR || kind == OBJECT_ROBE) {
            struct item *armor = item_put_in_pack(g, item_new(g, kind), g->you);
            item_set_slot(g, armor, object_defs[kind].slot);
            bool loose = kind == OBJECT_HAWAIIAN_SHORTS || kind == OBJECT_WAISTCLOTH || armor->slot != SLOT_SUIT;
            assert_int_equal(edge(&duel), loose ? 0 : -20);
            item_destroy(g, armor);
        }
    }
    arena_give(g, g->you, "leather armor", SLOT_SUIT);
    bench_do(g, command_fight, (struct replies){.direction = EAST});
    assert_true(was_said(g, "cumbersome"));
    arena_free(g);
}

TEST(unarmored_monk_gains_to_hit)
{
    struct duel duel = duel_as(ROLE_MONK, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    for (int level = 1; level <= 30; level++) {
        duel_at_level(&duel, level);
        assert_int_equal(edge(&duel), level / 3 + 2);
    }
    arena_give(g, g->you, "waistcloth", SLOT_SUIT);
    assert_int_equal(edge(&duel), 12);
    struct item *shield = arena_give(g, g->you, "buckler", SLOT_SHIELD);
    assert_int_equal(edge(&duel), 0);
    item_destroy(g, shield);
    creature_set_form(g, g->you, SPECIES_APE, 10);
    assert_int_equal(edge(&duel), 0);
    creature_set_form(g, g->you, g->you->species, 0);
    duel_wield(&duel, "nunchaku");
    assert_int_equal(edge(&duel), 0);
    arena_free(g);
}

static int armor_with(struct game *g, int dexterity, int wisdom, int level)
{
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = dexterity;
    g->hero.attributes[ATTRIBUTE_WISDOM] = wisdom;
    set_level(g, level);
    return armor_class(g, g->you);
}

TEST(unarmored_monk_gains_armor_class)
{
    struct game *g = alone_as(ROLE_MONK, RACE_HUMAN);
    for (int level = 1; level <= 30; level++) {
        int wisdom = 3 + level / 2;
        assert_int_equal(armor_with(g, 11, wisdom, level), 10 - max(0, (wisdom - 1) / 2 - 5) - (level / 6 + 1));
    }
    assert_int_equal(armor_with(g, 3, 10, 1), 9 + 2);
    assert_int_equal(armor_with(g, 7, 10, 1), 9 + 1);
    assert_int_equal(armor_with(g, 17, 10, 1), 9 - 3);
    const struct item *suit = arena_give(g, g->you, "+0 leather armor", SLOT_SUIT);
    assert_int_equal(armor_with(g, 3, 18, 30), 10 + 4 - object_of(suit)->ac);
    arena_free(g);
}

TEST(drunken_monk_dodges_while_confused)
{
    struct game *g = alone_as(ROLE_MONK, RACE_HUMAN);
    for (int drinks = 1; drinks <= 19; drinks++) {
        struct item *booze = bench_holding(g, "uncursed potion of booze");
        int sober = armor_with(g, 11, 10, 3);
        bench_do(g, command_quaff, (struct replies){.item = booze});
        assert_true(creature_has(g, g->you, PROP_CONFUSION));
        assert_int_equal(sober - armor_with(g, 11, 10, 3), drinks < 3 ? 0 : 1 + drinks / 9);
    }
    const struct item *suit = arena_give(g, g->you, "+0 leather armor", SLOT_SUIT);
    assert_int_equal(armor_with(g, 11, 10, 3), 10 - object_of(suit)->ac);
    arena_free(g);
}

/* What an item in a slot takes off the penalty for casting a spell. */
static int aid_from(struct game *g, const char *description, enum slot slot, enum object book)
{
    int before = casting_penalty(g, g->you, book);
    struct item *item = arena_give(g, g->you, description, slot);
    int aid = before - casting_penalty(g, g->you, book);
    item_destroy(g, item);
    g->artifacts = (struct artifact_set){0};
    return aid;
}

TEST(rigid_gloves_hinder_a_monks_casting)
{
    struct game *monk = alone_as(ROLE_MONK, RACE_HUMAN);
    struct game *wizard = alone_as(ROLE_WIZARD, RACE_HUMAN);
    assert_int_equal(aid_from(monk, "leather gloves", SLOT_GLOVES, OBJECT_SPELLBOOK_OF_SLEEP), 0);
    assert_int_equal(aid_from(monk, "gauntlets of power", SLOT_GLOVES, OBJECT_SPELLBOOK_OF_SLEEP), -6);
    assert_int_equal(aid_from(monk, "plasteel gauntlets", SLOT_GLOVES, OBJECT_SPELLBOOK_OF_SLEEP), -6);
    assert_int_equal(aid_from(wizard, "plasteel gauntlets", SLOT_GLOVES, OBJECT_SPELLBOOK_OF_SLEEP), 0);
    arena_free(monk);
    arena_free(wizard);
}

/* One spell of each school. */
static const enum object schools[] = {
    OBJECT_SPELLBOOK_OF_FORCE_BOLT, OBJECT_SPELLBOOK_OF_LIGHT,   OBJECT_SPELLBOOK_OF_SLEEP, OBJECT_SPELLBOOK_OF_HEALING,
    OBJECT_SPELLBOOK_OF_PROTECTION, OBJECT_SPELLBOOK_OF_JUMPING, OBJECT_SPELLBOOK_OF_KNOCK};

/* That the item is worth so many thirds of the role's figure for armor in the schools named, and else nothing. */
static void assert_focus(enum role role, const char *description, int thirds, const char *named)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    for (int i = 0; i < COUNT_OF(schools); i++) {
        bool helps = !named || strstr(named, skill_defs[object_defs[schools[i]].skill].name);
        assert_int_equal(aid_from(g, description, SLOT_WEAPON, schools[i]),
                         helps ? role_defs[role].casting.armor * thirds / 3 : 0);
        assert_int_equal(aid_from(g, description, SLOT_ALTERNATE, schools[i]), 0);
    }
    arena_free(g);
}

TEST(wielded_focus_eases_matching_spells)
{
    assert_focus(ROLE_VALKYRIE, "quarterstaff", 2, "attack");
    assert_focus(ROLE_VALKYRIE, "Staff of Aesculapius", 4, "attack");
    assert_focus(ROLE_VALKYRIE, "crystal ball", 2, "divination");
    assert_focus(ROLE_VALKYRIE, "shepherd's crook", 2, "enchantment");
    assert_focus(ROLE_VALKYRIE, "scalpel", 2, "healing");
    assert_focus(ROLE_VALKYRIE, "khakkhara", 2, "clerical healing");
    assert_focus(ROLE_VALKYRIE, "bell", 2, "clerical healing");
    assert_focus(ROLE_VALKYRIE, "athame", 1, "attack enchantment");
    assert_focus(ROLE_VALKYRIE, "wand of light", 0, "");
}

TEST(some_roles_focus_every_spell)
{
    assert_focus(ROLE_MONK, "khakkhara", 2, NULL);
    assert_focus(ROLE_PRIEST, "khakkhara", 2, NULL);
    assert_focus(ROLE_HEALER, "khakkhara", 2, NULL);
    assert_focus(ROLE_PRIEST, "bell", 2, NULL);
    assert_focus(ROLE_HEALER, "bell", 2, NULL);
    assert_focus(ROLE_HEALER, "scalpel", 2, NULL);
    assert_focus(ROLE_WIZARD, "wand of light", 1, NULL);
    assert_focus(ROLE_MONK, "bell", 2, "clerical healing");
    assert_focus(ROLE_PRIEST, "scalpel", 2, "healing");
}

TEST(khakkhara_is_a_monks_casting_focus)
{
    struct game *g = alone_as(ROLE_MONK, RACE_HUMAN);
    g->hero.attributes[ATTRIBUTE_WISDOM] = 12;
    int chance = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT);
    arena_give(g, g->you, "khakkhara", SLOT_WEAPON);
    assert_true(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT) > chance);
    arena_free(g);
}

static void assert_lens(enum role role, enum race race, const char *lens, enum object book, int worth)
{
    static const struct {
        const char *blessing;
        int record, sign;
    } cases[] = {{"uncursed", 20, 1}, {"blessed", 50, 1}, {"uncursed", 19, 0}, {"uncursed", 0, 0},
                 {"blessed", -1, -1}, {"cursed", 20, -1}, {"cursed", 10, -1}};
    struct game *g = alone_as(role, race);
    arena_give(g, g->you, "robe", SLOT_CLOAK); /* or the penalty would meet its ceiling */
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g->hero.standing.record = cases[i].record;
        const char *description = scratch_format(g, "%s %s", cases[i].blessing, lens);
        assert_int_equal(aid_from(g, description, SLOT_FACE, book), cases[i].sign * worth);
        assert_int_equal(aid_from(g, description, SLOT_NONE, book), 0);
    }
    arena_free(g);
}

TEST(soul_lens_reflects_the_wearers_virtue)
{
    const struct object_def *lens = &object_defs[OBJECT_SOUL_LENS];
    assert_true(lens->slot == SLOT_FACE && lens->weight == 3 && lens->cost == 333);
    assert_lens(ROLE_MONK, RACE_HUMAN, "soul-lens", OBJECT_SPELLBOOK_OF_SLEEP, 12);
    assert_lens(ROLE_WIZARD, RACE_ELF, "soul-lens", OBJECT_SPELLBOOK_OF_SLEEP, role_defs[ROLE_WIZARD].casting.armor);
    assert_lens(ROLE_TROUBADOUR, RACE_HUMAN, "soul-lens", OBJECT_SPELLBOOK_OF_SLEEP, 9);
    assert_lens(ROLE_TROUBADOUR, RACE_HUMAN, "soul-lens", OBJECT_SPELLBOOK_OF_KNOCK, 0);
    assert_lens(ROLE_WIZARD, RACE_HUMAN, "soul-lens", OBJECT_SPELLBOOK_OF_SLEEP, 0);
}

TEST(eye_aids_casting_by_alignment)
{
    assert_lens(ROLE_MONK, RACE_HUMAN, "Eye of the Overworld", OBJECT_SPELLBOOK_OF_SLEEP, 24);
    assert_lens(ROLE_MONK, RACE_HUMAN, "Eye of Jiroshin", OBJECT_SPELLBOOK_OF_SLEEP, 12);
    assert_lens(ROLE_PRIEST, RACE_HUMAN, "Eye of the Overworld", OBJECT_SPELLBOOK_OF_SLEEP, 0);
}

TEST(master_kaen_holds_the_eye_of_the_overworld)
{
    struct game *g = alone_as(ROLE_MONK, RACE_HUMAN);
    assert_false(creature_has(g, g->you, PROP_MAGIC_RESISTANCE));
    struct creature *kaen = makemon(g, (struct spawn){.species = SPECIES_MASTER_KAEN, .at = east_by(g, 3)});
    assert_non_null(kaen);
    struct item *eye = find_item(&kaen->pack, OBJECT_SOUL_LENS);
    assert_non_null(eye);
    eye = item_put_in_pack(g, eye, g->you);
    examine(g, eye);
    assert_string_equal(item_name(g, eye, NAME_FULL),
                        "a morganite smooth-gemmed head-chain named the Eye of the Overworld");
    assert_int_equal(eye->kind, OBJECT_SOUL_LENS);
    assert_true(creature_has(g, g->you, PROP_MAGIC_RESISTANCE));
    arena_free(g);
}

TEST(worn_eye_grants_sight_and_gaze_immunity)
{
    static const char *const gazers[] = {"Medusa", "umber hulk", "pyrolisk", "Archon"};
    struct duel duel = duel_as(ROLE_MONK, RACE_HUMAN, "floating eye");
    struct game *g = duel.g;
    struct item *eye = arena_give(g, g->you, "uncursed Eye of the Overworld", SLOT_NONE);
    status_set(g, g->you, STATUS_BLIND, 100);
    status_set(g, g->you, STATUS_SPLATTERED, 100);
    assert_true(creature_has(g, g->you, PROP_BLINDNESS));
    item_set_slot(g, eye, SLOT_FACE);
    assert_false(creature_has(g, g->you, PROP_BLINDNESS));
    set_terrain(g, east_by(g, -1), TERRAIN_WALL);
    sight_refresh(g);
    assert_true(hero_sees(g, east_by(g, -2)));
    int hp = g->you->hp.now;
    for (int i = 0; i < 20; i++) {
        answer_passively(g, &duel.ours, false);
    }
    for (int i = 0; i < COUNT_OF(gazers); i++) {
        assert_false(gaze_at(g, duel_against(&duel, gazers[i]), g->you));
    }
    assert_true(g->you->hp.now == hp && !creature_has(g, g->you, PROP_HELPLESSNESS));
    item_set_slot(g, eye, SLOT_NONE);
    status_set(g, g->you, STATUS_BLIND, 0);
    status_set(g, g->you, STATUS_SPLATTERED, 0);
    assert_true(gaze_at(g, duel_against(&duel, "umber hulk"), g->you));
    arena_free(g);
}

/* The nutrition burned (as `hp`) and the energy regained in the turns that follow a command. */
static struct vigor upkeep(enum role role, enum command_kind command, int nutrition, int turns)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    g->hero.attributes[ATTRIBUTE_WISDOM] = g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 7;
    arena_play(g, (struct command){.kind = command});
    g->you->energy = (struct health){0, 5000};
    struct vigor total = {0};
    for (g->turn = 1; g->turn <= turns; g->turn++) {
        nourish(g, nutrition - g->hero.nutrition);
        regenerate(g, g->you);
        digest(g);
        total.hp += nutrition - g->hero.nutrition;
    }
    total.energy = g->you->energy.now;
    arena_free(g);
    return total;
}

TEST(meditation_doubles_energy_and_halves_hunger)
{
    struct vigor busy = upkeep(ROLE_MONK, COMMAND_SEARCH, 500, 4600);
    struct vigor calm = upkeep(ROLE_MONK, COMMAND_WAIT, 500, 4600);
    struct vigor idle = upkeep(ROLE_VALKYRIE, COMMAND_WAIT, 500, 4600);
    assert_true(busy.hp == 4600 && calm.hp == 2300 && idle.hp == 4600);
    assert_int_equal(idle.energy, busy.energy);
    assert_in_range(calm.energy, 2 * busy.energy + 1, 2.3 * busy.energy);
}

TEST(hungry_monk_burns_half_the_nutrition)
{
    assert_int_equal(upkeep(ROLE_MONK, COMMAND_SEARCH, 151, 120).hp, 120);
    assert_int_equal(upkeep(ROLE_MONK, COMMAND_SEARCH, 150, 120).hp, 60);
    assert_int_equal(upkeep(ROLE_MONK, COMMAND_SEARCH, 20, 120).hp, 60);
    assert_int_equal(upkeep(ROLE_MONK, COMMAND_WAIT, 150, 120).hp, 30);
    assert_int_equal(upkeep(ROLE_VALKYRIE, COMMAND_WAIT, 150, 120).hp, 120);
}

static void assert_diet(enum role role, int nutrition, int wisdom, enum attribute abused)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    g->hero.attributes[ATTRIBUTE_WISDOM] = 8;
    nourish(g, nutrition - g->hero.nutrition);
    for (g->turn = 1; g->turn < 400; g->turn++) {
        int before = g->hero.exercise[ATTRIBUTE_WISDOM];
        exercise_turn(g);
        assert_true(g->turn % 10 == 0 || g->hero.exercise[ATTRIBUTE_WISDOM] == before);
    }
    assert_int_equal(sign(g->hero.exercise[ATTRIBUTE_WISDOM]), wisdom);
    assert_true(!abused || g->hero.exercise[abused] < 0);
    arena_free(g);
}

TEST(fasting_exercises_a_monks_wisdom)
{
    assert_diet(ROLE_MONK, 30, 1, ATTRIBUTE_STRENGTH);
    assert_diet(ROLE_MONK, 1200, -1, ATTRIBUTE_DEXTERITY);
    assert_diet(ROLE_MONK, 100, 0, ATTRIBUTE_NONE);
    assert_diet(ROLE_VALKYRIE, 30, 0, ATTRIBUTE_STRENGTH);
}
