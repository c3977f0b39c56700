/* Learning a spell from its book. */
#include "rules/magic/study.h"

#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/item/smash.h"
#include "rules/magic/spells.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { CERTAIN = 20, DIFFICULT = 12, CRUMBLE_ODDS = 3, TEAR_ODDS = 3, LENSES_BONUS = 2 };

static int study_time(const struct object_def *def)
{
    static const int multiples[] = {1, 1, 1, 2, 3, 5, 6, 8};
    return def->delay * multiples[min(def->level, COUNT_OF(multiples) - 1)];
}

int study_left(const struct item *book)
{
    return max(1, study_time(object_of(book)) - book->studied);
}

/* In twentieths. */
static int reading_ability(const struct game *g, const struct item *book)
{
    if (item_blessing(g, book)) {
        return item_blessing(g, book) > 0 ? CERTAIN : 0;
    }
    int aid = equipped_with(g->you, SLOT_FACE, QUALITY_AIDS_READING) ? LENSES_BONUS : 0;
    return attribute_of(g, g->you, ATTRIBUTE_INTELLIGENCE) + 4 + g->you->level / 2 - 2 * object_of(book)->level + aid;
}

static bool dares(struct game *g, const struct item *book, int ability)
{
    if (ability >= CERTAIN || item_blessing(g, book) || !role_defs[g->you->role].casting.scholar) {
        return true;
    }
    const char *degree = ability < DIFFICULT ? "very " : "";
    return confirm(g, TOPIC_NONE, scratch_format(g, "This spellbook is %sdifficult to comprehend.  Continue?", degree));
}

static void suffer_mishap(struct game *g, struct item *book)
{
    const struct object_def *def = object_of(book);
    const struct mishap_def *mishap = &mishap_defs[roll_die(g, min(def->level, MISHAP_COUNT - 1))];
    struct origin origin = {.user = g->you, .what = "a spellbook", .direction = DIRECTION_SELF};
    narrate(g, "These runes were just too much to comprehend.");
    apply_effects(g, mishap, &origin, g->you);
    status_extend(g, g->you, STATUS_ENGROSSED, study_time(def));
    if (item_present(book) && one_in(g, CRUMBLE_ODDS)) {
        narrate(g, "The spellbook crumbles to dust!");
        lose_to_mishap(g, book);
    }
}

static void fumble_pages(struct game *g, struct item *book)
{
    book->studied = 0;
    if (one_in(g, TEAR_ODDS)) {
        narrate(g, "Being confused, you accidentally tear the spellbook to pieces.");
        lose_to_mishap(g, book);
    } else {
        narrate(g, "You find yourself reading the same line over and over again.");
    }
}

enum study_start begin_study(struct game *g, struct item *book)
{
    const struct spell *known = spell_from(g, book->kind);
    if (!object_of(book)->level) {
        narrate(g, "This spellbook is all blank.");
        discover(g, book);
        return STUDY_OVER;
    }
    if (known && spell_memory(g, known) > SPELL_DIMMING) {
        narrate(g, "You know \"{text}\" quite well already.", .text = spell_name(book->kind));
        discover(g, book);
        return STUDY_DECLINED;
    }
    int ability = book->studied ? CERTAIN : reading_ability(g, book);
    if (!dares(g, book, ability)) {
        return STUDY_DECLINED;
    }
    deed(g, DEED_READ, g->you);
    deed(g, DEED_STUDY, g->you);
    if (creature_has(g, g->you, PROP_CONFUSION)) {
        fumble_pages(g, book);
        return STUDY_OVER;
    }
    if (!chance(g, ability, CERTAIN)) {
        suffer_mishap(g, book);
        return STUDY_OVER;
    }
    narrate(g, book->studied ? "You continue your efforts to memorize the spell." : "You begin to memorize the runes.");
    return continue_study(g, book) ? STUDY_BEGUN : STUDY_OVER;
}

static void finish_study(struct game *g, struct item *book)
{
    const char *name = spell_name(book->kind);
    book->studied = 0;
    if (book->readings >= MOST_READINGS) {
        narrate(g, "This spellbook is too faint to be read any more.");
        book->kind = object_class_defs[CLASS_SPELLBOOK].washes_to;
        return;
    }
    narrate(g,
            spell_from(g, book->kind) ? "Your knowledge of \"{text}\" is keener."
                                      : "You add \"{text}\" to your repertoire.",
            .text = name);
    book->readings++;
    learn_spell(g, book->kind);
    discover(g, book);
    exercise(g, ATTRIBUTE_WISDOM, true);
}

bool continue_study(struct game *g, struct item *book)
{
    if (creature_has(g, g->you, PROP_BLINDNESS) || !object_of(book)->level) {
        narrate(g, "You can no longer make out the runes.");
        return false;
    }
    if (creature_has(g, g->you, PROP_CONFUSION)) {
        fumble_pages(g, book);
        return false;
    }
    if (++book->studied < study_time(object_of(book))) {
        return true;
    }
    finish_study(g, book);
    return false;
}
