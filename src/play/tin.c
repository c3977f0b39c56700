/* Opening a tin, and eating what is in it. */
#include "base/english.h"
#include "play/eat.h"
#include "play/occupation.h"
#include "rules/body/attributes.h"
#include "rules/body/food.h"
#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/spawn/mkobj.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { BARE_HANDED_TURNS = 10, BOOBY_TRAP_ODDS = 8 };

static const struct preparation_def *pick_preparation(struct game *g, const struct item *tin)
{
    const struct preparation_def *picked = &preparation_defs[PREPARATION_NONE];
    int total = 0;
    for (enum preparation way = PREPARATION_NONE + 1; way < PREPARATION_COUNT; way++) {
        total += preparation_defs[way].odds;
        picked = chance(g, preparation_defs[way].odds, total) ? &preparation_defs[way] : picked;
    }
    return item_blessing(g, tin) < 0 && !*picked->whole ? &preparation_defs[PREPARATION_ROTTEN] : picked;
}

static bool fancies(struct game *g, const struct preparation_def *preparation, enum species species)
{
    struct text smell = {0};
    if (species) {
        add_plural(&smell, species_name(species));
    }
    narrate(g, species ? "It smells like {text}." : "It contains {text}.",
            .text = species ? scratch_keep(g, &smell) : preparation->whole);
    return confirm(g, TOPIC_NONE, "Eat it?");
}

static void eat_contents(struct game *g, struct item *tin)
{
    const struct preparation_def *preparation = pick_preparation(g, tin);
    enum species species = *preparation->whole ? SPECIES_NONE : random_body(g);
    if (!fancies(g, preparation, species)) {
        narrate(g, "You discard the open tin.");
        return;
    }
    const char *what =
        species ? scratch_format(g, "%s %s", preparation->name, species_name(species)) : preparation->whole;
    narrate(g, species ? "You consume {text}." : preparation->says, .text = what);
    sit_down_to_eat(g);
    deed(g, DEED_EAT, g->you);
    if (species) {
        answer_for_flesh(g, species);
    }
    if (swallow(g, preparation->feeds, what)) {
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
        narrate(g, "KABOOM!!  The tin was booby-trapped!");
        int damage = roll_die(g, 5 + here(g)->depth / 2);
        status_extend(g, g->you, STATUS_STUNNED, damage);
        harm(g, g->you, damage, (struct cause){.what = "an exploding tin"});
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
    int with_tool = tool ? skill_defs[object_of(tool)->skill].opens_tins : 0;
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
    return BARE_HANDED_TURNS + random_below(g, 1 + 500 / knack);
}

bool open_tin(struct game *g, struct item *tin)
{
    int turns = turns_to_open(g, tin);
    occupy_hero(g, OCCUPATION_OPEN_TIN, turns - 1, tin);
    keep_opening_tin(g, tin, turns == 1);
    return true;
}
