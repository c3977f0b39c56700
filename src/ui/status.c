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

static struct ink usual_health_ink(const struct ui *ui)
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

static struct ink health_ink(const struct ui *ui)
{
    return highlight_gauge(ui, GAUGE_HP, usual_health_ink(ui));
}

static void add_label(struct lines *lines, const char *label, struct ink ink)
{
    if (lines->column > 0) {
        lines_add(lines, " ", PLAIN_INK);
    }
    lines_add(lines, label, ink);
}

static void add_field(struct lines *lines, const char *label, int64_t number, struct ink ink)
{
    add_label(lines, label, ink);
    lines_add_number(lines, number, ink);
}

static struct ink gauge_ink(const struct ui *ui, int gauge)
{
    return highlight_gauge(ui, gauge, PLAIN_INK);
}

static void add_gauge(struct lines *lines, const char *label, int now, int most, struct ink ink, struct ink most_ink)
{
    add_label(lines, label, PLAIN_INK);
    lines_add_number(lines, max(now, 0), ink);
    lines_add(lines, "(", most_ink);
    lines_add_number(lines, most, most_ink);
    lines_add(lines, ")", most_ink);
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
        lines_add(lines, title.bytes, gauge_ink(ui, GAUGE_TITLE));
    }
    text_free(&title);
}

static void add_attributes(struct ui *ui)
{
    static const char labels[ATTRIBUTE_COUNT][sizeof "St:"] = {"", "St:", "Dx:", "Co:", "In:", "Wi:", "Ch:"};
    struct lines *lines = &ui->status_lines;
    const int *attributes = ui->status.attributes;
    int strength = attributes[ATTRIBUTE_STRENGTH];
    struct ink ink = gauge_ink(ui, ATTRIBUTE_STRENGTH);
    if (strength <= STRENGTH_18 || strength > STRENGTH_18_100) {
        add_field(lines, "St:", strength <= STRENGTH_18 ? strength : strength - STRENGTH_18_100 + STRENGTH_18, ink);
    } else if (strength == STRENGTH_18_100) {
        add_label(lines, "St:18/**", ink);
    } else {
        add_field(lines, strength - STRENGTH_18 < 10 ? "St:18/0" : "St:18/", strength - STRENGTH_18, ink);
    }
    for (int attribute = ATTRIBUTE_DEXTERITY; attribute < ATTRIBUTE_COUNT; attribute++) {
        add_field(lines, labels[attribute], attributes[attribute], gauge_ink(ui, attribute));
    }
}

static void add_alignment(struct ui *ui)
{
    const char *name = alignment_word(ui->status.character);
    struct ink ink = gauge_ink(ui, GAUGE_ALIGNMENT);
    add_label(&ui->status_lines, (char[]){(char)(name[0] - 'a' + 'A'), '\0'}, ink);
    lines_add(&ui->status_lines, name + 1, ink);
}

static void add_first_line(struct ui *ui, bool tall, int title_columns)
{
    struct lines *lines = &ui->status_lines;
    lines_clear(lines, ui->shape.status_columns);
    lines_start(lines);
    add_title(ui, title_columns);
    add_attributes(ui);
    if (!tall) {
        add_alignment(ui);
    }
    if (ui->options->showscore) {
        add_field(lines, "S:", ui->status.score, gauge_ink(ui, GAUGE_SCORE));
    }
}

static void add_place(struct lines *lines, const struct status_view *status, struct ink ink)
{
    add_label(lines, status->place_label, ink);
    if (status->place_named) {
        return;
    }
    lines_add(lines, ":", ink);
    lines_add_number(lines, status->place_number, ink);
}

static void add_vitals(struct ui *ui, enum squeeze squeeze)
{
    struct lines *lines = &ui->status_lines;
    const struct status_view *status = &ui->status;
    if (squeeze < SQUEEZE_GOLD) {
        add_field(lines, "$:", status->gold, gauge_ink(ui, GAUGE_GOLD));
    }
    add_gauge(lines, "HP:", status->hp, status->max_hp, health_ink(ui),
              highlight_gauge(ui, GAUGE_MAX_HP, health_ink(ui)));
    if (squeeze == SQUEEZE_ALL_BUT_HEALTH) {
        return;
    }
    struct ink energy_ink = gauge_ink(ui, GAUGE_ENERGY);
    add_gauge(lines, "Pw:", status->energy, status->max_energy, energy_ink,
              highlight_gauge(ui, GAUGE_MAX_ENERGY, energy_ink));
    add_field(lines, "AC:", status->armor_class, gauge_ink(ui, GAUGE_ARMOR_CLASS));
    add_field(lines, status->changed_form ? "HD:" : "Xp:", status->level, gauge_ink(ui, GAUGE_LEVEL));
    if (ui->options->showexp && !status->changed_form && squeeze < SQUEEZE_EXPERIENCE) {
        lines_add(lines, "/", PLAIN_INK);
        lines_add_number(lines, status->experience, gauge_ink(ui, GAUGE_EXPERIENCE));
    }
    if (status->has_sanity) {
        add_field(lines, "San:", status->sanity, PLAIN_INK);
        add_field(lines, "Ins:", status->insight, PLAIN_INK);
    }
}

static void add_conditions(struct ui *ui, bool fatal, enum squeeze squeeze)
{
    for (int condition = 1; condition < CONDITION_COUNT; condition++) {
        const struct condition_def *def = &condition_defs[condition];
        if (set_has(ui->status.conditions, condition) && def->fatal == fatal) {
            struct ink ink = status_ink(ui, def->color, fatal ? STYLE_INVERSE : 0);
            add_label(&ui->status_lines, LABEL_OF(def, squeeze),
                      highlight_condition(ui, (enum condition)condition, ink));
        }
    }
}

static void add_states(struct ui *ui, enum squeeze squeeze)
{
    const struct hunger_def *hunger = &hunger_defs[ui->status.hunger];
    const struct load_def *load = &load_defs[ui->status.load];
    add_conditions(ui, true, squeeze);
    if (ui->status.hunger) {
        add_label(&ui->status_lines, LABEL_OF(hunger, squeeze),
                  highlight_gauge(ui, GAUGE_HUNGER, status_ink(ui, hunger->color, 0)));
    }
    if (ui->status.load) {
        add_label(&ui->status_lines, LABEL_OF(load, squeeze),
                  highlight_gauge(ui, GAUGE_LOAD, status_ink(ui, load->color, 0)));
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
        add_alignment(ui);
        add_vitals(ui, SQUEEZE_NOTHING);
        lines_start(lines);
        add_place(lines, &ui->status, gauge_ink(ui, GAUGE_DEPTH));
    } else {
        add_place(lines, &ui->status, gauge_ink(ui, GAUGE_DEPTH));
        add_vitals(ui, squeeze);
    }
    if (ui->options->time && squeeze < SQUEEZE_TURN) {
        struct ink ink =
            ui->status.time_stands_still ? status_ink(ui, COLOR_BRIGHT_CYAN, 0) : gauge_ink(ui, GAUGE_TURN);
        add_field(lines, "T:", ui->status.turn, ink);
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
    if (highlights_follow(ui) || !ui->status_current || !same_status(&before, &ui->status)) {
        ui->status_current = true;
        lay_out(ui);
    }
}
