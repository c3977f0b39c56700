/* Blasts of thought. */
#include "rules/combat/psychic.h"

#include "base/random.h"
#include "rules/body/harm.h"
#include "rules/combat/attack.h"
#include "sense/field.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { BLAST_RANGE = 8, TELEPATH_ODDS = 2, PLAIN_MIND_ODDS = 10 };

static bool is_with_hero(const struct game *g, const struct creature *creature)
{
    return is_hero(g, creature) || creature->peaceful;
}

/* What the wave finds to take hold of, or NULL. */
static const char *opening_in(struct game *g, const struct creature *blaster, const struct creature *target)
{
    bool telepath = creature_has(g, target, PROP_TELEPATHY);

    if (is_hero(g, target) ? hero_senses_mind(g, blaster) : telepath && !can_see(g, target)) {
        return "telepathy";
    }
    if (one_in(g, telepath ? TELEPATH_ODDS : PLAIN_MIND_ODDS)) {
        return telepath ? "latent telepathy" : "mind";
    }
    return NULL;
}

void send_wave(struct game *g, struct creature *blaster, int range, struct dice dice)
{
    EACH (creature, target, creatures_now(g)) {
        if (!creature_present(target) || is_with_hero(g, target) == is_with_hero(g, blaster) ||
            creature_is(target, TRAIT_MINDLESS) || !within_radius(blaster->at, target->at, range)) {
            continue;
        }
        const char *opening = opening_in(g, blaster, target);
        if (opening) {
            narrate(g, "It locks on to {who's} {text}!", .who = target, .text = opening);
            provoke(g, blaster, target);
            harm(g, target, roll(g, dice), (struct cause){.by = blaster, .what = "a psychic blast"});
        }
    }
}

void mind_blast(struct game *g, struct creature *blaster)
{
    narrate(g, "{Who} {concentrates}.", .who = blaster);
    narrate(g, within_radius(blaster->at, g->you->at, BLAST_RANGE) ? "A wave of psychic energy pours out!"
                                                                   : "You sense a faint wave of psychic energy.");
    send_wave(g, blaster, BLAST_RANGE, DICE(1, BLAST_DIE));
}
