/* Warnings of what may end the hero or a conduct. None depends on a fact that the hero has yet to find out. */
#include "rules/body/prudence.h"

#include "rules/body/stoning.h"
#include "rules/combat/aim.h"
#include "rules/faith/altar.h"
#include "rules/faith/vows.h"
#include "sense/ask.h"
#include "sense/assurance.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/path.h"

bool braves_death(struct game *g, const char *warning)
{
    return confirm(g, TOPIC_DEADLY, scratch_format(g, "%s  Go ahead?", warning));
}

static bool knowingly_resists(const struct game *g, enum status status)
{
    const struct status_def *def = &status_defs[status];
    return sets_overlap(def->spares, form_of(g->you)->traits) ||
           (def->resisted_by && hero_is_assured_of(g, def->resisted_by)) ||
           (def->or_by && hero_is_assured_of(g, def->or_by));
}

static bool braves_hazard(struct game *g, const char *verb, const char *hazard)
{
    return confirm(g, TOPIC_HAZARD, scratch_format(g, "Really %s the %s?", verb, hazard));
}

bool braves_springing(struct game *g, enum trap trap)
{
    const struct trap_def *def = &trap_defs[trap];
    return !recipe_has(def->effects, def->effect_count, EFFECT_POLYMORPH) || braves_conduct(g, DEED_CHANGE_FORM);
}

static bool braves_trap(struct game *g, enum trap trap)
{
    const struct trap_def *def = &trap_defs[trap];
    if (!trap || def->harmless || (def->on_foot && !def->hair_trigger && is_aloft(g, g->you))) {
        return true;
    }
    return braves_hazard(g, def->sunken || def->bottomless ? "step into" : "step onto", def->name) &&
           braves_springing(g, trap);
}

static bool is_known_liquid(const struct game *g, struct pos at)
{
    return terrain_is(cell_at(g, at)->memory.terrain, FOOTING_LIQUID);
}

bool trusts_liquid(const struct game *g, struct pos at)
{
    bool by_unknown_gear = property_source(g, g->you, PROP_WATER_WALKING, NULL) == SOURCE_ITEM &&
                           !hero_is_assured_of(g, PROP_WATER_WALKING) && !is_aloft(g, g->you) &&
                           !creature_has(g, g->you, PROP_SWIMMING);
    return can_stand(g, g->you, at) && !is_deep(g, at) && !by_unknown_gear;
}

bool braves_square(struct game *g, struct pos to)
{
    const struct memory *memory = &cell_at(g, to)->memory;
    const struct cloud *cloud = area_has(&g->sight.clouded, to) ? cloud_at(g, to) : NULL;
    if (cloud && !cloud_at(g, g->you->at) && !braves_hazard(g, "go into", region_defs[cloud->region].name)) {
        return false;
    }
    if (distance(g->you->at, to) > 1 && is_known_liquid(g, to) && !trusts_liquid(g, to)) {
        return braves_hazard(g, "land in", terrain_defs[memory->terrain].called);
    }
    return braves_trap(g, memory->trap);
}

static bool is_support(const struct game *g, const struct item *item)
{
    struct property_set granted = item_grants(g, item);
    bool afloat = !is_aloft(g, g->you) && is_known_liquid(g, g->you->at) && set_has(granted, PROP_WATER_WALKING);
    return afloat || set_has(granted, PROP_LEVITATION) || set_has(granted, PROP_FLYING);
}

bool braves_descent(struct game *g, const struct item *support)
{
    const struct memory *memory = &cell_at(g, g->you->at)->memory;
    const struct trap_def *trap = &trap_defs[memory->trap];
    if (support && !is_support(g, support)) {
        return true;
    }
    if (is_known_liquid(g, g->you->at)) {
        return braves_hazard(g, "come down in", terrain_defs[memory->terrain].called);
    }
    return !memory->trap || trap->harmless || braves_hazard(g, "come down on", trap->name);
}

