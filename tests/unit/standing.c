/* The record, attitude and Luck, and the table of deeds as a whole. */
#include "rules/body/enlightenment.h"
#include "rules/body/harm.h"
#include "rules/combat/attack.h"
#include "rules/faith/align.h"
#include "rules/faith/conscience.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/item/handle.h"
#include "rules/item/use.h"
#include "rules/spawn/mkobj.h"
#include "store/logs.h"
#include "tests/unit/endings.h"
#include "tests/unit/shrine.h"
#include "view/pages.h"
#include "world/calendar.h"

#include <string.h>

enum { TRIES = 600 };

#define EACH_JUDGMENT(kind, judgment) \
    for (enum deed kind = DEED_NONE + 1; kind < DEED_COUNT; kind++) \
        for (const struct judgment *judgment = deed_defs[kind].judgments; \
             judgment < deed_defs[kind].judgments + deed_defs[kind].judgment_count; judgment++)

static void reach_check(struct game *g)
{
    g->hero.standing.next_check = g->turn;
    standing_turn(g);
}

static int first_of(const uint64_t *bits, int count, int otherwise)
{
    for (int i = 1; i < count; i++) {
        if (bits[i / 64] >> (i % 64) & 1) {
            return i;
        }
    }
    return otherwise;
}

/* Makes the hero one whom a judgment is meant for. */
static void fit(struct game *g, const struct judgment *judgment)
{
    shrine_reset(g);
    g->you->role = first_of(judgment->role.bits, ROLE_COUNT, ROLE_WIZARD);
    g->you->race = first_of(judgment->race.bits, RACE_COUNT, RACE_HUMAN);
    g->you->alignment = first_of(judgment->aligned.bits, ALIGNMENT_COUNT, ALIGNMENT_LAWFUL);
    g->hero.standing.record = judgment->plight ? plight_defs[judgment->plight].below - 1 : 10;
    g->hero.standing.attitude = judgment->favored;
    g->hero.standing.judged[judgment->amends] = 1;
    properties_refresh(g, g->you);
}

static bool stands_as(const struct standing *a, const struct standing *b)
{
    return a->record == b->record && a->balance == b->balance && a->sins == b->sins && a->attitude == b->attitude;
}

TEST(record_cap_grows_with_time_less_sin)
{
    struct game *g = shrine_new();
    g->turn = 1000;
    assert_int_equal(record_cap(g), 15);
    g->hero.standing.sins = 2;
    assert_int_equal(record_cap(g), 13);
    g->hero.standing.record = 12;
    deed(g, DEED_GAIN_AMULET, g->you);
    assert_int_equal(g->hero.standing.record, 13);
    g->hero.standing.sins = 9;
    assert_int_equal(record_cap(g), 10);
    arena_free(g);
}

TEST(exercise_moves_the_record_only_at_checks)
{
    struct game *g = shrine_new();
    deed(g, DEED_OFFER_WORTHILY, g->you);
    deed(g, DEED_OFFER_WORTHILY, g->you);
    deed(g, DEED_ANGER_PEACEFUL, g->you);
    standing_turn(g);
    assert_standing(g, 10, 1, 0, 0);
    struct spread waits = {0};
    for (int balance = -5; balance <= 5; balance += 2) {
        int moves = 0;
        for (int i = 0; i < TRIES; i++) {
            g->hero.standing.record = 10;
            g->hero.standing.balance = balance;
            reach_check(g);
            moves += (g->hero.standing.record - 10) * sign(balance);
            assert_true(abs(g->hero.standing.balance) < abs(balance) && g->hero.standing.balance * balance >= 0);
            spread_add(&waits, g->hero.standing.next_check - g->turn);
        }
        assert_odds(moves, TRIES, (abs(balance) + 1) / 6.0);
    }
    assert_spread(waits, 300, 500);
    arena_free(g);
}

