/* Breaking a wand: a blast of its element, or of raw magic and then its effect all round. */
#include "rules/item/snap.h"

#include "rules/faith/deed.h"
#include "rules/item/use.h"
#include "rules/magic/bolt.h"
#include "rules/role/taboo.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { SPILL_PER_CHARGE = 4 };

static enum outcome blast(struct game *g, struct bolt bolt, struct origin origin, int damage)
{
    bolt.ray = bolt.ray ? bolt.ray : RAY_MAGICAL_BLAST;
    bolt.retributive = true;
    origin.what = "a breaking wand";
    origin.dice.bonus = (int16_t)min(damage, INT16_MAX);
    return explode(g, &bolt, origin);
}

static enum outcome let_out(struct game *g, const struct object_def *def, struct origin origin)
{
    static const struct recipe raw_magic = {.kind = EFFECT_HURT, .element = ELEMENT_MAGIC};
    struct bolt bolt = bolt_of(def);
    if (def->snap_count > 0) {
        bolt.steps = def->snaps;
        bolt.count = def->snap_count;
    }
    if (def->blast) {
        return blast(g, bolt, origin, def->blast * origin.item->charges);
    }
    int damage = roll_die(g, SPILL_PER_CHARGE * origin.item->charges);
    blast(g, (struct bolt){.steps = &raw_magic, .count = 1}, origin, damage);
    origin.direction = DIRECTION_SELF;
    return def->aim ? spread_bolt(g, &bolt, origin) : send_bolt(g, &bolt, origin);
}

void break_wand(struct game *g, struct creature *breaker, struct item *wand)
{
    const struct object_def *def = object_of(wand);
    narrate(g, "Raising {item} high above {his} head, {who} {breaks} it in two!", .who = breaker, .item = wand,
            .self = "Raising {item} high above your head, you break it in two!");
    deed(g, item_charges(g, wand) > 0 ? deed_of_using(wand->kind) : DEED_NONE, breaker);
    item_detach(g, wand);
    struct origin origin = {.user = breaker, .item = wand, .at = breaker->at, .power = WAND_POWER};
    if (def->dud || item_charges(g, wand) <= 0) {
        narrate(g, "But nothing else happens...", .who = breaker);
    } else if (let_out(g, def, origin) == OUTCOME_NOTICED) {
        discover(g, wand);
    }
    item_destroy(g, wand);
}
