/* The odds and formulas of making monsters, and of what they leave. */
#include "rules/spawn/makemon.h"

#include "rules/ai/appraise.h"
#include "rules/ai/feud.h"
#include "rules/body/experience.h"
#include "rules/spawn/remains.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"

#include <string.h>

enum { SAMPLES = 2000 };

static struct game *arena_at(int depth, int hero_level)
{
    struct game *g = arena_new(depth, NULL, NULL);
    if (depth > 1) {
        arena_enter(g, depth, NULL, NULL);
    }
    g->you->level = hero_level;
    properties_refresh(g, g->you);
    return g;
}

static void clear_level(struct game *g)
{
    EACH (creature, creature, creatures_now(g)) {
        if (!is_hero(g, creature)) {
            creature_remove(g, creature);
        }
    }
    world_sweep(g);
    memset(g->born, 0, sizeof g->born);
}

/* The last one made is done away with first. */
static struct creature *sample(struct game *g, enum species species)
{
    clear_level(g);
    return makemon(g, (struct spawn){.species = species, .at = step_toward(g->you->at, EAST)});
}

static int arrivals_in_14000_turns(struct game *g)
{
    int arrivals = 0;
    for (int turn = 0; turn < 14000; turn++) {
        spawn_turn(g);
        if (g->level->creatures.count > 1) {
            arrivals++;
            assert_false(hero_sees(g, g->level->creatures.at[1]->at));
            clear_level(g);
        }
    }
    return arrivals;
}

TEST(new_monsters_appear_out_of_sight)
{
    struct game *g = arena_new(1, "@....  .....\n.....  .....\n", NULL);
    set_remove(here(g)->traits, LEVEL_BARREN);
    assert_odds(arrivals_in_14000_turns(g), 14000, 1.0 / 70);
    int castle = top_of(g, BRANCH_GATEWAY)->depth - 1;
    EACH (place, place, &g->places) {
        if (!set_has(place->traits, LEVEL_BARREN)) {
            assert_int_equal(set_has(place->traits, LEVEL_TEEMING), place->depth > castle);
        }
    }
    here(g)->traits = top_of(g, BRANCH_GATEWAY)->traits;
    assert_odds(arrivals_in_14000_turns(g), 14000, 1.0 / 50);
    begin_feud(g);
    assert_odds(arrivals_in_14000_turns(g), 14000, 1.0 / 25);
    arena_free(g);
}

TEST(random_species_fit_a_difficulty_window)
{
    for (int depth = 1; depth <= 21; depth += 5) {
        struct game *g = arena_at(depth, 3);
        for (int i = 0; i < SAMPLES; i++) {
            enum species species = random_species(g, 0);
            assert_in_range(species_defs[species].difficulty, max(depth / 6, 1), (depth + 3) / 2);
            assert_false(species_is(species, TRAIT_UNIQUE) || species_is(species, TRAIT_SPECIAL_ONLY));
        }
        arena_free(g);
    }
    struct game *g = arena_at(1, 20);
    g->hero.deepest = 40;
    arena_give(g, g->you, "Amulet of Yendor", SLOT_NONE);
    set_add(g->genocided, SPECIES_TROLL);
    g->born[SPECIES_VAMPIRE] = 120;
    for (int hellish = 0; hellish < 2; hellish++) {
        bits_assign(here(g)->traits.bits, LEVEL_HELLISH, hellish);
        int infernal = 0;
        for (int i = 0; i < SAMPLES; i++) {
            enum species species = random_species(g, 0);
            assert_in_range(species_defs[species].difficulty, 40 / 6, (40 + 20) / 2);
            assert_true(species != SPECIES_TROLL && species != SPECIES_VAMPIRE);
            infernal += species_is(species, TRAIT_HELL_ONLY);
        }
        assert_int_equal(infernal > 0, hellish);
    }
    arena_free(g);
}

