/* Bodies that take a blow strangely: some it passes through, and some it cuts in two. */
#include "rules/body/worm.h"
#include "rules/combat/blow.h"
#include "rules/spawn/divide.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

/* The weapon, or else what the striking hand or foot wears. */
static const struct item *point_of_contact(const struct blow *blow)
{
    if (blow->weapon || !blow->attacker) {
        return blow->weapon;
    }
    bool by_hand = attack_kind_defs[blow->attack->kind].armed || blow->attack->kind == ATTACK_CLAW;
    if (!by_hand && blow->attack->kind != ATTACK_KICK) {
        return NULL;
    }
    return equipped(blow->attacker, by_hand ? SLOT_GLOVES : SLOT_BOOTS);
}

static bool touches_spirits(const struct game *g, const struct item *item)
{
    return item && (item->artifact || item_blessing(g, item) > 0 || object_material(g, item->kind) == MATERIAL_SILVER);
}

bool passes_through(struct game *g, const struct blow *blow)
{
    if (!creature_is(blow->target, TRAIT_SPECTRAL) || damage_defs[blow->attack->damage].element ||
        touches_spirits(g, point_of_contact(blow))) {
        return false;
    }
    const char *format = "{Who's} attack passes harmlessly through {whom}.";
    if (blow->weapon) {
        format = blow->thrown ? "{The item} {passes} harmlessly through {whom}."
                              : "{Item} {passes} harmlessly through {whom}.";
    }
    narrate(g, format, .who = blow->thrown ? NULL : blow->attacker, .whom = blow->target, .item = blow->weapon);
    return true;
}

/* The hero chooses a square. A monster goes for the head, if that is in reach. */
static struct pos square_struck(const struct game *g, const struct blow *blow)
{
    const struct creature *target = blow->target;
    if (is_hero(g, blow->attacker)) {
        return g->hero.aim;
    }
    EACH (pos, segment, &target->tail) {
        if (distance(blow->attacker->at, target->at) > 1 && distance(blow->attacker->at, *segment) == 1) {
            return *segment;
        }
    }
    return target->at;
}

void cleave(struct game *g, const struct blow *blow)
{
    if (blow->thrown || !blow->attacker) {
        return;
    }
    bool iron = blow->weapon && object_material(g, blow->weapon->kind) == MATERIAL_IRON;
    if (iron && creature_is(blow->target, TRAIT_FISSILE) && !is_cancelled(g, blow->target) && divide(g, blow->target)) {
        narrate(g, "{Who} {divides} under the blow!", .who = blow->target);
    }
    cut_tail(g, blow->target, square_struck(g, blow), blow->attacker, blow->weapon);
}
