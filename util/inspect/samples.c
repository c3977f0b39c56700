/* inspect monster and inspect hero. */
#include "play/birth.h"
#include "rules/body/attributes.h"
#include "rules/spawn/mplayer.h"
#include "util/common/json.h"
#include "util/inspect/inspect.h"
#include "view.h"
#include "view/pages.h"
#include "world/residence.h"

#include <stdio.h>

static const char *const attribute_keys[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_STRENGTH] = "str",     [ATTRIBUTE_DEXTERITY] = "dex", [ATTRIBUTE_CONSTITUTION] = "con",
    [ATTRIBUTE_INTELLIGENCE] = "int", [ATTRIBUTE_WISDOM] = "wis",    [ATTRIBUTE_CHARISMA] = "cha"};

static void show_monster(const struct request *request, struct game *g, const struct creature *monster)
{
    if (request->json) {
        struct text out = {0};
        json_monster(&out, g, monster);
        json_print(&out);
    } else {
        print_monster(g, monster, 0);
    }
}

/* Each is made alone on one square of floor, at the depth of its difficulty, as the first of a game. */
static void show_monsters(const struct request *request, struct spawn spawn, uint64_t seed)
{
    enum species species = spawn.species;
    struct game *g = planned_game(request, seed);
    spawn.at = pos_at(MAP_WIDTH / 2, MAP_HEIGHT / 2);
    level_open_blank(g, place_new(g, BRANCH_DUNGEONS, max(species_defs[species].difficulty, 1))->number);
    set_terrain(g, spawn.at, TERRAIN_FLOOR);
    bits_assign(here(g)->traits.bits, LEVEL_CONTESTED, spawn.tier == TIER_ENDGAME);
    for (int i = 0; i < request->count; i++) {
        g->born[species] = 0;
        g->artifacts = (struct artifact_set){0};
        struct creature *monster = makemon(g, spawn);
        if (monster) {
            show_monster(request, g, monster);
            creature_remove(g, monster);
        }
        world_sweep(g);
    }
    world_free(g);
}

bool inspect_monster(const struct request *request, struct text *error)
{
    struct spawn spawn = {.species = names_find(&species_names, request->subject), .tier = request->tier};
    if (!read_adventurer(request->subject, &spawn) && !spawn.species) {
        text_format(error, "there is no monster called \"%s\"; \"inspect content\" lists them", request->subject);
        return false;
    }
    if (!spawn.role && spawn.tier > TIER_STANDARD) {
        text_format(error, "the %s tier is for player monsters, and \"%s\" is not one", tier_defs[spawn.tier].name,
                    request->subject);
        return false;
    }
    EACH_SEED (seed, request->seeds) {
        show_monsters(request, spawn, seed);
    }
    return true;
}

static void print_hero_json(struct game *g)
{
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_string(&out, "role", role_defs[g->you->role].name);
    json_string(&out, "race", race_defs[g->you->race].name);
    for (int attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        json_number(&out, attribute_keys[attribute], attribute_of(g, g->you, attribute));
    }
    json_items(&out, g, "inventory", &g->you->pack);
    json_end_object(&out);
    json_print(&out);
}

static void print_hero(struct game *g)
{
    printf("%s %s ", race_defs[g->you->race].adjective, role_defs[g->you->role].name);
    for (int attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        struct text figure = {0};
        add_attribute_figure(attribute, attribute_of(g, g->you, attribute), &figure);
        printf(" %s %s", attribute_keys[attribute], figure.bytes);
        text_free(&figure);
    }
    putchar('\n');
    EACH (item, item, &g->you->pack) {
        printf("  ");
        print_item(g, item, 2);
    }
}

/* A seed's first hero is the one that the game would make; the others come from seeds that no number gives. */
bool inspect_hero(const struct request *request, struct text *error)
{
    (void)error;
    EACH_SEED (seed, request->seeds) {
        for (int i = 0; i < request->count; i++) {
            struct birth birth = {.character = request->character, .seed = seed_from_number(seed)};
            birth.seed.words[SEED_WORDS - 1] ^= (uint32_t)i;
            struct game *g = world_new(&birth);
            be_born(g);
            (request->json ? print_hero_json : print_hero)(g);
            world_free(g);
        }
    }
    return true;
}
