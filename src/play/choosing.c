/* Asking which thing a command is for: one in the pack, or one underfoot. */
#include "play/things.h"
#include "rules/item/handle.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

bool is_potion(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->class == CLASS_POTION;
}

bool is_not_gold(const struct game *g, const struct item *item)
{
    (void)g;
    return item->kind != OBJECT_GOLD_PIECE;
}

struct item *ask_for_fitting(struct game *g, const char *verb, item_filter *fits)
{
    struct item *item = ask_item(g, verb, .likely = fits).item;
    if (item && !fits(g, item)) {
        narrate(g, "That is a silly thing to {text}.", .text = verb);
        return NULL;
    }
    return item;
}

bool floor_is_out_of_reach(struct game *g)
{
    if (can_reach_floor(g, g->you)) {
        return false;
    }
    narrate(g, "You cannot reach the floor.");
    return true;
}

struct found ask_underfoot(struct game *g, item_question *question)
{
    struct found found = {0};
    EACH (item, item, pile_underfoot(g)) {
        const char *prompt = question(g, item);
        found.asked |= prompt != NULL;
        int reply = prompt ? ask_choice(g, TOPIC_NONE, prompt, "ynq", 'q') : 'n';
        if (reply != 'n') {
            return (struct found){reply == 'y' ? item : NULL, .asked = true, .quit = reply != 'y'};
        }
    }
    return found;
}

struct item *ask_here_or_carried(struct game *g, const char *verb, item_filter *likely, bool skip_floor)
{
    const struct item_list *pile = &cell_at(g, g->you->at)->pile;
    bool in_reach = !skip_floor && can_reach_floor(g, g->you);
    for (int i = in_reach ? pile->count - 1 : -1; i >= 0; i--) {
        struct item *item = pile->at[i];
        if (!likely(g, item)) {
            continue;
        }
        examine(g, item);
        const char *format =
            item->count > 1 ? "There are {an item} here; {text} one?" : "There is {an item} here; {text} it?";
        char answer = ask_choice(g, TOPIC_NONE, phrase(g, format, .item = item, .text = verb), "ynq", 'n');
        if (answer != 'n') {
            return answer == 'y' ? item : NULL;
        }
    }
    return ask_item(g, verb, .likely = likely).item;
}
