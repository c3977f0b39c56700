/* Before each command the player goes down its list of habits, until one of them has an order to give. */
#pragma once

#include "util/autoplay/player/scene.h"

/* True if it has filled in the player's order. */
typedef bool habit(struct player *player);

habit take_head_start;
habit cure_ailment, save_skin, eat, recover, wait_for_senses;
habit fight, take_aim, give_chase, clear_the_way;
habit dress, train, lighten_load, visit_piles;
habit claim_prizes, turn_back, descend_if_ready, explore, descend, press_on, dig_out, search_walls, pass_time;

/* These fill in the order, and are true unless given no item. */
bool order_command(struct player *player, enum command_kind kind);
bool order_aimed(struct player *player, enum command_kind kind, enum direction aim);
bool order_use(struct player *player, enum command_kind kind, const struct item_view *item, enum direction aim);
bool order_search(struct player *player, int turns);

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
