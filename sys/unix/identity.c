/* The name and the character from the command line. */
#include "sys/unix/identity.h"

#include <string.h>

enum facet { FACET_ROLE, FACET_RACE, FACET_GENDER, FACET_ALIGNMENT, FACET_COUNT };
enum { SHORTEST_SUFFIX = 3 };

static const struct {
    const char *option;
    const struct names *names;
} facets[FACET_COUNT] = {
    {"role", &role_names},
    {"race", &race_names},
    {"gender", &gender_names},
    {"align", &alignment_names},
};

/* For each facet, a value of its enum; 0 if it is open. */
struct choices {
    int of[FACET_COUNT];
};

static bool possible(struct choices choices)
{
    const int *of = choices.of;
    return character_possible((struct character){(enum role)of[FACET_ROLE], (enum race)of[FACET_RACE],
                                                 (enum gender)of[FACET_GENDER], (enum alignment)of[FACET_ALIGNMENT]});
}

static int chosen(const struct options *options, enum facet facet)
{
    struct text value = {0};
    options_get(options, facets[facet].option, &value);
    int choice = names_find(facets[facet].names, text_string(&value));
    text_free(&value);
    return choice;
}

static void add_choices(struct text *out, struct choices choices)
{
    for (int facet = FACET_COUNT - 1; facet >= 0; facet--) {
        if (choices.of[facet]) {
            text_format(out, " %s", name_of(facets[facet].names, choices.of[facet]));
        }
    }
    text_add(out, choices.of[FACET_ROLE] ? "" : " hero");
}

/* Takes a word such as "Val" or "dwarf" for whichever facet it names. */
static bool take_suffix(struct options *options, const char *word, bool given[FACET_COUNT])
{
    struct text ignored = {0};
    int facet = strlen(word) < SHORTEST_SUFFIX ? FACET_COUNT : FACET_ROLE;
    while (facet < FACET_COUNT && !options_set(options, facets[facet].option, word, &ignored)) {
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
static void reconcile(struct options *options, struct choices choices, bool by_chance, struct text *complaints)
{
    bool overridden = memcmp(&choices, &(struct choices){0}, sizeof choices) != 0;
    struct text ignored = {0};
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        choices.of[facet] = chosen(options, facet);
        bool fits = possible(choices);
        if (!fits && !overridden) {
            text_format(complaints, "The option %s is ignored: there is no", facets[facet].option);
            add_choices(complaints, choices);
            text_add(complaints, ".\n");
        }
        choices.of[facet] = fits ? choices.of[facet] : 0;
        if (!fits || (by_chance && !choices.of[facet])) {
            options_set(options, facets[facet].option, by_chance ? "random" : "", &ignored);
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
    struct choices choices = {0};
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        if (values[facet] && !options_set(options, facets[facet].option, values[facet], error)) {
            return false;
        }
        choices.of[facet] = values[facet] || given[facet] ? chosen(options, facet) : 0;
    }
    if (!possible(choices)) {
        text_add(error, "that character is impossible: there is no");
        add_choices(error, choices);
        return false;
    }
    reconcile(options, choices, arguments->random, complaints);
    return true;
}
