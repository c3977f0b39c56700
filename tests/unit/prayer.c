/* Prayer, and what the gods do in their pleasure and their wrath. */
#include "rules/ai/feud.h"
#include "rules/body/experience.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/faith/gods.h"
#include "rules/faith/pray.h"
#include "rules/faith/trouble.h"
#include "rules/item/punishment.h"
#include "rules/spawn/artifacts.h"
#include "tests/unit/shrine.h"
#include "world/position.h"

enum { TRIES = 600 };

static struct item *pile_has(const struct game *g, enum object kind)
{
    return find_item(&cell_at(g, g->you->at)->pile, kind);
}

TEST(prayer_takes_three_protected_turns)
{
    struct game *g = shrine_new();
    assert_int_equal(bench_play(g, COMMAND_PRAY, (struct replies){.keys = "n"}), 0);
    assert_true(was_said(g, "Are you sure you want to pray?"));
    arena_monster(g, "minotaur", east_by(g, 1))->movement = ACTION_COST;
    status_set(g, g->you, STATUS_STONING, 2);
    begin_prayer(g);
    assert_false(harm(g, g->you, BENCH_HP, (struct cause){0}) || g->hero.deaths);
    status_set(g, g->you, STATUS_SHELTERED, 0);
    assert_int_equal(bench_play(g, COMMAND_PRAY, (struct replies){.keys = "y"}), 3);
    assert_true(was_said(g, "pulls back") && was_said(g, "limber") && g->you->hp.now == BENCH_HP);

    shrine_reset(g);
    g->hero.devotion.timeout = 500;
    arena_monster(g, "minotaur", east_by(g, 1))->movement = ACTION_COST;
    pray(g);
    assert_true(g->you->hp.now < BENCH_HP);
    arena_free(g);
}

TEST(prayer_is_safe_only_under_conditions)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(g->hero.devotion.timeout, 300);
    bench_play(g, COMMAND_WAIT, (struct replies){0});
    assert_int_equal(g->hero.devotion.timeout, 299);
    static const struct {
        enum status status;
        int limit;
    } troubles[] = {{STATUS_ILL, 200}, {STATUS_CONFUSED, 100}, {STATUS_HASTED, 0}};
    for (int i = 0; i < COUNT_OF(troubles); i++) {
        shrine_reset(g);
        status_set(g, g->you, troubles[i].status, 50);
        g->hero.devotion.timeout = troubles[i].limit + 1;
        assert_int_equal(plea_now(g), PLEA_TOO_SOON);
        g->hero.devotion.timeout--;
        assert_int_equal(plea_now(g), PLEA_ACCEPTED);
    }
    int *faults[] = {&g->hero.luck, &g->hero.standing.record, &g->hero.standing.attitude};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        shrine_reset(g);
        *faults[i] = 0;
        assert_int_equal(plea_now(g), PLEA_ACCEPTED);
        *faults[i] = -1;
        assert_int_equal(plea_now(g), PLEA_UNWORTHY);
    }
    arena_free(g);
}

/* How many prayers leave a timeout above `mark`. */
static int timeouts_above(struct game *g, int mark, enum alignment crowned)
{
    int count = 0;
    for (int i = 0; i < TRIES; i++) {
        shrine_reset(g);
        g->hero.devotion.crowned = crowned;
        g->feud.next = g->feud.next ? 1000 : 0;
        pray(g);
        count += g->hero.devotion.timeout > mark;
    }
    return count;
}

TEST(answered_prayer_resets_the_timeout)
{
    struct game *g = shrine_new();
    assert_odds(timeouts_above(g, 349, ALIGNMENT_NONE), TRIES, 1.0 / 2);
    assert_odds(timeouts_above(g, 699, ALIGNMENT_NONE), TRIES, 1.0 / 8);
    assert_odds(timeouts_above(g, 174, ALIGNMENT_NONE), TRIES, 7.0 / 8);
    assert_in_range(timeouts_above(g, 1350, ALIGNMENT_LAWFUL), TRIES * 4 / 10, TRIES * 7 / 10);
    begin_feud(g);
    assert_in_range(timeouts_above(g, 1350, ALIGNMENT_NONE), TRIES * 4 / 10, TRIES * 7 / 10);
    assert_in_range(timeouts_above(g, 2350, ALIGNMENT_LAWFUL), TRIES * 4 / 10, TRIES * 7 / 10);
    arena_free(g);
}

