/* Spirits that are kept in lamps and bottles. */
#pragma once

#include "world/state.h"

/* The hero lets one out. Its temper follows the blessing of its vessel: it may grant a wish, stay or leave. */
void release_djinni(struct game *g, enum species species, int blessing);
