/* Exploring: going to whatever item or edge of the unknown is nearest, and saying what is left when there is none. */
#include "base/english.h"
#include "ui/errand/errand.h"
#include "ui/learning/key_words.h"
#include "ui/messages.h"
#include "ui/walk.h"

/* The squares from which something new might be seen. */
static struct area frontier_of(const struct errand *errand)
{
    const struct ground *ground = &errand->ground;
    struct area frontier = area_grown(&ground->unknown, DIRECTION_NONE);
    if (!set_has(errand->vitals.conditions, CONDITION_BLIND)) {
        frontier = area_union(frontier, &ground->unseen);
    }
    return area_without(area_overlap(frontier, &ground->hollow), &errand->trodden);
}

static struct area finds_of(const struct ui *ui, const struct errand *errand)
{
    const struct ground *ground = &errand->ground;
    if (!ui->options->autopickup && !(ui->options->explore_stop & STOP_FOR_ITEMS)) {
        return (struct area){0};
    }
    return area_without(area_without(ground->finds, &ground->shop_floor), &errand->trodden);
}

static void announce(struct ui *ui, const char *thing)
{
    struct text phrase = {0};
    add_with_article(&phrase, thing);
    messages_note(ui, "You find %s.", text_string(&phrase));
    text_free(&phrase);
}

/* Every way up or down is news, and every altar. Of other things, only the first of its kind on the level. */
static bool is_news(const struct ui *ui, const struct area *old, enum terrain terrain)
{
    EACH_SQUARE_IN (pos, old) {
        if (terrain_is(terrain, FOOTING_LANDMARK) && terrain != TERRAIN_ALTAR &&
            view_square(ui->g, pos).terrain == terrain) {
            return false;
        }
    }
    return true;
}

static bool finds_feature(struct ui *ui, struct errand *errand)
{
    struct area fresh = area_without(errand->ground.features, &errand->features);
    bool found = false;
    EACH_SQUARE_IN (pos, &fresh) {
        enum terrain terrain = view_square(ui->g, pos).terrain;
        if (ui->options->explore_stop & STOP_FOR_FEATURES && is_news(ui, &errand->features, terrain)) {
            announce(ui, terrain_defs[terrain].called);
            found = true;
        }
        area_add(&errand->features, pos);
    }
    return found;
}

/* More of a shop that was already in sight is joined to what was known of it. */
static bool finds_shop(struct ui *ui, struct errand *errand)
{
    const struct area *floor = &errand->ground.shop_floor;
    struct area old = errand->shops;
    for (int size = 0; size < area_count(&old);) {
        size = area_count(&old);
        old = area_overlap(area_grown(&old, DIRECTION_NONE), floor);
    }
    bool found = ui->options->explore_stop & STOP_FOR_SHOPS && area_count(&old) < area_count(floor);
    errand->shops = *floor;
    if (found) {
        announce(ui, "shop");
    }
    return found;
}

/* The engine has named whatever autopickup left behind. */
static bool stands_on_find(const struct ui *ui, const struct errand *errand)
{
    struct square_view square = view_square(ui->g, errand->find);
    return same_pos(errand->find, view_hero_pos(ui->g)) && ui->options->explore_stop & STOP_FOR_ITEMS && square.item &&
           (!square.debris || square.pile);
}

static bool within(const void *context, struct pos from, struct pos to)
{
    (void)from;
    return area_has(context, to);
}

/* The first thing in the way of the nearest unexplored place, or NOWHERE if there is no such place. */
static struct pos first_obstacle(struct errand *errand, const struct area *frontier)
{
    const struct ground *ground = &errand->ground;
    struct area open = ground_open(ground, NOWHERE, true);
    distances_measure(&errand->route, frontier, MAP_SQUARES, within, &ground->hollow);
    for (struct pos at = view_hero_pos(ground->g);;) {
        enum direction onward = distances_descend(&errand->route, at, within, &open);
        onward = onward ? onward : distances_descend(&errand->route, at, within, &ground->hollow);
        if (!onward) {
            return area_has(frontier, at) ? at : NOWHERE;
        }
        at = step_toward(at, onward);
        if (!area_has(&open, at)) {
            return at;
        }
    }
}

static const char *obstacle_name(const struct ui *ui, const struct ground *ground, struct pos at)
{
    struct square_view square = view_square(ui->g, at);
    struct area shops = ground_shops(ground);
    if (square.excluded || area_has(&shops, at)) {
        return square.excluded ? "excluded square" : "shop";
    }
    if (square.locked || square.boulder) {
        return square.locked ? "locked door" : "boulder";
    }
    if (square.trap || square.region) {
        return square.trap ? trap_defs[square.trap].name : region_defs[square.region].name;
    }
    if (square.suspect) {
        return "minefield";
    }
    return area_has(&ground->safe, at) ? "narrow gap" : terrain_defs[square.terrain].called;
}

