/* Issuing the starting kit of a role, a race and their variants. */
#include "play/kit.h"

#include "rules/magic/spells.h"
#include "rules/role/kensei.h"
#include "sense/discovery.h"
#include "world/chance.h"

enum { HARDEST_STARTING_SPELL = 3, LOTS = 2, EXPLORERS_WISHES = 3 };

static void know_from_birth(struct game *g, enum object kind)
{
    g->hero.discoveries[kind].known = g->hero.discoveries[kind].from_birth = true;
}

static void know_other_forms(struct game *g, const struct object_def *object)
{
    if (object->use && object->becomes) {
        know_from_birth(g, object->becomes);
    }
    if (object->sheds) {
        know_from_birth(g, object->sheds);
    }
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

/* What is settled once for the whole of a kit. */
struct terms {
    int lot;
    bool all_blessed;
    struct object_set without;
};

static void issue(struct game *g, const struct supply *supply, enum object kind, int count)
{
    struct item *item = item_new(g, racial_make(&race_defs[g->you->race], kind));
    const struct object_def *object = object_of(item);
    item->count = count;
    item->blessing = (int8_t)(supply->cursed ? -1 : supply->blessed && object->class != CLASS_COIN);
    item->enchantment = (int8_t)(supply->any && item_is(item, QUALITY_ENCHANTABLE) ? roll_die(g, 2) : supply->plus);
    item->erodeproof = supply->proofed;
    item->drugged = race_defs[g->you->race].drugs && object_takes_poison(item->kind);
    item->charges = roll(g, object->charges) * energy_per_charge(item->kind);
    if (object->class != CLASS_COIN) {
        identify(g, item);
        know_from_birth(g, item->kind);
        know_other_forms(g, object);
    }
    item = item_put_in_pack(g, item, g->you);
    enum slot slot = object->class == CLASS_ARMOR ? object->slot : supply->slot;
    if (slot && !equipped(g->you, slot)) {
        item_set_slot(g, item, slot);
    }
    if (object->class == CLASS_SPELLBOOK && object->level > 0) {
        learn_spell(g, item->kind);
    }
}

static bool was_issued(const struct game *g, const struct object_set *kinds)
{
    EACH (item, item, &g->you->pack) {
        if (set_has(*kinds, item->kind)) {
            return true;
        }
    }
    return false;
}

static bool is_due(const struct game *g, const struct supply *supply, const struct terms *terms)
{
    bool accompanies = set_has_any(supply->beside);
    return (!accompanies || was_issued(g, &supply->beside)) && !was_issued(g, &supply->barring) &&
           !set_has(supply->except, g->you->role) && (!supply->gender || supply->gender == g->you->gender) &&
           (!supply->lot || supply->lot == terms->lot);
}

static void issue_named(struct game *g, const struct supply *supply, const struct terms *terms, int count)
{
    enum object kind = supply->objects[random_below(g, supply->of_count)];
    kind = supply->rarely && chance(g, supply->percent, 100) ? supply->rarely : kind;
    const struct object_def *object = &object_defs[kind];
    bool has_one = find_item(&g->you->pack, kind) || (object->slot && equipped(g->you, object->slot));
    if (!set_has(terms->without, kind) && !(has_one && supply->if_lacking)) {
        issue(g, supply, has_one && supply->or_any ? pick_from_class(g, object->class) : kind, count);
    }
}

static void issue_supplies(struct game *g, const struct supply *supplies, int supply_count, const struct terms *terms)
{
    for (int i = 0; i < supply_count; i++) {
        struct supply supply = supplies[i];
        supply.blessed |= terms->all_blessed;
        int count = is_due(g, &supply, terms) ? max(1, roll(g, supply.count)) : 0;
        if (count > 0 && !supply.any) {
            issue_named(g, &supply, terms, count);
        }
        for (enum object kind; supply.any && count > 0 && (kind = pick_from_class(g, supply.any)); count--) {
            issue(g, &supply, kind, 1);
        }
    }
}

static void teach_lore(struct game *g, int count)
{
    while (count > 0) {
        enum object kind = (enum object)random_between(g, OBJECT_NONE + 1, OBJECT_COUNT - 1);
        if (object_is(kind, QUALITY_MAGICAL) && object_defs[kind].odds > 0 && !object_known(g, kind)) {
            know_from_birth(g, kind);
            count--;
        }
    }
}

static void teach_objects(struct game *g)
{
    const struct role_def *role = &role_defs[g->you->role];
    struct object_set known = role->knows;
    set_add_all(known, race_defs[role->estranged ? RACE_NONE : g->you->race].knows);
    EACH_VARIANT (variant, g->birth.character) {
        set_add_all(known, variant->knows);
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        bool trained = set_has(role->trained_in, object_defs[kind].class) && !object_is(kind, QUALITY_MAGICAL);
        if (trained || (role->versed_in && object_is(kind, role->versed_in)) || set_has(known, kind)) {
            know_from_birth(g, kind);
        }
    }
}

static void issue_explorers_wand(struct game *g)
{
    issue(g, &(struct supply){0}, OBJECT_WAND_OF_WISHING, 1);
    find_item(&g->you->pack, OBJECT_WAND_OF_WISHING)->charges = EXPLORERS_WISHES;
}

void issue_kit(struct game *g)
{
    const struct role_def *role = &role_defs[g->you->role];
    const struct race_def *race = &race_defs[g->you->race];
    struct terms terms = {.lot = roll_die(g, LOTS)};
    bool own_kit = false;
    EACH_VARIANT (variant, g->birth.character) {
        own_kit |= variant->own_kit;
        terms.all_blessed |= variant->all_blessed;
        set_add_all(terms.without, variant->without);
    }
    g->you->chosen_weapon = weapon_chosen_for(g->birth.character);
    if (g->you->chosen_weapon) {
        issue(g, &(struct supply){.slot = SLOT_WEAPON}, g->you->chosen_weapon, 1);
    }
    issue_supplies(g, role->supplies, own_kit ? 0 : role->kit_count, &terms);
    terms.without = (struct object_set){0};
    EACH_VARIANT (variant, g->birth.character) {
        issue_supplies(g, variant->supplies, variant->kit_count, &terms);
    }
    issue_supplies(g, race->supplies, race->kit_count, &terms);
    if (g->birth.exploring && !g->schooling.under_way) {
        issue_explorers_wand(g);
    }
    teach_objects(g);
    teach_lore(g, roll(g, role->lore));
}

void issue_pet_kit(struct game *g, struct creature *pet, const struct variant_def *variant)
{
    for (const struct supply *supply = variant->pet_supplies; supply < variant->pet_supplies + variant->pet_kit_count;
         supply++) {
        struct item *item = item_new(g, supply->objects[0]);
        item->count = max(1, roll(g, supply->count));
        item->blessing = (int8_t)supply->blessed;
        item->enchantment = (int8_t)supply->plus;
        identify(g, item);
        item = item_put_in_pack(g, item, pet);
        item_set_slot(g, item, object_of(item)->class == CLASS_ARMOR ? object_of(item)->slot : supply->slot);
    }
}
