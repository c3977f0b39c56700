/* Making a character: the name, and the role, race, gender and alignment in any order. */
#include "content/files.h"
#include "content/tales.h"
#include "ui/learning/title.h"
#include "ui/menu/menu.h"
#include "ui/prompts.h"
#include "ui/settings/start_menu.h"

#include <ctype.h>
#include <string.h>

/* The engine's streams count up from zero. */
#define CREATION_STREAM UINT64_MAX

static const struct {
    const char *title;
    char key; /* that turns to it */
} facets[FACET_COUNT] = {
    {"Pick a role", '?'},
    {"Pick a race", '/'},
    {"Pick a gender", '"'},
    {"Pick an alignment", '['},
};

/* Each choice is 0 while it is open, or LEFT_TO_CHANCE. */
struct draft {
    int choices[FACET_COUNT];
};

static struct character character_of(struct draft draft)
{
    struct character character = {0};
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        character = with_facet(character, facet, max(draft.choices[facet], 0));
    }
    return character;
}

static bool allows(struct draft draft, enum facet facet, int choice)
{
    draft.choices[facet] = choice;
    return character_possible(character_of(draft));
}

/* The one choice that the others leave, or 0 if they leave several. */
static int only_choice(struct draft draft, enum facet facet)
{
    int ways = 0;
    int last = 0;
    for (int choice = 1; choice < facet_names(facet)->count; choice++) {
        if (allows(draft, facet, choice)) {
            ways++;
            last = choice;
        }
    }
    return ways == 1 ? last : 0;
}

/* Whether the player has yet to settle this, and has more than one way to. */
static bool is_open(struct draft draft, enum facet facet)
{
    return !draft.choices[facet] && !only_choice(draft, facet);
}

static enum facet first_open(struct draft draft)
{
    enum facet facet = FACET_ROLE;
    while (facet < FACET_COUNT && !is_open(draft, facet)) {
        facet++;
    }
    return facet;
}

/* The options' choices, but for any that cannot go with the ones before. */
static struct draft draft_from_options(struct ui *ui)
{
    const struct options *options = ui->options;
    const int wanted[FACET_COUNT] = {options->role, options->race, options->gender, options->align};
    struct draft draft = {0};
    struct text page = {0};
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        const struct names *names = facet_names(facet);
        if (allows(draft, facet, wanted[facet])) {
            draft.choices[facet] = wanted[facet];
        } else {
            text_format(&page, "The %s \"%s\" does not go with the rest of your character.\n", names->noun,
                        name_of(names, wanted[facet]));
        }
    }
    menu_show_page(ui, text_string(&page), true);
    text_free(&page);
    return draft;
}

/* A name's initial, or if an earlier name or `q` has that, its capital, or else some other letter of it.
 * A role may ask for another, and so leave the initial to one that comes after it. */
static char key_for(const struct names *names, int choice)
{
    char taken[ASCII_CHARACTERS] = "q";
    char key = 0;
    for (int other = 1; other <= choice; other++) {
        const char *name = name_of(names, other);
        key = (char)(names == &role_names && role_defs[other].key ? role_defs[other].key : tolower(*name));
        for (int tried = 1; strchr(taken, key) && name[tried / 2]; tried++) {
            key = (char)(tried % 2 ? toupper(name[tried / 2]) : tolower(name[tried / 2]));
        }
        taken[other] = key;
    }
    return key;
}

static void add_summary(struct menu *menu, struct draft draft)
{
    struct text summary = {0};
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        const struct names *names = facet_names(facet);
        int choice = draft.choices[facet] ? draft.choices[facet] : only_choice(draft, facet);
        if (choice > 0) {
            text_format(&summary, "%s ", name_of(names, choice));
        } else {
            text_format(&summary, "<%s%s> ", choice ? "random " : "", names->noun);
        }
    }
    menu_add_text(menu, text_string(&summary));
    menu_add_text(menu, "");
    text_free(&summary);
}

/* A role or a race comes with a few words about it, for a player who takes hints. */
static void add_label(const struct ui *ui, const struct names *names, int choice, struct text *out)
{
    const char *summaries = content_file("help/characters.txt");
    const char *name = name_of(names, choice);
    int columns = 0;
    for (int other = 1; other < names->count; other++) {
        columns = max(columns, columns_of(name_of(names, other)));
    }
    text_add(out, name);
    if (ui->options->tips && count_passages(summaries, name) > 0) {
        text_format(out, "%*s  ", columns - columns_of(name), "");
        add_passage(summaries, name, 0, out);
    }
}

