/* What a tour is given before its first step. These are its only commands of wizard mode. */
#include "util/autoplay/player/habits.h"

static const char *const kit[] = {
    "blessed rustproof +7 Grayswandir",
    "blessed +5 gray dragon scale mail",
    "blessed +5 shield of reflection",
    "blessed fireproof +5 cloak of protection",
    "blessed rustproof +5 gauntlets of power",
    "blessed rustproof +5 helm of telepathy",
    "blessed fireproof +5 water walking boots",
    "blessed amulet of magical breathing",
    "blessed ring of free action",
    "blessed ring of slow digestion",
    "blessed unicorn horn",
    "blessed rustproof +3 pick-axe",
    "blessed skeleton key",
    "10 uncursed lembas wafers",
    "5000 gold pieces",
};

bool take_head_start(struct player *player)
{
    int step = player->outfitted;
    if (!player->touring || step > COUNT_OF(kit) + 1) {
        return false;
    }
    player->outfitted++;
    if (step == 0) {
        player->order = (struct intent){.command.kind = COMMAND_LEVEL_CHANGE, .words = "30"};
    } else if (step <= COUNT_OF(kit)) {
        player->order = (struct intent){.command.kind = COMMAND_WISH, .words = kit[step - 1]};
    } else {
        order_command(player, COMMAND_IDENTIFY);
    }
    return true;
}
