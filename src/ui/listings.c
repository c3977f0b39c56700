/* Commands that list the pack, parts of it, and the view's reports. */
#include "base/english.h"
#include "lore.h"
#include "ui/actions.h"
#include "ui/items.h"
#include "ui/lore/explain.h"
#include "ui/messages.h"

#include <string.h>

static void show_stock_under(struct ui *ui, const struct stock *stock, const char *title)
{
    struct menu menu = {.title = title};
    menu_add_stock(ui, &menu, stock, false);
    const struct entry *picked = menu_pick(ui, &menu);
    if (picked && ui->options->itemactions) {
        open_item_menu(ui, &stock->at[picked->value]);
    }
    menu_free(&menu);
}

static void show_stock(struct ui *ui, const struct stock *stock)
{
    show_stock_under(ui, stock, NULL);
}

void perform_inventory(struct ui *ui)
{
    struct stock pack = stock_carried(ui);
    if (pack.count > 0) {
        struct text summary = {0};
        if (ui->options->packsummary) {
            add_pack_summary(ui, &summary);
        }
        show_stock_under(ui, &pack, summary.bytes);
        text_free(&summary);
    } else {
        messages_note(ui, "Not carrying anything.");
    }
    stock_free(&pack);
}

void perform_inventory_type(struct ui *ui)
{
    struct stock pack = stock_carried(ui);
    enum narrowing narrowing = NARROWING_CANCELLED;
    if (pack.count == 0 && !has_used_up_goods(ui)) {
        messages_note(ui, "Not carrying anything.");
    } else {
        narrowing = stock_narrow(ui, &pack, "What type of object do you want an inventory of?", PICK_ONE);
    }
    if (narrowing == NARROWING_UNPAID || narrowing == NARROWING_USED_UP) {
        show_report(ui, narrowing == NARROWING_UNPAID ? REPORT_UNPAID : REPORT_USED_UP, false);
    } else if (narrowing && pack.count > 0) {
        show_stock(ui, &pack);
    }
    stock_free(&pack);
}

/* CLASS_NONE stands for any, and CLASS_WEAPON for whatever is wielded or kept ready to be. */
static bool is_used_as(const struct item_view *item, const void *context)
{
    enum object_class use = *(const enum object_class *)context;
    bool in_hand = item->slot == SLOT_WEAPON || item->slot == SLOT_ALTERNATE;
    if (use == CLASS_WEAPON) {
        return in_hand;
    }
    bool merely_held = (in_hand || item->slot == SLOT_QUIVER) && use != CLASS_TOOL;
    return item->in_use && (!use || (item->class == use && !merely_held));
}

static void show_in_use(struct ui *ui, enum object_class use, const char *if_none)
{
    struct stock stock = stock_carried(ui);
    stock_keep(&stock, is_used_as, &use);
    if (stock.count == 0) {
        messages_note(ui, "%s", if_none);
    } else if (stock.count == 1) {
        struct text label = {0};
        add_item_label(ui, stock.at[0].self, false, &label);
        messages_note(ui, "%c - %s.", stock.at[0].letter, text_string(&label));
        text_free(&label);
    } else {
        show_stock(ui, &stock);
    }
    stock_free(&stock);
}

void perform_see_weapon(struct ui *ui)
{
    show_in_use(ui, CLASS_WEAPON, "You are empty handed.");
}

void perform_see_armor(struct ui *ui)
{
    show_in_use(ui, CLASS_ARMOR, "You are not wearing any armor.");
}

void perform_see_rings(struct ui *ui)
{
    show_in_use(ui, CLASS_RING, "You are not wearing any rings.");
}

void perform_see_amulet(struct ui *ui)
{
    show_in_use(ui, CLASS_AMULET, "You are not wearing an amulet.");
}

void perform_see_tools(struct ui *ui)
{
    show_in_use(ui, CLASS_TOOL, "You are not using any tools.");
}

void perform_see_all(struct ui *ui)
{
    show_in_use(ui, CLASS_NONE, "You are not wearing or wielding anything.");
}

