/* Experience: what a kill is worth, and the levels that come of it. */
#include "rules/body/experience.h"

#include "rules/body/skills.h"
#include "rules/body/vitality.h"
#include "rules/combat/armor.h"
#include "rules/faith/chronicle.h"
#include "rules/role/lessons.h"
#include "rules/spawn/species.h"
#include "sense/creature_names.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { MONSTER_HIT_DIE = 8, LEAST_GROWTH_LIMIT = 5 };

int64_t experience_for(int level)
{
    if (level <= 1) {
        return 0;
    }
    if (level <= 10) {
        return INT64_C(10) << (level - 1);
    }
    return level <= 20 ? INT64_C(10000) << (level - 11) : INT64_C(10000000) * (level - 20);
}

int experience_worth(const struct game *g, const struct creature *victim)
{
    const struct species_def *form = form_of(victim);
    int level = victim->level;
    int armor = armor_class(g, victim);
    int worth = 1 + level * level + (level > 8 ? 50 : 0) + (creature_is(victim, TRAIT_NASTY) ? 7 * level : 0);
    if (form->speed > ACTION_COST) {
        worth += form->speed > ACTION_COST * 3 / 2 ? 5 : 3;
    }
    if (armor < 3) {
        worth += (7 - armor) * (armor < 0 ? 2 : 1);
    }
    for (int i = 0; i < form->attack_count; i++) {
        const struct damage_def *damage = &damage_defs[form->attacks[i].damage];
        bool afloat = damage->worth_afloat && creature_is(victim, TRAIT_AQUATIC);
        worth += attack_kind_defs[form->attacks[i].kind].worth;
        worth += afloat ? damage->worth_afloat : damage->worth + damage->worth_per_level * level;
    }
    return worth;
}

static int roll_growth(struct game *g, const struct growth *by_role, const struct growth *by_race)
{
    bool early = g->you->level < role_defs[g->you->role].cutoff;
    int gain = roll(g, early ? by_role->early : by_role->late);
    return max(1, gain + roll(g, early ? by_race->early : by_race->late));
}

static struct vigor roll_vigor(struct game *g)
{
    const struct role_def *role = &role_defs[g->you->role];
    const struct race_def *race = &race_defs[g->you->race];
    int hp = roll_growth(g, &role->hp, &race->hp);
    return (struct vigor){hp, roll_growth(g, &role->energy, &race->energy)};
}

/* Tells of the intrinsics that came or went as the hero left the level `from`. */
static void announce_gains(struct game *g, const struct gain *gains, int count, int from)
{
    for (int i = 0; i < count; i++) {
        if (gains[i].level != max(from, g->you->level)) {
            continue;
        }
        for (enum boon boon = BOON_NONE + 1; boon < BOON_COUNT; boon++) {
            const struct boon_def *def = &boon_defs[boon];
            bool rising = g->you->level > from;
            if (set_has(gains[i].property, def->property) && (rising || !set_has(g->you->forfeits, def->property))) {
                narrate(g, rising ? def->gained : def->lost);
            }
        }
    }
}

/* A gift that was stolen comes again with the level that gives it. */
static void renew_gains(struct creature *you, const struct gain *gains, int count)
{
    for (int i = 0; i < count; i++) {
        if (gains[i].level == you->level) {
            set_remove_all(you->forfeits, gains[i].property);
        }
    }
}

static void set_hero_level(struct game *g, int level)
{
    const struct role_def *role = &role_defs[g->you->role];
    const struct race_def *race = &race_defs[g->you->race];
    int from = g->you->level;
    g->you->level = level;
    if (level > from) {
        renew_gains(g->you, role->gains, role->gain_count);
        renew_gains(g->you, race->gains, race->gain_count);
    }
    properties_refresh(g, g->you);
    settle_vigor(g);
    announce_gains(g, role->gains, role->gain_count, from);
    announce_gains(g, race->gains, race->gain_count, from);
}

static void hero_gains_level(struct game *g)
{
    int level = g->you->level;
    if (level >= HIGHEST_LEVEL) {
        return;
    }
    g->hero.level_gains[level] = roll_vigor(g);
    add_vigor(g, g->hero.level_gains[level]);
    if (g->hero.experience < experience_for(level + 1)) {
        g->hero.experience = experience_for(level + 1);
    } else if (level + 1 < HIGHEST_LEVEL && g->hero.experience >= experience_for(level + 2)) {
        g->hero.experience = experience_for(level + 2) - 1;
    }
    bool could_advance = can_advance_any(g);
    narrate(g, "Welcome to experience level {number}.", .number = level + 1);
    set_hero_level(g, level + 1);
    chronicle_rank(g);
    if (!could_advance && can_advance_any(g)) {
        narrate(g, "You feel more confident in your skills.");
    }
}

