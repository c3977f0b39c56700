/* Every screen, and the first step of every errand, is the same in two games that differ only in hidden facts. */
#include "lore.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/twins.h"
#include "ui/actions.h"

#include <string.h>

enum { MOST_ESCAPES = 20, MOST_REPORTED = 8 };

/* A port that types a script, escapes from wherever that leads, and writes down all that it is shown. */
struct witness {
    struct ui *ui;
    struct shape shape;
    const char *keys;
    int escapes;
    struct text seen;
};

static struct shape shape(void *context)
{
    return ((const struct witness *)context)->shape;
}

static void note_ink(struct ink ink, struct text *out)
{
    if (ink.color || ink.background || ink.style) {
        text_format(out, "<%d %d %d>", ink.color, ink.background, ink.style);
    }
}

static void note_lines(const struct screen_line *lines, int count, struct text *out)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < lines[i].count; j++) {
            note_ink(lines[i].spans[j].ink, out);
            text_add(out, lines[i].spans[j].text);
        }
        text_add_char(out, '\n');
    }
}

static void show(void *context, const struct frame *frame)
{
    struct witness *witness = context;
    struct text *out = &witness->seen;
    note_lines(frame->messages, frame->message_count, out);
    note_lines(frame->status, frame->status_count, out);
    if (frame->overlay) {
        note_lines(frame->overlay->lines, frame->overlay->count, out);
    }
    for (int panel = 0; panel < PANEL_COUNT && witness->shape.panel_columns; panel++) {
        note_lines(frame->panels[panel].lines, frame->panels[panel].count, out);
        text_add(out, frame->panels[panel].note ? frame->panels[panel].note : "");
    }
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 1; frame->changed_rows >> y & 1 && x < MAP_WIDTH; x++) {
            note_ink(frame->map[y][x].ink, out);
            text_add_utf8(out, frame->map[y][x].character ? frame->map[y][x].character : ' ');
        }
    }
    text_format(out, "cursor %d %d %d\n", frame->cursor, frame->cursor_at.x, frame->cursor_at.y);
}

static int read_key(void *context)
{
    struct witness *witness = context;
    if (*witness->keys) {
        return (unsigned char)*witness->keys++;
    }
    assert_true(witness->escapes++ < MOST_ESCAPES);
    bool idle = witness->ui->between_commands && witness->escapes > MOST_ESCAPES / 4;
    return idle ? INPUT_HANGUP : INPUT_ESCAPE;
}

static void delay(void *context, int milliseconds)
{
    (void)context, (void)milliseconds;
}

/* No script may let time pass, or the hidden facts would begin to act. */
PRINTF_LIKE(3) static void type(struct witness *witness, struct game *g, const char *format, ...)
{
    struct text keys = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&keys, format, arguments);
    va_end(arguments);
    text_format(&witness->seen, "\nKEYS %s\n", keys.bytes);
    witness->keys = keys.bytes;
    witness->escapes = 0;
    int tick = g->tick;
    while (game_step(g) == GAME_PLAYING && g->tick == tick) {
        text_add(&witness->seen, "command\n");
    }
    if (g->tick != tick) {
        fail_msg("\"%s\" took time: %s", keys.bytes, view_messages(g));
    }
    witness->ui->hung_up = false;
    text_free(&keys);
}

/* An errand takes time, so its first step is only written down. */
static void try_errands(struct witness *witness, struct game *g)
{
    static const char *const scripts[] = {"v", "mv", "\t", "~", "m~", "_{.", "_>.", "<y", "L", "Gl"};
    const struct client *client = ui_client(witness->ui);
    int steps = 0;
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        text_format(&witness->seen, "\nKEYS %s\n", scripts[i]);
        witness->keys = scripts[i];
        witness->escapes = 0;
        struct command command;
        if (client->command(client->context, g, &command)) {
            text_format(&witness->seen, "gives %d %d %d\n", command.kind, command.direction, command.running);
            steps++;
        }
        witness->ui->walk.pace = PACE_STEP;
        witness->ui->hung_up = false;
    }
    assert_true(steps >= COUNT_OF(scripts) / 2);
}

