/*
 * The tables made from dat/. For each `table` or `words` called TAG there are `enum TAG`, from
 * TAG_NONE to TAG_COUNT, `struct TAG_set`, `TAG_names` and `TAG_defs[]`. The fields of a table are
 * declared and explained at the top of its file in dat/.
 */
#pragma once

#include "base/bits.h"
#include "generated/tables.h"

static inline bool species_is(enum species species, enum trait trait)
{
    return set_has(species_defs[species].traits, trait);
}

static inline bool object_is(enum object object, enum quality quality)
{
    return set_has(object_defs[object].qualities, quality);
}

static inline bool terrain_is(enum terrain terrain, enum footing footing)
{
    return set_has(terrain_defs[terrain].is, footing);
}

/* These two rely on the order of the materials in dat/objects.def. */
static inline bool is_organic(enum material material)
{
    return material >= MATERIAL_WAX && material <= MATERIAL_DRAGON_HIDE;
}

static inline bool is_metal(enum material material)
{
    return material >= MATERIAL_IRON && material <= MATERIAL_SHADOWSTEEL;
}
