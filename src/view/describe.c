/* Saying what is on a square, for one who looks from afar. */
#include "base/english.h"
#include "lore.h"
#include "rules/item/gear.h"
#include "sense/creature_names.h"
#include "sense/item_names.h"
#include "sense/sight.h"
#include "view/map.h"

static void describe_hero(const struct game *g, struct text *out)
{
    const struct creature *you = g->you;
    text_add(out, creature_has(g, you, PROP_INVISIBILITY) ? "invisible " : "");
    if (in_own_form(you)) {
        text_format(out, "%s %s", race_defs[you->race].adjective, role_title(you->role, you->gender));
    } else {
        text_add(out, form_of(you)->name);
    }
    text_format(out, " called %s", g->birth.name);
}

/* Returns whether there was any. */
static bool describe_gear(const struct game *g, const char *before, const struct item *item, struct text *out)
{
    if (item) {
        text_add(out, before);
        add_glimpsed_item(g, &(struct memory){.item = item->kind, .species = item->species, .item_seen = item->seen},
                          item->count > 1, out);
    }
    return item;
}

static void describe_outfit(const struct game *g, const struct creature *creature, bool fully, struct text *out)
{
    static const enum slot outward[] = {SLOT_CLOAK,  SLOT_SUIT,  SLOT_SHIRT, SLOT_HELM,  SLOT_SHIELD,
                                        SLOT_GLOVES, SLOT_BOOTS, SLOT_FACE,  SLOT_SADDLE};
    enum { ON_THE_BODY = 2 };
    const char *before = ", wearing ";
    describe_gear(g, ", wielding ", equipped(creature, SLOT_WEAPON), out);
    for (int i = 0; i < (fully ? COUNT_OF(outward) : ON_THE_BODY); i++) {
        if (!worn_over(creature, outward[i]) && describe_gear(g, before, equipped(creature, outward[i]), out)) {
            before = " and ";
        }
    }
}

/* What a good look tells. */
static void describe_state(const struct game *g, const struct creature *creature, bool fully, struct text *out)
{
    if (creature->hp.now * 3 <= creature->hp.most) {
        text_add(out, ", badly wounded");
    } else if (creature->hp.now * 3 <= creature->hp.most * 2) {
        text_add(out, ", wounded");
    } else if (fully) {
        text_add(out, ", in good health");
    }
    if (creature->dozing || creature->statuses[STATUS_ASLEEP]) {
        text_add(out, ", asleep");
    } else if (fully) {
        text_add(out, ", awake");
    }
    text_add(out, equipped(creature, SLOT_BONDS) ? ", shackled" : "");
    describe_outfit(g, creature, fully, out);
}

static void describe_sense(const struct game *g, const struct creature_view *view, bool fully, struct text *out)
{
    const struct creature *creature = creature_of(g, view->self);
    bool sober = !creature_has(g, g->you, PROP_HALLUCINATION);
    if (view->sensed) {
        text_format(out, " [seen: %s]", hero_sense_of(g, creature));
    } else if (!hero_sees(g, view->at)) {
        text_add(out, " [seen: infravision]");
    } else if (sober) {
        describe_state(g, creature, fully, out);
        if (fully) {
            text_format(out, " [seen: %s]",
                        creature_has(g, creature, PROP_INVISIBILITY) ? "see invisible" : "normal vision");
        }
    }
}

static void describe_creature(const struct game *g, const struct creature_view *view, bool fully, struct text *out)
{
    if (view->interior) {
        text_add(out, "interior of ");
        if (view->species) {
            add_species_name(view->species, ARTICLE_THE, out);
        } else {
            text_add(out, "the monster");
        }
        return;
    }
    if (!view->species) {
        text_format(out, "unknown creature causing you alarm (warning level %c)", view->glyph.symbol);
        return;
    }
    const struct creature *creature = creature_of(g, view->self);
    bool sober = !creature_has(g, g->you, PROP_HALLUCINATION);
    text_add(out, !view->tail ? "" : species_is(view->species, TRAIT_UNIQUE) ? "tail of the " : "tail of a ");
    text_add(out, view->tame ? "tame " : view->peaceful ? "peaceful " : fully && sober ? "hostile " : "");
    text_add(out, sober && creature_has(g, creature, PROP_INVISIBILITY) ? "invisible " : "");
    if (goes_by_rank(g, creature)) {
        add_rank(creature, out);
        text_format(out, " (%s)", species_name(adventurer_of(creature->role, creature->gender)));
    } else {
        text_add(out, species_name(view->species));
    }
    if (sober && creature->name) {
        text_format(out, " %s %s", creature_is(creature, TRAIT_NAMESAKE) ? "of" : "called", creature->name);
    }
    if (g->you->held_by.id == creature->self.id) {
        text_add(out, ", holding you");
    }
    describe_sense(g, view, fully, out);
}

