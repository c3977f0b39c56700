/* Wizard mode's command for making monsters: "3 peaceful hill orcs", "dwarf valkyrie". */
#include "play/commands.h"
#include "rules/spawn/mplayer.h"
#include "rules/spawn/species.h"
#include "sense/ask.h"
#include "sense/creature_names.h"
#include "sense/narrate.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MOST_AT_ONCE = 200 };

static bool take_word(const char **words, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(*words, word, length) != 0 || (*words)[length] != ' ') {
        return false;
    }
    *words += length + strspn(*words + length, " ");
    return true;
}

static int take_count(const char **words)
{
    if (!isdigit((unsigned char)**words)) {
        return 1;
    }
    char *end = NULL;
    long count = strtol(*words, &end, 10);
    *words = end + strspn(end, " ");
    return count < MOST_AT_ONCE ? (int)count : MOST_AT_ONCE;
}

/* By name, in the singular or the plural, or by the symbol of a class. */
static enum species species_meant(struct game *g, const char *words)
{
    return strlen(words) == 1 ? random_species(g, *words) : species_named(words);
}

bool command_genesis(struct game *g, const struct command *command)
{
    const char *words = ask_text(g, "Create what kind of monster?");
    if (!words || !*words) {
        return false;
    }
    int count = max(take_count(&words), min(command->count, MOST_AT_ONCE));
    struct spawn spawn = {.at = g->you->at};
    for (const char *before = NULL; words != before;) {
        before = words;
        spawn.tame |= take_word(&words, "tame");
        spawn.peaceful |= take_word(&words, "peaceful");
        spawn.hostile |= take_word(&words, "hostile");
        spawn.dozing |= take_word(&words, "sleeping");
    }
    if (!read_adventurer(words, &spawn)) {
        spawn.species = species_meant(g, words);
    }
    if (!spawn.species) {
        narrate(g, "There is no such monster as \"{text}\".", .text = words);
        return false;
    }
    for (; count > 0; count--) {
        if (!makemon(g, spawn)) {
            narrate(g, is_genocided(g, spawn.species)
                           ? "That species has been wiped out."
                           : "There is no room for it, or the only one has been born already.");
            break;
        }
    }
    return false;
}
