/* Help, made from the tables and the bindings in force. */
#include "content/files.h"
#include "ui/actions.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/screen.h"
#include "ui/settings/bindings.h"

static void write_movement(const struct ui *ui, struct text *page)
{
    int pad = ui->options->number_pad;
    text_add(page, PAGE_HEADING "Moving\n");
    text_format(page, "  %c %c %c    These keys and the arrows step, or attack what is in the way.\n",
                direction_key(ui->options, NORTHWEST), direction_key(ui->options, NORTH),
                direction_key(ui->options, NORTHEAST));
    text_format(page, "  %c @ %c    With %s they run.\n", direction_key(ui->options, WEST),
                direction_key(ui->options, EAST), pad > 0 ? "Alt" : "Shift or Ctrl");
    text_format(page, "  %c %c %c    A count repeats a command: %s20s searches twenty times.\n\n",
                direction_key(ui->options, SOUTHWEST), direction_key(ui->options, SOUTH),
                direction_key(ui->options, SOUTHEAST), pad > 0 ? "n" : "");
}

static void write_commands(struct ui *ui, struct text *page)
{
    text_add(page, PAGE_HEADING "Commands (^X is Ctrl+X, M-x is Alt+x; any name can be typed after #)\n");
    for (const struct action *action = action_table; action->name; action++) {
        if (action_available(ui, action)) {
            text_add(page, "  ");
            add_command_summary(ui, action, page);
            text_add_char(page, '\n');
        }
    }
}

static void write_keys(struct ui *ui, struct text *page)
{
    write_movement(ui, page);
    write_commands(ui, page);
}

static void write_symbols(struct ui *ui, struct text *page)
{
    text_add(page, PAGE_HEADING "Terrain\n");
    for (int terrain = 1; terrain < TERRAIN_COUNT; terrain++) {
        char flat = map_terrain_symbol(ui->options, terrain, false);
        char upright = map_terrain_symbol(ui->options, terrain, true);
        if (!terrain_defs[terrain].disguise) {
            text_format(page, "  %c %c  %s\n", flat, upright == flat ? ' ' : upright, terrain_defs[terrain].called);
        }
    }
    text_add(page, "  ^    a trap\n\n" PAGE_HEADING "Items\n");
    for (int kind = 1; kind < CLASS_COUNT; kind++) {
        char chosen = ui->options->class_symbols[kind];
        text_format(page, "  %c    %s\n", chosen ? chosen : object_class_defs[kind].symbol,
                    object_class_defs[kind].heading);
    }
    text_format(page, "  %c    a boulder\n\n%s", ui->options->boulder, content_file("help/creatures.txt"));
}

static void write_options(struct ui *ui, struct text *page)
{
    text_add(page, content_file("help/config.txt"));
    EACH_OPTION (option) {
        add_option_summary(ui->options, option, page);
        text_add_char(page, '\n');
    }
}

static void show_written(struct ui *ui, void (*write)(struct ui *ui, struct text *page))
{
    struct text page = {0};
    write(ui, &page);
    menu_show_page(ui, text_string(&page), true);
    text_free(&page);
}

void perform_history(struct ui *ui)
{
    menu_show_page(ui, content_file("help/about.txt"), true);
}

void perform_version(struct ui *ui)
{
    messages_note(ui, "TeNetHack version " GAME_VERSION ".");
}

void perform_what_does(struct ui *ui)
{
    static const char *const paces[] = {"step or attack", "run", "rush", "run, passing forks,"};
    messages_prompt(ui, "What command? ");
    int key = screen_command_key(ui);
    messages_end_prompt(ui, NULL);
    if (key == INPUT_ESCAPE) {
        return;
    }
    struct text name = {0};
    add_key_name(&name, key);
    const char *shown = key < BINDABLE_KEYS ? text_string(&name) : "arrow";
    struct heading heading = heading_for_key(ui, key);
    const struct action *action = action_for_key(ui, key);
    if (heading.direction) {
        messages_note(ui, "%-7s %s %s", shown, paces[heading.pace], name_of(&direction_names, heading.direction));
    } else if (action) {
        messages_note(ui, "%-7s %s (#%s)", shown, action->description, action->name);
    } else if (starts_count(ui->options->number_pad, key)) {
        messages_note(ui, "%-7s start a count", shown);
    } else {
        messages_note(ui, "No such command '%s'.", shown);
    }
    text_free(&name);
}

void perform_help(struct ui *ui)
{
    static const struct {
        const char *title;
        const char *file;
        void (*write)(struct ui *ui, struct text *page);
        void (*perform)(struct ui *ui);
    } topics[] = {
        {"How to play: the Guidebook", .perform = perform_guidebook},
        {"Keys and commands", .write = write_keys},
        {"What a key does", .perform = perform_what_does},
        {"Symbols on the map", .write = write_symbols},
        {"The code of your role and alignment", .perform = perform_code},
        {"Keys in menus", .file = "help/menus.txt"},
        {"Keys for choosing a square", .file = "help/position.txt"},
        {"Options and the config file", .write = write_options},
        {"The gifts of your role and race", .perform = perform_gifts},
        {"Find a command by what it does", .perform = perform_apropos},
        {"What can be done on this square", .perform = perform_here_menu},
        {"About TeNetHack", .perform = perform_history},
    };
    struct menu menu = {.title = "Help"};
    for (int i = 0; i < COUNT_OF(topics); i++) {
        menu_add_choice(&menu, 0, topics[i].title, i);
    }
    const struct entry *picked = menu_pick(ui, &menu);
    if (picked && topics[picked->value].file) {
        menu_show_page(ui, content_file(topics[picked->value].file), true);
    } else if (picked && topics[picked->value].write) {
        show_written(ui, topics[picked->value].write);
    } else if (picked) {
        topics[picked->value].perform(ui);
    }
    menu_free(&menu);
}
