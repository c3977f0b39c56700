/* Naming creatures. */
#include "sense/creature_names.h"

#include "base/english.h"
#include "base/spelling.h"
#include "sense/sight.h"

#include <ctype.h>

static bool hallucinating(const struct game *g)
{
    return creature_has(g, g->you, PROP_HALLUCINATION);
}

int hallucinated(const struct game *g, struct pos at, int limit)
{
    return (int)(scramble((uint64_t)g->tick * MAP_SQUARES + square_index(at)) % (uint64_t)limit);
}

enum species apparent_species(const struct game *g, const struct creature *creature)
{
    if (hallucinating(g) && !is_hero(g, creature)) {
        return (enum species)(1 + hallucinated(g, creature->at, SPECIES_COUNT - 1));
    }
    if (creature->delusion) {
        return creature->delusion;
    }
    return creature->semblance && !creature_has(g, g->you, PROP_SHAPE_LOCK) ? creature->semblance : creature->form;
}

enum gender apparent_gender(const struct game *g, const struct creature *creature)
{
    bool personal = creature_is(creature, TRAIT_HUMANOID) && !creature_is(creature, TRAIT_NEUTER);
    return personal && hero_perceives(g, creature) && !hallucinating(g) ? creature->gender : GENDER_NONE;
}

void add_species_name(enum species species, enum article article, struct text *out)
{
    const char *name = species_name(species);
    if (article == ARTICLE_NONE || species_is(species, TRAIT_PROPER_NAME)) {
        text_add(out, name);
    } else if (article == ARTICLE_THE || species_is(species, TRAIT_UNIQUE)) {
        text_format(out, "the %s", name);
    } else if (article == ARTICLE_YOUR) {
        text_format(out, "your %s", name);
    } else {
        add_with_article(out, name);
    }
}

const char *species_called(struct game *g, enum species species, enum article article)
{
    struct text name = {0};
    add_species_name(species, article, &name);
    return scratch_keep(g, &name);
}

enum species species_named(const char *words)
{
    enum species found = (enum species)names_find(&species_names, words);
    for (int species = SPECIES_NONE + 1; !found && species < SPECIES_COUNT; species++) {
        found = is_named(words, species_defs[species].name) ? (enum species)species : found;
    }
    return found;
}

bool goes_by_rank(const struct game *g, const struct creature *creature)
{
    return creature->role && !is_hero(g, creature) && !hallucinating(g) &&
           (creature_is(creature, TRAIT_ADVENTURER) || !form_of(creature)->role);
}

void add_rank(const struct creature *creature, struct text *out)
{
    if (!form_of(creature)->role) {
        text_format(out, "%s ", species_name(creature->form));
    }
    for (const char *at = rank_title(creature->role, creature->gender, creature->level); *at; at++) {
        text_add_char(out, (char)tolower((unsigned char)*at));
    }
}

static void add_name_by_rank(const struct creature *creature, enum article article, struct text *out)
{
    if (creature->name) {
        text_format(out, "%s the %s", creature->name, rank_title(creature->role, creature->gender, creature->level));
        return;
    }
    struct text rank = {0};
    add_rank(creature, &rank);
    text_add(out, article == ARTICLE_THE ? "the " : "");
    text_add(out, article == ARTICLE_YOUR ? "your " : "");
    (article == ARTICLE_A ? add_with_article : text_add)(out, text_string(&rank));
    text_free(&rank);
}

void add_creature_name(const struct game *g, const struct creature *creature, enum article article, struct text *out)
{
    if (is_hero(g, creature)) {
        text_add(out, "you");
    } else if (!hero_perceives(g, creature)) {
        text_add(out, article == ARTICLE_A ? "something" : "it");
    } else if (goes_by_rank(g, creature)) {
        add_name_by_rank(creature, article, out);
    } else if (creature->name && !hallucinating(g)) {
        text_add(out, creature->name);
        if (creature_is(creature, TRAIT_NAMESAKE)) {
            text_format(out, "'s %s", species_name(creature->form));
        }
    } else if (equipped(creature, SLOT_SADDLE) && !hallucinating(g) && !creature_is(creature, TRAIT_UNIQUE)) {
        static const char *const articles[] = {
            [ARTICLE_NONE] = "", [ARTICLE_THE] = "the ", [ARTICLE_A] = "a ", [ARTICLE_YOUR] = "your "};
        text_format(out, "%ssaddled %s", articles[article], species_name(creature->form));
    } else {
        add_species_name(apparent_species(g, creature), article, out);
    }
}

void add_true_creature_name(const struct creature *creature, struct text *out)
{
    bool namesake = creature->name && creature_is(creature, TRAIT_NAMESAKE);
    add_species_name(creature->form, namesake ? ARTICLE_THE : ARTICLE_A, out);
    if (creature->name) {
        text_format(out, " %s %s", namesake ? "of" : "called", creature->name);
    }
}
