/* Where the hero is, for a server's watch list and its announcer. doc/hosting.md describes the lines. */
#include "game.h"

#include "view/score.h"
#include "world/state.h"

#include <inttypes.h>

enum { AMULET_WEIGHT = 1024 };

static bool has_amulet(const struct game *g)
{
    return find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR);
}

int game_milestone(const struct game *g)
{
    return 2 * g->place + has_amulet(g);
}

void game_extra_info(const struct game *g, struct text *line)
{
    const struct watch_code *listing = &branch_defs[here(g)->branch].watched;
    int number = listing->by_rung ? rung_of(g, here(g)) : here(g)->depth;
    int weight = listing->weight + (listing->plain ? 0 : listing->sunk ? here(g)->depth : number);
    struct text code = {0};
    text_add(&code, listing->code);
    if (!listing->plain) {
        text_add_number(&code, number);
    }
    text_format(line, "%d|%c %s\n", weight + (has_amulet(g) ? AMULET_WEIGHT : 0), has_amulet(g) ? 'A' : ' ',
                code.bytes);
    text_free(&code);
}

static unsigned conducts_kept(const struct game *g)
{
    unsigned bits = 0;
    for (int conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        bits |= g->hero.breaches[conduct] == 0 ? 1U << (conduct - 1) : 0;
    }
    return bits;
}

void game_whereis(const struct game *g, struct text *line)
{
    const struct creature *you = g->you;
    const struct branch_def *branch = &branch_defs[here(g)->branch];
    text_format(line, "depth=%d:dnum=%d:dname=%s:hp=%d:maxhp=%d:turns=%d:score=%" PRId64, here(g)->depth,
                branch->logged, branch->name, you->hp.now, you->hp.most, g->turn, score_of(g));
    text_format(line, ":role=%s:race=%s:gender=%s:align=%s", role_defs[you->role].code, race_defs[you->race].code,
                gender_defs[you->gender].code, alignment_defs[you->alignment].code);
    text_format(line, ":conduct=0x%x:amulet=%d:playing=1\n", conducts_kept(g), has_amulet(g));
}
