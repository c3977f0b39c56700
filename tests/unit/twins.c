/* A scene full of secrets, and the changing of them. */
#include "tests/unit/twins.h"

#include "dungeon/generators/carve.h"
#include "dungeon/special/shop.h"
#include "rules/body/load.h"
#include "rules/body/status.h"
#include "rules/society/ledger.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/chance.h"
#include "world/position.h"

/* The room on the right is behind a secret door. The figures are items and the letters monsters, m a possible mimic. */
static const char drawing[] = "<..t..1..2...|.......\n"
                              ".}@3.a..b..m.*..c.4.>\n"
                              "..5.._..{..6.|.......\n";

static const enum object doubles[] = {OBJECT_LUCKSTONE,
                                      OBJECT_SACK,
                                      OBJECT_BAG_OF_HOLDING,
                                      OBJECT_OIL_LAMP,
                                      OBJECT_TIN_WHISTLE,
                                      OBJECT_WOODEN_FLUTE,
                                      OBJECT_TOOLED_HORN,
                                      OBJECT_CORNUTHAUM,
                                      OBJECT_DIAMOND,
                                      OBJECT_TIN,
                                      OBJECT_EGG,
                                      OBJECT_CORPSE,
                                      OBJECT_POTION_OF_OIL,
                                      OBJECT_WAND_OF_CANCELLATION,
                                      OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR,
                                      OBJECT_SPEED_BOOTS,
                                      OBJECT_GAUNTLETS_OF_FUMBLING,
                                      OBJECT_CLOAK_OF_DISPLACEMENT,
                                      OBJECT_DAGGER,
                                      OBJECT_SPELLBOOK_OF_DIG};

/* What is worn may be exchanged only for something whose effect does not show. */
static const enum object worn[][2] = {
    {OBJECT_RING_OF_FIRE_RESISTANCE, OBJECT_RING_OF_POISON_RESISTANCE},
    {OBJECT_AMULET_OF_MAGICAL_BREATHING, OBJECT_AMULET_OF_REFLECTION},
    {OBJECT_ELVEN_BOOTS, OBJECT_WATER_WALKING_BOOTS},
};

static struct item *unknown_item(struct game *g, enum object kind)
{
    struct item *item = item_new(g, kind);
    item->species = kind == OBJECT_CORPSE || kind == OBJECT_EGG || kind == OBJECT_TIN ? SPECIES_JACKAL : SPECIES_NONE;
    item->charges = object_is_charged(kind) ? 2 : 0;
    item->age = g->turn;
    return item;
}

static struct item *pocket(struct game *g, enum object kind)
{
    struct item *item = unknown_item(g, kind);
    item->seen = !one_in(g, 5) || !*object_class_defs[object_defs[kind].class].noun;
    return item_put_in_pack(g, item, g->you);
}

static void fill_pack(struct game *g)
{
    static const enum object_class classes[] = {CLASS_POTION, CLASS_SCROLL, CLASS_WAND, CLASS_RING, CLASS_GEM};
    for (int i = 0; i < COUNT_OF(worn); i++) {
        struct item *item = pocket(g, worn[i][0]);
        item_set_slot(g, item, object_of(item)->slot);
    }
    item_set_slot(g, pocket(g, OBJECT_LONG_SWORD), SLOT_WEAPON);
    for (int i = 0; i < COUNT_OF(doubles); i++) {
        pocket(g, doubles[i]);
    }
    for (int i = 0; i < 2 * COUNT_OF(classes); i++) {
        enum object kind = random_object(g, classes[i / 2]);
        pocket(g, object_is(kind, QUALITY_CLINGING) ? OBJECT_FLINT : kind);
    }
}

