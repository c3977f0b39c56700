/* Weapons that run on a power cell: blasters, powered blades and blades of light. The energy is in `charges`. */
#pragma once

#include "rules/tool/services.h"

/* Whether it is nothing but a hilt until it is lit. */
static inline bool is_beam_blade(const struct item *item)
{
    return object_of(item)->service == SERVICE_IGNITE;
}

/* The dice that a weapon has just now. */
const struct weapon_dice *weapon_dice_of(const struct game *g, const struct item *weapon);

/* Lights a blade that is in hand, and says so. False, with nothing said, if its cell is dead. */
bool ignite(struct game *g, struct creature *wielder, struct item *blade);
/* After any weapon has hit. */
void spend_power(struct game *g, struct item *weapon);
/* Once a turn, for what is wielded or is the alternate weapon. It may be null. */
void power_turn(struct game *g, const struct creature *wielder, struct item *weapon);

/* Charges a powered item, by a power pack or a scroll of this blessing. False if it will take no more. */
bool recharge_cell(struct game *g, struct item *item, int blessing);

service_handler use_power_pack;
