/* Reading the expressions of a .des file, and checking their types. */
#include "dungeon/des/parser.h"

#include <bsd/stdlib.h>
#include <ctype.h>
#include <string.h>

enum { MOST_TERMS = 200, LARGEST_CONSTANT = 9999999 };

static const char *const type_names[] = {[TYPE_NUMBER] = "a number",
                                         [TYPE_SQUARES] = "some squares",
                                         [TYPE_MONSTER] = "a kind of monster",
                                         [TYPE_OBJECT] = "a kind of object"};

/* Each letter of `takes` is an argument: n a number, s squares, t a map character, d a side. */
static const struct function {
    const char *name, *takes;
    enum operation operation;
    enum des_type gives;
} functions[] = {
    {"depth", "", OP_DEPTH, TYPE_NUMBER},
    {"rung", "", OP_RUNG, TYPE_NUMBER},
    {"rungs", "", OP_RUNGS, TYPE_NUMBER},
    {"past", "", OP_PAST, TYPE_NUMBER},
    {"atheist", "", OP_ATHEIST, TYPE_NUMBER},
    {"between", "nn", OP_BETWEEN, TYPE_NUMBER},
    {"count", "s", OP_COUNT, TYPE_NUMBER},
    {"x", "s", OP_X, TYPE_NUMBER},
    {"y", "s", OP_Y, TYPE_NUMBER},
    {"all", "", OP_ALL, TYPE_SQUARES},
    {"at", "nn", OP_RECTANGLE, TYPE_SQUARES},
    {"box", "nnnn", OP_RECTANGLE, TYPE_SQUARES},
    {"line", "ss", OP_LINE, TYPE_SQUARES},
    {"circle", "sn", OP_ELLIPSE, TYPE_SQUARES},
    {"ellipse", "snn", OP_ELLIPSE, TYPE_SQUARES},
    {"outline", "s", OP_OUTLINE, TYPE_SQUARES},
    {"flood", "s", OP_FLOOD, TYPE_SQUARES},
    {"within", "ss", OP_OVERLAP, TYPE_SQUARES},
    {"without", "ss", OP_WITHOUT, TYPE_SQUARES},
    {"thin", "sn", OP_THIN, TYPE_SQUARES},
    {"only", "st", OP_OF_TERRAIN, TYPE_SQUARES},
    {"grow", "s", OP_GROW, TYPE_SQUARES},
    {"stretch", "sd", OP_GROW, TYPE_SQUARES},
    {"pick", "s", OP_PICK, TYPE_SQUARES},
    {"take", "s", OP_TAKE, TYPE_SQUARES},
    {"farthest", "ss", OP_FARTHEST, TYPE_SQUARES},
};

/* From the loosest binding to the tightest. `swapped` ones are another's mirror image. */
static const struct infix {
    const char *mark;
    int binding;
    enum operation operation;
    bool swapped;
} infixes[] = {
    {"==", 1, OP_EQUAL, false},   {"!=", 1, OP_UNEQUAL, false}, {"<", 1, OP_LESS, false},  {">", 1, OP_LESS, true},
    {"<=", 1, OP_AT_MOST, false}, {">=", 1, OP_AT_MOST, true},  {"+", 2, OP_ADD, false},   {"-", 2, OP_SUBTRACT, false},
    {"*", 3, OP_MULTIPLY, false}, {"/", 3, OP_DIVIDE, false},   {"&", 3, OP_UNION, false},
};

/* Counting them bounds how deep the reader and the builder recurse. */
static struct des_expression *new_term(struct parser *parser, enum operation operation, enum des_type type, int number)
{
    if (++parser->terms > MOST_TERMS) {
        lexer_fail(&parser->lexer, "a statement can have at most %d terms", MOST_TERMS);
    }
    struct des_expression *term = allocate(1, sizeof *term);
    *term = (struct des_expression){.operation = operation, .type = type, .number = number};
    list_append(&parser->file->blocks, term);
    return term;
}

static const struct des_expression *checked(struct parser *parser, const struct des_expression *term,
                                            enum des_type type)
{
    if (term->type != type) {
        lexer_fail(&parser->lexer, "expected %s, not %s", type_names[type], type_names[term->type]);
    }
    return term;
}

