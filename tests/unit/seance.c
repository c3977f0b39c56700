/* Calling spirits, for tests. */
#include "tests/unit/seance.h"

#include "rules/role/rite.h"

void seance_level(struct game *g, int level)
{
    duel_at_level(&(struct duel){.g = g}, level);
}

struct game *seance(int level)
{
    struct game *g = duel_as(ROLE_BINDER, RACE_HUMAN, "jackal").g;
    bench_clear(g);
    seance_level(g, level);
    EACH_SPIRIT (spirit) {
        g->hero.pacts[spirit] = (struct pact){.learned_at = 1, .revealed = true};
    }
    return g;
}

bool call_spirit(struct game *g, enum spirit spirit)
{
    draw_seal(g, spirit, east_by(g, 1));
    bench_do(g, command_chat, (struct replies){.direction = EAST});
    return is_bound(g, spirit);
}

void spirits_wait(struct game *g, int turns)
{
    for (; turns > 0; turns--) {
        g->turn++;
        spirits_turn(g);
    }
}

bool invoke_spirit(struct game *g, enum spirit spirit, enum direction direction)
{
    const char keys[] = {(char)('a' + spirit - 1), 'y', '\0'};
    g->hero.pacts[spirit].wait = 0;
    bool acted = bench_do(g, command_power, (struct replies){.keys = keys, .direction = direction});
    arena_puppet(g)->keys = NULL;
    return acted;
}

void assert_offended(const struct game *g, enum spirit spirit)
{
    assert_false(is_bound(g, spirit));
    assert_true(was_said(g, "Goodbye level 3"));
}
