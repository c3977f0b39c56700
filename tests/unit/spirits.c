/* The twelve spirits: the rite, gifts, power and taboo of each. The hero is of level 3, so P is 2. */
#include "play/things.h"
#include "rules/ai/pet.h"
#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/item/use.h"
#include "rules/magic/spells.h"
#include "rules/role/flair.h"
#include "rules/role/song.h"
#include "rules/role/taboo.h"
#include "rules/terrain/trap.h"
#include "sense/sight.h"
#include "tests/unit/seance.h"
#include "world/position.h"

enum { STURDY = 1000, TRIES = 400 };

static void assert_opens(const struct game *g, enum skill skill)
{
    assert_int_equal(g->hero.skills[skill].cap, GRADE_EXPERT);
}

static void assert_has(const struct game *g, enum property property)
{
    assert_int_equal(property_source(g, g->you, property, NULL), SOURCE_SPIRIT);
}

static struct creature *dummy(struct game *g, const char *species, int squares)
{
    struct creature *monster = arena_monster(g, species, east_by(g, squares));
    monster->hp = (struct health){STURDY, STURDY};
    return monster;
}

/* What one use of a power takes from a monster, which is then put back as it was. */
static int damage_by(struct game *g, enum spirit spirit, struct creature *target)
{
    struct pos at = target->at;
    invoke_spirit(g, spirit, EAST);
    int damage = STURDY - target->hp.now;
    target->hp.now = STURDY;
    if (!same_pos(at, target->at)) {
        creature_move(g, target, at);
    }
    return damage;
}

static void assert_deals(struct game *g, enum spirit spirit, struct creature *target, int least, int most)
{
    struct spread damage = {0};
    for (int i = 0; i < TRIES; i++) {
        spread_add(&damage, damage_by(g, spirit, target));
    }
    assert_spread(damage, least, most);
}

/* That a line always reaches `least` squares, sometimes `most`, and never more. The hero ends by the west wall. */
static void assert_reaches(struct game *g, enum spirit spirit, int least, int most)
{
    creature_move(g, g->you, east_by(g, -9));
    const int distances[] = {least, least + 1, most, most + 1};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        struct creature *target = dummy(g, "jackal", distances[i]);
        int hits = 0;
        for (int tries = 0; tries < 70; tries++) {
            hits += damage_by(g, spirit, target) > 0;
        }
        assert_true(i == 0 ? hits == 70 : i == 3 ? hits == 0 : hits > 0 && hits < 70);
        creature_remove(g, target);
    }
}

/* As at the start of a test, but for the binding. */
static void rebind(struct game *g, enum spirit spirit)
{
    bench_clear(g);
    seance_level(g, 3);
    bind_spirit(g, spirit);
}

static void darken(struct game *g)
{
    arena_darken(g);
    sight_refresh(g);
}

TEST(amon_breathes_fire_and_hates_altars)
{
    struct game *g = seance(4);
    set_terrain(g, east_by(g, 8), TERRAIN_ALTAR);
    call_spirit(g, SPIRIT_AMON);
    assert_true(!is_bound(g, SPIRIT_AMON) && g->you->level == 3);
    set_terrain(g, east_by(g, 8), TERRAIN_FLOOR);
    darken(g);
    assert_false(hero_sees(g, east_by(g, 5)));
    assert_true(call_spirit(g, SPIRIT_AMON));
    sight_refresh(g);
    assert_true(hero_sees(g, east_by(g, 5)));
    assert_has(g, PROP_COLD_RESISTANCE);
    assert_opens(g, SKILL_CLERICAL);
    assert_deals(g, SPIRIT_AMON, dummy(g, "jackal", 1), 5, 10);
    assert_int_equal(damage_by(g, SPIRIT_AMON, dummy(g, "hell hound", 2)), 0);
    bench_clear(g);
    assert_reaches(g, SPIRIT_AMON, 7, 13);

    bench_do(g, command_pray, (struct replies){.keys = "yy"});
    assert_offended(g, SPIRIT_AMON);
    rebind(g, SPIRIT_AMON);
    set_terrain(g, g->you->at, TERRAIN_ALTAR);
    bench_do(g, command_offer, (struct replies){.item = bench_holding(g, "newt corpse"), .keys = "y"});
    assert_offended(g, SPIRIT_AMON);

    rebind(g, SPIRIT_AMON);
    struct creature *priest = arena_monster(g, "aligned priest", east_by(g, 1));
    bench_room(g, g->you->at, east_by(g, 2))->kind = ROOM_TEMPLE;
    priest->ordained = priest->peaceful = true;
    priest->alignment = cell_at(g, g->you->at)->alignment;
    take_post(g, priest, g->you->at);
    arena_give(g, g->you, "100 gold pieces", SLOT_NONE);
    bench_do(g, command_chat, (struct replies){.direction = EAST, .text = "10", .keys = "y"});
    assert_offended(g, SPIRIT_AMON);
    arena_free(g);
}

