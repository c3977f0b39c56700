/* The ways that the Endgame ends, and what each leaves in the logs. */
#include "dungeon/endgame/endgame.h"
#include "rules/ai/hide.h"
#include "rules/body/status.h"
#include "rules/item/erode.h"
#include "tests/unit/heaven.h"
#include "tests/unit/twin.h"
#include "view/score.h"
#include "world/position.h"

#include <string.h>

enum { FULL_BONUS = 50000 };

static void wait_for_portal(struct game *g)
{
    while (count_traps(g, TRAP_MAGIC_PORTAL) == 0) {
        assert_true(g->epilogue.turns < 300);
        wait_turns(g, 1);
    }
    dismiss_monsters(g);
}

static enum game_state go_up(struct game *g, const char *keys)
{
    arena_puppet(g)->keys = keys;
    return arena_play(g, (struct command){.kind = COMMAND_UP});
}

TEST(ascension_is_recorded_before_the_endgame)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = pilgrim(1, memory);
    g->hero.starting_gold = 0;
    g->hero.experience = 10;
    g->turn = 30000;
    note_kills(g, SPECIES_NEWT, 1, 2);
    struct item *sword = arena_give(g, g->you, "long sword", SLOT_NONE);
    int64_t mortal_score = score_of(g);
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    item_destroy(g, sword);
    arena_give(g, g->you, "diamond", SLOT_NONE);
    slay(g, arena_monster(g, "minotaur", east_by(g, 1)), (struct cause){.by = g->you});
    harm(g, g->you, 77, (struct cause){0});
    wait_for_portal(g);
    assert_int_equal(take_portal(g), GAME_OVER);

    assert_int_equal(score_of(g), 2 * mortal_score + g->epilogue.bonus);
    assert_has(&memory->files[FILE_XLOGFILE], scratch_format(g, "\tpoints=%d\t", (int)score_of(g)),
               "deathdnum=7\tdeathlev=-5\tmaxlvl=45\thp=500\tmaxhp=500\tdeaths=0\t", "\tdeath=ascended\t",
               "\tturns=30000\t", "entered_astral_plane", "ascended\tachieve=0x1", "\txplevel=1\texp=10\n");
    const struct text *dumplog = &memory->files[FILE_DUMPLOG];
    assert_has(&memory->files[FILE_HTML_DUMPLOG], "<p class=\"good\">Ascended to immortality.", "</html>");
    assert_has(dumplog, "Ascended to immortality.", "Astral $:0 HP:500(500)", "demigod", "I put it down.",
               "Inventory:", "long sword", "Ascended.", "2 creatures vanquished", "You went to your reward",
               "were for the Endgame");
    assert_int_equal(count_of(dumplog, "diamond") + count_of(dumplog, "minotaur"), 0);
    arena_free(g);
    memory_host_free(memory);
}

static int bonus_after(int damage, bool blinded)
{
    struct game *g = pilgrim(1, NULL);
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    harm(g, g->you, damage, (struct cause){0});
    status_set(g, g->you, STATUS_BLIND, blinded * 100);
    wait_for_portal(g);
    take_portal(g);
    int64_t score = score_of(g);
    g->epilogue.bonus = 0;
    int bonus = (int)(score - score_of(g));
    arena_free(g);
    return bonus;
}

TEST(endgame_can_be_skipped_at_a_price)
{
    struct game *g = pilgrim(1, NULL);
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    wait_turns(g, 2);
    assert_has(&arena_puppet(g)->told, "Press <", VERSE_MARK);
    assert_int_equal(go_up(g, "n"), GAME_PLAYING);
    assert_int_equal(go_up(g, "y"), GAME_OVER);
    assert_true(g->ending.fate == FATE_ASCENDED && g->epilogue.bonus == 0);
    arena_free(g);

    assert_int_equal(bonus_after(0, false), FULL_BONUS);
    int scratched = bonus_after(100, false);
    assert_in_range(scratched, 1, FULL_BONUS - 1);
    assert_in_range(bonus_after(100, true), 1, scratched - 1);
}

