/* What monsters' blows do when they land, against the figures of the rules. */
#include "rules/ai/act.h"
#include "rules/body/experience.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/combat/hold.h"
#include "rules/effect/effect.h"
#include "tests/common/test.h"
#include "tests/unit/bout.h"
#include "tests/unit/duel.h"
#include "tests/unit/survey.h"
#include "world/calendar.h"
#include "world/position.h"

enum { TRIES = 1500, NOON = 24 * 20000 + 12 };

static void grant(struct game *g, enum property property)
{
    set_add(g->you->intrinsics, property);
    properties_refresh(g, g->you);
}

/* How long a status lasts after each of TRIES hits. */
static struct spread statuses_from(struct bout *bout, enum damage damage, enum status status)
{
    struct spread turns = {0};
    for (int i = 0; i < TRIES; i++) {
        suffer(bout, damage);
        spread_note(&turns, bout->g->you->statuses[status]);
    }
    return turns;
}

static int times_told(struct bout *bout, enum damage damage, const char *words)
{
    int times = 0;
    for (int i = 0; i < TRIES; i++) {
        suffer(bout, damage);
        times += was_said(bout->g, words);
    }
    return times;
}

static bool ever_tells(struct bout *bout, const char *words)
{
    for (int i = 0; i < 200; i++) {
        bout_reset(bout);
        attack(bout->g, bout->foe, bout->g->you);
        if (was_said(bout->g, words)) {
            return true;
        }
    }
    return false;
}

TEST(each_attack_kind_reads_differently)
{
    static const char *const readings[][2] = {
        {"jackal", "The jackal bites!"},
        {"raven", "The raven hits!"},
        {"pony", "The pony kicks!"},
        {"minotaur", "The minotaur butts!"},
        {"killer bee", "The killer bee stings!"},
        {"killer bee", "You are poisoned!"},
        {"wraith", "The wraith touches you!"},
        {"mind flayer", "tentacles"},
        {"fire ant", "The fire ant bites!\nYou are on fire!"},
    };
    struct bout bout = bout_with("hill orc");
    arena_give(bout.g, bout.foe, "scimitar", SLOT_WEAPON);
    assert_true(ever_tells(&bout, "scimitar.\nThe hill orc hits!") && was_said(bout.g, "The hill orc swings"));
    arena_give(bout.g, bout.foe, "spear", SLOT_WEAPON);
    assert_true(ever_tells(&bout, "The hill orc thrusts"));
    for (int i = 0; i < COUNT_OF(readings); i++) {
        bout_swap(&bout, readings[i][0]);
        assert_true(ever_tells(&bout, readings[i][1]));
    }
    arena_free(bout.g);
}

TEST(magic_cancellation_blocks_special_touches)
{
    static const enum damage stopped[] = {DAMAGE_FIRE,      DAMAGE_COLD,     DAMAGE_SHOCK,       DAMAGE_POISON,
                                          DAMAGE_SLEEP,     DAMAGE_PARALYZE, DAMAGE_DRAIN_LIFE,  DAMAGE_STICK,
                                          DAMAGE_SLOW,      DAMAGE_TELEPORT, DAMAGE_LYCANTHROPY, DAMAGE_SLIME,
                                          DAMAGE_DISENCHANT};
    static const enum damage passed[] = {DAMAGE_STEAL_ITEM, DAMAGE_STEAL_GOLD, DAMAGE_PETRIFY,
                                         DAMAGE_DISEASE,    DAMAGE_RUST,       DAMAGE_EAT_BRAIN};
    static const double shares[] = {0, 0.33, 0.65, 0.98};
    struct bout bout = bout_with("fire ant");
    for (int grade = 1; grade <= 3; grade++) {
        enum object kind = OBJECT_NONE;
        while (object_defs[kind].mc != grade || object_defs[kind].slot != SLOT_CLOAK) {
            kind++;
        }
        empty_pack(bout.g, bout.g->you);
        arena_give(bout.g, bout.g->you, object_defs[kind].name, SLOT_CLOAK);
        assert_odds(times_told(&bout, DAMAGE_FIRE, "on fire"), TRIES, 1 - shares[grade]);
    }
    for (int i = 0; i < COUNT_OF(stopped); i++) {
        assert_true(damage_defs[stopped[i]].magical);
    }
    for (int i = 0; i < COUNT_OF(passed); i++) {
        assert_false(damage_defs[passed[i]].magical);
    }
    bout_swap(&bout, "cockatrice");
    assert_odds(times_told(&bout, DAMAGE_PETRIFY, "hissing"), TRIES, 1.0 / 3);
    arena_free(bout.g);
}

