/* Lighting, burning and putting out. */
#include "rules/item/light.h"

#include "sense/narrate.h"
#include "world/chance.h"
#include "world/timer.h"

/* Each turn, one candle in so many burns down to its next length. */
enum { CANDLE_ODDS = 400 };

static const struct warning {
    int fuel;
    const char *format;
} warnings[] = {
    {150, "{seen}{Item} {flickers}."},
    {100, "{seen}{Item} {flickers}."},
    {50, "{seen}{Item} {flickers} considerably."},
    {25, "{Item} {seems} about to go out."},
};

bool can_burn(const struct item *item)
{
    const struct object_def *def = object_of(item);
    if (def->sockets) {
        return item->candles > 0;
    }
    return def->radius && !item_is(item, QUALITY_POWERED) &&
           (item->lit || item->charges > 0 || dice_most(def->charges) == 0);
}

static bool burns_wax(const struct item *item)
{
    return item_is(item, QUALITY_CANDLE) || object_of(item)->sockets;
}

static int candle_turns(struct game *g)
{
    int turns = 1;
    while (!one_in(g, CANDLE_ODDS)) {
        turns++;
    }
    return turns;
}

void kindle(struct game *g, struct item *light)
{
    timer_set(g, light, TIMER_BURN, burns_wax(light) ? candle_turns(g) : light->charges);
    light->charges = 0;
    item_set_lit(g, light, true);
}

void snuff(struct game *g, struct item *item)
{
    if (!item->lit) {
        return;
    }
    if (!burns_wax(item)) {
        item->charges += item->timers[TIMER_BURN];
    }
    timer_set(g, item, TIMER_BURN, 0);
    item_set_lit(g, item, false);
}

static void tell_of_light(struct game *g, const struct item *light, const char *format)
{
    if (g->you && !creature_has(g, g->you, PROP_BLINDNESS)) {
        narrate(g, format, .item = light);
    }
}

static void burn_down_sockets(struct game *g, struct item *holder)
{
    holder->shortest = object_defs[holder->shortest].burns_to;
    if (holder->shortest) {
        tell_of_light(g, holder, "{Item} {burns} lower.");
        kindle(g, holder);
        return;
    }
    tell_of_light(g, holder, "{Item} {gutters} and {goes} out.");
    holder->candles = 0;
    snuff(g, holder);
}

void burn_down(struct game *g, struct item *light)
{
    enum object shorter = object_of(light)->burns_to;
    if (light->candles) {
        burn_down_sockets(g, light);
    } else if (shorter) {
        tell_of_light(g, light, "{Item} {burns} lower.");
        light->kind = shorter;
        kindle(g, light);
    } else if (item_is(light, QUALITY_CANDLE) || object_of(light)->class == CLASS_POTION) {
        tell_of_light(g, light, "{Item} {gutters} and {is} gone.");
        item_destroy(g, light);
    } else {
        tell_of_light(g, light, "{Item} {goes} out.");
        snuff(g, light);
    }
}

void warn_of_low_fuel(struct game *g)
{
    EACH (item, item, &g->active) {
        for (int i = 0; item->lit && i < COUNT_OF(warnings); i++) {
            if (item->timers[TIMER_BURN] == warnings[i].fuel && !burns_wax(item)) {
                tell_of_light(g, item, warnings[i].format);
            }
        }
    }
}