TEST(every_alignment_event_prints_a_message)
{
    struct game *g = shrine_new();
    EACH_JUDGMENT (kind, judgment) {
        fit(g, judgment);
        struct standing before = g->hero.standing;
        deed(g, kind, g->you);
        assert_true(stands_as(&before, &g->hero.standing) || arena_puppet(g)->told.length > 0);
        assert_true(*deed_defs[kind].doing && deed_defs[kind].sphere);
    }
    shrine_reset(g);
    g->hero.standing.balance = 5;
    reach_check(g);
    assert_true(was_said(g, "surer of your path"));
    arena_free(g);
}

TEST(attitude_is_signed_favor_or_anger)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(g->hero.standing.attitude, 0);
    for (int i = 0; i < 10; i++) {
        deed(g, DEED_EARN_FAVOR, g->you);
    }
    assert_int_equal(g->hero.standing.attitude, 5);
    for (int i = 0; i < 10; i++) {
        deed(g, DEED_OFFER_IN_VAIN, g->you);
    }
    assert_int_equal(g->hero.standing.attitude, -20);
    shrine_reset(g);
    g->hero.standing.attitude = -1;
    pray(g);
    assert_true(was_punished(g));
    arena_free(g);
}

TEST(attitude_changes_only_through_religion)
{
    struct game *g = shrine_new();
    int changes = 0;
    EACH_JUDGMENT (kind, judgment) {
        fit(g, judgment);
        deed(g, kind, g->you);
        bool changed = judgment->attitude || g->hero.standing.attitude != judgment->favored;
        assert_true(!changed || deed_defs[kind].sphere == SPHERE_RELIGION);
        changes += changed;
    }
    assert_true(changes > 0);
    arena_free(g);
}

TEST(favor_absorbs_a_later_offence)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    g->hero.standing.attitude = 2;
    offer(g, "human corpse");
    assert_int_equal(g->hero.standing.attitude, -1);
    arena_free(g);
}

static void kill(struct game *g, const char *species, bool peaceful, int tameness)
{
    struct creature *victim = arena_monster(g, species, east_by(g, 1));
    victim->peaceful = peaceful;
    victim->tameness = tameness;
    slay(g, victim, (struct cause){.by = g->you});
}

TEST(angry_god_cuts_no_slack)
{
    struct game *g = shrine_new();
    g->hero.standing.attitude = -1;
    kill(g, "gnome", true, 0);
    assert_standing(g, 10, 2 * -3, -1, 0);
    arena_free(g);
}

TEST(killing_a_peaceful_abuses_alignment)
{
    struct game *g = shrine_new();
    kill(g, "gnome", true, 0);
    assert_standing(g, 10, -3, 0, 0);
    arena_free(g);
}

TEST(moral_luck_penalties_become_alignment)
{
    struct game *g = shrine_new();
    for (int alignment = ALIGNMENT_LAWFUL; alignment <= ALIGNMENT_CHAOTIC; alignment++) {
        shrine_reset(g);
        g->you->alignment = alignment;
        bestow(g, PROP_TELEPATHY, true);
        kill(g, "watchman", false, 0);
        assert_standing(g, alignment == ALIGNMENT_CHAOTIC ? 10 : 8, 0, 0, 0);
        assert_int_equal(creature_has(g, g->you, PROP_TELEPATHY), alignment == ALIGNMENT_CHAOTIC);
    }
    for (int orc = 0; orc < 2; orc++) {
        shrine_reset(g);
        g->you->race = orc ? RACE_ORC : RACE_HUMAN;
        properties_refresh(g, g->you);
        struct item *meal = arena_give(g, g->you, orc ? "hill orc corpse" : "human corpse", SLOT_NONE);
        bench_play(g, COMMAND_EAT, (struct replies){.item = meal, .keys = "y"});
        assert_standing(g, orc ? 10 : 7, 0, 0, 0);
        assert_int_equal(creature_has(g, g->you, PROP_AGGRAVATION), !orc);
    }
    kill(g, "gnome", true, 0);
    kill(g, "kitten", true, 10);
    assert_int_equal(g->hero.luck, 0);
    kill(g, "Norn", true, 0);
    assert_true(g->hero.deeds[DEED_KILL_LEADER] == 1 && g->hero.luck == 0);
    arena_free(g);
}

