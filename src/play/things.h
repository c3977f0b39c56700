/* What the commands that deal with things share. */
#pragma once

#include "rules/tool/services.h"
#include "sense/ask.h"

/* What lies under the hero, but for their own chain, from the top down, as scratch. The hero has a close look at it. */
NEVER_NULL const struct item_list *pile_underfoot(struct game *g);

/* If the hero cannot reach the floor, says so and returns true. */
bool floor_is_out_of_reach(struct game *g);

/* What to ask about an item, as scratch; or NULL to pass it over. */
typedef const char *item_question(struct game *g, const struct item *item);
struct found {
    struct item *item; /* that the player said yes to, or NULL */
    bool asked;        /* about anything */
    bool quit;
};
/* Asks about each item underfoot, until the answer is not no. */
struct found ask_underfoot(struct game *g, item_question *question);
/* Asks for an item from the pack. NULL unless the player picks one that fits. */
struct item *ask_for_fitting(struct game *g, const char *verb, item_filter *fits);
item_filter is_potion, is_not_gold;
/* Offers each likely item underfoot, and then asks for one from the pack. NULL if none is chosen. */
struct item *ask_here_or_carried(struct game *g, const char *verb, item_filter *likely, bool skip_floor);
/* Moves what was chosen into the pack, as far as room, strength and will allow. True if anything came. */
bool take_chosen(struct game *g, const struct chosen *chosen);
/* The same for so many of one stack. */
bool take_item(struct game *g, struct item *item, int count);
/* Takes what the player's options ask for from the hero's square. True if anything came. */
bool autopickup(struct game *g);

/* Wields an item, or with NULL nothing, or says why not. True if it took the action. */
bool hero_wields(struct game *g, struct item *item);
/* Asks what to `verb`, and puts it in the quiver. True if that took the action. */
bool ask_for_quiver(struct game *g, const char *verb);

/* If the hero has no hand to spare, says that they cannot `verb` and returns true. */
bool lacks_free_hand(struct game *g, const char *verb);
/* Likewise, if they can neither wield, throw nor bear a shield. */
bool arms_are_tied(struct game *g);

/* Applies it, as the command does once it is chosen. */
bool apply_tool(struct game *g, struct item *tool);
service_handler use_container, use_lock_tool, wear_or_remove, use_tin_opener, use_trap, use_hook, use_digging_tool,
    snap_wand;
service_handler use_instrument, use_whip, use_chain_sticks, transform_weapon, bloody_weapon, ignite_weapon, select_fire;

/* The hero tries a container that may bite or be trapped. True if it does, which leaves no time for more. */
bool lid_surprises(struct game *g, struct item *container);
/* Failing that, opening it may let a curse lose some of its contents, or settle a cat. True if it does. */
bool lift_lid(struct game *g, struct item *container);

/*
 * If the hero has a tool for it, offers to unlock a box or, with NULL, the door on a square. True if they
 * set to work.
 */
bool offer_to_unlock(struct game *g, struct item *box, struct pos at);

service_handler use_saddle, use_leash;
/* Asks which way, for a neighbor that the hero perceives; NULL if there is none. `at_self` answers the frivolous. */
struct creature *ask_for_neighbor(struct game *g, const char *at_self);
/* In percent, and not bounded. */
int saddling_chance(const struct game *g, const struct creature *beast, const struct item *saddle);
/* Offers to take the saddle off each neighbor that has one. True if that took the action. */
bool offer_to_unsaddle(struct game *g);

/* Asks for a square that a long weapon spans. NOWHERE, with the reason given, for any other. */
struct pos ask_within_reach(struct game *g, const struct item *weapon);
