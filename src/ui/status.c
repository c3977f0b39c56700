/* The status lines, squeezed until they fit. */
#include "ui/screen.h"

#include <string.h>

enum { TITLE_COLUMNS = 30, SHORTEST_NAME = 10 };

/* What is given up for room, in order. Conditions come last on their line, the fatal ones leading. */
enum squeeze {
    SQUEEZE_NOTHING,
    SQUEEZE_LABELS,
    SQUEEZE_LABELS_MORE,
    SQUEEZE_EXPERIENCE,
    SQUEEZE_TURN,
    SQUEEZE_GOLD,
    SQUEEZE_ALL_BUT_HEALTH
};

#define LABEL_OF(def, squeeze) ((def)->labels[min((squeeze), (def)->label_count - 1)])

static struct ink status_ink(const struct ui *ui, enum color color, uint8_t style)
{
    return ui->options->statuscolors ? screen_ink(ui, (struct ink){.color = color, .style = style}) : PLAIN_INK;
}

static struct ink health_ink(const struct ui *ui)
{
    int64_t hp = ui->status.hp;
    int64_t most = ui->status.max_hp;
    if (hp >= most) {
        return status_ink(ui, COLOR_GREEN, 0);
    }
    if (3 * hp >= most) {
        return status_ink(ui, 3 * hp >= 2 * most ? COLOR_NONE : COLOR_YELLOW, 0);
    }
    return status_ink(ui, COLOR_RED, 7 * hp < most ? STYLE_INVERSE : 0);
}

static void add_label(struct lines *lines, const char *label, struct ink ink)
{
    if (lines->column > 0) {
        lines_add(lines, " ", PLAIN_INK);
    }
    lines_add(lines, label, ink);
}

static void add_field(struct lines *lines, const char *label, int64_t number)
{
    add_label(lines, label, PLAIN_INK);
    lines_add_number(lines, number, PLAIN_INK);
}

static void add_gauge(struct lines *lines, const char *label, int now, int most, struct ink ink)
{
    add_label(lines, label, PLAIN_INK);
    lines_add_number(lines, max(now, 0), ink);
    lines_add(lines, "(", ink);
    lines_add_number(lines, most, ink);
    lines_add(lines, ")", ink);
}

/* The name gives way to the rank, but only so far. */
static void write_title(struct text *title, const struct status_view *status, int columns)
{
    int room = max(SHORTEST_NAME, columns - columns_of(status->title) - (int)strlen(" the "));
    text_add_bytes(title, status->name, bytes_within(status->name, room));
    text_capitalize(title, 0);
    text_add(title, " the ");
    size_t rank = title->length;
    text_add(title, status->title);
    text_capitalize(title, rank);
    text_truncate(title, bytes_within(text_string(title), columns));
    size_t padding = (size_t)(columns - columns_of(text_string(title)));
    memset(text_extend(title, padding), ' ', padding);
}

static void add_title(struct ui *ui, int columns)
{
    struct lines *lines = &ui->status_lines;
    const struct status_view *status = &ui->status;
    struct text title = {0};
    if (ui->options->hitpointbar) {
        columns -= (int)strlen("[]");
        write_title(&title, status, columns);
        int64_t most = max(status->max_hp, 1);
        size_t filled = bytes_within(title.bytes, (int)(((int64_t)max(status->hp, 0) * columns + most - 1) / most));
        lines_add(lines, "[", PLAIN_INK);
        lines_add_bytes(lines, title.bytes, filled, (struct ink){health_ink(ui).color, .style = STYLE_INVERSE});
        lines_add(lines, title.bytes + filled, PLAIN_INK);
        lines_add(lines, "]", PLAIN_INK);
    } else {
        write_title(&title, status, columns);
        lines_add(lines, title.bytes, PLAIN_INK);
    }
    text_free(&title);
}

static void add_attributes(struct lines *lines, const int *attributes)
{
    static const char labels[ATTRIBUTE_COUNT][sizeof "St:"] = {"", "St:", "Dx:", "Co:", "In:", "Wi:", "Ch:"};
    int strength = attributes[ATTRIBUTE_STRENGTH];
    if (strength <= STRENGTH_18 || strength > STRENGTH_18_100) {
        add_field(lines, "St:", strength <= STRENGTH_18 ? strength : strength - STRENGTH_18_100 + STRENGTH_18);
    } else if (strength == STRENGTH_18_100) {
        add_label(lines, "St:18/**", PLAIN_INK);
    } else {
        add_field(lines, strength - STRENGTH_18 < 10 ? "St:18/0" : "St:18/", strength - STRENGTH_18);
    }
    for (int attribute = ATTRIBUTE_DEXTERITY; attribute < ATTRIBUTE_COUNT; attribute++) {
        add_field(lines, labels[attribute], attributes[attribute]);
    }
}

static void add_alignment(struct lines *lines, struct character character)
{
    const char *name = alignment_word(character);
    add_label(lines, (char[]){(char)(name[0] - 'a' + 'A'), '\0'}, PLAIN_INK);
    lines_add(lines, name + 1, PLAIN_INK);
}

static void add_first_line(struct ui *ui, bool tall, int title_columns)
{
    struct lines *lines = &ui->status_lines;
    lines_clear(lines, ui->shape.status_columns);
    lines_start(lines);
    add_title(ui, title_columns);
    add_attributes(lines, ui->status.attributes);
    if (!tall) {
        add_alignment(lines, ui->status.character);
    }
    if (ui->options->showscore) {
        add_field(lines, "S:", ui->status.score);
    }
}

