/* Grabbing, and the armor that thwarts a blow which needs a purchase. */
#pragma once

#include "world/state.h"

/* Makes one creature hold another, unless somebody does already or the target's outer armor sheds the grip. */
bool grab(struct game *g, struct creature *holder, struct creature *target);

/* Whether grease or a slick cloth on this armor, which may be null, defeats a grip. It tells of it. */
bool slips_off(struct game *g, const struct creature *attacker, const struct creature *wearer, struct item *armor);
