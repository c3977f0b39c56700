/* Monsters that grow, die out and change shape, and heroes who change unasked. */
#include "content/tales.h"
#include "rules/ai/behaviors.h"
#include "rules/ai/pet.h"
#include "rules/body/experience.h"
#include "rules/body/polymorph.h"
#include "rules/body/shifting.h"
#include "rules/effect/effect.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/remains.h"
#include "rules/spawn/species.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

/* Hours since 1970. */
enum { PLAIN_DAY = 252, PLAIN_NIGHT = 263, FULL_MOON_DAY = 516, FULL_MOON_NIGHT = 527 };

static struct creature *neighbor(struct game *g, const char *species)
{
    return arena_monster(g, species, step_toward(g->you->at, EAST));
}

/* Fails unless it changes on about one turn in `odds`. It is changed back each time. */
static void assert_shifts(struct game *g, struct creature *creature, int odds)
{
    enum { EXPECTED = 150, LEEWAY = 45 };
    int changes = 0;
    for (int turn = 0; turn < EXPECTED * odds; turn++) {
        shifting_turn(g, creature);
        changes += revert_form(g, creature);
    }
    assert_in_range(changes, EXPECTED - LEEWAY, EXPECTED + LEEWAY);
}

static void shift_until_changed(struct game *g, struct creature *creature)
{
    while (creature->form == creature->species) {
        shifting_turn(g, creature);
    }
}

static void assert_cured_by(struct game *g, const char *description)
{
    struct item *cure = arena_give(g, g->you, description, SLOT_NONE);
    g->you->lycanthropy = SPECIES_WEREWOLF;
    take_form(g, g->you, SPECIES_WEREWOLF);
    apply_effects(g, object_of(cure), (&(struct origin){.user = g->you, .item = cure}), g->you);
    assert_int_equal(g->you->lycanthropy, SPECIES_NONE);
    assert_int_equal(g->you->form, SPECIES_HUMAN);
}

TEST(lycanthrope_hero_changes_without_warning)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->you->lycanthropy = SPECIES_WEREWOLF;
    arena_give(g, g->you, "ring mail", SLOT_SUIT);
    arena_give(g, g->you, "orcish helm", SLOT_HELM);
    shift_until_changed(g, g->you);
    assert_int_equal(g->you->form, SPECIES_WEREWOLF);
    assert_int_equal(g->you->pack.count, 0);
    assert_int_equal(cell_at(g, g->you->at)->pile.count, 1);
    revert_form(g, g->you);
    g->hour = PLAIN_DAY;
    assert_shifts(g, g->you, 80);
    g->hour = PLAIN_NIGHT;
    assert_shifts(g, g->you, 60);

    arena_give(g, g->you, "ring of polymorph control", SLOT_LEFT_RING);
    for (arena_puppet(g)->keys = "n"; *arena_puppet(g)->keys;) {
        shifting_turn(g, g->you);
    }
    assert_int_equal(g->you->form, SPECIES_HUMAN);
    assert_cured_by(g, "holy water");
    assert_cured_by(g, "sprig of wolfsbane");
    arena_free(g);
}

TEST(werecreatures_shift_and_summon_packs)
{
    static const int odds[][2] = {{PLAIN_DAY, 50}, {PLAIN_NIGHT, 30}, {FULL_MOON_DAY, 10}, {FULL_MOON_NIGHT, 3}};
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *were = neighbor(g, "human werejackal");
    for (int i = 0; i < COUNT_OF(odds); i++) {
        g->hour = odds[i][0];
        assert_shifts(g, were, odds[i][1]);
    }
    were->hp = (struct health){20, 100};
    shift_until_changed(g, were);
    assert_int_equal(were->hp.now, 40);

    int calls = 0;
    int animals = 0;
    for (int action = 0; action < 1000; action++) {
        int before = animals;
        summon_pack(g, were);
        EACH (creature, animal, creatures_now(g)) {
            if (animal != were && !is_hero(g, animal) && creature_present(animal)) {
                assert_int_equal(form_of(animal)->symbol.symbol, 'd');
                creature_remove(g, animal);
                animals++;
            }
        }
        assert_in_range(animals - before, 0, 5);
        calls += animals > before;
        arena_check(g);
    }
    assert_in_range(calls, 66, 134);
    assert_in_range(10 * animals / calls, 24, 36);
    arena_free(g);
}

TEST(shapeshifters_keep_changing_form)
{
    static const char *const shifters[] = {"chameleon", "doppelganger", "sandestin"};
    for (int i = 0; i < COUNT_OF(shifters); i++) {
        struct game *g = arena_new(1, NULL, NULL);
        struct creature *shifter = neighbor(g, shifters[i]);
        enum species truth = shifter->species;
        assert_shifts(g, shifter, 6);
        take_form(g, shifter, SPECIES_RED_DRAGON);
        assert_true(creature_has(g, shifter, PROP_FIRE_RESISTANCE) && creature_has(g, shifter, PROP_FLYING));
        for (int deaths = 0; deaths < 40; deaths++) {
            leave_remains(g, shifter, NULL);
        }
        const struct item *corpse = find_item(&cell_at(g, shifter->at)->pile, OBJECT_CORPSE);
        assert_true(species_is(truth, TRAIT_NO_CORPSE) ? !corpse : corpse->species == truth);
        arena_give(g, g->you, "ring of protection from shape changers", SLOT_LEFT_RING);
        for (int turn = 0; turn < 50; turn++) {
            shifting_turn(g, shifter);
            assert_int_equal(shifter->form, truth);
        }
        arena_free(g);
    }
}

