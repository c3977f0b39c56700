/* Effects that come in a breath or a gob of venom. */
#include "rules/body/immortal.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/item/smash.h"
#include "sense/narrate.h"
#include "world/chance.h"

static bool loses_piece(struct game *g, struct creature *wearer, enum slot slot)
{
    struct item *armor = equipped(wearer, slot);
    if (armor && !spare_belonging(g, armor)) {
        narrate(g, "{Item} {is} disintegrated!", .item = armor);
        lose_to_mishap(g, armor);
    }
    return armor != NULL;
}

enum outcome effect_disintegrate(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_has(g, target, PROP_DISINTEGRATION_RESISTANCE)) {
        narrate(g, "{Who} {is} not disintegrated.", .who = target);
        return OUTCOME_RESISTED;
    }
    if (loses_piece(g, target, SLOT_SHIELD)) {
        return OUTCOME_UNNOTICED;
    }
    loses_piece(g, target, SLOT_CLOAK);
    if (!loses_piece(g, target, SLOT_SUIT)) {
        loses_piece(g, target, SLOT_SHIRT);
        struct cause cause = effect->cause;
        cause.fate = FATE_DISINTEGRATED;
        slay(g, target, cause);
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_splatter(struct game *g, const struct effect *effect, struct creature *target)
{
    if (creature_is(target, TRAIT_EYELESS) || equipped(target, SLOT_FACE)) {
        return OUTCOME_RESISTED;
    }
    bool sighted = !creature_has(g, target, PROP_BLINDNESS);
    bool noticed = narrate(g, sighted ? "The venom blinds {who}." : "{Who's} eyes sting.", .who = target);
    status_set(g, target, STATUS_SPLATTERED, target->statuses[STATUS_SPLATTERED] + roll(g, effect->dice));
    return noticed_if(noticed);
}
