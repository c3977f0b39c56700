/* One key to close with the nearest enemy, or to strike it. */
#include "ui/actions.h"
#include "ui/errand/errand.h"
#include "ui/errand/foes.h"
#include "ui/messages.h"

static bool is_enemy(const struct creature_view *creature)
{
    return seems_hostile(creature) && (creature->species || creature->interior);
}

static bool is_fair_game(const struct creature_view *creature)
{
    return is_enemy(creature) && (creature->interior || !punishes_touch(creature));
}

static bool is_unwise(struct ui *ui)
{
    struct vitals_view vitals = view_vitals(ui->g);
    if (100 * (int64_t)vitals.hp < (int64_t)ui->options->autofight_stop * vitals.max_hp) {
        messages_note(ui, "You are too badly hurt to fight without thinking.");
        return true;
    }
    for (enum condition condition = CONDITION_NONE + 1; condition < CONDITION_COUNT; condition++) {
        if (condition_defs[condition].fatal && set_has(vitals.conditions, condition)) {
            messages_note(ui, "You have something more pressing to see to.");
            return true;
        }
    }
    if (set_has(vitals.conditions, CONDITION_HALLUCINATING)) {
        messages_note(ui, "You cannot tell friend from foe.");
        return true;
    }
    return refuses_for_unsteadiness(ui);
}

/* The squares from which an enemy can be struck. */
static struct area fighting_squares(const struct game *g)
{
    struct area enemies = {0};
    struct creature_view creature;
    for (int cursor = 0; view_next_creature(g, &cursor, &creature);) {
        area_add(&enemies, is_fair_game(&creature) ? creature.at : NOWHERE);
    }
    return area_grown(&enemies, DIRECTION_NONE);
}

static void approach(struct ui *ui, const struct creature_view *nearest)
{
    struct errand *errand = errand_of(ui);
    struct ground *ground = &errand->ground;
    ground_survey(ground, ui->g, true);
    struct area open = ground_open(ground, NOWHERE, false);
    struct area goals = area_overlap(fighting_squares(ui->g), &open);
    bool found = ground_measure(ground, &open, &goals, &errand->route);
    /* In the dark, the way to what can be made out there is not on the map. */
    if (!found && !nearest->sensed) {
        goals = area_at(ground_nearest(ground, nearest->at));
        found = ground_measure(ground, &open, &goals, &errand->route);
    }
    enum direction direction = found ? ground_descend(ground, &open, &errand->route) : DIRECTION_NONE;
    if (!direction) {
        note_creature(ui, "You know of no safe way to ", nearest, ".");
        return;
    }
    bool opening = view_square(ui->g, step_toward(view_hero_pos(ui->g), direction)).terrain == TERRAIN_CLOSED_DOOR;
    dispatch_once(ui, (struct command){COMMAND_STEP, direction, .running = !opening});
}

void perform_autofight(struct ui *ui)
{
    struct creature_view enemy;
    struct pos here = view_hero_pos(ui->g);
    if (!nearest_creature(ui->g, is_enemy, &enemy)) {
        messages_note(ui, "There is nobody here to fight.");
    } else if (is_unwise(ui)) {
        return;
    } else if (!nearest_creature(ui->g, is_fair_game, &enemy)) {
        note_creature(ui, "You know better than to hit ", &enemy, ".  (Look it up with {key:glance}.)");
    } else if (distance(enemy.at, here) <= 1) {
        dispatch_once(ui, (struct command){COMMAND_FIGHT, .direction = direction_between(here, enemy.at)});
    } else {
        approach(ui, &enemy);
    }
}
