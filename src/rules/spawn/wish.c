/* Granting a wish, within reason. */
#include "rules/spawn/wish.h"

#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/faith/vows.h"
#include "rules/item/artifact.h"
#include "rules/item/handle.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/description.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/nouns.h"
#include "rules/terrain/landscape.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* What a wish adds to the prayer timeout. */
enum { LEAST_DIVINE_SULK = 50, MOST_DIVINE_SULK = 149 };

enum {
    COUNT_DIE = 6,
    ENCHANTMENT_DIE = 5,
    SURE_MISSILES = 20,
    SURE_CANDLES = 7,
    SURE_GOLD = 5000,
    SURE_ARTIFACTS = 2, /* counting the one wished for */
    WRESTABLE_ODDS = 10,
    STRAY_ESCAPES = 2,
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
    wish->brand = BRAND_NONE;
    wish->living.value = false;
    wish->charges.value = min(wish->charges.value, usual->charges);
    if (luck(g) < 0) {
        wish->blessing.value = -1;
        wish->erodeproof.value = wish->poisoned.value = false;
        wish->enchantment.value *= wish->enchantment.value >= BACKFIRING_BONUS ? -1 : 1;
    }
}

/* What the game cannot be won without, and what would give more wishes, is not to be had. */
static void substitute(struct description *wish)
{
    if (object_defs[wish->kind].wished_as) {
        wish->kind = object_defs[wish->kind].wished_as;
    }
    if (species_is(wish->species, TRAIT_UNIQUE) && wish->kind != OBJECT_STATUE) {
        wish->species = SPECIES_NONE;
    }
}

static bool artifact_obliges(struct game *g, enum artifact artifact)
{
    return artifact != quest_artifact(g) &&
           (artifact_exists(g, artifact) || chance(g, SURE_ARTIFACTS, artifacts_in_existence(g) + 1));
}

static void deliver(struct game *g, struct item *item)
{
    examine(g, item);
    if (!pack_has_room(g, item) || item_is(item, QUALITY_BOULDER)) {
        narrate(g, "Oops!  {The item} {drops} to the floor!", .item = item);
        let_fall(g, g->you, item);
    } else if (braves_artifact(g, item)) {
        hero_receives(g, item, "");
    } else {
        let_fall(g, g->you, item);
    }
}

static void fulfill(struct game *g, struct description *wish, const char *words)
{
    if (abstains(g, DEED_WISH) || (wish->artifact && abstains(g, DEED_WISH_FOR_ARTIFACT))) {
        return;
    }
    bool limited = !g->birth.debugging;
    bool first = !g->hero.deeds[DEED_WISH] || (wish->artifact && !g->hero.deeds[DEED_WISH_FOR_ARTIFACT]);
    chronicle(g, first ? NEWS_FIRST_WISH : NEWS_WISH, "wished for \"%s\"", words);
    deed(g, DEED_WISH, g->you);
    g->hero.devotion.timeout += random_between(g, LEAST_DIVINE_SULK, MOST_DIVINE_SULK);
    if (wish->artifact) {
        deed(g, DEED_WISH_FOR_ARTIFACT, g->you);
    }
    if (limited && wish->artifact && !artifact_obliges(g, wish->artifact)) {
        narrate(g, "For a moment, you feel something in your {hands}, but it disappears!", .who = g->you);
        return;
    }
    if (limited) {
        substitute(wish);
    }
    struct item *item = make_of_kind(g, wish, make_item);
    if (limited) {
        limit(g, wish, item);
    }
    apply_description(g, wish, item);
    if (limited && item_is(item, QUALITY_WISHFUL)) {
        item->recharges = 1;
        item->charges = one_in(g, WRESTABLE_ODDS) ? 0 : CANCELLED_WAND;
    }
    deliver(g, item);
}

static bool is_declined(const char *words)
{
    return same_words(words, "nothing") || same_words(words, "none") || same_words(words, "nil");
}

static bool is_likeness_of_adventurer(const struct description *wish)
{
    return species_is(wish->species, TRAIT_ADVENTURER) &&
           (wish->kind == OBJECT_STATUE || wish->kind == OBJECT_FIGURINE);
}

bool can_wish_for(const struct game *g, enum object kind)
{
    return !object_is(kind, QUALITY_FUTURISTIC) || role_defs[g->you->role].far_wishing || g->birth.debugging;
}

static bool is_meant(struct game *g, const struct description *wish)
{
    const char *prompt = phrase(g, "Wish for \"{text}\"?", .text = wish->reading);
    return ask_choice(g, TOPIC_NONE, prompt, "yn", 'y') == 'y' &&
           braves_conducts(g, DEED_WISH, wish->artifact ? DEED_WISH_FOR_ARTIFACT : DEED_NONE);
}

/* One that is `precious` is read back first, and outlasts a stray Escape. */
static void ask_and_fulfill(struct game *g, bool precious)
{
    for (int escapes_left = precious ? STRAY_ESCAPES : 0; escapes_left >= 0;) {
        const char *words = ask_text(g, "For what do you wish?");
        struct description wish;
        if (!words || !*words) {
            narrate(g, escapes_left-- > 0 ? "Name an object, or \"nothing\" to decline." : "Never mind.");
        } else if (is_declined(words)) {
            return;
        } else if (!read_description(g, words, &wish) || is_likeness_of_adventurer(&wish)) {
            if (g->birth.debugging && wish_for_landscape(g, words)) {
                return;
            }
            narrate(g, "Nothing fitting that description exists in the game.");
        } else if (!can_wish_for(g, wish.kind)) {
            narrate(g, "That has not been invented yet.");
        } else if (!precious || is_meant(g, &wish)) {
            fulfill(g, &wish, words);
            return;
        }
    }
}

void grant_wish(struct game *g)
{
    ask_and_fulfill(g, true);
}

void grant_idle_wish(struct game *g)
{
    ask_and_fulfill(g, false);
}
