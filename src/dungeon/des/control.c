/* Reading the statements that are carried out as they come: variables, choices, loops and painting. */
#include "dungeon/des/parser.h"
#include "dungeon/generators/carve.h"

enum { DEEPEST_BLOCK = 12, MOST_WEIGHT = 100 };

static void read_block(struct parser *parser, struct des_order_list *block)
{
    struct lexer *lexer = &parser->lexer;
    struct des_order_list *outer = parser->block;
    lexer_expect(lexer, "{");
    if (++parser->depth > DEEPEST_BLOCK) {
        lexer_fail(lexer, "blocks can be at most %d deep", DEEPEST_BLOCK);
    }
    parser->block = block;
    while (lexer->next.kind != TOKEN_END && !lexer_sees(lexer, "}")) {
        read_statement(parser);
    }
    parser->block = outer;
    parser->depth--;
    lexer_expect(lexer, "}");
}

static const struct des_expression *read_figure_in_brackets(struct parser *parser)
{
    lexer_expect(&parser->lexer, "[");
    const struct des_expression *figure = read_expression(parser, TYPE_NUMBER);
    lexer_expect(&parser->lexer, "]");
    return figure;
}

void read_assignment(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_SET);
    const char *name = lexer_demand(&parser->lexer, TOKEN_WORD).text;
    lexer_expect(&parser->lexer, "=");
    order->value = read_any_expression(parser);
    order->variable = declare_variable(parser, name, order->value->type);
}

void read_if(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_IF);
    order->value = read_figure_in_brackets(parser);
    read_block(parser, &order->body);
    if (lexer_accept(&parser->lexer, "ELSE")) {
        read_block(parser, &order->otherwise);
    }
}

/* Its body holds an order for each alternative, whose own body is the block. */
void read_choose(struct parser *parser)
{
    struct des_order_list *outer = parser->block;
    parser->block = &add_order(parser, ORDER_CHOOSE)->body;
    do {
        read_block(parser, &add_order(parser, ORDER_CHOOSE)->body);
    } while (lexer_accept(&parser->lexer, "OR"));
    parser->block = outer;
}

void read_loop(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_LOOP);
    order->value = read_figure_in_brackets(parser);
    read_block(parser, &order->body);
}

void read_each(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_EACH);
    lexer_expect(&parser->lexer, "$");
    const char *name = lexer_demand(&parser->lexer, TOKEN_WORD).text;
    lexer_expect(&parser->lexer, "IN");
    order->value = read_expression(parser, TYPE_SQUARES);
    order->variable = declare_variable(parser, name, TYPE_SQUARES);
    read_block(parser, &order->body);
}

void read_paint(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_PAINT);
    order->value = read_expression(parser, TYPE_SQUARES);
    read_comma(parser);
    order->terrain = read_terrain(parser);
}

void read_light(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_LIGHT);
    order->value = read_expression(parser, TYPE_SQUARES);
    read_comma(parser);
    order->lit = read_lighting(parser);
}

void read_generator(struct parser *parser)
{
    const char *name = read_string(parser);
    enum generator generator = names_find(&generator_names, name);
    if (!generator) {
        lexer_fail(&parser->lexer, "there is no generator called \"%s\"", name);
    } else if (parser->part) {
        lexer_fail(&parser->lexer, "GENERATOR must come before any map");
    }
    read_nomap(parser);
    parser->part->generator = generator;
    for (enum mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
        if (set_has(generator_defs[generator].marks, mark)) {
            parser->level->mark_variables[mark] = declare_variable(parser, name_of(&mark_names, mark), TYPE_SQUARES);
        }
    }
}

void read_weight(struct parser *parser)
{
    parser->level->weight = read_number(parser, 1, MOST_WEIGHT);
}
