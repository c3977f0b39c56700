/* Properties are never set: they are worked out from their sources. */
#pragma once

#include "world/creature.h"

enum source {
    SOURCE_NONE,
    SOURCE_FORM,
    SOURCE_RACE,
    SOURCE_ROLE,
    SOURCE_INTRINSIC,
    SOURCE_STATUS,
    SOURCE_STEED,
    SOURCE_SPIRIT,
    SOURCE_ITEM
};

static inline bool creature_has(const struct game *g, const struct creature *creature, enum property property)
{
    (void)g;
    return set_has(creature->properties, property);
}

/* The first source of a property. If that is an item, and `item` is not null, it is left there. */
enum source property_source(const struct game *g, const struct creature *creature, enum property property,
                            struct item **item);

/* Whether this source gives it, whatever others do. */
bool source_gives(const struct game *g, const struct creature *creature, enum source source, enum property property);

/* Call after changing a creature's level, race, role, intrinsics, forfeits, spirits or dozing. Slots, forms and
 * statuses do so themselves. */
void properties_refresh(const struct game *g, struct creature *creature);
/* What properties_refresh() would store. */
struct property_set properties_derived(const struct game *g, const struct creature *creature);

/* Gives it an intrinsic, or takes one away, without a word. */
static inline void set_intrinsic(const struct game *g, struct creature *creature, enum property property, bool has)
{
    set_assign(creature->intrinsics, property, has);
    properties_refresh(g, creature);
}

/* Whether it has eyes, and the use of them. */
static inline bool can_see(const struct game *g, const struct creature *creature)
{
    return !creature_has(g, creature, PROP_BLINDNESS) && !creature_is(creature, TRAIT_EYELESS);
}

static inline bool needs_no_air(const struct game *g, const struct creature *creature)
{
    return creature_is(creature, TRAIT_BREATHLESS) || creature_has(g, creature, PROP_MAGICAL_BREATHING);
}

static inline bool breathes_water(const struct game *g, const struct creature *creature)
{
    return needs_no_air(g, creature) || creature_is(creature, TRAIT_AMPHIBIOUS);
}

/* Flying or floating, and so clear of what is on the floor. */
static inline bool is_aloft(const struct game *g, const struct creature *creature)
{
    return creature_has(g, creature, PROP_FLYING) || creature_has(g, creature, PROP_LEVITATION);
}
