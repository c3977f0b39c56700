/* Putting the steps of a recipe into words. */
#include "base/english.h"
#include "sense/creature_names.h"
#include "view/lore/entries.h"

/* A single die with a bonus was written as a range, and reads best as one. */
static void add_quantity(struct dice dice, struct text *out)
{
    if (dice.count == 1 && dice.sides && dice.bonus && !dice.extra_sides) {
        text_format(out, "%d-%d", 1 + dice.bonus, dice_most(dice));
    } else if (dice.sides || dice.bonus) {
        add_dice(dice, out);
    }
}

static void add_named(const struct names *names, int value, struct text *out)
{
    add_spaced(out, value ? name_of(names, value) : "");
}

static void add_attribute(enum attribute attribute, struct text *out)
{
    size_t start = out->length;
    text_add(out, attribute ? attribute_defs[attribute].name : "an attribute");
    if (attribute) {
        text_capitalize(out, start);
    }
}

static bool fill_in_figure(const struct recipe *step, const char *key, struct text *out)
{
    if (starts_with(key, "dice}")) {
        add_quantity(step->dice, out);
    } else if ((starts_with(key, "amount}") && step->amount) || (starts_with(key, "rarity}") && step->amount > 1)) {
        text_add_number(out, step->amount);
    } else if (starts_with(key, "turns}") && (step->dice.sides || step->dice.bonus)) {
        add_quantity(step->dice, out);
        text_add(out, !step->dice.sides && step->dice.bonus == 1 ? " turn" : " turns");
    } else if (starts_with(key, "causes}")) {
        const struct status_def *status = &status_defs[step->status];
        text_add(out, status->ailment || status->kills || status->doing[0] ? "causes" : "brings");
    } else if (starts_with(key, "s}")) {
        text_add(out, plural_s(step->amount));
    } else {
        return false;
    }
    return true;
}

/* Appends nothing if the step lacks what the key names. */
static void fill_in(const struct recipe *step, const char *key, struct text *out)
{
    const struct {
        const char *key;
        const struct names *names;
        int value;
    } plain[] = {
        {"element}", &element_names, step->element}, {"property}", &property_names, step->property},
        {"erosion}", &erosion_names, step->erosion}, {"region}", &region_names, step->region},
        {"gear}", &gear_names, step->gear},          {"class}", &object_class_names, step->class},
        {"trap}", &trap_names, step->trap},          {"object}", &object_names, step->object},
    };
    for (int i = 0; i < COUNT_OF(plain); i++) {
        if (starts_with(key, plain[i].key)) {
            add_named(plain[i].names, plain[i].value, out);
        }
    }
    if (fill_in_figure(step, key, out)) {
        return;
    }
    if (starts_with(key, "status}")) {
        add_gloss(out, gloss_of(&status_names, step->status));
    } else if (starts_with(key, "attribute}")) {
        add_attribute(step->attribute, out);
    } else if (starts_with(key, "species}") && step->species) {
        add_species_name(step->species, ARTICLE_NONE, out);
    } else if (starts_with(key, "an object}")) {
        add_with_article(out, object_defs[step->object].name);
    } else if (starts_with(key, "objects}")) {
        add_plural(out, object_defs[step->object].name);
    }
}

/* What is in square brackets is left out if a blank in it cannot be filled. */
static void add_action(const struct recipe *step, struct gloss gloss, struct text *out)
{
    size_t optional = 0;
    bool lacking = false;
    for (const char *at = gloss.start; at < gloss.start + gloss.length; at++) {
        size_t before = out->length;
        if (*at == '[') {
            optional = before;
            lacking = false;
        } else if (*at == ']') {
            text_truncate(out, lacking ? optional : before);
        } else if (*at == '{') {
            fill_in(step, at + 1, out);
            lacking |= out->length == before;
            at += strcspn(at, "}");
        } else {
            text_add_char(out, *at);
        }
    }
}

static void note_word(struct series *terms, const char *before, struct gloss gloss)
{
    if (gloss.length > 0) {
        series_add(terms, "%s%.*s", before, gloss.length, gloss.start);
    }
}

static void note_property(struct series *terms, const char *before, enum property property)
{
    if (property) {
        text_add(&terms->items, before);
        add_spaced(&terms->items, property_defs[property].name);
        series_close_item(terms);
    }
}