static int count_ways_down(const struct ui *ui, const struct ground *ground)
{
    int ways = 0;
    EACH_SQUARE_IN (pos, &ground->features) {
        ways += terrain_is(view_square(ui->g, pos).terrain, FOOTING_DOWNWARD);
    }
    return ways;
}

static const char *what_next(const struct ui *ui, const struct ground *ground)
{
    int ways = count_ways_down(ui, ground);
    if (ways == 0) {
        return "  Any more is hidden: try 10{key:search} at walls and dead ends.";
    }
    if (!ui->options->tips || !ui->options->stair_travel) {
        return "";
    }
    return ways == 1 ? "  ({key:down} goes to the way down.)"
                     : "  ({key:down} goes to a way down.  One is a side branch.)";
}

/* The obstacle becomes the target of travel, so that one key goes there. */
static void explain_end(struct ui *ui, struct errand *errand, const struct area *frontier)
{
    const struct ground *ground = &errand->ground;
    struct pos obstacle = first_obstacle(errand, frontier);
    if (!on_map(obstacle)) {
        note_with_keys(ui, "Done exploring.", what_next(ui, ground));
        return;
    }
    struct text opening = {0};
    text_format(&opening, "Done exploring, but for what is past the %s.", obstacle_name(ui, ground, obstacle));
    note_with_keys(ui, opening.bytes, "  ({key:retravel} goes there.)");
    text_free(&opening);
    struct area shops = ground_shops(ground);
    if (area_has(&shops, obstacle) && count_ways_down(ui, ground) == 0) {
        note_with_keys(ui, "A shop is a dead end.", what_next(ui, ground));
    }
    ui->walk.target = obstacle;
    ui->walk.target_place = ui->walk.place;
}

static bool is_groping(const struct errand *errand, struct pos here)
{
    struct area edge = area_grown(&errand->ground.unknown, DIRECTION_NONE);
    return set_has(errand->vitals.conditions, CONDITION_BLIND) && area_has(&edge, here);
}

static bool must_stop(struct ui *ui, struct errand *errand)
{
    bool feature = finds_feature(ui, errand);
    if (finds_shop(ui, errand) || feature || stands_on_find(ui, errand) || refuses_for_company(ui)) {
        return true;
    }
    bool groping = is_groping(errand, view_hero_pos(ui->g));
    if (groping) {
        messages_note(ui, "You cannot explore what you cannot see.");
    }
    return groping;
}

static struct command head_for_nearest(struct ui *ui, struct area goals, bool *blocked)
{
    const struct ground *ground = &errand_of(ui)->ground;
    goals = area_without(area_overlap(goals, &ground->safe), &ground->excluded);
    return area_count(&goals) > 0 ? travel_toward(ui, &goals, NOWHERE, blocked) : (struct command){0};
}

/* Items come first, before the pet gets to them, but not if somebody is standing in the way. */
static struct command head_for_find(struct ui *ui, struct errand *errand)
{
    const struct ground *ground = &errand->ground;
    struct area open = ground_open(ground, NOWHERE, false);
    struct area finds = area_overlap(finds_of(ui, errand), &open);
    if (area_count(&finds) == 0 || !ground_measure(ground, &open, &finds, &errand->route)) {
        return (struct command){0};
    }
    enum direction direction = ground_descend(ground, &open, &errand->route);
    struct pos next = step_toward(view_hero_pos(ui->g), direction);
    errand->find = area_has(&finds, next) ? next : NOWHERE;
    return (struct command){direction ? COMMAND_STEP : COMMAND_NONE, .direction = direction};
}

struct command explore_next(struct ui *ui)
{
    struct errand *errand = errand_of(ui);
    area_add(&errand->trodden, view_hero_pos(ui->g));
    if (must_stop(ui, errand)) {
        return (struct command){0};
    }
    errand->find = NOWHERE;
    struct command command = head_for_find(ui, errand);
    struct area frontier = frontier_of(errand);
    bool blocked = false;
    command = command.kind ? command : head_for_nearest(ui, frontier, &blocked);
    if (!command.kind && !blocked) {
        explain_end(ui, errand, &frontier);
    }
    return command;
}

void perform_explore(struct ui *ui)
{
    if (refuses_for_unsteadiness(ui)) {
        return;
    }
    walk_start_errand(ui, PACE_EXPLORE);
    struct errand *errand = errand_of(ui);
    errand->trodden = (struct area){0};
    errand->features = errand->ground.features;
    errand->shops = errand->ground.shop_floor;
    errand->find = NOWHERE;
}
