/* Resistances, senses and exercise. */
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/combat/breath.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

enum { STURDY = 30000 };

/* Returns whether any of it hurt the hero, or put them to sleep. */
static bool suffers_breath(struct game *g, const char *dragon, int breaths)
{
    struct creature *breather = arena_monster(g, dragon, step_toward(g->you->at, EAST));
    breather->hp = g->you->hp = (struct health){STURDY, STURDY};
    int dexterity = g->hero.attributes[ATTRIBUTE_DEXTERITY];
    bool suffered = false;
    for (int i = 0; i < breaths && !suffered; i++) {
        breathe(g, breather, WEST);
        suffered = g->you->hp.now < STURDY || has_status(g->you, STATUS_ASLEEP) ||
                   g->hero.attributes[ATTRIBUTE_DEXTERITY] < dexterity;
    }
    creature_remove(g, breather);
    return suffered;
}

TEST(resistances_protect_body_not_belongings)
{
    static const struct {
        enum property resistance;
        const char *dragon, *fragile;
    } cases[] = {
        {PROP_FIRE_RESISTANCE, "red dragon", "9 scrolls of light"},
        {PROP_COLD_RESISTANCE, "white dragon", "9 potions of healing"},
        {PROP_SHOCK_RESISTANCE, "blue dragon", "ring of stealth"},
        {PROP_SLEEP_RESISTANCE, "orange dragon", NULL},
        {PROP_POISON_RESISTANCE, "green dragon", NULL},
        {PROP_ACID_RESISTANCE, "yellow dragon", NULL},
        {PROP_DISINTEGRATION_RESISTANCE, "black dragon", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game *g = arena_new(1, NULL, NULL);
        g->you->role = ROLE_WIZARD;
        set_add(g->you->intrinsics, cases[i].resistance);
        properties_refresh(g, g->you);
        assert_false(suffers_breath(g, cases[i].dragon, 20));
        if (cases[i].fragile) {
            arena_give(g, g->you, cases[i].fragile, SLOT_NONE);
            for (int volley = 0; volley < 500 && g->you->pack.count > 0; volley++) {
                suffers_breath(g, cases[i].dragon, 1);
            }
            assert_int_equal(g->you->pack.count, 0);
        }
        set_remove(g->you->intrinsics, cases[i].resistance);
        properties_refresh(g, g->you);
        assert_true(suffers_breath(g, cases[i].dragon, 20));
        arena_free(g);
    }

    /* Each of three sources in turn is the last to go. */
    for (int last = 0; last < 3; last++) {
        struct game *g = arena_new(1, NULL, NULL);
        set_add(g->you->intrinsics, PROP_INVISIBILITY);
        status_set(g, g->you, STATUS_INVISIBLE, 99);
        arena_give(g, g->you, "ring of invisibility", SLOT_LEFT_RING);
        for (int lost = 1; lost <= 3; lost++) {
            assert_true(creature_has(g, g->you, PROP_INVISIBILITY));
            int source = (last + lost) % 3;
            if (source == 0) {
                set_remove(g->you->intrinsics, PROP_INVISIBILITY);
                properties_refresh(g, g->you);
            } else if (source == 1) {
                status_set(g, g->you, STATUS_INVISIBLE, 0);
            } else {
                empty_pack(g, g->you);
            }
        }
        assert_false(creature_has(g, g->you, PROP_INVISIBILITY));
        arena_free(g);
    }
}

TEST(infravision_shows_warm_bodies_in_darkness)
{
    static const enum race races[] = {RACE_HUMAN, RACE_ELF, RACE_DWARF, RACE_GNOME, RACE_ORC, RACE_YUKI_ONNA};
    for (int i = 0; i < COUNT_OF(races); i++) {
        struct labels labels;
        struct game *g = arena_new(1, "z,,,,,@,,,,,j|k\n", &labels);
        g->you->race = races[i];
        properties_refresh(g, g->you);
        arena_darken(g);
        struct creature *warm = arena_monster(g, "jackal", labels.at['j']);
        const struct creature *cold = arena_monster(g, "kobold zombie", labels.at['z']);
        const struct creature *walled = arena_monster(g, "jackal", labels.at['k']);
        sight_refresh(g);
        bool gifted = races[i] != RACE_HUMAN;
        assert_int_equal(hero_perceives(g, warm), gifted);
        assert_false(hero_perceives(g, cold) || hero_perceives(g, walled));
        status_set(g, warm, STATUS_INVISIBLE, 99);
        assert_false(hero_perceives(g, warm));
        arena_give(g, g->you, "ring of see invisible", SLOT_LEFT_RING);
        assert_int_equal(hero_perceives(g, warm), gifted);
        arena_free(g);
    }
}

/* The sum of 1,900 tries, each from a tally of nothing. */
static int effect_of_exercise(struct game *g, enum attribute attribute, int score, bool well)
{
    int sum = 0;
    g->hero.attributes[attribute] = score;
    for (int i = 0; i < 1900; i++) {
        g->hero.exercise[attribute] = 0;
        exercise(g, attribute, well);
        sum += g->hero.exercise[attribute];
    }
    return sum;
}

TEST(exercise_counts_less_the_higher_the_attribute_and_abuse_half_the_time)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_in_range(effect_of_exercise(g, ATTRIBUTE_DEXTERITY, 3, true), 1435, 1565);
    assert_in_range(effect_of_exercise(g, ATTRIBUTE_DEXTERITY, 17, true), 65, 135);
    assert_int_equal(effect_of_exercise(g, ATTRIBUTE_DEXTERITY, 18, true), 0);
    assert_in_range(-effect_of_exercise(g, ATTRIBUTE_DEXTERITY, 18, false), 870, 1030);
    for (int well = 0; well < 2; well++) {
        assert_int_equal(effect_of_exercise(g, ATTRIBUTE_INTELLIGENCE, 9, well), 0);
        assert_int_equal(effect_of_exercise(g, ATTRIBUTE_CHARISMA, 9, well), 0);
    }
    arena_free(g);
}
