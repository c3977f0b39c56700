/* Making player monsters, and dealing out their kits. */
#include "rules/spawn/mplayer.h"

#include "base/random.h"
#include "rules/item/gear.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/outfit.h"
#include "sense/creature_names.h"
#include "world/chance.h"

#include <strings.h>

enum { HIT_DIE = 10 };
enum { PROOFED_ODDS = 3, GREASED_ODDS = 2, CURSED_ODDS = 3, BLESSED_ODDS = 3 };
enum { ARTIFACT_ODDS = 2, BRAND_ODDS = 2, LIVING_ODDS = 20, PLAIN_ODDS = 4 };
enum { MOST_OF_A_PURPOSE = 3, MOST_GOLD = 999, MOST_FINDS = 9, LUCKSTONE_ODDS = 15, LOADSTONE_ODDS = 30 };
enum { HOARD_ODDS = 3, MOST_IN_A_HOARD = 15, MOST_GEMS = 2 };

/* In tenths. */
static const struct {
    int share, least, most;
} armor_grades[] = {{6, 0, 4}, {3, 4, 7}, {1, -3, -1}};

/* The line of a kit that has been drawn for each place, or NULL. The quiver stands for the ranged weapon. */
struct picks {
    const struct allowance *line[SLOT_COUNT];
};

bool read_adventurer(const char *words, struct spawn *spawn)
{
    enum species kin = SPECIES_NONE;
    for (enum race race = RACE_NONE + 1; race < RACE_COUNT && !kin; race++) {
        const char *name = species_name(race_defs[race].species);
        if (strncasecmp(words, name, strlen(name)) == 0 && words[strlen(name)] == ' ') {
            kin = race_defs[race].species;
            words += strlen(name) + 1;
        }
    }
    enum species adventurer = species_named(words);
    if (!species_is(adventurer, TRAIT_ADVENTURER)) {
        return false;
    }
    spawn->species = kin ? kin : adventurer;
    spawn->role = species_defs[adventurer].role;
    spawn->gender = species_gender(adventurer);
    return true;
}

enum tier tier_here(const struct game *g)
{
    return level_is(g, LEVEL_CONTESTED) ? TIER_ENDGAME : TIER_STANDARD;
}

void take_up_role(struct game *g, struct creature *monster, enum role role, enum tier tier)
{
    monster->role = role;
    if (!set_has(role_defs[role].genders, monster->gender)) {
        monster->gender = set_has(role_defs[role].genders, GENDER_FEMALE) ? GENDER_FEMALE : GENDER_MALE;
    }
    monster->level = roll(g, tier_defs[tier].level);
    monster->hp.most = roll(g, DICE(monster->level, HIT_DIE));
    monster->hp.most += roll(g, tier_defs[tier].vigor);
    monster->hp.now = monster->hp.most;
}

static const struct kit_def *kit_of(enum role role)
{
    enum kit kit = KIT_COUNT - 1;
    while (kit && kit_defs[kit].role != role) {
        kit--;
    }
    return &kit_defs[kit];
}

static bool line_fits(const struct allowance *line, const struct creature *monster, enum tier tier)
{
    return (!line->tier || line->tier == tier_defs[tier].kit_of) && (!line->gender || line->gender == monster->gender);
}

/* Throws one die for each place that some of the lines are for: `place`, or with none the slot of their armor. */
static void draw_lines(struct game *g, const struct allowance *lines, int count, enum slot place,
                       const struct creature *monster, enum tier tier, struct picks *picks)
{
    bool thrown[SLOT_COUNT] = {0};
    int lots[SLOT_COUNT] = {0};
    for (const struct allowance *line = lines; line < lines + count; line++) {
        enum slot slot = place ? place : object_defs[line->objects[0]].slot;
        if (!line_fits(line, monster, tier) || lots[slot] < 0 || (line->if_lacking && picks->line[slot])) {
            continue;
        }
        if (!thrown[slot]) {
            thrown[slot] = true;
            lots[slot] = random_below(g, line->in);
        }
        lots[slot] = line->times ? lots[slot] - line->times : -1;
        if (lots[slot] < 0) {
            picks->line[slot] = line;
        }
    }
}

