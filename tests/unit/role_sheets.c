/* The roles and races against their fact sheets. */
#include "play/birth.h"
#include "rules/body/experience.h"
#include "rules/body/skills.h"
#include "rules/faith/align.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "tests/unit/duel.h"
#include "view.h"

#include <ctype.h>

/* Of the kit, the pet and the skills, a sample. */
static const struct sheet {
    const char *code, *races, *alignments;
    int minimums[ATTRIBUTE_COUNT - 1], hp, least_energy, most_energy, casting;
    const char *neutral_god, *kit[3];
    enum species pet;
    enum skill basic;
} sheets[] = {
    {"Arc",
     "Hum Inc Dwa Gno Vam Clk Hlf",
     "ln",
     {7, 7, 7, 10, 10, 7},
     11,
     1,
     1,
     5,
     "Camaxtli",
     {"+2 bullwhip", "3 uncursed +0 torches", "+1 pick-axe"},
     SPECIES_KITTEN,
     SKILL_WHIP},
    {"Ana",
     "Hum Inc Elf Dro Dwa Vam Clk Hlf",
     "nc",
     {12, 10, 10, 10, 7, 7},
     11,
     2,
     2,
     5,
     NULL,
     {"force pike", "arm blaster", "6 uncursed protein pills"},
     SPECIES_NONE,
     SKILL_LANCE},
    {"Hnt",
     "Hum Inc Orc Vam Swn",
     "lnc",
     {7, 7, 7, 10, 10, 7},
     14,
     2,
     4,
     10,
     "the choir",
     {"flintlock", "20 uncursed +0 blood-bullets", "bullet mold"},
     SPECIES_NONE,
     SKILL_FIREARM},
    {"Bar",
     "Hum Inc Orc Vam Hlf",
     "nc",
     {16, 15, 16, 7, 7, 6},
     14,
     1,
     1,
     14,
     "Crom",
     {"ring mail", "3 uncursed +0 torches", "food ration"},
     SPECIES_KITTEN,
     SKILL_BARE_HANDS},
    {"Bin",
     "Hum Inc Elf Dro Dwa Gno Orc Vam Clk Bat Hlf Swn",
     "n",
     {6, 6, 6, 6, 6, 6},
     11,
     5,
     5,
     10,
     NULL,
     {"shepherd's crook", "flint stone", "2 uncursed tripe rations"},
     SPECIES_KITTEN,
     SKILL_QUARTERSTAFF},
    {"Cav",
     "Hum Inc Dwa Gno Bat Hlf",
     "ln",
     {10, 7, 8, 7, 7, 6},
     14,
     1,
     1,
     12,
     "Ishtar",
     {"+1 club", "+2 sling", "flint stones"},
     SPECIES_LITTLE_DOG,
     SKILL_SLING},
    {"Con",
     "Hum Inc Elf Dro Dwa Gno Orc Vam Bat Hlf Swn",
     "c",
     {10, 7, 13, 7, 7, 6},
     8,
     1,
     1,
     5,
     "Grumbar",
     {"striped shirt", "spoon", "rock"},
     SPECIES_SEWER_RAT,
     SKILL_FLAIL},
    {"Hea",
     "Hum Inc Elf Dro Gno Swn",
     "n",
     {7, 7, 11, 13, 11, 16},
     11,
     2,
     5,
     3,
     "Hermes",
     {"blessed +0 scalpel", "4 uncursed potions of extra healing", "wand of sleep"},
     SPECIES_KITTEN,
     SKILL_HEALING},
    {"Ken",
     "Hum Inc Elf Dro Swn",
     "lnc",
     {13, 10, 10, 7, 13, 13},
     8,
     8,
     8,
     8,
     "Fudo Myoo",
     {"robe", "sedge hat", "3 uncursed food rations"},
     SPECIES_KITTEN,
     SKILL_MARTIAL_ARTS},
    {"Kni",
     "Hum Inc Dwa Clk Hlf",
     "l",
     {13, 8, 10, 7, 14, 17},
     14,
     2,
     5,
     8,
     "Brigit",
     {"+1 long sword", "+1 lance", "10 uncursed carrots"},
     SPECIES_PONY,
     SKILL_RIDING},
    {"Mad",
     "Hum Inc Elf Dro Dwa Gno Orc Vam Hlf Swn",
     "lnc",
     {7, 10, 7, 10, 3, 10},
     12,
     5,
     7,
     3,
     "Lobon",
     {"cursed +0 straitjacket", "blindfold", "2 uncursed potions of booze"},
     SPECIES_SECRET_WHISPERER,
     SKILL_NONE},
    {"Mon",
     "Hum Inc Clk Bat Hlf Swn",
     "lnc",
     {10, 8, 7, 7, 8, 7},
     8,
     8,
     8,
     8,
     "Laozi",
     {"+2 pair of leather gloves", "robe", "3 uncursed fortune cookies"},
     SPECIES_KITTEN,
     SKILL_MARTIAL_ARTS},
    {"Nob",
     "Hum Inc Elf Dro Dwa Vam Hlf",
     "lnc",
     {10, 10, 7, 10, 7, 7},
     10,
     3,
     4,
     4,
     "Mother Earth",
     {"+2 rapier", "+1 leather cloak", "3 uncursed +0 sunrods"},
     SPECIES_PONY,
     SKILL_RIDING},
    {"Pir",
     "Hum Inc Elf Dro",
     "nc",
     {10, 10, 10, 7, 7, 7},
     20,
     1,
     1,
     8,
     "the deep blue sea",
     {"flintlock", "oilskin sack", "3 uncursed potions of booze"},
     SPECIES_PARROT,
     SKILL_NONE},
    {"Pri",
     "Hum Inc Elf Dro Clk Bat Hlf",
     "lnc",
     {7, 7, 7, 7, 10, 7},
     12,
     5,
     7,
     3,
     NULL,
     {"blessed +1 mace", "4 potions of holy water", "buckler"},
     SPECIES_KITTEN,
     SKILL_CLERICAL},
    {"Ran",
     "Hum Inc Elf Dro Gno Orc Bat Hlf",
     "nc",
     {13, 9, 13, 13, 13, 7},
     13,
     1,
     1,
     9,
     "Latona",
     {"+2 cloak of displacement", "+2 arrows", "4 uncursed cram rations"},
     SPECIES_LITTLE_DOG,
     SKILL_BOW},
    {"Rog",
     "Hum Inc Elf Dro Orc Vam Bat Hlf",
     "c",
     {7, 10, 7, 7, 7, 6},
     10,
     1,
     1,
     8,
     "Mog",
     {"+1 leather armor", "lock pick", "potion of sickness"},
     SPECIES_KITTEN,
     SKILL_DAGGER},
    {"Sam",
     "Hum Inc Clk Hlf Swn",
     "l",
     {10, 10, 17, 8, 7, 6},
     13,
     1,
     1,
     10,
     "Raijin",
     {"rustproof +0 splint mail", "yumi", "mask"},
     SPECIES_LITTLE_DOG,
     SKILL_MARTIAL_ARTS},
    {"Tou",
     "Hum Inc",
     "n",
     {7, 7, 7, 10, 6, 10},
     8,
     1,
     1,
     5,
     "The Lady",
     {"+2 darts", "expensive camera", "4 uncursed scrolls of magic mapping"},
     SPECIES_KITTEN,
     SKILL_DART},
    {"Brd",
     "Hum Inc Elf Dro Gno Orc Vam Clk Hlf Swn",
     "nc",
     {7, 10, 6, 7, 7, 10},
     11,
     5,
     7,
     3,
     "Pan",
     {"+1 leather cloak", "high boots", "potions of booze"},
     SPECIES_KITTEN,
     SKILL_MUSICALIZE},
    {"Val",
     "Hum Inc Dwa Swn",
     "ln",
     {12, 10, 10, 10, 12, 12},
     14,
     1,
     1,
     10,
     "Odin",
     {"+1 spear", "+3 buckler", "15 uncursed +0 arrows"},
     SPECIES_KITTEN,
     SKILL_SPEAR},
    {"Wiz",
     "Hum Inc Elf Dro Gno Orc Vam Hlf",
     "nc",
     {7, 7, 7, 10, 7, 7},
     10,
     5,
     7,
     1,
     "Thoth",
     {"-1 athame", "cloak of magic resistance", "spellbook of force bolt"},
     SPECIES_KITTEN,
     SKILL_ENCHANTMENT},
};

