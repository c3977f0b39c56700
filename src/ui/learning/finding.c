/* Finding a command by what it does: #? and #apropos. */
#include "ui/actions.h"
#include "ui/learning/key_words.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/settings/relevance.h"

enum { NAME_WEIGHT = 3, WORDS_WEIGHT = 2, LONGEST_SEARCH = 60, ENTRY_SEARCH = -1 };

static int score_of(const struct ui *ui, const struct action *action, const char *sought)
{
    if (!action_available(ui, action)) {
        return 0;
    }
    return NAME_WEIGHT * relevance(action->name, sought) + relevance(action->description, sought) +
           (action->words ? WORDS_WEIGHT * relevance(action->words, sought) : 0);
}

/* The first of those that score best, short of `below`; or NULL. */
static const struct action *best_below(const struct ui *ui, const char *sought, int below)
{
    const struct action *best = NULL;
    int best_score = 0;
    for (const struct action *action = action_table; action->name; action++) {
        int score = score_of(ui, action, sought);
        if (score > best_score && score < below) {
            best = action;
            best_score = score;
        }
    }
    return best;
}

void add_command_suggestion(struct ui *ui, const char *typed, struct text *out)
{
    const struct action *action = best_below(ui, typed, INT32_MAX);
    if (action) {
        text_add(out, "  Perhaps ");
        add_key_for(ui, action->name, out);
        text_format(out, ", to %s?", action->description);
    }
}

void add_command_summary(struct ui *ui, const struct action *action, struct text *out)
{
    struct text keys = {0};
    add_keys_of(ui, &keys, action);
    text_format(out, "%-13s %-8s %s", action->name, text_string(&keys), action->description);
    text_free(&keys);
}

static void add_command(struct ui *ui, struct menu *menu, const struct action *action)
{
    struct text row = {0};
    add_command_summary(ui, action, &row);
    menu_add_choice(menu, 0, row.bytes, (int)(action - action_table));
    text_free(&row);
}

static void obey_menu(struct ui *ui, struct menu *menu)
{
    const struct entry *picked = menu_pick(ui, menu);
    if (picked && picked->value == ENTRY_SEARCH) {
        perform_apropos(ui);
    } else if (picked) {
        dispatch_chosen(ui, &action_table[picked->value], DIRECTION_NONE);
    }
}

void perform_apropos(struct ui *ui)
{
    struct text sought = {0};
    struct menu menu = {.title = "Commands, with their keys"};
    prompt_text(ui, "What do you want to do?", LONGEST_SEARCH, NULL, &sought);
    const char *words = text_string(&sought);
    int score = INT32_MAX;
    for (const struct action *first = NULL; (first = best_below(ui, words, score));) {
        score = score_of(ui, first, words);
        for (const struct action *action = first; action->name; action++) {
            if (score_of(ui, action, words) == score) {
                add_command(ui, &menu, action);
            }
        }
    }
    if (menu.entries.count > 0) {
        obey_menu(ui, &menu);
    } else if (*words) {
        messages_note(ui, "No command has to do with that.  #? lists them all.");
    }
    menu_free(&menu);
    text_free(&sought);
}

void perform_list_commands(struct ui *ui)
{
    struct menu menu = {.title = "Commands (^X is Ctrl+X, M-x is Alt+x)", .whole_screen = true};
    menu_add_choice(&menu, '/', "Find a command by what it does", ENTRY_SEARCH);
    for (const struct action *action = action_table; action->name; action++) {
        if (action_available(ui, action)) {
            add_command(ui, &menu, action);
        }
    }
    obey_menu(ui, &menu);
    menu_free(&menu);
}
