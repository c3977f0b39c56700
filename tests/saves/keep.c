/* `make saves` runs this, to store this release's saves, bones and score table. */
#include "play/ending.h"
#include "rules/body/harm.h"
#include "tests/common/disk.h"
#include "tests/common/stored_saves.h"
#include "tests/common/test.h"

#include <stdio.h>
#include <string.h>

#define FOLDER STORED_SAVES "/" GAME_VERSION

/* On 18 January 2024. */
enum { START = 1705579200, EARLY_TURNS = 20, TURNS_PER_LEVEL = 3, SHALLOW_BONES_DEPTH = 6, MOST_DEATHS = 20 };

static const char *const late_wishes[] = {
    "blessed greased +5 gray dragon scale mail",
    "blessed fixed +3 speed boots",
    "blessed rustproof +7 long sword named Keepsake",
    "blessed bag of holding",
    "3 blessed potions of full healing",
    "wand of death (0:5)",
    "amulet of life saving",
    "lizard corpse",
    "magic lamp",
    "5000 gold pieces",
};

static void command(struct game *g, enum command_kind kind, const char *text)
{
    arena_puppet(g)->text = text;
    assert_int_equal(arena_play(g, (struct command){.kind = kind}), GAME_PLAYING);
}

static struct game *begin(struct memory_host *memory, int seed, bool debugging)
{
    static char name[] = STORED_HERO;
    struct birth birth = test_birth(seed);
    birth.name = name;
    birth.time = memory->time;
    birth.no_pet = false;
    birth.debugging = debugging;
    struct puppet *puppet = allocate(1, sizeof *puppet);
    puppet_init(puppet);
    return game_new(&birth, &puppet->client, &memory->host);
}

static void keep_save(struct game *g, const struct memory_host *memory, const char *name)
{
    struct text facts = {0};
    assert_true(game_save(g, &facts));
    add_facts(g, &facts);
    disk_write(formatted(FOLDER "/%s.save", name), &memory->files[FILE_CHECKPOINT]);
    disk_write(formatted(FOLDER "/%s.facts", name), &facts);
    text_free(&facts);
    arena_free(g);
}

static void equip(struct game *g)
{
    command(g, COMMAND_LEVEL_CHANGE, "30");
    for (int i = 0; i < COUNT_OF(late_wishes); i++) {
        command(g, COMMAND_WISH, late_wishes[i]);
    }
}

static const struct place *plain_place(const struct game *g, enum branch branch, int least_depth)
{
    EACH (place, place, &g->places) {
        bool plain = !place->special && place->links.count == 2 && !set_has(place->traits, LEVEL_NO_BONES);
        EACH (link, link, &place->links) {
            plain &= link->by != BY_PORTAL && !link_branches(g, place, link);
        }
        if (plain && place->branch == branch && place->depth >= least_depth) {
            return place;
        }
    }
    fail_msg("%s has no plain level", branch_defs[branch].name);
    return here(g);
}

static void keep_early_game(struct memory_host *memory)
{
    struct game *g = begin(memory, 1, false);
    for (int turn = 0; turn < EARLY_TURNS; turn++) {
        command(g, COMMAND_SEARCH, NULL);
    }
    keep_save(g, memory, "early");
}

static void keep_late_game(struct memory_host *memory)
{
    enum { STAMINA = 5000 };
    struct game *g = begin(memory, 2, true);
    equip(g);
    EACH (place, place, &g->places) {
        g->you->hp.now = g->you->hp.most = STAMINA;
        wizard_visits(g, place);
        for (int turn = 0; turn < TURNS_PER_LEVEL; turn++) {
            command(g, COMMAND_SEARCH, NULL);
        }
    }
    wizard_visits(g, plain_place(g, BRANCH_GEHENNOM, 0));
    keep_save(g, memory, "late");
}

/* Wizard mode takes the hero there, and is over by the time of the death. */
static void keep_bones(struct memory_host *memory, enum branch branch, int least_depth)
{
    for (int seed = 1; !memory->exists[FILE_BONES]; seed++, memory->time++) {
        assert_true(seed < MOST_DEATHS);
        struct game *g = begin(memory, seed, true);
        if (branch != BRANCH_DUNGEONS) {
            equip(g);
        }
        wizard_visits(g, plain_place(g, branch, least_depth));
        g->birth.debugging = false;
        slay(g, g->you, (struct cause){.what = "the passage of time"});
        arena_check(g);
        record_ending(g, 0);
        arena_free(g);
    }
    disk_write(formatted(FOLDER "/bones/%s", memory->shelf), &memory->files[FILE_BONES]);
    memory->host.remove(memory, FILE_BONES);
}

int main(void)
{
    setenv("CMOCKA_TEST_ABORT", "1", true);
    for (const char *stale; (stale = disk_match(FOLDER "/bones/*", 0));) {
        assert_int_equal(remove(stale), 0);
    }
    struct memory_host *memory = memory_host_new();
    memory->time = START;
    keep_early_game(memory);
    keep_late_game(memory);
    keep_bones(memory, BRANCH_DUNGEONS, SHALLOW_BONES_DEPTH);
    keep_bones(memory, BRANCH_GEHENNOM, 0);
    disk_write(FOLDER "/record", &memory->files[FILE_RECORD]);
    assert_string_equal(text_string(&memory->files[FILE_ERRORLOG]), "");
    memory_host_free(memory);
    puts("Wrote " FOLDER);
    return 0;
}
