/* The pipeline: each attack is delivered, may miss, lands, and is answered. */
#include "rules/combat/attack.h"

#include "rules/ai/pet.h"
#include "rules/body/attributes.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/blow.h"
#include "rules/faith/deed.h"
#include "rules/spawn/remains.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { HITS_PER_WAKING = 10, HITS_PER_FRIGHT = 25, LONGEST_FRIGHT = 100, DODGE_DIE = 20 };

/* A person has no attack dice: these take theirs from weapon, strength and skill. */
static const struct attack weapon_blow = {.kind = ATTACK_WEAPON, .damage = DAMAGE_PHYSICAL};
static const struct attack kick_blow = {.kind = ATTACK_KICK, .damage = DAMAGE_PHYSICAL};

struct attacks {
    const struct attack *list;
    int count;
};

static struct attacks attacks_of(const struct creature *creature)
{
    if (creature->race && creature->form == creature->species) {
        return (struct attacks){&weapon_blow, 1};
    }
    return (struct attacks){form_of(creature)->attacks, form_of(creature)->attack_count};
}

static enum delivery delivery_of(const struct attack *attack)
{
    return attack_kind_defs[attack->kind].delivery;
}

bool can_attack(const struct creature *creature)
{
    struct attacks attacks = attacks_of(creature);
    for (int i = 0; i < attacks.count; i++) {
        if (delivery_of(&attacks.list[i]) == DELIVERY_MELEE || delivery_of(&attacks.list[i]) == DELIVERY_EXPLOSION) {
            return true;
        }
    }
    return false;
}

void provoke(struct game *g, struct creature *attacker, struct creature *target)
{
    if (!creature_present(target) || attacker == target) {
        return;
    }
    stir(g, target);
    target->hiding = false;
    if (is_hero(g, target)) {
        disturb(g);
    } else if (is_hero(g, attacker) && target->tameness > 1) {
        mistreat_pet(g, target);
    } else if (is_hero(g, attacker) && target->peaceful) {
        target->peaceful = false;
        target->tameness = 0;
        narrate(g, "{Who} {gets} angry!", .who = target);
        deed(g, DEED_ANGER_PEACEFUL, attacker);
    }
}

static void credit_hit(struct game *g, const struct blow *blow, int amount)
{
    if (!blow->attacker || blow->attack->kind != ATTACK_WEAPON) {
        return;
    }
    if (blow->weapon && !blow->thrown && object_of(blow->weapon)->use) {
        deed(g, DEED_HIT_WITH_WEAPON, blow->attacker);
    }
    if (is_hero(g, blow->attacker)) {
        exercise(g, ATTRIBUTE_DEXTERITY, true);
    }
    if (amount > 1 && is_proper_use(blow)) {
        practice(g, blow->attacker, fighting_skill(g, blow->attacker, blow->weapon), 1);
    }
}

static void shake_survivor(struct game *g, const struct blow *blow, bool was_asleep)
{
    struct creature *target = blow->target;
    if (was_asleep && one_in(g, HITS_PER_WAKING)) {
        wake(g, target);
    }
    if (is_hero(g, blow->attacker) && 2 * target->hp.now < target->hp.most && one_in(g, HITS_PER_FRIGHT)) {
        status_extend(g, target, STATUS_FLEEING, roll_die(g, LONGEST_FRIGHT));
    }
}

static bool strike(struct game *g, const struct blow *blow)
{
    bool hits = blow_hits(g, blow);
    if (hits) {
        bool was_asleep = has_status(blow->target, STATUS_ASLEEP);
        int amount = roll_damage(g, blow);
        tell_of_hit(g, blow, amount);
        credit_hit(g, blow, amount);
        land(g, blow, amount);
        if (creature_present(blow->target)) {
            shake_survivor(g, blow, was_asleep);
        }
    } else {
        tell_of_miss(g, blow);
    }
    provoke(g, blow->attacker, blow->target);
    return hits;
}

/* For an attack that cannot miss. */
static void inflict(struct game *g, struct creature *attacker, const struct attack *attack, struct creature *target,
                    int divisor)
{
    struct blow blow = {.attacker = attacker, .target = target, .attack = attack};
    land(g, &blow, (roll(g, attack_dice(attacker, attack)) + divisor - 1) / divisor);
}

