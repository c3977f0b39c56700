/* Monsters with a trick of their own, against the figures of the rules. */
#include "rules/ai/act.h"
#include "rules/ai/behaviors.h"
#include "rules/ai/feud.h"
#include "rules/ai/talents.h"
#include "rules/ai/unicorn.h"
#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/body/worm.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/effect/effect.h"
#include "rules/faith/luck.h"
#include "rules/item/use.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/discovery.h"
#include "tests/common/test.h"
#include "tests/unit/bout.h"
#include "tests/unit/survey.h"
#include "world/position.h"

#include <stdlib.h>
#include <string.h>

enum { TRIES = 1500 };

static int count_monsters(const struct game *g)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += creature_present(creature) && !is_hero(g, creature);
    }
    return count;
}

static struct creature *newest(const struct game *g)
{
    return g->level->creatures.at[g->level->creatures.count - 1];
}

static void clear_pile(struct game *g, struct pos at)
{
    EACH (item, item, items_now(g, &cell_at(g, at)->pile)) {
        item_destroy(g, item);
    }
}

/* The number that follows some words in what was told. */
static int number_after(const struct game *g, const char *words)
{
    const char *found = strstr(text_string(&arena_puppet(g)->told), words);
    return found ? (int)strtol(found + strlen(words), NULL, 10) : 0;
}

TEST(seduction_ends_well_or_badly)
{
    struct bout bout = bout_with("incubus");
    struct game *g = bout.g;
    struct spread power[2] = {0};
    struct spread wounds = {0};
    int good = 0;
    int levels[2] = {0};
    int health[2] = {0};
    int wits[2] = {0};
    for (int i = 0; i < TRIES; i++) {
        bout.foe->cancelled = false;
        g->you->energy = (struct health){50, 50};
        int lost = suffer(&bout, DAMAGE_SEDUCE);
        bool well = was_said(g, "You seem to have enjoyed");
        int way = well ? 1 : -1;
        good += well;
        levels[well] += g->you->level == BOUT_LEVEL + way;
        health[well] += g->hero.attributes[ATTRIBUTE_CONSTITUTION] == 12 + way;
        wits[well] += g->hero.attributes[ATTRIBUTE_WISDOM] == 12 + way;
        spread_note(&power[well], was_said(g, well ? "potential" : "of energy") ? g->you->energy.most - 50 : 0);
        spread_note(&wounds, was_said(g, "exhausted") ? lost : 0);
    }
    assert_odds(good, TRIES, 25.0 / 35);
    for (int well = 0; well < 2; well++) {
        int evenings = well ? good : TRIES - good;
        assert_odds(levels[well], evenings, 0.2);
        assert_odds(health[well], evenings, 0.2);
        assert_odds(wits[well], evenings, 0.2);
    }
    assert_spread(power[true], 1, 5);
    assert_spread(power[false], -10, -1);
    assert_spread(wounds, 6, 15);
    arena_free(g);
}

TEST(seducer_takes_payment_and_tires)
{
    struct bout bout = bout_with("incubus");
    struct game *g = bout.g;
    struct spread fees = {0};
    struct spread headaches = {0};
    int retired = 0;
    for (int i = 0; i < TRIES; i++) {
        bout.foe->cancelled = false;
        empty_pack(g, g->you);
        empty_pack(g, bout.foe);
        arena_give(g, g->you, "2000 gold pieces", SLOT_NONE);
        suffer(&bout, DAMAGE_SEDUCE);
        assert_true(was_said(g, "vanishes"));
        assert_int_equal(has_status(bout.foe, STATUS_UNWILLING), was_said(g, "You seem to have enjoyed"));
        spread_note(&fees, (int)count_items(&bout.foe->pack, OBJECT_GOLD_PIECE));
        spread_note(&headaches, bout.foe->statuses[STATUS_UNWILLING]);
        retired += bout.foe->cancelled;
    }
    assert_odds(fees.count, TRIES, 1 - 12.0 / 20);
    assert_true(fees.least >= 500 && fees.most == 2000);
    assert_spread(headaches, 1, 100);
    assert_odds(retired, headaches.count, 1.0 / 25);
    arena_free(g);
}