/* Whom a step works on, and how often. */
static void note_limits(const struct recipe *step, struct series *terms)
{
    if (step->one_in > 1) {
        series_add(terms, "1 time in %d", step->one_in);
    }
    note_word(terms, "only for ", gloss_of(&sort_names, step->on));
    note_word(terms, "not for ", gloss_of(&sort_names, step->sparing));
    note_word(terms, "only for what ", gloss_of(&trait_names, step->being));
    note_property(terms, "only with ", step->having);
    note_property(terms, "not with ", step->lacking);
    note_property(terms, "halved by ", step->blunted_by);
    note_property(terms, "not with an item of ", step->unshielded);
    if (step->per_level) {
        series_add(terms, "and %d more for each level of its user", step->per_level);
    }
    if (step->by_level) {
        series_add(terms, "more at higher levels");
    }
}

/* "blessed or confused, and not lit". To rule out two blessings is to ask for the third. */
static void add_circumstances(const struct recipe *step, struct text *out)
{
    struct series when = {0};
    struct series unless = {0};
    struct series all = {0};
    int ruled_out = 0;
    for (enum circumstance blessing = WHEN_BLESSED; blessing <= WHEN_CURSED; blessing++) {
        ruled_out += set_has(step->unless, blessing);
    }
    for (enum circumstance which = WHEN_NONE + 1; which < WHEN_COUNT; which++) {
        struct gloss gloss = gloss_of(&circumstance_names, which);
        if (which <= WHEN_CURSED && ruled_out == 2) {
            series_add_gloss(&all, set_has(step->unless, which) ? (struct gloss){0} : gloss);
        } else if (set_has(step->when, which) || set_has(step->unless, which)) {
            series_add_gloss(set_has(step->when, which) ? &when : &unless, gloss);
        }
    }
    series_join(&when, ", ", " or ", &all.items);
    series_close_item(&all);
    text_add(&all.items, unless.count > 1 ? "neither " : unless.count ? "not " : "");
    series_join(&unless, ", ", " nor ", &all.items);
    series_close_item(&all);
    series_join(&all, " and ", " and ", out);
}

static bool has_circumstances(const struct recipe *step)
{
    return set_has_any(step->when) || set_has_any(step->unless);
}

static void add_step(struct series *series, const struct recipe *step, bool with_circumstances)
{
    struct gloss gloss = gloss_of(&effect_kind_names, step->kind);
    if (gloss.length == 0) {
        return;
    }
    struct series terms = {0};
    add_action(step, gloss, &series->items);
    note_limits(step, &terms);
    if (with_circumstances && has_circumstances(step)) {
        text_add(&terms.items, "if ");
        add_circumstances(step, &terms.items);
        series_close_item(&terms);
    }
    bool any = terms.count > 0;
    text_add(&series->items, any ? " (" : "");
    series_join(&terms, ", ", ", ", &series->items);
    text_add(&series->items, any ? ")" : "");
    series_close_item(series);
}

void series_add_steps(struct series *series, const struct recipe *steps, int count, struct dice dice)
{
    for (int i = 0; i < count; i++) {
        struct recipe step = steps[i];
        step.dice = step.dice.sides || step.dice.bonus ? step.dice : dice;
        add_step(series, &step, true);
    }
}

static bool same_circumstances(const struct recipe *a, const struct recipe *b)
{
    return a->when.bits[0] == b->when.bits[0] && a->unless.bits[0] == b->unless.bits[0];
}

static void add_alike(const char *label, const struct recipe *model, const struct recipe *steps, int count,
                      struct text *out)
{
    struct series series = {0};
    struct text heading = {0};
    for (int i = 0; i < count; i++) {
        if (same_circumstances(&steps[i], model)) {
            add_step(&series, &steps[i], false);
        }
    }
    text_format(&heading, "%s%s", label, has_circumstances(model) ? ", if " : "");
    add_circumstances(model, &heading);
    series_clauses(&series, text_string(&heading), out);
    text_free(&heading);
}

void add_recipe(const char *label, const struct recipe *steps, int count, struct text *out)
{
    add_alike(label, &(struct recipe){0}, steps, count, out);
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (!same_circumstances(&steps[first], &steps[i])) {
            first++;
        }
        if (first == i && has_circumstances(&steps[i])) {
            add_alike(label, &steps[i], steps, count, out);
        }
    }
}
