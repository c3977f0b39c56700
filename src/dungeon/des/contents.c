/* Carrying out the orders of a .des level that make traps, monsters, objects and writing. */
#include "base/random.h"
#include "dungeon/des/builder.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/furnish.h"
#include "rules/faith/congregation.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/roster.h"
#include "rules/spawn/species.h"
#include "rules/terrain/trap.h"
#include "world/chance.h"
#include "world/position.h"

enum { MOST_RANDOM_GOLD = 200, HISTORIC_BIT = 1, LARGEST_BAND = 30, LARGEST_BATCH = 1000 };
/* Of open maze: how many squares there are to each thing. */
enum { SQUARES_PER_OBJECT = 45, SQUARES_PER_MONSTER = 70, SQUARES_PER_GOLD = 70, SQUARES_PER_TRAP = 70 };

static void put_trap(struct game *g, enum trap trap, struct pos at)
{
    trap = trap_can_work(g, trap) ? trap : TRAP_FALLING_ROCK_TRAP;
    if ((square_is(g, at, FOOTING_GROUND) || square_is(g, at, FOOTING_OPEN)) && !link_at(g, at) &&
        trap_can_work(g, trap)) {
        install_trap(g, at, trap);
    }
}

void build_trap(struct builder *builder, const struct des_order *order)
{
    struct pos at = order_square(builder, order, is_clear_ground);
    put_trap(builder->g, order->trap ? order->trap : random_trap(builder->g), at);
    if (order->known && on_map(at) && cell_at(builder->g, at)->trap) {
        cell_at(builder->g, at)->trap_known = true;
    }
}

static bool is_vacant_ground(const struct game *g, struct pos at)
{
    return is_clear_ground(g, at) && !creature_at(g, at);
}

static bool is_vacant_ground_or_water(const struct game *g, struct pos at)
{
    return is_vacant_ground(g, at) || (terrain_at(g, at) == TERRAIN_WATER && !creature_at(g, at));
}

static bool is_vacant_water(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_WATER && !creature_at(g, at);
}

/* What lives in water is put there, if there is any. */
static struct pos habitat_square(struct builder *builder, const struct des_order *order, enum species species)
{
    struct pos at = species_is(species, TRAIT_AQUATIC) ? order_square(builder, order, is_vacant_water) : NOWHERE;
    bool swims = set_has(species_defs[species].has, PROP_SWIMMING);
    return on_map(at) ? at : order_square(builder, order, swims ? is_vacant_ground_or_water : is_vacant_ground);
}

static void brief(struct builder *builder, struct creature *monster, const struct des_order *order)
{
    struct game *g = builder->g;
    /* The master of a level knows its traps. */
    for (enum trap trap = TRAP_NONE; creature_is(monster, TRAIT_UNIQUE) && trap < TRAP_COUNT; trap++) {
        set_add(monster->known_traps, trap);
    }
    monster->prime = order->prime;
    if (order->aligned) {
        monster->alignment = settle_alignment(builder, order->alignment);
        monster->emissary = true;
    }
    if ((order->object || order->terrain) && monster->hiding && creature_is(monster, TRAIT_MIMIC)) {
        monster->guise = order->object;
        monster->facade = order->terrain;
    }
    if (order->devout) {
        join_congregation(g, monster);
    }
    if (order->text) {
        replace_string(&monster->name, order->text);
    }
}

void build_monster(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    int symbol = settle(builder, order->symbol);
    bool available =
        order->species && (order->sure || species_is(order->species, TRAIT_UNIQUE) || !is_extinct(g, order->species));
    enum species species = available ? order->species : random_species(g, (char)max(symbol, 0));
    struct pos at = habitat_square(builder, order, species);
    struct spawn spawn = {.species = species,
                          .at = at,
                          .in_group = symbol == DES_RANDOM && !order->species && !order->value,
                          .again = order->sure,
                          .dozing = order->asleep,
                          .hostile = order->hostile,
                          .peaceful = order->peaceful};
    int members = order->value ? min(order->amount, LARGEST_BAND) : 1;
    for (int made = 0; made < members && on_map(at); made++) {
        struct creature *monster = makemon(g, spawn);
        if (monster) {
            brief(builder, monster, order);
            *order->bearer = one_in(g, made + 1) ? monster : *order->bearer;
        }
    }
}

static enum object kind_for(struct builder *builder, const struct des_order *order)
{
    if (order->object) {
        return order->object;
    }
    int symbol = settle(builder, order->symbol);
    enum object_class class = CLASS_COUNT - 1;
    while (class && object_class_defs[class].symbol != symbol) {
        class --;
    }
    enum object kind = random_object(builder->g, class);
    return kind ? kind : random_object(builder->g, CLASS_NONE);
}

