/* Choosing among items: by letter, by menu and by category. */
#pragma once

#include "ui/menu/menu.h"

struct stock {
    struct item_view *at;
    int count;
};

/* Both are to be given to stock_free(). */
struct stock stock_carried(const struct ui *ui);
struct stock stock_asked_about(const struct ui *ui, const struct question *question);
void stock_free(struct stock *stock);

/* Leaves only the items that pass a test. */
void stock_keep(struct stock *stock, bool (*wanted)(const struct item_view *item, const void *context),
                const void *context);
/* The classes in the order of the pack: `order` has room for CLASS_COUNT, and ends with CLASS_NONE. */
void classes_in_order(const struct options *options, enum object_class *order);

/* "2 uncursed daggers", as the options have it. */
void add_item_label(const struct ui *ui, struct item_ref item, bool weighed, struct text *out);
/* Adds the items under their headings. Each entry's value is an index into the stock. */
void menu_add_stock(const struct ui *ui, struct menu *menu, const struct stock *stock, bool allow_count);

/* categories.c */
enum narrowing {
    NARROWING_CANCELLED,
    NARROWING_DONE,
    NARROWING_TAKE_ALL,
    NARROWING_UNPAID, /* with PICK_ONE, these two ask for a bill instead */
    NARROWING_USED_UP
};

bool has_used_up_goods(const struct ui *ui);

/* Asks for categories, or with PICK_ONE for one, and leaves in the stock only what is in them. */
enum narrowing stock_narrow(struct ui *ui, struct stock *stock, const char *title, enum picking picking);

/* item_questions.c: the answers to QUESTION_ITEM and QUESTION_ITEMS. */
void answer_item(struct ui *ui, const struct question *question, struct answer *answer);
void answer_items(struct ui *ui, const struct question *question, struct answer *answer);