static int find_variable(const struct des_level *level, const char *name)
{
    int index = level->variable_count - 1;
    while (index >= 0 && strcmp(level->variables[index].name, name) != 0) {
        index--;
    }
    return index;
}

int declare_variable(struct parser *parser, const char *name, enum des_type type)
{
    struct des_level *level = parser->level;
    int index = find_variable(level, name);
    if (index >= 0 && level->variables[index].type != type) {
        lexer_fail(&parser->lexer, "$%s holds %s, not %s", name, type_names[level->variables[index].type],
                   type_names[type]);
    } else if (index < 0 && level->variable_count == MOST_VARIABLES) {
        lexer_fail(&parser->lexer, "a level can have at most %d variables", MOST_VARIABLES);
    } else if (index < 0) {
        index = level->variable_count++;
        level->variables[index] = (struct des_declaration){name, type};
    }
    return max(index, 0);
}

static const struct des_expression *read_variable(struct parser *parser)
{
    const char *name = lexer_demand(&parser->lexer, TOKEN_WORD).text;
    int index = find_variable(parser->level, name);
    if (index < 0) {
        lexer_fail(&parser->lexer, "$%s has not been given a value", name);
        index = 0;
    }
    return new_term(parser, OP_VARIABLE, parser->level->variables[index].type, index);
}

static const struct function *function_ahead(const struct parser *parser)
{
    for (int i = 0; i < COUNT_OF(functions); i++) {
        if (lexer_sees(&parser->lexer, functions[i].name)) {
            return &functions[i];
        }
    }
    return NULL;
}

static const struct des_expression *read_call(struct parser *parser, const struct function *function)
{
    struct des_expression *call = new_term(parser, function->operation, function->gives, 0);
    lexer_take(&parser->lexer);
    for (int i = 0; function->takes[i]; i++) {
        lexer_expect(&parser->lexer, i == 0 ? "(" : ",");
        if (function->takes[i] == 't') {
            call->number = (int)read_terrain(parser);
        } else if (function->takes[i] == 'd') {
            call->number = read_side(parser);
        } else {
            call->operands[i] = read_expression(parser, function->takes[i] == 'n' ? TYPE_NUMBER : TYPE_SQUARES);
        }
    }
    if (*function->takes) {
        lexer_expect(&parser->lexer, ")");
    }
    if (call->operation == OP_TAKE && call->operands[0] && call->operands[0]->operation != OP_VARIABLE) {
        lexer_fail(&parser->lexer, "take needs a variable to take from");
    }
    return call;
}

/* `monster { "a", "b" }`. Each name in turn displaces those before it, 1 time in as many as there have been. */
static const struct des_expression *read_kinds(struct parser *parser, enum des_type type)
{
    const struct des_expression *chosen = NULL;
    int count = 0;
    lexer_expect(&parser->lexer, "{");
    do {
        int kind = type == TYPE_MONSTER ? (int)read_species(parser) : (int)read_object_name(parser);
        const struct des_expression *named = new_term(parser, OP_CONSTANT, type, kind);
        struct des_expression *choice = new_term(parser, OP_ONE_OF, type, ++count);
        choice->operands[0] = chosen ? chosen : named;
        choice->operands[1] = named;
        chosen = choice;
    } while (lexer_accept(&parser->lexer, ","));
    lexer_expect(&parser->lexer, "}");
    return chosen;
}

/* `monster with adventurer`. */
static const struct des_expression *read_trait(struct parser *parser)
{
    const char *name = lexer_demand(&parser->lexer, TOKEN_WORD).text;
    enum trait trait = names_find(&trait_names, name);
    if (!trait) {
        lexer_fail(&parser->lexer, "there is no trait called \"%s\"", name);
    }
    return new_term(parser, OP_WITH_TRAIT, TYPE_MONSTER, (int)trait);
}