/* How often a hit destroys the hero's one item of a kind. */
static int losses_of(struct bout *bout, enum damage damage, const char *item)
{
    int losses = 0;
    for (int i = 0; i < TRIES; i++) {
        if (bout->g->you->pack.count == 0) {
            arena_give(bout->g, bout->g->you, item, SLOT_NONE);
        }
        suffer(bout, damage);
        losses += bout->g->you->pack.count == 0;
    }
    empty_pack(bout->g, bout->g->you);
    return losses;
}

/* The foe is of level 10. What an element reaches, it destroys one time in three. */
static struct bout against_the_resistant(const char *species, enum damage damage, enum property resistance)
{
    struct bout bout = bout_with(species);
    bout.foe->level = 10;
    assert_true(suffer(&bout, damage) > 0);
    grant(bout.g, resistance);
    assert_int_equal(suffer(&bout, damage), 0);
    return bout;
}

TEST(fire_hits_burn_scrolls_and_potions)
{
    struct bout bout = against_the_resistant("fire ant", DAMAGE_FIRE, PROP_FIRE_RESISTANCE);
    assert_odds(losses_of(&bout, DAMAGE_FIRE, "scroll of light"), TRIES, 10.0 / 20 / 3);
    assert_odds(losses_of(&bout, DAMAGE_FIRE, "potion of fruit juice"), TRIES, 10.0 / 20 / 3);
    assert_odds(losses_of(&bout, DAMAGE_FIRE, "spellbook of light"), TRIES, 10.0 / 25 / 3);
    arena_free(bout.g);
}

TEST(cold_hits_shatter_potions)
{
    struct bout bout = against_the_resistant("lich", DAMAGE_COLD, PROP_COLD_RESISTANCE);
    assert_odds(losses_of(&bout, DAMAGE_COLD, "potion of fruit juice"), TRIES, 10.0 / 20 / 3);
    assert_int_equal(losses_of(&bout, DAMAGE_COLD, "scroll of light"), 0);
    arena_free(bout.g);
}

TEST(shock_hits_destroy_wands_and_rings)
{
    struct bout bout = against_the_resistant("grid bug", DAMAGE_SHOCK, PROP_SHOCK_RESISTANCE);
    assert_odds(losses_of(&bout, DAMAGE_SHOCK, "wand of light"), TRIES, 10.0 / 20 / 3);
    assert_odds(losses_of(&bout, DAMAGE_SHOCK, "ring of searching"), TRIES, 10.0 / 20 / 3);
    arena_free(bout.g);
}

static void check_venom(const char *species, enum damage damage, enum attribute attribute)
{
    enum { BITES = 8000 };
    struct bout bout = bout_with(species);
    const struct species_def *form = form_of(bout.foe);
    struct dice bite = form->attacks[0].dice;
    struct spread sapped = {0};
    struct spread wounds = {0};
    int deaths = 0;
    for (int i = 0; i < BITES; i++) {
        int lost = suffer(&bout, damage);
        int drained = 12 - bout.g->hero.attributes[attribute];
        deaths += bout.g->hero.deaths;
        spread_note(&sapped, drained);
        spread_note(&wounds, was_said(bout.g, "poisoned") && !drained && !bout.g->hero.deaths ? lost : 0);
    }
    int poisonings = deaths + sapped.count + wounds.count;
    assert_odds(poisonings, BITES, 1.0 / 8);
    assert_odds(deaths, poisonings, 1.0 / 30);
    assert_odds(sapped.count, poisonings, 5.0 / 30);
    assert_spread(sapped, 3, 5);
    assert_true(wounds.least >= bite.count + 6 && wounds.most <= dice_most(bite) + 15 && wounds.most > 15);
    grant(bout.g, PROP_POISON_RESISTANCE);
    assert_int_equal(times_told(&bout, damage, "poisoned"), 0);
    arena_free(bout.g);
}