static enum role role_of(const struct sheet *sheet)
{
    enum role role = ROLE_COUNT - 1;
    while (role && strcmp(role_defs[role].code, sheet->code) != 0) {
        role--;
    }
    assert_true(role);
    return role;
}

static bool is_on_sheet(const struct sheet *sheet, struct character who)
{
    static const char *const by_race[RACE_COUNT] = {[RACE_ELF] = "c",
                                                    [RACE_DWARF] = "l",
                                                    [RACE_GNOME] = "n",
                                                    [RACE_ORC] = "c",
                                                    [RACE_DROW] = "c",
                                                    [RACE_VAMPIRE] = "nc",
                                                    [RACE_CLOCKWORK_AUTOMATON] = "ln"};
    bool male = who.gender == GENDER_MALE;
    const char *racial = who.race == RACE_DROW && male ? "n" : by_race[who.race];
    racial = who.role == ROLE_ANACHRONONAUT && (who.race == RACE_DROW || who.race == RACE_DWARF) ? "c" : racial;
    char letter = *alignment_defs[who.alignment].name;
    if (who.role == ROLE_TROUBADOUR && who.race == RACE_CLOCKWORK_AUTOMATON) {
        return letter == 'l';
    }
    return strstr(sheet->races, race_defs[who.race].code) && strchr(sheet->alignments, letter) &&
           (!racial || strchr(racial, letter) || !strpbrk(racial, sheet->alignments)) &&
           !(male && (who.role == ROLE_VALKYRIE || who.race == RACE_YUKI_ONNA));
}

