/* An artifact that has several shapes, and several powers to choose from. */
#pragma once

#include "world/state.h"

/* The hero invokes one, and is asked what is wanted of it. Returns whether that took the action. */
bool invoke_protean(struct game *g, struct item *item);
