/* A client that has one wish in mind. */
#include "tests/common/wishing.h"

#include "rules/spawn/mkobj.h"
#include "rules/spawn/wish.h"
#include "sense/item_names.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <bsd/string.h>

/* Asked again, it declines. */
static void answer_once(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    (void)g;
    const char **words = context;
    if (question->kind == QUESTION_CHOICE) {
        answer->key = 'y';
        return;
    }
    strlcpy(answer->text, *words, sizeof answer->text);
    *words = "nothing";
}

static void ignore_message(void *context, const struct game *g, const char *message)
{
    (void)context, (void)g, (void)message;
}

static void ignore(void *context, const struct game *g)
{
    (void)context, (void)g;
}

static void clear_away(struct game *g)
{
    empty_pack(g, g->you);
    EACH (item, item, items_now(g, &cell_at(g, g->you->at)->pile)) {
        item_destroy(g, item);
    }
}

const struct item *wish_for(struct game *g, const char *words)
{
    clear_away(g);
    g->you->hp = (struct health){100, 100};
    const struct client *puppet = g->client;
    g->client = &(struct client){(void *)&words, .answer = answer_once, .message = ignore_message, .disturb = ignore};
    grant_wish(g);
    g->client = puppet;
    world_sweep(g);
    const struct item_list *found = g->you->pack.count > 0 ? &g->you->pack : &cell_at(g, g->you->at)->pile;
    return found->count > 0 ? found->at[0] : NULL;
}

bool try_wish(struct game *g, const char *words)
{
    const struct item *item = wish_for(g, words);
    arena_check(g);
    if (item) {
        const char *name = item_name(g, item, NAME_FULL | NAME_TRUE);
        struct item *copy = make_described(g, name);
        if (!copy || copy->kind != item->kind || copy->count != item->count) {
            fail_msg("\"%s\" gave \"%s\", which does not read back", words, name);
            return false;
        }
        assert_false(item_is(item, QUALITY_INDESTRUCTIBLE) || (item_is(item, QUALITY_WISHFUL) && item->charges > 0));
        item_destroy(g, copy);
    }
    clear_away(g);
    memset(&g->artifacts, 0, sizeof g->artifacts);
    return item;
}
