/* Naming a species or a class for genocide, and what comes of it. */
#include "rules/magic/genocide.h"

#include "base/english.h"
#include "rules/body/harm.h"
#include "rules/body/polymorph.h"
#include "rules/body/prudence.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/nouns.h"
#include "rules/spawn/remains.h"
#include "rules/spawn/species.h"
#include "sense/ask.h"
#include "sense/creature_names.h"
#include "sense/narrate.h"

#include "rules/faith/conscience.h"
#include "rules/faith/vows.h"
#include "world/chance.h"

#include <string.h>

/* So many times in a row, Esc is taken for a slip of the finger. */
enum { STRAY_ESCAPES = 2, FEWEST_SUMMONED = 4, MOST_SUMMONED = 6 };

/* What the player has named. With nothing set, they have declined. */
struct doom {
    enum species species;
    char symbol;
    bool own_role;
    bool all_here; /* wizard mode's "*" */
};

/* Fills in what the words mean and returns it in the plural; or says why they will not do, and returns NULL. */
typedef const char *doom_reader(struct game *g, const char *words, struct doom *doom);

static const char *plural_of(struct game *g, const char *noun)
{
    struct text plural = {0};
    add_plural(&plural, noun);
    return scratch_keep(g, &plural);
}

static bool is_of_own_role(const struct game *g, enum species species)
{
    return species_is(species, TRAIT_ADVENTURER) && species_defs[species].role == g->you->role;
}

static bool is_eradicable(const struct game *g, enum species species)
{
    return species == g->you->species || is_of_own_role(g, species) ||
           (!species_defs[species].ineradicable && !species_is(species, TRAIT_UNIQUE));
}

static bool names_own_role(struct game *g, const char *words)
{
    const char *role = role_defs[g->you->role].name;
    return same_words(words, role) || same_words(words, plural_of(g, role));
}

static const char *read_species(struct game *g, const char *words, struct doom *doom)
{
    doom->species = species_named(words);
    doom->own_role = names_own_role(g, words) || is_of_own_role(g, doom->species);
    if (doom->own_role) {
        return plural_of(g, role_defs[g->you->role].name);
    }
    if (!doom->species || is_genocided(g, doom->species)) {
        narrate(g, "Such creatures {text} exist in this world.", .text = doom->species ? "no longer" : "do not");
        return NULL;
    }
    if (!is_eradicable(g, doom->species)) {
        narrate(g, "{heard}A thunderous voice booms through the caverns:  \"No, mortal!  That will not be "
                   "done.\"{else}Words form in your mind: \"No, mortal!  That will not be done.\"");
        return NULL;
    }
    return plural_of(g, species_name(doom->species));
}

/* Every role is a calling of the human class, whatever the race that follows it. */
static char symbol_of_roles(void)
{
    return species_defs[race_defs[RACE_HUMAN].species].symbol.symbol;
}

static const struct kindred_def *class_meant(struct game *g, const char *words)
{
    enum species member = species_named(words);
    char symbol = species_defs[member].symbol.symbol;
    if (!member && names_own_role(g, words)) {
        symbol = symbol_of_roles();
    }
    for (enum kindred kindred = KINDRED_NONE + 1; kindred < KINDRED_COUNT; kindred++) {
        const struct kindred_def *def = &kindred_defs[kindred];
        bool named = strlen(words) == 1 ? *words == def->symbol
                                        : same_words(words, def->name) || same_words(words, def->members) ||
                                              same_words(plural_of(g, words), def->members);
        if (symbol ? def->symbol == symbol : named) {
            return def;
        }
    }
    return NULL;
}

static const char *read_class(struct game *g, const char *words, struct doom *doom)
{
    if (g->birth.debugging && strcmp(words, "*") == 0) {
        doom->all_here = true;
        return "monsters on this level";
    }
    const struct kindred_def *class = class_meant(g, words);
    if (!class) {
        narrate(g, "That {text} does not represent any monster.", .text = strlen(words) == 1 ? "symbol" : "response");
        return NULL;
    }
    doom->symbol = class->symbol;
    doom->own_role = class->symbol == symbol_of_roles();
    bool purged = false;
    bool eligible = doom->own_role;
    enum species demon = SPECIES_NONE;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (species_defs[species].symbol.symbol == class->symbol) {
            eligible |= is_eradicable(g, species) && !is_genocided(g, species);
            purged |= is_genocided(g, species);
            demon = species_is(species, TRAIT_DEMON) ? species : demon;
        }
    }
    if (!eligible) {
        doom->species = demon;
        narrate(g, purged ? "All such monsters are already nonexistent."
                          : "You aren't permitted to genocide such monsters.");
        return NULL;
    }
    return scratch_format(g, "%s (%c)", class->members, class->symbol);
}

static bool braves_doom(struct game *g, struct doom doom)
{
    enum species own = g->you->species;
    bool suicidal = doom.own_role || doom.species == own || doom.symbol == species_defs[own].symbol.symbol;
    return (!suicidal || braves_death(g, "You are one of them.")) &&
           (doom.all_here || braves_conduct(g, DEED_GENOCIDE));
}

