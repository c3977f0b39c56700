/* Narrowing a list of items by class, blessing and the like. */
#include "ui/items.h"

/* These follow the classes, as bits of one set. */
enum category {
    CATEGORY_BLESSED = CLASS_COUNT,
    CATEGORY_UNCURSED,
    CATEGORY_CURSED,
    CATEGORY_UNKNOWN,
    CATEGORY_UNPAID,
    CATEGORY_JUST_TAKEN,
    CATEGORY_USED_UP,
    CATEGORY_ALL_TYPES,
    CATEGORY_TAKE_ALL
};

#define BIT(category) (UINT64_C(1) << (category))

static const struct {
    enum category category;
    char key;
    const char *text;
} conditions[] = {
    {CATEGORY_UNPAID, 'u', "Unpaid items"},
    {CATEGORY_USED_UP, 'x', "Unpaid items already used up"},
    {CATEGORY_BLESSED, 'B', "Items known to be Blessed"},
    {CATEGORY_CURSED, 'C', "Items known to be Cursed"},
    {CATEGORY_UNCURSED, 'U', "Items known to be Uncursed"},
    {CATEGORY_UNKNOWN, 'X', "Items of unknown Bless/Curse status"},
    {CATEGORY_JUST_TAKEN, 'P', "Items you just picked up"},
};

static uint64_t categories_of(const struct item_view *item)
{
    enum category blessing = item->blessed ? CATEGORY_BLESSED : CATEGORY_UNCURSED;
    blessing = item->cursed ? CATEGORY_CURSED : blessing;
    blessing = item->blessing_known ? blessing : CATEGORY_UNKNOWN;
    return BIT(item->class) | (item->class == CLASS_COIN ? 0 : BIT(blessing)) |
           (item->unpaid ? BIT(CATEGORY_UNPAID) : 0) | (item->just_taken ? BIT(CATEGORY_JUST_TAKEN) : 0);
}

/* An item must be in one of the chosen categories of each family from which any were chosen. */
static bool is_chosen(const struct item_view *item, const void *context)
{
    uint64_t chosen = *(const uint64_t *)context;
    const uint64_t families[] = {chosen & BIT(CATEGORY_ALL_TYPES) ? 0 : BIT(CLASS_COUNT) - 1,
                                 BIT(CATEGORY_UNPAID) - BIT(CATEGORY_BLESSED), BIT(CATEGORY_UNPAID),
                                 BIT(CATEGORY_JUST_TAKEN)};
    for (int i = 0; i < COUNT_OF(families); i++) {
        if (chosen & families[i] && !(chosen & families[i] & categories_of(item))) {
            return false;
        }
    }
    return true;
}

bool has_used_up_goods(const struct ui *ui)
{
    struct text page = {0};
    view_report(ui->g, REPORT_USED_UP, &page);
    bool any = page.length > 0;
    text_free(&page);
    return any;
}

static void add_categories(const struct ui *ui, struct menu *menu, const struct stock *stock)
{
    uint64_t present = menu->picking == PICK_ONE && has_used_up_goods(ui) ? BIT(CATEGORY_USED_UP) : 0;
    for (int i = 0; i < stock->count; i++) {
        present |= categories_of(&stock->at[i]);
    }
    if (menu->picking == PICK_ANY) {
        menu_add_choice(menu, 'A', "Auto-select every item", CATEGORY_TAKE_ALL)->aloof = true;
        menu_add_text(menu, "");
    }
    menu_add_choice(menu, 'a', "All types", CATEGORY_ALL_TYPES);
    enum object_class order[CLASS_COUNT] = {0};
    classes_in_order(ui->options, order);
    char key = 'b';
    for (const enum object_class *kind = order; *kind; kind++) {
        const struct object_class_def *def = &object_class_defs[*kind];
        if (present & BIT(*kind) && menu->picking == PICK_ANY) {
            menu_add_choice(menu, key++, def->heading, *kind)->group = def->symbol;
        } else if (present & BIT(*kind)) {
            menu_add_choice(menu, def->symbol, def->heading, *kind);
        }
    }
    menu_add_text(menu, "");
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        if (present & BIT(conditions[i].category)) {
            menu_add_choice(menu, conditions[i].key, conditions[i].text, (int)conditions[i].category)->aloof = true;
        }
    }
}

enum narrowing stock_narrow(struct ui *ui, struct stock *stock, const char *title, enum picking picking)
{
    struct menu menu = {.title = title, .picking = picking};
    add_categories(ui, &menu, stock);
    bool accepted = menu_run(ui, &menu);
    uint64_t chosen = 0;
    EACH (entry, entry, &menu.entries) {
        chosen |= accepted && entry->selected ? BIT(entry->value) : 0;
    }
    menu_free(&menu);
    if (!chosen) {
        return NARROWING_CANCELLED;
    }
    if (picking == PICK_ONE && chosen & (BIT(CATEGORY_UNPAID) | BIT(CATEGORY_USED_UP))) {
        return chosen & BIT(CATEGORY_UNPAID) ? NARROWING_UNPAID : NARROWING_USED_UP;
    }
    stock_keep(stock, is_chosen, &chosen);
    return chosen & BIT(CATEGORY_TAKE_ALL) ? NARROWING_TAKE_ALL : NARROWING_DONE;
}