TEST(poisonous_hits_weaken_or_kill)
{
    check_venom("killer bee", DAMAGE_POISON, ATTRIBUTE_STRENGTH);
    check_venom("quasit", DAMAGE_POISON_DEX, ATTRIBUTE_DEXTERITY);
    check_venom("rabid rat", DAMAGE_POISON_CON, ATTRIBUTE_CONSTITUTION);
}

TEST(paralysing_touch_freezes_for_turns)
{
    struct bout bout = bout_with("ghoul");
    for (int foe = 0; foe < 2; foe++) {
        struct spread turns = statuses_from(&bout, DAMAGE_PARALYZE, STATUS_PARALYZED);
        assert_odds(turns.count, TRIES, 1.0 / 3);
        assert_spread(turns, 1, 10);
        bout_swap(&bout, "gelatinous cube");
    }
    grant(bout.g, PROP_FREE_ACTION);
    assert_int_equal(statuses_from(&bout, DAMAGE_PARALYZE, STATUS_PARALYZED).count, 0);
    arena_free(bout.g);
}

TEST(a_homunculus_sleep_lasts_d10_turns)
{
    struct bout bout = bout_with("homunculus");
    struct spread turns = statuses_from(&bout, DAMAGE_SLEEP, STATUS_ASLEEP);
    assert_odds(turns.count, TRIES, 1.0 / 5);
    assert_spread(turns, 1, 10);
    arena_free(bout.g);
}

TEST(further_touches_do_not_lengthen_paralysis_or_sleep)
{
    static const struct {
        const char *species;
        enum status status;
    } foes[] = {{"ghoul", STATUS_PARALYZED}, {"homunculus", STATUS_ASLEEP}};
    for (int i = 0; i < COUNT_OF(foes); i++) {
        struct bout bout = bout_with(foes[i].species);
        struct blow blow = {.attacker = bout.foe, .target = bout.g->you, .attack = form_of(bout.foe)->attacks};
        for (int hits = 0; hits < 100; hits++) {
            land(bout.g, &blow, 0);
        }
        assert_in_range(bout.g->you->statuses[foes[i].status], 1, 10);
        arena_free(bout.g);
    }
}

TEST(undead_touch_drains_a_level)
{
    static const char *const drainers[] = {"wraith", "vampire", "barrow wight"};
    struct bout bout = bout_with("wraith");
    for (int i = 0; i < COUNT_OF(drainers); i++) {
        bout_swap(&bout, drainers[i]);
        assert_odds(times_told(&bout, DAMAGE_DRAIN_LIFE, "Goodbye level 20"), TRIES, 1.0 / 3);
    }
    grant(bout.g, PROP_DRAIN_RESISTANCE);
    assert_int_equal(times_told(&bout, DAMAGE_DRAIN_LIFE, "Goodbye"), 0);
    arena_free(bout.g);
}

TEST(raven_claws_blind_the_hero)
{
    struct bout bout = bout_with("raven");
    assert_int_equal(suffer(&bout, DAMAGE_BLIND), 0);
    struct spread turns = statuses_from(&bout, DAMAGE_BLIND, STATUS_BLIND);
    assert_int_equal(turns.count, TRIES);
    assert_spread(turns, 1, 6);
    arena_give(bout.g, bout.g->you, "lenses", SLOT_FACE);
    assert_int_equal(statuses_from(&bout, DAMAGE_BLIND, STATUS_BLIND).count, 0);
    arena_free(bout.g);
}

