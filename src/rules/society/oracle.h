/* The Oracle's trade. dat/counsel.def has her longer answers. */
#pragma once

#include "world/state.h"

/* The hero chats with a monster. False if it is no oracle, or in no mood. */
bool consult_oracle(struct game *g, struct creature *monster);
