/* Showing the frame, and reading keys. */
#include "ui/screen.h"

#include "ui/display/panels.h"
#include "ui/messages.h"
#include "ui/program.h"

enum { ALL_ROWS = (1U << MAP_HEIGHT) - 1 };

static struct preferences preferences_of(const struct options *options)
{
    bool seeing = !options->screen_reader;
    return (struct preferences){
        .panels = {[PANEL_SIGHTS] = options->perm_sights && seeing, [PANEL_PACK] = options->perm_invent && seeing},
        .more_messages = options->msg_grow && seeing,
        .tall_status = options->statuslines != STATUSLINES_TWO,
        .gauges = options->hitpointbar && options->statuslines == STATUSLINES_AUTO,
        .unadorned = !seeing,
        .shading = options->hilite_sight,
        .mouse = options->mouse_support,
        .palette = options->color && seeing ? (enum palette)options->palette : PALETTE_MONO,
        .backdrop = (enum backdrop)options->background,
    };
}

void screen_forget(struct ui *ui)
{
    struct preferences preferences = preferences_of(ui->options);
    if (ui->port->prefer && ui->port->prefer(ui->port->context, &preferences)) {
        ui->frame.repaint = true;
    }
    ui->shape = ui->port->shape(ui->port->context);
    ui->options_shown = ui->options->revision;
    ui->map.current = ui->status_current = ui->panels.pack_current = false;
    ui->frame.changed_parts = PART_MESSAGES | PART_STATUS | PART_OVERLAY | PART_PANELS;
}

void screen_reset(struct ui *ui)
{
    screen_forget(ui);
    ui->frame.changed_rows = ALL_ROWS;
    ui->frame.repaint = true;
}

void screen_heed_options(struct ui *ui)
{
    if (ui->options_shown != ui->options->revision) {
        screen_forget(ui);
    }
}

void screen_show(struct ui *ui)
{
    struct frame *frame = &ui->frame;
    screen_heed_options(ui);
    if (ui->g) {
        status_lines_refresh(ui);
        map_refresh(ui);
        panels_refresh(ui);
        if (view_advice(ui->g)) {
            lesson_draw(ui);
        }
        frame->cursor_at = on_map(ui->cursor_at) ? ui->cursor_at : view_hero_pos(ui->g);
    }
    if (frame->changed_parts & PART_MESSAGES) {
        messages_compose(ui);
    }
    ui->port->show(ui->port->context, frame);
    frame->changed_rows = frame->changed_parts = 0;
    frame->repaint = frame->turn_alone = frame->new_more = false;
    for (int panel = 0; panel < PANEL_COUNT; panel++) {
        frame->panels[panel].changed = false;
    }
}

void screen_set_overlay(struct ui *ui, const struct overlay *overlay)
{
    ui->frame.overlay = overlay;
    ui->frame.changed_parts |= PART_OVERLAY;
    ui->frame.cursor = overlay ? CURSOR_IN_OVERLAY : CURSOR_ON_MAP;
}

static int next_input(struct ui *ui, bool wants_text)
{
    int key = ui->unread_key;
    ui->unread_key = 0;
    if (!key && !ui->hung_up) {
        screen_show(ui);
        do {
            key = ui->port->program ? program_key(ui) : ui->port->read_key(ui->port->context);
        } while (key & INPUT_TEXT && !wants_text);
        key &= ~INPUT_TEXT;
    }
    if (key == INPUT_RESIZE) {
        screen_reset(ui);
    }
    ui->hung_up |= key == INPUT_HANGUP;
    if (ui->hung_up && !ui->between_commands) {
        ui->owner->abandon(ui->owner->context);
    }
    return ui->hung_up ? INPUT_ESCAPE : key;
}

static int part_escape_from_key(struct ui *ui, int key)
{
    ui->unread_key = key & ~INPUT_ALT;
    return INPUT_ESCAPE;
}

static int plain_key(struct ui *ui, int key)
{
    if (key & INPUT_ALT) {
        return part_escape_from_key(ui, key);
    }
    return key == CONTROL('C') ? INPUT_ESCAPE : key;
}

int screen_key(struct ui *ui)
{
    return plain_key(ui, next_input(ui, false));
}

int screen_text_key(struct ui *ui)
{
    return plain_key(ui, next_input(ui, true));
}

int screen_command_key(struct ui *ui)
{
    int key = next_input(ui, false);
    while (key == INPUT_RESIZE) {
        key = next_input(ui, false);
    }
    if (!(key & INPUT_ALT)) {
        return key;
    }
    int plain = key & ~INPUT_ALT;
    return ui->options->altmeta && plain > ' ' && plain < DELETE_KEY ? plain | META : part_escape_from_key(ui, key);
}

bool screen_drop_keys(struct ui *ui)
{
    bool held = ui->unread_key != 0;
    ui->unread_key = 0;
    return (ui->port->drop_keys && ui->port->drop_keys(ui->port->context)) || held;
}

struct spot screen_spot(const struct ui *ui)
{
    return ui->port->pointed_at ? ui->port->pointed_at(ui->port->context) : (struct spot){.part = SPOT_NOTHING};
}

bool screen_key_waiting(const struct ui *ui)
{
    return ui->unread_key || (ui->port->key_waiting && ui->port->key_waiting(ui->port->context));
}

void screen_linger(struct ui *ui, int milliseconds)
{
    if (ui->options->screen_reader || screen_key_waiting(ui)) {
        return;
    }
    screen_show(ui);
    if (milliseconds > 0) {
        ui->port->delay(ui->port->context, milliseconds);
    }
}

bool screen_has_color(const struct ui *ui)
{
    const struct options *options = ui->options;
    return options->color && options->palette != PALETTE_MONO && !options->screen_reader && !ui->shape.colorless;
}

bool screen_needs_styles(const struct ui *ui)
{
    return !screen_has_color(ui) || ui->options->palette > PALETTE_RICH;
}

struct ink screen_adornment(const struct ui *ui, enum color color)
{
    return (struct ink){.color = ui->shape.framed && screen_has_color(ui) ? color : COLOR_NONE};
}

struct ink screen_ink(const struct ui *ui, struct ink ink)
{
    if (!screen_has_color(ui)) {
        return (struct ink){.style = ink.style};
    }
    if (ink.color == COLOR_BLACK && !ui->options->use_darkgray) {
        ink.color = COLOR_BLUE;
    }
    if (ink.background && (ink.color == ink.background || ink.color == COLOR_BLACK)) {
        ink.color = COLOR_WHITE;
    }
    return ink;
}