TEST(stunning_and_confusing_hits_disorient)
{
    struct bout bout = bout_with("Yeenoghu");
    struct spread turns = statuses_from(&bout, DAMAGE_CONFUSE, STATUS_CONFUSED);
    assert_odds(turns.count, TRIES, 1.0 / 4);
    assert_spread(turns, 2, 16);
    struct attack stunning = {ATTACK_TOUCH, DAMAGE_STUN, .dice = {.count = 1, .sides = 4}};
    turns = (struct spread){0};
    for (int i = 0; i < TRIES; i++) {
        bout_reset(&bout);
        land(bout.g, &(struct blow){bout.foe, bout.g->you, &stunning, .weapon = NULL}, 1);
        spread_note(&turns, bout.g->you->statuses[STATUS_STUNNED]);
    }
    assert_odds(turns.count, TRIES, 1.0 / 4);
    assert_spread(turns, 1, 4);
    arena_free(bout.g);
}

TEST(skeleton_touch_removes_intrinsic_speed)
{
    struct bout bout = bout_with("skeleton");
    for (int foe = 0; foe < 2; foe++) {
        int slowed = 0;
        for (int i = 0; i < TRIES; i++) {
            bout_reset(&bout);
            grant(bout.g, PROP_SPEED);
            status_set(bout.g, bout.g->you, STATUS_HASTED, 100);
            land(bout.g, &(struct blow){bout.foe, bout.g->you, &form_of(bout.foe)->attacks[1], .weapon = NULL}, 1);
            bool fast = creature_has(bout.g, bout.g->you, PROP_SPEED);
            assert_int_equal(fast, has_status(bout.g->you, STATUS_HASTED));
            slowed += !fast;
        }
        assert_odds(slowed, TRIES, 1.0 / 4);
        bout_swap(&bout, "shade");
    }
    arena_free(bout.g);
}

TEST(energy_drain_empties_magical_power)
{
    struct bout bout = bout_with("jackal");
    struct attack drain = {ATTACK_TOUCH, DAMAGE_DRAIN_ENERGY, .dice = {.bonus = 7}};
    struct creature *you = bout.g->you;
    int drains = 0;
    for (int i = 0; i < TRIES; i++) {
        bout_reset(&bout);
        you->energy = (struct health){5, 30};
        land(bout.g, &(struct blow){bout.foe, you, &drain, .weapon = NULL}, 7);
        bool drained = you->energy.now == 0;
        assert_int_equal(you->energy.most, drained ? 28 : 30);
        assert_int_equal(you->hp.now, drained ? BOUT_HP : BOUT_HP - 7);
        drains += drained;
    }
    assert_odds(drains, TRIES, 1.0 / 4);
    arena_free(bout.g);
}

static struct spread leg_wounds(struct bout *bout, const char *boots)
{
    const int *statuses = bout->g->you->statuses;
    struct spread turns = {0};
    if (boots) {
        arena_give(bout->g, bout->g->you, boots, SLOT_BOOTS);
    }
    for (int i = 0; i < TRIES; i++) {
        suffer(bout, DAMAGE_LEG_WOUND);
        assert_false(statuses[STATUS_LEFT_LEG_WOUNDED] && statuses[STATUS_RIGHT_LEG_WOUNDED]);
        spread_note(&turns, statuses[STATUS_LEFT_LEG_WOUNDED] + statuses[STATUS_RIGHT_LEG_WOUNDED]);
    }
    return turns;
}

TEST(xan_sting_wounds_a_leg)
{
    struct bout bout = bout_with("xan");
    struct spread turns = leg_wounds(&bout, NULL);
    assert_int_equal(turns.count, TRIES);
    assert_spread(turns, 1, 60 - 12);
    assert_odds(leg_wounds(&bout, "high boots").count, TRIES, 1.0 / 5);
    assert_true(leg_wounds(&bout, "low boots").count > TRIES / 3);
    assert_true(leg_wounds(&bout, "iron shoes").count > TRIES / 3);
    arena_free(bout.g);
}

static void assail_often(struct bout *bout)
{
    for (int i = 0; i < 40; i++) {
        assail(bout);
    }
}