TEST(andrealphus_teleports_and_guards_walls)
{
    struct game *g = seance(3);
    struct pos corner = pos_at(g->you->at.x + 10, g->you->at.y + 4);
    bench_room(g, pos_at(corner.x - 20, corner.y - 8), corner);
    creature_move(g, g->you, pos_at(corner.x - 1, corner.y - 1));
    assert_false(call_spirit(g, SPIRIT_ANDREALPHUS));
    creature_move(g, g->you, pos_at(corner.x - 1, corner.y));
    assert_true(call_spirit(g, SPIRIT_ANDREALPHUS));
    assert_has(g, PROP_TELEPORT_CONTROL);
    assert_opens(g, SKILL_ESCAPE);
    int nutrition = g->hero.nutrition;
    assert_true(bench_do(g, command_power, (struct replies){.keys = "b", .at = corner}));
    assert_true(same_pos(g->you->at, corner) && g->hero.nutrition == nutrition);

    struct item *pick = arena_give(g, g->you, "pick-axe", SLOT_WEAPON);
    bench_play(g, COMMAND_APPLY, (struct replies){.item = pick, .direction = EAST, .keys = "n"});
    assert_true(is_bound(g, SPIRIT_ANDREALPHUS) && square_is(g, east_by(g, 1), FOOTING_SOLID));
    bench_play(g, COMMAND_APPLY, (struct replies){.item = pick, .direction = EAST, .keys = "y"});
    assert_offended(g, SPIRIT_ANDREALPHUS);
    rebind(g, SPIRIT_ANDREALPHUS);
    zap(g, g->you, bench_holding(g, "wand of digging"), SOUTH);
    assert_offended(g, SPIRIT_ANDREALPHUS);
    arena_free(g);
}

TEST(andromalius_jests_and_forbids_theft)
{
    static const char *const things[] = {
        "sack",        "skeleton key", "elven dagger", "apple",           "scroll of fire",
        "tin whistle", "mirror",       "egg",          "potion of water", "bell"};
    struct game *g = seance(3);
    bench_put(g, "2 apples", east_by(g, 1));
    bench_put(g, "pear", east_by(g, 1));
    assert_false(call_spirit(g, SPIRIT_ANDROMALIUS));
    for (int i = 0; i < COUNT_OF(things); i += 2) {
        bench_clear(g);
        spirits_wait(g, g->hero.pacts[SPIRIT_ANDROMALIUS].term);
        bench_put(g, things[i], east_by(g, 1));
        bench_put(g, things[i + 1], east_by(g, 1));
        assert_true(call_spirit(g, SPIRIT_ANDROMALIUS));
        assert_null(top_item_at(g, east_by(g, 1)));
    }
    assert_int_equal(flair(g, g->you, ASPECT_SNEAK, NULL, NULL), 1);
    assert_opens(g, SKILL_DAGGER);
    seance_level(g, 30);
    static const char *const audience[] = {"jackal", "black dragon", "Wizard of Yendor"};
    int lasting[COUNT_OF(audience)] = {0};
    for (int i = 0; i < COUNT_OF(audience); i++) {
        struct creature *target = dummy(g, audience[i], 1);
        struct spread turns = {0};
        for (int tries = 0; tries < 200; tries++) {
            invoke_spirit(g, SPIRIT_ANDROMALIUS, EAST);
            assert_true(creature_has(g, target, PROP_HELPLESSNESS));
            spread_add(&turns, target->statuses[STATUS_LAUGHING]);
            lasting[i] += target->statuses[STATUS_LAUGHING] > 1;
            status_set(g, target, STATUS_LAUGHING, 0);
        }
        assert_true(turns.least == 1 && (i > 0 ? turns.most <= 9 : turns.most == 9));
        creature_remove(g, target);
    }
    assert_true(lasting[0] > 150 && lasting[2] < 40);
    arena_free(g);
}

