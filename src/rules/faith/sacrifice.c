/* What the gods make of what is offered to them. */
#include "rules/faith/sacrifice.h"

#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/faith/align.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/congregation.h"
#include "rules/faith/deed.h"
#include "rules/faith/destiny.h"
#include "rules/faith/gods.h"
#include "rules/faith/luck.h"
#include "rules/faith/priest.h"
#include "rules/item/handle.h"
#include "rules/role/taboo.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* An offering's value is reckoned against FULL_VALUE, which counts for so much of each thing. */
enum { FRESH_TURNS = 50, FULL_VALUE = 24, UNICORN_VALUE = 3, LUCK_IN_FULL = 5 };
enum { ANGER_IN_FULL = 3, CHAOTIC_ANGER_IN_FULL = 2, TIMEOUT_IN_FULL = 300, CHAOTIC_TIMEOUT_IN_FULL = 500 };
enum { GIFT_LEVEL = 3, GIFT_ODDS = 10, GIFT_TIMEOUT = 300, TIMEOUT_PER_ARTIFACT = 50, CONVERSION_TIMEOUT = 300 };
enum { CONTEST_DIE = 8, CONTEST_FAILURES = 6, NOTORIOUS_LEVEL = 6, TERROR_TURNS = 3 };
/* In eighths of the record's cap. */
enum { WINNING_CHAMPION = 6, LOSING_CHAMPION = 7 };

bool is_offering(const struct game *g, const struct item *item)
{
    (void)g;
    return item->kind == OBJECT_CORPSE || item_is(item, QUALITY_DECEPTIVE);
}

static enum alignment god_here(const struct game *g)
{
    return cell_at(g, g->you->at)->alignment;
}

static void consume(struct game *g, struct item *item)
{
    const char *format = g->you->alignment == ALIGNMENT_LAWFUL ? "Your sacrifice is consumed in a flash of light!"
                                                               : "Your sacrifice is consumed in a burst of flame!";
    narrate(g, creature_has(g, g->you, PROP_BLINDNESS) ? "Your sacrifice disappears!" : format);
    item_use_up(g, item);
}

static void punish_if_heard(struct game *g)
{
    if (!level_is(g, LEVEL_GODLESS)) {
        punish_hero(g, g->you->alignment);
    }
}

static void rededicate(struct game *g, enum alignment god)
{
    if (god != god_here(g)) {
        outrage_congregation(g, g->you->at);
    }
    cell_at(g, g->you->at)->alignment = god;
    g->terrain_revision++;
    outrage_priest(g, g->you->at);
}

static void call_demon_lord(struct game *g)
{
    enum species species = random_denizen(g, FAUNA_DEMON_LORDS);
    bool ally = g->you->alignment == ALIGNMENT_CHAOTIC;
    struct spawn spawn = {species, g->you->at, .peaceful = ally, .hostile = !ally};
    struct creature *lord = species ? makemon(g, spawn) : NULL;
    if (!lord) {
        narrate(g, "Nobody comes for it.");
        return;
    }
    lord->mind.waiting = false;
    narrate(g, "You have summoned {a whom}!  You are terrified, and unable to move.", .who = g->you, .whom = lord);
    status_set(g, g->you, STATUS_COWERING, TERROR_TURNS);
}

static void offer_own_kind(struct game *g, struct item *corpse)
{
    bool chaotic = g->you->alignment == ALIGNMENT_CHAOTIC;
    enum alignment god = god_here(g);
    item_use_up(g, corpse);
    if (god == ALIGNMENT_LAWFUL || god == ALIGNMENT_NEUTRAL) {
        narrate(g, "The altar is stained with {text} blood.", .text = race_defs[g->you->race].adjective);
        rededicate(g, level_is(g, LEVEL_HIGH_ALTARS) ? god : ALIGNMENT_CHAOTIC);
    } else if (god == ALIGNMENT_CHAOTIC && !chaotic && !level_is(g, LEVEL_HIGH_ALTARS)) {
        narrate(g, "The blood floods the altar, which vanishes in a black cloud!");
        rededicate(g, ALIGNMENT_NONE);
        set_terrain(g, g->you->at, TERRAIN_FLOOR);
        call_demon_lord(g);
    } else {
        narrate(g, "The blood covers the altar!");
        call_demon_lord(g);
    }
    deed(g, DEED_OFFER_OWN_KIND, g->you);
    if (!chaotic) {
        punish_if_heard(g);
    }
}

