/* Reading the statements that start levels and maps. */
#include "dungeon/des/parser.h"
#include "dungeon/generators/carve.h"

#include <ctype.h>
#include <string.h>

/* GEOMETRY places a map in the part of the level where a maze can be. */
enum { WIDEST_MAP = 76, MAZE_MARGIN = 2, MAZE_HEIGHT = 18, NEAR_EDGE = 3 };

static const struct choice acrosses[] = {{"left", 0},       {"half-left", 1}, {"center", 2},
                                         {"half-right", 3}, {"right", 4},     {0}};
static const struct choice downs[] = {{"top", 0}, {"center", 2}, {"bottom", 4}, {0}};

struct pos read_justification(struct parser *parser)
{
    int across = read_choice(parser, acrosses);
    read_comma(parser);
    return pos_at(across, read_choice(parser, downs));
}

static void start_level(struct parser *parser, bool of_rooms)
{
    struct des_level *level = allocate(1, sizeof *level);
    *level = (struct des_level){.name = read_string(parser), .weight = 1, .of_rooms = of_rooms, .fill = TERRAIN_ROCK};
    level->registers[ALIGNMENT_REGISTER] =
        (struct des_register){3, {ALIGNMENT_LAWFUL, ALIGNMENT_NEUTRAL, ALIGNMENT_CHAOTIC}};
    level->register_count = ALIGNMENT_REGISTER + 1;
    list_append(&parser->file->levels.any, level);
    *parser = (struct parser){.lexer = parser->lexer, .file = parser->file, .level = level};
}

static enum terrain checked_terrain(struct parser *parser, char character)
{
    if (!des_terrain(character) && isprint((unsigned char)character)) {
        lexer_fail(&parser->lexer, "'%c' is not a map character", character);
    } else if (!des_terrain(character)) {
        lexer_fail(&parser->lexer, "a map cannot hold tabs, controls or anything but ASCII");
    }
    return des_terrain(character);
}

enum terrain read_terrain(struct parser *parser)
{
    return checked_terrain(parser, (char)lexer_demand(&parser->lexer, TOKEN_CHARACTER).number);
}

void read_maze(struct parser *parser)
{
    start_level(parser, false);
    read_comma(parser);
    parser->level->fill = lexer_accept(&parser->lexer, "random") ? TERRAIN_NONE : read_terrain(parser);
}

void read_level(struct parser *parser)
{
    start_level(parser, true);
}

static int trait_called(const char *flag)
{
    static const struct choice classic_flags[] = {{"noteleport", LEVEL_NO_TELEPORT},
                                                  {"nommap", LEVEL_NO_MAP},
                                                  {"hardfloor", LEVEL_HARD_FLOOR},
                                                  {"shortsighted", LEVEL_SHORT_SIGHTED}};
    for (int i = 0; i < COUNT_OF(classic_flags); i++) {
        if (strcmp(classic_flags[i].word, flag) == 0) {
            return classic_flags[i].value;
        }
    }
    return names_find(&level_trait_names, flag);
}

void read_flags(struct parser *parser)
{
    do {
        const char *flag = lexer_demand(&parser->lexer, TOKEN_WORD).text;
        int trait = trait_called(flag);
        if (!trait) {
            lexer_fail(&parser->lexer, "there is no flag called %s", flag);
        }
        set_add(parser->level->traits, trait);
    } while (lexer_accept(&parser->lexer, ","));
}

void read_message(struct parser *parser)
{
    struct text *message = &parser->level->message;
    text_add(message, message->length > 0 ? "  " : "");
    text_add(message, read_string(parser));
}

void read_init_map(struct parser *parser)
{
    struct des_cave *cave = &parser->level->cave;
    if (parser->part) {
        lexer_fail(&parser->lexer, "INIT_MAP must come before any map");
    }
    cave->foreground = read_terrain(parser);
    read_comma(parser);
    cave->background = read_terrain(parser);
    read_comma(parser);
    cave->smoothed = read_truth(parser, false);
    read_comma(parser);
    cave->joined = read_truth(parser, false);
    read_comma(parser);
    cave->lit = read_lighting(parser);
    read_comma(parser);
    cave->walled = read_truth(parser, true);
}

struct des_part *start_part(struct parser *parser, enum part_kind kind)
{
    parser->part = allocate(1, sizeof *parser->part);
    parser->part->kind = kind;
    list_append(&parser->level->parts.any, parser->part);
    return parser->part;
}

void read_nomap(struct parser *parser)
{
    start_part(parser, PART_MAP)->bounds = WHOLE_MAP;
}

static bool is_comment(const char *line)
{
    const char *at = line;
    while (isdigit((unsigned char)*at) || des_terrain(*at)) {
        at++;
    }
    return *line == '#' && *at;
}

