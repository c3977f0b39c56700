/* Changes of form that nobody asked for. */
#include "rules/body/shifting.h"

#include "rules/body/harm.h"
#include "rules/body/polymorph.h"
#include "rules/spawn/makemon.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/calendar.h"
#include "world/chance.h"

enum { POLYMORPHITIS_ODDS = 100, SHAPESHIFTING_ODDS = 6, LARGEST_PACK = 5, WOUNDS_HEALED = 4 };

/* One turn in so many, by day and by night. */
static const int hero_odds[] = {80, 60}, were_odds[] = {50, 30}, full_moon_odds[] = {10, 3};
enum { BEAST_TO_HUMAN_ODDS = 30 };

static void shift_were(struct game *g, struct creature *were)
{
    const int *odds = is_full_moon(g) ? full_moon_odds : were_odds;
    /* From a shape that was forced on it, human or not, it goes back to its own. */
    bool human = creature_is(were, TRAIT_HUMAN) && creature_is(were, TRAIT_WERE);
    if (!one_in(g, human ? odds[is_night(g)] : BEAST_TO_HUMAN_ODDS) ||
        !take_form(g, were, human ? form_of(were)->other_shape : were->species) || !creature_present(were)) {
        return;
    }
    heal(were, (were->hp.most - were->hp.now) / WOUNDS_HEALED);
    if (human) {
        narrate(g, "", .who = were, .unseen = "You hear something howling at the moon.");
    }
}

static void shift_lycanthrope(struct game *g, struct creature *you)
{
    if (!in_own_form(you) || creature_has(g, you, PROP_UNCHANGING) || !one_in(g, hero_odds[is_night(g)])) {
        return;
    }
    disturb(g);
    const char *beast = species_name(species_defs[you->lycanthropy].pack[0]);
    if (!has_polymorph_control(g, you) ||
        confirm(g, TOPIC_RISK, phrase(g, "Do you want to change into {a text}?", .text = beast))) {
        take_form(g, you, you->lycanthropy);
    }
}

static void shift_monster(struct game *g, struct creature *monster)
{
    if (species_is(monster->species, TRAIT_WERE)) {
        shift_were(g, monster);
    } else if (one_in(g, SHAPESHIFTING_ODDS)) {
        polymorph(g, monster);
    }
}

void shifting_turn(struct game *g, struct creature *creature)
{
    bool shifter = is_shifter(creature);
    if (shifter && (is_cancelled(g, creature) || creature_has(g, g->you, PROP_SHAPE_LOCK))) {
        revert_form(g, creature);
        return;
    }
    if (!time_passes_for(g, creature)) {
        return;
    }
    if (creature_has(g, creature, PROP_POLYMORPHITIS) && !creature_has(g, creature, PROP_UNCHANGING) &&
        one_in(g, POLYMORPHITIS_ODDS)) {
        polymorph(g, creature);
    } else if (creature->lycanthropy) {
        shift_lycanthrope(g, creature);
    } else if (shifter) {
        shift_monster(g, creature);
    }
}

int call_pack(struct game *g, struct creature *were)
{
    const struct species_def *beast =
        &species_defs[creature_is(were, TRAIT_HUMAN) ? form_of(were)->other_shape : were->form];
    bool friendly = sides_with_hero(g, were);
    int came = 0;
    for (int calls = beast->pack_count > 0 ? roll_die(g, LARGEST_PACK) : 0; calls > 0; calls--) {
        enum species species = beast->pack[random_below(g, beast->pack_count)];
        struct spawn spawn = {.species = species, .at = g->you->at, .tame = friendly, .hostile = !friendly};
        came += makemon(g, spawn) != NULL;
    }
    return came;
}
