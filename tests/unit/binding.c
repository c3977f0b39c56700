/* The Binder: seals, bindings and their limits. */
#include "play/birth.h"
#include "rules/body/skills.h"
#include "rules/faith/align.h"
#include "rules/faith/deed.h"
#include "rules/magic/spells.h"
#include "rules/role/rite.h"
#include "rules/spawn/makemon.h"
#include "tests/unit/seance.h"
#include "world/position.h"

static struct game *newborn(int seed, enum race race, enum gender gender)
{
    struct birth birth = test_birth(seed);
    birth.character = (struct character){ROLE_BINDER, race, gender, ALIGNMENT_NONE};
    struct game *g = world_new(&birth);
    be_born(g);
    return g;
}

static int seals_known(const struct game *g)
{
    int count = 0;
    EACH_SPIRIT (spirit) {
        count += knows_seal(g, spirit);
    }
    return count;
}

TEST(binder_learns_seals_by_level)
{
    struct spirit_set ever_first = {0};
    for (int seed = 1; seed <= 4; seed++) {
        struct game *g = newborn(seed, RACE_HUMAN, GENDER_NONE);
        struct spirit_set known = {0};
        for (int level = 1; level <= 12; level++) {
            seance_level(g, level);
            assert_int_equal(seals_known(g), min(2 + level, 12));
            assert_true(knows_seal(g, SPIRIT_BUER));
            EACH_SPIRIT (spirit) {
                assert_true(knows_seal(g, spirit) || !set_has(known, spirit));
                bits_assign(known.bits, spirit, knows_seal(g, spirit));
            }
            ever_first.bits[0] |= level == 1 ? known.bits[0] : 0;
        }
        world_free(g);
    }
    assert_true(__builtin_popcountll(ever_first.bits[0]) > 3);

    struct game *g = seance(1);
    g->hero.pacts[SPIRIT_YMIR] = (struct pact){.learned_at = 2};
    seance_level(g, 2);
    spirits_wait(g, 1);
    assert_true(was_said(g, "The seal of Ymir takes shape"));
    arena_free(g);
}

TEST(chatting_to_a_seal_binds_its_spirit)
{
    struct game *g = seance(3);
    assert_int_equal(bench_play(g, COMMAND_SEAL, (struct replies){.keys = "e", .direction = EAST}), 4);
    assert_false(is_bound(g, SPIRIT_BUER));
    assert_true(bench_do(g, command_chat, (struct replies){.direction = EAST}));
    assert_true(is_bound(g, SPIRIT_BUER));
    assert_null(engraving_at(g, east_by(g, 1)));
    spirits_wait(g, 4999);
    assert_true(is_bound(g, SPIRIT_BUER));
    spirits_wait(g, 1);
    assert_false(is_bound(g, SPIRIT_BUER));
    assert_int_equal(g->you->level, 3);

    assert_false(call_spirit(g, SPIRIT_EVE));
    assert_true(was_said(g, "must be drawn beside a tree"));
    assert_true(call_spirit(g, SPIRIT_BUER));
    deed(g, DEED_USE_DEATH_MAGIC, g->you);
    spirits_wait(g, 4999);
    assert_false(call_spirit(g, SPIRIT_BUER));
    spirits_wait(g, 1);
    assert_true(call_spirit(g, SPIRIT_BUER));
    arena_free(g);
}

TEST(a_worn_seal_calls_nobody)
{
    struct game *g = seance(3);
    engrave(g, east_by(g, 1), WRITING_SEAL, "B?er");
    assert_false(bench_do(g, command_chat, (struct replies){.direction = EAST}));
    assert_true(was_said(g, "spoiled"));
    arena_free(g);
}

TEST(spirit_slots_grow_with_level)
{
    struct game *g = seance(1);
    for (int level = 1; level <= 30; level++) {
        seance_level(g, level);
        assert_int_equal(spirit_slots(g), 1 + (level >= 3) + (level >= 10) + (level >= 18) + (level >= 26));
    }
    seance_level(g, 2);
    assert_true(call_spirit(g, SPIRIT_BUER));
    assert_false(call_spirit(g, SPIRIT_JACK));
    spirits_wait(g, 1);
    seance_level(g, 3);
    assert_true(call_spirit(g, SPIRIT_JACK));
    seance_level(g, 2);
    spirits_wait(g, 1);
    assert_true(is_bound(g, SPIRIT_JACK) && !is_bound(g, SPIRIT_BUER));
    arena_free(g);
}