TEST(wrong_altar_leads_to_disgrace)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = pilgrim(1, memory);
    struct text error = {0};
    offer_amulet_to(g, ALIGNMENT_CHAOTIC);
    int64_t score = score_of(g);
    wait_turns(g, 70);
    assert_true(g->epilogue.beats == ENDGAME_BEATS && count_traps(g, TRAP_MAGIC_PORTAL) == 0);
    assert_true(was_said(g, VERSE_MARK "There are no walls.") && score_of(g) >= score + 7000);
    assert_int_equal(go_up(g, "y"), GAME_PLAYING);
    assert_int_equal(arena_play(g, (struct command){.kind = COMMAND_QUIT}), GAME_PLAYING);
    assert_int_equal(count_of(&arena_puppet(g)->told, "You can't. It is cursed."), 2);
    assert_true(game_save(g, &error));

    get_killed(g, "A name so long that the logs would have no room left for anything that might come after it");
    assert_has(&memory->files[FILE_XLOGFILE], "deathdnum=18\t", "\tdeath=killed by a soldier ant called A name",
               " (in celestial disgrace)\t");
    assert_int_equal(count_of(&memory->files[FILE_XLOGFILE], "ascended"), 0);
    assert_has(&memory->files[FILE_DUMPLOG], "Killed by a soldier ant", "in the Endgame.", "You die...", "wrong god",
               "disgrace)", "You died in the Endgame");
    arena_free(g);
    memory_host_free(memory);
}

struct toll {
    int statuses, wear, attributes, max_hp;
};

/* What so many turns of disgrace take from a wounded hero, if each is the turn given. */
static struct toll toll_at(struct game *g, int turn)
{
    struct toll toll = {0};
    struct item *proof = arena_give(g, g->you, "rustproof long sword", SLOT_NONE);
    g->epilogue.turns = turn;
    for (int i = 0; i < 500; i++) {
        g->you->hp = (struct health){100, BENCH_HP};
        for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
            g->hero.attributes[attribute] = 12;
        }
        disgrace_turn(g);
        toll.max_hp += BENCH_HP - g->you->hp.most;
        toll.wear += proof->erosion;
        proof->erosion = proof->corrosion = 0;
        for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
            toll.attributes += 12 - g->hero.attributes[attribute];
        }
        for (enum status status = STATUS_NONE; status < STATUS_COUNT; status++) {
            toll.statuses += has_status(g->you, status);
            status_set(g, g->you, status, 0);
        }
    }
    item_destroy(g, proof);
    return toll;
}

TEST(disgrace_wears_the_hero_down)
{
    struct game *g = pilgrim(1, NULL);
    offer_amulet_to(g, ALIGNMENT_CHAOTIC);
    struct toll early = toll_at(g, 20);
    struct toll late = toll_at(g, 400);
    assert_true(late.statuses > 2 * early.statuses && late.wear > 2 * early.wear);
    assert_true(late.attributes > 2 * early.attributes && late.max_hp > 2 * early.max_hp && early.max_hp > 0);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    bestow(g, PROP_SICKNESS_RESISTANCE, true);
    arena_give(g, g->you, "Excalibur", SLOT_WEAPON);
    arena_give(g, g->you, "ring of regeneration", SLOT_LEFT_RING);
    g->epilogue.turns = 560;
    wait_turns(g, 20);
    assert_true(g->you->pack.count == 0 && g->you->hp.most > BENCH_HP - 20);
    wait_turns(g, 200);
    assert_string_equal(g->ending.cause, "killed by despair (in celestial disgrace)");
    arena_free(g);
}

TEST(pacifist_endgame_is_empty)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = pilgrim(1, memory);
    int began = g->tick;
    g->hero.breaches[CONDUCT_PACIFIST] = 0;
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    while (!g->epilogue.portal_open) {
        assert_true(g->level->creatures.count == 1 && g->epilogue.turns < 50);
        wait_turns(g, 1);
    }
    assert_int_equal(g->tick - began, 2 * ENDGAME_BEATS - 1);
    assert_int_equal(take_portal(g), GAME_OVER);
    assert_has(&memory->files[FILE_XLOGFILE], "\tdeath=ascended\tconductX=pacifist\tconduct=0x20\t");
    assert_has(&memory->files[FILE_DUMPLOG], "Ascended to immortality.", "nothing bears a grudge",
               "No creatures were vanquished.", "You were a pacifist.");
    arena_free(g);
    memory_host_free(memory);
}

TEST(no_revenant_hides_from_the_unaided)
{
    struct game *g = pilgrim(1, NULL);
    note_kills(g, SPECIES_SMALL_MIMIC, 1, 2);
    note_kills(g, SPECIES_TRAPPER, 1, 2);
    go_unaided(g);
    wait_turns(g, 12);
    assert_int_equal(count_hostiles(g), 4);
    EACH (creature, revenant, &g->level->creatures) {
        take_cover(g, revenant); /* as it would once out of sight */
        assert_false(revenant->hiding);
    }
    arena_free(g);
}

