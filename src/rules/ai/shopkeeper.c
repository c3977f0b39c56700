/* Minding a shop. */
#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/society/shop.h"
#include "world/chance.h"
#include "world/position.h"

enum { SHUFFLING_ODDS = 3 };

/* A free square beside its place and within a step of it: by choice, one along the wall. */
static struct pos square_aside(struct game *g, const struct creature *keeper, const struct room *shop)
{
    struct pos found = NOWHERE;
    int total = 0;
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(keeper->post.at, direction);
        if (room_at(g, at) != shop || creature_at(g, at) || cell_at(g, at)->trap || distance(at, keeper->at) > 1) {
            continue;
        }
        int weight = distance(at, shop->door) == 1 ? COMPASS_POINTS : 1;
        total += weight;
        found = chance(g, weight, total) ? at : found;
    }
    return found;
}

/* It keeps within a step of the square inside the door, so as to be there in time. */
bool mind_shop(struct game *g, struct creature *monster)
{
    const struct room *shop = monster->account.trade ? room_kept_by(g, monster) : NULL;
    if (!shop) {
        return false;
    }
    struct pos place = monster->post.at;
    bool in_the_way = same_pos(monster->at, place);
    if (distance(monster->at, place) > 1 || room_at(g, monster->at) != shop) {
        make_for(g, monster, place);
    } else if (keeper_bars_door(g, monster)) {
        step_onto(g, monster, place);
    } else if (in_the_way || (distance(monster->at, g->you->at) <= 1 && one_in(g, SHUFFLING_ODDS))) {
        step_onto(g, monster, square_aside(g, monster, shop));
    }
    return true;
}

/* It takes no time. */
bool make_repairs(struct game *g, struct creature *monster)
{
    if (monster->account.trade) {
        mend_premises(g, monster);
    }
    return false;
}
