/* Wearing down a hero who is in disgrace: gently at first, and in the end past all bearing. */
#include "dungeon/endgame/endgame.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/item/erode.h"
#include "rules/item/gear.h"
#include "world/chance.h"

enum { POINTS_PER_TURN = 100 };
/* The chance of each grows evenly, until after so many turns it comes on every one. */
enum { MISERY_TURNS = 1000, DECAY_TURNS = 400, WASTING_TURNS = 2500 };
/* After so many turns, a wound would be lost from the maximum as soon as it was taken. */
enum { FESTERING_TURNS = 4000 };
/* A misery lasts its dice once more for each so many turns. */
enum { LENGTHENING_TURNS = 150 };
/* For those who cannot sicken: from this turn there is plain harm, a point more for each so many. */
enum { CRUSHING_FROM = 600, TURNS_PER_CRUSHING = 5 };

static const struct cause despair = {.what = "despair"};

static void fester(struct game *g, int turns)
{
    struct health *hp = &g->you->hp;
    int share = (hp->most - hp->now) * min(turns, FESTERING_TURNS);
    hp->most -= (share + random_below(g, FESTERING_TURNS)) / FESTERING_TURNS;
}

static void inflict_misery(struct game *g, int turns)
{
    const struct misery_def *chosen = NULL;
    for (int misery = MISERY_NONE + 1, seen = 0; misery < MISERY_COUNT; misery++) {
        const struct misery_def *def = &misery_defs[misery];
        chosen = def->from <= turns && one_in(g, ++seen) ? def : chosen;
    }
    if (!chosen || resists_status(g, g->you, chosen->status)) {
        return;
    }
    int span = roll(g, chosen->lasts);
    if (status_defs[chosen->status].kills) {
        afflict(g, g->you, chosen->status, span, despair);
    } else {
        status_extend(g, g->you, chosen->status, span * (1 + turns / LENGTHENING_TURNS));
    }
}

/* No material, proofing or pedigree is any help. */
static void decay(struct game *g)
{
    const struct item_list *pack = &g->you->pack;
    struct item *item = pack->count > 0 ? pack->at[random_below(g, pack->count)] : NULL;
    if (!item || is_fetter(g, item)) {
        return;
    }
    if (item_wear(item) < WORST_EROSION) {
        item->erosion++;
        item->corrosion++;
        return;
    }
    if (item->slot) {
        unequip(g, g->you, item);
    }
    if (item_present(item)) {
        item_destroy(g, item);
    }
}

void disgrace_turn(struct game *g)
{
    int turns = g->epilogue.turns;
    g->epilogue.bonus += POINTS_PER_TURN;
    fester(g, turns);
    if (chance(g, turns, MISERY_TURNS)) {
        inflict_misery(g, turns);
    }
    if (chance(g, turns, WASTING_TURNS)) {
        forfeit_attribute(g, (enum attribute)roll_die(g, ATTRIBUTE_COUNT - 1));
    }
    if (chance(g, turns, DECAY_TURNS)) {
        decay(g);
    }
    harm(g, g->you, (turns - CRUSHING_FROM) / TURNS_PER_CRUSHING, despair);
}
