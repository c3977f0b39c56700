/* Magic as a whole: every item in every state, and the formulas and odds that take many samples. */
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/item/use.h"
#include "rules/magic/bolt.h"
#include "rules/magic/spells.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "sense/item_names.h"
#include "tests/common/arena.h"
#include "tests/common/samples.h"
#include "tests/common/test.h"
#include "tests/unit/shrine.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

#include <string.h>

static const char workshop[] = "-----------\n"
                               "|....0....|\n"
                               "|.}@.o.!..+#\n"
                               "|.........|\n"
                               "-----------\n";

static void toughen(struct creature *creature)
{
    creature->hp = (struct health){1000, 1000};
}

static void use(struct game *g, struct creature *user, struct item *item, enum direction direction)
{
    if (object_of(item)->class == CLASS_POTION) {
        quaff(g, user, item);
    } else if (object_of(item)->class == CLASS_SCROLL) {
        read_scroll(g, user, item);
    } else {
        zap(g, user, item, direction);
    }
}

/* The bits of `variant` choose the user and their state of mind, and its whole the direction. */
static void try_item(enum object kind, int blessing, int variant)
{
    struct labels labels;
    struct game *g = arena_new((int)kind * 100 + variant, workshop, &labels);
    struct creature *orc = arena_monster(g, "hill orc", labels.at['o']);
    struct creature *user = variant & 1 ? orc : g->you;
    toughen(orc);
    toughen(g->you);
    arena_give(g, user, "cursed dagger", SLOT_WEAPON);
    arena_give(g, user, "leather armor", SLOT_SUIT);
    arena_give(g, user, "3 potions of booze", SLOT_NONE);
    status_set(g, user, STATUS_CONFUSED, variant & 2 ? 10 : 0);
    struct item *item = make_item(g, kind);
    item->blessing = (int8_t)blessing;
    item = item_put_in_pack(g, item, user);
    int before = item->count + item->charges;
    use(g, user, item, (enum direction)(NORTH + (variant * 3 + blessing + 1) % (DIRECTION_COUNT - 1)));
    assert_true(!item_present(item) || item->count + item->charges < before || object_of(item)->effect_count == 0);
    arena_play(g, (struct command){.kind = COMMAND_WAIT});
    arena_free(g);
}

TEST(every_potion_scroll_and_wand_works_for_hero_and_monster)
{
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        enum object_class class = object_defs[kind].class;
        for (int i = 0; i < 12 && (class == CLASS_POTION || class == CLASS_SCROLL || class == CLASS_WAND); i++) {
            try_item(kind, i % 3 - 1, i / 3);
        }
    }
}

TEST(every_spell_has_something_to_do)
{
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (def->class == CLASS_SPELLBOOK && def->level > 0) {
            assert_true(bolt_of(def).count > 0);
            assert_int_equal(def->cost, 100 * def->level);
            assert_true((def->aim == AIM_RAY || def->aim == AIM_BOMB || def->aim == AIM_BORE) ==
                        (def->ray != RAY_NONE));
        }
    }
}

TEST(every_trap_works_on_hero_and_monster)
{
    for (int i = 2; i < 2 * TRAP_COUNT; i++) {
        struct labels labels;
        struct game *g = arena_new(i, workshop, &labels);
        struct creature *victim = i % 2 ? arena_monster(g, "hill orc", labels.at['o']) : g->you;
        g->you->energy = (struct health){9, 9};
        install_trap(g, victim->at, (enum trap)(i / 2));
        spring_trap(g, victim);
        assert_true(i % 2 ? set_has(victim->known_traps, i / 2)
                          : arena_puppet(g)->told.length > 0 || victim->destination ||
                                !same_pos(victim->at, labels.at['@']));
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
        arena_free(g);
    }
}

TEST(random_traps_suit_the_depth)
{
    struct game *g = arena_new(1, NULL, NULL);
    int bottom = 1;
    while (place_in(g, BRANCH_DUNGEONS, bottom + 1)) {
        bottom++;
    }
    place_in(g, BRANCH_DUNGEONS, bottom)->below = 0;
    const int depths[] = {1, 2, 4, 5, bottom};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        struct trap_set made = {0};
        arena_enter(g, depths[i], NULL, NULL);
        for (int sample = 0; sample < 2000; sample++) {
            set_add(made, random_trap(g));
        }
        assert_true(set_has(made, TRAP_PIT));
        assert_int_equal(set_has(made, TRAP_SLEEPING_GAS_TRAP), depths[i] >= 2);
        assert_int_equal(set_has(made, TRAP_SPIKED_PIT), depths[i] >= 5);
        assert_int_equal(set_has(made, TRAP_LEVEL_TELEPORTER), depths[i] >= 5);
        assert_int_equal(set_has(made, TRAP_TRAP_DOOR), depths[i] < bottom);
    }
    arena_free(g);
}

