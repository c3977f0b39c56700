/* A lance with a steed behind it. */
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/faith/luck.h"
#include "rules/item/smash.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"
#include "world/stack.h"

/* An unskilled rider jousts on one face of the die, and on one more for each grade above that. */
enum { JOUSTING_DIE = 5, SHATTERING_ODDS = 50, REELING_TURNS = 5 };
static const struct dice impetus = {.count = 2, .sides = 10};

static bool is_charge(const struct game *g, const struct blow *blow)
{
    const struct creature *rider = blow->attacker;
    return rider && blow->weapon && !blow->thrown && item_is(blow->weapon, QUALITY_JOUSTING) && steed_of(g, rider) &&
           !rider->host.id && !rider->trapped && !creature_has(g, rider, PROP_FUMBLING) &&
           !creature_has(g, rider, PROP_STUNNING);
}

struct joust roll_joust(struct game *g, const struct blow *blow)
{
    if (!is_charge(g, blow)) {
        return (struct joust){0};
    }
    int grade = max(skill_grade(g, blow->attacker, object_of(blow->weapon)->skill), GRADE_UNSKILLED);
    int face = random_below(g, JOUSTING_DIE);
    if (face > grade - GRADE_UNSKILLED) {
        return (struct joust){0};
    }
    struct joust joust = {.damage = roll(g, impetus)};
    joust.shatters = face == 0 && luck_roll(g, SHATTERING_ODDS) == SHATTERING_ODDS - 1 && !blow->weapon->artifact &&
                     !creature_is(blow->target, TRAIT_UNSOLID);
    return joust;
}

void drive_back(struct game *g, const struct creature *pusher, struct creature *target)
{
    struct pos to = step_toward(target->at, direction_between(pusher->at, target->at));
    if (form_of(target)->size < SIZE_HUGE && !target->trapped && on_map(to) && !square_is(g, to, FOOTING_SOLID) &&
        !boulder_at(g, to) && !creature_at(g, to) && !cuts_doorway(g, target->at, to)) {
        creature_move(g, target, to);
        arrive(g, target);
    }
}

void follow_through(struct game *g, const struct blow *blow, struct joust joust)
{
    if (joust.shatters && item_present(blow->weapon)) {
        narrate(g, "{Item} {shatters} on impact!", .who = blow->attacker, .item = blow->weapon);
        lose_to_mishap(g, blow->weapon);
    }
    if (joust.damage && creature_present(blow->target)) {
        status_extend(g, blow->target, STATUS_STUNNED, REELING_TURNS);
        drive_back(g, blow->attacker, blow->target);
    }
}