TEST(berith_trades_gold_for_blood)
{
    static const char *const pledges[] = {"saddle", "silver saber", "long sword", "bow", "lance"};
    struct game *g = seance(3);
    for (int i = 0; i < COUNT_OF(pledges); i++) {
        bench_clear(g);
        spirits_wait(g, g->hero.pacts[SPIRIT_BERITH].term);
        bench_put(g, "arrow", east_by(g, 1));
        assert_false(call_spirit(g, SPIRIT_BERITH));
        struct item *pledge = bench_put(g, pledges[i], east_by(g, 1));
        assert_true(call_spirit(g, SPIRIT_BERITH) && item_present(pledge));
    }
    assert_opens(g, SKILL_SABER);
    assert_opens(g, SKILL_LANCE);
    assert_opens(g, SKILL_RIDING);
    assert_opens(g, SKILL_SHIELD);
    g->you->hp.now = 1;
    for (g->turn = 1; g->turn <= 90; g->turn++) {
        regenerate(g, g->you);
    }
    assert_int_equal(g->you->hp.now, 1 + 2 * 10);

    struct creature *target = dummy(g, "jackal", 1);
    assert_false(invoke_spirit(g, SPIRIT_BERITH, EAST));
    arena_give(g, g->you, "3 gold pieces", SLOT_NONE);
    assert_int_equal(damage_by(g, SPIRIT_BERITH, target), 3);
    struct item *gold = item_put_in_pack(g, item_new(g, OBJECT_GOLD_PIECE), g->you);
    gold->count = 50000;
    int damage = damage_by(g, SPIRIT_BERITH, target);
    assert_int_equal(gold->count, 50000 - damage);
    assert_deals(g, SPIRIT_BERITH, target, 5, 10);
    creature_remove(g, target);
    assert_reaches(g, SPIRIT_BERITH, 7, 13);

    for (int tameness = 0; tameness <= 5; tameness += 5) {
        rebind(g, SPIRIT_BERITH);
        slay(g, dummy(g, "jackal", 1), (struct cause){.by = g->you});
        struct creature *pet = dummy(g, "jackal", 1);
        make_tame(g, pet);
        pet->tameness = tameness;
        assert_false(bench_do(g, command_fight, (struct replies){.direction = EAST, .keys = "n"}));
        assert_true(is_bound(g, SPIRIT_BERITH));
        slay(g, pet, (struct cause){.by = g->you});
        assert_offended(g, SPIRIT_BERITH);
    }
    arena_free(g);
}

