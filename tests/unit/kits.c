/* What player monsters carry, against the published odds. */
#include "rules/ai/appraise.h"
#include "rules/spawn/mplayer.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "tests/common/arena.h"
#include "tests/common/samples.h"

enum { SAMPLES = 3000, FEW = 100 };

/* The last one made is done away with first, and its artifacts may be made again. */
static struct creature *bare(struct game *g, const char *species, enum gender gender)
{
    EACH (creature, creature, creatures_now(g)) {
        if (!is_hero(g, creature)) {
            creature_remove(g, creature);
        }
    }
    world_sweep(g);
    g->artifacts = (struct artifact_set){0};
    struct spawn spawn = {.at = g->you->at, .gender = gender, .no_gear = true};
    assert_true(read_adventurer(species, &spawn));
    spawn.gender = gender ? gender : spawn.gender;
    return makemon(g, spawn);
}

static struct creature *kitted(struct game *g, const char *species, enum tier tier)
{
    struct creature *monster = bare(g, species, GENDER_NONE);
    issue_role_kit(g, monster, tier);
    return monster;
}

/* Each list is of objects, with "=3/4" after one that is not certain and "~" before one that goes by its look. */
struct sheet {
    const char *species;
    enum tier tier; /* or both */
    enum gender gender;
    const char *weapons, *armor, *tools;
};

#define GLOVED(boots) "leather gloves," boots " boots"
#define HELMS "helm of brilliance=3/8,helm of telepathy=3/8"
#define MAD_ARMS "knife=3/4,axe=1/6,bullwhip=1/12"
#define PLATE "kite shield,helmet,plate mail,gauntlets,armored boots"
#define RANGERS "leather armor,leather helm," GLOVED("high")
#define SAMURAIS "helmet,splint mail,gauntlets,armored boots"
#define HEALERS "quarterstaff=7/8,unicorn horn=1/16,scalpel=1/16"
#define CONVICTS "flail=3/4,heavy iron ball=1/6,spoon=1/12"
#define BARDS "wooden flute=1/6,tooled horn=1/6,wooden harp=1/6,bell=1/6,bugle=1/6,leather drum=1/6"
#define VALKYRIES "war hammer=1/2,spear=1/2,bow,arrow"

