/* Making heroes of a given role and race. */
#include "tests/unit/newborn.h"

#include "play/birth.h"
#include "rules/body/status.h"

struct game *newborn(int seed, struct character character)
{
    struct birth birth = test_birth(seed);
    birth.character = character;
    struct game *g = world_new(&birth);
    be_born(g);
    return g;
}

struct game *alone_as(enum role role, enum race race)
{
    struct game *g = duel_as(role, race, "jackal").g;
    bench_clear(g);
    return g;
}

void set_level(struct game *g, int level)
{
    duel_at_level(&(struct duel){.g = g}, level);
}

struct creature *dummy(struct game *g, const char *species, int east, int south)
{
    struct creature *foe = arena_monster(g, species, pos_at(g->you->at.x + east, g->you->at.y + south));
    stir(g, foe);
    foe->hp = (struct health){BENCH_HP, BENCH_HP};
    foe->mind.busy = INT16_MAX;
    return foe;
}

int times_said(const struct game *g, const char *words)
{
    int times = 0;
    for (const char *at = text_string(&arena_puppet(g)->told); (at = strstr(at, words)); at++) {
        times++;
    }
    return times;
}
