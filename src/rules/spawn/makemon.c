/* Making monsters: their level, health, temper and company. */
#include "rules/spawn/makemon.h"

#include "base/random.h"
#include "rules/ai/feud.h"
#include "rules/ai/hide.h"
#include "rules/ai/pet.h"
#include "rules/body/worm.h"
#include "rules/faith/align.h"
#include "rules/spawn/mplayer.h"
#include "rules/spawn/outfit.h"
#include "rules/spawn/roster.h"
#include "rules/spawn/species.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { DEPTH_PER_LEVEL = 5, HERO_LEVELS_PER_LEVEL = 4, HIT_DIE = 8, LEVEL_ZERO_HIT_DIE = 4 };
enum { SMALL_GROUP = 3, LARGE_GROUP = 10, NOVICE_BELOW = 3, APPRENTICE_BELOW = 5 };
enum { NEIGHBOR_ODDS = 3, STRAGGLER_ODDS = 10 };
enum { GOODWILL = 16, AWAKE_ODDS = 5, WANDERER_ODDS = 70, TEEMING_ODDS = 50, FEUD_ODDS = 25, TRIES_FOR_COVER = 50 };

int level_for(const struct game *g, const struct species_def *def)
{
    int past_depth = felt_depth(g) - def->level;
    int level = def->level + (past_depth < 0 ? -1 : past_depth / DEPTH_PER_LEVEL);
    level += max(hero_level(g) - def->level, 0) / HERO_LEVELS_PER_LEVEL;
    return clamp(level, 0, max(def->level, min(def->level * 3 / 2, HIGHEST_MONSTER_LEVEL)));
}

int roll_hit_points(struct game *g, enum species species, int level)
{
    if (species_defs[species].hit_points) {
        return species_defs[species].hit_points;
    }
    return roll(g, level > 0 ? DICE(level, HIT_DIE) : DICE(1, LEVEL_ZERO_HIT_DIE));
}

static enum gender gender_for(struct game *g, enum species species, enum gender wanted)
{
    if (species_is(species, TRAIT_NEUTER) || species_gender(species)) {
        return species_gender(species);
    }
    if (wanted) {
        return wanted;
    }
    return one_in(g, 2) ? GENDER_FEMALE : GENDER_MALE;
}

static enum alignment alignment_for(const struct species_def *def)
{
    if (set_has(def->traits, TRAIT_UNALIGNED)) {
        return ALIGNMENT_NONE;
    }
    if (def->alignment == 0) {
        return ALIGNMENT_NEUTRAL;
    }
    return def->alignment > 0 ? ALIGNMENT_LAWFUL : ALIGNMENT_CHAOTIC;
}

static bool is_any_of(const struct creature *monster, struct trait_set kinds)
{
    return sets_overlap(form_of(monster)->traits, kinds);
}

static bool is_sworn_foe(const struct game *g, const struct creature *monster)
{
    struct character hero = g->birth.character;
    const struct species_def *calling =
        &species_defs[monster->role ? adventurer_of(monster->role, monster->gender) : monster->form];
    return set_has(calling->hunts, hero.role) || set_has(calling->hunts_race, hero.race) ||
           (monster->role && role_defs[hero.role].godless);
}

bool born_peaceful(struct game *g, const struct creature *monster)
{
    const struct race_def *race = &race_defs[g->birth.character.race];
    if (is_sworn_foe(g, monster)) {
        return false;
    }
    if (creature_is(monster, TRAIT_EXTORTS) || (creature_is(monster, TRAIT_SUBJECT) && level_is(g, LEVEL_COURTLY))) {
        return true;
    }
    if (creature_is(monster, TRAIT_GOLEM) && level_is(g, LEVEL_NEIGHBORLY) && one_in(g, NEIGHBOR_ODDS)) {
        return true;
    }
    if (is_any_of(monster, role_defs[g->birth.character.role].likes)) {
        return true;
    }
    if (creature_is(monster, TRAIT_PEACEFUL) || creature_is(monster, TRAIT_HOSTILE)) {
        return creature_is(monster, TRAIT_PEACEFUL);
    }
    if (role_defs[g->birth.character.role].godless) {
        return false;
    }
    bool allied = monster->alignment == (g->you ? g->you->alignment : g->birth.character.alignment);
    if (creature_is(monster, TRAIT_UNICORN)) {
        return allied;
    }
    if (is_any_of(monster, race->likes) || is_any_of(monster, race->hates)) {
        return is_any_of(monster, race->likes);
    }
    if (!allied) {
        return false;
    }
    return !one_in(g, GOODWILL + g->hero.standing.record) && !one_in(g, 2 + abs(form_of(monster)->alignment));
}

static struct pos square_for(struct game *g, const struct creature *monster, struct spawn spawn)
{
    if (on_map(spawn.at)) {
        return free_square_near(g, monster, spawn.at);
    }
    bool musters = spawn.out_of_sight && level_is(g, LEVEL_MUSTERING) && !one_in(g, STRAGGLER_ODDS);
    bool watched = spawn.out_of_sight && hero_is_about(g);
    if (watched) {
        sight_refresh(g);
    }
    for (int tries = 0; tries < TRIES_FOR_COVER; tries++) {
        struct pos at = musters ? appointed_square(g, monster, APPROACH_FROM_ABOVE) : random_free_square(g, monster);
        if (!watched || !hero_sees(g, at)) {
            return at;
        }
    }
    return NOWHERE;
}

