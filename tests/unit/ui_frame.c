/* The map of a real game as the frame shows it, and the commands that keys give. */
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/unit/survey.h"
#include "tests/unit/ui_desk.h"
#include "tests/unit/wayfarer.h"
#include "ui/screen.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

struct scene {
    struct desk desk;
    struct game *g;
    struct labels labels;
};

static void scene_open(struct scene *scene, const char *options, const char *drawing)
{
    scene->g = arena_new(1, drawing, &scene->labels);
    desk_open(&scene->desk, options, "");
    scene->desk.ui->g = scene->g;
}

static void scene_close(struct scene *scene)
{
    desk_close(&scene->desk);
    arena_free(scene->g);
}

/* By its place in the drawing. */
static struct tile tile_at(struct scene *scene, int x, int y)
{
    sight_refresh(scene->g);
    screen_show(scene->desk.ui);
    return scene->desk.ui->frame.map[ARENA_TOP + y][ARENA_LEFT + x];
}

static void check_row(struct scene *scene, int y, const char *symbols, const enum color *colors)
{
    for (int x = 0; symbols[x]; x++) {
        struct tile tile = tile_at(scene, x, y);
        assert_int_equal(tile.character, symbols[x]);
        assert_int_equal(tile.ink.color, scene->desk.options->color ? colors[x] : COLOR_NONE);
    }
}

static void put(struct scene *scene, int label, const char *description)
{
    item_put_on_floor(scene->g, make_described(scene->g, description), scene->labels.at[label]);
}

static enum color color_of_turn(struct scene *scene)
{
    tile_at(scene, 0, 0);
    const struct frame *frame = &scene->desk.ui->frame;
    const struct screen_line *line = &frame->status[frame->status_count - 1];
    for (int i = 0; i < line->count; i++) {
        if (strstr(line->spans[i].text, "T:")) {
            return line->spans[i].ink.color;
        }
    }
    return COLOR_COUNT;
}

TEST(the_turn_counter_changes_color_where_time_stands_still)
{
    struct scene scene;
    scene_open(&scene, "time,color", NULL);
    assert_int_equal(color_of_turn(&scene), COLOR_NONE);
    set_add(here(scene.g)->traits, LEVEL_TIMELESS);
    assert_int_equal(color_of_turn(&scene), COLOR_BRIGHT_CYAN);
    scene_close(&scene);
}

