/* Which entries there are, and which one goes with a square or an item. */
#include "base/english.h"
#include "base/random.h"
#include "sense/clues.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "view/lore/entries.h"
#include "view/map.h"

static void add_monster_entry(const struct game *g, int value, struct text *out)
{
    add_species_entry(g, (enum species)value, out);
}

static void add_item_entry(const struct game *g, int value, struct text *out)
{
    add_title(object_defs[value].name, object_class_defs[object_defs[value].class].name, out);
    add_object_facts(g, (enum object)value, out);
}

static void add_artifact_entry(const struct game *g, int value, struct text *out)
{
    add_title(artifact_defs[value].name, "artifact", out);
    add_artifact_facts((enum artifact)value, out);
    text_format(out, PAGE_HEADING "Like any %s\n", object_defs[artifact_defs[value].base].name);
    add_object_facts(g, artifact_defs[value].base, out);
}

/* The kinds that have been discovered are no longer what an unknown one can be, but may be what the player means. */
static void add_look_entry(const struct game *g, const char *look, struct text *out)
{
    struct object_set kinds = kinds_by_look(g, look);
    add_title(look, "appearance", out);
    size_t start = out->length;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (g->hero.discoveries[kind].known && object_look(g, kind) && strcmp(object_look(g, kind), look) == 0) {
            text_format(out, "  You know it as: %s.\n", object_defs[kind].name);
            set_remove(kinds, kind);
            add_object_facts(g, kind, out);
        }
    }
    if (out->length == start || set_has_any(kinds)) {
        text_add(out, out->length == start ? "" : PAGE_HEADING "One that you do not know\n");
        add_possibilities(g, &kinds, look, out);
    }
}

static void add_dealt_look_entry(const struct game *g, int value, struct text *out)
{
    add_look_entry(g, look_defs[value].name, out);
}

static void add_fixed_look_entry(const struct game *g, int value, struct text *out)
{
    add_look_entry(g, object_defs[value].looks, out);
}

static const struct shelf {
    const char *noun;
    const struct names *names;
    entry_maker *add;
} shelves[LORE_KINDS] = {
    [LORE_MONSTER] = {"monster", &species_names, add_monster_entry},
    [LORE_ITEM] = {"item", &object_names, add_item_entry},
    [LORE_ARTIFACT] = {"artifact", &artifact_names, add_artifact_entry},
    [LORE_CONDITION] = {"condition", &condition_names, add_condition_entry},
    [LORE_HUNGER] = {"condition", &hunger_names, add_hunger_entry},
    [LORE_LOAD] = {"condition", &load_names, add_load_entry},
    [LORE_PROPERTY] = {"property", &property_names, add_property_entry},
    [LORE_SONG] = {"song", &song_names, add_song_entry},
    [LORE_SPIRIT] = {"spirit", &spirit_names, add_spirit_entry},
    [LORE_SKILL] = {"skill", &skill_names, add_skill_entry},
    [LORE_TERRAIN] = {"terrain", &terrain_names, add_terrain_entry},
    [LORE_TRAP] = {"trap", &trap_names, add_trap_entry},
    [LORE_TERM] = {"term", NULL, add_term_entry},
    [LORE_DEALT_LOOK] = {"appearance", &look_names, add_dealt_look_entry},
    [LORE_FIXED_LOOK] = {"appearance", &object_names, add_fixed_look_entry},
};

static bool is_first_of_its_look(int value)
{
    int first = OBJECT_NONE;
    while (strcmp(object_defs[first].looks, object_defs[value].looks) != 0) {
        first++;
    }
    return first == value && !names_find(&object_names, object_defs[value].looks);
}

/* Appends nothing for a value that has no entry. */
static void add_entry_title(struct lore_ref entry, struct text *title)
{
    const char *name = name_of(shelves[entry.kind].names, entry.value);
    switch (entry.kind) {
    case LORE_FIXED_LOOK:
        text_add(title, is_first_of_its_look(entry.value) ? object_defs[entry.value].looks : "");
        break;
    case LORE_TERRAIN:
        text_add(title, terrain_defs[entry.value].disguise ? "" : terrain_defs[entry.value].called);
        break;
    case LORE_SKILL:
        text_add(title, skill_defs[entry.value].called);
        break;
    case LORE_CONDITION:
    case LORE_PROPERTY:
        add_spaced(title, name);
        break;
    default:
        text_add(title, name);
    }
}

