/*
 * The Black Market: a shop with no outside, whose proprietor never writes off a debt. dat/shops.def has his terms. All
 * that he is owed is on his bill, or in `g->vendetta` while he is not there to keep it.
 */
#pragma once

#include "world/state.h"

static inline bool is_market(enum trade trade)
{
    return trade_defs[trade].proprietor != SPECIES_NONE;
}

static inline bool is_proprietor(const struct creature *creature)
{
    return is_market(creature->account.trade);
}

/* Whether it is at work at one of this level's ways out. */
static inline bool is_enforcer(const struct game *g, const struct creature *creature)
{
    return creature_is(creature, TRAIT_BOUNCER) && creature_present(creature) && creature->post.place == g->place;
}

/* Gives a market its proprietor, with a square as his place, and an enforcer at each way out. NULL if he cannot be. */
struct creature *open_market(struct game *g, const struct room *market, struct pos place);

/* These three are for taking stock. Before: closes his books if he has just died, or gives him back his shop. */
void account_for_proprietor(struct game *g, bool heros_doing);
/* During: the hero has taken or destroyed an item, which is charged for if it is his and he is away. */
void charge_in_absence(struct game *g, struct item *item);
/* After: he counts what the hero holds, and begins or ends the vendetta. */
void run_market(struct game *g, struct creature *proprietor);

/* Whether the hero owes him anything. */
bool owes_market(const struct game *g);
/* Whether that stops a creature from teleporting, or an enforcer stops the hero from taking the stairs. Each says so.
 */
bool debt_holds(struct game *g, const struct creature *creature);
bool enforcer_bars_stairs(struct game *g);
/* A monster that is about to leave a market puts down what is for sale there. */
void surrender_goods(struct game *g, struct creature *monster);

/* The hero is leaving the level. An angry proprietor does not stay on it, but sets out after them by his own road. */
void take_up_chase(struct game *g);
/* Once a turn: he may catch up, or come back to life. */
void vendetta_turn(struct game *g);
