/* The hero's code, and what a deed did to their standing, in words. */
#include "view/standing.h"

#include "content/files.h"
#include "rules/faith/align.h"
#include "view/pages.h"
#include "world/calendar.h"

enum { DOING_WIDTH = 44 };

/* The parts of a sentence, with commas between. */
static void add_part(struct text *out, size_t start, const char *words)
{
    text_format(out, "%s%s", out->length > start ? ", " : "", words);
}

static void add_figure(struct text *out, size_t start, const char *what, int figure)
{
    if (figure) {
        add_part(out, start, what);
        text_format(out, " %+d", figure);
    }
}

static void add_record_verdict(const struct judgment *judgment, struct text *out, size_t start)
{
    if (judgment->reckoned == METHOD_BY_AMOUNT) {
        add_part(out, start, judgment->record ? "mends the record" : "calms anger");
    } else if (judgment->reckoned == METHOD_HALVED) {
        add_part(out, start, "halves the debt");
    } else if (judgment->reckoned == METHOD_OUTRIGHT && !judgment->eighths) {
        add_part(out, start, "record becomes");
        text_format(out, " %d", judgment->record);
    } else if (judgment->reckoned) {
        add_part(out, start, judgment->reckoned == METHOD_BY_BIRTH ? "upsets the record" : "wrecks the record");
    } else if (judgment->eighths) {
        add_part(out, start, judgment->eighths > 0 ? "raises the record" : "lowers the record");
    } else {
        add_figure(out, start, "record", judgment->record);
    }
}

static void add_verdict(const struct judgment *judgment, struct text *out)
{
    size_t start = out->length;
    add_record_verdict(judgment, out, start);
    if (judgment->exercise) {
        add_part(out, start, judgment->exercise > 0 ? "exercise" : "abuse");
    }
    if (judgment->sin) {
        add_part(out, start, "a sin");
    }
    add_figure(out, start, "attitude", judgment->reckoned == METHOD_BY_AMOUNT ? 0 : judgment->attitude);
    if (judgment->loses) {
        add_part(out, start, "costs ");
        text_add(out, name_of(&property_names, judgment->loses));
    }
    if (judgment->once) {
        add_part(out, start, "once");
    }
    if (judgment->plight) {
        text_format(out, " %s below %d", judgment->record || judgment->reckoned ? "if" : "at a record",
                    plight_defs[judgment->plight].below);
    }
}

static bool is_unconditional(const struct judgment *judgment)
{
    return !judgment->plight && !judgment->interval;
}

static void add_tenet(const struct game *g, const struct deed_def *def, struct text *out)
{
    const char *doing = def->doing;
    for (int i = 0; i < def->judgment_count; i++) {
        const struct judgment *judgment = &def->judgments[i];
        if (!judgment_concerns(g, judgment)) {
            continue;
        }
        if (!judgment->excused) {
            text_format(out, "  %-*s ", DOING_WIDTH, doing);
            add_verdict(judgment, out);
            text_add_char(out, '\n');
            doing = "  or else";
        }
        if (is_unconditional(judgment)) {
            return;
        }
    }
}

const char *master_of(const struct game *g)
{
    return role_defs[g->you->role].godless ? "nobody" : god_name(g, g->you->alignment);
}

void add_code(const struct game *g, struct text *out)
{
    text_format(out, PAGE_HEADING "The code of a %s %s, who serves %s\n", alignment_defs[g->you->alignment].name,
                role_title(g->you->role, g->you->gender), master_of(g));
    text_add(out, content_file("help/code.txt"));
    for (int sphere = SPHERE_NONE + 1; sphere < SPHERE_COUNT; sphere++) {
        struct text tenets = {0};
        for (int kind = DEED_NONE + 1; kind < DEED_COUNT; kind++) {
            if ((int)deed_defs[kind].sphere == sphere) {
                add_tenet(g, &deed_defs[kind], &tenets);
            }
        }
        if (tenets.length > 0) {
            text_format(out, "\n" PAGE_HEADING "%s\n%s", sphere_defs[sphere].heading, text_string(&tenets));
        }
        text_free(&tenets);
    }
}

void add_consequences(const struct reckoning *line, struct text *out)
{
    size_t start = out->length;
    add_figure(out, start, "record", line->record);
    if (line->balance) {
        add_part(out, start, line->balance > 0 ? "exercise" : "abuse");
    }
    if (line->sins) {
        add_part(out, start, "");
        text_format(out, line->sins > 1 ? "%d sins" : "a sin", line->sins);
    }
    add_figure(out, start, "attitude", line->attitude);
    text_add(out, out->length > start ? "" : "no change");
}

void view_omens(const struct game *g, struct text *out)
{
    if (g->host) {
        add_omens(hour_by_host(g, g->host->now(g->host->context)), out);
    }
}