TEST(murder_costs_intrinsic_telepathy)
{
    static const char *const victims[] = {"shopkeeper", "aligned priest", "watchman", "soldier"};
    struct game *g = shrine_new();
    for (int i = 0; i < COUNT_OF(victims); i++) {
        shrine_reset(g);
        bestow(g, PROP_TELEPATHY, true);
        kill(g, victims[i], false, 0);
        assert_int_equal(was_said(g, "You murderer!"), i < 3);
        assert_int_equal(creature_has(g, g->you, PROP_TELEPATHY), i == 3);
    }
    arena_free(g);
}

static void break_mirror(struct game *g)
{
    for (int tries = 0; !was_said(g, "shatters"); tries++) {
        if (tries > 20) {
            fail_msg("no mirror breaks: %s", text_string(&arena_puppet(g)->told));
        }
        struct item *mirror = arena_give(g, g->you, "mirror", SLOT_NONE);
        bench_do(g, command_throw, (struct replies){.item = mirror, .direction = DIRECTION_UP});
    }
}

TEST(unicorn_slaying_and_omens_cost_luck)
{
    struct game *g = shrine_new();
    kill(g, "gray unicorn", false, 0);
    kill(g, "shopkeeper", true, 0);
    assert_int_equal(g->hero.luck, 0);
    kill(g, "white unicorn", false, 0);
    assert_int_equal(g->hero.luck, -5);
    break_mirror(g);
    assert_int_equal(g->hero.luck, -7);
    struct item *egg = arena_give(g, g->you, "cockatrice egg", SLOT_NONE);
    egg->laid_by_hero = true;
    bench_do(g, command_throw, (struct replies){.item = egg, .direction = WEST});
    assert_int_equal(g->hero.luck, -8);
    arena_free(g);
}

TEST(luck_changes_ignore_role_and_alignment)
{
    struct game *g = shrine_new();
    for (int i = 0; i < 3 * (ROLE_COUNT + RACE_COUNT); i++) {
        enum alignment alignment = ALIGNMENT_LAWFUL + i % 3;
        stand_on_altar(g, alignment);
        g->you->role = ROLE_NONE + 1 + i / 3 % (ROLE_COUNT - 1);
        g->you->race = RACE_NONE + 1 + i / 3 % (RACE_COUNT - 1);
        g->you->alignment = alignment;
        g->you->level = 2;
        g->hero.deeds[DEED_GAIN_QUEST_ARTIFACT] = 1; /* or an Anachrononaut would offer nothing */
        properties_refresh(g, g->you);
        if (role_defs[g->you->role].godless) {
            continue;
        }
        offer(g, "red dragon corpse");
        int clover = g->hero.luck;
        set_terrain(g, g->you->at, TERRAIN_FLOOR);
        break_mirror(g);
        kill(g, "watchman", true, 0);
        assert_int_equal(clover, 4);
        assert_int_equal(g->hero.luck, 2);
    }
    arena_free(g);
}

TEST(luck_ranges_from_minus_ten_to_ten)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(luck(g), 0);
    change_luck(g, 99);
    struct item *stone = arena_give(g, g->you, "luckstone", SLOT_NONE);
    assert_int_equal(luck(g), 13);
    change_luck(g, -99);
    assert_int_equal(luck(g), -7);
    stone->blessing = -1;
    assert_int_equal(luck(g), -13);
    arena_free(g);
}

static int luck_after_1200_turns(struct game *g, int start)
{
    g->hero.luck = start;
    for (g->turn = 1; g->turn <= 1200; g->turn++) {
        luck_turn(g);
    }
    return g->hero.luck;
}

TEST(luck_drifts_back_to_its_baseline)
{
    struct game *g = shrine_new();
    assert_true(luck_after_1200_turns(g, 5) == 3 && luck_after_1200_turns(g, -1) == 0);
    g->hero.standing.attitude = -1;
    assert_int_equal(luck_after_1200_turns(g, 5), 1);
    shrine_reset(g);
    arena_give(g, g->you, "Amulet of Yendor", SLOT_NONE);
    assert_int_equal(luck_after_1200_turns(g, -5), -1);
    arena_free(g);
}

