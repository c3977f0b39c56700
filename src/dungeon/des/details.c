/* Reading the statements that add terrain to a map or a room. */
#include "dungeon/des/parser.h"
#include "dungeon/generators/carve.h"

#include <string.h>

static const struct choice sides[] = {{"north", NORTH}, {"south", SOUTH}, {"east", EAST}, {"west", WEST}, {0}};
static const struct choice door_states[] = {{"open", DOOR_OPEN},    {"closed", DOOR_CLOSED}, {"locked", DOOR_LOCKED},
                                            {"nodoor", DOOR_EMPTY}, {"broken", DOOR_BROKEN}, {0}};
static const struct choice stairs[] = {{"up", TERRAIN_UP_STAIRS}, {"down", TERRAIN_DOWN_STAIRS}, {0}};

static struct des_order *add_order_at(struct parser *parser, enum order_kind kind)
{
    struct des_order *order = add_order(parser, kind);
    order->at = read_position(parser);
    return order;
}

int read_side(struct parser *parser)
{
    return read_choice(parser, sides);
}

void read_wallify(struct parser *parser)
{
    add_order(parser, ORDER_WALLIFY);
}

void read_non_diggable(struct parser *parser)
{
    add_order(parser, ORDER_NON_DIGGABLE)->area = read_area(parser);
}

void read_non_passwall(struct parser *parser)
{
    add_order(parser, ORDER_NON_PASSWALL)->area = read_area(parser);
}

void read_region(struct parser *parser)
{
    static const struct choice fillings[] = {{"filled", false}, {"unfilled", true}, {0}};
    struct des_order *order = add_order(parser, ORDER_REGION);
    order->area = read_area(parser);
    read_comma(parser);
    order->lit = read_lighting(parser);
    read_comma(parser);
    order->type = read_room_type(parser);
    if (lexer_accept(&parser->lexer, ",")) {
        order->type.unfilled = read_choice(parser, fillings);
    }
    order->irregular = lexer_accept(&parser->lexer, ",") && read_truth(parser, false);
}

static void read_room_door(struct parser *parser)
{
    const struct des_part *room = parser->part;
    struct des_order *order = add_order(parser, ORDER_ROOM_DOOR);
    order->secret = read_truth(parser, true);
    read_comma(parser);
    order->door = read_choice_or_random(parser, door_states);
    read_comma(parser);
    order->side = read_choice_or_random(parser, sides);
    read_comma(parser);
    int length = order->side == NORTH || order->side == SOUTH ? room->width : room->height;
    order->offset = read_number_or_random(parser, 0, length == DES_RANDOM ? MAP_WIDTH : length - 1);
    if (order->side == DES_RANDOM && order->offset != DES_RANDOM) {
        lexer_fail(&parser->lexer, "a door in a random wall needs a random offset");
    }
}

/* Whether the map has one of these characters there. */
static bool is_drawn_as(const struct des_part *map, struct pos at, const char *characters)
{
    int width = room_width(map->bounds);
    int index = at.y * width + at.x;
    return at.x >= 0 && at.y >= 0 && at.x < width && (size_t)index < map->drawing.length &&
           strchr(characters, map->drawing.bytes[index]);
}

static bool is_outright(struct des_value position)
{
    return !position.shuffled && position.value != DES_RANDOM;
}

static struct pos unpacked(int square)
{
    return pos_at(square % MAP_WIDTH, square / MAP_WIDTH);
}

void read_door(struct parser *parser)
{
    if (parser->level->of_rooms) {
        read_room_door(parser);
        return;
    }
    struct des_order *order = add_order(parser, ORDER_DOOR);
    order->door = read_choice_or_random(parser, door_states);
    read_comma(parser);
    order->at = read_position(parser);
    if (is_outright(order->at) && !is_drawn_as(parser->part, unpacked(order->at.value), "+S")) {
        lexer_fail(&parser->lexer, "a DOOR must be on a + or an S of the map");
    }
}

