/* The hero's comings and goings among special rooms. */
#pragma once

#include "world/state.h"

/* Between actions: sets off what follows from the hero's having entered or left a special room, by whatever means. */
void cross_thresholds(struct game *g);
