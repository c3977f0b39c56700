/* The hero's spells: remembering them, and the odds of casting them. */
#pragma once

#include "world/state.h"

/* In turns: how long a spell lasts, and how near its end it grows dim. */
enum { SPELL_MEMORY = 20000, SPELL_DIMMING = 1000 };

/* The hero knows the spell of this book, afresh. */
void learn_spell(struct game *g, enum object book);
/* NULL if the hero never learned it. */
struct spell *spell_from(const struct game *g, enum object book);
/* Turns until it is forgotten. */
int spell_memory(const struct game *g, const struct spell *spell);
/* "force bolt". */
const char *spell_name(enum object book);

/* In percent. */
int casting_chance(const struct game *g, const struct creature *caster, enum object book);
/* The part of that which comes of role, race and gear. Lower is better. */
int casting_penalty(const struct game *g, const struct creature *caster, enum object book);

/* The key that picks a spell, by its place among the hero's. */
char spell_letter(int index);
/* The lines of a table of the hero's spells, without newlines. */
void add_spell_heading(struct text *out);
void add_spell_row(const struct game *g, const struct spell *spell, struct text *out);
/* The whole table, as a page. */
void add_spell_list(const struct game *g, struct text *out);