static struct item *make_ordered(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    enum object kind = kind_for(builder, order);
    bool specific = order->species && is_of_a_species(kind);
    struct item *item = specific ? make_of_species(g, kind, order->species) : make_item(g, kind);
    if (order->blessing != DES_RANDOM && kind != OBJECT_GOLD_PIECE) {
        item->blessing = (int8_t)order->blessing;
    }
    const struct object_def *def = object_of(item);
    if (order->amount != DES_RANDOM && dice_most(def->charges) > 0) {
        item->charges = max(order->amount, 0);
    } else if (order->amount != DES_RANDOM &&
               (def->class == CLASS_WEAPON || def->class == CLASS_ARMOR || item_is(item, QUALITY_ENCHANTABLE))) {
        item->enchantment = (int8_t)clamp(order->amount, -MOST_PLUSES, MOST_PLUSES);
    }
    if (order->how_many && item_is(item, QUALITY_STACKS)) {
        item->count = clamp(order->count, 1, LARGEST_BATCH);
    }
    item->erodeproof |= order->proofing && chance(g, order->proofing, 100);
    item->recharges = order->recharged;
    item->labeled = order->known;
    item->feat = order->prize ? special_defs[special_of(here(g))].prize : DEED_NONE;
    item->historic = kind == OBJECT_STATUE && order->amount != DES_RANDOM && order->amount & HISTORIC_BIT;
    if (!order->text || !become_artifact(g, item, artifact_named(order->text))) {
        replace_string(&item->name, order->text);
    }
    name_remains(g, item);
    while (order->container && item->contents.count > 0) {
        item_destroy(g, item->contents.at[0]);
    }
    return item;
}

static bool is_landing(const struct game *g, struct pos at)
{
    return (cell_at(g, at)->landing & flag_of(APPROACH_FROM_ABOVE)) ||
           (cell_at(g, at)->landing & flag_of(APPROACH_FROM_BELOW));
}

void build_object(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    if (order->contained && !order->container && builder->container) {
        item_put_inside(g, make_ordered(builder, order), builder->container);
        return;
    }
    struct creature *bearer = order->bearer ? *order->bearer : NULL;
    if (order->carried && (bearer || !order->sure)) {
        struct item *item = bearer ? item_put_in_pack(g, make_ordered(builder, order), bearer) : NULL;
        builder->container = order->container ? item : builder->container;
        if (item && item->kind == OBJECT_SADDLE && creature_is(bearer, TRAIT_RIDEABLE)) {
            item_set_slot(g, item, SLOT_SADDLE);
        }
        return;
    }
    struct pos at = order_square(builder, order, order->carried ? is_landing : is_clear_ground);
    if (on_map(at)) {
        struct item *item = item_put_on_floor(g, make_ordered(builder, order), at);
        builder->container = order->container ? item : builder->container;
    }
}

void build_gold(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    struct creature *bearer = order->carried && order->bearer ? *order->bearer : NULL;
    struct pos at = order->carried ? NOWHERE : order_square(builder, order, is_clear_ground);
    int amount = order->amount == DES_RANDOM ? roll_die(g, MOST_RANDOM_GOLD) : max(order->amount, 1);
    if (bearer) {
        item_put_in_pack(g, make_gold(g, amount), bearer);
    } else if (on_map(at)) {
        item_put_on_floor(g, make_gold(g, amount), at);
    }
}

void build_engraving(struct builder *builder, const struct des_order *order)
{
    static const enum writing writings[] = {WRITING_DUST, WRITING_CARVED, WRITING_BURNED, WRITING_GRAFFITI};
    struct game *g = builder->g;
    struct pos at = order_square(builder, order, is_clear_ground);
    if (on_map(at)) {
        int writing =
            order->writing == DES_RANDOM ? (int)writings[random_below(g, COUNT_OF(writings))] : order->writing;
        engrave(g, at, writing, order->text);
    }
}

static bool has_maze(const struct des_level *level)
{
    EACH (des_part, part, &level->parts) {
        EACH (des_order, order, &part->orders) {
            if (order->kind == ORDER_MAZEWALK) {
                return true;
            }
        }
    }
    return false;
}

static bool is_on_a_drawing(const struct des_level *level, struct pos at)
{
    EACH (des_part, part, &level->parts) {
        if (part->drawing.length > 0 && room_holds(part->bounds, at)) {
            return true;
        }
    }
    return false;
}

static void stock_square(struct game *g, struct pos at)
{
    if (one_in(g, SQUARES_PER_TRAP)) {
        put_trap(g, random_trap(g), at);
    } else if (one_in(g, SQUARES_PER_OBJECT)) {
        item_put_on_floor(g, make_random_item(g), at);
    } else if (one_in(g, SQUARES_PER_GOLD)) {
        item_put_on_floor(g, make_item(g, OBJECT_GOLD_PIECE), at);
    } else if (one_in(g, SQUARES_PER_MONSTER)) {
        makemon(g, (struct spawn){.at = at, .in_group = true});
    }
}

void stock_open_maze(struct builder *builder)
{
    if (!has_maze(builder->level)) {
        return;
    }
    EACH_SQUARE (at) {
        if (is_vacant_ground(builder->g, at) && !is_on_a_drawing(builder->level, at)) {
            stock_square(builder->g, at);
        }
    }
}
