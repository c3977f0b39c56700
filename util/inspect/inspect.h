/* What the files of inspect share. */
#pragma once

#include "util/common/arguments.h"
#include "world/state.h"

struct request {
    const char *subject; /* the level or the species */
    struct seed_range seeds;
    struct character character;
    enum tier tier; /* of a player monster */
    int count;
    bool json;
    bool color;
};

/* Prints what was asked for, or appends the cause and returns false. */
typedef bool subcommand(const struct request *request, struct text *error);

subcommand inspect_dungeon, inspect_level, inspect_monster, inspect_hero, inspect_content;

/* A game whose dungeon is laid out as for that seed, with no level and no hero. */
NEVER_NULL struct game *planned_game(const struct request *request, uint64_t seed);

void json_item(struct text *out, struct game *g, const struct item *item);
void json_items(struct text *out, struct game *g, const char *key, const struct item_list *items);
void json_monster(struct text *out, struct game *g, const struct creature *monster);

/* As lines of a table, with whatever is inside or carried indented below. */
void print_item(struct game *g, const struct item *item, int indent);
void print_monster(struct game *g, const struct creature *monster, int indent);