static void furnish(struct game *g, const struct labels *labels)
{
    static const enum object loot[] = {OBJECT_RING_OF_CONFLICT, OBJECT_WAND_OF_SLEEP, OBJECT_POTION_OF_SPEED,
                                       OBJECT_SCROLL_OF_FIRE,   OBJECT_CHEST,         OBJECT_TOUCHSTONE};
    for (int i = 0; i < COUNT_OF(loot); i++) {
        item_put_on_floor(g, unknown_item(g, loot[i]), labels->at['1' + i]);
    }
    item_put_on_floor(g, unknown_item(g, OBJECT_SCROLL_OF_TAMING), labels->at['2']);
    item_put_on_floor(g, unknown_item(g, OBJECT_LARGE_BOX), labels->at['m']);
    item_put_on_floor(g, unknown_item(g, OBJECT_POTION_OF_ACID), g->you->at);
    for (int label = 'a'; label <= 'c'; label++) {
        struct creature *monster = arena_monster(g, label == 'a' ? "hill orc" : "gnome lord", labels->at[label]);
        monster->hp.now = monster->hp.most = 30;
        monster->peaceful = label == 'b';
        status_set(g, monster, STATUS_PARALYZED, 100);
        item_set_slot(g, item_put_in_pack(g, unknown_item(g, OBJECT_DAGGER), monster), SLOT_WEAPON);
    }
}

/* The hero has been quoted for the one thing that they hold, and has yet to ask about the rest. */
static void go_shopping(struct game *g, const struct labels *labels)
{
    struct room room = {.low = labels->at['<'], .high = step_toward(labels->at['6'], EAST), .kind = ROOM_SHOP};
    room.trade = TRADE_GENERAL;
    room.door = labels->at['*'];
    struct creature *keeper = open_shop(g, list_room(g, room));
    assert_non_null(keeper);
    arena_play(g, (struct command){.kind = COMMAND_LOOK});
    arena_play(g, (struct command){.kind = COMMAND_PICKUP});
    assert_true(amount_owed(g, keeper) > 0);
}

struct game *twin_new(int seed, enum status affliction, bool in_shop)
{
    struct labels labels;
    struct game *g = arena_new(seed, "@.1.>\n", &labels);
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        g->hero.discoveries[kind].known = false;
    }
    g->hero.attributes[ATTRIBUTE_STRENGTH] = g->hero.attributes[ATTRIBUTE_CONSTITUTION] = 18;
    item_put_on_floor(g, unknown_item(g, OBJECT_FOOD_RATION), labels.at['1']);
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    arena_enter(g, 2, drawing, &labels);
    fill_pack(g);
    furnish(g, &labels);
    if (in_shop) {
        go_shopping(g, &labels);
    } else {
        item_put_on_floor(g, unknown_item(g, OBJECT_CHEST), g->you->at);
    }
    g->you->hp.now--;
    arena_play(g, (struct command){.kind = COMMAND_LOOK});
    if (affliction) {
        status_set(g, g->you, affliction, 100);
    }
    sight_refresh(g);
    arena_check(g);
    return g;
}

static void exchange(enum object kinds[OBJECT_COUNT], enum object a, enum object b)
{
    kinds[a] = b;
    kinds[b] = a;
}

static bool pass_for_each_other(const struct game *g, enum object a, enum object b)
{
    if (object_defs[a].shuffled || object_defs[b].shuffled) {
        return object_defs[a].shuffled == object_defs[b].shuffled;
    }
    return object_look(g, a) && object_look(g, b) && strcmp(object_look(g, a), object_look(g, b)) == 0 &&
           object_glyph(g, a, SPECIES_NONE).color == object_glyph(g, b, SPECIES_NONE).color &&
           !object_defs[a].prize == !object_defs[b].prize && !object_is(b, QUALITY_CLINGING);
}

/* Pairs off the unknown kinds, and has each take the other's look. */
static void shuffle_identities(struct game *g, enum object kinds[OBJECT_COUNT])
{
    for (int i = 0; i < COUNT_OF(worn); i++) {
        exchange(kinds, worn[i][0], worn[i][1]);
    }
    for (enum object a = OBJECT_NONE + 1; a < OBJECT_COUNT; a++) {
        for (enum object b = OBJECT_COUNT - 1; !kinds[a] && b > a; b--) {
            if (!kinds[b] && !object_known(g, a) && !object_known(g, b) && pass_for_each_other(g, a, b)) {
                exchange(kinds, a, b);
            }
        }
        kinds[a] = kinds[a] ? kinds[a] : a;
        if (kinds[a] > a && object_defs[a].shuffled) {
            struct guise guise = g->guises[a];
            g->guises[a] = g->guises[kinds[a]];
            g->guises[kinds[a]] = guise;
        }
    }
}

