/* What only a player has. All else about the hero is in their struct creature. */
#pragma once

#include "world/creature.h"

LIST_TYPE(advance);
LIST_TYPE(clue);
LIST_TYPE(event);
LIST_TYPE(laurel);
LIST_TYPE(reckoning);
LIST_TYPE(spell);
LIST_TYPE(tally);

enum { HIGHEST_LEVEL = 30, FOOTPRINTS = 50 };

#define TASK_FIELDS(F) \
    F(NAME, occupation, kind) \
    F(NUMBER, int, actions) /* still to go */ \
    F(RECORD, pos, at)      /* the square that is being worked on, */ \
    F(HANDLE, item, target) /* or the item */ \
    F(SET, slot, slots)     /* those still to be emptied, */ \
    F(NUMBER, int, spent)   /* and the actions spent on the first of them */ \
    F(HANDLE, item, item)
SAVED_STRUCT(task, TASK_FIELDS);

#define CHANGE_STEP_FIELDS(F) F(HANDLE, item, piece)
SAVED_STRUCT(change_step, CHANGE_STEP_FIELDS);

/* Pieces of armor that are to come off and go on, in order. Any disturbance ends it once the piece in hand is done. */
#define CHANGE_FIELDS(F) \
    F(RECORDS, change_step, steps, 6) \
    F(NUMBER, int, count) \
    F(NUMBER, int, removals) /* which come first */ \
    F(NUMBER, int, done)
SAVED_STRUCT(change, CHANGE_FIELDS);

/* The latest work with a pick, which can be taken up again. */
#define DIGGING_FIELDS(F) \
    F(NUMBER, int, place) \
    F(RECORD, pos, at) \
    F(RECORD, pos, from) /* where the hero stood; the same square for digging down */ \
    F(NUMBER, int, effort)
SAVED_STRUCT(digging, DIGGING_FIELDS);
/* What a deed did to the hero's standing, or what a check did if there is no deed. */
#define RECKONING_FIELDS(F) \
    F(NUMBER, int, turn) \
    F(NAME, deed, deed) \
    F(NUMBER, int, times) \
    F(NUMBER, int, record) \
    F(NUMBER, int, balance) \
    F(NUMBER, int, sins) \
    F(NUMBER, int, attitude)
SAVED_STRUCT(reckoning, RECKONING_FIELDS);

/* Only rules/faith/align.c writes these. */
#define STANDING_FIELDS(F) \
    F(NUMBER, int, record) \
    F(NUMBER, int, balance) /* of exercise and abuse */ \
    F(NUMBER, int, venial)  /* as much of the abuse as is forgiven at a record of -10 */ \
    F(NUMBER, int, last_check) \
    F(NUMBER, int, next_check) \
    F(NUMBER, int, sins) \
    F(NUMBER, int, wanted) /* breaches of the code that no bailiff has yet answered */ \
    F(SET, deed, sins_since_check) \
    F(NUMBER, int, attitude) \
    F(NUMBERS_BY, int, judged, deed, DEED_COUNT)    /* how often, */ \
    F(NUMBERS_BY, int, judged_on, deed, DEED_COUNT) /* and when last by a judgment with an interval */ \
    F(LIST, reckoning, ledger)
SAVED_STRUCT(standing, STANDING_FIELDS);

/* The hero's dealings with their god, apart from what either thinks of the other. */
#define DEVOTION_FIELDS(F) \
    F(NUMBER, int, timeout)     /* turns until the god is glad to hear from them again */ \
    F(NUMBER, int, prayed_on)   /* the turn of the latest prayer, or 0 */ \
    F(NAME, plea, plea)         /* how the latest prayer stood as it was begun */ \
    F(NAME, alignment, crowned) /* by the god of this */ \
    F(NUMBER, bool, converted) \
    F(NUMBER, int, gifts)   /* of artifacts, for sacrifices */ \
    F(NUMBER, bool, hinted) /* at the tune of the drawbridge */
SAVED_STRUCT(devotion, DEVOTION_FIELDS);

/* What the hero knows of a kind of object. */
#define DISCOVERY_FIELDS(F) \
    F(NUMBER, bool, known) \
    F(NUMBER, bool, from_birth) \
    F(STRING, called)
SAVED_STRUCT(discovery, DISCOVERY_FIELDS);

/* A price or an effect that was observed of something unknown. See sense/clues.h. */
#define CLUE_FIELDS(F) \
    F(NAME, object, kind) \
    F(STRING, words) \
    F(NUMBER, bool, is_price) \
    F(NUMBER, bool, weighed) /* the player has had the chance to draw its conclusion */ \
    F(SET, object, fits)     /* the kinds that would have shown the same */
SAVED_STRUCT(clue, CLUE_FIELDS);

/* A line of the chronicle. */
#define EVENT_FIELDS(F) \
    F(NUMBER, int, turn) \
    F(NUMBER, int, place) \
    F(NAME, news, news) \
    F(STRING, words) /* "entered Sokoban" */
