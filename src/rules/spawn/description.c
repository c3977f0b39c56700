/* The grammar of an item's description: a count and adjectives, a noun, a name, and notes in brackets. */
#include "rules/spawn/description.h"

#include "rules/item/erode.h"
#include "rules/item/light.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/nouns.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_GOLD = 100000000, MOST_OF_A_KIND = 9999, MOST_POWER = 99 };

#define FIELD(name) offsetof(struct description, name)

static const struct adjective {
    const char *word;
    size_t field; /* a struct stated */
    int value;
} adjectives[] = {
    {"a", FIELD(count), 1},
    {"an", FIELD(count), 1},
    {"the", FIELD(count), 1},
    {"blessed", FIELD(blessing), 1},
    {"uncursed", FIELD(blessing), 0},
    {"cursed", FIELD(blessing), -1},
    {"erodeproof", FIELD(erodeproof), true},
    {"fixed", FIELD(erodeproof), true},
    {"burned", FIELD(erosion), 1},
    {"rusted", FIELD(erosion), 1},
    {"greased", FIELD(greased), true},
    {"diluted", FIELD(diluted), true},
    {"poisoned", FIELD(poisoned), true},
    {"lit", FIELD(lit), true},
    {"burning", FIELD(lit), true},
    {"unlit", FIELD(lit), false},
    {"locked", FIELD(locked), true},
    {"unlocked", FIELD(locked), false},
    {"trapped", FIELD(trapped), true},
    {"untrapped", FIELD(trapped), false},
    {"partly eaten", FIELD(eaten), true},
    {"living", FIELD(living), true},
    {"lesser", FIELD(lesser), true},
};

/* Steps over a word and the spaces after it, if that is what comes next. */
static bool take_word(const char **words, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(*words, word, length) != 0 || (*words)[length] != ' ') {
        return false;
    }
    *words += length + strspn(*words + length, " ");
    return true;
}

static bool take_number(const char **words, struct stated *figure)
{
    char *end = NULL;
    long number = strtol(*words, &end, 10);
    if (end == *words) {
        return false;
    }
    number = number > MOST_GOLD ? MOST_GOLD : number;
    *figure = (struct stated){true, number < -MOST_GOLD ? -MOST_GOLD : (int)number};
    *words = end + strspn(end, " ");
    return true;
}

static bool take_erosion(const char **words, struct description *description)
{
    const char *rest = *words;
    int steps = take_word(&rest, "very") ? 2 : 1;
    steps = take_word(&rest, "thoroughly") ? WORST_EROSION : steps;
    for (enum erosion erosion = EROSION_NONE + 1; erosion < EROSION_COUNT; erosion++) {
        const struct erosion_def *def = &erosion_defs[erosion];
        if (take_word(&rest, def->adjective)) {
            *(def->secondary ? &description->corrosion : &description->erosion) = (struct stated){true, steps};
            *words = rest;
            return true;
        }
        if (take_word(words, def->proof)) {
            description->erodeproof = (struct stated){true, true};
            return true;
        }
    }
    return false;
}

static bool begins_with_species(const char *words)
{
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (take_word(&words, species_defs[species].name)) {
            return true;
        }
    }
    return false;
}

/* "Holy" and "unholy" ask for a blessing too, which is all that they mean of water. */
static bool take_brand(const char **words, struct description *description)
{
    for (enum brand brand = BRAND_NONE + 1; brand < BRAND_COUNT; brand++) {
        const char *rest = *words;
        if (take_word(&rest, brand_defs[brand].name) && !begins_with_species(*words)) {
            description->brand = brand;
            if (brand_defs[brand].blessing && !description->blessing.given) {
                description->blessing = (struct stated){true, brand_defs[brand].blessing};
            }
            *words = rest;
            return true;
        }
    }
    return false;
}

static bool take_adjective(const char **words, struct description *description)
{
    for (int i = 0; i < COUNT_OF(adjectives); i++) {
        if (take_word(words, adjectives[i].word)) {
            *(struct stated *)((char *)description + adjectives[i].field) = (struct stated){true, adjectives[i].value};
            return true;
        }
    }
    return take_number(words, isdigit((unsigned char)**words) ? &description->count : &description->enchantment) ||
           take_erosion(words, description) || take_brand(words, description);
}

static bool take_unit(const char **words, struct description *description)
{
    description->paired = take_word(words, "pair of") || take_word(words, "pairs of");
    return description->paired || take_word(words, "set of") || take_word(words, "sets of");
}

/* "0:5)", "5)" or "lit)"; or "0 of 7 candles)", which asks for nothing. */
static bool read_note(const char *note, struct description *description)
{
    struct stated first = {0};
    struct stated second = {0};
    if (strcasecmp(note, "lit)") == 0) {
        description->lit = (struct stated){true, true};
        return true;
    }
    if (!take_number(&note, &first)) {
        return false;
    }
    if (take_word(&note, "of")) {
        return take_number(&note, &second) && strcasecmp(note, "candles)") == 0;
    }
    bool both = *note == ':';
    note += both;
    if ((both && !take_number(&note, &second)) || strcmp(note, ")") != 0) {
        return false;
    }
    description->recharges = both ? first : second;
    description->charges = both ? second : first;
    return true;
}

