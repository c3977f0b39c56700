/* Cameras and mirrors: light, and whoever is first in its way. */
#include "base/random.h"
#include "rules/ai/fear.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/faith/deed.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/magic/teleport.h"
#include "rules/tool/charge.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

/* Distances are squared. A flash blinds for up to DAZZLE turns over the distance, and point-blank for far longer. */
enum { OWN_FLASH_DIE = 25, DAZZLE = 50, POINT_BLANK = 2, POINT_BLANK_TURNS = 200, STARTLING_RANGE = 8 };
enum { NERVE_ODDS = 4, PANIC_DIE = 100, VANITY_ODDS = 5 };

/* The first creature that way, or with `sighted` the first that can see; or NULL. */
static struct creature *first_in_line(const struct game *g, enum direction direction, bool sighted)
{
    if (engulfer_of(g, g->you)) {
        return engulfer_of(g, g->you);
    }
    for (struct pos at = step_toward(g->you->at, direction); !square_is(g, at, FOOTING_SOLID);
         at = step_toward(at, direction)) {
        struct creature *creature = creature_at(g, at);
        if (creature && (!sighted || can_see(g, creature))) {
            return creature;
        }
    }
    return NULL;
}

static void blind_by_flash(struct game *g, struct creature *target, int turns)
{
    if (!can_see(g, target) || creature_has(g, target, PROP_BLINDING_RESISTANCE)) {
        narrate(g, "{Who} {takes} no notice of the flash.", .who = target, .self = "{heard}Click.");
        return;
    }
    narrate(g, "{seen}{Who} {is} blinded by the flash!{else}{Who} {flinches}.", .who = target,
            .self = "You are blinded by the flash!", .unseen = "{heard}Click.");
    status_set(g, target, STATUS_BLIND, turns);
}

static void flash_at(struct game *g, struct creature *target)
{
    int span = max(1, distance_squared(g->you->at, target->at));
    blind_by_flash(g, target, span <= POINT_BLANK ? POINT_BLANK_TURNS : 1 + roll_die(g, 1 + DAZZLE / span));
    if (creature_is(target, TRAIT_LIGHT_SHY)) {
        narrate(g, "{heard}{Who} {cries} out in pain!{else}{Who} {writhes} in pain!", .who = target);
        harm(g, target, roll(g, DICE(2, 4)), (struct cause){.by = g->you});
    }
    provoke(g, g->you, target);
    if (creature_present(target) && span <= STARTLING_RANGE && !one_in(g, NERVE_ODDS)) {
        frighten(g, target, roll_die(g, PANIC_DIE));
    }
}

bool use_camera(struct game *g, struct item *tool)
{
    enum direction direction = ask_direction(g, NULL);
    if (!direction) {
        return false;
    }
    direction = muddled(g, g->you, direction);
    if (!draw_charge(g, tool)) {
        narrate(g, "Nothing happens.");
    } else if (direction == DIRECTION_SELF || (item_blessing(g, tool) < 0 && one_in(g, 2))) {
        blind_by_flash(g, g->you, roll_die(g, OWN_FLASH_DIE));
    } else if (!is_compass_point(direction)) {
        narrate(g, "You take a picture of the {text}.",
                .text = direction == DIRECTION_UP ? ceiling_called(g) : "floor");
    } else if (first_in_line(g, direction, true)) {
        flash_at(g, first_in_line(g, direction, true));
        deed(g, DEED_PHOTOGRAPH, g->you);
    } else {
        narrate(g, "You take a picture of nothing much.");
    }
    return true;
}

/* True if it has a gaze that a mirror gives back. */
static bool meets_own_gaze(struct game *g, struct creature *gazer)
{
    const struct species_def *form = form_of(gazer);
    for (int i = 0; i < form->attack_count && !is_cancelled(g, gazer); i++) {
        const struct damage_def *damage = &damage_defs[form->attacks[i].damage];
        if (damage->mirrored_count > 0) {
            narrate(g, "{Who} {meets} {his} own gaze.", .who = gazer);
            struct origin origin = {.user = g->you, .what = "a look in the mirror"};
            apply_recipe(g, damage->mirroreds, damage->mirrored_count, &origin, gazer);
            return true;
        }
    }
    return false;
}

