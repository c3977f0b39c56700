/* Breathing and spitting, for monsters and for a hero in their shape. dat/breaths.def has what is sent. */
#pragma once

#include "world/state.h"

/* Each does nothing for a form without such an attack. Any cost in energy or rest is the caller's to charge. */
void breathe(struct game *g, struct creature *breather, enum direction direction);
/* Toward a point of the compass. */
void spit(struct game *g, struct creature *spitter, enum direction direction);

/* The ray that a breath with the damage and dice of this attack would be. */
void send_blast(struct game *g, struct creature *sender, const struct attack *attack, enum direction direction);
