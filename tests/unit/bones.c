/* Leaving bones in one game, and finding them in another. */
#include "store/bones.h"

#include "base/packed.h"
#include "dungeon/dungeon.h"
#include "play/ending.h"
#include "rules/ai/pet.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/society/ledger.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/creature_names.h"
#include "tests/unit/endings.h"
#include "tests/unit/survey.h"
#include "tests/unit/twin.h"
#include "world/path.h"
#include "world/position.h"
#include "world/timer.h"

#include <string.h>

static bool is_plain(const struct game *g, int depth)
{
    const struct place *place = place_in(g, BRANCH_DUNGEONS, depth);
    return !place->special && place->links.count == 2;
}

/* The first from 14 down that is neither special nor the way to a branch, here or in the first two seeds' dungeons. */
static int plain_depth(const struct game *g)
{
    struct game *first = planned(1);
    struct game *second = planned(2);
    int depth = 14;
    while (!is_plain(g, depth) || !is_plain(first, depth) || !is_plain(second, depth)) {
        depth++;
    }
    world_free(first);
    world_free(second);
    return depth;
}

static const char drawing[] = "<....@.....>\n............\n";

/* In wizard mode, which leaves nothing to chance. */
static struct game *doomed(struct memory_host *memory, int seed)
{
    struct birth birth = test_birth(seed);
    birth.debugging = true;
    memory->time++;
    struct game *g = hosted_game(memory, birth);
    arena_enter(g, plain_depth(g), drawing, NULL);
    return g;
}

static struct pos deathbed(void)
{
    return pos_at(ARENA_LEFT + 5, ARENA_TOP);
}

/* Ends the game as the loop would, and frees it. */
static void die(struct game *g, struct cause cause)
{
    arena_puppet(g)->keys = "y";
    slay(g, g->you, cause);
    arena_check(g);
    record_ending(g, 0);
    arena_free(g);
}

static void die_plainly(struct game *g)
{
    die(g, (struct cause){.what = "a falling rock"});
}

static void descend(struct game *g, int depth)
{
    creature_depart(g, g->you, place_in(g, BRANCH_DUNGEONS, depth)->number, ARRIVAL_NONE);
    change_level(g);
    arena_check(g);
}

/* A game with the same dungeon, that has yet to go down. */
static struct game *successor(struct memory_host *memory, int seed)
{
    static char name[] = "Heir";
    struct birth birth = test_birth(seed);
    birth.debugging = true;
    birth.name = name;
    return hosted_game(memory, birth);
}

static struct game *finder(struct memory_host *memory, int seed)
{
    struct game *g = successor(memory, seed);
    descend(g, plain_depth(g));
    return g;
}

static struct creature *find_species(const struct game *g, enum species species)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->species == species && !is_hero(g, creature)) {
            return creature;
        }
    }
    return NULL;
}

static const struct item_list *heap(const struct game *g)
{
    return &cell_at(g, deathbed())->pile;
}

static void finish(struct game *g, struct memory_host *memory)
{
    assert_false(memory->exists[FILE_ERRORLOG]);
    arena_free(g);
    memory_host_free(memory);
}

static int bones_in_tries(int depth, bool exploring, enum fate fate, int tries)
{
    struct game *g = arena_new(1, NULL, NULL);
    arena_enter(g, depth ? depth : plain_depth(g), drawing, NULL);
    g->birth.exploring = exploring;
    end_game(g, (struct cause){.what = "a test", .fate = fate});
    int left = 0;
    for (int i = 0; i < tries; i++) {
        struct text bytes = {0};
        rng_word(&g->rng);
        bones_make(g, &bytes);
        left += bytes.length > 0;
        text_free(&bytes);
    }
    arena_free(g);
    return left;
}

