/* The hero's commands. play/commands.c maps each kind to its function. */
#pragma once

#include "world/state.h"

/* Returns whether it took the hero's action. */
typedef bool command_handler(struct game *g, const struct command *command);

/* For what the client has asked, which may make no sense. */
bool perform(struct game *g, const struct command *command);
/* For one command that stands in for another. */
bool carry_out(struct game *g, const struct command *command);

/* Getting about. */
command_handler command_step, command_fight, command_wait, command_search, command_up, command_down, command_open,
    command_close, command_kick, command_ride, command_sit, command_jump, command_teleport, command_engrave;

/* Things. */
command_handler command_look, command_pickup, command_drop, command_drop_many, command_pay;
command_handler command_wield, command_swap, command_two_weapons, command_quiver, command_throw, command_fire;
command_handler command_wear, command_take_off, command_put_on, command_remove, command_take_off_many;
command_handler command_apply, command_invoke, command_rub, command_wipe, command_tip, command_untrap, command_loot,
    command_force;

/* Food, magic and the gods. */
command_handler command_eat, command_quaff, command_dip, command_combine, command_read, command_zap, command_cast,
    command_spells;
command_handler command_pray, command_offer, command_turn;

/* The hero's own gifts.  */
command_handler command_chat, command_enhance, command_ability, command_style, command_monster, command_seal,
    command_power;
/* Whether command_monster() has anything to offer. */
bool form_has_talents(const struct game *g);
/* A spirit's power with its wait, for a menu, as scratch. */
const char *power_label(struct game *g, enum spirit spirit);

/* Keeping notes, and leaving. */
command_handler command_adjust, command_name, command_annotate, command_exclude, command_unmark, command_quit,
    command_explore_mode;

/* Wizard mode. The last is what command_teleport() does there. */
command_handler command_wish, command_genesis, command_polyself, command_map, command_detect, command_identify,
    command_where, command_load_level, command_level_teleport, command_level_change, command_set_sanity,
    command_set_insight, command_bind, command_place_hero;

/* After the hero reaches a square: autopickup, unless `no_pickup`, and a word on what is there. */
void notice_floor(struct game *g, bool no_pickup);
/* The same on the way elsewhere, when what the hero has seen before is not worth a word. */
void pass_over_floor(struct game *g);
