/* Narrowing down what an unknown thing is. */
#include "sense/clues.h"

#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

#include <stdlib.h>

enum { MOST_CLUES_OF_A_KIND = 12 };

enum object next_kind(const struct object_set *kinds, enum object after)
{
    for (int kind = after + 1; kind < OBJECT_COUNT; kind += 64 - kind % 64) {
        uint64_t rest = kinds->bits[kind / 64] >> kind % 64;
        if (rest) {
            return (enum object)(kind + __builtin_ctzll(rest));
        }
    }
    return OBJECT_NONE;
}

bool item_recognized(const struct game *g, const struct item *item)
{
    return item_kind_known(g, item) && (item->seen || !*object_class_defs[object_of(item)->class].noun);
}

static bool may_look_like(enum object kind, const char *look)
{
    const struct object_def *def = &object_defs[kind];
    for (int i = 0; i < def->passes_for_count; i++) {
        if (strcmp(object_defs[def->doubles[i]].looks, look) == 0) {
            return true;
        }
    }
    return def->passes_for_count == 0 && *def->looks == *look && strcmp(def->looks, look) == 0;
}

/* A look that is dealt out belongs to one kind alone, so all its clues must hold at once. */
static struct object_set kinds_dealt(const struct game *g, enum look look)
{
    struct object_set kinds = {0};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].shuffled == look_defs[look].group && !g->hero.discoveries[kind].known) {
            set_add(kinds, kind);
        } else if (g->guises[kind].look == look) {
            kinds = (struct object_set){0};
            set_add(kinds, kind);
            return kinds;
        }
    }
    EACH (clue, clue, &g->hero.clues) {
        for (int i = 0; g->guises[clue->kind].look == look && i < COUNT_OF(kinds.bits); i++) {
            kinds.bits[i] &= clue->fits.bits[i];
        }
    }
    return kinds;
}

/* What goes by the very name of an ordinary thing is taken for one. */
static struct object_set kinds_sharing(const struct game *g, const char *look)
{
    struct object_set kinds = {0};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const char *name = object_defs[kind].name;
        if (*name == *look && strcmp(name, look) == 0 && !object_look(g, kind)) {
            kinds = (struct object_set){0};
            set_add(kinds, kind);
            return kinds;
        }
        if (may_look_like(kind, look) && (!g->hero.discoveries[kind].known || object_is(kind, QUALITY_DECEPTIVE))) {
            set_add(kinds, kind);
        }
    }
    return kinds;
}

struct object_set kinds_by_look(const struct game *g, const char *look)
{
    enum look dealt = (enum look)names_find(&look_names, look);
    return dealt ? kinds_dealt(g, dealt) : kinds_sharing(g, look);
}

/* By touch, a stone can be told from a gem, but no more. */
static bool feels_like(const struct object_def *def, const struct object_def *other)
{
    return def->class == other->class &&
           (def->class != CLASS_GEM || (def->material == MATERIAL_MINERAL) == (other->material == MATERIAL_MINERAL));
}

struct object_set possible_kinds(const struct game *g, const struct item *item)
{
    struct object_set kinds = {0};
    if (item_recognized(g, item)) {
        set_add(kinds, item->kind);
        return kinds;
    }
    if (item->seen || !*object_class_defs[object_of(item)->class].noun) {
        enum look dealt = g->guises[item->kind].look;
        return dealt ? kinds_dealt(g, dealt) : kinds_sharing(g, object_look(g, item->kind));
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        set_assign(kinds, kind, feels_like(object_of(item), &object_defs[kind]));
    }
    return kinds;
}

static enum object likeliest_kind(const struct game *g, const struct item *item)
{
    if (item_recognized(g, item)) {
        return item->kind;
    }
    struct object_set kinds = possible_kinds(g, item);
    enum object likeliest = OBJECT_NONE;
    EACH_KIND (kind, &kinds) {
        if (!likeliest || object_defs[kind].odds > object_defs[likeliest].odds) {
            likeliest = kind;
        }
    }
    return likeliest ? likeliest : item->kind;
}

