/* What the files of the .des reader share. After a mistake, each function returns some harmless value. */
#pragma once

#include "dungeon/des/design.h"
#include "dungeon/des/lexer.h"

enum register_kind { REGISTER_PLACES, REGISTER_MONSTERS, REGISTER_OBJECTS, REGISTER_KINDS };

struct parser {
    struct lexer lexer;
    struct des_file *file;
    struct des_level *level;
    struct des_part *part;
    struct des_order_list *block;  /* that is open, if any is, */
    int depth;                     /* and how many are */
    int terms;                     /* in the expressions of the statement in hand */
    int chance;                    /* of the statement in hand */
    int registers[REGISTER_KINDS]; /* the numbers of the latest */
    struct des_order *object;      /* the latest */
    bool has_container, has_monster, monster_is_sure;
};

/* Reads what follows a keyword and its colon. */
typedef void statement_reader(struct parser *parser);

/* Reads one with its keyword. */
void read_statement(struct parser *parser);

/* structure.c */
statement_reader read_maze, read_level, read_flags, read_message, read_init_map, read_geometry, read_nomap;
statement_reader read_random_places, read_random_monsters, read_random_objects;
enum terrain read_terrain(struct parser *parser);
/* "across, down", in quarters of the way. */
struct pos read_justification(struct parser *parser);
NEVER_NULL struct des_part *start_part(struct parser *parser, enum part_kind kind);

/* chambers.c */
statement_reader read_room, read_subroom, read_name, read_room_chance, read_corridor, read_random_corridors;

/* details.c */
statement_reader read_wallify, read_non_diggable, read_region, read_door, read_stair, read_ladder, read_branch,
    read_mazewalk;
statement_reader read_non_passwall, read_teleport_region, read_portal;
statement_reader read_altar, read_fountain, read_sink, read_furnace, read_pool, read_drawbridge;
int read_side(struct parser *parser);

/* things.c */
statement_reader read_trap, read_monster, read_object, read_container, read_prize, read_recharged, read_how_many,
    read_erodeproof, read_gold, read_engraving;

/* names.c: these give none for `random` and, with a warning, for a name that the game lacks; */
enum species read_species_in(struct parser *parser, struct des_value class);
enum object read_object_in(struct parser *parser, struct des_value class);
enum object read_guise(struct parser *parser);
enum terrain read_facade(struct parser *parser);
struct des_room_type read_room_type(struct parser *parser);
/* and for these, such a name is a mistake. */
enum trap read_trap_name(struct parser *parser);
enum species read_species(struct parser *parser);
enum object read_object_name(struct parser *parser);

/* control.c */
statement_reader read_assignment, read_if, read_choose, read_loop, read_each, read_paint, read_light;
statement_reader read_generator, read_weight;

/* formulas.c */
NEVER_NULL const struct des_expression *read_any_expression(struct parser *parser);
NEVER_NULL const struct des_expression *read_expression(struct parser *parser, enum des_type type);
/* Whether a variable or a function comes next, where the classic language would have a plain value. */
bool sees_expression(const struct parser *parser);
/* Returns its index. One that exists must be of this type. */
int declare_variable(struct parser *parser, const char *name, enum des_type type);

/* arguments.c */

/* A list of these ends with a null word. */
struct choice {
    const char *word;
    int value;
};

/* Adds one to the present block or part. */
NEVER_NULL struct des_order *add_order(struct parser *parser, enum order_kind kind);

void read_comma(struct parser *parser);
int read_choice(struct parser *parser, const struct choice *choices);
/* These two take `random` as well. */
int read_choice_or_random(struct parser *parser, const struct choice *choices);
int read_number_or_random(struct parser *parser, int least, int most);
int read_number(struct parser *parser, int least, int most);
int read_truth(struct parser *parser, bool may_be_random);
int read_lighting(struct parser *parser);
NEVER_NULL const char *read_string(struct parser *parser);
/* NULL for `random`. */
const char *read_string_or_random(struct parser *parser);

/* "(x, y)" or "(x1, y1, x2, y2)". Returns how many numbers there were. */
int read_tuple(struct parser *parser, int numbers[4]);
/* Checks a pair against the present part, and packs it as a des_value holds it. */
int checked_square(struct parser *parser, int x, int y);
int read_square(struct parser *parser);
struct des_value read_position(struct parser *parser);
/* Checks a rectangle of the present map, and gives it in the level's own coordinates. */
struct room checked_rectangle(struct parser *parser, const int corners[4]);
/* A rectangle, a `levregion` or an expression. */
struct des_area read_area(struct parser *parser);
/* Likewise, but one whose corners are all 0 is empty. */
struct des_area read_exception(struct parser *parser);

/* The symbol of a class of monsters or of objects. */
char read_symbol(struct parser *parser, enum register_kind kind);
struct des_value read_class(struct parser *parser, enum register_kind kind);
bool sees_alignment(const struct parser *parser);
struct des_value read_alignment(struct parser *parser);