SAVED_STRUCT(event, EVENT_FIELDS);

/* A deed that is an achievement, and the hero's experience level when it was first done. */
#define LAUREL_FIELDS(F) \
    F(NAME, deed, deed) \
    F(NUMBER, int, level)
SAVED_STRUCT(laurel, LAUREL_FIELDS);

/* How many of a species the hero has killed at one depth. */
#define TALLY_FIELDS(F) \
    F(NAME, species, species) \
    F(NUMBER, int, depth) \
    F(NUMBER, int, count)
SAVED_STRUCT(tally, TALLY_FIELDS);

/* Only rules/body/skills.c writes these. */
#define PROFICIENCY_FIELDS(F) \
    F(NAME, grade, grade) \
    F(NAME, grade, cap) \
    F(NUMBER, bool, lent)   /* a spirit has raised the cap, */ \
    F(NAME, grade, own_cap) /* from this */ \
    F(NAME, grade, shelved) /* a grade beyond the cap, which comes back with the spirit */ \
    F(NUMBER, int, practice)
SAVED_STRUCT(proficiency, PROFICIENCY_FIELDS);

/* A step up in a skill, and the slots that it took. */
#define ADVANCE_FIELDS(F) \
    F(NAME, skill, skill) \
    F(NUMBER, int, slots)
SAVED_STRUCT(advance, ADVANCE_FIELDS);

/* A share of the hero's maximum hit points and energy. */
#define VIGOR_FIELDS(F) \
    F(NUMBER, int, hp) \
    F(NUMBER, int, energy)
SAVED_STRUCT(vigor, VIGOR_FIELDS);

/* A spell that the hero has learned. */
#define SPELL_FIELDS(F) \
    F(NAME, object, book) \
    F(NUMBER, int, fades_on) /* the turn */
SAVED_STRUCT(spell, SPELL_FIELDS);

/* The hero's dealings with one spirit. */
#define PACT_FIELDS(F) \
    F(NUMBER, int, learned_at) /* the experience level from which its seal is known, */ \
    F(NUMBER, bool, revealed)  /* and whether the hero has been told so */ \
    F(NUMBER, int, term)       /* turns until it leaves, and can be called again */ \
    F(NUMBER, int, loan)       /* turns left of a binding that takes no slot and no term */ \
    F(NUMBER, int, wait)       /* turns until its power is ready */
SAVED_STRUCT(pact, PACT_FIELDS);

/* What a Binder is in the midst of. */
#define VIGIL_FIELDS(F) \
    F(NAME, spirit, drawing) /* the seal that is being drawn */ \
    F(RECORD, pos, drawing_at) \
    F(NUMBER, int, benighted) /* turns in a row, while a spirit minds */ \
    F(NUMBER, int, rested)    /* likewise, */ \
    F(NUMBER, int, rested_on) /* and the tick of the latest */
SAVED_STRUCT(vigil, VIGIL_FIELDS);

/* What a species of horror has been to the hero. */
#define ORDEAL_FIELDS(F) \
    F(NUMBER, bool, seen) \
    F(NUMBER, bool, slain) \
    F(NUMBER, int, cost) /* in sanity, less what a kill gave back */
SAVED_STRUCT(ordeal, ORDEAL_FIELDS);

#define PSYCHE_FIELDS(F) \
    F(NUMBER, int, sanity) \
    F(NUMBER, int, insight) \
    F(NUMBER, int, brinks) /* how many of the marks that bring a madness it has fallen below */ \
    F(SET, madness, madnesses) \
    F(NUMBER, int, craving) /* what gluttony has left over from whole points */ \
    F(HANDLE, creature, phantom) \
    F(RECORDS_BY, ordeal, ordeals, species, SPECIES_COUNT)
SAVED_STRUCT(psyche, PSYCHE_FIELDS);

/* Whose god an altar belongs to, in the game of a hero who has none. */
#define PATRON_FIELDS(F) F(NAME, role, role)
SAVED_STRUCT(patron, PATRON_FIELDS);

/* The latest song. */
#define PERFORMANCE_FIELDS(F) \
    F(NAME, song, song) \
    F(NUMBER, int, begun)        /* the tick */ \
    F(NUMBER, int, verses)       /* played so far */ \
    F(NUMBER, bool, moving)      /* one of them took hold of somebody */ \
    F(HANDLE, creature, darling) /* whom it is for, if it is for one */
SAVED_STRUCT(performance, PERFORMANCE_FIELDS);

