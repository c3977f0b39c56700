/* Who meets the hero on the Astral Plane, if anybody does. */
#include "dungeon/endgame/endgame.h"
#include "rules/faith/gods.h"
#include "rules/spawn/makemon.h"
#include "sense/narrate.h"

enum { GUARDIANS = 4, STEADY = 10 };

static int guardians_deserved(const struct game *g)
{
    int record = g->hero.standing.record;
    return 1 + (record > 0) + (record >= STEADY) + (record >= PIOUS);
}

static void send_angel(struct game *g, enum alignment god)
{
    bool own = god == g->you->alignment;
    struct creature *angel = makemon(g, (struct spawn){SPECIES_ANGEL, g->you->at, .hostile = !own, .tame = own});
    if (angel) {
        angel->alignment = god;
        angel->emissary = true;
    }
}

/* The place of each that the hero does not deserve goes to another god, and the last of them to Moloch. */
static void send_guardians(struct game *g)
{
    int deserved = guardians_deserved(g);
    for (int i = 0; i < deserved; i++) {
        send_angel(g, g->you->alignment);
    }
    for (int god = ALIGNMENT_COUNT - 1, sent = deserved; sent < GUARDIANS; god--) {
        if (god != (int)g->you->alignment) {
            send_angel(g, (enum alignment)god);
            sent++;
        }
    }
    static const char *const reception[GUARDIANS] = {".  Only one of them is on your side.",
                                                     ".  Only two of them are on your side.",
                                                     ".  One of them is not on your side.", ", and bow."};
    narrate(g, "Four angels alight around you{text}", .text = reception[deserved - 1]);
    if (creature_has(g, g->you, PROP_CONFLICT)) {
        god_speaks(g, g->you->alignment, "While thou sowest strife, mine own shall give thee thy fill of it!");
    }
}

void attend_astral(struct game *g, enum level_event event)
{
    if (event != LEVEL_ENTERED || here(g)->left_on > 0) {
        return;
    }
    if (level_has(g, TERRAIN_ALTAR)) {
        narrate(g, "You arrive on the Astral Plane!  One of its three gods is expecting you.");
        send_guardians(g);
        return;
    }
    set_add(here(g)->traits, LEVEL_BARREN);
    set_add(here(g)->traits, LEVEL_FORSAKEN);
    set_add(here(g)->traits, LEVEL_TRUCE);
    narrate(g, "You arrive on the Astral Plane.  It is empty, as you always said.");
}
