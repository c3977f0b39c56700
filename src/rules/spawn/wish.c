/* Granting a wish, within reason. */
#include "rules/spawn/wish.h"

#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/item/handle.h"
#include "rules/spawn/description.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/nouns.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum {
    COUNT_DIE = 6,
    ENCHANTMENT_DIE = 5,
    SURE_MISSILES = 20,
    SURE_CANDLES = 7,
    SURE_GOLD = 5000,
    BACKFIRING_BONUS = 3 /* from here up, bad Luck turns it around */
};

static bool count_is_granted(struct game *g, enum object kind, int count)
{
    if (object_is(kind, QUALITY_MISSILE) && count <= SURE_MISSILES) {
        return true;
    }
    return (object_is(kind, QUALITY_CANDLE) && count <= SURE_CANDLES) || count == 1 || count < roll_die(g, COUNT_DIE);
}

/* `usual` is what the dungeon would have made unasked. */
static void limit(struct game *g, struct description *wish, const struct item *usual)
{
    if (wish->kind == OBJECT_GOLD_PIECE) {
        wish->count.value = min(wish->count.value, SURE_GOLD);
    } else if (wish->count.given) {
        wish->count.given = count_is_granted(g, wish->kind, wish->count.value);
    }
    if (wish->enchantment.value > 0 && wish->enchantment.value > roll_die(g, ENCHANTMENT_DIE)) {
        wish->enchantment.value = 0;
    }
    wish->charges.value = min(wish->charges.value, usual->charges);
    if (luck(g) < 0) {
        wish->blessing.value = -1;
        wish->erodeproof.value = false;
        wish->enchantment.value *= wish->enchantment.value >= BACKFIRING_BONUS ? -1 : 1;
    }
}

static void deliver(struct game *g, struct item *item)
{
    examine(g, item);
    if (pack_has_room(g, item) && item->kind != OBJECT_BOULDER) {
        hero_receives(g, item, "");
        return;
    }
    narrate(g, "Oops!  {The item} {drops} to the floor!", .item = item);
    let_fall(g, g->you, item);
}

void grant_wish(struct game *g)
{
    struct description wish;
    for (;;) {
        const char *words = ask_text(g, "For what do you wish?");
        if (!words || same_words(words, "nothing") || same_words(words, "none") || same_words(words, "nil")) {
            return;
        }
        if (read_description(g, words, &wish)) {
            break;
        }
        narrate(g, "Nothing fitting that description exists in the game.");
    }
    if (!g->birth.debugging && species_is(wish.species, TRAIT_UNIQUE) && wish.kind == OBJECT_CORPSE) {
        wish.species = SPECIES_NONE;
    }
    struct item *item = make_of_kind(g, &wish, make_item);
    if (!g->birth.debugging) {
        limit(g, &wish, item);
    }
    apply_description(g, &wish, item);
    deed(g, DEED_WISH, g->you);
    deliver(g, item);
}
