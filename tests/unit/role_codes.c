/* The codes of the roles: what each makes of a deed. */
#include "rules/body/harm.h"
#include "rules/effect/effect.h"
#include "rules/faith/align.h"
#include "rules/faith/deed.h"
#include "sense/item_names.h"
#include "tests/unit/duel.h"
#include "tests/unit/workbench.h"
#include "view.h"

/* Of the first race that the role allows. */
static struct game *hero_of(int seed, enum role role)
{
    struct birth birth = test_birth(seed);
    birth.character = (struct character){.role = role, .race = RACE_HUMAN};
    while (!character_possible(birth.character)) {
        birth.character.race++;
    }
    return arena_new_for(&birth, NULL, NULL, NULL);
}

struct verdict {
    int record, balance, venial, sins;
};

static void assert_verdict(enum deed kind, enum role role, enum alignment alignment, struct verdict expected)
{
    struct game *g = hero_of(1, role);
    struct standing before = g->hero.standing;
    g->you->alignment = alignment;
    deed(g, kind, g->you);
    assert_int_equal(g->hero.standing.record - before.record, expected.record);
    assert_int_equal(g->hero.standing.balance, expected.balance);
    assert_int_equal(g->hero.standing.venial, expected.venial);
    assert_int_equal(g->hero.standing.sins - before.sins, expected.sins);
    arena_free(g);
}

#define ASSERT_VERDICT(kind, role, alignment, ...) \
    assert_verdict(DEED_##kind, ROLE_##role, ALIGNMENT_##alignment, (struct verdict){__VA_ARGS__})

TEST(poisoned_weapons_by_role_and_alignment)
{
    ASSERT_VERDICT(USE_POISON, SAMURAI, LAWFUL, .balance = -1, .sins = 1);
    ASSERT_VERDICT(USE_POISON, SAMURAI, CHAOTIC, .balance = -1, .sins = 1);
    ASSERT_VERDICT(USE_POISON, VALKYRIE, LAWFUL, .balance = -1, .venial = 1);
    ASSERT_VERDICT(USE_POISON, VALKYRIE, NEUTRAL, 0);
    ASSERT_VERDICT(USE_POISON, ROGUE, CHAOTIC, 0);
}

TEST(healing_friends_by_role_and_alignment)
{
    ASSERT_VERDICT(HEAL_FRIEND, HEALER, NEUTRAL, .balance = 1);
    ASSERT_VERDICT(HEAL_FRIEND, HEALER, CHAOTIC, .balance = 1);
    ASSERT_VERDICT(HEAL_FRIEND, WIZARD, CHAOTIC, .balance = -1);
    ASSERT_VERDICT(HEAL_FRIEND, WIZARD, NEUTRAL, 0);
    ASSERT_VERDICT(HEAL_FRIEND, KNIGHT, LAWFUL, 0);

    struct duel duel = duel_as(ROLE_HEALER, RACE_HUMAN, "jackal");
    const struct recipe cure = {.kind = EFFECT_HEAL, .dice = DICE(1, 1)};
    for (int i = 0; i < 4; i++) {
        duel.foe->peaceful = i & 1;
        duel.foe->hp = (struct health){i & 2 ? 5 : 10, 10};
        apply_recipe(duel.g, &cure, 1, &(struct origin){.user = duel.g->you}, duel.foe);
        assert_int_equal(duel.g->hero.standing.balance, i == 3);
    }
    arena_free(duel.g);
}

TEST(knight_keeps_a_code_of_honour)
{
    ASSERT_VERDICT(STRIKE_HELPLESS, KNIGHT, LAWFUL, .balance = -1, .venial = 1, .sins = 1);
    ASSERT_VERDICT(STRIKE_HELPLESS, KNIGHT, CHAOTIC, .balance = -1, .venial = 1, .sins = 1);
    ASSERT_VERDICT(STRIKE_HELPLESS, SAMURAI, LAWFUL, 0);
    ASSERT_VERDICT(GORGE, KNIGHT, LAWFUL, .balance = -1);
    ASSERT_VERDICT(GORGE, KNIGHT, CHAOTIC, .balance = -1);
    ASSERT_VERDICT(GORGE, VALKYRIE, LAWFUL, 0);
    ASSERT_VERDICT(ROB_SHOP, KNIGHT, NEUTRAL, .balance = -1);
}

TEST(samurai_keeps_bushido_and_names)
{
    static const char *const names[][2] = {
        {"lock pick", "osaku"},
        {"wooden harp", "koto"},
        {"knife", "shito"},
        {"plate mail", "tanko"},
        {"helmet", "kabuto"},
        {"leather gloves", "yugake"},
        {"food ration", "gunyoki"},
        {"potion of booze", "potion of sake"},
        {"short sword", "short sword"},
        {"glaive", "glaive"},
        {"broadsword", "broadsword"},
    };
    ASSERT_VERDICT(USE_POISON, SAMURAI, LAWFUL, .balance = -1, .sins = 1);
    ASSERT_VERDICT(STRIKE_PEACEFUL, SAMURAI, LAWFUL, .balance = -1, .venial = 1, .sins = 1);
    ASSERT_VERDICT(STRIKE_PEACEFUL, KNIGHT, LAWFUL, 0);
    struct game *g = hero_of(1, ROLE_SAMURAI);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(item_name(g, bench_holding(g, names[i][0]), NAME_BARE), names[i][1]);
    }
    arena_free(g);
}

