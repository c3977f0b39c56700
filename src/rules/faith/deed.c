/* Deeds: conducts, achievements and judgment. */
#include "rules/faith/deed.h"

#include "rules/faith/align.h"
#include "rules/faith/chronicle.h"
#include "rules/role/taboo.h"

static void commemorate(struct game *g, enum deed kind)
{
    const struct deed_def *def = &deed_defs[kind];
    if (def->chronicle.news) {
        chronicle(g, def->chronicle.news, "%s", def->chronicle.words);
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
        if (set_has(def->breaks, conduct) && g->hero.breaches[conduct]++ == 0 && *conduct_defs[conduct].lapse) {
            chronicle(g, NEWS_LAPSE, "%s", conduct_defs[conduct].lapse);
        }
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
