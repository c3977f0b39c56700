/* Whether a god listens, and what comes of it. */
#include "rules/faith/pray.h"

#include "rules/ai/feud.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/faith/align.h"
#include "rules/faith/altar.h"
#include "rules/faith/deed.h"
#include "rules/faith/gods.h"
#include "rules/faith/luck.h"
#include "rules/faith/priest.h"
#include "rules/faith/trouble.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { PRAYER_TURNS = 3, FIRST_TIMEOUT = 300, USUAL_TIMEOUT = 350, GREATNESS_TIMEOUT = 1000 };
enum { PESTERING_TIMEOUT = 250, PESTERING_LUCK = -3 };
/* Below this record a god mends one trouble at most. */
enum { STRIDENT = 4 };
/* So that a trouble which comes straight back cannot keep a god at work for ever. */
enum { MOST_MENDINGS = 100 };

/* The most that the timeout may be. */
static const int patience[] = {[NO_TROUBLE] = 0, [MINOR_TROUBLE] = 100, [MAJOR_TROUBLE] = 200};

/* How much a god will do. */
enum bounty { ONE_MAJOR = 1, ALL_MAJOR, WORST_AND_ALL_MAJOR, EVERYTHING, AND_A_FAVOR };

void devotion_begin(struct game *g)
{
    g->hero.devotion.timeout = FIRST_TIMEOUT;
}

void devotion_turn(struct game *g)
{
    g->hero.devotion.timeout -= g->hero.devotion.timeout > 0;
}

enum plea plea_now(const struct game *g)
{
    if (g->hero.devotion.timeout > patience[worst_trouble(g)]) {
        return PLEA_TOO_SOON;
    }
    bool worthy = luck(g) >= 0 && g->hero.standing.record >= 0 && g->hero.standing.attitude >= 0;
    return worthy && !role_defs[g->you->role].godless && !level_is(g, LEVEL_GODLESS) ? PLEA_ACCEPTED : PLEA_UNWORTHY;
}

static bool is_at_foreign_altar(const struct game *g)
{
    return is_on_altar(g) && cell_at(g, g->you->at)->alignment != g->you->alignment;
}

void begin_prayer(struct game *g)
{
    if (role_defs[g->you->role].godless) {
        narrate(g, "You pray.  It is like knocking at a house that has been pulled down.");
        deed(g, DEED_WORSHIP, g->you);
        deed(g, DEED_HONOR_GODS, g->you);
        return;
    }
    enum alignment god = is_on_altar(g) ? cell_at(g, g->you->at)->alignment : g->you->alignment;
    narrate(g, "You begin praying to {text}.", .text = god_name(g, god));
    deed(g, DEED_WORSHIP, g->you);
    g->hero.devotion.plea = plea_now(g);
    g->hero.devotion.prayed_on = g->turn;
    bool sheltered = g->hero.devotion.plea == PLEA_ACCEPTED && !is_at_foreign_altar(g);
    if (sheltered) {
        narrate(g, "{seen}You are surrounded by a shimmering light.");
    }
    status_set(g, g->you, sheltered ? STATUS_SHELTERED : STATUS_PRAYING, PRAYER_TURNS);
}

static enum bounty roll_bounty(struct game *g)
{
    if (g->hero.standing.record < STRIDENT) {
        return g->hero.standing.record > 0 || luck_roll(g, 2) == 0 ? ONE_MAJOR : 0;
    }
    int sides = grace(g) + 2 + is_on_altar(g) + (is_on_altar(g) && priest_at(g, g->you->at));
    int bounty = roll_die(g, max(sides, 1));
    return (enum bounty)min(bounty, is_on_altar(g) ? AND_A_FAVOR : WORST_AND_ALL_MAJOR);
}

static void mend_troubles(struct game *g, enum bounty bounty)
{
    if (bounty >= ONE_MAJOR) {
        mend_trouble(g, bounty >= WORST_AND_ALL_MAJOR ? MINOR_TROUBLE : MAJOR_TROUBLE);
    }
    enum trouble least = bounty >= EVERYTHING ? MINOR_TROUBLE : MAJOR_TROUBLE;
    for (int left = bounty >= ALL_MAJOR ? MOST_MENDINGS : 0; left > 0 && mend_trouble(g, least);) {
        left--;
    }
}

static void please(struct game *g)
{
    int record = g->hero.standing.record;
    const char *mood = record >= DEVOUT ? "well-pleased" : record >= STRIDENT ? "pleased" : "satisfied";
    narrate(g, "You feel that {text}.", .text = scratch_format(g, "%s is %s", god_name(g, g->you->alignment), mood));
    bool favored = record >= DEVOUT;
    if (worst_trouble(g)) {
        enum bounty bounty = roll_bounty(g);
        mend_troubles(g, bounty);
        favored = bounty == AND_A_FAVOR;
    } else {
        deed(g, DEED_PRAY_UNTROUBLED, g->you);
    }
    if (favored && creature_present(g->you)) {
        grant_favor(g);
    }
    int greatness = (g->hero.devotion.crowned != ALIGNMENT_NONE) + feud_is_on(g);
    g->hero.devotion.timeout = roll_wildly(g, USUAL_TIMEOUT);
    g->hero.devotion.timeout += greatness * roll_wildly(g, GREATNESS_TIMEOUT);
}

static void go_unheard(struct game *g)
{
    narrate(g, "{Text} cannot help you here.", .text = god_name(g, g->you->alignment));
    int record = g->hero.standing.record;
    if (record <= 0 || luck_roll(g, record) > 0) {
        punish_hero(g, g->you->alignment);
    }
}

static void pester(struct game *g)
{
    narrate(g, "You feel that {text} has heard enough from you for now.", .text = god_name(g, g->you->alignment));
    g->hero.devotion.timeout += roll_wildly(g, PESTERING_TIMEOUT);
    change_luck(g, PESTERING_LUCK);
}

enum outcome effect_answer_prayer(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "You finish your prayer.");
    enum plea plea = g->hero.devotion.plea;
    if (level_is(g, LEVEL_GODLESS)) {
        go_unheard(g);
        return OUTCOME_NOTICED;
    }
    bool strayed = deed(g, DEED_PRAY, g->you);
    if (is_at_foreign_altar(g)) {
        hallow_water(g, -1);
        deed(g, DEED_PRAY_AT_FOREIGN_ALTAR, g->you);
    }
    if (plea == PLEA_TOO_SOON) {
        pester(g);
    }
    if (plea == PLEA_UNWORTHY || strayed) {
        punish_hero(g, g->you->alignment);
    } else if (plea == PLEA_ACCEPTED && !is_at_foreign_altar(g)) {
        hallow_water(g, 1);
        please(g);
    }
    return OUTCOME_NOTICED;
}