/* Zaps a wand of nothing so many times, and counts those that it does not survive. */
static int wands_lost(struct game *g, int blessing, int charges, int tries)
{
    int lost = 0;
    for (int i = 0; i < tries; i++) {
        struct item *wand = item_put_in_pack(g, item_new(g, OBJECT_WAND_OF_NOTHING), g->you);
        wand->blessing = (int8_t)blessing;
        wand->charges = charges;
        toughen(g->you);
        zap(g, g->you, wand, EAST);
        int damage = g->you->hp.most - g->you->hp.now;
        if (item_present(wand)) {
            item_destroy(g, wand);
        } else {
            lost++;
            assert_in_range(damage, blessing < 0 ? charges + 2 : 0, blessing < 0 ? 6 * (charges + 2) : 0);
        }
        world_sweep(g);
    }
    return lost;
}

TEST(empty_wand_can_be_wrested_once)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_in_range(wands_lost(g, 0, 0, 12100), 60, 140);
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "You wrest one last charge"));
    assert_int_equal(wands_lost(g, 0, -1, 1000), 0);

    struct item *wand = arena_give(g, g->you, "uncursed wand of nothing", SLOT_NONE);
    wand->charges = 6;
    zap(g, g->you, wand, EAST);
    assert_non_null(strstr(item_name(g, wand, NAME_FULL), "(0:5)"));
    arena_free(g);
}

TEST(cursed_wand_sometimes_explodes)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_in_range(wands_lost(g, -1, 8, 10000), 60, 140);
    assert_int_equal(wands_lost(g, 0, 8, 1000), 0);
    int burst = 0;
    for (int i = 0; i < 3000; i++) {
        struct item *wand = bench_holding(g, "cursed wand of nothing (0:8)");
        bench_do(g, command_engrave, (struct replies){.item = wand});
        burst += !item_present(wand);
        assert_true(item_present(wand) || g->you->hp.now <= BENCH_HP - 10);
    }
    assert_odds(burst, 3000, 0.01);
    arena_free(g);
}

static const char gallery[] = "@..............................\n";

static struct pos ahead(const struct game *g, int squares)
{
    return pos_at(g->you->at.x + squares, g->you->at.y);
}

/* How far east a wand reaches, as told by which of a row of items it destroys. */
static struct spread reach_of(struct game *g, enum object kind, enum object witness)
{
    struct spread spread = {0};
    struct bolt bolt = bolt_of(&object_defs[kind]);
    for (int sample = 0; sample < 150; sample++) {
        int reach = 0;
        for (int i = 1; i <= 20; i++) {
            if (!top_item_at(g, ahead(g, i))) {
                item_put_on_floor(g, item_new(g, witness), ahead(g, i));
            }
        }
        send_bolt(g, &bolt, (struct origin){.user = g->you, .direction = EAST});
        while (!top_item_at(g, ahead(g, reach + 1))) {
            reach++;
        }
        spread_add(&spread, reach);
        world_sweep(g);
    }
    return spread;
}

static int ray_hits_in_4000(struct game *g, struct creature *target)
{
    struct bolt bolt = bolt_of(&object_defs[OBJECT_WAND_OF_MAGIC_MISSILE]);
    int hits = 0;
    for (int i = 0; i < 4000; i++) {
        toughen(target);
        send_bolt(g, &bolt, (struct origin){.user = g->you, .direction = EAST});
        hits += target->hp.now < target->hp.most;
        forget_messages(g);
    }
    return hits;
}

TEST(rays_hit_armor_class_three_nineteen_times_in_twenty)
{
    struct game *g = arena_new(1, gallery, NULL);
    struct creature *jackal = arena_monster(g, "jackal", ahead(g, 1));
    struct item *suit = arena_give(g, jackal, "+2 leather armor", SLOT_SUIT);
    assert_int_equal(armor_class(g, jackal), 3);
    assert_in_range(ray_hits_in_4000(g, jackal), 3750, 4000);
    suit->enchantment += 6;
    assert_true(ray_hits_in_4000(g, jackal) < 3700);
    arena_free(g);
}

