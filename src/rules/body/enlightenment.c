/* Self-knowledge. dat/insights.def has the words. */
#include "rules/body/enlightenment.h"

#include "base/english.h"
#include "rules/faith/align.h"
#include "rules/faith/gods.h"
#include "rules/faith/luck.h"
#include "rules/faith/pray.h"
#include "sense/item_names.h"
#include "sense/narrate.h"

enum { VERY = 5, EXTREMELY = 10, ANGER_VERY = 4, ANGER_EXTREMELY = 7 };

/* Whether sources and figures are told too. */
static bool tells_all(const struct game *g)
{
    return game_is_over(g) || g->birth.debugging;
}

void add_claim_start(const struct game *g, enum verb verb, struct text *out)
{
    text_format(out, "  You %s ", game_is_over(g) ? verb_defs[verb].past : verb_defs[verb].name);
}

static void end_with_figure(const struct game *g, int figure, struct text *out)
{
    if (tells_all(g)) {
        text_format(out, " (%d)", figure);
    }
    text_add(out, ".\n");
}

static void add_source(const struct game *g, enum property property, struct text *out)
{
    static const char *const reasons[] = {
        [SOURCE_NONE] = "",
        [SOURCE_FORM] = " because of your form",
        [SOURCE_RACE] = " by birth",
        [SOURCE_ROLE] = " by training",
        [SOURCE_INTRINSIC] = " intrinsically",
        [SOURCE_STATUS] = " for the time being",
        [SOURCE_STEED] = " thanks to your steed",
        [SOURCE_SPIRIT] = " thanks to a spirit",
        [SOURCE_ITEM] = " because of your ",
    };
    struct item *item = NULL;
    text_add(out, reasons[property_source(g, g->you, property, &item)]);
    if (item) {
        add_item_name(g, item, NAME_TRUE, out);
    }
}

static void add_property_claim(const struct game *g, enum property property, struct text *out)
{
    for (int insight = INSIGHT_NONE + 1; insight < INSIGHT_COUNT; insight++) {
        if (insight_defs[insight].property == property) {
            add_claim_start(g, insight_defs[insight].says.verb, out);
            text_add(out, insight_defs[insight].says.rest);
            return;
        }
    }
    add_claim_start(g, VERB_HAVE, out);
    add_spaced(out, property_defs[property].name);
}

static void add_properties(const struct game *g, struct text *out)
{
    for (int property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        if (creature_has(g, g->you, property)) {
            add_property_claim(g, property, out);
            if (tells_all(g)) {
                add_source(g, property, out);
            }
            text_add(out, ".\n");
        }
    }
}

static const char *degree(int amount, int very, int extremely)
{
    return amount >= extremely ? "extremely " : amount >= very ? "very " : "";
}

const char *piety_word(int record)
{
    enum piety piety = PIETY_NONE + 1;
    while (piety + 1 < PIETY_COUNT && record < piety_defs[piety].least) {
        piety++;
    }
    return piety_defs[piety].name;
}

static void add_record(const struct game *g, struct text *out)
{
    const struct standing *standing = &g->hero.standing;
    add_claim_start(g, VERB_ARE, out);
    text_format(out, "%s aligned", piety_word(standing->record));
    end_with_figure(g, standing->record, out);

    add_claim_start(g, VERB_HAVE, out);
    text_format(out, "%s on your conscience", standing->sins == 0 ? "no sin" : standing->sins == 1 ? "a sin" : "sins");
    end_with_figure(g, standing->sins, out);
}

static void add_attitude(const struct game *g, struct text *out)
{
    if (role_defs[g->you->role].godless) {
        add_claim_start(g, VERB_HAVE, out);
        text_add(out, "no god.\n");
        return;
    }
    int attitude = g->hero.standing.attitude;
    size_t start = out->length;
    text_format(out, "  %s %s ", god_name(g, g->you->alignment), game_is_over(g) ? "was" : "is");
    text_capitalize(out, start + 2);
    if (attitude < 0) {
        text_format(out, "%sangry with you", degree(-attitude, ANGER_VERY, ANGER_EXTREMELY));
    } else {
        text_add(out, attitude > 0 ? "well disposed toward you" : "reserving judgment on you");
    }
    end_with_figure(g, attitude, out);
}

static void add_devotion(const struct game *g, struct text *out)
{
    if (g->hero.devotion.crowned) {
        add_claim_start(g, VERB_ARE, out);
        text_format(out, "%s.\n", court_of(g->hero.devotion.crowned)->title);
    }
    if (!game_is_over(g) && !role_defs[g->you->role].godless) {
        text_format(out, "  You can%s safely pray", plea_now(g) == PLEA_ACCEPTED ? "" : "not");
        end_with_figure(g, g->hero.devotion.timeout, out);
    }
}

static void add_luck(const struct game *g, struct text *out)
{
    int amount = luck(g);
    if (amount != 0) {
        add_claim_start(g, VERB_ARE, out);
        text_format(out, "%s%s", degree(abs(amount), VERY, EXTREMELY), amount > 0 ? "lucky" : "unlucky");
        end_with_figure(g, amount, out);
    }
}

void add_enlightenment(const struct game *g, struct text *out)
{
    add_record(g, out);
    add_attitude(g, out);
    add_devotion(g, out);
    add_properties(g, out);
    add_luck(g, out);
}

void enlighten(struct game *g)
{
    struct text page = {0};
    text_add(&page, PAGE_HEADING "Current Attributes:\n");
    add_enlightenment(g, &page);
    show_page(g, &page);
}

void report_standing(struct game *g)
{
    struct text lines = {0};
    add_record(g, &lines);
    add_attitude(g, &lines);
    for (const char *line = scratch_keep(g, &lines); *line; line += strcspn(line, "\n") + 1) {
        line += strspn(line, " ");
        narrate(g, "{text}", .text = scratch_format(g, "%.*s", (int)strcspn(line, "\n"), line));
    }
}
