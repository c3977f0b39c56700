/* Kitchen sinks, and what a ring does to one. */
#include "rules/terrain/sink.h"

#include "rules/item/call.h"
#include "rules/item/handle.h"
#include "rules/terrain/arrive.h"
#include "sense/clues.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { BACKING_UP_ODDS = 20 };

static bool fits_down_drain(const struct item *item)
{
    enum object_class class = object_of(item)->class;
    return class != CLASS_BALL && class != CLASS_CHAIN && !item_is(item, QUALITY_INDESTRUCTIBLE);
}

static void devour_pile(struct game *g, struct pos at)
{
    EACH (item, item, items_now(g, &cell_at(g, at)->pile)) {
        if (fits_down_drain(item)) {
            narrate(g, "Suddenly, {an item} {vanishes} from the sink!", .item = item);
            item_destroy(g, item);
        }
    }
}

static bool gives_omen(const struct game *g, enum object kind, const void *words)
{
    (void)g;
    const struct omen *omen = &object_defs[kind].in_sink;
    return strcmp(omen->says, words) == 0 || strcmp(omen->if_negative, words) == 0;
}

static bool is_silent_in_sink(const struct game *g, enum object kind, const void *context)
{
    (void)g, (void)context;
    return !object_defs[kind].in_sink.heard;
}

static void show_omen(struct game *g, const struct item *ring, const struct omen *omen)
{
    bool noticed = omen->heard || !creature_has(g, g->you, PROP_BLINDNESS);
    if (noticed) {
        const char *words = item_enchantment(g, ring) < 0 && *omen->if_negative ? omen->if_negative : omen->says;
        narrate(g, words);
        note_clue(g, ring, scratch_format(g, "down a sink: \"%s\"", words), false, gives_omen, words);
    } else {
        narrate(g, "You hear the ring bouncing down the drainpipe.");
        note_clue(g, ring, "down a sink, it made no sound of its own", false, is_silent_in_sink, NULL);
    }
    if (omen->devours) {
        devour_pile(g, g->you->at);
    }
    if (noticed) {
        ask_to_call(g, ring);
    }
}

bool drop_down_sink(struct game *g, struct item *item)
{
    const struct omen *omen = &object_of(item)->in_sink;
    if (!*omen->says || terrain_at(g, g->you->at) != TERRAIN_SINK || engulfer_of(g, g->you)) {
        return false;
    }
    narrate(g, "You drop {an item} down the drain.", .item = item);
    show_omen(g, item, omen);
    if (omen->returns) {
        item_lands(g, item, g->you->at);
    } else if (one_in(g, BACKING_UP_ODDS)) {
        narrate(g, "The sink backs up, leaving {an item}.", .item = item);
        item_lands(g, item, g->you->at);
    } else {
        item_destroy(g, item);
    }
    return true;
}
