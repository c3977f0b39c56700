/* What a dead monster leaves. */
#pragma once

#include "world/state.h"

/* Drops its pack, and perhaps a corpse and, if the hero is the killer, something more. */
void leave_remains(struct game *g, struct creature *victim, const struct creature *killer);
/* Drops its pack, and nothing else. */
void drop_everything(struct game *g, struct creature *victim);
/* Leaves its statue, with its pack inside. */
void leave_statue(struct game *g, struct creature *victim);
