/* What monsters cast, breathe and think at their foes. */
#include "rules/ai/act.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/breath.h"
#include "rules/combat/psychic.h"
#include "rules/effect/effect.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"

#include <string.h>

enum { STURDY = 5000 };
static const char mage[] = "gnomish wizard";

struct duel {
    struct game *g;
    struct creature *foe;
};

static struct duel duel_with(const char *species, int level, int range)
{
    struct game *g = arena_new(level, NULL, NULL);
    struct creature *foe = arena_monster(g, species, pos_at(g->you->at.x + range, g->you->at.y));
    foe->level = level;
    return (struct duel){g, foe};
}

static void refresh(struct game *g, struct creature *creature)
{
    for (enum status status = STATUS_NONE + 1; status != STATUS_COUNT; status++) {
        status_set(g, creature, status, 0);
    }
    creature->hp = (struct health){creature == g->you ? STURDY : STURDY / 2, STURDY};
}

/* Both stand as they first did, except that the foe is wounded, and nothing has been said. */
static void start_round(struct duel duel)
{
    struct game *g = duel.g;
    EACH (creature, creature, creatures_now(g)) {
        if (creature != g->you && creature != duel.foe) {
            creature_remove(g, creature);
        }
    }
    memset(g->born, 0, sizeof g->born);
    world_sweep(g);
    duel.foe->intrinsics = (struct property_set){0};
    properties_refresh(g, duel.foe);
    refresh(g, g->you);
    refresh(g, duel.foe);
    text_free(&arena_puppet(g)->told);
}

static void grant(struct game *g, enum property property)
{
    set_add(g->you->intrinsics, property);
    properties_refresh(g, g->you);
}

static const struct hex_def *hex_called(const char *name)
{
    for (enum hex hex = HEX_NONE + 1; hex != HEX_COUNT; hex++) {
        if (strcmp(hex_defs[hex].name, name) == 0) {
            return &hex_defs[hex];
        }
    }
    fail_msg("no hex is called %s", name);
    return NULL;
}

/* Has the foe attack, from a fresh start each time, until the hero is told this. */
static bool ever_told(struct duel duel, const char *words, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        start_round(duel);
        duel.foe->hp.now = duel.foe->hp.now - 1;
        attack(duel.g, duel.foe, duel.g->you);
        if (was_said(duel.g, words)) {
            return true;
        }
    }
    return false;
}

TEST(casters_pick_spells_by_level)
{
    struct duel duel = duel_with(mage, 5, 1);
    struct game *g = duel.g;
    int fumbles = 0;
    int bolts = 0;
    for (int round = 0; round < 1000; round++) {
        start_round(duel);
        duel.foe->hp.now = duel.foe->hp.most;
        attack(g, duel.foe, g->you);
        fumbles += was_said(g, "The air crackles");
        bolts += was_said(g, "Your head suddenly aches");
        assert_false(was_said(g, "looks better"));
        assert_int_equal(duel.foe->statuses[STATUS_WINDED], 5);
    }
    assert_in_range(fumbles, 345, 455);
    assert_in_range(bolts, 110, 190);
    text_free(&arena_puppet(g)->told);
    attack(g, duel.foe, g->you);
    assert_true(was_said(g, creature_has(g, duel.foe, PROP_INVISIBILITY) ? "mumbled curse" : "then curses"));

    duel.foe->level = 18;
    struct pos afar = pos_at(g->you->at.x + 4, g->you->at.y + 1);
    int healed = 0;
    int summoned = 0;
    for (int round = 0; round < 300; round++) {
        start_round(duel);
        creature_move(g, duel.foe, afar);
        monster_act(g, duel.foe);
        assert_int_equal(g->you->hp.now, STURDY);
        assert_false(was_said(g, "spell at you"));
        assert_int_equal(duel.foe->statuses[STATUS_WINDED], same_pos(duel.foe->at, afar) ? 2 : 0);
        healed += was_said(g, "looks better");
        summoned += was_said(g, "from nowhere");
    }
    assert_true(healed > 0 && summoned > 0);
    arena_free(g);
}

struct tutelage {
    int level;
    const char *words;
};

static void check_lessons(const char *species, const struct tutelage *lessons, int count)
{
    for (int i = 0; i < count; i++) {
        /* Below level 3 a caster always fumbles. */
        for (int level = max(lessons[i].level - 1, 3); level <= max(lessons[i].level, 3); level++) {
            struct duel duel = duel_with(species, level, 1);
            grant(duel.g, PROP_SUSTAIN_ABILITY);
            if (strstr(lessons[i].words, "momentarily") || strstr(lessons[i].words, "force")) {
                grant(duel.g, PROP_MAGIC_RESISTANCE);
            }
            if (ever_told(duel, lessons[i].words, 250) != (level >= lessons[i].level)) {
                fail_msg("\"%s\" at level %d", lessons[i].words, level);
            }
            arena_free(duel.g);
        }
    }
}