TEST(a_vampire_starts_unlucky_and_gets_over_it)
{
    struct birth birth = test_birth(1);
    birth.character = (struct character){.role = ROLE_BARBARIAN, .race = RACE_VAMPIRE};
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    assert_int_equal(g->hero.luck - g->hero.omens, -1);
    assert_int_equal(luck_after_1200_turns(g, g->hero.luck), g->hero.omens);
    arena_free(g);
}

TEST(luckstones_stop_luck_timing_out)
{
    struct game *g = shrine_new();
    struct item *stone = arena_give(g, g->you, "luckstone", SLOT_NONE);
    for (int8_t blessing = -1; blessing <= 1; blessing++) {
        stone->blessing = blessing;
        assert_int_equal(luck_after_1200_turns(g, 5), blessing < 0 ? 3 : 5);
        assert_int_equal(luck_after_1200_turns(g, -5), blessing > 0 ? -3 : -5);
    }
    arena_free(g);
}

/* Noon on 25 January 2024, on 11 January 2024, and on Friday 13 September 2024. */
enum { FULL_MOON = 19747 * 24 + 12, NEW_MOON = 19733 * 24 + 12, FRIDAY = 19979 * 24 + 12 };

TEST(moon_and_friday_shift_baseline_luck)
{
    static const struct {
        int hour, luck;
        const char *words;
    } days[] = {{FULL_MOON, 1, "Full moon"}, {FRIDAY, -1, "Friday the 13th"}, {NEW_MOON, 0, "New moon"}};
    struct game *g = shrine_new();
    for (int i = 0; i < COUNT_OF(days); i++) {
        g->hour = days[i].hour;
        bench_play(g, COMMAND_WAIT, (struct replies){0});
        assert_int_equal(luck(g), days[i].luck);
        assert_int_equal(luck_after_1200_turns(g, days[i].luck + 1), days[i].luck);
        struct text omens = {0};
        add_omens(days[i].hour, &omens);
        assert_non_null(strstr(text_string(&omens), days[i].words));
        text_free(&omens);
    }
    arena_free(g);
}

TEST(folklore_luck_is_unchanged)
{
    struct game *g = shrine_new();
    break_mirror(g);
    assert_standing(g, 10, 0, 0, -2);
    g->hour = FULL_MOON;
    luck_turn(g);
    assert_standing(g, 10, 0, 0, -1);
    g->hour = FRIDAY;
    luck_turn(g);
    assert_standing(g, 10, 0, 0, -3);
    arena_monster(g, "white unicorn", east_by(g, 2));
    bench_do(g, command_throw, (struct replies){.item = arena_give(g, g->you, "ruby", SLOT_NONE), .direction = EAST});
    assert_standing(g, 10, 0, 0, 2);
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    g->you->level = 2;
    offer(g, "red dragon corpse");
    assert_true(was_said(g, "four-leaf clover") && g->hero.luck == 4);
    arena_free(g);
}

TEST(standing_is_shown_in_words)
{
    struct game *g = shrine_new();
    g->you->role = ROLE_MONK;
    deed(g, DEED_EAT_MEAT, g->you);
    g->turn = 20100;
    deed(g, DEED_OFFER_PET, g->you);
    for (int way = 0; way < 2; way++) {
        text_truncate(&arena_puppet(g)->told, 0);
        if (way) {
            enlighten(g);
        } else {
            APPLY(g, arena_give(g, g->you, "stethoscope", SLOT_NONE), .direction = DIRECTION_SELF);
        }
        assert_true(was_said(g, "fervently aligned") && was_said(g, "a sin on your") && was_said(g, "angry with you"));
    }
    struct text page = {0};
    end_game(g, (struct cause){.fate = FATE_QUIT});
    add_dumplog(g, (struct finish){0}, &page);
    assert_has(&page, "Standing with ", "at 9 of a", "possible 109.", "1 sin on your", "(attitude -1)",
               "20001 Eating meat     record -1, abuse, a sin\n    20100 Offering a pet  abuse, att");
    text_free(&page);
    arena_free(g);
}

