/* The things that a monster may do with an action. act.c has the order in which it considers them. */
#pragma once

#include "world/state.h"

/* True if it took the action. The monster is present, and so is the hero. */
typedef bool behavior(struct game *g, struct creature *monster);

behavior misplace_hero, run_riot, hold_prey, strike_hero, hunt, wander; /* hunt.c */
behavior cower, flee, flounder;                                         /* fear.c */
behavior abscond, seek_new_shape;                                       /* escape.c */
behavior conjure, breathe_on_hero, spit_at_hero, blast_minds;           /* ranged.c */
behavior lie_in_wait, overlook_hero;                                    /* hide.c */
behavior shriek, summon_pack, summon_helper, breed, blink, seek_wind;   /* talents.c */
behavior cast_glance, taunt, shun_the_poor;                             /* wiles.c */
behavior save_itself, clear_head, boost_itself, bewitch_hero;           /* sorcery.c */
behavior sound_alarm;                                                   /* sorcery.c */
behavior ready_weapon, shoot, thrust, crack_whip, change_armor;         /* arms.c */
behavior work_weapon, lob_grenade, fire_blaster;                        /* gunnery.c */
behavior graze, collect, seek_food, fetch;                              /* forage.c */
behavior go_hungry;                                                     /* pet.c */
behavior pick_fight, heel;                                              /* heel.c */
behavior bear_rider, answer_call;                                       /* heel.c */
behavior keep_vigil, retire_to_heal, seize_prize, warp_to_hero;         /* covet.c */
behavior mind_shop, make_repairs;                                       /* shopkeeper.c */
behavior guard_exit, melt_floor, defend_customer;                       /* enforcer.c */
behavior take_heart, charge_mark, stay_put;                             /* role/retinue.c */
behavior attend_altar;                                                  /* faith/congregation.c */
behavior hold_court, harangue;                                          /* society/quest.c */
behavior keep_post;                                                     /* post.c */
behavior gate_in, extort;                                               /* demon.c */

enum { MISSILE_RANGE = 7 };

/* A guardian that a god has sent fights the hero, and nobody else, for as long as they cause conflict. */
static inline bool turns_on_ward(const struct game *g, const struct creature *monster)
{
    return monster->emissary && monster->tameness && creature_has(g, g->you, PROP_CONFLICT);
}

/* Whether it cannot see the hero, or sees a displaced image. */
bool is_misled(const struct game *g, const struct creature *monster);
/* Whether its form is one that picks things up. */
bool is_acquisitive(const struct creature *monster);
/* Whether a square is one that its blows reach. */
bool can_strike(const struct creature *monster, struct pos at);
/* Whether it has a clear shot, past no friend, at where it believes the hero is. */
bool has_shot(struct game *g, const struct creature *monster);
/* Wields a carried item. False if it is in hand already, or a curse forbids. */
bool take_in_hand(struct game *g, struct creature *monster, struct item *item);
/* The freshest of the hero's footprints that is next to it, or NOWHERE. */
struct pos scent_near(const struct game *g, const struct creature *monster);

/* A step along the shortest way to a square, however far off. False if it had nowhere to go. */
bool make_for(struct game *g, struct creature *monster, struct pos goal);

bool hero_is_near(const struct creature *monster);
/* Badly hurt, and with the hero near. */
bool is_desperate(const struct game *g, const struct creature *monster);
