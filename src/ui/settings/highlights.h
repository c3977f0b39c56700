/* The player's rules for coloring the status: NetHack's `hilite_status` and dNetHack's STATUSCOLOR. */
#pragma once

#include "ui/settings/options.h"

enum { MOST_HIGHLIGHTS = 500, LONGEST_HIGHLIGHT_WORD = 31 };

/* The attributes come first, under their own numbers. */
enum gauge {
    GAUGE_TITLE = ATTRIBUTE_COUNT,
    GAUGE_ALIGNMENT,
    GAUGE_SCORE,
    GAUGE_LOAD,
    GAUGE_GOLD,
    GAUGE_ENERGY,
    GAUGE_MAX_ENERGY,
    GAUGE_LEVEL,
    GAUGE_ARMOR_CLASS,
    GAUGE_TURN,
    GAUGE_HUNGER,
    GAUGE_HP,
    GAUGE_MAX_HP,
    GAUGE_DEPTH,
    GAUGE_EXPERIENCE,
    GAUGE_CONDITION,
    GAUGE_ANY, /* in a rule: whichever shows its word */
    GAUGE_COUNT
};

/* Where several rules hold, one with a later test wins. */
enum highlight_test { WHEN_ALWAYS, WHEN_ABOVE, WHEN_BELOW, WHEN_EQUAL, WHEN_WORD, WHEN_CHANGED, WHEN_UP, WHEN_DOWN };

struct highlight {
    int gauge;
    enum highlight_test test;
    int number;
    bool inclusive, percent;
    char word[LONGEST_HIGHLIGHT_WORD + 1];
    struct condition_set conditions;
    struct ink ink;
};

/* What each gauge last read, and which way and when it last moved. */
struct gauge_history {
    bool started;
    struct trend {
        int64_t value;
        int direction, turn;
    } of[GAUGE_COUNT];
};

/* Adds the rules of "hitpoints/<50%/red&bold/<100%/green". */
bool highlights_read(struct options *options, const char *value, struct text *error);
/* Adds the rule of "hp%50:red" or "hungry:yellow". */
void highlights_read_status_color(struct options *options, char *entry, struct text *error);

/* Notes what has changed in `ui->status`. True if a highlight of a change has come or gone. */
bool highlights_follow(struct ui *ui);
/* The ink that the rules give a gauge, or else `usual`. */
struct ink highlight_gauge(const struct ui *ui, int gauge, struct ink usual);
struct ink highlight_condition(const struct ui *ui, enum condition condition, struct ink usual);