TEST(only_legal_characters_can_start)
{
    assert_int_equal(RACE_COUNT - 1, 12);
    for (const struct sheet *sheet = sheets; sheet < sheets + COUNT_OF(sheets); sheet++) {
        for (int i = 0; i < (RACE_COUNT - 1) * 6; i++) {
            struct character who = {role_of(sheet), (enum race)(1 + i / 6), (enum gender)(1 + i % 2),
                                    (enum alignment)(1 + i % 3)};
            assert_int_equal(character_possible(who), is_on_sheet(sheet, who));
        }
    }
}

static struct game *born(enum role role, enum race race, enum gender gender, enum species pet)
{
    struct birth birth = test_birth((int)role);
    birth.character = (struct character){role, race, gender, ALIGNMENT_NONE};
    birth.no_pet = false;
    birth.pet = pet;
    struct game *g = world_new(&birth);
    be_born(g);
    return g;
}

static void assert_carries(struct game *g, const char *words)
{
    EACH (item, item, &g->you->pack) {
        if (strstr(item_name(g, item, NAME_FULL | NAME_TRUE), words)) {
            return;
        }
    }
    fail_msg("the %s %s has no %s", race_defs[g->you->race].adjective, role_defs[g->you->role].name, words);
}

static enum species pet_of(const struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->tameness) {
            return creature->species;
        }
    }
    return SPECIES_NONE;
}

static void check_human(const struct sheet *sheet)
{
    struct game *g = born(role_of(sheet), RACE_HUMAN, GENDER_NONE, sheet->pet);
    for (int i = 0; i < COUNT_OF(sheet->minimums); i++) {
        assert_int_equal(role_defs[g->you->role].minimums[i], sheet->minimums[i]);
        assert_true(g->hero.attributes[i + 1] >= sheet->minimums[i] - 2);
    }
    assert_int_equal(g->you->hp.most - g->hero.attribute_vigor.hp, sheet->hp + 2);
    assert_in_range(g->you->energy.most - g->hero.attribute_vigor.energy, sheet->least_energy + 1,
                    sheet->most_energy + 1);
    assert_int_equal(role_defs[g->you->role].casting.base, sheet->casting);
    assert_true(!sheet->neutral_god || strcmp(god_name(g, ALIGNMENT_NEUTRAL), sheet->neutral_god) == 0);
    for (int i = 0; i < COUNT_OF(sheet->kit); i++) {
        assert_carries(g, sheet->kit[i]);
    }
    assert_true(pet_of(g) == sheet->pet || pet_of(g) == species_defs[sheet->pet].grows_into);
    assert_true(!sheet->basic || skill_grade(g, g->you, sheet->basic) == GRADE_BASIC);
    world_free(g);
}

