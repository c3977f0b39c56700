/* What polymorph makes of items, over many tries. */
#include "rules/item/reshape.h"
#include "rules/magic/transmute.h"
#include "rules/spawn/mkobj.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"

static struct pos heap(const struct game *g)
{
    return step_toward(g->you->at, EAST);
}

static struct item *lay(struct game *g, enum object kind, int count, int blessing)
{
    struct item *item = item_new(g, kind);
    item->count = count;
    item->blessing = (int8_t)blessing;
    return item_put_on_floor(g, item, heap(g));
}

static void clear_heap(struct game *g)
{
    EACH (item, item, items_now(g, &cell_at(g, heap(g))->pile)) {
        item_destroy(g, item);
    }
    if (creature_at(g, heap(g))) {
        creature_remove(g, creature_at(g, heap(g)));
    }
    text_truncate(&arena_puppet(g)->told, 0);
    world_sweep(g);
}

TEST(polymorphed_objects_stay_in_their_class)
{
    struct game *g = arena_new(1, NULL, NULL);
    int magical = 0;
    int mundane = 0;
    for (int i = 0; i < 300; i++) {
        struct item *sword = lay(g, OBJECT_LONG_SWORD, 1, -1);
        sword->enchantment = 3;
        sword->erosion = 2;
        polymorph_item(g, sword);
        assert_true(object_of(sword)->class == CLASS_WEAPON && sword->blessing == -1 && sword->enchantment == 3);
        assert_true(object_of(sword)->material != MATERIAL_IRON || sword->erosion == 2);

        struct item *wand = lay(g, OBJECT_WAND_OF_FIRE, 1, 1);
        wand->charges = 2;
        polymorph_item(g, wand);
        assert_true(object_of(wand)->class == CLASS_WAND && wand->charges == 2 && wand->blessing == 1);

        struct item *potions = lay(g, OBJECT_POTION_OF_SPEED, 3, 0);
        polymorph_item(g, potions);
        assert_true(object_of(potions)->class == CLASS_POTION && (potions->count == 3 || potions->count == 1));
        magical += item_is(potions, QUALITY_MAGICAL);

        struct item *sack = lay(g, OBJECT_SACK, 1, 0);
        item_put_inside(g, item_new(g, OBJECT_APPLE), sack);
        polymorph_item(g, sack);
        assert_true(object_of(sack)->class == CLASS_TOOL && sack->contents.count == 0);
        mundane += !item_is(sack, QUALITY_MAGICAL);
        arena_check(g);
        clear_heap(g);
    }
    assert_true(magical > 275 && mundane > 275);
    arena_free(g);
}

/* Of so many stacks, how many a beam leaves smaller. */
static int count_shudders(struct game *g, enum object kind, int count, int blessing, int tries)
{
    int shudders = 0;
    for (int i = 0; i < tries; i++) {
        polymorph_lying_item(g, lay(g, kind, count, blessing), g->you);
        const struct item *left = top_item_at(g, heap(g));
        shudders += !left || (left->kind == kind && left->count < count);
        clear_heap(g);
    }
    return shudders;
}

TEST(polymorphed_piles_shudder_and_shrink)
{
    struct game *g = arena_new(1, NULL, NULL);
    /* 1 in 20 resists first. */
    assert_in_range(count_shudders(g, OBJECT_SCROLL_OF_LIGHT, 1, -1, 1200), 320, 440);
    assert_in_range(count_shudders(g, OBJECT_WAND_OF_LIGHT, 1, 1, 1200), 320, 440);
    assert_in_range(count_shudders(g, OBJECT_SCROLL_OF_LIGHT, 1, 0, 2400), 228, 342);
    assert_in_range(count_shudders(g, OBJECT_SCROLL_OF_LIGHT, 1, 1, 2400), 143, 237);
    assert_in_range(count_shudders(g, OBJECT_SCROLL_OF_LIGHT, 5, 0, 1200), 230, 340);
    int fused = 0;
    for (int i = 0; i < 1000; i++) {
        struct item *scrolls = lay(g, OBJECT_SCROLL_OF_LIGHT, 200, 0);
        polymorph_item(g, scrolls);
        fused += scrolls->count == 1;
        clear_heap(g);
    }
    assert_in_range(fused, 155, 245);
    arena_free(g);
}

static int count_golems(struct game *g, int tries)
{
    int golems = 0;
    for (int i = 0; i < tries; i++) {
        g->born[SPECIES_PAPER_GOLEM] = 0;
        lay(g, OBJECT_SPELLBOOK_OF_LIGHT, 1, 0);
        polymorph_lying_item(g, lay(g, OBJECT_SCROLL_OF_LIGHT, 10, -1), g->you);
        const struct creature *golem = creature_at(g, heap(g));
        golems += golem && !find_item(&cell_at(g, heap(g))->pile, OBJECT_SPELLBOOK_OF_LIGHT);
        assert_true(!golem || golem->species == SPECIES_PAPER_GOLEM);
        clear_heap(g);
    }
    return golems;
}

