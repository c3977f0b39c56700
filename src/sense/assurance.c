/* What the hero knows of their own properties. */
#include "sense/assurance.h"

#include "sense/clues.h"

/* An intrinsic or a status counts only if the hero is told when it comes. */
static bool is_felt(const struct game *g, enum source source, enum property property)
{
    for (enum boon boon = BOON_NONE + 1; source == SOURCE_INTRINSIC && boon < BOON_COUNT; boon++) {
        if (boon_defs[boon].property == property) {
            return true;
        }
    }
    for (enum status status = STATUS_NONE + 1; source == SOURCE_STATUS && status < STATUS_COUNT; status++) {
        const struct status_def *def = &status_defs[status];
        if (g->you->statuses[status] && set_has(def->grants, property) && !def->ailment &&
            (*def->begins.self || *def->begins.other)) {
            return true;
        }
    }
    return source != SOURCE_INTRINSIC && source != SOURCE_STATUS;
}

bool source_known_to_give(const struct game *g, enum source source, enum property property)
{
    return source_gives(g, g->you, source, property) && is_felt(g, source, property);
}

bool item_known_to_give(const struct game *g, const struct item *item, enum property property)
{
    struct property_set truly = item_grants(g, item);
    if (!set_has(truly, property)) {
        return false;
    }
    struct item guess = supposed_item(g, item);
    guess.kind = item_recognized(g, item) ? guess.kind : OBJECT_NONE;
    struct property_set seemingly = item_grants(g, &guess);
    return set_has(seemingly, property);
}

bool hero_is_assured_of(const struct game *g, enum property property)
{
    if (!creature_has(g, g->you, property)) {
        return false;
    }
    bool known = false;
    for (enum source source = SOURCE_FORM; source < SOURCE_ITEM; source++) {
        known = known || source_known_to_give(g, source, property);
    }
    EACH (item, item, &g->you->pack) {
        known = known || item_known_to_give(g, item, property);
    }
    return known;
}
