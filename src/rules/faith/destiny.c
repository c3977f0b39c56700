/* Going to the Endgame, and leaving it. */
#include "rules/faith/destiny.h"

#include "content/files.h"
#include "rules/body/harm.h"
#include "rules/faith/deed.h"
#include "sense/narrate.h"

/* The bonus for taking the portal, and the help that halves it. */
enum { FULL_BONUS = 50000, HALVING_HELP = 500 };

void meet_destiny(struct game *g, enum destiny destiny)
{
    saved_release(epilogue_layout(), &g->epilogue);
    g->epilogue = (struct epilogue){.destiny = destiny};
    EACH (place, place, &g->places) {
        if (set_has(place->traits, LEVEL_FINAL)) {
            creature_depart(g, g->you, place->number, ARRIVAL_NONE);
        }
    }
}

void pass_beyond(struct game *g)
{
    const char *envoi = content_file(destiny_defs[g->epilogue.destiny].envoi);
    if (envoi) {
        struct text page = {0};
        text_add(&page, envoi);
        show_page(g, &page);
    }
    deed(g, g->hero.deeds[DEED_ASCEND] ? DEED_NONE : DEED_ASCEND_UNAIDED, g->you);
    g->epilogue.bonus = FULL_BONUS * HALVING_HELP / (HALVING_HELP + g->epilogue.help);
    end_game(g, (struct cause){.fate = FATE_ASCENDED});
}

bool must_endure(struct game *g)
{
    return level_is(g, LEVEL_ACCURSED) && narrate(g, "You can't. It is cursed.", .intrudes = true);
}
