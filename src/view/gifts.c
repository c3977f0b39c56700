/* The page that tells what the hero's role and race can do. */
#include "view/pages.h"

#include "rules/role/binder.h"
#include "rules/role/madness.h"

static void add_gains(const struct gain *gains, int count, struct text *out)
{
    for (const struct gain *gain = gains; gain < gains + count; gain++) {
        const char *separator = "";
        text_format(out, "  Level %d: ", gain->level);
        for (int property = PROP_NONE + 1; property < PROP_COUNT; property++) {
            if (!set_has(gain->property, property)) {
                continue;
            }
            text_add(out, separator);
            for (const char *letter = property_defs[property].name; *letter; letter++) {
                text_add_char(out, (char)(*letter == '-' ? ' ' : *letter));
            }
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
    add_gains(role->gains, role->gain_count, out);
    EACH_VARIANT (variant, character_of(g->you)) {
        add_gains(variant->gains, variant->gain_count, out);
    }
    add_seals_and_madnesses(g, out);
    text_format(out, "\n" PAGE_HEADING "Your race: %s\n", race->name);
    for (int i = 0; i < race->note_count; i++) {
        text_format(out, "  %s\n", race->notes[i]);
    }
    add_gains(race->gains, race->gain_count, out);
    if (g->you->lineage) {
        text_format(out, "  Your breath is %s.\n", breath_defs[lineage_defs[g->you->lineage].breath].name);
    }
}
