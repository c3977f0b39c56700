/* The strokes of the fighting moves. */
#include "rules/role/strokes.h"

#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/role/kensei.h"
#include "rules/terrain/jump.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { CONVICTION = 4, AURA_DIE = 4, LEVELS_PER_AURA_DIE = 3 };
enum { GUST_SQUARES = 4, GUST_TURNS = 6, STRENGTH_PER_FACE = 2 };

/* A kensei's style needs the chosen weapon. A monk's needs a monk's weapon, or none. */
static bool suits_style(const struct creature *you, const struct item *weapon)
{
    return you->chosen_weapon ? is_chosen_weapon(you, weapon) : !weapon || item_is(weapon, QUALITY_MONKISH);
}

bool stroke_is_possible(const struct game *g, const struct move_def *move)
{
    const struct creature *you = g->you;
    if (move->handed && !suits_style(you, equipped(you, SLOT_WEAPON))) {
        return false;
    }
    if (move->stroke == STROKE_AURA) {
        return abs(g->hero.standing.record) >= CONVICTION && magic_works(g);
    }
    return move->stroke != STROKE_KICK || (!wounded_legs(you) && !you->trapped);
}

/* What the stroke would touch its target with, if not with the hero's own skin. */
static bool is_gloved(const struct game *g, const struct move_def *move)
{
    if (move->stroke == STROKE_KICK) {
        return equipped(g->you, SLOT_BOOTS);
    }
    return equipped(g->you, SLOT_GLOVES) || (move->stroke != STROKE_SLAM && equipped(g->you, SLOT_WEAPON));
}

/* A move comes of a mere step, so it must not spring what the player would never have struck. */
static bool is_deadly(const struct game *g, const struct move_def *move, const struct creature *target)
{
    bool beside = within_reach(g->you, target);
    if (move->stroke == STROKE_BUFFET || !beside) {
        return false;
    }
    bool touches = move->stroke != STROKE_AURA;
    return (touches && creature_is(target, TRAIT_PETRIFIES) && !is_gloved(g, move) &&
            !creature_has(g, g->you, PROP_STONE_RESISTANCE)) ||
           reprisal_may_kill(g, g->you, target, touches ? 1 + move->twice : 0);
}

bool stroke_suits(const struct game *g, const struct move_def *move, const struct creature *target)
{
    return !creature_has(g, target, PROP_INVULNERABILITY) && !is_deadly(g, move, target) &&
           (move->stroke != STROKE_DISARM || equipped(target, SLOT_WEAPON)) &&
           (move->stroke != STROKE_SLAM || !creature_is(target, TRAIT_UNSOLID));
}

static void swoop(struct game *g, struct creature *target)
{
    struct creature *you = g->you;
    if (suits_style(you, equipped(you, SLOT_WEAPON))) {
        attack_once(g, you, target, (struct manner){ATTACK_WEAPON, .hand = SLOT_WEAPON});
    }
    if (you->two_weapons && suits_style(you, equipped(you, SLOT_ALTERNATE))) {
        attack_once(g, you, target, (struct manner){ATTACK_WEAPON, .hand = SLOT_ALTERNATE});
    }
    attack_once(g, you, target, (struct manner){.kind = ATTACK_BITE});
}

static void disarm(struct game *g, struct creature *target)
{
    bool hit = attack_once(g, g->you, target, (struct manner){ATTACK_WEAPON, .hand = SLOT_WEAPON});
    struct item *weapon = hit && creature_present(target) ? equipped(target, SLOT_WEAPON) : NULL;
    if (weapon && is_stuck(g, weapon)) {
        narrate(g, "{Who} could not let go if {he} tried.", .who = target);
    } else if (weapon) {
        narrate(g, "{Item} {clatters} to the floor.", .who = target, .item = weapon);
        let_fall(g, target, weapon);
    }
}

static void sear(struct game *g, struct creature *target)
{
    bool holy = g->hero.standing.record > 0;
    bool evil = is_evil(target);
    bool doubled = holy ? evil : creature_is(target, TRAIT_MINION) && !evil;
    int amount = roll(g, DICE((g->you->level + LEVELS_PER_AURA_DIE - 1) / LEVELS_PER_AURA_DIE, AURA_DIE));
    narrate(g, doubled ? "The {text} light sears {who}!" : "The {text} light strikes {who}.", .who = target,
            .text = holy ? "holy" : "unholy");
    provoke(g, g->you, target);
    harm(g, target, doubled ? 2 * amount : amount, (struct cause){.by = g->you});
}

static void buffet(struct game *g, struct creature *target)
{
    narrate(g, "{Who} {is} caught in the gust!", .who = target);
    provoke(g, g->you, target);
    status_set(g, target, STATUS_STUNNED, max(GUST_TURNS, target->statuses[STATUS_STUNNED]));
    status_set(g, target, STATUS_SLOWED, max(GUST_TURNS, target->statuses[STATUS_SLOWED]));
    if (!target->trapped) {
        hurtle(g, target, direction_between(g->you->at, target->at), GUST_SQUARES);
    }
}

static void slam(struct game *g, struct creature *target)
{
    bool doorway = square_is(g, target->at, FOOTING_WALL) && !square_is(g, target->at, FOOTING_SOLID);
    bool firm = doorway || square_is(g, target->at, FOOTING_GROUND);
    narrate(g, firm ? "You hurl {whom} to the ground!" : "You hurl {whom} down, but the footing spoils the throw.",
            .who = g->you, .whom = target);
    provoke(g, g->you, target);
    if (firm) {
        int faces = plain_attribute(g, g->you, ATTRIBUTE_STRENGTH) / STRENGTH_PER_FACE;
        harm(g, target, roll(g, DICE(form_of(target)->size, faces)), (struct cause){.by = g->you});
    }
}

void deal_stroke(struct game *g, const struct move_def *move, struct creature *target, bool last)
{
    g->hero.aim = step_toward(g->you->at, direction_between(g->you->at, target->at));
    switch (move->stroke) {
    case STROKE_KICK:
        attack_once(g, g->you, target, (struct manner){ATTACK_KICK, .drives_back = last});
        break;
    case STROKE_ATTACK:
        attack(g, g->you, target);
        break;
    case STROKE_SWOOP:
        swoop(g, target);
        break;
    case STROKE_LUNGE:
        attack_once(g, g->you, target, (struct manner){ATTACK_WEAPON, .hand = SLOT_WEAPON, .double_dice = true});
        break;
    case STROKE_DISARM:
        disarm(g, target);
        break;
    case STROKE_AURA:
        sear(g, target);
        break;
    case STROKE_BUFFET:
        buffet(g, target);
        break;
    case STROKE_SLAM:
        slam(g, target);
        break;
    default:
        break;
    }
}
