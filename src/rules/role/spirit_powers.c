/* Aiming a spirit's power, and following its recipe. */
#include "rules/role/spirit_powers.h"

#include "base/random.h"
#include "rules/body/bearings.h"
#include "rules/combat/aim.h"
#include "rules/combat/attack.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/role/binder.h"
#include "rules/role/taboo.h"
#include "rules/society/ledger.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/stack.h"

enum { MOST_SQUARES = 16 };

/* What one use of a power reaches, nearest first. */
struct swath {
    enum direction direction;
    int count;
    struct pos squares[MOST_SQUARES];
};

static void add_square(struct swath *swath, struct pos at)
{
    if (on_map(at) && swath->count < MOST_SQUARES) {
        swath->squares[swath->count++] = at;
    }
}

static struct creature *target_at(const struct game *g, const struct swath *swath, struct pos at)
{
    return swath->direction == DIRECTION_SELF ? g->you : creature_at(g, at);
}

static const char *find_debtors(struct game *g, struct swath *swath)
{
    EACH (creature, monster, &g->level->creatures) {
        bool near = engulfer_of(g, g->you) ? monster == engulfer_of(g, g->you) : distance(monster->at, g->you->at) == 1;
        if (near && monster->drew_blood && creature_present(monster) && !monster->host.id) {
            add_square(swath, monster->at);
        }
    }
    return swath->count > 0 ? NULL : "Nobody within reach has wronged you.";
}

static void trace_line(struct game *g, struct swath *swath, int range)
{
    struct pos at = g->you->at;
    if (engulfer_of(g, g->you)) {
        add_square(swath, at);
        return;
    }
    do {
        at = step_toward(at, swath->direction);
        add_square(swath, at);
    } while (--range > 0 && !is_airtight(g, at));
}

/* Returns why the power cannot be used so, which may be "", or NULL. */
static const char *take_aim(struct game *g, const struct spirit_def *def, struct swath *swath)
{
    if (def->ambit == AMBIT_DEBTORS) {
        return find_debtors(g, swath);
    }
    struct shot shot = {def->ambit == AMBIT_LINE ? dice_most(def->range) : 1, .kindly = def->benign};
    swath->direction = def->ambit ? aim_shot(g, shot) : DIRECTION_SELF;
    if (swath->direction == DIRECTION_SELF && (!def->ambit || def->ambit == AMBIT_PATIENT)) {
        add_square(swath, g->you->at);
        return NULL;
    }
    if (!is_compass_point(swath->direction)) {
        return swath->direction ? "That power must be aimed at something beside you." : "";
    }
    swath->direction = muddled(g, g->you, swath->direction);
    trace_line(g, swath, def->ambit == AMBIT_LINE ? roll(g, def->range) : 1);
    const struct creature *first = swath->count > 0 ? creature_at(g, swath->squares[0]) : NULL;
    bool living = first && !is_of_sort(g, first, SORT_DEATHLESS);
    return def->ambit == AMBIT_PATIENT && !living ? "There is nothing alive there to heal." : NULL;
}

static bool braves_power(struct game *g, const struct spirit_def *def, const struct swath *swath)
{
    int64_t dearest = 0;
    for (int i = 0; i < swath->count; i++) {
        const struct creature *target = target_at(g, swath, swath->squares[i]);
        dearest += target && def->paid ? dice_most(def->dice) * power_die(g) : 0;
        if ((target && !def->benign && !braves_harming(g, target)) ||
            (recipe_has(def->effects, def->effect_count, EFFECT_GOUGE) &&
             !braves_taboo(g, deed_of_digging(g, swath->squares[i])))) {
            return false;
        }
    }
    int64_t purse = purse_of(g->you);
    return braves_outlay(g, dearest < purse ? dearest : purse) &&
           (!recipe_has(def->effects, def->effect_count, EFFECT_TELEPORT) || braves_vanishing(g));
}

/* Rolls the dice, as far as the purse goes. */
static int pay_for_roll(struct game *g, struct dice dice)
{
    struct item *gold = find_item(&g->you->pack, OBJECT_GOLD_PIECE);
    int points = roll(g, dice);
    if (!gold) {
        return 0;
    }
    points = min(points, gold->count);
    item_destroy(g, stack_split(g, gold, points));
    return points;
}

static enum outcome affect(struct game *g, const struct spirit_def *def, struct origin origin, struct creature *target)
{
    if (def->paid) {
        origin.dice = (struct dice){.bonus = (int16_t)pay_for_roll(g, origin.dice)};
        if (origin.dice.bonus == 0) {
            return OUTCOME_NOTHING;
        }
    }
    narrate(g, def->hits, .who = target);
    if (!def->benign) {
        provoke(g, g->you, target);
    }
    return apply_effects(g, def, &origin, target);
}

/* The farthest square comes first, so that nobody is thrown back into more of the same. */
static enum outcome unleash(struct game *g, const struct spirit_def *def, const struct swath *swath)
{
    struct origin origin = {.user = g->you, .direction = swath->direction};
    enum outcome best = OUTCOME_NOTHING;
    origin.dice = DICE(roll(g, def->dice), power_die(g));
    for (int i = 0; def->ray && i < swath->count; i++) {
        flash(g, swath->squares[i], (struct glyph){.symbol = '*', .color = ray_defs[def->ray].color}, true);
    }
    for (int i = swath->count - 1; i >= 0 && !game_is_over(g); i--) {
        origin.at = swath->squares[i];
        struct creature *target = target_at(g, swath, origin.at);
        apply_recipe_at(g, def->effects, def->ambit ? def->effect_count : 0, &origin, origin.at);
        if (target && creature_present(target) && same_pos(target->at, origin.at)) {
            best = best_outcome(best, affect(g, def, origin, target));
        }
    }
    if (def->ray) {
        flash_end(g);
    }
    return best;
}

static const char *bar_to_power(struct game *g, enum spirit spirit)
{
    int wait = g->hero.pacts[spirit].wait;
    if (wait > 0) {
        return phrase(g, "That power will be ready in {number} turn{s}.", .number = wait);
    }
    if (spirit_defs[spirit].paid && purse_of(g->you) == 0) {
        return phrase(g, "You have no gold, and {text} gives no credit.", .text = spirit_defs[spirit].called);
    }
    return magic_works(g) ? NULL : "Your spirits have no power here.";
}

bool use_power(struct game *g, enum spirit spirit)
{
    const struct spirit_def *def = &spirit_defs[spirit];
    struct swath swath = {0};
    const char *bar = bar_to_power(g, spirit);
    bar = bar ? bar : take_aim(g, def, &swath);
    if (bar || !braves_power(g, def, &swath)) {
        narrate(g, bar && *bar ? "{text}" : "", .text = bar);
        return false;
    }
    narrate(g, def->says);
    /* A power over oneself that finds nothing to work on has said so, and is not spent. */
    if (unleash(g, def, &swath) == OUTCOME_NOTHING && !def->ambit) {
        return false;
    }
    g->hero.pacts[spirit].wait = POWER_WAIT;
    deed(g, DEED_USE_POWER, g->you);
    return true;
}
