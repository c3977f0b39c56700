/* Deeds: conducts, the chronicle, achievements and judgment. */
#include "rules/faith/deed.h"

#include "rules/faith/align.h"
#include "rules/role/taboo.h"

void chronicle(struct game *g, const char *words)
{
    if (game_is_over(g)) {
        return;
    }
    struct event *event = allocate(1, sizeof *event);
    *event = (struct event){.turn = g->turn, .words = copy_string(words)};
    list_append(&g->hero.chronicle.any, event);
    if (g->hooks.chronicled) {
        g->hooks.chronicled(g, words);
    }
}

static void commemorate(struct game *g, enum deed kind)
{
    const struct deed_def *def = &deed_defs[kind];
    if (*def->chronicle) {
        chronicle(g, def->chronicle);
    }
    if (*def->achieves.name) {
        struct laurel *laurel = allocate(1, sizeof *laurel);
        *laurel = (struct laurel){.deed = kind, .level = g->you->level};
        list_append(&g->hero.laurels.any, laurel);
    }
}

bool deed_worth(struct game *g, enum deed kind, const struct creature *doer, int amount)
{
    if (!kind || !is_hero(g, doer) || game_is_over(g)) {
        return false;
    }
    const struct deed_def *def = &deed_defs[kind];
    for (enum conduct conduct = CONDUCT_NONE; conduct < CONDUCT_COUNT; conduct++) {
        g->hero.breaches[conduct] += set_has(def->breaks, conduct);
    }
    if (g->hero.deeds[kind]++ == 0) {
        commemorate(g, kind);
    }
    bool judged = judge(g, kind, amount);
    spirits_witness(g, kind);
    return judged;
}

bool deed(struct game *g, enum deed kind, const struct creature *doer)
{
    return deed_worth(g, kind, doer, 1);
}
