/* Staying in the room that a monster keeps. */
#include "base/distances.h"
#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "world/chance.h"
#include "world/path.h"

enum { STIRRING_ODDS = 3 };

static bool is_walkable(const void *context, struct pos from, struct pos to)
{
    const struct game *g = context;
    bool open = !square_is(g, from, FOOTING_SOLID) || terrain_at(g, from) == TERRAIN_CLOSED_DOOR;
    return open && !square_is(g, from, FOOTING_LIQUID) && !cuts_doorway(g, from, to);
}

bool make_for(struct game *g, struct creature *monster, struct pos goal)
{
    if (distance(monster->at, goal) <= 1 && !cuts_doorway(g, monster->at, goal)) {
        return step_nearer(g, monster, goal);
    }
    struct distances map;
    distances_to(&map, goal, is_walkable, g);
    enum direction way = distances_descend(&map, monster->at, is_walkable, g);
    return step_nearer(g, monster, way ? step_toward(monster->at, way) : goal);
}

/* It potters about within a step of its place, and goes back there from further off. */
bool keep_post(struct game *g, struct creature *monster)
{
    const struct room *room = room_kept_by(g, monster);
    if (!room) {
        return false;
    }
    struct pos place = monster->post.at;
    if (distance(monster->at, place) > 1 || room_at(g, monster->at) != room) {
        make_for(g, monster, place);
    } else if (one_in(g, STIRRING_ODDS)) {
        struct pos to = step_toward(place, random_compass_point(g));
        if (room_at(g, to) == room) {
            step_onto(g, monster, to);
        }
    }
    return true;
}
