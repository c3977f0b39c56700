/* Traps: where they are laid, what they do and how they are taken apart. */
#include "dungeon/generators/carve.h"
#include "dungeon/generators/furnish.h"
#include "play/occupation.h"
#include "rules/ai/pet.h"
#include "rules/body/status.h"
#include "rules/item/light.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/drawbridge.h"
#include "rules/terrain/search.h"
#include "rules/terrain/trap.h"
#include "tests/unit/shrine.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "view.h"
#include "world/position.h"

static void lay_known(struct game *g, struct pos at, enum trap trap)
{
    set_trap(g, at, trap);
    cell_at(g, at)->trap_known = true;
}

static void step_on(struct game *g, struct creature *creature, enum trap trap)
{
    set_trap(g, creature->at, trap);
    spring_trap(g, creature);
}

static int hp_lost(const struct game *g)
{
    return BENCH_HP - g->you->hp.now;
}

static int count_monsters(const struct game *g)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += creature_present(creature) && !is_hero(g, creature);
    }
    return count;
}

static struct game *bench_at(int depth)
{
    struct game *g = bench_new();
    arena_enter(g, depth, NULL, NULL);
    return g;
}

static bool is_ever_laid(struct game *g, enum trap trap)
{
    for (int i = 0; i < 600; i++) {
        if (random_trap(g) == trap) {
            return true;
        }
    }
    return false;
}

TEST(traps_grow_commoner_and_nastier_with_depth)
{
    static const int least_depths[TRAP_COUNT] = {[TRAP_SLEEPING_GAS_TRAP] = 2, [TRAP_ROLLING_BOULDER_TRAP] = 2,
                                                 [TRAP_SPIKED_PIT] = 5,        [TRAP_LEVEL_TELEPORTER] = 5,
                                                 [TRAP_LAND_MINE] = 6,         [TRAP_WEB] = 7,
                                                 [TRAP_STATUE_TRAP] = 8,       [TRAP_POLYMORPH_TRAP] = 8};
    for (int depth = 1; depth <= 8; depth++) {
        struct game *g = bench_at(depth);
        for (enum trap trap = TRAP_NONE + 1; trap < TRAP_COUNT; trap++) {
            assert_true(!least_depths[trap] || is_ever_laid(g, trap) == (depth >= least_depths[trap]));
        }
        assert_false(is_ever_laid(g, TRAP_FIRE_TRAP));
        set_add(here(g)->traits, LEVEL_HELLISH);
        assert_true(is_ever_laid(g, TRAP_FIRE_TRAP));
        arena_free(g);
    }
    for (int depth = 2; depth <= 18; depth += 16) {
        struct game *g = bench_at(depth);
        const struct room *room = bench_room(g, east_by(g, 1), pos_at(g->you->at.x + 9, g->you->at.y + 4));
        int some = 0;
        int more = 0;
        for (int i = 0; i < 800; i++) {
            bench_clear(g);
            stock_room(g, room);
            int count = 0;
            EACH_SQUARE (at) {
                count += cell_at(g, at)->trap != TRAP_NONE;
                assert_true(!cell_at(g, at)->trap_known || cell_at(g, at)->trap == TRAP_HOLE);
            }
            some += count > 0;
            more += count > 1;
        }
        assert_odds(some, 800, depth == 2 ? 1.0 / 8 : 1.0 / 5);
        assert_odds(more, some, depth == 2 ? 1.0 / 8 : 1.0 / 5);
        arena_free(g);
    }
}

static int count_escapes(struct game *g, enum trap trap)
{
    int escapes = 0;
    for (int i = 0; i < 300; i++) {
        bench_clear(g);
        lay_known(g, g->you->at, trap);
        spring_trap(g, g->you);
        escapes += was_said(g, "You escape");
    }
    return escapes;
}

