/* The level of the vibrating square. */
#include "dungeon/dungeon.h"
#include "rules/ai/behaviors.h"
#include "rules/effect/effect.h"
#include "rules/item/light.h"
#include "rules/magic/cast.h"
#include "rules/magic/spells.h"
#include "rules/magic/teleport.h"
#include "rules/spawn/species.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/trap.h"
#include "rules/terrain/vibration.h"
#include "sense/sight.h"
#include "store/checkpoint.h"
#include "tests/common/arena.h"
#include "tests/unit/survey.h"
#include "world/position.h"

static struct game *arrived(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    warp_to(g, special_place(g, SPECIAL_VIBRATING));
    depopulate(g);
    g->you->hp = (struct health){1000, 1000};
    return g;
}

/* How many squares are lit, from the hero's own eastward. */
static int lit_run(struct game *g)
{
    int run = 0;
    while (square_is_lit(g, pos_at(g->you->at.x + run, g->you->at.y))) {
        run++;
    }
    return run;
}

static struct game *in_dark_room(bool smothering)
{
    struct game *g = arena_new(1, ",,,,,,,,,,,,,,,\n,@,,,,,,,,,,,,,\n,,,,,,,,,,,,,,,\n", NULL);
    bits_assign(here(g)->traits.bits, LEVEL_SMOTHERING, smothering);
    cell_at(g, g->you->at)->lit = false;
    return g;
}

static int run_of(const char *source, bool smothering)
{
    struct game *g = in_dark_room(smothering);
    struct item *item = arena_give(g, g->you, source, SLOT_NONE);
    if (object_of(item)->radius) {
        item->candles = (uint8_t)object_of(item)->sockets;
        item->shortest = item->candles ? OBJECT_LONG_CANDLE : OBJECT_NONE;
        kindle(g, item);
    } else {
        apply_effects(g, object_of(item), (&(struct origin){.user = g->you, .item = item}), g->you);
    }
    int run = lit_run(g);
    arena_free(g);
    return run;
}

static struct health energy_after_light(bool smothering)
{
    struct game *g = in_dark_room(smothering);
    learn_spell(g, OBJECT_SPELLBOOK_OF_LIGHT);
    g->you->role = ROLE_WIZARD;
    g->you->level = 20;
    for (int tries = 0; lit_run(g) == 0; tries++) {
        assert_true(tries < 50);
        g->you->energy = (struct health){50, 100};
        cast_spell(g, spell_from(g, OBJECT_SPELLBOOK_OF_LIGHT));
    }
    struct health energy = g->you->energy;
    properties_refresh(g, g->you);
    arena_free(g);
    return energy;
}

TEST(vibrating_level_smothers_light)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "vibrating");
        assert_true(level_is(g, LEVEL_SMOTHERING));
        EACH_SQUARE (at) {
            assert_false(cell_at(g, at)->lit);
        }
        world_free(g);
    }
    static const char *const mundane[] = {"oil lamp", "brass lantern", "long candle", "potion of oil", "torch"};
    static const char *const magical[] = {"magic lamp", "Candelabrum of Invocation", "wand of light",
                                          "scroll of light"};
    for (int i = 0; i < COUNT_OF(mundane); i++) {
        assert_true(run_of(mundane[i], false) > 1 && run_of(mundane[i], true) == 0);
    }
    for (int i = 0; i < COUNT_OF(magical); i++) {
        assert_in_range(run_of(magical[i], true), 2, run_of(magical[i], false) - 1);
    }
    struct health usual = energy_after_light(false);
    struct health smothered = energy_after_light(true);
    assert_true(usual.now == 45 && usual.most == 100 && smothered.now == 35);
    assert_in_range(smothered.most, 97, 99);

    struct game *g = in_dark_room(true);
    arena_monster(g, "yellow light", step_toward(g->you->at, EAST));
    assert_int_equal(lit_run(g), 3);
    arena_free(g);
}

