/* Standing around an altar, and minding what is done to it. */
#include "rules/faith/congregation.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/body/status.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { RESPECTFUL_DISTANCE = 2, SHUFFLING_ODDS = 4 };

void join_congregation(struct game *g, struct creature *monster)
{
    EACH_SQUARE (at) {
        bool nearer = !monster->shrine.place || distance(at, monster->at) < distance(monster->shrine.at, monster->at);
        if (terrain_at(g, at) == TERRAIN_ALTAR && nearer) {
            monster->shrine = (struct post){g->place, at};
        }
    }
}

/* They shuffle round the ring, and so never shut anyone in or out for long. */
bool attend_altar(struct game *g, struct creature *monster)
{
    struct pos altar = monster->shrine.at;
    if (monster->shrine.place != g->place || terrain_at(g, altar) != TERRAIN_ALTAR) {
        return false;
    }
    if (distance(monster->at, altar) > RESPECTFUL_DISTANCE) {
        make_for(g, monster, altar);
    } else if (distance(monster->at, altar) < RESPECTFUL_DISTANCE) {
        step_away(g, monster, altar);
    } else if (one_in(g, SHUFFLING_ODDS)) {
        struct pos to = step_toward(monster->at, random_compass_point(g));
        if (distance(to, altar) == RESPECTFUL_DISTANCE) {
            step_onto(g, monster, to);
        }
    }
    return true;
}

void outrage_congregation(struct game *g, struct pos altar)
{
    bool outraged = false;
    EACH (creature, monster, &g->level->creatures) {
        if (monster->shrine.place == g->place && same_pos(monster->shrine.at, altar) && creature_present(monster) &&
            monster->peaceful && !monster->tameness) {
            monster->peaceful = false;
            stir(g, monster);
            outraged = true;
        }
    }
    if (outraged) {
        narrate(g, "{heard}A howl of outrage goes up from the congregation!{else}You feel a wave of outrage from the "
                   "congregation!");
        disturb(g);
    }
}