/* Digits are left out, since they serve as rulers. Returns the row's width. */
static int read_row(struct parser *parser, const char *line, char row[WIDEST_MAP])
{
    int width = 0;
    memset(row, ' ', WIDEST_MAP);
    for (; *line && !parser->lexer.failed; line++) {
        if (isdigit((unsigned char)*line) || !checked_terrain(parser, *line)) {
            continue;
        }
        if (width == WIDEST_MAP) {
            lexer_fail(&parser->lexer, "a map can be at most %d squares wide", WIDEST_MAP);
        } else {
            row[width++] = *line;
        }
    }
    return width;
}

/* Returns the map's size. */
static struct pos read_rows(struct parser *parser, char rows[MAP_HEIGHT][WIDEST_MAP])
{
    struct lexer *lexer = &parser->lexer;
    struct text line = {0};
    struct pos size = {0};
    int start = lexer->next.line;
    bool closed = false;
    if (lexer_raw_line(lexer, &line) && strspn(text_string(&line), " \t") < line.length) {
        lexer_fail(lexer, "MAP must be alone on its line");
    }
    while (!closed && lexer_raw_line(lexer, &line)) {
        const char *row = text_string(&line);
        closed = starts_with(row + strspn(row, " \t"), "ENDMAP");
        if (closed || is_comment(row)) {
            continue;
        }
        if (size.y == MAP_HEIGHT) {
            lexer_fail(lexer, "a map can have at most %d rows before its ENDMAP", MAP_HEIGHT);
        } else {
            int width = read_row(parser, row, rows[size.y]);
            size = pos_at(max(size.x, width), size.y + 1);
        }
    }
    text_free(&line);
    if (!closed || size.x == 0) {
        lexer->last.line = start;
        lexer_fail(lexer, closed ? "this MAP is empty" : "this MAP has no ENDMAP");
    }
    lexer_take(lexer);
    return size;
}

/* Maps start on odd squares, so that a maze lines up with them. */
static int map_origin(int length, int space, int quarters, int limit)
{
    int origin = MAZE_MARGIN + (space - length) * quarters / JUSTIFY_QUARTERS;
    if (quarters == 0 || quarters == JUSTIFY_QUARTERS) {
        origin = quarters == 0 ? NEAR_EDGE : space + 1 - length;
    }
    origin += origin % 2 == 0;
    origin -= origin + length > limit ? 2 : 0;
    return clamp(origin, 0, limit - length);
}

static struct pos read_corner(struct parser *parser)
{
    int x = read_number(parser, 1, MAP_WIDTH - 1);
    read_comma(parser);
    int y = read_number(parser, 0, MAP_HEIGHT - 1);
    lexer_expect(&parser->lexer, ")");
    return pos_at(x, y);
}

void read_geometry(struct parser *parser)
{
    bool exact = lexer_accept(&parser->lexer, "(");
    struct pos wanted = exact ? read_corner(parser) : read_justification(parser);
    if (!lexer_sees(&parser->lexer, "MAP")) {
        lexer_expected(&parser->lexer, "MAP");
    }
    char rows[MAP_HEIGHT][WIDEST_MAP];
    struct pos size = read_rows(parser, rows);
    if (parser->lexer.failed || (size.x == 1 && size.y == 1 && parser->level->cave.foreground)) {
        read_nomap(parser);
        return;
    }
    struct des_part *part = start_part(parser, PART_MAP);
    int left = exact ? min(wanted.x, MAP_WIDTH - size.x) : map_origin(size.x, WIDEST_MAP, wanted.x, MAP_WIDTH);
    int top = exact ? min(wanted.y, MAP_HEIGHT - size.y) : map_origin(size.y, MAZE_HEIGHT, wanted.y, MAP_HEIGHT);
    part->bounds = room_sized(pos_at(left, top), size);
    for (int y = 0; y < size.y; y++) {
        text_add_bytes(&part->drawing, rows[y], (size_t)size.x);
    }
}

static void read_register(struct parser *parser, enum register_kind kind)
{
    struct des_level *level = parser->level;
    if (level->register_count == MOST_REGISTERS) {
        lexer_fail(&parser->lexer, "this level has too many RANDOM_ lists");
        return;
    }
    parser->registers[kind] = level->register_count++;
    struct des_register *list = &level->registers[parser->registers[kind]];
    do {
        if (list->count == REGISTER_LENGTH) {
            lexer_fail(&parser->lexer, "a RANDOM_ list can have at most %d entries", REGISTER_LENGTH);
            return;
        }
        list->values[list->count++] = kind == REGISTER_PLACES ? read_square(parser) : read_symbol(parser, kind);
    } while (lexer_accept(&parser->lexer, ","));
}

void read_random_places(struct parser *parser)
{
    read_register(parser, REGISTER_PLACES);
}

void read_random_monsters(struct parser *parser)
{
    read_register(parser, REGISTER_MONSTERS);
}

void read_random_objects(struct parser *parser)
{
    read_register(parser, REGISTER_OBJECTS);
}
