/* Applying tools: the choice of service, and the small ones. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/ai/pet.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/aim.h"
#include "rules/combat/attack.h"
#include "rules/faith/conscience.h"
#include "rules/item/artifact.h"
#include "rules/item/grenade.h"
#include "rules/item/power.h"
#include "rules/role/anachrononaut.h"
#include "rules/role/hunter.h"
#include "rules/role/madness.h"
#include "rules/role/taboo.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { WHISTLE_RADIUS = 10 };

/* The squares of the distances that a polearm spans: straight, by a knight's move, and diagonally. */
enum { REACH_STRAIGHT = 4, REACH_SKILLED = 5, REACH_EXPERT = 8 };

/* True if the hero saw any of them come. */
static bool summon_pets(struct game *g)
{
    bool noticed = false;
    EACH (creature, pet, creatures_now(g)) {
        noticed |= pet->tameness && bring_to_heel(g, pet);
    }
    return noticed;
}

static bool use_whistle(struct game *g, struct item *tool)
{
    bool magical = item_is(tool, QUALITY_MAGICAL) && magic_works(g);
    whistle_for_pets(g);
    if (magical && (item_blessing(g, tool) >= 0 || one_in(g, 2))) {
        narrate(g, "{heard}You produce a strange whistling sound.{else}You feel a strange rush of air.");
        if (summon_pets(g)) {
            discover(g, tool);
        }
        return true;
    }
    narrate(g, magical ? "{heard}You produce a high-pitched humming noise.{else}You feel the whistle hum."
                       : "{heard}You produce a high whistling sound.{else}You feel a rush of air.");
    make_noise(g, g->you->at, WHISTLE_RADIUS);
    return true;
}

static int longest_reach(const struct game *g, const struct item *polearm)
{
    enum grade grade = skill_grade(g, g->you, object_of(polearm)->skill);
    if (grade >= GRADE_EXPERT) {
        return REACH_EXPERT;
    }
    return grade == GRADE_SKILLED ? REACH_SKILLED : REACH_STRAIGHT;
}

static struct pos likely_target(const struct game *g, int reach)
{
    EACH (creature, monster, &g->level->creatures) {
        int span = distance_squared(monster->at, g->you->at);
        if (span >= REACH_STRAIGHT && span <= reach && creature_present(monster) && !monster->peaceful &&
            hero_perceives(g, monster)) {
            return monster->at;
        }
    }
    return g->you->at;
}

struct pos ask_within_reach(struct game *g, const struct item *weapon)
{
    struct pos at = ask_among(g, "Where do you want to hit?", likely_target(g, longest_reach(g, weapon)),
                              sighted_within(g, REACH_STRAIGHT, longest_reach(g, weapon)));
    if (!on_map(at)) {
        return NOWHERE;
    }
    int span = distance_squared(at, g->you->at);
    if (span < REACH_STRAIGHT || span > longest_reach(g, weapon)) {
        narrate(g, span < REACH_STRAIGHT ? "Too close!" : "Too far!");
        return NOWHERE;
    }
    if (!hero_sees(g, at) || engulfer_of(g, g->you)) {
        narrate(g, "You won't hit anything if you can't see that spot.");
        return NOWHERE;
    }
    return at;
}

static bool thrust_at(struct game *g, struct item *polearm, struct pos at)
{
    struct creature *target = creature_at(g, at);
    if (!target) {
        narrate(g, "You miss; there is no one there to hit.");
        return true;
    }
    if (target->peaceful && hero_perceives(g, target) &&
        !confirm(g, TOPIC_ATTACK_PEACEFUL, phrase(g, "Really attack {who}?", .who = target))) {
        return false;
    }
    if (too_panicked(g) || !braves_harming(g, target) || !braves_blow(g, target, polearm, SLOT_NONE)) {
        return false;
    }
    if (!mind_stays_hand(g, g->you, target)) {
        answer_for_blow(g, g->you, target);
        missile_attack(g, g->you, polearm, NULL, target);
    }
    return true;
}

/* Taking it in hand is an action of its own. */
static bool use_polearm(struct game *g, struct item *tool)
{
    if (tool->slot != SLOT_WEAPON) {
        return hero_wields(g, tool);
    }
    struct pos at = ask_within_reach(g, tool);
    return on_map(at) && thrust_at(g, tool, at);
}

static service_handler *const services[SERVICE_COUNT] = {
    [SERVICE_CONTAIN] = use_container, [SERVICE_UNLOCK] = use_lock_tool,    [SERVICE_LIGHT] = use_lamp,
    [SERVICE_CANDLE] = use_candle,     [SERVICE_WIPE] = use_towel,          [SERVICE_GREASE] = use_grease,
    [SERVICE_SPLAT] = use_pie,         [SERVICE_CAN] = use_tinning_kit,     [SERVICE_OPEN_TIN] = use_tin_opener,
    [SERVICE_ANIMATE] = use_figurine,  [SERVICE_ASSAY] = use_touchstone,    [SERVICE_SET_TRAP] = use_trap,
    [SERVICE_CHARM] = use_charm,       [SERVICE_WEAR] = wear_or_remove,     [SERVICE_WHISTLE] = use_whistle,
    [SERVICE_REACH] = use_polearm,     [SERVICE_SADDLE] = use_saddle,       [SERVICE_LEASH] = use_leash,
    [SERVICE_DIG] = use_digging_tool,  [SERVICE_PLAY] = use_instrument,     [SERVICE_RING] = use_bell,
    [SERVICE_PHOTOGRAPH] = use_camera, [SERVICE_REFLECT] = use_mirror,      [SERVICE_SCRY] = use_crystal_ball,
    [SERVICE_WRITE] = use_marker,      [SERVICE_GRAPPLE] = use_hook,        [SERVICE_LISTEN] = use_stethoscope,
    [SERVICE_LASH] = use_whip,         [SERVICE_DISARM] = use_chain_sticks, [SERVICE_TRANSFORM] = transform_weapon,
    [SERVICE_BLOODY] = bloody_weapon,  [SERVICE_IGNITE] = ignite_weapon,    [SERVICE_SELECT_FIRE] = select_fire,
    [SERVICE_ARM] = use_grenade,       [SERVICE_POWER] = use_power_pack,    [SERVICE_FABRICATE] = use_fabber,
    [SERVICE_MOLD] = use_mold,         [SERVICE_FREEZE] = use_essence,
};

/* To offer one unknown potion and not another would give it away. */
static bool seems_usable(const struct game *g, const struct item *item)
{
    if (object_of(item)->class == CLASS_POTION) {
        return object_of(item)->service && item->seen && object_known(g, item->kind);
    }
    return applied_as(g, item)->service || object_of(item)->class == CLASS_WAND;
}

bool apply_tool(struct game *g, struct item *tool)
{
    if (!braves_artifact(g, tool)) {
        return true;
    }
    bool acted = services[applied_as(g, tool)->service](g, tool);
    if (acted) {
        artifact_speaks(g, tool);
    }
    return acted;
}

bool command_apply(struct game *g, const struct command *command)
{
    (void)command;
    if (too_loaded_to_act(g)) {
        return false;
    }
    struct item *tool = ask_item(g, "use or apply", .likely = seems_usable, .even_if_unlikely = true).item;
    if (tool && object_of(tool)->class == CLASS_WAND) {
        return snap_wand(g, tool);
    }
    if (tool && !applied_as(g, tool)->service) {
        narrate(g, "Sorry, I don't know how to use that.");
        return false;
    }
    return tool && apply_tool(g, tool);
}
