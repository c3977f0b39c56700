/* What the makers of look-up's pages share. */
#pragma once

#include "content/glossary.h"
#include "lore.h"
#include "world/state.h"

/* wording.c: "Floating eye (monster)", as a heading. */
void add_title(const char *name, const char *noun, struct text *out);
/* "2d4", "1d6+1". */
void add_dice(struct dice dice, struct text *out);

/* Items gathered for one line: "a, b and c". Starts as `{0}`; each of the two functions that end it frees it. */
struct series {
    struct text items; /* each ends in a newline */
    int count;
};

/* Ends the item that has been appended to `items`. One that is empty, or is there already, is dropped. */
void series_close_item(struct series *series);
PRINTF_LIKE(2) void series_add(struct series *series, const char *format, ...);
void series_add_gloss(struct series *series, struct gloss gloss);
void series_add_properties(struct series *series, const struct property_set *properties);
/* Appends the items, with `last` in place of the last `between`. */
void series_join(struct series *series, const char *between, const char *last, struct text *out);
/* Appends "  Label: a, b and c." as a line, unless the series is empty. */
void series_line(struct series *series, const char *label, struct text *out);
/* Likewise, with semicolons. */
void series_clauses(struct series *series, const char *label, struct text *out);
/* Likewise for items that are whole sentences. */
void series_paragraph(struct series *series, struct text *out);

/* recipes.c: the steps as phrases, each with any circumstances. `dice` serve for steps that have none. */
void series_add_steps(struct series *series, const struct recipe *steps, int count, struct dice dice);
/* The same as lines under a label, one for each set of circumstances. Nothing, if no step is worth a mention. */
void add_recipe(const char *label, const struct recipe *steps, int count, struct text *out);

/* bestiary.c */
void add_species_entry(const struct game *g, enum species species, struct text *out);
void add_corpse_facts(const struct game *g, enum species species, struct text *out);

/* catalog.c: what holds for every item of a kind, without a title. */
void add_object_facts(const struct game *g, enum object kind, struct text *out);
void add_artifact_facts(enum artifact artifact, struct text *out);

/* unknowns.c: what can be said of a thing that is one of these kinds. `look` may be null. */
void add_possibilities(const struct game *g, const struct object_set *kinds, const char *look, struct text *out);

/* terms.c: whole entries. */
typedef void entry_maker(const struct game *g, int value, struct text *out);
entry_maker add_condition_entry, add_hunger_entry, add_load_entry, add_property_entry, add_song_entry, add_spirit_entry,
    add_skill_entry, add_terrain_entry, add_trap_entry, add_term_entry;

/* reckonings.c: percent chances of a blow between the hero and an ordinary one of a species, Luck aside. */
int percent_to_hit_species(const struct game *g, enum species species);
int percent_hit_by_species(const struct game *g, enum species species);
/* An ordinary one, which is no part of the game. */
struct creature specimen_of(const struct game *g, enum species species);