static bool is_among(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Each command as far as its first question, and each page to its end. One that is added to the table is tried too. */
static void try_commands(struct witness *witness, struct game *g)
{
    static const char *const untried[] = {"#",    "autoexplore", "autofight",   "recover",    "wait",     "search",
                                          "sit",  "suspend",     "saveoptions", "repeat",     "swap",     "wipe",
                                          "look", "guidebook",   "perminv",     "autopickup", "retravel", "force"};
    for (const struct action *action = action_table; action->name; action++) {
        if (!action->prefix && !action->debugging && !is_among(action->name, untried, COUNT_OF(untried))) {
            type(witness, g, "#%s\r%s", action->name, action->perform ? "    " : "");
        }
    }
}

static void try_screens(struct witness *witness, struct game *g)
{
    static const char *const scripts[] = {"/M",
                                          "/O",
                                          "/m",
                                          "/o",
                                          "%\r",
                                          "\017a\t\t>\t\t",
                                          "\017b\t\t",
                                          ";mmmooooooxa",
                                          ";m.",
                                          ";o.",
                                          "h",
                                          "a?",
                                          "e?",
                                          "mq?",
                                          "r?",
                                          "z?",
                                          "W?",
                                          "T?",
                                          "E?",
                                          "w?",
                                          "#rub\r?",
                                          "#dip\r?",
                                          "m#tip\r?",
                                          "#invoke\r?",
                                          "Co?",
                                          "D",
                                          "DX\r",
                                          "IX",
                                          "Iu",
                                          "I(",
                                          ",",
                                          "te\t",
                                          "'gray stone\r",
                                          "'ring of conflict\r",
                                          "'ruby potion\r",
                                          "'hill orc\r"};
    struct item_view item;
    try_commands(witness, g);
    try_errands(witness, g);
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        type(witness, g, "%s", scripts[i]);
    }
    for (int cursor = 0; view_next_carried(g, &cursor, &item);) {
        type(witness, g, "i%c  ", item.letter);
    }
    EACH_SQUARE (at) {
        view_describe_fully(g, at, &witness->seen);
        view_lore_at(g, at, &witness->seen);
        text_add_char(&witness->seen, '\n');
    }
}

struct setting {
    const char *options;
    enum status affliction;
    bool wide, in_shop;
};

static struct text testimony(int seed, const struct setting *setting, bool perturbed)
{
    struct witness witness = {.keys = "",
                              .shape = {.message_columns = 80,
                                        .message_rows = setting->wide ? 8 : 1,
                                        .status_columns = 80,
                                        .status_rows = 3,
                                        .overlay_columns = 79,
                                        .overlay_rows = setting->wide ? 60 : 23}};
    for (int panel = 0; panel < PANEL_COUNT && setting->wide; panel++) {
        witness.shape.framed = witness.shape.rich = witness.shape.boxed_menus = true;
        witness.shape.panel_columns = 60;
        witness.shape.panel_rows[panel] = 50;
    }
    const struct port port = {.context = &witness, .shape = shape, .show = show, .read_key = read_key, .delay = delay};
    const struct ui_owner owner = {0};
    struct options *options = options_new();
    options_read_list(options, "test", setting->options, &witness.seen);
    assert_int_equal(witness.seen.length, 0);
    struct game *g = twin_new(seed, setting->affliction, setting->in_shop);
    if (perturbed) {
        twin_perturb(g);
    }
    const struct client *puppet = g->client;
    witness.ui = ui_new(&port, options, &owner);
    g->client = ui_client(witness.ui);
    ui_begin(witness.ui, g, true);
    try_screens(&witness, g);
    g->client = puppet;
    arena_free(g);
    ui_free(witness.ui);
    options_free(options);
    return witness.seen;
}

static int count_leaks(const char *one, const char *other)
{
    int leaks = 0;
    for (; one && other && leaks < MOST_REPORTED;
         one = strstr(one + 1, "\nKEYS "), other = strstr(other + 1, "\nKEYS ")) {
        size_t same = 1;
        size_t line = 1;
        while (one[same] && one[same] == other[same] && !starts_with(one + same, "\nKEYS ")) {
            line = one[same++] == '\n' ? same : line;
        }
        if (one[same] != other[same]) {
            print_error("%.*s\n  one shows: %.*s\n  the other: %.*s\n", (int)strcspn(one + 1, "\r\n"), one + 1,
                        (int)strcspn(one + line, "\n"), one + line, (int)strcspn(other + line, "\n"), other + line);
            leaks++;
        }
    }
    return leaks;
}

TEST(interface_leaks_no_hidden_facts)
{
    static const struct setting settings[] = {
        {"preset:modern", .wide = true},
        {"preset:modern", .wide = true, .in_shop = true},
        {"preset:modern,screen_reader,sortloot:full", .affliction = STATUS_BLIND},
        {"preset:modern,force_invmenu", .affliction = STATUS_HALLUCINATING},
    };
    for (int seed = 1; seed <= test_effort(1, 8) * COUNT_OF(settings); seed++) {
        const struct setting *setting = &settings[seed % COUNT_OF(settings)];
        struct text one = testimony(seed, setting, false);
        struct text other = testimony(seed, setting, true);
        assert_non_null(strstr(one.bytes, "It is one of these"));
        assert_int_equal(count_leaks(one.bytes, other.bytes), 0);
        text_free(&one);
        text_free(&other);
    }
}
