/* What holds for every item of a known kind, and for an artifact. */
#include "base/english.h"
#include "sense/discovery.h"
#include "view/lore/entries.h"

/* What an unknown kind is made of may go with the look that it was dealt. */
static void add_figures(const struct game *g, enum object kind, struct text *out)
{
    const struct object_def *def = &object_defs[kind];
    bool varies = false;
    for (enum look look = LOOK_NONE + 1; def->shuffled && look < LOOK_COUNT; look++) {
        varies |= look_defs[look].group == def->shuffled && look_defs[look].material;
    }
    text_format(out, "  Weight %d, base price %d, ", def->weight, def->cost);
    if (varies && !object_known(g, kind)) {
        text_add(out, "of a material that goes with its look.\n");
        return;
    }
    text_add(out, "made of ");
    add_spaced(out, material_defs[object_material(g, kind)].name);
    text_add(out, ".\n");
}

static void add_damage(const char *label, const struct weapon_dice *damage, struct text *out)
{
    if (dice_most(damage->small) > 0) {
        text_format(out, "  %s: ", label);
        add_dice(damage->small, out);
        if (memcmp(&damage->small, &damage->large, sizeof damage->small) != 0) {
            text_add(out, ", or ");
            add_dice(damage->large, out);
            text_add(out, " against large monsters");
        }
        text_add(out, ".\n");
    }
}

static void add_weapon_facts(const struct object_def *def, struct text *out)
{
    struct series notes = {0};
    if (def->use) {
        text_add(out, "  ");
        add_gloss(out, gloss_of(&use_names, def->use));
        text_format(out, def->skill ? ". Its skill is %s.\n" : ".%s\n", skill_defs[def->skill].called);
    }
    add_damage(def->use == USE_LAUNCHER ? "Damage as a club" : "Damage", &def->damage, out);
    add_damage("While it has a charge", &def->if_charged, out);
    if (def->to_hit) {
        series_add(&notes, "%+d to hit", def->to_hit);
    }
    if (def->range) {
        series_add(&notes, "a range of %d", def->range);
    }
    if (def->rate > 1) {
        series_add(&notes, "%d shots at a time", def->rate);
    }
    series_line(&notes, "Has", out);
}

static void add_wear_facts(const struct object_def *def, struct text *out)
{
    struct series raised = {0};
    struct series granted = {0};
    if (def->slot) {
        text_add(out, "  It is worn ");
        add_gloss(out, gloss_of(&slot_names, def->slot));
        if (def->class == CLASS_ARMOR && def->delay > 1) {
            text_format(out, ", and takes %d turns to put on", def->delay);
        }
        text_add(out, ".\n");
    }
    if (def->class == CLASS_ARMOR) {
        text_format(out, "  Protection: %d, with magic cancellation %d.\n", def->ac, def->mc);
    }
    series_add_gloss(&raised, gloss_of(&bonus_names, def->bonus));
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (set_has(def->boosts, attribute)) {
            series_add(&raised, "your %s", attribute_defs[attribute].name);
        }
    }
    series_line(&raised, "Its enchantment adds to", out);
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        if (set_has(def->grants, property)) {
            text_add(&granted.items, "It gives ");
            add_spaced(&granted.items, property_defs[property].name);
            text_format(&granted.items, "%s%s. ", def->made_for ? " to any " : "",
                        def->made_for ? role_defs[def->made_for].name : "");
            series_add_gloss(&granted, gloss_of(&property_names, property));
            series_paragraph(&granted, out);
        }
    }
    add_recipe("Put on", def->donnings, def->donned_count, out);
}

static const char *verb_for(const struct object_def *def)
{
    static const char *const verbs[CLASS_COUNT] = {[CLASS_POTION] = "Drunk",
                                                   [CLASS_SCROLL] = "Read",
                                                   [CLASS_WAND] = "Zapped",
                                                   [CLASS_SPELLBOOK] = "Cast",
                                                   [CLASS_FOOD] = "Eaten"};
    return verbs[def->class] ? verbs[def->class] : "Used";
}

static bool has_dice_by_level(const struct object_def *def)
{
    for (int i = 0; i < def->effect_count; i++) {
        if (def->effects[i].dice.sides && !def->effects[i].dice.count) {
            return true;
        }
    }
    return false;
}

/* A spell is as good as an uncursed item, or for some, with skill, as a blessed one. */
static void add_spell_recipe(const struct object_def *book, const struct object_def *model, struct text *out)
{
    struct recipe steps[COUNT_OF(model->effects)];
    int count = 0;
    for (int i = 0; i < model->effect_count; i++) {
        struct recipe step = model->effects[i];
        bool always = !set_has_any(step.when);
        bool plain = (always || set_has(step.when, WHEN_UNCURSED)) && !set_has(step.unless, WHEN_UNCURSED);
        bool blessed = (always || set_has(step.when, WHEN_BLESSED)) && !set_has(step.unless, WHEN_BLESSED);
        if (book->like && !plain && !(blessed && book->blessed_by_skill)) {
            continue;
        }
        if (book->like) {
            step.when = step.unless = (struct circumstance_set){0};
            bits_assign(step.when.bits, WHEN_SKILLED, !plain);
            bits_assign(step.unless.bits, WHEN_SKILLED, book->blessed_by_skill && !blessed);
        }
        steps[count++] = step;
    }
    add_recipe("Cast", steps, count, out);
}

