/* Making items, by the odds in dat/. */
#include "rules/spawn/mkobj.h"

#include "base/random.h"
#include "rules/item/decay.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "rules/tool/quicken.h"
#include "world/calendar.h"
#include "world/chance.h"

enum {
    BONUS_ODDS = 11,   /* one piece of gear in so many has a plus, and as many a minus */
    FURTHER_POINT = 3, /* each point is a third as likely as the last */
    LARGEST_BONUS = 5,
    ILL_STARRED_ODDS = 10, /* one in so many escapes its curse */
    RING_FORTUNE = 6,
    CONTRARY_RING_ODDS = 10,
    UNCURSED_MINUS_ODDS = 5,
    UNLOCKED_ODDS = 5,
    TRAPPED_ODDS = 10,
    FERTILE_ODDS = 3,
    EGG_MARGIN = 3, /* of difficulty */
    POISONED_ODDS = 100,
    FLOOR_GOLD_DIE = 30,
    BOXED_GOLD_DIE = 75,
    STATUE_BOOK_MARK = 10,
    CORPSE_TRIES = 50
};

static int present_depth(const struct game *g)
{
    return g->place ? max(here(g)->depth, 1) : 1;
}

static const struct loot_def *local_loot(const struct game *g)
{
    return &loot_defs[g->place ? here(g)->loot : LOOT_NONE];
}

bool is_lacking_here(const struct game *g, enum object kind)
{
    return set_has(local_loot(g)->lacks, object_defs[kind].class);
}

static int odds_of(enum object kind, enum object_class class, int depth)
{
    const struct object_def *def = &object_defs[kind];
    return def->class == class && def->depth <= depth ? def->odds : 0;
}

static enum object random_of_class(struct game *g, enum object_class class)
{
    int depth = present_depth(g);
    int total = 0;
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        total += odds_of(kind, class, depth);
    }
    int lot = random_below(g, total);
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        lot -= odds_of(kind, class, depth);
        if (lot < 0) {
            return kind;
        }
    }
    return OBJECT_NONE;
}

static int class_odds(enum object_class class, bool boxed)
{
    return boxed ? object_class_defs[class].boxed_odds : object_class_defs[class].odds;
}

/* A class that has nothing to offer is drawn again. */
static enum object random_of_any_class(struct game *g, bool boxed)
{
    int total = 0;
    for (enum object_class class = CLASS_NONE; class < CLASS_COUNT; class ++) {
        total += class_odds(class, boxed);
    }
    enum object kind = OBJECT_NONE;
    while (!kind || is_lacking_here(g, kind)) {
        enum object_class class = CLASS_NONE;
        for (int lot = random_below(g, total); lot >= class_odds(class, boxed); class ++) {
            lot -= class_odds(class, boxed);
        }
        kind = random_of_class(g, class);
    }
    return kind;
}

/* One from the level's own table, or none if this is not the table's turn. */
static enum object random_native(struct game *g)
{
    const struct loot_def *loot = local_loot(g);
    if (!loot->share || !chance(g, loot->share, 100)) {
        return OBJECT_NONE;
    }
    const struct find *chosen = loot->finds;
    for (int i = 0, total = 0; i < loot->find_count; i++) {
        total += loot->finds[i].weight;
        chosen = chance(g, loot->finds[i].weight, total) ? &loot->finds[i] : chosen;
    }
    return chosen->object ? chosen->object : random_of_class(g, chosen->class);
}

enum object random_object(struct game *g, enum object_class class)
{
    enum object kind = class ? random_of_class(g, class) : random_native(g);
    return kind || class ? kind : random_of_any_class(g, false);
}

static int8_t random_bonus(struct game *g)
{
    int8_t bonus = 1;
    while (bonus < LARGEST_BONUS && one_in(g, FURTHER_POINT)) {
        bonus++;
    }
    return bonus;
}

/* Blessed one time in `odds`, and cursed as often. */
static int8_t random_blessing(struct game *g, int odds)
{
    int lot = odds ? random_below(g, odds) : 2;
    return (int8_t)((lot == 0) - (lot == 1));
}

