/* Effects of the greater spells of monsters: summoning, and the touch of death. */
#include "rules/effect/handlers.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/field.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { LEVELS_PER_BATCH = 3, WIDEST_RING = 3 };

/* Without this limit, a summoner whom the ring keeps out of reach would go on to fill the level. */
static bool ring_has_room(const struct game *g, struct pos center)
{
    struct area ring = {0};
    add_field_of_view(g, center, WIDEST_RING, &ring);
    EACH_SQUARE_IN (at, &ring) {
        if (!square_is(g, at, FOOTING_SOLID) && !boulder_at(g, at) && !creature_at(g, at)) {
            return true;
        }
    }
    return false;
}

static const struct creature *summon(struct game *g, const struct effect *effect, const struct creature *target)
{
    enum species species = ring_has_room(g, target->at) ? random_denizen(g, effect->recipe->fauna) : SPECIES_NONE;
    return species ? makemon(g, (struct spawn){.species = species, .at = target->at, .hostile = true}) : NULL;
}

/* A batch ends with the first that is neutral, or of the summoner's own persuasion. */
enum outcome effect_summon_batches(struct game *g, const struct effect *effect, struct creature *target)
{
    enum alignment own = effect->origin->user ? effect->origin->user->alignment : ALIGNMENT_CHAOTIC;
    int batches = roll_die(g, max(target->level / LEVELS_PER_BATCH, 1));
    int count = 0;
    for (const struct creature *made;
         batches > 0 && count < effect->recipe->amount && (made = summon(g, effect, target)); count++) {
        batches -= made->alignment == ALIGNMENT_NEUTRAL || made->alignment == own;
    }
    if (count == 0) {
        return OUTCOME_NOTHING;
    }
    if (is_hero(g, target) && creature_has(g, target, PROP_BLINDNESS)) {
        return noticed_if(narrate(g, "You have a feeling that you have company."));
    }
    return noticed_if(
        narrate(g, count > 1 ? "Monsters appear from nowhere!" : "A monster appears from nowhere!", .who = target));
}

enum outcome effect_summon_swarm(struct game *g, const struct effect *effect, struct creature *target)
{
    int level = effect->origin->user ? effect->origin->user->level : 0;
    int wanted = max(1 + roll_die(g, max(level / 2, 1)), effect->recipe->amount);
    int count = 0;
    while (count < wanted && summon(g, effect, target)) {
        count++;
    }
    return count ? noticed_if(narrate(g, "A swarm gathers around {who}!", .who = target)) : OUTCOME_NOTHING;
}

enum outcome effect_death_touch(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct creature *user = effect->origin->user;
    if (!user) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "Oh no, {he} {is} using the touch of death!", .who = user, .whom = target);
    if (is_of_sort(g, target, SORT_DEATHLESS)) {
        narrate(g, "{Who} {seems} no deader than before.", .who = target);
        return OUTCOME_RESISTED;
    }
    if (creature_has(g, target, PROP_MAGIC_RESISTANCE) || random_below(g, user->level) <= effect->recipe->amount) {
        narrate(g, "Lucky for {who}, it didn't work!", .who = target);
        return OUTCOME_RESISTED;
    }
    bool noticed = hero_perceives(g, target);
    slay(g, target, (struct cause){.by = effect->cause.by, .what = "a touch of death"});
    return noticed_if(noticed);
}
