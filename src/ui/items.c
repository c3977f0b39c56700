/* Lists of items, and their rows in a menu. */
#include "ui/items.h"
#include "lore.h"

#include <string.h>
#include <strings.h>

static void stock_add(struct stock *stock, const struct item_view *item)
{
    stock->at = reallocate(stock->at, (size_t)stock->count + 1, sizeof *item);
    stock->at[stock->count++] = *item;
}

struct stock stock_carried(const struct ui *ui)
{
    struct stock stock = {0};
    struct item_view item;
    for (int cursor = 0; view_next_carried(ui->g, &cursor, &item);) {
        stock_add(&stock, &item);
    }
    return stock;
}

struct stock stock_asked_about(const struct ui *ui, const struct question *question)
{
    struct stock stock = {0};
    struct item_view item;
    for (int i = 0; i < question->item_count; i++) {
        if (view_item(ui->g, question->items[i], &item)) {
            stock_add(&stock, &item);
        }
    }
    return stock;
}

void stock_free(struct stock *stock)
{
    free(stock->at);
    *stock = (struct stock){0};
}

void stock_keep(struct stock *stock, bool (*wanted)(const struct item_view *item, const void *context),
                const void *context)
{
    int kept = 0;
    for (int i = 0; i < stock->count; i++) {
        if (wanted(&stock->at[i], context)) {
            stock->at[kept++] = stock->at[i];
        }
    }
    stock->count = kept;
}

void classes_in_order(const struct options *options, enum object_class *order)
{
    /* Coins come first unless the player has placed them. */
    bool coins_placed = strchr(options->packorder, object_class_defs[CLASS_COIN].symbol);
    if (!coins_placed) {
        *order++ = CLASS_COIN;
    }
    for (const char *symbol = options->packorder; *symbol; symbol++) {
        for (int kind = 1; kind < CLASS_COUNT; kind++) {
            if (object_class_defs[kind].symbol == *symbol) {
                *order++ = kind;
            }
        }
    }
    for (int kind = 1; kind < CLASS_COUNT; kind++) {
        if (kind != CLASS_COIN && !strchr(options->packorder, object_class_defs[kind].symbol)) {
            *order++ = kind;
        }
    }
    *order = CLASS_NONE;
}

void add_item_label(const struct ui *ui, struct item_ref item, bool weighed, struct text *out)
{
    unsigned style = ui->options->implicit_uncursed ? NAME_IMPLICIT_UNCURSED : 0;
    view_item_name(ui->g, item, style | (weighed && ui->options->invweight ? NAME_WITH_WEIGHT : 0), out);
    if (weighed && ui->options->itemnotes) {
        size_t length = out->length;
        text_add(out, " [");
        view_item_note(ui->g, item, out);
        if (out->length > length + strlen(" [")) {
            text_add_char(out, ']');
        } else {
            text_truncate(out, length);
        }
    }
}

static void add_row(const struct ui *ui, struct menu *menu, const struct item_view *item, int index, bool allow_count)
{
    struct text label = {0};
    add_item_label(ui, item->self, true, &label);
    struct entry *entry =
        menu_add_choice(menu, (char)(item->class == CLASS_COIN ? '$' : item->letter), text_string(&label), index);
    entry->group = object_class_defs[item->class].symbol;
    entry->most = allow_count ? item->count : 0;
    if (item->blessing_known && (item->blessed || item->cursed)) {
        entry->ink.color = item->blessed ? COLOR_GREEN : COLOR_RED;
    }
    text_free(&label);
}

struct sorted {
    int index;
    struct text label;
    const char *key; /* the label, from past its count, blessing and enchantment */
};

static const char *past_qualifiers(const char *label)
{
    static const char *const qualifiers[] = {"a ", "an ", "the ", "blessed ", "uncursed ", "cursed "};
    bool qualified = *label && strchr("+-0123456789", *label);
    for (int i = 0; i < COUNT_OF(qualifiers); i++) {
        qualified |= starts_with(label, qualifiers[i]);
    }
    return qualified && strchr(label, ' ') ? past_qualifiers(strchr(label, ' ') + 1) : label;
}

static int compare_sorted(const void *a, const void *b)
{
    const struct sorted *first = a;
    const struct sorted *second = b;
    int order = strcasecmp(first->key, second->key);
    return order ? order : first->index - second->index;
}

/* The stock's indices, in the order that `sortloot` asks for. The caller frees them. */
static struct sorted *sort_stock(const struct ui *ui, const struct stock *stock)
{
    struct sorted *sorted = allocate((size_t)stock->count + 1, sizeof *sorted);
    bool carried = stock->count > 0 && stock->at[0].letter;
    bool by_name = ui->options->sortloot >= (carried ? SORTLOOT_FULL : SORTLOOT_LOOT);
    for (int i = 0; i < stock->count; i++) {
        sorted[i].index = i;
        if (by_name) {
            add_item_label(ui, stock->at[i].self, false, &sorted[i].label);
        }
        sorted[i].key = past_qualifiers(text_string(&sorted[i].label));
    }
    qsort(sorted, (size_t)stock->count, sizeof *sorted, compare_sorted);
    for (int i = 0; i < stock->count; i++) {
        text_free(&sorted[i].label);
    }
    return sorted;
}

/* With no class, adds all of them. */
static void add_class(const struct ui *ui, struct menu *menu, const struct stock *stock, const struct sorted *sorted,
                      enum object_class class, bool allow_count)
{
    for (int i = 0, listed = 0; i < stock->count; i++) {
        const struct item_view *item = &stock->at[sorted[i].index];
        if (class && item->class != class) {
            continue;
        }
        if (class && listed++ == 0) {
            menu_add_heading(menu, object_class_defs[class].heading);
        }
        add_row(ui, menu, item, sorted[i].index, allow_count);
    }
}

void menu_add_stock(const struct ui *ui, struct menu *menu, const struct stock *stock, bool allow_count)
{
    struct sorted *sorted = sort_stock(ui, stock);
    enum object_class order[CLASS_COUNT] = {0};
    if (ui->options->sortpack) {
        classes_in_order(ui->options, order);
    } else {
        add_class(ui, menu, stock, sorted, CLASS_NONE, allow_count);
    }
    for (const enum object_class *kind = order; *kind; kind++) {
        add_class(ui, menu, stock, sorted, *kind, allow_count);
    }
    free(sorted);
}
