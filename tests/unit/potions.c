/* Potions drunk, thrown and broken, where it takes many samples or a close look. */
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/item/dip.h"
#include "rules/item/shatter.h"
#include "rules/item/throw.h"
#include "rules/item/use.h"
#include "rules/spawn/mkobj.h"
#include "tests/common/arena.h"
#include "tests/common/samples.h"
#include "tests/common/span.h"
#include "tests/common/test.h"

#include <string.h>

enum { HEALTH = 200 };

static const char range[] = "@...j|k.l\n";

static struct creature *dummy(struct game *g, const char *species, struct pos at)
{
    struct creature *monster = arena_monster(g, species, at);
    monster->hp = (struct health){HEALTH, HEALTH};
    return monster;
}

static void refresh(struct game *g, struct creature *creature)
{
    creature->hp = (struct health){HEALTH, HEALTH};
    memset(creature->statuses, 0, sizeof creature->statuses);
    properties_refresh(g, creature);
    text_truncate(&arena_puppet(g)->told, 0);
    world_sweep(g);
}

static void smash(struct game *g, const char *potion, struct creature *target)
{
    refresh(g, target);
    shatter_potion(g, g->you, make_described(g, potion), target->at, target);
}

static void drink(struct game *g, const char *potion)
{
    refresh(g, g->you);
    quaff(g, g->you, arena_give(g, g->you, potion, SLOT_NONE));
}

TEST(thrown_potion_shatters_on_its_target)
{
    struct labels labels;
    struct game *g = arena_new(1, range, &labels);
    struct creature *jackal = dummy(g, "jackal", labels.at['j']);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 10;
    int hits = 0;
    int cuts = 0;
    for (int i = 0; i < 1000; i++) {
        refresh(g, jackal);
        throw_item(g, g->you, arena_give(g, g->you, "potion of fruit juice", SLOT_NONE), EAST);
        hits += strstr(text_string(&arena_puppet(g)->told), "crashes on") != NULL;
        cuts += HEALTH - jackal->hp.now;
    }
    assert_in_range(hits, 310, 440);
    assert_in_range(100 * cuts / hits, 72, 88);
    struct span lost = NO_SPAN;
    for (int i = 0; i < 30; i++) {
        jackal->hp.now = 1;
        shatter_potion(g, g->you, make_described(g, "potion of fruit juice"), jackal->at, jackal);
        assert_true(creature_present(jackal));
        smash(g, "potion of fruit juice", g->you);
        widen(&lost, HEALTH - g->you->hp.now);
    }
    assert_span(lost, 1, 2);
    arena_free(g);
}

static struct span turns_from(struct game *g, const char *potion, struct creature *target, enum status status)
{
    struct span turns = NO_SPAN;
    for (int i = 0; i < 300; i++) {
        smash(g, potion, target);
        widen(&turns, target->statuses[status]);
    }
    return turns;
}

/* A throw that the target shrugs off costs it no more than the cut, and leaves it in its own shape. */
static void assert_is_sometimes_shrugged_off(const char *potion)
{
    enum { THROWS = 100 };
    struct labels labels;
    struct game *g = arena_new(1, range, &labels);
    int resisted = 0;
    double odds = 0;
    for (int i = 0; i < THROWS; i++) {
        struct creature *target = dummy(g, "mountain nymph", labels.at['j']);
        target->level = POTION_POWER;
        odds = form_of(target)->mr / 100.0;
        smash(g, potion, target);
        if (was_said(g, "resists")) {
            resisted++;
            assert_true(target->hp.now >= HEALTH - 1 && target->hp.most == HEALTH && target->form == target->species);
            assert_false(has_status(target, STATUS_ASLEEP) || has_status(target, STATUS_CONFUSED));
        }
        if (creature_present(target)) {
            creature_remove(g, target);
        }
    }
    assert_true(odds > 0);
    assert_odds(resisted, THROWS, odds);
    arena_free(g);
}

