/* All that the interface keeps. Each part belongs to the file named beside it. */
#pragma once

#include "ui/changes.h"
#include "ui/lines.h"
#include "ui/settings/highlights.h"
#include "ui/settings/options.h"

#include <time.h>

struct errand;
struct menu;
struct pack_memo;

/* map.c */
struct map_state {
    struct changes changes;
    bool current;        /* false redraws every square */
    struct area covered; /* by creatures */
    struct area flashed;
    struct pos missile; /* a flash that leaves no trail */
    struct area items_in_sight;
    struct area walls;                   /* known ones, kept only for line drawing */
    bool bare;                           /* show terrain alone */
    const struct square_view *elsewhere; /* the squares of another level, to show instead; or NULL */
};

/* A text, with the color and style of each of its bytes. */
struct inked_text {
    struct text text, inks;
};

LIST_TYPE(saying);

/* messages.c */
struct message_state {
    struct saying_list history; /* oldest first; display/history.c */
    struct inked_text unread;   /* rows that no key has yet acknowledged */
    struct inked_text read;     /* rows that a tall window still shows */
    struct text prompt;
    struct text verse; /* the latest message, if it was a line of a poem */
    size_t suggested;  /* bytes at the end of the prompt that the player has not typed */
    bool more;         /* --More-- is showing */
    bool puzzled;      /* some other key was pressed at it */
    bool alarm;        /* the prompt is a warning */
    bool skipping;     /* Esc was pressed at it */
    struct lines lines;
};

enum { PANEL_NOTE_SIZE = 64 };

/* display/panels.c */
struct panels {
    struct panel_state {
        struct lines lines;
        char note[PANEL_NOTE_SIZE];
        struct panel_mark {
            char letter;
            struct pos at;
        } * marks; /* what each line stands for */
    } each[PANEL_COUNT];
    struct lines draft;
    int pack_top;
    struct pack_memo *pack_memo;
    bool pack_current; /* false writes its lines again */
};

/* display/speech.c: the monsters that the player has been told of. */
struct speech_state {
    struct acquaintance {
        struct creature_ref self;
        bool threatens;
    } * known;
    int count;
};

/* walk.c */
struct walk {
    enum pace pace; /* PACE_STEP when the hero is not on the way anywhere */
    enum direction direction;
    struct pos start, previous, expected;
    struct pos door; /* that the last step was to open */
    int place, steps;
    int stalls; /* commands in a row that were not to move the hero */
    int beyond; /* the place that a journey is to come to next */
    bool no_pickup;
    bool heard;        /* the player has been told or asked something since the last step */
    int target_place;  /* of the last journey, until it is over */
    struct pos target; /* NOWHERE for any square */
    struct errand *errand;
};

/* safety/warnings.c: the hero's health as of the last command. */
struct peril {
    int warned_at; /* hit points, or 0 if they have been safe since */
    struct condition_set conditions;
};

/* dispatch.c and questions.c: the last command and its answers, to be given again. */
struct repetition {
    struct command command;
    enum pace pace;
    int times, times_left;
    struct pos from;
    struct remembered {
        bool given, used;
        char key;
        enum direction direction;
        struct pick pick;
    } item, direction, row;
};

/* program.c */
struct program_state {
    struct wait wait; /* only what the engine is waiting for */
    int escapes;      /* given since a reply; 0 if there has been none */
};

struct ui {
    const struct port *port;
    struct options *options;
    const struct ui_owner *owner;
    struct client client;
    const struct game *g; /* NULL outside a game */

    /* screen.c */
    struct shape shape;
    struct frame frame;
    unsigned options_shown; /* a revision */
    struct pos cursor_at;   /* NOWHERE leaves it on the hero */
    int unread_key;
    bool between_commands, hung_up;

    /* status.c */
    struct status_view status;
    bool status_current;
    struct lines status_lines;
    struct text status_titles;
    struct {
        size_t start, length; /* among the lines' texts; no length if they are not all there */
    } turn_digits;
    time_t clock;
    struct gauge_history gauge_history; /* settings/highlights.c */

    /* actions.c */
    const struct action *bindings[BINDABLE_KEYS];
    unsigned options_bound; /* a revision */
    bool debug_keys_bound;

    struct options options_saved; /* settings/saving.c; only the values in the table of options are good */

    /* learning/hints.c */
    uint32_t hints_given;
    bool hints_recalled;

    struct map_state map;
    struct message_state messages;
    struct panels panels;
    struct speech_state speech;
    struct walk walk;
    struct repetition repetition;
    struct peril peril;
    bool other_form; /* the command in hand had the `m` prefix */
    struct program_state program;
    const struct menu *menu; /* the one that is open */
    bool disturbed, saved;
    bool taught; /* the opening story was told before the lesson */
};