static void add_magic(const struct object_def *def, struct text *out)
{
    const struct object_def *model = def->like ? &object_defs[def->like] : def;
    if (def->class == CLASS_SPELLBOOK && def->level) {
        text_format(out, "  It teaches a level %d spell. Its skill is %s.\n", def->level,
                    skill_defs[def->skill].called);
    }
    if (def->aim) {
        text_add(out, "  It is aimed ");
        add_gloss(out, gloss_of(&aim_names, def->aim));
        text_add(out, def->skilled_aim ? "; with skill, " : "");
        add_gloss(out, gloss_of(&aim_names, def->skilled_aim));
        text_add(out, ".\n");
    }
    if (def->class == CLASS_SPELLBOOK) {
        add_spell_recipe(def, model, out);
    } else {
        add_recipe(verb_for(def), model->effects, model->effect_count, out);
    }
    text_add(out, has_dice_by_level(model) ? "  N grows with your experience level.\n" : "");
    add_recipe("Thrown at a monster", def->splashes, def->splash_count, out);
    add_recipe("Where it breaks", def->spills, def->spill_count, out);
    add_recipe("To an item dipped in it", def->dips, def->dip_count, out);
}

static void note_uses(enum object kind, struct series *notes)
{
    const struct object_def *def = &object_defs[kind];
    if (def->service) {
        struct gloss gloss = gloss_of(&service_names, def->service);
        series_add(notes, "Apply it to %.*s.", gloss.length, gloss.start);
    }
    if (def->class == CLASS_FOOD && def->nutrition) {
        series_add(notes, "It gives %d nutrition, and takes %d turn%s to eat.", def->nutrition, max(def->delay, 1),
                   plural_s(max(def->delay, 1)));
    }
    if (dice_most(def->charges) > 0) {
        series_add(notes, "A new one has up to %d %s.", dice_most(def->charges),
                   object_is_charged(kind) ? "charges" : "turns of fuel");
    }
    if (def->radius) {
        series_add(notes, "Lit, it reaches %d square%s.", def->radius, plural_s(def->radius));
    }
    if (def->houses) {
        series_add(notes, "If you #rub it, its %s may come out, and may grant a wish.", species_name(def->houses));
    }
    if (def->writes && def->class != CLASS_WAND) {
        series_add(notes, "You can engrave with it.");
    }
    if (def->fuse) {
        series_add(notes, "Its fuse burns for %d turns.", def->fuse);
    }
    if (def->prize) {
        series_add(notes, "The game cannot be won without it.");
    }
}

void add_object_facts(const struct game *g, enum object kind, struct text *out)
{
    const struct object_def *def = &object_defs[kind];
    struct series notes = {0};
    add_figures(g, kind, out);
    size_t start = out->length;
    add_weapon_facts(def, out);
    add_wear_facts(def, out);
    note_uses(kind, &notes);
    series_paragraph(&notes, out);
    add_magic(def, out);
    if (out->length == start) {
        series_add(&notes, "%s",
                   def->class == CLASS_FOOD || def->class == CLASS_COIN ? "" : "It does nothing by itself.");
        series_add_gloss(&notes, notes.count ? (struct gloss){0} : gloss_of(&object_class_names, def->class));
    }
    for (enum quality quality = QUALITY_NONE + 1; quality < QUALITY_COUNT; quality++) {
        if (object_is(kind, quality)) {
            series_add_gloss(&notes, gloss_of(&quality_names, quality));
        }
    }
    series_paragraph(&notes, out);
}

static void add_artifact_bonuses(const struct artifact_def *def, struct text *out)
{
    struct series bonuses = {0};
    struct text label = {0};
    if (dice_most(def->to_hit) > 0) {
        add_dice(def->to_hit, &bonuses.items);
        series_add(&bonuses, " more to hit");
    }
    if (dice_most(def->damage) > 0) {
        add_dice(def->damage, &bonuses.items);
        series_add(&bonuses, " more damage");
    }
    series_add(&bonuses, "%s", def->doubles ? "double damage" : "");
    text_add(&label, "Gives");
    if (def->prey) {
        text_add(&label, ", against what ");
        struct gloss gloss = gloss_of(&trait_names, def->prey);
        text_add_bytes(&label, gloss.start, strcspn(gloss.start, ",\n"));
    } else if (def->prey_class) {
        text_format(&label, ", against what is shown as %c", def->prey_class);
    } else if (def->element) {
        text_format(&label, ", against what does not resist %s", element_defs[def->element].name);
    }
    series_line(&bonuses, text_string(&label), out);
    text_free(&label);
}

void add_artifact_facts(enum artifact artifact, struct text *out)
{
    const struct artifact_def *def = &artifact_defs[artifact];
    struct series series = {0};
    text_format(out, "  An artifact %s, ", object_defs[def->base].name);
    text_format(out, "%s, with a base price of %d.\n",
                def->alignment ? alignment_defs[def->alignment].name : "unaligned", def->cost);
    add_artifact_bonuses(def, out);
    series_add_properties(&series, &def->in_use);
    series_line(&series, "Wielded or worn, it gives", out);
    series_add_properties(&series, &def->favors);
    series_line(&series, "To one of its own role, it gives", out);
    series_add_properties(&series, &def->carried);
    series_line(&series, "Carried, it gives", out);
    if (def->toggles) {
        text_add(&series.items, "turns on or off ");
        add_spaced(&series.items, property_defs[def->toggles].name);
        series_close_item(&series);
    }
    for (int i = 0; i < def->faculty_count; i++) {
        series_add(&series, "\"%s\"", def->faculties[i].text);
    }
    series_line(&series, "Invoked", out);
    add_recipe("Invoked", def->effects, def->faculty_count ? 0 : def->effect_count, out);
    for (enum power power = POWER_NONE + 1; power < POWER_COUNT; power++) {
        if (artifact_is(artifact, power)) {
            series_add_gloss(&series, gloss_of(&power_names, power));
        }
    }
    series_paragraph(&series, out);
}
