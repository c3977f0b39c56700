/* Finding the rule that colors a part of the status. */
#include "ui/settings/highlights.h"

#include "ui/screen.h"

#include <strings.h>

/* NetHack counts Satiated as 0, being fed as 1, and goes on from there. */
static int hunger_number(enum hunger hunger)
{
    return hunger > HUNGER_SATIATED ? (int)hunger : !hunger;
}

static int64_t value_of(const struct status_view *status, int gauge)
{
    const int64_t values[GAUGE_COUNT] = {
        [GAUGE_TITLE] = rank_at(status->level),
        [GAUGE_ALIGNMENT] = status->character.alignment,
        [GAUGE_SCORE] = status->score,
        [GAUGE_LOAD] = status->load,
        [GAUGE_GOLD] = status->gold,
        [GAUGE_ENERGY] = status->energy,
        [GAUGE_MAX_ENERGY] = status->max_energy,
        [GAUGE_LEVEL] = status->level,
        [GAUGE_ARMOR_CLASS] = status->armor_class,
        [GAUGE_TURN] = status->turn,
        [GAUGE_HUNGER] = hunger_number(status->hunger),
        [GAUGE_HP] = status->hp,
        [GAUGE_MAX_HP] = status->max_hp,
        [GAUGE_DEPTH] = status->depth,
        [GAUGE_EXPERIENCE] = status->experience,
    };
    return gauge < ATTRIBUTE_COUNT ? status->attributes[gauge] : values[gauge];
}

bool highlights_follow(struct ui *ui)
{
    struct gauge_history *history = &ui->gauge_history;
    bool altered = false;
    for (int gauge = 1; gauge < GAUGE_CONDITION && ui->options->highlight_count > 0; gauge++) {
        struct trend *trend = &history->of[gauge];
        int64_t value = value_of(&ui->status, gauge);
        if (history->started && value != trend->value) {
            *trend = (struct trend){.direction = value > trend->value ? 1 : -1, .turn = ui->status.turn};
            altered |= gauge != GAUGE_TURN;
        } else if (trend->direction && ui->status.turn - trend->turn >= ui->options->statushilites) {
            trend->direction = 0;
            altered = true;
        }
        trend->value = value;
    }
    history->started = ui->options->highlight_count > 0;
    return altered;
}

static bool shows_word(const struct status_view *status, int gauge, const char *word)
{
    switch (gauge) {
    case GAUGE_TITLE:
        return strcasecmp(status->title, word) == 0;
    case GAUGE_ALIGNMENT:
        return strcasecmp(alignment_word(status->character), word) == 0;
    case GAUGE_LOAD:
        return strcasecmp(load_defs[status->load].labels[0], word) == 0;
    case GAUGE_HUNGER:
        return strcasecmp(hunger_defs[status->hunger].labels[0], word) == 0;
    case GAUGE_DEPTH:
        return *word &&
               (strcasecmp(status->place_label, word) == 0 || ends_with(branch_defs[status->branch].called, word));
    default:
        return false;
    }
}

static int64_t most_of(const struct status_view *status, int gauge)
{
    if (gauge == GAUGE_HP || gauge == GAUGE_ENERGY) {
        return gauge == GAUGE_HP ? status->max_hp : status->max_energy;
    }
    return value_of(status, gauge);
}

/* The rule's number, in hundredths of the gauge's unit. */
static int64_t threshold_of(const struct status_view *status, const struct highlight *rule)
{
    return rule->number * (rule->percent ? most_of(status, rule->gauge) : 100);
}

static bool holds(const struct ui *ui, const struct highlight *rule, int gauge)
{
    int direction = ui->gauge_history.of[gauge].direction;
    int64_t excess = 100 * value_of(&ui->status, gauge) - threshold_of(&ui->status, rule);
    switch (rule->test) {
    case WHEN_ABOVE:
        return excess > -rule->inclusive;
    case WHEN_BELOW:
        return excess < rule->inclusive;
    case WHEN_EQUAL:
        return excess == 0;
    case WHEN_WORD:
        return shows_word(&ui->status, gauge, rule->word);
    case WHEN_CHANGED:
        return direction != 0;
    case WHEN_UP:
        return direction > 0;
    case WHEN_DOWN:
        return direction < 0;
    default:
        return true;
    }
}

/* Of two thresholds that are both passed, the nearer counts. Otherwise the later rule does. */
static bool outranks(const struct status_view *status, const struct highlight *rule, const struct highlight *best)
{
    if (rule->test != best->test) {
        return rule->test > best->test;
    }
    int64_t beyond = threshold_of(status, rule) - threshold_of(status, best);
    return rule->test == WHEN_BELOW ? beyond <= 0 : beyond >= 0;
}

static int rules_in_force(const struct options *options)
{
    return options->statushilites > 0 ? options->highlight_count : 0;
}

struct ink highlight_gauge(const struct ui *ui, int gauge, struct ink usual)
{
    const struct highlight *best = NULL;
    for (int i = 0; i < rules_in_force(ui->options); i++) {
        const struct highlight *rule = &ui->options->highlights[i];
        if ((rule->gauge == gauge || rule->gauge == GAUGE_ANY) && holds(ui, rule, gauge) &&
            (!best || outranks(&ui->status, rule, best))) {
            best = rule;
        }
    }
    return best ? screen_ink(ui, best->ink) : usual;
}

struct ink highlight_condition(const struct ui *ui, enum condition condition, struct ink usual)
{
    for (int i = rules_in_force(ui->options) - 1; i >= 0; i--) {
        const struct highlight *rule = &ui->options->highlights[i];
        if (rule->gauge >= GAUGE_CONDITION && (rule->test == WHEN_ALWAYS || set_has(rule->conditions, condition))) {
            return screen_ink(ui, rule->ink);
        }
    }
    return usual;
}
