/* Winding the spring, alone or with help. */
#include "play/winding.h"

#include "play/occupation.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/society/quest.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/stack.h"

#include <bsd/stdlib.h>

enum { TENSION_PER_CRANK = 10, CRANKS_PER_TURN = 10, MOST_CRANKS = 100, OWN_LIMIT = 300 };
enum { CREAKS_AT = 1500, BREAKS_AT = 2000, BASE_FEE = 100, FEE_PER_LEVEL = 10, LEVELS_PER_COIN = 10 };

static bool has_key(struct game *g)
{
    EACH (item, item, &g->you->pack) {
        if (item_is(item, QUALITY_WINDER)) {
            return true;
        }
    }
    narrate(g, "You have no key to be wound with.");
    return false;
}

bool keep_winding_self(struct game *g, struct item *item, bool last)
{
    (void)item;
    (void)last;
    if (sustenance_of(g) != SUSTENANCE_SPRING) {
        return false;
    }
    nourish(g, clamp(OWN_LIMIT - g->hero.nutrition, 0, TENSION_PER_CRANK));
    return g->hero.nutrition < OWN_LIMIT || !narrate(g, "That is as far as you can reach to turn it.");
}

bool wind_self(struct game *g)
{
    if (!has_key(g)) {
        return false;
    }
    if (g->hero.nutrition >= OWN_LIMIT) {
        narrate(g, "Your spring is too stiff to wind without help.");
        return false;
    }
    narrate(g, "You reach round, and start turning your key.");
    if (keep_winding_self(g, NULL, false)) {
        occupy_hero(g, OCCUPATION_WIND_SELF, OWN_LIMIT, NULL);
    }
    return true;
}

/* False if the winding ends here. */
static bool crank(struct game *g)
{
    bool was_safe = g->hero.nutrition < CREAKS_AT;
    nourish(g, TENSION_PER_CRANK);
    if (g->hero.nutrition >= BREAKS_AT) {
        narrate(g, "Your mainspring lets go, and takes the rest of you with it!");
        if (!slay(g, g->you, (struct cause){.what = "an overwound spring"})) {
            nourish(g, sustenance_defs[SUSTENANCE_SPRING].start - g->hero.nutrition);
        }
        return false;
    }
    if (g->hero.nutrition < CREAKS_AT || (!was_safe && g->hero.warned)) {
        return true;
    }
    g->hero.warned = true;
    narrate(g, "Your spring creaks alarmingly.");
    return confirm(g, TOPIC_NONE, "Go on being wound?");
}

/* The task has one action more than the cranks need, so that it still holds their count on the last that turns any. */
bool keep_being_wound(struct game *g, struct item *item, bool last)
{
    (void)item;
    (void)last;
    int *left = &g->hero.task.spent;
    for (int cranks = min(CRANKS_PER_TURN, *left); cranks > 0; cranks--) {
        --*left;
        if (sustenance_of(g) != SUSTENANCE_SPRING || !crank(g)) {
            return false;
        }
    }
    return *left > 0 || !narrate(g, "The winding is done.");
}

static bool pay_for_winding(struct game *g, const struct creature *helper, int cranks)
{
    int level = g->you->level;
    int fee = BASE_FEE + FEE_PER_LEVEL * level + cranks * (level / LEVELS_PER_COIN + 1);
    if (count_items(&g->you->pack, OBJECT_GOLD_PIECE) < fee) {
        narrate(g, "{Who} {wants} {number} gold for that, which you lack.", .who = helper, .number = fee);
        return false;
    }
    if (!confirm(g, TOPIC_NONE, phrase(g, "Pay {number} gold?", .number = fee))) {
        return false;
    }
    item_destroy(g, stack_split(g, find_item(&g->you->pack, OBJECT_GOLD_PIECE), fee));
    return true;
}

static int ask_for_cranks(struct game *g)
{
    const char *reply = ask_text(
        g, scratch_format(g, "You have %d tension.  How many cranks of %d?", g->hero.nutrition, TENSION_PER_CRANK));
    const char *error = NULL;
    int cranks = reply ? (int)strtonum(reply, 1, MOST_CRANKS, &error) : 0;
    if (error) {
        narrate(g, "That is not a number from 1 to {number}.", .number = MOST_CRANKS);
    }
    return cranks;
}

bool ask_for_winding(struct game *g, struct creature *helper)
{
    bool able = !creature_is(helper, TRAIT_HANDLESS) && !creature_is(helper, TRAIT_MINDLESS) &&
                (helper->tameness || (helper->peaceful && !creature_is(helper, TRAIT_ANIMAL)));
    if (sustenance_of(g) != SUSTENANCE_SPRING || !able ||
        !confirm(g, TOPIC_NONE, phrase(g, "Ask {who} to wind you?", .who = helper)) || !has_key(g)) {
        return false;
    }
    int cranks = ask_for_cranks(g);
    if (cranks == 0 || (!helper->tameness && !is_quest_friend(g, helper) && !pay_for_winding(g, helper, cranks))) {
        return false;
    }
    int turns = (cranks + CRANKS_PER_TURN - 1) / CRANKS_PER_TURN;
    narrate(g, "{Who} {starts} turning your key.", .who = helper);
    helper->mind.busy = turns;
    g->hero.warned = false;
    occupy_hero(g, OCCUPATION_BE_WOUND, turns + 1, NULL);
    g->hero.task.spent = cranks;
    if (!keep_being_wound(g, NULL, false)) {
        g->hero.task = (struct task){0};
    }
    return true;
}
