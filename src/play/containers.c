/* Boxes and bags: looking in, putting in and taking out. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/harm.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/item/handle.h"
#include "rules/item/light.h"
#include "rules/item/smash.h"
#include "rules/role/taboo.h"
#include "rules/spawn/inmate.h"
#include "rules/tool/booby.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "sense/recall.h"
#include "world/chance.h"
#include "world/stack.h"

enum { DEEPEST_NESTING = 8, VANISHING_ODDS = 13, BITE_DIE = 10 };

static const struct dice blast = {.count = 6, .sides = 6};

static int nesting_of(const struct item *item)
{
    int deepest = 0;
    EACH (item, inner, &item->contents) {
        deepest = max(deepest, 1 + nesting_of(inner));
    }
    return deepest;
}

static bool fits_inside(struct game *g, struct item *item, const struct item *container)
{
    bool bulky = item_is(item, QUALITY_BOX) || item_is(item, QUALITY_CHILLING) || item_is(item, QUALITY_BOULDER) ||
                 (item->kind == OBJECT_STATUE && species_defs[item->species].size >= SIZE_LARGE);
    if (item == container) {
        narrate(g, "That would be an interesting topological exercise.");
    } else if (item_is(item, QUALITY_INDESTRUCTIBLE)) {
        narrate(g, "{The item} cannot be confined in such trappings.", .item = item);
    } else if (is_fetter(g, item)) {
        narrate(g, "You must be kidding.");
    } else if (bulky || nesting_of(item) >= DEEPEST_NESTING) {
        narrate(g, "You cannot fit {item} into the {text}.", .item = item, .text = item_name(g, container, NAME_BARE));
    } else {
        return can_let_go(g, item, "stash");
    }
    return false;
}

/* Each wrapping makes it less likely that one bag of holding notices another. */
static bool sets_off_bag(struct game *g, const struct item *item, int wrappings)
{
    if (item_is(item, QUALITY_LIGHTENING) || (item_is(item, QUALITY_DISRUPTIVE) && item_charges(g, item) > 0)) {
        return random_below(g, 1 << wrappings) <= wrappings;
    }
    EACH (item, inner, &item->contents) {
        if (sets_off_bag(g, inner, wrappings + 1)) {
            return true;
        }
    }
    return false;
}

static bool stash(struct game *g, struct chosen chosen, struct item *container)
{
    if (!chosen.item || !fits_inside(g, chosen.item, container) || !braves_stowing(g, chosen.item, container) ||
        !braves_quelling(g, chosen.item) ||
        (!item_carrier(g, container) && !braves_parting(g, chosen.item, chosen.count))) {
        return false;
    }
    struct item *item = stack_split(g, chosen.item, chosen.count);
    snuff(g, item);
    narrate(g, "You put {an item} into the {text}.", .item = item, .text = item_name(g, container, NAME_BARE));
    bool explodes = item_is(container, QUALITY_LIGHTENING) && magic_works(g) && sets_off_bag(g, item, 0);
    item_put_inside(g, item, container)->noticed = true;
    if (explodes) {
        narrate(g, "You are blasted by a magical explosion!");
        lose_to_mishap(g, container);
        harm(g, g->you, roll(g, blast), (struct cause){.what = "a magical explosion"});
    }
    return true;
}

/* A mixed lot may first be narrowed by category. */
static const struct chosen *ask_which(struct game *g, enum topic topic, const char *prompt,
                                      const struct item_list *items)
{
    bool mixed = false;
    EACH (item, item, items) {
        mixed |= object_of(item)->class != object_of(items->at[0])->class;
    }
    return ask_items(g, mixed ? topic : TOPIC_NONE, prompt, items, NULL);
}

static bool put_in(struct game *g, struct item *container)
{
    struct item_list *others = scratch(g, 1, sizeof *others);
    others->at = scratch(g, (size_t)g->you->pack.count + 1, sizeof(struct item *));
    EACH (item, item, &g->you->pack) {
        if (item != container) {
            others->at[others->count++] = item;
        }
    }
    if (others->count == 0) {
        narrate(g, "You don't have anything to put into {the item}.", .item = container, .regardless = true);
    }
    bool stashed = false;
    const char *prompt = phrase(g, "Put what into {the item}?", .item = container);
    for (const struct chosen *chosen = ask_which(g, TOPIC_PUT_IN, prompt, others);
         chosen->item && item_present(container); chosen++) {
        stashed |= stash(g, *chosen, container);
    }
    return stashed;
}

/* If there is nothing to see, says so and returns false. */
static bool peer_into(struct game *g, struct item *container)
{
    look_inside(g, container);
    if (container->contents.count == 0) {
        narrate(g, "{The item} {is} empty.", .item = container, .regardless = true);
    }
    return container->contents.count > 0;
}

