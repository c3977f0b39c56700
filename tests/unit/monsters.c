/* Monsters at large: the first pet, sleep and fear, and every species let loose. */
#include "rules/ai/act.h"
#include "rules/ai/fear.h"
#include "rules/spawn/makemon.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/level.h"

enum { STURDY = 30000 };

static const struct command waiting = {.kind = COMMAND_WAIT, .no_pickup = true};

static void wait_for(struct game *g, int actions)
{
    for (int i = 0; i < actions && !game_is_over(g); i++) {
        g->you->hp = (struct health){STURDY, STURDY};
        arena_play(g, waiting);
    }
}

static struct creature *find_pet(const struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->tameness) {
            return creature;
        }
    }
    return NULL;
}

static void keep_only(struct game *g, const struct creature *pet)
{
    set_add(here(g)->traits, LEVEL_BARREN);
    EACH (creature, creature, creatures_now(g)) {
        if (creature != pet && !is_hero(g, creature)) {
            creature_remove(g, creature);
        }
    }
    EACH_SQUARE (at) {
        cell_at(g, at)->trap = TRAP_NONE;
        cell_at(g, at)->trap_known = false;
    }
    arena_check(g);
}

TEST(hero_starts_beside_a_tame_pet)
{
    static char cat_name[] = "Tom";
    static char dog_name[] = "Rex";
    int near = 0;
    int fights = 0;
    for (int seed = 1; seed <= 20; seed++) {
        struct birth birth = test_birth(seed);
        birth.no_pet = false;
        birth.pet = seed % 2 ? SPECIES_KITTEN : SPECIES_LITTLE_DOG;
        birth.cat_name = cat_name;
        birth.dog_name = dog_name;
        struct puppet puppet;
        puppet_init(&puppet);
        struct game *g = game_new(&birth, &puppet.client, NULL);
        struct creature *pet = find_pet(g);
        assert_non_null(pet);
        assert_int_equal(pet->species, birth.pet);
        assert_string_equal(pet->name, seed % 2 ? "Tom" : "Rex");
        assert_int_equal(distance(pet->at, g->you->at), 1);

        keep_only(g, pet);
        pet->hp = (struct health){STURDY, STURDY};
        wait_for(g, 30);
        near += distance(pet->at, g->you->at) <= 4;
        struct creature *foe = makemon(g, (struct spawn){.species = SPECIES_LICHEN, .at = pet->at, .hostile = true});
        foe->hp = (struct health){STURDY, STURDY};
        wait_for(g, 30);
        fights += foe->hp.now < STURDY;
        game_free(g);
        text_free(&puppet.told);
    }
    assert_in_range(near, 16, 20);
    assert_in_range(fights, 16, 20);
}

TEST(every_canine_and_human_wakes_at_once)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->you->role = ROLE_WIZARD;
    properties_refresh(g, g->you);
    for (enum species species = SPECIES_NONE + 1; species != SPECIES_COUNT; species++) {
        if (species_defs[species].symbol.symbol != 'd' && !species_is(species, TRAIT_HUMAN)) {
            continue;
        }
        struct creature *sleeper = arena_monster(g, species_defs[species].name, pos_at(g->you->at.x + 9, g->you->at.y));
        sleeper->dozing = true;
        sleeper->mind.busy = 1;
        properties_refresh(g, sleeper);
        monster_act(g, sleeper);
        assert_false(sleeper->dozing);
        creature_remove(g, sleeper);
    }
    arena_free(g);
}

static bool fears_hero(struct game *g, const char *species)
{
    struct creature *monster = arena_monster(g, species, step_toward(g->you->at, EAST));
    bool fears = fears_square(g, monster, g->you->at);
    creature_remove(g, monster);
    return fears;
}

TEST(elbereth_fails_against_the_great_and_in_gehennom_and_on_the_planes)
{
    static const char *const fearless[] = {"shopkeeper", "guard", "couatl", "Aleax",      "Angel",           "ki-rin",
                                           "Archon",     "Death", "Famine", "Pestilence", "Wizard of Yendor"};
    struct game *g = arena_new(1, NULL, NULL);
    engrave(g, g->you->at, WRITING_BURNED, "Elbereth");
    for (int i = 0; i < COUNT_OF(fearless); i++) {
        assert_false(fears_hero(g, fearless[i]));
    }
    assert_true(fears_hero(g, "jackal"));
    EACH (place, place, &g->places) {
        if (place->branch == BRANCH_GEHENNOM || place->branch == BRANCH_PLANES || place->branch == BRANCH_ENDGAME) {
            here(g)->traits = place->traits;
            assert_false(fears_hero(g, "jackal"));
        }
    }
    arena_free(g);
}

/* arena_play() checks every invariant after each action. */
TEST(every_species_can_be_a_foe_a_bystander_and_a_pet)
{
    static const char lair[] = "a....+###  \n..}..|  #  \n.....|  #  \n..0..:##@.b\n        ...\n";
    for (enum species species = SPECIES_NONE + 1; species != SPECIES_COUNT; species++) {
        struct labels labels;
        struct game *g = arena_new(species, lair, &labels);
        arena_give(g, g->you, "leather armor", SLOT_SUIT);
        arena_give(g, g->you, "50 gold pieces", SLOT_NONE);
        item_put_on_floor(g, item_new(g, OBJECT_DAGGER), labels.at['a']);
        item_put_on_floor(g, item_new(g, OBJECT_TRIPE_RATION), labels.at['b']);
        assert_non_null(makemon(g, (struct spawn){.species = species, .at = labels.at['a'], .hostile = true}));
        makemon(g, (struct spawn){.species = species, .at = labels.at['a'], .peaceful = true});
        makemon(g, (struct spawn){.species = species, .at = labels.at['b'], .tame = true});
        wait_for(g, test_effort(30, 500));
        arena_free(g);
    }
}
