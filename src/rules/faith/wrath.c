/* The anger of the gods. */
#include "rules/body/harm.h"
#include "rules/effect/handlers.h"
#include "rules/faith/align.h"
#include "rules/faith/gods.h"
#include "rules/faith/luck.h"
#include "rules/item/handle.h"
#include "rules/item/smash.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { SIDES_PER_ANGER = 3, MOST_SIDES = 15, GOOD_LUCK_DIVISOR = 3, TIMEOUT_AFTER_WRATH = 300 };

const struct court_def *court_of(enum alignment god)
{
    const struct court_def *court = &court_defs[COURT_NONE + 1];
    while (court->alignment != god && court != &court_defs[COURT_COUNT - 1]) {
        court++;
    }
    return court;
}

void god_speaks(struct game *g, enum alignment god, const char *words)
{
    static const char *const manners[] = {"booms out", "thunders", "rings out", "booms"};
    const char *manner = manners[random_below(g, COUNT_OF(manners))];
    manner = creature_has(g, g->you, PROP_DEAFNESS) ? "forms in your mind" : manner;
    narrate(g, "{heard}The voice of {text}{else}The word of {text}",
            .text = scratch_format(g, "%s %s: \"%s\"", god_name(g, god), manner, words));
}

void send_minion(struct game *g, enum alignment god)
{
    enum species species = random_denizen(g, court_of(god)->minions);
    struct creature *minion = species ? makemon(g, (struct spawn){species, g->you->at, .hostile = true}) : NULL;
    if (minion) {
        minion->emissary = true;
        minion->alignment = god;
        narrate(g, "{A who} {appears} before you.", .who = minion, .unseen = "You feel a hostile presence.");
    }
}

/* False if that is the end of it. */
static bool hurl_lightning(struct game *g, struct cause cause)
{
    narrate(g, "Suddenly, a bolt of lightning strikes you!");
    if (creature_has(g, g->you, PROP_REFLECTION)) {
        narrate(g, "It glances off you.");
    } else if (creature_has(g, g->you, PROP_SHOCK_RESISTANCE)) {
        narrate(g, "It seems not to affect you.");
    } else {
        narrate(g, "You fry to a crisp.");
        slay(g, g->you, cause);
    }
    return creature_present(g->you);
}

static void loose_beam(struct game *g, enum alignment god, struct cause cause)
{
    static const enum slot layers[] = {SLOT_SHIELD, SLOT_CLOAK, SLOT_SUIT, SLOT_SHIRT};
    narrate(g, "{Text} is not deterred...  A wide-angle disintegration beam hits you!", .text = god_name(g, god));
    for (int i = 0; i < COUNT_OF(layers); i++) {
        struct item *armor = equipped(g->you, layers[i]);
        if (armor && !item_endures(armor) && !set_has(item_grants(g, armor), PROP_DISINTEGRATION_RESISTANCE)) {
            narrate(g, "{Item} {is} disintegrated!", .item = armor);
            lose_to_mishap(g, armor);
        }
    }
    if (creature_has(g, g->you, PROP_DISINTEGRATION_RESISTANCE)) {
        narrate(g, "{seen}You bask in its black glow for a minute...{else}You bask in its chill for a minute...");
        god_speaks(g, god, "Well, I never.");
        return;
    }
    cause.fate = FATE_DISINTEGRATED;
    slay(g, g->you, cause);
}

void smite(struct game *g, enum alignment god)
{
    struct cause cause = {.what = scratch_format(g, "the wrath of %s", god_name(g, god))};
    struct creature *engulfer = engulfer_of(g, g->you);
    if (engulfer) {
        narrate(g, "Suddenly a bolt of lightning comes down at you, and finds {who} in the way!", .who = engulfer);
        slay(g, engulfer, cause);
    } else if (!hurl_lightning(g, cause)) {
        return;
    }
    loose_beam(g, god, cause);
}

enum outcome effect_send_minion(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)target;
    send_minion(g, effect->origin->god);
    return OUTCOME_NOTICED;
}

enum outcome effect_smite(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)target;
    smite(g, effect->origin->god);
    return OUTCOME_NOTICED;
}

/* A god who is not the hero's has no opinion of them, and goes by how well they serve the other. */
static int sides_of_wrath(const struct game *g, enum alignment god)
{
    const struct standing *standing = &g->hero.standing;
    int sides = god == g->you->alignment ? SIDES_PER_ANGER * max(0, -standing->attitude) : standing->record / 2;
    sides -= luck(g) > 0 ? luck(g) / GOOD_LUCK_DIVISOR : luck(g);
    return clamp(sides, 1, MOST_SIDES);
}

void punish_hero(struct game *g, enum alignment god)
{
    god = level_is(g, LEVEL_GODLESS) ? ALIGNMENT_NONE : god;
    g->you->bonuses[BONUS_PROTECTION] = 0;
    int degree = random_below(g, sides_of_wrath(g, god));
    const struct wrath_def *wrath = &wrath_defs[WRATH_NONE + 1];
    while (wrath->up_to < degree) {
        wrath++;
    }
    if (*wrath->speaks) {
        god_speaks(g, god, wrath->speaks);
    }
    narrate(g, wrath->says, .text = god_name(g, god));
    struct origin origin = {.what = scratch_format(g, "the wrath of %s", god_name(g, god)), .god = god};
    apply_effects(g, wrath, &origin, g->you);
    g->hero.devotion.timeout = max(g->hero.devotion.timeout, roll_wildly(g, TIMEOUT_AFTER_WRATH));
}