TEST(deaths_sometimes_leave_bones)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    int depth = plain_depth(g);
    assert_odds(bones_in_tries(depth, false, FATE_KILLED, 200), 200, 1 - 1.0 / (1 + (int)(depth / 4)));
    assert_int_equal(bones_in_tries(3, false, FATE_KILLED, 20), 0);
    assert_int_equal(bones_in_tries(depth, true, FATE_KILLED, 20) + bones_in_tries(depth, false, FATE_QUIT, 20), 0);
    arena_enter(g, depth, drawing, NULL);
    for (get_killed(g, NULL); !memory->exists[FILE_BONES]; rng_word(&g->rng)) {
        memory->host.remove(memory, FILE_XLOGFILE);
        record_ending(g, 0);
    }
    arena_free(g);

    int found = 0;
    for (int i = 0; i < 110; i++) {
        struct memory_host *copy = memory_host_copy(memory);
        struct birth birth = test_birth(1);
        birth.exploring = i >= 100;
        g = hosted_game(copy, birth);
        g->rng = rng_start(birth.seed, 1000 + (uint64_t)i);
        descend(g, depth);
        assert_int_equal(g->hero.bones_met, !copy->exists[FILE_BONES]);
        assert_false(g->hero.bones_met && birth.exploring);
        found += g->hero.bones_met;
        finish(g, copy);
    }
    assert_odds(found, 100, 1.0 / 3);
    memory_host_free(memory);
}

TEST(bones_hold_ghost_grave_and_cursed_gear)
{
    enum { SWORDS = 200 };
    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    g->you->level = 9;
    g->you->hp.most = 77;
    properties_refresh(g, g->you);
    for (int i = 0; i < SWORDS; i++) {
        item_put_in_pack(g, item_new(g, OBJECT_LONG_SWORD), g->you);
    }
    arena_monster(g, "newt", step_toward(deathbed(), SOUTH));
    make_tame(g, arena_monster(g, "little dog", step_toward(deathbed(), EAST)));
    die_plainly(g);

    g = finder(memory, 2);
    const struct creature *ghost = find_species(g, SPECIES_GHOST);
    const struct creature *dog = find_species(g, SPECIES_LITTLE_DOG);
    assert_true(ghost && ghost->dozing && ghost->level == 9 && ghost->hp.most == 77 && ghost->hp.now == 77);
    assert_true(same_pos(ghost->at, deathbed()) && find_species(g, SPECIES_NEWT) && !dog->tameness && !dog->peaceful);
    struct text name = {0};
    add_true_creature_name(ghost, &name);
    assert_string_equal(scratch_keep(g, &name), "the ghost of Tester");
    assert_int_equal(terrain_at(g, deathbed()), TERRAIN_GRAVE);
    assert_string_equal(engraving_at(g, deathbed())->words, "Tester, killed by a falling rock");
    assert_string_equal(find_item(heap(g), OBJECT_CORPSE)->name, "Tester");
    int cursed = 0;
    EACH (item, item, heap(g)) {
        cursed += item->blessing < 0;
    }
    assert_int_equal(count_items(heap(g), OBJECT_LONG_SWORD), SWORDS);
    assert_odds(cursed, SWORDS, 0.8);
    quit_game(g);
    assert_has(&memory->files[FILE_XLOGFILE], "flags=0x5", "bones=0", "flags=0x1", "bones=1");
    finish(g, memory);
}