TEST(known_traps_are_sometimes_avoided)
{
    static const enum trap cleared[] = {TRAP_PIT,       TRAP_SPIKED_PIT, TRAP_HOLE,
                                        TRAP_TRAP_DOOR, TRAP_BEAR_TRAP,  TRAP_SQUEAKY_BOARD};
    struct game *g = bench_new();
    step_on(g, g->you, TRAP_SQUEAKY_BOARD);
    assert_true(cell_at(g, g->you->at)->trap_known);
    assert_odds(count_escapes(g, TRAP_SQUEAKY_BOARD), 300, 0.2);
    assert_int_equal(count_escapes(g, TRAP_ANTI_MAGIC_FIELD) + count_escapes(g, TRAP_MAGIC_PORTAL), 0);
    bestow(g, PROP_FUMBLING, true);
    assert_int_equal(count_escapes(g, TRAP_SQUEAKY_BOARD), 0);
    for (int i = 0; i < 2 * COUNT_OF(cleared); i++) {
        bench_clear(g);
        bestow(g, PROP_LEVITATION, i % 2);
        bestow(g, PROP_FLYING, !(i % 2));
        step_on(g, g->you, cleared[i / 2]);
        assert_true(creature_present(g->you) && !g->you->trapped && !was_said(g, "squeak"));
    }
    arena_free(g);
}

TEST(arrow_and_dart_traps_shoot_missiles)
{
    struct game *g = bench_new();
    bestow(g, PROP_FUMBLING, true);
    bestow(g, PROP_POISON_RESISTANCE, true);
    for (int darts = 0; darts <= 1; darts++) {
        int empty = 0;
        int hits = 0;
        int poisoned = 0;
        for (int i = 0; i < 600; i++) {
            bench_clear(g);
            lay_known(g, g->you->at, darts ? TRAP_DART_TRAP : TRAP_ARROW_TRAP);
            spring_trap(g, g->you);
            bool spent = !cell_at(g, g->you->at)->trap;
            empty += spent;
            hits += hp_lost(g) > 0;
            poisoned += was_said(g, "poison");
            assert_int_equal(count_items(&cell_at(g, g->you->at)->pile, darts ? OBJECT_DART : OBJECT_ARROW),
                             !spent && !hp_lost(g));
        }
        assert_odds(empty, 600, 1.0 / 15);
        assert_in_range(hits, 100, 599 - empty);
        assert_odds(poisoned, hits, darts / 6.0);
    }
    arena_free(g);
}

TEST(poisoned_spikes_kill_one_time_in_eight)
{
    enum { FALLS = 2400 };
    struct game *g = shrine_new();
    int poisoned = 0;
    int killed = 0;
    for (int i = 0; i < FALLS; i++) {
        shrine_reset(g);
        step_on(g, g->you, TRAP_SPIKED_PIT);
        poisoned += was_said(g, "poisoned");
        killed += g->hero.deaths > 0;
    }
    assert_odds(poisoned, FALLS, 1.0 / 6);
    assert_odds(killed, poisoned, 1.0 / 8);
    arena_free(g);
}

TEST(land_mine_explodes_into_a_pit)
{
    struct game *g = bench_new();
    struct spread damage = {0};
    int blasts = 0;
    for (int i = 0; i < 20; i++) {
        bench_clear(g);
        const struct item *dagger = bench_put(g, "dagger", g->you->at);
        step_on(g, g->you, TRAP_LAND_MINE);
        assert_true(is_in_pit(g, g->you));
        assert_in_range(hp_lost(g), 1 + 1, 16 + 6);
        assert_in_range(g->you->statuses[STATUS_LEFT_LEG_WOUNDED], 41, 75);
        assert_in_range(g->you->statuses[STATUS_RIGHT_LEG_WOUNDED], 41, 75);
        assert_false(same_pos(dagger->at, g->you->at));
    }
    bestow(g, PROP_LEVITATION, true);
    for (int i = 0; i < 600; i++) {
        bench_clear(g);
        step_on(g, g->you, TRAP_LAND_MINE);
        if (cell_at(g, g->you->at)->trap == TRAP_PIT) {
            blasts++;
            spread_add(&damage, hp_lost(g));
        }
    }
    assert_odds(blasts, 600, 1.0 / 3);
    assert_spread(damage, 1, 16);
    arena_free(g);
}

