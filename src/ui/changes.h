/* Finding the squares of the map that may have changed since they were last looked at. */
#pragma once

#include "view.h"

struct changes {
    uint32_t rows[MAP_HEIGHT];
    uint32_t stretches[MAP_SQUARES / STRETCH];
};

/* Adds them to `squares`, or with `all` adds every one, and starts counting anew. */
void changes_collect(struct changes *changes, const struct game *g, bool all, struct area *squares);