TEST(rust_monster_rusts_armour_and_weapons)
{
    struct bout bout = bout_with("rust monster");
    struct game *g = bout.g;
    struct item *helmet = arena_give(g, g->you, "orcish helm", SLOT_HELM);
    struct item *suit = arena_give(g, g->you, "plate mail", SLOT_SUIT);
    struct item *cloak = arena_give(g, g->you, "leather cloak", SLOT_CLOAK);
    struct item *sword = arena_give(g, g->you, "long sword", SLOT_WEAPON);
    for (int i = 1; i < 8; i++) {
        assert_int_equal(suffer(&bout, DAMAGE_RUST), 0);
        assert_int_equal(helmet->erosion, min(i, 3));
    }
    assert_int_equal(suit->erosion + cloak->erosion, 0);
    assail_often(&bout);
    assert_int_equal(sword->erosion, 3);
    item_destroy(g, cloak);
    bout_swap(&bout, "gray ooze");
    suffer(&bout, DAMAGE_RUST);
    assert_int_equal(suit->erosion, 1);
    arena_free(g);
}

TEST(puddings_rot_and_corrode_gear)
{
    struct bout bout = bout_with("brown pudding");
    struct game *g = bout.g;
    struct item *helmet = arena_give(g, g->you, "orcish helm", SLOT_HELM);
    struct item *gloves = arena_give(g, g->you, "leather gloves", SLOT_GLOVES);
    struct item *sword = arena_give(g, g->you, "long sword", SLOT_WEAPON);
    suffer(&bout, DAMAGE_ROT);
    assert_true(gloves->corrosion == 1 && helmet->corrosion == 0);
    bout_swap(&bout, "black pudding");
    suffer(&bout, DAMAGE_CORRODE);
    assert_true(gloves->corrosion == 1 && helmet->corrosion == 1);
    assail_often(&bout);
    assert_int_equal(sword->corrosion, 3);
    arena_free(g);
}

TEST(disenchanter_strips_enchantment)
{
    struct bout bout = bout_with("disenchanter");
    struct item *helmet = arena_give(bout.g, bout.g->you, "+2 orcish helm", SLOT_HELM);
    struct item *sword = arena_give(bout.g, bout.g->you, "+3 long sword", SLOT_WEAPON);
    for (int i = 1; i < 5; i++) {
        suffer(&bout, DAMAGE_DISENCHANT);
        assert_int_equal(helmet->enchantment, max(2 - i, 0));
    }
    assert_int_equal(sword->enchantment, 3);
    assail_often(&bout);
    assert_int_equal(sword->enchantment, 0);
    arena_free(bout.g);
}

TEST(gremlin_steals_intrinsics_at_night)
{
    static const int hours[][2] = {{12, 0}, {21, 0}, {22, 1}, {29, 1}, {30, 0}};
    struct bout bout = bout_with("gremlin");
    for (int h = 0; h < COUNT_OF(hours); h++) {
        int thefts = 0;
        bout.g->hour = NOON - 12 + hours[h][0];
        for (int i = 0; i < TRIES; i++) {
            grant(bout.g, h % 2 ? PROP_TELEPATHY : PROP_FIRE_RESISTANCE);
            suffer(&bout, DAMAGE_STEAL_INTRINSIC);
            thefts += !set_has(bout.g->you->intrinsics, h % 2 ? PROP_TELEPATHY : PROP_FIRE_RESISTANCE);
            bout.g->you->intrinsics = (struct property_set){0};
        }
        assert_odds(thefts, TRIES, hours[h][1] / 10.0);
    }
    arena_free(bout.g);
}