TEST(rolling_boulder_trap_launches_a_boulder)
{
    struct game *g = bench_new();
    struct pos trigger = g->you->at;
    struct spread damage = {0};
    for (int i = 0; i < 300; i++) {
        bench_clear(g);
        install_trap(g, trigger, TRAP_ROLLING_BOULDER_TRAP);
        struct pos start = cell_at(g, trigger)->partner;
        struct pos way = step_toward(trigger, direction_between(start, trigger));
        assert_non_null(boulder_at(g, start));
        set_terrain(g, way, TERRAIN_CLOSED_DOOR);
        spring_trap(g, g->you);
        assert_null(boulder_at(g, start));
        assert_non_null(boulder_at(g, mirrored(start, trigger)));
        assert_int_equal(terrain_at(g, way), TERRAIN_BROKEN_DOOR);
        set_terrain(g, way, TERRAIN_FLOOR);
        if (hp_lost(g)) {
            spread_add(&damage, hp_lost(g));
        }
    }
    assert_spread(damage, 1, 20);
    bench_clear(g);
    step_on(g, g->you, TRAP_ROLLING_BOULDER_TRAP);
    assert_true(was_said(g, "no boulder") && !hp_lost(g));
    arena_free(g);
}

TEST(rust_trap_soaks_a_body_part)
{
    struct game *g = bench_new();
    int parts[4] = {0};
    for (int i = 0; i < 200; i++) {
        bench_clear(g);
        const struct item *helmet = arena_give(g, g->you, "orcish helm", SLOT_HELM);
        const struct item *shield = arena_give(g, g->you, "orcish shield", SLOT_SHIELD);
        const struct item *sword = arena_give(g, g->you, "long sword", SLOT_WEAPON);
        const struct item *gloves = arena_give(g, g->you, "gauntlets of power", SLOT_GLOVES);
        const struct item *mail = arena_give(g, g->you, "chain mail", SLOT_SUIT);
        struct item *lamp = arena_give(g, g->you, "oil lamp", SLOT_NONE);
        kindle(g, lamp);
        step_on(g, g->you, TRAP_RUST_TRAP);
        assert_int_equal(helmet->erosion, was_said(g, "on the head"));
        assert_int_equal(shield->erosion, was_said(g, "your left"));
        assert_int_equal(sword->erosion, was_said(g, "your right"));
        assert_int_equal(gloves->erosion, sword->erosion);
        assert_int_equal(mail->erosion, was_said(g, "hits you!"));
        assert_int_equal(lamp->lit, !mail->erosion);
        parts[helmet->erosion + 2 * shield->erosion + 3 * sword->erosion]++;
    }
    for (int part = 0; part < 4; part++) {
        assert_odds(parts[part], 200, part ? 0.2 : 0.4);
    }
    arena_free(g);
}

TEST(fire_trap_burns_hero_and_belongings)
{
    struct game *g = bench_new();
    for (int resists = 0; resists <= 1; resists++) {
        struct spread damage = {0};
        struct spread withering = {0};
        int burnt[4] = {0};
        bestow(g, PROP_FIRE_RESISTANCE, resists);
        for (int i = 0; i < 400; i++) {
            bench_clear(g);
            step_on(g, g->you, TRAP_FIRE_TRAP);
            spread_add(&damage, hp_lost(g));
            spread_add(&withering, BENCH_HP - g->you->hp.most);
        }
        assert_spread(damage, resists ? 0 : 2, resists ? 1 : 8);
        assert_spread_within(withering, 0, resists ? 0 : 8);
        assert_true(resists || withering.most >= 6);
        for (int i = 0; i < 40; i++) {
            const struct item *armor = bench_holding(g, "leather armor");
            item_set_slot(g, g->you->pack.at[0], SLOT_SUIT);
            const struct item *things[] = {arena_give(g, g->you, "scroll of light", SLOT_NONE),
                                           arena_give(g, g->you, "spellbook of sleep", SLOT_NONE),
                                           arena_give(g, g->you, "potion of fruit juice", SLOT_NONE)};
            step_on(g, g->you, TRAP_FIRE_TRAP);
            burnt[3] += armor->erosion;
            for (int thing = 0; thing < 3; thing++) {
                burnt[thing] += !item_present(things[thing]);
            }
        }
        assert_true(burnt[0] && burnt[1] && burnt[2] && burnt[3]);
    }
    struct pos at = g->you->at;
    set_terrain(g, at, TERRAIN_ICE);
    step_on(g, g->you, TRAP_FIRE_TRAP);
    assert_int_equal(terrain_at(g, at), TERRAIN_WATER);
    arena_free(g);
}

