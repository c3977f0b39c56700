/* The roles, with their codes, and the races. */
#include "base/english.h"
#include "content/character.h"
#include "util/guidebook/tables.h"

#include <ctype.h>

enum opinion { OPINION_NONE, OPINION_DEVOTION, OPINION_TABOO, OPINION_SIN, OPINION_EXCUSED, OPINION_COUNT };

/* Those that can go with the rest of a character. */
static void add_choices(struct text *out, enum facet facet, struct character character)
{
    const char *separator = "";
    for (int choice = 1; choice < facet_names(facet)->count; choice++) {
        if (character_possible(with_facet(character, facet, choice))) {
            text_format(out, "%s%s", separator, name_of(facet_names(facet), choice));
            separator = ", ";
        }
    }
}

static void add_leanings(struct text *out, struct character character)
{
    struct text genders = {0};
    size_t start = out->length;
    if (role_defs[character.role].godless) {
        text_add(out, "unaligned");
    } else {
        add_choices(out, FACET_ALIGNMENT, character);
    }
    text_capitalize(out, start);
    add_choices(&genders, FACET_GENDER, character);
    if (!strchr(text_string(&genders), ',')) {
        text_format(out, "; always %s", text_string(&genders));
    }
    text_add_char(out, '.');
    text_free(&genders);
}

static void add_gains(struct text *out, const struct gain *gains, int count)
{
    for (int i = 0; i < count; i++) {
        const char *separator = i == 0 ? "- Gains, by level: " : "; ";
        for (int property = 1; property < PROP_COUNT; property++) {
            if (set_has(gains[i].property, property)) {
                text_add(out, separator);
                add_spaced(out, property_defs[property].name);
                separator = ", ";
            }
        }
        text_format(out, " (%d)%s", gains[i].level, i == count - 1 ? ".\n" : "");
    }
}

static enum opinion opinion_in(const struct judgment *judgment)
{
    int drift = judgment->record + judgment->eighths + judgment->exercise;
    if (judgment->excused || judgment->sin) {
        return judgment->excused ? OPINION_EXCUSED : OPINION_SIN;
    }
    if (drift == 0) {
        return OPINION_NONE;
    }
    return drift > 0 ? OPINION_DEVOTION : OPINION_TABOO;
}

static void add_proviso(struct text *out, const struct judgment *judgment)
{
    const char *separator = " (if ";
    for (int race = 1; race < RACE_COUNT; race++) {
        if (set_has(judgment->race, race)) {
            text_format(out, "%s%s", separator, race_defs[race].adjective);
            separator = " or ";
        }
    }
    separator = set_has_any(judgment->race) ? ", and " : separator;
    for (int alignment = 1; alignment < ALIGNMENT_COUNT; alignment++) {
        if (set_has(judgment->aligned, alignment)) {
            text_format(out, "%s%s", separator, alignment_defs[alignment].name);
            separator = " or ";
        }
    }
    text_add(out, set_has_any(judgment->race) || set_has_any(judgment->aligned) ? ")" : "");
}

/* The first of a deed's judgments that singles out the role with this opinion, or NULL. */
static const struct judgment *judgment_of(const struct deed_def *deed, enum role role, enum opinion opinion)
{
    for (const struct judgment *judgment = deed->judgments; judgment < deed->judgments + deed->judgment_count;
         judgment++) {
        if (set_has(judgment->role, role) && opinion_in(judgment) == opinion) {
            return judgment;
        }
    }
    return NULL;
}

static void add_code(struct text *out, enum role role)
{
    static const char *const leads[OPINION_COUNT] = {"", "- Devotions: ", "- Taboos: ", "- Sins: ", "- Excused: "};
    for (enum opinion opinion = OPINION_DEVOTION; opinion < OPINION_COUNT; opinion++) {
        size_t start = out->length;
        for (const struct deed_def *deed = deed_defs + 1; deed < deed_defs + DEED_COUNT; deed++) {
            const struct judgment *judgment = judgment_of(deed, role, opinion);
            if (judgment && *deed->doing) {
                text_format(out, "%s%c%s", out->length > start ? "; " : leads[opinion], tolower(*deed->doing),
                            deed->doing + 1);
                add_proviso(out, judgment);
            }
        }
        text_add(out, out->length > start ? ".\n" : "");
    }
}

void write_roles(struct text *out)
{
    for (int role = 1; role < ROLE_COUNT; role++) {
        const struct role_def *def = &role_defs[role];
        struct character character = {.role = (enum role)role};
        text_format(out, "%s### %s\n\n", role > 1 ? "\n" : "", def->name);
        add_leanings(out, character);
        text_add(out, " Races: ");
        add_choices(out, FACET_RACE, character);
        text_add(out, ".\n\n");
        for (int i = 0; i < def->note_count; i++) {
            text_format(out, "- %s\n", def->notes[i]);
        }
        add_gains(out, def->gains, def->gain_count);
        add_code(out, character.role);
    }
}

void write_races(struct text *out)
{
    for (int race = 1; race < RACE_COUNT; race++) {
        const struct race_def *def = &race_defs[race];
        text_format(out, "%s### ", race > 1 ? "\n" : "");
        size_t start = out->length;
        text_format(out, "%s\n\n", def->name);
        text_capitalize(out, start);
        add_leanings(out, (struct character){.race = (enum race)race});
        text_add(out, "\n\n");
        for (int i = 0; i < def->note_count; i++) {
            text_format(out, "- %s\n", def->notes[i]);
        }
        add_gains(out, def->gains, def->gain_count);
    }
}
