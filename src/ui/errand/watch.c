/* Keeping watch during an errand, and saying why it must stop. */
#include "ui/errand/errand.h"
#include "ui/errand/foes.h"
#include "ui/learning/key_words.h"
#include "ui/messages.h"
#include "ui/screen.h"

/* A menace that is so many steps away, or fewer, is company. */
enum { COMPANY_STEPS = 8 };

struct errand *errand_of(struct ui *ui)
{
    if (!ui->walk.errand) {
        ui->walk.errand = allocate(1, sizeof *ui->walk.errand);
    }
    return ui->walk.errand;
}

void errand_free(struct errand *errand)
{
    if (errand) {
        free(errand->met);
        free(errand);
    }
}

static void say_of(struct ui *ui, const char *before, const struct creature_view *creature, bool definite,
                   const char *after)
{
    struct text sentence = {0};
    text_add(&sentence, before);
    view_creature_name(ui->g, creature->self, definite && creature->species, &sentence);
    text_add(&sentence, after);
    text_capitalize(&sentence, 0);
    messages_note(ui, "%s", text_string(&sentence));
    text_free(&sentence);
}

void note_creature(struct ui *ui, const char *before, const struct creature_view *creature, const char *after)
{
    struct text ending = {0};
    add_with_keys(ui, after, &ending);
    say_of(ui, before, creature, true, text_string(&ending));
    text_free(&ending);
}

static void point_out(struct ui *ui, const struct creature_view *creature)
{
    say_of(ui, creature->sensed ? "You sense " : "You see ", creature, false, creature->asleep ? ", asleep." : ".");
}

static bool has_met(const struct errand *errand, struct creature_ref ref)
{
    for (int i = 0; i < errand->met_count; i++) {
        if (errand->met[i].id == ref.id) {
            return true;
        }
    }
    return false;
}

/* Takes note of every hostile, and returns whether any is new. If so, the nearest of those is left in `stranger`. */
static bool meet_hostiles(struct ui *ui, struct creature_view *stranger)
{
    struct errand *errand = errand_of(ui);
    struct pos here = view_hero_pos(ui->g);
    struct creature_view creature;
    int known = errand->met_count;
    for (int cursor = 0; view_next_creature(ui->g, &cursor, &creature);) {
        if (!seems_hostile(&creature) || has_met(errand, creature.self) ||
            set_has(errand->met_idlers, creature.species)) {
            continue;
        }
        if (stays_put(&creature) && !creature.asleep && !seems_menacing(&creature)) {
            set_add(errand->met_idlers, creature.species);
        }
        if (errand->met_count == known || distance(creature.at, here) < distance(stranger->at, here)) {
            *stranger = creature;
        }
        errand->met = reallocate(errand->met, (size_t)errand->met_count + 1, sizeof *errand->met);
        errand->met[errand->met_count++] = creature.self;
    }
    return errand->met_count > known;
}

/* Returns how they stood before. */
static struct vitals_view take_vitals(struct ui *ui)
{
    struct errand *errand = errand_of(ui);
    struct vitals_view before = errand->vitals;
    errand->vitals = view_vitals(ui->g);
    if (errand->vitals.place != before.place) {
        errand->met_count = 0;
        errand->met_idlers = (struct species_set){0};
    }
    return before;
}

void watch_begin(struct ui *ui)
{
    struct creature_view stranger;
    struct errand *errand = errand_of(ui);
    errand->waits = 0;
    errand->heedless = ui->other_form;
    take_vitals(ui);
    meet_hostiles(ui, &stranger);
    ground_survey(&errand->ground, ui->g, true);
}

/* What the status line now says that is for the worse, or NULL. */
static const char *turn_for_the_worse(const struct vitals_view *before, const struct vitals_view *now)
{
    for (enum condition condition = CONDITION_NONE + 1; condition < CONDITION_COUNT; condition++) {
        if (set_has(now->conditions, condition) && !set_has(before->conditions, condition) &&
            !condition_defs[condition].benign) {
            return condition_defs[condition].name;
        }
    }
    if (now->hunger > before->hunger && now->hunger >= HUNGER_HUNGRY) {
        return hunger_defs[now->hunger].name;
    }
    if (now->load > before->load) {
        return load_defs[now->load].name;
    }
    return now->hp < before->hp ? "hurt" : NULL;
}

static const char *silent_cause(const struct ui *ui)
{
    struct pos here = view_hero_pos(ui->g);
    struct square_view ahead = view_square(ui->g, ui->walk.expected);
    bool astray = !same_pos(here, ui->walk.expected);
    if (distance(here, ui->walk.previous) > 1) {
        return "You are suddenly somewhere else.";
    }
    if (astray && ahead.marked) {
        return "Something that you cannot see is in your way.";
    }
    return astray && ahead.trap ? "A trap teleports you, though not far." : "Something makes you stop.";
}

/* The engine has usually said what disturbed the hero, but it is silent about a monster that comes back into view. */
static void explain_disturbance(struct ui *ui)
{
    struct creature_view foe;
    if (nearest_creature(ui->g, seems_on_the_prowl, &foe) &&
        (!ui->walk.heard || distance(foe.at, view_hero_pos(ui->g)) > 1)) {
        point_out(ui, &foe);
    } else if (!ui->walk.heard) {
        messages_note(ui, "%s", silent_cause(ui));
    }
}

bool watch_halts(struct ui *ui)
{
    struct vitals_view before = take_vitals(ui);
    const char *trouble = turn_for_the_worse(&before, &errand_of(ui)->vitals);
    struct creature_view stranger;
    if (meet_hostiles(ui, &stranger)) {
        point_out(ui, &stranger);
    } else if (trouble && !(ui->disturbed && ui->walk.heard)) {
        messages_note(ui, "You stop: you are %s.", trouble);
    } else if (ui->disturbed) {
        explain_disturbance(ui);
    } else if (screen_drop_keys(ui)) {
        messages_note(ui, "You stop.");
    } else {
        return false;
    }
    return true;
}

static bool can_come(struct errand *errand, const struct creature_view *creature)
{
    const struct ground *ground = &errand->ground;
    struct pos here = view_hero_pos(ground->g);
    if (distance(creature->at, here) <= 1) {
        return true;
    }
    struct distances route;
    struct area goal = area_at(creature->at);
    return distance(creature->at, here) <= COMPANY_STEPS && !creature->sensed && !stays_put(creature) &&
           ground_measure(ground, &ground->hollow, &goal, &route) && distances_at(&route, here) <= COMPANY_STEPS;
}

bool refuses_for_company(struct ui *ui)
{
    struct errand *errand = errand_of(ui);
    struct creature_view creature;
    for (int cursor = 0; !errand->heedless && view_next_creature(ui->g, &cursor, &creature);) {
        if (seems_menacing(&creature) && can_come(errand, &creature)) {
            note_creature(ui, "", &creature,
                          ui->walk.steps > 0
                              ? " is too close."
                              : " is too close.  ({key:autofight} fights; {key:reqmenu} first pays no heed.)");
            return true;
        }
    }
    return false;
}

bool refuses_for_unsteadiness(struct ui *ui)
{
    struct condition_set conditions = view_vitals(ui->g).conditions;
    bool unsteady = set_has(conditions, CONDITION_CONFUSED) || set_has(conditions, CONDITION_STUNNED);
    if (unsteady) {
        messages_note(ui, "You are too unsteady to be left to it.");
    }
    return unsteady;
}