static void change_allegiance(struct game *g, struct item *corpse)
{
    enum alignment god = god_here(g);
    if (g->hero.devotion.converted || !god) {
        god_speaks(g, god, "Thou art no use to me either.");
        deed(g, DEED_OFFER_IN_VAIN, g->you);
        punish_if_heard(g);
        return;
    }
    narrate(g, "You have a strong feeling that {text} is angry...", .text = god_name(g, g->you->alignment));
    consume(g, corpse);
    narrate(g, "{Text} accepts your allegiance.", .text = god_name(g, god));
    *(g->you->own_alignment ? &g->you->own_alignment : &g->you->alignment) = god;
    g->you->bonuses[BONUS_PROTECTION] = 0;
    g->hero.devotion.converted = true;
    g->hero.devotion.timeout += CONVERSION_TIMEOUT;
    chronicle(g, NEWS_CONVERSION, "went over to %s for good", god_name(g, god));
    deed(g, DEED_CONVERT, g->you);
}

static void contest_altar(struct game *g, struct item *corpse)
{
    enum alignment own = g->you->alignment;
    enum alignment rival = god_here(g);
    consume(g, corpse);
    narrate(g, "You sense a conflict between {text}.",
            .text = scratch_format(g, "%s and %s", god_name(g, own), god_name(g, rival)));
    bool won = random_below(g, CONTEST_DIE + g->you->level) >= CONTEST_FAILURES;
    if (won) {
        rededicate(g, own);
        deed(g, DEED_CONVERT_ALTAR, g->you);
    } else {
        narrate(g, "Unluckily, you feel the power of {text} decrease.", .text = god_name(g, own));
    }
    exercise(g, ATTRIBUTE_WISDOM, won);
    /* Only a champion is worth a rival's notice. */
    int eighths = won ? WINNING_CHAMPION : LOSING_CHAMPION;
    if (luck_roll(g, g->you->level) > NOTORIOUS_LEVEL &&
        roll_die(g, max(g->hero.standing.record, 1)) > record_cap(g) * eighths / 8) {
        send_minion(g, rival);
    }
}

static void offer_abroad(struct game *g, struct item *corpse)
{
    if (level_is(g, LEVEL_HIGH_ALTARS)) {
        god_speaks(g, god_here(g), "In my own house, and to my face?");
        smite(g, god_here(g));
    } else if (g->hero.standing.record < 0 || (!god_here(g) && level_is(g, LEVEL_GODLESS))) {
        change_allegiance(g, corpse);
    } else {
        contest_altar(g, corpse);
    }
}

/* Some of what bad Luck there is, or all. */
static void mend_luck(struct game *g, bool wholly)
{
    int lacking = max(0, -g->hero.luck);
    change_luck(g, wholly ? lacking : min(lacking, 1));
}

static void soothe(struct game *g, int value)
{
    int steps = value * (g->you->alignment == ALIGNMENT_CHAOTIC ? CHAOTIC_ANGER_IN_FULL : ANGER_IN_FULL) / FULL_VALUE;
    if (steps == 0) {
        narrate(g, "You have a feeling of inadequacy.");
        return;
    }
    bool wholly = steps >= -g->hero.standing.attitude;
    deed_worth(g, wholly ? DEED_MOLLIFY : DEED_PLACATE, g->you, steps);
    mend_luck(g, wholly);
}

