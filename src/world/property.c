/* Working out properties. */
#include "world/property.h"

#include "world/position.h"
#include "world/state.h"

#include <string.h>

/* The source of one of these goes on, and shows again once nothing suppresses it. */
static const struct {
    enum property property, by;
} suppressions[] = {
    {PROP_HALLUCINATION, PROP_HALLUCINATION_RESISTANCE},
    {PROP_CONFUSION, PROP_CONFUSION_RESISTANCE},
    {PROP_BLINDNESS, PROP_CLEAR_SIGHT},
    {PROP_INVISIBILITY, PROP_VISIBILITY},
    {PROP_SPEED, PROP_STEADY_TIME},
    {PROP_GREAT_SPEED, PROP_STEADY_TIME},
    {PROP_SLOWNESS, PROP_STEADY_TIME},
};

static struct property_set gained_by(int level, const struct gain *gains, int count)
{
    struct property_set set = {0};
    for (int i = 0; i < count && gains[i].level <= level; i++) {
        set_add_all(set, gains[i].property);
    }
    return set;
}

static struct property_set from_race(const struct creature *creature, const struct race_def *race)
{
    const struct lineage_def *lineage = &lineage_defs[creature->lineage];
    struct property_set set = gained_by(creature->level, race->gains, race->gain_count);
    if (race->draconic && creature->lineage) {
        set_add(set, lineage->resists);
    }
    if (race->draconic && has_dragon_gift(creature)) {
        set_add_all(set, lineage->gift);
    }
    set_remove_all(set, creature->forfeits);
    return set;
}

static struct property_set from_role(const struct creature *creature)
{
    const struct role_def *role = &role_defs[creature->role];
    struct property_set set = gained_by(creature->level, role->gains, role->gain_count);
    EACH_VARIANT (variant, character_of(creature)) {
        struct property_set more = gained_by(creature->level, variant->gains, variant->gain_count);
        set_add_all(set, more);
    }
    set_remove_all(set, creature->forfeits);
    return set;
}

static struct property_set from_statuses(const struct creature *creature)
{
    struct property_set set = {0};
    for (enum status status = STATUS_NONE; creature->any_status && status < STATUS_COUNT; status++) {
        if (creature->statuses[status]) {
            set_add_all(set, status_defs[status].grants);
        }
    }
    if (creature->dozing) {
        set_add(set, PROP_HELPLESSNESS);
    }
    return set;
}

static struct property_set from_items(const struct game *g, const struct creature *creature)
{
    struct property_set set = {0};
    EACH (item, item, &creature->pack) {
        struct property_set granted = item_grants(g, item);
        set_add_all(set, granted);
    }
    return set;
}

static struct property_set from_spirits(const struct creature *creature)
{
    struct property_set set = {0};
    for (enum spirit spirit = SPIRIT_NONE; creature->spirits.bits[0] && spirit < SPIRIT_COUNT; spirit++) {
        if (set_has(creature->spirits, spirit)) {
            set_add_all(set, spirit_defs[spirit].grants);
        }
    }
    return set;
}

static struct property_set from_steed(const struct game *g, const struct creature *rider)
{
    static const enum property shared[] = {PROP_FLYING, PROP_SWIMMING};
    const struct creature *steed = steed_of(g, rider);
    struct property_set set = {0};
    for (int i = 0; steed && i < COUNT_OF(shared); i++) {
        if (set_has(steed->properties, shared[i])) {
            set_add(set, shared[i]);
        }
    }
    return set;
}

/* What is born without eyes has other senses. Whoever only borrows its form has not. */
static struct property_set from_form(const struct creature *creature)
{
    struct property_set set = form_of(creature)->has;
    if (creature->own_hp.most > 0 && creature_is(creature, TRAIT_EYELESS)) {
        set_add(set, PROP_BLINDNESS);
    }
    return set;
}

static struct property_set from_source(const struct game *g, const struct creature *creature, enum source source)
{
    const struct race_def *race = bodily_race(creature);
    switch (source) {
    case SOURCE_FORM:
        /* The race speaks for its own shape: not every elf is born with what the species "elf" has. */
        return race->species ? (struct property_set){0} : from_form(creature);
    case SOURCE_RACE:
        return from_race(creature, race);
    case SOURCE_ROLE:
        return from_role(creature);
    case SOURCE_INTRINSIC:
        return creature->intrinsics;
    case SOURCE_STATUS:
        return from_statuses(creature);
    case SOURCE_SPIRIT:
        return from_spirits(creature);
    case SOURCE_STEED:
        return from_steed(g, creature);
    default:
        return from_items(g, creature);
    }
}

struct property_set properties_derived(const struct game *g, const struct creature *creature)
{
    struct property_set all = {0};
    for (enum source source = SOURCE_FORM; source <= SOURCE_ITEM; source++) {
        struct property_set some = from_source(g, creature, source);
        set_add_all(all, some);
    }
    for (int i = 0; i < COUNT_OF(suppressions); i++) {
        if (set_has(all, suppressions[i].by)) {
            set_remove(all, suppressions[i].property);
        }
    }
    return all;
}

void properties_refresh(const struct game *g, struct creature *creature)
{
    static const int none[STATUS_COUNT];
    creature->any_status = memcmp(creature->statuses, none, sizeof none) != 0;
    creature->properties = properties_derived(g, creature);
    struct creature *rider = creature->bond == BOND_STEED ? index_find(&g->creatures, creature->host.id) : NULL;
    if (rider) {
        rider->properties = properties_derived(g, rider);
    }
}

bool source_gives(const struct game *g, const struct creature *creature, enum source source, enum property property)
{
    struct property_set given = from_source(g, creature, source);
    return set_has(given, property);
}

enum source property_source(const struct game *g, const struct creature *creature, enum property property,
                            struct item **item)
{
    for (enum source source = SOURCE_FORM; source < SOURCE_ITEM; source++) {
        if (source_gives(g, creature, source, property)) {
            return source;
        }
    }
    EACH (item, carried, &creature->pack) {
        struct property_set granted = item_grants(g, carried);
        if (set_has(granted, property)) {
            if (item) {
                *item = carried;
            }
            return SOURCE_ITEM;
        }
    }
    return SOURCE_NONE;
}
