/* Finding whatever has a symbol. */
#pragma once

#include "world/state.h"

/* Shows the hero every item, monster and trap of the level that is drawn so. False, without a word, if there is none.
 */
bool seek_symbol(struct game *g, char symbol);