TEST(harmful_potions_disable_struck_monsters)
{
    struct labels labels;
    struct game *g = arena_new(1, range, &labels);
    struct creature *jackal = dummy(g, "jackal", labels.at['j']);
    struct creature *warded = dummy(g, "couatl", labels.at['k']);
    struct span turns = turns_from(g, "potion of paralysis", warded, STATUS_PARALYZED);
    assert_span(turns, 1, 25);
    turns = turns_from(g, "potion of blindness", warded, STATUS_BLIND);
    assert_true(turns.least >= 64 && turns.least < 75 && turns.most <= 126 && turns.most > 115);
    turns = turns_from(g, "potion of sleeping", jackal, STATUS_ASLEEP);
    assert_span(turns, 1, 12);
    assert_int_equal(turns_from(g, "potion of sleeping", warded, STATUS_ASLEEP).least, 0);
    assert_true(turns_from(g, "potion of confusion", jackal, STATUS_CONFUSED).least > 0);
    assert_true(turns_from(g, "potion of booze", jackal, STATUS_CONFUSED).least > 0);
    assert_int_equal(turns_from(g, "potion of booze", warded, STATUS_CONFUSED).least, 0);
    smash(g, "potion of sickness", jackal);
    assert_in_range(jackal->hp.now, HEALTH / 2 - 1, HEALTH / 2);
    assert_int_equal(jackal->hp.most, HEALTH / 2);
    smash(g, "potion of sickness", warded);
    assert_int_equal(warded->hp.most, HEALTH);
    smash(g, "cursed potion of acid", jackal);
    assert_in_range(HEALTH - jackal->hp.now, 2, 17);
    struct creature *blob = dummy(g, "acid blob", labels.at['l']);
    smash(g, "cursed potion of acid", blob);
    assert_in_range(HEALTH - blob->hp.now, 0, 1);
    smash(g, "potion of polymorph", jackal);
    assert_true(jackal->form != SPECIES_JACKAL || !creature_present(jackal));
    arena_free(g);
    static const char *const resistible[] = {"potion of sleeping", "potion of confusion",   "potion of booze",
                                             "potion of sickness", "cursed potion of acid", "potion of polymorph"};
    for (int i = 0; i < COUNT_OF(resistible); i++) {
        assert_is_sometimes_shrugged_off(resistible[i]);
    }
}

TEST(holy_water_burns_undead_demons_and_weres)
{
    static const char *const accursed[] = {"human zombie", "succubus", "human werejackal"};
    for (int i = 0; i < COUNT_OF(accursed); i++) {
        struct labels labels;
        struct game *g = arena_new(i, range, &labels);
        struct creature *monster = dummy(g, accursed[i], labels.at['j']);
        smash(g, "blessed potion of water", monster);
        assert_in_range(HEALTH - monster->hp.now, 2, 13);
        monster->hp.now = HEALTH / 2;
        enum species form = monster->form;
        shatter_potion(g, g->you, make_described(g, "cursed potion of water"), monster->at, monster);
        if (creature_is(monster, TRAIT_WERE)) {
            assert_int_equal(monster->form, SPECIES_WEREJACKAL);
            smash(g, "blessed potion of water", monster);
        } else {
            assert_in_range(monster->hp.now - HEALTH / 2, 1, 12);
        }
        assert_int_equal(monster->form, form);
        struct creature *jackal = dummy(g, "jackal", labels.at['k']);
        smash(g, "blessed potion of water", jackal);
        assert_in_range(HEALTH - jackal->hp.now, 0, 1);
        arena_free(g);
    }
}

static void break_beside(struct game *g, const char *potion, int hp)
{
    refresh(g, g->you);
    g->you->hp.now = hp;
    shatter_potion(g, NULL, make_described(g, potion), step_toward(g->you->at, EAST), NULL);
}

TEST(broken_potion_vapours_affect_nearby_hero)
{
    static const struct {
        const char *potion;
        enum status status;
    } whiffs[] = {
        {"potion of confusion", STATUS_CONFUSED}, {"potion of blindness", STATUS_BLIND},
        {"potion of sleeping", STATUS_ASLEEP},    {"potion of paralysis", STATUS_PARALYZED},
        {"potion of speed", STATUS_HASTED},
    };
    static const char *const healers[] = {"potion of healing", "potion of extra healing", "potion of full healing"};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(whiffs); i++) {
        struct span turns = NO_SPAN;
        for (int sample = 0; sample < 60; sample++) {
            break_beside(g, whiffs[i].potion, HEALTH);
            widen(&turns, g->you->statuses[whiffs[i].status]);
        }
        assert_span(turns, 1, 5);
        smash(g, whiffs[i].potion, g->you);
        assert_in_range(g->you->statuses[whiffs[i].status], 1, 5);
    }
    for (int i = 0; i < COUNT_OF(healers); i++) {
        break_beside(g, healers[i], 10);
        assert_int_equal(g->you->hp.now, 11 + i);
    }
    int wisdom = g->hero.attributes[ATTRIBUTE_WISDOM];
    change_attribute(g, g->you, ATTRIBUTE_WISDOM, -3);
    break_beside(g, "potion of restore ability", HEALTH);
    assert_int_equal(g->hero.attributes[ATTRIBUTE_WISDOM], wisdom - 2);
    break_beside(g, "potion of gain ability", HEALTH);
    assert_int_equal(g->hero.attributes[ATTRIBUTE_WISDOM], wisdom - 1);
    break_beside(g, "potion of sickness", 10);
    assert_int_equal(g->you->hp.now, 5);
    break_beside(g, "potion of sickness", 3);
    assert_int_equal(g->you->hp.now, 1);
    creature_set_form(g, g->you, SPECIES_ACID_BLOB, HEALTH);
    break_beside(g, "potion of sickness", 10);
    assert_int_equal(g->you->hp.now, 10);
    arena_free(g);
}