TEST(monster_magic_resistance_gives_saving_throw)
{
    struct bout bout = bout_with("xorn");
    struct game *g = bout.g;
    assert_true(form_of(bout.foe)->mr == 20 && bout.foe->level == 8);
    assert_true(WAND_POWER == 12 && SCROLL_POWER == 9 && POTION_POWER == 6);
    for (int power = 5; power <= 65; power += 30) {
        int saves = 0;
        for (int i = 0; i < 4 * TRIES; i++) {
            saves += saves_against(g, bout.foe, power);
        }
        assert_odds(saves, 4 * TRIES, 20.0 / (100 + power - 8));
    }
    struct item *wand = arena_give(g, g->you, "wand of slow monster", SLOT_NONE);
    struct recipe wound = {.kind = EFFECT_HURT, .dice = {.bonus = 10}};
    int slowed = 0;
    int halved = 0;
    for (int i = 0; i < TRIES; i++) {
        bout.foe->intrinsics = (struct property_set){0};
        bout_reset(&bout);
        wand->charges = 5;
        zap(g, g->you, wand, EAST);
        slowed += set_has(bout.foe->intrinsics, PROP_SLOWNESS);
        apply_recipe(g, &wound, 1, &(struct origin){g->you, .power = WAND_POWER}, bout.foe);
        halved += bout.foe->hp.now == BOUT_HP - 5;
    }
    assert_odds(slowed, TRIES, 1 - 20.0 / 104);
    assert_odds(halved, TRIES, 20.0 / 104);
    arena_free(g);
}

/* A worm whose head is three squares east of the hero, and whose tail reaches back to pass north of her. */
static void lay_worm(struct bout *bout)
{
    struct game *g = bout->g;
    bout_reset(bout);
    creature_cut_tail(g, bout->foe, 0);
    creature_move(g, bout->foe, pos_at(g->you->at.x + 3, g->you->at.y - 1));
    for (int x = 2; x >= -2; x--) {
        creature_extend_tail(g, bout->foe, pos_at(g->you->at.x + x, g->you->at.y - 1));
    }
}

TEST(long_worm_trails_a_growing_tail)
{
    struct bout bout = bout_with("long worm");
    struct game *g = bout.g;
    struct creature *worm = bout.foe;
    lay_worm(&bout);
    struct pos head = worm->at;
    struct pos tip = *worm->tail.at[4];
    assert_ptr_equal(creature_at(g, tip), worm);
    creature_move(g, worm, step_toward(head, EAST));
    assert_true(same_pos(*worm->tail.at[0], head) && !creature_at(g, tip));
    struct pos start = g->you->at;
    status_set(g, worm, STATUS_PARALYZED, 100);
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = NORTH});
    assert_true(same_pos(g->you->at, start) && worm->hp.now < BOUT_HP);

    struct spread waits = {0};
    for (int turn = 0, last = 0; turn < 4 * TRIES; turn++) {
        int most = worm->hp.most;
        creature_cut_tail(g, worm, 0);
        tail_turn(g, worm);
        assert_int_equal(worm->hp.most, most + 3 * worm->tail.count);
        spread_note(&waits, worm->tail.count && last ? turn - last : 0);
        last = worm->tail.count ? turn : last;
    }
    assert_spread(waits, 3, 17);
    arena_free(g);
}

TEST(cutting_a_long_worm_splits_it)
{
    struct bout bout = bout_with("long worm");
    struct game *g = bout.g;
    const struct item *weapons[] = {arena_give(g, g->you, "club", SLOT_NONE), arena_give(g, g->you, "axe", SLOT_NONE)};
    for (int blade = 0; blade < 2; blade++) {
        int cuts = 0;
        int twins = 0;
        for (int i = 0; i < TRIES; i++) {
            lay_worm(&bout);
            cut_tail(g, bout.foe, step_toward(g->you->at, NORTH), g->you, weapons[blade]);
            bool cut = bout.foe->tail.count == 2;
            bool twin = count_monsters(g) == 2;
            assert_true(twin || bout.foe->hp.now == (cut ? BOUT_HP / 2 : BOUT_HP));
            cuts += cut;
            twins += twin;
        }
        assert_odds(cuts, TRIES, blade ? 0.7 : 0.2);
        assert_odds(twins, cuts, 1.0 / 3);
    }
    arena_free(g);
}

/* Returns what the hit did to the hit points of a hero who had 20 of `most`. */
static int be_nursed(struct bout *bout, int most)
{
    struct game *g = bout->g;
    bout_swap(bout, "nurse");
    g->you->hp = (struct health){20, most};
    status_set(g, g->you, STATUS_ILL, 20);
    struct blow blow = {bout->foe, g->you, form_of(bout->foe)->attacks, .weapon = NULL};
    land(g, &blow, roll_damage(g, &blow));
    return g->you->hp.now - 20;
}