/* Each in turn is put beside the hero. */
static void check_features_and_traps(void)
{
    static const struct {
        enum terrain terrain;
        enum trap trap;
        struct glyph glyph;
    } cases[] = {
        {TERRAIN_CORRIDOR, .glyph = {'#', COLOR_GRAY}},
        {TERRAIN_TREE, .glyph = {'#', COLOR_GREEN}},
        {TERRAIN_IRON_BARS, .glyph = {'#', COLOR_CYAN}},
        {TERRAIN_CLOUD, .glyph = {'#', COLOR_GRAY}},
        {TERRAIN_ICE, .glyph = {'.', COLOR_CYAN}},
        {TERRAIN_DRAWBRIDGE, .glyph = {'.', COLOR_BROWN}},
        {TERRAIN_GRAVE, .glyph = {'|', COLOR_WHITE}},
        {TERRAIN_THRONE, .glyph = {'\\', COLOR_YELLOW}},
        {TERRAIN_SINK, .glyph = {'{', COLOR_WHITE}},
        {TERRAIN_UP_LADDER, .glyph = {'<', COLOR_BROWN}},
        {TERRAIN_FLOOR, TRAP_WEB, {'"', COLOR_GRAY}},
        {TERRAIN_FLOOR, TRAP_BEAR_TRAP, {'^', COLOR_CYAN}},
        {TERRAIN_FLOOR, TRAP_LAND_MINE, {'^', COLOR_RED}},
        {TERRAIN_FLOOR, TRAP_FIRE_TRAP, {'^', COLOR_ORANGE}},
        {TERRAIN_FLOOR, TRAP_PIT, {'^', COLOR_BLACK}},
        {TERRAIN_FLOOR, TRAP_POLYMORPH_TRAP, {'^', COLOR_BRIGHT_GREEN}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct scene scene;
        scene_open(&scene, "color", "a@\n");
        set_terrain(scene.g, scene.labels.at['a'], cases[i].terrain);
        if (cases[i].trap) {
            set_trap(scene.g, scene.labels.at['a'], cases[i].trap);
            reveal_trap(scene.g, scene.labels.at['a']);
        }
        check_row(&scene, 0, (char[]){cases[i].glyph.symbol, '\0'}, &cases[i].glyph.color);
        scene_close(&scene);
    }
}

static enum color color_of_stairs(struct scene *scene, struct pos at)
{
    depopulate(scene->g);
    while (top_item_at(scene->g, at)) {
        item_destroy(scene->g, top_item_at(scene->g, at));
    }
    creature_move(scene->g, scene->g->you, at);
    creature_move(scene->g, scene->g->you, free_square_near(scene->g, scene->g->you, at));
    return tile_at(scene, at.x - ARENA_LEFT, at.y - ARENA_TOP).ink.color;
}

TEST(stairs_that_were_found_to_branch_are_yellow_and_in_the_overview)
{
    struct scene scene;
    scene_open(&scene, "color", NULL);
    struct game *g = scene.g;
    const struct place *mines = top_of(g, BRANCH_MINES);
    const struct place *fork = place_in(g, BRANCH_DUNGEONS, mines->depth - 1);
    warp_to(g, fork);
    for (int taken = 0; taken < 2; taken++) {
        EACH (link, link, &fork->links) {
            bool known = taken && link->to == mines->number;
            assert_int_equal(color_of_stairs(&scene, link->at), known ? COLOR_YELLOW : COLOR_GRAY);
        }
        take_stairs_to(g, mines);
        depopulate(g);
        tile_at(&scene, 0, 0);
        take_stairs_to(g, fork);
    }

    struct text overview = {0};
    view_report(g, REPORT_OVERVIEW, &overview);
    assert_non_null(strstr(text_string(&overview), "A staircase down to the Gnomish Mines."));
    text_free(&overview);
    scene_close(&scene);
}

TEST(map_uses_traditional_symbols_and_colours)
{
    static const char *const options[] = {"color", "!color"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        struct scene scene;
        scene_open(&scene, options[i], "-+-/-:----\n|<>{_}!..|\n|abcdef@0|\n----------\n");
        arena_monster(scene.g, "jackal", scene.labels.at['a']);
        arena_monster(scene.g, "floating eye", scene.labels.at['b']);
        arena_monster(scene.g, "lichen", scene.labels.at['c']);
        put(&scene, 'd', "9 gold pieces");
        put(&scene, 'e', "apple");
        put(&scene, 'f', "ruby");
        check_row(&scene, 0, "-+-|-.",
                  (enum color[]){COLOR_GRAY, COLOR_BROWN, COLOR_GRAY, COLOR_BROWN, COLOR_GRAY, COLOR_GRAY});
        check_row(&scene, 1, "|<>{_}}.",
                  (enum color[]){COLOR_GRAY, COLOR_GRAY, COLOR_GRAY, COLOR_BRIGHT_BLUE, COLOR_GRAY, COLOR_BLUE,
                                 COLOR_RED, COLOR_GRAY});
        check_row(&scene, 2, "|deF$%*@0",
                  (enum color[]){COLOR_GRAY, COLOR_BROWN, COLOR_BLUE, COLOR_BRIGHT_GREEN, COLOR_YELLOW, COLOR_RED,
                                 COLOR_RED, COLOR_WHITE, COLOR_GRAY});
        assert_false(same_ink(tile_at(&scene, 5, 1).ink, tile_at(&scene, 6, 1).ink)); /* water and lava */
        scene_close(&scene);
    }
    check_features_and_traps();
}

static void check_highlights(const char *options, struct ink pet, struct ink peaceful, struct ink hostile)
{
    struct scene scene;
    scene_open(&scene, options, "abc@\n");
    struct creature *tame = arena_monster(scene.g, "jackal", scene.labels.at['a']);
    tame->tameness = 10;
    tame->peaceful = arena_monster(scene.g, "jackal", scene.labels.at['b'])->peaceful = true;
    arena_monster(scene.g, "jackal", scene.labels.at['c']);
    assert_true(same_ink(tile_at(&scene, 0, 0).ink, pet));
    assert_true(same_ink(tile_at(&scene, 1, 0).ink, peaceful));
    assert_true(same_ink(tile_at(&scene, 2, 0).ink, hostile));
    scene_close(&scene);
}

TEST(pets_and_peacefuls_look_different)
{
    check_highlights("", (struct ink){COLOR_BROWN, COLOR_BLUE, 0}, (struct ink){COLOR_WHITE, COLOR_BROWN, 0},
                     (struct ink){.color = COLOR_BROWN});
    check_highlights("!color", (struct ink){.style = STYLE_INVERSE}, (struct ink){.style = STYLE_UNDERLINE}, PLAIN_INK);
}

TEST(line_drawing_joins_known_walls)
{
    static const uint32_t expected[][6] = {U"┌─┬─┐", U"│·▒@│", U"└─┴─┘"};
    struct scene scene;
    scene_open(&scene, "symset:UTF8", "-----\n|./@|\n-----\n");
    for (int y = 0; y < COUNT_OF(expected); y++) {
        for (int x = 0; expected[y][x]; x++) {
            assert_int_equal(tile_at(&scene, x, y).character, expected[y][x]);
        }
    }
    scene_close(&scene);
}

TEST(status_shows_each_turn_as_it_gains_a_digit)
{
    struct scene scene;
    scene_open(&scene, "time", "@\n");
    struct ui *ui = scene.desk.ui;
    for (scene.g->turn = 97; scene.g->turn <= 102; scene.g->turn++) {
        screen_show(ui);
        const struct screen_line *line = &ui->frame.status[ui->frame.status_count - 1];
        assert_true(ends_with(line->spans[line->count - 1].text, scratch_format(scene.g, " T:%d", scene.g->turn)));
        assert_true(scene.desk.changed_parts & PART_STATUS);
    }
    scene_close(&scene);
}

TEST(frame_reports_only_what_changed)
{
    struct scene scene;
    scene_open(&scene, "!time", "...\n.@.\n...\n...\n");
    struct desk *desk = &scene.desk;
    screen_show(desk->ui);
    screen_show(desk->ui);
    assert_int_equal(desk->changed_rows, 0);
    assert_int_equal(desk->changed_parts, 0);
    arena_play(scene.g, (struct command){.kind = COMMAND_STEP, .direction = SOUTH});
    screen_show(desk->ui);
    assert_int_equal(desk->changed_rows, 3U << (ARENA_TOP + 1));
    assert_int_equal(desk->changed_parts, 0);
    assert_true(same_pos(desk->ui->frame.cursor_at, scene.g->you->at));
    scene.g->you->hp.now--;
    screen_show(desk->ui);
    assert_int_equal(desk->changed_rows, 0);
    assert_int_equal(desk->changed_parts, PART_STATUS);
    scene_close(&scene);
}

/* Each key in turn must give the next of the commands. */
static void check_keys(const char *options, const char *keys, const enum command_kind *kinds)
{
    struct scene scene;
    scene_open(&scene, options, NULL);
    const struct client *client = ui_client(scene.desk.ui);
    for (scene.desk.keys = keys; *scene.desk.keys; kinds++) {
        struct command command = {0};
        assert_true(client->command(client->context, scene.g, &command));
        assert_int_equal(command.kind, *kinds);
    }
    scene_close(&scene);
}

TEST(classic_keys_give_their_commands)
{
    check_keys(
        "", "aAcCdDefoPqQrRstTwWxzZ,.:<>\004\003",
        (enum command_kind[]){COMMAND_APPLY,     COMMAND_TAKE_OFF_MANY, COMMAND_CLOSE,  COMMAND_NAME,   COMMAND_DROP,
                              COMMAND_DROP_MANY, COMMAND_EAT,           COMMAND_FIRE,   COMMAND_OPEN,   COMMAND_PUT_ON,
                              COMMAND_QUAFF,     COMMAND_QUIVER,        COMMAND_READ,   COMMAND_REMOVE, COMMAND_SEARCH,
                              COMMAND_THROW,     COMMAND_TAKE_OFF,      COMMAND_WIELD,  COMMAND_WEAR,   COMMAND_SWAP,
                              COMMAND_ZAP,       COMMAND_CAST,          COMMAND_PICKUP, COMMAND_WAIT,   COMMAND_LOOK,
                              COMMAND_UP,        COMMAND_DOWN,          COMMAND_KICK,   COMMAND_QUIT});
    /* M-a, M-A, M-c, M-e, M-l and M-n, from a terminal that sets the high bit. */
    check_keys("", "\xE1\xC1\xE3\xE5\xEC\xEE",
               (enum command_kind[]){COMMAND_ADJUST, COMMAND_ANNOTATE, COMMAND_CHAT, COMMAND_ENHANCE, COMMAND_LOOT,
                                     COMMAND_NAME});
    check_keys("number_pad:1", "klNB-4",
               (enum command_kind[]){COMMAND_KICK, COMMAND_LOOT, COMMAND_NAME, COMMAND_ABILITY, COMMAND_FIGHT});
    check_keys("rest_on_space", " #q\n#l\n", (enum command_kind[]){COMMAND_WAIT, COMMAND_QUIT, COMMAND_LOOT});
}