static const struct sheet sheets[] = {
    {"archeologist", 0, 0, "bullwhip", "leather jacket,fedora,high boots", "pick-axe"},
    {"anachrononaut", TIER_STANDARD, 0, "force pike=1/4,vibroblade=3/4,assault rifle,bullet",
     "crystal shield,plasteel armor,flack helmet,plasteel gauntlets,high boots", ""},
    {"anachrononaut", TIER_GOOD, 0, "force pike=1/2,lightsaber=1/2,arm blaster,frag grenade",
     "crystal shield,crystal plate mail,bodyglove,crystal helm,crystal gauntlets,crystal boots,"
     "cloak of magic resistance",
     ""},
    {"barbarian", 0, 0, "two-handed sword=1/4,battle-axe=1/4,club=1/2", "helmet,chain mail," GLOVED("high"), "torch"},
    {"bard", TIER_STANDARD, 0, "", "elven mithril-coat=1/2,elven toga=1/2", BARDS},
    {"bard", TIER_GOOD, 0, "long sword", "elven mithril-coat=1/2,elven toga=1/2", BARDS},
    {"caveman", TIER_STANDARD, 0, "mace=3/4,club=1/4,sling,rock", "leather cloak", ""},
    {"cavewoman", TIER_GOOD, 0, "mace=3/4,club=1/4", "Leo Nemaeus hide", ""},
    {"convict", TIER_STANDARD, 0, CONVICTS, "striped shirt", ""},
    {"convict", TIER_GOOD, 0, CONVICTS, "~visored helmet,~ornamental cope", ""},
    {"exile", TIER_STANDARD, 0, "scythe,sling,rock", "leather cloak", ""},
    {"exile", TIER_GOOD, 0, "scythe", "", ""},
    {"healer", TIER_STANDARD, 0, HEALERS, "healer uniform,low boots", "potion of extra healing"},
    {"healer", TIER_GOOD, 0, HEALERS, "healer uniform,low boots," HELMS, "potion of extra healing"},
    {"knight", 0, 0, "long sword,lance", PLATE, ""},
    {"kensei", 0, 0,
     "katana=1/8,long sword=1/8,nagamaki=1/8,two-handed sword=1/8,square club=1/4,ninja-to=1/8,broadsword=1/8",
     "war hat,banded mail,robe," GLOVED("high"), ""},
    {"monk", 0, 0, "", "sedge hat,robe," GLOVED("low"), ""},
    {"madman", TIER_STANDARD, 0, MAD_ARMS, "straitjacket", ""},
    {"madwoman", TIER_STANDARD, 0, MAD_ARMS, "straitjacket", ""},
    {"madman", TIER_GOOD, 0, "rakuyo", "roundshield,gentleman's suit,ruffled shirt,~opera cloak," GLOVED("armored"),
     ""},
    {"madwoman", TIER_GOOD, 0, "rakuyo-saber=1/4,rakuyo-dagger=1/4,blade of grace=3/4,blade of pity=3/4",
     "gentlewoman's dress,Victorian underwear,alchemy smock,leather gloves,stilettos", ""},
    {"nobleman", TIER_STANDARD, 0, "rapier", "ruffled shirt,gentleman's suit,leather cloak," GLOVED("high"), ""},
    {"nobleman", TIER_GOOD, 0, "long sword",
     "ruffled shirt,crystal plate mail,~opera cloak,crystal gauntlets,crystal boots", ""},
    {"noblewoman", TIER_STANDARD, 0, "rapier",
     "leather gloves,stilettos,gentlewoman's dress,Victorian underwear,leather cloak", ""},
    {"noblewoman", TIER_GOOD, 0, "rakuyo", "leather gloves,stilettos,noble's dress,plain dress,~opera cloak", ""},
    {"priest", TIER_STANDARD, 0, "mace", "robe,low boots,buckler=1/2", "potion of water"},
    {"priestess", TIER_GOOD, 0, "mace", "robe,low boots,buckler=1/2,plate mail=1/2," HELMS, "potion of water"},
    {"pirate", 0, 0, "scimitar", "leather jacket,buckler," GLOVED("high"), ""},
    {"ranger", TIER_STANDARD, 0, "long sword,bow,arrow", RANGERS, ""},
    {"ranger", TIER_GOOD, 0, "long sword,bow,silver arrow", RANGERS, ""},
    {"rogue", 0, 0, "short sword,stiletto,dagger", "studded leather armor,leather helm," GLOVED("low"), ""},
    {"samurai", 0, GENDER_MALE, "katana,wakizashi,yumi,ya", SAMURAIS, "mask"},
    {"samurai", 0, GENDER_FEMALE, "naginata,knife,yumi,ya", SAMURAIS, "mask"},
    {"tourist", TIER_STANDARD, 0, "dart", "Hawaiian shirt,low boots,Hawaiian shorts", "credit card,expensive camera"},
    {"tourist", TIER_GOOD, 0, "dart,lightsaber=1/4", "Hawaiian shirt,low boots", "credit card,expensive camera"},
    {"undead hunter", 0, 0,
     "whip-saw=1/15,cane=1/15,soldier's rapier=1/15,soldier's saber=1/15,chikage=1/15,rakuyo=1/15,rakuyo-saber=1/15,"
     "rakuyo-dagger=1/15,church-hammer=1/15,hunter's shortsword=1/15,church blade=1/15,hunter's longsword=1/15,"
     "hunter's axe=1/15,hunter's long-axe=1/15,saw cleaver=1/15,razor cleaver=1/15",
     "leather jacket,tricorn,capelet," GLOVED("high"), ""},
    {"valkyrie", TIER_STANDARD, 0, VALKYRIES, "leather armor,buckler," GLOVED("high"), ""},
    {"valkyrie", TIER_GOOD, 0, VALKYRIES, PLATE, ""},
    {"wizard", TIER_STANDARD, 0, "quarterstaff=1/2,athame=1/2", "leather cloak", ""},
    {"wizard", TIER_GOOD, 0, "quarterstaff=1/2,athame=1/2",
     "cloak of magic resistance,black dragon scale mail=1/4,silver dragon scale mail=1/4,cornuthaum=3/8,"
     "helm of brilliance=3/8",
     ""},
};

