/* What player monsters are, how they fight, and where they come from. Their gear is in kits.c. */
#include "rules/spawn/mplayer.h"

#include "dungeon/dungeon.h"
#include "rules/ai/act.h"
#include "rules/ai/pet.h"
#include "rules/ai/speech.h"
#include "rules/body/experience.h"
#include "rules/body/polymorph.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/spawn/species.h"
#include "sense/narrate.h"
#include "tests/common/samples.h"
#include "tests/common/wishing.h"
#include "tests/unit/duel.h"
#include "tests/unit/endings.h"
#include "tests/unit/survey.h"
#include "view.h"
#include "world/position.h"

#include <stdio.h>

enum { TRIES = 2000, STURDY = 5000 };

#define EACH_ADVENTURER(species) \
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) \
        if (species_is(species, TRAIT_ADVENTURER))

/* The last one made is done away with first. */
static struct creature *only(struct game *g, struct spawn spawn)
{
    EACH (creature, creature, creatures_now(g)) {
        if (!is_hero(g, creature)) {
            creature_remove(g, creature);
        }
    }
    world_sweep(g);
    text_free(&arena_puppet(g)->told);
    spawn.at = step_toward(g->you->at, EAST);
    return makemon(g, spawn);
}

static struct creature *at_level(struct game *g, enum species species, int level)
{
    struct creature *monster = only(g, (struct spawn){species, .no_gear = true, .hostile = true});
    monster->level = level;
    properties_refresh(g, monster);
    return monster;
}

static struct game *game_as(enum role role, enum race race, enum alignment alignment)
{
    struct birth birth = test_birth(1);
    birth.character = (struct character){.role = role, .race = race, .alignment = alignment};
    return arena_new_for(&birth, NULL, NULL, NULL);
}

TEST(twenty_six_player_monsters_cover_every_role)
{
    static const char *const pairs[][2] = {{"archeologist", "Archeologist"},
                                           {"anachrononaut", "Anachrononaut"},
                                           {"barbarian", "Barbarian"},
                                           {"bard", "Troubadour"},
                                           {"exile", "Binder"},
                                           {"caveman", "Caveman"},
                                           {"cavewoman", "Caveman"},
                                           {"convict", "Convict"},
                                           {"healer", "Healer"},
                                           {"knight", "Knight"},
                                           {"kensei", "Kensei"},
                                           {"monk", "Monk"},
                                           {"madman", "Madman"},
                                           {"madwoman", "Madman"},
                                           {"nobleman", "Noble"},
                                           {"noblewoman", "Noble"},
                                           {"priest", "Priest"},
                                           {"priestess", "Priest"},
                                           {"pirate", "Pirate"},
                                           {"ranger", "Ranger"},
                                           {"rogue", "Rogue"},
                                           {"samurai", "Samurai"},
                                           {"tourist", "Tourist"},
                                           {"undead hunter", "Undead Hunter"},
                                           {"valkyrie", "Valkyrie"},
                                           {"wizard", "Wizard"}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        struct creature *monster = only(g, (struct spawn){.species = names_find(&species_names, pairs[i][0])});
        assert_string_equal(role_defs[monster->role].name, pairs[i][1]);
        assert_int_equal(adventurer_of(monster->role, monster->gender), monster->species);
        arena_check(g);
    }
    int count = 0;
    EACH_ADVENTURER(species)
    {
        count++;
    }
    assert_int_equal(count, 26);
    assert_int_equal(ROLE_COUNT - 1, 22);
    arena_free(g);
}

