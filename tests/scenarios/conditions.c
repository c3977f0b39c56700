/* What can follow `expect`, `given` and `until`. */
#include "tests/scenarios/scenario.h"

#include <inttypes.h>
#include <string.h>

static void add_prompt(const struct run *run, struct text *out)
{
    text_add(out, run->question && run->question->prompt ? run->question->prompt : "");
}

static void add_messages(const struct run *run, struct text *out)
{
    text_add(out, text_string(&run->messages));
}

static void add_pages(const struct run *run, struct text *out)
{
    text_add(out, text_string(&run->pages));
}

static void add_screen(const struct run *run, struct text *out)
{
    add_screen_text(run->frame, out);
}

static void add_highlights(const struct run *run, struct text *out)
{
    for (int i = 0; i < run->frame->message_count; i++) {
        const struct screen_line *line = &run->frame->messages[i];
        for (int j = 0; j < line->count; j++) {
            text_add(out, line->spans[j].ink.style & STYLE_INVERSE ? line->spans[j].text : "");
        }
    }
}

static void add_status(const struct run *run, struct text *out)
{
    for (int i = 0; i < run->frame->status_count; i++) {
        add_line_text(&run->frame->status[i], out);
    }
}

static void add_death(const struct run *run, struct text *out)
{
    const struct ending *ending = &run->g->ending;
    text_format(out, "%s%s%s", ending->cause ? ending->cause : "", ending->doing ? ", while " : "",
                ending->doing ? ending->doing : "");
}

static const struct {
    const char *name;
    void (*add)(const struct run *run, struct text *out);
} texts[] = {
    {"message", add_messages}, {"page", add_pages},  {"prompt", add_prompt},        {"screen", add_screen},
    {"status", add_status},    {"death", add_death}, {"highlight", add_highlights},
};

/* The quoted texts must all be there, in order. */
static bool holds_in_order(struct reading *reading, const char *text)
{
    do {
        const char *wanted = take(reading);
        text = text ? strstr(text, wanted) : NULL;
        text = text ? text + strlen(wanted) : NULL;
    } while (reading->next < reading->run->step->words.count);
    return text;
}

static bool compare(struct reading *reading, const struct fact *fact)
{
    const char *relation = take(reading);
    if (!*relation) {
        return fact->value != 0;
    }
    int64_t other = take_value(reading, fact);
    if (strcmp(relation, "from") == 0 && accept_word(reading, "to")) {
        return take_value(reading, fact) >= fact->value && fact->value >= other;
    }
    if (strspn(relation, "<=>!") != strlen(relation)) {
        fail_run(reading->run, "\"%s\" is not one of = != < <= > >= from", relation);
    }
    if (fact->value == other) {
        return strchr(relation, '=') && !strchr(relation, '!');
    }
    return strchr(relation, '!') || strchr(relation, fact->value < other ? '<' : '>');
}

static bool fact_holds(struct reading *reading, struct subject subject, struct text *found)
{
    struct fact fact = take_fact(reading, subject);
    if (fact.names) {
        text_add(found, name_of(fact.names, (int)fact.value));
    } else {
        text_format(found, "%" PRId64, fact.value);
    }
    return compare(reading, &fact);
}

static bool square_holds(struct reading *reading, struct subject subject, struct text *found)
{
    struct run *run = reading->run;
    const struct tile *tile = &run->frame->map[subject.square.y][subject.square.x];
    if (accept_word(reading, "holds")) {
        return item_called(run->g, &cell_at(run->g, subject.square)->pile, take(reading));
    }
    if (accept_word(reading, "tinted")) {
        return tile->ink.background != COLOR_NONE;
    }
    if (accept_word(reading, "shows")) {
        char shown = (char)(tile->character ? tile->character : ' ');
        text_format(found, "'%c' in %s", shown, name_of(&color_names, tile->ink.color));
        bool same = *take(reading) == shown;
        return (!*peek(reading) || take_name(reading, &color_names) == tile->ink.color) && same;
    }
    return fact_holds(reading, subject, found);
}

static bool subject_holds(struct reading *reading, struct text *found)
{
    struct game *g = reading->run->g;
    struct subject subject = take_subject(reading);
    const struct creature *creature = subject.creature;
    if (on_map(subject.square)) {
        return square_holds(reading, subject, found);
    }
    if (accept_word(reading, "gone") || accept_word(reading, "dead")) {
        return subject.gone || (creature && creature->dead);
    }
    if (accept_word(reading, "at")) {
        struct pos at = take_square(reading);
        struct pos where = subject.item ? item_pos(g, subject.item) : NOWHERE;
        where = creature ? creature->at : where;
        text_format(found, "%+d,%+d from there", where.x - at.x, where.y - at.y);
        return same_pos(where, at);
    }
    if (creature && accept_word(reading, "has")) {
        return creature_has(g, creature, (enum property)take_name(reading, &property_names));
    }
    if (creature && accept_word(reading, "carries")) {
        return item_called(g, &creature->pack, take(reading));
    }
    return fact_holds(reading, subject, found);
}

bool condition_holds(struct reading *reading, struct text *found)
{
    if (accept_word(reading, "not")) {
        return !condition_holds(reading, found);
    }
    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (accept_word(reading, texts[i].name)) {
            texts[i].add(reading->run, found);
            return holds_in_order(reading, text_string(found));
        }
    }
    bool holds = subject_holds(reading, found);
    if (*peek(reading)) {
        fail_run(reading->run, "\"%s\" makes no sense there", peek(reading));
    }
    return holds;
}

static bool looks_back(const struct step *step)
{
    for (int i = 1; i < step->words.count; i++) {
        const char *word = word_at(step, i);
        if (strcmp(word, "change") == 0 || (starts_with(word, "was") && strchr("+-", word[strlen("was")]))) {
            return true;
        }
    }
    return false;
}

static void remember_figure(struct run *run, int first_word)
{
    struct reading reading = {run, first_word};
    while (accept_word(&reading, "not") || accept_word(&reading, "mean") || accept_word(&reading, "change")) {
    }
    struct subject subject = take_subject(&reading);
    run->step->was = take_fact(&reading, subject).value;
}

void remember_figures(struct run *run)
{
    struct step *keys = run->step;
    if (looks_back(keys) && strcmp(word_at(keys, 2), "until") == 0) {
        remember_figure(run, 3);
    }
    for (int i = run->next_step; i < run->scenario->steps.count; i++) {
        run->step = run->scenario->steps.at[i];
        if (strcmp(word_at(run->step, 0), "keys") == 0) {
            break;
        }
        if (looks_back(run->step)) {
            remember_figure(run, 1);
        }
    }
    run->step = keys;
}
