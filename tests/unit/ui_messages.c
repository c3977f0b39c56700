/* The modern aids of the message window, of prompts and of menus. */
#include "tests/common/arena.h"
#include "tests/unit/ui_desk.h"
#include "ui/actions.h"
#include "ui/items.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <stdio.h>
#include <string.h>

#define MODERN "preset:modern,!tips"

static bool on_screen(const struct desk *desk, const char *words)
{
    return strstr(text_string(&desk->screen), words);
}

/* The keys end with Esc, so that the screen is left as it was before that. */
static void recall(struct desk *desk, const char *keys)
{
    desk->keys = keys;
    messages_recall(desk->ui);
}

TEST(message_history_scrolls_and_searches)
{
    enum { MESSAGES = 1000 };
    struct desk desk;
    struct game *g = arena_new(1, NULL, NULL);
    desk_open(&desk, MODERN, "");
    desk.ui->g = g;
    for (int i = 1; i <= MESSAGES; i++) {
        g->turn = 10 * i;
        for (int times = i == MESSAGES - 1 ? 3 : 1; times > 0; times--) {
            messages_note(desk.ui, "Drip number %d.", i);
            messages_acknowledge(desk.ui);
        }
    }
    recall(&desk, "\033");
    assert_true(on_screen(&desk, " 9990 Drip number 999. (x3)\n10000 Drip number 1000.\n"));
    assert_false(on_screen(&desk, "number 979."));
    recall(&desk, DESK_UP "\033");
    assert_true(on_screen(&desk, "number 979.") && !on_screen(&desk, "number 1000."));
    recall(&desk, "^\033");
    assert_true(on_screen(&desk, "   10 Drip number 1.\n"));
    recall(&desk, ":number 500\n\033");
    assert_true(on_screen(&desk, " 5000 Drip number 500.\n"));
    recall(&desk, "/NUMBER 77\n\n");
    assert_true(on_screen(&desk, "\n  770 Drip number 77.\n 7700 Drip number 770.\n"));
    desk_close(&desk);
    arena_free(g);
}

static struct ink ink_of_message(struct desk *desk, const char *message)
{
    messages_acknowledge(desk->ui);
    messages_add(desk->ui, "Drip.");
    messages_add(desk->ui, message);
    screen_show(desk->ui);
    const struct screen_line *line = &desk->ui->frame.messages[0];
    assert_true(same_ink(line->spans[0].ink, PLAIN_INK));
    return line->spans[line->count - 1].ink;
}

TEST(message_rules_colour_hide_or_stop)
{
    static const char *const dangers[] = {"You are slowing down.", "You feel deathly sick.",
                                          "You are beginning to feel weak.", "The giant eel swings itself around you!"};
    struct desk desk;
    desk_open(&desk, MODERN, "");
    for (int i = 0; i < COUNT_OF(dangers); i++) {
        struct ink ink = ink_of_message(&desk, dangers[i]);
        assert_true(ink.color == COLOR_RED && ink.style);
    }
    assert_true(same_ink(ink_of_message(&desk, "You hit the newt."), PLAIN_INK));

    options_read_file(
        desk.options, "rc",
        "MSGCOLOR=\"hit the (newt|gecko)\"=cyan&bold\nMSGTYPE=hide \"yawn\"\nMSGTYPE=stop \"*door opens*\"",
        &desk.screen);
    assert_true(
        same_ink(ink_of_message(&desk, "You hit the newt."), (struct ink){.color = COLOR_CYAN, .style = STYLE_BOLD}));
    ink_of_message(&desk, "You yawn.");
    assert_string_equal(desk.screen.bytes, "Drip.\n");
    messages_note(desk.ui, "The interface yawns too.");
    desk.keys = " ";
    messages_add(desk.ui, "The door opens.");
    assert_string_equal(desk.screen.bytes, "Drip.  The door opens.--More--\n");
    desk_close(&desk);

    desk_open(&desk, "preset:classic", "");
    assert_true(same_ink(ink_of_message(&desk, dangers[0]), PLAIN_INK));
    desk_close(&desk);
}

/* Given to a hero with nothing, in a bare room, a command says something, asks something or takes time. */
static void check_refusals(void)
{
    for (const struct action *action = action_table; action->name; action++) {
        if (!action->command || action->debugging) {
            continue;
        }
        struct game *g = arena_new(1, NULL, NULL);
        int turn = g->turn;
        text_truncate(&arena_puppet(g)->told, 0);
        arena_play(g, (struct command){.kind = action->command});
        if (g->turn == turn && arena_puppet(g)->told.length == 0) {
            fail_msg("#%s is refused without a word", action->name);
        }
        arena_free(g);
    }
}

