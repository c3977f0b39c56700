/* The overview as a menu of levels, and the remembered map of each. */
#include "atlas.h"
#include "ui/errand/errand.h"
#include "ui/lore/explain.h"
#include "ui/messages.h"
#include "ui/position.h"
#include "ui/screen.h"
#include "ui/settings/bindings.h"

/* A map that is being looked over. */
struct perusal {
    int place;
    struct chart *chart;
    struct pos at;
    int landmark; /* the last that was jumped to */
};

static void open_chart(struct ui *ui, struct perusal *perusal, int place)
{
    chart_free(perusal->chart);
    *perusal = (struct perusal){place, view_chart(ui->g, place), view_hero_pos(ui->g), 0};
    if (place != ui->status.place && perusal->chart->landmarks.count > 0) {
        perusal->at = perusal->chart->landmarks.at[0]->at;
    }
    ui->map.elsewhere = place == ui->status.place ? NULL : perusal->chart->squares;
    ui->map.current = false;
}

/* The place that is listed before or after this one, or at the end of the list this one. */
static int neighbor_of(const struct game *g, int place, bool after)
{
    struct level_view level;
    int previous = 0;
    for (int cursor = 0; view_next_level(g, &cursor, &level); previous = level.place) {
        if (previous && (after ? previous : level.place) == place) {
            return after ? level.place : previous;
        }
    }
    return place;
}

static void describe_square(const struct perusal *perusal, struct text *out)
{
    const struct square_view *square = &perusal->chart->squares[square_index(perusal->at)];
    const char *top = NULL;
    EACH (landmark, landmark, &perusal->chart->landmarks) {
        top = !top && same_pos(landmark->at, perusal->at) ? landmark->name : top;
    }
    EACH (sighting, sighting, &perusal->chart->sightings) {
        top = !top && same_pos(sighting->at, perusal->at) ? sighting->name : top;
    }
    const char *ground = square->terrain ? terrain_defs[square->terrain].called : "unexplored area";
    text_add(out, top ? top : square->trap ? trap_defs[square->trap].name : ground);
}

static void show_caption(struct ui *ui, const struct perusal *perusal, bool with_help)
{
    struct text caption = {0};
    view_level_name(ui->g, perusal->place, &caption);
    text_capitalize(&caption, 0);
    text_add(&caption, ": ");
    if (with_help) {
        text_add(&caption, "<> levels, Tab landmarks, . go, Esc");
    } else {
        describe_square(perusal, &caption);
    }
    messages_prompt(ui, "%s", caption.bytes);
    text_free(&caption);
}

/* Returns whether the key moved the cursor. */
static bool obey(struct ui *ui, struct perusal *perusal, int key)
{
    const struct landmark_list *landmarks = &perusal->chart->landmarks;
    struct heading heading = direction_key_heading(ui->options, key);
    if (key == '<' || key == '>') {
        open_chart(ui, perusal, neighbor_of(ui->g, perusal->place, key == '>'));
        return false;
    }
    if (key == '\t' && landmarks->count > 0) {
        perusal->landmark = (perusal->landmark + 1) % landmarks->count;
        perusal->at = landmarks->at[perusal->landmark]->at;
        return true;
    }
    for (int steps = heading.pace == PACE_STEP ? 1 : LONG_MOVE; heading.direction && steps > 0; steps--) {
        struct pos next = step_toward(perusal->at, heading.direction);
        perusal->at = on_map(next) ? next : perusal->at;
    }
    return heading.direction;
}

static void peruse(struct ui *ui, int place)
{
    struct perusal perusal = {0};
    open_chart(ui, &perusal, place);
    int key = 0;
    for (bool moved = false; key != INPUT_ESCAPE && !is_enter(key) && !key_among(key, ".,_ ");) {
        show_caption(ui, &perusal, !moved);
        ui->frame.cursor = CURSOR_ON_MAP;
        ui->cursor_at = perusal.at;
        key = screen_key(ui);
        moved = obey(ui, &perusal, key);
    }
    messages_end_prompt(ui, NULL);
    ui->cursor_at = NOWHERE;
    ui->map.elsewhere = NULL;
    ui->map.current = false;
    chart_free(perusal.chart);
    if (key != INPUT_ESCAPE && key != ' ') {
        travel_to(ui, perusal.place, perusal.at);
    }
}

static void add_level(struct ui *ui, struct menu *menu, const struct level_view *level)
{
    struct text words = {0};
    text_format(&words, "Level %d:", level->depth);
    if (level->annotation) {
        text_format(&words, " \"%s\"", level->annotation);
    }
    text_add(&words, level->here ? " <- You are here." : "");
    menu->start = level->here ? menu->entries.count : menu->start;
    menu_add_choice(menu, 0, words.bytes, level->place);
    text_truncate(&words, 0);
    view_level_notes(ui->g, level->place, &words);
    if (words.length > 0) {
        menu_add_paragraph(menu, words.bytes);
    }
    text_free(&words);
}

void browse_levels(struct ui *ui)
{
    struct menu menu = {.title = "Pick a level to see its map"};
    struct level_view level;
    enum branch branch = BRANCH_NONE;
    for (int cursor = 0; view_next_level(ui->g, &cursor, &level); branch = level.branch) {
        if (level.branch != branch) {
            struct text heading = {0};
            text_format(&heading, "%s:", branch_defs[level.branch].called);
            text_capitalize(&heading, 0);
            menu_add_heading(&menu, heading.bytes);
            text_free(&heading);
        }
        add_level(ui, &menu, &level);
    }
    const struct entry *picked = menu_pick(ui, &menu);
    if (picked) {
        peruse(ui, picked->value);
    }
    menu_free(&menu);
}
