/* #ride, and putting a saddle on and taking it off. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/riding.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { LEAST_SLIP = 10, WORST_SLIP = 14 };
/* In percent, to the chance of saddling. */
enum { TAME_PER_LEVEL = 20, WILD_PER_LEVEL = 5, WILD_PER_ITS_LEVEL = -10, CLUMSY = -20, CURSED = -50 };
static const int by_riding_skill[GRADE_COUNT] = {
    [GRADE_NONE] = -20, [GRADE_UNSKILLED] = -20, [GRADE_SKILLED] = 15, [GRADE_EXPERT] = 30};

static bool is_clumsy(const struct game *g)
{
    return creature_has(g, g->you, PROP_CONFUSION) || creature_has(g, g->you, PROP_FUMBLING) ||
           has_status(g->you, STATUS_SLIPPERY);
}

struct creature *ask_for_neighbor(struct game *g, const char *at_self)
{
    enum direction direction = ask_direction(g, NULL);
    if (!is_compass_point(direction)) {
        if (direction) {
            narrate(g, at_self);
        }
        return NULL;
    }
    struct creature *monster = creature_at(g, step_toward(g->you->at, direction));
    if (!monster || engulfer_of(g, g->you) || !hero_perceives(g, monster)) {
        narrate(g, "I see nobody there.");
        return NULL;
    }
    return monster;
}

int saddling_chance(const struct game *g, const struct creature *beast, const struct item *saddle)
{
    const struct creature *you = g->you;
    int percent = attribute_of(g, you, ATTRIBUTE_DEXTERITY) + attribute_of(g, you, ATTRIBUTE_CHARISMA) / 2;
    percent += beast->tameness ? 2 * beast->tameness + TAME_PER_LEVEL * you->level
                               : WILD_PER_LEVEL * you->level + WILD_PER_ITS_LEVEL * beast->level;
    percent += role_defs[you->role].saddling + by_riding_skill[skill_grade(g, you, SKILL_RIDING)];
    return percent + (is_clumsy(g) ? CLUMSY : 0) + (item_blessing(g, saddle) < 0 ? CURSED : 0);
}

bool use_saddle(struct game *g, struct item *tool)
{
    if (lacks_free_hand(g, "saddle anything") || !can_let_go(g, tool, "part with")) {
        return false;
    }
    struct creature *beast = ask_for_neighbor(g, "Saddle yourself?  Very funny...");
    if (!beast) {
        return false;
    }
    if (equipped(beast, SLOT_SADDLE)) {
        narrate(g, "{Who} {does} not need another one.", .who = beast);
        return false;
    }
    if (!braves_touch(g, beast, SLOT_GLOVES)) {
        return false;
    }
    if (touch_creature(g, g->you, beast, SLOT_GLOVES)) {
        return true;
    }
    if (!can_be_saddled(beast)) {
        narrate(g, "You can't saddle such a creature.");
        return false;
    }
    stir(g, beast);
    if (!chance(g, saddling_chance(g, beast, tool), 100)) {
        narrate(g, "{Who} {resists}!", .who = beast);
        return true;
    }
    narrate(g, "You put {the item} on {who}.", .who = beast, .item = tool);
    item_set_slot(g, item_put_in_pack(g, tool, beast), SLOT_SADDLE);
    return true;
}

bool offer_to_unsaddle(struct game *g)
{
    EACH_COMPASS_POINT (direction) {
        const struct creature *beast = creature_at(g, step_toward(g->you->at, direction));
        struct item *saddle = beast && hero_perceives(g, beast) ? equipped(beast, SLOT_SADDLE) : NULL;
        if (!saddle || !confirm(g, TOPIC_NONE, phrase(g, "Remove the saddle from {who}?", .who = beast))) {
            continue;
        }
        if (lacks_free_hand(g, "unbuckle it")) {
            return false;
        }
        if (is_stuck(g, saddle)) {
            saddle->blessing_known = true;
            narrate(g, "You can't.  The saddle seems to be stuck to {who}.", .who = beast);
        } else if (pack_has_room(g, saddle)) {
            hero_receives(g, saddle, "");
        } else {
            narrate(g, "You have no room for {the item}, and let it fall.", .item = saddle, .regardless = true);
            let_fall(g, g->you, saddle);
        }
        return true;
    }
    return false;
}

/* Why the hero cannot mount anything, or NULL. */
static const char *bar_to_riding(const struct game *g)
{
    const struct creature *you = g->you;
    if (!can_ride(you)) {
        return "You won't fit on a saddle.";
    }
    if (wounded_legs(you) > 0) {
        return "Your {legs} are in no shape for riding.";
    }
    if (load_with(g, you, 0) > LOAD_BURDENED) {
        return "You can't do that while carrying so much stuff.";
    }
    return you->trapped || creature_of(g, you->held_by) ? "You are in no position to mount anything." : NULL;
}

/* Why the hero cannot mount this one, as narration, or NULL. */
static const char *bar_to_mounting(const struct game *g, const struct creature *steed)
{
    if (!equipped(steed, SLOT_SADDLE)) {
        return "{Who} {is} not saddled.";
    }
    if (!steed->tameness) {
        return "I think {who} would mind.";
    }
    if (steed->trapped) {
        return "You can't mount {who} while {he} {is} trapped.";
    }
    if (cuts_doorway(g, g->you->at, steed->at)) {
        return "You can't swing your {leg} over from there.";
    }
    return creature_has(g, g->you, PROP_LEVITATION) && !is_aloft(g, steed) ? "You cannot reach {who}." : NULL;
}

static void try_to_mount(struct game *g, struct creature *steed)
{
    struct creature *you = g->you;
    if (!role_defs[you->role].equestrian && --steed->tameness == 0) {
        narrate(g, "{Who} {resists}!", .who = steed);
        return;
    }
    if (is_clumsy(g) || is_stuck(g, equipped(steed, SLOT_SADDLE)) || !masters_steed(g, you, steed)) {
        narrate(g, "You slip while trying to get on {who}.", .who = steed);
        harm(g, you, random_between(g, LEAST_SLIP, WORST_SLIP), (struct cause){.what = "a slip while mounting"});
        return;
    }
    narrate(g, "You mount {who}.", .who = steed);
    stir(g, steed);
    mount(g, you, steed);
}

static bool get_off(struct game *g, const struct creature *steed)
{
    struct item *saddle = equipped(steed, SLOT_SADDLE);
    if (is_stuck(g, saddle)) {
        saddle->blessing_known = true;
        narrate(g, "You can't.  The saddle is cursed.");
        return false;
    }
    if (!dismount(g, g->you, FALL_BY_CHOICE)) {
        narrate(g, "You can't.  There isn't anywhere for you to stand.");
        return false;
    }
    return true;
}

bool command_ride(struct game *g, const struct command *command)
{
    (void)command;
    struct creature *steed = steed_of(g, g->you);
    if (steed) {
        return get_off(g, steed);
    }
    const char *excuse = bar_to_riding(g);
    if (excuse) {
        narrate(g, excuse);
        return false;
    }
    steed = ask_for_neighbor(g, "You are already carrying yourself as well as can be expected.");
    excuse = steed ? bar_to_mounting(g, steed) : NULL;
    if (excuse) {
        narrate(g, excuse, .who = steed);
    } else if (steed) {
        try_to_mount(g, steed);
    }
    return steed && !excuse;
}