static void cut_at(const char *words, char *end)
{
    while (end > words && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
}

/* Reads what follows the noun, and cuts it off. */
static void take_ending(struct game *g, char *words, struct description *description)
{
    cut_at(words, words + strlen(words));
    for (char *bracket; (bracket = strrchr(words, '(')) && read_note(bracket + 1, description);) {
        cut_at(words, bracket);
    }
    for (char *at = strchr(words, ' '); at; at = strchr(at + 1, ' ')) {
        const char *name = at + 1;
        if (take_word(&name, "named")) {
            description->name = scratch_format(g, "%s", name);
            cut_at(words, at);
            return;
        }
    }
}

/* An artifact's name on its base item means the artifact. */
static void heed_name(struct description *description)
{
    enum artifact artifact = description->name ? artifact_named(description->name) : ARTIFACT_NONE;
    if (artifact && artifact_defs[artifact].base == description->kind && !description->artifact) {
        description->artifact = artifact;
    }
    description->name = description->artifact ? NULL : description->name;
}

bool read_description(struct game *g, const char *words, struct description *description)
{
    *description = (struct description){0};
    words += strspn(words, " ");
    size_t size = strlen(words) + 1;
    char *copy = memcpy(scratch(g, size, 1), words, size);
    take_ending(g, copy, description);
    const char *rest = copy;
    do {
        while (take_adjective(&rest, description)) {
        }
        const char *noun = read_noun(g, rest, description);
        if (noun) {
            description->reading = scratch_format(g, "%.*s%s%s", (int)(rest - copy), copy, noun, words + strlen(copy));
            heed_name(description);
            return true;
        }
    } while (take_unit(&rest, description));
    return false;
}

static int stated_or(struct stated figure, int otherwise)
{
    return figure.given ? figure.value : otherwise;
}

static void apply_condition(struct game *g, const struct description *description, struct item *item)
{
    for (enum erosion erosion = EROSION_NONE + 1; erosion < EROSION_COUNT; erosion++) {
        if (can_erode(g, item, erosion) && erosion_defs[erosion].secondary) {
            item->corrosion = (uint8_t)description->corrosion.value;
        } else if (can_erode(g, item, erosion)) {
            item->erosion = (uint8_t)description->erosion.value;
        }
    }
    item->erodeproof = description->erodeproof.value && object_is_gear(item->kind);
    item->greased = description->greased.value;
    item->poisoned = description->poisoned.value && object_takes_poison(item->kind);
    item->diluted = description->diluted.value && object_of(item)->class == CLASS_POTION;
    item->locked = item_is(item, QUALITY_BOX) && stated_or(description->locked, item->locked);
    item->trapped = item_is(item, QUALITY_BOX) && stated_or(description->trapped, item->trapped);
    if (description->eaten.value && object_of(item)->class == CLASS_FOOD) {
        item->eaten = (item->species ? species_defs[item->species].nutrition : object_of(item)->nutrition) / 2;
    }
    if (description->lit.value && can_burn(item)) {
        kindle(g, item);
    }
}

void apply_description(struct game *g, const struct description *description, struct item *item)
{
    if (item_is(item, QUALITY_STACKS)) {
        int most = item->kind == OBJECT_GOLD_PIECE ? MOST_GOLD : MOST_OF_A_KIND;
        item->count = clamp(stated_or(description->count, item->count), 1, most);
    }
    if (item->kind == OBJECT_GOLD_PIECE) {
        return;
    }
    if (description->artifact) {
        item->count = 1;
        become_artifact(g, item, description->artifact);
    }
    item->blessing = (int8_t)stated_or(description->blessing, item->blessing);
    if (object_is_enchantable(item->kind)) {
        item->enchantment =
            (int8_t)clamp(stated_or(description->enchantment, item->enchantment), -MOST_POWER, MOST_POWER);
    }
    if (description->charges.given && dice_most(object_of(item)->charges) > 0) {
        int most = max(dice_most(object_of(item)->charges) * energy_per_charge(item->kind), MOST_POWER);
        item->charges = clamp(description->charges.value, 0, most);
        item->recharges = (uint8_t)clamp(description->recharges.value, 0, MOST_POWER);
    }
    if (object_takes_brand(item->kind, description->brand)) {
        item->brand = description->brand;
        item->lesser_brand = description->lesser.value && brand_defs[item->brand].lesser.sides;
        item->living = description->living.value && object_takes_brand(item->kind, BRAND_NONE);
    }
    replace_string(&item->name, description->name);
    apply_condition(g, description, item);
}

struct item *make_of_kind(struct game *g, const struct description *description, item_maker *make)
{
    if (description->species) {
        return make_of_species(g, description->kind, description->species);
    }
    if (description->preparation) {
        struct item *tin = make_of_species(g, description->kind, SPECIES_NONE);
        tin->preparation = description->preparation;
        return tin;
    }
    return make(g, description->kind);
}

struct item *make_described(struct game *g, const char *words)
{
    struct description description;
    if (!read_description(g, words, &description)) {
        return NULL;
    }
    struct item *item = make_of_kind(g, &description, make_plain_item);
    apply_description(g, &description, item);
    return item;
}
