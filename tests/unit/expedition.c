/* For tests that play on the real levels of a branch. */
#include "tests/unit/expedition.h"

#include "dungeon/dungeon.h"
#include "rules/body/vitality.h"
#include "sense/sight.h"
#include "store/checkpoint.h"
#include "store/journal.h"

struct place *mouth_of(const struct game *g, enum branch branch)
{
    EACH (place, place, &g->places) {
        EACH (link, link, &place->links) {
            if (place->branch == BRANCH_GEHENNOM && place_numbered(g, link->to)->branch == branch) {
                return place;
            }
        }
    }
    return NULL;
}

struct game *veteran(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    g->you->level = 14;
    settle_vigor(g);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    properties_refresh(g, g->you);
    return g;
}

void bring_about(struct game *g, enum level_trait trait)
{
    set_add(here(g)->traits, trait);
    EACH (creature, creature, &g->level->creatures) {
        properties_refresh(g, creature);
    }
}

void forget_messages(struct game *g)
{
    text_truncate(&arena_puppet(g)->told, 0);
}

void idle(struct game *g, int actions)
{
    for (int i = 0; i < actions; i++) {
        arena_puppet(g)->command = (struct command){.kind = COMMAND_WAIT};
        game_step(g);
    }
    arena_check(g);
}

struct creature *first_living(const struct game *g, enum species species)
{
    EACH (creature, monster, &g->level->creatures) {
        if (monster->species == species && creature_present(monster)) {
            return monster;
        }
    }
    return NULL;
}

void assert_twin_keeps_step(struct game *g, int actions)
{
    struct text file = {0};
    struct text error = {0};
    struct text states[2] = {0};
    struct checkpoint_notes notes = {0};
    checkpoint_write(g, notes, &file);
    struct game *twin = checkpoint_read(&file, &notes, &error);
    assert_string_equal(text_string(&error), "");
    journal_attach(twin, &arena_puppet(g)->client, NULL);
    dungeon_attach(twin);
    sight_refresh(twin);
    idle(g, actions);
    idle(twin, actions);
    game_state_bytes(g, &states[0]);
    game_state_bytes(twin, &states[1]);
    assert_int_equal(states[0].length, states[1].length);
    assert_memory_equal(states[0].bytes, states[1].bytes, states[0].length);
    game_free(twin);
    text_free(&file);
    text_free(&states[0]);
    text_free(&states[1]);
}