TEST(special_attacks_raise_experience_award)
{
    /* At level 1 each is worth 2, and then for its speed and armor, and for its attacks. */
    static const struct {
        const char *species;
        int body, attacks;
    } foes[] = {{"jackal", 0, 0},
                {"gnome", 0, 5},
                {"kobold shaman", 0, 10 + 1},
                {"grid bug", 0, 2},
                {"wraith", 0, 3 + 50},
                {"chickatrice", 0, 3 + 50 + 50},
                {"lichen", 0, 3 + 1},
                {"giant eel", 16, 3 + 1000}};
    struct game *g = arena_at(1, 1);
    for (int i = 0; i < COUNT_OF(foes); i++) {
        struct creature *foe = arena_monster(g, foes[i].species, step_toward(g->you->at, EAST));
        foe->level = 1;
        assert_int_equal(experience_worth(g, foe), 2 + foes[i].body + foes[i].attacks);
        creature_remove(g, foe);
    }
    arena_free(g);
}

TEST(random_species_are_weighted_by_frequency)
{
    struct game *g = arena_at(1, 1);
    int drawn[SPECIES_COUNT] = {0};
    for (int i = 0; i < 10 * SAMPLES; i++) {
        drawn[random_species(g, 0)]++;
    }
    assert_in_range(10 * drawn[SPECIES_NEWT] / drawn[SPECIES_FOX], 43, 57);
    arena_free(g);
}

TEST(extinct_species_give_way_to_others_and_uniques_are_born_once)
{
    struct game *g = arena_at(1, 1);
    for (enum species species = SPECIES_NONE; species != SPECIES_COUNT; species++) {
        g->born[species] = species_defs[species].difficulty == 1 ? 120 : 0;
    }
    g->born[SPECIES_NEWT] = 119;
    assert_non_null(makemon(g, (struct spawn){0}));
    assert_int_equal(g->born[SPECIES_NEWT], 120);
    assert_true(species_defs[random_species(g, 0)].difficulty > 1);
    assert_non_null(makemon(g, (struct spawn){.species = SPECIES_ORACLE}));
    assert_null(makemon(g, (struct spawn){.species = SPECIES_ORACLE}));
    arena_free(g);
}

TEST(monster_level_and_health_scale_with_depth)
{
    static const struct {
        enum species species;
        int depth, hero_level, level;
    } cases[] = {
        {SPECIES_TIGER, 1, 1, 5},   {SPECIES_TIGER, 6, 1, 6},   {SPECIES_TIGER, 11, 1, 7},
        {SPECIES_TIGER, 11, 10, 8}, {SPECIES_TIGER, 21, 30, 9}, {SPECIES_JACKAL, 21, 30, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game *g = arena_at(cases[i].depth, cases[i].hero_level);
        int level = cases[i].level;
        int total = 0;
        for (int n = 0; n < SAMPLES; n++) {
            const struct creature *monster = sample(g, cases[i].species);
            assert_int_equal(monster->level, level);
            assert_in_range(monster->hp.now, max(level, 1), level ? 8 * level : 4);
            total += monster->hp.most;
        }
        int expected = level ? 45 * level : 25;
        assert_in_range(10 * total / SAMPLES, expected * 92 / 100, expected * 108 / 100);
        assert_int_equal(sample(g, SPECIES_STRAW_GOLEM)->hp.most, 20);
        assert_int_equal(sample(g, SPECIES_WOOD_GOLEM)->hp.most, 50);
        arena_free(g);
    }
}

TEST(social_monsters_arrive_in_groups)
{
    static const struct {
        enum species species;
        int hero_level, most, per_hundred;
    } cases[] = {
        {SPECIES_FOX, 5, 0, 0},           {SPECIES_JACKAL, 5, 3, 100},     {SPECIES_JACKAL, 1, 1, 50},
        {SPECIES_KILLER_BEE, 5, 10, 433}, {SPECIES_KILLER_BEE, 4, 5, 207}, {SPECIES_KILLER_BEE, 2, 2, 120},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game *g = arena_at(1, cases[i].hero_level);
        int total = 0;
        int most = 0;
        for (int n = 0; n < SAMPLES; n++) {
            clear_level(g);
            makemon(g, (struct spawn){.species = cases[i].species, .at = g->you->at, .in_group = true});
            total += g->born[cases[i].species] - 1;
            most = max(most, g->born[cases[i].species] - 1);
        }
        assert_int_equal(most, cases[i].most);
        assert_in_range(100 * total / SAMPLES, cases[i].per_hundred * 9 / 10, cases[i].per_hundred * 11 / 10);
        arena_free(g);
    }
}

static int percent_carrying(struct game *g, enum species species, enum object kind)
{
    int count = 0;
    for (int i = 0; i < SAMPLES / 10; i++) {
        count += find_item(&sample(g, species)->pack, kind) != NULL;
    }
    return 1000 * count / SAMPLES;
}

static int per_thousand_with_magic(struct game *g, enum species species, enum purpose purpose)
{
    int count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        EACH (item, item, &sample(g, species)->pack) {
            count += purpose_of(item->kind) == purpose;
        }
    }
    return 1000 * count / SAMPLES;
}

