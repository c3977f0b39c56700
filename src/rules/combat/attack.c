/* The pipeline: each attack is delivered, may miss, lands, and is answered. */
#include "rules/combat/attack.h"

#include "rules/ai/appraise.h"
#include "rules/ai/fear.h"
#include "rules/ai/step.h"
#include "rules/body/attributes.h"
#include "rules/body/riding.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/blow.h"
#include "rules/faith/conscience.h"
#include "rules/faith/deed.h"
#include "rules/faith/vows.h"
#include "rules/item/handle.h"
#include "rules/item/smash.h"
#include "rules/role/flair.h"
#include "rules/role/kensei.h"
#include "rules/role/madness.h"
#include "rules/role/vampire.h"
#include "rules/society/watch.h"
#include "rules/spawn/remains.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { HITS_PER_WAKING = 10, HITS_PER_FRIGHT = 25, LONGEST_FRIGHT = 100 };
enum { HITS_BEFORE_HUG = 2, SIDESTEP_ODDS = 7, REPAID_QUARTERS = 3 };

/* A person has no attack dice: these take theirs from weapon, strength and skill. */
static const struct attack weapon_blow = {.kind = ATTACK_WEAPON, .damage = DAMAGE_PHYSICAL};
static const struct attack kick_blow = {.kind = ATTACK_KICK, .damage = DAMAGE_PHYSICAL};

struct attacks attacks_of(const struct creature *creature)
{
    const struct race_def *race = bodily_race(creature);
    if (race->species) {
        return race->attack_count > 0 ? (struct attacks){race->attacks, race->attack_count}
                                      : (struct attacks){&weapon_blow, 1};
    }
    return (struct attacks){form_of(creature)->attacks, form_of(creature)->attack_count};
}

const struct attack *attack_by(const struct creature *creature, enum delivery delivery)
{
    const struct species_def *form = form_of(creature);
    for (int i = 0; i < form->attack_count; i++) {
        if (attack_kind_defs[form->attacks[i].kind].delivery == delivery && creature->level >= form->attacks[i].from) {
            return &form->attacks[i];
        }
    }
    return NULL;
}

bool can_attack(const struct creature *creature)
{
    struct attacks attacks = attacks_of(creature);
    for (int i = 0; i < attacks.count; i++) {
        enum delivery delivery = delivery_of(&attacks.list[i]);
        if (delivery != DELIVERY_PASSIVE && delivery != DELIVERY_DEATH) {
            return true;
        }
    }
    return false;
}

static void credit_hit(struct game *g, const struct blow *blow, int amount)
{
    if (!blow->attacker || (blow->attack->kind != ATTACK_WEAPON && !blow->weapon)) {
        return;
    }
    if (blow->weapon && !blow->thrown && object_of(blow->weapon)->use) {
        deed(g, DEED_HIT_WITH_WEAPON, blow->attacker);
        deed(g, set_has(object_of(blow->weapon)->edge, EDGE_BLUNT) ? DEED_NONE : DEED_SHED_BLOOD, blow->attacker);
    }
    if (!blow->thrown && is_alien_weapon(blow->attacker, blow->weapon)) {
        deed(g, DEED_FORSAKE_WEAPON, blow->attacker);
    }
    deed(g, blow->perfect ? DEED_PERFECT_CUT : DEED_NONE, blow->attacker);
    if (is_hero(g, blow->attacker)) {
        exercise(g, ATTRIBUTE_DEXTERITY, true);
    }
    if (amount > 1 && is_proper_use(blow)) {
        practice(g, blow->attacker, blow->paired ? SKILL_TWO_WEAPONS : fighting_skill(blow->attacker, blow->weapon), 1);
    }
}

static void shake_survivor(struct game *g, const struct blow *blow, bool was_asleep)
{
    struct creature *target = blow->target;
    if (was_asleep && one_in(g, HITS_PER_WAKING)) {
        wake(g, target);
    }
    if (is_hero(g, blow->attacker) && 2 * target->hp.now < target->hp.most && !engulfer_of(g, blow->attacker) &&
        one_in(g, HITS_PER_FRIGHT)) {
        frighten(g, target, roll_die(g, LONGEST_FRIGHT));
    }
}

