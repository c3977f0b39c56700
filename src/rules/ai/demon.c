/* How demons call on each other, and what their princes charge for safe passage. */
#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/body/status.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/stack.h"

enum { GATE_ODDS = 13, PAIR_ODDS = 4, STRANGER_ODDS = 6 };
enum { TOLL_DIE = 80, HOME_SURCHARGE = 20 }; /* percent */

enum station { LESSER, LORD, PRINCE };

/* One call in so many from each rank is answered by a prince, and failing that by a lord. */
static const struct {
    int prince, lord;
} answers[] = {[LESSER] = {0, 20}, [LORD] = {50, 20}, [PRINCE] = {20, 4}};

static enum station station_of(enum species species)
{
    if (species_is(species, TRAIT_PRINCE)) {
        return PRINCE;
    }
    return species_is(species, TRAIT_LORD) ? LORD : LESSER;
}

static bool may_answer(const struct game *g, enum species species, enum station rank)
{
    bool at_large = rank == LESSER ? species_defs[species].frequency > 0 : species_is(species, TRAIT_HELL_ONLY);
    return species_is(species, TRAIT_DEMON) && station_of(species) == rank && at_large && !is_extinct(g, species);
}

/* Of the caller's own alignment, if there is one to be had. */
static enum species demon_of_rank(struct game *g, const struct creature *caller, enum station rank)
{
    enum species ally = SPECIES_NONE;
    enum species any = SPECIES_NONE;
    for (int species = SPECIES_NONE + 1, allies = 0, all = 0; species < SPECIES_COUNT; species++) {
        if (!may_answer(g, (enum species)species, rank)) {
            continue;
        }
        any = one_in(g, ++all) ? (enum species)species : any;
        bool allied = sign(species_defs[species].alignment) == sign(form_of(caller)->alignment);
        ally = allied && one_in(g, ++allies) ? (enum species)species : ally;
    }
    return ally ? ally : any;
}

static enum species who_answers(struct game *g, const struct creature *caller)
{
    enum station rank = station_of(caller->form);
    enum species noble = SPECIES_NONE;
    if (answers[rank].prince && one_in(g, answers[rank].prince)) {
        noble = demon_of_rank(g, caller, PRINCE);
    } else if (one_in(g, answers[rank].lord)) {
        noble = demon_of_rank(g, caller, LORD);
    }
    if (noble && !level_is(g, LEVEL_CALM)) {
        return noble;
    }
    bool own_kind = rank == LESSER && !is_extinct(g, caller->form) && !one_in(g, STRANGER_ODDS);
    return own_kind ? caller->form : demon_of_rank(g, caller, LESSER);
}

/* It costs no time: the blows follow. */
bool gate_in(struct game *g, struct creature *monster)
{
    if (is_cancelled(g, monster) || !can_strike(monster, g->you->at) || !one_in(g, GATE_ODDS)) {
        return false;
    }
    enum species species = who_answers(g, monster);
    bool pair = station_of(monster->form) != LESSER && station_of(species) == LESSER && one_in(g, PAIR_ODDS);
    for (int count = species ? 1 + pair : 0; count > 0; count--) {
        struct creature *demon = makemon(g, (struct spawn){.species = species, .at = g->you->at, .hostile = true});
        if (demon) {
            demon->mind.waiting = false;
            narrate(g, "{A who} {appears} in a cloud of smoke!", .who = demon, .unseen = "You smell brimstone.");
        }
    }
    return false;
}

static int64_t toll_for(struct game *g, const struct creature *prince)
{
    int percent = roll_die(g, TOLL_DIE) + (level_is(g, LEVEL_HELLISH) ? HOME_SURCHARGE : 0);
    int64_t toll = count_items(&g->you->pack, OBJECT_GOLD_PIECE) * percent / 100;
    return prince->alignment == g->you->alignment ? toll / 2 : toll;
}

/* Returns how much changed hands. */
static int take_offer(struct game *g, struct creature *prince)
{
    int offer = ask_sum(g, "How much will you offer?");
    struct item *purse = find_item(&g->you->pack, OBJECT_GOLD_PIECE);
    if (offer <= 0) {
        narrate(g, offer < 0 ? "You try to shortchange {whom}, but fumble." : "You refuse.", .who = g->you,
                .whom = prince);
        return 0;
    }
    offer = min(offer, purse->count);
    narrate(g, offer == purse->count ? "You give {whom} all your gold." : "You give {whom} {number} zorkmid{s}.",
            .who = g->you, .whom = prince, .number = offer);
    item_put_in_pack(g, stack_split(g, purse, offer), prince);
    return offer;
}

bool extort(struct game *g, struct creature *monster)
{
    if (!within_reach(monster, g->you)) {
        return step_nearer(g, monster, g->you->at);
    }
    if (creature_has(g, g->you, PROP_HELPLESSNESS)) {
        return true;
    }
    disturb(g);
    int64_t toll = item_has_power(g, equipped(g->you, SLOT_WEAPON), POWER_AFFRONTS) ? 0 : toll_for(g, monster);
    if (toll > 0) {
        narrate(g, "{Who} {demands} {number} zorkmid{s} for safe passage.", .who = monster, .whom = g->you,
                .number = toll);
    }
    if (toll > 0 && take_offer(g, monster) >= toll) {
        narrate(g, "{Who} {vanishes}, with a low opinion of mortals confirmed.", .who = monster, .whom = g->you);
        creature_remove(g, monster);
        return true;
    }
    monster->peaceful = false;
    narrate(g, "{Who} {gets} angry!", .who = monster, .whom = g->you);
    return true;
}
