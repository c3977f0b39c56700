/* A monster's action: the first behavior on its list that has anything to do. */
#include "rules/ai/act.h"

#include "rules/ai/behaviors.h"
#include "rules/body/status.h"
#include "rules/society/guard.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { WAKING_RANGE = 10, WAKING_ODDS = 7, HEAVY_SLEEP = 50, BREAKING_FREE_ODDS = 40 };

/* No shot or blow is aimed from farther off, even at a displaced image. */
enum { NEAR_RANGE = MISSILE_RANGE + 2 };

/* A behavior is open to any of the tempers that it names, if all of the rest holds. */
enum situation {
    HOSTILE = 1 << 0,
    PEACEFUL = 1 << 1,
    TAME = 1 << 2,
    WILD = HOSTILE | PEACEFUL,
    ANY = WILD | TAME,
    NEAR = 1 << 3,   /* the hero; left unreckoned for one that is neither hostile nor laden */
    LADEN = 1 << 4,  /* it carries something */
    POSTED = 1 << 5, /* to a room or an altar */
    BESET = 1 << 6,  /* it has a status or a guest, or is not free to move */
    MISLED = 1 << 7, /* it may mistake where the hero is */
    STRIFE = 1 << 8, /* the hero causes conflict */
    /* These follow from its form. */
    COVETOUS = 1 << 9,
    ACQUISITIVE = 1 << 10,
};

static bool is_roused(struct game *g, const struct creature *monster)
{
    if (distance_squared(monster->at, g->you->at) > WAKING_RANGE * WAKING_RANGE ||
        creature_has(g, g->you, PROP_STEALTH) || !clear_line(g, monster->at, g->you->at)) {
        return false;
    }
    if (creature_is(monster, TRAIT_HEAVY_SLEEPER) && !one_in(g, HEAVY_SLEEP)) {
        return false;
    }
    return creature_has(g, g->you, PROP_AGGRAVATION) || creature_is(monster, TRAIT_LIGHT_SLEEPER) ||
           creature_is(monster, TRAIT_HUMAN) || one_in(g, WAKING_ODDS);
}

static bool lie_helpless(struct game *g, struct creature *monster)
{
    if (monster->dozing && is_roused(g, monster)) {
        stir(g, monster);
    }
    return creature_has(g, monster, PROP_HELPLESSNESS) || has_status(monster, STATUS_RAPT);
}

static bool keep_busy(struct game *g, struct creature *monster)
{
    (void)g;
    if (monster->mind.busy == 0) {
        return false;
    }
    monster->mind.busy--;
    return true;
}

static bool struggle(struct game *g, struct creature *monster)
{
    if (!monster->trapped) {
        return false;
    }
    if (one_in(g, BREAKING_FREE_ODDS)) {
        monster->trapped = 0;
        tell(g, trap_defs[cell_at(g, monster->at)->trap].frees, monster);
    }
    return true;
}