TEST(wrong_key_never_traps_the_player)
{
    struct desk desk;
    desk_open(&desk, MODERN, "zy");
    assert_int_equal(prompt_choice(desk.ui, "Really?", "yn", 'n'), 'y');
    assert_string_equal(desk.screen.bytes, "Press a key in brackets, or Esc.  Really? [yn] (n) \n");

    desk.keys = "zl";
    assert_int_equal(prompt_direction(desk.ui, "In what direction?"), EAST);
    assert_true(on_screen(&desk, "Use hjklyubn, ") && on_screen(&desk, "In what direction?"));

    desk.keys = "z ";
    messages_add(desk.ui, "Drip.");
    messages_pause(desk.ui);
    assert_string_equal(desk.screen.bytes, "Drip.--More-- (Space goes on)\n");

    struct menu menu = {0};
    menu_add_choice(&menu, 0, "this", 1);
    desk.keys = "za";
    assert_non_null(menu_pick(desk.ui, &menu));
    assert_true(on_screen(&desk, "a - this\n") && on_screen(&desk, "A letter picks"));
    menu_free(&menu);

    struct game *g = arena_new(1, NULL, NULL);
    struct item_ref apple = arena_give(g, g->you, "apple", SLOT_NONE)->self;
    struct pick picks[2];
    struct answer answer = {.picks = picks};
    desk.ui->g = g;
    desk.keys = (char[]){'Z', item_of(g, apple)->letter, '\0'};
    answer_item(desk.ui,
                &(struct question){.kind = QUESTION_ITEM, .prompt = "Eat what?", .items = &apple, .item_count = 1},
                &answer);
    assert_int_equal(answer.pick_count, 1);
    assert_true(on_screen(&desk, "You don't have that object.  Eat what?"));
    desk_close(&desk);
    arena_free(g);
    check_refusals();
}

static uint64_t picked_from_long_menu(enum picking picking, const char *keys)
{
    enum { ENTRIES = 60 };
    struct desk desk;
    struct menu menu = {.picking = picking};
    uint64_t picked = 0;
    desk_open(&desk, MODERN, keys);
    for (int i = 0; i < ENTRIES; i++) {
        char text[sizeof "thing -2147483648."];
        snprintf(text, sizeof text, "thing %d.", i);
        menu_add_choice(&menu, 0, text, i)->group = picking == PICK_ANY ? '/' : '\0';
    }
    assert_true(menu_run(desk.ui, &menu));
    EACH (entry, entry, &menu.entries) {
        picked |= (uint64_t)entry->selected << entry->value;
    }
    menu_free(&menu);
    desk_close(&desk);
    return picked;
}

static enum color color_in_pack(const char *description)
{
    struct desk desk;
    struct game *g = arena_new(1, NULL, NULL);
    arena_give(g, g->you, description, SLOT_NONE);
    desk_open(&desk, MODERN, "\033");
    desk.ui->g = g;
    perform_inventory(desk.ui);
    enum color color = desk.last_ink.color;
    desk_close(&desk);
    arena_free(g);
    return color;
}

#define NTH(index) (UINT64_C(1) << (index))

TEST(menus_filter_scroll_and_colour)
{
    assert_int_equal(picked_from_long_menu(PICK_ONE, "/47\na"), NTH(47));
    assert_int_equal(picked_from_long_menu(PICK_ONE, "/47x\b" DESK_DOWN "\n"), NTH(47));
    assert_int_equal(picked_from_long_menu(PICK_ONE, "/47\033b"), NTH(1));
    /* Here `/` selects the wands. What is selected stays so while it is hidden, and only what shows is added. */
    assert_int_equal(picked_from_long_menu(PICK_ANY, "a\0069.\n.\n"),
                     NTH(0) | NTH(9) | NTH(19) | NTH(29) | NTH(39) | NTH(49) | NTH(59));

    struct text keys = {0};
    for (int i = 0; i < 30; i++) {
        text_add(&keys, DESK_DOWN);
    }
    text_add(&keys, DESK_UP "\n");
    assert_int_equal(picked_from_long_menu(PICK_ONE, keys.bytes), NTH(28));
    text_free(&keys);

    assert_int_equal(color_in_pack("blessed apple"), COLOR_GREEN);
    assert_int_equal(color_in_pack("cursed apple"), COLOR_RED);
    assert_int_equal(color_in_pack("uncursed apple"), COLOR_NONE);
}

TEST(an_entry_taller_than_the_page_goes_on_to_the_next)
{
    struct desk desk;
    struct text page = {0};
    for (int i = 0; i < 400; i++) {
        text_format(&page, "word%d ", i);
    }
    desk_open(&desk, "", "  ");
    menu_show_page(desk.ui, page.bytes, true);
    assert_true(on_screen(&desk, "word399") && on_screen(&desk, "(2 of 2)"));
    text_free(&page);
    desk_close(&desk);
}

TEST(a_long_title_wraps)
{
    struct desk desk;
    struct menu menu = {
        .title =
            "Do what with the greased, thoroughly rotted and rather large box named Where I Keep the Other Boxes?"};
    desk_open(&desk, "", "a");
    menu_add_choice(&menu, 0, "open it", 0);
    assert_non_null(menu_pick(desk.ui, &menu));
    assert_true(on_screen(&desk, "Where I\nKeep the Other Boxes?\n\na - open it"));
    menu_free(&menu);
    desk_close(&desk);
}