TEST(new_hero_matches_the_fact_sheet)
{
    static const struct {
        enum role role;
        enum race race;
        enum gender gender;
        const char *has;
        enum species pet;
        enum object knows;
    } others[] = {
        {ROLE_KNIGHT, RACE_DWARF, GENDER_MALE, "+2 battle-axe", SPECIES_KITTEN, OBJECT_DWARVISH_MATTOCK},
        {ROLE_NOBLE, RACE_ELF, GENDER_FEMALE, "blessed +1 elven toga", SPECIES_PONY, OBJECT_ELVEN_BOOTS},
        {ROLE_NOBLE, RACE_DROW, GENDER_FEMALE, "+2 droven bolts", SPECIES_GIANT_SPIDER, OBJECT_DROVEN_CLOAK},
        {ROLE_NOBLE, RACE_DROW, GENDER_MALE, "consort's suit", SPECIES_SMALL_CAVE_LIZARD, OBJECT_DROVEN_HELM},
        {ROLE_ANACHRONONAUT, RACE_INCANTIFIER, GENDER_MALE, "+3 lightsaber", SPECIES_NONE, OBJECT_PISTOL},
        {ROLE_ANACHRONONAUT, RACE_VAMPIRE, GENDER_MALE, "+4 submachine gun", SPECIES_NONE, OBJECT_FRAG_GRENADE},
        {ROLE_ANACHRONONAUT, RACE_HALF_DRAGON, GENDER_MALE, "+3 auto shotgun", SPECIES_NONE, OBJECT_BULLET},
        {ROLE_ANACHRONONAUT, RACE_DROW, GENDER_MALE, "+4 sniper rifle", SPECIES_NONE, OBJECT_LIGHTSABER},
        {ROLE_ANACHRONONAUT, RACE_DWARF, GENDER_MALE, "+3 assault rifle", SPECIES_NONE, OBJECT_POWER_PACK},
        {ROLE_ANACHRONONAUT, RACE_ELF, GENDER_MALE, "+2 hand blaster", SPECIES_NONE, OBJECT_BLASTER_BOLT},
        {ROLE_ANACHRONONAUT, RACE_CLOCKWORK_AUTOMATON, GENDER_MALE, "vibroblade", SPECIES_NONE, OBJECT_FORCE_PIKE},
        {ROLE_UNDEAD_HUNTER, RACE_VAMPIRE, GENDER_FEMALE, "+1 blood-bullets", SPECIES_NONE, OBJECT_SILVER_BULLET},
        {ROLE_RANGER, RACE_GNOME, GENDER_MALE, "+1 crossbow", SPECIES_LITTLE_DOG, OBJECT_AKLYS},
        {ROLE_ROGUE, RACE_ORC, GENDER_MALE, "orcish daggers", SPECIES_KITTEN, OBJECT_ORCISH_CLOAK},
        {ROLE_BARBARIAN, RACE_VAMPIRE, GENDER_MALE, "potion of blood", SPECIES_KITTEN, OBJECT_ELVEN_BOW},
        {ROLE_MONK, RACE_INCANTIFIER, GENDER_MALE, "scrolls of food detection", SPECIES_KITTEN, OBJECT_KATAR},
        {ROLE_MONK, RACE_CLOCKWORK_AUTOMATON, GENDER_MALE, "blessed skeleton key", SPECIES_KITTEN,
         OBJECT_POTION_OF_OIL},
        {ROLE_TROUBADOUR, RACE_HALF_DRAGON, GENDER_MALE, "leather drum", SPECIES_TINY_PSEUDODRAGON, OBJECT_MAGIC_HARP},
        {ROLE_TROUBADOUR, RACE_ORC, GENDER_MALE, "4 uncursed +0 orcish daggers", SPECIES_KITTEN, OBJECT_MAGIC_WHISTLE},
        {ROLE_ROGUE, RACE_CHIROPTERAN, GENDER_MALE, "leather gloves", SPECIES_GIANT_BAT, OBJECT_SACK},
        {ROLE_KNIGHT, RACE_HALF_DRAGON, GENDER_MALE, "20 uncursed tripe", SPECIES_RIDING_PSEUDODRAGON,
         OBJECT_ORCISH_HELM},
        {ROLE_SAMURAI, RACE_YUKI_ONNA, GENDER_FEMALE, "naginata", SPECIES_LITTLE_DOG,
         OBJECT_POTION_OF_OBJECT_DETECTION},
    };
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        check_human(&sheets[i]);
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        struct game *g = born(others[i].role, others[i].race, others[i].gender, SPECIES_KITTEN);
        assert_carries(g, others[i].has);
        assert_int_equal(pet_of(g), others[i].pet);
        assert_true(object_known(g, others[i].knows));
        world_free(g);
    }
}

