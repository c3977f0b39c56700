/* Exploring and travel through the real keys, on real levels and across them. */

#include "base/area.h"
#include "base/distances.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "ui/errand/errand.h"
#include "world/path.h"
#include "world/position.h"
#include "world/stack.h"

enum { COLUMNS = 79, OVERLAY_ROWS = 60, MOST_PRESSES = 200, STURDY = 5000, WELL_FED = 1000 };

#define RETRAVEL "\037"

struct outing {
    struct game *g;
    struct ui *ui;
    struct options *options;
    struct port port;
    struct ui_owner owner;
    const char *keys;
    const char *row; /* words of the menu row to pick */
    int row_key;
    struct text said;  /* all that the last keys put in the message window */
    struct text trail; /* every square that the hero has been drawn on */
};

static struct shape shape(void *context)
{
    (void)context;
    return (struct shape){.message_columns = COLUMNS,
                          .message_rows = 1,
                          .status_columns = COLUMNS,
                          .status_rows = 2,
                          .overlay_columns = COLUMNS,
                          .overlay_rows = OVERLAY_ROWS};
}

static void add_line(struct text *out, const struct screen_line *line)
{
    for (int i = 0; i < line->count; i++) {
        text_add(out, line->spans[i].text);
    }
    text_add_char(out, '\n');
}

static void show(void *context, const struct frame *frame)
{
    struct outing *outing = context;
    text_format(&outing->trail, "%d,%d ", frame->cursor_at.x, frame->cursor_at.y);
    for (int i = 0; frame->changed_parts & PART_MESSAGES && i < frame->message_count; i++) {
        add_line(&outing->said, &frame->messages[i]);
    }
    for (int i = 0; frame->overlay && outing->row && i < frame->overlay->count; i++) {
        struct text line = {0};
        add_line(&line, &frame->overlay->lines[i]);
        if (strstr(line.bytes, outing->row)) {
            outing->row_key = (unsigned char)line.bytes[strspn(line.bytes, " ")];
            outing->row = NULL;
        }
        text_free(&line);
    }
}

static int read_key(void *context)
{
    struct outing *outing = context;
    int key = outing->row_key;
    outing->row_key = 0;
    if (key || outing->ui->messages.more || outing->ui->frame.overlay) {
        return key ? key : ' ';
    }
    if (*outing->keys) {
        return (unsigned char)*outing->keys++;
    }
    return outing->ui->between_commands ? INPUT_HANGUP : INPUT_ESCAPE;
}

static void delay(void *context, int milliseconds)
{
    (void)context, (void)milliseconds;
}

static void set_out(struct outing *outing, int seed, const char *options)
{
    *outing = (struct outing){.options = options_new(), .keys = ""};
    outing->port = (struct port){.context = outing, .shape = shape, .show = show, .read_key = read_key, .delay = delay};
    options_read_list(outing->options, "test", "!tips,!timed_delay", &outing->said);
    options_read_list(outing->options, "test", options, &outing->said);
    assert_string_equal(text_string(&outing->said), "");
    outing->ui = ui_new(&outing->port, outing->options, &outing->owner);
    struct birth birth = test_birth(seed);
    outing->g = game_new(&birth, ui_client(outing->ui), NULL);
    outing->g->you->hp = (struct health){STURDY, STURDY};
    EACH (place, place, &outing->g->places) {
        set_add(place->traits, LEVEL_BARREN);
    }
}

static void come_home(struct outing *outing)
{
    game_free(outing->g);
    ui_free(outing->ui);
    options_free(outing->options);
    text_free(&outing->said);
    text_free(&outing->trail);
}

static void press(struct outing *outing, const char *keys)
{
    outing->keys = keys;
    text_truncate(&outing->said, 0);
    while (game_step(outing->g) == GAME_PLAYING) {
    }
    outing->ui->hung_up = false;
}

static bool has_said(const struct outing *outing, const char *words)
{
    return strstr(text_string(&outing->said), words);
}

/* Leaves a level with nothing on it but its ground and its items. */
static void pacify(struct game *g)
{
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            creature_remove(g, monster);
        }
    }
    EACH_SQUARE (at) {
        cell_at(g, at)->rigged = false;
        if (cell_at(g, at)->trap && !link_at(g, at)) {
            remove_trap(g, at);
        }
    }
    world_sweep(g);
    g->hero.nutrition = WELL_FED;
}

