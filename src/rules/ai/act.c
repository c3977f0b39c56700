/* A monster's action: the first behavior on its list that has anything to do. */
#include "rules/ai/act.h"

#include "rules/ai/behaviors.h"
#include "rules/body/status.h"
#include "rules/society/guard.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { WAKING_RANGE = 10, WAKING_ODDS = 7, HEAVY_SLEEP = 50, BREAKING_FREE_ODDS = 40 };

enum temper { HOSTILE = 1, PEACEFUL = 2, TAME = 4, WILD = HOSTILE | PEACEFUL, ANY = WILD | TAME };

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
           one_in(g, WAKING_ODDS);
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
    enum temper tempers;
    enum trait trait; /* that it takes, if any */
} behaviors[] = {
    /* What leaves it no choice. */
    {lie_helpless, ANY, TRAIT_NONE},
    {go_hungry, TAME, TRAIT_NONE},
    {keep_busy, ANY, TRAIT_NONE},
    {bear_rider, ANY, TRAIT_NONE},
    {hold_prey, ANY, TRAIT_NONE},
    {flounder, ANY, TRAIT_AQUATIC},
    {keep_vigil, WILD, TRAIT_NONE},
    /* What comes naturally. */
    {make_repairs, WILD, TRAIT_NONE},
    {locate_hero, ANY, TRAIT_NONE},
    {overlook_hero, HOSTILE, TRAIT_NONE},
    {cast_glance, HOSTILE, TRAIT_NONE},
    {taunt, HOSTILE, TRAIT_TAUNTS},
    {harangue, HOSTILE, TRAIT_NONE},
    {lie_in_wait, WILD, TRAIT_HIDE},
    {lie_in_wait, WILD, TRAIT_CONCEAL},
    {lie_in_wait, WILD, TRAIT_AQUATIC},
    {blast_minds, HOSTILE, TRAIT_PSYCHIC},
    {shriek, WILD, TRAIT_SHRIEKS},
    {breed, ANY, TRAIT_WATER_BRED},
    {run_riot, ANY, TRAIT_NONE},
    /* Looking after itself. */
    {take_heart, TAME, TRAIT_NONE},
    {retire_to_heal, WILD, TRAIT_NONE},
    {seize_prize, HOSTILE, TRAIT_NONE},
    {clear_head, ANY, TRAIT_NONE},
    {save_itself, ANY, TRAIT_NONE},
    {abscond, HOSTILE, TRAIT_NONE},
    {cower, HOSTILE, TRAIT_NONE},
    {flee, ANY, TRAIT_NONE},
    {blink, WILD, TRAIT_BLINKS},
    /* Fighting, from afar and then hand to hand. */
    {melt_floor, HOSTILE, TRAIT_SMELTS},
    {sound_alarm, HOSTILE, TRAIT_NONE},
    {boost_itself, HOSTILE, TRAIT_NONE},
    {seek_new_shape, HOSTILE, TRAIT_NONE},
    {bewitch_hero, HOSTILE, TRAIT_NONE},
    {conjure, HOSTILE, TRAIT_NONE},
    {breathe_on_hero, HOSTILE, TRAIT_NONE},
    {spit_at_hero, HOSTILE, TRAIT_NONE},
    {work_weapon, ANY, TRAIT_HUMANOID},
    {lob_grenade, HOSTILE, TRAIT_HUMANOID},
    {fire_blaster, HOSTILE, TRAIT_HUMANOID},
    {shoot, HOSTILE, TRAIT_NONE},
    {thrust, HOSTILE, TRAIT_NONE},
    {ready_weapon, HOSTILE, TRAIT_NONE},
    {crack_whip, HOSTILE, TRAIT_NONE},
    {gate_in, HOSTILE, TRAIT_GATES},
    {summon_pack, HOSTILE, TRAIT_WERE},
    {summon_helper, HOSTILE, TRAIT_NONE},
    {strike_hero, HOSTILE, TRAIT_NONE},
    {warp_to_hero, WILD, TRAIT_NONE},
    {extort, PEACEFUL, TRAIT_EXTORTS},
    {defend_customer, PEACEFUL, TRAIT_SMELTS},
    {charge_mark, TAME, TRAIT_NONE},
    {pick_fight, TAME, TRAIT_NONE},
    /* With nobody to strike. */
    {struggle, ANY, TRAIT_NONE},
    {change_armor, ANY, TRAIT_HUMANOID},
    {answer_call, TAME, TRAIT_NONE},
    {stay_put, TAME, TRAIT_NONE},
    {seek_food, TAME, TRAIT_NONE},
    {fetch, TAME, TRAIT_NONE},
    {heel, TAME, TRAIT_NONE},
    {guard_exit, WILD, TRAIT_BOUNCER},
    {mind_shop, PEACEFUL, TRAIT_NONE},
    {escort_hero, PEACEFUL, TRAIT_NONE},
    {hold_court, PEACEFUL, TRAIT_NONE},
    {keep_post, PEACEFUL, TRAIT_NONE},
    {attend_altar, PEACEFUL, TRAIT_NONE},
    {seek_wind, WILD, TRAIT_NONE},
    {graze, WILD, TRAIT_METALLIVORE},
    {graze, WILD, TRAIT_SWEEPS},
    {collect, WILD, TRAIT_NONE},
    {shun_the_poor, HOSTILE, TRAIT_MISERLY},
    {hunt, HOSTILE, TRAIT_NONE},
    {wander, PEACEFUL, TRAIT_NONE},
};

static enum temper temper_of(const struct game *g, const struct creature *monster)
{
    if (monster->tameness) {
        return turns_on_ward(g, monster) ? HOSTILE : TAME;
    }
    return monster->peaceful ? PEACEFUL : HOSTILE;
}

void monster_act(struct game *g, struct creature *monster)
{
    if (!creature_present(g->you)) {
        return;
    }
    enum temper temper = temper_of(g, monster);
    for (int i = 0; i < COUNT_OF(behaviors); i++) {
        bool applies =
            (behaviors[i].tempers & temper) && (!behaviors[i].trait || creature_is(monster, behaviors[i].trait));
        if (applies && behaviors[i].act(g, monster)) {
            return;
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
