/*
 * The table of options, in groups. A row's third argument is its value under the modern preset, which is the default,
 * and `.classic` is its value under the classic one. Every aid that NetHack lacks has a `.classic` that turns it off.
 */
#include "ui/options.h"

enum { MOST_MESSAGES = 10000 };

#define HEADING(title) .name = "", .description = (title)
#define OPTION(field, type, value) \
    .name = #field, .offset = offsetof(struct options, field), .kind = &type##_option, .usual = (value), .description =

const struct option option_table[] = {
    {HEADING("Everything at once")},
    {OPTION(preset, word, "modern") "every aid, or NetHack's look and prompts", .words = "modern classic"},

    {HEADING("Starting out")},
    {OPTION(selectsaved, switch, "on") "without a name, list the saved games", .classic = "off", .at_start = true},
    {OPTION(name, text, "") "your character's name", .most = LONGEST_HERO_NAME, .at_start = true},
    {OPTION(role, role, "") "your role, or random", .at_start = true},
    {OPTION(race, race, "") "your race, or random", .at_start = true},
    {OPTION(gender, gender, "") "your gender, or random", .at_start = true},
    {OPTION(align, align, "") "your alignment, or random", .at_start = true},
    {OPTION(pettype, word, "any") "your first pet", .words = "any cat dog horse none", .at_start = true},
    {OPTION(catname, text, "") "your first cat's name", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(dogname, text, "") "your first dog's name", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(horsename, text, "") "your first horse's name", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(fruit, text, "slime mold") "the fruit you like best", .most = LONGEST_OPTION_TEXT, .at_start = true},
    {OPTION(windowtype, word, "tty") "what draws the screen", .words = "tty curses", .at_start = true},
    {OPTION(tutorial, switch, "on") "begin with a lesson on the Surface", .at_start = true},
    {OPTION(playmode, word, "normal") "the mode of a new game", .words = "normal explore debug", .at_start = true},
    {OPTION(news, switch, "on") "show the server's news", .at_start = true},
    {OPTION(legacy, switch, "on") "tell the opening story", .at_start = true},

    {HEADING("Keys and moving")},
    {OPTION(number_pad, number, "0") "0 letters, 1-2 digits, 3-4 phone, -1 QWERTZ", .least = -1, .most = 4},
    {OPTION(altmeta, switch, "on") "Esc and a key at once are Alt and that key", .classic = "off"},
    {OPTION(rest_on_space, switch, "off") "Space waits a turn"},
    {OPTION(cmdassist, switch, "on") "explain a key that is no direction"},
    {OPTION(runmode, word, "run") "how much of a long move is drawn", .words = "teleport run walk crawl"},
    {OPTION(autoopen, switch, "on") "walking into a door opens it"},
    {OPTION(autodig, switch, "off") "walking into rock with a pick in hand digs"},
    {OPTION(autoquiver, switch, "off") "firing fills an empty quiver"},
    {OPTION(pushweapon, switch, "off") "the old weapon becomes the alternate"},

    {HEADING("Safety")},
    {OPTION(safe_pet, switch, "on") "swap places with pets, not blows"},
    {OPTION(safe_wait, switch, "on") "refuse to wait beside a hostile"},
    {OPTION(confirm, switch, "on") "ask before attacking the peaceful"},
    {OPTION(paranoid_confirmation, paranoia, "quit pray") "what needs a typed yes",
     .words = "quit die attack eating Confirm pray", .classic = "pray"},

    {HEADING("Picking up")},
    {OPTION(autopickup, switch, "on") "pick things up in passing", .classic = "off"},
    {OPTION(pickup_types, classes, "$") "the classes to pick up, or all", .classic = "all"},
    {OPTION(pickup_thrown, switch, "on") "pick up what you threw"},
    {OPTION(dropped_nopick, switch, "on") "leave what you dropped"},
    {OPTION(pickup_burden, word, "stressed") "ask before exceeding this load",
     .words = "unencumbered burdened stressed strained overtaxed overloaded"},
    {OPTION(pile_limit, number, "5") "piles this big are not listed; 0 lists all", .most = LARGEST_COUNT},

    {HEADING("Items and menus")},
    {OPTION(sortpack, switch, "on") "group items by class"},
    {OPTION(packorder, classes, "$\")[%?+!=/(*`") "the order of the classes"},
    {OPTION(sortloot, word, "loot") "what is listed by name, and not by letter", .words = "none loot full"},
    {OPTION(force_invmenu, switch, "off") "item prompts open as menus"},
    {OPTION(implicit_uncursed, switch, "off") "omit \"uncursed\" where it is implied", .classic = "on"},
    {OPTION(invweight, switch, "on") "show weights in item menus", .classic = "off"},
    {OPTION(menucolors, switch, "on") "color the rows of menus", .classic = "off"},
    {OPTION(menu_headings, word, "inverse") "how headings stand out", .words = "none bold inverse underline"},
    {OPTION(menu_overlay, switch, "on") "short menus leave the map in view"},

    {HEADING("Messages")},
    {OPTION(msg_window, word, "full") "how old messages are shown", .words = "single combination full reversed",
     .classic = "single"},
    {OPTION(mail, switch, "on") "take mail from watchers on a server"},
    {OPTION(msghistory, number, "1000") "how many old messages are kept", .least = 1, .most = MOST_MESSAGES,
     .classic = "20"},

    {HEADING("Status")},
    {OPTION(time, switch, "on") "show the turn", .classic = "off"},
    {OPTION(showexp, switch, "on") "show experience points", .classic = "off"},
    {OPTION(showscore, switch, "off") "show the score"},
    {OPTION(hitpointbar, switch, "on") "draw health as a bar behind your name", .classic = "off"},
    {OPTION(statuscolors, switch, "on") "color health and conditions", .classic = "off"},
    {OPTION(statushilites, number, "3") "turns that a change is lit; 0 ignores your rules", .most = LARGEST_COUNT},
    {OPTION(statuslines, word, "auto") "the height of the status", .words = "auto 2 3", .classic = "2"},

    {HEADING("The map")},
    {OPTION(color, switch, "on") "use color"},
    {OPTION(use_darkgray, switch, "on") "draw black as dark gray, not blue"},
    {OPTION(use_inverse, switch, "on") "mark monsters sensed but not seen"},
    {OPTION(dark_room, switch, "on") "keep dark floor on the map"},
    {OPTION(lit_corridor, switch, "off") "brighten corridors in sight"},
    {OPTION(showrace, switch, "off") "draw yourself with the letter of your race"},
    {OPTION(hilite_pet, switch, "on") "mark pets", .classic = "off"},
    {OPTION(hilite_peaceful, switch, "on") "mark peaceful monsters", .classic = "off"},
    {OPTION(hilite_pile, switch, "on") "mark piles", .classic = "off"},
    {OPTION(hilite_hidden_stairs, switch, "on") "mark items that cover stairs", .classic = "off"},
    {OPTION(symset, word, "plain") "how walls are drawn", .words = "plain DECgraphics UTF8"},
    {OPTION(boulder, symbol, "0") "the symbol for boulders", .classic = "`"},
    {OPTION(timed_delay, switch, "on") "animate missiles and rays"},
    {OPTION(autodescribe, switch, "on") "describe what the cursor is on"},
    {OPTION(whatis_coord, word, "none") "add its position", .words = "none compass map"},

    {HEADING("Help and endings")},
    {OPTION(tips, switch, "on") "give a hint the first time something happens", .classic = "off"},
    {OPTION(tombstone, switch, "on") "draw a gravestone"},
    {OPTION(disclose, disclose, "ni na nv nc no") "what to reveal at the end"},
    {0},
};
