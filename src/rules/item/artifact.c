/* The will of artifacts: whom they suffer, what they answer to and when they oblige. */
#include "rules/item/artifact.h"

#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/changes.h"
#include "rules/effect/effect.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/society/rumor.h"
#include "rules/spawn/artifacts.h"
#include "rules/terrain/feature.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

#include <ctype.h>

enum { BLAST_ODDS = 4, BLAST_DICE = 4, BLAST_DIE = 4, WILLED_BLAST_DIE = 10 };
enum { ALPHABET = 26, WORTHY_LEVEL = 5, NOTICE_ODDS = 6 };

/* What it adds to its rest for being pestered. */
enum { SULK_DICE = 3, SULK_DIE = 10 };

bool is_prey_of(const struct game *g, const struct item *item, const struct creature *creature)
{
    const struct artifact_def *def = item_artifact(g, item);
    return (def->prey && creature_is(creature, def->prey)) || def->prey_class == form_of(creature)->symbol.symbol;
}

/* What anyone can make by naming is not particular about gods. */
static bool is_estranged(const struct game *g, const struct item *item, const struct creature *creature)
{
    enum alignment alignment =
        item_has_power(g, item, POWER_NAMEABLE) ? ALIGNMENT_NONE : artifact_alignment(g, item->artifact);
    bool lapsed = is_hero(g, creature) && g->hero.standing.record < 0;
    return (alignment && (alignment != creature->alignment || lapsed)) || is_prey_of(g, item, creature);
}

static bool is_stranger(const struct game *g, const struct item *item, const struct creature *creature)
{
    return item_has_power(g, item, POWER_QUEST) && item_has_power(g, item, POWER_SELF_WILLED) &&
           !artifact_is_of_role(item->artifact, creature->role);
}

bool artifact_rejects(const struct game *g, const struct item *item, const struct creature *creature)
{
    return item->artifact && magic_works(g) && (is_estranged(g, item, creature) || is_stranger(g, item, creature));
}

bool braves_artifact(struct game *g, struct item *item)
{
    struct creature *you = g->you;
    bool willed = item_has_power(g, item, POWER_SELF_WILLED);
    if (!artifact_rejects(g, item, you) || !(willed || one_in(g, BLAST_ODDS))) {
        return true;
    }
    bool evades = is_estranged(g, item, you) && is_stranger(g, item, you);
    int dice = creature_has(g, you, PROP_MAGIC_RESISTANCE) ? BLAST_DICE / 2 : BLAST_DICE;
    narrate(g, "You are blasted by the power of {the item}!", .who = you, .item = item);
    exercise(g, ATTRIBUTE_WISDOM, false);
    int amount = roll(g, DICE(dice, willed ? WILLED_BLAST_DIE : BLAST_DIE));
    if (harm(g, you, amount, (struct cause){.what = scratch_format(g, "touching %s", item_as_killer(g, item))})) {
        return false;
    }
    if (evades) {
        narrate(g,
                item_carrier(g, item) == you ? "{The item} {is} beyond your control!"
                                             : "{The item} {evades} your grasp!",
                .who = you, .item = item);
    }
    return !evades && item_present(item);
}

void artifact_speaks(struct game *g, const struct item *item)
{
    if (item_has_power(g, item, POWER_SPEAKS) && is_hero(g, item_carrier(g, item))) {
        narrate(g, "{heard}{The item} {whispers}: \"{text}\"", .item = item,
                .text = random_rumor(g, item_blessing(g, item)));
    }
}

/* One letter comes out as another. */
static const char *garbled(struct game *g, const char *name)
{
    size_t size = strlen(name) + 1;
    char *copy = memcpy(scratch(g, size, 1), name, size);
    char *slip = copy;
    int letters = 0;
    for (char *at = copy; *at; at++) {
        slip = isalpha((unsigned char)*at) && one_in(g, ++letters) ? at : slip;
    }
    *slip = (char)('a' + (tolower((unsigned char)*slip) - 'a' + roll_die(g, ALPHABET - 1)) % ALPHABET);
    return copy;
}

