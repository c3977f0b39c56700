/* The Wizard's Tower, the invocation and the Sanctum. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/ai/feud.h"
#include "rules/item/amulet.h"
#include "rules/item/light.h"
#include "rules/item/use.h"
#include "rules/magic/cast.h"
#include "rules/magic/spells.h"
#include "rules/magic/teleport.h"
#include "rules/terrain/trap.h"
#include "rules/terrain/vibration.h"
#include "tests/unit/sojourn.h"
#include "tests/unit/twin.h"
#include "world/position.h"
#include "world/residence.h"

static const struct room *room_of_kind(const struct game *g, enum room_kind kind)
{
    EACH (room, room, &g->level->rooms) {
        if (room->kind == kind) {
            return room;
        }
    }
    fail_msg("there is no %s", room_kind_defs[kind].name);
    return NULL;
}

static int count_on_ring(const struct game *g, const struct room *room, int out, enum terrain terrain, enum trap trap)
{
    int count = 0;
    struct room ring = room_grown(*room, out, out);
    EACH_SQUARE_OF (at, ring) {
        count += !room_holds(room_grown(*room, out - 1, out - 1), at) && terrain_at(g, at) == terrain &&
                 (!trap || cell_at(g, at)->trap == trap);
    }
    return count;
}

static int ring_length(const struct room *room, int out)
{
    return 2 * (room_width(*room) + room_height(*room)) + 8 * out - 4;
}

static bool is_reached(const struct game *g, struct pos at)
{
    struct distances map;
    measure_from_stairs(g, &map);
    return distances_at(&map, at) != UNREACHED;
}

TEST(wizards_tower_holds_the_book)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "gatehouse");
        assert_int_equal(count_levels(g, BRANCH_WIZARD), 3);
        const struct place *filler = place_numbered(g, link_by(g, BY_PORTAL)->to);
        assert_true(filler->branch == BRANCH_GEHENNOM && !filler->special);
        assert_true(3 * rung_of(g, filler) > 2 * count_levels(g, BRANCH_GEHENNOM));
        for (int floor = 1; floor < 3; floor++) {
            int above = link_by(g, TERRAIN_UP_LADDER)->to;
            level_close(g);
            dungeon_build(g, above);
            assert_true(level_is(g, LEVEL_NO_TELEPORT) && level_is(g, LEVEL_HARD_FLOOR) && !level_is(g, LEVEL_GODLESS));
            assert_non_null(link_by(g, TERRAIN_DOWN_LADDER));
        }
        const struct creature *wizard = first_living(g, SPECIES_WIZARD_OF_YENDOR);
        assert_true(wizard->dozing && find_item(&cell_at(g, wizard->at)->pile, OBJECT_BOOK_OF_THE_DEAD));
        assert_true(is_reached(g, wizard->at) && count_species(g, SPECIES_KRAKEN) > 0);

        level_close(g);
        dungeon_build(g, filler->number);
        const struct room *keep = room_of_kind(g, ROOM_KEEP);
        assert_ptr_equal(room_at(g, link_by(g, BY_PORTAL)->at), keep);
        assert_int_equal(count_on_ring(g, keep, 2, TERRAIN_WATER, TRAP_NONE), ring_length(keep, 2) - 1);
        assert_true(is_reached(g, link_by(g, BY_PORTAL)->at));
        world_free(g);
    }
}

static bool is_of_the_horde(const struct creature *creature)
{
    return creature && (creature_is(creature, TRAIT_UNDEAD) || creature_is(creature, TRAIT_DEMON));
}

TEST(sanctum_is_generated_afresh)
{
    struct area altars = {0};
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "sanctum");
        const struct room *temple = room_of_kind(g, ROOM_TEMPLE);
        struct pos altar = first_of(g, TERRAIN_ALTAR);
        area_add(&altars, altar);
        assert_true(rung_of(g, here(g)) == count_levels(g, BRANCH_GEHENNOM) && !cell_at(g, altar)->alignment);
        assert_int_equal(count_on_ring(g, temple, 1, TERRAIN_SECRET_DOOR, TRAP_NONE), 1);
        assert_int_equal(count_on_ring(g, temple, 1, TERRAIN_WALL, TRAP_NONE), ring_length(temple, 1) - 1);
        assert_int_equal(count_on_ring(g, temple, 2, TERRAIN_FLOOR, TRAP_FIRE_TRAP), ring_length(temple, 2));
        assert_true(is_reached(g, altar) && count_species(g, SPECIES_ALIGNED_PRIEST) >= 8);
        int demons = 0;
        int undead = 0;
        EACH_SQUARE (at) {
            assert_true(terrain_at(g, at) != TERRAIN_WALL ||
                        (cell_at(g, at)->undiggable && cell_at(g, at)->unphasable));
            if (is_of_the_horde(creature_at(g, at))) {
                demons += creature_is(creature_at(g, at), TRAIT_DEMON);
                undead += creature_is(creature_at(g, at), TRAIT_UNDEAD);
                set_terrain(g, at, TERRAIN_ROCK);
            }
        }
        assert_true(demons >= 3 && undead >= 10 && !is_reached(g, altar));
        world_free(g);
    }
    assert_true(area_count(&altars) >= 8);
}

TEST(high_priest_wears_magic_resistance)
{
    for (int seed = 0; seed < 4; seed++) {
        struct game *g = sojourn_at(seed, SPECIAL_VIBRATING);
        struct place *sanctum = special_place(g, SPECIAL_SANCTUM);
        int vibrating = g->place;
        bestow(g, PROP_TELEPORT_CONTROL, true);
        arena_puppet(g)->text = "99";
        assert_false(level_teleport(g, g->you));
        open_vibrating_square(g);
        assert_true(level_teleport(g, g->you));
        change_level(g);
        assert_ptr_equal(here(g), sanctum);

        struct creature *priest = first_living(g, SPECIES_HIGH_PRIEST);
        assert_int_equal(equipped(priest, SLOT_CLOAK)->kind, OBJECT_CLOAK_OF_MAGIC_RESISTANCE);
        assert_true(creature_has(g, priest, PROP_MAGIC_RESISTANCE) && priest->peaceful);
        struct item *amulet = find_item(&priest->pack, OBJECT_AMULET_OF_YENDOR);
        assert_non_null(amulet);
        creature_move(g, g->you, room_of_kind(g, ROOM_TEMPLE)->high);
        bench_play(g, COMMAND_LOOK, (struct replies){0});
        assert_true(was_said(g, "Infidel") && !priest->peaceful);

        item_put_in_pack(g, amulet, g->you);
        quaff(g, g->you, arena_give(g, g->you, "cursed potion of gain level", SLOT_NONE));
        assert_int_equal(g->you->destination, vibrating);
        arena_free(g);
    }
}

enum flaw { FLAWLESS, ELSEWHERE, UNLIT, SIX_CANDLES, UNRUNG, LATE, BAD_BELL, BAD_CANDELABRUM, BAD_BOOK, FLAWS };

static void attempt_invocation(struct game *g, enum flaw flaw)
{
    struct item *bell = arena_give(g, g->you, "Bell of Opening", SLOT_NONE);
    struct item *book = arena_give(g, g->you, "Book of the Dead", SLOT_NONE);
    struct item *candelabrum = arena_give(g, g->you, "Candelabrum of Invocation", SLOT_NONE);
    struct item *candles = arena_give(g, g->you, flaw == SIX_CANDLES ? "6 long candles" : "7 long candles", SLOT_NONE);
    creature_move(g, g->you, flaw == ELSEWHERE ? step_toward(g->level->vibrating, EAST) : g->level->vibrating);
    APPLY(g, candles, .keys = "y");
    if (flaw != UNLIT) {
        APPLY(g, candelabrum);
    }
    bell->charges = 0;
    if (flaw != UNRUNG) {
        APPLY(g, bell);
    }
    bell->blessing = flaw == BAD_BELL ? -1 : 0;
    candelabrum->blessing = flaw == BAD_CANDELABRUM ? -1 : 0;
    book->blessing = flaw == BAD_BOOK ? -1 : 0;
    if (flaw == FLAWLESS) {
        assert_saving_changes_nothing(g, 5);
    } else {
        bide(g, flaw == LATE ? 6 : 1);
    }
    bench_do(g, command_read, (struct replies){.item = book});
}

TEST(invocation_needs_three_prepared_items)
{
    static const char *const hints[FLAWS] = {[FLAWLESS] = "stairwell",    [ELSEWHERE] = "not seem to be the place",
                                             [UNLIT] = "candlelight",     [SIX_CANDLES] = "empty sockets",
                                             [UNRUNG] = "echo of a bell", [LATE] = "echo of a bell",
                                             [BAD_BELL] = "black film",   [BAD_CANDELABRUM] = "black film",
                                             [BAD_BOOK] = "scrambled"};
    for (enum flaw flaw = FLAWLESS; flaw < FLAWS; flaw++) {
        struct game *g = sojourn_at((int)flaw, SPECIAL_VIBRATING);
        depopulate(g);
        EACH_SQUARE (at) {
            remove_trap(g, at);
        }
        attempt_invocation(g, flaw);
        assert_true(was_said(g, hints[flaw]));
        assert_int_equal(terrain_at(g, g->you->at) == TERRAIN_DOWN_STAIRS, flaw == FLAWLESS);
        assert_int_equal(feud_is_on(g), flaw == FLAWLESS);
        if (flaw == FLAWLESS) {
            assert_true(count_traps(g, TRAP_FIRE_TRAP) > 0 && count_terrain(g, TERRAIN_WATER) > 20);
            assert_true(is_reached(g, g->you->at) && g->hero.deeds[DEED_MAKE_INVOCATION]);
            bench_play(g, COMMAND_DOWN, (struct replies){0});
            assert_int_equal(special_of(here(g)), SPECIAL_SANCTUM);
        }
        arena_free(g);
    }
}

TEST(the_book_of_the_dead_raises_or_lays_the_dead)
{
    struct game *g = bench_new();
    struct item *book = bench_holding(g, "cursed Book of the Dead");
    here(g)->depth = 30;
    bench_do(g, command_read, (struct replies){.item = book});
    assert_true(creature_is(newcomer(g), TRAIT_UNDEAD) && !newcomer(g)->peaceful);
    book->blessing = 1;
    bench_do(g, command_read, (struct replies){.item = book});
    assert_true(newcomer(g)->peaceful);
    arena_free(g);
}

static const char *warmth_at(struct game *g, int squares)
{
    static const char *const warmths[] = {"feels hot!", "feels very warm.", "feels warm."};
    struct link *portal = here(g)->links.at[here(g)->links.count - 1];
    portal->at = east_by(g, squares);
    forget_messages(g);
    for (int turn = 0; turn < 300; turn++) {
        amulet_turn(g);
    }
    for (int i = 0; i < COUNT_OF(warmths); i++) {
        if (was_said(g, warmths[i])) {
            return warmths[i];
        }
    }
    return "";
}

TEST(amulet_burdens_and_guides_its_bearer)
{
    struct game *g = bench_new();
    struct item *amulet = bench_holding(g, "Amulet of Yendor");
    place_link(here(g), 2, BY_PORTAL);
    assert_string_equal(warmth_at(g, 3), "");
    item_set_slot(g, amulet, SLOT_WEAPON);
    assert_string_equal(warmth_at(g, 3), "feels hot!");
    item_set_slot(g, amulet, SLOT_NECK);
    assert_string_equal(warmth_at(g, 4), "feels very warm.");
    assert_string_equal(warmth_at(g, 8), "feels very warm.");
    assert_string_equal(warmth_at(g, 9), "feels warm.");
    assert_string_equal(warmth_at(g, 12), "feels warm.");
    assert_string_equal(warmth_at(g, 13), "");

    struct creature *wizard = arena_monster(g, "Wizard of Yendor", east_by(g, 5));
    wizard->dozing = true;
    for (int turn = 0; turn < 600; turn++) {
        amulet_turn(g);
    }
    assert_false(wizard->dozing || wizard->mind.waiting);

    learn_spell(g, OBJECT_SPELLBOOK_OF_LIGHT);
    int dearest = 0;
    for (int tries = 0; tries < 20; tries++) {
        g->you->energy = (struct health){100, 100};
        g->hero.nutrition = 900;
        cast_spell(g, spell_from(g, OBJECT_SPELLBOOK_OF_LIGHT));
        dearest = max(dearest, 100 - g->you->energy.now);
    }
    assert_in_range(dearest, 6, 15);
    arena_free(g);
}