TEST(a_hunters_kit_follows_from_the_trick_weapon)
{
    struct object_set issued = {0};
    for (int seed = 1; seed <= 60; seed++) {
        struct birth birth = test_birth(seed);
        birth.character = (struct character){.role = ROLE_UNDEAD_HUNTER, .race = seed % 2 ? RACE_VAMPIRE : RACE_HUMAN};
        struct game *g = world_new(&birth);
        be_born(g);
        const struct item *weapon = equipped(g->you, SLOT_WEAPON);
        const struct object_def *def = object_of(weapon);
        enum object other = def->becomes ? def->becomes : weapon->kind;
        bool rapier = weapon->kind == OBJECT_SOLDIERS_RAPIER;
        set_add(issued, weapon->kind);
        assert_true(weapon->blessing > 0 && object_known(g, other));
        assert_int_equal(skill_grade(g, g->you, def->skill), GRADE_BASIC);
        assert_int_equal(skill_grade(g, g->you, object_defs[other].skill), GRADE_BASIC);
        assert_int_equal(count_items(&g->you->pack, OBJECT_BUCKLER), rapier);
        assert_int_equal(count_items(&g->you->pack, OBJECT_FLINTLOCK), !rapier);
        world_free(g);
    }
    assert_true(set_has(issued, OBJECT_SOLDIERS_RAPIER) && set_has(issued, OBJECT_CHURCH_HAMMER));
}

TEST(an_anachrononaut_borrows_two_gods_and_knows_the_third)
{
    struct game *g = born(ROLE_ANACHRONONAUT, RACE_HUMAN, GENDER_NONE, SPECIES_NONE);
    assert_string_equal(god_name(g, ALIGNMENT_LAWFUL), "Ilsensine");
    assert_string_equal(god_name(g, ALIGNMENT_NEUTRAL), role_defs[g->hero.pantheon].gods[1]);
    assert_string_equal(god_name(g, ALIGNMENT_CHAOTIC), role_defs[g->hero.pantheon].gods[2]);
    world_free(g);
}

static void go_to_level(struct game *g, int level)
{
    while (g->you->level < level) {
        gain_level(g, g->you);
    }
    while (g->you->level > level) {
        lose_level(g, g->you, (struct cause){.what = "a test"});
    }
}

/* That the property comes at this level, and goes with it. */
static void assert_gained_at(struct game *g, enum property property, int level)
{
    go_to_level(g, level);
    assert_true(creature_has(g, g->you, property));
    go_to_level(g, level - 1);
    assert_false(creature_has(g, g->you, property));
}

TEST(intrinsics_and_ranks_follow_experience_level)
{
    static const struct {
        int level;
        const char *title;
    } ranks[] = {{1, "Aspirant"},  {3, "Acolyte"}, {6, "Adept"},      {10, "Priestess"},     {14, "Curate"},
                 {18, "Canoness"}, {22, "Lama"},   {26, "Matriarch"}, {30, "High Priestess"}};
    struct game *g = duel_as(ROLE_PRIEST, RACE_CLOCKWORK_AUTOMATON, "newt").g;
    struct status_view status;
    g->you->gender = GENDER_FEMALE;
    assert_gained_at(g, PROP_SHOCK_RESISTANCE, 5);
    assert_gained_at(g, PROP_COLD_RESISTANCE, 10);
    assert_gained_at(g, PROP_WARNING, 15);
    for (int i = 1; i < COUNT_OF(ranks); i++) {
        for (int lost = 0; lost <= 1; lost++) {
            go_to_level(g, ranks[i].level - lost);
            view_status(g, &status);
            assert_string_equal(status.title, ranks[i - lost].title);
        }
    }
    arena_free(g);
}

TEST(monk_gains_an_intrinsic_ladder)
{
    static const enum property ladder[] = {PROP_POISON_RESISTANCE,
                                           PROP_STEALTH,
                                           PROP_WARNING,
                                           PROP_SEARCHING,
                                           PROP_FIRE_RESISTANCE,
                                           PROP_COLD_RESISTANCE,
                                           PROP_SHOCK_RESISTANCE,
                                           PROP_TELEPORT_CONTROL,
                                           PROP_ACID_RESISTANCE,
                                           PROP_WATER_WALKING,
                                           PROP_SICKNESS_RESISTANCE,
                                           PROP_DISINTEGRATION_RESISTANCE,
                                           PROP_STONE_RESISTANCE,
                                           PROP_MAGIC_RESISTANCE,
                                           PROP_DRAIN_RESISTANCE};
    struct game *g = duel_as(ROLE_MONK, RACE_HUMAN, "newt").g;
    for (int i = 0; i < COUNT_OF(ladder); i++) {
        assert_gained_at(g, ladder[i], min(3 + 2 * i, 30));
    }
    arena_free(g);
}