TEST(monsters_start_with_fitting_gear)
{
    struct game *g = arena_at(6, 1);
    assert_in_range(percent_carrying(g, SPECIES_DWARF, OBJECT_PICK_AXE), 50, 85);
    assert_int_equal(equipped(sample(g, SPECIES_DWARF), SLOT_BOOTS)->kind, OBJECT_IRON_SHOES);
    assert_in_range(percent_carrying(g, SPECIES_GREEN_ELF, OBJECT_ELVEN_DAGGER), 30, 70);
    assert_in_range(percent_carrying(g, SPECIES_URUK_HAI, OBJECT_ORCISH_SHORT_SWORD), 15, 50);
    assert_in_range(percent_carrying(g, SPECIES_SOLDIER, OBJECT_K_RATION), 30, 70);
    assert_non_null(equipped(sample(g, SPECIES_SOLDIER), SLOT_SUIT));
    assert_in_range(percent_carrying(g, SPECIES_STONE_GIANT, OBJECT_BOULDER), 30, 70);
    assert_in_range(percent_carrying(g, SPECIES_STONE_GIANT, OBJECT_JADE), 1, 20);
    assert_int_equal(percent_carrying(g, SPECIES_ELF_MUMMY, OBJECT_MUMMY_WRAPPING), 100);

    /* A soldier here is of level 6. */
    assert_in_range(per_thousand_with_magic(g, SPECIES_SOLDIER, PURPOSE_DEFENSE), 93, 147);
    assert_in_range(per_thousand_with_magic(g, SPECIES_SOLDIER, PURPOSE_OFFENSE), 58, 102);
    assert_in_range(per_thousand_with_magic(g, SPECIES_SOLDIER, PURPOSE_BOOST), 40, 80);
    assert_int_equal(per_thousand_with_magic(g, SPECIES_WOOD_NYMPH, PURPOSE_OFFENSE), 0);
    assert_int_equal(per_thousand_with_magic(g, SPECIES_TIGER, PURPOSE_DEFENSE), 0);
    int boxes = 0;
    for (int i = 0; i < SAMPLES; i++) {
        boxes += find_item(&sample(g, SPECIES_QUANTUM_MECHANIC)->pack, OBJECT_LARGE_BOX) != NULL;
    }
    assert_odds(boxes, SAMPLES, 1.0 / 20);
    arena_free(g);
}