TEST(spirit_powers_use_a_growing_die)
{
    static const int rank_levels[] = {1, 3, 6, 10, 14, 18, 22, 26, 30};
    struct game *g = seance(1);
    for (int i = 0; i < COUNT_OF(rank_levels); i++) {
        seance_level(g, max(1, rank_levels[i] - 1));
        assert_int_equal(power_die(g), max(1, i));
        seance_level(g, rank_levels[i]);
        assert_int_equal(power_die(g), i + 1);
    }
    struct item *lens = arena_give(g, g->you, "soul-lens", SLOT_NONE);
    assert_int_equal(power_die(g), 9);
    item_set_slot(g, lens, SLOT_FACE);
    assert_int_equal(power_die(g), 18);

    const struct replies on_self = {.keys = "e", .direction = DIRECTION_SELF};
    bind_spirit(g, SPIRIT_BUER);
    g->you->energy.now = 3;
    assert_true(bench_do(g, command_power, on_self));
    assert_int_equal(g->you->energy.now, 3);
    spirits_wait(g, 24);
    assert_false(bench_do(g, command_power, on_self));
    spirits_wait(g, 1);
    assert_true(bench_do(g, command_ability, (struct replies){.keys = "I", .direction = DIRECTION_SELF}));
    assert_int_equal(g->hero.pacts[SPIRIT_BUER].wait, 25);
    arena_free(g);
}

TEST(breaking_a_taboo_drains_a_level)
{
    for (int level = 1; level <= 3; level += 2) {
        struct game *g = seance(level);
        struct item *apples = bench_holding(g, "2 apples");
        bind_spirit(g, SPIRIT_EVE);
        bestow(g, PROP_DRAIN_RESISTANCE, true);
        assert_false(bench_do(g, command_eat, (struct replies){.item = apples, .keys = "n"}));
        assert_true(was_said(g, "may offend Eve") && is_bound(g, SPIRIT_EVE) && apples->count == 2);
        bench_do(g, command_eat, (struct replies){.item = apples, .keys = "y"});
        assert_false(is_bound(g, SPIRIT_EVE) || creature_has(g, g->you, PROP_HALF_PHYSICAL_DAMAGE));
        assert_int_equal(g->you->dead, level == 1);
        assert_int_equal(g->you->level, max(1, level - 1));
        arena_free(g);
    }
}

static void train(struct game *g, enum skill skill)
{
    practice(g, g->you, skill, 1000);
    while (can_advance(g, skill)) {
        advance_skill(g, skill);
    }
}

TEST(spirits_open_their_own_skills)
{
    struct game *g = seance(12);
    train(g, SKILL_CLUB);
    assert_int_equal(skill_grade(g, g->you, SKILL_CLUB), GRADE_NONE);
    bind_spirit(g, SPIRIT_YMIR);
    assert_int_equal(skill_grade(g, g->you, SKILL_CLUB), GRADE_UNSKILLED);
    train(g, SKILL_CLUB);
    assert_int_equal(skill_grade(g, g->you, SKILL_CLUB), GRADE_EXPERT);
    spirits_wait(g, BINDING_TURNS);
    assert_int_equal(skill_grade(g, g->you, SKILL_CLUB), GRADE_NONE);
    assert_false(can_advance(g, SKILL_CLUB));
    bind_spirit(g, SPIRIT_YMIR);
    assert_int_equal(skill_grade(g, g->you, SKILL_CLUB), GRADE_EXPERT);

    /* Slots that are lost meanwhile take their training with them, and open nothing. */
    spirits_wait(g, BINDING_TURNS);
    seance_level(g, 4);
    forfeit_skills(g);
    assert_int_equal(skill_grade(g, g->you, SKILL_CLUB), GRADE_NONE);
    bind_spirit(g, SPIRIT_YMIR);
    assert_int_equal(skill_grade(g, g->you, SKILL_CLUB), GRADE_SKILLED);
    arena_free(g);
}

