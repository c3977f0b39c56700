/* A level as the reader leaves it for the builder: parts, each with its orders. */
#pragma once

#include "dungeon/des/des.h"
#include "dungeon/des/expression.h"

#include <limits.h>

LIST_TYPE(des_part);
LIST_TYPE(des_order);

enum { DES_RANDOM = INT_MIN, REGISTER_LENGTH = 10, MOST_REGISTERS = 32, ALIGNMENT_REGISTER = 1 };
enum { MOST_GOLD = 9999999, MOST_PLUSES = 99 };
enum { GRID_CELLS = 5, JUSTIFY_QUARTERS = 4 };
/* Besides the alignments themselves. */
enum { DES_COALIGNED = ALIGNMENT_COUNT, DES_NONCOALIGNED };
enum des_door { DOOR_OPEN, DOOR_CLOSED, DOOR_LOCKED, DOOR_EMPTY, DOOR_BROKEN, DOOR_STATES };

/* A list that is shuffled each time the level is built. */
struct des_register {
    int count;
    int values[REGISTER_LENGTH];
};

/* A position (as its square_index), a class's symbol or an alignment; or DES_RANDOM. */
struct des_value {
    int value;
    int shuffled;                       /* if not 0, `value` is an index into the register with this number */
    const struct des_expression *among; /* for a position that is left to chance, but only among these squares */
};

/* A rectangle in the level's own coordinates, or else an expression. With neither, no squares at all. */
struct des_area {
    struct room rectangle;
    const struct des_expression *expression;
    const struct area *squares; /* only in the builder's copy: what the expression came to */
};

/* Within a part, the classic orders are carried out by kind, in this sequence. */
enum order_kind {
    ORDER_WALLIFY,
    ORDER_REGION,
    ORDER_DOOR,
    ORDER_ROOM_DOOR,
    ORDER_DRAWBRIDGE,
    ORDER_NON_DIGGABLE,
    ORDER_NON_PASSWALL,
    ORDER_STAIRS,
    ORDER_ALTAR,
    ORDER_FEATURE,
    /* These wait until all parts are drawn. */
    ORDER_MAZEWALK,
    ORDER_TELEPORT_REGION,
    ORDER_PORTAL,
    ORDER_STAIRS_IN_AREA,
    /* And these until the terrain is finished. */
    ORDER_TRAP,
    ORDER_MONSTER,
    ORDER_OBJECT,
    ORDER_GOLD,
    ORDER_ENGRAVING,
    /* These are carried out before all the others, as they come, and decide which of those there are. */
    ORDER_SET,
    ORDER_IF,
    ORDER_CHOOSE,
    ORDER_LOOP,
    ORDER_EACH,
    ORDER_PAINT,
    ORDER_LIGHT
};

/* What a room or a region is to be. */
struct des_room_type {
    enum room_kind kind;
    enum trade trade;
    bool unfilled;
    int chance; /* in percent, that it is not ordinary instead; or 0 if it is certain */
};

/* One end of a corridor. */
struct des_exit {
    int part; /* the index of a room's */
    enum direction side;
    int door; /* how many come before it in that wall */
};

enum des_altar { ALTAR_PLAIN, ALTAR_SHRINE, ALTAR_SANCTUM };

/* Each kind uses a few of the fields. Any int may be DES_RANDOM. */
struct des_order {
    enum order_kind kind;
    int chance; /* in percent, or 0 if it is certain */
    struct des_value at;
    struct des_area area, except;
    uint8_t approaches;   /* as flags */
    enum terrain terrain; /* of a feature, a mimic's disguise or stairs; none for a branch's */
    int lit, secret, door, side, offset;
    struct des_room_type type;
    bool irregular;
    struct des_exit exits[2];
    int altar;
    bool aligned; /* a monster that is given an `alignment` */
    struct des_value alignment, symbol;
    enum species species;
    enum object object;
    enum trap trap;
    bool prize;
    bool recharged;
    int proofing; /* the chance of it, in percent */
    int writing, blessing, amount;
    bool contained, carried, container, peaceful, hostile, asleep, devout, prime, sure, known;
    const char *text;
    /* If there is a `value` in a classic order, it gives the amount. */
    const struct des_expression *value, *which_species, *which_object, *how_many;
    int variable;
    struct des_order_list body, otherwise;
    /* Only the builder's copy has these. */
    const struct area *squares; /* what `at.among` came to */
    int count;                  /* and `how_many` */
    struct creature **bearer;   /* where the latest monster is noted when it is made */
};

enum part_kind { PART_MAP, PART_ROOM, PART_SUBROOM };

struct des_part {
    enum part_kind kind;
    struct des_order_list orders;
    /* A map: */
    struct room bounds;
    struct text drawing;      /* its characters, row after row; empty if there is no map */
    enum generator generator; /* which takes the place of a drawing */
    /* A room: */
    const char *name;
    struct des_room_type type;
    int parent; /* the index of a subroom's */
    int lit, x, y, width, height;
    int across, down; /* how far along its cell of the grid, in quarters */
};

/* What INIT_MAP asks for. */
struct des_cave {
    enum terrain foreground, background;
    int smoothed, joined, lit, walled;
};

struct des_declaration {
    const char *name;
    enum des_type type;
};

struct des_level {
    const char *name;
    int weight;
    bool of_rooms;
    enum terrain fill; /* none for a grid of walls */
    struct des_cave cave;
    struct level_trait_set traits;
    struct text message;
    struct des_register registers[MOST_REGISTERS];
    int register_count;
    struct des_declaration variables[MOST_VARIABLES];
    int variable_count;
    int mark_variables[MARK_COUNT]; /* the index of each that its generator gives */
    struct des_part_list parts;
    bool corridors;                 /* at random, */
    struct des_order_list passages; /* and from door to door */
};

static inline bool is_of_a_species(enum object kind)
{
    return kind == OBJECT_CORPSE || kind == OBJECT_STATUE || kind == OBJECT_FIGURINE || kind == OBJECT_EGG ||
           kind == OBJECT_TIN;
}

/* What a character of a MAP means: none if it is not one. */
enum terrain des_terrain(char character);

/* It is floor, but stops the flood of an irregular region. */
enum { DES_BOUNDARY = 'B' };
