/* What a dead monster leaves. */
#pragma once

#include "world/state.h"

/* Drops its pack, and perhaps a corpse and, if the hero is the killer, something more. */
void leave_remains(struct game *g, struct creature *victim, const struct creature *killer);
