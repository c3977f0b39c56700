/* Titles, dice and lists, as look-up writes them. */
#include "base/english.h"
#include "view/lore/entries.h"

void add_title(const char *name, const char *noun, struct text *out)
{
    size_t start = out->length + strlen(PAGE_HEADING);
    text_format(out, PAGE_HEADING "%s (%s)\n", name, noun);
    text_capitalize(out, start);
}

void add_dice(struct dice dice, struct text *out)
{
    if (dice.sides == 0) {
        text_add_number(out, dice.bonus);
        return;
    }
    if (dice.count) {
        text_add_number(out, dice.count);
    } else {
        text_add(out, "N");
    }
    if (dice.sides > 1) {
        text_format(out, "d%d", dice.sides);
    }
    if (dice.extra_sides) {
        text_format(out, "+%dd%d", dice.extra_count, dice.extra_sides);
    }
    if (dice.bonus) {
        text_format(out, "%+d", dice.bonus);
    }
}

void series_close_item(struct series *series)
{
    const char *all = text_string(&series->items);
    const char *last_end = strrchr(all, '\n');
    const char *item = last_end ? last_end + 1 : all;
    size_t length = strlen(item);
    bool wanted = length > 0;
    for (const char *other = all; other < item; other += strcspn(other, "\n") + 1) {
        wanted &= strncmp(other, item, length) != 0 || other[length] != '\n';
    }
    if (wanted) {
        text_add_char(&series->items, '\n');
        series->count++;
    } else {
        text_truncate(&series->items, (size_t)(item - all));
    }
}

void series_add(struct series *series, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&series->items, format, arguments);
    va_end(arguments);
    series_close_item(series);
}

void series_add_gloss(struct series *series, struct gloss gloss)
{
    add_gloss(&series->items, gloss);
    series_close_item(series);
}

void series_add_properties(struct series *series, const struct property_set *properties)
{
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        if (set_has(*properties, property)) {
            add_spaced(&series->items, property_defs[property].name);
            series_close_item(series);
        }
    }
}

void series_join(struct series *series, const char *between, const char *last, struct text *out)
{
    const char *item = text_string(&series->items);
    for (int i = 0; i < series->count; i++) {
        size_t length = strcspn(item, "\n");
        text_add(out, i == 0 ? "" : i < series->count - 1 ? between : last);
        text_add_bytes(out, item, length);
        item += length + 1;
    }
    text_free(&series->items);
    series->count = 0;
}

static void add_line(struct series *series, const char *label, const char *between, const char *last, struct text *out)
{
    bool any = series->count > 0;
    if (any) {
        text_format(out, "  %s: ", label);
    }
    series_join(series, between, last, out);
    text_add(out, any ? ".\n" : "");
}

void series_clauses(struct series *series, const char *label, struct text *out)
{
    add_line(series, label, "; ", "; ", out);
}

void series_line(struct series *series, const char *label, struct text *out)
{
    bool involved = strpbrk(text_string(&series->items), ",;");
    add_line(series, label, involved ? "; " : ", ", involved ? "; " : " and ", out);
}

void series_paragraph(struct series *series, struct text *out)
{
    bool any = series->count > 0;
    text_add(out, any ? "  " : "");
    series_join(series, " ", " ", out);
    text_add(out, any ? "\n" : "");
}