static int companions_for(struct game *g, enum species species)
{
    int count = 0;
    if (species_is(species, TRAIT_LARGE_GROUP)) {
        count = roll_die(g, one_in(g, 3) ? SMALL_GROUP : LARGE_GROUP);
    } else if (species_is(species, TRAIT_SMALL_GROUP) && one_in(g, 2)) {
        count = roll_die(g, SMALL_GROUP);
    } else {
        return 0;
    }
    count /= hero_level(g) < NOVICE_BELOW ? 2 : 1;
    count /= hero_level(g) < APPRENTICE_BELOW ? 2 : 1;
    return max(count, 1);
}

/* A band is all of one mind about the hero. */
static void bring_companions(struct game *g, const struct creature *leader, struct spawn spawn)
{
    spawn.species = leader->species;
    spawn.at = leader->at;
    spawn.in_group = false;
    spawn.peaceful = leader->peaceful;
    spawn.hostile = !leader->peaceful;
    for (int count = companions_for(g, leader->species); count > 0 && !is_extinct(g, leader->species); count--) {
        makemon(g, spawn);
    }
}

static void give_life(struct game *g, struct creature *monster, struct spawn spawn)
{
    if (creature_is(monster, TRAIT_WERE) && !creature_is(monster, TRAIT_HUMAN)) {
        monster->species = form_of(monster)->other_shape;
    }
    monster->level = level_for(g, form_of(monster));
    monster->hp.now = monster->hp.most = roll_hit_points(g, monster->form, monster->level);
    monster->gender = gender_for(g, monster->species, spawn.gender);
    monster->role = form_of(monster)->role;
    if (spawn.role) {
        take_up_role(g, monster, spawn.role, spawn.tier);
    }
    if (spawn.role && level_is(g, LEVEL_CONTESTED)) {
        name_rival(g, monster);
        spawn.peaceful = false;
        spawn.hostile = true;
    }
    monster->alignment = alignment_for(form_of(monster));
    monster->peaceful = spawn.peaceful || (!spawn.hostile && born_peaceful(g, monster));
    monster->dozing =
        spawn.dozing || (!spawn.species && creature_is(monster, TRAIT_HEAVY_SLEEPER) && !one_in(g, AWAKE_ODDS));
    monster->mind.waiting = creature_is(monster, TRAIT_WAITS) || creature_is(monster, TRAIT_ENTHRONED);
    properties_refresh(g, monster);
    tail_begin(g, monster);
}

/* What the level makes of one who is born on it. */
static void naturalize(struct game *g, struct creature *monster)
{
    int most = fauna_defs[here(g)->fauna].most_hp;
    if (most && is_native(g, monster->species)) {
        monster->hp.now = monster->hp.most = min(monster->hp.most, most);
    }
    for (int i = monster->pack.count - 1; i >= 0 && level_is(g, LEVEL_FRIABLE); i--) {
        if (object_of(monster->pack.at[i])->aim == AIM_BORE) {
            item_destroy(g, monster->pack.at[i]);
        }
    }
}

struct creature *makemon(struct game *g, struct spawn spawn)
{
    enum species bailiff = !spawn.species && bailiff_is_due(g) ? random_denizen(g, FAUNA_BAILIFFS) : SPECIES_NONE;
    enum species species = bailiff ? bailiff : spawn.species;
    species = species ? species : random_species(g, 0);
    if (!species || is_genocided(g, species) ||
        (species_is(species, TRAIT_UNIQUE) && is_extinct(g, species) && !spawn.again)) {
        return NULL;
    }
    struct creature *monster = creature_new(g, species);
    struct pos at = square_for(g, monster, spawn);
    if (!on_map(at)) {
        creature_remove(g, monster);
        return NULL;
    }
    creature_move(g, monster, at);
    g->born[species]++;
    if (bailiff) {
        bailiff_has_come(g);
    }
    spawn.role = species_is(species, TRAIT_ADVENTURER) ? species_defs[species].role : spawn.role;
    spawn.tier = spawn.tier ? spawn.tier : tier_here(g);
    give_life(g, monster, spawn);
    if (spawn.tame) {
        make_tame(g, monster);
    }
    if (!spawn.no_gear && spawn.role) {
        outfit_adventurer(g, monster, spawn.tier);
    } else if (!spawn.no_gear) {
        outfit_monster(g, monster);
    }
    naturalize(g, monster);
    if (!hero_is_about(g) || spawn.out_of_sight) {
        take_cover(g, monster);
    }
    if (spawn.in_group) {
        bring_companions(g, monster, spawn);
    }
    return monster;
}

void spawn_turn(struct game *g)
{
    int odds = level_is(g, LEVEL_TEEMING) ? TEEMING_ODDS : WANDERER_ODDS;
    if (!level_is(g, LEVEL_BARREN) && one_in(g, feud_is_on(g) ? FEUD_ODDS : odds)) {
        makemon(g, (struct spawn){.out_of_sight = true, .in_group = true});
    }
}
