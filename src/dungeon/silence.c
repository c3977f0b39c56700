/* The tower's tenants, who move in when nobody is looking. */
#include "dungeon/silence.h"

#include "rules/spawn/makemon.h"
#include "world/chance.h"
#include "world/path.h"

enum { FULL_HOUSE = 8, TURNS_PER_TENANT = 6, INTRUSION_ODDS = 300, ELBOW_ROOM = 3, TRIES_FOR_A_PLACE = 20 };

static int count_tenants(const struct game *g)
{
    int count = 0;
    EACH (creature, monster, &g->level->creatures) {
        count += creature_present(monster) && !is_hero(g, monster) && !monster->tameness;
    }
    return count;
}

static void move_in(struct game *g)
{
    for (int tries = 0; tries < TRIES_FOR_A_PLACE; tries++) {
        struct pos at = random_free_square(g, g->you);
        if (on_map(at) && distance(at, g->you->at) > ELBOW_ROOM) {
            makemon(g, (struct spawn){.at = at});
            return;
        }
    }
}

void refill_tower(struct game *g, enum level_event event)
{
    /* The master of the top floor takes no lodgers. */
    if (here(g)->special) {
        return;
    }
    if (event == LEVEL_TURNED && one_in(g, INTRUSION_ODDS)) {
        move_in(g);
    } else if (event == LEVEL_ENTERED) {
        int comers = (g->turn - here(g)->left_on) / TURNS_PER_TENANT;
        for (int left = min(comers, FULL_HOUSE - count_tenants(g)); left > 0; left--) {
            move_in(g);
        }
    }
}
