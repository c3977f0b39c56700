/* Choosing names. As many numbers are drawn whatever the score table holds, so that a seed gives the same level. */
#include "rules/spawn/roster.h"

#include "world/chance.h"

/* NULL if the table is empty. */
static const char *name_from_scores(struct game *g)
{
    int lot = random_below(g, INT16_MAX);
    if (!g->forerunners_read && g->hooks.read_forerunners) {
        g->forerunners_read = true;
        g->hooks.read_forerunners(g);
    }
    int count = 0;
    for (const char *at = text_string(&g->forerunners); *at; at++) {
        count += *at == '\n';
    }
    const char *name = text_string(&g->forerunners);
    for (int skipped = 0; count > 0 && skipped < lot % count; skipped++) {
        name = strchr(name, '\n') + 1;
    }
    return count > 0 ? scratch_format(g, "%.*s", (int)strcspn(name, "\n"), name) : NULL;
}

static const char *stock_name(struct game *g, enum gender gender)
{
    const struct roster_def *roster = NULL;
    int count = 0;
    for (const struct roster_def *def = &roster_defs[ROSTER_NONE + 1]; def < &roster_defs[ROSTER_COUNT]; def++) {
        roster = (!gender || def->gender == gender) && one_in(g, ++count) ? def : roster;
    }
    return roster ? roster->names[random_below(g, roster->called_count)] : NULL;
}

void name_rival(struct game *g, struct creature *monster)
{
    const char *famous = name_from_scores(g);
    const char *plain = stock_name(g, monster->gender);
    replace_string(&monster->name, one_in(g, 2) && famous ? famous : plain);
}

void name_remains(struct game *g, struct item *item)
{
    if (item->name || !species_is(item->species, TRAIT_ADVENTURER) ||
        (item->kind != OBJECT_CORPSE && item->kind != OBJECT_STATUE)) {
        return;
    }
    const char *famous = name_from_scores(g);
    const char *plain = stock_name(g, species_gender(item->species));
    replace_string(&item->name, famous ? famous : plain);
}
