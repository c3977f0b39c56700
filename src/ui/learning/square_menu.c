/* Menus of what can be done on the hero's square, or to one beside it. */
#include "ui/actions.h"
#include "ui/learning/key_words.h"
#include "ui/menu/menu.h"
#include "ui/prompts.h"

/* Each row ends with the key that does the same, so that the menu teaches its way out of a job. */
static void offer(struct ui *ui, struct menu *menu, bool possible, const char *name, const char *what)
{
    if (!possible) {
        return;
    }
    struct text row = {0};
    text_format(&row, "%-34s ", what);
    add_key_for(ui, name, &row);
    menu_add_choice(menu, 0, row.bytes, (int)(action_named(name) - action_table));
    text_free(&row);
}

static void offer_underfoot(struct ui *ui, struct menu *menu, const struct square_view *square)
{
    const struct terrain_def *terrain = &terrain_defs[square->terrain];
    offer(ui, menu, square->item, "pickup", square->pile ? "Pick things up" : "Pick it up");
    offer(ui, menu, square->item == CLASS_FOOD, "eat", "Eat it");
    offer(ui, menu, square->box, "loot", "Open the box");
    offer(ui, menu, square->box, "force", "Force its lock");
    offer(ui, menu, square->box, "tip", "Tip it out");
    offer(ui, menu, square->box || square->trap, "untrap", square->trap ? "Disarm the trap" : "Check it for traps");
    offer(ui, menu, terrain_is(square->terrain, FOOTING_UPWARD), "up", "Go up");
    offer(ui, menu, terrain_is(square->terrain, FOOTING_DOWNWARD) || trap_defs[square->trap].bottomless, "down",
          "Go down");
    offer(ui, menu, terrain->drink, "quaff", "Drink from it");
    offer(ui, menu, terrain->dip || square->terrain == TERRAIN_WATER, "dip", "Dip something in it");
    offer(ui, menu, terrain->sitting, "sit", "Sit on it");
    offer(ui, menu, terrain_is(square->terrain, FOOTING_FORGING), "combine", "Forge two things into one");
    offer(ui, menu, square->terrain == TERRAIN_ALTAR, "drop", "Drop something, to test it");
    offer(ui, menu, square->terrain == TERRAIN_ALTAR, "offer", "Sacrifice a fresh corpse");
    offer(ui, menu, square->terrain == TERRAIN_ALTAR, "pray", "Pray");
    offer(ui, menu, view_in_shop(ui->g), "pay", "Pay your bill");
    offer(ui, menu, set_has(ui->status.conditions, CONDITION_RIDING), "ride", "Dismount");
    offer(ui, menu, true, "look", "Look at what is here");
    offer(ui, menu, true, "search", "Search for what is hidden");
    offer(ui, menu, true, "engrave", "Write here");
    offer(ui, menu, true, "inventory", "Look through your pack");
    offer(ui, menu, true, "wait", "Wait a turn");
}

static void offer_beside(struct ui *ui, struct menu *menu, struct pos pos, const struct square_view *square)
{
    struct creature_view creature = {0};
    bool occupied = view_creature_at(ui->g, pos, &creature);
    bool friendly = creature.tame || creature.peaceful;
    bool shut = square->terrain == TERRAIN_CLOSED_DOOR;
    offer(ui, menu, (occupied && !friendly) || square->marked, "fight", "Attack");
    offer(ui, menu, occupied, "chat", "Talk");
    offer(ui, menu, creature.tame, "ride", "Mount");
    offer(ui, menu, occupied, "throw", "Throw something");
    offer(ui, menu, shut, "open", "Open the door");
    offer(ui, menu, shut, "apply", "Use a key or another tool");
    offer(ui, menu, square->terrain == TERRAIN_OPEN_DOOR && !occupied, "close", "Close the door");
    offer(ui, menu, shut || square->trap, "untrap", shut ? "Check it for traps" : "Disarm the trap");
    offer(ui, menu, !friendly && (occupied || shut || square->item || terrain_defs[square->terrain].kick), "kick",
          "Kick");
    offer(ui, menu, true, "search", "Search for what is hidden");
}

void square_menu(struct ui *ui, enum direction direction)
{
    bool here = direction == DIRECTION_SELF || direction == DIRECTION_UP || direction == DIRECTION_DOWN;
    struct pos pos = here ? view_hero_pos(ui->g) : step_toward(view_hero_pos(ui->g), direction);
    struct square_view square = view_square(ui->g, pos);
    struct menu menu = {.title = here ? "Do what here?" : "Do what there?"};
    if (here) {
        offer_underfoot(ui, &menu, &square);
    } else {
        offer_beside(ui, &menu, pos, &square);
    }
    const struct entry *picked = menu_pick(ui, &menu);
    if (picked) {
        const struct action *action = &action_table[picked->value];
        bool aimed = !here || action->command == COMMAND_UNTRAP;
        dispatch_chosen(ui, action, aimed ? direction : DIRECTION_NONE);
    }
    menu_free(&menu);
}

void perform_here_menu(struct ui *ui)
{
    square_menu(ui, DIRECTION_SELF);
}

void perform_there_menu(struct ui *ui)
{
    enum direction direction = prompt_direction(ui, "In what direction?");
    if (direction) {
        square_menu(ui, direction);
    }
}
