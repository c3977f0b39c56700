/* Confusion and stunning, as they bear on direction. */
#include "rules/body/bearings.h"

#include "world/chance.h"

enum { CONFUSION_ODDS = 5 };

enum direction muddled(struct game *g, const struct creature *creature, enum direction meant)
{
    bool strays = is_compass_point(meant) && (creature_has(g, creature, PROP_STUNNING) ||
                                              (creature_has(g, creature, PROP_CONFUSION) && one_in(g, CONFUSION_ODDS)));
    return strays ? random_compass_point(g) : meant;
}