static enum object object_meant(const struct game *g, const char *name)
{
    for (enum object kind = OBJECT_NONE + 1; *name == '~' && kind < OBJECT_COUNT; kind++) {
        if (object_look(g, kind) && strcmp(object_look(g, kind), name + 1) == 0) {
            return kind;
        }
    }
    return (enum object)names_find(&object_names, name);
}

static void read_odds(struct game *g, const char *list, double odds[OBJECT_COUNT])
{
    while (*list) {
        size_t length = strcspn(list, "=,");
        enum object kind = object_meant(g, scratch_format(g, "%.*s", (int)length, list));
        assert_true(kind);
        odds[kind] = 1;
        list += length;
        if (*list == '=') {
            char *end;
            odds[kind] = (double)strtol(list + 1, &end, 10);
            odds[kind] /= (double)strtol(end + 1, &end, 10);
            list = end;
        }
        list += *list == ',';
    }
}

/* That one list of a sheet comes at its odds, and that nothing comes which is on none of them. */
static void check_list(struct game *g, const struct sheet *sheet, enum tier tier, const char *list)
{
    double odds[OBJECT_COUNT] = {0};
    double allowed[OBJECT_COUNT] = {0};
    read_odds(g, list, odds);
    read_odds(g,
              scratch_format(g, "%s%s%s%s%s", sheet->weapons, *sheet->weapons ? "," : "", sheet->armor,
                             *sheet->armor ? "," : "", sheet->tools),
              allowed);
    int found[OBJECT_COUNT] = {0};
    int samples = strchr(list, '=') ? SAMPLES : FEW;
    for (int i = 0; i < samples; i++) {
        struct creature *monster = bare(g, sheet->species, sheet->gender);
        issue_role_kit(g, monster, tier);
        EACH (item, item, &monster->pack) {
            found[item->kind]++;
            assert_true(allowed[item->kind] > 0);
            assert_int_equal(item_is_worn(item), object_of(item)->class == CLASS_ARMOR);
        }
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (odds[kind] > 0) {
            assert_odds(found[kind], samples, odds[kind]);
        }
    }
}

static void check_sheets(size_t field)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (enum tier tier = TIER_STANDARD; tier <= TIER_GOOD; tier++) {
        struct role_set covered = {0};
        for (const struct sheet *sheet = sheets; sheet < sheets + COUNT_OF(sheets); sheet++) {
            if (!sheet->tier || sheet->tier == tier) {
                check_list(g, sheet, tier, *(const char *const *)((const char *)sheet + field));
                set_add(covered, bare(g, sheet->species, GENDER_NONE)->role);
            }
        }
        for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
            assert_true(set_has(covered, role));
        }
    }
    arena_free(g);
}

TEST(kit_weapons_follow_the_role_table)
{
    check_sheets(offsetof(struct sheet, weapons));
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *rogue = kitted(g, "rogue", TIER_STANDARD);
    assert_int_equal(equipped(rogue, SLOT_WEAPON)->kind, OBJECT_SHORT_SWORD);
    assert_int_equal(offhand_weapon(g, rogue)->kind, OBJECT_STILETTO);
    for (int i = 0; i < FEW; i++) {
        struct creature *madwoman = kitted(g, "madwoman", TIER_GOOD);
        assert_int_equal(equipped(madwoman, SLOT_WEAPON)->kind == OBJECT_RAKUYO_SABER,
                         offhand_weapon(g, madwoman)->kind == OBJECT_RAKUYO_DAGGER);
    }
    arena_free(g);
}

TEST(kit_armor_follows_the_role_table)
{
    check_sheets(offsetof(struct sheet, armor));
}

TEST(kit_tools_follow_the_role_table)
{
    check_sheets(offsetof(struct sheet, tools));
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(equipped(kitted(g, "tourist", TIER_STANDARD), SLOT_WEAPON)->kind, OBJECT_EXPENSIVE_CAMERA);
    arena_free(g);
}

