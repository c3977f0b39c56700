/* The River of the Dead, its mist and its ferry. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "rules/ai/pet.h"
#include "rules/body/harm.h"
#include "rules/magic/teleport.h"
#include "rules/society/ferry.h"
#include "rules/society/ledger.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/cloud.h"
#include "rules/terrain/trap.h"
#include "sense/sight.h"
#include "tests/unit/twin.h"
#include "tests/unit/wayfarer.h"
#include "view.h"
#include "world/path.h"
#include "world/position.h"

static bool is_on_bank(const struct game *g, struct pos at, enum terrain stairs)
{
    struct area bank = joined_to(g, link_by(g, stairs)->at);
    return area_has(&bank, at);
}

/* On one bank, alone but for the ferryman. */
static struct game *hero_at_the_river(int seed, enum terrain stairs)
{
    struct game *g = wayfarer_new(seed);
    warp_to(g, special_place(g, SPECIAL_RIVER));
    EACH (creature, monster, creatures_now(g)) {
        if (monster->species == SPECIES_RAVEN_ZOMBIE) {
            creature_remove(g, monster);
        }
    }
    creature_move(g, g->you, link_by(g, stairs)->at);
    bench_play(g, COMMAND_WAIT, (struct replies){0});
    return g;
}

static void speak_to_ferryman(struct game *g, enum command_kind command, const char *keys)
{
    const struct creature *ferryman = ferryman_here(g);
    if (distance(g->you->at, ferryman->at) > 1) {
        creature_move(g, g->you, free_square_near(g, g->you, ferryman->at));
    }
    bench_play(g, command, (struct replies){.direction = direction_between(g->you->at, ferryman->at), .keys = keys});
}

static void sit_in_boat(struct game *g, const char *keys)
{
    struct area bank = joined_to(g, g->you->at);
    EACH_SQUARE_IN (at, &bank) {
        if (terrain_at(g, at) == TERRAIN_BOAT) {
            creature_move(g, g->you, at);
        }
    }
    bench_play(g, COMMAND_SIT, (struct replies){.keys = keys});
}

TEST(river_is_wide_and_empty)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "river");
        for (int y = 0; y < MAP_HEIGHT; y++) {
            int width = 0;
            for (struct pos at = pos_at(1, y); on_map(at); at.x++) {
                width += terrain_at(g, at) == TERRAIN_WATER;
                assert_true(!top_item_at(g, at) && (terrain_at(g, at) == TERRAIN_WATER) == (cloud_at(g, at) != NULL));
            }
            assert_true(width >= 36);
        }
        assert_in_range(count_species(g, SPECIES_RAVEN_ZOMBIE), 1, 3);
        assert_int_equal(g->level->creatures.count, count_species(g, SPECIES_RAVEN_ZOMBIE) + 1);
        assert_true(is_on_bank(g, ferryman_here(g)->at, TERRAIN_UP_STAIRS) && level_is(g, LEVEL_BARREN));
        assert_int_equal(random_species(g, 0), SPECIES_RAVEN_ZOMBIE);
        world_free(g);
    }
    struct game *g = hero_at_the_river(1, TERRAIN_UP_STAIRS);
    sit_in_boat(g, "n");
    assert_int_equal(view_square(g, pos_at(MAP_WIDTH / 2, g->you->at.y)).region, REGION_LEACHING_MIST);
    warp_to(g, special_place(g, SPECIAL_VALLEY));
    for (int i = 0; i < 500; i++) {
        assert_int_not_equal(random_species(g, i % 2 ? 'Z' : 0), SPECIES_RAVEN_ZOMBIE);
    }
    arena_free(g);
}

