/* Keys that are typed before the game has asked for them. */
#include "tests/terminal/player.h"

#define AIDS "NETHACKOPTIONS=pettype:none,smart_travel,aid_keys,safe_answers,precautions:all,keep_conducts:atheist"

TEST(a_key_that_is_waiting_stops_exploring_and_does_nothing_else)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port, .variables = AIDS);
        paste(player, "mvS");
        expect_shown(player, "You stop.");
        expect(player, !shows(player, "Really save") && status_number(player, "T:") <= 2);
        player_free(player);
    }
}

TEST(an_answer_typed_ahead_of_a_dangerous_question_is_thrown_away)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port, .variables = AIDS);
        paste(player, "#pray\ryyes\r");
        expect_shown(player, "atheist conduct.  Go ahead? [yes|no]");
        expect(player, !shows(player, "begin praying"));
        type(player, "yyyes\r");
        expect_shown(player, "begin praying");
        player_free(player);
    }
}
