/* Playing a game from a test in C. */
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/sight.h"
#include "store/journal.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"

#include <string.h>

#include <stdio.h>

static bool give_command(void *context, const struct game *g, struct command *command)
{
    (void)g;
    struct puppet *puppet = context;
    *command = puppet->command;
    puppet->command = (struct command){0};
    return command->kind != COMMAND_NONE;
}

static void keep(void *context, const struct game *g, const char *words)
{
    (void)g;
    text_format(&((struct puppet *)context)->told, "%s\n", words);
}

static void give_answer(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct puppet *puppet = context;
    if (is_precaution(question->topic)) {
        answer->key = 'y';
        return;
    }
    keep(context, g, question->prompt ? question->prompt : "");
    enum question_kind kind = question->kind;
    if ((kind == QUESTION_CHOICE || kind == QUESTION_MENU) && puppet->keys && *puppet->keys) {
        answer->key = *puppet->keys++;
    } else if ((kind == QUESTION_ITEM || kind == QUESTION_ITEMS) && puppet->items[0].id) {
        answer->picks[answer->pick_count++] = (struct pick){.item = puppet->items[0]};
        puppet->items[0] = puppet->items[1];
        puppet->items[1].id = 0;
    } else if (kind == QUESTION_DIRECTION && puppet->direction) {
        answer->direction = puppet->direction;
    } else if (kind == QUESTION_TEXT && puppet->text) {
        snprintf(answer->text, sizeof answer->text, "%s", puppet->text);
    } else if (kind == QUESTION_POSITION && on_map(puppet->at)) {
        answer->pos = puppet->at;
    } else {
        answer->cancelled = true;
    }
}

void answer_with_first(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    (void)context;
    answer->direction = EAST;
    answer->pos = pos_at(g->you->at.x + 2, g->you->at.y);
    if (question->kind == QUESTION_CHOICE) {
        answer->key = question->choices[0];
    } else if (question->kind == QUESTION_ITEM && g->you->pack.count > 0) {
        answer->picks[answer->pick_count++].item = g->you->pack.at[0]->self;
    } else if (question->kind == QUESTION_ITEMS && question->item_count > 0) {
        answer->picks[answer->pick_count++].item = question->items[0];
    }
    for (int i = 0; i < question->row_count && !answer->key; i++) {
        answer->key = question->rows[i].key;
    }
}

static void ignore_flash(void *context, const struct game *g, const struct flash *flash)
{
    (void)context, (void)g, (void)flash;
}

static void ignore(void *context, const struct game *g)
{
    (void)context, (void)g;
}

void puppet_init(struct puppet *puppet)
{
    *puppet = (struct puppet){.client = {puppet, give_command, give_answer, keep, keep, ignore_flash, ignore, ignore}};
}

void empty_pack(struct game *g, struct creature *creature)
{
    EACH (item, item, items_now(g, &creature->pack)) {
        item_destroy(g, item);
        g->hero.next_letter = is_hero(g, creature) ? 0 : g->hero.next_letter;
    }
}

struct game *arena_new_for(const struct birth *birth, const struct host *host, const char *drawing,
                           struct labels *labels)
{
    struct puppet *puppet = allocate(1, sizeof *puppet);
    puppet_init(puppet);
    struct game *g = game_new(birth, &puppet->client, host);
    empty_pack(g, g->you);
    assert_int_equal(arena_enter(g, 1, drawing, labels), 0);
    text_truncate(&puppet->told, 0);
    return g;
}

struct game *arena_new(int seed, const char *drawing, struct labels *labels)
{
    struct birth birth = test_birth(seed);
    return arena_new_for(&birth, NULL, drawing, labels);
}

struct puppet *arena_puppet(const struct game *g)
{
    return g->journal->player->context;
}

void arena_check(struct game *g)
{
    struct text error = {0};
    world_sweep(g);
    if (!game_check(g, &error)) {
        fail_msg("an invariant is broken: %s", text_string(&error));
    }
}

enum game_state arena_play(struct game *g, struct command command)
{
    arena_puppet(g)->command = command;
    sight_refresh(g);
    enum game_state state = game_step(g);
    arena_check(g);
    return state;
}

void arena_free(struct game *g)
{
    struct puppet *puppet = arena_puppet(g);
    game_free(g);
    text_free(&puppet->told);
    free(puppet);
}

struct creature *arena_monster(struct game *g, const char *species, struct pos at)
{
    enum species kind = (enum species)names_find(&species_names, species);
    assert_int_not_equal(kind, SPECIES_NONE);
    struct creature *monster = makemon(g, (struct spawn){.species = kind, .at = at, .no_gear = true, .hostile = true});
    assert_non_null(monster);
    creature_move(g, monster, at);
    return monster;
}

struct item *arena_give(struct game *g, struct creature *holder, const char *description, enum slot slot)
{
    struct item *item = make_described(g, description);
    assert_non_null(item);
    identify(g, item);
    item = item_put_in_pack(g, item, holder);
    item_set_slot(g, item, slot);
    return item;
}

bool was_said(const struct game *g, const char *words)
{
    return strstr(text_string(&arena_puppet(g)->told), words);
}
