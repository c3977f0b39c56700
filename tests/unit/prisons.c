/* Prisoners, and the remains of adventurers that lie about the dungeon. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/prison.h"
#include "dungeon/special/special.h"
#include "rules/body/harm.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "tests/unit/endings.h"
#include "tests/unit/survey.h"
#include "world/position.h"

enum { TRIES = 4000, WIDTH = 9, HEIGHT = 5 };

static const char hall[] = "\n\n   a........\n   .........\n@#:.........\n   .........\n   ........b\n";

static void furnish(struct game *g, int depth, enum room_kind kind)
{
    struct labels labels;
    arena_enter(g, depth, hall, &labels);
    list_room(g, (struct room){.low = labels.at['a'], .high = labels.at['b']})->kind = kind;
    lay_special_rooms(g);
    stock_special_rooms(g);
    fill_cells(g);
    arena_check(g);
}

static const struct item *chest_in(const struct game *g, const struct room *room)
{
    EACH_SQUARE_OF (at, *room) {
        if (find_item(&cell_at(g, at)->pile, OBJECT_CHEST)) {
            return find_item(&cell_at(g, at)->pile, OBJECT_CHEST);
        }
    }
    fail_msg("the room has no chest");
    return NULL;
}

static bool is_prisoner(const struct creature *creature)
{
    return equipped(creature, SLOT_BONDS) != NULL;
}

TEST(throne_rooms_keep_prisoners_in_cells)
{
    enum { ROOMS = 100 };
    int corner_cells = 0;
    int with_belongings = 0;
    for (int seed = 1; seed <= ROOMS; seed++) {
        struct game *g = arena_new(seed, NULL, NULL);
        furnish(g, 6, ROOM_COURT);
        const struct room *room = g->level->rooms.at[0];
        int prisoners = 0;
        EACH (creature, prisoner, &g->level->creatures) {
            if (is_hero(g, prisoner) || room_at(g, prisoner->at)) {
                continue;
            }
            int bars = 0;
            int walls = 0;
            EACH_COMPASS_POINT (direction) {
                bars += terrain_at(g, step_toward(prisoner->at, direction)) == TERRAIN_IRON_BARS;
                walls += terrain_at(g, step_toward(prisoner->at, direction)) == TERRAIN_WALL;
            }
            assert_true(bars == 1 && walls == 7);
            assert_true(is_prisoner(prisoner) && prisoner->pack.count == 1 && !prisoner->peaceful);
            assert_true(creature_has(g, prisoner, PROP_HELPLESSNESS));
            prisoners++;
        }
        assert_int_equal(prisoners, count_terrain(g, TERRAIN_IRON_BARS));
        corner_cells += terrain_at(g, step_toward(room->low, NORTH)) == TERRAIN_IRON_BARS;
        with_belongings += chest_in(g, room)->contents.count > 6;
        arena_free(g);
    }
    assert_odds(corner_cells, ROOMS, 3.0 / 4);
    assert_true(with_belongings > ROOMS / 2);

    int kept = 0;
    for (int seed = 1; seed <= 40; seed++) {
        struct game *g = built(seed, 10);
        EACH (creature, creature, &g->level->creatures) {
            kept += is_prisoner(creature);
        }
        world_free(g);
    }
    assert_true(kept > 0);
}

static struct game *census(int depth, int level, enum species ruler, int drawn[SPECIES_COUNT])
{
    struct game *g = arena_new(depth, NULL, NULL);
    arena_enter(g, depth, NULL, NULL);
    g->you->level = level;
    memset(drawn, 0, SPECIES_COUNT * sizeof *drawn);
    for (int i = 0; i < TRIES; i++) {
        drawn[random_prisoner(g, ruler)]++;
    }
    return g;
}

static int entries_due(const struct game *g, enum species species, int easiest, int hardest)
{
    const struct species_def *def = &species_defs[species];
    if (def->difficulty < easiest || def->difficulty > hardest) {
        return 0;
    }
    if (!species_is(species, TRAIT_ADVENTURER)) {
        return turns_up_here(g, species) && species_is(species, TRAIT_HUMANOID) &&
               !species_is(species, TRAIT_MINDLESS) && !species_is(species, TRAIT_ANIMAL);
    }
    if (strstr("Anachrononaut Binder Caveman Kensei", role_defs[def->role].name)) {
        return 0;
    }
    return adventurer_of(def->role, GENDER_MALE) == adventurer_of(def->role, GENDER_FEMALE) ? 2 : 1;
}

TEST(default_prisoner_pool_fits_the_depth)
{
    static const struct {
        int depth, level, easiest, hardest;
    } cases[] = {{5, 1, -3, 8}, {20, 16, 7, 23}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int drawn[SPECIES_COUNT];
        struct game *g = census(cases[i].depth, cases[i].level, SPECIES_NONE, drawn);
        int total = 0;
        for (enum species species = SPECIES_NONE; species < SPECIES_COUNT; species++) {
            total += entries_due(g, species, cases[i].easiest, cases[i].hardest);
        }
        for (enum species species = SPECIES_NONE; species < SPECIES_COUNT; species++) {
            assert_odds(drawn[species], TRIES,
                        (double)entries_due(g, species, cases[i].easiest, cases[i].hardest) / total);
        }
        assert_true(drawn[i ? SPECIES_TROLL : SPECIES_HOBBIT] > 0);
        assert_int_equal(drawn[SPECIES_JACKAL] + drawn[SPECIES_HUMAN_ZOMBIE] + drawn[SPECIES_SHOPKEEPER], 0);
        arena_free(g);
    }
}

TEST(throne_rooms_keep_player_monster_prisoners)
{
    int drawn[SPECIES_COUNT];
    struct game *g = census(20, 16, SPECIES_NONE, drawn);
    int single = drawn[SPECIES_ROGUE] + drawn[SPECIES_KNIGHT] + drawn[SPECIES_VALKYRIE] + drawn[SPECIES_BARD];
    int gendered = drawn[SPECIES_PRIEST] + drawn[SPECIES_PRIESTESS] + drawn[SPECIES_NOBLEMAN] + drawn[SPECIES_MADWOMAN];
    assert_odds(single, single + gendered, 2.0 / 3);
    int jailed = 0;
    for (int room = 0; room < 8; room++) {
        furnish(g, 13 + room, ROOM_COURT);
        EACH (creature, creature, &g->level->creatures) {
            jailed += is_prisoner(creature) && creature_is(creature, TRAIT_ADVENTURER);
        }
    }
    assert_true(jailed > 0);
    arena_free(g);
}

static int drawn_with(const int drawn[SPECIES_COUNT], enum trait trait, char symbol)
{
    int count = 0;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        count += species_is(species, trait) || species_defs[species].symbol.symbol == symbol ? drawn[species] : 0;
    }
    return count;
}

/* The kinds of player monster that a ruler keeps where the usual pool has none. */
static void assert_keeps(enum species ruler, const char *expected)
{
    int drawn[SPECIES_COUNT];
    struct game *g = census(5, 1, ruler, drawn);
    struct text kept = {0};
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (drawn[species] > 0 && species_is(species, TRAIT_ADVENTURER)) {
            text_format(&kept, "%s ", species_defs[species].name);
        }
    }
    assert_string_equal(text_string(&kept), expected);
    assert_true(drawn[SPECIES_HOBBIT] > 0);
    text_free(&kept);
    arena_free(g);
}