static const struct {
    behavior *act;
    unsigned situation;
    enum trait trait; /* that it takes, if any */
} behaviors[] = {
    /* What leaves it no choice. */
    {lie_helpless, ANY | BESET, TRAIT_NONE},
    {go_hungry, TAME, TRAIT_NONE},
    {keep_busy, ANY | BESET, TRAIT_NONE},
    {bear_rider, ANY | BESET, TRAIT_NONE},
    {hold_prey, ANY | BESET, TRAIT_NONE},
    {flounder, ANY, TRAIT_AQUATIC},
    {keep_vigil, WILD | BESET, TRAIT_NONE},
    /* What comes naturally. */
    {make_repairs, WILD | POSTED, TRAIT_NONE},
    {misplace_hero, ANY | MISLED, TRAIT_NONE},
    {overlook_hero, HOSTILE, TRAIT_NONE},
    {cast_glance, HOSTILE, TRAIT_NONE},
    {taunt, HOSTILE | NEAR, TRAIT_TAUNTS},
    {harangue, HOSTILE, TRAIT_UNIQUE},
    {lie_in_wait, WILD, TRAIT_HIDE},
    {lie_in_wait, WILD, TRAIT_CONCEAL},
    {lie_in_wait, WILD, TRAIT_AQUATIC},
    {blast_minds, HOSTILE, TRAIT_PSYCHIC},
    {shriek, WILD, TRAIT_SHRIEKS},
    {breed, ANY, TRAIT_WATER_BRED},
    {run_riot, ANY | STRIFE, TRAIT_NONE},
    /* Looking after itself. */
    {take_heart, TAME | BESET, TRAIT_NONE},
    {retire_to_heal, WILD | COVETOUS, TRAIT_NONE},
    {seize_prize, HOSTILE | COVETOUS, TRAIT_NONE},
    {clear_head, ANY | LADEN | BESET, TRAIT_NONE},
    {save_itself, ANY | NEAR | LADEN, TRAIT_NONE},
    {abscond, HOSTILE | NEAR, TRAIT_NONE},
    {cower, HOSTILE | NEAR, TRAIT_NONE},
    {flee, ANY | BESET, TRAIT_NONE},
    {blink, WILD, TRAIT_BLINKS},
    /* Fighting, from afar and then hand to hand. */
    {melt_floor, HOSTILE, TRAIT_SMELTS},
    {sound_alarm, HOSTILE | NEAR | LADEN, TRAIT_NONE},
    {boost_itself, HOSTILE | NEAR | LADEN, TRAIT_NONE},
    {seek_new_shape, HOSTILE | NEAR, TRAIT_NONE},
    {bewitch_hero, HOSTILE | NEAR | LADEN, TRAIT_NONE},
    {conjure, HOSTILE | NEAR, TRAIT_NONE},
    {breathe_on_hero, HOSTILE, TRAIT_NONE},
    {spit_at_hero, HOSTILE | NEAR, TRAIT_NONE},
    {work_weapon, ANY | LADEN, TRAIT_HUMANOID},
    {lob_grenade, HOSTILE | NEAR | LADEN, TRAIT_HUMANOID},
    {fire_blaster, HOSTILE | NEAR | LADEN, TRAIT_HUMANOID},
    {shoot, HOSTILE | NEAR | LADEN, TRAIT_NONE},
    {thrust, HOSTILE | NEAR | LADEN, TRAIT_NONE},
    {ready_weapon, HOSTILE | NEAR | LADEN, TRAIT_NONE},
    {crack_whip, HOSTILE | NEAR | LADEN, TRAIT_NONE},
    {gate_in, HOSTILE | NEAR, TRAIT_GATES},
    {summon_pack, HOSTILE | NEAR, TRAIT_WERE},
    {summon_helper, HOSTILE, TRAIT_NONE},
    {strike_hero, HOSTILE | NEAR, TRAIT_NONE},
    {warp_to_hero, WILD | COVETOUS, TRAIT_NONE},
    {extort, PEACEFUL, TRAIT_EXTORTS},
    {defend_customer, PEACEFUL, TRAIT_SMELTS},
    {charge_mark, TAME, TRAIT_NONE},
    {pick_fight, TAME, TRAIT_NONE},
    /* With nobody to strike. */
    {struggle, ANY | BESET, TRAIT_NONE},
    {change_armor, ANY | LADEN, TRAIT_HUMANOID},
    {answer_call, TAME, TRAIT_NONE},
    {stay_put, TAME, TRAIT_NONE},
    {seek_food, TAME, TRAIT_NONE},
    {fetch, TAME, TRAIT_NONE},
    {heel, TAME, TRAIT_NONE},
    {guard_exit, WILD | POSTED, TRAIT_BOUNCER},
    {mind_shop, PEACEFUL | POSTED, TRAIT_NONE},
    {escort_hero, PEACEFUL | POSTED, TRAIT_NONE},
    {hold_court, PEACEFUL, TRAIT_NONE},
    {keep_post, PEACEFUL | POSTED, TRAIT_NONE},
    {attend_altar, PEACEFUL | POSTED, TRAIT_NONE},
    {seek_wind, WILD | BESET, TRAIT_NONE},
    {graze, WILD, TRAIT_METALLIVORE},
    {graze, WILD, TRAIT_SWEEPS},
    {collect, WILD | ACQUISITIVE, TRAIT_NONE},
    {shun_the_poor, HOSTILE | LADEN, TRAIT_MISERLY},
    {hunt, HOSTILE, TRAIT_NONE},
    {wander, PEACEFUL, TRAIT_NONE},
};

