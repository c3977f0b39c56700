/* The many things that an object may be called. */
#include "rules/spawn/nouns.h"

#include "base/english.h"
#include "base/spelling.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "world/chance.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* "healing", of "potion of healing"; or NULL. */
static const char *essence_of(const char *name)
{
    const char *of = strstr(name, " of ");
    return of ? of + strlen(" of ") : NULL;
}

typedef bool noun_test(struct game *g, const char *noun, enum object kind);

static bool by_name(struct game *g, const char *noun, enum object kind)
{
    const char *name = object_defs[kind].name;
    return is_named(noun, name) ||
           (object_is(kind, QUALITY_STONE) && is_named(noun, scratch_format(g, "%s stone", name)));
}

static bool by_alias(struct game *g, const char *noun, enum object kind)
{
    (void)g;
    for (int i = 0; i < object_defs[kind].alias_count; i++) {
        if (is_named(noun, object_defs[kind].aliases[i])) {
            return true;
        }
    }
    return is_named(noun, object_defs[kind].japanese) || is_named(noun, essence_of(object_defs[kind].japanese)) ||
           is_named(noun, object_defs[kind].nautical) || is_named(noun, essence_of(object_defs[kind].nautical));
}

/* "red dragon armor". */
static bool by_hide(struct game *g, const char *noun, enum object kind)
{
    static const char *const garments[] = {"armor", "mail", "scale armor"};
    const struct object_def *def = &object_defs[kind];
    for (int i = 0; i < COUNT_OF(garments) && def->hide_of && !def->hardens_to; i++) {
        if (is_named(noun, scratch_format(g, "%s %s", species_defs[def->hide_of].name, garments[i]))) {
            return true;
        }
    }
    return false;
}

static bool by_look(struct game *g, const char *noun, enum object kind)
{
    return is_named(noun, object_look(g, kind));
}

static bool by_what_it_is_called(struct game *g, const char *noun, enum object kind)
{
    const char *called = g->hero.discoveries[kind].called;
    const char *look = object_look(g, kind);
    const char *class_noun = object_class_defs[object_defs[kind].class].noun;
    return called && look &&
           (is_named(noun, scratch_format(g, "%s called %s", look, called)) ||
            is_named(noun, scratch_format(g, "%s called %s", class_noun, called)) || same_words(noun, called));
}

/* "healing potion". */
static bool by_inverted_name(struct game *g, const char *noun, enum object kind)
{
    const char *name = object_defs[kind].name;
    const char *essence = essence_of(name);
    return essence && is_named(noun, scratch_format(g, "%s %.*s", essence, (int)(strstr(name, " of ") - name), name));
}

/* "magic mapping". A spell's book must be asked for as a book. */
static bool by_essence(struct game *g, const char *noun, enum object kind)
{
    (void)g;
    return object_defs[kind].class != CLASS_SPELLBOOK && is_named(noun, essence_of(object_defs[kind].name));
}

/* "boots", "shield". */
static bool by_slot(struct game *g, const char *noun, enum object kind)
{
    (void)g;
    return object_defs[kind].class == CLASS_ARMOR && object_defs[kind].odds &&
           is_named(noun, name_of(&slot_names, object_defs[kind].slot));
}

/* "Stilettos" are knives, and a pair of them is footwear. */
static enum object draw_among(struct game *g, const char *noun, noun_test *fits, bool paired)
{
    enum object found[2] = {OBJECT_NONE, OBJECT_NONE};
    int count[2] = {0, 0};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        bool pair = object_is(kind, QUALITY_PAIR);
        if (fits(g, noun, kind) && one_in(g, ++count[pair])) {
            found[pair] = kind;
        }
    }
    return found[paired] ? found[paired] : found[!paired];
}

static enum object of_class(struct game *g, const char *noun)
{
    for (enum object_class class = CLASS_NONE + 1; class < CLASS_COUNT; class ++) {
        const struct object_class_def *def = &object_class_defs[class];
        if (is_named(noun, def->name) || is_named(noun, def->heading) || (noun[0] == def->symbol && !noun[1])) {
            return random_object(g, class);
        }
    }
    return OBJECT_NONE;
}