TEST(mage_spells_unlock_with_level)
{
    static const struct tutelage lessons[] = {
        {1, "head suddenly aches"}, {2, "looks better"},        {3, "moving faster"},
        {4, "You stagger"},         {5, "suddenly disappears"}, {7, "momentarily weak"},
        {9, "field of force"},      {11, "malignant aura"},     {16, "from nowhere"},
    };
    check_lessons(mage, lessons, COUNT_OF(lessons));
    assert_int_equal(hex_called("mage's cure")->level, 2);
    assert_int_equal(hex_called("haste")->level, 3);

    struct duel duel = duel_with(mage, 13, 1);
    assert_true(ever_told(duel, "looks better", 300));
    assert_in_range(duel.foe->hp.now - (STURDY / 2 - 1), 3, 18);
    arena_free(duel.g);
    for (int level = 13; level <= 14; level++) {
        duel = duel_with(mage, level, 1);
        grant(duel.g, PROP_MAGIC_RESISTANCE);
        struct creature *sleeper = arena_monster(duel.g, "jackal", pos_at(duel.g->you->at.x - 9, duel.g->you->at.y));
        sleeper->dozing = true;
        for (int round = 0; round < 250; round++) {
            refresh(duel.g, duel.g->you);
            refresh(duel.g, duel.foe);
            attack(duel.g, duel.foe, duel.g->you);
        }
        assert_int_equal(sleeper->dozing, level == 13);
        arena_free(duel.g);
    }
}

TEST(cleric_spells_unlock_with_level)
{
    static const struct tutelage lessons[] = {
        {1, "Wounds open"},     {2, "looks better"},    {3, "momentarily dizzy"}, {5, "frozen in place"},
        {7, "Scales cover"},    {9, "A swarm gathers"}, {10, "malignant aura"},   {12, "bolt of lightning"},
        {13, "pillar of fire"}, {14, "geyser"},
    };
    check_lessons("aligned priest", lessons, COUNT_OF(lessons));

    struct duel duel = duel_with("aligned priest", 14, 1);
    assert_true(ever_told(duel, "Scales cover", 300));
    assert_int_equal(duel.g->you->statuses[STATUS_BLIND], 200);
    static const char *const storms[] = {"lightning", "fire pillar", "geyser"};
    for (int i = 0; i < COUNT_OF(storms); i++) {
        int total = 0;
        for (int round = 0; round < 100; round++) {
            start_round(duel);
            apply_effects(duel.g, hex_called(storms[i]), (&(struct origin){.user = duel.foe}), duel.g->you);
            total += STURDY - duel.g->you->hp.now;
        }
        assert_in_range(total, 2600, 3000);
    }
    arena_free(duel.g);
}

static int harm_from_bolts(struct duel duel, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++) {
        assert_true(ever_told(duel, "head suddenly aches", 500));
        total += STURDY - duel.g->you->hp.now;
    }
    return total;
}

static void suffer(struct duel duel, const char *hex)
{
    start_round(duel);
    struct origin origin = {.user = duel.foe, .dice = DICE(2, 6), .power = duel.foe->level};
    apply_effects(duel.g, hex_called(hex), &origin, duel.g->you);
}

TEST(magic_resistance_blunts_monster_spells)
{
    struct duel duel = duel_with(mage, 6, 1);
    struct game *g = duel.g;
    assert_in_range(harm_from_bolts(duel, 100), 1270, 1530);
    grant(g, PROP_MAGIC_RESISTANCE);
    assert_in_range(harm_from_bolts(duel, 100), 655, 795);
    suffer(duel, "wounding");
    assert_in_range(STURDY - g->you->hp.now, 1, 6);

    int strength = attribute_of(g, g->you, ATTRIBUTE_STRENGTH);
    arena_give(g, g->you, "uncursed ring mail", SLOT_SUIT);
    static const char *const blocked[] = {"weakness", "armor's ruin", "confusion", "missiles"};
    for (int i = 0; i < COUNT_OF(blocked); i++) {
        suffer(duel, blocked[i]);
        assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_STRENGTH), strength);
        assert_non_null(equipped(g->you, SLOT_SUIT));
        assert_false(has_status(g->you, STATUS_CONFUSED));
        assert_int_equal(g->you->hp.now, STURDY);
    }
    suffer(duel, "stun");
    assert_int_equal(g->you->statuses[STATUS_STUNNED], 1);
    suffer(duel, "paralysis");
    assert_int_equal(g->you->statuses[STATUS_PARALYZED], 1);

    set_remove(g->you->intrinsics, PROP_MAGIC_RESISTANCE);
    properties_refresh(g, g->you);
    suffer(duel, "weakness");
    assert_true(attribute_of(g, g->you, ATTRIBUTE_STRENGTH) < strength);
    suffer(duel, "armor's ruin");
    assert_null(equipped(g->you, SLOT_SUIT));
    suffer(duel, "confusion");
    assert_true(has_status(g->you, STATUS_CONFUSED));
    suffer(duel, "paralysis");
    assert_int_equal(g->you->statuses[STATUS_PARALYZED], 10);
    arena_free(g);
}