static struct doom ask_for_doom(struct game *g, const char *prompt, doom_reader *read)
{
    bool judged = false;
    for (int escapes = 0; escapes <= STRAY_ESCAPES;) {
        const char *words = ask_text(g, prompt);
        struct doom doom = {0};
        if (!words || !*words) {
            narrate(g, escapes++ < STRAY_ESCAPES ? "Type a name, or \"none\" to spare them all." : "Very well.");
            continue;
        }
        if (same_words(words, "none") || same_words(words, "nothing")) {
            break;
        }
        escapes = 0;
        const char *victims = read(g, words, &doom);
        /* Demons are beyond its reach, but the wish itself is weighed, once. */
        if (!victims && !judged && species_is(doom.species, TRAIT_DEMON)) {
            judged = true;
            answer_for_genocide(g, doom.species);
        }
        if (victims && confirm(g, TOPIC_NONE, phrase(g, "Wipe out all {text}?", .text = victims)) &&
            braves_doom(g, doom)) {
            return doom;
        }
    }
    return (struct doom){0};
}

static struct doom ask_for_species(struct game *g)
{
    return ask_for_doom(g, "What monster do you want to genocide? [type the name]", read_species);
}

static void erase(struct game *g, struct creature *monster)
{
    drop_everything(g, monster);
    creature_remove(g, monster);
}

/* No species dies out, so no deed is done. */
static void clear_level(struct game *g)
{
    int count = 0;
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && creature_present(monster)) {
            erase(g, monster);
            count++;
        }
    }
    narrate(g, "Eliminated {text}.", .text = scratch_format(g, "%d monster%s", count, plural_s(count)));
}

void purge_genocided(struct game *g)
{
    EACH (creature, monster, creatures_now(g)) {
        if (is_hero(g, monster) || !creature_present(monster)) {
            continue;
        }
        if (is_genocided(g, monster->species)) {
            erase(g, monster);
        } else if (is_genocided(g, monster->form)) {
            revert_form(g, monster);
        }
    }
}

static void proclaim(struct game *g, const char *victims)
{
    narrate(g, "Wiped out all {text}.", .text = victims);
    chronicle(g, g->hero.deeds[DEED_GENOCIDE] ? NEWS_GENOCIDE : NEWS_FIRST_GENOCIDE, "genocided all %s", victims);
    deed(g, DEED_GENOCIDE, g->you);
}

static void wipe_out(struct game *g, enum species species)
{
    set_add(g->genocided, species);
    answer_for_genocide(g, species);
    proclaim(g, plural_of(g, species_name(species)));
}

/* An amulet does its best, which is not enough. */
static void perish(struct game *g, const char *what)
{
    bool amulet = true;
    while (amulet) {
        amulet = property_source(g, g->you, PROP_LIFE_SAVING, NULL) == SOURCE_ITEM;
        if (slay(g, g->you, (struct cause){.what = what}) || game_is_over(g)) {
            return;
        }
        narrate(g, amulet ? "Unfortunately you are still genocided..." : "You feel dead inside.");
    }
}

static void carry_out(struct game *g, struct doom doom, const char *what)
{
    if (abstains(g, DEED_GENOCIDE)) {
        return;
    }
    struct creature *you = g->you;
    bool was_extinct = is_genocided(g, you->species);
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        bool named = species == doom.species || species_defs[species].symbol.symbol == doom.symbol ||
                     (doom.own_role && is_of_own_role(g, species));
        if (named && is_eradicable(g, species) && !is_genocided(g, species)) {
            wipe_out(g, species);
        }
    }
    purge_genocided(g);
    bool form_lost = !in_own_form(you) && is_genocided(g, you->form);
    if (doom.own_role || (is_genocided(g, you->species) && !was_extinct) ||
        (form_lost && creature_has(g, you, PROP_UNCHANGING))) {
        perish(g, what);
    }
    if (form_lost && creature_present(you)) {
        revert_form(g, you);
    }
}

void genocide_species(struct game *g, const char *what)
{
    carry_out(g, ask_for_species(g), what);
}

void genocide_class(struct game *g, const char *what)
{
    struct doom doom = ask_for_doom(g, "What class of monsters do you wish to genocide?", read_class);
    if (doom.all_here) {
        clear_level(g);
    } else {
        carry_out(g, doom, what);
    }
}

void genocide_self(struct game *g, const char *what)
{
    carry_out(g, (struct doom){.own_role = true}, what);
}

void reverse_genocide(struct game *g, bool blindly)
{
    struct doom doom = blindly ? (struct doom){.own_role = true} : ask_for_species(g);
    enum species species = doom.own_role ? adventurer_of(g->you->role, g->you->gender) : doom.species;
    species = species ? species : random_species(g, 0);
    int came = 0;
    for (int count = random_between(g, FEWEST_SUMMONED, MOST_SUMMONED); count > 0 && species; count--) {
        came += !is_extinct(g, species) && makemon(g, (struct spawn){species, g->you->at, .no_gear = !doom.own_role});
    }
    narrate(g, came > 0 ? "Sent in some {text}." : "Nothing happens.", .text = plural_of(g, species_name(species)));
}
