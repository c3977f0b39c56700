/* Choosing a new form, and taking it. */
#include "rules/body/polymorph.h"

#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/rebuild.h"
#include "rules/body/refit.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/ask.h"
#include "sense/creature_names.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { SHORTEST_FORM = 500, LONGEST_FORM = 999, REBUILD_ODDS = 5, TRIES_TO_NAME = 5 };
enum { IMPERSONATIONS = 4, CHANGES = 7 };
enum { SHOCK_DIE = 20, SHOCK_DAMAGE = 30 };

bool is_polymorph_form(const struct game *g, enum species species)
{
    return !is_genocided(g, species) && !species_is(species, TRAIT_NO_POLYMORPH) && !species_is(species, TRAIT_UNIQUE);
}

static enum species random_form(struct game *g, const struct creature *creature)
{
    enum species forms[SPECIES_COUNT];
    int count = 0;
    for (int species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (is_polymorph_form(g, (enum species)species) && species != (int)creature->form) {
            forms[count++] = (enum species)species;
        }
    }
    return count > 0 ? forms[random_below(g, count)] : creature->form;
}

/* None if it is to take any form. */
static enum species form_to_impersonate(struct game *g, const struct creature *monster)
{
    bool able =
        species_is(monster->species, TRAIT_IMPERSONATES) && !(g->you && creature_has(g, g->you, PROP_SHAPE_LOCK));
    return able && chance(g, IMPERSONATIONS, CHANGES) ? random_denizen(g, FAUNA_ADVENTURERS) : SPECIES_NONE;
}

static enum species form_of_armor(const struct game *g, const struct creature *creature)
{
    const struct item *suit = equipped(creature, SLOT_SUIT);
    enum species dragon = suit ? object_of(suit)->hide_of : SPECIES_NONE;
    return dragon && is_polymorph_form(g, dragon) ? dragon : SPECIES_NONE;
}

static void borrow_form(struct game *g, enum species form)
{
    struct creature *you = g->you;
    int level = species_defs[form].level;
    deed(g, DEED_CHANGE_FORM, you);
    if (form == you->form) {
        narrate(g, "You feel like a new {text}!", .text = species_name(form));
    } else {
        narrate(g, "You turn into {text}!", .text = species_called(g, form, ARTICLE_A));
    }
    creature_set_form(g, you, form, roll_hit_points(g, form, level));
    int turns = random_between(g, SHORTEST_FORM, LONGEST_FORM);
    status_set(g, you, STATUS_POLYMORPHED, level > you->level ? turns * you->level / level : turns);
}

static void remake_monster(struct game *g, struct creature *monster, enum species form)
{
    struct health before = monster->hp;
    monster->form = form;
    if (!is_shifter(monster)) {
        monster->species = form;
        monster->race = RACE_NONE;
    }
    monster->role = species_defs[form].role;
    /* A were's two shapes are one body. */
    if (!creature_is(monster, TRAIT_WERE)) {
        monster->level = level_for(g, form_of(monster));
        monster->hp.most = roll_hit_points(g, form, monster->level);
        monster->hp.now = max(1, before.now * monster->hp.most / before.most);
        monster->pet.wasted = 0;
    }
    if (creature_is(monster, TRAIT_MALE) || creature_is(monster, TRAIT_FEMALE)) {
        monster->gender = creature_is(monster, TRAIT_MALE) ? GENDER_MALE : GENDER_FEMALE;
    }
    properties_refresh(g, monster);
}

static void change_monster(struct game *g, struct creature *monster, enum species form)
{
    bool watched = hero_is_about(g) && hero_perceives(g, monster);
    const char *was = watched ? phrase(g, "{Who}", .who = monster) : NULL;
    remake_monster(g, monster, form);
    if (!watched) {
        return;
    }
    if (!hero_perceives(g, monster)) {
        narrate(g, "{text} disappears!", .text = was);
    } else if (creature_is(monster, TRAIT_WERE)) {
        const char *shape =
            creature_is(monster, TRAIT_HUMAN) ? "a human" : species_called(g, form_of(monster)->pack[0], ARTICLE_A);
        narrate(g, "{text}.", .text = scratch_format(g, "%s changes into %s", was, shape));
    } else {
        const char *shape = species_called(g, apparent_species(g, monster), ARTICLE_A);
        narrate(g, "{text}!", .text = scratch_format(g, "%s turns into %s", was, shape));
    }
}

