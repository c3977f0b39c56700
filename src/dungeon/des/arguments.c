/* Reading the arguments of .des statements. */
#include "dungeon/des/parser.h"
#include "dungeon/generators/carve.h"

#include <string.h>

static const struct {
    const char *word, *statement;
} registers[REGISTER_KINDS] = {
    [REGISTER_PLACES] = {"place", "RANDOM_PLACES"},
    [REGISTER_MONSTERS] = {"monster", "RANDOM_MONSTERS"},
    [REGISTER_OBJECTS] = {"object", "RANDOM_OBJECTS"},
};

struct des_order *add_order(struct parser *parser, enum order_kind kind)
{
    struct des_order *order = allocate(1, sizeof *order);
    *order = (struct des_order){.kind = kind, .chance = parser->chance};
    list_append(parser->block ? &parser->block->any : &parser->part->orders.any, order);
    return order;
}

void read_comma(struct parser *parser)
{
    lexer_expect(&parser->lexer, ",");
}

static int choose(struct parser *parser, const struct choice *choices, bool may_be_random)
{
    if (may_be_random && lexer_accept(&parser->lexer, "random")) {
        return DES_RANDOM;
    }
    for (const struct choice *choice = choices; choice->word; choice++) {
        if (lexer_accept(&parser->lexer, choice->word)) {
            return choice->value;
        }
    }
    struct text words = {0};
    for (const struct choice *choice = choices; choice->word; choice++) {
        text_add(&words, choice == choices ? "" : choice[1].word || may_be_random ? ", " : " or ");
        text_add(&words, choice->word);
    }
    text_add(&words, may_be_random ? " or random" : "");
    lexer_expected(&parser->lexer, text_string(&words));
    text_free(&words);
    return choices->value;
}

int read_choice(struct parser *parser, const struct choice *choices)
{
    return choose(parser, choices, false);
}

int read_choice_or_random(struct parser *parser, const struct choice *choices)
{
    return choose(parser, choices, true);
}

int read_number(struct parser *parser, int least, int most)
{
    int number = lexer_demand(&parser->lexer, TOKEN_NUMBER).number;
    if (number < least || number > most) {
        lexer_fail(&parser->lexer, "expected a number from %d to %d, not %d", least, most, number);
    }
    return clamp(number, least, most);
}

int read_number_or_random(struct parser *parser, int least, int most)
{
    return lexer_accept(&parser->lexer, "random") ? DES_RANDOM : read_number(parser, least, most);
}

int read_truth(struct parser *parser, bool may_be_random)
{
    static const struct choice truths[] = {{"true", true}, {"false", false}, {0}};
    return choose(parser, truths, may_be_random);
}

int read_lighting(struct parser *parser)
{
    static const struct choice lightings[] = {{"lit", true}, {"unlit", false}, {0}};
    return read_choice_or_random(parser, lightings);
}

const char *read_string(struct parser *parser)
{
    return lexer_demand(&parser->lexer, TOKEN_STRING).text;
}

const char *read_string_or_random(struct parser *parser)
{
    return lexer_accept(&parser->lexer, "random") ? NULL : read_string(parser);
}

int read_tuple(struct parser *parser, int numbers[4])
{
    int count = 0;
    lexer_expect(&parser->lexer, "(");
    do {
        numbers[count++] = read_number(parser, 0, MAP_WIDTH - 1);
        read_comma(parser);
        numbers[count++] = read_number(parser, 0, MAP_HEIGHT - 1);
    } while (count < 4 && lexer_accept(&parser->lexer, ","));
    lexer_expect(&parser->lexer, ")");
    return count;
}

int checked_square(struct parser *parser, int x, int y)
{
    const struct des_part *part = parser->part;
    struct pos size = pos_at(MAP_WIDTH, MAP_HEIGHT);
    if (part->kind != PART_MAP && part->width != DES_RANDOM) {
        size = pos_at(part->width, part->height);
    } else if (part->kind == PART_MAP && parser->level->cave.foreground) {
        size = pos_at(MAP_WIDTH - part->bounds.low.x, MAP_HEIGHT - part->bounds.low.y);
    } else if (part->kind == PART_MAP) {
        size = pos_at(room_width(part->bounds), room_height(part->bounds));
    }
    if (x >= size.x || y >= size.y) {
        lexer_fail(&parser->lexer, "(%d,%d) is outside the %s, which ends at (%d,%d)", x, y,
                   part->kind == PART_MAP ? "map" : "room", size.x - 1, size.y - 1);
        return 0;
    }
    return (int)square_index(pos_at(x, y));
}

int read_square(struct parser *parser)
{
    int numbers[4] = {0};
    if (read_tuple(parser, numbers) != 2) {
        lexer_fail(&parser->lexer, "expected a position, not a rectangle");
    }
    return checked_square(parser, numbers[0], numbers[1]);
}

static struct des_value read_index(struct parser *parser, int shuffled)
{
    lexer_expect(&parser->lexer, "[");
    int index = read_number(parser, 0, max(parser->level->registers[shuffled].count - 1, 0));
    lexer_expect(&parser->lexer, "]");
    return (struct des_value){.value = index, .shuffled = shuffled};
}