static void draw_kit(struct game *g, const struct kit_def *kit, const struct creature *monster, enum tier tier,
                     struct picks *picks)
{
    draw_lines(g, kit->weapons, kit->weapon_count, SLOT_WEAPON, monster, tier, picks);
    draw_lines(g, kit->ranged_weapons, kit->ranged_count, SLOT_QUIVER, monster, tier, picks);
    draw_lines(g, kit->armors, kit->armor_count, SLOT_NONE, monster, tier, picks);
}

static enum object kind_from(struct game *g, const struct allowance *line)
{
    for (enum object kind = OBJECT_NONE + 1; line && line->looking && kind < OBJECT_COUNT; kind++) {
        if (g->guises[kind].look == line->looking) {
            return kind;
        }
    }
    enum object chosen = OBJECT_NONE;
    for (int i = 0, total = 0; line && i < line->object_count; i++) {
        int weight = line->by_odds ? object_defs[line->objects[i]].odds : 1;
        total += weight;
        chosen = chance(g, weight, total) ? line->objects[i] : chosen;
    }
    return chosen;
}

static void protect(struct game *g, struct item *item, bool greasable)
{
    item->erodeproof = one_in(g, PROOFED_ODDS);
    item->greased = greasable && !item->erodeproof && one_in(g, GREASED_ODDS);
}

static enum brand random_brand(struct game *g, bool lesser)
{
    enum brand chosen = BRAND_NONE;
    int count = 0;
    for (enum brand brand = BRAND_NONE + 1; brand < BRAND_COUNT; brand++) {
        bool fits = !brand_defs[brand].grants && (!lesser || brand_defs[brand].lesser.sides);
        chosen = fits && one_in(g, ++count) ? brand : chosen;
    }
    return chosen;
}

static void empower(struct game *g, struct item *weapon, const struct tier_def *tier)
{
    if (tier->legendary && one_in(g, ARTIFACT_ODDS) && become_any_artifact(g, weapon)) {
        struct dice plus = artifact_defs[weapon->artifact].issued_at;
        weapon->enchantment = (int8_t)(plus.sides ? roll(g, plus) : weapon->enchantment);
    } else if (tier->branded && one_in(g, BRAND_ODDS)) {
        weapon->brand = random_brand(g, false);
        weapon->living = one_in(g, LIVING_ODDS);
    } else if (tier->branded && !one_in(g, PLAIN_ODDS)) {
        weapon->brand = random_brand(g, true);
        weapon->lesser_brand = true;
    }
}

static void issue_weapon(struct game *g, struct creature *monster, enum object kind, enum slot slot, enum tier tier)
{
    if (!kind) {
        return;
    }
    struct item *weapon = make_item(g, kind);
    weapon->count = 1;
    if (object_is_gear(kind)) {
        weapon->enchantment = (int8_t)roll(g, tier_defs[tier].plus);
        protect(g, weapon, true);
        empower(g, weapon, &tier_defs[tier]);
    }
    item_set_slot(g, item_put_in_pack(g, weapon, monster), slot);
}

static void issue_ammunition(struct game *g, struct creature *monster, enum object kind, enum tier tier)
{
    struct item *ammo = make_item(g, kind);
    ammo->count += tier_defs[tier].ammunition;
    if (object_is_gear(kind)) {
        ammo->enchantment = (int8_t)roll(g, tier_defs[tier].plus);
        protect(g, ammo, false);
    }
    item_put_in_pack(g, ammo, monster);
}

/* A blessing is rolled for second, and overrides a curse. */
static void roll_armor_quality(struct game *g, struct item *armor)
{
    armor->blessing = (int8_t)(one_in(g, CURSED_ODDS) ? -1 : 0);
    armor->blessing = (int8_t)(one_in(g, BLESSED_ODDS) ? 1 : armor->blessing);
    int grade = 0;
    for (int lot = random_below(g, 10); lot >= armor_grades[grade].share; grade++) {
        lot -= armor_grades[grade].share;
    }
    armor->enchantment = (int8_t)random_between(g, armor_grades[grade].least, armor_grades[grade].most);
}

