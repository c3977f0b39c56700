/* The parts of a step that other commands share. */
#pragma once

#include "world/state.h"

/* Asks first, if the monster is peaceful and the hero has the wits to know it. */
bool means_to_attack(struct game *g, const struct creature *monster);

/* Each of the rest returns whether it took the hero's action. */

/* Attacks whoever is on a square or, with nobody there, the square itself. It does not ask about the peaceful. */
bool strike_at(struct game *g, struct pos at);
/* What comes of stepping into a monster that does not make way. */
bool confront(struct game *g, struct creature *monster, struct pos at, const struct command *command);
/* A try at the closed door on a square. */
bool pull_at_door(struct game *g, struct pos at);
/* Whether the weapon in hand attacks friend and foe alike. */
bool is_bloodthirsty(const struct game *g);

/* Whether a square is past the edge of the world outside. */
bool leads_away(const struct game *g, struct pos at);