void christen(struct game *g, struct item *item, const char *name)
{
    enum artifact artifact = artifact_named(name);
    if (!artifact || artifact_defs[artifact].base != item->kind) {
        replace_string(&item->name, name);
    } else if (artifact_is(artifact, POWER_NAMEABLE) && become_artifact(g, item, artifact)) {
        narrate(g, "{The item} {answers} to the name.", .item = item);
        chronicle_artifact(g, artifact, NULL);
    } else {
        replace_string(&item->name, garbled(g, name));
        narrate(g, "While engraving, your {hand} slips.  You engrave: \"{text}\".", .who = g->you, .text = item->name);
    }
}

static enum artifact gift_of_the_water(const struct game *g, const struct item *item)
{
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        if (artifact_is(artifact, POWER_WATER_GIVEN) && artifact_defs[artifact].base == item->kind &&
            !artifact_exists(g, artifact)) {
            return artifact;
        }
    }
    return ARTIFACT_NONE;
}

bool fountain_takes_notice(struct game *g, struct item *item)
{
    enum artifact artifact = gift_of_the_water(g, item);
    if (!artifact || item->artifact || item->count > 1 || g->you->level < WORTHY_LEVEL || !magic_works(g) ||
        !one_in(g, NOTICE_ODDS)) {
        return false;
    }
    bool worthy = g->you->alignment == artifact_defs[artifact].alignment;
    narrate(
        g, worthy ? "A hand rises from the water, and blesses {item}." : "A freezing mist rises, and clings to {item}.",
        .item = item);
    item->blessing = worthy ? 1 : -1;
    item->erodeproof = worthy;
    if (worthy) {
        item->erosion = item->corrosion = 0;
        become_artifact(g, item, artifact);
        chronicle_artifact(g, artifact, "a hand in a fountain");
    }
    exercise(g, ATTRIBUTE_WISDOM, worthy);
    narrate(g, "The fountain disappears!");
    remove_feature(g, g->you, g->you->at);
    return true;
}

static void toggle(struct game *g, struct item *item)
{
    if (item->invoked) {
        item_begin_rest(g, item);
    } else {
        item->invoked = true;
    }
    properties_refresh(g, g->you);
    if (!settle_properties(g, g->you)) {
        narrate(g, item->invoked ? "You feel a surge of power from {item}." : "You feel the power of {item} subside.",
                .item = item);
    }
}

bool ignores_invocation(struct game *g, struct item *item)
{
    if (item->invoked || item->rests_until <= g->turn) {
        return false;
    }
    narrate(g, "You feel that {the item} {is} ignoring you.", .item = item);
    item->rests_until += roll(g, DICE(SULK_DICE, SULK_DIE));
    return true;
}

/* A power that the hero thinks better of is not spent. */
static bool call_up(struct game *g, struct item *item)
{
    int rested_until = item->rests_until;
    item_begin_rest(g, item);
    struct origin origin = {.user = g->you, .item = item, .direction = DIRECTION_SELF};
    enum outcome outcome = apply_effects(g, item_artifact(g, item), &origin, g->you);
    if (outcome == OUTCOME_NOTHING) {
        narrate(g, "You feel a surge of power, but nothing seems to happen.");
    } else if (outcome == OUTCOME_CANCELLED) {
        item->rests_until = rested_until;
    }
    return outcome != OUTCOME_CANCELLED;
}

bool invoke(struct game *g, struct item *item)
{
    const struct artifact_def *def = item_artifact(g, item);
    if (!def->toggles && def->effect_count == 0) {
        narrate(g, "Nothing happens.");
    } else if (ignores_invocation(g, item)) {
        return true;
    } else if (def->toggles) {
        toggle(g, item);
    } else {
        return call_up(g, item);
    }
    return true;
}