TEST(genocide_is_judged_by_alignment)
{
    static const int humans[] = {-1, 0, 0};
    static const int demons[] = {1, 0, -1};
    struct game *g = shrine_new();
    for (int i = 0; i < 3; i++) {
        shrine_reset(g);
        g->you->alignment = ALIGNMENT_LAWFUL + i;
        g->genocided = (struct species_set){0};
        struct item *scroll = arena_give(g, g->you, "scroll of genocide", SLOT_NONE);
        bench_do(g, command_read, (struct replies){.item = scroll, .text = "nurse", .keys = "y"});
        assert_standing(g, 10, humans[i], 0, 0);
        /* A scroll refuses a demon, and asks again; scenarios/roles/codes.scn plays that out. */
        answer_for_genocide(g, SPECIES_VROCK);
        assert_standing(g, 10, humans[i] + demons[i], 0, 0);
    }
    arena_free(g);
}

TEST(seduction_leaves_alignment_alone)
{
    struct game *g = shrine_new();
    for (int alignment = ALIGNMENT_LAWFUL; alignment <= ALIGNMENT_CHAOTIC; alignment++) {
        shrine_reset(g);
        g->you->alignment = alignment;
        struct creature *incubus = arena_monster(g, "incubus", east_by(g, 1));
        while (!was_said(g, "enjoyed")) {
            attack(g, incubus, g->you);
        }
        assert_standing(g, 10, 0, 0, 0);
    }
    arena_free(g);
}

static void eat_as_monk(struct game *g, const char *food)
{
    g->you->role = ROLE_MONK;
    properties_refresh(g, g->you);
    bench_play(g, COMMAND_EAT, (struct replies){.item = arena_give(g, g->you, food, SLOT_NONE)});
}

TEST(monk_eating_meat_sins)
{
    struct game *g = shrine_new();
    eat_as_monk(g, "lichen corpse");
    assert_standing(g, 10, 0, 0, 0);
    eat_as_monk(g, "meatball");
    eat_as_monk(g, "meatball");
    assert_standing(g, 8, -2, 0, 0);
    assert_true(g->hero.standing.sins > 0);
    arena_free(g);
}

TEST(breaking_a_role_code_adds_sin)
{
    struct game *g = shrine_new();
    int cap = record_cap(g);
    eat_as_monk(g, "meatball");
    eat_as_monk(g, "meatball");
    assert_int_equal(record_cap(g), cap - 1);
    reach_check(g);
    eat_as_monk(g, "meatball");
    assert_int_equal(record_cap(g), cap - 2);
    arena_free(g);
}

TEST(no_deed_can_be_farmed)
{
    struct game *g = shrine_new();
    EACH_JUDGMENT (kind, judgment) {
        fit(g, judgment);
        g->hero.standing.record = 0;
        deed(g, kind, g->you);
        int first = g->hero.standing.record;
        for (int i = 0; i < 50 && !deed_defs[kind].scarce; i++) {
            deed(g, kind, g->you);
        }
        reach_check(g);
        assert_true(g->hero.standing.record <= max(first, 0) + 1);
    }
    arena_free(g);
}

TEST(treasures_and_great_foes_raise_the_record_once)
{
    static const char *const treasures[] = {"Bell of Opening", "Candelabrum of Invocation", "Book of the Dead",
                                            "Amulet of Yendor"};
    struct game *g = shrine_new();
    for (int i = 0; i < 2; i++) {
        memset(g->born, 0, sizeof g->born);
        kill(g, "Medusa", false, 0);
        kill(g, "Vlad the Impaler", false, 0);
        for (int t = 0; t < COUNT_OF(treasures); t++) {
            hand_to_hero(g, make_described(g, treasures[t]));
        }
        assert_standing(g, 10 + 2 + 8, 0, 0, 0);
    }
    arena_free(g);
}
