/* What the first menu needs to be told. */
#pragma once

#include "ui/state.h"

/* Keeps the name and the character, to be offered at the next start. */
void remember_hero(struct ui *ui, const struct birth *birth);
