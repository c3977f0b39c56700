/* The runner's side of a port: frames as text, and keys from text. */
#include "tests/scenarios/scenario.h"

#include <string.h>

void add_line_text(const struct screen_line *line, struct text *out)
{
    for (int i = 0; i < line->count; i++) {
        text_add(out, line->spans[i].text);
    }
    text_add_char(out, '\n');
}

static void add_map_row(const struct tile *row, struct text *out)
{
    size_t end = out->length;
    for (int x = 1; x < MAP_WIDTH; x++) {
        uint32_t character = row[x].character ? row[x].character : ' ';
        text_add_char(out, (char)(character <= '~' ? character : '?'));
        end = character == ' ' ? end : out->length;
    }
    bool blank = out->bytes[end - (end > 0)] == '\n' || end == 0;
    text_truncate(out, end);
    text_add(out, blank ? "" : "\n");
}

void add_screen_text(const struct frame *frame, struct text *out)
{
    for (int i = 0; i < frame->message_count; i++) {
        add_line_text(&frame->messages[i], out);
    }
    if (frame->overlay) {
        for (int i = 0; i < frame->overlay->count; i++) {
            add_line_text(&frame->overlay->lines[i], out);
        }
        text_format(out, "%s\n", frame->overlay->footer ? frame->overlay->footer : "");
    }
    for (int y = 0; y < MAP_HEIGHT; y++) {
        add_map_row(frame->map[y], out);
    }
    for (int i = 0; i < frame->status_count; i++) {
        add_line_text(&frame->status[i], out);
    }
}

static int key_called(struct run *run, const char *name)
{
    static const struct {
        const char *name;
        int key;
    } keys[] = {
        {"esc", INPUT_ESCAPE}, {"enter", '\r'},         {"space", ' '},
        {"tab", '\t'},         {"backspace", '\b'},     {"del", 0x7F},
        {"quote", '"'},        {"up", INPUT_UP},        {"down", INPUT_DOWN},
        {"left", INPUT_LEFT},  {"right", INPUT_RIGHT},  {"home", INPUT_HOME},
        {"end", INPUT_END},    {"pgup", INPUT_PAGE_UP}, {"pgdn", INPUT_PAGE_DOWN},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(keys[i].name, name) == 0) {
            return keys[i].key;
        }
    }
    if (strlen(name) == 2 && name[0] == '^') {
        return name[1] & 0x1F;
    }
    if (strlen(name) == 3 && starts_with(name, "M-")) {
        return INPUT_ALT + name[2];
    }
    const struct item *item = item_called(run->g, &run->g->you->pack, name);
    if (!item) {
        fail_run(run, "{%s} is neither a key nor an item in the pack", name);
    }
    return item ? item->letter : INPUT_ESCAPE;
}

int take_key(struct run *run)
{
    const char *close = *run->keys == '{' ? strchr(run->keys, '}') : NULL;
    if (!close) {
        return (unsigned char)*run->keys++;
    }
    char *name = strndup(run->keys + 1, (size_t)(close - run->keys - 1));
    int key = key_called(run, name);
    free(name);
    run->keys = close + 1;
    return key;
}
