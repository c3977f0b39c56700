/* What training adds to a blow: flairs, sneak attacks, a kiai, a leader, and the breaking of weapons. */
#include "base/random.h"
#include "rules/ai/fear.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/blow.h"
#include "rules/role/flair.h"
#include "rules/role/hunter.h"
#include "rules/role/kensei.h"
#include "rules/role/madness.h"
#include "rules/role/monk.h"
#include "rules/role/retinue.h"
#include "rules/role/song.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/stack.h"

enum { FLURRY_PENALTY = 10, SUNDERING_FACES = 2, SOUND_WEAPON_SURVIVES = 50, LESS_PER_EROSION = 15 };
enum { SHAKEN_TURNS = 6, THIRDS = 3 };

static bool is_trained(const struct blow *blow)
{
    return (blow->attack->kind == ATTACK_WEAPON || blow->weapon) && is_proper_use(blow);
}

static int spirit(const struct game *g, const struct creature *attacker)
{
    if (is_hero(g, attacker)) {
        return g->hero.kiai;
    }
    return attacker->tameness
               ? ranks_above_unskilled(g, g->you, SKILL_BEAST_MASTERY) + morale(g, attacker) + courage(attacker)
               : 0;
}

static int edge_in(const struct game *g, const struct blow *blow, enum aspect aspect)
{
    int own = is_trained(blow) ? flair(g, blow->attacker, aspect, blow->weapon, blow->launcher) : 0;
    return own + spirit(g, blow->attacker);
}

int prowess_to_hit(const struct game *g, const struct blow *blow)
{
    int mastery = blow->thrown ? 0 : mastery_to_hit(blow->attacker, blow->weapon);
    return edge_in(g, blow, ASPECT_TO_HIT) + poise_to_hit(g, blow->attacker, blow->thrown) + mastery -
           FLURRY_PENALTY * blow->flurry;
}

static bool is_off_guard(const struct game *g, const struct creature *target)
{
    return has_status(target, STATUS_FLEEING) || target->trapped || creature_has(g, target, PROP_HELPLESSNESS) ||
           creature_has(g, target, PROP_BLINDNESS);
}

static int sneak_die(const struct creature *attacker)
{
    int thirds = role_defs[attacker->role].sneak_thirds;
    return max(1, thirds ? attacker->level * thirds / THIRDS : attacker->level);
}

static int scourge_damage(struct game *g, const struct blow *blow)
{
    bool cursed_kind = creature_is(blow->target, TRAIT_UNDEAD) || creature_is(blow->target, TRAIT_WERE);
    int dice = cursed_kind ? flair(g, blow->attacker, ASPECT_SCOURGE, blow->weapon, blow->launcher) : 0;
    return dice > 0 ? roll(g, DICE(dice, max(1, blow->attacker->level))) : 0;
}

int prowess_damage(struct game *g, const struct blow *blow)
{
    const struct creature *attacker = blow->attacker;
    bool sneaking = !blow->thrown && is_trained(blow) &&
                    (is_off_guard(g, blow->target) || guard_is_open(g, attacker, blow->target));
    int dice = sneaking ? flair(g, attacker, ASPECT_SNEAK, blow->weapon, NULL) : 0;
    if (dice > 0) {
        narrate(g, "{Who} {catches} {whom} off guard!", .who = attacker, .whom = blow->target);
    }
    int mastery = blow->thrown ? 0 : mastery_damage(attacker, blow->weapon);
    int bonus = edge_in(g, blow, ASPECT_DAMAGE) + mastery + scourge_damage(g, blow);
    return bonus + (dice > 0 ? roll(g, DICE(dice, sneak_die(attacker))) : 0);
}

static bool is_heavy(const struct game *g, const struct blow *blow)
{
    const struct creature *attacker = blow->attacker;
    return attacker && attacker->role && blow->weapon && !blow->thrown && is_proper_use(blow) &&
           (item_is(blow->weapon, QUALITY_TWO_HANDED) || flair(g, attacker, ASPECT_HEFT, blow->weapon, NULL)) &&
           skill_grade(g, attacker, fighting_skill(attacker, blow->weapon)) >= GRADE_SKILLED;
}

static bool is_brittle(const struct game *g, const struct item *weapon)
{
    enum material material = object_material(g, weapon->kind);
    bool pliant = is_organic(material) && material != MATERIAL_WOOD && material != MATERIAL_BONE;
    return object_of(weapon)->class == CLASS_WEAPON && !pliant && !weapon->artifact && !item_endures(weapon);
}

void sunder(struct game *g, const struct blow *blow, int die)
{
    struct item *weapon = equipped(blow->target, SLOT_WEAPON);
    if (!weapon || !is_heavy(g, blow) || !is_brittle(g, weapon) ||
        die > SUNDERING_FACES + flair(g, blow->attacker, ASPECT_SUNDERING, blow->weapon, NULL) ||
        chance(g, SOUND_WEAPON_SURVIVES - LESS_PER_EROSION * item_wear(weapon), 100)) {
        return;
    }
    narrate(g, "{Whom's} weapon shatters from the force of {who's} blow!", .who = blow->attacker, .whom = blow->target);
    item_use_up(g, weapon);
    be_upset(g, blow->target, UPSET_LOSS);
    if (chance(g, 3, 4)) {
        frighten(g, blow->target, roll_die(g, SHAKEN_TURNS));
    }
}

void learn_from_blow(struct game *g, const struct blow *blow, bool was_hit)
{
    if (!was_hit && equipped(blow->target, SLOT_SHIELD)) {
        practice(g, blow->target, SKILL_SHIELD, 1);
    }
    if (was_hit && blow->attacker && blow->attacker->tameness && hero_sees_creature(g, blow->attacker)) {
        practice(g, g->you, SKILL_BEAST_MASTERY, 1);
    }
}
