/* Every verb on every kind of object. */
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

/* Chooses the only thing in the pack, and the first of whatever else is offered. */
static void answer_eagerly(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    (void)context;
    answer->direction = EAST;
    answer->pos = pos_at(g->you->at.x + 2, g->you->at.y);
    if (question->kind == QUESTION_CHOICE) {
        answer->key = question->choices[0];
    } else if (question->kind == QUESTION_MENU) {
        answer->key = 'i';
    } else if (question->kind == QUESTION_ITEM && g->you->pack.count > 0) {
        answer->picks[answer->pick_count++].item = g->you->pack.at[0]->self;
    }
}

static void assert_sentences(const char *told, const char *name)
{
    size_t length = strlen(told);
    bool capital = length > 0 && (told[0] < 'a' || told[1] == ' ');
    if (!capital || !strchr(".!?", told[length - 2]) || strchr(told, '{') || strstr(told, " a a")) {
        fail_msg("%s: \"%s\"", name, told);
    }
}

TEST(any_verb_on_any_item_is_answered_in_sentences)
{
    static const enum command_kind verbs[] = {COMMAND_WIELD, COMMAND_WEAR, COMMAND_QUIVER, COMMAND_APPLY, COMMAND_DROP};
    struct game *g = arena_new(1, NULL, NULL);
    struct puppet *puppet = arena_puppet(g);
    puppet->client.answer = answer_eagerly;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        for (int i = 0; i <= COUNT_OF(verbs); i++) {
            empty_pack(g, g->you);
            g->you->hp = (struct health){500, 500};
            g->hero.nutrition = 900;
            examine(g, item_put_in_pack(g, make_item(g, kind), g->you));
            text_truncate(&puppet->told, 0);
            bool throws = i == COUNT_OF(verbs);
            arena_play(g, (struct command){.kind = throws ? COMMAND_THROW : verbs[i]});
            bool asks_only = !throws && verbs[i] == COMMAND_APPLY && object_defs[kind].service;
            if (puppet->told.length > 0 || !(throws || asks_only)) {
                assert_sentences(text_string(&puppet->told), object_defs[kind].name);
            }
            assert_false(game_is_over(g));
        }
    }
    arena_free(g);
}
