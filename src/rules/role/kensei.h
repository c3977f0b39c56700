/* What comes of giving a life to one kind of weapon. A creature with no chosen weapon gets nothing from any of these.
 */
#pragma once

#include "world/state.h"

/* The kind of weapon that such a character is born to, or none. */
enum object weapon_chosen_for(struct character character);

/* False for NULL. */
bool is_chosen_weapon(const struct creature *wielder, const struct item *weapon);
/* Whether the weapon, which may be null, is one for melee and yet not the chosen one. */
bool is_alien_weapon(const struct creature *wielder, const struct item *weapon);

/* What it adds to a blow in melee with this weapon, and to armor. */
int mastery_to_hit(const struct creature *wielder, const struct item *weapon);
int mastery_damage(const struct creature *wielder, const struct item *weapon);
int parrying(const struct game *g, const struct creature *wielder);

/* Whether it has just rested, so that its next blow will be perfect. */
bool is_still(const struct game *g, const struct creature *wielder);