TEST(a_gremlin_steals_the_gifts_of_a_role_until_they_are_earned_again)
{
    struct game *g = duel_as(ROLE_BARBARIAN, RACE_ORC, "gremlin").g;
    struct origin origin = {.user = g->level->creatures.at[1]};
    while (g->you->level < 7) {
        gain_level(g, g->you);
    }
    assert_true(creature_has(g, g->you, PROP_SPEED) && creature_has(g, g->you, PROP_POISON_RESISTANCE));
    for (int i = 0; i < 2; i++) {
        apply_recipe(g, &(struct recipe){.kind = EFFECT_STEAL_INTRINSIC}, 1, &origin, g->you);
    }
    assert_false(creature_has(g, g->you, PROP_SPEED) || creature_has(g, g->you, PROP_POISON_RESISTANCE));
    grant(g, PROP_POISON_RESISTANCE);
    assert_true(creature_has(g, g->you, PROP_POISON_RESISTANCE));
    apply_recipe(g, &(struct recipe){.kind = EFFECT_DRAIN_LEVEL}, 1, &origin, g->you);
    assert_int_equal(g->you->level, 6);
    gain_level(g, g->you);
    assert_true(creature_has(g, g->you, PROP_SPEED));
    arena_free(g);
}

TEST(owlbear_hug_grabs_and_crushes)
{
    struct bout bout = bout_with("owlbear");
    struct game *g = bout.g;
    for (int foe = 0; foe < 2; foe++) {
        int openings = 0;
        int grabs = 0;
        arena_give(g, g->you, "+0 plate mail", SLOT_SUIT);
        for (int i = 0; i < TRIES; i++) {
            bout_reset(&bout);
            attack(g, bout.foe, g->you);
            bool held = holder_of(g, g->you) == bout.foe;
            assert_false(held && was_said(g, "misses"));
            openings += !was_said(g, "misses");
            grabs += held;
            for (int action = 0; held && action < 3; action++) {
                text_truncate(&arena_puppet(g)->told, 0);
                attack(g, bout.foe, g->you);
                assert_true(was_said(g, "You are being crushed."));
            }
        }
        assert_odds(grabs, openings, 0.5);
        bout_swap(&bout, "rope golem");
    }
    arena_free(g);
}

static bool drowns_hero(struct bout *bout)
{
    struct game *g = bout->g;
    bout_reset(bout);
    g->you->held_by = bout->foe->self;
    land(g, &(struct blow){bout->foe, g->you, &form_of(bout->foe)->attacks[1], .weapon = NULL}, 0);
    return g->hero.deaths > 0;
}

TEST(eel_wrap_drowns_the_hero)
{
    struct bout bout = bout_with("kraken");
    struct game *g = bout.g;
    assert_odds(times_told(&bout, DAMAGE_WRAP, "around you"), TRIES, 1.0 / 10);
    bout_swap(&bout, "giant eel");
    assert_odds(times_told(&bout, DAMAGE_WRAP, "around you"), TRIES, 1.0 / 10);
    assert_false(drowns_hero(&bout));
    set_terrain(g, bout.foe->at, TERRAIN_WATER);
    assert_true(drowns_hero(&bout) && was_said(g, "drowns you"));
    grant(g, PROP_LEVITATION);
    assert_true(drowns_hero(&bout));
    struct item *amulet = arena_give(g, g->you, "amulet of magical breathing", SLOT_NECK);
    assert_false(drowns_hero(&bout));
    item_destroy(g, amulet);
    grant(g, PROP_SWIMMING);
    assert_false(drowns_hero(&bout));
    arena_free(g);
}

TEST(slippery_outerwear_defeats_grabs)
{
    struct bout bout = bout_with("owlbear");
    struct game *g = bout.g;
    struct item *cloak = arena_give(g, g->you, "oilskin cloak", SLOT_CLOAK);
    assert_false(ever_tells(&bout, "grabs you"));
    bout_swap(&bout, "giant eel");
    assert_int_equal(times_told(&bout, DAMAGE_WRAP, "around you"), 0);
    cloak->blessing = -1;
    int holds = 0;
    for (int i = 0; i < TRIES; i++) {
        bout_reset(&bout);
        holds += grab(g, bout.foe, g->you);
    }
    assert_odds(holds, TRIES, 1.0 / 3);
    item_destroy(g, cloak);
    struct item *suit = arena_give(g, g->you, "ring mail", SLOT_SUIT);
    int worn_off = 0;
    for (int i = 0; i < TRIES; i++) {
        bout_reset(&bout);
        suit->greased = true;
        assert_false(grab(g, bout.foe, g->you));
        worn_off += !suit->greased;
    }
    assert_odds(worn_off, TRIES, 0.5);
    arena_free(g);
}

