/* Keeping the peace. */
#include "rules/society/watch.h"

#include "rules/body/status.h"
#include "rules/role/notoriety.h"
#include "rules/society/ledger.h"
#include "sense/narrate.h"
#include "sense/sight.h"

static bool is_on_watch(const struct game *g, const struct creature *creature)
{
    return creature_is(creature, TRAIT_WATCHFUL) && creature_present(creature) && !is_hero(g, creature) &&
           !creature->tameness;
}

void rouse_watch(struct game *g)
{
    int roused = 0;
    int seen = 0;
    EACH (creature, watchman, &g->level->creatures) {
        if (is_on_watch(g, watchman) && watchman->peaceful) {
            watchman->peaceful = false;
            stir(g, watchman);
            roused++;
            seen += hero_perceives(g, watchman);
        }
    }
    if (roused > 0) {
        narrate(g, seen > 0 ? "The watch gets angry!" : "You hear the shrill sound of a guard's whistle.");
        disturb(g);
    }
}

void calm_watch(struct game *g)
{
    if (any_keeper_at_odds(g)) {
        return;
    }
    EACH (creature, watchman, &g->level->creatures) {
        watchman->peaceful |= is_on_watch(g, watchman);
    }
}

static bool is_witnessed(const struct game *g)
{
    EACH (creature, watchman, &g->level->creatures) {
        if (is_on_watch(g, watchman) && watchman->peaceful && !creature_has(g, watchman, PROP_HELPLESSNESS) &&
            creature_sees(g, watchman, g->you)) {
            return true;
        }
    }
    return false;
}

bool is_seen_to_be_watched(const struct game *g)
{
    EACH (creature, watchman, &g->level->creatures) {
        if (is_on_watch(g, watchman) && watchman->peaceful && !watchman->dozing && hero_perceives(g, watchman) &&
            clear_line(g, watchman->at, g->you->at)) {
            return !creature_has(g, g->you, PROP_HALLUCINATION);
        }
    }
    return false;
}

void watch_turn(struct game *g)
{
    if (is_wanted(g) && is_witnessed(g)) {
        narrate(g, "\"I know that face!  Stop right there!\"");
        rouse_watch(g);
    }
}

bool watch_objects(struct game *g, const struct creature *doer, enum offense offense)
{
    if (!is_hero(g, doer) || !is_witnessed(g)) {
        return false;
    }
    const char *warning = offense_defs[offense].warning;
    if (*warning && !g->level->hero_cautioned) {
        address_hero(g, warning);
        g->level->hero_cautioned = true;
    } else {
        address_hero(g, "Halt, vandal!  You're under arrest!");
        rouse_watch(g);
    }
    return true;
}

void watch_avenges(struct game *g, const struct creature *victim)
{
    if (victim->account.trade || creature_is(victim, TRAIT_WATCHFUL)) {
        rouse_watch(g);
    }
}