TEST(praying_too_soon_brings_no_punishment)
{
    struct game *g = shrine_new();
    int longer = 0;
    for (int i = 0; i < TRIES; i++) {
        shrine_reset(g);
        g->hero.devotion.timeout = 103;
        g->you->bonuses[BONUS_PROTECTION] = 3;
        pray(g);
        assert_false(was_punished(g) || g->hero.standing.attitude || g->you->bonuses[BONUS_PROTECTION] != 3);
        longer += g->hero.devotion.timeout >= 100 + 250;
    }
    assert_odds(longer, TRIES, 0.5);
    g->hero.standing.attitude = -1;
    for (int i = 0; i < 1300; i++) {
        g->hero.nutrition = 300;
        bench_play(g, COMMAND_WAIT, (struct replies){0});
    }
    assert_int_equal(g->hero.standing.attitude, -1);
    arena_free(g);
}

TEST(praying_too_soon_costs_luck_not_attitude)
{
    struct game *g = shrine_new();
    g->hero.devotion.timeout = 100;
    pray(g);
    assert_standing(g, 10, 0, 0, -3);
    assert_true(g->hero.devotion.timeout > 100);
    arena_free(g);
}

/* Mends one trouble, which must be told in these words. */
static void expect_mending(struct game *g, enum trouble gravity, const char *words)
{
    assert_int_equal(worst_trouble(g), gravity);
    text_truncate(&arena_puppet(g)->told, 0);
    assert_true(mend_trouble(g, MINOR_TROUBLE));
    if (!was_said(g, words)) {
        fail_msg("\"%s\" was due, and not \"%s\"", words, text_string(&arena_puppet(g)->told));
    }
}

static void wall_in(struct game *g, enum terrain terrain)
{
    EACH_COMPASS_POINT (direction) {
        set_terrain(g, step_toward(g->you->at, direction), terrain);
    }
}

TEST(major_troubles_are_fixed_in_order)
{
    struct game *g = shrine_new();
    static const enum status ills[] = {STATUS_STONING, STATUS_SLIMING, STATUS_STRANGLED, STATUS_SINKING, STATUS_ILL};
    for (int i = 0; i < COUNT_OF(ills); i++) {
        status_set(g, g->you, ills[i], 5);
    }
    arena_give(g, g->you, "cursed amulet of strangulation", SLOT_NECK);
    arena_give(g, g->you, "cursed blindfold", SLOT_FACE);
    arena_give(g, g->you, "cursed two-handed sword", SLOT_WEAPON);
    arena_give(g, g->you, "80 rocks", SLOT_NONE);
    nourish(g, -280);
    g->you->hp.now = 1;
    g->you->lycanthropy = SPECIES_WEREWOLF;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = g->hero.attributes[ATTRIBUTE_CONSTITUTION] = 3;
    g->hero.lost[ATTRIBUTE_STRENGTH] = 14;
    static const char *const mendings[] = {"limber", "shrivels away", "vanishes",    "surroundings change",
                                           "relief", "content",       "much better", "purified",
                                           "strong"};
    for (int i = 0; i < COUNT_OF(mendings); i++) {
        expect_mending(g, MAJOR_TROUBLE, mendings[i]);
    }
    struct item *ring = arena_give(g, g->you, "cursed ring of levitation", SLOT_LEFT_RING);
    creature_move(g, g->you, pos_at(ARENA_LEFT + 3, ARENA_TOP + 3));
    wall_in(g, TERRAIN_WALL);
    expect_mending(g, MAJOR_TROUBLE, "surroundings change");
    struct item *cursed[] = {ring, equipped(g->you, SLOT_WEAPON), equipped(g->you, SLOT_FACE)};
    for (int i = 0; i < COUNT_OF(cursed); i++) {
        assert_int_equal(cursed[i]->blessing, -1);
        expect_mending(g, MAJOR_TROUBLE, "");
        assert_int_equal(cursed[i]->blessing, 0);
    }
    assert_int_equal(worst_trouble(g), NO_TROUBLE);
    arena_free(g);
}