TEST(kits_come_in_three_tiers)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(TIER_COUNT - 1, 3);
    assert_int_equal(equipped(kitted(g, "nobleman", TIER_STANDARD), SLOT_BOOTS)->kind, OBJECT_HIGH_BOOTS);
    assert_int_equal(equipped(kitted(g, "nobleman", TIER_GOOD), SLOT_BOOTS)->kind, OBJECT_CRYSTAL_BOOTS);
    assert_false(object_of(equipped(kitted(g, "nobleman", TIER_GOOD), SLOT_SUIT))->hide_of);
    struct creature *rival = kitted(g, "nobleman", TIER_ENDGAME);
    assert_int_equal(equipped(rival, SLOT_BOOTS)->kind, OBJECT_CRYSTAL_BOOTS);
    assert_true(object_of(equipped(rival, SLOT_SUIT))->hide_of);

    struct spawn spawn = {.species = SPECIES_NOBLEMAN, .at = g->you->at};
    assert_int_equal(equipped(makemon(g, spawn), SLOT_SUIT)->kind, OBJECT_GENTLEMANS_SUIT);
    set_add(here(g)->traits, LEVEL_CONTESTED);
    assert_true(object_of(equipped(makemon(g, spawn), SLOT_SUIT))->hide_of);
    arena_free(g);
}

static bool is_in_arsenal(const struct item *item)
{
    return object_of(item)->class == CLASS_WEAPON;
}

TEST(kit_weapon_enchantment_by_place)
{
    for (int astral = 0; astral < 2; astral++) {
        struct game *g = arena_new(1, NULL, NULL);
        bits_assign(here(g)->traits.bits, LEVEL_CONTESTED, astral);
        int least = astral ? 4 : 0;
        int most = astral ? 8 : 3;
        int weapons = 0;
        int at[9] = {0};
        for (int i = 0; i < SAMPLES / 3; i++) {
            EACH (item, item, &kitted(g, "samurai", tier_here(g))->pack) {
                if (is_in_arsenal(item)) {
                    assert_in_range(item->enchantment, least, most);
                    at[item->enchantment]++;
                    weapons++;
                }
            }
        }
        for (int plus = least; plus <= most; plus++) {
            assert_odds(at[plus], weapons, 1.0 / (most - least + 1));
        }
        arena_free(g);
    }
}

TEST(kit_weapons_are_proofed_or_greased)
{
    struct game *g = arena_new(1, NULL, NULL);
    int proofed = 0;
    int greased = 0;
    for (int i = 0; i < SAMPLES; i++) {
        EACH (item, item, &kitted(g, "samurai", TIER_STANDARD)->pack) {
            if (is_in_arsenal(item) && item->kind != OBJECT_YA) {
                assert_false(item->erodeproof && item->greased);
                proofed += item->erodeproof;
                greased += item->greased;
            }
        }
    }
    assert_odds(proofed, 3 * SAMPLES, 1.0 / 3);
    assert_odds(greased, 3 * SAMPLES, 1.0 / 3);
    arena_free(g);
}

TEST(endgame_weapons_may_become_artifacts)
{
    struct game *g = arena_new(1, NULL, NULL);
    int athames = 0;
    struct spread magicbanes = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const struct item *weapon = equipped(kitted(g, "wizard", TIER_ENDGAME), SLOT_WEAPON);
        assert_true(!weapon->artifact || (artifact_defs[weapon->artifact].base == weapon->kind && !weapon->brand));
        athames += weapon->kind == OBJECT_ATHAME;
        if (weapon->artifact == ARTIFACT_MAGICBANE) {
            spread_add(&magicbanes, weapon->enchantment);
        }
    }
    assert_odds(magicbanes.count, athames, 1.0 / 2);
    assert_spread(magicbanes, 0, 4);
    for (int i = 0; i < FEW; i++) {
        assert_false(equipped(kitted(g, "wizard", TIER_GOOD), SLOT_WEAPON)->artifact);
        struct creature *latecomer = bare(g, "wizard", GENDER_NONE);
        set_add(g->artifacts, ARTIFACT_MAGICBANE);
        issue_role_kit(g, latecomer, TIER_ENDGAME);
        assert_int_not_equal(equipped(latecomer, SLOT_WEAPON)->artifact, ARTIFACT_MAGICBANE);
    }
    arena_free(g);
}