TEST(nurse_heals_an_undressed_hero)
{
    struct bout bout = bout_with("nurse");
    struct game *g = bout.g;
    struct spread cures = {0};
    struct spread wounds = {0};
    int gains = 0;
    int vanished = 0;
    int teleported = 0;
    for (int i = 0; i < TRIES; i++) {
        spread_note(&cures, be_nursed(&bout, 50));
        assert_false(has_status(g->you, STATUS_ILL));
        gains += g->you->hp.most == 51;
        vanished += bout.foe->dead;
        teleported += has_status(bout.foe, STATUS_FLEEING);
        be_nursed(&bout, 500);
        assert_int_equal(g->you->hp.most, 500);
    }
    assert_spread(cures, 1, 7);
    assert_odds(gains, TRIES, 1.0 / 7);
    assert_true(vanished > 0 && teleported > 0);
    arena_give(g, g->you, "dagger", SLOT_WEAPON);
    for (int i = 0; i < TRIES; i++) {
        spread_note(&wounds, be_nursed(&bout, 50));
    }
    assert_spread(wounds, -12, -2);
    arena_free(g);
}

static struct spread luck_from_gems(struct bout *bout, const char *unicorn)
{
    struct game *g = bout->g;
    struct spread changes = {0};
    bool known = object_known(g, OBJECT_RUBY);
    for (int i = 0; i < 100; i++) {
        bout_swap(bout, unicorn);
        change_luck(g, -luck(g));
        struct item *gem = item_new(g, OBJECT_RUBY);
        gem->seen = known;
        assert_true(offer_gem(g, g->you, bout->foe, gem));
        assert_true(bout->foe->peaceful && was_said(g, "catches") && was_said(g, "vanishes"));
        spread_note(&changes, luck(g));
    }
    return changes;
}

TEST(unicorns_trade_luck_for_gems)
{
    struct bout bout = bout_with("white unicorn");
    struct game *g = bout.g;
    struct spread changes = luck_from_gems(&bout, "white unicorn");
    assert_spread(changes, 1, 1);
    replace_string(&g->hero.discoveries[OBJECT_RUBY].called, "pretty");
    changes = luck_from_gems(&bout, "white unicorn");
    assert_spread(changes, 2, 2);
    g->hero.discoveries[OBJECT_RUBY].known = true;
    changes = luck_from_gems(&bout, "white unicorn");
    assert_spread(changes, 5, 5);
    changes = luck_from_gems(&bout, "black unicorn");
    assert_spread(changes, -3, 3);
    arena_free(g);
}

TEST(only_the_unicorn_of_the_heros_alignment_is_peaceful)
{
    static const enum species unicorns[] = {SPECIES_WHITE_UNICORN, SPECIES_GRAY_UNICORN, SPECIES_BLACK_UNICORN};
    static const enum alignment alignments[] = {ALIGNMENT_LAWFUL, ALIGNMENT_NEUTRAL, ALIGNMENT_CHAOTIC};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < 90; i++) {
        g->you->alignment = alignments[i % 3];
        struct creature *unicorn = makemon(g, (struct spawn){.species = unicorns[i / 3 % 3]});
        assert_int_equal(unicorn->peaceful, i % 3 == i / 3 % 3);
        slay(g, unicorn, (struct cause){0});
        assert_non_null(find_item(&cell_at(g, unicorn->at)->pile, OBJECT_UNICORN_HORN));
        clear_pile(g, unicorn->at);
    }
    arena_free(g);
}

static struct spread wounds_dealt(struct bout *bout, const char *species, const char *weapon)
{
    static const struct attack plain = {ATTACK_WEAPON, DAMAGE_PHYSICAL, .dice = {.bonus = 1}};
    struct spread wounds = {0};
    bout_swap(bout, species);
    struct blow blow = {bout->g->you, bout->foe, &plain, .weapon = arena_give(bout->g, bout->g->you, weapon, 0)};
    for (int i = 0; i < TRIES; i++) {
        spread_note(&wounds, roll_damage(bout->g, &blow) - 1);
    }
    empty_pack(bout->g, bout->g->you);
    return wounds;
}

