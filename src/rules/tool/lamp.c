/* Lighting lamps, torches and candles, and filling a candelabrum. */
#include "rules/item/handle.h"
#include "rules/item/light.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/stack.h"

/* A flame is lit and snuffed; anything else is turned on and off. */
static bool has_open_flame(const struct item *light)
{
    return item_is(light, QUALITY_CANDLE) || object_of(light)->sockets || object_of(light)->material == MATERIAL_WOOD ||
           object_of(light)->class == CLASS_POTION;
}

/* Candles burn as a bunch, but one torch is enough. NULL if there is no letter for it. */
static struct item *take_one(struct game *g, struct item *stack)
{
    if (stack->count == 1 || item_is(stack, QUALITY_CANDLE)) {
        kindle(g, stack);
        return stack;
    }
    if (!has_spare_letter(g)) {
        narrate(g, "Your knapsack is too full to keep one of {item} apart.", .item = stack);
        return NULL;
    }
    struct item *one = stack_split(g, stack, 1);
    kindle(g, one);
    return item_put_in_pack(g, one, g->you);
}

bool use_lamp(struct game *g, struct item *tool)
{
    bool holder = object_of(tool)->sockets;
    if (tool->lit) {
        narrate(g, has_open_flame(tool) ? "You snuff out {item}." : "{Item} {is} now off.", .item = tool);
        snuff(g, tool);
    } else if (!can_burn(tool)) {
        narrate(g, holder ? "{Item} {has} no candles." : "{Item} {has} run out of fuel.", .item = tool);
    } else if (item_blessing(g, tool) < 0 && object_of(tool)->class == CLASS_TOOL && (holder || one_in(g, 2))) {
        narrate(g, "{seen}{Item} {flickers} for a moment, then {dies}.{else}{Item} {warms} for a moment, then {dies}.",
                .item = tool);
    } else {
        const struct item *lit = take_one(g, tool);
        if (lit && object_of(lit)->class == CLASS_POTION) {
            discover(g, lit);
        }
        if (lit && item_is(lit, QUALITY_GLOOMY)) {
            narrate(g, "{Item} {burns} with a black flame.", .item = lit);
        } else if (lit && item_reach(g, lit) == 0) {
            narrate(g, "{Item} {is} lit, but the darkness takes no notice.", .item = lit);
        } else if (lit) {
            narrate(g,
                    has_open_flame(lit) ? "{seen}{Item} {burns} brightly!{else}{Item} {is} now lit."
                                        : "{Item} {is} now on.",
                    .item = lit);
        }
        return lit;
    }
    return true;
}

static int lengths_left(enum object candle)
{
    return candle ? 1 + lengths_left(object_defs[candle].burns_to) : 0;
}

static void attach(struct game *g, struct item *stack, struct item *holder)
{
    struct item *candles = stack_split(g, stack, min(stack->count, object_of(holder)->sockets - holder->candles));
    narrate(g,
            holder->candles ? "You attach {number} more candle{s} to {item}."
                            : "You attach {number} candle{s} to {item}.",
            .item = holder, .number = candles->count);
    if (!holder->candles || lengths_left(candles->kind) < lengths_left(holder->shortest)) {
        holder->shortest = candles->kind;
    }
    holder->candles = (uint8_t)(holder->candles + candles->count);
    item_destroy(g, candles);
}

bool use_candle(struct game *g, struct item *tool)
{
    EACH (item, holder, &g->you->pack) {
        if (holder->candles < object_of(holder)->sockets &&
            confirm(g, TOPIC_NONE,
                    phrase(g, "Attach {text} to {item}?", .item = holder, .text = phrase(g, "{item}", .item = tool)))) {
            if (!can_let_go(g, tool, "attach")) {
                return false;
            }
            attach(g, tool, holder);
            return true;
        }
    }
    return use_lamp(g, tool);
}