TEST(beams_affect_everything_along_the_line)
{
    struct game *g = arena_new(1, gallery, NULL);
    struct spread spread = reach_of(g, OBJECT_WAND_OF_STRIKING, OBJECT_POTION_OF_WATER);
    assert_int_equal(spread.least, 6);
    assert_int_equal(spread.most, 13);

    struct creature *near = arena_monster(g, "jackal", ahead(g, 1));
    struct creature *next = arena_monster(g, "jackal", ahead(g, 2));
    struct creature *walled = arena_monster(g, "jackal", ahead(g, 4));
    struct item *slowing = arena_give(g, g->you, "uncursed wand of slow monster", SLOT_NONE);
    set_terrain(g, ahead(g, 3), TERRAIN_WALL);
    zap(g, g->you, slowing, EAST);
    assert_true(creature_has(g, near, PROP_SLOWNESS) && creature_has(g, next, PROP_SLOWNESS));
    assert_false(creature_has(g, walled, PROP_SLOWNESS));

    item_put_on_floor(g, item_new(g, OBJECT_POTION_OF_WATER), g->you->at);
    zap(g, g->you, arena_give(g, g->you, "uncursed wand of striking", SLOT_NONE), DIRECTION_DOWN);
    assert_null(top_item_at(g, g->you->at));

    creature_join(g, g->you, walled, BOND_SWALLOWED);
    zap(g, g->you, slowing, NORTH);
    assert_true(creature_has(g, walled, PROP_SLOWNESS));
    arena_free(g);
}

TEST(rays_travel_and_bounce_off_walls)
{
    struct game *g = arena_new(1, gallery, NULL);
    struct spread spread = reach_of(g, OBJECT_WAND_OF_FIRE, OBJECT_SCROLL_OF_LIGHT);
    assert_int_equal(spread.least, 7);
    assert_int_equal(spread.most, 13);
    arena_monster(g, "jackal", ahead(g, 1))->hp = (struct health){100000, 100000};
    assert_int_equal(reach_of(g, OBJECT_WAND_OF_FIRE, OBJECT_SCROLL_OF_LIGHT).least, 5);
    arena_free(g);

    /* Four squares to the wall, the bounce and four back: 5 rays in 7 have the range. */
    g = arena_new(1, "..........@...|\n", NULL);
    struct bolt bolt = bolt_of(&object_defs[OBJECT_WAND_OF_MAGIC_MISSILE]);
    int returns = 0;
    for (int i = 0; i < 700; i++) {
        text_truncate(&arena_puppet(g)->told, 0);
        toughen(g->you);
        send_bolt(g, &bolt, (struct origin){.user = g->you, .direction = EAST});
        returns += strstr(text_string(&arena_puppet(g)->told), " you!") != NULL;
    }
    assert_in_range(returns, 455, 545);
    arena_free(g);

    struct labels labels;
    g = arena_new(1, ".......\n@...j..\n.......\n", &labels);
    struct creature *jackal = arena_monster(g, "jackal", labels.at['j']);
    int glances = 0;
    for (int i = 0; i < 100; i++) {
        toughen(jackal);
        toughen(g->you);
        send_bolt(g, &bolt, (struct origin){.user = g->you, .direction = NORTHEAST});
        glances += jackal->hp.now < jackal->hp.most;
    }
    assert_true(glances > 80);
    arena_free(g);
}

TEST(only_in_its_temple_does_a_priest_resist_teleportation)
{
    struct game *g = shrine_new();
    struct creature *priest = stand_in_temple(g, ALIGNMENT_LAWFUL);
    assert_non_null(priest);
    const struct recipe away = {.kind = EFFECT_TELEPORT};
    const struct origin origin = {.user = g->you};
    struct pos post = priest->at;
    apply_recipe(g, &away, 1, &origin, priest);
    assert_true(was_said(g, "resists") && same_pos(priest->at, post));
    priest->post.place = 0;
    apply_recipe(g, &away, 1, &origin, priest);
    assert_true(was_said(g, "vanishes"));
    arena_free(g);
}