TEST(minor_troubles_are_fixed_in_order)
{
    struct game *g = shrine_new();
    struct creature *pony = arena_monster(g, "pony", east_by(g, 1));
    pony->peaceful = true;
    pony->tameness = 10;
    struct item *stone = arena_give(g, g->you, "cursed luckstone", SLOT_NONE);
    struct item *cursed[] = {arena_give(g, g->you, "cursed fumble boots", SLOT_BOOTS), stone,
                             arena_give(g, pony, "cursed saddle", SLOT_SADDLE)};
    creature_join(g, pony, g->you, BOND_STEED);
    punish(g, 1);
    static const enum status ills[] = {STATUS_BLIND, STATUS_LEFT_LEG_WOUNDED, STATUS_STUNNED, STATUS_CONFUSED,
                                       STATUS_HALLUCINATING};
    for (int i = 0; i < COUNT_OF(ills); i++) {
        status_set(g, g->you, ills[i], 50);
    }
    g->hero.lost[ATTRIBUTE_WISDOM] = 1;
    nourish(g, -200);
    expect_mending(g, MINOR_TROUBLE, "chain disappears");
    for (int i = 0; i < COUNT_OF(cursed); i++) {
        assert_int_equal(cursed[i]->blessing, -1);
        expect_mending(g, MINOR_TROUBLE, "");
        assert_int_equal(cursed[i]->blessing, 0);
    }
    static const char *const mendings[] = {"see again", "good health",   "leg feels", "content",
                                           "steadier",  "less confused", "boring"};
    for (int i = 0; i < COUNT_OF(mendings); i++) {
        expect_mending(g, MINOR_TROUBLE, mendings[i]);
    }
    assert_int_equal(worst_trouble(g), NO_TROUBLE);
    arena_free(g);
}

TEST(prayer_heals_a_nearly_dead_hero)
{
    static const struct {
        struct health hp;
        enum trouble trouble;
    } cases[] = {{{5, 12}, MAJOR_TROUBLE}, {{6, 12}, NO_TROUBLE}, {{10, 70}, MAJOR_TROUBLE}, {{10, 69}, NO_TROUBLE}};
    struct game *g = shrine_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g->you->hp = cases[i].hp;
        assert_int_equal(worst_trouble(g), cases[i].trouble);
    }
    struct spread gains = {0};
    for (int i = 0; i < 100; i++) {
        int most = 60 + i % 2;
        g->you->hp = (struct health){1, most};
        mend_trouble(g, MAJOR_TROUBLE);
        assert_int_equal(g->you->hp.now, g->you->hp.most);
        assert_int_equal(g->you->hp.most > most, most == 60);
        spread_add(&gains, g->you->hp.most - most);
    }
    assert_spread(gains, 0, 5);
    nourish(g, -280);
    pray(g);
    assert_in_range(g->hero.nutrition, 899, 900);
    arena_free(g);
}

/* How many prayers mend both of two major troubles, how many a minor one as well, and how many add a favor. */
struct mendings {
    int all_major, minor, favored;
};

static struct mendings mendings_with(struct game *g, int luck, int favor, int record, int setting)
{
    struct mendings mendings = {0};
    for (int i = 0; i < TRIES; i++) {
        if (setting == 2) {
            stand_in_temple(g, ALIGNMENT_LAWFUL);
        } else {
            stand_on_altar(g, ALIGNMENT_LAWFUL);
            set_terrain(g, g->you->at, setting ? TERRAIN_ALTAR : TERRAIN_FLOOR);
        }
        g->hero.luck = luck;
        g->hero.standing.attitude = favor;
        g->hero.standing.record = record;
        status_set(g, g->you, STATUS_ILL, 50);
        status_set(g, g->you, STATUS_SLIMING, 10);
        status_set(g, g->you, STATUS_CONFUSED, 50);
        pray(g);
        assert_false(has_status(g->you, STATUS_SLIMING));
        mendings.all_major += !has_status(g->you, STATUS_ILL);
        mendings.minor += !has_status(g->you, STATUS_CONFUSED);
        mendings.favored += was_said(g, "golden glow");
    }
    return mendings;
}