TEST(player_monsters_are_tameable_strong_humans)
{
    struct game *g = arena_new(1, NULL, NULL);
    EACH_ADVENTURER(species)
    {
        struct creature *monster = at_level(g, species, 10);
        assert_int_equal(form_of(monster)->symbol.symbol, '@');
        assert_true(creature_is(monster, TRAIT_HUMAN) && creature_is(monster, TRAIT_STRONG));
        assert_true(creature_is(monster, TRAIT_INFRAVISIBLE));
        assert_true(skill_grade(g, monster, SKILL_LONG_SWORD) >= GRADE_BASIC);
        assert_true(tame(g, monster));
    }
    assert_int_equal(skill_grade(g, at_level(g, SPECIES_SAMURAI, 1), SKILL_LONG_SWORD), GRADE_EXPERT);
    arena_free(g);

    struct labels labels;
    g = arena_new(1, "@.........a\n", &labels);
    g->you->hp = (struct health){STURDY, STURDY};
    struct creature *rogue = arena_monster(g, "rogue", labels.at['a']);
    static const char *const finds[] = {"long sword", "chain mail", "wand of speed monster"};
    for (int i = 0; i < COUNT_OF(finds); i++) {
        item_put_on_floor(g, arena_give(g, rogue, finds[i], SLOT_NONE), rogue->at);
    }
    for (int turn = 0; turn < 40; turn++) {
        arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    }
    assert_true(equipped(rogue, SLOT_WEAPON) && equipped(rogue, SLOT_SUIT) && creature_has(g, rogue, PROP_SPEED));
    arena_free(g);
}

TEST(player_monsters_grow_to_level_thirty)
{
    struct game *g = arena_new(1, NULL, NULL);
    EACH_ADVENTURER(species)
    {
        struct creature *monster = at_level(g, species, 1);
        for (int i = 0; i < 40; i++) {
            gain_level(g, monster);
        }
        assert_int_equal(monster->level, 30);
    }
    arena_free(g);
}

TEST(player_monsters_are_named_by_rank)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *monster = at_level(g, SPECIES_VALKYRIE, 1);
    assert_string_equal(phrase(g, "{Who}", .who = monster), "The stripling");
    monster->level = 10;
    assert_string_equal(phrase(g, "{a who}", .who = monster), "a woman-at-arms");
    replace_string(&monster->name, "Ada");
    assert_string_equal(phrase(g, "{who}", .who = monster), "Ada the Woman-at-arms");
    struct text look = {0};
    view_describe(g, monster->at, &look);
    assert_string_equal(text_string(&look), "woman-at-arms (valkyrie) called Ada");
    text_free(&look);
    assert_string_equal(phrase(g, "{who}", .who = at_level(g, SPECIES_PRIEST, 26)), "the patriarch");
    assert_string_equal(phrase(g, "{who}", .who = at_level(g, SPECIES_PRIESTESS, 26)), "the matriarch");
    arena_free(g);
}

TEST(player_monsters_share_role_intrinsics_by_level)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *valkyrie = at_level(g, SPECIES_VALKYRIE, 6);
    assert_true(creature_has(g, valkyrie, PROP_COLD_RESISTANCE) && creature_has(g, valkyrie, PROP_STEALTH));
    assert_false(creature_has(g, valkyrie, PROP_SPEED));
    gain_level(g, valkyrie);
    assert_true(creature_has(g, valkyrie, PROP_SPEED));
    lose_level(g, valkyrie, (struct cause){0});
    assert_false(creature_has(g, valkyrie, PROP_SPEED));
    arena_free(g);

    EACH_ADVENTURER(species)
    {
        g = game_as(species_defs[species].role, RACE_HUMAN, ALIGNMENT_NONE);
        for (int level = 1; level <= HIGHEST_LEVEL; level++) {
            g->you->level = level;
            properties_refresh(g, g->you);
            struct property_set expected = g->you->properties;
            set_add_all(expected, species_defs[species].has);
            assert_memory_equal(&at_level(g, species, level)->properties, &expected, sizeof expected);
        }
        arena_free(g);
    }
}

TEST(racial_monsters_can_carry_a_role)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct spawn spawn = {0};
    assert_false(read_adventurer("dwarf lord", &spawn) || read_adventurer("jackal knight", &spawn));
    assert_true(read_adventurer("drow knight", &spawn));
    struct creature *knight = only(g, spawn);
    assert_true(knight->species == SPECIES_DROW && knight->role == ROLE_KNIGHT);
    assert_int_equal(equipped(knight, SLOT_SUIT)->kind, OBJECT_PLATE_MAIL);
    assert_non_null(find_item(&knight->pack, OBJECT_LANCE));

    struct creature *dwarf = only(g, (struct spawn){SPECIES_DWARF, .role = ROLE_VALKYRIE, .no_gear = true});
    assert_int_equal(dwarf->gender, GENDER_FEMALE);
    assert_true(creature_has(g, dwarf, PROP_COLD_RESISTANCE));
    dwarf->level = 6;
    assert_string_equal(phrase(g, "{who}", .who = dwarf), "the dwarf fighter");
    gain_level(g, dwarf);
    assert_true(creature_has(g, dwarf, PROP_SPEED));
    arena_check(g);
    arena_free(g);
}

