/* Changing armor that is covered: one command for all the pieces that must come off and go back on. */
#include "play/undress.h"

#include "rules/item/gear.h"
#include "sense/ask.h"
#include "sense/clues.h"
#include "sense/item_names.h"
#include "sense/narrate.h"

/* From the outside in. */
static const enum slot layers[] = {SLOT_CLOAK, SLOT_SUIT, SLOT_SHIRT};

static int layer_of(enum slot slot)
{
    int layer = COUNT_OF(layers) - 1;
    while (layer > 0 && layers[layer] != slot) {
        layer--;
    }
    return layer;
}

static void add_step(struct change *plan, const struct item *item)
{
    if (item) {
        plan->steps[plan->count++].piece = item->self;
    }
}

/* `fresh` is null if the slot is only to be emptied. */
static struct change plan_change(const struct game *g, enum slot slot, const struct item *fresh)
{
    struct change plan = {0};
    for (int layer = 0; layer < layer_of(slot); layer++) {
        add_step(&plan, equipped(g->you, layers[layer]));
    }
    add_step(&plan, equipped(g->you, slot));
    plan.removals = plan.count;
    add_step(&plan, fresh);
    for (int layer = layer_of(slot) - 1; layer >= 0; layer--) {
        add_step(&plan, equipped(g->you, layers[layer]));
    }
    return plan;
}

static void add_pieces(const struct game *g, const struct change *plan, int first, int end, struct text *out)
{
    for (int i = first; i < end; i++) {
        text_add(out, i == first ? "the " : i < end - 1 ? ", the " : " and the ");
        add_item_name(g, item_of(g, plan->steps[i].piece), NAME_BARE, out);
    }
}

static const char *proposal(struct game *g, const struct change *plan)
{
    int turns = 0;
    for (int i = 0; i < plan->count; i++) {
        struct item guess = supposed_item(g, item_of(g, plan->steps[i].piece));
        turns += max(object_of(&guess)->delay, 1);
    }
    struct text prompt = {0};
    text_add(&prompt, "Take off ");
    add_pieces(g, plan, 0, plan->removals, &prompt);
    text_add(&prompt, ", then put on ");
    add_pieces(g, plan, plan->removals, plan->count, &prompt);
    text_format(&prompt, " (%d turns)?", turns);
    return scratch_keep(g, &prompt);
}

bool change_is_needed(const struct game *g, const struct item *item)
{
    enum slot slot = item_is_worn(item) ? item->slot : wearing_slot(g->you, item);
    return slot && object_of(item)->class == CLASS_ARMOR &&
           (worn_over(g->you, slot) || (!item_is_worn(item) && equipped(g->you, slot)));
}

bool offer_change(struct game *g, struct item *item)
{
    bool worn = item_is_worn(item);
    struct change plan = plan_change(g, worn ? item->slot : wearing_slot(g->you, item), worn ? NULL : item);
    for (int i = 0; i < plan.removals; i++) {
        struct item *piece = item_of(g, plan.steps[i].piece);
        if (piece->blessing_known && is_stuck(g, piece)) {
            narrate(g, "{Item} {is} cursed, and will not come off.", .item = piece);
            return false;
        }
    }
    if (!confirm(g, TOPIC_NONE, proposal(g, &plan))) {
        return false;
    }
    g->hero.changing = plan;
    return continue_change(g);
}

bool continue_change(struct game *g)
{
    struct change *plan = &g->hero.changing;
    bool removing = plan->done < plan->removals;
    bool in_range = plan->done >= 0 && plan->done < COUNT_OF(plan->steps);
    struct item *piece = in_range ? item_of(g, plan->steps[plan->done++].piece) : NULL;
    bool at_hand = piece && piece->place == ITEM_CARRIED && is_hero(g, item_carrier(g, piece));
    bool acted = at_hand && (removing ? take_off(g, piece) : put_on(g, piece));
    if (!acted || plan->done >= plan->count) {
        *plan = (struct change){0};
    }
    return acted;
}
