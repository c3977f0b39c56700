/* Random keys, on screens of random shapes: the frame must always fit, and be what a redraw would give. */
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "ui/screen.h"

#include <string.h>

enum { KEYS_PER_GAME = 2000, MOST_ESCAPES = 100 };

struct monkey {
    struct ui *ui;
    struct rng rng;
    struct shape shape;
    struct tile drawn[MAP_HEIGHT][MAP_WIDTH]; /* from the changed rows alone */
    int keys_left;
    bool pack_changed;
};

static struct shape shape(void *context)
{
    return ((const struct monkey *)context)->shape;
}

static struct shape random_shape(struct rng *rng)
{
    int columns = 20 + rng_below(rng, 100);
    int message_rows = 1 + rng_below(rng, 4);
    struct shape shape = {.message_columns = columns,
                          .message_rows = message_rows,
                          .status_columns = columns,
                          .overlay_columns = columns};
    shape.status_rows = 2 + rng_below(rng, 3);
    shape.overlay_rows = 3 + rng_below(rng, 70);
    shape.boxed_menus = shape.status_rows > 2;
    shape.framed = shape.rich = shape.status_rows > 3;
    shape.panel_columns = 20 + rng_below(rng, 40);
    for (int panel = 0; panel < PANEL_COUNT; panel++) {
        shape.panel_rows[panel] = rng_below(rng, 6);
    }
    return shape;
}

static struct spot pointed_at(void *context)
{
    struct rng *rng = &((struct monkey *)context)->rng;
    struct spot spot = {.part = rng_below(rng, SPOT_PACK + 1)};
    spot.at.x = (int16_t)(1 + rng_below(rng, MAP_WIDTH - 1));
    spot.at.y = (int16_t)rng_below(rng, MAP_HEIGHT);
    return spot;
}

static void assert_fit(const struct screen_line *lines, int count, int columns)
{
    for (int i = 0; i < count; i++) {
        int width = 0;
        for (int j = 0; j < lines[i].count; j++) {
            assert_null(strpbrk(lines[i].spans[j].text, "\001\t\r\n\033\177"));
            width += columns_of(lines[i].spans[j].text);
        }
        assert_in_range(width, 0, columns);
    }
}

static void show(void *context, const struct frame *frame)
{
    struct monkey *monkey = context;
    monkey->pack_changed = frame->panels[PANEL_PACK].changed;
    assert_fit(frame->messages, frame->message_count, monkey->shape.message_columns);
    assert_fit(frame->status, frame->status_count, monkey->shape.status_columns);
    assert_in_range(frame->status_count, 0, monkey->shape.status_rows);
    for (int panel = 0; panel < PANEL_COUNT && monkey->ui->g; panel++) {
        if (monkey->shape.panel_rows[panel] > 0) {
            assert_fit(frame->panels[panel].lines, frame->panels[panel].count, monkey->shape.panel_columns);
            assert_in_range(frame->panels[panel].count, 1, monkey->shape.panel_rows[panel]);
        }
    }
    if (frame->overlay) {
        assert_fit(frame->overlay->lines, frame->overlay->count, monkey->shape.overlay_columns);
        assert_in_range(frame->overlay->count, 0, monkey->shape.overlay_rows);
    }
    for (int y = 0; y < MAP_HEIGHT; y++) {
        if (frame->changed_rows >> y & 1) {
            memcpy(monkey->drawn[y], frame->map[y], sizeof monkey->drawn[y]);
        }
    }
}

static void assert_redraw_changes_nothing(struct monkey *monkey)
{
    struct ui *ui = monkey->ui;
    ui->map.current = false;
    map_refresh(ui);
    EACH_SQUARE (at) {
        assert_int_equal(ui->frame.map[at.y][at.x].character, monkey->drawn[at.y][at.x].character);
        assert_true(same_ink(ui->frame.map[at.y][at.x].ink, monkey->drawn[at.y][at.x].ink));
    }
    ui->panels.pack_current = false;
    screen_show(ui);
    assert_false(monkey->pack_changed);
}

static int read_key(void *context)
{
    static const char common[] = "hjklyubnHJKLYUBN_x.  \r\033\033\033abcd,>";
    struct monkey *monkey = context;
    if (monkey->keys_left-- <= 0) {
        assert_true(monkey->keys_left > -MOST_ESCAPES);
        return monkey->ui->between_commands ? INPUT_HANGUP : INPUT_ESCAPE;
    }
    if (monkey->ui->g && rng_below(&monkey->rng, 10) == 0) {
        assert_redraw_changes_nothing(monkey);
    }
    if (rng_below(&monkey->rng, 2) == 0) {
        return common[rng_below(&monkey->rng, (int)strlen(common))];
    }
    int key = rng_below(&monkey->rng, rng_below(&monkey->rng, 4) ? META : INPUT_HANGUP);
    if (key == INPUT_RESIZE) {
        monkey->shape = random_shape(&monkey->rng);
    }
    return key;
}

static void delay(void *context, int milliseconds)
{
    (void)context, (void)milliseconds;
}

static bool suspend(void *context)
{
    (void)context;
    return true;
}

static bool save(void *context, struct text *error)
{
    (void)context;
    text_add(error, "a monkey has no files");
    return false;
}

static void play(int seed)
{
    struct monkey monkey = {.rng = rng_start(seed_from_number((uint64_t)seed), 0), .keys_left = KEYS_PER_GAME};
    const struct port port = {.context = &monkey,
                              .shape = shape,
                              .show = show,
                              .read_key = read_key,
                              .delay = delay,
                              .suspend = suspend,
                              .pointed_at = pointed_at};
    const struct ui_owner owner = {.save = save};
    struct options *options = options_new();
    struct birth birth = test_birth(seed);
    options->symset = seed % 2 ? SYMSET_UTF8 : SYMSET_PLAIN;
    monkey.shape = random_shape(&monkey.rng);
    monkey.ui = ui_new(&port, options, &owner);
    struct game *g = game_new(&birth, ui_client(monkey.ui), NULL);
    ui_begin(monkey.ui, g, false);
    enum game_state state = GAME_PLAYING;
    while (state == GAME_PLAYING) {
        state = game_step(g);
    }
    if (state == GAME_OVER) {
        ui_end(monkey.ui, g);
    }
    game_free(g);
    ui_free(monkey.ui);
    options_free(options);
}

TEST(any_keys_leave_a_sound_frame)
{
    for (int seed = 1; seed <= test_effort(10, 500); seed++) {
        play(seed);
    }
}
