/* What running and errands share: taking steps, drawing them, and stopping for danger. */
#include "ui/walk.h"

#include "ui/errand/errand.h"
#include "ui/errand/foes.h"
#include "ui/messages.h"
#include "ui/screen.h"

enum {
    LONGEST_WALK = 2 * MAP_SQUARES,
    MOST_STALLS = 10,
    STEPS_PER_GLIMPSE = 7,
    STEP_MILLISECONDS = 20,
    CRAWL_FACTOR = 5
};

static void start(struct ui *ui, enum pace pace, bool no_pickup)
{
    struct walk *walk = &ui->walk;
    walk->pace = pace;
    walk->no_pickup = no_pickup;
    walk->start = walk->previous = walk->expected = view_hero_pos(ui->g);
    walk->place = view_vitals(ui->g).place;
    walk->steps = walk->stalls = walk->beyond = 0;
    walk->door = NOWHERE;
}

void walk_start_run(struct ui *ui, enum direction direction, enum pace pace, bool no_pickup)
{
    start(ui, pace, no_pickup);
    ui->walk.direction = direction;
}

void walk_start_errand(struct ui *ui, enum pace pace)
{
    start(ui, pace, false);
    watch_begin(ui);
}

bool walk_is_careful(const struct ui *ui)
{
    return ui->walk.pace > PACE_TRAVEL || (ui->walk.pace == PACE_TRAVEL && ui->options->smart_travel);
}

bool walk_beside_hostile(const struct ui *ui)
{
    struct creature_view creature;
    return nearest_creature(ui->g, seems_hostile, &creature) && distance(view_hero_pos(ui->g), creature.at) <= 1;
}

static void show_progress(struct ui *ui)
{
    int mode = ui->options->runmode;
    int delay = walk_is_careful(ui) && ui->walk.pace != PACE_REST ? ui->options->walk_delay : 0;
    if (mode > RUNMODE_RUN && ui->walk.pace != PACE_REST) {
        delay = STEP_MILLISECONDS * (mode == RUNMODE_CRAWL ? CRAWL_FACTOR : 1);
    }
    if (mode != RUNMODE_TELEPORT && (delay > 0 || ui->walk.steps % STEPS_PER_GLIMPSE == 0)) {
        screen_linger(ui, delay);
    }
}

/* Without a word, the engine is disturbed by any monster that comes back into view, even one that is going nowhere. */
static bool is_false_alarm(const struct ui *ui)
{
    struct creature_view foe;
    return ui->disturbed && !ui->walk.heard && nearest_creature(ui->g, seems_hostile, &foe) &&
           !nearest_creature(ui->g, seems_on_the_prowl, &foe);
}

/* A change of level always disturbs the hero, and so does a door that turns out to be locked. Neither is a surprise. */
static void discount_the_expected(struct ui *ui)
{
    struct walk *walk = &ui->walk;
    if (walk->beyond && walk->beyond == view_vitals(ui->g).place) {
        start(ui, walk->pace, false);
        ui->disturbed = false;
    } else if (walk_is_careful(ui) && (view_square(ui->g, walk->door).locked || is_false_alarm(ui))) {
        ui->disturbed = false;
    }
}

static bool has_gone_astray(const struct ui *ui)
{
    const struct walk *walk = &ui->walk;
    return !same_pos(view_hero_pos(ui->g), walk->expected) || walk->steps >= LONGEST_WALK ||
           walk->stalls >= MOST_STALLS || walk->place != view_vitals(ui->g).place;
}

/* Travel is a way to flee, and so it is only a menace at the hero's elbow that stops it. */
static bool is_beside_menace(struct ui *ui)
{
    struct creature_view foe;
    bool beside = ui->walk.pace == PACE_TRAVEL && nearest_creature(ui->g, seems_menacing, &foe) &&
                  distance(foe.at, view_hero_pos(ui->g)) <= 1;
    if (beside) {
        note_creature(ui, "", &foe, " is too close.");
    }
    return beside;
}