static const char *own_looks(const struct game *g)
{
    enum { COMELY = 15 };
    if (creature_has(g, g->you, PROP_HALLUCINATION)) {
        return "You look paisley.";
    }
    if (has_status(g->you, STATUS_ILL) || has_status(g->you, STATUS_FOOD_POISONED)) {
        return "You look peaked.";
    }
    if (g->hero.hunger >= HUNGER_WEAK) {
        return "You look undernourished.";
    }
    return attribute_of(g, g->you, ATTRIBUTE_CHARISMA) >= COMELY ? "You look as splendid as ever."
                                                                 : "You look as ugly as ever.";
}

static void admire_self(struct game *g)
{
    if (!can_see(g, g->you)) {
        narrate(g, "You can't see your face.");
    } else if (creature_is(g->you, TRAIT_VAMPIRE) ||
               (creature_has(g, g->you, PROP_INVISIBILITY) && !creature_has(g, g->you, PROP_SEE_INVISIBLE))) {
        narrate(g, "You don't have a reflection.");
    } else if (!meets_own_gaze(g, g->you)) {
        narrate(g, own_looks(g));
    }
}

static void snatch(struct game *g, struct creature *thief, struct item *mirror)
{
    narrate(g, "{Who} {admires} {himself} in {item}.", .who = thief, .item = mirror, .regardless = true);
    narrate(g, "{He} {takes} it!", .who = thief, .regardless = true);
    item_put_in_pack(g, mirror, thief);
    teleport(g, thief);
}

static void show_reflection(struct game *g, struct item *mirror, struct creature *viewer)
{
    bool unseeing = creature_has(g, viewer, PROP_INVISIBILITY) && !creature_has(g, viewer, PROP_SEE_INVISIBLE);
    if (viewer->dozing || creature_has(g, viewer, PROP_HELPLESSNESS)) {
        narrate(g, "{Who} {is} in no state to look at a mirror.", .who = viewer);
    } else if (!can_see(g, viewer) || unseeing) {
        narrate(g, "{Who} can't see anything in it.", .who = viewer);
    } else if (creature_is(viewer, TRAIT_VAMPIRE)) {
        narrate(g, "{Who} {has} no reflection.", .who = viewer);
    } else if (meets_own_gaze(g, viewer)) {
        provoke(g, g->you, viewer);
    } else if (creature_is(viewer, TRAIT_VAIN) && !is_cancelled(g, viewer)) {
        snatch(g, viewer, mirror);
    } else if (!creature_is(viewer, TRAIT_HUMANOID) && !creature_is(viewer, TRAIT_UNICORN) && !one_in(g, VANITY_ODDS)) {
        narrate(g, "{Who} {is} frightened by {his} reflection.", .who = viewer);
        frighten(g, viewer, roll(g, DICE(2, 4)));
    } else {
        narrate(g, "{Who} {ignores} {his} reflection.", .who = viewer);
    }
}

bool use_mirror(struct game *g, struct item *tool)
{
    enum direction direction = ask_direction(g, NULL);
    if (!direction) {
        return false;
    }
    direction = muddled(g, g->you, direction);
    bool blind = creature_has(g, g->you, PROP_BLINDNESS);
    struct creature *viewer = is_compass_point(direction) ? first_in_line(g, direction, false) : NULL;
    if (blind && direction != DIRECTION_SELF) {
        narrate(g, "You hold up {item}.", .item = tool);
    }
    if (item_blessing(g, tool) < 0 && one_in(g, 2)) {
        narrate(g, blind ? "It feels clammy." : "{Item} {fogs} up and doesn't reflect!", .item = tool);
    } else if (direction == DIRECTION_SELF) {
        admire_self(g);
    } else if (viewer) {
        show_reflection(g, tool, viewer);
    } else if (!blind) {
        narrate(g, "{Item} {reflects} the scenery.", .item = tool);
    }
    return true;
}