static void go_to(struct outing *outing, const struct place *place)
{
    pacify(outing->g);
    creature_depart(outing->g, outing->g->you, place->number, ARRIVAL_BY_FALL);
    press(outing, "ms");
    pacify(outing->g);
}

static bool may_walk(const void *context, struct pos later, struct pos earlier)
{
    const struct game *g = context;
    const struct cell *cell = cell_at(g, later);
    bool door = cell->terrain == TERRAIN_CLOSED_DOOR && !cell->locked;
    bool ground = !square_is(g, later, FOOTING_SOLID) && !square_is(g, later, FOOTING_LIQUID);
    const struct room *room = special_room_at(g, later);
    bool straight = earlier.x == later.x || earlier.y == later.y;
    return straight && (door || ground) && !boulder_at(g, later) && !cell->trap && !cell->untried &&
           !(room && room->trade);
}

static void explore_all(struct outing *outing)
{
    for (int presses = 0; presses == 0 || !has_said(outing, "Done exploring"); presses++) {
        assert_in_range(presses, 0, MOST_PRESSES);
        pacify(outing->g);
        press(outing, "v");
    }
}

static const struct place *ordinary_level(const struct game *g, enum branch branch)
{
    EACH (place, place, &g->places) {
        if (place->branch == branch && !place->special && place != here(g)) {
            return place;
        }
    }
    abort();
}

TEST(auto_explore_leaves_no_corner_of_a_real_level_unseen)
{
    static const enum branch branches[] = {BRANCH_DUNGEONS, BRANCH_MINES, BRANCH_MAZE};
    for (int seed = 1; seed <= test_effort(COUNT_OF(branches), 150); seed++) {
        struct outing outing;
        set_out(&outing, seed, "runmode:teleport");
        struct game *g = outing.g;
        go_to(&outing, ordinary_level(g, branches[seed % COUNT_OF(branches)]));
        struct area start = {0};
        area_add(&start, g->you->at);
        explore_all(&outing);
        struct distances reach;
        distances_measure(&reach, &start, MAP_SQUARES, may_walk, g);
        EACH_SQUARE (at) {
            assert_true(distances_at(&reach, at) == UNREACHED || cell_at(g, at)->memory.terrain);
        }
        come_home(&outing);
    }
}

/* In the dark, beyond a fork: the two games differ in a trap, a secret door, a lock, a lurker and a treasure. */
static struct text route_taken(bool secrets, const char *keys, struct text *said)
{
    struct outing outing;
    struct labels labels;
    set_out(&outing, 1, "runmode:walk,explore_stop:none");
    struct game *g = outing.g;
    assert_int_equal(arena_enter(g, 1,
                                 secrets ? "@###########>\n#     %     #\n####a########\n#\n#=,,b\n"
                                         : "@###########>\n#           #\n####a########\n#\n#+,,b\n",
                                 &labels),
                     0);
    EACH_SQUARE (at) {
        cell_at(g, at)->lit = false;
        cell_at(g, at)->memory = (struct memory){0};
    }
    g->terrain_revision++;
    if (secrets) {
        set_trap(g, labels.at['a'], TRAP_SQUEAKY_BOARD);
        struct creature *lurker = arena_monster(g, "brown mold", labels.at['b']);
        item_put_on_floor(g, stack_split(g, arena_give(g, lurker, "2 daggers", SLOT_NONE), 1), lurker->at);
    }
    sight_refresh(g);
    press(&outing, keys);
    struct text trail = outing.trail;
    outing.trail = (struct text){0};
    text_add(said, text_string(&outing.said));
    come_home(&outing);
    return trail;
}

TEST(automation_uses_only_known_information)
{
    static const char *const errands[] = {"v", "_LLjj.v"};
    for (int i = 0; i < COUNT_OF(errands); i++) {
        struct text said = {0};
        struct text plain = route_taken(false, errands[i], &said);
        assert_null(strstr(text_string(&said), "squeak"));
        struct text secret = route_taken(true, errands[i], &said);
        assert_non_null(strstr(text_string(&said), "squeak"));
        /* The second route ends on the board, and is the start of the first. */
        const char *board = strstr(secret.bytes, " 9,5 ");
        assert_non_null(board);
        assert_in_range(board - secret.bytes, strlen("5,3 ") * 15, plain.length);
        assert_memory_equal(plain.bytes, secret.bytes, (size_t)(board - secret.bytes) + strlen(" 9,5 "));
        text_free(&said);
        text_free(&plain);
        text_free(&secret);
    }
}

