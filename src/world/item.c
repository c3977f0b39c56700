/* Making, moving and destroying items. */
#include "world/chance.h"
#include "world/illusion.h"
#include "world/stack.h"
#include "world/state.h"
#include "world/timer.h"

enum { GOLD_PER_WEIGHT = 100, ADDED_WEIGHT = 160 };

const char pack_letters[PACK_LETTERS + 1] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct item *item_new(struct game *g, enum object kind)
{
    struct item *item = allocate(1, sizeof *item);
    *item = (struct item){.self = {++g->last_id}, .kind = kind, .count = 1};
    index_put(&g->items, item->self.id, item);
    return item;
}

struct item *item_of(const struct game *g, struct item_ref ref)
{
    return index_find(&g->items, ref.id);
}

void item_reweigh(struct game *g, const struct item *item)
{
    if (item->place == ITEM_CONTAINED) {
        g->ballast = (struct ballast){0};
    }
}

void item_detach(struct game *g, struct item *item)
{
    item_reweigh(g, item);
    if (item->place == ITEM_ON_FLOOR) {
        struct item_list *pile = &cell_at(g, item->at)->pile;
        list_remove(&pile->any, item);
        bits_assign(g->level->piles.bits, square_index(item->at), pile->count > 0);
        g->terrain_revision += item_is(item, QUALITY_BOULDER);
    } else if (item->place == ITEM_BURIED) {
        list_remove(&g->level->buried.any, item);
    } else if (item->place == ITEM_CARRIED) {
        item_set_slot(g, item, SLOT_NONE);
        struct creature *holder = item_carrier(g, item);
        list_remove(&holder->pack.any, item);
        if (item->invoked) {
            item_begin_rest(g, item);
        }
        if (item->artifact) {
            properties_refresh(g, holder);
        }
    } else if (item->place == ITEM_CONTAINED) {
        list_remove(&item_of(g, item->container)->contents.any, item);
    } else {
        return;
    }
    item->place = ITEM_NONE;
    item->at = NOWHERE;
    item->holder.id = item->container.id = 0;
}

/* Takes the item from where it was and adds it to a list, or to a stack there. */
static struct item *join(struct game *g, struct item *item, struct item_list *list, enum item_place place)
{
    item_detach(g, item);
    if (!item_present(item)) {
        return item;
    }
    EACH (item, stack, list) {
        if (stacks_match(stack, item)) {
            stack_merge(g, stack, item);
            return stack;
        }
    }
    list_append(&list->any, item);
    item->place = place;
    return item;
}

/* A pile runs from the bottom up. A boulder stays on top, so that only the top need be looked at. */
struct item *item_put_on_floor(struct game *g, struct item *item, struct pos at)
{
    struct item_list *pile = &cell_at(g, at)->pile;
    item = join(g, item, pile, ITEM_ON_FLOOR);
    item->at = at;
    bits_assign(g->level->piles.bits, square_index(at), pile->count > 0);
    g->terrain_revision += item_is(item, QUALITY_BOULDER);
    for (int i = pile->count - 1; i > 0 && item_is(pile->at[i - 1], QUALITY_BOULDER); i--) {
        struct item *boulder = pile->at[i - 1];
        pile->at[i - 1] = pile->at[i];
        pile->at[i] = boulder;
    }
    return item;
}

void item_bury(struct game *g, struct item *item, struct pos at)
{
    item_detach(g, item);
    item_set_lit(g, item, false);
    list_append(&g->level->buried.any, item);
    item->place = ITEM_BURIED;
    item->at = at;
}

static bool letter_is_free(const struct creature *holder, const struct item *item, char letter)
{
    EACH (item, other, &holder->pack) {
        if (other != item && other->letter == letter) {
            return false;
        }
    }
    return true;
}

/* Its old letter if that is free. New letters go round the alphabet, so that a freed one rests a while. */
static char choose_letter(struct game *g, const struct item *item)
{
    if (item->kind == OBJECT_GOLD_PIECE) {
        return GOLD_LETTER;
    }
    if (item->letter && item->letter != OVERFLOW_LETTER && letter_is_free(g->you, item, item->letter)) {
        return item->letter;
    }
    for (int tries = 0; tries < PACK_LETTERS; tries++) {
        char letter = pack_letters[g->hero.next_letter % PACK_LETTERS];
        g->hero.next_letter = (g->hero.next_letter + 1) % PACK_LETTERS;
        if (letter_is_free(g->you, item, letter)) {
            return letter;
        }
    }
    return OVERFLOW_LETTER;
}

struct item *item_put_in_pack(struct game *g, struct item *item, struct creature *holder)
{
    item->thrown = item->dropped = false;
    if (is_hero(g, holder) || holder->tameness) {
        item_realize(item);
    }
    struct item *stack = join(g, item, &holder->pack, ITEM_CARRIED);
    stack->holder = holder->self;
    if (stack == item && is_hero(g, holder)) {
        item->letter = choose_letter(g, item);
    }
    if (stack->artifact) {
        properties_refresh(g, holder);
    }
    return stack;
}

