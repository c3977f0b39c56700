/* What the interface does for the hero over many turns: travel, exploring, resting; and picking a fight. */
#pragma once

#include "atlas.h"
#include "ui/errand/ground.h"
#include "ui/state.h"

/* It is made for the first errand, and kept. */
struct errand {
    struct ground ground;
    struct distances route;
    int waits;     /* in a row, for somebody to get out of the way */
    bool heedless; /* the player has said to go on, whoever is about */

    /* watch.c */
    struct vitals_view vitals; /* after the last step */
    struct creature_ref *met;  /* the hostiles that have been pointed out on this level */
    int met_count;
    struct species_set met_idlers; /* kinds that neither move nor attack, of which one is news enough */

    /* journey.c: the way out of this level, when the target is on another. */
    struct leg {
        struct pos at;
        enum terrain by; /* none for a portal */
        int to;
        bool presumed; /* the hero has never gone that way */
    } leg;

    /* explore.c */
    struct area trodden, features, shops;
    struct pos find; /* the item that the last step was onto */

    /* recover.c */
    bool wounded, drained;
    struct vitals_view rested; /* as of the turn before */
    int fruitless;             /* turns */
};

NEVER_NULL struct errand *errand_of(struct ui *ui);
void errand_free(struct errand *errand);

/* watch.c */
/* Takes note of how things stand as an errand begins. */
void watch_begin(struct ui *ui);
/* Whether anything has happened since that calls for a halt. If so, the player is told what. */
bool watch_halts(struct ui *ui);
/* Each says so, if a menace is close enough to come at the hero, or the hero cannot be trusted to walk straight. */
bool refuses_for_company(struct ui *ui);
bool refuses_for_unsteadiness(struct ui *ui);
/* Tells the player a sentence that has "the jackal" between two parts. The second may name a {key:ACTION}. */
void note_creature(struct ui *ui, const char *before, const struct creature_view *creature, const char *after);

/* Each of these gives the next command of its errand, or one of no kind when that is over. */
struct command travel_next(struct ui *ui);
struct command explore_next(struct ui *ui);
struct command recover_next(struct ui *ui);

/* travel.c */
/* Sets out for a square of any level that the hero has been to; with NOWHERE, for the level itself. */
void travel_to(struct ui *ui, int place, struct pos target);
/* A step toward the nearest goal, or a wait for somebody to move. If the only way is blocked, `*blocked` is set too. */
struct command travel_toward(struct ui *ui, const struct area *goals, struct pos target, bool *blocked);
void perform_travel(struct ui *ui);
void perform_retravel(struct ui *ui);

/* journey.c: finds the first leg of the way to another level. False if the hero knows of none. */
bool journey_plan(const struct game *g, int goal, struct leg *leg);

/* destinations.c */
void perform_goto(struct ui *ui);
/* Appends " (7 southeast)", for a square of this level that the hero is not on. */
void add_bearing(const struct ui *ui, struct pos at, struct text *out);
/* "Level 3 of the Gnomish Mines (here)". */
void add_level_heading(const struct ui *ui, struct menu *menu, const struct level_view *level);
/* For `<` or `>` where there is nothing to climb: offers to walk to the stairs. False if the key is the engine's. */
bool offer_stairs(struct ui *ui, enum command_kind kind);

void perform_explore(struct ui *ui);
void perform_recover(struct ui *ui);
void perform_autofight(struct ui *ui);
