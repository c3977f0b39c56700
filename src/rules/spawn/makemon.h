/* Making monsters. */
#pragma once

#include "world/state.h"

struct spawn {
    enum species species; /* if none, one that suits the depth */
    struct pos at;        /* there or as near as may be; if nowhere, anywhere */
    bool out_of_sight;    /* for one that may be anywhere */
    bool in_group;        /* a social species may bring its companions */
    bool no_gear;
    bool dozing;
    bool again;                   /* even if it is unique, and has been born before */
    bool hostile, peaceful, tame; /* with none of these, as its nature has it */
    enum gender gender;           /* if its species leaves that open */
    enum role role;               /* makes a player monster of one whose species is not */
    enum tier tier;               /* of a player monster, if not that of the level */
};

/* NULL if there is no room, or no such species can be made. It works before the hero is on the level, too. */
struct creature *makemon(struct game *g, struct spawn spawn);

/* Whether its nature, and chance, dispose a monster well toward this hero. */
bool born_peaceful(struct game *g, const struct creature *monster);

/* The level that one of a species has if it is made here and now, and hit points for a level. */
int level_for(const struct game *g, const struct species_def *def);
int roll_hit_points(struct game *g, enum species species, int level);

/* One that suits the depth and the hero, of the class of `symbol` unless that is 0; failing that, of any difficulty. */
enum species random_species(struct game *g, char symbol);
/* A kind of pet that the hero may start with: the player's choice, if that is one. */
struct companion choose_pet(struct game *g);

/* Once a turn: a monster may wander in. */
void spawn_turn(struct game *g);
