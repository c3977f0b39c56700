/* The keys that a NetHack player's fingers know. */
#include "tests/unit/ui_desk.h"
#include "ui/actions.h"
#include "ui/keys.h"

#include <string.h>

/* `pairs` is keys and the names of their commands, by turns. */
static void expect_bound(const char *options, bool debugging, const char *pairs)
{
    struct desk desk;
    desk_open(&desk, options, "");
    desk.owner.may_explore = true;
    desk.ui->status.debugging = debugging;
    char *copy = copy_string(pairs);
    for (char *rest = copy; rest;) {
        const char *key = strsep(&rest, " ");
        const char *name = strsep(&rest, " ");
        const struct action *action = action_for_key(desk.ui, key_named(key));
        if (!action || action != action_named(name) || !(action->perform || action->prefix || action->command)) {
            fail_msg("%s does not run #%s", key, name);
        }
    }
    free(copy);
    desk_close(&desk);
}

TEST(every_classic_key_is_bound)
{
    static const char *const everywhere[] = {
        "a apply c close d drop e eat f fire g rush i inventory m reqmenu o open p pay q quaff r read s search "
        "t throw w wield x swap z zap",
        "A takeoffall C call D droptype E engrave F fight G run I inventtype O options P puton Q quiver R remove "
        "S save T takeoff V history W wear X twoweapon Z cast",
        ", pickup . wait : look ; glance / whatis & whatdoes ? help < up > down _ travel @ autopickup \\ known "
        "` knownclass ) seeweapon [ seearmor = seerings \" seeamulet ( seetools * seeall $ showgold + showspells "
        "^ showtrap <del> terrain",
        "^A repeat ^C quit ^D kick ^O overview ^P prevmsg ^R redraw ^T teleport ^X attributes ^Z suspend ^_ retravel "
        "^E seal ^F power",
        "M-? ? M-a adjust M-A annotate M-c chat M-C conduct M-d dip M-e enhance M-f force M-g genocided M-i invoke "
        "M-j jump M-l loot M-m monster M-n name M-o offer M-p pray M-r rub M-R ride M-s sit M-t turn M-T tip "
        "M-u untrap M-v version M-V vanquished M-w wipe M-X exploremode",
    };
    for (int i = 0; i < COUNT_OF(everywhere); i++) {
        expect_bound("number_pad:0", false, everywhere[i]);
        expect_bound("number_pad:1", false, everywhere[i]);
    }
    expect_bound("number_pad:0", false, "M-2 twoweapon");
    expect_bound("number_pad:1", false,
                 "h help j jump k kick l loot u untrap N name B ability ^B ability ^L redraw 0 inventory - fight "
                 "5 run M-5 rush ^U unseeinvis");
    expect_bound("preset:modern", false, "v autoexplore <tab> autofight | perminv M-F find M-G goto M-/ lookup");
    expect_bound("number_pad:2", false, "5 rush M-5 run");
    expect_bound("", true,
                 "^E wizdetect ^F wizmap ^G wizgenesis ^I wizidentify ^O wizwhere ^V wizlevelport ^W wizwish");
}
