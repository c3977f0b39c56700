/* Selling rumors and counsel. */
#include "rules/society/oracle.h"

#include "rules/body/experience.h"
#include "rules/faith/deed.h"
#include "rules/society/ledger.h"
#include "rules/society/rumor.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { MINOR_FEE = 50, MAJOR_FEE = 500, MAJOR_FEE_PER_LEVEL = 50 };
/* The fee for a point of experience, in the hero's first consultation and in the first of the other kind. */
enum { FEE_PER_FIRST_POINT = 10, FEE_PER_LATER_POINT = 25 };

static void learn_from(struct game *g, bool *had_before, int fee)
{
    deed(g, DEED_CONSULT_ORACLE, g->you);
    if (!*had_before) {
        bool novice = !g->hero.bought_rumor && !g->hero.bought_counsel;
        *had_before = true;
        gain_experience(g, fee / (novice ? FEE_PER_FIRST_POINT : FEE_PER_LATER_POINT));
    }
}

static void sell_rumor(struct game *g, struct creature *oracle)
{
    if (purse_of(g->you) < MINOR_FEE) {
        narrate(g, "You don't even have enough money for that!");
        return;
    }
    hand_over_gold(g, g->you, oracle, MINOR_FEE);
    narrate(g, "{Who} {counts} the coins, and {remarks}: \"{text}\"", .who = oracle, .text = random_rumor(g, 1),
            .regardless = true);
    learn_from(g, &g->hero.bought_rumor, MINOR_FEE);
}

/* None, once the hero has heard them all. */
static enum counsel fresh_counsel(struct game *g)
{
    enum counsel chosen = COUNSEL_NONE;
    int seen = 0;
    for (int counsel = COUNSEL_NONE + 1; counsel < COUNSEL_COUNT; counsel++) {
        if (!counsel_defs[counsel].scornful && !set_has(g->hero.counsels, counsel) && one_in(g, ++seen)) {
            chosen = (enum counsel)counsel;
        }
    }
    return chosen;
}

static void pronounce(struct game *g, const char *heading, enum counsel counsel)
{
    struct text page = {0};
    text_format(&page, PAGE_HEADING "%s\n\n", heading);
    for (int i = 0; i < counsel_defs[counsel].line_count; i++) {
        text_format(&page, "%s\n", counsel_defs[counsel].lines[i]);
    }
    show_page(g, &page);
}

static void offer_counsel(struct game *g, struct creature *oracle)
{
    enum counsel counsel = fresh_counsel(g);
    int fee = MAJOR_FEE + MAJOR_FEE_PER_LEVEL * g->you->level;
    if (!counsel) {
        narrate(g, "\"Of the greater matters I have told thee all I know.\"");
        return;
    }
    if (!confirm(g, TOPIC_NONE, scratch_format(g, "\"Then dost thou desire a major one?\" (%d zorkmids)", fee))) {
        return;
    }
    bool in_full = purse_of(g->you) >= fee;
    hand_over_gold(g, g->you, oracle, fee);
    if (!in_full) {
        pronounce(g, phrase(g, "{Who} {weighs} your whole purse in one hand, and {says}:", .who = oracle),
                  COUNSEL_SHORT_CHANGE);
        return;
    }
    set_add(g->hero.counsels, counsel);
    pronounce(g, phrase(g, "{Who} {gazes} into the water for a while, and {says}:", .who = oracle), counsel);
    learn_from(g, &g->hero.bought_counsel, fee);
}

bool consult_oracle(struct game *g, struct creature *monster)
{
    if (!creature_is(monster, TRAIT_ORACULAR) || !monster->peaceful) {
        return false;
    }
    if (purse_of(g->you) == 0) {
        narrate(g, "You have no money, as {who} foresaw.", .who = monster, .regardless = true);
        return true;
    }
    const char *offer = scratch_format(g, "\"Wilt thou settle for a minor consultation?\" (%d zorkmids)", MINOR_FEE);
    char answer = ask_choice(g, TOPIC_NONE, offer, "ynq", 'q');
    if (answer == 'y') {
        sell_rumor(g, monster);
    } else if (answer == 'n' && purse_of(g->you) > MINOR_FEE) {
        offer_counsel(g, monster);
    }
    return true;
}
