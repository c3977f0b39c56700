/* What a monster makes of an item. */
#include "rules/ai/appraise.h"

#include "base/random.h"
#include "rules/body/load.h"
#include "rules/body/stoning.h"
#include "rules/item/artifact.h"
#include "rules/item/gear.h"
#include "rules/item/grenade.h"
#include "rules/item/power.h"
#include "rules/item/throw.h"
#include "rules/terrain/trap.h"
#include "sense/discovery.h"

enum { WORTH_OF_A_POWER = 5 };
/* The difficulty from which a monster sees nothing to gain by polymorph. */
enum { CONTENT_WITH_FORM = 6 };

bool uses_items(const struct creature *monster)
{
    return !creature_is(monster, TRAIT_HANDLESS) && !creature_is(monster, TRAIT_ANIMAL) &&
           !creature_is(monster, TRAIT_MINDLESS) && !creature_is(monster, TRAIT_UNSOLID);
}

bool craves_change(const struct creature *monster)
{
    return form_of(monster)->difficulty < CONTENT_WITH_FORM;
}

bool uses_weapons(const struct creature *monster)
{
    const struct species_def *form = form_of(monster);
    for (int i = 0; i < form->attack_count; i++) {
        if (attack_kind_defs[form->attacks[i].kind].armed) {
            return true;
        }
    }
    return false;
}

/* The step that an item is for, leaving aside what it says and what it does to the scenery. */
static const struct recipe *main_step(enum object kind)
{
    const struct object_def *def = &object_defs[kind];
    bool magic =
        def->class == CLASS_POTION || def->class == CLASS_SCROLL || def->class == CLASS_WAND || def->aim == AIM_RAY;
    magic &= def->class != CLASS_SPELLBOOK;
    for (int i = 0; magic && i < def->effect_count; i++) {
        enum effect_kind step = def->effects[i].kind;
        if (step != EFFECT_SAY && step != EFFECT_ALTER && step != EFFECT_CURE) {
            return &def->effects[i];
        }
    }
    return NULL;
}

static bool grants(const struct recipe *step, enum property property)
{
    return step->kind == EFFECT_GRANT ? step->property == property
                                      : set_has(status_defs[step->status].grants, property);
}

enum purpose purpose_of(enum object kind)
{
    const struct recipe *step = main_step(kind);
    switch (step ? step->kind : EFFECT_NONE) {
    case EFFECT_HEAL:
    case EFFECT_TELEPORT:
    case EFFECT_DIG:
    case EFFECT_CREATE_MONSTER:
        return PURPOSE_DEFENSE;
    case EFFECT_HURT:
        return step->on ? PURPOSE_NONE : PURPOSE_OFFENSE;
    case EFFECT_STRIKE:
    case EFFECT_KILL:
    case EFFECT_CAVE_IN:
        return PURPOSE_OFFENSE;
    case EFFECT_GAIN_LEVEL:
    case EFFECT_HASTEN:
    case EFFECT_POLYMORPH:
        return PURPOSE_BOOST;
    case EFFECT_GRANT:
    case EFFECT_INFLICT:
        if (grants(step, PROP_HELPLESSNESS) || grants(step, PROP_CONFUSION) || grants(step, PROP_BLINDNESS)) {
            return PURPOSE_OFFENSE;
        }
        return grants(step, PROP_GREAT_SPEED) || grants(step, PROP_INVISIBILITY) ? PURPOSE_BOOST : PURPOSE_NONE;
    default:
        return PURPOSE_NONE;
    }
}

bool would_be_wasted(const struct game *g, const struct creature *monster, enum object kind)
{
    const struct recipe *step = main_step(kind);
    if (step->kind == EFFECT_HASTEN || grants(step, PROP_GREAT_SPEED)) {
        return creature_has(g, monster, PROP_SPEED) || creature_has(g, monster, PROP_GREAT_SPEED);
    }
    switch (step->kind) {
    case EFFECT_POLYMORPH:
        return !craves_change(monster);
    case EFFECT_DIG:
        return !trap_can_work(g, TRAP_HOLE) || is_aloft(g, monster) || cell_at(g, monster->at)->trap ||
               (terrain_at(g, monster->at) != TERRAIN_FLOOR && terrain_at(g, monster->at) != TERRAIN_CORRIDOR);
    case EFFECT_TELEPORT:
        return level_is(g, LEVEL_NO_TELEPORT);
    default:
        return grants(step, PROP_INVISIBILITY) && creature_has(g, monster, PROP_INVISIBILITY);
    }
}