static int damage_dealt(struct game *g, struct creature *monster)
{
    for (enum status status = STATUS_NONE + 1; status != STATUS_COUNT; status++) {
        status_set(g, monster, status, 0);
        status_set(g, g->you, status, 0);
    }
    g->you->hp = (struct health){STURDY, STURDY};
    text_free(&arena_puppet(g)->told);
    attack(g, monster, g->you);
    return STURDY - g->you->hp.now;
}

static int count_attacks(enum species species, enum attack_kind kind)
{
    int count = 0;
    for (int i = 0; i < species_defs[species].attack_count; i++) {
        count += species_defs[species].attacks[i].kind == kind;
    }
    return count;
}

static bool can_learn(enum role role, enum skill skill)
{
    for (int i = 0; i < role_defs[role].cap_count; i++) {
        if (set_has(role_defs[role].caps[i].skill, skill)) {
            return true;
        }
    }
    return false;
}

TEST(two_weapon_roles_attack_with_the_offhand)
{
    EACH_ADVENTURER(species)
    {
        assert_int_equal(count_attacks(species, ATTACK_OFFHAND) > 0,
                         can_learn(species_defs[species].role, SKILL_TWO_WEAPONS));
    }
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *samurai = at_level(g, SPECIES_SAMURAI, 25);
    damage_dealt(g, samurai);
    assert_int_equal(count_of(&arena_puppet(g)->told, "hits!"), 2);
    arena_give(g, samurai, "katana", SLOT_WEAPON);
    arena_give(g, samurai, "+50 wakizashi", SLOT_ALTERNATE);
    assert_true(damage_dealt(g, samurai) > 50);
    assert_has(&arena_puppet(g)->told, "katana", "hits!", "wakizashi", "hits!");
    arena_give(g, samurai, "buckler", SLOT_SHIELD);
    assert_true(damage_dealt(g, samurai) < 50);
    assert_int_equal(count_of(&arena_puppet(g)->told, "hits!"), 1);
    arena_free(g);
}

TEST(player_monster_attacks_fit_the_role)
{
    EACH_ADVENTURER(species)
    {
        int most = dice_most(species_defs[species].attacks[0].dice);
        assert_in_range(most, dice_most(species_defs[SPECIES_BARD].attacks[0].dice),
                        dice_most(species_defs[SPECIES_CAVEMAN].attacks[0].dice));
    }
    assert_int_equal(dice_most(species_defs[SPECIES_CAVEWOMAN].attacks[0].dice), 12);
    assert_int_equal(dice_most(species_defs[SPECIES_RANGER].attacks[0].dice), 4);
    struct game *g = arena_new(1, NULL, NULL);
    static const enum species artists[] = {SPECIES_MONK, SPECIES_KENSEI};
    for (int i = 0; i < COUNT_OF(artists); i++) {
        assert_int_equal(count_attacks(artists[i], ATTACK_CLAW), 1);
        damage_dealt(g, at_level(g, artists[i], 20));
        assert_true(was_said(g, "kicks!"));
    }
    assert_int_equal(attack_by(at_level(g, SPECIES_HEALER, 1), DELIVERY_CAST)->damage, DAMAGE_HEALER_SPELL);
    assert_int_equal(attack_by(at_level(g, SPECIES_WIZARD, 1), DELIVERY_CAST)->damage, DAMAGE_MAGIC_MISSILE);
    damage_dealt(g, at_level(g, SPECIES_BARBARIAN, 13));
    assert_true(count_of(&arena_puppet(g)->told, "hits!") + count_of(&arena_puppet(g)->told, "misses") == 2);
    damage_dealt(g, at_level(g, SPECIES_BARBARIAN, 30));
    assert_int_equal(count_of(&arena_puppet(g)->told, "hits!"), 6);
    arena_free(g);
}

