/* The name and the character from the command line. */
#include "sys/unix/identity.h"

#include <string.h>

enum { SHORTEST_SUFFIX = 3 };

static const char *const option_names[FACET_COUNT] = {"role", "race", "gender", "align"};

static int chosen(const struct options *options, enum facet facet)
{
    struct text value = {0};
    options_get(options, option_names[facet], &value);
    int choice = names_find(facet_names(facet), text_string(&value));
    text_free(&value);
    return choice;
}

static void add_character(struct text *out, struct character character)
{
    for (int facet = FACET_COUNT - 1; facet >= 0; facet--) {
        if (facet_of(character, facet)) {
            text_format(out, " %s", name_of(facet_names(facet), facet_of(character, facet)));
        }
    }
    text_add(out, character.role ? "" : " hero");
}

/* Takes a word such as "Val" or "dwarf" for whichever facet it names. */
static bool take_suffix(struct options *options, const char *word, bool given[FACET_COUNT])
{
    struct text ignored = {0};
    int facet = strlen(word) < SHORTEST_SUFFIX ? FACET_COUNT : FACET_ROLE;
    while (facet < FACET_COUNT && !options_set(options, option_names[facet], word, &ignored)) {
        facet++;
    }
    text_free(&ignored);
    if (facet < FACET_COUNT) {
        given[facet] = true;
    }
    return facet < FACET_COUNT;
}

/* "Ada-Val-Dwa" is a dwarven Valkyrie called Ada, but "Mary-Jane" is just a name. */
static bool take_name(struct options *options, const char *argument, bool given[FACET_COUNT], struct text *error)
{
    char *name = copy_string(argument);
    for (char *hyphen; (hyphen = strrchr(name, '-')) && hyphen > name && take_suffix(options, hyphen + 1, given);) {
        *hyphen = '\0';
    }
    /* The name picks the saved game, so one that had to be cut or cleaned might pick someone else's. */
    struct text clean = {0};
    text_add_clean(&clean, name, LONGEST_HERO_NAME);
    bool valid = *name && strcmp(text_string(&clean), name) == 0;
    if (!valid) {
        text_format(error, "a name must be 1 to %d bytes of printable text, not ", LONGEST_HERO_NAME);
        text_add_quoted(error, name, LONGEST_QUOTE);
    }
    valid = valid && options_set(options, "name", name, error);
    text_free(&clean);
    free(name);
    return valid;
}

/* Adds the choices that were not on the command line to those that were, as far as they fit. */
static void reconcile(struct options *options, struct character character, bool by_chance, struct text *complaints)
{
    bool overridden = character.role || character.race || character.gender || character.alignment;
    struct text ignored = {0};
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        struct character wanted = with_facet(character, facet, chosen(options, facet));
        bool fits = character_possible(wanted);
        if (!fits && !overridden) {
            text_format(complaints, "The option %s is ignored: there is no", option_names[facet]);
            add_character(complaints, wanted);
            text_add(complaints, ".\n");
        }
        character = fits ? wanted : character;
        if (!fits || (by_chance && !facet_of(character, facet))) {
            options_set(options, option_names[facet], by_chance ? "random" : "", &ignored);
        }
    }
    text_free(&ignored);
}

bool identity_apply(struct options *options, const struct arguments *arguments, struct text *complaints,
                    struct text *error)
{
    bool given[FACET_COUNT] = {0};
    if (arguments->name && !take_name(options, arguments->name, given, error)) {
        return false;
    }
    const char *const values[FACET_COUNT] = {arguments->role, arguments->race, arguments->gender, arguments->alignment};
    struct character character = {0};
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        if (values[facet] && !options_set(options, option_names[facet], values[facet], error)) {
            return false;
        }
        character = with_facet(character, facet, values[facet] || given[facet] ? chosen(options, facet) : 0);
    }
    if (!character_possible(character)) {
        text_add(error, "that character is impossible: there is no");
        add_character(error, character);
        return false;
    }
    reconcile(options, character, arguments->random, complaints);
    return true;
}