bool revert_form(struct game *g, struct creature *creature)
{
    if (in_own_form(creature)) {
        return false;
    }
    if (in_borrowed_form(creature)) {
        creature_set_form(g, creature, creature->species, 0);
        status_set(g, creature, STATUS_POLYMORPHED, 0);
        narrate(g, "You return to {text} form!", .text = race_defs[creature->race].adjective);
    } else {
        change_monster(g, creature, creature->species);
    }
    refit(g, creature);
    return true;
}

bool take_form(struct game *g, struct creature *creature, enum species form)
{
    if (creature_has(g, creature, PROP_UNCHANGING)) {
        return false;
    }
    if (form == creature->species) {
        revert_form(g, creature);
        return true;
    }
    if (is_hero(g, creature)) {
        borrow_form(g, form);
    } else {
        change_monster(g, creature, form);
    }
    refit(g, creature);
    return true;
}

static bool may_choose(const struct game *g, enum species form)
{
    return is_polymorph_form(g, form) || form == g->you->species || form == g->you->lycanthropy;
}

/* None if the player leaves it to chance. */
static enum species ask_for_form(struct game *g, bool anything)
{
    for (int tries = 0; tries < TRIES_TO_NAME; tries++) {
        const char *words = ask_text(g, "Become what kind of monster? [type the name]");
        if (!words || !*words) {
            return SPECIES_NONE;
        }
        enum species form = species_named(words);
        if (form && (anything || may_choose(g, form))) {
            return form;
        }
        narrate(g, form ? "You can't polymorph into {text}." : "I've never heard of such monsters.",
                .text = form ? species_called(g, form, ARTICLE_A) : NULL);
    }
    narrate(g, "That's enough tries!");
    return SPECIES_NONE;
}

static bool goes_into_shock(struct game *g)
{
    if (random_below(g, SHOCK_DIE) <= attribute_of(g, g->you, ATTRIBUTE_CONSTITUTION)) {
        return false;
    }
    narrate(g, "You shudder for a moment.");
    exercise(g, ATTRIBUTE_CONSTITUTION, false);
    harm(g, g->you, roll_die(g, SHOCK_DAMAGE), (struct cause){.what = "a system shock"});
    return true;
}

static void polymorph_hero(struct game *g)
{
    struct creature *you = g->you;
    bool controlled = has_polymorph_control(g, you);
    enum species form = controlled ? ask_for_form(g, false) : SPECIES_NONE;
    enum species dragon = form_of_armor(g, you);
    if (dragon && (!form || form == dragon)) {
        narrate(g, "", .who = you, .item = equipped(you, SLOT_SUIT),
                .self = you->form == dragon ? "" : "You merge with {item}.");
        take_form(g, you, dragon);
    } else if (!form && you->lycanthropy) {
        take_form(g, you, you->form == you->lycanthropy ? you->species : you->lycanthropy);
    } else if (!controlled && goes_into_shock(g)) {
        return;
    } else {
        form = form ? form : random_form(g, you);
        if (form == you->species || one_in(g, REBUILD_ODDS)) {
            rebuild_hero(g);
        } else {
            take_form(g, you, form);
        }
    }
}

bool polymorph(struct game *g, struct creature *creature)
{
    if (creature_has(g, creature, PROP_UNCHANGING)) {
        return narrate(g, "{Who} {shudders} for a moment.", .who = creature, .self = "You fail to transform!");
    }
    if (is_hero(g, creature)) {
        disturb(g);
        polymorph_hero(g);
        return true;
    }
    bool noticed = g->you && hero_perceives(g, creature);
    enum species form = form_of_armor(g, creature);
    form = form ? form : form_to_impersonate(g, creature);
    take_form(g, creature, form ? form : random_form(g, creature));
    return noticed;
}

void polymorph_freely(struct game *g)
{
    enum species form = ask_for_form(g, true);
    if (form && !take_form(g, g->you, form)) {
        narrate(g, "You fail to transform!");
    }
}
