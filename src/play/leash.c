/* Putting a leash on a pet, and taking it off. */
#include "rules/ai/leash.h"
#include "play/things.h"
#include "sense/narrate.h"

static int leashes_in_use(const struct game *g)
{
    int count = 0;
    EACH (creature, pet, &g->level->creatures) {
        count += leash_of(g, pet) != NULL;
    }
    return count;
}

static bool unleash(struct game *g, struct item *leash, struct creature *pet)
{
    if (leash_of(g, pet) != leash) {
        narrate(g, "This leash is not attached to that creature.");
        return false;
    }
    if (item_blessing(g, leash) < 0) {
        leash->blessing_known = true;
        narrate(g, "The leash would not come off!");
        return true;
    }
    pet->pet.leash.id = 0;
    narrate(g, "You remove the leash from {who}.", .who = pet);
    return true;
}

/* Why it cannot be leashed, as narration, or NULL. */
static const char *bar_to_leashing(const struct game *g, const struct creature *pet)
{
    if (!pet->tameness) {
        return "{Who} cannot be leashed!";
    }
    if (leash_of(g, pet)) {
        return "{Who} {is} already leashed.";
    }
    return creature_is(pet, TRAIT_UNSOLID) || pet->tail.count > 0 ? "The leash would just fall off {who}." : NULL;
}

bool use_leash(struct game *g, struct item *tool)
{
    bool attached = leashed_by(g, tool);
    if (!attached && leashes_in_use(g) >= MOST_LEASHED) {
        narrate(g, "You cannot leash any more pets.");
        return false;
    }
    struct creature *pet = ask_for_neighbor(g, "Leash yourself?  Very funny...");
    if (!pet || attached) {
        return pet && unleash(g, tool, pet);
    }
    const char *excuse = bar_to_leashing(g, pet);
    narrate(g, excuse ? excuse : "You slip the leash around {who}.", .who = pet);
    if (!excuse) {
        pet->pet.leash = tool->self;
    }
    return !excuse;
}
