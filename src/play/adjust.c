/* Rearranging the letters of the pack. It takes no time. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/item/handle.h"
#include "sense/ask.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "world/stack.h"

static struct item *item_lettered(const struct game *g, char letter)
{
    EACH (item, item, &g->you->pack) {
        if (item->letter == letter) {
            return item;
        }
    }
    return NULL;
}

static void tell_of(struct game *g, const char *doing, const struct item *item)
{
    narrate(g, "{text}.",
            .text = scratch_format(g, "%s: %c - %s", doing, item->letter, item_name(g, item, NAME_FULL | NAME_USE)));
}

/* The merged stack keeps whichever use either had, the weapon's first. */
static void merge(struct game *g, struct item *stack, struct item *item)
{
    enum slot slot = item->slot == SLOT_WEAPON || !stack->slot ? item->slot : stack->slot;
    stack_merge(g, stack, item);
    item_set_slot(g, stack, slot);
}

static void gather(struct game *g, struct item *stack)
{
    EACH (item, item, items_now(g, &g->you->pack)) {
        if (stacks_match(stack, item)) {
            merge(g, stack, item);
        }
    }
    tell_of(g, "Collecting", stack);
}

static void split_off(struct game *g, struct chosen chosen, char letter)
{
    struct item *occupant = item_lettered(g, letter);
    if (weld_is_felt(g, chosen.item)) {
        return;
    }
    if (!occupant) {
        tell_of(g, "Splitting", stack_split_in_pack(g, chosen.item, chosen.count, letter));
    } else if (stacks_match(occupant, chosen.item)) {
        stack_merge(g, occupant, stack_split(g, chosen.item, chosen.count));
        tell_of(g, "Merging", occupant);
    } else {
        narrate(g, "Part of a stack needs a free letter, or a stack to join.");
    }
}

static void move_to(struct game *g, struct item *item, char letter)
{
    struct item *occupant = item_lettered(g, letter);
    if (occupant == item) {
        gather(g, item);
    } else if (occupant && stacks_match(occupant, item)) {
        merge(g, occupant, item);
        tell_of(g, "Merging", occupant);
    } else {
        if (occupant) {
            occupant->letter = item->letter;
        }
        item->letter = letter;
        tell_of(g, occupant ? "Swapping" : "Moving", item);
    }
}

bool command_adjust(struct game *g, const struct command *command)
{
    (void)command;
    struct chosen chosen = ask_item(g, "adjust", .likely = is_not_gold, .allow_count = true);
    if (!chosen.item) {
        return false;
    }
    if (!is_not_gold(g, chosen.item)) {
        narrate(g, "Gold stays where it is.");
        return false;
    }
    char letter =
        ask(g, (struct question){QUESTION_CHOICE, .prompt = "Adjust letter to what?", .choices = pack_letters}).key;
    if (letter && chosen.count < chosen.item->count) {
        split_off(g, chosen, letter);
    } else if (letter) {
        move_to(g, chosen.item, letter);
    }
    return false;
}
