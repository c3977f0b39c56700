/* A level as a map and a list, or as JSON. */
#include "util/inspect/picture.h"

#include "dungeon/des/des.h"
#include "util/common/json.h"
#include "util/inspect/inspect.h"
#include "world/position.h"

#include <stdio.h>

enum { LIST_INDENT = 11 };

static const char *altar_alignment(const struct cell *cell)
{
    return cell->alignment ? name_of(&alignment_names, cell->alignment) : "unaligned";
}

static struct glyph glyph_at(const struct game *g, struct pos at)
{
    const struct cell *cell = cell_at(g, at);
    const struct terrain_def *terrain = &terrain_defs[cell->terrain];
    const struct item *item = top_item_at(g, at);
    if (creature_at(g, at)) {
        return form_of(creature_at(g, at))->symbol;
    }
    if (item) {
        return (struct glyph){object_class_defs[object_of(item)->class].symbol, object_of(item)->color};
    }
    if (cell->trap) {
        return trap_defs[cell->trap].symbol;
    }
    if (terrain->disguise) {
        return (struct glyph){des_character(cell), COLOR_MAGENTA};
    }
    struct glyph glyph = terrain->symbol;
    if (cell->upright && terrain->upright) {
        glyph.symbol = terrain->upright;
    }
    if (cell->terrain == TERRAIN_FLOOR && !cell->lit) {
        glyph.color = COLOR_BLACK;
    }
    return glyph;
}

/* Black would not show, so it is drawn as dark gray. */
static void add_color(struct text *row, enum color color)
{
    if (color == COLOR_NONE || color == COLOR_GRAY) {
        text_add(row, "\033[0m");
    } else if (color > COLOR_BLACK && color < COLOR_GRAY) {
        text_format(row, "\033[3%dm", color - COLOR_BLACK);
    } else {
        text_format(row, "\033[9%dm", color == COLOR_BLACK ? 0 : color - COLOR_GRAY);
    }
}

static void print_row(const struct game *g, int y, bool color)
{
    struct text row = {0};
    int last = MAP_WIDTH - 1;
    while (last > 0 && glyph_at(g, pos_at(last, y)).symbol == ' ') {
        last--;
    }
    enum color pen = COLOR_NONE;
    for (int x = 1; x <= last; x++) {
        struct glyph glyph = glyph_at(g, pos_at(x, y));
        if (color && glyph.color != pen) {
            add_color(&row, glyph.color);
            pen = glyph.color;
        }
        text_add_char(&row, glyph.symbol);
    }
    if (pen) {
        add_color(&row, COLOR_NONE);
    }
    puts(text_string(&row));
    text_free(&row);
}

static void print_where(struct pos at)
{
    printf("  (%2d,%2d)  ", at.x, at.y);
}

static void list_square(struct game *g, struct pos at)
{
    const struct cell *cell = cell_at(g, at);
    const struct link *link = link_at(g, at);
    if (link) {
        print_where(at);
        printf("%s to %s\n", link_called(link), place_id(g, place_numbered(g, link->to)));
    }
    if (cell->terrain == TERRAIN_ALTAR) {
        print_where(at);
        printf("%s altar\n", altar_alignment(cell));
    }
    if (cell->trap) {
        print_where(at);
        puts(trap_defs[cell->trap].name);
    }
    if (engraving_at(g, at)) {
        print_where(at);
        printf("\"%s\"\n", engraving_at(g, at)->words);
    }
    EACH (item, item, &cell->pile) {
        print_where(at);
        print_item(g, item, LIST_INDENT);
    }
}

void print_level(struct game *g, bool color)
{
    for (int y = 0; y < MAP_HEIGHT; y++) {
        print_row(g, y, color);
    }
    EACH_SQUARE (at) {
        list_square(g, at);
    }
    EACH (creature, monster, &g->level->creatures) {
        print_where(monster->at);
        print_monster(g, monster, LIST_INDENT);
    }
}

/* Column 0 is there too, so that map[y][x] is the square at (x, y). */
static void json_map(struct text *out, const struct game *g)
{
    json_begin_array(out, "map");
    for (int y = 0; y < MAP_HEIGHT; y++) {
        char row[MAP_WIDTH + 1] = " ";
        for (int x = 1; x < MAP_WIDTH; x++) {
            row[x] = des_character(cell_at(g, pos_at(x, y)));
        }
        json_string(out, NULL, row);
    }
    json_end_array(out);
}

static void begin_object_at(struct text *out, struct pos at)
{
    json_begin_object(out, NULL);
    json_number(out, "x", at.x);
    json_number(out, "y", at.y);
}

static void json_fixtures(struct text *out, struct game *g)
{
    json_begin_array(out, "stairs");
    EACH (link, link, &here(g)->links) {
        if (!link->latent) {
            begin_object_at(out, link->at);
            json_string(out, "to", place_id(g, place_numbered(g, link->to)));
            json_end_object(out);
        }
    }
    json_end_array(out);
    json_begin_array(out, "traps");
    EACH_SQUARE (at) {
        if (cell_at(g, at)->trap) {
            begin_object_at(out, at);
            json_string(out, "kind", trap_defs[cell_at(g, at)->trap].name);
            json_bool(out, "known", cell_at(g, at)->trap_known);
            json_end_object(out);
        }
    }
    json_end_array(out);
    json_begin_array(out, "altars");
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_ALTAR) {
            begin_object_at(out, at);
            json_string(out, "align", altar_alignment(cell_at(g, at)));
            json_end_object(out);
        }
    }
    json_end_array(out);
}

void print_level_json(struct game *g, const char *id)
{
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_string(&out, "id", id);
    json_map(&out, g);
    json_fixtures(&out, g);
    json_begin_array(&out, "items");
    EACH_SQUARE (at) {
        EACH (item, item, &cell_at(g, at)->pile) {
            json_item(&out, g, item);
        }
    }
    json_end_array(&out);
    json_begin_array(&out, "monsters");
    EACH (creature, monster, &g->level->creatures) {
        json_monster(&out, g, monster);
    }
    json_end_array(&out);
    json_end_object(&out);
    json_print(&out);
}