TEST(some_monsters_are_born_peaceful)
{
    static const struct {
        enum race race;
        enum alignment alignment;
        enum species species;
        int least, most;
    } cases[] = {
        {RACE_HUMAN, ALIGNMENT_CHAOTIC, SPECIES_ORACLE, 100, 100},
        {RACE_HUMAN, ALIGNMENT_NEUTRAL, SPECIES_JACKAL, 0, 0},
        {RACE_DWARF, ALIGNMENT_LAWFUL, SPECIES_GNOME, 100, 100},
        {RACE_GNOME, ALIGNMENT_NEUTRAL, SPECIES_DWARF, 100, 100},
        {RACE_ELF, ALIGNMENT_CHAOTIC, SPECIES_GOBLIN, 0, 0},
        {RACE_ORC, ALIGNMENT_CHAOTIC, SPECIES_GREEN_ELF, 0, 0},
        {RACE_DWARF, ALIGNMENT_LAWFUL, SPECIES_DWARF_ZOMBIE, 0, 0},
        {RACE_HUMAN, ALIGNMENT_NEUTRAL, SPECIES_HOBBIT, 0, 0},
        {RACE_HUMAN, ALIGNMENT_LAWFUL, SPECIES_HOBBIT, 75, 90},
        {RACE_HUMAN, ALIGNMENT_NEUTRAL, SPECIES_DOG, 42, 54},
    };
    struct game *g = arena_at(1, 1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g->birth.character.race = cases[i].race;
        g->you->alignment = cases[i].alignment;
        int count = 0;
        for (int n = 0; n < SAMPLES; n++) {
            count += sample(g, cases[i].species)->peaceful;
        }
        assert_in_range(100 * count / SAMPLES, cases[i].least, cases[i].most);
    }
    arena_free(g);
}

struct leavings {
    int corpses, daggers, other_piles; /* each in a hundred deaths */
};

static struct leavings leavings_of(struct game *g, enum species species, const struct creature *killer)
{
    struct leavings found = {0};
    for (int i = 0; i < SAMPLES; i++) {
        clear_level(g);
        struct creature *victim = arena_monster(g, species_defs[species].name, step_toward(g->you->at, EAST));
        struct item *dagger = item_put_in_pack(g, item_new(g, OBJECT_DAGGER), victim);
        leave_remains(g, victim, killer);
        const struct item_list *pile = &cell_at(g, victim->at)->pile;
        const struct item *top = top_item_at(g, victim->at);
        bool corpse = top->kind == OBJECT_CORPSE && top->species == species;
        found.corpses += corpse;
        found.daggers += dagger->place == ITEM_ON_FLOOR;
        found.other_piles += pile->count > 1 + corpse;
        EACH (item, item, items_now(g, pile)) {
            item_destroy(g, item);
        }
    }
    return (struct leavings){100 * found.corpses / SAMPLES, 100 * found.daggers / SAMPLES,
                             100 * found.other_piles / SAMPLES};
}

TEST(dead_monsters_drop_gear_and_corpses)
{
    struct game *g = arena_at(1, 1);
    struct leavings jackal = leavings_of(g, SPECIES_JACKAL, g->you);
    assert_int_equal(jackal.daggers, 100);
    assert_in_range(jackal.other_piles, 13, 19);
    assert_in_range(jackal.corpses, 45, 54);
    assert_int_equal(leavings_of(g, SPECIES_JACKAL, NULL).other_piles, 0);
    assert_int_equal(leavings_of(g, SPECIES_GRID_BUG, g->you).other_piles, 0);
    assert_int_equal(leavings_of(g, SPECIES_GRID_BUG, g->you).corpses, 0);
    assert_int_equal(leavings_of(g, SPECIES_TIGER, NULL).corpses, 100);
    assert_int_equal(leavings_of(g, SPECIES_LIZARD, NULL).corpses, 100);
    assert_in_range(leavings_of(g, SPECIES_FOX, NULL).corpses, 29, 37);
    assert_in_range(leavings_of(g, SPECIES_NEWT, NULL).corpses, 29, 37);
    assert_in_range(leavings_of(g, SPECIES_SEWER_RAT, NULL).corpses, 21, 28);
    arena_free(g);
}

TEST(undead_leave_the_old_corpse_of_what_they_were_and_golems_their_stuff)
{
    struct game *g = arena_at(1, 1);
    struct creature *zombie = sample(g, SPECIES_ETTIN_ZOMBIE);
    leave_remains(g, zombie, NULL);
    assert_int_equal(top_item_at(g, zombie->at)->species, SPECIES_ETTIN);
    assert_int_equal(g->turn - top_item_at(g, zombie->at)->age, 180);
    struct creature *golem = sample(g, SPECIES_WOOD_GOLEM);
    leave_remains(g, golem, NULL);
    assert_in_range(count_items(&cell_at(g, golem->at)->pile, OBJECT_QUARTERSTAFF), 2, 8);
    arena_free(g);
}
