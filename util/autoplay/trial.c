/* What every player's game has in common: its start, its limits and its report. */
#include "util/autoplay/trial.h"

#include "util/common/json.h"
#include "view.h"

#include <string.h>

struct birth trial_begin(struct trial *trial, char *name)
{
    trial->began = clock();
    trial->files = memory_host_new();
    return (struct birth){
        .name = name,
        .character = trial->character,
        .seed = seed_from_number(trial->seed),
        .time = trial->files->time,
        .seeded = true,
    };
}

void trial_fault(struct trial *trial, const char *what, const char *detail)
{
    if (trial->fault.length == 0) {
        text_format(&trial->fault, "%s: %s", what, detail);
    }
}

static void note_place(struct trial *trial, const struct status_view *status)
{
    struct text id = {0};
    text_format(&id, " %s:%d ", branch_defs[status->branch].name, status->depth);
    if (!strstr(text_string(&trial->visited), id.bytes)) {
        text_add(&trial->visited, id.bytes);
    }
    trial->place = status->place;
    trial->deepest = max(trial->deepest, status->depth);
    text_free(&id);
}

bool trial_goes_on(struct trial *trial, const struct game *g, enum game_state state)
{
    struct status_view status;
    view_status(g, &status);
    if (status.place != trial->place) {
        note_place(trial, &status);
    }
    return state == GAME_PLAYING && trial->fault.length == 0 && status.turn <= trial->max_turns &&
           trial->actions < trial->max_actions;
}

static const char *outcome_of(enum fate fate)
{
    if (!fate) {
        return "limit";
    }
    return fate_defs[fate].final ? fate_defs[fate].name : "died";
}

static void add_words(struct text *out, const char *key, const char *words)
{
    char *copy = copy_string(words);
    json_begin_array(out, key);
    for (char *rest = copy, *word; (word = strsep(&rest, " "));) {
        if (*word) {
            json_string(out, NULL, word);
        }
    }
    json_end_array(out);
    free(copy);
}

void trial_report(struct trial *trial, const struct game *g)
{
    struct status_view status;
    view_status(g, &status);
    const char *trouble = trial->fault.length > 0 ? trial->fault.bytes : trial->despair;
    struct text *out = &trial->report;
    json_begin_object(out, NULL);
    json_unsigned(out, "seed", trial->seed);
    json_string(out, "role", role_defs[status.character.role].name);
    json_string(out, "outcome", trouble ? "stuck" : outcome_of(status.fate));
    json_string(out, "cause", trouble ? trouble : status.cause);
    json_number(out, "turns", status.turn);
    json_number(out, "actions", trial->actions);
    json_number(out, "deepest", trial->deepest);
    json_number(out, "level", status.level);
    add_words(out, "visited", text_string(&trial->visited));
    add_words(out, "prizes", text_string(&trial->prizes));
    json_number(out, "shortcuts", trial->shortcuts);
    json_number(out, "deaths", trial->deaths);
    if (trial->plan.manner) {
        json_string(out, "alignment", alignment_defs[status.character.alignment].name);
        json_number(out, "record", trial->record);
        json_number(out, "pious_on", trial->pious_on);
        json_number(out, "pious_level", trial->pious_level);
    }
    json_real(out, "cpu_seconds", (double)(clock() - trial->began) / CLOCKS_PER_SEC);
    json_end_object(out);
}

void trial_free(struct trial *trial)
{
    memory_host_free(trial->files);
    text_free(&trial->visited);
    text_free(&trial->prizes);
    text_free(&trial->report);
    text_free(&trial->fault);
}