/* "(x,y)", "(x1,y1,x2,y2)", or just brackets. */
static const struct des_expression *read_bracketed(struct parser *parser)
{
    struct des_expression *tuple = new_term(parser, OP_RECTANGLE, TYPE_SQUARES, 0);
    int count = 0;
    do {
        tuple->operands[count++] = read_any_expression(parser);
    } while (count < MOST_OPERANDS && lexer_accept(&parser->lexer, ","));
    lexer_expect(&parser->lexer, ")");
    if (count == 1) {
        return tuple->operands[0];
    }
    if (count % 2 == 1) {
        lexer_fail(&parser->lexer, "a position has two numbers, and a rectangle four");
    }
    for (int i = 0; i < count; i++) {
        checked(parser, tuple->operands[i], TYPE_NUMBER);
    }
    return tuple;
}

/* "3", "2d4" or "30%". */
static const struct des_expression *read_figure(struct parser *parser)
{
    struct lexer *lexer = &parser->lexer;
    const struct des_expression *figure =
        new_term(parser, OP_CONSTANT, TYPE_NUMBER, read_number(parser, -LARGEST_CONSTANT, LARGEST_CONSTANT));
    const char *next = lexer->next.text;
    bool dice = lexer->next.kind == TOKEN_WORD && next[0] == 'd' && isdigit((unsigned char)next[1]);
    if (!dice && !lexer_sees(lexer, "%")) {
        return figure;
    }
    lexer_take(lexer);
    struct des_expression *rolled = new_term(parser, dice ? OP_DICE : OP_PERCENT, TYPE_NUMBER, 0);
    rolled->operands[0] = figure;
    if (dice) {
        const char *mistake = NULL;
        int sides = (int)strtonum(next + 1, 1, LARGEST_CONSTANT, &mistake);
        rolled->operands[1] = new_term(parser, OP_CONSTANT, TYPE_NUMBER, sides);
        if (mistake) {
            lexer_fail(lexer, "%d%s is not a roll of dice", figure->number, next);
        }
    }
    return rolled;
}

static const struct des_expression *read_term(struct parser *parser)
{
    struct lexer *lexer = &parser->lexer;
    const struct function *function = function_ahead(parser);
    if (function) {
        return read_call(parser, function);
    }
    if (lexer_accept(lexer, "$")) {
        return read_variable(parser);
    }
    if (lexer_accept(lexer, "(")) {
        return read_bracketed(parser);
    }
    if (lexer_accept(lexer, "monster")) {
        return lexer_accept(lexer, "with") ? read_trait(parser) : read_kinds(parser, TYPE_MONSTER);
    }
    if (lexer_accept(lexer, "object")) {
        return read_kinds(parser, TYPE_OBJECT);
    }
    if (lexer->next.kind != TOKEN_NUMBER) {
        lexer_expected(lexer, "a number, some squares or a variable");
    }
    return read_figure(parser);
}

static const struct infix *infix_ahead(const struct parser *parser, int binding)
{
    for (int i = 0; i < COUNT_OF(infixes); i++) {
        if (infixes[i].binding >= binding && lexer_sees(&parser->lexer, infixes[i].mark)) {
            return &infixes[i];
        }
    }
    return NULL;
}

static const struct des_expression *read_bound(struct parser *parser, int binding)
{
    const struct des_expression *left = read_term(parser);
    for (const struct infix *infix; (infix = infix_ahead(parser, binding));) {
        enum des_type type = infix->operation == OP_UNION ? TYPE_SQUARES : TYPE_NUMBER;
        struct des_expression *both = new_term(parser, infix->operation, type, 0);
        both->operands[infix->swapped] = checked(parser, left, type);
        lexer_take(&parser->lexer);
        both->operands[!infix->swapped] = checked(parser, read_bound(parser, infix->binding + 1), type);
        left = both;
    }
    return left;
}

const struct des_expression *read_any_expression(struct parser *parser)
{
    return read_bound(parser, 0);
}

const struct des_expression *read_expression(struct parser *parser, enum des_type type)
{
    return checked(parser, read_any_expression(parser), type);
}

bool sees_expression(const struct parser *parser)
{
    return lexer_sees(&parser->lexer, "$") || function_ahead(parser);
}