TEST(silver_and_blessings_sear_evil_creatures)
{
    static const struct {
        const char *species;
        int silver, blessed; /* dice */
    } foes[] = {{"incubus", 20, 4}, {"vampire", 20, 4}, {"wererat", 20, 0},    {"imp", 20, 0},
                {"tengu", 0, 0},    {"jackal", 0, 0},   {"gnome zombie", 0, 4}};
    struct bout bout = bout_with("jackal");
    for (int i = 0; i < COUNT_OF(foes); i++) {
        struct spread wounds = wounds_dealt(&bout, foes[i].species, "uncursed +0 silver dagger");
        assert_spread(wounds, 1 + !!foes[i].silver, 4 + foes[i].silver);
        wounds = wounds_dealt(&bout, foes[i].species, "blessed +0 dagger");
        assert_spread(wounds, 1 + !!foes[i].blessed, 4 + foes[i].blessed);
    }
    struct spread wounds = wounds_dealt(&bout, "shade", "uncursed +0 silver dagger");
    assert_spread(wounds, 2, 24);
    arena_free(bout.g);
}

/* What one of a species leaves when it dies by nobody's hand. */
static const struct item_list *remains_of(struct bout *bout, const char *species)
{
    bout_swap(bout, species);
    struct pos at = bout->foe->at;
    clear_pile(bout->g, at);
    slay(bout->g, bout->foe, (struct cause){0});
    return &cell_at(bout->g, at)->pile;
}

TEST(golems_leave_their_raw_material)
{
    static const char *const golems[][2] = {
        {"iron golem", "iron chain"},
        {"glass golem", "glass"},
        {"clay golem", "rock"},
        {"stone golem", "statue"},
        {"wood golem", "quarterstaff"},
        {"gold golem", "gold piece"},
        {"leather golem", "leather armor"},
        {"paper golem", "scroll of blank paper"},
    };
    struct bout bout = bout_with("jackal");
    for (int i = 0; i < 5 * COUNT_OF(golems); i++) {
        const struct item_list *pile = remains_of(&bout, golems[i / 5][0]);
        assert_true(pile->count > 0);
        EACH (item, item, pile) {
            assert_non_null(strstr(object_of(item)->name, golems[i / 5][1]));
        }
    }
    arena_free(bout.g);
}

TEST(undead_leave_old_corpses_or_dust)
{
    static const char *const undead[][2] = {{"elf zombie", "elf"}, {"giant mummy", "giant"}, {"vampire", "human"}};
    struct bout bout = bout_with("jackal");
    int corpses[COUNT_OF(undead)] = {0};
    int scales = 0;
    for (int i = 0; i < 300; i++) {
        const struct item *corpse = find_item(remains_of(&bout, undead[i % 3][0]), OBJECT_CORPSE);
        if (corpse) {
            corpses[i % 3]++;
            assert_string_equal(species_defs[corpse->species].name, undead[i % 3][1]);
            assert_true(bout.g->turn - corpse->age >= 100);
        }
        assert_int_equal(remains_of(&bout, "lich")->count, 0);
        scales += !!find_item(remains_of(&bout, "red dragon"), OBJECT_RED_DRAGON_SCALES);
    }
    assert_true(corpses[0] && corpses[1] && corpses[2]);
    assert_odds(scales, 300, 1.0 / 3);
    arena_free(bout.g);
}

struct gatings {
    int calls, lords, princes;
};

static struct gatings gatings_by(struct bout *bout, const char *species, int actions)
{
    struct gatings gatings = {0};
    struct game *g = bout->g;
    bout_swap(bout, species);
    for (int i = 0; i < actions; i++) {
        bout_reset(bout);
        monster_act(g, bout->foe);
        if (was_said(g, "cloud of smoke")) {
            gatings.calls++;
            gatings.lords += creature_is(newest(g), TRAIT_LORD);
            gatings.princes += creature_is(newest(g), TRAIT_PRINCE);
        }
    }
    return gatings;
}

TEST(demons_gate_in_more_demons)
{
    struct bout bout = bout_with("jackal");
    set_add(bout.g->you->intrinsics, PROP_MAGIC_RESISTANCE);
    struct gatings lesser = gatings_by(&bout, "vrock", 6 * TRIES);
    assert_odds(lesser.calls, 6 * TRIES, 1.0 / 13);
    assert_odds(lesser.lords, lesser.calls, 1.0 / 20);
    assert_int_equal(lesser.princes, 0);
    struct gatings great = gatings_by(&bout, "Geryon", 2 * TRIES);
    assert_true(great.lords > 0 && great.princes > 0);
    assert_int_equal(gatings_by(&bout, "balrog", 200).calls + gatings_by(&bout, "succubus", 200).calls, 0);
    arena_free(bout.g);
}