TEST(buer_heals_and_forbids_death_magic)
{
    struct game *g = seance(3);
    assert_true(call_spirit(g, SPIRIT_BUER));
    assert_opens(g, SKILL_HEALING);
    assert_opens(g, SKILL_BARE_HANDS);
    g->you->hp.now = 1;
    spirits_wait(g, 150);
    assert_int_equal(g->you->hp.now, 1 + 10 * 2);
    struct creature *patient = dummy(g, "jackal", 1);
    struct spread own = {0};
    struct spread theirs = {0};
    for (int i = 0; i < TRIES; i++) {
        g->you->hp.now = patient->hp.now = 1;
        invoke_spirit(g, SPIRIT_BUER, DIRECTION_SELF);
        invoke_spirit(g, SPIRIT_BUER, EAST);
        spread_add(&own, g->you->hp.now - 1);
        spread_add(&theirs, patient->hp.now - 1);
    }
    assert_spread(own, 5, 10);
    assert_spread(theirs, 5, 10);
    dummy(g, "kobold zombie", -1);
    assert_false(invoke_spirit(g, SPIRIT_BUER, WEST));

    rebind(g, SPIRIT_BUER);
    zap(g, g->you, bench_holding(g, "wand of cold"), EAST);
    assert_true(is_bound(g, SPIRIT_BUER));
    bestow(g, PROP_MAGIC_RESISTANCE, true);
    bench_do(g, command_zap,
             (struct replies){.item = bench_holding(g, "wand of death"), .direction = EAST, .keys = "y"});
    assert_offended(g, SPIRIT_BUER);

    rebind(g, SPIRIT_BUER);
    seance_level(g, 30);
    learn_spell(g, OBJECT_SPELLBOOK_OF_FINGER_OF_DEATH);
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 18;
    g->hero.skills[SKILL_ATTACK] = (struct proficiency){.grade = GRADE_EXPERT, .cap = GRADE_EXPERT};
    for (int i = 0; i < 200 && is_bound(g, SPIRIT_BUER); i++) {
        g->you->energy = (struct health){100, 100};
        g->hero.nutrition = 900;
        bench_do(g, command_cast, (struct replies){.keys = "ay", .direction = EAST});
    }
    assert_true(!is_bound(g, SPIRIT_BUER) && g->you->level == 29);
    arena_free(g);
}

TEST(eurynome_avenges_and_never_rests)
{
    struct game *g = seance(3);
    set_terrain(g, east_by(g, 3), TERRAIN_WATER);
    assert_false(call_spirit(g, SPIRIT_EURYNOME));
    set_terrain(g, east_by(g, 2), TERRAIN_WATER);
    assert_true(call_spirit(g, SPIRIT_EURYNOME));
    assert_has(g, PROP_FREE_ACTION);
    assert_has(g, PROP_WATER_WALKING);
    assert_opens(g, SKILL_BARE_HANDS);
    struct creature *guilty[] = {dummy(g, "jackal", 1), dummy(g, "jackal", -1), dummy(g, "jackal", -2)};
    struct creature *innocent = arena_monster(g, "jackal", step_toward(g->you->at, NORTH));
    assert_false(invoke_spirit(g, SPIRIT_EURYNOME, DIRECTION_NONE));
    for (int i = 0; i < COUNT_OF(guilty); i++) {
        harm(g, g->you, 1, (struct cause){.by = guilty[i]});
    }
    assert_in_range(damage_by(g, SPIRIT_EURYNOME, guilty[0]), 5, 10);
    assert_in_range(STURDY - guilty[1]->hp.now, 5, 10);
    assert_true(guilty[2]->hp.now == STURDY && innocent->hp.now == innocent->hp.most);

    bench_clear(g);
    for (int i = 0; i < 11; i++) {
        bench_play(g, i == 5 ? COMMAND_SIT : i % 2 ? COMMAND_WAIT : COMMAND_SEARCH, (struct replies){0});
    }
    assert_false(was_said(g, "may offend"));
    assert_int_equal(bench_play(g, COMMAND_WAIT, (struct replies){.keys = "n"}), 0);
    assert_true(is_bound(g, SPIRIT_EURYNOME));
    bench_play(g, COMMAND_WAIT, (struct replies){.keys = "y"});
    assert_offended(g, SPIRIT_EURYNOME);
    arena_free(g);
}