static void issue_armor(struct game *g, struct creature *monster, const struct allowance *line)
{
    struct item *armor = make_plain_item(g, kind_from(g, line));
    protect(g, armor, true);
    roll_armor_quality(g, armor);
    if (*line->named) {
        replace_string(&armor->name, line->named);
        armor->blessing = 1;
        armor->enchantment = (int8_t)line->plus;
        armor->brand = line->brand;
    }
    armor = item_put_in_pack(g, armor, monster);

    enum slot slot = wearing_slot(monster, armor);
    if (slot != SLOT_SHIELD || !equipped_with(monster, SLOT_WEAPON, QUALITY_TWO_HANDED)) {
        item_set_slot(g, armor, slot);
    }
}

static void issue_tools(struct game *g, struct creature *monster, const struct kit_def *kit, enum tier tier)
{
    for (const struct allowance *line = kit->tools; line < kit->tools + kit->tool_count; line++) {
        if (line_fits(line, monster, tier)) {
            struct item *tool = make_item(g, kind_from(g, line));
            tool->count = max(line->count, 1);
            item_put_in_pack(g, tool, monster);
        }
    }
}

void issue_role_kit(struct game *g, struct creature *monster, enum tier tier)
{
    const struct kit_def *kit = kit_of(monster->role);
    struct picks picks = {0};
    draw_kit(g, kit, monster, tier, &picks);
    enum object second = picks.line[SLOT_WEAPON] ? picks.line[SLOT_WEAPON]->with : OBJECT_NONE;
    draw_kit(g, &kit_defs[tier_defs[tier].upgrade], monster, tier, &picks);

    const struct allowance *ranged = picks.line[SLOT_QUIVER];
    issue_weapon(g, monster, kind_from(g, picks.line[SLOT_WEAPON]), SLOT_WEAPON, tier);
    issue_weapon(g, monster, second, SLOT_ALTERNATE, tier);
    issue_weapon(g, monster, kind_from(g, ranged), picks.line[SLOT_WEAPON] ? SLOT_NONE : SLOT_WEAPON, tier);
    if (ranged && ranged->ammo) {
        issue_ammunition(g, monster, ranged->ammo, tier);
    }
    for (enum slot slot = SLOT_QUIVER + 1; slot < SLOT_COUNT; slot++) {
        if (picks.line[slot]) {
            issue_armor(g, monster, picks.line[slot]);
        }
    }
    issue_tools(g, monster, kit, tier);
}

void issue_combat_magic(struct game *g, struct creature *monster)
{
    static const enum purpose purposes[] = {PURPOSE_OFFENSE, PURPOSE_DEFENSE, PURPOSE_BOOST};
    for (int i = 0; i < COUNT_OF(purposes); i++) {
        for (int count = roll_die(g, MOST_OF_A_PURPOSE); count > 0; count--) {
            issue_magic(g, monster, purposes[i]);
        }
    }
}

static enum object random_jewel(struct game *g)
{
    enum object chosen = OBJECT_NONE;
    int total = 0;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (def->class == CLASS_GEM && def->material == MATERIAL_GEMSTONE && def->odds > 0) {
            total += def->odds;
            chosen = chance(g, def->odds, total) ? kind : chosen;
        }
    }
    return chosen;
}

void issue_loot(struct game *g, struct creature *monster)
{
    item_put_in_pack(g, make_plain_item(g, OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR), monster);
    int gold = random_between(g, 0, MOST_GOLD);
    if (gold > 0) {
        item_put_in_pack(g, make_gold(g, gold), monster);
    }
    bool lucky = one_in(g, LUCKSTONE_ODDS);
    if (lucky || one_in(g, LOADSTONE_ODDS)) {
        item_put_in_pack(g, make_item(g, lucky ? OBJECT_LUCKSTONE : OBJECT_LOADSTONE), monster);
    }
    int most_gems = one_in(g, HOARD_ODDS) ? MOST_IN_A_HOARD : MOST_GEMS;
    for (int count = random_between(g, 0, most_gems); count > 0; count--) {
        item_put_in_pack(g, make_plain_item(g, random_jewel(g)), monster);
    }
    for (int count = random_between(g, 0, MOST_FINDS); count > 0; count--) {
        item_put_in_pack(g, make_item(g, random_object(g, CLASS_NONE)), monster);
    }
}

void outfit_adventurer(struct game *g, struct creature *monster, enum tier tier)
{
    issue_role_kit(g, monster, tier);
    issue_usual_magic(g, monster);
    issue_combat_magic(g, monster);
    issue_loot(g, monster);
}