/* Every spell is of some use here, so the healer never has second thoughts. */
TEST(healer_monsters_cast_healing_spells)
{
    enum { SELF, NEAR, WEAPON, ARMOR, SLEEP, PARALYSIS, FAR, CURE, SPELLS };
    static const int faces[SPELLS] = {12, 6, 2, 2, 2, 2, 2, 2};
    struct game *g = arena_new(1, NULL, NULL);
    for (int level = 18; level <= 30; level += 12) {
        struct creature *healer = at_level(g, SPECIES_HEALER, level);
        struct creature *near = arena_monster(g, "jackal", step_toward(healer->at, NORTH));
        struct creature *far = arena_monster(g, "jackal", pos_at(healer->at.x + 8, healer->at.y));
        struct blow spell = {healer, g->you, .attack = attack_by(healer, DELIVERY_CAST)};
        int cast[SPELLS] = {0};
        int casts = 0;
        for (int i = 0; i < TRIES; i++) {
            empty_pack(g, g->you);
            world_sweep(g);
            struct item *sword = arena_give(g, g->you, "long sword", SLOT_WEAPON);
            struct item *mail = arena_give(g, g->you, "ring mail", SLOT_SUIT);
            status_set(g, g->you, STATUS_ASLEEP, 0);
            status_set(g, g->you, STATUS_PARALYZED, 0);
            status_set(g, healer, STATUS_WINDED, 0);
            status_set(g, healer, STATUS_BLIND, 100);
            healer->hp = near->hp = far->hp = (struct health){1, STURDY};
            casts += cast_at(g, &spell);
            cast[SELF] += healer->hp.now > 1;
            cast[NEAR] += near->hp.now > 1 && far->hp.now == 1;
            cast[WEAPON] += sword->enchantment < 0;
            cast[ARMOR] += !item_present(mail);
            cast[SLEEP] += has_status(g->you, STATUS_ASLEEP);
            cast[PARALYSIS] += has_status(g->you, STATUS_PARALYZED);
            cast[FAR] += far->hp.now > 1;
            cast[CURE] += !has_status(healer, STATUS_BLIND);
        }
        for (int i = 0; i < SPELLS; i++) {
            assert_odds(cast[i], casts, level == 30 || i <= NEAR ? (double)faces[i] / level : 0);
        }
    }
    arena_free(g);
}

TEST(wizard_monsters_cast_magic_missile)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *wizard = at_level(g, SPECIES_WIZARD, 5);
    struct blow spell = {wizard, g->you, .attack = attack_by(wizard, DELIVERY_CAST)};
    struct spread close = {0};
    for (int i = 0; i < TRIES / 2; i++) {
        g->you->hp = (struct health){STURDY, STURDY};
        cast_at(g, &spell);
        spread_note(&close, STURDY - g->you->hp.now);
    }
    assert_spread(close, 2, 12);

    struct pos afar = pos_at(g->you->at.x + 5, g->you->at.y);
    struct spread distant = {0};
    for (int i = 0; i < 100; i++) {
        g->you->hp = wizard->hp = (struct health){STURDY, STURDY};
        creature_move(g, wizard, afar);
        monster_act(g, wizard);
        spread_note(&distant, STURDY - g->you->hp.now);
    }
    assert_spread_within(distant, 2, 12);

    assert_int_equal(attack_by(at_level(g, SPECIES_PRIESTESS, 1), DELIVERY_CAST)->damage, DAMAGE_CLERIC_SPELL);
    assert_int_equal(attack_by(at_level(g, SPECIES_MONK, 21), DELIVERY_CAST)->damage, DAMAGE_CLERIC_SPELL);
    assert_null(attack_by(at_level(g, SPECIES_MONK, 20), DELIVERY_CAST));
    arena_free(g);
}

static int peaceful_of(struct game *g, enum species species, int count)
{
    int peaceful = 0;
    for (int i = 0; i < count; i++) {
        peaceful += only(g, (struct spawn){species, .no_gear = true})->peaceful;
    }
    return peaceful;
}