void perform_see_gold(struct ui *ui)
{
    long long gold = ui->status.gold;
    struct text accounts = {0};
    view_report(ui->g, REPORT_ACCOUNTS, &accounts);
    if (gold > 0) {
        messages_note(ui, "Your wallet contains %lld zorkmid%s.%s", gold, plural_s(gold), text_string(&accounts));
    } else {
        messages_note(ui, "Your wallet is empty.%s", text_string(&accounts));
    }
    text_free(&accounts);
}

/* A report of one plain line is said, not paged. */
void show_report(struct ui *ui, enum report report, bool whole_screen)
{
    struct text page = {0};
    view_report(ui->g, report, &page);
    const char *text = text_string(&page);
    if (!whole_screen && !starts_with(text, PAGE_HEADING) && strcspn(text, "\n") + 1 >= page.length) {
        messages_note(ui, "%s", text);
    } else {
        menu_show_page(ui, text, whole_screen);
    }
    text_free(&page);
}

/* Where a class's heading is in a report, or NULL. */
static const char *section_of(const char *report, enum object_class kind)
{
    struct text heading = {0};
    text_format(&heading, PAGE_HEADING "%s\n", object_class_defs[kind].heading);
    const char *section = strstr(report, text_string(&heading));
    text_free(&heading);
    return section;
}

void perform_known_class(struct ui *ui)
{
    struct text report = {0};
    struct menu menu = {.title = "View discoveries for which sort of objects?"};
    view_report(ui->g, REPORT_DISCOVERIES, &report);
    for (int kind = 1; kind < CLASS_COUNT; kind++) {
        if (section_of(text_string(&report), kind)) {
            menu_add_choice(&menu, object_class_defs[kind].symbol, object_class_defs[kind].heading, kind);
        }
    }
    const struct entry *picked = menu.entries.count > 0 ? menu_pick(ui, &menu) : NULL;
    if (picked) {
        const char *section = section_of(text_string(&report), (enum object_class)picked->value);
        text_truncate(&report, (size_t)(section + 1 - report.bytes) + strcspn(section + 1, PAGE_HEADING));
        menu_show_page(ui, section, false);
    } else if (menu.entries.count == 0) {
        perform_discoveries(ui);
    }
    menu_free(&menu);
    text_free(&report);
}

void perform_discoveries(struct ui *ui)
{
    struct text page = {0};
    if (ui->options->itemnotes) {
        view_clues(ui->g, &page);
    }
    if (page.length > 0) {
        text_add_char(&page, '\n');
        view_report(ui->g, REPORT_DISCOVERIES, &page);
        menu_show_page(ui, page.bytes, false);
    } else {
        show_report(ui, REPORT_DISCOVERIES, false);
    }
    text_free(&page);
}

void perform_attributes(struct ui *ui)
{
    struct text page = {0};
    view_report(ui->g, REPORT_ATTRIBUTES, &page);
    if (ui->options->fullsheet) {
        text_add_char(&page, '\n');
        view_reckonings(ui->g, &page);
    }
    menu_show_page(ui, page.bytes, false);
    text_free(&page);
}

void perform_overview(struct ui *ui)
{
    if (ui->options->overview_maps) {
        browse_levels(ui);
    } else {
        show_report(ui, REPORT_OVERVIEW, false);
    }
}

void perform_conduct(struct ui *ui)
{
    show_report(ui, REPORT_CONDUCT, false);
}

void perform_code(struct ui *ui)
{
    show_report(ui, REPORT_CODE, false);
}

void perform_gifts(struct ui *ui)
{
    show_report(ui, REPORT_GIFTS, false);
}

void perform_vanquished(struct ui *ui)
{
    show_report(ui, REPORT_KILLS, false);
}

void perform_genocided(struct ui *ui)
{
    show_report(ui, REPORT_GENOCIDES, false);
}

void perform_chronicle(struct ui *ui)
{
    show_report(ui, REPORT_CHRONICLE, false);
}