TEST(rulers_keep_their_own_prisoners)
{
    int drawn[SPECIES_COUNT];
    for (int i = 0; i < 2; i++) {
        arena_free(census(10, 5, i ? SPECIES_DWARF_KING : SPECIES_GNOME_KING, drawn));
        int elves = drawn_with(drawn, TRAIT_ELF, 0);
        assert_true(drawn[SPECIES_WATCHMAN] && elves && drawn[SPECIES_HOBBIT]);
        assert_int_equal(drawn[SPECIES_WATCHMAN] + elves + drawn[SPECIES_HOBBIT], TRIES);

        arena_free(census(10, 5, i ? SPECIES_KOBOLD_LORD : SPECIES_ORC_CAPTAIN, drawn));
        int gnomes = drawn_with(drawn, TRAIT_GNOME, 0);
        int dwarves = drawn_with(drawn, TRAIT_DWARF, 0);
        elves = drawn_with(drawn, TRAIT_ELF, 0);
        assert_true(gnomes && elves && dwarves && drawn[SPECIES_HOBBIT]);
        assert_int_equal(gnomes + elves + dwarves + drawn[SPECIES_HOBBIT], TRIES);
    }
    arena_free(census(22, 15, SPECIES_TITAN, drawn));
    assert_true(drawn_with(drawn, TRAIT_NONE, 'A') && drawn_with(drawn, TRAIT_DEMON, 0));
    assert_int_equal(drawn_with(drawn, TRAIT_DEMON, 'A'), TRIES);

    assert_keeps(SPECIES_OGRE_KING, "knight nobleman noblewoman ranger rogue valkyrie wizard ");
    assert_keeps(SPECIES_ELVENKING, "knight nobleman noblewoman ");
    assert_keeps(SPECIES_VAMPIRE_LORD,
                 "archeologist barbarian bard convict healer knight monk madman madwoman nobleman noblewoman priest "
                 "priestess pirate ranger rogue samurai tourist undead hunter valkyrie wizard ");

    struct game *g = arena_new(1, NULL, NULL);
    furnish(g, 5, ROOM_COURT);
    EACH (creature, creature, &g->level->creatures) {
        assert_true(!is_prisoner(creature) || creature->species == SPECIES_WATCHMAN ||
                    creature->species == SPECIES_HOBBIT || creature_is(creature, TRAIT_ELF) ||
                    creature_is(creature, TRAIT_GNOME) || creature_is(creature, TRAIT_DWARF));
    }
    arena_free(g);
}