TEST(monsters_roll_to_resist_magic)
{
    struct labels labels;
    struct game *g = arena_new(1, "@o\n", &labels);
    struct creature *oracle = arena_monster(g, "Oracle", labels.at['o']);
    const struct recipe steps[] = {{.kind = EFFECT_HURT, .dice = {.bonus = 10}},
                                   {.kind = EFFECT_INFLICT, .status = STATUS_STUNNED, .dice = {.bonus = 5}}};
    int saves = 0;
    for (int power = 6; power <= 30; power += 24) {
        int saved = 0;
        for (int i = 0; i < 10000; i++) {
            saved += saves_against(g, oracle, power);
        }
        int due = 10000 * form_of(oracle)->mr / (100 + power - oracle->level);
        assert_in_range(saved, due - 180, due + 180);
    }
    for (int i = 0; i < 4000; i++) {
        toughen(oracle);
        status_set(g, oracle, STATUS_STUNNED, 0);
        apply_recipe(g, steps, COUNT_OF(steps), &(struct origin){.user = g->you, .power = 12}, oracle);
        saves += !has_status(oracle, STATUS_STUNNED);
        assert_int_equal(oracle->hp.most - oracle->hp.now, has_status(oracle, STATUS_STUNNED) ? 10 : 5);
    }
    int expected = 4000 * form_of(oracle)->mr / (100 + 12 - oracle->level);
    assert_in_range(saves, expected - 130, expected + 130);
    arena_free(g);
}

TEST(a_familiar_is_tame_and_suits_the_depth)
{
    struct game *g = bench_new();
    const struct recipe summons = {.kind = EFFECT_CREATE_FAMILIAR};
    int hardest[2] = {0};
    for (int i = 0; i < 200; i++) {
        bench_clear(g);
        here(g)->depth = g->you->level = i % 2 ? 20 : 1;
        apply_recipe(g, &summons, 1, &(struct origin){.user = g->you}, g->you);
        const struct creature *familiar = newcomer(g);
        assert_non_null(familiar);
        assert_true(familiar->tameness > 0);
        hardest[i % 2] = max(hardest[i % 2], species_defs[familiar->species].difficulty);
    }
    assert_true(hardest[0] <= species_defs[SPECIES_KITTEN].difficulty && hardest[1] > 10);
    arena_free(g);
}

/* With 12 in the casting attribute, and unskilled in every school. */
static struct game *caster_of(enum role role)
{
    struct birth birth = test_birth(1);
    birth.character.role = role;
    birth.character.alignment = ALIGNMENT_NEUTRAL;
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    g->hero.attributes[role == ROLE_WIZARD ? ATTRIBUTE_INTELLIGENCE : ATTRIBUTE_WISDOM] = 12;
    g->hero.attributes[role == ROLE_WIZARD ? ATTRIBUTE_WISDOM : ATTRIBUTE_INTELLIGENCE] = 3;
    for (enum skill skill = SKILL_ATTACK; skill <= SKILL_MATTER; skill++) {
        g->hero.skills[skill].grade = GRADE_UNSKILLED;
    }
    return g;
}

static void assert_chance(const struct game *g, enum object book, int base, int penalty)
{
    assert_int_equal(casting_chance(g, g->you, book), clamp(base * (20 - penalty) / 15 - penalty, 0, 100));
}

TEST(base_cast_chance_follows_stat_and_skill)
{
    struct game *g = caster_of(ROLE_VALKYRIE);
    assert_chance(g, OBJECT_SPELLBOOK_OF_LIGHT, 66 + 15, 10);
    assert_chance(g, OBJECT_SPELLBOOK_OF_SLOW_MONSTER, 0, 10);
    g->you->level = 6;
    assert_chance(g, OBJECT_SPELLBOOK_OF_SLOW_MONSTER, 66 - 53, 10);
    g->hero.skills[SKILL_ENCHANTMENT].grade = GRADE_BASIC;
    assert_chance(g, OBJECT_SPELLBOOK_OF_SLOW_MONSTER, 66 + 20, 10);
    g->you->level = 12;
    assert_chance(g, OBJECT_SPELLBOOK_OF_CREATE_MONSTER, 66 + 7, 10);
    g->hero.attributes[ATTRIBUTE_WISDOM] = 25;
    assert_chance(g, OBJECT_SPELLBOOK_OF_LIGHT, 120, 10);
    arena_free(g);
}

