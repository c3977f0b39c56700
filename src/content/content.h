/*
 * The tables made from dat/. For each `table` or `words` called TAG there are `enum TAG`, from
 * TAG_NONE to TAG_COUNT, `struct TAG_set`, `TAG_names` and `TAG_defs[]`. The fields of a table are
 * declared and explained at the top of its file in dat/.
 */
#pragma once

#include "base/bits.h"
#include "generated/tables.h"

#include <string.h>

static inline bool species_is(enum species species, enum trait trait)
{
    return set_has(species_defs[species].traits, trait);
}

/* As it is spoken of in play. */
static inline const char *species_name(enum species species)
{
    const struct species_def *def = &species_defs[species];
    return *def->called ? def->called : def->name;
}

/* None if it may be either, or is neither. */
static inline enum gender species_gender(enum species species)
{
    if (species_is(species, TRAIT_FEMALE)) {
        return GENDER_FEMALE;
    }
    return species_is(species, TRAIT_MALE) ? GENDER_MALE : GENDER_NONE;
}

static inline bool object_is(enum object object, enum quality quality)
{
    return set_has(object_defs[object].qualities, quality);
}

/* Weapons, armor and the tools that serve as weapons: what can be enchanted, eroded and proofed. */
static inline bool object_is_gear(enum object object)
{
    const struct object_def *def = &object_defs[object];
    return def->class == CLASS_WEAPON || def->class == CLASS_ARMOR || (def->class == CLASS_TOOL && def->use);
}

/* Whether it is made for fighting with, be it a tool as well or not. */
static inline bool object_is_weapon(enum object object)
{
    return object_is_gear(object) && object_defs[object].class != CLASS_ARMOR;
}

static inline bool object_is_enchantable(enum object object)
{
    return object_is_gear(object) || object_is(object, QUALITY_ENCHANTABLE);
}

/* Whether it can have this object property; or, with none, whether it can be a living weapon. */
static inline bool object_takes_brand(enum object object, enum brand brand)
{
    return object_is_gear(object) &&
           (object_defs[object].class == CLASS_ARMOR) == (brand_defs[brand].grants != PROP_NONE);
}

/* Pointed missiles that are used up by the handful. */
static inline bool object_takes_poison(enum object object)
{
    const struct object_def *def = &object_defs[object];
    return def->class == CLASS_WEAPON && (def->use == USE_AMMO || object_is(object, QUALITY_MISSILE)) &&
           set_has(def->edge, EDGE_PIERCE);
}

/* Whether it has charges that can be counted, as fuel cannot. */
static inline bool object_is_charged(enum object object)
{
    return dice_most(object_defs[object].charges) > 0 && !object_defs[object].radius;
}

/* What an item's `charges` holds for each charge that its record speaks of. */
static inline int energy_per_charge(enum object object)
{
    return object_defs[object].per_charge ? object_defs[object].per_charge : 1;
}

static inline bool artifact_is(enum artifact artifact, enum power power)
{
    return set_has(artifact_defs[artifact].powers, power);
}

static inline bool artifact_is_of_role(enum artifact artifact, enum role role)
{
    return role && strcmp(artifact_defs[artifact].role, role_defs[role].name) == 0;
}

/* "Orb of Fate", without any article. */
static inline const char *artifact_name(enum artifact artifact)
{
    const char *name = artifact_defs[artifact].name;
    return strncmp(name, "The ", strlen("The ")) == 0 ? name + strlen("The ") : name;
}

static inline bool recipe_has(const struct recipe *steps, int count, enum effect_kind kind)
{
    for (int i = 0; i < count; i++) {
        if (steps[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* Whether a step of its recipe, or of the one that it borrows, has this effect. */
static inline bool object_has_effect(enum object object, enum effect_kind kind)
{
    const struct object_def *def = &object_defs[object_defs[object].like ? object_defs[object].like : object];
    return recipe_has(def->effects, def->effect_count, kind);
}

/* What it passes for, until it is found out. */
static inline enum terrain seeming_terrain(enum terrain terrain)
{
    return terrain_defs[terrain].disguise ? terrain_defs[terrain].disguise : terrain;
}

static inline bool terrain_is(enum terrain terrain, enum footing footing)
{
    return set_has(terrain_defs[terrain].is, footing);
}

/* What the hero would call it: a secret door is a wall. */
static inline const char *seeming_terrain_name(enum terrain terrain)
{
    return terrain_defs[seeming_terrain(terrain)].called;
}

/* These rely on the order of the materials in dat/objects.def. */
static inline bool is_organic(enum material material)
{
    return material >= MATERIAL_WAX && material <= MATERIAL_DRAGON_HIDE;
}

static inline bool is_rigid(enum material material)
{
    return material >= MATERIAL_WOOD;
}

static inline bool is_metal(enum material material)
{
    return material >= MATERIAL_IRON && material <= MATERIAL_SHADOWSTEEL;
}