static bool is_interrupted(struct ui *ui)
{
    discount_the_expected(ui);
    ui->disturbed |= has_gone_astray(ui);
    if (walk_is_careful(ui)) {
        return watch_halts(ui) || is_beside_menace(ui);
    }
    return ui->disturbed || walk_beside_hostile(ui);
}

static bool carries_unpaid(const struct game *g)
{
    struct item_view item;
    for (int cursor = 0; view_next_carried(g, &cursor, &item);) {
        if (item.unpaid) {
            return true;
        }
    }
    return false;
}

static bool would_steal(struct ui *ui, struct pos here, struct pos next)
{
    const struct area *floor = &errand_of(ui)->ground.shop_floor;
    bool stealing = walk_is_careful(ui) && area_has(floor, here) && !area_has(floor, next) && carries_unpaid(ui->g);
    if (stealing) {
        messages_note(ui, "You stop: you have goods that are not paid for.");
    }
    return stealing;
}

static struct command next_command(struct ui *ui, struct pos here)
{
    if (ui->walk.pace < PACE_TRAVEL) {
        ui->walk.direction = run_direction(ui, here);
        return (struct command){ui->walk.direction ? COMMAND_STEP : COMMAND_NONE, .direction = ui->walk.direction};
    }
    ground_survey(&errand_of(ui)->ground, ui->g, false);
    if (ui->walk.pace == PACE_REST) {
        return recover_next(ui);
    }
    struct command command = ui->walk.pace == PACE_TRAVEL ? travel_next(ui) : explore_next(ui);
    return command.direction && would_steal(ui, here, step_toward(here, command.direction)) ? (struct command){0}
                                                                                            : command;
}

/* Notes where a command should leave the hero, and gives a step its manner. */
static void prepare(struct ui *ui, struct command *command, struct pos here)
{
    struct walk *walk = &ui->walk;
    struct pos next = step_toward(here, command->direction);
    bool errand = walk->pace >= PACE_TRAVEL;
    bool opening = errand && command->direction && view_square(ui->g, next).terrain == TERRAIN_CLOSED_DOOR;
    bool struggling = walk_is_careful(ui) && set_has(errand_of(ui)->vitals.conditions, CONDITION_TRAPPED);
    bool last = walk->pace == PACE_TRAVEL && walk->target_place == walk->place && same_pos(next, walk->target);
    walk->previous = here;
    walk->expected = opening || struggling ? here : next;
    if (command->kind != COMMAND_STEP && command->kind != COMMAND_SEARCH) {
        walk->expected = NOWHERE;
    }
    walk->door = opening ? next : NOWHERE;
    walk->stalls = same_pos(walk->expected, here) && walk->pace != PACE_REST ? walk->stalls + 1 : 0;
    if (command->kind == COMMAND_STEP) {
        command->running = !opening;
        command->no_pickup = walk->no_pickup;
        command->passing = walk_is_careful(ui) && !last;
    }
}

static void notice_arrival(struct ui *ui)
{
    struct walk *walk = &ui->walk;
    if (walk->target_place == view_vitals(ui->g).place &&
        (!on_map(walk->target) || same_pos(walk->target, view_hero_pos(ui->g)))) {
        walk->target = NOWHERE;
        walk->target_place = 0;
    }
}

bool walk_next(struct ui *ui, struct command *command)
{
    struct walk *walk = &ui->walk;
    if (walk->pace == PACE_STEP) {
        return false;
    }
    struct pos here = view_hero_pos(ui->g);
    notice_arrival(ui);
    bool over = (walk->steps > 0 && is_interrupted(ui)) || (walk->pace == PACE_TRAVEL && !walk->target_place);
    *command = over ? (struct command){0} : next_command(ui, here);
    if (!command->kind) {
        walk->pace = PACE_STEP;
        return false;
    }
    if (walk->steps++ > 0) {
        show_progress(ui);
    }
    prepare(ui, command, here);
    walk->heard = false;
    return true;
}
