/* What the files of the .des builder share. */
#pragma once

#include "dungeon/des/design.h"
#include "dungeon/generators/generator.h"

/* A level that asks for more, as by loops within loops, gets only so many. */
enum { MOST_DES_STEPS = 50000 };

/* Where a part has turned out to be. */
struct frame {
    const struct des_part *part;
    struct room bounds;
    struct room *room;           /* NULL for a map */
    bool dropped;                /* a room for which there was no space */
    struct des_order_list queue; /* its classic orders, as unroll() has made them out */
};

struct builder {
    struct game *g;
    const struct des_level *level;
    struct des_register registers[MOST_REGISTERS];
    struct frame *frames;      /* one for each part */
    const struct frame *frame; /* that of the order in hand */
    struct area boundaries;
    struct item *container;   /* the latest */
    struct creature **bearer; /* likewise */
    struct des_variable *variables;
    struct sketch *sketch;
    struct pos stairs; /* the latest */
    int steps;
};

typedef void order_handler(struct builder *builder, const struct des_order *order);
typedef bool square_test(const struct game *g, struct pos at);

/* Looks in the register, if the value is in one. */
int settle(const struct builder *builder, struct des_value value);
/* The order's square. If that is left to chance, one of the frame's that passes the test. May be NOWHERE. */
struct pos order_square(struct builder *builder, const struct des_order *order, square_test *suits);
struct area squares_of(struct des_area area);
/* Ground, or what is as open, with no trap and no boulder. */
square_test is_clear_ground;

/* frames.c */
void give_type(struct room *room, struct des_room_type type);
void fill_level(struct builder *builder);
void lay_frame(struct builder *builder, struct frame *frame);

/* unroll.c: for a frame that has been laid. */
void unroll(struct builder *builder, struct frame *frame);

/* terrain.c */
order_handler build_walls, build_region, build_door, build_room_door, build_non_diggable, build_non_passwall;
order_handler build_altar, build_feature, build_maze, build_drawbridge;

enum alignment settle_alignment(struct builder *builder, struct des_value wanted);

/* passages.c */
void join_outer_rooms(struct builder *builder);
order_handler build_corridor;

/* ways.c */
order_handler build_stairs, build_stairs_in_area, build_portal, build_teleport_region;

/* contents.c */
order_handler build_trap, build_monster, build_object, build_gold, build_engraving;
/* Puts a few things at random in whatever part of a maze the maps leave uncovered. */
void stock_open_maze(struct builder *builder);
