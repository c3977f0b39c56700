/* Monsters at large: the first pet, and every species let loose. */
#include "rules/spawn/makemon.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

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
