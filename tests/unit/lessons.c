/* What holds for every role's opening lesson. Scenarios play each one through. */
#include "content/files.h"
#include "content/tales.h"
#include "rules/combat/attack.h"
#include "rules/society/quest.h"
#include "rules/society/tale.h"
#include "tests/common/arena.h"
#include "tests/unit/ui_desk.h"
#include "ui/actions.h"
#include "ui/screen.h"
#include "world/position.h"

#include <string.h>

#define EACH_ROLE(name) for (enum role name = ROLE_NONE + 1; (name) < ROLE_COUNT; (name)++)

enum { MAP_ROWS_LEFT = 14 };

static struct birth birth_of(enum role role)
{
    struct birth birth = test_birth(5);
    struct rng rng = rng_start(birth.seed, 1);
    birth.character = character_completed((struct character){.role = role}, &rng);
    birth.no_pet = false;
    return birth;
}

static enum game_state give(struct game *g, struct puppet *puppet, enum command_kind kind, enum direction direction)
{
    puppet->command = (struct command){.kind = kind, .direction = direction};
    return game_step(g);
}

static void finish(struct game *g, struct puppet *puppet)
{
    game_free(g);
    text_free(&puppet->told);
}

TEST(game_opens_on_a_role_tutorial)
{
    assert_int_equal(ROLE_COUNT - 1, 22);
    EACH_ROLE (role) {
        struct puppet puppet;
        puppet_init(&puppet);
        struct birth birth = birth_of(role);
        struct game *g = game_lesson(&birth, &puppet.client);
        assert_true(here(g)->branch == BRANCH_SURFACE && here(g)->depth == 0 && g->you->role == role);
        int teachers = 0;
        EACH (creature, other, &g->level->creatures) {
            teachers += is_quest_friend(g, other) && other->peaceful;
        }
        assert_true(teachers >= 2);
        EACH (item, item, &g->you->pack) {
            assert_true(item->slot);
        }
        EACH_SQUARE (at) {
            assert_true(at.y < MAP_ROWS_LEFT || terrain_at(g, at) == TERRAIN_ROCK);
        }
        assert_non_null(strstr(view_advice(g), "{key:moves}"));
        finish(g, &puppet);
    }
}

/* Every key in it is a command's, and its last word is on the screen. */
static void check_advice(struct desk *desk, struct game *g, const char *heading)
{
    const char *own = content_file(quest_for(g->you->role)->tale);
    struct text passage = {0};
    struct text advice = {0};
    add_passage(count_passages(own, heading) ? own : content_file("texts/lesson.txt"), heading, 0, &passage);
    add_tailored(g, passage.bytes, &advice);
    for (const char *blank = advice.bytes; (blank = strstr(blank, "{key:"));) {
        blank += strlen("{key:");
        text_truncate(&passage, 0);
        text_add_bytes(&passage, blank, strcspn(blank, "}"));
        assert_true(strcmp(passage.bytes, "moves") == 0 || action_named(passage.bytes));
    }
    text_add_char(&advice, '~');
    replace_string(&g->schooling.advice, advice.bytes);
    screen_show(desk->ui);
    bool ended = false;
    EACH_SQUARE (at) {
        ended |= at.y >= MAP_ROWS_LEFT && desk->ui->frame.map[at.y][at.x].character == '~';
    }
    if (!ended) {
        fail_msg("the %s's [%s] does not fit", role_defs[g->you->role].name, heading);
    }
    text_free(&passage);
    text_free(&advice);
}

TEST(tutorial_teaches_the_basics_and_the_role)
{
    const struct lesson_def *basics = &lesson_defs[LESSON_BASICS];
    assert_true(set_has(basics->drills[0].command, COMMAND_STEP) && basics->drills[1].foe && *basics->drills[2].leaves);
    assert_true(set_has(lesson_defs[LESSON_PARTING].drills[0].command, COMMAND_DOWN));
    EACH_ROLE (role) {
        struct desk desk;
        struct birth birth = birth_of(role);
        desk_open(&desk, role % 2 ? "number_pad" : "", "");
        struct puppet puppet;
        puppet_init(&puppet);
        struct game *g = game_lesson(&birth, &puppet.client);
        desk.ui->g = g;
        int own_drills = 0;
        for (const struct lesson_def *lesson = &lesson_defs[1]; lesson < &lesson_defs[LESSON_COUNT]; lesson++) {
            for (int i = 0; (!lesson->role || lesson->role == role) && i < lesson->drill_count; i++) {
                check_advice(&desk, g, lesson->drills[i].passage);
                own_drills += lesson->role == role;
            }
        }
        assert_true(own_drills >= 2);
        desk_close(&desk);
        finish(g, &puppet);
    }
}