TEST(river_cannot_be_bypassed)
{
    for (int seed = 0; seed < test_effort(3, 100); seed++) {
        struct game *g = hero_at_the_river(seed, TERRAIN_UP_STAIRS);
        const struct place *river = here(g);
        assert_false(teleport(g, g->you) || trap_can_work(g, TRAP_HOLE));
        assert_false(is_on_bank(g, link_by(g, TERRAIN_DOWN_STAIRS)->at, TERRAIN_UP_STAIRS));
        assert_true(teleport_away(g, g->you) && is_on_bank(g, g->you->at, TERRAIN_UP_STAIRS));

        warp_to(g, place_above(g, river));
        depopulate(g);
        set_trap(g, g->you->at, TRAP_HOLE);
        force_trap(g, g->you);
        change_level(g);
        assert_true(here(g) == river && is_on_bank(g, g->you->at, TERRAIN_UP_STAIRS));

        warp_to(g, place_below(g, river));
        for (int potions = 0; potions < 2; potions++) {
            struct item *potion = arena_give(g, g->you, "cursed potion of gain level", SLOT_NONE);
            bench_play(g, COMMAND_QUAFF, (struct replies){.item = potion});
            assert_true(here(g) == river && is_on_bank(g, g->you->at, TERRAIN_DOWN_STAIRS));
        }
        arena_free(g);
    }
}

TEST(river_gas_drains_magic)
{
    struct game *g = hero_at_the_river(1, TERRAIN_UP_STAIRS);
    struct item *ring = arena_give(g, g->you, "ring of levitation", SLOT_LEFT_RING);
    struct item *bag = arena_give(g, g->you, "bag of holding", SLOT_NONE);
    struct item *scroll = item_put_inside(g, item_new(g, OBJECT_SCROLL_OF_IDENTIFY), bag);
    struct item *wand = arena_give(g, g->you, "wand of digging (0:6)", SLOT_NONE);
    struct item *boots = arena_give(g, g->you, "speed boots", SLOT_BOOTS);
    struct item *amulet = arena_give(g, g->you, "amulet of reflection", SLOT_NECK);
    struct item *sword = arena_give(g, g->you, "+2 long sword", SLOT_NONE);
    struct item *relic = arena_give(g, g->you, "+3 Magicbane", SLOT_NONE);
    struct item *bell = item_put_in_pack(g, make_item(g, OBJECT_BELL_OF_OPENING), g->you);
    item_put_in_pack(g, make_item(g, OBJECT_BOOK_OF_THE_DEAD), g->you);
    item_put_in_pack(g, make_item(g, OBJECT_AMULET_OF_YENDOR), g->you);
    for (int turn = 0; turn < 200; turn++) {
        clouds_turn(g);
    }
    assert_true(wand->charges == 6 && bag->kind == OBJECT_BAG_OF_HOLDING);

    creature_move(g, g->you, pos_at(MAP_WIDTH / 2, MAP_HEIGHT / 2));
    assert_saving_changes_nothing(g, 10);
    for (int turn = 0; turn < 1000; turn++) {
        clouds_turn(g);
    }
    arena_check(g);
    assert_true(bag->kind == OBJECT_SACK && scroll->container.id == bag->self.id);
    assert_true(scroll->kind == OBJECT_SCROLL_OF_BLANK_PAPER && wand->charges == 0 && sword->enchantment == 0);
    assert_true(boots->slot == SLOT_BOOTS && !item_is(boots, QUALITY_MAGICAL) && !item_is(amulet, QUALITY_MAGICAL));
    assert_false(creature_has(g, g->you, PROP_GREAT_SPEED) || creature_has(g, g->you, PROP_REFLECTION));
    assert_true(ring->kind == OBJECT_RING_OF_LEVITATION && creature_has(g, g->you, PROP_LEVITATION));
    assert_true(relic->artifact && relic->enchantment == 3 && bell->charges == 3);
    assert_true(find_item(&g->you->pack, OBJECT_BOOK_OF_THE_DEAD) && find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR));
    arena_free(g);
}

TEST(the_mist_leaves_every_kind_of_item_sound)
{
    struct game *g = hero_at_the_river(1, TERRAIN_UP_STAIRS);
    const struct cloud *mist = g->level->clouds.at[0];
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_is(kind, QUALITY_MAGICAL)) {
            item_put_in_pack(g, make_item(g, kind), g->you);
        }
    }
    for (int turn = 0; turn < 120; turn++) {
        expose_to_cloud(g, mist, g->you);
        arena_check(g);
    }
    arena_free(g);
}

