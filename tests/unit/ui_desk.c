/* An interface on a port that types a script and keeps what is shown. */
#include "tests/unit/ui_desk.h"

#include "tests/common/options.h"

static struct shape shape(void *context)
{
    return ((struct desk *)context)->shape;
}

static void copy_lines(struct text *screen, const struct screen_line *lines, int count)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < lines[i].count; j++) {
            text_add(screen, lines[i].spans[j].text);
        }
        text_add_char(screen, '\n');
    }
}

static void show(void *context, const struct frame *frame)
{
    struct desk *desk = context;
    desk->changed_rows = frame->changed_rows;
    desk->changed_parts = frame->changed_parts;
    text_truncate(&desk->screen, 0);
    copy_lines(&desk->screen, frame->messages, frame->message_count);
    if (frame->overlay) {
        copy_lines(&desk->screen, frame->overlay->lines, frame->overlay->count);
        text_add(&desk->screen, frame->overlay->footer);
        text_add(&desk->screen, frame->overlay->hint ? frame->overlay->hint : "");
        const struct screen_line *last =
            frame->overlay->count > 0 ? &frame->overlay->lines[frame->overlay->count - 1] : NULL;
        desk->last_ink = last && last->count > 0 ? last->spans[last->count - 1].ink : PLAIN_INK;
    }
}

static int read_key(void *context)
{
    struct desk *desk = context;
    if (!*desk->keys) {
        fail_msg("out of keys at:\n%s", text_string(&desk->screen));
    }
    char key = *desk->keys++;
    if (key == *DESK_UP || key == *DESK_DOWN) {
        return key == *DESK_UP ? INPUT_UP : INPUT_DOWN;
    }
    return (unsigned char)key;
}

void desk_open(struct desk *desk, const char *options, const char *keys)
{
    *desk = (struct desk){
        .options = options_new(),
        .keys = keys,
        .shape = {.message_columns = 80,
                  .message_rows = 1,
                  .status_columns = 80,
                  .status_rows = 2,
                  .overlay_columns = 79,
                  .overlay_rows = 23},
        .port = {.context = desk, .shape = shape, .show = show, .read_key = read_key},
    };
    options_read_list(desk->options, "test", TEST_OPTIONS, &desk->screen);
    options_read_list(desk->options, "test", options, &desk->screen);
    assert_string_equal(text_string(&desk->screen), "");
    desk->ui = ui_new(&desk->port, desk->options, &desk->owner);
}

void desk_close(struct desk *desk)
{
    assert_string_equal(desk->keys, "");
    ui_free(desk->ui);
    options_free(desk->options);
    text_free(&desk->screen);
}
