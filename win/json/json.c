/* The port for programs: a line of JSON out for each wait, and a line in for each line out. */
#include "base/json.h"
#include "game.h"
#include "view.h"
#include "win/json/report.h"
#include "win/json/request.h"
#include "win/ports.h"
#include "win/terminal.h"

#include <string.h>

enum { PROTOCOL = 1, LONGEST_LINE = 65536, READ_SIZE = 4096, ROOM = 2000 };

struct channel {
    struct text input; /* read, and not yet a whole line */
    struct text keys;
    size_t keys_taken;
    struct text messages; /* a line each, since the last line out */
    struct list pages;    /* strings, likewise */
    bool greeted;
};

static void begin_line(struct channel *channel, struct text *out, const char *wait)
{
    json_begin_object(out, NULL);
    if (!channel->greeted) {
        json_number(out, "protocol", PROTOCOL);
        json_string(out, "version", GAME_VERSION);
        channel->greeted = true;
    }
    json_string(out, "wait", wait);
    report_lines(out, "messages", text_string(&channel->messages));
    text_truncate(&channel->messages, 0);
    json_begin_array(out, "pages");
    for (int i = 0; i < channel->pages.count; i++) {
        report_lines(out, NULL, channel->pages.at[i]);
        free(channel->pages.at[i]);
    }
    list_free(&channel->pages);
    json_end_array(out);
}

static void send_line(struct text *out)
{
    json_end_object(out);
    text_add_char(out, '\n');
    terminal_write(out);
    text_free(out);
}

static const char *what_is_wanted(const struct wait *wait)
{
    if (wait->question) {
        return "answer";
    }
    return wait->command && !wait->rows && !*wait->prompt ? "command" : "keys";
}

static void report(struct channel *channel, const struct wait *wait, const struct request *last)
{
    struct text out = {0};
    begin_line(channel, &out, what_is_wanted(wait));
    if (last->error.length > 0) {
        json_string(&out, "error", last->error.bytes);
    } else if (last->kind == REQUEST_LOOK) {
        struct text sight = {0};
        view_describe(wait->game, last->square, &sight);
        json_string(&out, "look", text_string(&sight));
        text_free(&sight);
    }
    if (wait->game) {
        report_game(&out, wait->game);
    }
    report_wait(&out, wait);
    send_line(&out);
}

/* False at the end of the input. Of a line that is too long, only enough is kept to tell that it is. */
static bool read_line(struct channel *channel, struct text *line)
{
    struct text *input = &channel->input;
    const char *end;
    while (!(end = memchr(text_string(input), '\n', input->length))) {
        unsigned char bytes[READ_SIZE];
        int length = 0;
        text_truncate(input, input->length > LONGEST_LINE ? LONGEST_LINE + 1 : input->length);
        enum terminal_event event = terminal_read(bytes, sizeof bytes, &length);
        if (event == TERMINAL_HANGUP || event == TERMINAL_INTERRUPT) {
            return false;
        }
        text_add_bytes(input, bytes, (size_t)length);
    }
    text_add_bytes(line, input->bytes, (size_t)(end - input->bytes));
    text_drop_front(input, line->length + 1);
    return !terminal_hung_up();
}

static struct request read_request(const struct text *line, const struct wait *wait)
{
    if (line->length <= LONGEST_LINE) {
        return request_read(line, wait);
    }
    struct request request = {0};
    text_format(&request.error, "a line may have at most %d bytes", LONGEST_LINE);
    return request;
}

/* Returns once there are keys to take, and then 0; or else INPUT_REPLY or INPUT_HANGUP. */
static int converse(struct channel *channel, const struct wait *wait)
{
    struct request request = {0};
    struct text line = {0};
    bool connected = true;
    while (connected && request.kind != REQUEST_REPLY && (request.kind != REQUEST_KEYS || request.keys.length == 0)) {
        report(channel, wait, &request);
        request_free(&request);
        text_truncate(&line, 0);
        connected = read_line(channel, &line);
        request = connected ? read_request(&line, wait) : (struct request){0};
    }
    text_truncate(&channel->keys, 0);
    text_add(&channel->keys, text_string(&request.keys));
    channel->keys_taken = 0;
    text_free(&line);
    request_free(&request);
    return !connected ? INPUT_HANGUP : request.kind == REQUEST_REPLY ? INPUT_REPLY : 0;
}

static int await(void *context, const struct wait *wait)
{
    struct channel *channel = context;
    int event = channel->keys_taken < channel->keys.length ? 0 : converse(channel, wait);
    if (event) {
        return event;
    }
    int key = (unsigned char)channel->keys.bytes[channel->keys_taken++];
    return key > INT8_MAX ? key | INPUT_TEXT : key;
}

static void hear(void *context, const char *message)
{
    struct channel *channel = context;
    text_format(&channel->messages, "%s\n", message);
}

static void keep_page(void *context, const char *page)
{
    struct channel *channel = context;
    list_append(&channel->pages, copy_string(page));
}

static struct shape shape(void *context)
{
    (void)context;
    return (struct shape){.message_columns = ROOM,
                          .message_rows = 1,
                          .status_columns = MOST_WIDTH,
                          .status_rows = 2,
                          .overlay_columns = ROOM,
                          .overlay_rows = ROOM};
}

static void show(void *context, const struct frame *frame)
{
    (void)context, (void)frame;
}

static void delay(void *context, int milliseconds)
{
    (void)context, (void)milliseconds;
}

static bool suspend(void *context)
{
    (void)context;
    return false;
}

static void close_port(void *context)
{
    struct channel *channel = context;
    for (int i = 0; i < channel->pages.count; i++) {
        free(channel->pages.at[i]);
    }
    list_free(&channel->pages);
    text_free(&channel->input);
    text_free(&channel->keys);
    text_free(&channel->messages);
    free(channel);
}

struct port json_open(void)
{
    static const struct program program = {hear, keep_page, await};
    return (struct port){.context = allocate(1, sizeof(struct channel)),
                         .shape = shape,
                         .show = show,
                         .delay = delay,
                         .suspend = suspend,
                         .close = close_port,
                         .program = &program};
}

void json_finish(const struct port *port, const struct game *g, const struct text *farewell, const struct text *error)
{
    struct text out = {0};
    if (farewell->length > 0) {
        keep_page(port->context, farewell->bytes);
    }
    begin_line(port->context, &out, "nothing");
    if (error->length > 0) {
        json_string(&out, "error", error->bytes);
    }
    if (g) {
        report_game(&out, g);
    }
    send_line(&out);
}
