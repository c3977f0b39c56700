/* An undead hunter's craft: bullets cast from blood, and the shot that opens a guard. */
#pragma once

#include "rules/tool/services.h"

service_handler use_mold;

/* After a shot has hit: one with the flair for it, at arm's length, leaves the target open to sneak attacks. */
void open_guard(struct game *g, const struct creature *shooter, const struct item *missile, const struct item *launcher,
                const struct creature *target);
bool guard_is_open(const struct game *g, const struct creature *attacker, const struct creature *target);
/* At the end of each of the hero's actions. */
void guard_recovers(struct game *g);