TEST(every_major_demon_gates_but_balrogs_and_seducers)
{
    for (enum species species = SPECIES_NONE + 1; species != SPECIES_COUNT; species++) {
        bool major = species_is(species, TRAIT_DEMON) && species_defs[species].symbol.symbol == '&';
        bool exempt = species == SPECIES_BALROG || species == SPECIES_SUCCUBUS || species == SPECIES_INCUBUS;
        assert_int_equal(species_is(species, TRAIT_GATES), major && !exempt);
    }
}

TEST(one_in_thirteen_that_a_shriek_brings_is_a_purple_worm)
{
    struct bout bout = bout_with("shrieker");
    int comers = 0;
    int worms = 0;
    for (int i = 0; i < 4 * TRIES; i++) {
        bout_reset(&bout);
        raise_alarm(bout.g, bout.foe);
        comers += count_monsters(bout.g) > 1;
        worms += newest(bout.g)->species == SPECIES_PURPLE_WORM;
    }
    assert_odds(comers, 4 * TRIES, 1.0 / 10);
    assert_odds(worms, comers, 1.0 / 13);
    arena_free(bout.g);
}

static struct spread tolls_of(struct bout *bout)
{
    struct spread tolls = {0};
    for (int i = 0; i < TRIES; i++) {
        bout_reset(bout);
        bout->foe->peaceful = true;
        extort(bout->g, bout->foe);
        spread_note(&tolls, number_after(bout->g, "demands "));
    }
    return tolls;
}

TEST(a_princes_toll_goes_by_purse_place_and_alignment)
{
    struct bout bout = bout_with("Asmodeus");
    struct game *g = bout.g;
    arena_give(g, g->you, "1000 gold pieces", SLOT_NONE);
    struct spread tolls = tolls_of(&bout);
    assert_spread(tolls, 5, 400);
    g->you->alignment = ALIGNMENT_NEUTRAL;
    tolls = tolls_of(&bout);
    assert_spread(tolls, 10, 800);
    set_add(here(g)->traits, LEVEL_HELLISH);
    tolls = tolls_of(&bout);
    assert_spread(tolls, 210, 1000);
    static const enum species princes[] = {SPECIES_GERYON, SPECIES_DISPATER, SPECIES_BAALZEBUB};
    for (int i = 0; i < COUNT_OF(princes); i++) {
        assert_true(makemon(g, (struct spawn){.species = princes[i]})->peaceful);
    }
    arena_free(g);
}

/* Whether so many of its actions ever bring these words. */
static bool ever_does(struct bout *bout, const char *species, const char *words)
{
    for (int i = 0; i < 300; i++) {
        bout_swap(bout, species);
        for (int action = 0; action < 3 && creature_present(bout->foe); action++) {
            monster_act(bout->g, bout->foe);
        }
        if (was_said(bout->g, words)) {
            return true;
        }
    }
    return false;
}

TEST(demon_lords_have_signature_attacks)
{
    static const char *const signatures[][2] = {
        {"Juiblex", "engulfs you"},      {"Juiblex", "deathly sick"},     {"Yeenoghu", "confused"},
        {"Yeenoghu", "frozen in place"}, {"Yeenoghu", "missiles"},        {"Orcus", "casts a spell"},
        {"Asmodeus", "frost"},           {"Demogorgon", "casts a spell"}, {"Demogorgon", "Goodbye level"},
        {"Demogorgon", "deathly sick"},
    };
    struct bout bout = bout_with("jackal");
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        if (!ever_does(&bout, signatures[i][0], signatures[i][1])) {
            fail_msg("%s never brought \"%s\"", signatures[i][0], signatures[i][1]);
        }
    }
    struct creature *orcus = makemon(bout.g, (struct spawn){.species = SPECIES_ORCUS});
    assert_non_null(find_item(&orcus->pack, OBJECT_WAND_OF_DEATH));
    arena_free(bout.g);
}

