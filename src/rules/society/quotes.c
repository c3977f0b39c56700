/* Price notes: each rival kind is priced by the shop's own rules, in every state that the hero cannot rule out. */
#include "rules/society/quotes.h"

#include "rules/society/price.h"
#include "sense/clues.h"
#include "sense/discovery.h"

enum { MOST_PLUSES = 7 };

struct quote {
    const struct creature *keeper;
    const struct item *item;
    int64_t sum;
    int percent; /* of an offer; 0 for an asking price */
};

static bool is_priced_so(const struct game *g, const struct quote *quote, struct item *rival, bool whim)
{
    if (quote->percent) {
        return share_of_offer(offer_when(g, quote->keeper, rival, whim), quote->percent) == quote->sum;
    }
    rival->ticket.dear = whim;
    return asking_price(g, quote->keeper, rival) == quote->sum;
}

static bool may_be_priced_so(const struct game *g, const struct quote *quote, struct item *rival)
{
    return is_priced_so(g, quote, rival, false) || is_priced_so(g, quote, rival, true);
}

static bool fits_quote(const struct game *g, enum object kind, const void *context)
{
    const struct quote *quote = context;
    const struct object_def *def = &object_defs[kind];
    if (def->class == CLASS_GEM &&
        (def->material == MATERIAL_GLASS || (quote->percent && def->material == MATERIAL_GEMSTONE))) {
        return true;
    }
    struct item rival = supposed_item(g, quote->item);
    rival.kind = kind;
    rival.charges = 0;
    bool fits = may_be_priced_so(g, quote, &rival);
    if (!rival.blessing_known) {
        rival.blessing = 1;
        fits |= may_be_priced_so(g, quote, &rival);
    }
    while (!rival.power_known && object_is_gear(kind) && rival.enchantment < MOST_PLUSES) {
        rival.enchantment++;
        fits |= may_be_priced_so(g, quote, &rival);
    }
    rival.charges = CANCELLED_WAND;
    return fits || may_be_priced_so(g, quote, &rival);
}

void note_asking_price(struct game *g, const struct item *item)
{
    const struct creature *keeper = creature_of(g, item->owner);
    if (keeper && item->ticket.price > 0 && !item->artifact && !object_known(g, item->kind)) {
        struct quote quote = {keeper, item, item->ticket.price, 0};
        note_clue(g, item, scratch_format(g, "priced at %d", item->ticket.price), true, fits_quote, &quote);
    }
    EACH (item, inner, &item->contents) {
        if (inner->noticed) {
            note_asking_price(g, inner);
        }
    }
}

void note_offer(struct game *g, const struct creature *keeper, const struct item *item, int64_t bid, int percent)
{
    const char *words = scratch_format(g, "offered %lld%s", (long long)bid, percent < 100 ? " in credit" : "");
    words = item->count > 1 ? scratch_format(g, "%s for %d", words, item->count) : words;
    if (!item->artifact) {
        note_clue(g, item, words, true, fits_quote, &(struct quote){keeper, item, bid, percent});
    }
}