/* Reads `random`, or an entry of a register, if that is what comes next. */
static bool read_unsettled(struct parser *parser, enum register_kind kind, struct des_value *value)
{
    if (lexer_accept(&parser->lexer, "random")) {
        *value = (struct des_value){.value = DES_RANDOM};
        return true;
    }
    if (!lexer_accept(&parser->lexer, registers[kind].word)) {
        return false;
    }
    if (!parser->registers[kind]) {
        lexer_fail(&parser->lexer, "%s[] needs %s before it", registers[kind].word, registers[kind].statement);
    }
    *value = read_index(parser, parser->registers[kind]);
    return true;
}

struct des_value read_position(struct parser *parser)
{
    struct des_value position = {0};
    if (sees_expression(parser)) {
        position = (struct des_value){.value = DES_RANDOM, .among = read_expression(parser, TYPE_SQUARES)};
    } else if (!read_unsettled(parser, REGISTER_PLACES, &position)) {
        position.value = read_square(parser);
    }
    return position;
}

static struct room ordered_rectangle(struct parser *parser, const int corners[4], struct pos origin)
{
    if (corners[2] < corners[0] || corners[3] < corners[1]) {
        lexer_fail(&parser->lexer, "a rectangle runs from its top left corner to its bottom right");
    }
    return (struct room){.low = pos_at(max(origin.x + corners[0], 1), origin.y + corners[1]),
                         .high = pos_at(max(origin.x + corners[2], 1), origin.y + corners[3])};
}

struct room checked_rectangle(struct parser *parser, const int corners[4])
{
    checked_square(parser, corners[2], corners[3]);
    return ordered_rectangle(parser, corners, parser->part->bounds.low);
}

static void read_corners(struct parser *parser, int corners[4])
{
    if (read_tuple(parser, corners) != 4) {
        lexer_fail(&parser->lexer, "expected a rectangle, not a position");
    }
}

static struct des_area read_area_or_nothing(struct parser *parser, bool may_be_empty)
{
    if (sees_expression(parser)) {
        return (struct des_area){.expression = read_expression(parser, TYPE_SQUARES)};
    }
    bool absolute = lexer_accept(&parser->lexer, "levregion");
    int corners[4] = {0};
    read_corners(parser, corners);
    struct room rectangle = absolute ? ordered_rectangle(parser, corners, NOWHERE) : checked_rectangle(parser, corners);
    return may_be_empty && !corners[2] && !corners[3] ? (struct des_area){0}
                                                      : (struct des_area){.rectangle = rectangle};
}

struct des_area read_area(struct parser *parser)
{
    return read_area_or_nothing(parser, false);
}

struct des_area read_exception(struct parser *parser)
{
    return read_area_or_nothing(parser, true);
}

static bool is_symbol(char symbol, enum register_kind kind)
{
    bool known = false;
    for (enum species species = SPECIES_NONE + 1; kind == REGISTER_MONSTERS && species < SPECIES_COUNT; species++) {
        known |= species_defs[species].symbol.symbol == symbol;
    }
    for (enum object object = OBJECT_NONE + 1; kind == REGISTER_OBJECTS && object < OBJECT_COUNT; object++) {
        known |= object_class_defs[object_defs[object].class].symbol == symbol;
    }
    return known;
}

char read_symbol(struct parser *parser, enum register_kind kind)
{
    char symbol = (char)lexer_demand(&parser->lexer, TOKEN_CHARACTER).number;
    if (!is_symbol(symbol, kind)) {
        lexer_warn(&parser->lexer, "no %s has the symbol '%c'; a random one stands in", registers[kind].word, symbol);
    }
    return symbol;
}

struct des_value read_class(struct parser *parser, enum register_kind kind)
{
    struct des_value class = {0};
    if (!read_unsettled(parser, kind, &class)) {
        class.value = (unsigned char)read_symbol(parser, kind);
    }
    return class;
}

static const struct choice alignments[] = {{"law", ALIGNMENT_LAWFUL},
                                           {"neutral", ALIGNMENT_NEUTRAL},
                                           {"chaos", ALIGNMENT_CHAOTIC},
                                           {"noalign", ALIGNMENT_NONE},
                                           {"coaligned", DES_COALIGNED},
                                           {"noncoaligned", DES_NONCOALIGNED},
                                           {0}};

bool sees_alignment(const struct parser *parser)
{
    bool seen = lexer_sees(&parser->lexer, "align") || lexer_sees(&parser->lexer, "random");
    for (const struct choice *choice = alignments; choice->word; choice++) {
        seen |= lexer_sees(&parser->lexer, choice->word);
    }
    return seen;
}

struct des_value read_alignment(struct parser *parser)
{
    if (lexer_accept(&parser->lexer, "align")) {
        return read_index(parser, ALIGNMENT_REGISTER);
    }
    return (struct des_value){.value = read_choice_or_random(parser, alignments)};
}
