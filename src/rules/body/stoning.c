/* Turning to stone. */
#include "rules/body/stoning.h"

#include "rules/body/status.h"
#include "rules/item/use.h"
#include "sense/narrate.h"
#include "world/stack.h"

bool has_stony_flesh(enum species species)
{
    return species_is(species, TRAIT_PETRIFIES) || species_is(species, TRAIT_STONY_FLESH);
}

bool is_petrifying(const struct item *item)
{
    return item && item->kind == OBJECT_CORPSE && species_is(item->species, TRAIT_PETRIFIES);
}

bool petrifies_on_impact(const struct item *item)
{
    return is_petrifying(item) || (item && item->kind == OBJECT_EGG && species_is(item->species, TRAIT_PETRIFIES));
}

static bool species_limbers(enum species species)
{
    return species_is(species, TRAIT_LIMBERING) || species_is(species, TRAIT_ACIDIC);
}

/* Whether eating it cures stoning. */
static bool is_limbering(const struct item *item)
{
    return item->kind == OBJECT_CORPSE && species_limbers(item->species);
}

static bool is_remedial_potion(const struct item *item)
{
    const struct object_def *def = object_of(item);
    for (int i = 0; i < def->effect_count && def->class == CLASS_POTION; i++) {
        if (def->effects[i].kind == EFFECT_CURE && def->effects[i].status == STATUS_STONING) {
            return true;
        }
    }
    return false;
}

/* A monster saves itself on the spot, and loses its next action by it. */
static bool take_remedy(struct game *g, struct creature *monster)
{
    if (creature_has(g, monster, PROP_HELPLESSNESS)) {
        return false;
    }
    EACH (item, item, &monster->pack) {
        if (!is_limbering(item) && !is_remedial_potion(item)) {
            continue;
        }
        narrate(g, "{Who} {is} slowing down.", .who = monster);
        status_set(g, monster, STATUS_STONING, status_defs[STATUS_STONING].course);
        monster->mind.busy++;
        if (is_limbering(item)) {
            struct item *meal = stack_split(g, item, 1);
            narrate(g, "{Who} {eats} {an item}.", .who = monster, .item = meal);
            item_destroy(g, meal);
        } else {
            quaff(g, monster, item);
        }
        if (creature_present(monster)) {
            cure_stoning(g, monster);
        }
        return true;
    }
    return false;
}

bool start_stoning(struct game *g, struct creature *creature, struct cause cause)
{
    if (resists_status(g, creature, STATUS_STONING) || !creature_present(creature)) {
        return false;
    }
    if (is_hero(g, creature)) {
        afflict(g, creature, STATUS_STONING, 0, cause);
    } else if (!take_remedy(g, creature)) {
        petrify(g, creature, cause);
    }
    return true;
}

bool cure_stoning(struct game *g, struct creature *creature)
{
    bool stiffening = has_status(creature, STATUS_STONING);
    status_end(g, creature, STATUS_STONING);
    status_set(g, creature, STATUS_RIGID, 0);
    return stiffening;
}

bool petrify(struct game *g, struct creature *creature, struct cause cause)
{
    if (resists_status(g, creature, STATUS_STONING)) {
        return false;
    }
    status_set(g, creature, STATUS_STONING, 0);
    cause.fate = FATE_PETRIFIED;
    return slay(g, creature, cause);
}

static bool is_exposed(const struct game *g, const struct creature *creature, enum slot guard)
{
    return creature_present(creature) && !resists_status(g, creature, STATUS_STONING) &&
           !(guard && equipped(creature, guard));
}

bool is_safe_to_handle(const struct game *g, const struct creature *creature, const struct item *item)
{
    return !is_petrifying(item) || !is_exposed(g, creature, SLOT_GLOVES);
}

bool touch_item(struct game *g, struct creature *toucher, const struct item *item, enum slot guard)
{
    if (!is_petrifying(item) || !is_exposed(g, toucher, guard)) {
        return false;
    }
    const char *corpse = item_as_killer(g, item);
    narrate(g, "{Who} {touches} {text}.", .who = toucher, .text = corpse,
            .self = "Touching {text} is a fatal mistake.");
    petrify(g, toucher, (struct cause){.what = scratch_format(g, "touching %s", corpse)});
    return true;
}

bool touch_creature(struct game *g, struct creature *toucher, const struct creature *touched, enum slot guard)
{
    if (!creature_is(touched, TRAIT_PETRIFIES) || !is_exposed(g, toucher, guard)) {
        return false;
    }
    struct cause cause = {.what = phrase(g, "touching {a text}", .text = form_of(touched)->name)};
    cause.by = is_hero(g, touched) ? g->you : NULL;
    petrify(g, toucher, cause);
    return true;
}

bool touch_wielded(struct game *g, struct creature *wielder, enum slot guard)
{
    struct item *weapon = equipped(wielder, SLOT_WEAPON);
    if (!touch_item(g, wielder, weapon, guard)) {
        return false;
    }
    if (creature_present(wielder) && item_carrier(g, weapon) == wielder) {
        item_set_slot(g, weapon, SLOT_NONE);
    }
    return true;
}

bool taste_stone(struct game *g, struct creature *eater, enum species species)
{
    if (species_limbers(species)) {
        cure_stoning(g, eater);
    }

    if (!has_stony_flesh(species) || !is_exposed(g, eater, SLOT_NONE)) {
        return false;
    }
    petrify(g, eater, (struct cause){.what = scratch_format(g, "tasting %s meat", species_defs[species].name)});
    return true;
}