TEST(player_monsters_may_be_peaceful_to_coaligned)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_odds(peaceful_of(g, SPECIES_SAMURAI, TRIES), TRIES, 25.0 / 26 * 4 / 5);
    assert_int_equal(peaceful_of(g, SPECIES_ROGUE, 100), 0);
    set_add(here(g)->traits, LEVEL_COURTLY);
    assert_int_equal(peaceful_of(g, SPECIES_KNIGHT, 100), 100);
    set_add(here(g)->traits, LEVEL_CONTESTED);
    assert_int_equal(peaceful_of(g, SPECIES_SAMURAI, 100), 0);
    arena_free(g);
    g = game_as(ROLE_TOURIST, RACE_INCANTIFIER, ALIGNMENT_NEUTRAL);
    assert_odds(peaceful_of(g, SPECIES_WIZARD, TRIES), TRIES, 25.0 / 26 / 2);
    arena_free(g);
}

TEST(player_monster_alignment_decides_peace)
{
    static const char lawful[] = ",archeologist,caveman,cavewoman,knight,nobleman,noblewoman,samurai,";
    static const char chaotic[] = ",anachrononaut,bard,pirate,ranger,rogue,undead hunter,valkyrie,";
    for (enum alignment hero = ALIGNMENT_LAWFUL; hero <= ALIGNMENT_CHAOTIC; hero++) {
        struct game *g = game_as(ROLE_PRIEST, RACE_HUMAN, hero);
        EACH_ADVENTURER(species)
        {
            const char *name = scratch_format(g, ",%s,", species_defs[species].name);
            enum alignment own = strstr(lawful, name) ? ALIGNMENT_LAWFUL : ALIGNMENT_NEUTRAL;
            own = strstr(chaotic, name) ? ALIGNMENT_CHAOTIC : own;
            assert_int_equal(at_level(g, species, 1)->alignment, own);
            assert_int_equal(peaceful_of(g, species, 30) > 0, own == hero);
        }
        arena_free(g);
    }
}

/* The hero is made of the monster's alignment, so that nothing but who they are can stand in the way. */
static bool is_ever_peaceful(enum species species, enum role role, enum race race)
{
    struct game *g = game_as(role, race, ALIGNMENT_NONE);
    g->you->alignment = at_level(g, species, 1)->alignment;
    bool ever = peaceful_of(g, species, 40) > 0;
    arena_free(g);
    return ever;
}

TEST(some_heroes_change_player_monster_attitudes)
{
    EACH_ADVENTURER(species)
    {
        assert_false(is_ever_peaceful(species, ROLE_BINDER, RACE_HUMAN));
        assert_false(is_ever_peaceful(species, ROLE_WIZARD, RACE_GNOME));
        assert_false(is_ever_peaceful(species, ROLE_WIZARD, RACE_ORC));
        bool upright = species == SPECIES_KNIGHT || species == SPECIES_SAMURAI;
        assert_int_equal(is_ever_peaceful(species, ROLE_CONVICT, RACE_HUMAN), !upright);
        assert_int_equal(is_ever_peaceful(species, ROLE_PIRATE, RACE_HUMAN), !upright);
        assert_int_equal(is_ever_peaceful(species, ROLE_WIZARD, RACE_VAMPIRE), species != SPECIES_UNDEAD_HUNTER);
    }
    for (int noble = 0; noble < 2; noble++) {
        struct game *g = game_as(noble ? ROLE_NOBLE : ROLE_KNIGHT, RACE_HUMAN, ALIGNMENT_LAWFUL);
        g->you->alignment = ALIGNMENT_CHAOTIC;
        assert_int_equal(peaceful_of(g, SPECIES_KNIGHT, 40), 0);
        warp_to(g, special_place(g, SPECIAL_HOME));
        assert_int_equal(peaceful_of(g, SPECIES_KNIGHT, 40), 40);
        assert_int_equal(peaceful_of(g, SPECIES_SAMURAI, 40), 0);
        arena_free(g);
    }
}

static struct creature *grown(struct game *g, enum species species, enum gender gender, int level)
{
    struct creature *monster = at_level(g, species, level - 2);
    monster->gender = gender;
    gain_level(g, monster);
    assert_int_equal(monster->species, species);
    gain_level(g, monster);
    arena_check(g);
    return monster;
}