/* Ten chances each; and 1 time in 20 either the stack or the book resists. */
TEST(shuddering_piles_can_raise_golems)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_in_range(count_golems(g, 3000), 460, 615);
    g->hero.luck = -10;
    assert_in_range(count_golems(g, 3000), 600, 765);
    for (int i = 0; i < 200 && !creature_at(g, heap(g)); i++) {
        clear_heap(g);
        polymorph_lying_item(g, lay(g, OBJECT_DAGGER, 10, -1), g->you);
    }
    const struct creature *golem = creature_at(g, heap(g));
    assert_true(golem && golem->species == SPECIES_IRON_GOLEM);
    for (enum material material = MATERIAL_NONE + 1; material < MATERIAL_COUNT; material++) {
        assert_true(material_defs[material].golem || material == MATERIAL_LIQUID);
    }
    arena_free(g);
}

static int count_resisting(struct game *g, const struct item *item)
{
    int count = 0;
    for (int i = 0; i < 2000; i++) {
        count += resists_polymorph(g, item);
    }
    return count;
}

TEST(some_objects_resist_or_never_result)
{
    static const enum object unchanging[] = {
        OBJECT_POTION_OF_POLYMORPH, OBJECT_WAND_OF_POLYMORPH, OBJECT_SPELLBOOK_OF_POLYMORPH,   OBJECT_AMULET_OF_YENDOR,
        OBJECT_BOOK_OF_THE_DEAD,    OBJECT_BELL_OF_OPENING,   OBJECT_CANDELABRUM_OF_INVOCATION};
    static const enum object changing[] = {
        OBJECT_SACK,           OBJECT_WAND_OF_FIRE, OBJECT_POTION_OF_SPEED, OBJECT_SPELLBOOK_OF_LIGHT,
        OBJECT_BAG_OF_HOLDING, OBJECT_DAGGER};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(unchanging); i++) {
        assert_int_equal(count_resisting(g, &(struct item){.kind = unchanging[i]}), 2000);
    }
    assert_int_equal(count_resisting(g, &(struct item){.kind = OBJECT_CORPSE, .species = SPECIES_DEATH}), 2000);
    assert_in_range(count_resisting(g, &(struct item){.kind = OBJECT_LONG_SWORD}), 65, 135);
    assert_in_range(count_resisting(g, &(struct item){.kind = OBJECT_LONG_SWORD, .artifact = ARTIFACT_EXCALIBUR}), 1865,
                    1935);
    for (int i = 0; i < 6000; i++) {
        struct item *item = lay(g, changing[i % COUNT_OF(changing)], 1, 0);
        item->artifact = item->kind == OBJECT_DAGGER ? ARTIFACT_STING : ARTIFACT_NONE;
        polymorph_item(g, item);
        assert_true(!item->artifact && item->kind != OBJECT_MAGIC_LAMP && item->kind != OBJECT_WAND_OF_WISHING);
        for (int j = 0; j < COUNT_OF(unchanging); j++) {
            assert_int_not_equal(item->kind, unchanging[j]);
        }
        clear_heap(g);
    }
    arena_free(g);
}

TEST(polymorph_wears_out_books_and_wands)
{
    struct game *g = arena_new(1, NULL, NULL);
    int worn_wands = 0;
    int markers = 0;
    for (int i = 0; i < 400; i++) {
        struct item *book = lay(g, OBJECT_SPELLBOOK_OF_LIGHT, 1, 0);
        book->readings = 2;
        polymorph_item(g, book);
        assert_int_equal(book->readings, 3);

        struct item *wand = lay(g, OBJECT_WAND_OF_FIRE, 1, 0);
        wand->recharges = 3;
        polymorph_item(g, wand);
        assert_in_range(wand->recharges, 3, 4);
        worn_wands += wand->recharges == 4;

        struct item *tool = lay(g, OBJECT_MAGIC_WHISTLE, 1, 0);
        polymorph_item(g, tool);
        markers += tool->kind == OBJECT_MAGIC_MARKER;
        assert_true(tool->kind != OBJECT_MAGIC_MARKER || tool->recharges >= object_of(tool)->refill.times);

        struct item *rocks = lay(g, OBJECT_ROCK, 20, 0);
        polymorph_item(g, rocks);
        assert_true(rocks->kind == OBJECT_ROCK && rocks->count == 10);
        clear_heap(g);
    }
    assert_true(worn_wands > 0 && worn_wands < 400 && markers > 0);
    arena_free(g);
}

TEST(a_carried_artifact_that_is_reshaped_grants_nothing)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->you->role = ROLE_HEALER;
    struct item *heart = arena_give(g, g->you, "Heart of Ahriman", SLOT_NONE);
    assert_true(creature_has(g, g->you, PROP_STEALTH));
    reshape_item(g, heart, OBJECT_MEATBALL);
    assert_false(creature_has(g, g->you, PROP_STEALTH));
    arena_check(g);
    arena_free(g);
}
