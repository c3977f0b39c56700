/* What a monster makes of an item. It judges by figures and recipes, never by names. */
#pragma once

#include "world/state.h"

enum purpose { PURPOSE_NONE, PURPOSE_DEFENSE, PURPOSE_OFFENSE, PURPOSE_BOOST };

/* Whether it has the hands and the wits for armor and magic. */
bool uses_items(const struct creature *monster);
bool uses_weapons(const struct creature *monster);
/* Whether neither a shield nor a two-handed weapon takes up its other hand. */
bool is_off_hand_free(const struct creature *monster);
/* Whether it is weak enough to gamble on a polymorph. */
bool craves_change(const struct creature *monster);

/* What a monster would use a potion, scroll, wand or horn for. */
enum purpose purpose_of(enum object kind);
/* For a kind that has a purpose: whether the monster already has what it gives. */
bool would_be_wasted(const struct game *g, const struct creature *monster, enum object kind);

/* These give something from its pack, or NULL. */
struct item *best_weapon(const struct game *g, const struct creature *monster);
/* For a monster with an attack for its other hand: its alternate weapon, or else the best that it has to spare. */
struct item *offhand_weapon(const struct game *g, const struct creature *monster);
struct item *best_polearm(const struct game *g, const struct creature *monster);
struct item *best_missile(const struct game *g, const struct creature *monster);
struct item *launcher_for(const struct game *g, const struct creature *monster, const struct item *ammo);
struct item *digging_tool(const struct game *g, const struct creature *monster);
/* A piece that would serve it better than what it has on, and that no curse keeps it from changing into. */
struct item *better_armor(const struct game *g, const struct creature *monster);

bool can_carry(const struct game *g, const struct creature *monster, const struct item *item);
/* Whether its kind goes out of its way for such a thing. */
bool covets(const struct game *g, const struct creature *monster, const struct item *item);
