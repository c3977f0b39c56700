/* Reading the statements that start rooms, and that join them. */
#include "dungeon/des/parser.h"
#include "dungeon/generators/carve.h"

#include <string.h>

enum { WIDEST_ROOM = EASTMOST_FLOOR - WESTMOST_FLOOR + 1, TALLEST_ROOM = SOUTHMOST_FLOOR - NORTHMOST_FLOOR + 1 };
enum { SMALLEST_PARENT = 4 };

/* "(a, b)" or `random`. */
static void read_pair(struct parser *parser, int least, struct pos most, int *a, int *b)
{
    *a = *b = DES_RANDOM;
    if (!lexer_accept(&parser->lexer, "random")) {
        lexer_expect(&parser->lexer, "(");
        *a = read_number(parser, least, most.x);
        read_comma(parser);
        *b = read_number(parser, least, most.y);
        lexer_expect(&parser->lexer, ")");
    }
}

static struct des_part *start_room(struct parser *parser, enum part_kind kind)
{
    struct des_part *room = start_part(parser, kind);
    room->type = read_room_type(parser);
    read_comma(parser);
    room->lit = read_lighting(parser);
    read_comma(parser);
    return room;
}

static void read_stocking(struct parser *parser, struct des_part *room)
{
    if (lexer_accept(&parser->lexer, ",")) {
        room->type.unfilled = !read_truth(parser, false);
    }
}

void read_room(struct parser *parser)
{
    struct des_part *room = start_room(parser, PART_ROOM);
    read_pair(parser, 1, pos_at(GRID_CELLS, GRID_CELLS), &room->x, &room->y);
    read_comma(parser);
    room->across = room->down = DES_RANDOM;
    if (!lexer_accept(&parser->lexer, "random")) {
        lexer_expect(&parser->lexer, "(");
        struct pos quarters = read_justification(parser);
        room->across = quarters.x;
        room->down = quarters.y;
        lexer_expect(&parser->lexer, ")");
    }
    read_comma(parser);
    read_pair(parser, 1, pos_at(WIDEST_ROOM, TALLEST_ROOM), &room->width, &room->height);
    read_stocking(parser, room);
}

static void find_parent(struct parser *parser, struct des_part *subroom, const char *name)
{
    const struct des_part_list *parts = &parser->level->parts;
    for (subroom->parent = parts->count - 1; subroom->parent >= 0; subroom->parent--) {
        const struct des_part *parent = parts->at[subroom->parent];
        if (parent->kind != PART_ROOM || !parent->name || strcmp(parent->name, name) != 0) {
            continue;
        }
        if (parent->width != DES_RANDOM && (min(parent->width, parent->height) < SMALLEST_PARENT ||
                                            max(subroom->x, 0) + max(subroom->width, 1) > parent->width ||
                                            max(subroom->y, 0) + max(subroom->height, 1) > parent->height)) {
            lexer_fail(&parser->lexer, "this SUBROOM does not fit in \"%s\"", name);
        }
        return;
    }
    lexer_fail(&parser->lexer, "no ROOM before this has the NAME \"%s\"", name);
}

void read_subroom(struct parser *parser)
{
    struct des_part *room = start_room(parser, PART_SUBROOM);
    read_pair(parser, 0, pos_at(WIDEST_ROOM, TALLEST_ROOM), &room->x, &room->y);
    read_comma(parser);
    read_pair(parser, 1, pos_at(WIDEST_ROOM, TALLEST_ROOM), &room->width, &room->height);
    read_comma(parser);
    find_parent(parser, room, read_string(parser));
    read_stocking(parser, room);
}

void read_name(struct parser *parser)
{
    parser->part->name = read_string(parser);
}

void read_random_corridors(struct parser *parser)
{
    parser->level->corridors = true;
}

void read_room_chance(struct parser *parser)
{
    parser->part->type.chance = read_number(parser, 1, 100);
}

/* Rooms are numbered from 0 in the order written, without their subrooms. Returns the index of its part. */
static int read_room_number(struct parser *parser)
{
    int number = read_number(parser, 0, INT_MAX);
    for (int i = 0, rooms = 0; i < parser->level->parts.count; i++) {
        if (parser->level->parts.at[i]->kind == PART_ROOM && rooms++ == number) {
            return i;
        }
    }
    lexer_fail(&parser->lexer, "there is no room %d before this; they are numbered from 0", number);
    return 0;
}

static struct des_exit read_exit(struct parser *parser)
{
    lexer_expect(&parser->lexer, "(");
    struct des_exit exit = {.part = read_room_number(parser)};
    read_comma(parser);
    exit.side = read_side(parser);
    read_comma(parser);
    exit.door = read_number_or_random(parser, 0, MAP_WIDTH);
    lexer_expect(&parser->lexer, ")");
    return exit;
}

void read_corridor(struct parser *parser)
{
    struct des_exit from = read_exit(parser);
    read_comma(parser);
    if (parser->lexer.next.kind == TOKEN_NUMBER) {
        lexer_take(&parser->lexer);
        lexer_warn(&parser->lexer, "a CORRIDOR that ends in a bare number digs nothing");
        return;
    }
    struct des_order *order = allocate(1, sizeof *order);
    *order = (struct des_order){.exits = {from, read_exit(parser)}};
    list_append(&parser->level->passages.any, order);
}
