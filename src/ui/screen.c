/* Showing the frame, and reading keys. */
#include "ui/screen.h"

#include "ui/messages.h"

enum { ALL_ROWS = (1U << MAP_HEIGHT) - 1 };

static void forget_what_is_drawn(struct ui *ui)
{
    ui->shape = ui->port->shape(ui->port->context);
    ui->options_shown = ui->options->revision;
    ui->map.current = ui->status_current = false;
    ui->frame.changed_parts = PART_MESSAGES | PART_STATUS | PART_OVERLAY;
}

void screen_reset(struct ui *ui)
{
    forget_what_is_drawn(ui);
    ui->frame.changed_rows = ALL_ROWS;
    ui->frame.repaint = true;
}

void screen_show(struct ui *ui)
{
    struct frame *frame = &ui->frame;
    if (ui->options_shown != ui->options->revision) {
        forget_what_is_drawn(ui);
    }
    if (ui->g) {
        status_lines_refresh(ui);
        map_refresh(ui);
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
    frame->repaint = false;
}

void screen_set_overlay(struct ui *ui, const struct overlay *overlay)
{
    ui->frame.overlay = overlay;
    ui->frame.changed_parts |= PART_OVERLAY;
    ui->frame.cursor = overlay ? CURSOR_IN_OVERLAY : CURSOR_ON_MAP;
}

static int next_input(struct ui *ui)
{
    int key = ui->unread_key;
    ui->unread_key = 0;
    if (!key && !ui->hung_up) {
        screen_show(ui);
        key = ui->port->read_key(ui->port->context);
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

int screen_key(struct ui *ui)
{
    int key = next_input(ui);
    if (key & INPUT_ALT) {
        return part_escape_from_key(ui, key);
    }
    return key == CONTROL('C') ? INPUT_ESCAPE : key;
}

int screen_command_key(struct ui *ui)
{
    int key = next_input(ui);
    while (key == INPUT_RESIZE) {
        key = next_input(ui);
    }
    if (!(key & INPUT_ALT)) {
        return key;
    }
    int plain = key & ~INPUT_ALT;
    return ui->options->altmeta && plain > ' ' && plain < DELETE_KEY ? plain | META : part_escape_from_key(ui, key);
}

struct ink screen_ink(const struct ui *ui, struct ink ink)
{
    if (!ui->options->color) {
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
