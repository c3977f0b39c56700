/* The hero's commands. play/commands.c maps each kind to its function. */
#pragma once

#include "world/state.h"

/* Returns whether it took the hero's action. */
typedef bool command_handler(struct game *g, const struct command *command);

bool perform(struct game *g, const struct command *command);

/* Getting about. */
command_handler command_step, command_fight, command_wait, command_search, command_up, command_down;
command_handler command_open, command_close, command_kick, command_ride, command_sit;
command_handler command_jump, command_engrave;

/* Things. */
command_handler command_look, command_pickup, command_drop, command_drop_many;
command_handler command_wield, command_swap, command_two_weapons, command_quiver, command_throw, command_fire;
command_handler command_wear, command_take_off, command_put_on, command_remove, command_take_off_many;
command_handler command_invoke, command_rub, command_wipe, command_tip, command_untrap;
command_handler command_apply, command_loot, command_force, command_adjust, command_name, command_annotate,
    command_exclude, command_unmark;

/* Food and magic. */
command_handler command_eat, command_quaff, command_dip, command_combine, command_read, command_zap, command_cast,
    command_spells;

command_handler command_pray, command_offer, command_turn;
/* seals.c; and a spirit's power with its wait, for a menu, as scratch. */
command_handler command_seal, command_power;
const char *power_label(struct game *g, enum spirit spirit);
/* wriggle.c: only the menu of abilities gives it. */
command_handler command_wriggle;
/* The hero and the game. */
command_handler command_enhance, command_ability, command_style, command_chat, command_quit, command_explore_mode;
command_handler command_pay; /* pay.c */

/* What the hero's form can do at will, and whether there is anything. */
command_handler command_monster;
bool form_has_talents(const struct game *g);

/* Wizard mode. */
command_handler command_wish, command_genesis, command_map, command_detect, command_identify;
command_handler command_load_level, command_level_teleport, command_teleport, command_level_change, command_where,
    command_polyself;
command_handler command_set_sanity, command_set_insight, command_bind;
/* What command_teleport() does there. */
command_handler command_place_hero;

/* After the hero reaches a square: autopickup, unless `no_pickup`, and a word on what is there. */
void notice_floor(struct game *g, bool no_pickup);
/* The same on the way elsewhere, when what the hero has seen before is not worth a word. */
void pass_over_floor(struct game *g);