static bool strike(struct game *g, const struct blow *blow)
{
    struct blow barehanded = *blow;
    barehanded.weapon = NULL;
    if (is_hero(g, blow->attacker) && !blow->thrown && is_forsworn(g, DEED_HIT_WITH_WEAPON)) {
        blow = &barehanded;
    }
    int die = roll_to_hit(g, blow);
    if (die && passes_through(g, blow)) {
        provoke(g, blow->attacker, blow->target);
        return false;
    }
    if (!die) {
        tell_of_miss(g, blow);
    } else if (!smash_flask(g, blow) && !splatters_on(g, blow->attacker, blow->weapon, blow->target)) {
        bool was_asleep = has_status(blow->target, STATUS_ASLEEP);
        struct joust joust = roll_joust(g, blow);
        int amount = roll_damage(g, blow) + joust.damage;
        if (joust.damage) {
            narrate(g, "{Who} {jousts} {whom}!", .who = blow->attacker, .whom = blow->target);
        } else if (!artifact_strikes(g, blow, die, &amount)) {
            tell_of_hit(g, blow, amount);
        }
        if (blow->weapon && is_silver_bane(g, blow->weapon, blow->target) && creature_present(blow->target)) {
            narrate(g, "The silver sears {who}!", .who = blow->target);
        }
        if (is_shrugged_off(blow) && creature_present(blow->target)) {
            narrate(g, "That sort of blow hardly troubles {who}.", .who = blow->target);
        }
        credit_hit(g, blow, amount);
        if (blow->attack->kind == ATTACK_BITE) {
            feed_by_bite(g, blow->attacker, blow->target, amount);
        }
        land(g, blow, amount);
        feel_blow(g, blow->attacker, blow->target);
        follow_through(g, blow, joust);
        pass_on(g, blow);
        if (creature_present(blow->target)) {
            shake_survivor(g, blow, was_asleep);
            sunder(g, blow, die);
            cleave(g, blow);
        }
    }
    learn_from_blow(g, blow, die > 0);
    provoke(g, blow->attacker, blow->target);
    return die > 0;
}

static bool exchange(struct game *g, const struct blow *blow)
{
    bool hit = strike(g, blow);
    answer_passively(g, blow, hit);
    return hit;
}

bool strike_with(struct game *g, struct creature *attacker, struct item *weapon, struct creature *target)
{
    return strike(g, &(struct blow){attacker, target, &weapon_blow, .weapon = weapon});
}

static bool mirror(struct game *g, const struct blow *blow)
{
    struct item *image = mirrored_weapon(g, blow->attacker);
    if (!image) {
        return exchange(g, blow);
    }
    bool hit = strike_with(g, blow->attacker, image, blow->target);
    item_destroy(g, image);
    return hit;
}

static bool still_fighting(const struct game *g, const struct creature *attacker, const struct creature *target)
{
    return creature_present(attacker) && creature_present(target) && head_reaches(attacker, target) &&
           !creature_has(g, attacker, PROP_HELPLESSNESS);
}

/* A person who has claws for the time being strikes the first blow with what is in them. */
static struct item *weapon_for(const struct game *g, const struct creature *attacker, const struct attack *attack,
                               bool first)
{
    if (attack->kind == ATTACK_OFFHAND) {
        return offhand_weapon(g, attacker);
    }
    bool armed = attack_kind_defs[attack->kind].armed || (attacker->race && first && attack->kind == ATTACK_CLAW);
    return armed ? equipped(attacker, SLOT_WEAPON) : NULL;
}

/* True if it landed. `streak` counts the attacks just before it that did. */
static bool deliver(struct game *g, const struct blow *blow, int streak)
{
    if (engulfer_of(g, blow->target) == blow->attacker && delivery_of(blow->attack) != DELIVERY_ENGULF) {
        return false;
    }
    switch (delivery_of(blow->attack)) {
    case DELIVERY_MELEE:
        return exchange(g, blow);
    case DELIVERY_MIRROR:
        return mirror(g, blow);
    case DELIVERY_HUG:
        return hug(g, blow, streak >= HITS_BEFORE_HUG);
    case DELIVERY_GAZE:
        return gaze_with(g, blow);
    case DELIVERY_CAST:
        return cast_at(g, blow);
    case DELIVERY_ENGULF:
        engulf(g, blow);
        return false;
    case DELIVERY_EXPLOSION:
        explode_at(g, blow->attacker, blow->attack, blow->target);
        return true;
    default:
        return false;
    }
}

static bool swing(struct game *g, struct blow *blow, int streak)
{
    bool is_long = blow->weapon && object_of(blow->weapon)->service == SERVICE_REACH;
    blow->cramped = is_long && is_hero(g, blow->attacker) && !steed_of(g, blow->attacker);
    return deliver(g, blow, streak);
}

/* The further blows that a flair allows, with whatever is still in hand. A player monster's are among its attacks. */
static void flurry(struct game *g, struct blow blow)
{
    int blows = form_of(blow.attacker)->role ? 0 : flair(g, blow.attacker, ASPECT_BLOWS, blow.weapon, NULL);
    for (blow.flurry = 1; blow.flurry <= blows && still_fighting(g, blow.attacker, blow.target); blow.flurry++) {
        blow.weapon = equipped(blow.attacker, SLOT_WEAPON);
        swing(g, &blow, 0);
    }
}

/* A person keeps teeth and fingers off what petrifies, and needs an empty hand for a touch. */
static bool is_withheld(const struct blow *blow)
{
    enum attack_kind kind = blow->attack->kind;
    return bodily_race(blow->attacker)->species && kind != ATTACK_WEAPON &&
           (creature_is(blow->target, TRAIT_PETRIFIES) ||
            (kind == ATTACK_TOUCH && equipped(blow->attacker, SLOT_WEAPON)));
}

