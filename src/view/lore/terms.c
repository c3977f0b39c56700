/* The entries of conditions, properties, songs, spirits, skills, terrain and traps. */
#include "base/english.h"
#include "rules/body/skills.h"
#include "view/lore/entries.h"

static void add_prose(struct gloss gloss, struct text *out)
{
    struct series prose = {0};
    series_add_gloss(&prose, gloss);
    series_paragraph(&prose, out);
}

static void add_opening(const struct names *names, int value, const char *noun, struct text *out)
{
    struct text name = {0};
    add_spaced(&name, name_of(names, value));
    add_title(text_string(&name), noun, out);
    add_prose(gloss_of(names, value), out);
    text_free(&name);
}

static void add_label(const char *label, struct text *out)
{
    text_format(out, "  The status line shows it as %s.\n", label);
}

void add_condition_entry(const struct game *g, int value, struct text *out)
{
    (void)g;
    const struct status_def *status = &status_defs[condition_defs[value].during];
    struct series resistance = {0};
    struct property_set resisted_by = {0};
    add_opening(&condition_names, value, "condition", out);
    if (status->course) {
        text_format(out, "  It kills in %d turns.\n", status->course);
    }
    set_add(resisted_by, status->resisted_by);
    set_add(resisted_by, status->or_by);
    series_add_properties(&resistance, &resisted_by);
    series_line(&resistance, "Prevented by", out);
    add_label(condition_defs[value].labels[0], out);
}

void add_hunger_entry(const struct game *g, int value, struct text *out)
{
    (void)g;
    add_opening(&hunger_names, value, "condition", out);
    if (hunger_defs[value].markup > 1) {
        text_format(out, "  Shops charge you %d times as much for food.\n", hunger_defs[value].markup);
    }
}

void add_load_entry(const struct game *g, int value, struct text *out)
{
    enum { EIGHTHS = 8 };
    (void)g;
    add_opening(&load_names, value, "condition", out);
    text_format(out, "  You move at %d%% of your speed.\n", 100 * load_defs[value].eighths / EIGHTHS);
}

void add_property_entry(const struct game *g, int value, struct text *out)
{
    enum { MOST_CORPSES = 12 };
    (void)g;
    struct series items = {0};
    struct series corpses = {0};
    add_opening(&property_names, value, "property", out);
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        series_add(&items, "%s", set_has(object_defs[kind].grants, value) ? object_defs[kind].name : "");
    }
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (set_has(species_defs[species].conveys, value) && !species_is(species, TRAIT_NO_CORPSE) &&
            !species_is(species, TRAIT_SPECIAL_ONLY)) {
            series_add(&corpses, "%s", corpses.count < MOST_CORPSES ? species_name(species) : "others");
        }
    }
    series_line(&items, "Given by wearing", out);
    series_line(&corpses, "May come of eating", out);
}

void add_song_entry(const struct game *g, int value, struct text *out)
{
    (void)g;
    const struct song_def *song = &song_defs[value];
    add_title(song->name, "song", out);
    text_format(out, "  %s\n  It is of level %d, and takes %d turn%s to play.\n", song->help, song->level, song->turns,
                plural_s(song->turns));
    text_format(out, "  Instruments: %s for choice, or %s. Apply one to play it.\n", object_defs[song->preferred].name,
                object_defs[song->alternative].name);
    text_format(out, "  Whoever has learned the %s knows it, and so does a Troubadour.\n",
                object_defs[song->spell].name);
}

void add_spirit_entry(const struct game *g, int value, struct text *out)
{
    (void)g;
    const struct spirit_def *spirit = &spirit_defs[value];
    add_title(spirit->name, "spirit", out);
    text_format(out, "  A Binder calls it with a #seal, drawn %s.\n", spirit->drawn);
    text_format(out, "  Gives: %s.\n  Its #power: %s.\n  Forbids: %s.\n", spirit->gives, spirit->power,
                spirit->forbids);
    if (strstr(spirit->power, "dP") || strstr(spirit->gives, "P ")) {
        text_add(out, "  P is the die of power, which grows with the Binder's level.\n");
    }
}