TEST(casting_penalty_scales_the_final_chance)
{
    struct game *barbarian = caster_of(ROLE_BARBARIAN);
    assert_int_equal(casting_penalty(barbarian, barbarian->you, OBJECT_SPELLBOOK_OF_LIGHT), 14);
    arena_free(barbarian);
    static const int bases[ROLE_COUNT] = {[ROLE_MONK] = 8, [ROLE_VALKYRIE] = 10, [ROLE_WIZARD] = 1};
    for (enum role role = ROLE_MONK; role <= ROLE_WIZARD; role++) {
        struct game *g = caster_of(role);
        if (bases[role]) {
            assert_chance(g, OBJECT_SPELLBOOK_OF_LIGHT, 81, bases[role]);
        }
        arena_give(g, g->you, "plate mail", SLOT_SUIT);
        arena_give(g, g->you, "gauntlets", SLOT_GLOVES);
        arena_give(g, g->you, "helmet", SLOT_HELM);
        assert_chance(g, OBJECT_SPELLBOOK_OF_LIGHT, 81, 20);
        arena_free(g);
    }
}

TEST(metal_armour_and_shields_hinder_casting)
{
    static const struct {
        const char *item;
        enum slot slot;
        int base, penalty;
    } cases[] = {
        {"helm of brilliance", SLOT_HELM, 81, 1}, {"ring mail", SLOT_SUIT, 81, 11}, {"leather armor", SLOT_SUIT, 81, 1},
        {"gauntlets", SLOT_GLOVES, 81, 7},        {"helmet", SLOT_HELM, 81, 5},     {"iron shoes", SLOT_BOOTS, 81, 3},
        {"buckler", SLOT_SHIELD, 81, 4},          {"robe", SLOT_CLOAK, 81, -9},     {"kite shield", SLOT_SHIELD, 20, 4},
    };
    struct game *g = caster_of(ROLE_WIZARD);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        arena_give(g, g->you, cases[i].item, cases[i].slot);
        assert_chance(g, OBJECT_SPELLBOOK_OF_LIGHT, cases[i].base, cases[i].penalty);
        empty_pack(g, g->you);
    }
    arena_give(g, g->you, "ring mail", SLOT_SUIT);
    arena_give(g, g->you, "robe", SLOT_CLOAK);
    assert_chance(g, OBJECT_SPELLBOOK_OF_LIGHT, 81, 6);
    arena_free(g);
    g = caster_of(ROLE_MONK);
    arena_give(g, g->you, "ring mail", SLOT_SUIT);
    assert_int_equal(casting_penalty(g, g->you, OBJECT_SPELLBOOK_OF_RESTORE_ABILITY), 8 - 2 - 24 + 24);
    arena_free(g);
}

TEST(each_role_has_a_special_spell)
{
    struct game *g = caster_of(ROLE_MONK);
    assert_chance(g, OBJECT_SPELLBOOK_OF_HEALING, 81, 8 - 2);
    for (enum object book = OBJECT_NONE + 1; book < OBJECT_COUNT; book++) {
        bool healing = object_defs[book].skill == SKILL_HEALING && book != OBJECT_SPELLBOOK_OF_STONE_TO_FLESH;
        if (object_defs[book].class == CLASS_SPELLBOOK && book != OBJECT_SPELLBOOK_OF_RESTORE_ABILITY) {
            bool eased = healing || book == OBJECT_SPELLBOOK_OF_REMOVE_CURSE;
            assert_int_equal(casting_penalty(g, g->you, book), eased ? 8 - 2 : 8);
        }
    }
    assert_chance(g, OBJECT_SPELLBOOK_OF_RESTORE_ABILITY, 0, 8 - 2 - 24);
    arena_free(g);
    g = caster_of(ROLE_WIZARD);
    assert_chance(g, OBJECT_SPELLBOOK_OF_MAGIC_MISSILE, 0, 1 - 5);
    g->you->race = RACE_ORC;
    assert_chance(g, OBJECT_SPELLBOOK_OF_CANCELLATION, 0, 1 - 15);
    arena_free(g);
    g = caster_of(ROLE_VALKYRIE);
    arena_give(g, g->you, "plate mail", SLOT_SUIT);
    assert_chance(g, OBJECT_SPELLBOOK_OF_CONE_OF_COLD, 0, -100);
    arena_free(g);
}