static void shorten_timeout(struct game *g, int value)
{
    int *timeout = &g->hero.devotion.timeout;
    int in_full = g->you->alignment == ALIGNMENT_CHAOTIC ? CHAOTIC_TIMEOUT_IN_FULL : TIMEOUT_IN_FULL;
    *timeout = max(0, *timeout - value * in_full / FULL_VALUE);
    narrate(g, *timeout > 0 ? "You have a hopeful feeling." : "You have a feeling of reconciliation.");
    deed(g, *timeout > 0 ? DEED_OFFER_TOO_SOON : DEED_RECONCILE, g->you);
    mend_luck(g, *timeout == 0);
}

static bool give_artifact(struct game *g)
{
    struct devotion *devotion = &g->hero.devotion;
    int odds = GIFT_ODDS + 2 * devotion->gifts * artifacts_in_existence(g);
    if (g->you->level < GIFT_LEVEL || luck(g) < 0 || !chance(g, 2 + g->hero.standing.attitude, 2 * odds)) {
        return false;
    }
    enum artifact artifact = choose_gift(g, g->you->alignment, devotion->gifts == 0);
    if (!artifact) {
        return false;
    }
    struct item *gift = make_artifact(g, artifact);
    consecrate(g, gift);
    narrate(g, "An object appears at your {feet}!");
    item_put_on_floor(g, gift, g->you->at);
    god_speaks(g, g->you->alignment, "Use my gift wisely!");
    chronicle_artifact(g, artifact, god_name(g, g->you->alignment));
    devotion->gifts++;
    devotion->timeout = roll_wildly(g, GIFT_TIMEOUT + TIMEOUT_PER_ARTIFACT * artifacts_in_existence(g));
    deed(g, DEED_RECEIVE_BOON, g->you);
    return true;
}

static void reward(struct game *g, int value)
{
    int odds = FULL_VALUE * (luck(g) < 0 ? 2 : 1) * (g->hero.standing.record < 0 ? 2 : 1);
    int luck_before = g->hero.luck;
    if (!deed_worth(g, DEED_ATONE, g->you, min(value, FULL_VALUE))) {
        if (give_artifact(g)) {
            return;
        }
        change_luck(g, value * LUCK_IN_FULL / FULL_VALUE);
    }
    if (g->hero.luck != luck_before) {
        narrate(g, creature_has(g, g->you, PROP_BLINDNESS) ? "You think something brushed your {foot}."
                                                           : "You glimpse a four-leaf clover at your {feet}.");
    }
    if (g->hero.standing.attitude < BEST_ATTITUDE && chance(g, min(value, FULL_VALUE), 2 * odds)) {
        deed(g, DEED_EARN_FAVOR, g->you);
    }
}

static void offer_at_home(struct game *g, struct item *corpse, int value)
{
    bool worthy = 2 * species_defs[corpse->species].difficulty >= g->you->level;
    consume(g, corpse);
    if (g->hero.standing.attitude < 0) {
        soothe(g, value);
    } else if (g->hero.devotion.timeout > 0) {
        shorten_timeout(g, value);
    } else {
        reward(g, value);
    }
    if (worthy) {
        deed(g, DEED_OFFER_WORTHILY, g->you);
    }
}

static int value_of(const struct game *g, const struct item *corpse)
{
    if (g->turn - corpse->age > FRESH_TURNS && !species_is(corpse->species, TRAIT_EVER_FRESH)) {
        return 0;
    }
    int value = species_defs[corpse->species].difficulty + 1;
    int whole = max(1, item_nutrition(corpse));
    value = max(1, value * (whole - corpse->eaten) / whole);
    return value + (species_is(corpse->species, TRAIT_UNDEAD) && g->you->alignment != ALIGNMENT_CHAOTIC);
}