struct item *item_put_inside(struct game *g, struct item *item, struct item *container)
{
    if (is_hero(g, item_carrier(g, container))) {
        item_realize(item);
    }
    item->noticed = false;
    item = join(g, item, &container->contents, ITEM_CONTAINED);
    item->container = container->self;
    item_reweigh(g, item);
    return item;
}

void item_destroy(struct game *g, struct item *item)
{
    if (!item_present(item)) {
        return;
    }
    while (item->contents.count > 0) {
        item_destroy(g, item->contents.at[item->contents.count - 1]);
    }
    item_detach(g, item);
    item->place = ITEM_DESTROYED;
    timers_forget(g, item);
    index_remove(&g->items, item->self.id);
    list_append(&g->destroyed.any, item);
}

void item_use_up(struct game *g, struct item *item)
{
    item_destroy(g, item->count > 1 ? stack_split(g, item, 1) : item);
}

static bool occupies_hands(enum slot slot)
{
    return slot == SLOT_WEAPON || slot == SLOT_ALTERNATE || slot == SLOT_SHIELD;
}

/* Some things last only as long as the grip. */
static void leave_hand(struct game *g, struct item *item)
{
    item->bloodied = false;
    if (item->lit && item_is(item, QUALITY_POWERED)) {
        item_set_lit(g, item, false);
    }
}

void item_set_slot(struct game *g, struct item *item, enum slot slot)
{
    if (item->slot == slot || item->place != ITEM_CARRIED) {
        return;
    }
    struct creature *holder = item_carrier(g, item);
    struct item *displaced = slot ? equipped(holder, slot) : NULL;
    if (displaced) {
        displaced->slot = SLOT_NONE;
        leave_hand(g, displaced);
    }
    holder->two_weapons &= !occupies_hands(item->slot) && !occupies_hands(slot);
    item->slot = slot;
    leave_hand(g, item);
    properties_refresh(g, holder);
}

static const struct item *outermost(const struct game *g, const struct item *item)
{
    while (item->place == ITEM_CONTAINED) {
        item = item_of(g, item->container);
    }
    return item;
}

struct creature *item_carrier(const struct game *g, const struct item *item)
{
    return index_find(&g->creatures, outermost(g, item)->holder.id);
}

struct pos item_pos(const struct game *g, const struct item *item)
{
    const struct creature *carrier = item_carrier(g, item);
    return carrier ? carrier->at : outermost(g, item)->at;
}

static int weigh(const struct game *g, const struct item *item, bool with_gold);

int weight_within(const struct game *g, const struct item *container, int weight)
{
    if (!item_is(container, QUALITY_LIGHTENING) || !magic_works(g)) {
        return weight;
    }
    int share = container->blessing > 0 ? 4 : 2;
    return container->blessing < 0 ? 2 * weight : (weight + share - 1) / share;
}

static int weigh_all(const struct game *g, const struct item_list *items, bool with_gold)
{
    int weight = 0;
    EACH (item, item, items) {
        weight += weigh(g, item, with_gold);
    }
    return weight;
}

static int contents_weight(const struct game *g, const struct item *container, bool with_gold)
{
    if (container->contents.count == 0) {
        return 0;
    }
    bool cached = with_gold && container == item_of(g, g->ballast.bag);
    return weight_within(g, container, cached ? g->ballast.weight : weigh_all(g, &container->contents, with_gold));
}

/* What a bag within a bag weighs can change with its blessing, or with the level. */
static bool weighs_steadily(const struct item *container)
{
    EACH (item, inner, &container->contents) {
        if (inner->contents.count > 0 && (item_is(inner, QUALITY_LIGHTENING) || !weighs_steadily(inner))) {
            return false;
        }
    }
    return true;
}

void ballast_refresh(struct game *g)
{
    const struct item *fullest = NULL;
    EACH (item, item, &g->you->pack) {
        fullest = item->contents.count > (fullest ? fullest->contents.count : 0) ? item : fullest;
    }
    if (fullest && fullest->self.id != g->ballast.bag.id && weighs_steadily(fullest)) {
        g->ballast = (struct ballast){fullest->self, weigh_all(g, &fullest->contents, true)};
    }
}

bool ballast_is_right(const struct game *g)
{
    const struct item *bag = item_of(g, g->ballast.bag);
    return !bag || g->ballast.weight == weigh_all(g, &bag->contents, true);
}

int item_nutrition(const struct item *item)
{
    return item->kind == OBJECT_CORPSE ? species_defs[item->species].nutrition : object_of(item)->nutrition;
}