TEST(bones_forget_what_must_not_carry_over)
{
    static const enum object prizes[][2] = {
        {OBJECT_AMULET_OF_YENDOR, OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR},
        {OBJECT_BELL_OF_OPENING, OBJECT_BELL},
        {OBJECT_CANDELABRUM_OF_INVOCATION, OBJECT_LONG_CANDLE},
        {OBJECT_BOOK_OF_THE_DEAD, OBJECT_SPELLBOOK_OF_BLANK_PAPER}};
    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    struct item *sack = arena_give(g, g->you, "sack", SLOT_NONE);
    for (int i = 0; i < COUNT_OF(prizes); i++) {
        item_put_inside(g, item_new(g, prizes[i][0]), sack);
    }
    arena_give(g, g->you, "+3 mace named Thumper", SLOT_NONE);
    item_put_in_pack(g, make_artifact(g, ARTIFACT_EXCALIBUR), g->you);
    item_put_in_pack(g, make_artifact(g, ARTIFACT_MJOLLNIR), g->you);
    arena_monster(g, "Juiblex", step_toward(deathbed(), EAST));
    arena_monster(g, "Orcus", step_toward(deathbed(), WEST));
    arena_monster(g, "Medusa", step_toward(deathbed(), SOUTH));
    die_plainly(g);

    g = successor(memory, 2);
    set_add(g->artifacts, ARTIFACT_EXCALIBUR);
    g->born[SPECIES_JUIBLEX] = 1;
    set_add(g->you->intrinsics, PROP_BLINDNESS);
    properties_refresh(g, g->you);
    descend(g, plain_depth(g));
    const struct item *mace = find_item(heap(g), OBJECT_MACE);
    assert_true(mace->enchantment == 3 && !mace->power_known && !mace->blessing_known && !mace->seen && !mace->name);
    for (int i = 0; i < COUNT_OF(prizes); i++) {
        const struct item_list *contents = &find_item(heap(g), OBJECT_SACK)->contents;
        assert_true(!find_item(contents, prizes[i][0]) && find_item(contents, prizes[i][1]));
    }
    assert_int_equal(find_item(heap(g), OBJECT_LONG_SWORD)->artifact, ARTIFACT_NONE);
    assert_int_equal(find_item(heap(g), OBJECT_WAR_HAMMER)->artifact, ARTIFACT_MJOLLNIR);
    assert_true(artifact_exists(g, ARTIFACT_MJOLLNIR));
    assert_true(!find_species(g, SPECIES_JUIBLEX) && !find_species(g, SPECIES_MEDUSA) &&
                find_species(g, SPECIES_ORCUS));
    assert_null(makemon(g, (struct spawn){.species = SPECIES_ORCUS}));
    assert_int_equal(cell_at(g, deathbed())->memory.terrain, TERRAIN_NONE);
    finish(g, memory);
}

TEST(bones_forget_a_shop_ban)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    arena_monster(g, "shopkeeper", step_toward(deathbed(), EAST))->account.banned = true;
    die_plainly(g);
    g = finder(memory, 2);
    const struct creature *keeper = find_species(g, SPECIES_SHOPKEEPER);
    assert_non_null(keeper);
    assert_false(keeper->account.banned);
    finish(g, memory);
}

TEST(manner_of_death_shapes_the_remains)
{
    static const struct {
        const char *killer;
        enum fate fate;
        enum species born, risen;
    } deaths[] = {{"barrow wight", FATE_NONE, SPECIES_HUMAN, SPECIES_WRAITH},
                  {"gnome mummy", FATE_NONE, SPECIES_HUMAN, SPECIES_HUMAN_MUMMY},
                  {"gnome mummy", FATE_NONE, SPECIES_DWARF, SPECIES_DWARF_MUMMY},
                  {"vampire lord", FATE_NONE, SPECIES_HUMAN, SPECIES_VAMPIRE},
                  {"ghoul", FATE_NONE, SPECIES_HUMAN, SPECIES_GHOUL},
                  {"green slime", FATE_SLIMED, SPECIES_HUMAN, SPECIES_GREEN_SLIME},
                  {"cockatrice", FATE_PETRIFIED, SPECIES_HUMAN, SPECIES_NONE}};
    for (int i = 0; i < COUNT_OF(deaths); i++) {
        struct memory_host *memory = memory_host_new();
        struct game *g = doomed(memory, 1);
        g->you->species = g->you->form = deaths[i].born;
        properties_refresh(g, g->you);
        arena_give(g, g->you, "mace", SLOT_WEAPON);
        die(g, (struct cause){.by = arena_monster(g, deaths[i].killer, step_toward(deathbed(), EAST)),
                              .fate = deaths[i].fate});

        g = finder(memory, 2);
        const struct item *statue = find_item(heap(g), OBJECT_STATUE);
        const struct creature *risen = creature_at(g, deathbed());
        assert_true(!find_species(g, SPECIES_GHOST) && !find_item(heap(g), OBJECT_CORPSE));
        assert_true(deaths[i].risen ? risen->species == deaths[i].risen : statue != NULL);
        assert_string_equal(deaths[i].risen ? risen->name : statue->name, "Tester");
        assert_non_null(find_item(deaths[i].risen ? &risen->pack : &statue->contents, OBJECT_MACE));
        finish(g, memory);
    }
}