static bool take_out(struct game *g, struct item *container)
{
    if (!item_present(container) || !peer_into(g, container)) {
        return false;
    }
    const char *prompt = phrase(g, "Take what out of {the item}?", .item = container);
    return take_chosen(g, ask_which(g, TOPIC_TAKE_OUT, prompt, &container->contents));
}

static void show_contents(struct game *g, struct item *container)
{
    if (!peer_into(g, container)) {
        return;
    }
    struct text page = {0};
    text_add(&page, phrase(g, "Contents of {the item}:\n", .item = container));
    for (enum object_class class = CLASS_NONE; class < CLASS_COUNT; class ++) {
        EACH (item, item, &container->contents) {
            if (object_of(item)->class == class) {
                text_format(&page, "  %s\n", item_name(g, item, NAME_FULL | NAME_PRICE));
            }
        }
    }
    show_page(g, &page);
}

static bool lose_to_curse(struct game *g, struct item *bag)
{
    if (!item_is(bag, QUALITY_LIGHTENING) || item_blessing(g, bag) >= 0) {
        return false;
    }
    bool lost = false;
    EACH (item, item, items_now(g, &bag->contents)) {
        if (one_in(g, VANISHING_ODDS)) {
            narrate(g, "{An item} {has} vanished!", .item = item, .regardless = true);
            item_destroy(g, item);
            lost = true;
        }
    }
    return lost;
}

bool lift_lid(struct game *g, struct item *container)
{
    bool lost = lose_to_curse(g, container);
    return observe_inmate(g, container) || lost;
}

static char ask_what_to_do(struct game *g, const struct item *container)
{
    const struct menu_row rows[] = {
        {phrase(g, "Look inside {the item}", .item = container), ':', false},
        {"Take something out", 'o', false},
        {"Put something in", 'i', false},
        {"Take out, then put in", 'b', false},
        {"Put in, then take out", 'r', false},
        {"Stash one item", 's', false},
        {"Do nothing", 'q', false},
    };
    return ask_menu(g, phrase(g, "Do what with {the item}?", .item = container), rows, COUNT_OF(rows));
}

static bool rummage(struct game *g, struct item *container)
{
    bool acted = lift_lid(g, container);
    char choice = ask_what_to_do(g, container);
    for (; choice == ':'; choice = ask_what_to_do(g, container)) {
        show_contents(g, container);
    }
    if (choice == 's') {
        const char *verb = phrase(g, "stash in {the item}", .item = container);
        acted |= stash(g, ask_item(g, verb, .allow_count = true), container);
    }
    if (choice == 'o' || choice == 'b') {
        acted |= take_out(g, container);
    }
    if (choice == 'i' || choice == 'b' || choice == 'r') {
        acted |= put_in(g, container);
    }
    if (choice == 'r') {
        acted |= take_out(g, container);
    }
    return acted;
}

bool lid_surprises(struct game *g, struct item *container)
{
    if (!item_is(container, QUALITY_BITES)) {
        return spring_box(g, container);
    }
    narrate(g, "You carefully open the bag...  It develops a huge set of teeth and bites you!");
    discover(g, container);
    harm(g, g->you, roll_die(g, BITE_DIE), (struct cause){.what = "a carnivorous bag"});
    return true;
}

bool use_container(struct game *g, struct item *tool)
{
    if (lacks_free_hand(g, "open it")) {
        return false;
    }
    if (!tool->locked) {
        return lid_surprises(g, tool) || rummage(g, tool);
    }
    narrate(g, "Hmmm, {the item} {turns} out to be locked.", .item = tool, .regardless = true);
    if (tool->place == ITEM_CARRIED) {
        narrate(g, "You must put it down to unlock it.");
        return false;
    }
    return offer_to_unlock(g, tool, g->you->at);
}

static const char *loot_question(struct game *g, const struct item *item)
{
    bool lootable = object_of(item)->service == SERVICE_CONTAIN || item_is(item, QUALITY_BITES);
    return lootable ? phrase(g, "There is {an item} here, loot it?", .item = item) : NULL;
}

bool command_loot(struct game *g, const struct command *command)
{
    (void)command;
    if (too_loaded_to_act(g) || floor_is_out_of_reach(g)) {
        return false;
    }
    struct found found = ask_underfoot(g, loot_question);
    if (found.item || found.quit) {
        return found.item && use_container(g, found.item);
    }
    if (offer_to_unsaddle(g)) {
        return true;
    }
    if (!found.asked) {
        narrate(g, "You don't find anything here to loot.");
    }
    return false;
}