TEST(good_weapons_gain_object_properties)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (enum tier tier = TIER_STANDARD; tier < TIER_COUNT; tier++) {
        int weapons = 0;
        int living = 0;
        int graded[2] = {0};
        int brands[2][BRAND_COUNT] = {0};
        for (int i = 0; i < SAMPLES; i++) {
            EACH (item, item, &kitted(g, "samurai", tier)->pack) {
                if (is_in_arsenal(item) && item->kind != OBJECT_YA && !item->artifact) {
                    weapons++;
                    living += item->living;
                    graded[item->lesser_brand] += item->brand != BRAND_NONE;
                    brands[item->lesser_brand][item->brand]++;
                }
            }
        }
        bool good = tier != TIER_STANDARD;
        assert_odds(graded[false], weapons, good ? 1.0 / 2 : 0);
        assert_odds(graded[true], weapons, good ? 3.0 / 8 : 0);
        assert_odds(living, weapons, good ? 1.0 / 2 / 20 : 0);
        for (enum brand brand = BRAND_NONE + 1; good && brand < BRAND_COUNT; brand++) {
            assert_odds(brands[false][brand], graded[false], brand <= BRAND_DRAINING ? 1.0 / 15 : 0);
            assert_odds(brands[true][brand], graded[true], brand <= BRAND_CONCORDANT ? 1.0 / 12 : 0);
        }
    }
    struct item *sword;
    do {
        sword = equipped(kitted(g, "knight", TIER_GOOD), SLOT_WEAPON);
    } while (sword->brand != BRAND_FREEZING);
    assert_null(strstr(item_name(g, sword, NAME_FULL), "freezing"));
    identify(g, sword);
    assert_non_null(strstr(item_name(g, sword, NAME_FULL), "freezing long sword"));
    arena_free(g);
}

TEST(kit_ammunition_is_plain_and_plentiful)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct dice usual = object_defs[OBJECT_YA].batch;
    for (enum tier tier = TIER_STANDARD; tier < TIER_COUNT; tier++) {
        struct spread counts = {0};
        for (int i = 0; i < SAMPLES / 3; i++) {
            const struct item *ya = find_item(&kitted(g, "samurai", tier)->pack, OBJECT_YA);
            assert_false(ya->greased || ya->brand || ya->living);
            spread_add(&counts, ya->count);
            const struct item *daggers = find_item(&kitted(g, "rogue", tier)->pack, OBJECT_DAGGER);
            assert_false(daggers->greased || daggers->brand || daggers->artifact);
        }
        int extra = tier == TIER_STANDARD ? 10 : 20;
        assert_spread(counts, usual.count + usual.bonus + extra, dice_most(usual) + extra);
    }
    arena_free(g);
}

TEST(good_convicts_wear_the_masked_lords_gear)
{
    for (int seed = 1; seed <= 8; seed++) {
        struct game *g = arena_new(seed, NULL, NULL);
        struct creature *convict = kitted(g, "convict", TIER_GOOD);
        struct item *mask = equipped(convict, SLOT_HELM);
        struct item *cope = equipped(convict, SLOT_CLOAK);
        assert_string_equal(mask->name, "Mask of Waterdeep");
        assert_string_equal(cope->name, "Masked Lord's Cope");
        assert_string_equal(object_look(g, mask->kind), "visored helmet");
        assert_string_equal(object_look(g, cope->kind), "ornamental cope");
        assert_true(mask->blessing == 1 && mask->enchantment == 2 && cope->blessing == 1 && cope->enchantment == 2);
        assert_int_equal(object_material(g, mask->kind), MATERIAL_IRON);
        item_put_in_pack(g, mask, g->you);
        assert_false(creature_has(g, g->you, PROP_MAGIC_RESISTANCE));
        item_set_slot(g, mask, SLOT_HELM);
        assert_true(creature_has(g, g->you, PROP_MAGIC_RESISTANCE));
        arena_free(g);
    }
}

TEST(kit_armor_quality_follows_the_odds)
{
    enum { PIECES = 5 * SAMPLES, WORST = -3, BEST = 7 };
    struct game *g = arena_new(1, NULL, NULL);
    int proofed = 0;
    int greased = 0;
    int blessings[3] = {0};
    int at[BEST - WORST + 1] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        EACH (item, item, &kitted(g, "knight", TIER_STANDARD)->pack) {
            if (item_is_worn(item)) {
                proofed += item->erodeproof;
                greased += item->greased;
                blessings[item->blessing + 1]++;
                assert_in_range(item->enchantment - WORST, 0, BEST - WORST);
                at[item->enchantment - WORST]++;
            }
        }
    }
    assert_odds(proofed, PIECES, 1.0 / 3);
    assert_odds(greased, PIECES, 1.0 / 3);
    assert_odds(blessings[0], PIECES, 1.0 / 3 * 2 / 3);
    assert_odds(blessings[2], PIECES, 1.0 / 3);
    for (int plus = WORST; plus <= BEST; plus++) {
        assert_odds(at[plus - WORST], PIECES,
                    (plus < 0) * 0.1 / 3 + (plus >= 0 && plus <= 4) * 0.6 / 5 + (plus >= 4) * 0.3 / 4);
    }
    arena_free(g);
}