static void assert_no_way_down(struct game *g)
{
    const struct place *sanctum = place_numbered(g, here(g)->below);
    assert_int_equal(count_terrain(g, TERRAIN_DOWN_STAIRS) + count_traps(g, TRAP_TRAP_DOOR), 0);
    creature_move(g, g->you, g->level->vibrating);
    arena_play(g, (struct command){.kind = COMMAND_DOWN});
    dig_down(g, g->you, g->you->at, TRAP_HOLE);
    assert_int_equal(g->you->destination, 0);
    set_trap(g, g->you->at, TRAP_TRAP_DOOR);
    spring_trap(g, g->you);
    assert_int_equal(g->you->destination, 0);
    remove_trap(g, g->you->at);
    arena_give(g, g->you, "ring of teleport control", SLOT_LEFT_RING);
    arena_puppet(g)->text = "99";
    for (int above = 0; above < 2; above++) {
        level_teleport(g, g->you);
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
        assert_false(sanctum->visited);
        warp_to(g, place_above(g, here(g)));
        depopulate(g);
    }
}

TEST(vibrating_level_is_calmer_and_sealed)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "vibrating");
        assert_int_equal(felt_depth(g), top_of(g, BRANCH_GEHENNOM)->depth - 1 + count_levels(g, BRANCH_GEHENNOM) / 2);
        assert_null(place_below(g, here(g)));
        EACH (creature, monster, &g->level->creatures) {
            assert_false(creature_is(monster, TRAIT_UNIQUE));
        }
        world_free(g);
    }
    struct game *g = arrived(1);
    creature_move(g, g->you, g->level->vibrating);
    for (int i = 0; i < 150; i++) {
        struct creature *prince = arena_monster(g, "Geryon", step_toward(g->you->at, EAST));
        for (int call = 0; call < 13; call++) {
            gate_in(g, prince);
        }
        EACH (creature, monster, &g->level->creatures) {
            assert_true(monster == prince || !creature_is(monster, TRAIT_UNIQUE));
        }
        depopulate(g);
        g->born[SPECIES_GERYON] = 0;
    }
    assert_no_way_down(g);
    arena_free(g);
}

static void assert_square_survives_saving(struct game *g)
{
    struct text file = {0};
    struct text error = {0};
    struct checkpoint_notes notes = {0};
    checkpoint_write(g, notes, &file);
    struct game *twin = checkpoint_read(&file, &notes, &error);
    assert_true(twin && is_vibrating_square(twin, g->level->vibrating) && !place_below(twin, here(twin)));
    game_free(twin);
    text_free(&file);
    text_free(&error);
}

TEST(vibrating_square_shows_when_lit)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "vibrating");
        struct pos at = g->level->vibrating;
        struct distances map;
        measure_from_stairs(g, &map);
        assert_true(room_at(g, at) && !cell_at(g, at)->trap && distances_at(&map, at) != UNREACHED);
        assert_in_range(at.x, 7, MAP_WIDTH - 8);
        assert_in_range(at.y, 4, MAP_HEIGHT - 5);
        world_free(g);
    }
    struct game *g = arrived(2);
    struct pos at = g->level->vibrating;
    const struct cell *cell = cell_at(g, at);
    creature_move(g, g->you, step_toward(at, WEST));
    kindle(g, arena_give(g, g->you, "oil lamp", SLOT_NONE));
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST, .no_pickup = true});
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    assert_true(same_pos(g->you->at, at) && !cell->trap && !was_said(g, "vibration"));
    assert_square_survives_saving(g);

    creature_move(g, g->you, step_toward(at, WEST));
    kindle(g, arena_give(g, g->you, "magic lamp", SLOT_NONE));
    arena_play(g, (struct command){.kind = COMMAND_WAIT});
    assert_true(cell->trap == TRAP_VIBRATING_SQUARE && cell->trap_known && cell->memory.trap == cell->trap);
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST, .no_pickup = true});
    assert_true(same_pos(g->you->at, at) && was_said(g, "strange vibration") && g->you->hp.now == 1000);
    assert_false(can_dig_into(g, at));

    open_vibrating_square(g);
    assert_true(cell->terrain == TERRAIN_DOWN_STAIRS && !cell->trap && !is_vibrating_square(g, at));
    const struct place *sanctum = place_below(g, here(g));
    arena_play(g, (struct command){.kind = COMMAND_DOWN});
    assert_ptr_equal(here(g), sanctum);
    arena_free(g);
}
