/* Travel: the shortest known way to a square, or failing that, toward it. */
#include "ui/errand/errand.h"
#include "ui/errand/foes.h"
#include "ui/messages.h"
#include "ui/position.h"
#include "ui/walk.h"

enum { MOST_WAITS = 5 };

/* The way is through somebody. One who is at peace and on the move may yet step aside. */
static struct command wait_for_room(struct ui *ui, struct pos next, bool *blocked)
{
    struct errand *errand = errand_of(ui);
    struct creature_view creature;
    view_creature_at(ui->g, next, &creature);
    if (walk_is_careful(ui) && creature.peaceful && !stays_put(&creature) && errand->waits++ < MOST_WAITS) {
        return (struct command){.kind = COMMAND_SEARCH};
    }
    note_creature(ui, "", &creature, " is in your way.");
    *blocked = true;
    return (struct command){0};
}

static struct command step_along(struct ui *ui, const struct area *open, bool *blocked)
{
    struct errand *errand = errand_of(ui);
    enum direction direction = ground_descend(&errand->ground, open, &errand->route);
    struct pos next = step_toward(view_hero_pos(ui->g), direction);
    if (area_has(&errand->ground.crowd, next)) {
        return wait_for_room(ui, next, blocked);
    }
    return (struct command){direction ? COMMAND_STEP : COMMAND_NONE, .direction = direction};
}

struct command travel_toward(struct ui *ui, const struct area *goals, struct pos target, bool *blocked)
{
    struct errand *errand = errand_of(ui);
    for (int hopeful = false; hopeful <= true; hopeful++) {
        struct area open = ground_open(&errand->ground, target, hopeful);
        if (ground_measure(&errand->ground, &open, goals, &errand->route)) {
            errand->waits = hopeful ? errand->waits : 0;
            return step_along(ui, &open, blocked);
        }
    }
    return (struct command){0};
}

/* The route in hand serves for as long as it can be followed. */
static struct command head_for(struct ui *ui, struct pos target, bool fresh)
{
    struct errand *errand = errand_of(ui);
    struct area open = ground_open(&errand->ground, target, false);
    enum direction onward = fresh ? DIRECTION_NONE : ground_descend(&errand->ground, &open, &errand->route);
    if (onward) {
        return (struct command){COMMAND_STEP, .direction = onward};
    }
    bool blocked = false;
    struct area goal = area_at(target);
    struct command command = travel_toward(ui, &goal, target, &blocked);
    if (!command.kind && !blocked) {
        goal = area_at(ground_nearest(&errand->ground, target));
        command = travel_toward(ui, &goal, target, &blocked);
    }
    if (!command.kind && !blocked && (fresh || walk_is_careful(ui))) {
        messages_note(ui, fresh ? "You know of no clear way there." : "This is as near as you can get.");
    }
    return command;
}

/* A portal takes whoever comes onto it, or sits down where it is. */
static struct command take_way(const struct leg *leg)
{
    if (!leg->by) {
        return (struct command){.kind = COMMAND_SIT};
    }
    return (struct command){.kind = terrain_is(leg->by, FOOTING_UPWARD) ? COMMAND_UP : COMMAND_DOWN};
}

static struct command head_for_level(struct ui *ui, bool fresh)
{
    struct leg *leg = &errand_of(ui)->leg;
    if (fresh && !journey_plan(ui->g, ui->walk.target_place, leg)) {
        messages_note(ui, "You know of no way from here to that level.");
        return (struct command){0};
    }
    ui->walk.beyond = leg->to;
    return same_pos(view_hero_pos(ui->g), leg->at) ? take_way(leg) : head_for(ui, leg->at, fresh);
}

struct command travel_next(struct ui *ui)
{
    struct walk *walk = &ui->walk;
    bool fresh = walk->steps == 0;
    if (walk->target_place != walk->place) {
        return head_for_level(ui, fresh);
    }
    return on_map(walk->target) ? head_for(ui, walk->target, fresh) : (struct command){0};
}

void travel_to(struct ui *ui, int place, struct pos target)
{
    if (place == view_vitals(ui->g).place && (!on_map(target) || same_pos(target, view_hero_pos(ui->g)))) {
        messages_note(ui, "You are already here.");
        return;
    }
    ui->walk.target = target;
    ui->walk.target_place = place;
    if (!ui->options->smart_travel || !refuses_for_unsteadiness(ui)) {
        walk_start_errand(ui, PACE_TRAVEL);
    }
}

void perform_travel(struct ui *ui)
{
    int place = view_vitals(ui->g).place;
    struct picker picker = {.prompt = "Where do you want to travel to?", .offers_list = ui->options->smart_travel};
    picker.at = ui->walk.target_place == place ? ui->walk.target : NOWHERE;
    char key = position_pick(ui, &picker);
    if (key == '\t') {
        perform_goto(ui);
    } else if (key) {
        travel_to(ui, place, picker.at);
    }
}

void perform_retravel(struct ui *ui)
{
    if (ui->walk.target_place) {
        travel_to(ui, ui->walk.target_place, ui->walk.target);
    } else {
        messages_note(ui, "You have no journey to resume.");
    }
}
