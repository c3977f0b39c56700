/* Before each command the player goes down its list of habits, until one of them has an order to give. */
#pragma once

#include "util/autoplay/player/route.h"
#include "util/autoplay/player/scene.h"

/* True if it has filled in the player's order. */
typedef bool habit(struct player *player);

habit lift_curses, cure_ailment, save_skin, eat, recover, wait_for_senses;
habit silence_summoner, fight, take_aim, give_chase, clear_the_way;
habit dress, train, lighten_load, visit_piles;
habit use_foe_for_ritual, keep_vigil_for_admission, run_errand, press_the_attack;
habit claim_prizes, turn_back, descend_if_ready, explore, descend, press_on, consult_map, dig_out, search_walls,
    pass_time;

/* Likewise, until the head start is over. */
bool take_head_start(struct player *player, const struct game *g);

/* These fill in the order, and are true unless given no item. */
bool order_command(struct player *player, enum command_kind kind);
bool order_aimed(struct player *player, enum command_kind kind, enum direction aim);
bool order_use(struct player *player, enum command_kind kind, const struct item_view *item, enum direction aim);
bool order_search(struct player *player, int turns);
bool set_upon(struct player *player, const struct creature_view *victim);
bool give_up(struct player *player, const char *why);

void give_answer(void *context, const struct game *g, const struct question *question, struct answer *answer);

/* Whether an item on the floor or in a box is worth its weight. */
bool is_worth_taking(const struct player *player, const struct item_view *item);
/* Whether it is food that keeps, and holds no surprises. */
bool is_ration(const struct item_view *item);
/* Whether the corpse that a prompt offers is the player's own fresh kill, and wholesome. */
bool is_fit_to_eat(const struct player *player, const char *prompt);
/* Whether striking it costs more than leaving it be. */
bool is_best_left_alone(const struct player *player, const struct creature_view *creature);
/* Whether a branch lies between the start and the prizes, and whether it is the one that holds them. */
bool is_on_the_way(enum branch branch);
bool is_journeys_end(enum branch branch);

/* How it means to leave the level. */
enum heading { DOWNWARD, UPWARD, THROUGH_PORTAL, STAYING };
enum heading heading_of(const struct player *player);

const struct quest_def *quest_of(const struct player *player);
/* Whether it has yet to win the Bell, and whether it has yet to be admitted. Each is false if it does not mean to. */
bool is_questing(const struct player *player);
bool seeks_admission(const struct player *player);
/* Whether it is the Bell or the quest artifact. */
bool is_trophy(const struct player *player, const struct item_view *item);
/* A step toward the portal, the leader or the nemesis, if one of them is its business on this level. */
bool pursue_errand(struct player *player, enum nerve nerve);
bool hunt_down(struct player *player, enum nerve nerve);
/* The nemesis; or the leader, if it means to use force. */
enum species prey_of(const struct player *player);
/* Whether it is that one, and over water or lava. */
bool would_sink_trophy(const struct player *player, const struct creature_view *creature);
bool is_at_home(const struct player *player);
/* The other level that it must go back to, if its vigil needs a box that it left there. */
const struct notes *box_left_on(const struct player *player);
bool is_needed_for_ritual(const struct player *player, enum object kind);
/* Whether armor there would spoil the spells of its vigil. */
bool hinders_ritual(const struct player *player, enum slot slot);

/* What it learns of the quest from the scene, a page, a message, and being turned away. */
void take_stock_of_errand(struct player *player);
void note_tale(struct player *player, const struct game *g, const char *page);
void note_devotion(struct player *player, const char *message);
void note_rebuke(struct player *player);
