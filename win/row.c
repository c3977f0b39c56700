/* Text, with its wide characters and accents, and the sides of boxes. */
#include "win/row.h"

#include "base/columns.h"
#include "base/text.h"
#include "win/charset.h"

#include <string.h>
#include <uchar.h>

enum { JOIN_UP = 1, JOIN_RIGHT = 2, JOIN_DOWN = 4, JOIN_LEFT = 8 };

void row_blank(struct writer writer)
{
    if (writer.x >= writer.end) {
        return;
    }
    if (cell_character(writer.row[writer.x]) == CELL_TAIL) {
        writer.row[writer.x - 1] = CELL_BLANK;
    }
    if (cell_is_wide(writer.row[writer.end - 1])) {
        writer.row[writer.end] = CELL_BLANK;
    }
    memset(writer.row + writer.x, CELL_BLANK, (size_t)(writer.end - writer.x) * sizeof(cell));
}

/* A cell has room for one accent, which goes to the last character that was written. */
static void join_mark(struct writer *writer, int start, uint32_t mark)
{
    int x = writer->x - 1;
    x -= x > start && cell_character(writer->row[x]) == CELL_TAIL;
    if (x >= start && !cell_mark(writer->row[x]) && charset_agrees_on(mark)) {
        writer->row[x] |= (cell)mark << MARK_SHIFT;
    }
}

/* A character of disputed width would put the rest of its row out of step. */
static void write_character(struct writer *writer, uint32_t character, int columns, cell pen)
{
    cell *at = writer->row + writer->x;
    bool sure = charset_agrees_on(character);
    at[0] = cell_of(sure ? character | (cell)(columns > 1) << WIDE_SHIFT : '?', pen);
    if (columns > 1) {
        at[1] = cell_of(sure ? CELL_TAIL : '?', pen);
    }
    writer->x += columns;
}

/* Returns the rest of the text. */
static const char *write_ascii(struct writer *writer, const char *text, cell pen)
{
    cell *row = writer->row;
    int x = writer->x;
    for (int end = writer->end; x < end && *text && (unsigned char)*text < 0x80; x++) {
        row[x] = cell_of((cell)*text++, pen);
    }
    writer->x = x;
    return text;
}

void row_write(struct writer *writer, const char *text, cell pen)
{
    for (int start = writer->x; text && *(text = write_ascii(writer, text, pen));) {
        uint32_t character = 0;
        text += max(1, utf8_decode(text, &character));
        int columns = character < 0x80 ? 1 : character_columns(character);
        if (writer->x + columns > writer->end) {
            return;
        }
        if (columns == 0) {
            join_mark(writer, start, character);
        } else {
            write_character(writer, character, columns, pen);
        }
    }
}

void row_write_line(struct writer writer, const struct screen_line *line)
{
    for (int i = 0; i < line->count; i++) {
        row_write(&writer, line->spans[i].text, pen_of(line->spans[i].ink));
    }
}

cell row_square(struct tile tile)
{
    bool fits = tile.character < 0x80 || (character_columns(tile.character) == 1 && charset_agrees_on(tile.character));
    return cell_of(fits ? tile.character : '?', pen_of(tile.ink));
}

void row_trace_box(uint8_t *joins, struct pane box, int y)
{
    if (!pane_holds_row(box, y)) {
        return;
    }
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;
    uint8_t upright = (y > box.y ? JOIN_UP : 0) | (y < bottom ? JOIN_DOWN : 0);
    joins[box.x] |= upright;
    joins[right] |= upright;
    for (int x = box.x; (y == box.y || y == bottom) && x < right; x++) {
        joins[x] |= JOIN_RIGHT;
        joins[x + 1] |= JOIN_LEFT;
    }
}

void row_draw_joins(cell *row, const uint8_t *joins, int width, cell pen)
{
    static const char32_t lines[] = U" │─╰││╭├─╯─┴╮┤┬┼";
    for (int x = 0; x < width; x++) {
        if (joins[x]) {
            row[x] = cell_of(lines[joins[x]], pen);
        }
    }
}

void row_draw_uprights(cell *row, struct pane box, cell pen)
{
    row[box.x] = row[box.x + box.width - 1] = cell_of(U'│', pen);
}

static void write_label(struct writer *writer, const char *label, struct ink ink)
{
    row_write(writer, " ", 0);
    row_write(writer, label, pen_of(ink));
    row_write(writer, " ", 0);
}

void row_label(struct writer side, const char *title, const char *note)
{
    if (title && *title) {
        write_label(&side, title, (struct ink){.color = TINT_TITLE, .style = STYLE_BOLD});
    }
    int start = note && *note ? side.end - columns_of(note) - LABEL_MARGINS : -1;
    if (start >= side.x) {
        side.x = start;
        write_label(&side, note, (struct ink){.color = TINT_FAINT});
    }
}

int line_columns(const struct screen_line *line)
{
    int columns = 0;
    for (int i = 0; i < line->count; i++) {
        columns += columns_of(line->spans[i].text);
    }
    return columns;
}
