/* Issuing the starting kit that dat/roles.def and dat/races.def describe. */
#include "play/kit.h"

#include "rules/magic/spells.h"
#include "world/chance.h"

enum { HARDEST_STARTING_SPELL = 3 };

static void know_from_birth(struct game *g, enum object kind)
{
    g->hero.discoveries[kind].known = g->hero.discoveries[kind].from_birth = true;
}

static bool may_be_issued(const struct game *g, enum object kind)
{
    const struct object_def *object = &object_defs[kind];
    bool repeats = !object_is(kind, QUALITY_STACKS) && find_item(&g->you->pack, kind);
    return !object_is(kind, QUALITY_NEVER_ISSUED) && object->level <= HARDEST_STARTING_SPELL && !repeats;
}

/* By the dungeon's own odds. None, if the class has nothing more to offer. */
static enum object pick_from_class(struct game *g, enum object_class class)
{
    enum object picked = OBJECT_NONE;
    int total = 0;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        int odds = object_defs[kind].odds;
        if (object_defs[kind].class == class && odds > 0 && may_be_issued(g, kind)) {
            total += odds;
            picked = chance(g, odds, total) ? kind : picked;
        }
    }
    return picked;
}

static enum object racial_make(const struct race_def *race, enum object kind)
{
    for (int i = 0; i < race->substitute_count; i++) {
        if (set_has(race->substitutes[i].over, kind)) {
            return race->substitutes[i].gets;
        }
    }
    return kind;
}

static void issue(struct game *g, const struct supply *supply, enum object kind, int count)
{
    struct item *item = item_new(g, racial_make(&race_defs[g->you->race], kind));
    const struct object_def *object = object_of(item);
    item->count = count;
    item->blessing = (int8_t)supply->blessed;
    item->enchantment = (int8_t)(supply->any && item_is(item, QUALITY_ENCHANTABLE) ? roll_die(g, 2) : supply->plus);
    item->charges = roll(g, object->charges);
    item->seen = item->blessing_known = item->power_known = item->proofing_known = true;
    know_from_birth(g, item->kind);
    item = item_put_in_pack(g, item, g->you);
    enum slot slot = object->class == CLASS_ARMOR ? object->slot : supply->slot;
    if (slot && !equipped(g->you, slot)) {
        item_set_slot(g, item, slot);
    }
    if (object->class == CLASS_SPELLBOOK && object->level > 0) {
        learn_spell(g, item->kind);
    }
}

static void issue_supply(struct game *g, const struct supply *supply)
{
    int count = max(1, supply->count);
    if (set_has(supply->except, g->you->role)) {
        return;
    }
    if (!supply->any) {
        issue(g, supply, supply->objects[random_below(g, supply->of_count)], count);
        return;
    }
    for (enum object kind; count > 0 && (kind = pick_from_class(g, supply->any)); count--) {
        issue(g, supply, kind, 1);
    }
}

void issue_kit(struct game *g)
{
    const struct role_def *role = &role_defs[g->you->role];
    const struct race_def *race = &race_defs[g->you->race];
    for (int i = 0; i < role->kit_count; i++) {
        issue_supply(g, &role->supplies[i]);
    }
    for (int i = 0; i < race->kit_count; i++) {
        issue_supply(g, &race->supplies[i]);
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        bool trained = set_has(role->trained_in, object_defs[kind].class) && !object_is(kind, QUALITY_MAGICAL);
        if (trained || set_has(role->knows, kind) || set_has(race->knows, kind)) {
            know_from_birth(g, kind);
        }
    }
}