TEST(atheist_endgame_is_a_real_fight)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = pilgrim(1, memory);
    note_kills(g, SPECIES_NEWT, 1, 2);
    go_unaided(g);
    assert_int_equal(go_up(g, "y"), GAME_PLAYING);
    status_set(g, g->you, STATUS_DEAF, 1000);
    wait_turns(g, 70);
    assert_true(g->epilogue.beats == ENDGAME_BEATS && count_traps(g, TRAP_MAGIC_PORTAL) == 0);
    assert_true(was_said(g, "The newt bites!") && !was_said(g, VERSE_MARK));
    assert_true(g->you->hp.now < BENCH_HP && g->you->hp.most == BENCH_HP && has_status(g->you, STATUS_DEAF));
    for (int left = 2; left > 0; left--) {
        assert_int_equal(count_hostiles(g), left);
        slay(g, newcomer(g), (struct cause){.by = g->you});
        wait_turns(g, 1);
        assert_int_equal(count_traps(g, TRAP_MAGIC_PORTAL), left == 1);
    }
    assert_int_equal(take_portal(g), GAME_OVER);
    assert_true(was_said(g, "never ask to be believed"));
    assert_has(&memory->files[FILE_XLOGFILE], "\tdeath=ascended\tconductX=atheist\t", "ascended\tachieve=0x1");
    assert_has(&memory->files[FILE_DUMPLOG], "Ascended, and owed it to nobody.", "with no god's help",
               "You were an atheist.", "went to your reward");
    arena_free(g);
    memory_host_free(memory);

    g = pilgrim(2, NULL);
    go_unaided(g);
    get_killed(g, NULL);
    assert_string_equal(g->ending.cause, "killed by a soldier ant");
    arena_free(g);
}

TEST(saving_in_the_endgame_changes_nothing)
{
    for (enum destiny destiny = DESTINY_NONE + 1; destiny < DESTINY_COUNT; destiny++) {
        struct memory_host *memory = memory_host_new();
        struct game *g = pilgrim((int)destiny, memory);
        struct text error = {0};
        struct puppet puppet;
        note_kills(g, SPECIES_NEWT, 1, 9);
        note_kills(g, SPECIES_JACKAL, 3, 9);
        destiny == DESTINY_UNAIDED
            ? go_unaided(g)
            : offer_amulet_to(g, destiny == DESTINY_EXALTED ? ALIGNMENT_LAWFUL : ALIGNMENT_NEUTRAL);
        wait_turns(g, 10 - g->epilogue.turns);
        assert_true(g->level->mirage.squares.count > 0);
        assert_true(g->epilogue.returning.count > 0);
        assert_true(game_save(g, &error));
        struct memory_host *copy = memory_host_copy(memory);
        puppet_init(&puppet);
        struct game *resumed = game_resume("Tester", &puppet.client, &copy->host, &error);
        assert_non_null(resumed);
        for (int i = 0; i < 12; i++) {
            puppet.command = arena_puppet(g)->command = (struct command){.kind = COMMAND_WAIT};
            game_step(g);
            game_step(resumed);
        }
        assert_same_state(g, resumed);
        if (destiny == DESTINY_EXALTED) {
            quit_game(g);
            quit_game(resumed);
            assert_string_equal(copy->files[FILE_XLOGFILE].bytes, memory->files[FILE_XLOGFILE].bytes);
        }
        game_free(resumed);
        text_free(&puppet.told);
        text_free(&error);
        arena_free(g);
        memory_host_free(copy);
        memory_host_free(memory);
    }
}

TEST(an_unseen_straggler_is_marked_for_the_unaided)
{
    struct game *g = pilgrim(1, NULL);
    go_unaided(g);
    struct creature *skulker = arena_monster(g, "stalker", pos_at(2, 2));
    status_set(g, skulker, STATUS_PARALYZED, 200);
    wait_turns(g, 2 * ENDGAME_BEATS - 5);
    assert_false(cell_at(g, skulker->at)->memory.marked);
    wait_turns(g, 25);
    assert_false(g->epilogue.portal_open);
    assert_true(was_said(g, "skulking") && cell_at(g, skulker->at)->memory.marked);
    arena_free(g);
}
