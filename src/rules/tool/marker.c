/* Writing scrolls and spellbooks with a magic marker. */
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/faith/vows.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/spawn/nouns.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

#include <string.h>

enum { INK_PER_SPELL_LEVEL = 10, GUESSING_DIE = 15, SCHOLARS_DIE = 3 };

static bool is_paper(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->class == CLASS_SCROLL || object_of(item)->class == CLASS_SPELLBOOK;
}

static bool is_blank(enum object kind)
{
    return kind == object_class_defs[object_defs[kind].class].washes_to;
}

/* The whole of a name, or what follows "of" or "labeled" in it. */
static bool goes_by(const char *words, const char *name)
{
    if (!name) {
        return false;
    }
    const char *of = strstr(name, " of ");
    const char *label = strstr(name, " labeled ");
    return same_words(words, name) || (of && same_words(words, of + strlen(" of "))) ||
           (label && same_words(words, label + strlen(" labeled ")));
}

static enum object kind_meant(const struct game *g, const char *words, enum object_class class)
{
    enum object nicknamed = OBJECT_NONE;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].class != class) {
            continue;
        }
        if (goes_by(words, object_defs[kind].name)) {
            return kind;
        }
        if (goes_by(words, object_look(g, kind)) || goes_by(words, g->hero.discoveries[kind].called)) {
            nicknamed = kind;
        }
    }
    return nicknamed;
}

static int ink_for(enum object kind)
{
    return object_defs[kind].ink ? object_defs[kind].ink : INK_PER_SPELL_LEVEL * object_defs[kind].level;
}

/* Why it cannot be written, as a format with the class's noun as its text; or NULL. */
static const char *objection_to(enum object kind)
{
    if (!kind) {
        return "There is no such {text}!";
    }
    if (is_blank(kind)) {
        return "That is how the {text} reads already.";
    }
    return ink_for(kind) > 0 && !object_is(kind, QUALITY_INDESTRUCTIBLE) ? NULL
                                                                         : "No mere adventurer could write that.";
}

static void spoil(struct game *g, struct item *paper)
{
    if (object_of(paper)->class == CLASS_SPELLBOOK) {
        narrate(g, "Your writing fades, and leaves the book blank.");
        return;
    }
    narrate(g, "The scroll is now useless, and disappears!");
    item_use_up(g, paper);
}

static bool knows_how(struct game *g, enum object kind)
{
    int die = creature_has(g, g->you, PROP_PENMANSHIP) ? SCHOLARS_DIE : GUESSING_DIE;
    return object_known(g, kind) || luck_roll(g, die) == 0;
}

static void write_out(struct game *g, struct item *marker, struct item *paper, enum object kind)
{
    int most = ink_for(kind);
    if (abstains(g, DEED_READ) || !braves_conduct(g, DEED_READ)) {
        return;
    }
    if (item_charges(g, marker) < most / 2) {
        narrate(g, "Your marker is too dry to write that!");
        return;
    }
    deed(g, DEED_READ, g->you);
    int cost = random_between(g, most / 2, most - 1);
    bool dries = cost > marker->charges;
    marker->charges = max(0, marker->charges - cost);
    if (dries || !knows_how(g, kind)) {
        narrate(g, dries ? "Your marker dries out!" : "You don't know how to write that!");
        spoil(g, paper);
        return;
    }
    struct item *written = item_new(g, kind);
    written->blessing = (int8_t)sign(marker->blessing + paper->blessing);
    item_use_up(g, paper);
    exercise(g, ATTRIBUTE_WISDOM, true);
    hand_to_hero(g, written);
}

/* Says why not. */
static bool can_write_on(struct game *g, struct item *paper)
{
    if (!is_paper(g, paper)) {
        narrate(g, "That is a silly thing to write on.");
    } else if (creature_has(g, g->you, PROP_BLINDNESS) &&
               (!paper->seen || object_of(paper)->class == CLASS_SPELLBOOK)) {
        narrate(g, "You would have to see {item} to write on {them}.", .item = paper);
    } else if (!is_blank(paper->kind)) {
        narrate(g, "{The item} {is} not blank!", .item = paper);
    } else {
        return true;
    }
    return false;
}

bool use_marker(struct game *g, struct item *tool)
{
    if (!has_free_hand(g, g->you)) {
        narrate(g, "You need a free {hand} to write.");
        return false;
    }
    if (has_status(g->you, STATUS_SLIPPERY) && !is_stuck(g, tool)) {
        narrate(g, "{Item} {slips} from your {fingers}.", .item = tool);
        let_fall(g, g->you, tool);
        return true;
    }
    struct item *paper = ask_item(g, "write on", .likely = is_paper).item;
    if (!paper || !can_write_on(g, paper)) {
        return false;
    }
    examine(g, paper);
    discover(g, paper);
    const char *noun = object_class_defs[object_of(paper)->class].noun;
    const char *words = ask_text(g, phrase(g, "What type of {text} do you want to write?", .text = noun));
    if (!words || !*words) {
        return false;
    }
    enum object kind = kind_meant(g, words, object_of(paper)->class);
    if (objection_to(kind)) {
        narrate(g, objection_to(kind), .text = noun);
        return false;
    }
    write_out(g, tool, paper, kind);
    return true;
}