bool braves_quelling(struct game *g, const struct item *item)
{
    return !item->invoked || braves_descent(g, item);
}

static bool fears_stone(const struct game *g, enum slot guard)
{
    return !(guard && equipped(g->you, guard)) && !knowingly_resists(g, STATUS_STONING);
}

static bool braves_contact(struct game *g, const struct item *item, enum slot guard)
{
    return !is_petrifying(item) || !fears_stone(g, guard) ||
           braves_death(g, phrase(g, "Touching {the item} would petrify you.", .item = item));
}

bool braves_tumble(struct game *g)
{
    return braves_contact(g, equipped(g->you, SLOT_WEAPON), SLOT_NONE);
}

bool braves_handling(struct game *g, const struct item *item)
{
    return braves_contact(g, item, SLOT_GLOVES);
}

bool braves_wearing(struct game *g, const struct item *item)
{
    if (!item_kind_known(g, item)) {
        return true;
    }
    if (set_has(object_of(item)->grants, PROP_STRANGULATION)) {
        return braves_death(g, phrase(g, "{The item} would choke you.", .item = item));
    }
    return !set_has(object_of(item)->grants, PROP_POLYMORPHITIS) || braves_conduct(g, DEED_CHANGE_FORM);
}

bool braves_removing(struct game *g, const struct item *item)
{
    return (item->slot != SLOT_GLOVES || braves_tumble(g)) && braves_descent(g, item);
}

/* The item itself, or something that is known to be inside it; or NULL. */
static const struct item *known_to_burst_bags(const struct game *g, const struct item *item)
{
    bool spent = item->power_known && item_charges(g, item) <= 0;
    if (item_kind_known(g, item) &&
        (item_is(item, QUALITY_LIGHTENING) || (item_is(item, QUALITY_DISRUPTIVE) && !spent))) {
        return item;
    }
    EACH (item, inner, &item->contents) {
        const struct item *culprit = inner->noticed ? known_to_burst_bags(g, inner) : NULL;
        if (culprit) {
            return culprit;
        }
    }
    return NULL;
}

bool braves_stowing(struct game *g, const struct item *item, const struct item *container)
{
    bool sure = item_kind_known(g, container);
    const struct item *culprit = !sure || item_is(container, QUALITY_LIGHTENING) ? known_to_burst_bags(g, item) : NULL;
    return !culprit || braves_death(g, phrase(g, "{The item} {text} blow up the bag.", .item = culprit,
                                              .text = sure && culprit == item ? "would" : "might"));
}

bool braves_altar(struct game *g)
{
    return !is_over_altar(g) || creature_has(g, g->you, PROP_BLINDNESS) || braves_conduct(g, DEED_WORSHIP);
}

bool braves_snapping(struct game *g, const struct item *wand)
{
    bool known = item_kind_known(g, wand);
    bool transmutes = known && object_has_effect(wand->kind, EFFECT_POLYMORPH);
    return (!transmutes || braves_conducts(g, DEED_CHANGE_FORM, DEED_POLYMORPH_ITEM)) &&
           ((known && object_of(wand)->dud) || braves_blast(g, g->you->at, 1));
}

static bool is_recognized(const struct game *g, const struct creature *creature)
{
    return hero_perceives(g, creature) && !creature_has(g, g->you, PROP_HALLUCINATION);
}

bool braves_touch(struct game *g, const struct creature *target, enum slot guard)
{
    return !creature_is(target, TRAIT_PETRIFIES) || !is_recognized(g, target) || !fears_stone(g, guard) ||
           braves_death(g, phrase(g, "Touching {who} would petrify you.", .who = target));
}

static bool transfixes(const struct creature *creature)
{
    const struct species_def *form = form_of(creature);
    for (const struct attack *attack = form->attacks; attack < form->attacks + form->attack_count; attack++) {
        if (attack_kind_defs[attack->kind].delivery == DELIVERY_PASSIVE &&
            damage_defs[attack->damage].effects[0].kind == EFFECT_TRANSFIX) {
            return true;
        }
    }
    return false;
}