TEST(magic_portal_links_two_levels)
{
    struct game *g = bench_new();
    struct place *far = place_in(g, BRANCH_DUNGEONS, 9);
    struct pos portal = east_by(g, 1);
    place_link(here(g), far->number, BY_PORTAL);
    place_link(far, g->place, BY_PORTAL);
    set_link(g, here(g)->links.at[here(g)->links.count - 1], portal);
    cell_at(g, portal)->trap_known = true;
    bench_do(g, command_untrap, (struct replies){.direction = EAST});
    assert_true(was_said(g, "cannot disable"));
    dig_down(g, g->you, portal, TRAP_HOLE);
    assert_int_equal(cell_at(g, portal)->trap, TRAP_MAGIC_PORTAL);
    struct creature *dog = arena_monster(g, "dog", step_toward(portal, NORTH));
    make_tame(g, dog);
    struct creature_ref follower = dog->self;
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    assert_ptr_equal(here(g), far);
    assert_int_equal(cell_at(g, g->you->at)->trap, TRAP_MAGIC_PORTAL);
    assert_non_null(creature_of(g, follower));
    bench_play(g, COMMAND_SIT, (struct replies){0});
    assert_true(here(g)->depth == 1 && same_pos(g->you->at, portal));
    arena_free(g);
}

static struct spread time_in_web(struct game *g, int strength)
{
    struct spread moves = {0};
    g->hero.attributes[ATTRIBUTE_STRENGTH] = strength;
    for (int i = 0; i < 80; i++) {
        step_on(g, g->you, TRAP_WEB);
        spread_add(&moves, g->you->trapped);
    }
    return moves;
}

TEST(webs_hold_according_to_strength)
{
    struct game *g = bench_new();
    struct spread feeble = time_in_web(g, 3);
    struct spread strong = time_in_web(g, 18);
    assert_spread(feeble, 6, 11);
    assert_spread(strong, 1, 1);
    assert_int_equal(time_in_web(g, STRENGTH_18 + 50).least, 1);
    assert_int_equal(time_in_web(g, STRENGTH_18 + 51).most, 0);
    assert_int_equal(cell_at(g, g->you->at)->trap, TRAP_NONE);
    install_trap(g, east_by(g, 1), TRAP_WEB);
    struct creature *walkers[] = {first_living(g, SPECIES_GIANT_SPIDER),
                                  arena_monster(g, "brown pudding", east_by(g, 2))};
    assert_true(same_pos(walkers[0]->at, east_by(g, 1)));
    for (int i = 0; i < COUNT_OF(walkers); i++) {
        step_on(g, walkers[i], TRAP_WEB);
        assert_true(!walkers[i]->trapped && cell_at(g, walkers[i]->at)->trap);
    }
    arena_free(g);
}

TEST(portal_outlasts_a_drawbridge_and_any_other_trap)
{
    struct game *g = bench_new();
    struct pos span = east_by(g, 2);
    set_terrain(g, span, TERRAIN_WATER);
    build_bridge(g, span, east_by(g, 3), true);
    set_trap(g, span, TRAP_MAGIC_PORTAL);
    assert_true(raise_bridge(g, g->you, span));
    assert_int_equal(cell_at(g, span)->trap, TRAP_MAGIC_PORTAL);
    set_trap(g, span, TRAP_PIT);
    assert_int_equal(cell_at(g, span)->trap, TRAP_MAGIC_PORTAL);
    uproot_trap(g, span);
    assert_int_equal(cell_at(g, span)->trap, TRAP_NONE);
    arena_free(g);
}

