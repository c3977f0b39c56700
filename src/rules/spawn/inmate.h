/* The cat in the box. */
#pragma once

#include "world/state.h"

/* A box is opened, and whatever was shut in it turns out to be alive or dead. False if nothing was. */
bool observe_inmate(struct game *g, struct item *box);