/* Returns how many points were missing. */
static int reset_attributes(struct game *g)
{
    enum { PLENTY = 15 };
    int missing = 0;
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        missing += PLENTY - g->hero.attributes[attribute];
        g->hero.attributes[attribute] = PLENTY;
    }
    return missing;
}

static void assert_sickens(struct game *g, const char *potion, struct span points, struct span hp)
{
    struct span sapped = NO_SPAN;
    struct span lost = NO_SPAN;
    reset_attributes(g);
    for (int i = 0; i < 150; i++) {
        drink(g, potion);
        widen(&lost, g->you->hp.most - g->you->hp.now);
        widen(&sapped, reset_attributes(g));
    }
    assert_span(sapped, points.least, points.most);
    assert_span(lost, hp.least, hp.most);
}

TEST(sickness_potion_poisons_and_sobers)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_sickens(g, "blessed potion of sickness", (struct span){0, 0}, (struct span){1, 1});
    assert_sickens(g, "uncursed potion of sickness", (struct span){3, 6}, (struct span){1, 10});
    assert_sickens(g, "cursed potion of sickness", (struct span){3, 6}, (struct span){6, 15});
    set_add(g->you->intrinsics, PROP_POISON_RESISTANCE);
    assert_sickens(g, "cursed potion of sickness", (struct span){1, 1}, (struct span){0, 0});
    status_set(g, g->you, STATUS_HALLUCINATING, 100);
    quaff(g, g->you, arena_give(g, g->you, "cursed potion of sickness", SLOT_NONE));
    assert_false(has_status(g->you, STATUS_HALLUCINATING));
    set_remove(g->you->intrinsics, PROP_POISON_RESISTANCE);
    g->you->role = ROLE_HEALER;
    assert_sickens(g, "blessed potion of sickness", (struct span){0, 0}, (struct span){0, 0});
    assert_sickens(g, "cursed potion of sickness", (struct span){0, 0}, (struct span){0, 0});
    arena_free(g);
}

TEST(object_detection_potion_maps_all_items)
{
    struct labels labels;
    struct game *g = arena_new(1, "@|a.b.j.m\n", &labels);
    struct item *wand = item_put_on_floor(g, make_described(g, "wand of fire"), labels.at['a']);
    item_bury(g, make_described(g, "dagger"), labels.at['b']);
    arena_give(g, dummy(g, "jackal", labels.at['j']), "apple", SLOT_NONE);
    dummy(g, "small mimic", labels.at['m']);
    drink(g, "uncursed potion of object detection");
    assert_int_equal(cell_at(g, labels.at['a'])->memory.item, OBJECT_WAND_OF_FIRE);
    assert_int_equal(cell_at(g, labels.at['b'])->memory.item, OBJECT_DAGGER);
    assert_int_equal(cell_at(g, labels.at['j'])->memory.item, OBJECT_APPLE);
    assert_false(wand->seen);
    drink(g, "blessed potion of object detection");
    assert_true(wand->seen);
    assert_false(cell_at(g, labels.at['m'])->memory.item);
    drink(g, "cursed potion of object detection");
    assert_true(cell_at(g, labels.at['m'])->memory.item);
    arena_free(g);
}

static bool rises(struct game *g)
{
    drink(g, "cursed potion of gain level");
    bool rose = g->you->destination != 0;
    assert_int_equal(g->you->destination, rose ? here(g)->above : 0);
    assert_true(rose || strstr(text_string(&arena_puppet(g)->told), "uneasy"));
    g->you->destination = 0;
    return rose;
}

TEST(cursed_gain_level_potion_lifts_one_floor)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_false(rises(g));
    here(g)->above = place_new(g, BRANCH_DUNGEONS, 0)->number;
    assert_false(rises(g));
    struct item *amulet = arena_give(g, g->you, "Amulet of Yendor", SLOT_NONE);
    assert_true(rises(g));
    item_destroy(g, amulet);
    arena_enter(g, 3, NULL, NULL);
    assert_true(rises(g));
    assert_int_equal(place_above(g, here(g))->depth, 2);
    set_add(here(g)->traits, LEVEL_HARD_CEILING);
    assert_false(rises(g));
    assert_int_equal(g->you->level, 1);
    arena_free(g);
}