TEST(six_guardians_grow_into_player_monsters)
{
    static const enum species pairs[][2] = {
        {SPECIES_STUDENT, SPECIES_ARCHEOLOGIST}, {SPECIES_RHYMER, SPECIES_BARD},
        {SPECIES_ATTENDANT, SPECIES_HEALER},     {SPECIES_PAGE, SPECIES_KNIGHT},
        {SPECIES_ACOLYTE, SPECIES_PRIEST},       {SPECIES_APPRENTICE, SPECIES_WIZARD}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_int_equal(grown(g, pairs[i][0], GENDER_MALE, 10)->species, pairs[i][1]);
    }
    assert_int_equal(grown(g, SPECIES_ACOLYTE, GENDER_FEMALE, 10)->species, SPECIES_PRIESTESS);
    arena_free(g);
}

TEST(guardians_grow_into_player_monsters)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *knight = grown(g, SPECIES_PAGE, GENDER_MALE, 10);
    assert_true(was_said(g, "The page grows up into a knight."));
    assert_true(knight->role == ROLE_KNIGHT && creature_has(g, knight, PROP_SPEED));
    assert_string_equal(phrase(g, "{who}", .who = knight), "the sergeant");
    assert_string_equal(phrase(g, "{who}", .who = grown(g, SPECIES_VALKYRIE, GENDER_FEMALE, 14)),
                        "the awakened valkyrie");
    arena_free(g);
}

static void assert_attacks(const struct creature *monster, const char *expected)
{
    struct text attacks = {0};
    for (int i = 0; i < form_of(monster)->attack_count; i++) {
        const struct attack *attack = &form_of(monster)->attacks[i];
        text_format(&attacks, "%s %s %dd%d;", attack_kind_defs[attack->kind].name, damage_defs[attack->damage].name,
                    attack->dice.count, attack->dice.sides);
    }
    assert_string_equal(text_string(&attacks), expected);
    text_free(&attacks);
}

TEST(valkyries_grow_into_greater_forms)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *valkyrie = grown(g, SPECIES_VALKYRIE, GENDER_FEMALE, 14);
    assert_true(valkyrie->species == SPECIES_AWAKENED_VALKYRIE && form_of(valkyrie)->speed == 14);
    assert_attacks(valkyrie, "weapon physical 2d8;offhand physical 1d6;touch cold 4d8;");
    valkyrie = grown(g, SPECIES_AWAKENED_VALKYRIE, GENDER_FEMALE, 30);
    assert_true(valkyrie->species == SPECIES_TRANSCENDENT_VALKYRIE && form_of(valkyrie)->speed == 18);
    assert_attacks(valkyrie, "weapon physical 10d8;offhand physical 2d6;touch cold 10d8;touch drain-life 5d6;");
    assert_true(creature_has(g, valkyrie, PROP_COLD_RESISTANCE));
    arena_free(g);
}

TEST(player_monsters_are_not_polymorph_forms)
{
    struct game *g = arena_new(1, NULL, NULL);
    EACH_ADVENTURER(species)
    {
        assert_false(is_polymorph_form(g, species));
    }
    for (int trial = 0; trial < 3; trial++) {
        bits_assign(g->you->intrinsics.bits, PROP_SHAPE_LOCK, trial == 2);
        properties_refresh(g, g->you);
        int impersonations = 0;
        for (int i = 0; i < TRIES; i++) {
            struct creature *shifter = at_level(g, trial == 1 ? SPECIES_CHAMELEON : SPECIES_DOPPELGANGER, 9);
            polymorph(g, shifter);
            impersonations += creature_is(shifter, TRAIT_ADVENTURER);
            assert_int_equal(shifter->role, form_of(shifter)->role);
            revert_form(g, shifter);
            assert_int_equal(shifter->role, ROLE_NONE);
        }
        assert_odds(impersonations, TRIES, trial == 0 ? 4.0 / 7 : 0);
    }
    arena_free(g);
}

TEST(player_monster_statues_cannot_be_wished)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(wish_for(g, "statue of a soldier")->species, SPECIES_SOLDIER);
    for (int wizard_mode = 0; wizard_mode < 2; wizard_mode++) {
        g->birth.debugging = wizard_mode;
        EACH_ADVENTURER(species)
        {
            static const char *const wishes[] = {"statue of a ", "figurine of a "};
            for (int i = 0; i < COUNT_OF(wishes); i++) {
                char words[64];
                snprintf(words, sizeof words, "%s%s", wishes[i], species_defs[species].name);
                assert_null(wish_for(g, words));
            }
        }
    }
    arena_free(g);
}

