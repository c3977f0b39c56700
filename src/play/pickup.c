/* Taking things into the pack, from the floor or from a container. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/stoning.h"
#include "rules/item/artifact.h"
#include "rules/item/call.h"
#include "rules/item/handle.h"
#include "rules/role/swim.h"
#include "rules/spawn/revive.h"
#include "sense/discovery.h"
#include "sense/heft.h"
#include "sense/narrate.h"
#include "world/stack.h"

enum lifting { LIFTED, LEFT, EVADED, GAVE_UP };

static struct item part_of(const struct item *stack, int count)
{
    struct item part = *stack;
    part.count = count;
    return part;
}

static enum load load_with_part(const struct game *g, const struct item *stack, int count)
{
    struct item part = part_of(stack, count);
    return load_with(g, g->you, is_hero(g, item_carrier(g, stack)) ? 0 : felt_weight(g, g->you, &part));
}

static int liftable_count(const struct game *g, const struct item *stack, int count)
{
    if (is_hero(g, item_carrier(g, stack)) || item_is(stack, QUALITY_CLINGING)) {
        return count;
    }
    int low = 0;
    while (low < count) {
        int middle = low + (count - low + 1) / 2;
        if (load_with_part(g, stack, middle) < LOAD_OVERLOADED) {
            low = middle;
        } else {
            count = middle - 1;
        }
    }
    return low;
}

static const char *trouble_with(enum load load)
{
    if (load >= LOAD_STRAINED) {
        return load == LOAD_STRAINED ? "You have much trouble lifting " : "You have extreme difficulty lifting ";
    }
    return load == LOAD_STRESSED ? "You have trouble lifting " : "You have a little trouble lifting ";
}

static char accepts_burden(struct game *g, const struct item *stack, int count, enum load load)
{
    if (load <= load_with(g, g->you, 0) || item_is(stack, QUALITY_CLINGING)) {
        return 'y';
    }
    struct item part = part_of(stack, count);
    const char *prompt = phrase(g, "{text}{an item}.  Continue?", .text = trouble_with(load), .item = &part);
    struct answer answer =
        ask(g, (struct question){QUESTION_CHOICE, TOPIC_PICKUP_BURDEN, prompt, "ynq", 'q', .amount = load});
    if (answer.cancelled) {
        return 'q';
    }
    return answer.key;
}

/* The hero's own missiles go back where they came from, if nothing has taken their place. */
static bool belongs_in_quiver(const struct game *g, const struct item *item)
{
    return item->thrown && !equipped(g->you, SLOT_QUIVER) && item_is(item, QUALITY_MISSILE);
}

/* What scares monsters from the floor stands being taken up from it only so often. True if it is gone. */
static bool crumbles(struct game *g, struct item *item)
{
    if (is_inert(g, item->kind)) {
        return false;
    }
    if (item->blessing > 0) {
        item->blessing = 0;
        return false;
    }
    if (item->blessing == 0 && !item->lifted) {
        item->lifted = true;
        return false;
    }
    narrate(g, "{The item} {turns} to dust as you pick {them} up.", .item = item, .regardless = true);
    ask_to_call(g, item);
    item_destroy(g, item);
    return true;
}

static enum lifting lift(struct game *g, struct item *stack, int wanted)
{
    examine(g, stack);
    if (!braves_handling(g, stack)) {
        return LEFT;
    }
    if (touch_item(g, g->you, stack, SLOT_GLOVES) || rises_if_disturbed(g, stack)) {
        return GAVE_UP;
    }
    if (!braves_artifact(g, stack)) {
        return EVADED;
    }
    int count = liftable_count(g, stack, wanted);
    if (count == 0) {
        narrate(g, "{The item} {is} too heavy for you to lift.", .item = stack, .regardless = true);
        return LEFT;
    }
    if (!pack_has_room(g, stack)) {
        narrate(g, "Your knapsack cannot accommodate {the item}.", .item = stack, .regardless = true);
        return LEFT;
    }
    if (count < wanted) {
        narrate(g, "You can only lift {number} of {the item}.", .item = stack, .number = count, .regardless = true);
    }
    enum load load = load_with_part(g, stack, count);
    char consent = accepts_burden(g, stack, count, load);
    if (consent != 'y') {
        return consent == 'q' ? GAVE_UP : LEFT;
    }
    bool quivered = belongs_in_quiver(g, stack);
    const char *preface = load > load_with(g, g->you, 0) ? trouble_with(load) : "";
    bool frail = stack->place == ITEM_ON_FLOOR && item_is(stack, QUALITY_DREADFUL);
    struct item *taken = stack_split(g, stack, count);
    if (frail && crumbles(g, taken)) {
        return LIFTED;
    }
    struct item *carried = hero_receives(g, taken, preface);
    carried->just_taken = true;
    if (quivered && !carried->slot) {
        item_set_slot(g, carried, SLOT_QUIVER);
    }
    return LIFTED;
}

bool take_chosen(struct game *g, const struct chosen *chosen)
{
    if (!chosen->item) {
        return false;
    }
    EACH (item, item, &g->you->pack) {
        item->just_taken = false;
    }
    bool took = false;
    for (enum lifting result = LIFTED; chosen->item && result != GAVE_UP; chosen++) {
        result = lift(g, chosen->item, chosen->count);
        took |= result == LIFTED || result == EVADED;
    }
    return took;
}

bool take_item(struct game *g, struct item *item, int count)
{
    return take_chosen(g, (struct chosen[]){{.item = item, .count = count}, {0}});
}

static bool can_carry_things(const struct game *g)
{
    return !creature_is(g->you, TRAIT_NO_PICKUP);
}

bool autopickup(struct game *g)
{
    return can_carry_things(g) &&
           take_chosen(g, ask_items(g, TOPIC_AUTOPICKUP, "Pick up what?", pile_underfoot(g), NULL));
}

static const char *excuse_for_nothing(const struct game *g)
{
    switch (terrain_at(g, g->you->at)) {
    case TERRAIN_UP_STAIRS:
    case TERRAIN_DOWN_STAIRS:
        return "The stairs are solidly fixed to the floor.";
    case TERRAIN_OPEN_DOOR:
        return "It won't come off the hinges.";
    case TERRAIN_GRAVE:
        return "You don't need a gravestone.  Yet.";
    case TERRAIN_FOUNTAIN:
    case TERRAIN_SINK:
        return "The plumbing would have to come too.";
    default:
        return "There is nothing here to pick up.";
    }
}

bool command_pickup(struct game *g, const struct command *command)
{
    if (!can_reach_floor(g, g->you)) {
        narrate(g, treads_water(g, g->you) ? "You would have to dive for it." : "You cannot reach the floor.");
        return false;
    }
    const struct item_list *pile = pile_underfoot(g);
    if (pile->count == 0) {
        narrate(g, excuse_for_nothing(g));
        return false;
    }
    if (!can_carry_things(g)) {
        narrate(g, "You are physically incapable of picking anything up.");
        return false;
    }
    if (pile->count > 1 || command->no_pickup) {
        return take_chosen(g, ask_items(g, TOPIC_PICKUP, "Pick up what?", pile, NULL));
    }
    struct item *only = pile->at[0];
    int count = command->count > 0 ? min(command->count, only->count) : only->count;
    return take_item(g, only, count);
}