static int count_known(const struct game *g)
{
    int known = 0;
    for (enum object kind = OBJECT_NONE; kind != OBJECT_COUNT; kind++) {
        known += object_defs[kind].class == CLASS_POTION && g->hero.discoveries[kind].known;
    }
    return known;
}

enum { MAPS = 20 };

/* In all, over so many hits on a hero who remembers MAPS other levels before each. */
static int maps_lost(struct bout *bout, int hits)
{
    int lost = 0;
    for (int i = 0; i < hits; i++) {
        for (int depth = 2; depth < 2 + MAPS; depth++) {
            struct place *place = place_in(bout->g, BRANCH_DUNGEONS, depth);
            place->visited = true;
            place->forgotten = false;
        }
        suffer(bout, DAMAGE_EAT_BRAIN);
        EACH (place, place, &bout->g->places) {
            lost += place->forgotten;
        }
    }
    return lost;
}

TEST(mind_flayer_tentacles_eat_the_brain)
{
    struct bout bout = bout_with("mind flayer");
    struct game *g = bout.g;
    struct spread eaten = {0};
    int known = 0;
    int kept = 0;
    for (int i = 0; i < 100; i++) {
        for (enum object kind = OBJECT_NONE; kind != OBJECT_COUNT; kind++) {
            g->hero.discoveries[kind].known = object_defs[kind].class == CLASS_POTION;
        }
        known += count_known(g);
        suffer(&bout, DAMAGE_EAT_BRAIN);
        kept += count_known(g);
        spread_note(&eaten, 12 - g->hero.attributes[ATTRIBUTE_INTELLIGENCE]);
    }
    assert_int_equal(eaten.count, 100);
    assert_spread(eaten, 1, 2);
    assert_in_range(kept, known * 3 / 4, known * 95 / 100);
    assert_in_range(maps_lost(&bout, 100), 100 * MAPS / 20, 100 * MAPS / 4);

    struct item *helmet = arena_give(g, g->you, "orcish helm", SLOT_HELM);
    assert_odds(times_told(&bout, DAMAGE_EAT_BRAIN, "brain is eaten"), TRIES, 1.0 / 8);
    for (int i = 0; i < 100; i++) {
        helmet->greased = true;
        suffer(&bout, DAMAGE_EAT_BRAIN);
        assert_false(was_said(g, "brain is eaten"));
    }
    item_destroy(g, helmet);

    g->birth.exploring = false;
    arena_give(g, g->you, "amulet of life saving", SLOT_NECK);
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 3;
    land(g, &(struct blow){bout.foe, g->you, &form_of(bout.foe)->attacks[1], .weapon = NULL}, 1);
    assert_true(was_said(g, "medallion") && game_is_over(g));
    arena_free(g);
}

TEST(disease_hits_cause_terminal_illness)
{
    struct bout bout = bout_with("Demogorgon");
    struct game *g = bout.g;
    struct spread turns = statuses_from(&bout, DAMAGE_DISEASE, STATUS_ILL);
    assert_int_equal(turns.count, TRIES);
    assert_spread(turns, 20, 19 + 12);
    status_set(g, g->you, STATUS_ILL, 27);
    land(g, &(struct blow){bout.foe, g->you, &form_of(bout.foe)->attacks[2], .weapon = NULL}, 1);
    assert_int_equal(g->you->statuses[STATUS_ILL], 9);
    statuses_advance(g, g->you, 8);
    assert_int_equal(g->hero.deaths, 0);
    statuses_advance(g, g->you, 1);
    assert_int_equal(g->hero.deaths, 1);

    bout_swap(&bout, "Scorpius");
    assert_spread(statuses_from(&bout, DAMAGE_DISEASE, STATUS_ILL), 20, 19 + 12);
    bout_swap(&bout, "Pestilence");
    assert_spread(statuses_from(&bout, DAMAGE_PESTILENCE, STATUS_ILL), 20, 19 + 12);
    bout_swap(&bout, "Juiblex");
    for (int i = 0; i < 20 && !has_status(g->you, STATUS_ILL); i++) {
        attack(g, bout.foe, g->you);
    }
    assert_true(g->you->host.id && has_status(g->you, STATUS_ILL));
    arena_free(g);
}

