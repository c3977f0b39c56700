/* #style: the patterns of the hero's fighting moves, and switching them on and off. */
#include "rules/role/style.h"
#include "play/commands.h"
#include "sense/ask.h"
#include "sense/narrate.h"

enum { TURNS = COMPASS_POINTS / 2 + 1 };

/* Each pattern ends with a step to the east, onto the @. */
static const struct {
    const char *upper, *lower, *steps;
} patterns[TURNS] = {
    {"1-2-@ X", "       ", "straight on"},    {"  2-@ X", "1/     ", "a slight turn"},
    {"  2-@ X", "  1    ", "a right angle"},  {"  2-@ X", "   \\1  ", "a sharp turn"},
    {"  2=@ X", "       ", "there and back"},
};

static const char *const preface[] = {
    "Two steps or attacks in a row (1, 2) make a move on a foe (X).",
    "The patterns work in any direction, and turning either way.",
    "",
};

static const char *terms_of(const struct game *g)
{
    return g->you->chosen_weapon ? "* needs your chosen weapon in hand" : "* needs empty hands, or a monk's weapon";
}

bool command_style(struct game *g, const struct command *command)
{
    (void)command;
    if (!has_style(g)) {
        narrate(g, in_own_form(g->you) ? "You have no fighting style, beyond hitting things."
                                       : "This body knows none of your moves.");
        return false;
    }
    struct menu_row rows[COUNT_OF(preface) + 2 * TURNS + 3];
    int count = 0;
    for (int i = 0; i < COUNT_OF(preface); i++) {
        rows[count++] = (struct menu_row){.text = preface[i]};
    }
    for (int turn = 0; turn < TURNS; turn++) {
        enum move move = move_for_turn(g, turn);
        const struct move_def *def = &move_defs[move];
        rows[count++] = (struct menu_row){scratch_format(g, "%s  [%s] %s%s: %s", patterns[turn].upper,
                                                         set_has(g->hero.shunned_moves, move) ? "off" : "on", def->name,
                                                         def->handed ? "*" : "", patterns[turn].steps),
                                          .key = (char)('a' + turn)};
        rows[count++] = (struct menu_row){.text = scratch_format(g, "    %s  %s", patterns[turn].lower, def->help)};
    }
    rows[count++] = (struct menu_row){.text = ""};
    rows[count++] = (struct menu_row){.text = terms_of(g)};
    rows[count++] = (struct menu_row){.text = "No move is made on a friend, or on what might kill you for it."};
    char key = ask_menu(g, "Switch which move on or off?", rows, count);
    if (key) {
        enum move move = move_for_turn(g, key - 'a');
        bool shunned = !set_has(g->hero.shunned_moves, move);
        bits_assign(g->hero.shunned_moves.bits, move, shunned);
        narrate(g, shunned ? "You will leave out the {text}." : "You will use the {text} again.",
                .text = move_defs[move].name);
    }
    return false;
}
