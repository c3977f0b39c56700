/* Reading the Book of the Dead, which on the vibrating square is the last step of the invocation. */
#pragma once

#include "world/state.h"

void read_book_of_the_dead(struct game *g, struct item *book);
