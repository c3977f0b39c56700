/* The fields of the status, and their colors. */
#include "ui/status_fields.h"

#include "ui/screen.h"

#include <string.h>

#define LABEL_OF(def, squeeze) ((def)->labels[clamp((int)(squeeze)-SQUEEZE_CLOCK, 0, (def)->label_count - 1)])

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

/* In a frame, labels stand back from their numbers, unless a rule has colored both. */
static struct ink label_ink(const struct ui *ui, struct ink ink)
{
    return same_ink(ink, PLAIN_INK) && ui->options->statuscolors ? screen_adornment(ui, TINT_FAINT) : ink;
}

static void add_field(struct ui *ui, const char *label, int64_t number, struct ink ink)
{
    add_label(&ui->status_lines, label, label_ink(ui, ink));
    lines_add_number(&ui->status_lines, number, ink);
}

static struct ink gauge_ink(const struct ui *ui, int gauge)
{
    return highlight_gauge(ui, gauge, PLAIN_INK);
}

static void add_gauge(struct ui *ui, const char *label, int now, int most, struct ink ink, struct ink most_ink)
{
    struct lines *lines = &ui->status_lines;
    add_label(lines, label, label_ink(ui, PLAIN_INK));
    lines_add_number(lines, max(now, 0), ink);
    lines_add(lines, "(", most_ink);
    lines_add_number(lines, most, most_ink);
    lines_add(lines, ")", most_ink);
}

/* Any at all shows. */
static int share_of(int columns, int now, int most)
{
    int64_t whole = max(most, 1);
    return (int)(((int64_t)clamp(now, 0, most) * columns + whole - 1) / whole);
}

void write_title(struct text *title, const struct status_view *status, int columns)
{
    struct text whole = {0};
    add_shortened(&whole, status->name, max(SHORTEST_NAME, columns - columns_of(status->title) - (int)strlen(" the ")));
    text_capitalize(&whole, 0);
    text_add(&whole, " the ");
    size_t rank = whole.length;
    text_add(&whole, status->title);
    text_capitalize(&whole, rank);
    add_shortened(title, text_string(&whole), columns);
    text_free(&whole);
}

void field_title(struct ui *ui, int columns)
{
    struct lines *lines = &ui->status_lines;
    struct text title = {0};
    bool barred = ui->options->hitpointbar && !ui->options->screen_reader;
    columns -= barred ? (int)strlen("[]") : 0;
    write_title(&title, &ui->status, columns);
    size_t padding = (size_t)(columns - columns_of(text_string(&title)));
    memset(text_extend(&title, padding), ' ', padding);
    if (barred) {
        size_t filled = bytes_within(title.bytes, share_of(columns, ui->status.hp, ui->status.max_hp));
        lines_add(lines, "[", PLAIN_INK);
        lines_add_bytes(lines, title.bytes, filled, (struct ink){health_ink(ui).color, .style = STYLE_INVERSE});
        lines_add(lines, title.bytes + filled, PLAIN_INK);
        lines_add(lines, "]", PLAIN_INK);
    } else {
        lines_add(lines, title.bytes, gauge_ink(ui, GAUGE_TITLE));
    }
    text_free(&title);
}

void field_attributes(struct ui *ui)
{
    static const char labels[ATTRIBUTE_COUNT][sizeof "St:"] = {"", "St:", "Dx:", "Co:", "In:", "Wi:", "Ch:"};
    const int *attributes = ui->status.attributes;
    int strength = attributes[ATTRIBUTE_STRENGTH];
    struct ink ink = gauge_ink(ui, ATTRIBUTE_STRENGTH);
    if (strength <= STRENGTH_18 || strength > STRENGTH_18_100) {
        add_field(ui, "St:", strength <= STRENGTH_18 ? strength : strength - STRENGTH_18_100 + STRENGTH_18, ink);
    } else if (strength == STRENGTH_18_100) {
        add_label(&ui->status_lines, "St:", label_ink(ui, ink));
        lines_add(&ui->status_lines, "18/**", ink);
    } else {
        add_field(ui, "St:", STRENGTH_18, ink);
        lines_add(&ui->status_lines, strength - STRENGTH_18 < 10 ? "/0" : "/", ink);
        lines_add_number(&ui->status_lines, strength - STRENGTH_18, ink);
    }
    for (int attribute = ATTRIBUTE_DEXTERITY; attribute < ATTRIBUTE_COUNT; attribute++) {
        struct ink its_ink = gauge_ink(ui, attribute);
        add_field(ui, labels[attribute], attributes[attribute], its_ink);
    }
}

void field_alignment(struct ui *ui)
{
    const char *name = alignment_word(ui->status.character);
    struct ink ink = gauge_ink(ui, GAUGE_ALIGNMENT);
    add_label(&ui->status_lines, (char[]){(char)(name[0] - 'a' + 'A'), '\0'}, ink);
    lines_add(&ui->status_lines, name + 1, ink);
}

