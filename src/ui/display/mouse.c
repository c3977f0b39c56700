/* What a click or a turn of the wheel means. */
#include "ui/display/mouse.h"

#include "ui/actions.h"
#include "ui/display/panels.h"
#include "ui/errand/errand.h"
#include "ui/lore/explain.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/position.h"
#include "ui/screen.h"

struct pos mouse_square(const struct ui *ui)
{
    struct spot spot = screen_spot(ui);
    if (spot.part == SPOT_SIGHTS) {
        return panel_square_at(ui, spot.at.y);
    }
    return spot.part == SPOT_MAP ? spot.at : NOWHERE;
}

enum direction mouse_direction(const struct ui *ui)
{
    struct pos at = mouse_square(ui);
    struct pos hero = view_hero_pos(ui->g);
    if (!on_map(at) || same_pos(at, hero)) {
        return on_map(at) ? DIRECTION_SELF : DIRECTION_NONE;
    }
    int east = abs(at.x - hero.x);
    int south = abs(at.y - hero.y);
    return direction_between(hero, pos_at(south > 2 * east ? hero.x : at.x, east > 2 * south ? hero.y : at.y));
}

char mouse_letter(const struct ui *ui)
{
    struct spot spot = screen_spot(ui);
    return (char)(spot.part == SPOT_PACK ? panel_letter_at(ui, spot.at.y) : 0);
}

bool mouse_scrolls_pack(struct ui *ui, int key)
{
    bool scrolls = (key == INPUT_WHEEL_UP || key == INPUT_WHEEL_DOWN) && screen_spot(ui).part == SPOT_PACK;
    if (scrolls) {
        panel_scroll_pack(ui, key == INPUT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    }
    return scrolls;
}

static void offer_actions(struct ui *ui, struct pos at)
{
    if (distance(at, view_hero_pos(ui->g)) <= 1) {
        square_menu(ui, direction_between(view_hero_pos(ui->g), at));
        return;
    }
    struct text description = {0};
    position_describe(ui, at, &description);
    struct menu menu = {.title = text_string(&description)};
    menu_add_choice(&menu, '_', "Travel there", 0);
    if (menu_pick(ui, &menu)) {
        travel_to(ui, ui->status.place, at);
    }
    menu_free(&menu);
    text_free(&description);
}

static void open_item_at(struct ui *ui, char letter)
{
    struct item_view item;
    for (int cursor = 0; view_next_carried(ui->g, &cursor, &item);) {
        if (item.letter == letter) {
            open_item_menu(ui, &item);
            return;
        }
    }
}

enum direction mouse_command(struct ui *ui, int key)
{
    struct pos at = mouse_square(ui);
    if (mouse_scrolls_pack(ui, key) || key == INPUT_WHEEL_DOWN) {
        return DIRECTION_NONE;
    }
    if (screen_spot(ui).part == SPOT_MESSAGES) {
        messages_recall(ui);
    } else if (mouse_letter(ui)) {
        open_item_at(ui, mouse_letter(ui));
    } else if (key == INPUT_WHEEL_UP || !on_map(at)) {
        return DIRECTION_NONE;
    } else if (key == INPUT_RIGHT_CLICK || same_pos(at, view_hero_pos(ui->g))) {
        offer_actions(ui, at);
    } else if (distance(at, view_hero_pos(ui->g)) == 1) {
        return mouse_direction(ui);
    } else {
        travel_to(ui, view_vitals(ui->g).place, at);
    }
    return DIRECTION_NONE;
}
