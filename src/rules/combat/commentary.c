/* What the hero is told of a fight. */
#include "rules/combat/blow.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"

enum { HARDEST_GLANCING_BLOW = 4, TICKS_BETWEEN_NOISES = 10, NEARBY = 8 };

static void tell_of_noise(struct game *g, const struct blow *blow)
{
    if (g->you && g->tick - g->hero.heard_fighting > TICKS_BETWEEN_NOISES) {
        g->hero.heard_fighting = g->tick;
        bool near = distance(g->you->at, blow->target->at) <= NEARBY;
        narrate(g, near ? "You hear some noises." : "You hear some noises in the distance.");
    }
}

static void tell_of_swing(struct game *g, const struct blow *blow)
{
    if (blow->weapon && hero_sees_creature(g, blow->attacker)) {
        const struct edge_set *edge = &object_of(blow->weapon)->edge;
        bool thrusts = set_has(*edge, EDGE_PIERCE) && !set_has(*edge, EDGE_SLASH);
        narrate(g, "{Who} {verb} {his item}.", .who = blow->attacker, .item = blow->weapon,
                .verb = thrusts ? "thrusts" : "swings");
    }
}

static void tell_of_blow(struct game *g, const struct blow *blow, const char *verb, const char *stop)
{
    if (blow->thrown) {
        narrate(g, "{The item} {verb} {whom}{text}", .whom = blow->target, .item = blow->weapon, .verb = verb,
                .text = stop);
    } else if (is_hero(g, blow->target)) {
        tell_of_swing(g, blow);
        mark_unseen(g, blow->attacker);
        narrate(g, "{Who} {verb}!", .who = blow->attacker, .whom = blow->target, .verb = verb);
    } else if (!narrate(g, "{Who} {verb} {whom}{text}", .who = blow->attacker, .whom = blow->target, .verb = verb,
                        .text = stop)) {
        tell_of_noise(g, blow);
    }
}

void tell_of_hit(struct game *g, const struct blow *blow, int amount)
{
    const struct attack_kind_def *kind = &attack_kind_defs[blow->attack->kind];
    const struct damage_def *damage = &damage_defs[blow->attack->damage];
    if (is_hero(g, blow->target) && !blow->thrown) {
        mark_unseen(g, blow->attacker);
    }
    if (damage->quiet && !blow->weapon) {
        return;
    }
    if (*kind->tells) {
        narrate(g, kind->tells, .who = blow->attacker, .whom = blow->target);
        return;
    }
    bool by_hero = is_hero(g, blow->attacker) && !blow->thrown;
    if (by_hero && amount >= blow->target->hp.now && blow->attack->damage == DAMAGE_PHYSICAL) {
        return; /* "You kill the jackal!" says it all. */
    }
    bool hard = amount > HARDEST_GLANCING_BLOW && (by_hero || blow->thrown);
    tell_of_blow(g, blow, kind->verb, hard ? "!" : ".");
}

void tell_of_miss(struct game *g, const struct blow *blow)
{
    tell_of_blow(g, blow, "misses", ".");
}
