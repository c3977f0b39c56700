/* The expressions of a .des file: numbers, sets of squares, and kinds of monster or object. */
#pragma once

#include "world/state.h"

enum des_type { TYPE_NUMBER, TYPE_SQUARES, TYPE_MONSTER, TYPE_OBJECT };

enum operation {
    /* These give a number, or a kind of monster or object. */
    OP_CONSTANT,
    OP_VARIABLE, /* of any type */
    OP_DEPTH,
    OP_RUNG,
    OP_RUNGS,
    OP_PAST,
    OP_ATHEIST,
    OP_DICE,
    OP_PERCENT,
    OP_BETWEEN,
    OP_ONE_OF,
    OP_WITH_TRAIT,
    OP_COUNT,
    OP_X,
    OP_Y,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    /* These give squares. */
    OP_ALL,
    OP_RECTANGLE,
    OP_LINE,
    OP_ELLIPSE,
    OP_OUTLINE,
    OP_FLOOD,
    OP_UNION,
    OP_OVERLAP,
    OP_WITHOUT,
    OP_THIN,
    OP_OF_TERRAIN,
    OP_GROW,
    OP_PICK,
    OP_TAKE,
    OP_FARTHEST
};

enum { MOST_OPERANDS = 4, MOST_VARIABLES = 96 };

struct des_expression {
    enum operation operation;
    enum des_type type;
    int number; /* a constant, or the index of a variable, a terrain, a trait or a direction */
    const struct des_expression *operands[MOST_OPERANDS];
};

struct des_variable {
    int number;
    struct area squares;
};

/* What an expression may look at. Its random numbers come from the game's stream. */
struct des_scope {
    struct game *g;
    struct room bounds; /* of the map or room, whose corner is (0,0) */
    struct des_variable *variables;
};

int evaluate_number(const struct des_scope *scope, const struct des_expression *expression);
struct area evaluate_squares(const struct des_scope *scope, const struct des_expression *expression);
