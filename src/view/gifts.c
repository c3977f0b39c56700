/* The page that tells what the hero's role and race can do. */
#include "view/pages.h"

#include "base/english.h"
#include "rules/role/binder.h"
#include "rules/role/madness.h"

static void gather_gains(const struct gain *gains, int count, struct property_set by_level[HIGHEST_LEVEL + 1])
{
    for (const struct gain *gain = gains; gain < gains + count; gain++) {
        set_add_all(by_level[gain->level], gain->property);
    }
}

static void add_gains(const struct property_set by_level[HIGHEST_LEVEL + 1], struct text *out)
{
    for (int level = 1; level <= HIGHEST_LEVEL; level++) {
        if (!set_has_any(by_level[level])) {
            continue;
        }
        const char *separator = "";
        text_format(out, "  Level %d: ", level);
        for (int property = PROP_NONE + 1; property < PROP_COUNT; property++) {
            if (!set_has(by_level[level], property)) {
                continue;
            }
            text_add(out, separator);
            add_spaced(out, property_defs[property].name);
            separator = ", ";
        }
        text_add(out, ".\n");
    }
}

static void add_seals_and_madnesses(const struct game *g, struct text *out)
{
    EACH_SPIRIT (spirit) {
        if (knows_seal(g, spirit)) {
            text_format(out, "\n  The seal of %s", spirit_defs[spirit].name);
            add_spirit_standing(g, spirit, out);
            text_add_char(out, '\n');
            add_spirit_lore(spirit, out);
        }
    }
    EACH_MADNESS (madness) {
        if (has_madness(g, madness)) {
            text_format(out, "\n  You suffer from %s:\n    %s\n", madness_defs[madness].name,
                        madness_defs[madness].note);
        }
    }
}

void add_gifts(const struct game *g, struct text *out)
{
    const struct role_def *role = &role_defs[g->you->role];
    const struct race_def *race = &race_defs[g->you->race];
    text_format(out, PAGE_HEADING "Your role: %s\n", role_title(g->you->role, g->you->gender));
    for (int i = 0; i < role->note_count; i++) {
        text_format(out, "  %s\n", role->notes[i]);
    }
    if (g->you->chosen_weapon) {
        text_format(out, "  Your chosen weapon is the %s.\n", object_defs[g->you->chosen_weapon].name);
    }
    struct property_set by_role[HIGHEST_LEVEL + 1] = {0};
    gather_gains(role->gains, role->gain_count, by_role);
    EACH_VARIANT (variant, character_of(g->you)) {
        gather_gains(variant->gains, variant->gain_count, by_role);
    }
    add_gains(by_role, out);
    add_seals_and_madnesses(g, out);
    text_format(out, "\n" PAGE_HEADING "Your race: %s\n", race->name);
    for (int i = 0; i < race->note_count; i++) {
        text_format(out, "  %s\n", race->notes[i]);
    }
    struct property_set by_race[HIGHEST_LEVEL + 1] = {0};
    gather_gains(race->gains, race->gain_count, by_race);
    add_gains(by_race, out);
    if (g->you->lineage) {
        text_format(out, "  Your breath is %s.\n", breath_defs[lineage_defs[g->you->lineage].breath].name);
    }
}