static void add_grades(struct text *out)
{
    for (enum grade grade = GRADE_UNSKILLED; grade <= GRADE_EXPERT; grade++) {
        const struct grade_def *def = &grade_defs[grade];
        text_format(out, "  %s: %+d to hit, %+d damage.\n", def->called, def->to_hit, def->damage);
    }
}

void add_skill_entry(const struct game *g, int value, struct text *out)
{
    struct series weapons = {0};
    struct series spells = {0};
    add_title(skill_defs[value].called, "skill", out);
    add_prose(gloss_of(&skill_names, value), out);
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if ((int)def->skill == value && def->class == CLASS_SPELLBOOK) {
            series_add(&spells, "%s (%d)", def->name + strlen("spellbook of "), def->level);
        } else if ((int)def->skill == value) {
            series_add(&weapons, "%s", def->class == CLASS_GEM ? "gems and stones" : def->name);
        }
    }
    text_add(out, spells.count ? "  Each grade makes its spells surer, and some of them stronger.\n" : "");
    series_line(&spells, "Spells, with their levels", out);
    if (weapons.count > 0) {
        series_line(&weapons, "Used with", out);
        add_grades(out);
    }
    const struct proficiency *own = &g->hero.skills[value];
    if (own->grade) {
        text_format(out, "  You are %s, and can reach %s. Practice, and then #enhance it.\n",
                    grade_defs[skill_grade(g, g->you, (enum skill)value)].called, grade_defs[own->cap].called);
    } else {
        text_add(out, "  It is restricted for you: you count as Unskilled, and cannot train it.\n");
    }
    text_free(&weapons.items);
}

void add_terrain_entry(const struct game *g, int value, struct text *out)
{
    (void)g;
    const struct terrain_def *def = &terrain_defs[value];
    struct series tools = {0};
    add_title(def->called, "terrain", out);
    add_prose(gloss_of(&terrain_names, value), out);
    for (enum skill skill = SKILL_NONE + 1; def->dug_to && skill < SKILL_COUNT; skill++) {
        series_add(&tools, "%s", set_has(def->dug_with, skill) ? skill_defs[skill].called : "");
    }
    series_line(&tools, "Can usually be cut through with", out);
}

static void note_trap_ways(const struct trap_def *def, struct series *notes)
{
    struct gloss spared = gloss_of(&sort_names, def->spares);
    if (dice_most(def->holds) > 0) {
        series_add(notes, "It holds its victim for up to %d tries.", dice_most(def->holds));
    }
    series_add(notes, "%s", def->on_foot ? "Whoever flies or floats can pass over it." : "");
    if (spared.length > 0) {
        series_add(notes, "It spares %.*s.", spared.length, spared.start);
    }
    series_add(notes, "%s", def->once ? "It works only once." : "");
    if (def->disarm) {
        series_add(notes, "A try to #untrap it works about 1 time in %d.", def->disarm);
    } else {
        series_add(notes, "It cannot be disarmed.");
    }
}

void add_trap_entry(const struct game *g, int value, struct text *out)
{
    (void)g;
    const struct trap_def *def = &trap_defs[value];
    struct series series = {0};
    add_title(def->name, "trap", out);
    add_prose(gloss_of(&trap_names, value), out);
    add_recipe("Stepped on", def->effects, def->effect_count, out);
    series_add_properties(&series, &def->blocked_by);
    series_line(&series, "Does not work on whoever has", out);
    note_trap_ways(def, &series);
    series_paragraph(&series, out);
}

void add_term_entry(const struct game *g, int value, struct text *out)
{
    (void)g;
    struct text word = {0};
    add_glossed_word(&word, "term", value - 1);
    add_title(text_string(&word), "term", out);
    add_prose(gloss_in("term", text_string(&word)), out);
    text_free(&word);
}
