/* Choosing where to travel by name: the menu of landmarks, and the offer to walk to the stairs. */
#include "atlas.h"
#include "ui/errand/errand.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"

/* A row's value holds a place and a square. */
static int value_of(int place, struct pos at)
{
    return place * MAP_SQUARES + (int)square_index(at);
}

static void travel_by_menu(struct ui *ui, struct menu *menu)
{
    const struct entry *picked = menu_pick(ui, menu);
    if (picked) {
        int square = picked->value % MAP_SQUARES;
        travel_to(ui, picked->value / MAP_SQUARES, pos_at(square % MAP_WIDTH, square / MAP_WIDTH));
    }
}

void add_bearing(const struct ui *ui, struct pos at, struct text *out)
{
    struct pos here = view_hero_pos(ui->g);
    if (!same_pos(here, at)) {
        text_format(out, " (%d %s)", distance(here, at), name_of(&direction_names, direction_between(here, at)));
    }
}

static void add_destination(struct ui *ui, struct menu *menu, const struct level_view *level,
                            const struct landmark *landmark)
{
    struct text row = {0};
    text_add(&row, landmark->name);
    if (landmark->leads_to) {
        text_add(&row, " to ");
        view_level_name(ui->g, landmark->leads_to, &row);
    }
    if (level->here) {
        add_bearing(ui, landmark->at, &row);
    }
    menu_add_choice(menu, 0, text_string(&row), value_of(level->place, landmark->at));
    text_free(&row);
}

/* Of a yard full of graves, the nearest will do. */
static bool has_nearer_twin(const struct chart *chart, const struct landmark *landmark, struct pos here)
{
    bool earlier = true;
    EACH (landmark, other, &chart->landmarks) {
        earlier &= other != landmark;
        int farther_by = distance(landmark->at, here) - distance(other->at, here);
        if (landmark->kind == LANDMARK_FEATURE && strcmp(other->name, landmark->name) == 0 &&
            (farther_by > 0 || (farther_by == 0 && earlier))) {
            return true;
        }
    }
    return false;
}

void add_level_heading(const struct ui *ui, struct menu *menu, const struct level_view *level)
{
    struct text heading = {0};
    view_level_name(ui->g, level->place, &heading);
    text_capitalize(&heading, 0);
    if (level->annotation) {
        text_format(&heading, " \"%s\"", level->annotation);
    }
    text_add(&heading, level->here ? " (here)" : "");
    menu_add_heading(menu, text_string(&heading));
    text_free(&heading);
}

static void add_level(struct ui *ui, struct menu *menu, const struct level_view *level)
{
    add_level_heading(ui, menu, level);
    if (!level->here) {
        menu_add_choice(menu, 0, "anywhere on the level", value_of(level->place, NOWHERE));
    }
    struct chart *chart = view_chart(ui->g, level->place);
    EACH (landmark, landmark, &chart->landmarks) {
        /* Stairs that have been used are reached by choosing the level at their other end. */
        if ((level->here || !landmark->leads_to) && !has_nearer_twin(chart, landmark, view_hero_pos(ui->g))) {
            add_destination(ui, menu, level, landmark);
        }
    }
    chart_free(chart);
}

static void add_levels(struct ui *ui, struct menu *menu, bool here)
{
    struct level_view level;
    for (int cursor = 0; view_next_level(ui->g, &cursor, &level);) {
        if (level.here == here) {
            add_level(ui, menu, &level);
        }
    }
}

void perform_goto(struct ui *ui)
{
    struct menu menu = {.title = "Travel to where?"};
    add_levels(ui, &menu, true);
    add_levels(ui, &menu, false);
    if (menu.entries.count > 1) {
        travel_by_menu(ui, &menu);
    } else {
        messages_note(ui, "You know of nowhere to go yet.");
    }
    menu_free(&menu);
}

/* In a pit, in the water or in the air, the key has another meaning. */
static bool has_use_here(const struct ui *ui, enum footing way)
{
    struct square_view square = view_square(ui->g, view_hero_pos(ui->g));
    struct condition_set conditions = view_vitals(ui->g).conditions;
    return !square.terrain || terrain_is(square.terrain, way) || terrain_is(square.terrain, FOOTING_LIQUID) ||
           set_has(conditions, CONDITION_TRAPPED) ||
           (way == FOOTING_DOWNWARD &&
            (trap_defs[square.trap].bottomless || set_has(conditions, CONDITION_LEVITATING)));
}

static void offer_walk(struct ui *ui, int place, const struct landmark *stairs)
{
    struct text prompt = {0};
    text_format(&prompt, "Walk to the %s?", stairs->name);
    if (prompt_choice(ui, text_string(&prompt), "yn", 'y') == 'y') {
        travel_to(ui, place, stairs->at);
    }
    text_free(&prompt);
}

bool offer_stairs(struct ui *ui, enum command_kind kind)
{
    enum footing way = kind == COMMAND_UP ? FOOTING_UPWARD : FOOTING_DOWNWARD;
    bool skips_lesson = kind == COMMAND_DOWN && view_advice(ui->g);
    if ((kind != COMMAND_UP && kind != COMMAND_DOWN) || !ui->options->stair_travel || skips_lesson ||
        has_use_here(ui, way)) {
        return false;
    }
    struct level_view level = {.place = view_vitals(ui->g).place, .here = true};
    struct chart *chart = view_chart(ui->g, level.place);
    struct menu menu = {.title = "Walk to which?"};
    const struct landmark *stairs = NULL;
    EACH (landmark, landmark, &chart->landmarks) {
        if (terrain_is(landmark->terrain, way)) {
            add_destination(ui, &menu, &level, landmark);
            stairs = landmark;
        }
    }
    if (menu.entries.count > 1) {
        travel_by_menu(ui, &menu);
    } else if (stairs) {
        offer_walk(ui, level.place, stairs);
    }
    bool offered = menu.entries.count > 0;
    menu_free(&menu);
    chart_free(chart);
    return offered;
}