static void add_place(struct lines *lines, const struct status_view *status)
{
    add_label(lines, status->place_label, PLAIN_INK);
    if (status->place_named) {
        return;
    }
    lines_add(lines, ":", PLAIN_INK);
    lines_add_number(lines, status->place_number, PLAIN_INK);
}

static void add_vitals(struct ui *ui, enum squeeze squeeze)
{
    struct lines *lines = &ui->status_lines;
    const struct status_view *status = &ui->status;
    if (squeeze < SQUEEZE_GOLD) {
        add_field(lines, "$:", status->gold);
    }
    add_gauge(lines, "HP:", status->hp, status->max_hp, health_ink(ui));
    if (squeeze == SQUEEZE_ALL_BUT_HEALTH) {
        return;
    }
    add_gauge(lines, "Pw:", status->energy, status->max_energy, PLAIN_INK);
    add_field(lines, "AC:", status->armor_class);
    add_field(lines, status->changed_form ? "HD:" : "Xp:", status->level);
    if (ui->options->showexp && !status->changed_form && squeeze < SQUEEZE_EXPERIENCE) {
        lines_add(lines, "/", PLAIN_INK);
        lines_add_number(lines, status->experience, PLAIN_INK);
    }
    if (status->has_sanity) {
        add_field(lines, "San:", status->sanity);
        add_field(lines, "Ins:", status->insight);
    }
}

static void add_conditions(struct ui *ui, bool fatal, enum squeeze squeeze)
{
    for (int condition = 1; condition < CONDITION_COUNT; condition++) {
        const struct condition_def *def = &condition_defs[condition];
        if (set_has(ui->status.conditions, condition) && def->fatal == fatal) {
            add_label(&ui->status_lines, LABEL_OF(def, squeeze), status_ink(ui, def->color, fatal ? STYLE_INVERSE : 0));
        }
    }
}

static void add_states(struct ui *ui, enum squeeze squeeze)
{
    const struct hunger_def *hunger = &hunger_defs[ui->status.hunger];
    const struct load_def *load = &load_defs[ui->status.load];
    add_conditions(ui, true, squeeze);
    if (ui->status.hunger) {
        add_label(&ui->status_lines, LABEL_OF(hunger, squeeze), status_ink(ui, hunger->color, 0));
    }
    if (ui->status.load) {
        add_label(&ui->status_lines, LABEL_OF(load, squeeze), status_ink(ui, load->color, 0));
    }
    add_conditions(ui, false, squeeze);
    if (ui->status.chain) {
        static const char *const points[COMPASS_POINTS] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
        add_label(&ui->status_lines, squeeze ? "Mv:" : "Move:", PLAIN_INK);
        lines_add(&ui->status_lines, points[ui->status.chain - NORTH], status_ink(ui, COLOR_BRIGHT_CYAN, 0));
    }
}

static void add_other_lines(struct ui *ui, bool tall, enum squeeze squeeze)
{
    struct lines *lines = &ui->status_lines;
    lines_start(lines);
    if (tall) {
        add_alignment(lines, ui->status.character);
        add_vitals(ui, SQUEEZE_NOTHING);
        lines_start(lines);
        add_place(lines, &ui->status);
    } else {
        add_place(lines, &ui->status);
        add_vitals(ui, squeeze);
    }
    if (ui->options->time && squeeze < SQUEEZE_TURN) {
        struct ink ink = ui->status.time_stands_still ? status_ink(ui, COLOR_BRIGHT_CYAN, 0) : PLAIN_INK;
        add_label(lines, "T:", ink);
        lines_add_number(lines, ui->status.turn, ink);
    }
    add_states(ui, squeeze);
}

static void lay_out(struct ui *ui)
{
    struct lines *lines = &ui->status_lines;
    bool tall = ui->shape.status_rows >= 3 && ui->options->statuslines != STATUSLINES_TWO;
    int title_columns = TITLE_COLUMNS;
    for (enum squeeze squeeze = SQUEEZE_NOTHING; squeeze <= SQUEEZE_ALL_BUT_HEALTH; squeeze++) {
        add_first_line(ui, tall, title_columns);
        while (lines->clipped && title_columns > SHORTEST_NAME) {
            add_first_line(ui, tall, --title_columns);
        }
        add_other_lines(ui, tall, squeeze);
        if (!lines->clipped) {
            break;
        }
    }
    lines_seal(lines);
    ui->frame.status = lines->at;
    ui->frame.status_count = lines->count;
    ui->frame.changed_parts |= PART_STATUS;
}

static bool same_status(const struct status_view *a, const struct status_view *b)
{
    return a->turn == b->turn && a->time_stands_still == b->time_stands_still && a->name == b->name &&
           a->title == b->title && a->character.alignment == b->character.alignment &&
           memcmp(a->attributes, b->attributes, sizeof a->attributes) == 0 && a->depth == b->depth &&
           a->place_label == b->place_label && a->gold == b->gold && a->experience == b->experience &&
           a->score == b->score && a->hp == b->hp && a->max_hp == b->max_hp && a->energy == b->energy &&
           a->max_energy == b->max_energy && a->armor_class == b->armor_class && a->level == b->level &&
           a->sanity == b->sanity && a->insight == b->insight && a->hunger == b->hunger && a->load == b->load &&
           a->changed_form == b->changed_form && a->chain == b->chain &&
           memcmp(&a->conditions, &b->conditions, sizeof a->conditions) == 0;
}

void status_lines_refresh(struct ui *ui)
{
    struct status_view before = ui->status;
    view_status(ui->g, &ui->status);
    ui->map.current &= before.place == ui->status.place;
    if (!ui->options->time) {
        before.turn = ui->status.turn;
    }
    if (!ui->status_current || !same_status(&before, &ui->status)) {
        ui->status_current = true;
        lay_out(ui);
    }
}