bool view_next_lore(struct lore_ref *entry, struct text *title)
{
    if (entry->kind == LORE_TERM) {
        return add_glossed_word(title, "term", entry->value++);
    }
    size_t start = title->length;
    while (title->length == start && entry->value + 1 < shelves[entry->kind].names->count) {
        entry->value++;
        add_entry_title(*entry, title);
    }
    return title->length > start;
}

const char *view_lore_noun(enum lore_kind kind)
{
    return shelves[kind].noun;
}

void view_lore(const struct game *g, struct lore_ref entry, struct text *out)
{
    const struct shelf *shelf = (unsigned)entry.kind < LORE_KINDS ? &shelves[entry.kind] : NULL;
    if (shelf && entry.value > 0 && (!shelf->names || entry.value < shelf->names->count)) {
        shelf->add(g, entry.value, out);
    }
}

static void add_brand_facts(const struct item *item, struct text *out)
{
    const struct brand_def *brand = &brand_defs[item->brand];
    struct dice dice = item->lesser_brand ? brand->lesser : brand->dice;
    text_format(out, "  Being %s, it ", brand->name);
    if (brand->grants) {
        text_add(out, "gives ");
        add_spaced(out, property_defs[brand->grants].name);
    } else if (brand->drains) {
        text_add(out, "may drain a level with each hit");
    } else {
        text_add(out, "may add ");
        if (dice_most(dice) > 0) {
            add_dice(dice, out);
        } else {
            text_add(out, "up to its own damage again");
        }
        text_add(out, " to each hit");
    }
    text_add(out, brand->stopped_by ? ", but not against " : "");
    add_spaced(out, brand->stopped_by ? property_defs[brand->stopped_by].name : "");
    text_add(out, ".\n");
}

/* Of an item or its likeness, under a title that has been written. */
static void add_thing(const struct game *g, const struct item *item, struct text *out)
{
    struct item guess = supposed_item(g, item);
    if (guess.artifact) {
        add_artifact_facts(guess.artifact, out);
    }
    if (!item_recognized(g, item) && !guess.artifact) {
        struct object_set kinds = possible_kinds(g, item);
        bool by_touch = !item->seen && *object_class_defs[object_of(item)->class].noun;
        add_possibilities(g, &kinds, by_touch ? NULL : object_look(g, item->kind), out);
    } else if (item->kind == OBJECT_CORPSE && item->species) {
        add_corpse_facts(g, item->species, out);
    } else {
        add_object_facts(g, item->kind, out);
    }
    if (guess.brand) {
        add_brand_facts(&guess, out);
    }
}

static void add_known_contents(const struct item *container, struct text *out)
{
    int known = 0;
    EACH (item, item, &container->contents) {
        known += item->noticed;
    }
    if (container->opened || known > 0) {
        text_format(out, "  You know of %d thing%s in it.\n", known, plural_s(known));
    }
}

void view_lore_of_item(const struct game *g, struct item_ref ref, struct text *out)
{
    struct item_view view;
    if (!view_item(g, ref, &view)) {
        return;
    }
    const struct item *item = item_of(g, ref);
    size_t start = out->length + strlen(PAGE_HEADING);
    text_add(out, PAGE_HEADING);
    add_item_name(g, item, NAME_FULL | NAME_USE, out);
    text_capitalize(out, start);
    text_add_char(out, '\n');
    add_thing(g, item, out);
    add_known_contents(item, out);
}

void view_lore_at(const struct game *g, struct pos pos, struct text *out)
{
    struct square_view square = view_square(g, pos);
    struct creature_view creature;
    if (view_creature_at(g, pos, &creature)) {
        bool own_shape = creature.is_hero && in_own_form(g->you);
        view_lore(g, (struct lore_ref){LORE_MONSTER, own_shape ? SPECIES_NONE : creature.species}, out);
    } else if (square.item && !square.marked) {
        struct memory memory = pictured(g, pos);
        struct item glimpse = {.kind = memory.item, .species = memory.species, .seen = memory.item_seen, .count = 1};
        struct text name = {0};
        add_object_name(g, memory.item, memory.species, memory.item_seen, &name);
        add_title(text_string(&name), object_class_defs[square.item].name, out);
        add_thing(g, &glimpse, out);
        text_free(&name);
    } else if (!square.marked) {
        view_lore(g,
                  (struct lore_ref){square.trap ? LORE_TRAP : LORE_TERRAIN,
                                    square.trap ? (int)square.trap : (int)square.terrain},
                  out);
    }
}