TEST(luck_decides_how_much_prayer_fixes)
{
    struct game *g = shrine_new();
    struct mendings plain = mendings_with(g, 0, 0, 10, 0);
    assert_odds(plain.all_major, TRIES, 1.0 / 2);
    struct mendings lucky = mendings_with(g, 2, 2, 10, 0);
    assert_odds(lucky.all_major, TRIES, 5.0 / 6);
    assert_int_equal(plain.minor + lucky.minor + plain.favored + lucky.favored, 0);
    struct mendings at_altar = mendings_with(g, 1, 0, 10, 1);
    assert_odds(at_altar.minor, TRIES, 1.0 / 4);
    assert_int_equal(at_altar.favored, 0);
    struct mendings in_temple = mendings_with(g, 1, 0, 10, 2);
    assert_odds(in_temple.minor, TRIES, 2.0 / 5);
    /* At this Luck, one favor in three is the glow. */
    assert_odds(in_temple.favored, TRIES, 1.0 / 5 / 3);
    assert_int_equal(mendings_with(g, 10, 0, 3, 1).all_major, 0);
    int mended = 0;
    for (int i = 0; i < TRIES; i++) {
        shrine_reset(g);
        g->hero.luck = 2;
        status_set(g, g->you, STATUS_CONFUSED, 50);
        pray(g);
        mended += !has_status(g->you, STATUS_CONFUSED);
    }
    assert_odds(mended, TRIES, 2.0 / 4);
    arena_free(g);
}

/* How many untroubled prayers bring these words. */
static int favors_with(struct game *g, int record, int luck, int favor, const char *words)
{
    int count = 0;
    for (int i = 0; i < TRIES / 3; i++) {
        shrine_reset(g);
        arena_give(g, g->you, "rusty dagger", SLOT_WEAPON);
        g->hero.standing.record = record;
        g->hero.standing.attitude = favor;
        g->hero.luck = luck;
        pray(g);
        count += was_said(g, words);
        assert_int_equal(g->you->hp.most, BENCH_HP + (was_said(g, "golden glow") ? 5 : 0));
        assert_int_equal(equipped(g->you, SLOT_WEAPON)->blessing, was_said(g, "good as new"));
        assert_int_equal(g->hero.standing.attitude, favor - (favor && was_said(g, "drawn on your credit")));
    }
    return count;
}

TEST(untroubled_devout_prayer_earns_a_favour)
{
    static const struct {
        int luck;
        const char *words;
    } favors[] = {{-2, "good as new"}, {0, "golden glow"},      {2, "ear for music"}, {4, "surrounded by a light blue"},
                  {6, "the gift of"},  {8, "spellbook appears"}};
    struct game *g = shrine_new();
    assert_int_equal(favors_with(g, 13, 0, 0, "golden glow"), 0);
    for (int i = 0; i < COUNT_OF(favors); i++) {
        int luck = max(favors[i].luck, 0);
        int choices = (luck + 6) / 2;
        assert_odds(favors_with(g, 14, luck, 0, favors[i].words), TRIES / 3, 1.0 / choices);
        assert_true(luck == 0 || favors_with(g, 14, luck - 1, 0, favors[i].words) == 0);
    }
    arena_free(g);
}

TEST(favor_improves_prayer_and_gifts)
{
    struct game *g = shrine_new();
    assert_int_equal(favors_with(g, 14, 3, 0, "surrounded by a light blue"), 0);
    assert_odds(favors_with(g, 14, 3, 1, "surrounded by a light blue"), TRIES / 3, 1.0 / 5);
    assert_odds(favors_with(g, 14, 0, 1, "drawn on your credit"), TRIES / 3, 2.0 / 3);
    int gifts = 0;
    for (int i = 0; i < TRIES; i++) {
        stand_on_altar(g, ALIGNMENT_LAWFUL);
        g->hero.standing.attitude = 4;
        offer(g, "newt corpse");
        gifts += g->hero.devotion.gifts;
        assert_int_equal(g->hero.standing.attitude == 3, g->hero.devotion.gifts);
    }
    assert_odds(gifts, TRIES, 3.0 / 10);
    arena_free(g);
}

static void earn(struct game *g, const char *words)
{
    for (int i = 0; i < TRIES && (i == 0 || !was_said(g, words)); i++) {
        text_truncate(&arena_puppet(g)->told, 0);
        grant_favor(g);
    }
    assert_true(was_said(g, words));
}

TEST(a_golden_glow_gives_back_a_lost_level)
{
    struct game *g = shrine_new();
    gain_level(g, g->you);
    int level = g->you->level;
    lose_level(g, g->you, (struct cause){.what = "a test"});
    assert_int_equal(g->you->level, level - 1);
    earn(g, "golden glow");
    assert_int_equal(g->you->level, level);
    arena_free(g);
}

