/* Looking at the map from afar: `;`, `/`, `^` and #terrain. */
#include "base/english.h"
#include "lore.h"
#include "ui/actions.h"
#include "ui/lore/explain.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/position.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <ctype.h>
#include <strings.h>

static void add_sighting(const struct ui *ui, struct pos pos, struct text *out)
{
    struct square_view square = view_square(ui->g, pos);
    uint32_t symbol = ui->frame.map[pos.y][pos.x].character;
    if (symbol >= ASCII_CHARACTERS) {
        symbol = (uint32_t)map_terrain_symbol(ui->options, square.terrain, square.upright);
    }
    text_format(out, "%c       ", symbol ? (char)symbol : ' ');
    if (ui->options->lookup && !ui->options->whatis_coord) {
        view_describe_fully(ui->g, pos, out);
    } else {
        position_describe(ui, pos, out);
    }
}

static void look_over_map(struct ui *ui, bool linger)
{
    struct picker picker = {.prompt = "Pick an object."};
    struct text sighting = {0};
    for (char key = 0; (key = position_pick(ui, &picker));) {
        if (ui->options->lookup && key_among(key, ".:") && look_up_square(ui, picker.at)) {
            if (!linger || key == ':') {
                break;
            }
            continue;
        }
        text_truncate(&sighting, 0);
        add_sighting(ui, picker.at, &sighting);
        if (key != ',' && !(linger && key == '.')) {
            messages_note(ui, "%s", text_string(&sighting));
            break;
        }
        messages_remember(ui, text_string(&sighting));
        picker.prompt = text_string(&sighting);
        picker.shows_description = true;
    }
    text_free(&sighting);
}

void perform_glance(struct ui *ui)
{
    look_over_map(ui, false);
}

static void list_landmarks(struct ui *ui, enum interest landmark, bool in_sight_only)
{
    struct pos squares[MAP_SQUARES];
    struct text page = {0};
    int count = position_landmarks(ui, landmark, in_sight_only, squares);
    const char *things = landmark == INTEREST_MONSTER ? "monsters" : "objects";
    const char *where = in_sight_only ? "in sight" : "on the map";
    text_format(&page, PAGE_HEADING "The %s %s\n", things, where);
    for (int i = 0; i < count; i++) {
        text_format(&page, "<%2d,%2d>  ", squares[i].x, squares[i].y);
        add_sighting(ui, squares[i], &page);
        text_add_char(&page, '\n');
    }
    if (count > 0) {
        menu_show_page(ui, text_string(&page), false);
    } else {
        messages_note(ui, "There are no %s %s.", things, where);
    }
    text_free(&page);
}

/* Adds the thing to a list of meanings, if the player asked about its symbol or its name. */
static void consider(struct text *page, const char *asked, char symbol, const char *name)
{
    if (asked[1] ? strcasecmp(asked, name) == 0 : asked[0] == symbol) {
        text_format(page, "%c       %s\n", symbol, name);
    }
}

static void add_meanings(const struct ui *ui, const char *asked, struct text *page)
{
    for (int terrain = 1; terrain < TERRAIN_COUNT; terrain++) {
        const struct terrain_def *def = &terrain_defs[terrain];
        if (!def->disguise) {
            consider(page, asked, map_terrain_symbol(ui->options, terrain, def->upright == *asked), def->called);
        }
    }
    for (int trap = 1; trap < TRAP_COUNT; trap++) {
        consider(page, asked, trap_defs[trap].symbol.symbol, trap_defs[trap].name);
    }
    for (int kind = 1; kind < CLASS_COUNT; kind++) {
        consider(page, asked, object_class_defs[kind].symbol, object_class_defs[kind].name);
    }
    for (int species = 1; species < SPECIES_COUNT; species++) {
        consider(page, asked, species_defs[species].symbol.symbol, species_defs[species].name);
    }
    consider(page, asked, ui->options->boulder, "boulder");
    consider(page, asked, 'I', "remembered, unseen creature");
}

static void explain_symbol(struct ui *ui)
{
    struct text asked = {0};
    struct text page = {0};
    if (prompt_text(ui, "Which symbol or name?", LONGEST_ANSWER, NULL, &asked) && asked.length > 0) {
        add_meanings(ui, asked.bytes, &page);
        if (ui->options->lookup && asked.length > 1) {
            look_up(ui, asked.bytes);
        } else if (page.length > 0) {
            menu_show_page(ui, page.bytes, false);
        } else {
            messages_note(ui, "You have never heard of such a thing.");
        }
    }
    text_free(&asked);
    text_free(&page);
}

void perform_what_is(struct ui *ui)
{
    struct menu menu = {.title = "What do you want to look at?"};
    menu_add_choice(&menu, '/', "something on the map", 0);
    menu_add_choice(&menu, 'i', "what you are carrying", 0);
    menu_add_choice(&menu, '?', "something else, by symbol or name", 0);
    menu_add_text(&menu, "");
    menu_add_choice(&menu, 'm', "monsters in sight", INTEREST_MONSTER);
    menu_add_choice(&menu, 'M', "all monsters on the map", INTEREST_MONSTER);
    menu_add_choice(&menu, 'o', "objects in sight", INTEREST_ITEM);
    menu_add_choice(&menu, 'O', "all objects on the map", INTEREST_ITEM);
    const struct entry *picked = menu_pick(ui, &menu);
    int key = picked ? picked->key : 0;
    if (key == '/') {
        look_over_map(ui, true);
    } else if (key == 'i') {
        perform_inventory(ui);
    } else if (key == '?') {
        explain_symbol(ui);
    } else if (picked) {
        list_landmarks(ui, (enum interest)picked->value, islower(key));
    }
    menu_free(&menu);
}

void perform_show_trap(struct ui *ui)
{
    enum direction direction = prompt_direction(ui, "In what direction?");
    if (!direction) {
        return;
    }
    struct pos pos = step_toward(view_hero_pos(ui->g), direction);
    enum trap trap = on_map(pos) ? view_square(ui->g, pos).trap : TRAP_NONE;
    if (!trap) {
        messages_note(ui, "You know of no trap there.");
        return;
    }
    struct text name = {0};
    add_with_article(&name, trap_defs[trap].name);
    messages_note(ui, "That is %s.", text_string(&name));
    text_free(&name);
}

void perform_terrain(struct ui *ui)
{
    ui->map.bare = true;
    ui->map.current = false;
    messages_note(ui, "Showing known terrain only...");
    messages_pause(ui);
    ui->map.bare = ui->map.current = false;
}
