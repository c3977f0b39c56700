/* The Oracle, rumors, and what is heard but not seen. */
#include "content/files.h"
#include "dungeon/generators/carve.h"
#include "rules/ai/obstacle.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/item/use.h"
#include "rules/society/ledger.h"
#include "rules/society/rumor.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/door.h"
#include "rules/terrain/engraving.h"
#include "rules/tool/booby.h"
#include "tests/unit/endings.h"
#include "tests/unit/workbench.h"

#include <string.h>

static struct text *forget_told(const struct game *g)
{
    text_truncate(&arena_puppet(g)->told, 0);
    return &arena_puppet(g)->told;
}

static bool is_among(const char *file, const char *rumor)
{
    const char *found = strstr(content_file(file), rumor);
    return found && found[strlen(rumor)] == '\n' && (found == content_file(file) || found[-1] == '\n');
}

/* Returns what it cost. */
static int64_t consult(struct game *g, const char *keys)
{
    int64_t before = purse_of(g->you);
    forget_told(g);
    arena_puppet(g)->keys = keys;
    arena_puppet(g)->direction = EAST;
    arena_play(g, (struct command){.kind = COMMAND_CHAT});
    return before - purse_of(g->you);
}

static struct game *before_oracle(int gold)
{
    struct game *g = arena_new(1, NULL, NULL);
    arena_monster(g, "Oracle", step_toward(g->you->at, EAST))->peaceful = true;
    item_put_in_pack(g, make_gold(g, gold), g->you);
    return g;
}

static void hear_all_counsel(struct game *g)
{
    struct text heard = {0};
    int64_t experience = g->hero.experience;
    for (int i = 0; i < COUNSEL_COUNT - 3; i++) {
        assert_int_equal(consult(g, "ny"), 500 + 50 * g->you->level);
        const char *page = strstr(text_string(&arena_puppet(g)->told), "says:");
        assert_true(page && strlen(page) > 200 && !strstr(text_string(&heard), page));
        text_add(&heard, page);
    }
    assert_int_equal(g->hero.experience, experience);
    assert_int_equal(consult(g, "ny"), 0);
    text_free(&heard);
}

TEST(oracle_sells_minor_and_major_consultations)
{
    struct game *g = before_oracle(50000);
    struct creature *oracle = g->level->creatures.at[1];
    assert_int_equal(consult(g, "q") + consult(g, "nn"), 0);
    for (int i = 0; i < 20; i++) {
        assert_int_equal(consult(g, "y"), 50);
        const char *rumor = strstr(text_string(&arena_puppet(g)->told), "remarks: \"") + strlen("remarks: \"");
        assert_true(is_among("rumors/true.txt", scratch_format(g, "%.*s", (int)strcspn(rumor, "\n") - 1, rumor)));
        assert_int_equal(g->hero.experience, 5);
    }
    assert_int_equal(consult(g, "ny"), 550);
    assert_true(g->hero.experience > 5 && g->you->level == 2);
    hear_all_counsel(g);
    assert_true(oracle->peaceful && same_pos(oracle->at, step_toward(g->you->at, EAST)));

    g->you->hp.now = g->you->hp.most = oracle->hp.now = oracle->hp.most = 5000;
    for (int i = 0; i < 10; i++) {
        attack(g, g->you, oracle);
    }
    assert_true(was_said(g, "magic missiles") && g->you->hp.now < 5000);
    assert_int_equal(consult(g, "y"), 0);
    assert_true(was_said(g, "no mood"));
    arena_free(g);
}

TEST(the_oracle_takes_a_short_purse_and_gives_short_measure)
{
    struct game *g = before_oracle(300);
    assert_int_equal(consult(g, "ny"), 300);
    assert_true(was_said(g, "part of the truth") && g->hero.experience == 0);
    consult(g, "y");
    assert_true(was_said(g, "no money"));
    item_put_in_pack(g, make_gold(g, 49), g->you);
    assert_int_equal(consult(g, "y"), 0);
    for (int counsel = COUNSEL_NONE + 1; counsel < COUNSEL_COUNT; counsel++) {
        for (int i = 0; i < counsel_defs[counsel].line_count; i++) {
            assert_true(strlen(counsel_defs[counsel].lines[i]) <= 76);
        }
    }
    arena_free(g);
}

/* How many letters differ, if it could be what is left of the line; otherwise -1. */
static int wear_from(const char *line, const char *worn)
{
    size_t length = strcspn(line, "\n");
    int differences = 0;
    for (size_t i = 0; length == strlen(worn) && i < length; i++) {
        differences += line[i] != worn[i];
    }
    return length == strlen(worn) && differences < (int)length / 2 ? differences : -1;
}

struct weathering {
    int found, letters, worn;
};

static void look_for(const char *file, const char *graffiti, struct weathering *tally)
{
    for (const char *line = content_file(file); *line; line = strchr(line, '\n') + 1) {
        if (wear_from(line, graffiti) >= 0) {
            tally->found++;
            tally->worn += wear_from(line, graffiti);
            tally->letters += count_letters(graffiti);
            return;
        }
    }
}

