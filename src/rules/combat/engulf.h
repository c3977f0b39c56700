/* Being swallowed, and getting out again. */
#pragma once

#include "world/state.h"

/* An engulfer lets out whoever is inside it, and stands aside. False if nobody was. */
bool disgorge(struct game *g, struct creature *engulfer);