void add_glimpsed_item(const struct game *g, const struct memory *memory, bool several, struct text *out)
{
    struct text name = {0};
    add_object_name(g, memory->item, memory->species, memory->item_seen, &name);
    /* Nobody can count coins from afar. */
    if (object_defs[memory->item].class == CLASS_COIN || several) {
        text_add(out, "some ");
        add_plural(out, text_string(&name));
    } else if (memory->item == OBJECT_CORPSE && species_is(memory->species, TRAIT_UNIQUE)) {
        text_format(out, "%s%s", species_is(memory->species, TRAIT_PROPER_NAME) ? "" : "the ", text_string(&name));
    } else {
        add_with_article(out, text_string(&name));
    }
    text_free(&name);
}

static void describe_item(const struct game *g, struct pos at, struct text *out)
{
    struct memory memory = pictured(g, at);
    const struct item *top = hero_sees(g, at) ? top_item_at(g, at) : NULL;
    add_glimpsed_item(g, &memory, top && top->kind == memory.item && top->count > 1, out);
}

static void add_allegiance(const struct memory *altar, struct text *out)
{
    text_format(out, "%s ", altar->alignment ? alignment_defs[altar->alignment].name : "unaligned");
}

void add_terrain_name(const struct place *place, const struct memory *memory, struct text *out)
{
    if (memory->terrain == TERRAIN_ALTAR && set_has(place->traits, LEVEL_HIGH_ALTARS)) {
        text_add(out, "high ");
    } else if (memory->terrain == TERRAIN_ALTAR) {
        add_allegiance(memory, out);
    }
    text_add(out, memory->locked ? "locked door" : terrain_defs[memory->terrain].called);
}

static void describe_terrain(const struct game *g, struct pos at, struct square_view square, struct text *out)
{
    if (!square.terrain) {
        text_add(out, "unexplored area");
        return;
    }
    if (square.terrain == TERRAIN_FLOOR && !square.in_sight && !square.lit) {
        text_add(out, "dark part of a room");
        return;
    }
    struct memory memory = cell_at(g, at)->memory;
    memory.terrain = square.terrain;
    if (square.terrain == TERRAIN_ALTAR && level_is(g, LEVEL_HIGH_ALTARS) && distance(at, g->you->at) <= 1 &&
        !level_is(g, LEVEL_UNSETTLED)) {
        add_allegiance(&memory, out);
    }
    add_terrain_name(here(g), &memory, out);
}

static void describe(const struct game *g, struct pos pos, bool fully, struct text *out)
{
    struct square_view square = view_square(g, pos);
    struct creature_view creature;
    if (view_creature_at(g, pos, &creature)) {
        if (creature.is_hero) {
            describe_hero(g, out);
        } else {
            describe_creature(g, &creature, fully, out);
        }
    } else if (square.marked) {
        text_add(out, "remembered, unseen, creature");
    } else if (square.region) {
        const struct region_def *def = &region_defs[square.region];
        text_format(out, *def->called ? "%s" : "%s cloud", *def->called ? def->called : def->name);
    } else if (square.item) {
        describe_item(g, pos, out);
    } else if (square.trap) {
        text_add(out, trap_defs[square.trap].name);
    } else {
        describe_terrain(g, pos, square, out);
    }
}

void view_describe(const struct game *g, struct pos pos, struct text *out)
{
    describe(g, pos, false, out);
}

void view_describe_fully(const struct game *g, struct pos pos, struct text *out)
{
    describe(g, pos, true, out);
}