TEST(eve_makes_arrows_and_shuns_fruit)
{
    static const char *const fruits[] = {"apple", "orange", "pear", "melon", "banana", "slime mold"};
    static const struct {
        const char *launcher;
        enum object ammo;
    } pairs[] = {{"bow", OBJECT_ARROW}, {"crossbow", OBJECT_CROSSBOW_BOLT}, {"sling", OBJECT_ROCK}};
    struct game *g = seance(3);
    assert_false(call_spirit(g, SPIRIT_EVE));
    set_terrain(g, east_by(g, 2), TERRAIN_TREE);
    assert_true(call_spirit(g, SPIRIT_EVE));
    spirits_wait(g, BINDING_TURNS);
    set_terrain(g, east_by(g, 2), TERRAIN_FOUNTAIN);
    assert_true(call_spirit(g, SPIRIT_EVE));
    assert_has(g, PROP_HALF_PHYSICAL_DAMAGE);
    assert_opens(g, SKILL_BOW);
    assert_opens(g, SKILL_HARVEST);
    assert_false(invoke_spirit(g, SPIRIT_EVE, DIRECTION_NONE));
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        struct spread made = {0};
        for (int tries = 0; tries < 25; tries++) {
            empty_pack(g, g->you);
            arena_give(g, g->you, pairs[i].launcher, SLOT_WEAPON);
            invoke_spirit(g, SPIRIT_EVE, DIRECTION_NONE);
            spread_add(&made, (int)count_items(&g->you->pack, pairs[i].ammo));
        }
        assert_spread(made, 1, 2);
    }
    bench_do(g, command_eat, (struct replies){.item = bench_holding(g, "carrot")});
    assert_true(is_bound(g, SPIRIT_EVE));
    for (int i = 0; i < COUNT_OF(fruits); i++) {
        rebind(g, SPIRIT_EVE);
        bench_do(g, command_eat, (struct replies){.item = bench_holding(g, fruits[i]), .keys = "y"});
        assert_offended(g, SPIRIT_EVE);
    }
    arena_free(g);
}

TEST(fafnir_digs_and_hoards_gold)
{
    struct game *g = seance(3);
    struct item *purse = bench_holding(g, "2 gold pieces");
    struct item *hoard = bench_put(g, "2999 gold pieces", east_by(g, 1));
    assert_false(call_spirit(g, SPIRIT_FAFNIR));
    hoard->count++;
    assert_true(call_spirit(g, SPIRIT_FAFNIR));
    spirits_wait(g, BINDING_TURNS);
    item_destroy(g, hoard);
    bench_room(g, g->you->at, east_by(g, 1))->kind = ROOM_VAULT;
    assert_true(call_spirit(g, SPIRIT_FAFNIR));
    assert_has(g, PROP_FIRE_RESISTANCE);
    assert_has(g, PROP_INFRAVISION);
    assert_opens(g, SKILL_PICK_AXE);

    set_terrain(g, east_by(g, 1), TERRAIN_ROCK);
    set_terrain(g, east_by(g, 2), TERRAIN_ROCK);
    invoke_spirit(g, SPIRIT_FAFNIR, EAST);
    assert_true(!square_is(g, east_by(g, 1), FOOTING_SOLID) && square_is(g, east_by(g, 2), FOOTING_SOLID));
    bench_put(g, "boulder", east_by(g, 1));
    invoke_spirit(g, SPIRIT_FAFNIR, EAST);
    assert_null(find_item(&cell_at(g, east_by(g, 1))->pile, OBJECT_BOULDER));
    set_terrain(g, east_by(g, -1), TERRAIN_WALL);
    cell_at(g, east_by(g, -1))->undiggable = true;
    invoke_spirit(g, SPIRIT_FAFNIR, WEST);
    assert_true(was_said(g, "too hard") && terrain_at(g, east_by(g, -1)) == TERRAIN_WALL);
    set_terrain(g, east_by(g, -1), TERRAIN_FLOOR);
    set_trap(g, east_by(g, 1), TRAP_BEAR_TRAP);
    struct creature *jackal = dummy(g, "jackal", 1);
    assert_int_equal(damage_by(g, SPIRIT_FAFNIR, jackal), 0);
    assert_int_equal(cell_at(g, east_by(g, 1))->trap, TRAP_NONE);
    struct creature *golem = dummy(g, "iron golem", -1);
    invoke_spirit(g, SPIRIT_FAFNIR, WEST);
    assert_true(golem->dead);
    seance_level(g, 3);

    assert_false(bench_do(g, command_drop, (struct replies){.item = purse, .keys = "n"}));
    item_put_inside(g, purse, arena_give(g, g->you, "sack", SLOT_NONE));
    spirits_wait(g, 1);
    assert_true(is_bound(g, SPIRIT_FAFNIR));
    empty_pack(g, g->you);
    spirits_wait(g, 1);
    assert_offended(g, SPIRIT_FAFNIR);
    arena_free(g);
}