TEST(statue_trap_comes_to_life)
{
    enum { STEP, SEARCH, STRIKE, DIG, WAYS };
    for (int way = 0; way < WAYS; way++) {
        struct game *g = bench_new();
        struct pos at = east_by(g, 1);
        install_trap(g, at, TRAP_STATUE_TRAP);
        top_item_at(g, at)->species = SPECIES_GNOME;
        if (way == STEP) {
            bench_do(g, command_step, (struct replies){.direction = EAST});
        } else if (way == STRIKE) {
            const struct item *wand = arena_give(g, g->you, "wand of striking", SLOT_NONE);
            bench_do(g, command_zap, (struct replies){.item = wand, .direction = EAST});
        } else if (way == DIG) {
            const struct item *pick = arena_give(g, g->you, "pick-axe", SLOT_WEAPON);
            bench_play(g, COMMAND_APPLY, (struct replies){.item = pick, .direction = EAST});
        }
        for (int i = 0; way == SEARCH && i < 200; i++) {
            search_around(g, false);
        }
        assert_true(was_said(g, "comes to life"));
        assert_true(newcomer(g)->species == SPECIES_GNOME && !newcomer(g)->peaceful);
        assert_true(!cell_at(g, at)->trap && !find_item(&cell_at(g, at)->pile, OBJECT_STATUE));
        arena_free(g);
    }
}

TEST(magic_trap_has_many_outcomes)
{
    enum { TRIES = 1500 };
    struct game *g = bench_new();
    struct spread blindness = {0};
    struct spread blast = {0};
    int flames = 0;
    int charms = 0;
    int absolutions = 0;
    for (int i = 0; i < TRIES; i++) {
        bench_clear(g);
        g->hero.attributes[ATTRIBUTE_CHARISMA] = 10;
        const struct item *helm = arena_give(g, g->you, "cursed orcish helm", SLOT_HELM);
        const struct creature *neighbor = arena_monster(g, "jackal", east_by(g, 1));
        int energy = g->you->energy.most;
        step_on(g, g->you, TRAP_MAGIC_TRAP);
        if (!cell_at(g, g->you->at)->trap) {
            spread_add(&blast, hp_lost(g));
            assert_int_equal(g->you->energy.most, energy + 2);
        } else if (has_status(g->you, STATUS_BLIND)) {
            spread_add(&blindness, g->you->statuses[STATUS_BLIND]);
            assert_in_range(count_monsters(g), 1 + 1, 1 + 4);
        } else {
            flames += was_said(g, "tower of flame");
            assert_int_equal(hp_lost(g) > 0, was_said(g, "tower of flame"));
        }
        charms += neighbor->tameness > 0;
        assert_int_equal(g->hero.attributes[ATTRIBUTE_CHARISMA], 10 + (neighbor->tameness > 0));
        absolutions += helm->blessing == 0;
    }
    assert_odds(blast.count, TRIES, 1.0 / 30);
    assert_spread_within(blast, 1, 10);
    assert_odds(blindness.count, TRIES - blast.count, 9.0 / 20);
    assert_spread(blindness, 10, 14);
    assert_odds(flames, TRIES - blast.count, 1.0 / 20);
    assert_odds(charms, TRIES - blast.count, 1.0 / 20);
    assert_odds(absolutions, TRIES - blast.count, 1.0 / 20);
    arena_free(g);
}

