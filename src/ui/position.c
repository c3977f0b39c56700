/* Choosing a square: moving the cursor, and jumping it between things of interest. */
#include "ui/position.h"

#include "base/area.h"
#include "content/files.h"
#include "ui/display/mouse.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/safety/aim.h"
#include "ui/screen.h"
#include "ui/settings/bindings.h"

#include <ctype.h>
#include <string.h>

/* In the order of enum interest. A capital goes backward. */
static const char landmark_keys[] = "modxa";

struct cursor {
    struct ui *ui;
    const struct area *legal;
    struct pos at;
    bool tinting, describing, in_sight_only, skipping_alike;
};

void position_describe(const struct ui *ui, struct pos pos, struct text *out)
{
    struct pos hero = view_hero_pos(ui->g);
    int east = pos.x - hero.x;
    int south = pos.y - hero.y;
    view_describe(ui->g, pos, out);
    text_add(out, view_square(ui->g, pos).excluded ? " (excluded)" : "");
    if (ui->options->whatis_coord == COORDINATES_MAP) {
        text_format(out, " <%d,%d>", pos.x, pos.y);
    } else if (ui->options->whatis_coord == COORDINATES_COMPASS && !same_pos(pos, hero)) {
        text_add(out, " (");
        if (south) {
            text_format(out, "%d%c%s", abs(south), south > 0 ? 's' : 'n', east ? "," : "");
        }
        if (east) {
            text_format(out, "%d%c", abs(east), east > 0 ? 'e' : 'w');
        }
        text_add(out, ")");
    }
}

static bool borders_unknown(const struct game *g, struct pos pos)
{
    EACH_SIDE (direction) {
        struct pos beside = step_toward(pos, direction);
        if (on_map(beside) && !view_square(g, beside).terrain) {
            return true;
        }
    }
    return false;
}

static bool is_landmark(const struct game *g, enum interest landmark, struct pos pos, const struct area *monsters)
{
    struct square_view square = view_square(g, pos);
    bool solid = terrain_is(square.terrain, FOOTING_SOLID);
    bool monster = square.marked || area_has(monsters, pos);
    bool door = is_doorway(square.terrain);
    switch (landmark) {
    case INTEREST_MONSTER:
        return monster;
    case INTEREST_ITEM:
        return square.item && !square.boulder;
    case INTEREST_DOOR:
        return door;
    case INTEREST_FRONTIER:
        return square.terrain && (door || !solid) && borders_unknown(g, pos);
    default:
        return monster || door || square.item || square.trap || terrain_is(square.terrain, FOOTING_FEATURE);
    }
}

int position_landmarks(const struct ui *ui, enum interest landmark, bool in_sight_only, struct pos *squares)
{
    struct pos hero = view_hero_pos(ui->g);
    struct area monsters = {0};
    struct creature_view creature;
    for (int cursor = 0; view_next_creature(ui->g, &cursor, &creature);) {
        area_add(&monsters, creature.is_hero || creature.tail ? NOWHERE : creature.at);
    }
    int count = 0;
    EACH_SQUARE (pos) {
        if (same_pos(pos, hero) || !is_landmark(ui->g, landmark, pos, &monsters) ||
            (in_sight_only && !view_square(ui->g, pos).in_sight)) {
            continue;
        }
        int slot = count++;
        for (; slot > 0 && distance_squared(squares[slot - 1], hero) > distance_squared(pos, hero); slot--) {
            squares[slot] = squares[slot - 1];
        }
        squares[slot] = pos;
    }
    return count;
}

static bool jump_to_landmark(struct cursor *cursor, int key)
{
    struct pos squares[MAP_SQUARES];
    enum interest landmark = (enum interest)(strchr(landmark_keys, tolower(key)) - landmark_keys);
    int count = position_landmarks(cursor->ui, landmark, cursor->in_sight_only, squares);
    int next = islower(key) ? 0 : count - 1;
    for (int i = 0; i < count; i++) {
        if (same_pos(squares[i], cursor->at)) {
            next = (i + (islower(key) ? 1 : count - 1)) % count;
        }
    }
    cursor->at = count > 0 ? squares[next] : cursor->at;
    return count > 0;
}