static int deaths_by_touch(struct duel duel, int rounds)
{
    int before = duel.g->hero.deaths;
    for (int round = 0; round < rounds; round++) {
        arena_give(duel.g, duel.g->you, "amulet of life saving", SLOT_NECK);
        suffer(duel, "touch of death");
        empty_pack(duel.g, duel.g->you);
    }
    return duel.g->hero.deaths - before;
}

TEST(touch_of_death_needs_magic_resistance)
{
    struct duel duel = duel_with(mage, 26, 1);
    struct game *g = duel.g;
    assert_in_range(deaths_by_touch(duel, 300), 119, 181);
    static const enum species immune[] = {SPECIES_IRON_GOLEM, SPECIES_LICH, SPECIES_SUCCUBUS};
    for (int i = 0; i < COUNT_OF(immune); i++) {
        creature_set_form(g, g->you, immune[i], STURDY);
        assert_int_equal(deaths_by_touch(duel, 20), 0);
    }
    creature_set_form(g, g->you, g->you->species, 0);
    grant(g, PROP_MAGIC_RESISTANCE);
    assert_int_equal(deaths_by_touch(duel, 20), 0);
    duel.foe->level = 20;
    assert_false(ever_told(duel, "touch of death", 200));
    duel.foe->level = 21;
    assert_true(ever_told(duel, "touch of death", 400));
    arena_free(g);
}

/* The most steps toward a curse that one casting took, among many items, of which half are blessed. */
static int most_curses(struct duel duel)
{
    int most = 0;
    for (int round = 0; round < 100; round++) {
        int i = 0;
        EACH (item, item, &duel.g->you->pack) {
            item->blessing = (int8_t)(i++ % 2);
        }
        suffer(duel, "mage's curse");
        int steps = 0;
        i = 0;
        EACH (item, item, &duel.g->you->pack) {
            steps += i++ % 2 - item->blessing;
        }
        assert_true(steps >= 1);
        most = max(most, steps);
    }
    return most;
}

TEST(curse_spell_taints_the_pack)
{
    struct duel duel = duel_with(mage, 11, 1);
    for (int i = 0; i < 40; i++) {
        arena_give(duel.g, duel.g->you, "tin whistle", SLOT_NONE);
    }
    assert_int_equal(most_curses(duel), 6);
    grant(duel.g, PROP_MAGIC_RESISTANCE);
    assert_int_equal(most_curses(duel), 3);
    arena_free(duel.g);
}

TEST(summoning_stops_when_the_ring_is_full)
{
    struct duel duel = duel_with("lich", 16, 5);
    struct game *g = duel.g;
    struct origin origin = {.user = duel.foe, .power = duel.foe->level};
    for (int round = 0; round < 200; round++) {
        apply_effects(g, hex_called("summoning"), &origin, g->you);
    }
    /* A ring of radius 3 has 37 squares, and the square around it 49. */
    assert_in_range(g->level->creatures.count, 37, 49 + 1);
    arena_free(g);
}

TEST(summoning_surrounds_hero_with_nasties)
{
    struct duel duel = duel_with("lich", 16, 5);
    struct game *g = duel.g;
    int totals[2] = {0};
    struct species_set met = {0};
    for (int round = 0; round < 200; round++) {
        g->you->level = round % 2 ? 18 : 3;
        suffer(duel, "summoning");
        EACH (creature, nasty, &g->level->creatures) {
            if (nasty != g->you && nasty != duel.foe) {
                assert_true(!nasty->peaceful && distance(nasty->at, g->you->at) <= 2);
                assert_true(form_of(nasty)->difficulty >= 7);
                set_add(met, nasty->species);
                totals[round % 2]++;
            }
        }
    }
    assert_true(set_has(met, SPECIES_RED_DRAGON) && set_has(met, SPECIES_XORN) && set_has(met, SPECIES_COCKATRICE));
    assert_in_range(totals[0], 100, 170);
    assert_in_range(totals[1], 330, 560);
    for (int round = 0; round < 20; round++) {
        suffer(duel, "insects");
        int insects = 0;
        EACH (creature, insect, &g->level->creatures) {
            insects += form_of(insect)->symbol.symbol == 'a' && !insect->peaceful;
        }
        assert_in_range(insects, 4, 9);
        assert_int_equal(insects + 2, g->level->creatures.count);
    }
    arena_free(g);
}

