/* The screens that close a game, and the menu from which they can be seen again. */
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/screen.h"

#include <stdlib.h>
#include <string.h>

static void show_grave(struct ui *ui)
{
    struct text page = {0};
    if (ui->options->tombstone) {
        view_report(ui->g, REPORT_TOMBSTONE, &page);
    }
    view_report(ui->g, REPORT_SUMMARY, &page);
    menu_show_page(ui, text_string(&page), true);
    text_free(&page);
}

static void show_scene(struct ui *ui)
{
    messages_prompt(ui, "This is where it ended.  Press any key.");
    screen_command_key(ui);
    messages_end_prompt(ui, NULL);
}

static void show_messages(struct ui *ui)
{
    struct menu menu = {.whole_screen = true, .from_the_end = true};
    char *messages = copy_string(view_messages(ui->g));
    char *rest = messages;
    for (const char *line; (line = strtok_r(rest, "\n" VERSE_MARK, &rest));) {
        menu_add_text(&menu, line);
    }
    free(messages);
    menu_run(ui, &menu);
    menu_free(&menu);
}

static const struct {
    char key;
    const char *subject;
    void (*show)(struct ui *ui); /* or else, */
    enum report report;
} screens[] = {
    {'s', "The last scene", .show = show_scene},
    {'m', "The last messages", .show = show_messages},
    {'i', "Your possessions, identified", .report = REPORT_POSSESSIONS},
    {'a', "Your attributes", .report = REPORT_ATTRIBUTES},
    {'v', "The creatures that you vanquished", .report = REPORT_KILLS},
    {'c', "Your conduct", .report = REPORT_CONDUCT},
    {'o', "The dungeon overview", .report = REPORT_OVERVIEW},
    {'e', "The main events", .report = REPORT_CHRONICLE},
    {'g', "Your standing with your god", .report = REPORT_STANDING},
    {'t', "How it ended", .show = show_grave},
};

/* An index of `screens`, or their count if the player is ready to leave. */
static int choose_screen(struct ui *ui)
{
    struct menu menu = {.title = "A last look?", .whole_screen = true};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        menu_add_choice(&menu, screens[i].key, screens[i].subject, i);
    }
    menu_add_text(&menu, "");
    menu_add_choice(&menu, 'q', "Leave", COUNT_OF(screens));
    const struct entry *picked = menu_pick(ui, &menu);
    int choice = picked ? picked->value : COUNT_OF(screens);
    menu_free(&menu);
    return choice;
}

static void show_screen(struct ui *ui, int index)
{
    if (screens[index].show) {
        screens[index].show(ui);
        return;
    }
    struct text page = {0};
    view_report(ui->g, screens[index].report, &page);
    menu_show_page(ui, text_string(&page), true);
    text_free(&page);
}

void ui_end(struct ui *ui, const struct game *g)
{
    ui->g = g;
    show_grave(ui);
    for (int choice; ui->options->last_look && (choice = choose_screen(ui)) < COUNT_OF(screens);) {
        show_screen(ui, choice);
    }
    ui->g = NULL;
}
