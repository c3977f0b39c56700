/* Filling the panels. Each is looked into for every frame, so that it cannot go stale, and sent only if it differs. */
#include "ui/display/panels.h"

#include "lore.h"
#include "ui/items.h"
#include "ui/lore/explain.h"
#include "ui/menu/rows.h"
#include "ui/messages.h"
#include "ui/screen.h"
#include "ui/settings/bindings.h"

#include <stdio.h>
#include <string.h>

static struct lines *start_draft(struct ui *ui, enum panel_kind kind)
{
    struct panel_state *panel = &ui->panels.each[kind];
    panel->marks = reallocate(panel->marks, (size_t)ui->shape.panel_rows[kind], sizeof *panel->marks);
    memset(panel->marks, 0, (size_t)ui->shape.panel_rows[kind] * sizeof *panel->marks);
    lines_clear(&ui->panels.draft, ui->shape.panel_columns);
    return &ui->panels.draft;
}

static void publish(struct ui *ui, enum panel_kind kind, const char *title, const char *note)
{
    struct panel_state *panel = &ui->panels.each[kind];
    struct lines draft = ui->panels.draft;
    if (ui->frame.panels[kind].title && lines_equal(&draft, &panel->lines) && strcmp(note, panel->note) == 0) {
        return;
    }
    ui->panels.draft = panel->lines;
    panel->lines = draft;
    lines_seal(&panel->lines);
    snprintf(panel->note, sizeof panel->note, "%s", note);
    ui->frame.panels[kind] = (struct panel){draft.at, draft.count, title, panel->note, .changed = true};
    ui->frame.changed_parts |= PART_PANELS;
}

static void add_remark(const struct ui *ui, struct lines *lines, const char *remark)
{
    lines_start(lines);
    lines_add(lines, remark, screen_ink(ui, (struct ink){.color = TINT_FAINT}));
}

static int count_headings(const struct menu *menu)
{
    int count = 0;
    EACH (entry, entry, &menu->entries) {
        count += entry->heading;
    }
    return count;
}

/* If there is room, a blank line parts each class from the last. */
static void write_pack(struct ui *ui, const struct stock *pack, const char *summary)
{
    struct lines *lines = start_draft(ui, PANEL_PACK);
    struct menu menu = {0};
    struct menu_rows rows = {0};
    menu_add_stock(ui, &menu, pack, false);
    menu_rows_wrap(ui, &menu, lines->limit, &rows);
    int height = ui->shape.panel_rows[PANEL_PACK];
    int top = ui->panels.pack_top = clamp(ui->panels.pack_top, 0, max(rows.count - height, 0));
    int bottom = min(top + height, rows.count);
    bool airy = rows.count + count_headings(&menu) <= height;
    for (int i = top; i < bottom; i++) {
        const struct entry *entry = menu.entries.at[rows.at[i].index];
        if (airy && i > 0 && entry->heading && rows.at[i].first) {
            lines_start(lines);
        }
        ui->panels.each[PANEL_PACK].marks[lines->count].letter = entry->key;
        menu_row_draw(ui, &menu, &rows.at[i], false, lines);
    }
    if (rows.count == 0) {
        add_remark(ui, lines, "Not carrying anything.");
    }
    struct text note = {0};
    if (rows.count > height) {
        text_format(&note, "%d-%d of %d", top + 1, bottom, rows.count);
    } else {
        text_add(&note, summary);
    }
    publish(ui, PANEL_PACK, "Inventory", text_string(&note));
    text_free(&note);
    free(rows.at);
    menu_free(&menu);
}

static void refresh_pack(struct ui *ui)
{
    struct panels *panels = &ui->panels;
    if (!view_pack_changed(ui->g, &panels->pack_memo) && panels->pack_current) {
        return;
    }
    struct stock pack = stock_carried(ui);
    struct text summary = {0};
    if (ui->options->packsummary) {
        add_pack_summary(ui, &summary);
    }
    write_pack(ui, &pack, text_string(&summary));
    panels->pack_current = true;
    text_free(&summary);
    stock_free(&pack);
}

static void add_sight(struct ui *ui, const struct sight *sight, const char *description, int alike)
{
    struct lines *lines = &ui->panels.draft;
    struct tile tile = ui->frame.map[sight->at.y][sight->at.x];
    bool hostile = sight->is_creature && !sight->creature.peaceful;
    char times[PANEL_NOTE_SIZE] = "";
    if (alike > 1) {
        snprintf(times, sizeof times, " (x%d)", alike);
    }
    ui->panels.each[PANEL_SIGHTS].marks[lines->count].at = sight->at;
    lines_start(lines);
    lines_add_bytes(lines, &(char){(char)(tile.character > ' ' && tile.character < DELETE_KEY ? tile.character : ' ')},
                    1, tile.ink);
    lines_add(lines, "  ", PLAIN_INK);
    lines_add_shortened(lines, description, lines->limit - lines->column - columns_of(times),
                        (struct ink){.style = hostile ? STYLE_BOLD : 0});
    lines_add(lines, times, screen_ink(ui, (struct ink){.color = TINT_FAINT}));
}

