/* The function behind each effect, by the file that holds it. */
#pragma once

#include "rules/effect/effect.h"

/* body.c */
/* Whether the patient is under deep water, where no draught or spell heals. It tells of that. */
bool healing_washes_away(struct game *g, const struct creature *patient);
effect_handler effect_hurt, effect_heal, effect_poison, effect_drain_level, effect_stick;
effect_handler effect_inflict, effect_cure, effect_transfix, effect_dazzle;

/* audience.c */
effect_handler effect_calm, effect_rouse, effect_muster, effect_rally, effect_startle, effect_befriend;

/* quake.c */
square_handler quake_square;

/* remedy.c */
effect_handler effect_relieve, effect_trouble, effect_cater;

/* theft.c */
effect_handler effect_steal_gold, effect_steal_item, effect_steal_relic, effect_steal_intrinsic;

/* seduction.c */
effect_handler effect_seduce;

/* blight.c */
effect_handler effect_petrify, effect_hiss, effect_sicken, effect_wound_leg, effect_drain_energy, effect_wrap;
effect_handler effect_eat_brain;

/* tarnish.c */
effect_handler effect_tarnish, effect_singe, effect_disenchant, effect_mar_weapon;
item_handler tarnish_item, disenchant_item;

/* leach.c */
effect_handler effect_leach;

/* return.c */
effect_handler effect_double, effect_resurrect;

/* spite.c */
effect_handler effect_swap_stairs, effect_disarray, effect_dispossess;

/* touch.c */
effect_handler effect_nurse, effect_reap, effect_wither, effect_levy, effect_starve;

/* vigor.c */
effect_handler effect_mend, effect_feed, effect_hearten, effect_exercise, effect_abuse, effect_sap;
effect_handler effect_gain_attribute, effect_restore_attribute, effect_gain_energy, effect_lose_energy;
effect_handler effect_regain_attribute, effect_refill_energy, effect_second_wind, effect_graze, effect_halve_health;
effect_handler effect_gain_level, effect_regain_level, effect_gain_experience;
effect_handler effect_grant, effect_hasten, effect_slow, effect_change_sex, effect_ward;

/* shape.c */
effect_handler effect_polymorph, effect_revert, effect_infect, effect_purify, effect_unleash;

/* motion.c */
effect_handler effect_teleport, effect_immure, effect_level_teleport, effect_fall, effect_rise, effect_cross,
    effect_soar;
item_handler teleport_item;
effect_handler effect_jump;

/* force.c */
effect_handler effect_strike, effect_ravage, effect_shoot, effect_drop;
square_handler strike_square, alter_square;
item_handler strike_item, alter_item;

/* mazes.c */
effect_handler effect_wall_up, effect_send_back;

/* snares.c */
effect_handler effect_scorch, effect_douse, effect_bowl, effect_animate, effect_imitate;
item_handler scatter_item;

/* windfalls.c */
effect_handler effect_draw, effect_call_forth, effect_unbind, effect_yield, effect_windfall, effect_sample;
effect_handler effect_overflow, effect_remodel, effect_stub, effect_rout;

/* matter.c */
effect_handler effect_dig, effect_cancel, effect_revive, effect_soften;
square_handler dig_square;
item_handler cancel_lying_item, transmute_item, drain_item, revive_item, soften_item;
/* summon.c */
effect_handler effect_summon_batches, effect_summon_swarm, effect_death_touch;

/* spray.c */
effect_handler effect_disintegrate, effect_splatter;

/* locks.c */
effect_handler effect_unlock, effect_unlock_around;
square_handler unlock_square, lock_square;
item_handler unlock_item, lock_item;

/* probe.c */
effect_handler effect_probe;
square_handler probe_square;
item_handler probe_item;
/* Tells the hero a creature's level, hit points, armor class and condition. */
void report_status(struct game *g, const struct creature *creature);

/* legendary.c */
effect_handler effect_convalesce, effect_recoup_energy, effect_conjure, effect_untrap, effect_open_portal;

/* fortune.c */
effect_handler effect_kill, effect_wish, effect_create_familiar;

/* enchant.c */
effect_handler effect_enchant_weapon, effect_enchant_armor, effect_destroy_armor, effect_erodeproof, effect_unproof;
effect_handler effect_lose_gold, effect_charge;

/* curses.c */
effect_handler effect_taint;
item_handler taint_item, uncurse_item;
effect_handler effect_curse_pack, effect_remove_curse, effect_muddle_blessings, effect_punish, effect_unpunish;

/* sway.c */
effect_handler effect_tame, effect_scare, effect_embolden, effect_charge_hands;

/* steep.c */
item_handler shift_blessing, drench_item, envenom_item, cleanse_item, oil_item, remake_item, upgrade_item, dull_item;

/* knowledge.c */
effect_handler effect_commit, effect_read_mail;
effect_handler effect_say, effect_identify, effect_map_level, effect_find_doors, effect_find_secrets;
effect_handler effect_survey, effect_enlighten;

/* detection.c */
effect_handler effect_detect_items, effect_detect_gold, effect_detect_traps, effect_detect_monsters, effect_sniff_out;

/* spirits.c */
effect_handler effect_amuse, effect_peck, effect_hurl, effect_fletch, effect_refuel;
square_handler gouge_square;

/* oblivion.c */
effect_handler effect_forget_map, effect_forget_spells, effect_forget_levels, effect_forget_discoveries,
    effect_genocide;

/* captives.c */
effect_handler effect_unbottle, effect_haunt;

/* rockfall.c */
effect_handler effect_cave_in;

/* eruption.c */
effect_handler effect_erupt;
square_handler erupt_square;

/* surroundings.c */
square_handler light_square;
effect_handler effect_light, effect_darken, effect_cloud, effect_create_monster, effect_squeak, effect_aggravate;

static inline bool is_aimed_at_self(const struct origin *origin, const struct creature *target)
{
    return target == origin->user && origin->direction == DIRECTION_SELF;
}

/* The step's dice as damage: with a caster's bonus, and halved by a saving throw. */
int roll_harm(struct game *g, const struct effect *effect);

/* What the hero is told of magic that finds nothing to work on. It tells them nothing of the item. */
enum outcome strange_feeling(struct game *g, const struct creature *target, const char *words);

/* digestion.c */
effect_handler effect_strengthen, effect_ease, effect_invigorate, effect_vomit, effect_toggle, effect_perish;

/* rules/faith/pray.c and wrath.c */
effect_handler effect_answer_prayer, effect_send_minion, effect_smite;

/* rules/role/sanity.c, phantom.c, pen.c, vampire.c and clockwork.c */
effect_handler effect_steady, effect_forget_horrors, effect_fade, effect_lend_spirits, effect_slake, effect_lubricate;