TEST(petrified_hero_leaves_a_role_statue)
{
    static const struct {
        const char *killer;
        enum fate fate;
        bool statue;
    } deaths[] = {{"Medusa", FATE_PETRIFIED, true},
                  {"cockatrice", FATE_NONE, true},
                  {"chickatrice", FATE_NONE, true},
                  {"pyrolisk", FATE_NONE, false}};
    for (int i = 0; i < COUNT_OF(deaths); i++) {
        struct memory_host *memory = memory_host_new();
        struct game *g = doomed(memory, 1);
        struct creature *killer = arena_monster(g, deaths[i].killer, step_toward(deathbed(), EAST));
        die(g, (struct cause){.by = killer, .fate = deaths[i].fate});

        g = finder(memory, 1);
        const struct item *statue = find_item(heap(g), OBJECT_STATUE);
        assert_int_equal(statue && statue->species == SPECIES_VALKYRIE && strcmp(statue->name, "Tester") == 0,
                         deaths[i].statue);
        assert_int_equal(find_species(g, SPECIES_GHOST) != NULL, !deaths[i].statue);
        assert_int_equal(find_item(heap(g), OBJECT_CORPSE) != NULL, !deaths[i].statue);
        finish(g, memory);
    }
}

TEST(bones_timers_follow_the_new_clock)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    g->turn = 50000;
    struct item *corpse = item_put_on_floor(g, make_corpse(g, SPECIES_JACKAL), step_toward(deathbed(), SOUTH));
    corpse->age -= 20;
    timer_set(g, corpse, TIMER_ROT, 30);
    status_set(g, arena_monster(g, "newt", step_toward(deathbed(), EAST)), STATUS_CONFUSED, 30);
    properties_refresh(g, find_species(g, SPECIES_NEWT));
    die_plainly(g);

    g = successor(memory, 2);
    g->turn = 500;
    descend(g, plain_depth(g));
    corpse = top_item_at(g, step_toward(deathbed(), SOUTH));
    assert_int_equal(corpse->age, 480);
    assert_int_equal(corpse->timers[TIMER_ROT], 30);
    assert_int_equal(find_species(g, SPECIES_NEWT)->statuses[STATUS_CONFUSED], 30);
    finish(g, memory);
}

static void expect_refusal(const struct memory_host *original, const struct text *bytes, const char *cause)
{
    struct memory_host *memory = memory_host_copy(original);
    memory->host.replace(memory, FILE_BONES, bytes);
    struct game *g = finder(memory, 2);
    assert_true(g->hero.bones_met == 0 && g->level->rooms.count > 1);
    assert_true(!memory->exists[FILE_BONES] && !memory->exists[FILE_CLAIMED_BONES] && memory->exists[FILE_BAD_BONES]);
    assert_has(&memory->files[FILE_ERRORLOG], "set aside", cause);
    arena_free(g);
    memory_host_free(memory);
}

static void make_of_later_format(const struct text *good, struct text *out)
{
    size_t head = strcspn(good->bytes, "\n") + 1;
    struct bones bones = {0};
    text_truncate(out, 0);
    assert_true(unpack(&(struct text){.bytes = good->bytes + head, .length = good->length - head}, bones_layout(),
                       &bones, out));
    bones.format++;
    text_add_bytes(out, good->bytes, head);
    pack(out, bones_layout(), &bones);
    saved_release(bones_layout(), &bones);
}

TEST(bad_bones_give_a_fresh_level)
{
    struct memory_host *memory = memory_host_new();
    die_plainly(doomed(memory, 1));
    const struct text *good = &memory->files[FILE_BONES];
    struct text bad = {0};
    expect_refusal(memory, &bad, "not a TeNetHack bones file");
    for (size_t spot = 20; spot < good->length; spot += good->length / 8) {
        text_truncate(&bad, 0);
        text_add_bytes(&bad, good->bytes, spot);
        expect_refusal(memory, &bad, "damaged");
        text_add_bytes(&bad, good->bytes + spot, good->length - spot);
        bad.bytes[spot] ^= 0x10;
        expect_refusal(memory, &bad, "damaged");
    }
    memset(text_extend(&bad, 2 << 20), 0, 2 << 20);
    expect_refusal(memory, &bad, "too large");
    make_of_later_format(good, &bad);
    expect_refusal(memory, &bad, "later format");

    struct game *g = doomed(memory, 1);
    arena_enter(g, plain_depth(g) + 1, drawing, NULL);
    end_game(g, (struct cause){.what = "a test"});
    text_truncate(&bad, 0);
    bones_make(g, &bad);
    expect_refusal(memory, &bad, "some other level");
    arena_free(g);
    text_free(&bad);
    memory_host_free(memory);
}

