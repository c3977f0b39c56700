/* What can be said of an unidentified thing: what its candidates agree on, which they are, and the clues so far. */
#include "base/english.h"
#include "sense/clues.h"
#include "sense/discovery.h"
#include "view/lore/entries.h"

#include <limits.h>

enum { FEW_CANDIDATES = 2 };

static int count_kinds(const struct object_set *kinds)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(kinds->bits); i++) {
        count += __builtin_popcountll(kinds->bits[i]);
    }
    return count;
}

/* "healing", for a potion of healing. */
static const char *short_name(enum object kind)
{
    const struct object_def *def = &object_defs[kind];
    const char *noun = object_class_defs[def->class].noun;
    bool prefixed = *noun && starts_with(def->name, noun) && starts_with(def->name + strlen(noun), " of ");
    return prefixed ? def->name + strlen(noun) + strlen(" of ") : def->name;
}

/* "20", or "10 to 500": the range of one number of their records. */
static void add_range(const struct object_set *kinds, size_t field, struct text *out)
{
    int least = INT_MAX;
    int most = INT_MIN;
    EACH_KIND (kind, kinds) {
        int value = 0;
        memcpy(&value, (const char *)&object_defs[kind] + field, sizeof value);
        least = min(least, value);
        most = max(most, value);
    }
    text_add_number(out, least);
    if (most > least) {
        text_format(out, " to %d", most);
    }
}

static void add_common_figures(const struct object_set *kinds, const char *look, struct text *out)
{
    const struct object_def *first = &object_defs[next_kind(kinds, OBJECT_NONE)];
    enum material dealt = look ? look_defs[names_find(&look_names, look)].material : MATERIAL_NONE;
    struct series materials = {0};
    EACH_KIND (kind, kinds) {
        add_spaced(&materials.items, material_defs[dealt ? dealt : object_defs[kind].material].name);
        series_close_item(&materials);
    }
    text_add(out, "  Weight ");
    add_range(kinds, offsetof(struct object_def, weight), out);
    text_add(out, ", base price ");
    add_range(kinds, offsetof(struct object_def, cost), out);
    text_add(out, look ? ", made of " : "");
    materials.count = look ? materials.count : 0;
    series_join(&materials, ", ", " or ", out);
    text_add(out, ".\n");
    if (first->class == CLASS_ARMOR) {
        text_add(out, "  Protection: ");
        add_range(kinds, offsetof(struct object_def, ac), out);
        text_add(out, ".\n");
    }
    text_add(out, "  ");
    add_gloss(out, gloss_of(&object_class_names, first->class));
    text_add_char(out, '\n');
}

static void add_candidates_by_price(const struct object_set *kinds, struct text *out)
{
    for (int price = -1;;) {
        int next = INT_MAX;
        EACH_KIND (kind, kinds) {
            next = object_defs[kind].cost > price ? min(next, object_defs[kind].cost) : next;
        }
        if (next == INT_MAX) {
            return;
        }
        price = next;
        struct series names = {0};
        EACH_KIND (kind, kinds) {
            series_add(&names, "%s", object_defs[kind].cost == price ? short_name(kind) : "");
        }
        text_format(out, "  Base price %d: ", price);
        series_join(&names, ", ", ", ", out);
        text_add(out, ".\n");
    }
}

static void add_alternatives(const struct object_set *kinds, struct text *out)
{
    struct series names = {0};
    EACH_KIND (kind, kinds) {
        series_add(&names, "%s", short_name(kind));
    }
    series_join(&names, ", ", " or ", out);
}

/* Things that share a look may differ, so each of their clues speaks only for the one that gave it. */
static void add_clues_of(const struct game *g, const char *look, struct text *out)
{
    struct object_set open = kinds_by_look(g, look);
    struct series notes = {0};
    EACH (clue, clue, &g->hero.clues) {
        if (!clue_concerns(g, clue, look) || !clue->words) {
            continue;
        }
        text_add(&notes.items, clue->words);
        if (!object_defs[clue->kind].shuffled) {
            struct object_set fits = clue->fits;
            for (int i = 0; i < COUNT_OF(fits.bits); i++) {
                fits.bits[i] &= open.bits[i];
            }
            text_add(&notes.items, " (");
            add_alternatives(&fits, &notes.items);
            text_add(&notes.items, ")");
        }
        series_close_item(&notes);
    }
    bool any = notes.count > 0;
    text_add(out, any ? "  Noted: " : "");
    series_join(&notes, "; ", "; ", out);
    text_add(out, !any ? "" : ends_with(text_string(out), "\"") ? "\n" : ".\n");
}

void add_possibilities(const struct game *g, const struct object_set *kinds, const char *look, struct text *out)
{
    int count = count_kinds(kinds);
    if (count == 0) {
        text_add(out, "  Nothing that is left to discover looks like this.\n");
        return;
    }
    if (count == 1) {
        enum object kind = next_kind(kinds, OBJECT_NONE);
        if (!object_known(g, kind)) {
            text_format(out, "  It can only be: %s.\n", object_defs[kind].name);
        }
        add_object_facts(g, kind, out);
    } else {
        add_common_figures(kinds, look, out);
    }
    if (look) {
        add_clues_of(g, look, out);
    } else {
        text_add(out, "  You have yet to see it from close by.\n");
    }
    if (count > 1 && look) {
        text_format(out, PAGE_HEADING "It is one of these %d\n", count);
        add_candidates_by_price(kinds, out);
    }
}

void view_item_note(const struct game *g, struct item_ref ref, struct text *out)
{
    struct item_view view;
    const struct item *item = g->hero.clues.count > 0 && view_item(g, ref, &view) ? item_of(g, ref) : NULL;
    if (!item || !item->seen || !object_of(item)->shuffled || object_known(g, item->kind)) {
        return;
    }
    const char *note = NULL;
    EACH (clue, clue, &g->hero.clues) {
        if (clue->kind == item->kind && (clue->is_price || !note)) {
            note = clue->is_price ? clue->words : "tested";
        }
    }
    struct object_set kinds = note ? possible_kinds(g, item) : (struct object_set){0};
    if (count_kinds(&kinds) > FEW_CANDIDATES) {
        text_add(out, note);
    } else {
        add_alternatives(&kinds, out);
    }
}

/* By the alphabet, since the order of the table would tell what they are. */
static const char *next_noted_look(const struct game *g, const char *after)
{
    const char *next = NULL;
    EACH (clue, clue, &g->hero.clues) {
        const char *look = object_known(g, clue->kind) ? NULL : object_look(g, clue->kind);
        if (look && strcmp(look, after) > 0 && (!next || strcmp(look, next) < 0)) {
            next = look;
        }
    }
    return next;
}

void view_clues(const struct game *g, struct text *out)
{
    for (const char *look = next_noted_look(g, ""); look; look = next_noted_look(g, look)) {
        add_title(look, "unidentified", out);
        add_clues_of(g, look, out);
        if (names_find(&look_names, look)) {
            struct object_set kinds = kinds_by_look(g, look);
            text_add(out, "  Could be: ");
            add_alternatives(&kinds, out);
            text_add(out, ".\n");
        }
    }
}