static void hero_loses_level(struct game *g)
{
    int level = g->you->level;
    struct vigor gain = g->hero.level_gains[level - 1];
    narrate(g, "Goodbye level {number}.", .number = level);
    add_vigor(g, (struct vigor){-gain.hp, -gain.energy});
    g->hero.experience = experience_for(level) - 1;
    set_hero_level(g, level - 1);
    forfeit_skills(g);
}

void gain_experience(struct game *g, int points)
{
    g->hero.experience += points;
    if (g->hero.experience >= experience_for(g->you->level + 1)) {
        hero_gains_level(g);
    }
}

static void grow_up(struct game *g, struct creature *monster)
{
    enum species adult = species_defs[monster->species].grows_into;
    adult = species_is(adult, TRAIT_ADVENTURER) ? adventurer_of(species_defs[adult].role, monster->gender) : adult;
    if (!adult || is_genocided(g, adult) || !in_own_form(monster) || monster->level < species_defs[adult].level) {
        return;
    }

    narrate(g, "{Who} {grows} up into {text}.", .who = monster, .text = species_called(g, adult, ARTICLE_A));
    monster->species = monster->form = adult;
    monster->role = species_defs[adult].role ? species_defs[adult].role : monster->role;
}

/* Half as much again as its kind's, or enough to grow up; or for one with a role, as far as a hero can. */
static int growth_limit(const struct creature *monster)
{
    const struct species_def *form = form_of(monster);
    int limit = max(form->level * 3 / 2, species_defs[form->grows_into].level);
    return monster->role ? HIGHEST_LEVEL : clamp(limit, LEAST_GROWTH_LIMIT, HIGHEST_MONSTER_LEVEL);
}

static void monster_gains_level(struct game *g, struct creature *monster)
{
    monster->level += monster->level < growth_limit(monster);
    grow_up(g, monster);
    properties_refresh(g, monster);
}

static void monster_grows(struct game *g, struct creature *monster, const struct creature *victim)
{
    int threshold = max(monster->level * MONSTER_HIT_DIE, MONSTER_HIT_DIE / 2);
    int gain = roll_die(g, victim->level + 1);
    gain = clamp(threshold + 1 - monster->hp.most, 0, gain);
    monster->hp.most += gain;
    monster->hp.now += random_below(g, gain);
    if (monster->hp.most > threshold) {
        monster_gains_level(g, monster);
    }
    if (gain > 0) {
        learn_from_growth(g, monster);
    }
}

void reward_kill(struct game *g, struct creature *killer, const struct creature *victim)
{
    if (is_hero(g, killer)) {
        gain_experience(g, experience_worth(g, victim));
    } else if (creature_present(killer)) {
        monster_grows(g, killer, victim);
    }
}

bool regain_level(struct game *g)
{
    struct vigor *gains = g->hero.level_gains;
    int peak = g->you->level;
    while (peak < HIGHEST_LEVEL && gains[peak].hp > 0) {
        peak++;
    }
    if (peak == g->you->level) {
        return false;
    }
    gains[peak - 1] = (struct vigor){0};
    hero_gains_level(g);
    return true;
}

void gain_level(struct game *g, struct creature *creature)
{
    if (is_hero(g, creature) && creature->level >= HIGHEST_LEVEL) {
        add_vigor(g, roll_vigor(g));
        return;
    }
    if (is_hero(g, creature)) {
        hero_gains_level(g);
        return;
    }
    int gain = roll_die(g, MONSTER_HIT_DIE);
    creature->hp.most += gain;
    creature->hp.now += gain;
    monster_gains_level(g, creature);
}

void lose_level(struct game *g, struct creature *creature, struct cause cause)
{
    if (creature->level <= (is_hero(g, creature) ? 1 : 0)) {
        slay(g, creature, cause);
    } else if (is_hero(g, creature)) {
        hero_loses_level(g);
    } else {
        int loss = roll_die(g, MONSTER_HIT_DIE);
        creature->hp.most = max(1, creature->hp.most - loss);
        creature->hp.now = clamp(creature->hp.now - loss, 1, creature->hp.most);
        creature->level--;
        properties_refresh(g, creature);
    }
}
