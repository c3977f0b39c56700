/*
 * An artifact that holds spirits. Whoever wields it at a seal may call the spirit into it, by the usual rite, and there
 * it takes no slot, lends nothing and minds no taboo. It holds one, and two once the quest is done. When the nemesis is
 * dead, invoking it lends them out.
 */
#pragma once

#include "world/state.h"

/* The hero's weapon, if it could take this spirit and the player says that it should; otherwise NULL. */
struct item *pen_offered(struct game *g, enum spirit spirit);
/* If there is no room, the one that has been there longest leaves. */
void write_into(struct game *g, struct item *pen, enum spirit spirit);