TEST(wizard_of_yendor_clones_himself)
{
    struct bout bout = bout_with("jackal");
    struct game *g = bout.g;
    int fakes = 0;
    for (int i = 0; i < 20; i++) {
        assert_true(ever_does(&bout, "Wizard of Yendor", "Double Trouble"));
        EACH (creature, twin, &g->level->creatures) {
            if (twin->species == SPECIES_WIZARD_OF_YENDOR && twin != bout.foe) {
                assert_true(twin->semblance);
                fakes += !!find_item(&twin->pack, OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR);
            }
        }
    }
    assert_in_range(fakes, 1, 19);
    for (int i = 0; i < 300; i++) {
        g->you->hp.now = g->you->hp.most;
        status_set(g, bout.foe, STATUS_WINDED, 0);
        monster_act(g, bout.foe);
    }
    assert_int_equal(count_present(g, SPECIES_WIZARD_OF_YENDOR), 2);
    assert_true(was_said(g, "I find it restful"));
    arena_free(g);
}

TEST(slain_wizard_harasses_the_hero)
{
    enum { VISITS = 600 };
    struct bout bout = bout_with("Wizard of Yendor");
    struct game *g = bout.g;
    assert_false(feud_is_on(g));
    slay(g, bout.foe, (struct cause){0});
    struct spread lulls = {0};
    int unease = 0;
    int curses = 0;
    int alarms = 0;
    int hordes = 0;
    int returns = 0;
    for (int i = 0; i < VISITS; i++) {
        bout_swap(&bout, "jackal");
        bout.foe->dozing = true;
        g->feud.deaths = 1 + i % 5;
        spread_note(&lulls, g->feud.next);
        for (int turns = g->feud.next; turns > 0; turns--) {
            assert_int_equal(arena_puppet(g)->told.length, 0);
            feud_turn(g);
        }
        bool returned = newest(g)->species == SPECIES_WIZARD_OF_YENDOR;
        assert_true(!returned || newest(g)->level == 30 + g->feud.deaths);
        unease += was_said(g, "nervous");
        curses += was_said(g, "black glow");
        alarms += !bout.foe->dozing;
        hordes += !returned && count_monsters(g) > 1;
        returns += returned;
    }
    assert_true(lulls.least >= 50 && lulls.least < 55 && lulls.most <= 249 && lulls.most > 244);
    assert_odds(unease, VISITS, 2.0 / 6);
    assert_odds(curses, VISITS, 1.0 / 6);
    assert_odds(alarms, VISITS, 1.0 / 6);
    assert_odds(hordes, VISITS, 1.0 / 6);
    assert_odds(returns, VISITS, 1.0 / 6);
    bout_swap(&bout, "jackal");
    arena_free(g);
}

TEST(three_riders_have_deadly_touches)
{
    struct bout bout = bout_with("Death");
    struct game *g = bout.g;
    int deaths = 0;
    for (int i = 0; i < TRIES; i++) {
        suffer(&bout, DAMAGE_DEATH_TOUCH);
        deaths += g->hero.deaths;
    }
    assert_odds(deaths, TRIES, 3.0 / 20);
    set_add(g->you->intrinsics, PROP_MAGIC_RESISTANCE);
    for (int i = 0; i < 100; i++) {
        assert_in_range(suffer(&bout, DAMAGE_DEATH_TOUCH), 8, 64);
        assert_int_equal(g->hero.deaths, 0);
    }
    bout_swap(&bout, "Pestilence");
    assert_in_range(suffer(&bout, DAMAGE_PESTILENCE), 8, 64);
    assert_true(has_status(g->you, STATUS_ILL));
    bout_swap(&bout, "Famine");
    struct spread hunger = {0};
    for (int i = 0; i < TRIES; i++) {
        g->hero.nutrition = 900;
        assert_in_range(suffer(&bout, DAMAGE_FAMINE), 8, 64);
        spread_note(&hunger, 900 - g->hero.nutrition);
    }
    assert_spread(hunger, 40, 79);
    arena_free(g);
}

TEST(strength_drained_below_three_costs_hit_points)
{
    struct bout bout = bout_with("jackal");
    struct recipe drain = {.kind = EFFECT_SAP, .attribute = ATTRIBUTE_STRENGTH, .dice = {.bonus = 11}};
    apply_recipe(bout.g, &drain, 1, &(struct origin){0}, bout.g->you);
    assert_int_equal(bout.g->hero.attributes[ATTRIBUTE_STRENGTH], 3);
    assert_int_equal(bout.g->you->hp.most, BOUT_HP - 2 * 6);
    arena_free(bout.g);
}