static struct text state_after(enum role role, const char *options, const char *keys)
{
    struct desk desk;
    struct puppet puppet;
    struct game *g = NULL;
    struct birth birth = birth_of(role);
    struct text state = {0};
    desk_open(&desk, options, keys);
    assert_true(ui_teach(desk.ui, ui_client(desk.ui), &birth, &g));
    desk_close(&desk);
    puppet_init(&puppet);
    g = game_new(&birth, &puppet.client, NULL);
    assert_true(g->turn == 1 && here(g)->branch == BRANCH_DUNGEONS && here(g)->depth == 1);
    game_state_bytes(g, &state);
    finish(g, &puppet);
    return state;
}

TEST(tutorial_gives_no_advantage)
{
    EACH_ROLE (role) {
        struct text skipped = state_after(role, "!tutorial", "");
        struct text taught = state_after(role, "!legacy", "l \033l \033l \033l \033l \033l \033l \033l \033l \033>");
        assert_int_equal(taught.length, skipped.length);
        assert_memory_equal(taught.bytes, skipped.bytes, skipped.length);
        text_free(&skipped);
        text_free(&taught);
    }

    /* Nor does it tell what anything will look like. */
    struct puppet puppet;
    puppet_init(&puppet);
    struct birth birth = birth_of(ROLE_WIZARD);
    struct game *lesson = game_lesson(&birth, &puppet.client);
    struct game *g = game_new(&birth, &puppet.client, NULL);
    assert_memory_not_equal(lesson->guises, g->guises, sizeof g->guises);
    game_free(lesson);
    finish(g, &puppet);
}

TEST(pupil_has_the_body_of_the_real_hero)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        struct puppet puppet;
        puppet_init(&puppet);
        struct birth birth = birth_of(ROLE_BARBARIAN);
        birth.character = (struct character){.role = ROLE_BARBARIAN, .race = RACE_HALF_DRAGON};
        birth.seed = seed_from_number(seed);
        struct game *lesson = game_lesson(&birth, &puppet.client);
        struct game *g = game_new(&birth, &puppet.client, NULL);
        assert_memory_equal(lesson->hero.attributes, g->hero.attributes, sizeof g->hero.attributes);
        assert_int_equal(lesson->you->hp.most, g->you->hp.most);
        assert_int_equal(lesson->you->lineage, g->you->lineage);
        game_free(lesson);
        finish(g, &puppet);
    }
}

static void run_away(struct game *g, struct puppet *puppet)
{
    while (give(g, puppet, COMMAND_STEP, WEST) == GAME_PLAYING) {
    }
}

static void wade_in(struct game *g, struct puppet *puppet)
{
    cell_at(g, step_toward(g->you->at, EAST))->terrain = TERRAIN_WATER;
    give(g, puppet, COMMAND_STEP, EAST);
}

static void strike_teacher(struct game *g, struct puppet *puppet)
{
    EACH (creature, other, &g->level->creatures) {
        provoke(g, g->you, other);
    }
    give(g, puppet, COMMAND_SEARCH, DIRECTION_NONE);
}

/* Beside a foe that is never struck back, all the while. */
static void dawdle(struct game *g, struct puppet *puppet)
{
    for (int steps = 0; steps < 6; steps++) {
        give(g, puppet, COMMAND_STEP, EAST);
    }
    assert_non_null(creature_of(g, g->schooling.foe));
    while (give(g, puppet, COMMAND_SEARCH, DIRECTION_NONE) == GAME_PLAYING) {
    }
}

TEST(tutorial_sequence_breaks_have_epitaphs)
{
    static const struct {
        void (*spoil)(struct game *g, struct puppet *puppet);
        const char *epitaph;
    } blunders[] = {{run_away, "ran away"}, {wade_in, "drowned"}, {strike_teacher, "flunked"}, {dawdle, "old age"}};
    for (int i = 0; i < COUNT_OF(blunders); i++) {
        struct puppet puppet;
        puppet_init(&puppet);
        struct birth birth = birth_of(ROLE_VALKYRIE);
        struct game *g = game_lesson(&birth, &puppet.client);
        blunders[i].spoil(g, &puppet);
        birth.blunder = game_lesson_blunder(g);
        game_free(g);
        g = game_new(&birth, &puppet.client, NULL);
        assert_int_equal(game_step(g), GAME_OVER);
        assert_non_null(strstr(g->ending.cause, blunders[i].epitaph));
        finish(g, &puppet);
    }
}