/* Has a change made to the level in a bones file, leaving its checksums right. */
static void tamper(const struct text *good, void (*change)(struct level *level), struct text *out)
{
    size_t head = strcspn(good->bytes, "\n") + 1;
    struct bones bones = {0};
    struct level *level = allocate(1, sizeof *level);
    assert_true(unpack(&(struct text){.bytes = good->bytes + head, .length = good->length - head}, bones_layout(),
                       &bones, out));
    assert_true(unpack(&bones.level, level_layout(), level, out));
    change(level);
    text_truncate(&bones.level, 0);
    pack(&bones.level, level_layout(), level);
    text_add_bytes(out, good->bytes, head);
    pack(out, bones_layout(), &bones);
    saved_release(level_layout(), level);
    saved_release(bones_layout(), &bones);
    free(level);
}

static void stray(struct level *level)
{
    level->creatures.at[0]->at.y = -100;
}

static void share_a_handle(struct level *level)
{
    level->creatures.at[0]->self = level->creatures.at[1]->self;
}

static void lose_a_handle(struct level *level)
{
    level->creatures.at[0]->self.id = 0;
}

static void lose_an_items_handle(struct level *level)
{
    level->cells[square_index(deathbed())].pile.at[0]->self.id = 0;
}

static void swallow_itself(struct level *level)
{
    level->creatures.at[0]->host = level->creatures.at[0]->self;
    level->creatures.at[0]->bond = BOND_SWALLOWED;
}

static void add_vast_room(struct level *level)
{
    struct room *room = allocate(1, sizeof *room);
    *room = (struct room){.low = {1, 1}, .high = {120, 120}, .kind = ROOM_ZOO, .patch = 1};
    list_append(&level->rooms.any, room);
    level->creatures.at[0]->post = (struct post){.place = 1, .at = {100, 100}};
}

static void pave_the_stairs(struct level *level)
{
    level->cells[square_index(pos_at(ARENA_LEFT, ARENA_TOP))].terrain = TERRAIN_FLOOR;
}

TEST(bones_that_are_whole_but_senseless_are_refused)
{
    static void (*const changes[])(struct level *) = {
        stray, share_a_handle, lose_a_handle, lose_an_items_handle, swallow_itself, add_vast_room, pave_the_stairs};
    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    arena_monster(g, "newt", step_toward(deathbed(), EAST));
    die_plainly(g);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        struct text bad = {0};
        tamper(&memory->files[FILE_BONES], changes[i], &bad);
        expect_refusal(memory, &bad, ": ");
        text_free(&bad);
    }
    memory_host_free(memory);
}

TEST(a_game_leaves_bones_once_and_replaces_none)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    end_game(g, (struct cause){.what = "a test"});
    record_ending(g, 0);
    int written = memory->written_at[FILE_BONES];
    die_plainly(doomed(memory, 2));
    assert_true(written > 0 && memory->written_at[FILE_BONES] == written);
    memory->host.remove(memory, FILE_BONES);
    record_ending(g, 0);
    assert_false(memory->exists[FILE_BONES]);
    finish(g, memory);
}

TEST(bones_pools_keep_games_apart)
{
    struct memory_host *memory = memory_host_new();
    memory->host.bones_pools = 3;
    die_plainly(doomed(memory, 1));
    for (int later = 1; later <= 3; later++) {
        memory->time++;
        struct game *g = finder(memory, 1);
        assert_int_equal(g->hero.bones_met, later == 3);
        arena_free(g);
    }
    memory_host_free(memory);
}