void read_stair(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_STAIRS);
    int numbers[4] = {0};
    if (parser->level->of_rooms || !(lexer_sees(&parser->lexer, "(") || lexer_sees(&parser->lexer, "levregion"))) {
        order->at = read_position(parser);
    } else if (lexer_sees(&parser->lexer, "levregion")) {
        order->kind = ORDER_STAIRS_IN_AREA;
        order->area = read_area(parser);
    } else if (read_tuple(parser, numbers) == 4) {
        order->kind = ORDER_STAIRS_IN_AREA;
        order->area.rectangle = checked_rectangle(parser, numbers);
    } else {
        order->at.value = checked_square(parser, numbers[0], numbers[1]);
    }
    read_comma(parser);
    if (order->kind == ORDER_STAIRS_IN_AREA) {
        order->except = read_exception(parser);
        read_comma(parser);
    }
    order->terrain = read_choice(parser, stairs);
}

void read_ladder(struct parser *parser)
{
    static const struct choice ladders[] = {{"up", TERRAIN_UP_LADDER}, {"down", TERRAIN_DOWN_LADDER}, {0}};
    struct des_order *order = add_order_at(parser, ORDER_STAIRS);
    read_comma(parser);
    order->terrain = read_choice(parser, ladders);
}

static struct des_order *add_order_in_area(struct parser *parser, enum order_kind kind)
{
    struct des_order *order = add_order(parser, kind);
    order->area = read_area(parser);
    read_comma(parser);
    order->except = read_exception(parser);
    return order;
}

void read_branch(struct parser *parser)
{
    add_order_in_area(parser, ORDER_STAIRS_IN_AREA);
}

void read_portal(struct parser *parser)
{
    struct des_order *order = add_order_in_area(parser, ORDER_PORTAL);
    read_comma(parser);
    order->text = read_string(parser);
}

void read_teleport_region(struct parser *parser)
{
    static const struct choice ways[] = {{"up", APPROACH_FROM_BELOW}, {"down", APPROACH_FROM_ABOVE}, {0}};
    struct des_order *order = add_order_in_area(parser, ORDER_TELEPORT_REGION);
    if (lexer_accept(&parser->lexer, ",")) {
        int approach = read_choice(parser, ways);
        order->approaches |= flag_of(approach);
    } else {
        order->approaches |= flag_of(APPROACH_FROM_ABOVE);
        order->approaches |= flag_of(APPROACH_FROM_BELOW);
    }
}

void read_drawbridge(struct parser *parser)
{
    static const struct choice states[] = {{"open", DOOR_OPEN}, {"closed", DOOR_CLOSED}, {0}};
    struct des_order *order = add_order_at(parser, ORDER_DRAWBRIDGE);
    read_comma(parser);
    order->side = read_side(parser);
    read_comma(parser);
    order->door = read_choice_or_random(parser, states);
    if (is_outright(order->at) &&
        !is_drawn_as(parser->part, step_toward(unpacked(order->at.value), order->side), "-|")) {
        lexer_fail(&parser->lexer, "a DRAWBRIDGE must have a wall of the map on that side");
    }
}

void read_mazewalk(struct parser *parser)
{
    struct des_order *order = add_order_at(parser, ORDER_MAZEWALK);
    read_comma(parser);
    order->side = read_side(parser);
}

void read_altar(struct parser *parser)
{
    static const struct choice kinds[] = {
        {"altar", ALTAR_PLAIN}, {"shrine", ALTAR_SHRINE}, {"sanctum", ALTAR_SANCTUM}, {0}};
    struct des_order *order = add_order_at(parser, ORDER_ALTAR);
    read_comma(parser);
    order->alignment = read_alignment(parser);
    read_comma(parser);
    order->altar = read_choice_or_random(parser, kinds);
}

void read_fountain(struct parser *parser)
{
    add_order_at(parser, ORDER_FEATURE)->terrain = TERRAIN_FOUNTAIN;
}

void read_sink(struct parser *parser)
{
    add_order_at(parser, ORDER_FEATURE)->terrain = TERRAIN_SINK;
}

void read_furnace(struct parser *parser)
{
    add_order_at(parser, ORDER_FEATURE)->terrain = TERRAIN_FURNACE;
}

void read_pool(struct parser *parser)
{
    add_order_at(parser, ORDER_FEATURE)->terrain = TERRAIN_WATER;
}
