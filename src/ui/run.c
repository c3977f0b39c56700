/* Running: following corridors, and stopping at whatever is of interest. */
#include "ui/walk.h"

#include "ui/messages.h"
#include "ui/position.h"

static bool is_interesting(struct square_view square)
{
    return square.item || square.trap || is_doorway(square.terrain) || terrain_is(square.terrain, FOOTING_FEATURE);
}

static bool is_open(const struct ui *ui, struct pos pos)
{
    enum terrain terrain = view_square(ui->g, pos).terrain;
    return terrain && (is_doorway(terrain) || !terrain_is(terrain, FOOTING_SOLID));
}

/* A diagonal counts only where no straight way leads round to it. */
static bool is_exit(const struct ui *ui, struct pos here, enum direction direction)
{
    struct pos next = step_toward(here, direction);
    if (!is_open(ui, next) || distance_squared(next, ui->walk.previous) <= 1) {
        return false;
    }
    return !is_diagonal(direction) || !(is_open(ui, pos_at(here.x, next.y)) || is_open(ui, pos_at(next.x, here.y)));
}

static enum direction follow_corridor(const struct ui *ui, struct pos here)
{
    enum direction found = DIRECTION_NONE;
    int exits = 0;
    EACH_COMPASS_POINT (direction) {
        if (is_exit(ui, here, direction)) {
            found = direction;
            exits++;
        }
    }
    if (exits <= 1) {
        return found;
    }
    return ui->walk.pace == PACE_GO ? ui->walk.direction : DIRECTION_NONE;
}

/* Whether the last step has brought the hero beside something, other than what lies straight ahead. */
static bool has_come_beside_something(const struct ui *ui, struct pos here, enum direction ahead)
{
    EACH_COMPASS_POINT (direction) {
        struct pos pos = step_toward(here, direction);
        struct square_view square = view_square(ui->g, pos);
        bool fresh = is_doorway(square.terrain) ? !is_diagonal(direction) && !same_pos(pos, ui->walk.previous)
                                                : distance(pos, ui->walk.previous) > 1;
        if (direction != ahead && fresh && is_interesting(square)) {
            return true;
        }
    }
    return false;
}

static bool is_hazard(struct square_view square)
{
    return square.trap || square.region || terrain_is(square.terrain, FOOTING_LIQUID);
}

static bool is_barred(const struct ui *ui, struct pos here, struct pos next)
{
    struct square_view square = view_square(ui->g, next);
    struct creature_view creature;
    if (!on_map(next) || is_hazard(square) || square.suspect || square.boulder || square.marked) {
        return true;
    }
    if (square.terrain && (terrain_is(square.terrain, FOOTING_SOLID) || !view_may_step(ui->g, here, next))) {
        return true;
    }
    return view_creature_at(ui->g, next, &creature) && !creature.tame;
}

/* The first step is the engine's to refuse, unless it leads into a known hazard. */
static enum direction first_direction(struct ui *ui, struct pos here)
{
    struct square_view square = view_square(ui->g, step_toward(here, ui->walk.direction));
    if (!is_hazard(square) || ui->walk.no_pickup) {
        return ui->walk.direction;
    }
    const char *hazard = square.trap ? trap_defs[square.trap].name : terrain_defs[square.terrain].called;
    messages_note(ui, "You stop in front of the %s.", square.region ? region_defs[square.region].name : hazard);
    return DIRECTION_NONE;
}

enum direction run_direction(struct ui *ui, struct pos here)
{
    const struct walk *walk = &ui->walk;
    if (walk->steps == 0) {
        return first_direction(ui, here);
    }
    struct square_view underfoot = view_square(ui->g, here);
    if (is_interesting(underfoot) || same_pos(here, walk->start)) {
        return DIRECTION_NONE;
    }
    enum direction ahead = underfoot.terrain == TERRAIN_CORRIDOR ? follow_corridor(ui, here) : walk->direction;
    if (!ahead || is_barred(ui, here, step_toward(here, ahead))) {
        return DIRECTION_NONE;
    }
    return walk->pace != PACE_RUN && has_come_beside_something(ui, here, ahead) ? DIRECTION_NONE : ahead;
}
