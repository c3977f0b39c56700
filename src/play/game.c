/* A game's life: its start, its steps, its checkpoints and its end. */
#include "game.h"

#include "base/tagged.h"
#include "play/birth.h"
#include "play/ending.h"
#include "play/lesson.h"
#include "play/turn.h"
#include "sense/sight.h"
#include "store/checkpoint.h"
#include "store/journal.h"
#include "store/logs.h"
#include "world/check.h"

#include <string.h>

/* Replaying this many takes a few milliseconds. */
enum { COMMANDS_PER_CHECKPOINT = 2000 };

struct game *game_new(const struct birth *birth, const struct client *client, const struct host *host)
{
    struct game *g = world_new(birth);
    while (host && xlogfile_has_game(host, &g->birth)) {
        g->birth.time++;
    }
    journal_attach(g, client, host);
    journal_begin(g);
    be_born(g);
    world_sweep(g);
    return g;
}

struct game *game_lesson(const struct birth *birth, const struct client *client)
{
    struct game *g = world_new(birth);
    g->birth.character = character_completed(birth->character, &g->rng);
    g->birth.seed = seed_from_number(0);
    g->birth.debugging = g->birth.exploring = false;
    g->rng = rng_start(g->birth.seed, 0);
    journal_attach(g, client, NULL);
    struct game *real = world_new(birth);
    be_born(real);
    lesson_begin(g, real);
    world_free(real);
    world_sweep(g);
    return g;
}

enum fate game_lesson_blunder(const struct game *lesson)
{
    enum fate fate = lesson->ending.fate;
    if (!fate || fate_defs[fate].final) {
        return FATE_NONE;
    }
    return fate_defs[fate].blunder ? fate : FATE_MISADVENTURE;
}

void game_free(struct game *g)
{
    if (g) {
        journal_free(g->journal);
        world_free(g);
    }
}

static bool write_checkpoint(struct game *g, struct text *error)
{
    if (!world_check(g, error)) {
        return false; /* The last checkpoint and the journal are better than one that would not load. */
    }
    struct checkpoint_notes notes = {.seconds_played = seconds_played(g)};
    notes.journal_offset = journal_mark(g);
    struct text bytes = {0};
    checkpoint_write(g, notes, &bytes);
    int failure = g->host->replace(g->host->context, FILE_CHECKPOINT, &bytes);
    text_free(&bytes);
    text_add(error, failure ? strerror(failure) : "");
    return !failure;
}

bool game_save(struct game *g, struct text *error)
{
    if (!g->host || game_is_over(g)) {
        text_add(error, g->host ? "the game is over" : "this game has nowhere to be kept");
        return false;
    }
    /* An action that is yet to be replayed is safe where it is. */
    if (journal_has_more(g->journal)) {
        return true;
    }
    g->journal->commands_unsaved = 0;
    size_t start = error->length;
    if (write_checkpoint(g, error)) {
        return true;
    }
    log_error(g, scratch_format(g, "no checkpoint was written: %s", text_string(error) + start));
    return false;
}

static void save_in_passing(struct game *g)
{
    struct text error = {0};
    if (!game_save(g, &error)) {
        const char *warning = scratch_format(g, "The game could not be saved: %s.", text_string(&error));
        g->client->message(g->client->context, g, warning);
    }
    text_free(&error);
}

/* The checkpoint goes first: a journal alone replays to the same end, but a checkpoint alone would live again. */
static void finish(struct game *g)
{
    g->client = g->journal->player;
    if (g->host) {
        record_ending(g, seconds_played(g));
        g->host->remove(g->host->context, FILE_CHECKPOINT);
        if (g->host->move(g->host->context, FILE_JOURNAL, FILE_REPLAY) != 0) {
            g->host->remove(g->host->context, FILE_JOURNAL);
        }
    }
    if (!g->schooling.under_way) {
        disclose(g);
    }
}

enum game_state game_step(struct game *g)
{
    if (game_is_over(g)) {
        return g->journal->trouble ? GAME_PAUSED : GAME_OVER;
    }
    int place = g->place;
    if (!play_command(g) || g->journal->trouble) {
        return GAME_PAUSED;
    }
    if (game_is_over(g)) {
        finish(g);
        return GAME_OVER;
    }
    if (g->host && (g->place != place || g->journal->commands_unsaved >= COMMANDS_PER_CHECKPOINT)) {
        save_in_passing(g);
    }
    return GAME_PLAYING;
}

bool game_check(const struct game *g, struct text *error)
{
    if (!sight_is_sound(g)) {
        text_add(error, "the hero's sight: a square has changed unseen");
        return false;
    }
    return world_check(g, error);
}

void game_state_bytes(const struct game *g, struct text *out)
{
    tagged_write(out, game_layout(), g);
    tagged_write(out, level_layout(), g->level);
    EACH (place, place, &g->places) {
        text_add_bytes(out, place->packed.bytes, place->packed.length);
    }
}