static bool read_blessed_noun(const char *noun, struct description *description)
{
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        for (int blessing = -1; blessing <= 1; blessing += 2) {
            const char *name = blessing > 0 ? object_defs[kind].if_blessed : object_defs[kind].if_cursed;
            if (is_named(noun, name) || is_named(noun, essence_of(name))) {
                description->kind = kind;
                description->blessing = (struct stated){true, blessing};
                return true;
            }
        }
    }
    return false;
}

static bool names_remains(struct game *g, const char *noun, enum object kind, enum species species)
{
    const char *thing = object_defs[kind].name;
    const char *name = species_defs[species].name;
    if (tolower((unsigned char)*noun) == tolower((unsigned char)*name) &&
        (is_named(noun, scratch_format(g, "%s %s", name, thing)) ||
         is_named(noun, scratch_format(g, "%s'%s %s", name, ends_with(name, "s") ? "" : "s", thing)))) {
        return true;
    }
    static const char *const articles[] = {"", "a ", "an ", "the "};
    for (int i = 0; i < COUNT_OF(articles) && strncasecmp(noun, thing, strlen(thing)) == 0; i++) {
        if (is_named(noun, scratch_format(g, "%s of %s%s", thing, articles[i], name)) ||
            (kind == OBJECT_TIN && is_named(noun, scratch_format(g, "%s of %s meat", thing, name)))) {
            return true;
        }
    }
    return false;
}

static bool can_be_of(enum object kind, enum species species)
{
    if (kind == OBJECT_EGG) {
        return species_is(species, TRAIT_LAYS_EGGS);
    }
    return object_defs[kind].class != CLASS_FOOD || !species_is(species, TRAIT_NO_CORPSE);
}

static bool read_remains(struct game *g, const char *noun, struct description *description)
{
    static const enum object kinds[] = {OBJECT_CORPSE, OBJECT_STATUE, OBJECT_FIGURINE, OBJECT_TIN, OBJECT_EGG};
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            if (can_be_of(kinds[i], species) && names_remains(g, noun, kinds[i], species)) {
                description->kind = kinds[i];
                description->species = species;
                return true;
            }
        }
    }
    return false;
}

static bool read_preserves(struct game *g, const char *noun, struct description *description)
{
    for (enum preparation way = PREPARATION_NONE + 1; way < PREPARATION_COUNT; way++) {
        const char *whole = preparation_defs[way].whole;
        if (*whole && (same_words(noun, whole) || is_named(noun, scratch_format(g, "tin of %s", whole)))) {
            description->kind = OBJECT_TIN;
            description->preparation = way;
            return true;
        }
    }
    return false;
}

static const char *proper_name(struct game *g, const struct description *description)
{
    struct text name = {0};
    (description->count.value > 1 ? add_plural : text_add)(&name, object_defs[description->kind].name);
    return scratch_keep(g, &name);
}

const char *read_noun(struct game *g, const char *noun, struct description *description)
{
    static const struct {
        noun_test *fits;
        bool secretive; /* the hero may not be told which kind it came to */
    } tests[] = {
        {by_name, false},          {by_alias, false},   {by_hide, false}, {by_look, true}, {by_what_it_is_called, true},
        {by_inverted_name, false}, {by_essence, false}, {by_slot, true},
    };
    description->artifact = artifact_named(noun);
    if (description->artifact) {
        description->kind = artifact_defs[description->artifact].base;
        return artifact_name(description->artifact);
    }
    for (int i = 0; i < COUNT_OF(tests); i++) {
        description->kind = draw_among(g, noun, tests[i].fits, description->paired);
        if (description->kind) {
            return tests[i].secretive ? noun : proper_name(g, description);
        }
    }
    description->kind = of_class(g, noun);
    if (description->kind) {
        return scratch_format(g, "%s of any kind", noun);
    }
    bool read = read_blessed_noun(noun, description) || read_remains(g, noun, description) ||
                read_preserves(g, noun, description);
    return read ? noun : NULL;
}
