/* The reports on what the hero has done: kills, conduct and events. */
#include "view/history.h"

#include "base/english.h"
#include "rules/spawn/species.h"
#include "sense/creature_names.h"
#include "sense/narrate.h"
#include "view/pages.h"

int count_kills(const struct game *g, int counts[SPECIES_COUNT])
{
    int total = 0;
    EACH (tally, tally, &g->hero.kills) {
        counts[tally->species] += tally->count;
        total += tally->count;
    }
    return total;
}

void add_victims(enum species species, int count, struct text *out)
{
    if (count == 1) {
        add_species_name(species, ARTICLE_A, out);
    } else {
        add_plural(out, species_name(species));
    }
}

enum species toughest_of(const int counts[SPECIES_COUNT])
{
    enum species found = SPECIES_NONE;
    for (int species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (counts[species] > 0 && (!found || species_defs[species].level > species_defs[found].level)) {
            found = species;
        }
    }
    return found;
}

static void add_vanquished(const struct game *g, struct text *out)
{
    int counts[SPECIES_COUNT] = {0};
    int total = count_kills(g, counts);
    if (total == 0) {
        text_format(out, "No creatures %s vanquished.\n", game_is_over(g) ? "were" : "have been");
        return;
    }
    text_add(out, PAGE_HEADING "Vanquished creatures:\n");
    for (enum species species; (species = toughest_of(counts)); counts[species] = 0) {
        text_format(out, counts[species] > 1 ? "%4d " : "     ", counts[species]);
        add_victims(species, counts[species], out);
        text_add_char(out, '\n');
    }
    text_format(out, "\n%d creature%s vanquished.\n", total, plural_s(total));
}

typedef bool species_test(const struct game *g, enum species species);

bool has_died_out(const struct game *g, enum species species)
{
    return is_extinct(g, species) && !is_genocided(g, species) && !species_is(species, TRAIT_UNIQUE);
}

/* Returns whether there were any. */
static bool list_species(const struct game *g, species_test *belongs, const char *heading, struct text *out)
{
    size_t start = out->length;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (belongs(g, species)) {
            text_format(out, "%s     ", out->length > start ? "" : heading);
            add_plural(out, species_name(species));
            text_add_char(out, '\n');
        }
    }
    return out->length > start;
}

void add_kills(const struct game *g, struct text *out)
{
    add_vanquished(g, out);
    list_species(g, is_genocided, "\n" PAGE_HEADING "Genocided species:\n", out);
    /* The living hero cannot know how many of a kind were ever born. */
    if (game_is_over(g)) {
        list_species(g, has_died_out, "\n" PAGE_HEADING "Extinct species:\n", out);
    }
}

void add_genocides(const struct game *g, struct text *out)
{
    if (!list_species(g, is_genocided, PAGE_HEADING "Genocided species:\n", out)) {
        text_add(out, "No creatures have been genocided.\n");
    }
}

void add_conduct_verdict(const struct game *g, enum conduct conduct, struct text *out)
{
    int breaches = g->hero.breaches[conduct];
    const char *format = breaches > 0 ? conduct_defs[conduct].broken : conduct_defs[conduct].kept;
    add_story(g, &(struct story){.format = format, .number = breaches}, out);
}

void add_conduct(const struct game *g, struct text *out)
{
    text_format(out, PAGE_HEADING "Voluntary challenges%s:\n", game_is_over(g) ? "" : ", so far");
    for (int conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        text_add(out, "  ");
        add_conduct_verdict(g, conduct, out);
        text_add_char(out, '\n');
    }
}

void add_chronicle(const struct game *g, struct text *out)
{
    size_t start = out->length;
    EACH (event, event, &g->hero.chronicle) {
        if (!news_defs[event->news].secret || game_is_over(g)) {
            text_add(out, out->length == start ? PAGE_HEADING " Turn  Event\n" : "");
            text_format(out, "%5d  You %s.\n", event->turn, event->words);
        }
    }
    text_add(out, out->length == start ? "History has nothing to say about you.\n" : "");
}
