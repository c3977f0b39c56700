/* Opening a tin, and eating what is in it. */
#include "base/english.h"
#include "play/eat.h"
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/food.h"
#include "rules/body/prudence.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/role/taboo.h"
#include "rules/spawn/mkobj.h"
#include "rules/tool/booby.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* Bare hands may take as many more turns as the stubbornness of a tin, over Strength and Dexterity together. */
enum { BARE_HANDED_TURNS = 10, STUBBORNNESS = 500, BOOBY_TRAP_ODDS = 8 };

static enum preparation preparation_of(struct game *g, const struct item *tin)
{
    if (tin->species && item_blessing(g, tin) < 0) {
        return PREPARATION_ROTTEN;
    }
    return tin->preparation ? tin->preparation : random_preparation(g, tin->species);
}

static bool fancies(struct game *g, const struct preparation_def *preparation, enum species species)
{
    struct text smell = {0};
    if (species) {
        add_plural(&smell, species_name(species));
    }
    narrate(g, species ? "It smells like {text}." : "It contains {text}.",
            .text = species ? scratch_keep(g, &smell) : preparation->whole);
    return confirm(g, TOPIC_NONE, "Eat it?") && braves_flesh(g, species) && braves_taboo(g, deed_of_consuming(species));
}

static void eat_contents(struct game *g, struct item *tin)
{
    const struct preparation_def *preparation = &preparation_defs[preparation_of(g, tin)];
    enum species species = tin->species;
    if (!species && !*preparation->whole) {
        narrate(g, "It turns out to be empty.");
        return;
    }
    if (!fancies(g, preparation, species)) {
        narrate(g, "You discard the open tin.");
        return;
    }
    const char *what =
        species ? scratch_format(g, "%s %s", preparation->name, species_name(species)) : preparation->whole;
    narrate(g, species ? "You consume {text}." : preparation->says, .text = what);
    sit_down_to_eat(g);
    deed(g, DEED_EAT, g->you);
    deed(g, DEED_EAT_FROM_TIN, g->you);
    if (species) {
        answer_for_flesh(g, species);
    }
    if (!savor_flesh(g, species, what) && swallow(g, preparation->feeds, what)) {
        apply_effects(g, preparation, (&(struct origin){.user = g->you, .item = tin}), g->you);
        absorb_flesh(g, species, what);
    }
}

bool keep_opening_tin(struct game *g, struct item *item, bool last)
{
    if (!last) {
        return true;
    }
    if (item_blessing(g, item) < 0 && one_in(g, BOOBY_TRAP_ODDS)) {
        narrate(g, "{heard}KABOOM!!  The tin was booby-trapped!{else}The tin explodes.  It was booby-trapped!");
        blow_up_on(g, g->you, "an exploding tin");
    } else {
        narrate(g, "You succeed in opening the tin.");
        eat_contents(g, item);
    }
    if (item_present(item)) {
        item_use_up(g, item);
    }
    return false;
}

static int turns_to_open(struct game *g, const struct item *tin)
{
    const struct item *tool = equipped(g->you, SLOT_WEAPON);
    int with_tool = tool ? max(object_of(tool)->opens_tins, skill_defs[object_of(tool)->skill].opens_tins) : 0;
    if (item_blessing(g, tin) > 0) {
        narrate(g, "The tin opens like magic!");
        return 1;
    }
    if (with_tool) {
        narrate(g, "Using {item}, you try to open the tin.", .item = tool);
        return with_tool;
    }
    narrate(g, "It is not so easy to open this tin.");
    int knack = plain_attribute(g, g->you, ATTRIBUTE_STRENGTH) + attribute_of(g, g->you, ATTRIBUTE_DEXTERITY);
    return BARE_HANDED_TURNS + random_below(g, 1 + STUBBORNNESS / knack);
}

bool open_tin(struct game *g, struct item *tin)
{
    int turns = turns_to_open(g, tin);
    occupy_hero(g, OCCUPATION_OPEN_TIN, turns - 1, tin);
    keep_opening_tin(g, tin, turns == 1);
    return true;
}

static bool is_tin(const struct game *g, const struct item *item)
{
    (void)g;
    return item_is(item, QUALITY_SEALED);
}

bool use_tin_opener(struct game *g, struct item *tool)
{
    struct item *tin = cannot_swallow(g) ? NULL : ask_for_fitting(g, "open", is_tin);
    bool fetched = tin && tool->slot != SLOT_WEAPON && hero_wields(g, tool);
    return (tin && tool->slot == SLOT_WEAPON && hero_eats(g, tin)) || fetched;
}