static struct spread wounds_from(struct bout *bout)
{
    struct spread wounds = {0};
    for (int i = 0; i < TRIES; i++) {
        spread_note(&wounds, suffer(bout, DAMAGE_PHYSICAL));
    }
    return wounds;
}

TEST(undead_hit_twice_as_hard_at_midnight)
{
    struct bout bout = bout_with("gnome mummy");
    bout.g->hour = NOON + 11;
    struct spread wounds = wounds_from(&bout);
    assert_spread(wounds, 1, 6);
    bout.g->hour = NOON + 12;
    wounds = wounds_from(&bout);
    assert_spread(wounds, 2, 12);
    bout_swap(&bout, "jackal");
    wounds = wounds_from(&bout);
    assert_spread(wounds, 1, 2);
    arena_free(bout.g);
}

TEST(cockatrice_hiss_starts_stoning)
{
    struct bout bout = bout_with("chickatrice");
    struct game *g = bout.g;
    assert_odds(times_told(&bout, DAMAGE_PETRIFY, "hissing"), TRIES, 1.0 / 3);
    bout_swap(&bout, "cockatrice");
    assert_odds(statuses_from(&bout, DAMAGE_PETRIFY, STATUS_STONING).count, TRIES, 1.0 / 30);
    for (g->hour = NOON; !is_new_moon(g);) {
        g->hour += 24;
    }
    assert_odds(statuses_from(&bout, DAMAGE_PETRIFY, STATUS_STONING).count, TRIES, 1.0 / 3);
    arena_give(g, g->you, "lizard corpse", SLOT_NONE);
    assert_odds(statuses_from(&bout, DAMAGE_PETRIFY, STATUS_STONING).count, TRIES, 1.0 / 30);
    arena_free(g);
}

/* The species' attack does this while it is whole, and says that once it is cancelled. */
static void check_cancelled(const char *species, const char *whole, const char *cancelled)
{
    struct bout bout = bout_with(species);
    struct game *g = bout.g;
    bool did = false;
    bool failed = false;
    for (int i = 0; i < 400; i++) {
        bout_swap(&bout, species);
        empty_pack(g, g->you);
        arena_give(g, g->you, "dagger", SLOT_NONE);
        bout.foe->cancelled = i % 2;
        if (i % 4 >= 2) {
            creature_move(g, bout.foe, pos_at(g->you->at.x + 3, g->you->at.y));
        }
        monster_act(g, bout.foe);
        assert_false(i % 2 && was_said(g, whole));
        did |= was_said(g, whole);
        failed |= i % 2 && was_said(g, cancelled);
    }
    assert_true(did && failed);
    arena_free(g);
}

TEST(cancelled_attackers_keep_only_plain_damage)
{
    check_cancelled("red dragon", "breathes", "coughs");
    check_cancelled("cobra", "spits", "rattle");
    check_cancelled("lich", "casts a spell", "curses");
    check_cancelled("umber hulk", "confused", "to no effect");
    check_cancelled("incubus", "attracted", "headache");
    check_cancelled("water nymph", "steals", "lost the knack");
    check_cancelled("cockatrice", "hissing", "coughs");
    check_cancelled("wraith", "Goodbye", "touches");
    struct bout bout = bout_with("fire ant");
    bout.foe->cancelled = true;
    grant(bout.g, PROP_FIRE_RESISTANCE);
    assert_in_range(suffer(&bout, DAMAGE_FIRE), 2, 8);
    arena_free(bout.g);
}