TEST(dragon_colour_decides_the_breath)
{
    static const struct {
        const char *species, *breath;
    } breathers[] = {
        {"red dragon", "fire"},       {"white dragon", "frost"},      {"silver dragon", "frost"},
        {"blue dragon", "lightning"}, {"green dragon", "poison gas"}, {"yellow dragon", "acid"},
        {"gray dragon", "fragments"}, {"orange dragon", "sleep gas"}, {"black dragon", "a disintegration blast"},
        {"winter wolf", "frost"},     {"hell hound", "fire"},         {"red naga", "fire"},
        {"iron golem", "poison gas"}, {"baby red dragon", NULL},      {"baby black dragon", NULL},
    };
    for (int i = 0; i < COUNT_OF(breathers); i++) {
        struct duel duel = duel_with(breathers[i].species, 15, 3);
        start_round(duel);
        breathe(duel.g, duel.foe, NORTH);
        const char *breath = breathers[i].breath;
        assert_int_equal(was_said(duel.g, scratch_format(duel.g, "breathes %s", breath ? breath : "")), breath != NULL);
        arena_free(duel.g);
    }

    struct duel duel = duel_with("red dragon", 15, 2);
    int total = 0;
    for (int hits = 0; hits < 100;) {
        start_round(duel);
        breathe(duel.g, duel.foe, WEST);
        total += STURDY - duel.g->you->hp.now;
        hits += duel.g->you->hp.now < STURDY;
    }
    assert_in_range(total, 1950, 2250);

    static const char *const blasts[] = {"fire", "frost", "lightning", "poison", "acid", "missiles", "sleep", "disint"};
    start_round(duel);
    for (int round = 0; round < 150; round++) {
        refresh(duel.g, duel.foe);
        grant(duel.g, PROP_REFLECTION);
        arena_give(duel.g, duel.foe, "amulet of reflection", round ? SLOT_NONE : SLOT_NECK);
        send_blast(duel.g, duel.foe, &species_defs[SPECIES_CHROMATIC_DRAGON].attacks[0], WEST);
    }
    for (int i = 0; i < COUNT_OF(blasts); i++) {
        assert_true(was_said(duel.g, scratch_format(duel.g, "blast of %s", blasts[i])));
    }
    arena_free(duel.g);
}

static void breathe_until_hit(struct duel duel)
{
    do {
        start_round(duel);
        breathe(duel.g, duel.foe, WEST);
    } while (!was_said(duel.g, "hits you"));
}

TEST(disintegration_breath_destroys_armour_then_hero)
{
    struct duel duel = duel_with("black dragon", 15, 2);
    struct game *g = duel.g;
    arena_give(g, g->you, "small shield", SLOT_SHIELD);
    arena_give(g, g->you, "ring mail", SLOT_SUIT);
    arena_give(g, g->you, "leather cloak", SLOT_CLOAK);
    static const enum property defenses[] = {PROP_REFLECTION, PROP_DISINTEGRATION_RESISTANCE};
    for (int i = 0; i < COUNT_OF(defenses); i++) {
        grant(g, defenses[i]);
        breathe_until_hit(duel);
        assert_int_equal(g->you->pack.count, 3);
        set_remove(g->you->intrinsics, defenses[i]);
        properties_refresh(g, g->you);
    }
    breathe_until_hit(duel);
    assert_true(!equipped(g->you, SLOT_SHIELD) && g->you->pack.count == 2);
    breathe_until_hit(duel);
    assert_true(g->you->pack.count == 0 && !game_is_over(g));
    breathe_until_hit(duel);
    assert_int_equal(g->ending.fate, FATE_DISINTEGRATED);
    arena_free(g);
}

static int blasts_felt(struct duel duel, int rounds)
{
    int felt = 0;
    for (int round = 0; round < rounds; round++) {
        start_round(duel);
        mind_blast(duel.g, duel.foe);
        assert_in_range(STURDY - duel.g->you->hp.now, 0, 15);
        felt += duel.g->you->hp.now < STURDY;
    }
    return felt;
}

/* The scenarios have how often it comes, and that it goes through walls and hurts pets. */
TEST(mind_flayer_blasts_from_a_distance)
{
    struct duel duel = duel_with("mind flayer", 9, 8);
    struct game *g = duel.g;
    assert_in_range(blasts_felt(duel, 500), 26, 74);
    grant(g, PROP_TELEPATHY);
    assert_in_range(blasts_felt(duel, 500), 210, 290);
    arena_give(g, g->you, "amulet of ESP", SLOT_NECK);
    assert_int_equal(blasts_felt(duel, 50), 50);
    creature_move(g, duel.foe, step_toward(duel.foe->at, EAST));
    assert_int_equal(blasts_felt(duel, 50), 0);
    arena_free(g);
}
