/* What only a player has. All else about the hero is in their struct creature. */
#pragma once

#include "world/creature.h"

LIST_TYPE(event);
LIST_TYPE(tally);

enum { HIGHEST_LEVEL = 30, FOOTPRINTS = 50 };

#define TASK_FIELDS(F) \
    F(NAME, occupation, kind) \
    F(NUMBER, int, actions) /* still to go */ \
    F(HANDLE, item, item)
SAVED_STRUCT(task, TASK_FIELDS);

/* Only rules/faith/align.c writes these. */
#define STANDING_FIELDS(F) \
    F(NUMBER, int, record) \
    F(NUMBER, int, balance) /* of exercise and abuse */ \
    F(NUMBER, int, next_check) \
    F(NUMBER, int, sins) \
    F(SET, deed, sins_since_check) \
    F(NUMBER, int, attitude)
SAVED_STRUCT(standing, STANDING_FIELDS);

/* What the hero knows of a kind of object. */
#define DISCOVERY_FIELDS(F) \
    F(NUMBER, bool, known) \
    F(NUMBER, bool, from_birth) \
    F(STRING, called)
SAVED_STRUCT(discovery, DISCOVERY_FIELDS);

/* A line of the chronicle. */
#define EVENT_FIELDS(F) \
    F(NUMBER, int, turn) \
    F(STRING, words)
SAVED_STRUCT(event, EVENT_FIELDS);

/* How many of a species the hero has killed at one depth. */
#define TALLY_FIELDS(F) \
    F(NAME, species, species) \
    F(NUMBER, int, depth) \
    F(NUMBER, int, count)
SAVED_STRUCT(tally, TALLY_FIELDS);

#define HERO_FIELDS(F) \
    F(HANDLE, creature, self) \
    F(RECORD, task, task) /* the occupation in hand */ \
    F(NUMBER, uint8_t, next_letter) \
    F(NUMBERS_BY, int, attributes, attribute, ATTRIBUTE_COUNT) \
    F(NUMBER, int64_t, experience) \
    F(NUMBER, int, nutrition) \
    F(NAME, hunger, hunger) \
    F(NUMBER, bool, moved)                  /* walked during this turn */ \
    F(RECORDS, pos, footprints, FOOTPRINTS) /* on this level, latest first */ \
    F(NUMBER, int, luck)                    /* only rules/faith/luck.c writes it */ \
    F(RECORD, standing, standing) \
    F(NUMBERS_BY, int, deeds, deed, DEED_COUNT) \
    F(NUMBERS_BY, int, breaches, conduct, CONDUCT_COUNT) \
    F(LIST, event, chronicle) \
    F(LIST, tally, kills) \
    F(NUMBER, int, heard_fighting) /* the tick on which it was last mentioned */ \
    F(NUMBER, int, deepest) \
    F(NUMBER, int64_t, starting_gold) \
    F(NUMBER, int, deaths) \
    F(RECORDS_BY, discovery, discoveries, object, OBJECT_COUNT)
SAVED_STRUCT(hero, HERO_FIELDS);