static int count_for(const struct creature *monster, enum purpose purpose)
{
    int count = 0;
    EACH (item, item, &monster->pack) {
        count += purpose_of(item->kind) == purpose ? item->count : 0;
    }
    return count;
}

TEST(player_monsters_carry_combat_consumables)
{
    struct game *g = arena_new(1, NULL, NULL);
    int counts[PURPOSE_BOOST + 1][4] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        struct creature *monster = bare(g, "knight", GENDER_NONE);
        issue_combat_magic(g, monster);
        for (enum purpose purpose = PURPOSE_DEFENSE; purpose <= PURPOSE_BOOST; purpose++) {
            assert_in_range(count_for(monster, purpose), 1, 3);
            counts[purpose][count_for(monster, purpose)]++;
        }
    }
    for (enum purpose purpose = PURPOSE_DEFENSE; purpose <= PURPOSE_BOOST; purpose++) {
        assert_odds(counts[purpose][1], SAMPLES, 1.0 / 3);
        assert_odds(counts[purpose][3], SAMPLES, 1.0 / 3);
    }

    /* At level 50 the usual chance of a defensive item is a certainty. */
    for (int i = 0; i < FEW; i++) {
        struct creature *monster = bare(g, "knight", GENDER_NONE);
        monster->level = 50;
        outfit_adventurer(g, monster, TIER_STANDARD);
        assert_true(count_for(monster, PURPOSE_DEFENSE) >= 2);
    }

    struct creature *monster = bare(g, "knight", GENDER_NONE);
    monster->peaceful = false;
    monster->hp.now = 1;
    issue_combat_magic(g, monster);
    g->you->hp = (struct health){SAMPLES, SAMPLES};
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    assert_true(was_said(g, " drinks ") || was_said(g, " zaps ") || was_said(g, " reads "));
    arena_free(g);
}

/* The loot is dealt in order, so the gems lie between the gold or the gray stone and the random finds. */
TEST(player_monsters_carry_loot)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct spread gold = {0};
    struct spread gems = {0};
    struct spread finds = {0};
    int rich = 0;
    int luckstones = 0;
    int loadstones = 0;
    int hoards = 0;
    for (int i = 0; i < SAMPLES; i++) {
        struct creature *monster = bare(g, "knight", GENDER_NONE);
        issue_loot(g, monster);
        int jewels = 0;
        int others = 0;
        EACH (item, item, &monster->pack) {
            bool jewel = object_of(item)->class == CLASS_GEM && object_of(item)->material == MATERIAL_GEMSTONE;
            bool gray = item->kind == OBJECT_LUCKSTONE || item->kind == OBJECT_LOADSTONE;
            jewels += jewel && others == 0 ? item->count : 0;
            others += !jewel && !gray && item->kind != OBJECT_GOLD_PIECE && !item_is(item, QUALITY_DECEPTIVE);
        }
        const struct item *stone = monster->pack.count > 2 ? monster->pack.at[2] : monster->pack.at[0];
        luckstones += stone->kind == OBJECT_LUCKSTONE;
        loadstones += stone->kind == OBJECT_LOADSTONE;
        hoards += jewels > 3;
        rich += count_items(&monster->pack, OBJECT_GOLD_PIECE) >= 500;
        spread_add(&gold, (int)count_items(&monster->pack, OBJECT_GOLD_PIECE));
        spread_add(&gems, jewels);
        spread_add(&finds, others);
    }
    assert_true(gold.least < 10 && gold.most > 990 && gold.most <= 999);
    assert_odds(rich, SAMPLES, 1.0 / 2);
    assert_odds(luckstones, SAMPLES, 1.0 / 15);
    assert_odds(loadstones, SAMPLES, 14.0 / 15 / 30);
    assert_odds(hoards, SAMPLES, 1.0 / 3 * 12 / 16);
    assert_true(gems.least == 0 && gems.most >= 15 && gems.most <= 17);
    assert_spread(finds, 0, 9);
    arena_free(g);
}

