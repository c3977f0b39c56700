/* What the player makes of the view. */
#include "util/autoplay/player/habits.h"

static void read_squares(struct scene *scene, bool all)
{
    for (int y = 0; y < MAP_HEIGHT; y++) {
        uint32_t revision = view_row_revision(scene->g, y);
        for (int x = 0; (all || revision != scene->revisions[y]) && x < MAP_WIDTH; x++) {
            struct pos at = pos_at(x, y);
            scene->squares[square_index(at)] = on_map(at) ? view_square(scene->g, at) : (struct square_view){0};
        }
        scene->revisions[y] = revision;
    }
}

void read_scene(struct scene *scene, const struct game *g)
{
    scene->g = g;
    int place_before = scene->status.place;
    int turn_before = scene->status.turn;
    view_status(g, &scene->status);
    scene->clock += scene->status.time_stands_still ? 1 : scene->status.turn - turn_before;
    scene->at = view_hero_pos(g);
    scene->swallowed = false;
    scene->creature_count = 0;
    struct creature_view creature;
    for (int cursor = 0; scene->creature_count < MAP_SQUARES && view_next_creature(g, &cursor, &creature);) {
        scene->swallowed |= creature.interior;
        if (!creature.is_hero) {
            scene->creatures[scene->creature_count++] = creature;
        }
    }
    read_squares(scene, scene->status.place != place_before);
    scene->pack_count = 0;
    for (int cursor = 0;
         scene->pack_count < MOST_BELONGINGS && view_next_carried(g, &cursor, &scene->pack[scene->pack_count]);) {
        scene->pack_count++;
    }
}

const struct square_view *square_at(const struct player *player, struct pos at)
{
    static const struct square_view beyond = {.terrain = TERRAIN_ROCK};
    return on_map(at) ? &player->scene.squares[square_index(at)] : &beyond;
}

bool looks_like(const struct player *player, struct pos at, const char *words)
{
    struct text description = {0};
    view_describe(player->scene.g, at, &description);
    bool found = strstr(text_string(&description), words) != NULL;
    text_free(&description);
    return found;
}

struct area squares_with(const struct player *player, enum terrain one, enum terrain other)
{
    struct area found = {0};
    EACH_SQUARE (at) {
        enum terrain terrain = square_at(player, at)->terrain;
        area_add(&found, terrain == one || terrain == other ? at : NOWHERE);
    }
    return found;
}

struct area squares_with_trap(const struct player *player, enum trap trap)
{
    struct area found = {0};
    EACH_SQUARE (at) {
        area_add(&found, square_at(player, at)->trap == trap ? at : NOWHERE);
    }
    return found;
}

bool is_called(const struct player *player, const struct item_view *item, const char *words)
{
    struct text name = {0};
    view_item_name(player->scene.g, item->self, 0, &name);
    bool found = strstr(text_string(&name), words) != NULL;
    text_free(&name);
    return found;
}

bool is_wearing(const struct player *player, enum object kind)
{
    EACH_BELONGING (item, player) {
        if (item->kind == kind && item->slot >= SLOT_SUIT) {
            return true;
        }
    }
    return false;
}

bool is_shunned(const struct player *player, struct pos at)
{
    return player->notes->shunned_until[square_index(at)] > turn_now(player);
}

bool has_given_up_on(const struct player *player, struct item_ref item)
{
    for (int i = 0; i < min(player->given_up_count, MOST_GIVEN_UP); i++) {
        if (player->given_up[i].id == item.id) {
            return true;
        }
    }
    return false;
}

const struct item_view *worn_on(const struct player *player, enum slot slot)
{
    EACH_BELONGING (item, player) {
        if (item->slot == slot) {
            return item;
        }
    }
    return NULL;
}

static bool is_serviceable(const struct player *player, const struct item_view *item)
{
    return !item->cursed && !item->unpaid && !has_given_up_on(player, item->self);
}

const struct item_view *carried_kind(const struct player *player, enum object kind)
{
    EACH_BELONGING (item, player) {
        if (item->kind == kind && is_serviceable(player, item)) {
            return item;
        }
    }
    return NULL;
}

const struct item_view *carried_with_effect(const struct player *player, enum object_class class,
                                            enum effect_kind effect)
{
    EACH_BELONGING (item, player) {
        /* What water does depends on who drinks it. */
        if (item->class == class && item->kind != OBJECT_POTION_OF_WATER && object_has_effect(item->kind, effect) &&
            is_serviceable(player, item)) {
            return item;
        }
    }
    return NULL;
}

bool is_granted(const struct player *player, enum property property)
{
    EACH_BELONGING (item, player) {
        if (item->slot >= SLOT_SUIT && set_has(object_defs[item->kind].grants, property)) {
            return true;
        }
    }
    return false;
}

const struct creature_view *creature_in_view(const struct player *player, enum species species)
{
    EACH_CREATURE (creature, player) {
        if (creature->species == species) {
            return creature;
        }
    }
    return NULL;
}

const struct creature_view *nearest_threat(const struct player *player, int range)
{
    const struct creature_view *nearest = NULL;
    EACH_CREATURE (creature, player) {
        int away = distance(creature->at, player->scene.at);
        bool in_view = away == 1 || !creature->sensed;
        if (away <= range && in_view && !creature->peaceful && !is_best_left_alone(player, creature)) {
            nearest = creature;
            range = away - 1;
        }
    }
    return nearest;
}