static const struct item *chest_of_court(const struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (room->kind == ROOM_COURT) {
            return chest_in(g, room);
        }
    }
    fail_msg("the level has no throne room");
    return NULL;
}

TEST(castle_prisoners_gear_lies_in_the_chest)
{
    int adventurers = 0;
    int branded = 0;
    for (int seed = 1; seed <= 25; seed++) {
        struct game *g = built_special(seed, "castle");
        const struct item_list *stored = &chest_of_court(g)->contents;
        EACH (creature, prisoner, &g->level->creatures) {
            if (!prisoner->role || !creature_is(prisoner, TRAIT_ADVENTURER)) {
                continue;
            }
            adventurers++;
            assert_true(is_prisoner(prisoner) && prisoner->pack.count == 1 && prisoner->level <= 16);
            assert_true(prisoner->role != ROLE_VALKYRIE || find_item(stored, OBJECT_PLATE_MAIL));
            assert_true(prisoner->role != ROLE_RANGER || find_item(stored, OBJECT_SILVER_ARROW));
            assert_true(prisoner->role != ROLE_WIZARD || find_item(stored, OBJECT_CLOAK_OF_MAGIC_RESISTANCE));
        }
        EACH (item, item, stored) {
            branded += item->brand != BRAND_NONE;
        }
        world_free(g);
    }
    assert_true(adventurers > 10 && branded > 5);
}

TEST(player_monsters_carry_a_fake_amulet)
{
    const enum object fake = OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR;
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < 40; i++) {
        bits_assign(here(g)->traits.bits, LEVEL_CONTESTED, i % 2);
        struct creature *monster = makemon(g, (struct spawn){.species = random_denizen(g, FAUNA_ADVENTURERS)});
        assert_int_equal(count_items(&monster->pack, fake), 1);
    }
    arena_free(g);
    for (int seed = 1; seed <= 8; seed++) {
        g = built_special(seed, "castle");
        assert_null(find_item(&chest_of_court(g)->contents, fake));
        world_free(g);
    }
}

/* A shackled one behind the bars to the east. */
static struct creature *jail(struct game *g, const char *species)
{
    struct pos bars = step_toward(g->you->at, EAST);
    struct creature *last = creature_at(g, step_toward(bars, EAST));
    if (last) {
        creature_remove(g, last);
    }
    set_terrain(g, bars, TERRAIN_IRON_BARS);
    struct creature *prisoner = arena_monster(g, species, step_toward(bars, EAST));
    arena_give(g, prisoner, "shackles", SLOT_BONDS);
    return prisoner;
}

/* The prisoner is kept busy, so that it is still there afterward. */
static void untrap(struct game *g, struct creature *prisoner)
{
    prisoner->mind.busy = 10;
    arena_puppet(g)->direction = EAST;
    arena_play(g, (struct command){.kind = COMMAND_UNTRAP});
    assert_false(is_prisoner(prisoner) || creature_has(g, prisoner, PROP_HELPLESSNESS));
}

