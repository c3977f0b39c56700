/* What a song does to a listener on whom it has taken hold. Private to rules/role/. */
#pragma once

#include "world/state.h"

enum { TURNS_PER_COURAGE = 8 };

struct hearing {
    const struct song_def *song;
    int amount; /* the song's, at the hero's grade */
    int margin; /* by which its strength passes what the listener would resist */
    int left;   /* verses still to come */
    bool first;
};

void hear_verse(struct game *g, const struct hearing *hearing, struct creature *listener);