static void answer_passively(struct game *g, struct creature *defender, struct creature *attacker, bool was_hit)
{
    struct attacks attacks = attacks_of(defender);
    for (int i = 0; i < attacks.count && creature_present(attacker); i++) {
        const struct attack *passive = &attacks.list[i];
        if (delivery_of(passive) != DELIVERY_PASSIVE) {
            continue;
        }
        if (damage_defs[passive->damage].splashes
                ? was_hit && chance(g, 1, 2)
                : creature_present(defender) && !defender->cancelled && chance(g, 2, 3)) {
            inflict(g, defender, passive, attacker, 1);
        }
    }
}

static void exchange(struct game *g, const struct blow *blow)
{
    bool hit = strike(g, blow);
    answer_passively(g, blow->target, blow->attacker, hit);
}

static void explode_at(struct game *g, struct creature *attacker, const struct attack *attack, struct creature *target)
{
    if (attacker->cancelled) {
        return;
    }
    provoke(g, attacker, target);
    narrate(g, "{Who} {explodes}!", .who = attacker, .whom = target);
    bool ducks = roll_die(g, DODGE_DIE) < attribute_of(g, target, ATTRIBUTE_DEXTERITY);
    inflict(g, attacker, attack, target, ducks ? 2 : 1);
    leave_remains(g, attacker, NULL);
    creature_remove(g, attacker);
}

void death_throes(struct game *g, struct creature *victim)
{
    struct attacks attacks = attacks_of(victim);
    for (int i = 0; i < attacks.count; i++) {
        if (delivery_of(&attacks.list[i]) != DELIVERY_DEATH) {
            continue;
        }
        narrate(g, "Boom!", .at = victim->at, .unseen = "You hear a blast.");
        EACH_COMPASS_POINT (direction) {
            struct creature *bystander = creature_at(g, step_toward(victim->at, direction));
            if (bystander && creature_present(bystander)) {
                narrate(g, "{Who} {is} caught in the explosion!", .who = bystander);
                provoke(g, victim, bystander);
                inflict(g, victim, &attacks.list[i], bystander, 1);
            }
        }
    }
}

static bool still_fighting(const struct game *g, const struct creature *attacker, const struct creature *target)
{
    return creature_present(attacker) && creature_present(target) && within_reach(attacker, target) &&
           !creature_has(g, attacker, PROP_HELPLESSNESS);
}

static void make_attacks(struct game *g, struct creature *attacker, struct creature *target)
{
    struct attacks attacks = attacks_of(attacker);
    for (int i = 0; i < attacks.count && still_fighting(g, attacker, target); i++) {
        struct blow blow = {.attacker = attacker, .target = target, .attack = &attacks.list[i], .earlier_blows = i};
        blow.weapon = attack_kind_defs[blow.attack->kind].armed ? equipped(attacker, SLOT_WEAPON) : NULL;
        if (delivery_of(blow.attack) == DELIVERY_MELEE) {
            exchange(g, &blow);
        } else if (delivery_of(blow.attack) == DELIVERY_EXPLOSION) {
            explode_at(g, attacker, blow.attack, target);
        }
    }
}

void attack(struct game *g, struct creature *attacker, struct creature *target)
{
    int hp_before = target->hp.now;
    make_attacks(g, attacker, target);
    /* Between monsters, a wound is usually repaid on the spot. The hero decides such things for themselves. */
    bool between_monsters = !is_hero(g, attacker) && !is_hero(g, target);
    if (between_monsters && target->hp.now < hp_before && still_fighting(g, target, attacker) && chance(g, 3, 4)) {
        make_attacks(g, target, attacker);
    }
}

void kick_creature(struct game *g, struct creature *attacker, struct creature *target)
{
    exchange(g, &(struct blow){.attacker = attacker, .target = target, .attack = &kick_blow});
}

bool missile_attack(struct game *g, struct creature *thrower, struct item *missile, const struct item *launcher,
                    struct creature *target)
{
    return strike(
        g, &(struct blow){thrower, target, &weapon_blow, .weapon = missile, .launcher = launcher, .thrown = true});
}