_Static_assert(COUNT_OF(behaviors) <= MOST_BEHAVIORS, "an agenda has a bit for each behavior");

static enum situation temper_of(const struct game *g, const struct creature *monster)
{
    if (monster->tameness) {
        return turns_on_ward(g, monster) ? HOSTILE : TAME;
    }
    return monster->peaceful ? PEACEFUL : HOSTILE;
}

static bool is_beset(const struct game *g, const struct creature *monster)
{
    return creature_has(g, monster, PROP_HELPLESSNESS) || monster->mind.busy || monster->mind.waiting ||
           monster->trapped || monster->host.id || g->you->host.id == monster->self.id || monster->any_status;
}

static unsigned situation_of(const struct game *g, const struct creature *monster)
{
    unsigned situation = temper_of(g, monster) | (monster->pack.count > 0 ? LADEN : 0);
    if (situation & (HOSTILE | LADEN) && distance(monster->at, g->you->at) <= NEAR_RANGE) {
        situation |= NEAR;
    }
    return situation | (monster->post.place || monster->shrine.place ? POSTED : 0) |
           (is_beset(g, monster) ? BESET : 0) | (is_misled(g, monster) ? MISLED : 0) |
           (creature_has(g, g->you, PROP_CONFLICT) ? STRIFE : 0);
}

static struct agenda agenda_for(const struct creature *monster, unsigned situation)
{
    struct agenda agenda = {.form = monster->form, .situation = situation};
    situation |= (is_covetous(monster) ? COVETOUS : 0) | (is_acquisitive(monster) ? ACQUISITIVE : 0);
    /* A swimmer may take fright in the course of this very action, on finding itself stranded. */
    situation |= creature_is(monster, TRAIT_AQUATIC) ? BESET : 0;
    for (int i = 0; i < COUNT_OF(behaviors); i++) {
        unsigned needed = behaviors[i].situation;
        if (needed & situation & ANY && !(needed & ~situation & ~(unsigned)ANY) &&
            (!behaviors[i].trait || creature_is(monster, behaviors[i].trait))) {
            set_add(agenda, (unsigned)i);
        }
    }
    return agenda;
}

void monster_act(struct game *g, struct creature *monster)
{
    if (!creature_present(g->you)) {
        return;
    }
    unsigned situation = situation_of(g, monster);
    if (monster->agenda.form != monster->form || monster->agenda.situation != situation) {
        monster->agenda = agenda_for(monster, situation);
    }
    /* The hero is noisy enough for any monster to have a bearing. */
    monster->mind.quarry = g->you->at;
    for (unsigned word = 0; word < COUNT_OF(monster->agenda.bits); word++) {
        EACH_BIT (bit, monster->agenda.bits[word]) {
            if (behaviors[64 * word + (unsigned)bit].act(g, monster)) {
                return;
            }
        }
    }
}

bool follows_hero(const struct game *g, const struct creature *monster)
{
    if ((distance(monster->at, g->you->at) > 1 && !leash_of(g, monster)) || monster->trapped || monster->mind.busy ||
        creature_has(g, monster, PROP_HELPLESSNESS)) {
        return false;
    }
    return (monster->tameness && monster->pet.order != ORDER_STAY) ||
           ((creature_is(monster, TRAIT_STALK) || monster->account.trade) && !monster->peaceful &&
            !has_status(monster, STATUS_FLEEING));
}