TEST(huginn_and_muninn_sharpen_the_mind)
{
    const enum spirit ravens = SPIRIT_HUGINN_AND_MUNINN;
    struct game *g = seance(3);
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = g->hero.attributes[ATTRIBUTE_WISDOM] = 10;
    assert_true(call_spirit(g, ravens));
    assert_has(g, PROP_WARNING);
    assert_has(g, PROP_HALLUCINATION_RESISTANCE);
    assert_opens(g, SKILL_SPEAR);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_INTELLIGENCE), 25);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_WISDOM), 25);

    /* At P of 1, the dice only count themselves. */
    seance_level(g, 2);
    struct creature *target = dummy(g, "jackal", 1);
    assert_in_range(damage_by(g, ravens, target), 1 + 5, 5 + 5);
    assert_true(target->statuses[STATUS_BLIND] > 100000);
    assert_deals(g, ravens, target, 1, 5);
    seance_level(g, 3);
    struct spread damage = {0};
    for (int i = 0; i < TRIES; i++) {
        spread_add(&damage, damage_by(g, ravens, target));
    }
    assert_true(damage.least == 1 && damage.most >= 9 && damage.most <= 10);

    static const char *const amnesias[] = {"cursed potion of amnesia", "cursed scroll of amnesia"};
    learn_spell(g, OBJECT_SPELLBOOK_OF_LIGHT);
    for (int i = 0; i < COUNT_OF(amnesias); i++) {
        rebind(g, ravens);
        bench_do(g, i ? command_read : command_quaff,
                 (struct replies){.item = bench_holding(g, amnesias[i]), .keys = "y"});
        assert_offended(g, ravens);
        assert_true(spell_memory(g, g->hero.spells.at[0]) > 0);
    }
    assert_false(restore_attribute(g, g->you, ATTRIBUTE_WISDOM));
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_INTELLIGENCE), 9);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_WISDOM), 9);
    arena_free(g);
}

TEST(jack_saves_a_life_outside_hell)
{
    static const enum level_trait traits[] = {LEVEL_HELLISH, LEVEL_HIGH_ALTARS, LEVEL_OTHERWORLDLY};
    struct game *g = seance(3);
    for (int i = 0; i < COUNT_OF(traits); i++) {
        rebind(g, SPIRIT_JACK);
        set_add(here(g)->traits, traits[i]);
        spirits_wait(g, 1);
        assert_int_equal(g->you->level, traits[i] == LEVEL_OTHERWORLDLY ? 3 : 2);
        assert_int_equal(is_bound(g, SPIRIT_JACK), traits[i] == LEVEL_OTHERWORLDLY);
        spirits_wait(g, BINDING_TURNS);
        assert_false(call_spirit(g, SPIRIT_JACK));
        set_remove(here(g)->traits, traits[i]);
    }
    assert_true(call_spirit(g, SPIRIT_JACK));
    assert_false(invoke_spirit(g, SPIRIT_JACK, DIRECTION_NONE));
    struct item *lamp = arena_give(g, g->you, "oil lamp", SLOT_WEAPON);
    struct spread oil = {0};
    for (int i = 0; i < TRIES; i++) {
        lamp->charges = 0;
        invoke_spirit(g, SPIRIT_JACK, DIRECTION_NONE);
        spread_add(&oil, lamp->charges);
    }
    assert_spread(oil, 50, 100);
    lamp->charges = 1490;
    invoke_spirit(g, SPIRIT_JACK, DIRECTION_NONE);
    assert_int_equal(lamp->charges, 1500);

    assert_false(slay(g, g->you, (struct cause){.what = "a test"}));
    assert_offended(g, SPIRIT_JACK);
    assert_true(slay(g, g->you, (struct cause){.what = "a test"}));
    arena_free(g);
}