TEST(rumours_come_true_and_false)
{
    enum { TRIES = 400 };
    struct game *g = arena_new(1, NULL, NULL);
    struct weathering truths = {0};
    struct weathering lies = {0};
    int told_truly = 0;
    for (int i = 0; i < TRIES; i++) {
        assert_true(is_among("rumors/true.txt", random_rumor(g, 1)));
        const char *lie = random_rumor(g, -1);
        assert_true(is_among("rumors/false.txt", lie) && !is_among("rumors/true.txt", lie));
        told_truly += is_among("rumors/true.txt", random_rumor(g, 0));
        const char *graffiti = random_graffiti(g);
        look_for("rumors/true.txt", graffiti, &truths);
        look_for("rumors/false.txt", graffiti, &lies);
    }
    assert_odds(told_truly, TRIES, 0.5);
    assert_odds(truths.found, truths.found + lies.found, 0.5);
    assert_true(truths.found + lies.found > TRIES / 2);
    assert_odds(truths.worn, truths.letters, 0.25);
    arena_free(g);
}

enum { TURNS = 60000 };

/* On how many turns something is heard. */
static int listen_for_long(struct game *g)
{
    const struct text *told = forget_told(g);
    for (int turn = 0; turn < TURNS; turn++) {
        g->hooks.level_script(g, LEVEL_TURNED);
    }
    return count_of(told, "\n");
}

/* There is nothing to hear until the test adds it, at `*at`. */
static struct game *in_silence(struct pos *at)
{
    struct labels labels;
    struct game *g = arena_new(1, "@  a.\n", &labels);
    *at = labels.at['a'];
    return g;
}

static void hear_room(enum room_kind kind, const char *words)
{
    struct pos at;
    struct game *g = in_silence(&at);
    list_room(g, (struct room){.low = at, .high = at})->kind = kind;
    arena_monster(g, "newt", at);
    struct item *gold = item_put_on_floor(g, make_gold(g, 5), at);
    assert_odds(listen_for_long(g), TURNS, 1.0 / 200);
    assert_true(was_said(g, words));
    if (kind == ROOM_VAULT) {
        item_destroy(g, gold);
        assert_odds(listen_for_long(g), TURNS, 1.0 / 200);
        assert_true(was_said(g, "searching") && !was_said(g, words));
    }
    arena_free(g);
}

TEST(level_sounds_hint_at_features)
{
    struct pos at;
    struct game *g = in_silence(&at);
    assert_int_equal(listen_for_long(g), 0);
    set_terrain(g, at, TERRAIN_SINK);
    assert_odds(listen_for_long(g), TURNS, 1.0 / 300);
    set_terrain(g, at, TERRAIN_FOUNTAIN);
    assert_odds(listen_for_long(g), TURNS, 1.0 / 400);
    assert_true(was_said(g, "bubbling water") && !was_said(g, "drip") && !was_said(g, "gargling"));
    status_set(g, g->you, STATUS_HALLUCINATING, 10);
    listen_for_long(g);
    assert_true(was_said(g, "bubbling water") && was_said(g, "gargling"));
    set_terrain(g, at, TERRAIN_FLOOR);
    arena_monster(g, "Oracle", at);
    assert_odds(listen_for_long(g), TURNS, 1.0 / 400);
    arena_free(g);

    hear_room(ROOM_SHOP, "shoplifters");
    hear_room(ROOM_VAULT, "counting money");
    hear_room(ROOM_COURT, "courtly");
    hear_room(ROOM_BEEHIVE, "buzzing");
    hear_room(ROOM_GRAVEYARD, "quiet");
    hear_room(ROOM_BARRACKS, "honed");
    hear_room(ROOM_ZOO, "snoring");
    hear_room(ROOM_SWAMP, "mosquitoes");
}

static void overhear(const char *drawing, const char *fight, const char *zapping, const char *explosion)
{
    struct labels labels;
    struct game *g = arena_new(1, drawing, &labels);
    struct creature *dwarf = arena_monster(g, "dwarf", labels.at['a']);
    struct creature *hulk = arena_monster(g, "umber hulk", labels.at['b']);
    struct pos door = step_toward(dwarf->at, WEST);
    struct pos wall = step_toward(hulk->at, EAST);
    dwarf->hp.now = dwarf->hp.most = 500;
    g->tick = 100;
    forget_told(g);
    attack(g, hulk, dwarf);
    open_door(g, dwarf, door);
    zap(g, dwarf, arena_give(g, dwarf, "wand of nothing", SLOT_NONE), EAST);
    quaff(g, dwarf, arena_give(g, dwarf, "potion of healing", SLOT_NONE));
    cell_at(g, door)->rigged = true;
    spring_door(g, dwarf, door);
    for (int i = 0; i < 60; i++) {
        set_terrain(g, wall, TERRAIN_WALL);
        get_past(g, hulk, wall);
    }
    assert_has(&arena_puppet(g)->told, fight, "You hear a door open.", zapping, "chugging", explosion, "crashing rock");
    assert_false(was_said(g, "dwarf"));
    arena_free(g);
}

TEST(unseen_events_are_heard)
{
    overhear("@  +ab\n", "some noises.", "nearby zap", "nearby explosion");
    overhear("@            +ab\n", "noises in the distance", "distant zap", "distant explosion");
}
