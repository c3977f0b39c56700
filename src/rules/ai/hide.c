/* Hiding, and being found. */
#include "rules/ai/hide.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/step.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { STIR_ODDS = 10, FEATURE_ODDS = 8, DISCOVERY_ODDS = 8 };
static const struct dice piercing_fall = {.count = 4, .sides = 6};

static bool lurks_in_water(const struct game *g, const struct creature *monster)
{
    return creature_is(monster, TRAIT_AQUATIC) && terrain_at(g, monster->at) == TERRAIN_WATER;
}

/* Nothing hides at the end, where one that was overlooked would keep the portal shut. */
static bool has_cover(const struct game *g, const struct creature *monster)
{
    if (level_is(g, LEVEL_FINAL)) {
        return false;
    }
    bool hangs = creature_is(monster, TRAIT_CLING) && !creature_is(monster, TRAIT_MIMIC);
    return (creature_is(monster, TRAIT_HIDE) && (!hangs || has_ceiling(g))) || lurks_in_water(g, monster) ||
           (creature_is(monster, TRAIT_CONCEAL) && top_item_at(g, monster->at));
}

static void choose_disguise(struct game *g, struct creature *mimic)
{
    static const enum terrain features[] = {TERRAIN_UP_STAIRS, TERRAIN_DOWN_STAIRS, TERRAIN_FOUNTAIN};
    mimic->guise = OBJECT_NONE;
    mimic->facade = TERRAIN_NONE;
    if (square_is(g, mimic->at, FOOTING_WALL)) {
        mimic->facade = TERRAIN_CLOSED_DOOR;
    } else if (terrain_at(g, mimic->at) == TERRAIN_CORRIDOR) {
        mimic->guise = OBJECT_BOULDER;
    } else if (one_in(g, FEATURE_ODDS)) {
        mimic->facade = features[random_below(g, COUNT_OF(features))];
    } else {
        /* A corpse would have to be somebody's. */
        enum object kind = random_object(g, CLASS_NONE);
        mimic->guise = kind == OBJECT_CORPSE || kind == OBJECT_STATUE ? OBJECT_GOLD_PIECE : kind;
    }
}

void take_cover(struct game *g, struct creature *monster)
{
    bool mimic = creature_is(monster, TRAIT_MIMIC);
    bool unmasked = mimic && (is_cancelled(g, monster) || (g->you && creature_has(g, g->you, PROP_SHAPE_LOCK)));
    monster->hiding = has_cover(g, monster) && !monster->tameness && !monster->trapped && !unmasked;
    if (monster->hiding && mimic) {
        choose_disguise(g, monster);
        sight_unsettle(g, monster->at);
    }
}

static void unmask(struct game *g, struct creature *mimic)
{
    narrate(g, "Wait!  That's {a whom}!", .who = g->you, .whom = mimic);
    const struct attack *grab = attack_by(mimic, DELIVERY_MELEE);
    if (grab && grab->damage == DAMAGE_STICK && !mimic->peaceful && !holder_of(g, g->you)) {
        g->you->held_by = mimic->self;
    }
}

static void drop_on_hero(struct game *g, struct creature *monster)
{
    const struct item *helm = equipped(g->you, SLOT_HELM);
    narrate(g, "{A who} {drops} on you from the ceiling!", .who = monster, .whom = g->you);
    if (helm && is_metal(object_material(g, helm->kind))) {
        narrate(g, "{Who} {glances} off {item}.", .who = monster, .whom = g->you, .item = helm);
    } else {
        harm(g, g->you, roll(g, piercing_fall), (struct cause){.by = monster});
    }
}

bool stumble_on(struct game *g, struct creature *monster)
{
    if (!monster->hiding) {
        return false;
    }
    monster->hiding = false;
    wake(g, monster);
    const struct item *cover = top_item_at(g, monster->at);
    if (creature_is(monster, TRAIT_MIMIC)) {
        unmask(g, monster);
    } else if (lurks_in_water(g, monster)) {
        narrate(g, "Wait!  There's {a whom} hiding under the water!", .who = g->you, .whom = monster);
    } else if (creature_is(monster, TRAIT_CLING) && !monster->peaceful) {
        drop_on_hero(g, monster);
    } else if (cover && hero_sees(g, monster->at)) {
        narrate(g, "Wait!  There's {a whom} hiding under {an item}!", .who = g->you, .whom = monster, .item = cover);
    } else {
        narrate(g, "Wait!  There's {a whom} hiding there!", .who = g->you, .whom = monster);
    }
    mark_unseen(g, monster);
    return true;
}

bool lie_in_wait(struct game *g, struct creature *monster)
{
    bool on_ceiling = creature_is(monster, TRAIT_HIDE);
    if (!monster->hiding && has_cover(g, monster) && !clear_line(g, g->you->at, monster->at)) {
        take_cover(g, monster);
    }
    if (!monster->hiding || !has_cover(g, monster)) {
        monster->hiding = false;
        return false;
    }
    bool strikes = !monster->peaceful && can_strike(monster, g->you->at);
    if (lurks_in_water(g, monster) && !strikes) {
        return false;
    }
    if (on_ceiling || (!strikes && !one_in(g, STIR_ODDS))) {
        return true;
    }
    monster->hiding = false;
    if (strikes) {
        narrate(g, "{A who} {darts} out of hiding!", .who = monster);
    }
    return false;
}

bool overlook_hero(struct game *g, struct creature *monster)
{
    if (!g->you->hiding) {
        return false;
    }
    if (can_strike(monster, g->you->at) && one_in(g, DISCOVERY_ODDS)) {
        g->you->hiding = false;
        narrate(g, "{Who} {blunders} into {whom}.  So much for hiding.", .who = monster, .whom = g->you);
        disturb(g);
    } else if (!monster->trapped && !monster->hiding) {
        step_at_random(g, monster);
    }
    return true;
}