static bool shuns(const struct game *g, const struct creature *monster, const struct item *item)
{
    return (creature_is(monster, TRAIT_HATES_SILVER) && object_material(g, item->kind) == MATERIAL_SILVER) ||
           artifact_rejects(g, item, monster);
}

static bool can_wield(const struct game *g, const struct creature *monster, const struct item *item)
{
    if (item_is(item, QUALITY_TWO_HANDED) && (!creature_is(monster, TRAIT_STRONG) || equipped(monster, SLOT_SHIELD))) {
        return false;
    }
    return !shuns(g, monster, item);
}

static int bite_of(const struct game *g, const struct item *item)
{
    if (!item || (is_beam_blade(item) && item_charges(g, item) == 0)) {
        return 0;
    }
    return max(dice_most(weapon_dice_of(g, item)->small) + item_enchantment(g, item), 1);
}

struct item *best_weapon(const struct game *g, const struct creature *monster)
{
    struct item *best = NULL;
    EACH (item, item, &monster->pack) {
        if (is_petrifying(item) && is_safe_to_handle(g, monster, item)) {
            return item;
        }
        bool melee = object_of(item)->use == USE_MELEE;
        if (melee && can_wield(g, monster, item) && bite_of(g, item) > bite_of(g, best)) {
            best = item;
        }
    }
    return best;
}

bool is_off_hand_free(const struct creature *monster)
{
    const struct item *weapon = equipped(monster, SLOT_WEAPON);
    return !equipped(monster, SLOT_SHIELD) && !(weapon && item_is(weapon, QUALITY_TWO_HANDED));
}

static bool fights_with_both_hands(const struct creature *monster)
{
    const struct species_def *form = form_of(monster);
    for (int i = 0; i < form->attack_count; i++) {
        if (form->attacks[i].kind == ATTACK_OFFHAND && monster->level >= form->attacks[i].from) {
            return is_off_hand_free(monster);
        }
    }
    return false;
}

struct item *offhand_weapon(const struct game *g, const struct creature *monster)
{
    if (!fights_with_both_hands(monster)) {
        return NULL;
    }
    struct item *best = NULL;
    EACH (item, item, &monster->pack) {
        bool handy = object_of(item)->use == USE_MELEE && !item_is(item, QUALITY_TWO_HANDED) &&
                     object_of(item)->service != SERVICE_REACH && !shuns(g, monster, item);
        if (handy && item->slot == SLOT_ALTERNATE) {
            return item;
        }
        best = handy && !item->slot && bite_of(g, item) > bite_of(g, best) ? item : best;
    }
    return best;
}

struct item *best_polearm(const struct game *g, const struct creature *monster)
{
    struct item *best = NULL;
    EACH (item, item, &monster->pack) {
        bool reaches = object_of(item)->service == SERVICE_REACH;
        if (reaches && can_wield(g, monster, item) && bite_of(g, item) > bite_of(g, best)) {
            best = item;
        }
    }
    return best;
}

struct item *launcher_for(const struct game *g, const struct creature *monster, const struct item *ammo)
{
    const struct item *wielded = equipped(monster, SLOT_WEAPON);
    bool welded = wielded && is_stuck(g, wielded);
    EACH (item, item, &monster->pack) {
        if (is_ammo_for(ammo, item) && (item == wielded || !welded)) {
            return item;
        }
    }
    return NULL;
}

static bool would_throw(const struct game *g, const struct creature *monster, const struct item *item)
{
    const struct object_def *def = object_of(item);
    if (def->use == USE_AMMO) {
        const struct item *launcher = launcher_for(g, monster, item);
        int range = launcher ? object_of(launcher)->range : 0;
        return launcher && (!range || distance(monster->at, monster->mind.quarry) <= range);
    }
    if (def->fuse) {
        return false;
    }
    if (item_is(item, QUALITY_BOULDER)) {
        return creature_is(monster, TRAIT_THROWS_BOULDERS);
    }
    if (def->class == CLASS_FOOD) {
        return def->splash_count > 0;
    }
    bool balanced = def->skill == SKILL_DAGGER || def->skill == SKILL_KNIFE || def->skill == SKILL_SPEAR;
    bool spare = !item->slot && (item->count > 1 || item != best_weapon(g, monster));
    return (def->use == USE_THROWN || (balanced && spare)) && !shuns(g, monster, item);
}