TEST(binder_has_no_god_to_ask)
{
    struct game *g = seance(3);
    g->hero.devotion.timeout = 0;
    g->you->hp.now = 1;
    bench_play(g, COMMAND_PRAY, (struct replies){.keys = "y"});
    assert_true(g->you->hp.now <= 2);
    assert_int_equal(g->hero.devotion.timeout, 0);

    set_terrain(g, g->you->at, TERRAIN_ALTAR);
    cell_at(g, g->you->at)->alignment = ALIGNMENT_NEUTRAL;
    struct item *corpse = arena_give(g, g->you, "ogre corpse", SLOT_NONE);
    int luck = g->hero.luck;
    bench_do(g, command_offer, (struct replies){.item = corpse});
    assert_true(item_present(corpse) && was_said(g, "Nothing happens."));
    assert_true(g->hero.luck == luck && g->hero.standing.attitude == 0 && g->hero.standing.record == 10);

    struct creature *neutral = arena_monster(g, "gnome", east_by(g, 1));
    struct creature *kin = arena_monster(g, "dwarf", east_by(g, 2));
    struct creature *unicorn = arena_monster(g, "gray unicorn", east_by(g, 3));
    g->birth.character.race = RACE_DWARF;
    for (int i = 0; i < 50; i++) {
        assert_false(born_peaceful(g, neutral) || born_peaceful(g, kin) || born_peaceful(g, unicorn));
    }
    assert_true(born_peaceful(g, arena_monster(g, "watchman", east_by(g, 4))));

    assert_int_equal(g->you->alignment, ALIGNMENT_NEUTRAL);
    set_add(here(g)->traits, LEVEL_HIGH_ALTARS);
    bench_do(g, command_offer,
             (struct replies){.item = item_put_in_pack(g, item_new(g, OBJECT_AMULET_OF_YENDOR), g->you)});
    assert_int_equal(g->epilogue.destiny, DESTINY_EXALTED);
    arena_free(g);
}

TEST(a_binders_altars_belong_to_three_pantheons)
{
    for (int seed = 1; seed <= 5; seed++) {
        struct game *g = newborn(seed, RACE_HUMAN, GENDER_NONE);
        struct role_set lenders = {0};
        for (enum alignment god = ALIGNMENT_LAWFUL; god < ALIGNMENT_COUNT; god++) {
            enum role role = g->hero.patrons[god].role;
            assert_false(set_has(lenders, role));
            assert_string_equal(god_name(g, god), role_defs[role].gods[god - 1]);
            set_add(lenders, role);
        }
        world_free(g);
    }
}

TEST(a_binder_has_learned_only_the_weapon_in_hand)
{
    static const struct {
        enum race race;
        enum object weapon, also;
        enum skill restricted;
    } kits[] = {{RACE_HUMAN, OBJECT_SHEPHERDS_CROOK, OBJECT_SICKLE, SKILL_HARVEST},
                {RACE_DWARF, OBJECT_AXE, OBJECT_CHAIN_MAIL, SKILL_KNIFE},
                {RACE_ELF, OBJECT_ELVEN_SPEAR, OBJECT_ELVEN_TOGA, SKILL_DAGGER},
                {RACE_DROW, OBJECT_DROVEN_DAGGER, OBJECT_VOULGE, SKILL_POLEARM},
                {RACE_VAMPIRE, OBJECT_RAPIER, OBJECT_RUFFLED_SHIRT, SKILL_KNIFE}};
    for (int i = 0; i < COUNT_OF(kits); i++) {
        struct game *g = newborn(1, kits[i].race, GENDER_MALE);
        const struct proficiency *own = &g->hero.skills[object_defs[kits[i].weapon].skill];
        assert_int_equal(equipped(g->you, SLOT_WEAPON)->kind, kits[i].weapon);
        assert_non_null(find_item(&g->you->pack, kits[i].also));
        assert_true(own->grade == GRADE_BASIC && own->cap == GRADE_BASIC);
        assert_int_equal(g->hero.skills[kits[i].restricted].cap, GRADE_NONE);
        world_free(g);
    }
}

TEST(a_binder_casts_with_the_lower_wits_until_a_spirit_helps)
{
    struct game *g = seance(3);
    int *attributes = g->hero.attributes;
    attributes[ATTRIBUTE_INTELLIGENCE] = attributes[ATTRIBUTE_WISDOM] = 8;
    int low = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT);
    attributes[ATTRIBUTE_INTELLIGENCE] = attributes[ATTRIBUTE_WISDOM] = 16;
    int high = casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT);
    attributes[ATTRIBUTE_INTELLIGENCE] = 8;
    assert_true(low < high);
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT), low);
    bind_spirit(g, SPIRIT_JACK);
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_FORCE_BOLT), high);
    arena_free(g);
}