#define HERO_FIELDS(F) \
    F(HANDLE, creature, self) \
    F(RECORD, task, task) /* the occupation in hand */ \
    F(RECORD, change, changing) \
    F(RECORD, digging, digging) \
    F(NUMBER, uint8_t, next_letter) \
    F(NUMBERS_BY, int, attributes, attribute, ATTRIBUTE_COUNT) \
    F(NUMBERS_BY, int, lost, attribute, ATTRIBUTE_COUNT)     /* points that could be restored */ \
    F(NUMBERS_BY, int, exercise, attribute, ATTRIBUTE_COUNT) /* less abuse */ \
    F(NUMBER, int, next_exercise)                            /* the turn on which it is settled */ \
    F(NUMBER, int64_t, experience) \
    F(RECORDS, vigor, level_gains, HIGHEST_LEVEL) /* on leaving each level */ \
    F(RECORD, vigor, attribute_vigor)             /* what Constitution and Intelligence now add */ \
    F(RECORDS_BY, proficiency, skills, skill, SKILL_COUNT) \
    F(LIST, advance, advances) \
    F(NAME, load, load)       /* as of the last action */ \
    F(NUMBER, int, last_push) /* the tick after the latest push at a boulder */ \
    F(HANDLE, item, ball)     /* while punished; see rules/item/punishment.h */ \
    F(HANDLE, item, chain) \
    F(RECORD, post, last_seen) /* after the last action; see rules/society/threshold.h */ \
    F(RECORD, pos, aim)        /* the square last struck at */ \
    F(NUMBER, int, nutrition) \
    F(NAME, hunger, hunger) \
    F(NUMBER, bool, gorging)                /* the latest meal was begun while satiated, */ \
    F(NUMBER, bool, warned)                 /* and the hero has been told that it is hard to get down */ \
    F(NUMBER, bool, moved)                  /* walked during this turn */ \
    F(NUMBER, bool, running)                /* and did so as part of a run */ \
    F(NUMBER, int, steps_ridden)            /* since riding was last practiced */ \
    F(RECORDS, pos, footprints, FOOTPRINTS) /* on this level, latest first */ \
    F(NUMBER, int, luck)                    /* only rules/faith/luck.c writes it */ \
    F(NUMBER, int, omens)                   /* what the calendar now adds to it */ \
    F(RECORD, standing, standing) \
    F(NAME, role, pantheon) /* whose gods the hero serves, if not those of their own role */ \
    F(RECORD, devotion, devotion) \
    F(RECORDS_BY, patron, patrons, alignment, ALIGNMENT_COUNT) \
    F(RECORDS_BY, pact, pacts, spirit, SPIRIT_COUNT) \
    F(RECORD, vigil, vigil) \
    F(RECORD, psyche, psyche) \
    F(NUMBERS_BY, int, deeds, deed, DEED_COUNT) \
    F(NUMBERS_BY, int, breaches, conduct, CONDUCT_COUNT) \
    F(LIST, spell, spells) \
    F(LIST, event, chronicle) \
    F(SET, artifact, chronicled_artifacts) \
    F(NUMBER, int, chronicled_level) /* the experience level at which the latest new rank was attained */ \
    F(LIST, laurel, laurels)         /* in the order earned */ \
    F(LIST, tally, kills) \
    F(NUMBER, int, heard_fighting) /* the tick on which it was last mentioned */ \
    F(NUMBER, bool, knows_passtune) \
    F(HANDLE, creature, opened)   /* whose guard a shot has opened, */ \
    F(NUMBER, int, opening)       /* for so many more actions */ \
    F(NUMBER, int, kiai)          /* what a shout still adds to each blow */ \
    F(NUMBER, bool, bought_rumor) /* from the Oracle */ \
    F(NUMBER, bool, bought_counsel) \
    F(SET, counsel, counsels)    /* those that she has given */ \
    F(SET, occasion, occasions)  /* of the quest, that have come */ \
    F(NUMBER, bool, in_audience) /* beside its leader, after the last action */ \
    F(NAME, gearing, gearing) \
    F(NUMBER, bool, resting)          /* the latest command was to wait or to search */ \
    F(NAME, direction, last_motion)   /* of the latest action; see rules/role/style.h */ \
    F(DERIVED, enum direction motion) /* of the command in hand, likewise */ \
    F(RECORD, performance, performance) \
    F(NUMBER, int, inspired_on) /* one more than the tick on which a pet last taught the hero something */ \
    F(SET, move, shunned_moves) \
    F(NUMBER, int, deepest) \
    F(NUMBER, int, tolled_on)      /* one more than the tick on which the Bell rang on the vibrating square */ \
    F(NUMBER, int, stolen_actions) /* that are left of a frozen moment */ \
    F(NUMBER, int, free_action_on) /* one more than the tick on which it was last taken */ \
    F(DERIVED, char sought)        /* the symbol that a crystal ball is showing */ \
    F(NUMBER, int64_t, starting_gold) \
    F(NUMBER, int, deaths) \
    F(NUMBER, int, bones_met) \
    F(SET, artifact, known_artifacts) \
    F(LIST, clue, clues) \
    F(RECORDS_BY, discovery, discoveries, object, OBJECT_COUNT)
SAVED_STRUCT(hero, HERO_FIELDS);