static void perturb_items(struct game *g, const struct item_list *items, const enum object kinds[OBJECT_COUNT],
                          bool real)
{
    EACH (item, item, items) {
        item->kind = kinds[item->kind];
        item->blessing = (int8_t)(item->self.id % 2 ? -1 : 1);
        item->charges = object_is_charged(item->kind) ? (int)(item->self.id % 2) : 0;
        item->erodeproof = object_is_gear(item->kind);
        item->enchantment = (int8_t)(object_is_enchantable(item->kind) && !item_is_worn(item) ? 4 : 0);
        item->brand = object_of(item)->class == CLASS_WEAPON ? BRAND_FLAMING : BRAND_NONE;
        item->locked = item->trapped = item_is(item, QUALITY_BOX);
        item->species = item->kind == OBJECT_TIN || item->kind == OBJECT_EGG ? SPECIES_COCKATRICE : item->species;
        if (item->owner.id) {
            item->ticket = ticket_for(item);
        }
        if (real && object_of(item)->service == SERVICE_CONTAIN) {
            item_put_inside(g, make_item(g, OBJECT_WAND_OF_CANCELLATION), item);
        }
    }
}

static void perturb_square(struct game *g, struct pos at, const enum object kinds[OBJECT_COUNT])
{
    struct cell *cell = cell_at(g, at);
    perturb_items(g, &cell->pile, kinds, true);
    cell->memory.item = kinds[cell->memory.item];
    if (cell->memory.item == OBJECT_LARGE_BOX) {
        take_off_sale(cell->pile.at[0]);
        item_destroy(g, cell->pile.at[0]);
        struct creature *mimic = arena_monster(g, "large mimic", at);
        mimic->hiding = true;
        mimic->guise = OBJECT_LARGE_BOX;
    } else if (cell->pile.count > 1 && !same_pos(at, g->you->at)) {
        cell->pile.at[0]->kind = OBJECT_SCROLL_OF_MAIL;
        cell->pile.at[0]->charges = 0;
        take_off_sale(cell->pile.at[0]);
    } else if (cell->terrain == TERRAIN_SECRET_DOOR) {
        set_terrain(g, at, TERRAIN_WALL);
    } else if (cell->terrain == TERRAIN_FLOOR && !cell->occupant && cell->pile.count == 0 && at.x % 3 == at.y % 3) {
        cell->memory.terrain ? (void)(cell->trap = TRAP_DART_TRAP) : set_terrain(g, at, TERRAIN_FOUNTAIN);
    }
    cell->enchanted = cell->terrain == TERRAIN_FOUNTAIN;
}

static void perturb_monster(struct game *g, struct creature *monster, const enum object kinds[OBJECT_COUNT])
{
    perturb_items(g, &monster->pack, kinds, true);
    item_put_in_pack(g, make_item(g, OBJECT_WAND_OF_DEATH), monster);
    monster->hp.most += 10;
    monster->hp.now += 2;
    monster->level += 3;
    monster->cancelled = true;
    if (!cell_at(g, monster->at)->memory.terrain) {
        creature_set_form(g, monster, SPECIES_MINOTAUR, 50);
    }
}

static void perturb_hero(struct game *g)
{
    struct hero *hero = &g->hero;
    hero->luck = -5;
    hero->standing.record = -4;
    hero->standing.attitude = -1;
    hero->devotion.timeout += 900;
    hero->nutrition -= 100;
    hero->exercise[ATTRIBUTE_WISDOM] = 5;
    set_add(g->you->intrinsics, PROP_SEE_INVISIBLE);
    g->you->statuses[STATUS_BLIND] *= 2;
    g->you->statuses[STATUS_HALLUCINATING] *= 2;
    properties_refresh(g, g->you);
    g->you->settled = g->you->properties;
}

void twin_perturb(struct game *g)
{
    enum object kinds[OBJECT_COUNT] = {0};
    enum load load = load_with(g, g->you, 0);
    shuffle_identities(g, kinds);
    perturb_items(g, &g->you->pack, kinds, true);
    perturb_items(g, &g->level->recalled, kinds, false);
    EACH (clue, clue, &g->hero.clues) {
        clue->kind = kinds[clue->kind];
    }
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            perturb_monster(g, monster, kinds);
        }
    }
    EACH_SQUARE (at) {
        perturb_square(g, at, kinds);
    }
    perturb_hero(g);
    sight_refresh(g);
    arena_check(g);
    assert_int_equal(load_with(g, g->you, 0), load);
}