TEST(freed_prisoners_may_join_the_hero)
{
    enum { FREED = 600 };
    struct game *g = arena_new(1, NULL, NULL);
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 7;
    int tame = 0;
    int hostile = 0;
    for (int i = 0; i < FREED; i++) {
        g->hero.nutrition = 900;
        struct creature *prisoner = jail(g, "rogue");
        untrap(g, prisoner);
        tame += prisoner->tameness > 0;
        hostile += !prisoner->peaceful;
        item_destroy(g, find_item(&cell_at(g, prisoner->at)->pile, OBJECT_SHACKLES));
    }
    assert_odds(tame, FREED, 6.0 / 20);
    assert_odds(hostile, FREED, 14.0 / 20 * 4 / 10);
    assert_int_equal(terrain_at(g, step_toward(g->you->at, EAST)), TERRAIN_DOORWAY);

    g->hero.attributes[ATTRIBUTE_CHARISMA] = 18;
    for (int i = 0; i < 10; i++) {
        struct creature *zombie = jail(g, "human zombie");
        untrap(g, zombie);
        assert_false(zombie->peaceful);
    }
    arena_free(g);
}

TEST(freeing_a_prisoner_exercises_alignment)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *watchman = arena_monster(g, "watchman", pos_at(g->you->at.x - 8, g->you->at.y));
    watchman->peaceful = true;
    int record = g->hero.standing.record;
    untrap(g, jail(g, "hobbit"));
    assert_true(g->hero.standing.balance == 1 && g->hero.standing.record == record);
    assert_false(watchman->peaceful);
    arena_free(g);
}

TEST(killing_a_freed_prisoner_costs_three)
{
    struct game *g = arena_new(1, NULL, NULL);
    int record = g->hero.standing.record;
    slay(g, jail(g, "hobbit"), (struct cause){.by = g->you});
    assert_int_equal(g->hero.standing.record, record);
    struct creature *prisoner = jail(g, "hobbit");
    untrap(g, prisoner);
    slay(g, prisoner, (struct cause){.by = g->you});
    assert_int_equal(g->hero.standing.record, record - 3);
    arena_free(g);
}

struct remains {
    int count, filled, famous;
    struct role_set roles;
};

enum { LAIRS = 20, LAIR_SQUARES = LAIRS * WIDTH * HEIGHT };

static struct remains remains_in(enum room_kind kind, enum object object, bool scored)
{
    struct remains remains = {0};
    for (int seed = 1; seed <= LAIRS; seed++) {
        struct memory_host *memory = memory_host_new();
        memory->exists[FILE_RECORD] = scored;
        text_add(&memory->files[FILE_RECORD],
                 scored ? "0.1.0 900 0 1 1 0 9 1 20260101 20260101 0 Val Hum Fem Law Zork,quit\nnot an entry\n"
                          "0.1.0 800 0 1 1 0 9 1 20260101 20260101 0 Wiz Elf Mal Cha Frobozz,quit\n"
                        : "");
        struct game *g = hosted_game(memory, test_birth(seed));
        furnish(g, 18, kind);
        EACH_SQUARE_OF (at, *g->level->rooms.at[0]) {
            const struct item *item = find_item(&cell_at(g, at)->pile, object);
            if (item) {
                assert_true(species_is(item->species, TRAIT_ADVENTURER) && item->name);
                set_add(remains.roles, species_defs[item->species].role);
                remains.count++;
                remains.filled += item->contents.count > 0;
                remains.famous += strcmp(item->name, "Zork") == 0 || strcmp(item->name, "Frobozz") == 0;
            }
        }
        arena_free(g);
        memory_host_free(memory);
    }
    return remains;
}

TEST(graveyards_hold_named_player_corpses)
{
    struct remains famous = remains_in(ROOM_GRAVEYARD, OBJECT_CORPSE, true);
    struct remains obscure = remains_in(ROOM_GRAVEYARD, OBJECT_CORPSE, false);
    assert_odds(famous.count, LAIR_SQUARES, 1.0 / 5);
    assert_true(famous.famous == famous.count && obscure.famous == 0);
    assert_int_equal(obscure.count, famous.count);
    int roles = 0;
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        roles += set_has(famous.roles, role);
    }
    assert_true(roles >= 20);
    assert_int_equal(fauna_defs[FAUNA_ADVENTURERS].denizen_count, 26);
}

TEST(cockatrice_nests_hold_named_statues)
{
    struct remains statues = remains_in(ROOM_NEST, OBJECT_STATUE, true);
    assert_odds(statues.count, LAIR_SQUARES, 1.0 / 3);
    assert_true(statues.filled == statues.count && statues.famous == statues.count);
}
