/* The status lines: two or three squeezed until they fit, or four with bars. */
#include "ui/screen.h"
#include "ui/status_fields.h"

#include <string.h>

enum {
    TITLE_COLUMNS = 30,
    GAUGED_ROWS = 4,
    BAR_START = 13,
    GUTTER = 3,
    FIRST_SIDE = 13,
    SECOND_SIDE = 17,
    MINUTE = 60
};

bool status_shows_turn(const struct ui *ui)
{
    return ui->options->time && !ui->options->screen_reader;
}

static void add_first_line(struct ui *ui, bool tall, int title_columns)
{
    lines_clear(&ui->status_lines, ui->shape.status_columns);
    lines_start(&ui->status_lines);
    field_title(ui, title_columns);
    field_attributes(ui);
    if (!tall) {
        field_alignment(ui);
    }
    field_score(ui);
}

static void add_vitals(struct ui *ui, enum squeeze squeeze)
{
    if (squeeze < SQUEEZE_GOLD) {
        field_gold(ui);
    }
    field_health(ui);
    if (squeeze < SQUEEZE_ALL_BUT_HEALTH) {
        field_energy(ui);
        field_armor(ui);
        field_level(ui, squeeze);
        field_sanity(ui);
    }
}

static void add_other_lines(struct ui *ui, bool tall, enum squeeze squeeze)
{
    lines_start(&ui->status_lines);
    if (tall) {
        field_alignment(ui);
        add_vitals(ui, SQUEEZE_NOTHING);
        lines_start(&ui->status_lines);
        field_place(ui);
    } else {
        field_place(ui);
        add_vitals(ui, squeeze);
    }
    if (squeeze < SQUEEZE_TURN) {
        field_turn(ui);
    }
    if (squeeze < SQUEEZE_CLOCK) {
        field_clock(ui);
    }
    field_states(ui, squeeze);
}

static void lay_out_lines(struct ui *ui, enum squeeze squeeze)
{
    bool tall = ui->shape.status_rows >= 3 && ui->options->statuslines != STATUSLINES_TWO;
    int title_columns = TITLE_COLUMNS;
    add_first_line(ui, tall, title_columns);
    while (ui->status_lines.clipped && title_columns > SHORTEST_NAME) {
        add_first_line(ui, tall, --title_columns);
    }
    add_other_lines(ui, tall, squeeze);
}

static void pad_to(struct lines *lines, int column)
{
    for (int blanks = column - lines->column; blanks > 0; blanks--) {
        lines_add(lines, " ", PLAIN_INK);
    }
}

static void lay_out_gauges(struct ui *ui, enum squeeze squeeze)
{
    struct lines *lines = &ui->status_lines;
    int second = ui->shape.status_columns - SECOND_SIDE;
    int first = second - FIRST_SIDE;
    lines_clear(lines, ui->shape.status_columns);
    lines_start(lines);
    field_attributes(ui);
    field_alignment(ui);
    pad_to(lines, first);
    field_place(ui);
    pad_to(lines, second);
    field_turn(ui);
    field_clock(ui);

    lines_start(lines);
    field_health(ui);
    pad_to(lines, BAR_START);
    field_health_bar(ui, first - GUTTER);
    pad_to(lines, first);
    field_armor(ui);
    pad_to(lines, second);
    field_level(ui, SQUEEZE_NOTHING);

    lines_start(lines);
    field_energy(ui);
    pad_to(lines, BAR_START);
    field_energy_bar(ui, first - GUTTER);
    pad_to(lines, first);
    field_gold(ui);
    pad_to(lines, second);
    field_score(ui);

    lines_start(lines);
    field_sanity(ui);
    field_states(ui, squeeze);
}

void status_add_place(const struct status_view *status, struct text *out)
{
    size_t start = out->length;
    text_add(out, status->place_named ? status->place_label : branch_defs[status->branch].called);
    text_capitalize(out, start);
    if (!status->place_named && status->place_number != 0) {
        text_format(out, ", level %d", status->place_number);
    }
}

static void write_titles(struct ui *ui, bool gauged)
{
    const struct character *character = &ui->status.character;
    struct text *titles = &ui->status_titles;
    text_truncate(titles, 0);
    status_add_place(&ui->status, titles);
    text_add_char(titles, '\0');
    size_t title = titles->length;
    write_title(titles, &ui->status, ui->shape.status_columns - 2);
    text_add_char(titles, '\0');
    size_t note = titles->length;
    text_format(titles, "%s %s", race_defs[character->race].adjective, role_title(character->role, character->gender));
    ui->frame.map_title = titles->bytes;
    ui->frame.status_title = gauged ? titles->bytes + title : NULL;
    ui->frame.status_note = titles->bytes + note;
}

static void lay_out(struct ui *ui)
{
    struct lines *lines = &ui->status_lines;
    bool gauged = ui->shape.framed && ui->shape.status_rows >= GAUGED_ROWS;
    for (enum squeeze squeeze = SQUEEZE_NOTHING; squeeze <= SQUEEZE_ALL_BUT_HEALTH; squeeze++) {
        ui->turn_digits.length = 0;
        (gauged ? lay_out_gauges : lay_out_lines)(ui, squeeze);
        if (!lines->clipped) {
            break;
        }
    }
    if (ui->shape.framed) {
        write_titles(ui, gauged);
    }
    lines_seal(lines);
    ui->frame.status = lines->at;
    ui->frame.status_count = lines->count;
    ui->frame.changed_parts |= PART_STATUS;
    ui->frame.turn_alone = false;
}

static void advance_turn(struct ui *ui)
{
    if (!field_turn_again(ui)) {
        lay_out(ui);
    } else if (!(ui->frame.changed_parts & PART_STATUS)) {
        ui->frame.changed_parts |= PART_STATUS;
        ui->frame.turn_alone = true;
    }
}

static bool same_but_for_turn(const struct status_view *a, const struct status_view *b)
{
    return a->time_stands_still == b->time_stands_still && a->name == b->name && a->title == b->title &&
           a->character.alignment == b->character.alignment &&
           memcmp(a->attributes, b->attributes, sizeof a->attributes) == 0 && a->depth == b->depth &&
           a->place == b->place && a->place_label == b->place_label && a->gold == b->gold &&
           a->experience == b->experience && a->score == b->score && a->hp == b->hp && a->max_hp == b->max_hp &&
           a->energy == b->energy && a->max_energy == b->max_energy && a->armor_class == b->armor_class &&
           a->level == b->level && a->sanity == b->sanity && a->insight == b->insight && a->hunger == b->hunger &&
           a->load == b->load && a->changed_form == b->changed_form && a->chain == b->chain &&
           memcmp(&a->conditions, &b->conditions, sizeof a->conditions) == 0;
}

void status_lines_refresh(struct ui *ui)
{
    struct status_view before = ui->status;
    view_status(ui->g, &ui->status);
    /* A watcher who joins is sent everything since the last repaint, which a new level makes cheap. */
    if (before.place != ui->status.place && before.name) {
        ui->frame.repaint = true;
    }
    ui->map.current &= before.place == ui->status.place;
    /* The clock moves only when the screen is drawn anyway, so that an idle game stays silent. */
    time_t minute = ui->options->clock ? time(NULL) / MINUTE * MINUTE : 0;
    ui->status_current &= minute == ui->clock;
    ui->clock = minute;
    if (highlights_follow(ui) || !ui->status_current || !same_but_for_turn(&before, &ui->status)) {
        ui->status_current = true;
        lay_out(ui);
    } else if (before.turn != ui->status.turn && status_shows_turn(ui)) {
        advance_turn(ui);
    }
}
