/* Self-knowledge: what the hero is, has and is thought of, and why. */
#pragma once

#include "world/state.h"

/* Shows the hero all of it as a page, as a potion or a wand does. */
void enlighten(struct game *g);

/* Tells the hero only how they stand with their conscience and their god, as a stethoscope does. */
void report_standing(struct game *g);

/* How well aligned a hero of this record is: "piously". */
const char *piety_word(int record);

/* Appends the lines of that page. Once the game is over they are in the past tense, and hold nothing back. */
void add_enlightenment(const struct game *g, struct text *out);
/* Starts a line of the same kind: "  You are ", or "  You were ". */
void add_claim_start(const struct game *g, enum verb verb, struct text *out);