int item_radius(const struct item *item)
{
    enum { FEW_CANDLES = 4, MANY_CANDLES = 7 };
    int flames = item_is(item, QUALITY_CANDLE) ? item->count : item->candles;
    return object_of(item)->radius + (item->candles >= FEW_CANDLES) + (flames >= MANY_CANDLES);
}

static int weigh(const struct game *g, const struct item *item, bool with_gold)
{
    if (item->kind == OBJECT_GOLD_PIECE) {
        return with_gold ? (item->count + GOLD_PER_WEIGHT / 2) / GOLD_PER_WEIGHT : 0;
    }
    int own = artifact_defs[item->artifact].weight;
    int each = (own ? own : object_of(item)->weight) + ADDED_WEIGHT * item->weights;
    if (item->species && item->kind == OBJECT_CORPSE) {
        each = species_defs[item->species].weight;
    } else if (item->species && item->kind == OBJECT_STATUE) {
        each = species_defs[item->species].weight * 3 / 2;
    }
    if (item->eaten > 0) {
        each = max(1, each - (int)((int64_t)each * item->eaten / max(1, item_nutrition(item))));
    }
    return each * item->count + (item->contents.count > 0 ? contents_weight(g, item, with_gold) : 0);
}

int item_weight(const struct game *g, const struct item *item)
{
    bool plain = !item->artifact && !item->species && !item->weights && !item->eaten && item->contents.count == 0;
    return plain && item->kind != OBJECT_GOLD_PIECE ? object_of(item)->weight * item->count : weigh(g, item, true);
}

int item_weight_without_gold(const struct game *g, const struct item *item)
{
    return weigh(g, item, false);
}

int64_t price_with_contents(const struct item *item)
{
    int64_t price = price_of_stack(item);
    EACH (item, inner, &item->contents) {
        price += price_with_contents(inner);
    }
    return price;
}

struct item *find_item(const struct item_list *items, enum object kind)
{
    EACH (item, item, items) {
        if (item->kind == kind) {
            return item;
        }
    }
    return NULL;
}

int64_t count_items(const struct item_list *items, enum object kind)
{
    int64_t count = 0;
    EACH (item, item, items) {
        count += item->kind == kind ? item->count : 0;
    }
    return count;
}

int item_blessing(const struct game *g, const struct item *item)
{
    return magic_works(g) ? item->blessing : 0;
}

int item_enchantment(const struct game *g, const struct item *item)
{
    return magic_works(g) ? item->enchantment : 0;
}

int item_charges(const struct game *g, const struct item *item)
{
    return is_inert(g, item->kind) ? 0 : item->charges;
}

enum brand item_brand(const struct game *g, const struct item *item)
{
    return magic_works(g) ? item->brand : BRAND_NONE;
}

bool item_is_living(const struct game *g, const struct item *item)
{
    return item->living && magic_works(g);
}

const struct artifact_def *item_artifact(const struct game *g, const struct item *item)
{
    return &artifact_defs[item->artifact && magic_works(g) ? item->artifact : ARTIFACT_NONE];
}

const struct object_def *applied_as(const struct game *g, const struct item *item)
{
    enum object tool = item_artifact(g, item)->applied_as;
    return tool ? &object_defs[tool] : object_of(item);
}

bool item_has_power(const struct game *g, const struct item *item, enum power power)
{
    return item && set_has(item_artifact(g, item)->powers, power);
}

static struct property_set artifact_grants(const struct game *g, const struct item *item)
{
    const struct artifact_def *def = item_artifact(g, item);
    struct property_set set = def->carried;
    if (object_of(item)->slot ? item_is_worn(item) : item->slot == SLOT_WEAPON) {
        set_add_all(set, def->in_use);
    }
    bool ready = !object_of(item)->slot || item_is_worn(item);
    if (ready && artifact_is_of_role(item->artifact, item_carrier(g, item)->role)) {
        set_add_all(set, def->favors);
    }
    if (item->invoked && def->toggles) {
        set_add(set, def->toggles);
    }
    return set;
}

struct property_set item_grants(const struct game *g, const struct item *item)
{
    bool works = item_is_worn(item) && (magic_works(g) || !item_is(item, QUALITY_MAGICAL));
    enum role only = object_of(item)->made_for;
    works = works && (!only || only == item_carrier(g, item)->role);
    struct property_set set = works ? object_of(item)->grants : (struct property_set){0};
    if (item_is_worn(item) && brand_defs[item_brand(g, item)].grants) {
        set_add(set, brand_defs[item->brand].grants);
    }
    if (item->artifact && item->place == ITEM_CARRIED && magic_works(g)) {
        struct property_set more = artifact_grants(g, item);
        set_add_all(set, more);
    }
    return set;
}

void item_begin_rest(struct game *g, struct item *item)
{
    enum { USUAL_REST = 100 };
    item->invoked = false;
    item->rests_until = g->turn + roll_wildly(g, USUAL_REST);
}