static int fortune_of(const struct object_def *def)
{
    return def->fortune ? def->fortune : object_class_defs[def->class].fortune;
}

static void enchant_gear(struct game *g, struct item *item, bool doomed)
{
    int lot = random_below(g, BONUS_ODDS);
    if (doomed || lot == 0) {
        item->blessing = -1;
        item->enchantment = (int8_t)-random_bonus(g);
    } else if (lot == 1) {
        item->blessing = one_in(g, 2) ? 1 : 0;
        item->enchantment = random_bonus(g);
    } else {
        item->blessing = random_blessing(g, fortune_of(object_of(item)));
    }
}

/* A ring's bonus usually goes the way of its blessing, and a bad one is usually cursed. */
static void enchant_ring(struct game *g, struct item *ring)
{
    ring->blessing = random_blessing(g, RING_FORTUNE);
    int way = sign(ring->blessing);
    if (!way || one_in(g, CONTRARY_RING_ODDS)) {
        way = one_in(g, 2) ? 1 : -1;
    }
    ring->enchantment = (int8_t)(way * random_bonus(g));
    if (way < 0 && !one_in(g, UNCURSED_MINUS_ODDS)) {
        ring->blessing = -1;
    }
}

static void give_fortune(struct game *g, struct item *item)
{
    const struct object_def *def = object_of(item);
    bool doomed = item_is(item, QUALITY_ILL_STARRED) && !one_in(g, ILL_STARRED_ODDS);
    if (def->class == CLASS_WEAPON || def->class == CLASS_ARMOR) {
        int blighted = local_loot(g)->blighted;
        enchant_gear(g, item, doomed || (blighted && chance(g, blighted, 100)));
    } else if (item_is(item, QUALITY_ENCHANTABLE)) {
        enchant_ring(g, item);
    } else if (doomed || item_is(item, QUALITY_CLINGING)) {
        item->blessing = -1;
    } else {
        item->blessing = random_blessing(g, fortune_of(def));
    }
}

static void give_best_fortune(struct game *g, struct item *item)
{
    give_fortune(g, item);
    if (!g->place || !loot_defs[here(g)->loot].choice) {
        return;
    }
    int8_t enchantment = item->enchantment;
    int8_t blessing = item->blessing;
    item->enchantment = 0;
    give_fortune(g, item);
    if (enchantment > item->enchantment || (enchantment == item->enchantment && blessing > item->blessing)) {
        item->enchantment = enchantment;
        item->blessing = blessing;
    }
}

static int random_count(struct game *g, enum object kind)
{
    const struct object_def *def = &object_defs[kind];
    int twins = object_class_defs[def->class].twins;
    if (dice_most(def->batch) > 0) {
        return roll(g, def->batch);
    }
    return twins && object_is(kind, QUALITY_STACKS) && one_in(g, twins) ? 2 : 1;
}

static struct item *random_gold(struct game *g, int die)
{
    int scale = roll_die(g, present_depth(g) + 2);
    return make_gold(g, 1 + scale * roll_die(g, die));
}

static void fill(struct game *g, struct item *container)
{
    for (int left = roll(g, object_of(container)->holds); left > 0; left--) {
        enum object kind = item_is(container, QUALITY_CHILLING) ? OBJECT_CORPSE : random_of_any_class(g, true);
        item_put_inside(g, kind == OBJECT_GOLD_PIECE ? random_gold(g, BOXED_GOLD_DIE) : make_item(g, kind), container);
    }
}

static void hide_book(struct game *g, struct item *statue)
{
    if (species_defs[statue->species].size == SIZE_TINY ||
        random_below(g, STATUE_BOOK_MARK + present_depth(g) / 2) <= STATUE_BOOK_MARK) {
        return;
    }
    enum object book = random_of_class(g, CLASS_SPELLBOOK);
    if (book) {
        item_put_inside(g, make_item(g, book), statue);
    }
}

/* A species that suits the depth and leaves a corpse. */
static enum species random_body(struct game *g)
{
    for (int tries = 0; tries < CORPSE_TRIES; tries++) {
        enum species species = random_species(g, 0);
        if (species && !species_is(species, TRAIT_NO_CORPSE)) {
            return species;
        }
    }
    return race_defs[g->birth.character.race].species;
}

