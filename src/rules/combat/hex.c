/* How a monster chooses a spell, and casts it. */
#include "rules/combat/hex.h"

#include "base/random.h"
#include "rules/body/changes.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/combat/breach.h"
#include "rules/combat/breath.h"
#include "rules/effect/effect.h"
#include "rules/spawn/species.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { FUMBLES = 2, CONFUSED_FUMBLES = 10, REST = 10, SHORTEST_REST = 2, SECOND_THOUGHTS = 40, PLAIN_DIE = 6 };
/* A school's last spell takes no more than so many faces of the die, so that the mighty do not cast only that. */
enum { FACES_OF_THE_LAST = 4 };

static const struct hex_def *highest_hex(enum damage school, int level)
{
    const struct hex_def *best = NULL;
    for (const struct hex_def *hex = &hex_defs[HEX_NONE + 1]; hex != &hex_defs[HEX_COUNT]; hex++) {
        if (hex->school == school && hex->level <= level && (!best || hex->level > best->level)) {
            best = hex;
        }
    }
    return best;
}

static const struct hex_def *random_hex(struct game *g, const struct creature *caster, enum damage school)
{
    int level = max(caster->level, 1);
    const struct hex_def *last = highest_hex(school, HIGHEST_MONSTER_LEVEL);
    return last ? highest_hex(school, roll_die(g, min(level, last->level + FACES_OF_THE_LAST - 1))) : NULL;
}

static bool anyone_sleeps(const struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->dozing || (has_status(creature, STATUS_ASLEEP) && !is_hero(g, creature))) {
            return true;
        }
    }
    return false;
}

static struct creature *target_of(const struct hex_def *hex, const struct blow *blow)
{
    return hex->target == HEX_TARGET_CASTER || hex->target == HEX_TARGET_ALLIES ? blow->attacker : blow->target;
}

static bool is_patient(const struct game *g, const struct hex_def *hex, const struct creature *caster,
                       const struct creature *other)
{
    bool allied = is_hero(g, other) ? caster->tameness > 0 : other->peaceful == caster->peaceful;
    return allied && other != caster && creature_present(other) && other->hp.now < other->hp.most &&
           distance(caster->at, other->at) <= hex->reach;
}

static bool has_patients(const struct game *g, const struct hex_def *hex, const struct creature *caster)
{
    EACH (creature, other, &g->level->creatures) {
        if (is_patient(g, hex, caster, other)) {
            return true;
        }
    }
    return false;
}

static bool cures_anything(const struct hex_def *hex, const struct creature *target)
{
    for (int i = 0; i < hex->effect_count; i++) {
        if (has_status(target, hex->effects[i].status)) {
            return true;
        }
    }
    return false;
}

static bool is_useful(const struct game *g, const struct hex_def *hex, const struct blow *blow)
{
    const struct creature *target = target_of(hex, blow);
    if ((hex->target == HEX_TARGET_AFAR && (target != g->you || blow->attacker->peaceful)) ||
        (hex->needless && creature_has(g, target, hex->needless))) {
        return false;
    }
    switch (hex->effects[0].kind) {
    case EFFECT_HEAL:
        return hex->target == HEX_TARGET_ALLIES ? has_patients(g, hex, target) : target->hp.now < target->hp.most;
    case EFFECT_CURE:
        return cures_anything(hex, target);
    case EFFECT_DOUBLE:
        return creature_is(blow->attacker, TRAIT_VENGEFUL) && count_present(g, blow->attacker->species) == 1;
    case EFFECT_AGGRAVATE:
        return anyone_sleeps(g);
    default:
        return true;
    }
}

static bool has_power(const struct game *g, const struct creature *caster)
{
    return !is_cancelled(g, caster) && !has_status(caster, STATUS_WINDED);
}

static void curse_in_vain(struct game *g, const struct creature *caster, const struct creature *target)
{
    if (hero_perceives(g, caster)) {
        narrate(g, "{Who} {points} at {whom}, then {curses}.", .who = caster, .whom = target);
    } else if (is_hero(g, target)) {
        narrate(g, "You hear a mumbled curse.");
    }
}

