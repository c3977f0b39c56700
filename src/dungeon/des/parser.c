/* Reading a .des file, statement by statement. */
#include "dungeon/des/parser.h"

#include <string.h>

enum {
    IN_MAZE = 1,
    IN_ROOMS = 2,
    IN_EITHER = IN_MAZE | IN_ROOMS,
    DETAIL = 4,      /* it belongs to the map or room before it */
    CHANCY = 8,      /* it may have a percentage */
    BARE = 16,       /* it has no colon */
    OPENING = 32,    /* it starts a level */
    SETTLED = 64,    /* a detail that cannot be in a block */
    POSTSCRIPT = 128 /* it says more of the latest object */
};

static const struct statement {
    const char *keyword;
    statement_reader *read;
    unsigned traits;
} statements[] = {
    {"MAZE", read_maze, OPENING},
    {"LEVEL", read_level, OPENING},
    {"FLAGS", read_flags, IN_EITHER},
    {"MESSAGE", read_message, IN_EITHER},
    {"INIT_MAP", read_init_map, IN_EITHER},
    {"GEOMETRY", read_geometry, IN_MAZE},
    {"NOMAP", read_nomap, IN_MAZE | BARE},
    {"RANDOM_PLACES", read_random_places, IN_MAZE | DETAIL | SETTLED},
    {"RANDOM_MONSTERS", read_random_monsters, IN_EITHER},
    {"RANDOM_OBJECTS", read_random_objects, IN_EITHER},
    {"ROOM", read_room, IN_ROOMS},
    {"SUBROOM", read_subroom, IN_ROOMS},
    {"NAME", read_name, IN_ROOMS | DETAIL | SETTLED},
    {"CHANCE", read_room_chance, IN_ROOMS | DETAIL | SETTLED},
    {"CORRIDOR", read_corridor, IN_ROOMS | DETAIL | SETTLED},
    {"RANDOM_CORRIDORS", read_random_corridors, IN_ROOMS | BARE},
    {"WALLIFY", read_wallify, IN_MAZE | DETAIL | BARE},
    {"REGION", read_region, IN_MAZE | DETAIL},
    {"DOOR", read_door, IN_EITHER | DETAIL},
    {"STAIR", read_stair, IN_EITHER | DETAIL},
    {"LADDER", read_ladder, IN_EITHER | DETAIL},
    {"BRANCH", read_branch, IN_MAZE | DETAIL},
    {"DRAWBRIDGE", read_drawbridge, IN_MAZE | DETAIL},
    {"MAZEWALK", read_mazewalk, IN_MAZE | DETAIL},
    {"NON_DIGGABLE", read_non_diggable, IN_MAZE | DETAIL},
    {"NON_PASSWALL", read_non_passwall, IN_MAZE | DETAIL},
    {"PORTAL", read_portal, IN_MAZE | DETAIL},
    {"TELEPORT_REGION", read_teleport_region, IN_MAZE | DETAIL},
    {"ALTAR", read_altar, IN_EITHER | DETAIL},
    {"FOUNTAIN", read_fountain, IN_EITHER | DETAIL},
    {"FURNACE", read_furnace, IN_EITHER | DETAIL},
    {"SINK", read_sink, IN_EITHER | DETAIL},
    {"POOL", read_pool, IN_EITHER | DETAIL},
    {"TRAP", read_trap, IN_EITHER | DETAIL | CHANCY},
    {"MONSTER", read_monster, IN_EITHER | DETAIL | CHANCY},
    {"OBJECT", read_object, IN_EITHER | DETAIL | CHANCY},
    {"CONTAINER", read_container, IN_EITHER | DETAIL | CHANCY},
    {"RECHARGED", read_recharged, IN_EITHER | DETAIL | POSTSCRIPT | BARE},
    {"PRIZE", read_prize, IN_EITHER | DETAIL | POSTSCRIPT | BARE},
    {"COUNT", read_how_many, IN_EITHER | DETAIL | POSTSCRIPT},
    {"ERODEPROOF", read_erodeproof, IN_EITHER | DETAIL | POSTSCRIPT | CHANCY | BARE},
    {"GOLD", read_gold, IN_EITHER | DETAIL},
    {"ENGRAVING", read_engraving, IN_EITHER | DETAIL},
    {"WEIGHT", read_weight, IN_EITHER},
    {"GENERATOR", read_generator, IN_MAZE},
    {"$", read_assignment, IN_EITHER | DETAIL | BARE},
    {"IF", read_if, IN_EITHER | DETAIL | BARE},
    {"CHOOSE", read_choose, IN_EITHER | DETAIL | BARE},
    {"LOOP", read_loop, IN_EITHER | DETAIL | BARE},
    {"EACH", read_each, IN_EITHER | DETAIL | BARE},
    {"TERRAIN", read_paint, IN_EITHER | DETAIL},
    {"LIGHT", read_light, IN_EITHER | DETAIL},
};