/* Takes out of the list those after the first that read just as it does, and returns how many there were in all. */
static int gather_alike(struct text *descriptions, int count)
{
    int alike = 1;
    for (int i = 1; i < count; i++) {
        if (descriptions[i].length == descriptions->length &&
            strcmp(text_string(&descriptions[i]), text_string(descriptions)) == 0) {
            text_truncate(&descriptions[i], 0);
            alike++;
        }
    }
    return alike;
}

static void refresh_sights(struct ui *ui)
{
    struct lines *lines = start_draft(ui, PANEL_SIGHTS);
    struct sight sights[MOST_SIGHTS];
    struct text descriptions[MOST_SIGHTS];
    int count = ui->map.bare ? 0 : sights_list(ui, sights);
    int unlisted = 0;
    for (int i = 0; i < count; i++) {
        descriptions[i] = (struct text){0};
        view_describe(ui->g, sights[i].at, &descriptions[i]);
    }
    for (int i = 0; i < count; i++) {
        if (descriptions[i].length > 0 && lines->count < ui->shape.panel_rows[PANEL_SIGHTS]) {
            add_sight(ui, &sights[i], descriptions[i].bytes, gather_alike(&descriptions[i], count - i));
        } else {
            unlisted += descriptions[i].length > 0;
        }
        text_free(&descriptions[i]);
    }
    if (count == 0) {
        add_remark(ui, lines, "Nothing of note.");
    }
    char note[PANEL_NOTE_SIZE] = "";
    if (unlisted > 0) {
        snprintf(note, sizeof note, "and %d more", unlisted);
    }
    publish(ui, PANEL_SIGHTS, "In view", note);
}

void panels_refresh(struct ui *ui)
{
    if (ui->shape.panel_rows[PANEL_SIGHTS] > 0) {
        refresh_sights(ui);
    }
    if (ui->shape.panel_rows[PANEL_PACK] > 0) {
        refresh_pack(ui);
    }
}

void panels_free(struct ui *ui)
{
    for (int kind = 0; kind < PANEL_COUNT; kind++) {
        lines_free(&ui->panels.each[kind].lines);
        free(ui->panels.each[kind].marks);
    }
    lines_free(&ui->panels.draft);
    pack_memo_free(ui->panels.pack_memo);
}

static bool has_line(const struct ui *ui, enum panel_kind kind, int line)
{
    return line >= 0 && line < min(ui->frame.panels[kind].count, ui->shape.panel_rows[kind]);
}

char panel_letter_at(const struct ui *ui, int line)
{
    return (char)(has_line(ui, PANEL_PACK, line) ? ui->panels.each[PANEL_PACK].marks[line].letter : 0);
}

struct pos panel_square_at(const struct ui *ui, int line)
{
    return has_line(ui, PANEL_SIGHTS, line) ? ui->panels.each[PANEL_SIGHTS].marks[line].at : NOWHERE;
}

void panel_scroll_pack(struct ui *ui, int by)
{
    ui->panels.pack_top = clamp(ui->panels.pack_top + by, 0, LARGEST_COUNT);
    ui->panels.pack_current = false;
}

/* By how many rows a key moves the panel, or 0 if it is not one that does. */
static int scroll_for(const struct ui *ui, int key)
{
    int page = ui->shape.panel_rows[PANEL_PACK];
    enum direction direction = direction_key_heading(ui->options, key).direction;
    const struct {
        bool back, on;
        int rows;
    } moves[] = {
        {key == '<' || key == INPUT_PAGE_UP, key == '>' || key == ' ' || key == INPUT_PAGE_DOWN, page},
        {key == '^' || key == INPUT_HOME, key == '|' || key == INPUT_END, LARGEST_COUNT},
        {key == INPUT_WHEEL_UP, key == INPUT_WHEEL_DOWN, WHEEL_ROWS},
        {direction == NORTH, direction == SOUTH, 1},
    };
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (moves[i].back || moves[i].on) {
            return moves[i].on ? moves[i].rows : -moves[i].rows;
        }
    }
    return 0;
}

void perform_scroll_pack(struct ui *ui)
{
    if (ui->shape.panel_rows[PANEL_PACK] == 0) {
        messages_note(ui, ui->options->perm_invent ? "There is no room for the inventory panel."
                                                   : "The inventory panel is off; its option is perm_invent.");
        return;
    }
    messages_prompt(ui, "Scroll the inventory with Up, Down, < and >; Esc when done. ");
    for (int key = 0; key != INPUT_ESCAPE && !is_enter(key) && key != INPUT_CLICK;) {
        key = screen_key(ui);
        panel_scroll_pack(ui, scroll_for(ui, key));
    }
    messages_end_prompt(ui, NULL);
}
