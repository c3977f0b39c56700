/* Reading the rules for coloring the status. */
#include "ui/settings/highlights.h"
#include "ui/settings/inks.h"
#include "ui/settings/words.h"

#include <bsd/stdlib.h>
#include <bsd/string.h>
#include <strings.h>

enum { LARGEST_THRESHOLD = 1000000000, LOWEST_ARMOR_CLASS = -128, ALL_ATTRIBUTES = GAUGE_COUNT };

static const struct {
    const char *names;
    int gauge;
} gauge_names[] = {
    {"strength str", ATTRIBUTE_STRENGTH},
    {"dexterity dex", ATTRIBUTE_DEXTERITY},
    {"constitution con", ATTRIBUTE_CONSTITUTION},
    {"intelligence int", ATTRIBUTE_INTELLIGENCE},
    {"wisdom wis", ATTRIBUTE_WISDOM},
    {"charisma cha", ATTRIBUTE_CHARISMA},
    {"characteristics", ALL_ATTRIBUTES},
    {"title", GAUGE_TITLE},
    {"alignment align", GAUGE_ALIGNMENT},
    {"score points", GAUGE_SCORE},
    {"carrying-capacity cap encumbrance", GAUGE_LOAD},
    {"gold", GAUGE_GOLD},
    {"power pw", GAUGE_ENERGY},
    {"power-max pw-max", GAUGE_MAX_ENERGY},
    {"experience-level xl xplvl hd hit-dice", GAUGE_LEVEL},
    {"armor-class ac", GAUGE_ARMOR_CLASS},
    {"time turns", GAUGE_TURN},
    {"hunger", GAUGE_HUNGER},
    {"hitpoints hp", GAUGE_HP},
    {"hitpoints-max hp-max", GAUGE_MAX_HP},
    {"dungeon-level dlvl", GAUGE_DEPTH},
    {"experience xp exp", GAUGE_EXPERIENCE},
    {"condition flags", GAUGE_CONDITION},
};

static int gauge_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(gauge_names); i++) {
        if (exact_word_index(gauge_names[i].names, name) >= 0) {
            return gauge_names[i].gauge;
        }
    }
    return 0;
}

static bool add_rule(struct options *options, struct highlight rule, struct text *error)
{
    bool all = rule.gauge == ALL_ATTRIBUTES;
    int last = all ? ATTRIBUTE_COUNT - 1 : rule.gauge;
    for (rule.gauge = all ? ATTRIBUTE_STRENGTH : last; rule.gauge <= last; rule.gauge++) {
        if (options->highlight_count == MOST_HIGHLIGHTS) {
            text_format(error, "there are more than %d rules for the status", MOST_HIGHLIGHTS);
            return false;
        }
        options->highlights = reallocate(options->highlights, (size_t)options->highlight_count + 1, sizeof rule);
        options->highlights[options->highlight_count++] = rule;
    }
    return true;
}

static bool read_number(struct highlight *rule, const char *digits, struct text *error)
{
    int least = rule->gauge == GAUGE_ARMOR_CLASS ? LOWEST_ARMOR_CLASS : 0;
    int most = rule->percent ? 100 : LARGEST_THRESHOLD;
    const char *fault = NULL;
    rule->number = (int)strtonum(digits, least, most, &fault);
    if (fault) {
        text_format(error, "a threshold must be from %d to %d, not ", least, most);
        add_quoted(error, digits);
    }
    return !fault;
}

static bool condition_is_called(enum condition condition, const char *name)
{
    const struct condition_def *def = &condition_defs[condition];
    bool moving = condition == CONDITION_LEVITATING || condition == CONDITION_FLYING || condition == CONDITION_RIDING ||
                  condition == CONDITION_DIVING;
    const char *groups = moving ? "all movement" : "all minor minor_troubles";
    return exact_word_index(def->fatal ? "all major major_troubles" : groups, name) >= 0 ||
           strcasecmp(def->labels[0], name) == 0 || strcasecmp(def->name, name) == 0 ||
           (condition == CONDITION_ILL && strcasecmp(name, "termill") == 0);
}

/* Other games have conditions that this one lacks, so a name that fits none is no mistake. */
static void add_conditions(struct highlight *rule, char *names)
{
    for (char *name = NULL; (name = strtok_r(names, "+&", &names));) {
        for (int condition = 1; condition < CONDITION_COUNT; condition++) {
            if (condition_is_called((enum condition)condition, name)) {
                set_add(rule->conditions, condition);
            }
        }
    }
}

static void set_word(struct highlight *rule, char *word)
{
    rule->test = WHEN_WORD;
    strlcpy(rule->word, word, sizeof rule->word);
    add_conditions(rule, word);
}