TEST(anti_magic_field_drains_power)
{
    struct game *g = bench_new();
    struct spread drained = {0};
    g->you->level = 6;
    for (int i = 0; i < 80; i++) {
        g->you->energy = (struct health){4, 50};
        step_on(g, g->you, TRAP_ANTI_MAGIC_FIELD);
        assert_true(g->you->energy.now == 0 || g->you->energy.most == 50);
        spread_add(&drained, 54 - g->you->energy.now - g->you->energy.most);
    }
    assert_spread(drained, 2, 7);
    bestow(g, PROP_MAGIC_RESISTANCE, true);
    g->you->energy.now = 4;
    step_on(g, g->you, TRAP_ANTI_MAGIC_FIELD);
    assert_int_equal(g->you->energy.now, 4);
    arena_free(g);
}

TEST(polymorph_trap_changes_whoever_steps_in)
{
    struct game *g = bench_new();
    enum species own = g->you->form;
    struct pos at = g->you->at;
    for (int i = 0; i < 2; i++) {
        bestow(g, i ? PROP_UNCHANGING : PROP_MAGIC_RESISTANCE, true);
        step_on(g, g->you, TRAP_POLYMORPH_TRAP);
        assert_true(g->you->form == own && cell_at(g, at)->trap);
        bestow(g, i ? PROP_UNCHANGING : PROP_MAGIC_RESISTANCE, false);
        struct creature *monster = arena_monster(g, "jackal", east_by(g, 2 + i));
        monster->tameness = monster->peaceful = i;
        step_on(g, monster, TRAP_POLYMORPH_TRAP);
        assert_true(monster->form != SPECIES_JACKAL && cell_at(g, monster->at)->trap);
    }
    g->you->level = 10;
    for (int i = 0; i < 20 && g->you->form == own; i++) {
        step_on(g, g->you, TRAP_POLYMORPH_TRAP);
        assert_int_equal(cell_at(g, at)->trap, TRAP_NONE);
    }
    assert_int_not_equal(g->you->form, own);
    arena_free(g);
}

TEST(booby_trapped_doors_explode)
{
    enum { OPEN, UNLOCK, KICK, WAYS };
    static command_handler *const commands[WAYS] = {command_open, command_apply, command_kick};
    int doors[2] = {0};
    int rigged[2] = {0};
    for (int deep = 0; deep <= 1; deep++) {
        struct game *g = bench_at(4 + deep);
        for (int i = 0; i < 20000; i++) {
            cut_random_door(g, east_by(g, 1));
            const struct cell *cell = cell_at(g, east_by(g, 1));
            doors[deep] += cell->terrain == TERRAIN_CLOSED_DOOR;
            rigged[deep] += cell->terrain == TERRAIN_CLOSED_DOOR && cell->rigged;
        }
        arena_free(g);
    }
    assert_int_equal(rigged[0], 0);
    assert_odds(rigged[1], doors[1], 1.0 / 25);
    struct game *g = bench_at(10);
    struct pos door = east_by(g, 1);
    struct spread damage[WAYS] = {0};
    for (int i = 0; i < 100 * WAYS; i++) {
        struct item *key = bench_holding(g, "skeleton key");
        struct creature *sleeper = arena_monster(g, "lichen", east_by(g, -4));
        sleeper->dozing = true;
        bestow(g, PROP_STEALTH, true);
        properties_refresh(g, sleeper);
        set_terrain(g, door, TERRAIN_CLOSED_DOOR);
        cell_at(g, door)->rigged = true;
        cell_at(g, door)->locked = i % WAYS == UNLOCK;
        struct replies replies = {.item = key, .keys = "yy", .direction = EAST};
        for (int tries = 0; tries < 50 && terrain_at(g, door) == TERRAIN_CLOSED_DOOR; tries++) {
            bench_do(g, commands[i % WAYS], replies);
            if (i % WAYS == UNLOCK && terrain_at(g, door) == TERRAIN_CLOSED_DOOR) {
                keep_working_lock(g, key, false);
            }
        }
        assert_true(was_said(g, "KABOOM") && !sleeper->dozing && has_status(g->you, STATUS_STUNNED));
        spread_add(&damage[i % WAYS], hp_lost(g));
    }
    for (int way = 0; way < WAYS; way++) {
        assert_spread(damage[way], 1, 10);
    }
    arena_free(g);
}