enum preparation random_preparation(struct game *g, bool of_meat)
{
    enum preparation picked = PREPARATION_NONE;
    int total = 0;
    for (enum preparation way = PREPARATION_NONE + 1; way < PREPARATION_COUNT; way++) {
        int odds = of_meat && *preparation_defs[way].whole ? 0 : preparation_defs[way].odds;
        total += odds;
        picked = odds && chance(g, odds, total) ? way : picked;
    }
    return picked;
}

static struct item *random_tin(struct game *g)
{
    enum preparation way = random_preparation(g, false);
    bool whole = *preparation_defs[way].whole;
    struct item *tin = make_of_species(g, OBJECT_TIN, whole ? SPECIES_NONE : random_body(g));
    tin->preparation = whole ? way : PREPARATION_NONE;
    return tin;
}

/* Little harder than what could be met here, with a margin so that the first level has some. */
static enum species random_egg_layer(struct game *g)
{
    int hardest = (present_depth(g) + hero_level(g)) / 2 + EGG_MARGIN;
    enum species picked = SPECIES_NONE;
    int seen = 0;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        const struct species_def *def = &species_defs[species];
        if (species_is(species, TRAIT_LAYS_EGGS) && def->frequency > 0 && def->difficulty <= hardest &&
            one_in(g, ++seen)) {
            picked = species;
        }
    }
    return picked;
}

struct item *make_plain_item(struct game *g, enum object kind)
{
    if (kind == OBJECT_CORPSE || kind == OBJECT_STATUE || kind == OBJECT_FIGURINE) {
        return make_of_species(g, kind, random_body(g));
    }
    if (kind == OBJECT_TIN) {
        return random_tin(g);
    }
    if (kind == OBJECT_EGG) {
        return make_of_species(g, kind, SPECIES_NONE);
    }
    struct item *item = item_new(g, kind);
    item->charges = roll(g, object_defs[kind].charges) * energy_per_charge(kind);
    item->waxing = (int8_t)(object_is(kind, QUALITY_LUNAR) ? 2 * moon_waxing(g) : 0);
    return item;
}

struct item *make_item(struct game *g, enum object kind)
{
    if (kind == OBJECT_GOLD_PIECE) {
        return random_gold(g, FLOOR_GOLD_DIE);
    }
    bool fertile = kind == OBJECT_EGG && one_in(g, FERTILE_ODDS);
    struct item *item = fertile ? make_of_species(g, kind, random_egg_layer(g)) : make_plain_item(g, kind);
    item->count = kind == OBJECT_CORPSE ? 1 : random_count(g, kind);
    item->locked = item_is(item, QUALITY_BOX) && !one_in(g, UNLOCKED_ODDS);
    item->trapped = item_is(item, QUALITY_BOX) && one_in(g, TRAPPED_ODDS);
    item->poisoned = object_takes_poison(kind) && one_in(g, POISONED_ODDS);
    give_best_fortune(g, item);
    fill(g, item);
    if (kind == OBJECT_STATUE) {
        hide_book(g, item);
    }
    return item;
}

struct item *make_random_item(struct game *g)
{
    struct item *item = make_item(g, random_object(g, CLASS_NONE));
    chance_artifact(g, item);
    return item;
}

struct item *make_gold(struct game *g, int amount)
{
    struct item *gold = item_new(g, OBJECT_GOLD_PIECE);
    gold->count = max(amount, 1);
    return gold;
}

struct item *make_of_species(struct game *g, enum object kind, enum species species)
{
    struct item *item = item_new(g, kind);
    item->species = species;
    item->age = g->turn;
    if (kind == OBJECT_CORPSE) {
        start_rotting(g, item);
    } else if (kind == OBJECT_EGG) {
        start_incubating(g, item);
    }
    return item;
}

struct item *make_corpse(struct game *g, enum species species)
{
    return make_of_species(g, OBJECT_CORPSE, species);
}

struct item *make_statue(struct game *g, enum species species)
{
    return make_of_species(g, OBJECT_STATUE, species);
}
