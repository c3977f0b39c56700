/* Steeds: who can be one, how fast they go and what they do for a lance. */
#include "rules/body/riding.h"
#include "play/things.h"
#include "rules/ai/pet.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/combat/attack.h"
#include "rules/faith/luck.h"
#include "rules/item/handle.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

enum { STURDY = 30000 };

static struct creature *mount_new(struct game *g, const char *species)
{
    struct creature *steed = arena_monster(g, species, step_toward(g->you->at, EAST));
    make_tame(g, steed);
    steed->tameness = 20;
    arena_give(g, steed, "uncursed saddle", SLOT_SADDLE);
    mount(g, g->you, steed);
    return steed;
}

/* Back and forth. Returns the turns that it took. */
static int ride(struct game *g, int steps, bool running)
{
    int start = g->turn;
    for (int i = 0; i < steps; i++) {
        arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = i % 2 ? EAST : WEST, .running = running});
    }
    return g->turn - start;
}

TEST(a_hero_may_die_in_the_saddle)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *steed = mount_new(g, "pony");
    slay(g, g->you, (struct cause){.what = "a test"});
    assert_true(game_is_over(g));
    assert_int_equal(steed->bond, BOND_STEED);
    arena_check(g);
    arena_free(g);
}

TEST(saddle_fits_a_rideable_monster)
{
    static const char *const steeds[] = {"pony",           "gray unicorn", "rothe",      "mastodon",
                                         "plains centaur", "red dragon",   "jabberwock", "ki-rin"};
    static const char *const others[] = {"large dog", "gnome", "giant ant"};
    struct game *g = arena_new(1, NULL, NULL);
    struct pos beside = step_toward(g->you->at, EAST);
    for (int i = 0; i < COUNT_OF(steeds) + COUNT_OF(others); i++) {
        bool fits = i < COUNT_OF(steeds);
        struct creature *beast = arena_monster(g, fits ? steeds[i] : others[i - COUNT_OF(steeds)], beside);
        assert_int_equal(can_be_saddled(beast), fits);
        creature_remove(g, beast);
    }
    struct creature *pony = arena_monster(g, "pony", beside);
    struct item *saddle = arena_give(g, g->you, "uncursed saddle", SLOT_NONE);
    int wild = saddling_chance(g, pony, saddle);
    make_tame(g, pony);
    int percent = saddling_chance(g, pony, saddle);
    assert_true(percent > wild);
    int *const helps[] = {&g->you->level, &pony->tameness, &g->hero.attributes[ATTRIBUTE_DEXTERITY],
                          &g->hero.attributes[ATTRIBUTE_CHARISMA]};
    for (int i = 0; i < COUNT_OF(helps); i++) {
        *helps[i] += 2;
        assert_true(saddling_chance(g, pony, saddle) > percent);
        *helps[i] -= 2;
    }
    saddle->blessing = -1;
    assert_int_equal(saddling_chance(g, pony, saddle), percent - 50);
    saddle->blessing = 0;
    g->hero.skills[SKILL_RIDING].grade = GRADE_BASIC;
    assert_true(saddling_chance(g, pony, saddle) > percent);
    arena_free(g);
}

TEST(rider_moves_at_the_steed_speed)
{
    struct labels labels;
    struct game *g = arena_new(1, ".@.}>\n", &labels);
    struct creature *steed = mount_new(g, "warhorse");
    assert_in_range(ride(g, 98, false), 48, 50);
    assert_int_equal(g->hero.skills[SKILL_RIDING].practice, 0);
    ride(g, 2, false);
    assert_int_equal(g->hero.skills[SKILL_RIDING].practice, 1);
    assert_false(can_reach_floor(g, g->you));
    g->hero.skills[SKILL_RIDING].grade = GRADE_BASIC;
    assert_true(can_reach_floor(g, g->you));

    steed->species = steed->form = SPECIES_RED_DRAGON;
    properties_refresh(g, steed);
    assert_true(creature_has(g, g->you, PROP_FLYING));
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    arena_play(g, (struct command){.kind = COMMAND_DOWN});
    assert_int_equal(here(g)->depth, 2);
    assert_int_equal(steed_of(g, g->you)->form, SPECIES_RED_DRAGON);
    arena_free(g);
}

TEST(kicking_the_steed_makes_it_gallop)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *steed = mount_new(g, "warhorse");
    g->you->hp = (struct health){STURDY, STURDY};
    arena_puppet(g)->keys = "y";
    arena_play(g, (struct command){.kind = COMMAND_KICK});
    assert_int_equal(steed->tameness, 19);
    assert_in_range(steed->statuses[STATUS_GALLOPING], 29, 49);
    assert_in_range(ride(g, 60, true), 18, 22);
    status_set(g, steed, STATUS_GALLOPING, 49);
    assert_in_range(ride(g, 60, false), 28, 31);
    steed->tameness = 1;
    spur(g, g->you);
    assert_null(steed_of(g, g->you));
    assert_true(g->you->hp.now < STURDY);
    arena_free(g);
}

struct tilting {
    int hits, jousts, joust_damage, other_damage, shattered;
};

static struct tilting tilt(struct game *g, int passes)
{
    struct tilting tally = {0};
    struct pos lists = step_toward(g->you->at, EAST);
    struct creature *foe = arena_monster(g, "gnome zombie", lists);
    struct text *told = &arena_puppet(g)->told;
    for (int i = 0; i < passes; i++) {
        if (!equipped(g->you, SLOT_WEAPON)) {
            arena_give(g, g->you, "uncursed +0 lance", SLOT_WEAPON);
        }
        foe->hp = (struct health){STURDY, STURDY};
        status_set(g, foe, STATUS_STUNNED, 0);
        creature_move(g, foe, lists);
        attack(g, g->you, foe);
        bool jousted = strstr(text_string(told), "You joust");
        assert_int_equal(has_status(foe, STATUS_STUNNED), jousted);
        assert_int_equal(distance(foe->at, g->you->at), 1 + jousted);
        tally.hits += foe->hp.now < STURDY;
        tally.jousts += jousted;
        *(jousted ? &tally.joust_damage : &tally.other_damage) += STURDY - foe->hp.now;
        tally.shattered += !equipped(g->you, SLOT_WEAPON);
        text_free(told);
    }
    creature_remove(g, foe);
    return tally;
}

TEST(jousting_chance_grows_with_lance_skill)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->you->level = 30;
    assert_int_equal(tilt(g, 50).jousts, 0);
    mount_new(g, "pony");
    for (int grade = GRADE_UNSKILLED; grade <= GRADE_EXPERT; grade++) {
        g->hero.skills[SKILL_LANCE].grade = (enum grade)grade;
        struct tilting tally = tilt(g, 600);
        int percent = 20 * (grade - GRADE_UNSKILLED + 1);
        assert_in_range(100 * tally.jousts / tally.hits, percent - 8, percent + 7);
        assert_in_range(tally.joust_damage / tally.jousts - tally.other_damage / (tally.hits - tally.jousts), 8, 14);
    }
    assert_in_range(tilt(g, 6000).shattered, 7, 45);
    change_luck(g, 10);
    assert_in_range(tilt(g, 6000).shattered, 0, 6);
    arena_free(g);
}
