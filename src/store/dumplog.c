/* The dumplog: all that can be told of a finished game, as plain text. */
#include "store/logs.h"
#include "view/layout.h"
#include "view/pages.h"

#include <inttypes.h>

enum { LATEST_MESSAGES = 50 };

static char symbol_at(const struct game *g, struct pos at)
{
    struct creature_view creature;
    if (view_creature_at(g, at, &creature)) {
        return creature.glyph.symbol;
    }
    struct square_view square = view_square(g, at);
    const struct terrain_def *terrain = &terrain_defs[square.terrain];
    if (square.marked) {
        return 'I';
    }
    if (square.item) {
        return square.item_glyph.symbol;
    }
    if (square.trap) {
        return trap_defs[square.trap].symbol.symbol;
    }
    if (square.upright && terrain->upright) {
        return terrain->upright;
    }
    return (char)(square.terrain ? terrain->symbol.symbol : ' ');
}

static void add_map(const struct game *g, struct text *out)
{
    for (int y = 0; y < MAP_HEIGHT; y++) {
        size_t end = out->length;
        for (int x = 1; x < MAP_WIDTH; x++) {
            char symbol = symbol_at(g, pos_at(x, y));
            text_add_char(out, symbol);
            end = symbol == ' ' ? end : out->length;
        }
        text_truncate(out, end);
        text_add_char(out, '\n');
    }
}

static void add_conditions(const struct status_view *status, struct text *out)
{
    if (status->hunger) {
        text_format(out, " %s", hunger_defs[status->hunger].labels[0]);
    }
    if (status->load) {
        text_format(out, " %s", load_defs[status->load].labels[0]);
    }
    for (int condition = CONDITION_NONE + 1; condition < CONDITION_COUNT; condition++) {
        if (set_has(status->conditions, condition)) {
            text_format(out, " %s", condition_defs[condition].labels[0]);
        }
    }
}

static void add_status_lines(const struct game *g, struct text *out)
{
    static const char labels[ATTRIBUTE_COUNT][3] = {"", "St", "Dx", "Co", "In", "Wi", "Ch"};
    struct status_view status;
    view_status(g, &status);
    text_format(out, "%s the %s ", status.name, status.title);
    for (int attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        text_format(out, " %s:", labels[attribute]);
        add_attribute_figure(attribute, status.attributes[attribute], out);
    }
    size_t start = out->length;
    text_format(out, " %s\n", alignment_word(status.character));
    text_capitalize(out, start + 1);
    text_format(out, "%s:%d $:%" PRId64 " HP:%d(%d) Pw:%d(%d) AC:%d Xp:%d/%" PRId64 " T:%d", status.place_label,
                status.place_number, status.gold, status.hp, status.max_hp, status.energy, status.max_energy,
                status.armor_class, status.level, status.experience, status.turn);
    add_conditions(&status, out);
    text_add_char(out, '\n');
}

static void add_latest_messages(const struct game *g, struct text *out)
{
    const char *messages = view_messages(g);
    size_t start = g->messages.length;
    for (int newlines = 0; start > 0; start--) {
        if (messages[start - 1] == '\n' && ++newlines > LATEST_MESSAGES) {
            break;
        }
    }
    text_format(out, "Latest messages:\n%s", messages + start);
}

/* Adds a page without its marks, after a blank line; and empties it. */
static void add_section(struct text *page, struct text *out)
{
    text_add(out, page->length > 0 ? "\n" : "");
    for (const char *at = text_string(page); *at; at++) {
        if ((unsigned char)*at >= ' ' || *at == '\n') {
            text_add_char(out, *at);
        }
    }
    text_free(page);
}

static void add_report(const struct game *g, const char *title, enum report report, struct text *out)
{
    struct text page = {0};
    text_add(&page, title);
    view_report(g, report, &page);
    add_section(&page, out);
}

void add_dumplog(const struct game *g, struct finish finish, struct text *out)
{
    text_add(out, "TeNetHack " GAME_VERSION "\n");
    add_local_time(g->host, g->birth.time, "Game began %Y-%m-%d %H:%M:%S, ", out);
    add_local_time(g->host, finish.time, "ended %Y-%m-%d %H:%M:%S.\n", out);
    struct text page = {0};
    add_hero_introduction(g, &page);
    text_add(&page, "\n\n");
    add_map(g, &page);
    add_status_lines(g, &page);
    add_section(&page, out);
    add_latest_messages(g, &page);
    add_section(&page, out);
    add_report(g, "Inventory:\n", REPORT_POSSESSIONS, out);
    add_report(g, "", REPORT_ATTRIBUTES, out);
    add_report(g, "Spells:\n", REPORT_SPELLS, out);
    add_skill_grades(g, &page);
    add_section(&page, out);
    add_report(g, "Major events:\n", REPORT_CHRONICLE, out);
    add_ledger(g, &page);
    add_section(&page, out);
    add_report(g, "", REPORT_KILLS, out);
    add_report(g, "", REPORT_CONDUCT, out);
    add_report(g, "Dungeon overview:\n", REPORT_OVERVIEW, out);
    add_report(g, "", REPORT_TOMBSTONE, out);
    add_report(g, "", REPORT_SUMMARY, out);
}