/* Goes round the monsters on legal squares or, if there are none, round the squares. */
static bool jump_to_legal(struct cursor *cursor, bool forward)
{
    struct area targets = {0};
    struct creature_view creature;
    for (int i = 0; cursor->legal && view_next_creature(cursor->ui->g, &i, &creature);) {
        area_add(&targets, !creature.is_hero && area_has(cursor->legal, creature.at) ? creature.at : NOWHERE);
    }
    targets = cursor->legal && area_count(&targets) == 0 ? *cursor->legal : targets;
    int count = area_count(&targets);
    int before = 0;
    EACH_SQUARE_IN (pos, &targets) {
        before += square_index(pos) < square_index(cursor->at);
    }
    if (count > 0) {
        cursor->at = area_nth(&targets, (before + (forward ? area_has(&targets, cursor->at) : count - 1)) % count);
    }
    return count > 0;
}

static bool bears_symbol(const struct ui *ui, struct pos pos, int symbol)
{
    struct square_view square = view_square(ui->g, pos);
    bool plain = terrain_is(square.terrain, FOOTING_GROUND) || square.terrain == TERRAIN_WALL;
    return (square.trap && trap_defs[square.trap].symbol.symbol == symbol) ||
           (square.item && (square.boulder ? ui->options->boulder : square.item_glyph.symbol) == symbol) ||
           (square.terrain && !plain && map_terrain_symbol(ui->options, square.terrain, square.upright) == symbol);
}

static bool jump_to_symbol(struct cursor *cursor, int symbol)
{
    struct pos pos = cursor->at;
    do {
        pos = on_map(square_after(pos)) ? square_after(pos) : pos_at(1, 0);
        if (bears_symbol(cursor->ui, pos, symbol)) {
            cursor->at = pos;
            return true;
        }
    } while (!same_pos(pos, cursor->at));
    return false;
}

static void jump_by_menu(struct cursor *cursor)
{
    struct pos squares[MAP_SQUARES];
    struct menu menu = {.title = "Pick a target"};
    struct text row = {0};
    int count = position_landmarks(cursor->ui, INTEREST_ANY, cursor->in_sight_only, squares);
    for (int i = 0; i < count; i++) {
        text_truncate(&row, 0);
        position_describe(cursor->ui, squares[i], &row);
        menu_add_choice(&menu, 0, text_string(&row), i);
    }
    const struct entry *picked = menu_pick(cursor->ui, &menu);
    cursor->at = picked ? squares[picked->value] : cursor->at;
    text_free(&row);
    menu_free(&menu);
}

static bool look_alike(const struct frame *frame, struct pos a, struct pos b)
{
    return frame->map[a.y][a.x].character == frame->map[b.y][b.x].character;
}

static void move(struct cursor *cursor, struct heading heading)
{
    bool skipping = heading.pace != PACE_STEP && cursor->skipping_alike;
    int steps = heading.pace == PACE_STEP ? 1 : LONG_MOVE;
    for (int i = 0; i < steps || skipping; i++) {
        struct pos next = step_toward(cursor->at, heading.direction);
        next = pos_at(clamp(next.x, 1, MAP_WIDTH - 1), clamp(next.y, 0, MAP_HEIGHT - 1));
        if (same_pos(next, cursor->at) || (skipping && i > 0 && !look_alike(&cursor->ui->frame, cursor->at, next))) {
            return;
        }
        cursor->at = next;
    }
}

