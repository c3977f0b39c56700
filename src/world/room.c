/* Finding rooms and their keepers. */
#include "world/state.h"

static inline bool has_floor(const struct game *g, const struct room *room, struct pos at)
{
    return room_spans(room, at, 0) && (!room->patch || cell_at(g, at)->patch == room->patch);
}

struct room *room_at(const struct game *g, struct pos at)
{
    EACH (room, room, &g->level->rooms) {
        if (has_floor(g, room, at)) {
            return room;
        }
    }
    return NULL;
}

static bool borders(const struct game *g, const struct room *room, struct pos at)
{
    EACH_COMPASS_POINT (direction) {
        if (has_floor(g, room, step_toward(at, direction))) {
            return true;
        }
    }
    return false;
}

struct room *special_room_at(const struct game *g, struct pos at)
{
    struct room *bordering = NULL;
    EACH (room, room, &g->level->rooms) {
        if (!room->kind || !on_map(at) || !room_spans(room, at, 1)) {
            continue;
        }
        if (has_floor(g, room, at) || same_pos(room->door, at)) {
            return room;
        }
        bordering = !bordering && borders(g, room, at) ? room : bordering;
    }
    return bordering;
}

bool room_has_link(const struct game *g, const struct room *room)
{
    EACH (link, link, &here(g)->links) {
        if (room_at(g, link->at) == room) {
            return true;
        }
    }
    return false;
}

void take_post(struct game *g, struct creature *keeper, struct pos at)
{
    keeper->post = (struct post){.place = g->place, .at = at};
    room_at(g, at)->keeper = keeper->self;
}

struct room *room_kept_by(const struct game *g, const struct creature *keeper)
{
    struct room *room = keeper->post.place == g->place ? room_at(g, keeper->post.at) : NULL;
    return room && room->keeper.id == keeper->self.id ? room : NULL;
}

struct creature *keeper_of(const struct game *g, const struct room *room)
{
    return room ? creature_of(g, room->keeper) : NULL;
}

bool is_at_post(const struct game *g, const struct creature *keeper)
{
    const struct room *room = room_kept_by(g, keeper);
    return room && (has_floor(g, room, keeper->at) || borders(g, room, keeper->at));
}
