/* Splitting and merging stacks. */
#include "world/stack.h"

#include "world/state.h"
#include "world/timer.h"

#include <string.h>

enum { LARGEST_STACK = 1000000000 };

struct item *stack_split(struct game *g, struct item *stack, int count)
{
    if (count >= stack->count) {
        item_detach(g, stack);
        return stack;
    }
    struct item *part = item_new(g, stack->kind);
    struct item_ref self = part->self;
    *part = *stack;
    part->self = self;
    part->name = stack->name ? copy_string(stack->name) : NULL;
    part->contents = (struct item_list){0};
    part->place = ITEM_NONE;
    part->slot = SLOT_NONE;
    part->at = NOWHERE;
    part->holder.id = part->container.id = 0;
    part->count = count;
    stack->count -= count;
    item_reweigh(g, stack);
    timers_notice(g, part);
    return part;
}

struct item *stack_split_in_pack(struct game *g, struct item *stack, int count, char letter)
{
    struct item *part = stack_split(g, stack, count);
    part->place = ITEM_CARRIED;
    part->holder = stack->holder;
    part->letter = letter;
    list_append(&g->you->pack.any, part);
    return part;
}

static bool same_knowledge(const struct item *a, const struct item *b)
{
    return a->seen == b->seen && a->blessing_known == b->blessing_known && a->power_known == b->power_known &&
           a->proofing_known == b->proofing_known;
}

static bool same_condition(const struct item *a, const struct item *b)
{
    return a->blessing == b->blessing && a->enchantment == b->enchantment && a->charges == b->charges &&
           a->erosion == b->erosion && a->corrosion == b->corrosion && a->erodeproof == b->erodeproof &&
           a->preparation == b->preparation && a->laid_by_hero == b->laid_by_hero && a->greased == b->greased &&
           a->diluted == b->diluted && a->poisoned == b->poisoned && a->drugged == b->drugged && a->brand == b->brand &&
           a->lesser_brand == b->lesser_brand && a->living == b->living && a->lifted == b->lifted && a->lit == b->lit &&
           a->feat == b->feat && !a->eaten && !b->eaten;
}

static bool same_terms(const struct item *a, const struct item *b)
{
    return a->owner.id == b->owner.id && a->ticket.kind == b->ticket.kind && a->ticket.price == b->ticket.price &&
           a->ticket.dear == b->ticket.dear;
}

/* A nameless thing takes the name of the stack that it joins, unless it was once somebody. */
static bool names_agree(const struct item *a, const struct item *b)
{
    return a->name && b->name ? strcmp(a->name, b->name) == 0 : !a->species || a->name == b->name;
}

bool stacks_match(const struct item *a, const struct item *b)
{
    if (a == b || a->kind != b->kind || !item_is(a, QUALITY_STACKS) || a->count > LARGEST_STACK - b->count) {
        return false;
    }
    if (a->timers[TIMER_FUSE] || b->timers[TIMER_FUSE]) {
        return false;
    }
    if (a->artifact || b->artifact || !same_terms(a, b) || a->tameness != b->tameness || a->illusory != b->illusory) {
        return false;
    }
    return a->kind == OBJECT_GOLD_PIECE ||
           (a->species == b->species && names_agree(a, b) && same_condition(a, b) && same_knowledge(a, b));
}

static int weighted_mean(int a, int count_of_a, int b, int count_of_b)
{
    return (int)(((int64_t)a * count_of_a + (int64_t)b * count_of_b) / (count_of_a + count_of_b));
}

void stack_merge(struct game *g, struct item *stack, struct item *item)
{
    stack->age = weighted_mean(stack->age, stack->count, item->age, item->count);
    for (enum timer timer = TIMER_NONE; timer < TIMER_COUNT; timer++) {
        int ours = stack->timers[timer];
        int theirs = item->timers[timer];
        stack->timers[timer] = ours && theirs ? weighted_mean(ours, stack->count, theirs, item->count) : ours + theirs;
    }
    if (!stack->name) {
        replace_string(&stack->name, item->name);
    }
    stack->count += item->count;
    item_reweigh(g, stack);
    stack->thrown |= item->thrown;
    stack->familiar &= item->familiar;
    stack->custody = item->custody == CUSTODY_HELD ? CUSTODY_HELD : stack->custody;
    /* Nothing has been lost to its owner. */
    item->owner.id = 0;
    timers_notice(g, stack);
    item_destroy(g, item);
}

void restack(struct game *g, const struct item_list *items)
{
    const struct item_list *stacks = items_now(g, items);
    EACH (item, item, stacks) {
        EACH (item, stack, stacks) {
            if (item_present(item) && item_present(stack) && !item->slot && stacks_match(stack, item)) {
                stack_merge(g, stack, item);
            }
        }
    }
}