static bool braves_stare(struct game *g, const struct creature *target)
{
    if (!transfixes(target) || !hero_sees_creature(g, target) || !is_recognized(g, target) ||
        knowingly_resists(g, STATUS_PARALYZED) || hero_is_assured_of(g, PROP_REFLECTION) ||
        hero_is_assured_of(g, PROP_GAZE_RESISTANCE)) {
        return true;
    }
    return braves_death(g, phrase(g, "{Who's} gaze may freeze you for a long time.", .who = target));
}

/* Whether the hero's form eats what it attacks. */
static bool devours(const struct game *g)
{
    const struct species_def *form = form_of(g->you);
    for (const struct attack *attack = form->attacks; attack < form->attacks + form->attack_count; attack++) {
        const struct damage_def *damage = &damage_defs[attack->damage];
        if (damage->digests || recipe_has(damage->effects, damage->effect_count, EFFECT_EAT_BRAIN)) {
            return true;
        }
    }
    return false;
}

static bool braves_devouring(struct game *g, const struct creature *target)
{
    bool meatless = is_recognized(g, target) && creature_is(target, TRAIT_MEATLESS);
    return !devours(g) || braves_conducts(g, DEED_EAT, meatless ? DEED_NONE : DEED_EAT_MEAT);
}

bool braves_blow(struct game *g, const struct creature *target, const struct item *weapon, enum slot guard)
{
    bool is_kick = guard == SLOT_BOOTS;
    if (distance(g->you->at, target->at) <= 1 &&
        !((weapon || braves_touch(g, target, guard)) && braves_stare(g, target) &&
          (is_kick || braves_devouring(g, target)))) {
        return false;
    }
    return (!weapon || !object_of(weapon)->use || braves_conduct(g, DEED_HIT_WITH_WEAPON)) &&
           braves_conduct(g, DEED_KILL);
}

static const char *doom_of_eating(const struct game *g, enum species species)
{

    if (has_stony_flesh(species) && !knowingly_resists(g, STATUS_STONING)) {
        return "One bite would petrify you.";
    }
    if (species_is(species, TRAIT_SLIMY) && !knowingly_resists(g, STATUS_SLIMING)) {
        return "One bite would turn you to slime.";
    }
    return species_is(species, TRAIT_RIDER) ? "One bite would be your last." : NULL;
}

bool braves_flesh(struct game *g, enum species species)
{
    const struct species_def *def = &species_defs[species];
    const char *doom = doom_of_eating(g, species);
    bool meat = species && !species_is(species, TRAIT_MEATLESS);
    return (!doom || braves_death(g, doom)) && braves_conducts(g, DEED_EAT, meat ? DEED_EAT_MEAT : DEED_NONE) &&
           (!recipe_has(def->effects, def->effect_count, EFFECT_POLYMORPH) || braves_conduct(g, DEED_CHANGE_FORM));
}

bool braves_eating(struct game *g, const struct item *food)
{
    if (item_is(food, QUALITY_SEALED)) {
        return true;
    }
    if (food->kind == OBJECT_CORPSE) {
        return braves_flesh(g, food->species);
    }
    bool legible = item_is(food, QUALITY_ORACULAR) && !creature_has(g, g->you, PROP_BLINDNESS);
    return braves_conducts(g, DEED_EAT, deed_of_eating(food)) && (!legible || braves_conduct(g, DEED_READ));
}

bool braves_dose(struct game *g, enum object kind)
{
    if (object_has_effect(kind, EFFECT_KILL)) {
        return braves_death(g, "That is a way to kill yourself.");
    }
    return !object_has_effect(kind, EFFECT_POLYMORPH) || braves_conduct(g, DEED_CHANGE_FORM);
}
