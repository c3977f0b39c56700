/* The mind blast, and the secret whisperer. */
#include "rules/role/phantom.h"

#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/combat/psychic.h"
#include "rules/effect/handlers.h"
#include "rules/faith/deed.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/remains.h"
#include "sense/field.h"
#include "sense/narrate.h"

enum { LEVELS_PER_DIE = 14, INSIGHT_PER_POINT = 5, HIGHEST_PHANTOM = 45 };

static bool can_concentrate(struct game *g)
{
    if (g->you->energy.now < MIND_ENERGY) {
        narrate(g, "You need {number} energy to gather your thoughts.", .number = MIND_ENERGY);
        return false;
    }
    return magic_works(g) || !narrate(g, "For once, it is quiet in your head.");
}

bool use_mind_blast(struct game *g)
{
    if (!can_concentrate(g)) {
        return false;
    }
    struct dice dice = DICE(1 + g->you->level / LEVELS_PER_DIE, BLAST_DIE);
    dice.bonus = (int16_t)(g->hero.psyche.insight / INSIGHT_PER_POINT);
    g->you->energy.now -= MIND_ENERGY;
    narrate(g, "You think aloud, as loud as you can.");
    send_wave(g, g->you, ANY_DISTANCE, dice);
    return true;
}

static int phantom_level(const struct game *g)
{
    return clamp(g->hero.psyche.insight, 1, HIGHEST_PHANTOM);
}

void adopt_phantom(struct game *g, struct creature *pet)
{
    if (pet->species != role_defs[g->you->role].phantom) {
        return;
    }
    pet->level = phantom_level(g);
    pet->hp.now = pet->hp.most = roll_hit_points(g, pet->species, pet->level);
    status_set(g, pet, STATUS_FADING, attribute_of(g, g->you, ATTRIBUTE_CHARISMA) + 1);
    g->hero.psyche.phantom = pet->self;
}

static void fade(struct game *g, struct creature *phantom)
{
    narrate(g, "{Who} {fades} away.", .who = phantom);
    drop_everything(g, phantom);
    creature_remove(g, phantom);
}

bool call_phantom(struct game *g)
{
    if (!can_concentrate(g)) {
        return false;
    }
    struct creature *old = creature_of(g, g->hero.psyche.phantom);
    if (old) {
        fade(g, old);
    }
    struct creature *phantom =
        makemon(g, (struct spawn){role_defs[g->you->role].phantom, g->you->at, .tame = true, .no_gear = true});
    if (!phantom) {
        narrate(g, "You listen, but there is no room here for anyone to whisper from.");
        return old;
    }
    g->you->energy.now -= MIND_ENERGY;
    adopt_phantom(g, phantom);
    narrate(g, "You listen, and the whispering takes shape beside you.");
    deed(g, DEED_HEED_VOICES, g->you);
    return true;
}

void phantom_turn(struct game *g)
{
    struct creature *phantom = creature_of(g, g->hero.psyche.phantom);
    if (phantom) {
        phantom->level = phantom_level(g);
    }
}

enum outcome effect_fade(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    fade(g, target);
    return OUTCOME_UNNOTICED;
}