TEST(orthos_sings_and_dreads_the_dark)
{
    struct game *g = seance(3);
    set_trap(g, east_by(g, 2), TRAP_PIT);
    assert_false(call_spirit(g, SPIRIT_ORTHOS));
    set_trap(g, east_by(g, 2), TRAP_HOLE);
    assert_true(call_spirit(g, SPIRIT_ORTHOS));
    assert_has(g, PROP_DISPLACEMENT);
    assert_has(g, PROP_DISINTEGRATION_RESISTANCE);
    assert_opens(g, SKILL_MUSICALIZE);
    for (enum song song = SONG_NONE + 1; song < SONG_COUNT; song++) {
        assert_true(knows_song(g, song));
    }
    bench_clear(g);
    struct creature *target = dummy(g, "jackal", 1);
    assert_deals(g, SPIRIT_ORTHOS, target, 5, 10);
    invoke_spirit(g, SPIRIT_ORTHOS, EAST);
    assert_true(same_pos(target->at, east_by(g, 4)));
    bench_clear(g);
    assert_reaches(g, SPIRIT_ORTHOS, 5, 9);

    darken(g);
    spirits_wait(g, 5);
    cell_at(g, g->you->at)->lit = true;
    spirits_wait(g, 1);
    darken(g);
    spirits_wait(g, 5);
    assert_false(bench_do(g, command_step, (struct replies){.direction = EAST, .keys = "n"}));
    assert_true(is_bound(g, SPIRIT_ORTHOS));
    spirits_wait(g, 1);
    assert_offended(g, SPIRIT_ORTHOS);
    assert_false(knows_song(g, SONG_NONE + 1));
    arena_free(g);
}

TEST(ymir_floats_and_protects_giants)
{
    struct game *g = seance(3);
    g->turn = 100;
    bench_put(g, "jackal corpse", east_by(g, 1))->age = 1;
    struct item *carrion = bench_put(g, "kobold corpse", east_by(g, 1));
    carrion->age = 41;
    assert_false(call_spirit(g, SPIRIT_YMIR));
    carrion->age = 40;
    assert_true(call_spirit(g, SPIRIT_YMIR));
    assert_has(g, PROP_POISON_RESISTANCE);
    assert_opens(g, SKILL_CLUB);
    invoke_spirit(g, SPIRIT_YMIR, DIRECTION_NONE);
    statuses_advance(g, g->you, BINDING_TURNS - 1);
    assert_true(creature_has(g, g->you, PROP_LEVITATION));
    bench_do(g, command_down, (struct replies){0});
    assert_false(creature_has(g, g->you, PROP_LEVITATION));
    invoke_spirit(g, SPIRIT_YMIR, DIRECTION_NONE);
    spirits_wait(g, BINDING_TURNS);
    assert_false(creature_has(g, g->you, PROP_LEVITATION));

    set_terrain(g, g->you->at, TERRAIN_ALTAR);
    for (int i = 0; i < 2; i++) {
        rebind(g, SPIRIT_YMIR);
        bench_put(g, "hill giant corpse", g->you->at);
        bench_do(g, i ? command_offer : command_eat, (struct replies){.keys = "yy"});
        assert_offended(g, SPIRIT_YMIR);
    }
    arena_free(g);
}