/* Opens a level up, so that its stairs are sure to be joined, and maps it. */
static void lay_bare(struct outing *outing)
{
    struct game *g = outing->g;
    pacify(g);
    EACH_SQUARE (at) {
        struct cell *cell = cell_at(g, at);
        if (terrain_defs[cell->terrain].hides || terrain_is(cell->terrain, FOOTING_DOOR)) {
            cell->locked = false;
            set_terrain(g, at, cell->terrain == TERRAIN_SECRET_CORRIDOR ? TERRAIN_CORRIDOR : TERRAIN_DOORWAY);
        }
        while (top_item_at(g, at)) {
            item_destroy(g, top_item_at(g, at));
        }
        engrave(g, at, WRITING_NONE, "");
        see_square(g, at);
    }
    world_sweep(g);
}

static void descend(struct outing *outing)
{
    lay_bare(outing);
    creature_move(outing->g, outing->g->you, link_downward(outing->g)->at);
    press(outing, ">");
    lay_bare(outing);
}

TEST(travel_crosses_levels)
{
    for (int seed = 1; seed <= test_effort(2, 50); seed++) {
        struct outing outing;
        set_out(&outing, seed, "runmode:teleport");
        struct game *g = outing.g;
        int top = g->place;
        struct pos throne = g->you->at;
        while (terrain_at(g, throne) != TERRAIN_FLOOR) {
            throne = pos_at(throne.x + (terrain_at(g, step_toward(throne, EAST)) == TERRAIN_FLOOR ? 1 : -1), throne.y);
        }
        set_terrain(g, throne, TERRAIN_THRONE);
        descend(&outing);
        descend(&outing);
        int bottom = g->place;

        g->hero.nutrition = 153;
        outing.row = "throne";
        press(&outing, "#goto\r");
        assert_int_equal(g->hero.hunger, HUNGER_HUNGRY);
        assert_int_not_equal(g->place, top);
        g->hero.nutrition = WELL_FED;
        press(&outing, "s" RETRAVEL);
        assert_int_equal(g->place, top);
        assert_true(same_pos(g->you->at, throne));
        press(&outing, RETRAVEL);
        assert_true(has_said(&outing, "no journey"));

        outing.row = "anywhere on the level";
        press(&outing, "#goto\r");
        assert_int_equal(here(g)->depth, 2);
        travel_to(outing.ui, bottom, NOWHERE);
        press(&outing, "");
        assert_int_equal(g->place, bottom);

        /* No known stairs lead from a level that was reached by a long fall. */
        go_to(&outing, place_in(g, BRANCH_DUNGEONS, 6));
        travel_to(outing.ui, top, NOWHERE);
        press(&outing, "");
        assert_true(has_said(&outing, "no way from here"));
        come_home(&outing);
    }
}

/* Takes the hero to the level of the Dungeons that has a link to a place, and returns that. */
static const struct link *way_into(struct outing *outing, int goal)
{
    EACH (place, place, &outing->g->places) {
        EACH (link, link, &place->links) {
            if (place->branch == BRANCH_DUNGEONS && link->to == goal) {
                go_to(outing, place);
                return link;
            }
        }
    }
    abort();
}

TEST(a_journey_goes_through_a_portal_that_is_known_to_lead_back)
{
    struct outing outing;
    set_out(&outing, 1, "runmode:teleport");
    struct game *g = outing.g;
    int quest = 0;
    EACH (place, place, &g->places) {
        quest = !quest && place->branch == BRANCH_QUEST ? place->number : quest;
    }
    const struct link *portal = way_into(&outing, quest);
    int outside = g->place;
    lay_bare(&outing);
    reveal_trap(g, portal->at);
    creature_move(g, g->you, portal->at);
    press(&outing, "#sit\r");
    assert_int_equal(g->place, portal->to);
    pacify(g);
    travel_to(outing.ui, outside, NOWHERE);
    press(&outing, "");
    assert_int_equal(g->place, outside);
    travel_to(outing.ui, outside, link_upward(g)->at);
    press(&outing, "");
    travel_to(outing.ui, portal->to, NOWHERE);
    press(&outing, "");
    assert_int_equal(g->place, portal->to);
    come_home(&outing);
}
