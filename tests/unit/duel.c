/* Setting up a duel, and sampling it. */
#include "tests/unit/duel.h"

#include "rules/body/skills.h"
#include "rules/body/status.h"

#include <math.h>

const struct attack plain_swing = {.kind = ATTACK_WEAPON, .damage = DAMAGE_PHYSICAL};

struct creature *duel_against(struct duel *duel, const char *species)
{
    struct game *g = duel->g;
    if (duel->foe && creature_present(duel->foe)) {
        creature_remove(g, duel->foe);
    }
    struct creature *foe = arena_monster(g, species, step_toward(g->you->at, EAST));
    stir(g, foe);
    foe->level = species_defs[foe->species].level;
    duel->foe = duel->ours.target = foe;
    duel->theirs = (struct blow){.attacker = foe, .target = g->you, .attack = form_of(foe)->attacks};
    return foe;
}

struct item *duel_wield(struct duel *duel, const char *description)
{
    if (duel->ours.weapon && item_present(duel->ours.weapon)) {
        item_destroy(duel->g, duel->ours.weapon);
    }
    duel->ours.weapon = arena_give(duel->g, duel->g->you, description, SLOT_WEAPON);
    return duel->ours.weapon;
}

struct duel duel_with(const char *species)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct duel duel = {g, .ours = {.attacker = g->you, .attack = &plain_swing}};
    duel_against(&duel, species);
    g->you->level = 3;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = g->hero.attributes[ATTRIBUTE_DEXTERITY] = 11;
    duel_wield(&duel, "uncursed +0 spear");
    return duel;
}

struct duel duel_as(enum role role, enum race race, const char *species)
{
    struct birth birth = test_birth(1);
    birth.character = (struct character){.role = role, .race = race};
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    struct duel duel = {g, .ours = {.attacker = g->you, .attack = &plain_swing}};
    duel_against(&duel, species);
    duel_at_level(&duel, 3);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = g->hero.attributes[ATTRIBUTE_DEXTERITY] = 11;
    return duel;
}

void duel_at_level(struct duel *duel, int level)
{
    duel->g->you->level = level;
    properties_refresh(duel->g, duel->g->you);
}

void assert_rate(int count, double expected)
{
    assert_true(fabs(count - SAMPLES * expected) <= 4 * sqrt(SAMPLES * expected * (1 - expected)));
}

void assert_hit_rate(struct game *g, const struct blow *blow, double expected)
{
    int hits = 0;
    for (int i = 0; i < SAMPLES; i++) {
        hits += blow_hits(g, blow);
    }
    assert_rate(hits, expected);
}

void assert_range(struct game *g, int (*measure)(struct game *, const struct blow *), const struct blow *blow,
                  int least, int most)
{
    int lowest = INT16_MAX;
    int highest = INT16_MIN;
    for (int i = 0; i < SAMPLES / 4; i++) {
        int result = measure(g, blow);
        lowest = min(lowest, result);
        highest = max(highest, result);
    }
    assert_int_equal(lowest, least);
    assert_int_equal(highest, most);
}

void assert_rolls(struct game *g, const struct blow *blow, int least, int most)
{
    int total = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int amount = roll_damage(g, blow);
        assert_in_range(amount, least, most);
        total += amount;
    }
    assert_true(fabs((double)total / SAMPLES - (least + most) / 2.0) < 0.4);
}

void assert_monk_punches_for_d4(void)
{
    struct duel duel = duel_as(ROLE_MONK, RACE_HUMAN, "jackal");
    duel.g->hero.attributes[ATTRIBUTE_STRENGTH] = 11;
    duel.ours.weapon = NULL;
    int bonus = skill_damage(duel.g, duel.g->you, SKILL_MARTIAL_ARTS);
    assert_range(duel.g, roll_damage, &duel.ours, 1 + bonus, 4 + bonus);
    arena_free(duel.g);
}
