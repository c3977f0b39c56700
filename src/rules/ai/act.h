/* What monsters do with their actions. */
#pragma once

#include "world/state.h"

/* One action. It is called for the helpless too, since a sleeper may wake. */
void monster_act(struct game *g, struct creature *monster);

/* Whether it would follow the hero to another level from where it stands. */
bool follows_hero(const struct game *g, const struct creature *monster);
