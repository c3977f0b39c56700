/* Menus, the message window and text entry, apart from any game. */
#include "tests/unit/ui_desk.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <stdio.h>
#include <string.h>

enum { ENTRIES = 50, PER_PAGE = 23 };

/* Runs a menu of three pages, in which every tenth entry is a potion, and checks which entries end up selected. */
static void check_selection(const char *keys, uint64_t expected)
{
    struct desk desk;
    struct menu menu = {.picking = PICK_ANY};
    desk_open(&desk, "", keys);
    for (int i = 0; i < ENTRIES; i++) {
        char text[sizeof "thing -2147483648."];
        snprintf(text, sizeof text, "thing %d.", i);
        menu_add_choice(&menu, 0, text, i)->group = i % 10 == 0 ? '!' : ')';
    }
    bool accepted = menu_run(desk.ui, &menu);
    uint64_t selected = 0;
    EACH (entry, entry, &menu.entries) {
        selected |= (uint64_t)(accepted && entry->selected) << entry->value;
    }
    assert_int_equal(selected, expected);
    menu_free(&menu);
    desk_close(&desk);
}

#define NTH(index) (UINT64_C(1) << (index))

TEST(menus_obey_the_standard_keys)
{
    uint64_t all = NTH(ENTRIES) - 1;
    uint64_t first_page = NTH(PER_PAGE) - 1;
    check_selection("aca\n", NTH(2));
    check_selection("ac\033", 0);
    check_selection(" a a ", NTH(PER_PAGE) | NTH(2 * PER_PAGE));
    check_selection(">>>b<b\n", NTH(2 * PER_PAGE + 1) | NTH(PER_PAGE + 1));
    check_selection("|a^a\n", NTH(2 * PER_PAGE) | NTH(0));
    check_selection(".\n", all);
    check_selection(".-\n", 0);
    check_selection("a@\n", all - NTH(0));
    check_selection(",\n", first_page);
    check_selection(".\\\n", all - first_page);
    check_selection("a~\n", first_page - NTH(0));
    check_selection(":ING 47\n\n", NTH(47));
    check_selection(":*4?.\n\n", NTH(ENTRIES) - NTH(40));
    check_selection("!\n", NTH(0) | NTH(10) | NTH(20) | NTH(30) | NTH(40));
    check_selection("!!\n", 0);
}

/* Eleven entries of two rows leave one row of the first page, which the twelfth cannot use. */
TEST(long_menu_entries_wrap_and_stay_on_one_page)
{
    enum { LONG_ENTRIES = 12 };
    struct desk desk;
    struct menu menu = {0};
    desk_open(&desk, "", ">a");
    for (int i = 0; i < LONG_ENTRIES; i++) {
        menu_add_choice(&menu, 0,
                        "a blessed greased thoroughly rusty +2 pair of gauntlets of dexterity named Butterfingers "
                        "(being worn)",
                        i);
    }
    const struct entry *picked = menu_pick(desk.ui, &menu);
    assert_true(picked && picked->value == LONG_ENTRIES - 1);
    assert_non_null(strstr(text_string(&desk.screen), "dexterity named\n      Butterfingers (being worn)"));
    menu_free(&menu);
    desk_close(&desk);
}

static void check_typing(const char *keys, const char *expected)
{
    struct desk desk;
    struct text answer = {0};
    desk_open(&desk, "", keys);
    assert_int_equal(prompt_text(desk.ui, "Call it 100%s?", LONGEST_ANSWER, NULL, &answer), expected != NULL);
    assert_string_equal(text_string(&answer), expected ? expected : "");
    assert_true(starts_with(text_string(&desk.screen), "Call it 100%s?"));
    assert_null(strpbrk(text_string(&desk.screen), "\001\a\x9B"));
    text_free(&answer);
    desk_close(&desk);
}

TEST(text_prompts_survive_any_input)
{
    check_typing("\bStinh\bg\n", "Sting");
    check_typing("caf\xC3\xA9\x7F\xC3\xA8\n", "caf\xC3\xA8");
    check_typing("wrong\025right\n", "right");
    check_typing("wrong\033right\n", "right");
    check_typing("wrong\033\033", NULL);
    check_typing("%s%n%999d\n", "%s%n%999d");
    check_typing("a\001\a\xC2\x9B\xFF"
                 "b\n",
                 "ab");

    struct text flood = {0};
    memset(text_extend(&flood, 10000), 'x', 10000);
    char *kept = strndup(flood.bytes, LONGEST_ANSWER);
    text_add_char(&flood, '\n');
    check_typing(flood.bytes, kept);
    free(kept);
    text_free(&flood);
}

#define LONG(letter) letter " is for a message so long that two of them could not share a row."

TEST(tall_message_window_pauses_only_for_unread_rows)
{
    struct desk desk;
    desk_open(&desk, "", " ");
    desk.shape.message_rows = 3;
    screen_reset(desk.ui);
    messages_add(desk.ui, LONG("A"));
    messages_add(desk.ui, LONG("B"));
    messages_acknowledge(desk.ui);
    messages_add(desk.ui, LONG("C"));
    messages_add(desk.ui, LONG("D"));
    screen_show(desk.ui);
    assert_string_equal(desk.screen.bytes, LONG("B") "\n" LONG("C") "\n" LONG("D") "\n");
    messages_add(desk.ui, LONG("E"));
    assert_string_equal(desk.keys, " ");
    messages_add(desk.ui, LONG("F"));
    assert_string_equal(desk.screen.bytes, LONG("C") "\n" LONG("D") "\n" LONG("E") "--More--\n");
    screen_show(desk.ui);
    assert_string_equal(desk.screen.bytes, LONG("D") "\n" LONG("E") "\n" LONG("F") "\n");
    desk_close(&desk);
}

TEST(overlong_message_wraps_and_waits)
{
    struct desk desk;
    desk_open(&desk, "", "x ");
    messages_add(desk.ui, LONG("A") "  Nevertheless, here is more.");
    assert_string_equal(desk.screen.bytes, LONG("A") "\nNevertheless, here is more.--More--\n");
    desk_close(&desk);
}

TEST(message_types_hide_stop_and_drop_repeats)
{
    struct desk desk;
    desk_open(&desk, "", " ");
    options_read_file(desk.options, "rc", "MSGTYPE=hide \"yawn\"\nMSGTYPE=norep \"Drip\"\nMSGTYPE=stop \"*slime*\"",
                      &desk.screen);
    messages_add(desk.ui, "You yawn.");
    messages_add(desk.ui, "Drip.");
    messages_add(desk.ui, "Drip.");
    messages_add(desk.ui, "You are turning into slime.");
    assert_string_equal(desk.screen.bytes, "Drip.  You are turning into slime.--More--\n");
    desk_close(&desk);
}
