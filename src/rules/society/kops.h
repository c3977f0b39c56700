/* The Keystone Kops. */
#pragma once

#include "world/state.h"

/* One squad turns out at the scene of a robbery, and another at the way down. */
void call_kops(struct game *g, struct pos scene);
/* After any monster's death: if it was a Kop, another may come. */
void replace_kop(struct game *g, const struct creature *fallen);
/* They all go, unless some shopkeeper on the level still wants them. */
void dismiss_kops(struct game *g);
