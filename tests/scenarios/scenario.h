/* What the parts of the scenario runner share. doc/testing.md describes the language. */
#pragma once

#include "tests/common/arena.h"
#include "ui/ui.h"

LIST_TYPE(step);
LIST_TYPE(scenario);

struct step {
    int line;
    char *source;      /* without its indent */
    struct list words; /* without any rate */
    /* For an expectation that is a rate or a mean: */
    int samples;
    double least, most;
    double sum;
    int seen;
    int64_t was; /* its figure before the last keys */
};

struct scenario {
    char *file;
    char *name;
    struct step_list steps;
};

/* One playing of a scenario, on one seed. */
struct run {
    struct scenario *scenario;
    struct step *step; /* the one in hand */
    int next_step;
    struct game *g;
    struct labels labels;
    struct creature_ref cast[INT8_MAX + 1]; /* by label */

    const struct frame *frame;
    const struct question *question; /* the open one */
    bool between_commands;
    struct text messages, pages; /* since the last keys began */
    bool manual_more;
    bool stale_screen;

    const char *keys; /* still to be pressed */
    int repeats;
    bool finished, discarded;
    struct text failure;
};

/* The words of the step in hand. */
struct reading {
    struct run *run;
    int next;
};

/* parse.c */
void read_scenarios(const char *folder, struct scenario_list *scenarios);
const char *word_at(const struct step *step, int index);
/* Each gives "" past the end. */
const char *peek(const struct reading *reading);
const char *take(struct reading *reading);
bool accept_word(struct reading *reading, const char *word);
/* Fails the run, and gives 0, if the word is not one of the names. */
int take_name(struct reading *reading, const struct names *names);
struct pos take_square(struct reading *reading);
/* Keeps the first failure, and ends the run. */
PRINTF_LIKE(2) void fail_run(struct run *run, const char *format, ...);

/* facts.c: a fact is a saved field, named by its path, or a figure worked out from the state. */
struct subject {
    struct creature *creature;
    struct item *item;
    struct pos square;
    bool is_game;
    bool gone; /* a creature or an item that is no longer there */
};

struct fact {
    int64_t value;
    const struct names *names; /* if the value is a name */
    const struct field *field; /* with `address` and `member`, if it is saved */
    void *address;
    int member;
};

struct subject take_subject(struct reading *reading);
struct fact take_fact(struct reading *reading, struct subject subject);
int64_t take_value(struct reading *reading, const struct fact *fact);
void store_fact(struct reading *reading, const struct fact *fact, int64_t value);
/* The first item of a list whose full true name holds these words, or NULL. */
struct item *item_called(const struct game *g, const struct item_list *items, const char *words);

/* conditions.c: `found` gains what was there instead, for the report. */
bool condition_holds(struct reading *reading, struct text *found);
/* Notes the figures that the coming expectations will call `was`. */
void remember_figures(struct run *run);

/* setup.c */
bool is_opening_step(const struct step *step);
/* Reads the steps that say what game to start, starts it, and draws its level. */
void open_game(struct run *run, struct ui *ui, int seed, const struct client *client);
void read_options(struct run *run, struct options *options);
/* False if the step is not one that changes the state. */
bool do_setup_step(struct reading *reading);

/* screen.c */
void add_line_text(const struct screen_line *line, struct text *out);
void add_screen_text(const struct frame *frame, struct text *out);
/* The next of `run->keys`. */
int take_key(struct run *run);

/* run.c: leaves any failure in `failure`. */
void run_scenario(struct scenario *scenario, int seed, struct text *failure);