TEST(player_monster_level_and_hit_points)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (int astral = 0; astral < 2; astral++) {
        bits_assign(here(g)->traits.bits, LEVEL_CONTESTED, astral);
        int lowest = astral ? 15 : 1;
        int at[16] = {0};
        double surplus = 0;
        for (int i = 0; i < 2 * TRIES; i++) {
            const struct creature *monster = only(g, (struct spawn){SPECIES_TOURIST, .no_gear = true});
            assert_in_range(monster->level, lowest, lowest + 15);
            assert_in_range(monster->hp.now, monster->level + 30 + astral, 10 * monster->level + 30 + 30 * astral);
            at[monster->level - lowest]++;
            surplus += monster->hp.most - 5.5 * monster->level;
        }
        for (int i = 0; i < COUNT_OF(at); i++) {
            assert_odds(at[i], 2 * TRIES, 1.0 / 16);
        }
        assert_float_equal(surplus / (2 * TRIES), astral ? 45.5 : 30, 1);
    }
    arena_free(g);
}

TEST(player_monsters_are_not_randomly_generated)
{
    struct game *g = arena_new(1, NULL, NULL);
    arena_enter(g, 20, NULL, NULL);
    g->you->level = 15;
    for (int i = 0; i < TRIES; i++) {
        assert_false(species_defs[random_species(g, i % 2 ? '@' : 0)].role);
    }
    EACH_ADVENTURER(species)
    {
        assert_false(turns_up_here(g, species));
    }
    arena_free(g);
}

TEST(astral_player_monsters_are_hostile_and_named)
{
    for (int scored = 0; scored < 2; scored++) {
        struct memory_host *memory = memory_host_new();
        memory->exists[FILE_RECORD] = scored;
        text_add(&memory->files[FILE_RECORD],
                 scored ? "0.1.0 900 0 1 1 0 9 1 20260101 20260101 0 Val Hum Fem Law Zork,quit\n" : "");
        struct game *g = hosted_game(memory, test_birth(1));
        set_add(here(g)->traits, LEVEL_CONTESTED);
        int zorks = 0;
        int janets = 0;
        for (int i = 0; i < TRIES; i++) {
            const struct creature *rival = only(g, (struct spawn){SPECIES_KNIGHT, .peaceful = i % 2, .no_gear = true});
            assert_true(!rival->peaceful && rival->name && *rival->name);
            zorks += strcmp(rival->name, "Zork") == 0;
            janets += strcmp(rival->name, "Janet") == 0;
            assert_true(strcmp(rival->name, "Janet") != 0 || rival->gender == GENDER_FEMALE);
        }
        assert_odds(zorks, TRIES, scored ? 0.5 : 0);
        assert_true(janets > 0);
        assert_int_equal(count_of(&memory->files[FILE_JOURNAL], "=names"), 1);
        arena_free(g);
        memory_host_free(memory);
    }
}

TEST(hostile_player_monsters_taunt_by_role)
{
    static const char *const taunts[2][3] = {
        {"The low-life wants to talk, eh?", "Fight, scum!", "Here is what I have to say!"},
        {"I can't win, and neither will you!", "You don't deserve to win!", "Mine should be the honor, not yours!"}};
    struct game *g = arena_new(1, NULL, NULL);
    speak(g, at_level(g, SPECIES_VALKYRIE, 1));
    assert_true(was_said(g, "threatens you"));
    set_add(here(g)->traits, LEVEL_CONTESTED);
    for (int same = 0; same < 2; same++) {
        struct creature *rival = at_level(g, same ? SPECIES_VALKYRIE : SPECIES_PIRATE, 20);
        for (int i = 0; i < 300; i++) {
            speak(g, rival);
        }
        int said = 0;
        for (int i = 0; i < 3; i++) {
            int times = count_of(&arena_puppet(g)->told, scratch_format(g, "Talk? -- %s", taunts[same][i]));
            assert_odds(times, 300, 1.0 / 3);
            said += times;
        }
        assert_int_equal(said, 300);
    }
    struct creature *friend = at_level(g, SPECIES_PIRATE, 20);
    friend->peaceful = true;
    speak(g, friend);
    make_tame(g, friend);
    speak(g, friend);
    assert_true(was_said(g, "loyalty") && !was_said(g, "Talk?"));
    arena_free(g);
}
