/* Reading the view, and asking questions of what was read. */
#pragma once

#include "util/autoplay/player/player.h"

#define EACH_CREATURE(name, player) \
    for (const struct creature_view *name = (player)->scene.creatures; \
         name < (player)->scene.creatures + (player)->scene.creature_count; name++)
#define EACH_BELONGING(name, player) \
    for (const struct item_view *name = (player)->scene.pack; \
         name < (player)->scene.pack + (player)->scene.pack_count; name++)

void read_scene(struct scene *scene, const struct game *g);

/* Off the map is solid rock. */
const struct square_view *square_at(const struct player *player, struct pos at);
struct area squares_with(const struct player *player, enum terrain one, enum terrain other);
struct area squares_with_trap(const struct player *player, enum trap trap);
/* Whether a step onto the square has lately come to nothing. */
bool is_shunned(const struct player *player, struct pos at);
/* Whether a look from afar finds these words on a square. */
bool looks_like(const struct player *player, struct pos at, const char *words);

static inline int turn_now(const struct player *player)
{
    return player->scene.clock;
}

static inline const struct role_def *role_of(const struct player *player)
{
    return &role_defs[player->scene.status.character.role];
}

static inline enum sustenance diet_of(const struct player *player)
{
    enum sustenance diet = race_defs[player->scene.status.character.race].lives_on;
    return diet ? diet : SUSTENANCE_FOOD;
}

static inline bool suffers(const struct player *player, enum condition condition)
{
    return set_has(player->scene.status.conditions, condition);
}

static inline bool is_reeling(const struct player *player)
{
    return suffers(player, CONDITION_CONFUSED) || suffers(player, CONDITION_STUNNED);
}

static inline int health_percent(const struct player *player)
{
    return 100 * player->scene.status.hp / max(1, player->scene.status.max_hp);
}

bool is_called(const struct player *player, const struct item_view *item, const char *words);
bool is_wearing(const struct player *player, enum object kind);
bool has_given_up_on(const struct player *player, struct item_ref item);

/* Each is NULL if there is none. The last two pass over what is cursed, spent or given up on. */
const struct item_view *worn_on(const struct player *player, enum slot slot);
const struct item_view *carried_kind(const struct player *player, enum object kind);
const struct item_view *carried_with_effect(const struct player *player, enum object_class class,
                                            enum effect_kind effect);

/* Whether something that it knows itself to be wearing gives it this. */
bool is_granted(const struct player *player, enum property property);

/* One of the species that it sees or senses, if any. */
const struct creature_view *creature_in_view(const struct player *player, enum species species);
/* The nearest hostile that could come and do harm, if one is in sight within the range. */
const struct creature_view *nearest_threat(const struct player *player, int range);