TEST(ferry_fare_follows_inventory_weight)
{
    struct game *g = hero_at_the_river(2, TERRAIN_UP_STAIRS);
    int weight = item_weight(g, arena_give(g, g->you, "chain mail", SLOT_NONE));
    struct item *sack = arena_give(g, g->you, "sack", SLOT_NONE);
    weight += item_weight(g, sack);
    item_put_inside(g, make_gold(g, 3000), sack);
    item_put_in_pack(g, make_gold(g, 40 * weight), g->you);
    struct creature *pet = makemon(g, (struct spawn){SPECIES_DOG, g->you->at, .tame = true});

    speak_to_ferryman(g, COMMAND_CHAT, "n");
    assert_true(was_said(g, scratch_format(g, "That will be %d zorkmids", 8 * weight)));
    assert_int_equal(purse_of(g->you), 40 * weight);
    assert_true(is_on_bank(g, g->you->at, TERRAIN_UP_STAIRS));
    speak_to_ferryman(g, COMMAND_CHAT, "yy");
    assert_int_equal(purse_of(g->you), 32 * weight);
    assert_true(is_on_bank(g, g->you->at, TERRAIN_DOWN_STAIRS) && is_on_bank(g, pet->at, TERRAIN_DOWN_STAIRS));
    assert_saving_changes_nothing(g, 2);
    speak_to_ferryman(g, COMMAND_PAY, "y");
    assert_int_equal(purse_of(g->you), 0);
    assert_true(is_on_bank(g, g->you->at, TERRAIN_UP_STAIRS) && is_on_bank(g, pet->at, TERRAIN_UP_STAIRS));
    assert_true(g->hero.deeds[DEED_TAKE_FERRY] == 2 && !was_said(g, "weaker"));
    arena_free(g);
}

TEST(ferryman_asks_before_gehennom)
{
    struct game *g = hero_at_the_river(3, TERRAIN_UP_STAIRS);
    arena_give(g, g->you, "dagger", SLOT_NONE);
    item_put_in_pack(g, make_gold(g, 100), g->you);
    speak_to_ferryman(g, COMMAND_CHAT, "yn");
    assert_true(was_said(g, "Are you sure?") && purse_of(g->you) == 100);
    assert_true(is_on_bank(g, g->you->at, TERRAIN_UP_STAIRS));
    speak_to_ferryman(g, COMMAND_CHAT, "yy");
    take_stairs_to(g, top_of(g, BRANCH_GEHENNOM));
    assert_false(was_said(g, "sure"));
    arena_free(g);
}

TEST(river_can_be_crossed_without_the_ferryman)
{
    struct game *g = hero_at_the_river(4, TERRAIN_DOWN_STAIRS);
    item_put_in_pack(g, make_item(g, OBJECT_AMULET_OF_YENDOR), g->you);
    for (int i = 0; i < 20; i++) {
        arena_give(g, g->you, "wand of light (0:9)", SLOT_NONE);
    }
    assert_true(is_on_bank(g, ferryman_here(g)->at, TERRAIN_DOWN_STAIRS));
    speak_to_ferryman(g, COMMAND_CHAT, "y");
    assert_true(was_said(g, "row") && is_on_bank(g, g->you->at, TERRAIN_DOWN_STAIRS));
    sit_in_boat(g, "y");
    assert_true(was_said(g, "weaker for the mist") && is_on_bank(g, g->you->at, TERRAIN_UP_STAIRS));

    slay(g, ferryman_here(g), (struct cause){.what = "a test"});
    sit_in_boat(g, "y");
    assert_true(is_on_bank(g, g->you->at, TERRAIN_DOWN_STAIRS));
    sit_in_boat(g, "y");
    assert_true(is_on_bank(g, g->you->at, TERRAIN_UP_STAIRS) && find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR));
    arena_free(g);
}