TEST(endgame_weapon_is_replaced_half_the_time)
{
    static const enum object ten[] = {
        OBJECT_CRYSKNIFE,        OBJECT_MOON_AXE,      OBJECT_BATTLE_AXE,       OBJECT_HIGH_ELVEN_WARSWORD,
        OBJECT_SILVER_SABER,     OBJECT_CRYSTAL_SWORD, OBJECT_TWO_HANDED_SWORD, OBJECT_KATANA,
        OBJECT_DWARVISH_MATTOCK, OBJECT_RUNESWORD};
    struct game *g = arena_new(1, NULL, NULL);
    for (int unarmed = 0; unarmed < 2; unarmed++) {
        int wielded[OBJECT_COUNT] = {0};
        for (int i = 0; i < SAMPLES; i++) {
            struct creature *monster = kitted(g, unarmed ? "monk" : "pirate", TIER_ENDGAME);
            enum object kind = equipped(monster, SLOT_WEAPON)->kind;
            assert_true(kind == OBJECT_SCIMITAR || !find_item(&monster->pack, OBJECT_SCIMITAR));
            wielded[kind]++;
        }
        assert_odds(wielded[unarmed ? OBJECT_LONG_SWORD : OBJECT_SCIMITAR], SAMPLES, 1.0 / 2);
        for (int i = 0; i < COUNT_OF(ten); i++) {
            assert_odds(wielded[ten[i]], SAMPLES, 1.0 / 20);
        }
    }
    arena_free(g);
}

/* How often an endgame monster has each of a list; and that it has nothing else for the slot, and never two. */
static void check_endgame_slot(const char *species, enum slot slot, const char *list, double scale)
{
    struct game *g = arena_new(slot, NULL, NULL);
    double odds[OBJECT_COUNT] = {0};
    int found[OBJECT_COUNT] = {0};
    read_odds(g, list, odds);
    for (int i = 0; i < SAMPLES; i++) {
        struct creature *monster = kitted(g, species, TIER_ENDGAME);
        bool both_hands = item_is(equipped(monster, SLOT_WEAPON), QUALITY_TWO_HANDED);
        EACH (item, item, &monster->pack) {
            if (object_of(item)->slot == slot) {
                assert_int_equal(item->slot, slot == SLOT_SHIELD && both_hands ? SLOT_NONE : slot);
                found[item->kind]++;
            }
        }
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        assert_odds(found[kind], SAMPLES, odds[kind] * scale);
    }
    arena_free(g);
}

#define NINE(what, odds) \
    "gray" what odds ",silver" what odds ",red" what odds ",white" what odds ",orange" what odds ",black" what odds \
    ",blue" what odds ",green" what odds ",yellow" what odds

TEST(endgame_body_armor_is_dragon_scale_mail)
{
    check_endgame_slot("knight", SLOT_SUIT, NINE(" dragon scale mail", "=1/9"), 1);
    check_endgame_slot("monk", SLOT_SUIT, NINE(" dragon scale mail", "=1/9"), 1);
}

/* What the role's own kit gave is kept the eighth time: a 7th as often as it is replaced. */
TEST(endgame_cloak_helm_and_shield_odds)
{
    check_endgame_slot("undead hunter", SLOT_CLOAK,
                       "oilskin cloak=8/59,robe=3/59,alchemy smock=9/59,leather cloak=8/59,cloak of protection=9/59,"
                       "cloak of invisibility=10/59,cloak of magic resistance=2/59,cloak of displacement=10/59,"
                       "capelet=1/7",
                       7.0 / 8);
    check_endgame_slot("undead hunter", SLOT_HELM,
                       "helmet=4/11,helm of brilliance=3/11,helm of opposite alignment=3/11,helm of telepathy=1/11,"
                       "tricorn=1/7",
                       7.0 / 8);
    check_endgame_slot("pirate", SLOT_SHIELD,
                       "elven shield=1/10,Uruk-hai shield=1/10,orcish shield=1/10,kite shield=1/4,tower shield=1/20,"
                       "roundshield=1/20,dwarvish roundshield=1/5,shield of reflection=3/20,buckler=1/7," NINE(
                           " dragon scale shield", "=8/63"),
                       1.0 / 2 * 7 / 8);
}