/* Returns what it is then worth, or 0 if it was an insult. */
static int weigh_unicorn(struct game *g, enum alignment unicorn, int value)
{
    enum alignment god = god_here(g);
    if (unicorn == god) {
        narrate(g, "Such an action is an insult to {text}!", .text = god_name(g, god));
        change_attribute(g, g->you, ATTRIBUTE_WISDOM, -1);
        if (god == g->you->alignment) {
            deed(g, DEED_OFFER_INSULT, g->you);
        }
        punish_hero(g, god);
        return 0;
    }
    if (god == g->you->alignment) {
        deed(g, DEED_OFFER_FOREIGN_UNICORN, g->you);
    } else if (unicorn == g->you->alignment) {
        deed(g, DEED_OFFER_OWN_UNICORN, g->you);
        return 1;
    }
    return value + UNICORN_VALUE;
}

/* Where time stands still, what the victim had left of it goes to the hero. */
static void inherit_time(struct game *g, int value)
{
    enum { HP_PER_VALUE = 3, ENERGY_PER_VALUE = 2 };
    struct creature *you = g->you;
    if (!time_passes_here(g) && (you->hp.now < you->hp.most || you->energy.now < you->energy.most)) {
        narrate(g, "Some of the time that it had left passes to you.");
        heal(you, HP_PER_VALUE * value);
        you->energy.now = min(you->energy.now + ENERGY_PER_VALUE * value, you->energy.most);
    }
}

static void offer_corpse(struct game *g, struct item *corpse)
{
    enum species species = corpse->species;
    int value = value_of(g, corpse);
    deed(g, DEED_WORSHIP, g->you);
    if (role_defs[g->you->role].godless) {
        narrate(g, "Nothing happens.  No god will take it from you.");
        deed(g, DEED_HONOR_GODS, g->you);
        deed(g, deed_of_consuming(species), g->you);
        return;
    }
    if (species_is(species, race_defs[g->you->race].kin)) {
        offer_own_kind(g, corpse);
        return;
    }
    if (corpse->was_pet) {
        deed(g, DEED_OFFER_PET, g->you);
        punish_hero(g, god_here(g));
        return;
    }
    if (value == 0) {
        narrate(g, "Nothing happens.");
        return;
    }
    if (species_is(species, TRAIT_UNICORN)) {
        value = weigh_unicorn(g, (enum alignment)(ALIGNMENT_NEUTRAL - sign(species_defs[species].alignment)), value);
    }
    if (value <= 0) {
        return;
    }
    inherit_time(g, value);
    if (god_here(g) == g->you->alignment) {
        offer_at_home(g, corpse, value);
    } else {
        offer_abroad(g, corpse);
    }
}

static void offer_forgery(struct game *g, struct item *amulet)
{
    narrate(g, "You hear a nearby thunderclap.");
    if (!item_kind_known(g, amulet)) {
        identify(g, amulet);
        deed(g, DEED_OFFER_FAKE_UNAWARES, g->you);
        return;
    }
    deed(g, DEED_OFFER_FAKE, g->you);
    punish_hero(g, god_here(g));
}

static void offer_amulet(struct game *g, struct item *amulet)
{
    enum alignment god = god_here(g);
    narrate(g, "You offer the Amulet of Yendor to {text}...", .text = god_name(g, god));
    item_destroy(g, amulet);
    if (god == g->you->alignment) {
        deed(g, DEED_ASCEND, g->you);
        meet_destiny(g, DESTINY_EXALTED);
    } else {
        deed(g, DEED_BETRAY, g->you);
        meet_destiny(g, DESTINY_DISGRACED);
    }
}

void sacrifice(struct game *g, struct item *item)
{
    if (item->kind == OBJECT_CORPSE) {
        offer_corpse(g, item);
    } else if (!is_offering(g, item)) {
        narrate(g, "Nothing happens.");
    } else if (!level_is(g, LEVEL_HIGH_ALTARS)) {
        narrate(g, "You feel that this is not the place for it.");
    } else if (object_of(item)->prize == PRIZE_AMULET) {
        offer_amulet(g, item);
    } else {
        offer_forgery(g, item);
    }
}