static void add_choices(const struct ui *ui, struct menu *menu, struct draft draft, enum facet facet)
{
    const struct names *names = facet_names(facet);
    struct text row = {0};
    add_summary(menu, draft);
    for (int choice = 1; choice < names->count; choice++) {
        if (allows(draft, facet, choice)) {
            text_truncate(&row, 0);
            add_label(ui, names, choice, &row);
            menu_add_choice(menu, key_for(names, choice), text_string(&row), choice);
        }
    }
    menu_add_choice(menu, '*', "Random", LEFT_TO_CHANCE);
    menu_add_text(menu, "");
    for (enum facet other = FACET_ROLE; other < FACET_COUNT; other++) {
        if (other != facet && (draft.choices[other] || is_open(draft, other))) {
            text_truncate(&row, 0);
            text_format(&row, "Pick %s %s", facet_names(other)->noun, draft.choices[other] ? "again" : "first");
            menu_add_choice(menu, facets[other].key, text_string(&row), 0);
        }
    }
    menu_add_choice(menu, 'q', "Quit", 0);
    text_free(&row);
}

/* Asks about one facet, and returns the next: FACET_COUNT when all are settled, or -1 to quit. */
static int ask_facet(struct ui *ui, struct draft *draft, enum facet facet)
{
    struct menu menu = {.title = facets[facet].title, .picking = PICK_ONE};
    draft->choices[facet] = 0;
    add_choices(ui, &menu, *draft, facet);
    int next = menu_run(ui, &menu) ? (int)facet : -1;
    const struct entry *entry = menu_selected(&menu);
    if (entry) {
        draft->choices[facet] = entry->value;
        next = entry->key == 'q' ? -1 : (int)first_open(*draft);
        for (int other = FACET_ROLE; other < FACET_COUNT; other++) {
            next = entry->key == facets[other].key ? other : next;
        }
    }
    menu_free(&menu);
    return next;
}

static bool ask_facets(struct ui *ui, struct draft *draft)
{
    int facet = (int)first_open(*draft);
    while (facet >= 0 && facet < FACET_COUNT) {
        facet = ask_facet(ui, draft, (enum facet)facet);
    }
    return facet >= 0;
}

static char confirm(struct ui *ui, struct character character)
{
    struct menu menu = {.title = "Is this ok? [ynq]", .picking = PICK_ONE};
    struct text line = {0};
    text_format(&line, "%s, %s %s %s %s", ui->options->name, alignment_word(character),
                gender_defs[character.gender].name, race_defs[character.race].adjective,
                role_title(character.role, character.gender));
    menu_add_text(&menu, text_string(&line));
    menu_add_text(&menu, "");
    menu_add_choice(&menu, 'y', "Yes; start the game", 0);
    menu_add_choice(&menu, 'n', "No; choose again", 0);
    menu_add_choice(&menu, 'q', "Quit", 0);
    char key = menu_run(ui, &menu) ? 'y' : 'q';
    if (menu_selected(&menu)) {
        key = menu_selected(&menu)->key;
    }
    text_free(&line);
    menu_free(&menu);
    return key;
}

static bool ask_character(struct ui *ui, struct character *character, struct rng *rng)
{
    struct draft draft = draft_from_options(ui);
    char manner = 'a';
    if (first_open(draft) < FACET_COUNT) {
        title_draw(ui, "manner");
        manner = prompt_choice(ui, "Shall I pick a character for you?", "ynaq", 'y');
        title_erase(ui);
    }
    while (manner != 'q' && (manner != 'n' || ask_facets(ui, &draft))) {
        *character = character_completed(character_of(draft), rng);
        if (manner == 'a' || (manner = confirm(ui, *character)) == 'y') {
            return true;
        }
        draft = (struct draft){0};
    }
    return false;
}

bool ui_ask_name(struct ui *ui)
{
    struct text name = {0};
    struct text error = {0};
    while (!*ui->options->name && title_ask_name(ui, "Who are you?", &name)) {
        options_set(ui->options, "name", text_string(&name), &error);
    }
    text_free(&name);
    text_free(&error);
    return *ui->options->name;
}

bool ui_ask_birth(struct ui *ui, struct birth *birth)
{
    static const enum species pets[] = {[PET_CAT] = SPECIES_KITTEN,
                                        [PET_DOG] = SPECIES_LITTLE_DOG,
                                        [PET_HORSE] = SPECIES_PONY,
                                        [PET_NONE] = SPECIES_NONE};
    const struct options *options = ui->options;
    struct rng rng = rng_start(birth->seed, CREATION_STREAM);
    if (!ui_ask_name(ui) || !ask_character(ui, &birth->character, &rng)) {
        return false;
    }
    birth->no_pet = options->pettype == PET_NONE;
    birth->pet = pets[options->pettype];
    replace_string(&birth->name, options->name);
    replace_string(&birth->cat_name, options->catname);
    replace_string(&birth->dog_name, options->dogname);
    replace_string(&birth->horse_name, options->horsename);
    replace_string(&birth->fruit, options->fruit);
    remember_hero(ui, birth);
    return true;
}
