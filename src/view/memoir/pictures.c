/* The two pictures of a memoir's web page: the map, and the graph of the hero's standing. */
#include "view/memoir/html.h"

#include <string.h>

/* The graph, in its own units. */
enum {
    WIDTH = 1000,
    HEIGHT = 240,
    LEFT = 44,
    RIGHT = WIDTH - 24,
    TOP = 26,
    BOTTOM = HEIGHT - 28,
    TEXT_GAP = 8,
    TEXT_HEIGHT = 12
};
enum { MOST_RULES_ACROSS = 5, MOST_RULES_DOWN = 8, DOT_RADIUS = 4, KEY_SPACING = 90 };

static bool look_alike(const struct spot *a, const struct spot *b)
{
    return a->glyph.color == b->glyph.color && a->in_sight == b->in_sight && b->called &&
           strcmp(a->called, b->called) == 0;
}

static void add_row(const struct spot row[MAP_WIDTH], int left, int right, struct text *out)
{
    for (int x = left; x <= right;) {
        const struct spot *first = &row[x];
        if (!first->called) {
            text_add_char(out, ' ');
            x++;
            continue;
        }
        text_format(out, "<span class=\"%s%s%s\" title=\"", color_class(first->glyph.color),
                    first->ground   ? " ground"
                    : first->liquid ? " liquid"
                                    : "",
                    first->hero       ? " hero"
                    : first->in_sight ? " seen"
                                      : "");
        add_escaped(first->called, out);
        text_add(out, "\">");
        for (; x <= right && look_alike(first, &row[x]); x++) {
            add_escaped((char[]){row[x].glyph.symbol, '\0'}, out);
        }
        text_add(out, "</span>");
    }
    text_add_char(out, '\n');
}

/* Only the part that is not blank, so that a small one can be drawn large. */
void add_map_html(const struct memoir *memoir, struct text *out)
{
    struct pos low = pos_at(MAP_WIDTH, MAP_HEIGHT);
    struct pos high = pos_at(0, 0);
    EACH_SQUARE (at) {
        if (memoir->map[at.y][at.x].called) {
            low = pos_at(min(low.x, at.x), min(low.y, at.y));
            high = pos_at(max(high.x, at.x), max(high.y, at.y));
        }
    }
    text_format(out, "<pre class=\"map\" style=\"--columns:%d\">\n", max(high.x - low.x + 1, 1));
    for (int y = low.y; y <= high.y; y++) {
        add_row(memoir->map[y], low.x, high.x, out);
    }
    text_add(out, "</pre>");
}

/* What the graph spans. */
struct extent {
    int64_t last_turn, lowest, highest;
    int64_t step; /* between the rules that cross it */
};

/* The least of 1, 2, 5, 10, 20... that divides a span into no more than so many parts. */
static int64_t round_step(int64_t span, int parts)
{
    static const int factors[] = {1, 2, 5};
    for (int64_t power = 1;; power *= 10) {
        for (int i = 0; i < COUNT_OF(factors); i++) {
            if (span <= factors[i] * power * parts) {
                return factors[i] * power;
            }
        }
    }
}

static struct extent extent_of(const struct moment_list *moments)
{
    int last_turn = 1;
    int lowest = 0;
    int highest = 1;
    EACH (moment, moment, moments) {
        last_turn = max(last_turn, moment->turn);
        lowest = min(lowest, min(moment->record, moment->attitude));
        highest = max(highest, max(moment->record, moment->attitude));
    }
    int64_t step = round_step((int64_t)highest - lowest, MOST_RULES_ACROSS);
    return (struct extent){last_turn, (lowest - step + 1) / step * step, (highest + step - 1) / step * step, step};
}

static int x_of(struct extent extent, int64_t turn)
{
    return (int)(LEFT + turn * (RIGHT - LEFT) / extent.last_turn);
}

static int y_of(struct extent extent, int64_t value)
{
    int64_t span = extent.highest > extent.lowest ? extent.highest - extent.lowest : 1;
    return (int)(BOTTOM - (value - extent.lowest) * (BOTTOM - TOP) / span);
}

static void add_label(const char *class, int x, int y, int64_t number, struct text *out)
{
    text_format(out, "<text class=\"%s\" x=\"%d\" y=\"%d\">", class, x, y);
    text_add_number(out, number);
    text_add(out, "</text>\n");
}

static void add_axes(struct extent extent, struct text *out)
{
    for (int64_t value = extent.lowest; value <= extent.highest; value += extent.step) {
        int y = y_of(extent, value);
        text_format(out, "<path class=\"%s\" d=\"M%d %dH%d\"/>", value ? "rule" : "zero", LEFT, y, RIGHT);
        add_label("value", LEFT - TEXT_GAP, y, value, out);
    }
    int64_t step = round_step(extent.last_turn, MOST_RULES_DOWN);
    for (int64_t turn = step; turn <= extent.last_turn; turn += step) {
        add_label("turn", x_of(extent, turn), BOTTOM + TEXT_GAP + TEXT_HEIGHT, turn, out);
    }
    text_format(out, "<text x=\"%d\" y=\"%d\">turn</text>\n", LEFT, BOTTOM + TEXT_GAP + TEXT_HEIGHT);
    text_format(out, "<text class=\"record\" x=\"%d\" y=\"%d\">record</text>\n", LEFT, TEXT_HEIGHT);
    text_format(out, "<text class=\"attitude\" x=\"%d\" y=\"%d\">attitude</text>\n", LEFT + KEY_SPACING, TEXT_HEIGHT);
}

/* Opens a path, and leaves its data for the caller to end. */
static void add_steps(const char *class, const struct moment_list *moments, bool of_record, struct text *out)
{
    struct extent extent = extent_of(moments);
    text_format(out, "<path class=\"%s\" d=\"", class);
    EACH (moment, moment, moments) {
        text_format(out, moment == moments->at[0] ? "M%d %d" : "H%dV%d", x_of(extent, moment->turn),
                    y_of(extent, of_record ? moment->record : moment->attitude));
    }
}

void add_course_html(const struct memoir *memoir, struct text *out)
{
    const struct moment_list *moments = &memoir->moments;
    struct extent extent = extent_of(moments);
    text_format(out, "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"Record and attitude, by turn\">\n", WIDTH,
                HEIGHT);
    add_axes(extent, out);
    add_steps("area", moments, true, out);
    text_format(out, "V%dH%dZ\"/>\n", y_of(extent, 0), x_of(extent, 1));
    add_steps("attitude", moments, false, out);
    text_add(out, "\"/>\n");
    add_steps("record", moments, true, out);
    text_add(out, "\"/>\n");
    EACH (moment, moment, moments) {
        if (moment->cause) {
            text_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"><title>Turn %d: ", x_of(extent, moment->turn),
                        y_of(extent, moment->record), DOT_RADIUS, moment->turn);
            add_escaped(moment->cause, out);
            text_add(out, "</title></circle>\n");
        }
    }
    text_add(out, "</svg>");
}