TEST(gods_grant_intrinsics_in_fixed_order)
{
    static const enum property order[] = {PROP_TELEPATHY, PROP_SPEED, PROP_STEALTH};
    struct game *g = shrine_new();
    g->hero.luck = 6;
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_false(creature_has(g, g->you, order[i]));
        earn(g, "the gift of");
        assert_true(creature_has(g, g->you, order[i]) && !g->you->bonuses[BONUS_PROTECTION]);
    }
    earn(g, "the gift of");
    assert_in_range(g->you->bonuses[BONUS_PROTECTION], 2, 4);
    arena_free(g);
}

TEST(pious_lucky_heroes_are_crowned)
{
    static const enum property powers[] = {PROP_FIRE_RESISTANCE,  PROP_COLD_RESISTANCE,   PROP_SHOCK_RESISTANCE,
                                           PROP_SLEEP_RESISTANCE, PROP_POISON_RESISTANCE, PROP_SEE_INVISIBLE};
    struct game *g = shrine_new();
    assert_int_equal(favors_with(g, 19, 10, 0, "I crown") + favors_with(g, 20, 9, 0, "I crown"), 0);
    shrine_reset(g);
    g->hero.standing.record = 20;
    g->hero.luck = 10;
    earn(g, "I crown thee the Hand of Elbereth");
    for (int i = 0; i < COUNT_OF(powers); i++) {
        assert_true(creature_has(g, g->you, powers[i]));
    }
    text_truncate(&arena_puppet(g)->told, 0);
    for (int i = 0; i < 100; i++) {
        grant_favor(g);
    }
    assert_false(was_said(g, "I crown"));
    arena_free(g);
}

/* Returns what is then in the hero's hand or, failing that, the sword at her feet. */
static struct item *be_crowned(struct game *g, enum role role, enum alignment alignment, const char *weapon)
{
    for (int i = 0; i == 0 || !g->hero.devotion.crowned; i++) {
        shrine_reset(g);
        g->you->role = role;
        g->you->alignment = alignment;
        g->hero.standing.record = 20;
        g->hero.luck = 10;
        g->hero.skills[SKILL_LONG_SWORD] = g->hero.skills[SKILL_BROADSWORD] = (struct proficiency){0};
        if (weapon) {
            arena_give(g, g->you, weapon, SLOT_WEAPON);
        }
        grant_favor(g);
    }
    return weapon ? equipped(g->you, SLOT_WEAPON) : top_item_at(g, g->you->at);
}

TEST(crowning_bestows_a_sword)
{
    static const char *const swords[] = {"Excalibur", "Vorpal Blade", "Stormbringer"};
    static const char *const titles[] = {"Hand of Elbereth", "Envoy of Balance", "Glory of Arioch"};
    struct game *g = shrine_new();
    for (int i = 0; i < COUNT_OF(swords); i++) {
        struct item *sword = be_crowned(g, ROLE_VALKYRIE, ALIGNMENT_LAWFUL + i, i ? NULL : "cursed long sword");
        assert_int_equal(sword->artifact, artifact_named(swords[i]));
        assert_true(sword->blessing > 0 && sword->erodeproof && was_said(g, titles[i]));
        assert_int_equal(g->hero.skills[object_of(sword)->skill].cap, GRADE_BASIC);
    }
    arena_free(g);
}

TEST(crowning_grants_the_alignment_sword)
{
    struct game *g = shrine_new();
    assert_false(be_crowned(g, ROLE_VALKYRIE, ALIGNMENT_LAWFUL, "mace")->artifact);
    assert_int_equal(be_crowned(g, ROLE_VALKYRIE, ALIGNMENT_LAWFUL, "long sword")->artifact, ARTIFACT_EXCALIBUR);
    assert_int_equal(be_crowned(g, ROLE_MONK, ALIGNMENT_NEUTRAL, NULL)->artifact, ARTIFACT_VORPAL_BLADE);
    assert_int_equal(be_crowned(g, ROLE_MONK, ALIGNMENT_CHAOTIC, NULL)->artifact, ARTIFACT_STORMBRINGER);
    assert_int_equal(be_crowned(g, ROLE_WIZARD, ALIGNMENT_CHAOTIC, NULL)->kind, OBJECT_SPELLBOOK_OF_FINGER_OF_DEATH);
    arena_free(g);
}

