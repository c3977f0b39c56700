/* What an inventory letter opens: the item's description, and the things to do with it. */
#include "lore.h"
#include "ui/actions.h"
#include "ui/lore/explain.h"

#include <ctype.h>
#include <string.h>

struct offer {
    const char *action;
    const char *label;
    const char *if_in_use; /* the label for an item that is already in the action's slot, and is to leave it */
    enum slot slot;
    bool other_form; /* it skips the floor, or offers a change of armor */
    char row;        /* of the menu that the action opens first */
};

static const struct offer offers[] = {
    {"apply", .label = "Apply it"},
    {"eat", .label = "Eat it", .other_form = true},
    {"quaff", .label = "Drink it", .other_form = true},
    {"read", .label = "Read it"},
    {"zap", .label = "Zap it"},
    {"wear", .label = "Wear it", .other_form = true},
    {"puton", .label = "Put it on", .other_form = true},
    {"takeoff", .label = "Take it off", .other_form = true},
    {"remove", .label = "Remove it", .other_form = true},
    {"fire", .label = "Fire it"},
    {"wield", .label = "Wield it", .if_in_use = "Put it away", .slot = SLOT_WEAPON},
    {"swap", .label = "Swap it with your main weapon"},
    {"quiver", .label = "Ready it for firing", .if_in_use = "Take it out of your quiver", .slot = SLOT_QUIVER},
    {"throw", .label = "Throw it"},
    {"drop", .label = "Drop it"},
    {"engrave", .label = "Write on the floor with it"},
    {"call", .label = "Name it", .row = 'i'},
    {"invoke", .label = "Invoke its power"},
    {"rub", .label = "Rub it"},
    {"tip", .label = "Tip out its contents", .other_form = true},
    {"offer", .label = "Sacrifice it", .other_form = true},
    {"dip", .label = "Dip it in something"},
    {"adjust", .label = "Change its letter, or split it"},
};

static bool is_taken(const struct menu *menu, int key)
{
    EACH (entry, entry, &menu->entries) {
        if (entry->key == key) {
            return true;
        }
    }
    return false;
}

/* A menu reads only plain keys, and digits there are counts. */
static char plain_key_of(struct ui *ui, const struct action *action)
{
    for (int key = '!'; key <= '~'; key++) {
        if (!isdigit(key) && action_for_key(ui, key) == action) {
            return (char)key;
        }
    }
    return '\0';
}

/* For an action without a plain key: the first letter of its name that means nothing else here, as a capital. */
static char spare_key(const struct menu *menu, const char *name)
{
    for (; *name; name++) {
        if (!is_taken(menu, toupper(*name))) {
            return (char)toupper(*name);
        }
    }
    return '\0';
}

/* Those with keys of their own come first, so that no other takes one. */
static void add_offers(struct ui *ui, struct menu *menu, const struct item_view *item, bool keyed)
{
    struct command_kind_set uses = view_item_uses(ui->g, item->self);
    struct text label = {0};
    for (int i = 0; i < COUNT_OF(offers); i++) {
        const struct offer *offer = &offers[i];
        const struct action *action = action_named(offer->action);
        char key = plain_key_of(ui, action);
        if (!set_has(uses, action->command) || keyed != (key != '\0')) {
            continue;
        }
        text_truncate(&label, 0);
        text_add(&label, offer->slot && offer->slot == item->slot ? offer->if_in_use : offer->label);
        if (action->command == COMMAND_APPLY && item->class == CLASS_WAND) {
            text_add(&label, ", which breaks it");
        }
        if (!keyed) {
            text_format(&label, " (#%s)", action->name);
            key = spare_key(menu, action->name);
        }
        menu_add_choice(menu, key, label.bytes, i);
    }
    text_free(&label);
}

/* The command is begun as if it were being repeated, so that its first question has its answer already. */
static void begin_offer(struct ui *ui, const struct offer *offer, const struct item_view *item)
{
    bool leaving = offer->slot && offer->slot == item->slot;
    ui->repetition = (struct repetition){
        .command = {.kind = action_named(offer->action)->command, .no_pickup = offer->other_form},
        .times = 1,
        .item = {.given = true, .key = leaving ? '-' : '\0', .pick = {.item = {leaving ? 0 : item->self.id}}},
        .row = {.given = offer->row != '\0', .key = offer->row},
    };
    perform_repeat(ui);
}

void open_item_menu(struct ui *ui, const struct item_view *item)
{
    struct menu menu = {0};
    struct text description = {0};
    view_lore_of_item(ui->g, item->self, &description);
    /* The name heads the menu, and the actions come before a description that may run to another page. */
    size_t name_length = strcspn(text_string(&description), "\n");
    if (name_length < description.length) {
        description.bytes[name_length] = '\0';
        menu_add_paragraph(&menu, description.bytes);
        add_offers(ui, &menu, item, true);
        add_offers(ui, &menu, item, false);
        menu_add_text(&menu, "");
        menu_add_paragraph(&menu, description.bytes + name_length + 1);
        const struct entry *picked = menu_pick(ui, &menu);
        if (picked) {
            begin_offer(ui, &offers[picked->value], item);
        }
    }
    text_free(&description);
    menu_free(&menu);
}

void add_pack_summary(const struct ui *ui, struct text *out)
{
    struct burden_view burden = view_burden(ui->g);
    text_format(out, "Weight %d%s", burden.weight, burden.misjudged ? "?" : "");
    if (burden.load < LOAD_OVERLOADED) {
        text_format(out, " (%s over %d)", load_defs[burden.load + 1].name, burden.limit);
    } else {
        text_add(out, ", overloaded");
    }
    text_format(out, ", %d/%d letters", burden.letters, burden.most_letters);
}