TEST(poisoned_missiles_can_kill_outright)
{
    static const char *const missiles[] = {"5 arrows", "5 crossbow bolts", "5 darts", "5 shuriken", "5 daggers"};
    struct labels labels;
    struct game *g = arena_new(1, range, &labels);
    for (int i = 0; i < COUNT_OF(missiles); i++) {
        struct item *stack = arena_give(g, g->you, missiles[i], SLOT_NONE);
        dip_in_potion(g, stack, arena_give(g, g->you, "potion of sickness", SLOT_NONE));
        assert_int_equal(stack->poisoned, stack->kind != OBJECT_DAGGER);
        assert_int_equal(stack->count, 5);
    }
    int hits = 0;
    int kills = 0;
    int worn = 0;
    struct span lost = NO_SPAN;
    while (hits < 1000) {
        struct creature *jackal = dummy(g, "jackal", labels.at['j']);
        struct item *dart = make_described(g, "poisoned dart");
        if (missile_attack(g, NULL, dart, NULL, jackal)) {
            hits++;
            kills += !creature_present(jackal);
            worn += !dart->poisoned;
            widen(&lost, creature_present(jackal) ? HEALTH - jackal->hp.now : 2);
        }
        item_destroy(g, dart);
        creature_remove(g, jackal);
        refresh(g, g->you);
    }
    assert_in_range(kills, 66, 134);
    assert_in_range(worn, 66, 134);
    assert_span(lost, 1 + 1, 3 + 6);
    struct creature *bee = dummy(g, "killer bee", labels.at['j']);
    for (int i = 0; i < 100; i++) {
        refresh(g, bee);
        struct item *dart = make_described(g, "poisoned +9 dart");
        missile_attack(g, NULL, dart, NULL, bee);
        assert_in_range(HEALTH - bee->hp.now, 0, 3 + 9);
        item_destroy(g, dart);
    }
    arena_free(g);
}

/* Drinks a potion of gain energy that has such a look, when so many have been let out. True if it held one more. */
static bool uncork(struct game *g, enum look look, enum species occupant, int released)
{
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            creature_remove(g, monster);
        }
    }
    g->guises[OBJECT_POTION_OF_GAIN_ENERGY].look = look;
    g->unbottled[occupant] = released;
    g->you->energy = (struct health){1, 1};
    drink(g, "uncursed potion of gain energy");
    bool occupied = strstr(text_string(&arena_puppet(g)->told), species_defs[occupant].name);
    assert_int_equal(g->unbottled[occupant], released + occupied);
    assert_int_equal(g->you->energy.most > 1, !occupied);
    assert_int_equal(g->you->statuses[STATUS_COWERING], occupied && occupant == SPECIES_GHOST ? 3 : 0);
    assert_null(find_item(&g->you->pack, OBJECT_POTION_OF_GAIN_ENERGY));
    return occupied;
}

static int count_occupied(struct game *g, enum look look, enum species occupant, int released)
{
    int count = 0;
    for (int i = 0; i < 1300; i++) {
        count += uncork(g, look, occupant, released);
    }
    return count;
}

TEST(smoky_and_milky_potions_hold_occupants)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_in_range(count_occupied(g, LOOK_SMOKY_POTION, SPECIES_DJINNI, 0), 66, 134);
    assert_in_range(count_occupied(g, LOOK_MILKY_POTION, SPECIES_GHOST, 0), 66, 134);
    assert_in_range(count_occupied(g, LOOK_MILKY_POTION, SPECIES_GHOST, 13), 13, 54);
    assert_int_equal(count_occupied(g, LOOK_PUCE_POTION, SPECIES_GHOST, 0), 0);
    arena_free(g);
}

TEST(a_djinni_grants_a_monster_nothing)
{
    struct labels labels;
    struct game *g = arena_new(1, range, &labels);
    struct creature *gnome = dummy(g, "gnome", labels.at['k']);
    g->guises[OBJECT_POTION_OF_HEALING].look = LOOK_SMOKY_POTION;
    for (int freed = 0; freed < 20; freed += g->unbottled[SPECIES_DJINNI]) {
        g->unbottled[SPECIES_DJINNI] = 0;
        quaff(g, gnome, arena_give(g, gnome, "blessed potion of healing", SLOT_NONE));
        EACH (creature, monster, creatures_now(g)) {
            if (creature_present(monster) && monster->species == SPECIES_DJINNI) {
                assert_true(monster->peaceful && !monster->tameness);
                creature_remove(g, monster);
            }
        }
    }
    assert_null(strstr(text_string(&arena_puppet(g)->told), "wish"));
    arena_free(g);
}