static const struct statement *find_statement(const char *keyword)
{
    for (int i = 0; i < COUNT_OF(statements); i++) {
        if (strcmp(statements[i].keyword, keyword) == 0) {
            return &statements[i];
        }
    }
    return NULL;
}

/* Why it cannot stand here, or NULL. */
static const char *objection(const struct parser *parser, const struct statement *statement)
{
    if (parser->block && (statement->traits & (DETAIL | SETTLED)) != DETAIL) {
        return "cannot be inside a block";
    }
    if (statement->traits & OPENING) {
        return NULL;
    }
    if (!parser->level) {
        return "must come after MAZE or LEVEL";
    }
    bool of_rooms = parser->level->of_rooms;
    if (!(statement->traits & (of_rooms ? IN_ROOMS : IN_MAZE))) {
        return of_rooms ? "belongs in a MAZE, not in a LEVEL" : "belongs in a LEVEL, not in a MAZE";
    }
    if (statement->traits & POSTSCRIPT && !parser->object) {
        return "must come after an OBJECT";
    }
    if (statement->traits & DETAIL && !parser->part) {
        return of_rooms ? "must come after a ROOM" : "must come after a MAP or NOMAP";
    }
    return NULL;
}

static void read_chance(struct parser *parser, const struct statement *statement)
{
    parser->chance = 0;
    if ((statement->traits & (BARE | CHANCY)) == BARE || !lexer_accept(&parser->lexer, "[")) {
        return;
    }
    if (!(statement->traits & CHANCY)) {
        lexer_fail(&parser->lexer, "%s cannot have a chance", statement->keyword);
    }
    parser->chance = read_number(parser, 1, 100);
    lexer_expect(&parser->lexer, "%");
    lexer_expect(&parser->lexer, "]");
}

/* The hero must have somewhere to stand. */
static void finish_level(struct parser *parser)
{
    if (!parser->level || parser->level->parts.count > 0) {
        return;
    }
    if (parser->level->cave.foreground) {
        read_nomap(parser);
    } else {
        lexer_fail(&parser->lexer, "level \"%s\" has no %s", parser->level->name,
                   parser->level->of_rooms ? "ROOM" : "MAP or NOMAP");
    }
}

void read_statement(struct parser *parser)
{
    struct lexer *lexer = &parser->lexer;
    if (lexer_sees(lexer, "MAP")) {
        lexer_expected(lexer, "GEOMETRY before the map");
    } else if (lexer->next.kind != TOKEN_WORD && !lexer_sees(lexer, "$")) {
        lexer_expected(lexer, "a statement");
    }
    const char *keyword = lexer_take(lexer).text;
    const struct statement *statement = find_statement(keyword);
    if (!statement) {
        lexer_fail(lexer, "there is no statement called %s", keyword);
        return;
    }
    if (objection(parser, statement)) {
        lexer_fail(lexer, "%s %s", keyword, objection(parser, statement));
        return;
    }
    if (statement->traits & OPENING) {
        finish_level(parser);
    }
    parser->terms = 0;
    read_chance(parser, statement);
    if (!(statement->traits & BARE)) {
        lexer_expect(lexer, ":");
    }
    statement->read(parser);
}

bool des_read(const char *name, const char *source, struct des_file *file, struct text *error)
{
    struct parser parser = {
        .lexer = {.name = name, .strings = &file->blocks, .error = error, .warnings = &file->warnings}, .file = file};
    lexer_start(&parser.lexer, source);
    while (parser.lexer.next.kind != TOKEN_END) {
        read_statement(&parser);
    }
    finish_level(&parser);
    if (!parser.level) {
        lexer_fail(&parser.lexer, "there is no MAZE or LEVEL in this file");
    }
    if (parser.lexer.failed) {
        des_free(file);
    }
    return !parser.lexer.failed;
}

static void free_entries(struct list *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->at[i]);
    }
    list_free(list);
}

static void free_orders(struct des_order_list *orders)
{
    EACH (des_order, order, orders) {
        free_orders(&order->body);
        free_orders(&order->otherwise);
    }
    free_entries(&orders->any);
}

void des_free(struct des_file *file)
{
    EACH (des_level, level, &file->levels) {
        free_orders(&level->passages);
        EACH (des_part, part, &level->parts) {
            free_orders(&part->orders);
            text_free(&part->drawing);
        }
        free_entries(&level->parts.any);
        text_free(&level->message);
    }
    free_entries(&file->levels.any);
    free_entries(&file->blocks);
    text_free(&file->warnings);
}

const char *des_level_name(const struct des_level *level)
{
    return level->name;
}