void field_place(struct ui *ui)
{
    struct lines *lines = &ui->status_lines;
    struct ink ink = gauge_ink(ui, GAUGE_DEPTH);
    if (ui->status.place_named) {
        add_label(lines, ui->status.place_label, ink);
        return;
    }
    add_label(lines, ui->status.place_label, label_ink(ui, ink));
    lines_add(lines, ":", label_ink(ui, ink));
    lines_add_number(lines, ui->status.place_number, ink);
}

void field_gold(struct ui *ui)
{
    add_field(ui, "$:", ui->status.gold, gauge_ink(ui, GAUGE_GOLD));
}

void field_health(struct ui *ui)
{
    struct ink ink = health_ink(ui);
    add_gauge(ui, "HP:", ui->status.hp, ui->status.max_hp, ink, highlight_gauge(ui, GAUGE_MAX_HP, ink));
}

void field_energy(struct ui *ui)
{
    struct ink ink = gauge_ink(ui, GAUGE_ENERGY);
    add_gauge(ui, "Pw:", ui->status.energy, ui->status.max_energy, ink, highlight_gauge(ui, GAUGE_MAX_ENERGY, ink));
}

void field_armor(struct ui *ui)
{
    add_field(ui, "AC:", ui->status.armor_class, gauge_ink(ui, GAUGE_ARMOR_CLASS));
}

void field_level(struct ui *ui, enum squeeze squeeze)
{
    const struct status_view *status = &ui->status;
    add_field(ui, status->changed_form ? "HD:" : "Xp:", status->level, gauge_ink(ui, GAUGE_LEVEL));
    if (ui->options->showexp && !status->changed_form && squeeze < SQUEEZE_EXPERIENCE) {
        lines_add(&ui->status_lines, "/", PLAIN_INK);
        lines_add_number(&ui->status_lines, status->experience, gauge_ink(ui, GAUGE_EXPERIENCE));
    }
}

void field_sanity(struct ui *ui)
{
    if (ui->status.has_sanity) {
        add_field(ui, "San:", ui->status.sanity, PLAIN_INK);
        add_field(ui, "Ins:", ui->status.insight, PLAIN_INK);
    }
}

void field_score(struct ui *ui)
{
    if (ui->options->showscore) {
        add_field(ui, "S:", ui->status.score, gauge_ink(ui, GAUGE_SCORE));
    }
}

void field_turn(struct ui *ui)
{
    if (status_shows_turn(ui)) {
        struct ink still = status_ink(ui, COLOR_BRIGHT_CYAN, STYLE_UNDERLINE);
        add_field(ui, "T:", ui->status.turn, ui->status.time_stands_still ? still : gauge_ink(ui, GAUGE_TURN));
        const struct lines *lines = &ui->status_lines;
        ui->turn_digits.length = lines->clipped ? 0 : lines->digits.length;
        ui->turn_digits.start = lines->texts.length - ui->turn_digits.length;
        ui->frame.turn_line = lines->count - 1;
    }
}

bool field_turn_again(struct ui *ui)
{
    struct lines *lines = &ui->status_lines;
    text_truncate(&lines->digits, 0);
    text_add_number(&lines->digits, ui->status.turn);
    /* A rule may give another turn another color. */
    if (lines->digits.length != ui->turn_digits.length || ui->options->highlight_count > 0) {
        return false;
    }
    memcpy(lines->texts.bytes + ui->turn_digits.start, lines->digits.bytes, lines->digits.length);
    return true;
}

void field_clock(struct ui *ui)
{
    struct tm local;
    char face[sizeof "23:59"];
    if (ui->options->clock && localtime_r(&ui->clock, &local) && strftime(face, sizeof face, "%H:%M", &local)) {
        add_label(&ui->status_lines, face, label_ink(ui, PLAIN_INK));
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

void field_states(struct ui *ui, enum squeeze squeeze)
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
        add_label(&ui->status_lines, squeeze >= SQUEEZE_LABELS ? "Mv:" : "Move:", PLAIN_INK);
        lines_add(&ui->status_lines, points[ui->status.chain - NORTH], status_ink(ui, COLOR_BRIGHT_CYAN, 0));
    }
}

static void add_bar(struct ui *ui, int end, int now, int most, enum color color)
{
    struct lines *lines = &ui->status_lines;
    int columns = end - lines->column;
    for (int i = 0, filled = share_of(columns, now, most); i < columns; i++) {
        lines_add(lines, i < filled ? "■" : "·", status_ink(ui, i < filled ? color : TINT_FRAME, 0));
    }
}

void field_health_bar(struct ui *ui, int end)
{
    enum color color = health_ink(ui).color;
    add_bar(ui, end, ui->status.hp, ui->status.max_hp, color ? color : COLOR_GREEN);
}

void field_energy_bar(struct ui *ui, int end)
{
    add_bar(ui, end, ui->status.energy, ui->status.max_energy, COLOR_BLUE);
}
