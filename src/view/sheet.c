/* The character sheet: what the hero knows of themselves and, at the end, what they did not. */
#include "base/english.h"
#include "rules/body/enlightenment.h"
#include "rules/faith/align.h"
#include "rules/role/binder.h"
#include "rules/role/madness.h"
#include "rules/role/sanity.h"
#include "sense/item_names.h"
#include "view/pages.h"

#include <inttypes.h>

/* One line that starts "You are", or the like, in the tense that fits. */
PRINTF_LIKE(4) static void claim(const struct game *g, struct text *out, enum verb verb, const char *format, ...)
{
    add_claim_start(g, verb, out);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, format, arguments);
    va_end(arguments);
    text_add(out, ".\n");
}

void add_character(const struct game *g, struct text *out)
{
    const struct creature *you = g->you;
    add_with_article(out, alignment_word(character_of(you)));
    text_format(out, " %s %s %s", gender_defs[you->gender].name, race_defs[you->race].adjective,
                role_title(you->role, you->gender));
}

void add_attribute_figure(enum attribute attribute, int value, struct text *out)
{
    if (attribute != ATTRIBUTE_STRENGTH || value <= STRENGTH_18) {
        text_add_number(out, value);
    } else if (value < STRENGTH_18_100) {
        text_format(out, "18/%02d", value - STRENGTH_18);
    } else if (value == STRENGTH_18_100) {
        text_add(out, "18/**");
    } else {
        text_add_number(out, value - STRENGTH_18_100 + STRENGTH_18);
    }
}

static void add_background(const struct game *g, const struct status_view *status, struct text *out)
{
    const struct creature *you = g->you;
    text_add(out, "\n" PAGE_HEADING "Background:\n");
    add_claim_start(g, VERB_ARE, out);
    add_with_article(out, rank_title(you->role, you->gender, you->level));
    text_format(out, ", of experience level %d.\n", you->level);
    if (status->changed_form) {
        add_claim_start(g, VERB_ARE, out);
        text_add(out, "in the form of ");
        add_with_article(out, form_of(you)->name);
        text_add(out, ".\n");
    }
    bool godless = role_defs[you->role].godless;
    claim(g, out, VERB_ARE,
          godless ? "on nobody's errand, though %s (%s) would take the Amulet" : "on an errand for %s (%s)",
          god_name(g, you->alignment), alignment_defs[you->alignment].name);
    for (enum alignment other = ALIGNMENT_NONE + 1; other < ALIGNMENT_COUNT; other++) {
        if (other != you->alignment) {
            claim(g, out, VERB_HAVE, "no friend in %s (%s)", god_name(g, other), alignment_defs[other].name);
        }
    }
    claim(g, out, VERB_ARE, "in %s, on level %d, on turn %d", branch_defs[here(g)->branch].called, status->depth,
          status->turn);
    claim(g, out, VERB_HAVE, "%" PRId64 " experience point%s", status->experience, plural_s(status->experience));
}

static void add_basics(const struct game *g, const struct status_view *status, struct text *out)
{
    text_add(out, "\n" PAGE_HEADING "Basics:\n");
    claim(g, out, VERB_HAVE, "%d out of %d hit point%s", status->hp, status->max_hp, plural_s(status->max_hp));
    claim(g, out, VERB_HAVE, "%d out of %d energy point%s", status->energy, status->max_energy,
          plural_s(status->max_energy));
    claim(g, out, VERB_HAVE, "an armor class of %d", status->armor_class);
    claim(g, out, VERB_HAVE, "%" PRId64 " gold piece%s in your purse", status->gold, plural_s(status->gold));

    text_add(out, "\n" PAGE_HEADING "Characteristics:\n");
    for (int attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        text_format(out, "  Your %s %s ", attribute_defs[attribute].name, game_is_over(g) ? "was" : "is");
        add_attribute_figure(attribute, status->attributes[attribute], out);
        text_add(out, ".\n");
    }
}

static void add_state_of_mind(const struct game *g, struct text *out)
{
    if (tracks_sanity(g)) {
        claim(g, out, VERB_HAVE, "%d sanity and %d insight", g->hero.psyche.sanity, g->hero.psyche.insight);
    }
    EACH_MADNESS (madness) {
        if (has_madness(g, madness)) {
            claim(g, out, VERB_ARE, "prey to %s", madness_defs[madness].name);
        }
    }
    EACH_SPIRIT (spirit) {
        if (is_bound(g, spirit)) {
            claim(g, out, VERB_ARE, "host to %s (%d turns left)", spirit_defs[spirit].name, turns_left(g, spirit));
        }
    }
}

static void add_present_state(const struct game *g, const struct status_view *status, struct text *out)
{
    text_add(out, "\n" PAGE_HEADING "Status:\n");
    for (int condition = CONDITION_NONE + 1; condition < CONDITION_COUNT; condition++) {
        if (set_has(status->conditions, condition)) {
            claim(g, out, VERB_ARE, "%s", condition_defs[condition].name);
        }
    }
    claim(g, out, VERB_ARE, "%s", status->hunger ? hunger_defs[status->hunger].name : "not hungry");
    claim(g, out, VERB_ARE, "%s", status->load ? load_defs[status->load].name : "unencumbered");
    add_state_of_mind(g, out);
    const struct item *weapon = equipped(g->you, SLOT_WEAPON);
    add_claim_start(g, VERB_ARE, out);
    text_add(out, weapon ? "wielding your " : "empty-handed");
    if (weapon) {
        add_item_name(g, weapon, NAME_BARE, out);
    }
    text_add(out, ".\n");
}

void add_character_sheet(const struct game *g, struct text *out)
{
    struct status_view status;
    view_status(g, &status);
    text_format(out, "%s, ", g->birth.name);
    add_character(g, out);
    text_add_char(out, '\n');
    add_background(g, &status, out);
    add_basics(g, &status, out);
    add_present_state(g, &status, out);
    if (game_is_over(g) || g->birth.debugging || g->birth.exploring) {
        text_format(out, "\n" PAGE_HEADING "%sAttributes:\n", game_is_over(g) ? "Final " : "");
        add_enlightenment(g, out);
    }
}
