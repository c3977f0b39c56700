/* The first menu: a saved game, a new one, or the last hero over again. */
#include "ui/settings/start_menu.h"

#include "ui/learning/title.h"
#include "ui/menu/menu.h"
#include "ui/settings/saving.h"

enum { ENTRY_NEW = -1, ENTRY_AGAIN = -2, ENTRY_QUIT = -3 };

/* The file has a line for each of these. */
static const char *const parts[] = {"name", "role", "race", "gender", "align"};

void remember_hero(struct ui *ui, const struct birth *birth)
{
    if (!ui->options->selectsaved || !ui->owner->store) {
        return;
    }
    struct character character = birth->character;
    struct text lines = {0};
    struct text ignored = {0};
    text_format(&lines, "%s\n%s\n%s\n%s\n%s\n", birth->name, name_of(&role_names, character.role),
                name_of(&race_names, character.race), name_of(&gender_names, character.gender),
                name_of(&alignment_names, character.alignment));
    ui->owner->store(ui->owner->context, KEPT_LAST_HERO, &lines, &ignored);
    text_free(&lines);
    text_free(&ignored);
}

static struct character character_in(const struct options *options)
{
    return (struct character){(enum role)options->role, (enum race)options->race, (enum gender)options->gender,
                              (enum alignment)options->align};
}

/* Options that name the last hero, or NULL if there was none. */
static struct options *recall_hero(const struct ui *ui)
{
    struct options *hero = options_new();
    struct text lines = {0};
    struct text ignored = {0};
    bool whole = ui->owner->load && ui->owner->load(ui->owner->context, KEPT_LAST_HERO, &lines, &ignored);
    char *rest = lines.bytes;
    for (int i = 0; i < COUNT_OF(parts) && whole; i++) {
        const char *value = strsep(&rest, "\n");
        whole = value && *value && options_set(hero, parts[i], value, &ignored);
    }
    text_free(&lines);
    text_free(&ignored);
    if (whole && min(min(hero->role, hero->race), min(hero->gender, hero->align)) > 0) {
        return hero;
    }
    options_free(hero);
    return NULL;
}

static void add_row(struct menu *menu, const char *name, const char *summary, int value)
{
    enum { NAME_COLUMNS = 16 };
    struct text row = {0};
    text_format(&row, "%s%*s %s", name, max(0, NAME_COLUMNS - columns_of(name)), "", summary);
    menu_add_choice(menu, 0, row.bytes, value);
    text_free(&row);
}

static int pick(struct ui *ui, const struct saved_game *games, int count, const struct options *last)
{
    struct menu menu = {.title = "TeNetHack"};
    menu_add_choice(&menu, '+', "Start a new game", ENTRY_NEW);
    if (last) {
        struct character character = character_in(last);
        struct text row = {0};
        text_format(&row, "Start as another %s %s %s %s", alignment_word(character), gender_defs[character.gender].name,
                    race_defs[character.race].adjective, role_title(character.role, character.gender));
        menu_add_choice(&menu, '=', row.bytes, ENTRY_AGAIN);
        text_free(&row);
    }
    if (count > 0) {
        menu_add_text(&menu, "");
        menu_add_heading(&menu, "Saved games");
    }
    for (int i = 0; i < count; i++) {
        add_row(&menu, text_string(&games[i].name), text_string(&games[i].summary), i);
    }
    const struct entry *picked = menu_pick(ui, &menu);
    int value = picked ? picked->value : ENTRY_QUIT;
    menu_free(&menu);
    return value;
}

static bool is_saved(const struct saved_game *games, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(text_string(&games[i].name), name) == 0) {
            return true;
        }
    }
    return false;
}

/* A name that has a saved game would resume it, so a new hero must take another. False if the player gives up. */
static bool settle_name(struct ui *ui, const struct saved_game *games, int count, struct text *name)
{
    struct text question = {0};
    bool answered = true;
    while (answered && (name->length == 0 || is_saved(games, count, name->bytes))) {
        text_truncate(&question, 0);
        if (name->length > 0) {
            text_format(&question, "%s is still in the dungeon.  ", name->bytes);
        }
        text_add(&question, "Who are you?");
        text_truncate(name, 0);
        answered = title_ask_name(ui, question.bytes, name);
    }
    text_free(&question);
    return answered;
}

bool ui_offer_games(struct ui *ui, const struct saved_game *games, int count)
{
    struct options *options = ui->options;
    struct options *last = recall_hero(ui);
    struct text name = {0};
    int picked = last || count > 0 ? pick(ui, games, count, last) : ENTRY_NEW;
    if (picked >= 0) {
        text_add(&name, text_string(&games[picked].name));
    } else if (picked == ENTRY_AGAIN && last) {
        text_add(&name, last->name);
        options->role = last->role;
        options->race = last->race;
        options->gender = last->gender;
        options->align = last->align;
    }
    bool named = picked >= 0 || (picked != ENTRY_QUIT && settle_name(ui, games, count, &name));
    struct text ignored = {0};
    named = named && options_set(options, "name", text_string(&name), &ignored);
    options_note_saved(ui);
    text_free(&ignored);
    text_free(&name);
    options_free(last);
    return named;
}
