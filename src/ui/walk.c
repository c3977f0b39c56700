/* What running and travel share: taking steps, drawing them, and stopping for danger. */
#include "ui/walk.h"

#include "ui/messages.h"
#include "ui/position.h"
#include "ui/screen.h"

enum {
    LONGEST_WALK = MAP_SQUARES,
    MOST_DOOR_TRIES = 5,
    STEPS_PER_GLIMPSE = 7,
    STEP_MILLISECONDS = 20,
    CRAWL_FACTOR = 5
};

static int current_place(const struct ui *ui)
{
    struct status_view status;
    view_status(ui->g, &status);
    return status.place;
}

static void start(struct ui *ui, enum pace pace, bool no_pickup)
{
    struct walk *walk = &ui->walk;
    walk->pace = pace;
    walk->no_pickup = no_pickup;
    walk->start = walk->previous = walk->expected = view_hero_pos(ui->g);
    walk->place = current_place(ui);
    walk->steps = walk->door_tries = 0;
}

void walk_start_run(struct ui *ui, enum direction direction, enum pace pace, bool no_pickup)
{
    start(ui, pace, no_pickup);
    ui->walk.direction = direction;
}

static struct pos last_target(const struct ui *ui)
{
    return ui->walk.target_place == current_place(ui) ? ui->walk.target : NOWHERE;
}

void travel_to(struct ui *ui, struct pos target)
{
    if (same_pos(target, view_hero_pos(ui->g))) {
        messages_note(ui, "You are already here.");
        return;
    }
    start(ui, PACE_TRAVEL, false);
    ui->walk.target = target;
    ui->walk.target_place = ui->walk.place;
}

void perform_travel(struct ui *ui)
{
    struct picker picker = {.prompt = "Where do you want to travel to?", .at = last_target(ui)};
    if (position_pick(ui, &picker)) {
        travel_to(ui, picker.at);
    }
}

void perform_retravel(struct ui *ui)
{
    if (on_map(last_target(ui))) {
        travel_to(ui, ui->walk.target);
    } else {
        messages_note(ui, "You have no journey to resume.");
    }
}

bool walk_beside_hostile(const struct ui *ui)
{
    struct pos here = view_hero_pos(ui->g);
    struct creature_view creature;
    for (int cursor = 0; view_next_creature(ui->g, &cursor, &creature);) {
        if (!creature.is_hero && !creature.tame && !creature.peaceful && distance(here, creature.at) <= 1) {
            return true;
        }
    }
    return false;
}

static void show_progress(struct ui *ui)
{
    int mode = ui->options->runmode;
    if (mode == RUNMODE_TELEPORT || (mode == RUNMODE_RUN && ui->walk.steps % STEPS_PER_GLIMPSE != 0)) {
        return;
    }
    screen_linger(ui, mode == RUNMODE_RUN ? 0 : STEP_MILLISECONDS * (mode == RUNMODE_CRAWL ? CRAWL_FACTOR : 1));
}

static bool is_interrupted(const struct ui *ui, struct pos here)
{
    const struct walk *walk = &ui->walk;
    return ui->disturbed || !same_pos(here, walk->expected) || walk->steps >= LONGEST_WALK ||
           walk->door_tries >= MOST_DOOR_TRIES || walk->place != current_place(ui) || walk_beside_hostile(ui);
}

static enum direction next_direction(struct ui *ui, struct pos here)
{
    if (ui->walk.steps > 0 && is_interrupted(ui, here)) {
        return DIRECTION_NONE;
    }
    return ui->walk.pace == PACE_TRAVEL ? travel_direction(ui, here) : run_direction(ui, here);
}

bool walk_next(struct ui *ui, struct command *command)
{
    struct walk *walk = &ui->walk;
    if (walk->pace == PACE_STEP) {
        return false;
    }
    struct pos here = view_hero_pos(ui->g);
    if (walk->pace == PACE_TRAVEL && same_pos(here, walk->target)) {
        walk->target = NOWHERE;
    }
    walk->direction = next_direction(ui, here);
    if (!walk->direction) {
        walk->pace = PACE_STEP;
        return false;
    }
    if (walk->steps++ > 0) {
        show_progress(ui);
    }
    struct pos next = step_toward(here, walk->direction);
    bool opening = walk->pace == PACE_TRAVEL && view_square(ui->g, next).terrain == TERRAIN_CLOSED_DOOR;
    walk->door_tries = opening ? walk->door_tries + 1 : 0;
    walk->previous = here;
    walk->expected = opening ? here : next;
    *command = (struct command){COMMAND_STEP, walk->direction, .running = !opening, .no_pickup = walk->no_pickup};
    return true;
}