static void make_attacks(struct game *g, struct creature *attacker, struct creature *target)
{
    struct attacks attacks = attacks_of(attacker);
    enum species form = attacker->form;
    int streak = 0;
    for (int i = 0; i < attacks.count && attacker->form == form && still_fighting(g, attacker, target); i++) {
        struct blow blow = {.attacker = attacker, .target = target, .attack = &attacks.list[i], .earlier_blows = i};
        if (is_withheld(&blow) || attacker->level < blow.attack->from ||
            (blow.attack->kind == ATTACK_OFFHAND && !is_off_hand_free(attacker))) {
            continue;
        }
        blow.weapon = weapon_for(g, attacker, blow.attack, i == 0);
        blow.paired = blow.weapon && attacker->two_weapons;
        blow.perfect = i == 0 && is_still(g, attacker);
        if (blow.perfect) {
            narrate(g, "{Who} {cuts} from perfect stillness.", .who = attacker);
        }
        struct pos aimed_at = target->at;
        streak = swing(g, &blow, streak) ? streak + 1 : 0;
        blow.perfect = false;
        sweep(g, &blow, aimed_at);
        if (streak > 0 && blow.paired && attacker->two_weapons && still_fighting(g, attacker, target)) {
            blow.weapon = equipped(attacker, SLOT_ALTERNATE);
            swing(g, &blow, streak);
        }
        if (i == 0 && blow.attack->kind == ATTACK_WEAPON) {
            flurry(g, blow);
        }
    }
}

static bool sidesteps(struct game *g, struct creature *attacker, struct creature *target)
{
    if (!creature_is(target, TRAIT_SIDESTEPS) || is_hero(g, target) || creature_has(g, target, PROP_HELPLESSNESS) ||
        creature_has(g, target, PROP_CONFUSION) || creature_has(g, target, PROP_BLINDNESS) ||
        !one_in(g, SIDESTEP_ODDS) || !step_at_random(g, target)) {
        return false;
    }
    narrate(g, "{Who} {skips} aside, and {text} wildly.", .who = target, .whom = attacker,
            .text = phrase(g, "{who} {misses}", .who = attacker));
    provoke(g, attacker, target);
    return true;
}

void attack(struct game *g, struct creature *attacker, struct creature *target)
{
    if (creature_has(g, target, PROP_INVULNERABILITY)) {
        narrate(g, "{Who} {starts} to attack {whom}, but {pulls} back.", .who = attacker, .whom = target);
        return;
    }
    if (mind_stays_hand(g, attacker, target) || (!is_still(g, attacker) && sidesteps(g, attacker, target))) {
        return;
    }
    answer_for_blow(g, attacker, target);
    struct creature *steed = steed_in_the_way(g, attacker, target);
    if (steed) {
        make_attacks(g, attacker, steed);
        make_attacks(g, steed, attacker);
        return;
    }
    if (is_hero(g, attacker)) {
        abuse_ward(g, target);
    }
    int hp_before = target->hp.now;
    make_attacks(g, attacker, target);
    /* Between monsters, a wound is usually repaid on the spot. The hero decides such things for themselves. */
    bool between_monsters = !is_hero(g, attacker) && !is_hero(g, target);
    if (between_monsters && target->hp.now < hp_before && still_fighting(g, target, attacker) &&
        chance(g, REPAID_QUARTERS, 4)) {
        make_attacks(g, target, attacker);
    }
}

static const struct attack *attack_of_kind(const struct creature *attacker, enum attack_kind kind)
{
    struct attacks attacks = attacks_of(attacker);
    for (int i = 0; i < attacks.count; i++) {
        if (attacks.list[i].kind == kind) {
            return &attacks.list[i];
        }
    }
    return kind == ATTACK_KICK ? &kick_blow : &weapon_blow;
}

bool attack_once(struct game *g, struct creature *attacker, struct creature *target, struct manner manner)
{
    struct blow blow = {attacker, target, attack_of_kind(attacker, manner.kind), .double_dice = manner.double_dice};
    if (!still_fighting(g, attacker, target) || (manner.kind != ATTACK_KICK && is_withheld(&blow))) {
        return false;
    }
    blow.weapon = manner.hand ? equipped(attacker, manner.hand) : NULL;
    blow.paired = blow.weapon && attacker->two_weapons;
    answer_for_blow(g, attacker, target);
    if (is_hero(g, attacker)) {
        abuse_ward(g, target);
    }
    bool hit = swing(g, &blow, 0);
    if (hit && manner.drives_back) {
        send_reeling(g, &blow);
    }
    return hit;
}

void kick_creature(struct game *g, struct creature *attacker, struct creature *target)
{
    struct blow blow = {.attacker = attacker, .target = target, .attack = &kick_blow};
    if (mind_stays_hand(g, attacker, target)) {
        return;
    }
    answer_for_blow(g, attacker, target);
    if (evades_kick(g, &blow)) {
        provoke(g, attacker, target);
    } else if (exchange(g, &blow)) {
        send_reeling(g, &blow);
    }
}

bool missile_attack(struct game *g, struct creature *thrower, struct item *missile, const struct item *launcher,
                    struct creature *target)
{
    return strike(
        g, &(struct blow){thrower, target, &weapon_blow, .weapon = missile, .launcher = launcher, .thrown = true});
}