TEST(a_ring_of_polymorph_works_one_turn_in_a_hundred)
{
    struct game *g = arena_new(1, NULL, NULL);
    arena_give(g, g->you, "ring of polymorph", SLOT_LEFT_RING);
    arena_give(g, g->you, "gray dragon scales", SLOT_SUIT);
    assert_shifts(g, g->you, 100);
    arena_free(g);
}

TEST(polymorphed_monsters_keep_health_fraction)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *pet = neighbor(g, "hill orc");
    make_tame(g, pet);
    replace_string(&pet->name, "Gub");
    pet->hp = (struct health){50, 100};
    arena_give(g, pet, "ring mail", SLOT_SUIT);
    arena_give(g, pet, "orcish helm", SLOT_HELM);
    take_form(g, pet, SPECIES_WARHORSE);
    assert_string_equal(pet->name, "Gub");
    assert_int_equal(pet->tameness, 5);
    assert_int_equal(pet->hp.now, pet->hp.most / 2);
    assert_int_equal(pet->pack.count, 0);
    assert_int_equal(cell_at(g, pet->at)->pile.count, 1);
    take_form(g, pet, SPECIES_HILL_ORC);
    arena_give(g, pet, "green dragon scales", SLOT_SUIT);
    polymorph(g, pet);
    assert_int_equal(pet->form, SPECIES_GREEN_DRAGON);
    arena_free(g);
}

TEST(monsters_gain_levels_from_kills)
{
    static const struct {
        const char *species;
        int limit;
    } killers[] = {{"jackal", 5}, {"minotaur", 22}};
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *victim = arena_monster(g, "gnome", step_toward(g->you->at, WEST));
    victim->level = 3;
    for (int i = 0; i < COUNT_OF(killers); i++) {
        struct creature *killer = neighbor(g, killers[i].species);
        killer->level = 2;
        killer->hp = (struct health){9, 9};
        int best = 0;
        for (int kill = 0; kill < 200; kill++) {
            int level = killer->level;
            int before = killer->hp.most;
            reward_kill(g, killer, victim);
            best = max(best, killer->hp.most - before);
            assert_int_equal(killer->level, min(level + (killer->hp.most > 8 * level), killers[i].limit));
        }
        assert_int_equal(best, 4);
        assert_int_equal(killer->level, killers[i].limit);
        creature_remove(g, killer);
    }
    arena_free(g);
}

TEST(young_monsters_grow_into_adults)
{
    static const char *const lives[][5] = {
        {"kitten", "housecat", "large cat"},
        {"little dog", "dog", "large dog"},
        {"pony", "horse", "warhorse"},
        {"baby red dragon", "red dragon"},
        {"baby purple worm", "purple worm"},
        {"black naga hatchling", "black naga"},
        {"gnome", "gnome lord", "gnome king"},
        {"dwarf", "dwarf lord", "dwarf king"},
        {"Grey-elf", "elf-lord"},
        {"ogre", "ogre lord", "ogre king"},
        {"soldier", "sergeant", "lieutenant", "captain"},
        {"lich", "demilich", "master lich", "arch-lich"},
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(lives); i++) {
        struct creature *monster = neighbor(g, lives[i][0]);
        for (const char *const *stage = &lives[i][1]; *stage; stage++) {
            enum species young = monster->species;
            for (int gains = 0; gains < 20 && monster->species == young; gains++) {
                gain_level(g, monster);
            }
            assert_string_equal(form_of(monster)->name, *stage);
            assert_int_equal(monster->level, form_of(monster)->level);
        }
        creature_remove(g, monster);
    }
    arena_free(g);
}

TEST(species_go_extinct_after_120_births)
{
    static const struct {
        enum species species;
        int births;
    } limits[] = {{SPECIES_JACKAL, 120}, {SPECIES_NAZGUL, 9}, {SPECIES_ERINYS, 3}, {SPECIES_MEDUSA, 1}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(limits); i++) {
        g->born[limits[i].species] = 0;
        for (int born = 0; born < limits[i].births; born++) {
            assert_false(is_extinct(g, limits[i].species));
            creature_remove(g, makemon(g, (struct spawn){limits[i].species, .no_gear = true}));
        }
        assert_true(is_extinct(g, limits[i].species));
    }
    for (int draw = 0; draw < 200; draw++) {
        assert_int_not_equal(random_species(g, 0), SPECIES_JACKAL);
    }
    assert_null(makemon(g, (struct spawn){.species = SPECIES_MEDUSA}));
    arena_free(g);
}

TEST(some_monsters_can_never_be_tamed)
{
    static const char *const proud[] = {
        "shopkeeper", "aligned priest", "high priest",      "guard",  "Angel",   "couatl",
        "ki-rin",     "master lich",    "Wizard of Yendor", "Medusa", "succubus"};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(proud); i++) {
        struct creature *monster = neighbor(g, proud[i]);
        assert_false(tame(g, monster));
        assert_int_equal(monster->tameness, 0);
        creature_remove(g, monster);
    }
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        struct creature *leader = neighbor(g, species_defs[quest_for(role)->leader].name);
        assert_false(tame(g, leader));
        creature_remove(g, leader);
    }
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        assert_true(!species_is(species, TRAIT_MINION) || species_is(species, TRAIT_UNTAMABLE));
    }
    take_form(g, g->you, SPECIES_INCUBUS);
    assert_true(tame(g, neighbor(g, "succubus")));
    arena_free(g);
}

TEST(a_were_made_into_a_plain_human_finds_its_way_back)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *were = arena_monster(g, "human werewolf", step_toward(g->you->at, EAST));
    assert_true(take_form(g, were, SPECIES_NURSE));
    for (int turn = 0; turn < 2000 && were->form == SPECIES_NURSE; turn++) {
        shifting_turn(g, were);
    }
    assert_int_equal(were->form, SPECIES_HUMAN_WEREWOLF);
    arena_check(g);
    arena_free(g);
}
