/* Spirits that are kept in lamps and bottles. */
#pragma once

#include "world/state.h"

/* Its temper toward the hero follows the blessing of its vessel: it may grant a wish, stay or leave. */
void release_djinni(struct game *g, const struct creature *opener, enum species species, int blessing);
