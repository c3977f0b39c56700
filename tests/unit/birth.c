/* What each character starts with. */
#include "play/birth.h"
#include "play/turn.h"
#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/magic/spells.h"
#include "sense/discovery.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

/* As inspect makes one: with nobody playing. */
static struct game *born(int seed, enum role role, enum race race)
{
    struct birth birth = test_birth(seed);
    birth.character = (struct character){.role = role, .race = race};
    struct game *g = world_new(&birth);
    be_born(g);
    return g;
}

static struct creature *pet_of(const struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->tameness) {
            return creature;
        }
    }
    return NULL;
}

static int count_of_class(const struct game *g, enum object_class class)
{
    int count = 0;
    EACH (item, item, &g->you->pack) {
        count += object_of(item)->class == class ? item->count : 0;
    }
    return count;
}

static void check_newborn(struct character character, int seed)
{
    struct birth birth = test_birth(seed);
    birth.character = character;
    birth.no_pet = false;
    struct puppet puppet;
    puppet_init(&puppet);
    struct game *g = game_new(&birth, &puppet.client, NULL);
    arena_check(g);
    assert_non_null(strstr(text_string(&puppet.told), "Hello Tester, welcome to TeNetHack!  You are a"));
    assert_non_null(strstr(text_string(&puppet.told), character.role == ROLE_BINDER ? "are an unaligned " : "are a "));
    assert_int_equal(link_at(g, g->you->at)->by, TERRAIN_UP_STAIRS);
    assert_int_equal(load_with(g, g->you, 0), LOAD_NONE);
    assert_int_equal(g->you->hp.now, g->you->hp.most);
    assert_int_equal(pet_of(g) ? distance(pet_of(g)->at, g->you->at) : 0, role_defs[character.role].pet_count > 0);
    EACH (item, item, &g->you->pack) {
        assert_true(item_fully_known(g, item) &&
                    (item->blessing >= 0 || item->kind == OBJECT_BLINDFOLD || item->kind == OBJECT_STRAITJACKET));
        assert_true(object_of(item)->class != CLASS_ARMOR || item_is_worn(item));
        assert_true(object_of(item)->class != CLASS_SPELLBOOK || spell_from(g, item->kind));
    }
    game_free(g);
    text_free(&puppet.told);
}

TEST(every_legal_character_starts)
{
    int started = 0;
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        for (enum race race = RACE_NONE + 1; race < RACE_COUNT; race++) {
            for (int rest = 0; rest < (GENDER_COUNT - 1) * (ALIGNMENT_COUNT - 1); rest++) {
                struct character character = {role, race, (enum gender)(1 + rest % (GENDER_COUNT - 1)),
                                              (enum alignment)(1 + rest / (GENDER_COUNT - 1))};
                if (character_possible(character)) {
                    check_newborn(character, ++started);
                }
            }
        }
    }
    assert_true(started >= 19);
}

TEST(a_pet_is_the_one_asked_for_where_the_role_allows)
{
    char name[] = "Biscuit";
    for (int seed = 1; seed <= 6; seed++) {
        struct birth birth = test_birth(seed);
        birth.character = (struct character){.role = seed % 2 ? ROLE_MONK : ROLE_WIZARD, .race = RACE_HUMAN};
        birth.no_pet = false;
        birth.pet = SPECIES_LITTLE_DOG;
        birth.dog_name = name;
        struct game *g = world_new(&birth);
        be_born(g);
        assert_int_equal(pet_of(g)->species, seed % 2 ? SPECIES_LITTLE_DOG : SPECIES_KITTEN);
        assert_string_equal(pet_of(g)->name ? pet_of(g)->name : "", seed % 2 ? name : "");
        world_free(g);
    }
}

