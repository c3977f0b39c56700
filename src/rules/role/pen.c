/* Writing spirits into a pen, and borrowing them back. */
#include "rules/role/pen.h"

#include "rules/effect/handlers.h"
#include "rules/role/binder.h"
#include "rules/role/taboo.h"
#include "rules/society/tale.h"
#include "sense/ask.h"
#include "sense/narrate.h"

struct item *pen_offered(struct game *g, enum spirit spirit)
{
    struct item *pen = equipped(g->you, SLOT_WEAPON);
    if (!pen || !item_has_power(g, pen, POWER_INKWELL) || pen->ink == spirit || pen->old_ink == spirit) {
        return NULL;
    }
    const char *question = phrase(g, "Call {text} into {item}?", .text = spirit_defs[spirit].called, .item = pen);
    return confirm(g, TOPIC_NONE, question) ? pen : NULL;
}

void write_into(struct game *g, struct item *pen, enum spirit spirit)
{
    bool roomy = has_heard(g, OCCASION_HOMECOMING);
    enum spirit ousted = roomy ? pen->old_ink : pen->ink;
    narrate(g, "The nib drinks {text}.", .text = spirit_defs[spirit].called);
    if (ousted) {
        narrate(g, "That leaves no room for {text}.", .text = spirit_defs[ousted].called);
    }
    pen->old_ink = roomy ? pen->ink : SPIRIT_NONE;
    pen->ink = spirit;
}

enum outcome effect_lend_spirits(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct item *pen = effect->origin->item;
    if (!pen || !is_hero(g, target) || !creature_has(g, target, PROP_SPIRIT_BINDING)) {
        return OUTCOME_NOTHING;
    }
    if (!has_heard(g, OCCASION_DOWNFALL)) {
        return noticed_if(narrate(g, "It will not write for you while its last owner is about."));
    }
    const enum spirit held[] = {pen->ink, pen->old_ink};
    bool lent = false;
    for (int i = 0; i < COUNT_OF(held); i++) {
        if (held[i] && (is_bound(g, held[i]) || braves_binding(g, held[i]))) {
            narrate(g, "You feel {text} run up your arm like ink up a blotter.", .text = spirit_defs[held[i]].called);
            borrow_spirit(g, held[i], effect->recipe->amount);
            lent = true;
        }
    }
    return noticed_if(lent);
}