struct item *best_missile(const struct game *g, const struct creature *monster)
{
    struct item *best = NULL;
    EACH (item, item, &monster->pack) {
        if ((!best || bite_of(g, item) > bite_of(g, best)) && would_throw(g, monster, item)) {
            best = item;
        }
    }
    return best;
}

struct item *digging_tool(const struct game *g, const struct creature *monster)
{
    const struct item *wielded = equipped(monster, SLOT_WEAPON);
    bool welded = wielded && is_stuck(g, wielded);
    EACH (item, item, &monster->pack) {
        if (object_of(item)->skill == SKILL_PICK_AXE && (item == wielded || (!welded && can_wield(g, monster, item)))) {
            return item;
        }
    }
    return NULL;
}

static int protection_of(const struct game *g, const struct creature *monster, const struct item *item)
{
    static const enum property prized[] = {PROP_REFLECTION, PROP_LIFE_SAVING, PROP_GREAT_SPEED, PROP_MAGIC_RESISTANCE};
    const struct object_def *def = object_of(item);
    int worth = def->class == CLASS_ARMOR ? max(1 + def->ac + item_enchantment(g, item), 1) : 0;
    for (int i = 0; i < COUNT_OF(prized); i++) {
        bool wasted = prized[i] == PROP_LIFE_SAVING && is_unliving(monster);
        worth += set_has(def->grants, prized[i]) && !wasted ? WORTH_OF_A_POWER : 0;
    }
    return worth;
}

static bool improves_on_worn(const struct game *g, const struct creature *monster, const struct item *item)
{
    enum slot slot = wearing_slot(monster, item);
    const struct item *wielded = equipped(monster, SLOT_WEAPON);
    if (!slot || (slot == SLOT_SHIELD && wielded && item_is(wielded, QUALITY_TWO_HANDED))) {
        return false;
    }
    const struct item *worn = equipped(monster, slot);
    return worn ? !is_stuck(g, worn) && protection_of(g, monster, item) > protection_of(g, monster, worn)
                : protection_of(g, monster, item) > 0;
}

struct item *better_armor(const struct game *g, const struct creature *monster)
{
    if (!creature_is(monster, TRAIT_HUMANOID) || creature_is(monster, TRAIT_ANIMAL)) {
        return NULL;
    }
    EACH (item, item, &monster->pack) {
        if (object_of(item)->slot && !item->slot && !shuns(g, monster, item) && improves_on_worn(g, monster, item)) {
            return item;
        }
    }
    return NULL;
}

bool can_carry(const struct game *g, const struct creature *monster, const struct item *item)
{
    if (creature_is(monster, TRAIT_NO_PICKUP) || is_fetter(g, item) || is_armed(item) || shuns(g, monster, item) ||
        !is_safe_to_handle(g, monster, item)) {
        return false;
    }
    if (item_is(item, QUALITY_BOULDER)) {
        return creature_is(monster, TRAIT_THROWS_BOULDERS) && !find_item(&monster->pack, OBJECT_BOULDER);
    }
    return carried_weight(g, monster) + item_weight(g, item) <= capacity_of(g, monster);
}

bool covets(const struct game *g, const struct creature *monster, const struct item *item)
{
    if (is_petrifying(item)) {
        return uses_weapons(monster) && is_safe_to_handle(g, monster, item);
    }
    switch (object_of(item)->class) {
    case CLASS_COIN:
        return creature_is(monster, TRAIT_LIKES_GOLD);
    case CLASS_GEM:
        return creature_is(monster, TRAIT_LIKES_GEMS) && object_material(g, item->kind) != MATERIAL_MINERAL;
    case CLASS_WEAPON:
    case CLASS_ARMOR:
    case CLASS_FOOD:
        return creature_is(monster, TRAIT_COLLECTS) && item->kind != OBJECT_CORPSE;
    case CLASS_AMULET:
        return creature_is(monster, TRAIT_LIKES_MAGIC) || (uses_items(monster) && protection_of(g, monster, item) > 0);
    case CLASS_POTION:
    case CLASS_SCROLL:
    case CLASS_WAND:
    case CLASS_RING:
    case CLASS_SPELLBOOK:
        return creature_is(monster, TRAIT_LIKES_MAGIC) || (uses_items(monster) && purpose_of(item->kind));
    default:
        return item_is(item, QUALITY_BOULDER) || (uses_items(monster) && purpose_of(item->kind));
    }
}