/* Returns a remark to show in place of the description, or NULL. */
static const char *obey(struct cursor *cursor, int key)
{
    struct heading heading = direction_key_heading(cursor->ui->options, key);
    if (heading.direction) {
        move(cursor, heading);
        return NULL;
    }
    if (key < META && key_among(tolower(key), landmark_keys)) {
        return jump_to_landmark(cursor, key) ? NULL : "You know of nothing like that here.";
    }
    switch (key) {
    case 'z':
    case 'Z':
    case '\t':
        return jump_to_legal(cursor, key != 'Z') ? NULL : "There is no target to go to.";
    case '$':
        if (!cursor->legal) {
            return jump_to_symbol(cursor, key) ? NULL : "You know of nothing like that here.";
        }
        cursor->tinting = !cursor->tinting;
        return NULL;
    case '@':
        cursor->at = view_hero_pos(cursor->ui->g);
        return NULL;
    case '#':
        cursor->describing = !cursor->describing;
        return cursor->describing ? NULL : "Squares will not be described.";
    case '"':
        cursor->in_sight_only = !cursor->in_sight_only;
        return cursor->in_sight_only ? "Jumps keep to what is in sight." : "Jumps cover the whole level.";
    case '*':
        cursor->skipping_alike = !cursor->skipping_alike;
        return cursor->skipping_alike ? "Long moves skip like squares." : "Long moves go eight squares.";
    case '!':
        messages_end_prompt(cursor->ui, NULL);
        jump_by_menu(cursor);
        return NULL;
    case '?':
        messages_end_prompt(cursor->ui, NULL);
        menu_show_page(cursor->ui, content_file("help/position.txt"), false);
        return NULL;
    default:
        return jump_to_symbol(cursor, key) ? NULL : "You know of nothing like that here.  (For help, type '?'.)";
    }
}

static void show_remark(const struct cursor *cursor, const char *remark, const char *prompt)
{
    struct text description = {0};
    if (!remark && cursor->describing) {
        position_describe(cursor->ui, cursor->at, &description);
        bool illegal = cursor->tinting && !area_has(cursor->legal, cursor->at);
        text_add(&description, illegal ? " (out of reach)" : "");
        remark = text_string(&description);
    }
    messages_prompt(cursor->ui, "%s", remark ? remark : prompt);
    text_free(&description);
}

static int read_key(const struct cursor *cursor)
{
    if (!cursor->tinting) {
        return screen_key(cursor->ui);
    }
    aim_tint(cursor->ui, cursor->legal);
    int key = screen_key(cursor->ui);
    aim_erase(cursor->ui);
    return key;
}

char position_pick(struct ui *ui, struct picker *picker)
{
    struct cursor cursor = {.ui = ui, .legal = picker->legal, .describing = ui->options->autodescribe};
    cursor.tinting = picker->legal && ui->options->targeting;
    cursor.at = on_map(picker->at) ? picker->at : view_hero_pos(ui->g);
    const char *choosing = picker->offers_list ? ".,;:\t" : ".,;:";
    const char *hint = picker->offers_list ? "  (Tab for a list, '?' for help.)" : "  (For help, type '?'.)";
    messages_prompt(ui, "%s%s", picker->prompt, picker->shows_description ? "" : hint);
    for (;;) {
        ui->frame.cursor = CURSOR_ON_MAP;
        ui->cursor_at = cursor.at;
        int key = read_key(&cursor);
        if (key == INPUT_CLICK && on_map(mouse_square(ui))) {
            cursor.at = mouse_square(ui);
            key = '.';
        }
        if (key == INPUT_ESCAPE || key == ' ' || is_enter(key) || key_among(key, choosing)) {
            messages_end_prompt(ui, NULL);
            ui->cursor_at = NOWHERE;
            picker->at = cursor.at;
            key = is_enter(key) ? '.' : key;
            return (char)(key_among(key, choosing) ? key : 0);
        }
        if (key != INPUT_RESIZE) {
            messages_acknowledge(ui);
            show_remark(&cursor, obey(&cursor, key), picker->prompt);
        }
    }
}
