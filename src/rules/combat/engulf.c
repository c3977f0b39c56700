/* Engulfing. The hero stays inside for a time; a monster is digested or spat out at once. */
#include "rules/combat/engulf.h"

#include "rules/body/hunger.h"
#include "rules/body/riding.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/effect/effect.h"
#include "rules/faith/conscience.h"
#include "rules/faith/deed.h"
#include "rules/faith/vows.h"
#include "rules/item/handle.h"
#include "rules/item/light.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

/* A stay lasts BASE_STAY less AC, and up to half of what the engulfer's level lacks of BRISK_LEVEL more. */
enum { BASE_STAY = 10, BRISK_LEVEL = 25, SHORTEST_STAY = 2 };
enum { LONGEST_BREATHER = 2, NOURISHING_SHARE = 2 };

static bool digests(const struct blow *blow)
{
    return damage_defs[blow->attack->damage].digests;
}

static bool can_swallow(const struct game *g, const struct creature *engulfer, const struct creature *victim)
{
    return form_of(victim)->size < SIZE_HUGE && !engulfer->host.id && !victim->host.id &&
           !guest_of(g, engulfer, BOND_SWALLOWED) && !has_status(engulfer, STATUS_WINDED) &&
           !square_is(g, engulfer->at, FOOTING_SOLID) && !square_is(g, victim->at, FOOTING_SOLID);
}

bool disgorge(struct game *g, struct creature *engulfer)
{
    struct creature *victim = guest_of(g, engulfer, BOND_SWALLOWED);
    struct pos aside = victim ? free_square_near(g, engulfer, engulfer->at) : NOWHERE;
    if (!on_map(aside)) {
        return false;
    }
    narrate(g, "{Who} {gets} {text}!", .who = victim,
            .text = creature_is(engulfer, TRAIT_ANIMAL) ? "regurgitated" : "expelled");
    creature_lift(g, engulfer);
    creature_move(g, engulfer, aside);
    status_extend(g, engulfer, STATUS_WINDED, 1 + roll_die(g, LONGEST_BREATHER));
    sight_refresh(g);
    disturb(g);
    arrive(g, victim);
    return true;
}

static int length_of_stay(struct game *g, const struct blow *blow)
{
    int sloth = BRISK_LEVEL - blow->attacker->level;
    int extra = sloth == 0 ? 0 : roll_die(g, abs(sloth)) / 2;
    return max(BASE_STAY - armor_class(g, blow->target) + (sloth > 0 ? extra : -extra), SHORTEST_STAY);
}

static void take_in_hero(struct game *g, const struct blow *blow)
{
    struct creature *engulfer = blow->attacker;
    struct creature *you = blow->target;
    if (steed_of(g, you)) {
        narrate(g, "You are plucked from the saddle!");
        dismount(g, you, FALL_GENTLY);
    }
    if (!creature_present(you)) {
        return;
    }
    struct pos at = you->at;
    if (you->trapped) {
        narrate(g, "You are pulled clear of what held you.");
    }
    creature_join(g, you, engulfer, BOND_SWALLOWED);
    if (can_stand(g, engulfer, at)) {
        creature_move(g, engulfer, at);
    }
    EACH (item, item, &you->pack) {
        if (item->lit && !creature_is(engulfer, TRAIT_FIERY)) {
            narrate(g, "{Item} {goes} out!", .item = item);
            snuff(g, item);
        }
    }
    engulfer->mind.churning = length_of_stay(g, blow);
    disturb(g);
}

/* An element gets through on only half of its tries. Dice that would wound for want of an effect do nothing here. */
static void batter(struct game *g, const struct blow *blow)
{
    const struct damage_def *damage = &damage_defs[blow->attack->damage];
    struct origin origin = {.user = blow->attacker, .dice = attack_dice(blow->attacker, blow->attack)};
    if (damage->magical && (is_cancelled(g, blow->attacker) || (damage->element && one_in(g, 2)))) {
        return;
    }
    if (!damage->harmless && !damage->instead) {
        if (!damage->element) {
            narrate(g, "{Who} {is} pummeled with debris!", .who = blow->target);
        }
        hurt_with(g, blow->target, damage->element, roll(g, origin.dice), (struct cause){.by = blow->attacker});
    }
    apply_effects(g, damage, &origin, blow->target);
}

static void digest_hero(struct game *g, struct creature *engulfer)
{
    static const char *const degrees[] = {"totally ", "utterly ", "thoroughly "};
    int left = engulfer->mind.churning;
    if (creature_has(g, g->you, PROP_SLOW_DIGESTION)) {
        disgorge(g, engulfer);
        narrate(g, "Obviously {who} doesn't like your taste.", .who = engulfer, .regardless = true);
        return;
    }
    narrate(g, "{Who} {text}digests you!", .who = engulfer, .whom = g->you,
            .text = left < COUNT_OF(degrees) ? degrees[left] : "");
    if (left == 0) {
        slay(g, g->you, (struct cause){.by = engulfer, .fate = FATE_DIGESTED});
    }
}

/* Time is counted by the first of its attacks that engulfs. */
static void churn(struct game *g, const struct blow *blow)
{
    struct creature *engulfer = blow->attacker;
    if (blow->attack == attack_by(engulfer, DELIVERY_ENGULF)) {
        engulfer->mind.churning = max(engulfer->mind.churning - 1, 0);
    }
    if (digests(blow)) {
        digest_hero(g, engulfer);
    } else {
        batter(g, blow);
    }
    if (creature_present(g->you) && (engulfer->mind.churning == 0 || form_of(g->you)->size >= SIZE_HUGE)) {
        disgorge(g, engulfer);
    }
}

static void digest_monster(struct game *g, struct creature *engulfer, struct creature *victim)
{
    if (creature_is(victim, TRAIT_PETRIFIES) && !creature_has(g, engulfer, PROP_STONE_RESISTANCE)) {
        slay(g, engulfer,
             (struct cause){.what = phrase(g, "swallowing {a text} whole", .text = form_of(victim)->name),
                            .fate = FATE_PETRIFIED});
        return;
    }
    if (creature_has(g, victim, PROP_SLOW_DIGESTION) ||
        !slay(g, victim, (struct cause){.by = engulfer, .fate = FATE_DIGESTED})) {
        narrate(g, "{Who} {gets} regurgitated!", .who = victim);
    } else if (is_hero(g, engulfer) && !creature_is(victim, TRAIT_NO_CORPSE) && !refuses_flesh(g, victim->form)) {
        deed(g, DEED_EAT, engulfer);
        answer_for_meal(g, victim->form);
        nourish(g, form_of(victim)->nutrition / NOURISHING_SHARE);
    }
}

void engulf(struct game *g, const struct blow *blow)
{
    struct creature *engulfer = blow->attacker;
    struct creature *victim = blow->target;
    if (engulfer_of(g, victim) == engulfer) {
        churn(g, blow);
        return;
    }
    bool taken = can_swallow(g, engulfer, victim) && blow_hits(g, blow);
    narrate(g, taken ? "{Who} {verb} {whom}!" : "{Who} {lunges} at {whom}, and {recoils}.", .who = engulfer,
            .whom = victim, .verb = digests(blow) ? "swallows" : "engulfs");
    provoke(g, engulfer, victim);
    if (taken && is_hero(g, victim)) {
        take_in_hero(g, blow);
        if (engulfer_of(g, victim)) {
            churn(g, blow);
        }
    } else if (taken && digests(blow)) {
        digest_monster(g, engulfer, victim);
    } else if (taken) {
        batter(g, blow);
    }
}