TEST(prayer_on_altar_makes_holy_water)
{
    struct game *g = shrine_new();
    for (int god = ALIGNMENT_LAWFUL; god <= ALIGNMENT_NEUTRAL; god++) {
        stand_on_altar(g, god);
        bench_put(g, "3 potions of water", g->you->at);
        bench_put(g, "potion of healing", g->you->at);
        pray(g);
        assert_int_equal(pile_has(g, OBJECT_POTION_OF_WATER)->blessing, god == ALIGNMENT_LAWFUL ? 1 : -1);
        assert_true(pile_has(g, OBJECT_POTION_OF_HEALING)->blessing == 0 && g->hero.luck == 0);
    }
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    g->hero.devotion.timeout = 50;
    bench_put(g, "potion of water", g->you->at);
    pray(g);
    assert_int_equal(pile_has(g, OBJECT_POTION_OF_WATER)->blessing, 0);
    arena_free(g);
}

TEST(angry_gods_punish_by_degree)
{
    enum { REBUKE, LESSON, CURSE, CHAINS, MINION, SMITING };
    static const struct {
        int attitude, luck, sides;
        int faces[6];
    } angers[] = {{-1, 0, 3, {2, 1}}, {-1, -4, 7, {2, 2, 2, 1}}, {-20, 0, 15, {2, 2, 2, 1, 2, 6}}};
    struct game *g = shrine_new();
    for (int a = 0; a < COUNT_OF(angers); a++) {
        int seen[6] = {0};
        for (int i = 0; i < TRIES; i++) {
            shrine_reset(g);
            g->hero.standing.attitude = angers[a].attitude;
            g->hero.luck = angers[a].luck;
            g->you->bonuses[BONUS_PROTECTION] = 5;
            punish_hero(g, ALIGNMENT_LAWFUL);
            assert_int_equal(g->you->bonuses[BONUS_PROTECTION], 0);
            seen[REBUKE] += was_said(g, "displeased");
            seen[LESSON] += g->you->level == 9 && g->hero.attributes[ATTRIBUTE_WISDOM] == 11;
            seen[CURSE] += was_said(g, "black glow");
            seen[CHAINS] += is_punished(g);
            seen[MINION] += newcomer(g) && !newcomer(g)->peaceful;
            seen[SMITING] += g->hero.deaths > 0;
        }
        for (int i = REBUKE; i <= SMITING; i++) {
            assert_odds(seen[i], TRIES, (double)angers[a].faces[i] / angers[a].sides);
        }
    }
    arena_free(g);
}

TEST(smiting_is_lightning_then_disintegration)
{
    static const struct {
        enum property first, second;
        int deaths;
    } cases[] = {{PROP_STEALTH, PROP_STEALTH, 2},
                 {PROP_REFLECTION, PROP_STEALTH, 1},
                 {PROP_SHOCK_RESISTANCE, PROP_STEALTH, 1},
                 {PROP_REFLECTION, PROP_DISINTEGRATION_RESISTANCE, 0}};
    struct game *g = shrine_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        shrine_reset(g);
        bestow(g, cases[i].first, true);
        bestow(g, cases[i].second, true);
        arena_give(g, g->you, "small shield", SLOT_SHIELD);
        arena_give(g, g->you, "leather cloak", SLOT_CLOAK);
        arena_give(g, g->you, "ring mail", SLOT_SUIT);
        smite(g, ALIGNMENT_LAWFUL);
        assert_int_equal(g->hero.deaths, cases[i].deaths);
        assert_int_equal(g->you->pack.count, 0);
    }
    arena_free(g);
}

TEST(prayer_fails_in_gehennom)
{
    struct game *g = shrine_new();
    set_add(here(g)->traits, LEVEL_GODLESS);
    int punishments = 0;
    for (int i = 0; i < 100; i++) {
        shrine_reset(g);
        status_set(g, g->you, STATUS_ILL, 50);
        pray(g);
        assert_true(was_said(g, "cannot help you") && g->you->statuses[STATUS_ILL] == 47 && !was_said(g, "shimmering"));
        punishments += was_punished(g);
    }
    assert_in_range(punishments, 75, 99);
    arena_free(g);
}

TEST(praying_with_a_negative_record_angers)
{
    struct game *g = shrine_new();
    g->hero.standing.record = -1;
    pray(g);
    assert_standing(g, -1, 0, -1, 0);
    assert_true(was_punished(g));
    arena_free(g);
}

TEST(praying_at_a_foreign_altar_costs_one)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_CHAOTIC);
    pray(g);
    assert_standing(g, 9, 0, 0, 0);
    arena_free(g);
}