static struct dice dice_for(const struct hex_def *hex, const struct blow *blow)
{
    int level = blow->attacker->level;
    struct dice dice = blow->attack->dice;
    if (hex->level_die) {
        return DICE(1, max(level - hex->level_die, 1));
    }
    if (dice.sides && !dice.count && damage_defs[hex->school].element) {
        return attack_dice(blow->attacker, blow->attack);
    }
    return dice.sides ? DICE(level / 2 + dice.count, dice.sides) : DICE(level / 2 + 1, PLAIN_DIE);
}

static void work_on(struct game *g, const struct hex_def *hex, const struct blow *blow, struct creature *target)
{
    struct creature *caster = blow->attacker;
    tell(g, hex->says, target);
    struct origin origin = {.user = caster, .dice = dice_for(hex, blow), .power = caster->level};
    origin.breaching = hex->breaches && breaches(g, caster);
    apply_effects(g, hex, &origin, target);
    if (creature_present(target)) {
        settle_properties(g, target);
    }
}

static bool cast(struct game *g, const struct hex_def *hex, const struct blow *blow)
{
    struct creature *caster = blow->attacker;
    struct creature *target = target_of(hex, blow);
    bool elemental = damage_defs[hex->school].element != ELEMENT_NONE;
    status_set(g, caster, STATUS_WINDED, elemental ? 0 : max(REST - caster->level, SHORTEST_REST));
    if (chance(g, creature_has(g, caster, PROP_CONFUSION) ? CONFUSED_FUMBLES : FUMBLES, max(caster->level, 1))) {
        narrate(g, "The air crackles around {who}.", .who = caster);
        return false;
    }
    if (hex->target == HEX_TARGET_FOE) {
        narrate(g, "{Who} {casts} a spell at {whom}!", .who = caster, .whom = target);
    } else {
        narrate(g, "{Who} {casts} a spell!", .who = caster);
    }
    provoke(g, caster, target);
    if (hex->target != HEX_TARGET_ALLIES) {
        work_on(g, hex, blow, target);
        return true;
    }
    EACH (creature, other, creatures_now(g)) {
        if (is_patient(g, hex, caster, other)) {
            work_on(g, hex, blow, other);
        }
    }
    return true;
}

/* A hero who borrows a caster's shape does not get its learning. */
bool cast_at(struct game *g, const struct blow *blow)
{
    if (blow->attacker == g->you) {
        return false;
    }
    if (!has_power(g, blow->attacker)) {
        curse_in_vain(g, blow->attacker, blow->target);
        return false;
    }
    for (int tries = 0; tries < SECOND_THOUGHTS; tries++) {
        const struct hex_def *hex = random_hex(g, blow->attacker, blow->attack->damage);
        if (hex && is_useful(g, hex, blow)) {
            return cast(g, hex, blow);
        }
    }
    return false;
}

bool cast_from_afar(struct game *g, struct creature *caster)
{
    struct blow blow = {.attacker = caster, .target = g->you, .attack = attack_by(caster, DELIVERY_CAST)};
    if (!blow.attack || !has_power(g, caster)) {
        return false;
    }
    const struct hex_def *hex = random_hex(g, caster, blow.attack->damage);
    if (!hex || hex->target == HEX_TARGET_FOE || !is_useful(g, hex, &blow)) {
        return false;
    }
    cast(g, hex, &blow);
    return true;
}

bool casts_rays(const struct creature *caster)
{
    const struct attack *attack = attack_by(caster, DELIVERY_CAST);
    return attack && damage_defs[attack->damage].element;
}

void cast_ray(struct game *g, struct creature *caster, enum direction direction)
{
    if (!has_power(g, caster)) {
        curse_in_vain(g, caster, g->you);
        return;
    }
    narrate(g, "{Who} {casts} a spell at {whom}!", .who = caster, .whom = g->you);
    send_blast(g, caster, attack_by(caster, DELIVERY_CAST), direction);
}