static bool read_comparison(struct highlight *rule, char *threshold, struct text *error)
{
    rule->test = WHEN_EQUAL;
    if (*threshold == '<' || *threshold == '>') {
        rule->test = *threshold++ == '<' ? WHEN_BELOW : WHEN_ABOVE;
    }
    rule->inclusive = *threshold == '=';
    threshold += rule->inclusive;
    rule->percent = ends_with(threshold, "%");
    if (rule->percent) {
        threshold[strlen(threshold) - 1] = '\0';
    }
    return read_number(rule, threshold, error);
}

static bool shows_words(int gauge)
{
    return gauge == GAUGE_TITLE || gauge == GAUGE_ALIGNMENT || gauge == GAUGE_LOAD || gauge == GAUGE_HUNGER ||
           gauge == GAUGE_DEPTH || gauge == GAUGE_CONDITION;
}

static bool read_threshold(struct highlight *rule, char *threshold, struct text *error)
{
    enum { CRITICAL_PERCENT = 15 };
    static const enum highlight_test tests[] = {WHEN_ALWAYS, WHEN_CHANGED, WHEN_UP, WHEN_DOWN};
    int index = exact_word_index("always changed up down", threshold);
    if (index >= 0) {
        rule->test = tests[index];
    } else if (strcasecmp(threshold, "criticalhp") == 0) {
        *rule = (struct highlight){rule->gauge, WHEN_BELOW, CRITICAL_PERCENT, .percent = true};
    } else if (shows_words(rule->gauge) && !strchr("<>=-0123456789", *threshold)) {
        set_word(rule, threshold);
    } else {
        return read_comparison(rule, threshold, error);
    }
    return true;
}

/* Adds the next part to an ink, if it is a color or a style. */
static bool take_ink(char **rest, struct ink *ink)
{
    char *part = *rest;
    size_t length = strcspn(part, "/");
    char end = part[length];
    part[length] = '\0';
    bool taken = ink_read(part, ink);
    part[length] = end;
    *rest = taken ? part + length + (end == '/') : part;
    return taken;
}

/* After a gauge come thresholds and inks by turns. A lone ink holds always. */
static bool read_rules(struct options *options, char *rest, struct text *error)
{
    char *name = rest;
    rest = split_at(name, "/");
    int gauge = gauge_named(trimmed(name));
    if (!gauge || !*rest) {
        complain_of(gauge ? "expected a color after" : "unknown status field", name, error);
        return false;
    }
    while (*rest) {
        struct highlight rule = {.gauge = gauge};
        char *threshold = strchr(rest, '/') ? rest : NULL;
        rest = threshold ? split_at(threshold, "/") : rest;
        if (threshold && !read_threshold(&rule, trimmed(threshold), error)) {
            return false;
        }
        if (!take_ink(&rest, &rule.ink)) {
            complain_of("unknown color", rest, error);
            return false;
        }
        while (take_ink(&rest, &rule.ink)) {
        }
        if (!add_rule(options, rule, error)) {
            return false;
        }
    }
    return true;
}

/* Where a space and the name of another gauge begin more rules, or NULL. */
static char *next_gauge(char *rules)
{
    for (char *space = strchr(rules, ' '); space; space = strchr(space + 1, ' ')) {
        char name[LONGEST_HIGHLIGHT_WORD + 1] = "";
        size_t length = strcspn(space + 1, "/ ");
        if (length < sizeof name && space[1 + length] == '/' && gauge_named(memcpy(name, space + 1, length))) {
            return space;
        }
    }
    return NULL;
}

bool highlights_read(struct options *options, const char *value, struct text *error)
{
    if (strcmp(value, "off") == 0) {
        options->highlight_count = 0;
        return true;
    }
    char *copy = copy_string(value);
    bool understood = true;
    for (char *rules = copy; rules && understood;) {
        char *next = next_gauge(rules);
        if (next) {
            *next++ = '\0';
        }
        understood = read_rules(options, rules, error);
        rules = next;
    }
    free(copy);
    return understood;
}

void highlights_read_status_color(struct options *options, char *entry, struct text *error)
{
    struct highlight rule = {.gauge = GAUGE_ANY};
    const char *color = split_at(entry, ":=");
    char *sign = strpbrk(entry, "%<>.");
    if (!*color || !ink_read(color, &rule.ink)) {
        complain_of(*color ? "unknown color" : "expected a colon and a color in", *color ? color : entry, error);
        return;
    }
    if (!sign) {
        set_word(&rule, trimmed(entry));
        add_rule(options, rule, error);
        return;
    }
    rule.test = *sign == '>' ? WHEN_ABOVE : WHEN_BELOW;
    rule.test = *sign == '.' ? WHEN_EQUAL : rule.test;
    rule.percent = rule.inclusive = *sign == '%';
    *sign = '\0';
    rule.gauge = gauge_named(trimmed(entry));
    if (!rule.gauge) {
        complain_of("unknown status field", entry, error);
    } else if (read_number(&rule, trimmed(sign + 1), error)) {
        add_rule(options, rule, error);
    }
}