TEST(a_replay_finds_the_same_bones_without_the_file)
{
    struct memory_host *memory = memory_host_new();
    die_plainly(doomed(memory, 1));
    struct birth birth = test_birth(2);
    struct puppet puppet;
    struct text report = {0};
    birth.debugging = true;
    puppet_init(&puppet);
    struct game *g = game_new(&birth, &puppet.client, &memory->host);
    puppet.text = scratch_format(g, "%d", plain_depth(g));
    puppet.command = (struct command){.kind = COMMAND_LEVEL_TELEPORT};
    game_step(g);
    assert_int_equal(g->hero.bones_met, 1);
    memory->host.remove(memory, FILE_CHECKPOINT);
    struct game *resumed = game_resume("Tester", &puppet.client, &memory->host, &report);
    assert_string_equal(text_string(&report), "");
    assert_same_state(g, resumed);
    game_free(resumed);
    game_free(g);
    text_free(&report);
    text_free(&puppet.told);
    memory_host_free(memory);
}

/* In a shop if the level has one, and otherwise in any special room. */
static void step_into_trouble(struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        struct pos at = room->kind ? free_square_near(g, g->you, room->low) : NOWHERE;
        if (on_map(at) && !host_of_hero(g)) {
            creature_move(g, g->you, at);
        }
    }
}

TEST(bones_of_real_levels_are_sound_and_playable)
{
    int shops = 0;
    for (int seed = 1; seed <= test_effort(40, 1500); seed++) {
        struct memory_host *memory = memory_host_new();
        struct game *g = successor(memory, seed);
        int depth = 4 + seed % 16;
        descend(g, depth);
        step_into_trouble(g);
        arena_give(g, g->you, "3 daggers", SLOT_WEAPON);
        bool in_shop = host_of_hero(g) != NULL;
        die_plainly(g);
        bool left = memory->exists[FILE_BONES];
        g = successor(memory, seed);
        descend(g, depth);
        assert_string_equal(text_string(&memory->files[FILE_ERRORLOG]), "");
        assert_int_equal(g->hero.bones_met, left);
        EACH (room, room, &g->level->rooms) {
            const struct creature *keeper = room->trade ? keeper_of(g, room) : NULL;
            assert_true(!room->trade || (keeper && keeper->peaceful && amount_owed(g, keeper) == 0));
        }
        shops += left && in_shop;
        g->you->hp.now = g->you->hp.most = 5000;
        for (int turn = 0; turn < 10 && !game_is_over(g); turn++) {
            arena_play(g, (struct command){.kind = COMMAND_WAIT});
        }
        finish(g, memory);
    }
    assert_true(shops > 0);
}

static bool death_leaves_bones(enum special special)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    warp_to(g, special_place(g, special));
    die_plainly(g);
    bool left = memory->exists[FILE_BONES];
    memory_host_free(memory);
    return left;
}

TEST(black_market_leaves_no_bones)
{
    assert_true(death_leaves_bones(SPECIAL_BIGROOM));
    assert_false(death_leaves_bones(SPECIAL_MARKET));

    struct memory_host *memory = memory_host_new();
    struct game *g = doomed(memory, 1);
    struct creature *sam = arena_monster(g, "One-Eyed Sam", step_toward(deathbed(), EAST));
    arena_monster(g, "jackal", step_toward(deathbed(), WEST));
    die(g, (struct cause){.by = sam});
    g = finder(memory, 1);
    assert_non_null(find_species(g, SPECIES_JACKAL));
    assert_null(find_species(g, SPECIES_ONE_EYED_SAM));
    finish(g, memory);
}

TEST(a_seeded_game_owes_nothing_to_its_playground)
{
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    birth.seeded = true;
    text_add(&memory->files[FILE_RECORD],
             "0.1.0 900 0 3 3 0 30 1 20260102 20260101 5 Wiz Elf Mal Cha Bob,killed by a newt\n");
    memory->exists[FILE_RECORD] = true;
    struct game *g = hosted_game(memory, birth);
    for (int depth = 4; depth < 20; depth++) {
        descend(g, depth);
    }
    g->hooks.read_forerunners(g);
    assert_has(&memory->files[FILE_JOURNAL], "=bones \n");
    assert_string_equal(memory->shelf, "");
    assert_int_equal(g->forerunners.length, 0);
    finish(g, memory);
}