TEST(digging_up_a_grave_breaches_two_codes)
{
    ASSERT_VERDICT(DIG_GRAVE, ARCHEOLOGIST, LAWFUL, .record = -1, .sins = 1);
    ASSERT_VERDICT(DIG_GRAVE, ARCHEOLOGIST, NEUTRAL, .balance = -1, .sins = 1);
    ASSERT_VERDICT(DIG_GRAVE, SAMURAI, LAWFUL, .record = -1, .sins = 1);
    ASSERT_VERDICT(DIG_GRAVE, SAMURAI, CHAOTIC, .balance = -1, .sins = 1);
    ASSERT_VERDICT(DIG_GRAVE, SAMURAI, NEUTRAL, 0);
    ASSERT_VERDICT(DIG_GRAVE, KNIGHT, LAWFUL, .record = -1);
}

TEST(every_role_starts_with_record_ten)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        struct game *g = hero_of(1, role);
        assert_int_equal(g->hero.standing.record, 10);
        arena_free(g);
    }
}

/* A deed that needs no altar, and that the hero's role by name is exercised by or, with -1, abused by. */
static enum deed tenet_of(const struct game *g, int way)
{
    for (enum deed kind = DEED_NONE + 1; kind < DEED_COUNT; kind++) {
        const struct deed_def *def = &deed_defs[kind];
        const struct judgment *first = def->judgments;
        while (first < def->judgments + def->judgment_count && !judgment_concerns(g, first)) {
            first++;
        }
        if (first < def->judgments + def->judgment_count && set_has(first->role, g->you->role) &&
            sign(first->exercise) == way && !first->once && !first->plight && def->sphere != SPHERE_RELIGION) {
            return kind;
        }
    }
    fail_msg("the %s lacks a %s", role_defs[g->you->role].name, way > 0 ? "devotion" : "taboo");
    return DEED_NONE;
}

TEST(every_role_has_a_devotion_and_a_taboo)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        struct game *g = hero_of(1, role);
        struct text page = {0};
        view_report(g, REPORT_CODE, &page);
        for (int i = 0; i < 4; i++) {
            int way = i < 2 ? 1 : -1;
            int before = g->hero.standing.balance;
            g->turn += 150;
            assert_true(deed(g, tenet_of(g, way), g->you));
            assert_int_equal(g->hero.standing.balance, before + way);
            assert_non_null(strstr(text_string(&page), deed_defs[tenet_of(g, way)].doing));
        }
        text_free(&page);
        arena_free(g);
    }
}

TEST(every_role_can_earn_piety)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        struct game *devout = hero_of(role, role);
        struct game *killer = hero_of(role, role);
        enum deed devotion = tenet_of(devout, 1);
        for (int turn = 50; turn <= 8000; turn += 50) {
            devout->turn = killer->turn = turn;
            deed(devout, devotion, devout->you);
            slay(killer, arena_monster(killer, "jackal", east_by(killer, 1)), (struct cause){.by = killer->you});
            standing_turn(devout);
            standing_turn(killer);
        }
        assert_true(devout->hero.standing.record >= 20);
        assert_int_equal(killer->hero.standing.record, 10);
        arena_free(devout);
        arena_free(killer);
    }
}
