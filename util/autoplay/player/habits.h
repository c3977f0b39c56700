/* Before each command the player goes down its list of habits, until one of them has an order to give. */
#pragma once

#include "util/autoplay/player/route.h"
#include "util/autoplay/player/scene.h"

/* An enchantment that only the weapons of a head start have. */
enum { KEEN = 10 };

/* True if it has filled in the player's order. */
typedef bool habit(struct player *player);

habit lift_curses, cure_ailment, save_skin, eat, recover, wait_for_senses;
habit eat_kill, take_shelter, flee_upstairs, stand_ground, bide_time;
habit hunt_anybody, see_out_endgame, strike_down_menace, silence_summoner, fight, take_aim, give_chase, clear_the_way;
habit stay_in_harness, replace_losses, take_up_arms, dress, dress_for_the_place, train, lighten_load, visit_piles;
habit use_foe_for_ritual, perform_devotions, run_errand, press_the_attack;
habit read_map, court_madness, cross_river, collect_cache, cure_fever, map_level, light_lamp, seek_relic,
    run_down_thief, find_vibrating_square, perform_rite, hurry_on, profess_faith;
habit invite_spirit, call_on_spirit, escape_glare, slip_bonds, feed_strangely;
habit end_pilgrimage, pick_quarrel, await_experience;
habit claim_prizes, turn_back, descend_if_ready, explore, descend, press_on, consult_map, dig_out, sound_walls,
    search_walls, pass_time;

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
/* Whether armor is better than what is worn, or a light spare; whether a weapon or jewel is worth having. */
bool is_useful_armor(const struct player *player, const struct item_view *item);
bool is_improvement(const struct player *player, const struct item_view *item);
/* Whether a tour could not do without it. */
bool is_tool_of_the_trade(enum object kind);
/* Whether it is food that keeps, holds no surprises, and suits its race and its code. */
bool is_ration(const struct player *player, const struct item_view *item);
/* Whether the corpse that a prompt offers is the player's own fresh kill, and wholesome. */
bool is_fit_to_eat(const struct player *player, const char *prompt);
/* Whether striking it costs more than leaving it be. */
bool is_best_left_alone(const struct player *player, const struct creature_view *creature);
/* Whether a branch lies between the start and the goal. */
bool is_on_the_way(const struct player *player, enum branch branch);
bool is_thief(enum species species);
/* Whether the role frowns on the deed; and whether this player cares that its own does. */
bool is_taboo(enum role role, enum deed deed);
bool scruples_at(const struct player *player, enum deed deed);
/* Whether a suit, a shield or a weapon would only hinder it. */
bool fights_unarmored(const struct player *player);
void note_birthright(struct player *player, const char *message);
/* Whether it is badly hurt, or hurt enough for the foes at hand to finish it in a turn. */
bool is_in_peril(const struct player *player);
/* Whether Elbereth can be had here, and would be heeded. */
bool can_shelter(const struct player *player);
void note_victim(struct player *player, const struct creature_view *foe);
void note_ward(struct player *player, const char *message);
void take_stock_of_ward(struct player *player, struct pos was_at, bool hurt);

/* Which way it means to leave the level; and that, for as long as it has a quest or the Castle in mind. */
struct bearing take_bearing(const struct player *player);
enum heading heading_for_errand(const struct player *player);
/* The side branch that it has business in next, if any. */
enum branch side_trip_of(const struct player *player);
int least_levels_of(enum branch branch);
/* The least depth at which it has been in a branch. */
int shallowest_in(const struct player *player, enum branch branch);
/* Whether no stairs are known that lead further into the branch. */
bool is_last_level(const struct player *player);
bool is_at_river(const struct player *player);
bool is_in_sanctum(const struct player *player);
bool is_beyond_the_world(const struct player *player);
/* For a level that has a label of its own. */
bool is_on(const struct player *player, enum special special);
/* The squares from which something new might be seen. */
struct area frontier_of(const struct player *player);
bool head_for_stairs(struct player *player, enum nerve nerve);
/* A step of a walk that takes in the whole level, again and again. */
bool patrol(struct player *player, enum nerve nerve);

/* These order the bag to be opened, if there is any of the kind to put in it or to take from it. */
bool stow(struct player *player, enum object kind);
bool unstow(struct player *player, enum object kind);
/* Whether one that it took out now would burn before it could be read. */
bool would_lose_scrolls(const struct player *player);
/* Orders the command with an item of the kind, or else one to be fetched. */
bool order_with(struct player *player, enum command_kind command, enum object kind);
/* Fills in the kinds that the hero has forgotten, and notes the rest. */
void recognize_belongings(struct player *player);
bool is_heirloom(const struct player *player, const struct item_view *item);
/* Orders what is too heavy for the place beyond the stairs underfoot to be left on them, if anything is. */
bool leave_cache(struct player *player);
void pick_stores(struct player *player, const struct game *g, const struct question *question, struct answer *answer);

bool is_needed_relic(const struct player *player, const struct item_view *item);
const struct item_view *relic_in_hand(const struct player *player, enum relic relic);
/* One that it has had, still needs, and has not got. */
enum relic relic_lost(const struct player *player);
bool pursue_relic(struct player *player, enum nerve nerve);
/* What it must wear to bring on this level's trinsic, if anything. */
enum object costume_for_madness(const struct player *player);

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
/* Whether it may yet have to perform its devotions. */
bool seeks_piety(const struct player *player);
/* Whether a pilgrim is as deep as it means to go. */
bool is_at_haunt(const struct player *player);
/* Orders a whistle to be blown, if a pilgrim's devotions need its pet to follow it. */
bool gather_pets(struct player *player);
bool is_needed_for_ritual(const struct player *player, enum object kind);
/* Whether armor there would spoil the spells of its vigil. */
bool hinders_ritual(const struct player *player, enum slot slot);

/* What it learns of the quest from the scene, a page, a message, and being turned away. */
void take_stock_of_errand(struct player *player);
void note_tale(struct player *player, const struct game *g, const char *page);
void note_devotion(struct player *player, const char *message);
void note_rebuke(struct player *player);

/* What it learns of the lower dungeon. */
void survey_level(struct player *player);
void take_stock_of_relics(struct player *player, struct pos was_at);
void take_stock_of_madness(struct player *player, const struct notes *left);
void note_madness(struct player *player, const char *message);
void note_altar(struct player *player, const struct game *g, const char *message);