struct item supposed_item(const struct game *g, const struct item *item)
{
    struct item guess = *item;
    guess.kind = likeliest_kind(g, item);
    guess.contents = (struct item_list){0};
    guess.artifact = item->seen ? item->artifact : ARTIFACT_NONE;
    guess.blessing = (int8_t)(item->blessing_known ? item->blessing : 0);
    if (!item->power_known) {
        guess.enchantment = 0;
        guess.brand = BRAND_NONE;
        guess.living = false;
    }
    return guess;
}

bool clue_concerns(const struct game *g, const struct clue *clue, const char *look)
{
    return !object_known(g, clue->kind) && strcmp(object_look(g, clue->kind), look) == 0;
}

static bool has_room_for(const struct game *g, const char *look, const char *words, bool is_price)
{
    int count = 0;
    EACH (clue, clue, &g->hero.clues) {
        if (clue_concerns(g, clue, look)) {
            count += clue->is_price == is_price;
            if (strcmp(clue->words ? clue->words : "", words) == 0) {
                return false;
            }
        }
    }
    return count < MOST_CLUES_OF_A_KIND;
}

void note_clue(struct game *g, const struct item *item, const char *words, bool is_price, clue_test *fits,
               const void *context)
{
    if (!item->seen || object_known(g, item->kind) || !has_room_for(g, object_look(g, item->kind), words, is_price) ||
        !fits(g, item->kind, context)) {
        return;
    }
    struct clue *clue = allocate(1, sizeof *clue);
    *clue = (struct clue){.kind = item->kind, .words = copy_string(words), .is_price = is_price};
    /* Kinds that are known now are tried too, since they may yet be forgotten. */
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        bool akin = object_of(item)->shuffled ? object_defs[kind].shuffled == object_of(item)->shuffled
                                              : may_look_like(kind, object_look(g, item->kind));
        set_assign(clue->fits, kind, akin && fits(g, kind, context));
    }
    list_append(&g->hero.clues.any, clue);
}

/* It is asked after every command, and so looks only at the kinds that fit one clue. */
static bool is_conclusive(const struct game *g, const struct clue *clue)
{
    struct object_set rivals = clue->fits;
    set_remove(rivals, clue->kind);
    EACH (clue, other, &g->hero.clues) {
        for (int i = 0; other->kind == clue->kind && i < COUNT_OF(rivals.bits); i++) {
            rivals.bits[i] &= other->fits.bits[i];
        }
    }
    EACH_KIND (rival, &rivals) {
        if (!g->hero.discoveries[rival].known) {
            return false;
        }
    }
    return true;
}

static void conclude(struct game *g, enum object kind)
{
    EACH (clue, clue, &g->hero.clues) {
        clue->weighed |= clue->kind == kind;
    }
    if (confirm(g, TOPIC_DEDUCE, "Draw the conclusion?")) {
        struct text name = {0};
        text_add(&name, object_is(kind, QUALITY_PAIR) ? "pair of " : "");
        text_add(&name, object_defs[kind].name);
        const char *format = scratch_format(g, "The %s can only be {a text}.", object_look(g, kind));
        narrate(g, format, .text = scratch_keep(g, &name));
        g->hero.discoveries[kind].known = true;
    }
}

void draw_conclusions(struct game *g)
{
    struct clue_list *clues = &g->hero.clues;
    for (int i = clues->count - 1; i >= 0; i--) {
        struct clue *clue = clues->at[i];
        if (object_known(g, clue->kind)) {
            list_remove_at(&clues->any, i);
            saved_release(clue_layout(), clue);
            free(clue);
        } else if (!clue->is_price && !clue->weighed && g->guises[clue->kind].look && is_conclusive(g, clue)) {
            conclude(g, clue->kind);
        }
    }
}
