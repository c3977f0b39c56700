/* The reports on things: those that the hero has, and the kinds that they know. */
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "view/pages.h"

#include <string.h>

enum { INDENT = 4 };

static void add_contents(const struct game *g, const struct item *container, int depth, struct text *out)
{
    EACH (item, item, &container->contents) {
        text_format(out, "  %*s", INDENT * depth + 2, "");
        add_item_name(g, item, NAME_FULL | NAME_TRUE, out);
        text_add_char(out, '\n');
        add_contents(g, item, depth + 1, out);
    }
}

static void add_carried_of_class(const struct game *g, enum object_class class, struct text *out)
{
    bool headed = false;
    struct item_view view;
    for (int cursor = 0; view_next_carried(g, &cursor, &view);) {
        if (view.class != class) {
            continue;
        }
        if (!headed) {
            text_format(out, PAGE_HEADING "%s\n", object_class_defs[class].heading);
            headed = true;
        }
        const struct item *item = item_of(g, view.self);
        text_format(out, "  %c - ", view.letter);
        add_item_name(g, item, NAME_FULL | NAME_USE | (game_is_over(g) ? NAME_TRUE : 0), out);
        text_add_char(out, '\n');
        if (game_is_over(g)) {
            add_contents(g, item, 1, out);
        }
    }
}

void add_possessions(const struct game *g, struct text *out)
{
    if (g->you->pack.count == 0) {
        text_format(out, "You %s not carrying anything.\n", game_is_over(g) ? "were" : "are");
    }
    for (int class = CLASS_NONE + 1; class < CLASS_COUNT; class ++) {
        add_carried_of_class(g, class, out);
    }
}

static bool is_discovery(const struct game *g, enum object kind)
{
    const struct discovery *discovery = &g->hero.discoveries[kind];
    return (discovery->known || discovery->called) && object_look(g, kind);
}

static void add_discovery(const struct game *g, enum object kind, struct text *out)
{
    text_add(out, g->hero.discoveries[kind].from_birth ? "* " : "  ");
    add_object_name(g, kind, SPECIES_NONE, true, out);
    text_format(out, " (%s)\n", object_look(g, kind));
}

/* By look, since the order of the table would hint at what a merely named kind really is. */
static enum object next_discovery(const struct game *g, enum object_class class, const struct object_set *listed)
{
    enum object next = OBJECT_NONE;
    for (int kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].class == class && !set_has(*listed, kind) && is_discovery(g, kind) &&
            (!next || strcmp(object_look(g, kind), object_look(g, next)) < 0)) {
            next = kind;
        }
    }
    return next;
}

static void add_known_artifacts(const struct game *g, size_t start, struct text *out)
{
    const char *heading = PAGE_HEADING "Artifacts\n";
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        if (set_has(g->hero.known_artifacts, artifact)) {
            text_add(out, out->length == start ? "Discoveries\n\n" : "");
            text_format(out, "%s  %s\n", heading, artifact_defs[artifact].name);
            heading = "";
        }
    }
}

void add_discoveries(const struct game *g, struct text *out)
{
    size_t start = out->length;
    struct object_set listed = {0};
    for (int class = CLASS_NONE + 1; class < CLASS_COUNT; class ++) {
        enum object kind = next_discovery(g, class, &listed);
        if (kind) {
            text_add(out, out->length == start ? "Discoveries\n\n" : "");
            text_format(out, PAGE_HEADING "%s\n", object_class_defs[class].heading);
        }
        for (; kind; kind = next_discovery(g, class, &listed)) {
            add_discovery(g, kind, out);
            set_add(listed, kind);
        }
    }
    add_known_artifacts(g, start, out);
    if (out->length == start) {
        text_add(out, "You haven't discovered anything yet...\n");
    }
}
