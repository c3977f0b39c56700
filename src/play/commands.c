/* From a kind of command to its function. */
#include "play/commands.h"

#include "rules/role/style.h"
#include "rules/terrain/engraving.h"
#include "sense/narrate.h"

static const struct {
    command_handler *handler;
    bool wizard_only;
    bool furtive; /* it does not bring the hero out of hiding */
    int scuffs;   /* so many letters of what is written underfoot */
} commands[COMMAND_COUNT] = {
    [COMMAND_STEP] = {.handler = command_step, .scuffs = 3},
    [COMMAND_FIGHT] = {.handler = command_fight, .scuffs = 3},
    [COMMAND_WAIT] = {.handler = command_wait, .furtive = true},
    [COMMAND_SEARCH] = {.handler = command_search, .furtive = true},
    [COMMAND_UP] = {.handler = command_up},
    [COMMAND_DOWN] = {.handler = command_down},
    [COMMAND_OPEN] = {.handler = command_open},
    [COMMAND_CLOSE] = {.handler = command_close},
    [COMMAND_KICK] = {.handler = command_kick, .scuffs = 2},
    [COMMAND_RIDE] = {.handler = command_ride},
    [COMMAND_PRAY] = {.handler = command_pray},
    [COMMAND_OFFER] = {.handler = command_offer},
    [COMMAND_TURN] = {.handler = command_turn},
    [COMMAND_SEAL] = {.handler = command_seal},
    [COMMAND_POWER] = {.handler = command_power},
    [COMMAND_SIT] = {.handler = command_sit},
    [COMMAND_LOOK] = {.handler = command_look},
    [COMMAND_JUMP] = {.handler = command_jump},
    [COMMAND_ENGRAVE] = {.handler = command_engrave},
    [COMMAND_PICKUP] = {.handler = command_pickup},
    [COMMAND_DROP] = {.handler = command_drop},
    [COMMAND_DROP_MANY] = {.handler = command_drop_many},
    [COMMAND_WIELD] = {.handler = command_wield},
    [COMMAND_SWAP] = {.handler = command_swap},
    [COMMAND_TWO_WEAPONS] = {.handler = command_two_weapons},
    [COMMAND_QUIVER] = {.handler = command_quiver},
    [COMMAND_THROW] = {.handler = command_throw, .scuffs = 2},
    [COMMAND_FIRE] = {.handler = command_fire, .scuffs = 2},
    [COMMAND_WEAR] = {.handler = command_wear},
    [COMMAND_TAKE_OFF] = {.handler = command_take_off},
    [COMMAND_PUT_ON] = {.handler = command_put_on},
    [COMMAND_REMOVE] = {.handler = command_remove},
    [COMMAND_TAKE_OFF_MANY] = {.handler = command_take_off_many},
    [COMMAND_APPLY] = {.handler = command_apply},
    [COMMAND_INVOKE] = {.handler = command_invoke},
    [COMMAND_LOOT] = {.handler = command_loot},
    [COMMAND_TIP] = {.handler = command_tip},
    [COMMAND_UNTRAP] = {.handler = command_untrap},
    [COMMAND_RUB] = {.handler = command_rub},
    [COMMAND_WIPE] = {.handler = command_wipe},
    [COMMAND_FORCE] = {.handler = command_force},
    [COMMAND_ADJUST] = {.handler = command_adjust},
    [COMMAND_NAME] = {.handler = command_name},
    [COMMAND_ANNOTATE] = {.handler = command_annotate},
    [COMMAND_EXCLUDE] = {.handler = command_exclude},
    [COMMAND_UNMARK] = {.handler = command_unmark},
    [COMMAND_EAT] = {.handler = command_eat},
    [COMMAND_QUAFF] = {.handler = command_quaff},
    [COMMAND_DIP] = {.handler = command_dip},
    [COMMAND_COMBINE] = {.handler = command_combine},
    [COMMAND_READ] = {.handler = command_read},
    [COMMAND_ZAP] = {.handler = command_zap},
    [COMMAND_CAST] = {.handler = command_cast},
    [COMMAND_SPELLS] = {.handler = command_spells},
    [COMMAND_ENHANCE] = {.handler = command_enhance},
    [COMMAND_ABILITY] = {.handler = command_ability, .furtive = true},
    [COMMAND_STYLE] = {.handler = command_style},
    [COMMAND_MONSTER] = {.handler = command_monster, .furtive = true},
    [COMMAND_CHAT] = {.handler = command_chat},
    [COMMAND_PAY] = {.handler = command_pay},
    [COMMAND_QUIT] = {.handler = command_quit},
    [COMMAND_EXPLORE_MODE] = {.handler = command_explore_mode},
    [COMMAND_TELEPORT] = {.handler = command_teleport},
    [COMMAND_WISH] = {.handler = command_wish, .wizard_only = true},
    [COMMAND_GENESIS] = {.handler = command_genesis, .wizard_only = true},
    [COMMAND_MAP] = {.handler = command_map, .wizard_only = true},
    [COMMAND_DETECT] = {.handler = command_detect, .wizard_only = true},
    [COMMAND_IDENTIFY] = {.handler = command_identify, .wizard_only = true},
    [COMMAND_LOAD_LEVEL] = {.handler = command_load_level, .wizard_only = true},
    [COMMAND_LEVEL_TELEPORT] = {.handler = command_level_teleport, .wizard_only = true},
    [COMMAND_LEVEL_CHANGE] = {.handler = command_level_change, .wizard_only = true},
    [COMMAND_SET_SANITY] = {.handler = command_set_sanity, .wizard_only = true},
    [COMMAND_SET_INSIGHT] = {.handler = command_set_insight, .wizard_only = true},
    [COMMAND_BIND] = {.handler = command_bind, .wizard_only = true},
    [COMMAND_WHERE] = {.handler = command_where, .wizard_only = true},
    [COMMAND_POLYSELF] = {.handler = command_polyself, .wizard_only = true},
};

bool carry_out(struct game *g, const struct command *command)
{
    struct pos from = g->you->at;
    bool acted = commands[command->kind].handler(g, command);
    scuff(g, g->you, from, acted ? commands[command->kind].scuffs : 0);
    g->you->hiding &= !acted || commands[command->kind].furtive;
    return acted;
}

bool perform(struct game *g, const struct command *command)
{
    bool needs_direction = command->kind == COMMAND_STEP || command->kind == COMMAND_FIGHT;
    if (!command->kind || (needs_direction && !is_compass_point(command->direction))) {
        return false;
    }
    if (commands[command->kind].wizard_only && !g->birth.debugging) {
        narrate(g, "Only a wizard of another sort can do that.");
        return false;
    }
    int free_action_on = g->hero.free_action_on;
    g->hero.motion = DIRECTION_NONE;
    bool acted = carry_out(g, command);
    if (acted || g->hero.free_action_on != free_action_on) {
        chain_motion(g, command->running && command->kind == COMMAND_STEP ? DIRECTION_NONE : g->hero.motion);
    }
    return acted;
}