TEST(kits_follow_the_role_and_the_race)
{
    struct game *g = born(1, ROLE_VALKYRIE, RACE_DWARF);
    assert_int_equal(equipped(g->you, SLOT_WEAPON)->kind, OBJECT_DWARVISH_SPEAR);
    assert_int_equal(equipped(g->you, SLOT_SHIELD)->kind, OBJECT_DWARVISH_ROUNDSHIELD);
    assert_int_equal(equipped(g->you, SLOT_SHIELD)->enchantment, 3);
    assert_int_equal(equipped(g->you, SLOT_QUIVER)->count, 15);
    assert_non_null(find_item(&g->you->pack, OBJECT_CLUB));
    assert_true(object_known(g, OBJECT_ELVEN_DAGGER) && object_known(g, OBJECT_DWARVISH_CLOAK));
    assert_false(object_known(g, OBJECT_ELVEN_CLOAK));
    assert_int_equal(skill_grade(g, g->you, SKILL_SPEAR), GRADE_BASIC);
    assert_int_equal(skill_grade(g, g->you, SKILL_AXE), GRADE_UNSKILLED);
    assert_int_equal(skill_grade(g, g->you, SKILL_WHIP), GRADE_NONE);
    world_free(g);

    g = born(1, ROLE_WIZARD, RACE_ORC);
    assert_int_equal(find_item(&g->you->pack, OBJECT_ORCISH_DAGGER)->enchantment, -1);
    assert_int_equal(count_of_class(g, CLASS_SPELLBOOK), 4);
    assert_int_equal(g->hero.spells.count, 4);
    assert_int_equal(count_of_class(g, CLASS_RING), 2);
    assert_int_equal(count_of_class(g, CLASS_SCROLL), 3);
    assert_int_equal(count_of_class(g, CLASS_FOOD), 0);
    world_free(g);

    g = born(1, ROLE_MONK, RACE_HUMAN);
    assert_int_equal(count_of_class(g, CLASS_FOOD), 16);
    assert_int_equal(fighting_skill(g->you, NULL), SKILL_MARTIAL_ARTS);
    assert_int_equal(skill_grade(g, g->you, SKILL_MARTIAL_ARTS), GRADE_BASIC);
    world_free(g);
}

/* One hero in four has a quirk, which moves an attribute from the dealt total. */
static void check_attribute_totals(struct game *g, enum role role, enum race race, int total)
{
    enum { HEROES = 400 };
    int exact = 0;
    g->you->role = role;
    g->you->race = race;
    for (int i = 0; i < HEROES; i++) {
        attributes_begin(g);
        int sum = 0;
        for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
            sum += g->hero.attributes[attribute];
            assert_in_range(g->hero.attributes[attribute], role_defs[role].minimums[attribute - 1] - 2,
                            attribute_limit(g, attribute));
        }
        exact += sum == total;
    }
    assert_in_range(exact, HEROES * 68 / 100, HEROES * 88 / 100);
}

/* A Monk's points over the minimums, as percentages, against the weights. */
static void check_weights(struct game *g)
{
    enum { HEROES = 1000, DEALT = 75 - 47 };
    static const int minimums[] = {10, 8, 7, 7, 8, 7};
    static const int weights[] = {25, 20, 15, 10, 20, 10};
    int gained[COUNT_OF(weights)] = {0};
    g->you->role = ROLE_MONK;
    g->you->race = RACE_HUMAN;
    for (int hero = 0; hero < HEROES; hero++) {
        attributes_begin(g);
        for (int i = 0; i < COUNT_OF(weights); i++) {
            gained[i] += g->hero.attributes[ATTRIBUTE_STRENGTH + i] - minimums[i];
        }
    }
    for (int i = 0; i < COUNT_OF(weights); i++) {
        assert_in_range(100 * gained[i] / (HEROES * DEALT), weights[i] - 2, weights[i] + 2);
    }
}

TEST(six_attributes_start_from_seventy_five_points)
{
    struct game *g = arena_new(1, NULL, NULL);
    check_attribute_totals(g, ROLE_WIZARD, RACE_ORC, 55);
    check_attribute_totals(g, ROLE_WIZARD, RACE_ELF, 80);
    check_attribute_totals(g, ROLE_MONK, RACE_HUMAN, 75);
    check_weights(g);
    check_attribute_totals(g, ROLE_VALKYRIE, RACE_HUMAN, 85);

    change_attribute(g, g->you, ATTRIBUTE_STRENGTH, 500);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_STRENGTH), 118);
    change_attribute(g, g->you, ATTRIBUTE_CHARISMA, -50);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_CHARISMA), 3);
    assert_true(restore_attribute(g, g->you, ATTRIBUTE_CHARISMA));
    change_attribute(g, g->you, ATTRIBUTE_CHARISMA, 50);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_CHARISMA), 18);
    arena_give(g, g->you, "+9 ring of adornment", SLOT_LEFT_RING);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_CHARISMA), 25);
    arena_free(g);
}

TEST(a_foe_in_view_from_the_start_is_no_surprise)
{
    int threats = 0;
    for (int seed = 0; seed < 40; seed++) {
        struct game *g = born(seed, ROLE_BINDER, RACE_HUMAN);
        assert_false(spot_threats(g));
        EACH (creature, monster, &g->level->creatures) {
            threats += monster->in_view;
        }
        world_free(g);
    }
    assert_true(threats > 0);
}