TEST(humble_prayer_exercises_alignment)
{
    struct game *g = shrine_new();
    for (int i = 0; i < 3; i++) {
        shrine_reset(g);
        int record = g->hero.standing.record = i == 1 ? 2 : 1;
        status_set(g, g->you, STATUS_CONFUSED, i == 2 ? 50 : 0);
        pray(g);
        assert_standing(g, record, i == 0, 0, 0);
    }
    arena_free(g);
}

static struct creature *turn_against(struct game *g, const char *species, int level, int squares)
{
    shrine_reset(g);
    bestow(g, PROP_TURNING, true);
    g->you->level = level;
    struct creature *monster = arena_monster(g, species, east_by(g, squares));
    monster->level = 1;
    return monster;
}

/* Whether any of many tries scares or destroys it. */
static bool is_ever_turned(struct game *g, const char *species, int level, int squares, bool destroyed)
{
    bool ever = false;
    for (int i = 0; i < 40; i++) {
        struct creature *monster = turn_against(g, species, level, squares);
        bench_do(g, command_turn, (struct replies){0});
        ever |= destroyed ? monster->dead : has_status(monster, STATUS_FLEEING);
    }
    return ever;
}

TEST(turn_undead_routs_or_destroys)
{
    struct game *g = shrine_new();
    assert_false(bench_do(g, command_turn, (struct replies){0}));
    assert_true(is_ever_turned(g, "gnome zombie", 4, 8, false) && !is_ever_turned(g, "gnome zombie", 4, 9, false));
    assert_true(is_ever_turned(g, "gnome zombie", 5, 9, false) && !is_ever_turned(g, "jackal", 5, 2, false));
    assert_true(is_ever_turned(g, "vrock", 16, 2, false) && !is_ever_turned(g, "vrock", 15, 2, false));
    turn_against(g, "lichen", 1, 9);
    assert_int_equal(bench_play(g, COMMAND_TURN, (struct replies){0}), 5);
    struct creature *zombie = turn_against(g, "gnome zombie", 10, 2);
    status_set(g, g->you, STATUS_CONFUSED, 9);
    bench_do(g, command_turn, (struct replies){0});
    assert_true(was_said(g, "falters") && !zombie->dead);
    set_add(here(g)->traits, LEVEL_GODLESS);
    assert_false(is_ever_turned(g, "gnome zombie", 10, 2, true));
    arena_free(g);
}

TEST(experienced_turners_destroy_undead_outright)
{
    static const char *const undead[] = {"gnome zombie", "gnome mummy", "wraith", "vampire", "ghost", "lich"};
    struct game *g = shrine_new();
    for (int i = 0; i < COUNT_OF(undead); i++) {
        assert_true(is_ever_turned(g, undead[i], 6 + 2 * i, 2, true));
        assert_false(is_ever_turned(g, undead[i], 5 + 2 * i, 2, true));
    }
    struct creature *zombie = turn_against(g, "gnome zombie", 6, 2);
    g->you->alignment = ALIGNMENT_CHAOTIC;
    bench_do(g, command_turn, (struct replies){0});
    assert_true(zombie->peaceful && !zombie->dead);
    arena_free(g);
}

TEST(a_gods_lightning_kills_the_engulfer_instead)
{
    struct game *g = shrine_new();
    struct creature *worm = arena_monster(g, "purple worm", east_by(g, 1));
    bestow(g, PROP_DISINTEGRATION_RESISTANCE, true);
    creature_join(g, g->you, worm, BOND_SWALLOWED);
    smite(g, ALIGNMENT_LAWFUL);
    assert_true(worm->dead && g->hero.deaths == 0);
    arena_free(g);
}

TEST(a_pleased_god_uncurses_the_weapon_or_the_whole_pack)
{
    struct game *g = shrine_new();
    int weapon_alone = 0;
    int both = 0;
    for (int i = 0; i < TRIES / 4; i++) {
        shrine_reset(g);
        g->hero.luck = 5;
        const struct item *weapon = arena_give(g, g->you, "cursed dagger", SLOT_WEAPON);
        const struct item *apple = arena_give(g, g->you, "cursed apple", SLOT_NONE);
        grant_favor(g);
        weapon_alone += weapon->blessing == 0 && apple->blessing < 0;
        both += weapon->blessing == 0 && apple->blessing == 0;
        assert_true(weapon->blessing <= 0);
    }
    assert_true(weapon_alone > 0 && both > 0);
    arena_free(g);
}
