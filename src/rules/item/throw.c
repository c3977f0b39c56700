/* The thrower's part: how many go, which way and how far. */
#include "rules/item/throw.h"

#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/item/flight.h"
#include "rules/item/grenade.h"
#include "rules/item/handle.h"
#include "rules/item/punishment.h"
#include "rules/item/shatter.h"
#include "rules/role/flair.h"
#include "rules/terrain/jump.h"
#include "sense/discovery.h"
#include "sense/heft.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"
#include "world/stack.h"

#include <limits.h>

enum { WEIGHT_PER_SQUARE = 40, ASTRAY_ODDS = 7, WEIGHT_PER_BRUISE = 100, WORST_BRUISE = 6, GUNFIRE_NOISE = 10 };
enum { BALL_WEIGHT_PER_SQUARE = 100, LONGEST_BALL_THROW = 5 };

bool fits_launcher(enum object ammo, enum object launcher)
{
    const struct object_def *round = &object_defs[ammo];
    const struct object_def *def = &object_defs[launcher];
    return def->use == USE_LAUNCHER && !def->discharges && round->use == USE_AMMO && round->skill == def->skill &&
           round->caliber == def->caliber;
}

bool is_ammo_for(const struct item *ammo, const struct item *launcher)
{
    return launcher && fits_launcher(ammo->kind, launcher->kind);
}

struct item *off_hand_launcher(const struct game *g, const struct creature *shooter)
{
    struct item *spare = equipped(shooter, SLOT_ALTERNATE);
    bool at_hand = spare && object_of(spare)->use == USE_LAUNCHER &&
                   (shooter->two_weapons || flair(g, shooter, ASPECT_HOLSTER, spare, NULL));
    return at_hand ? spare : NULL;
}

static const struct item *launcher_in_hand(const struct game *g, const struct creature *thrower,
                                           const struct item *ammo)
{
    const struct item *weapon = equipped(thrower, SLOT_WEAPON);
    const struct item *spare = off_hand_launcher(g, thrower);
    return is_ammo_for(ammo, weapon) ? weapon : is_ammo_for(ammo, spare) ? spare : NULL;
}

static int rate_of_fire(const struct item *gun)
{
    return gun->single_shot ? 1 : object_of(gun)->rate;
}

static int volley_size(struct game *g, const struct creature *thrower, const struct item *stack,
                       const struct item *launcher)
{
    if (launcher && object_of(launcher)->rate) {
        return rate_of_fire(launcher);
    }
    bool suited = object_of(stack)->use == USE_AMMO ? launcher != NULL
                                                    : item_is(stack, QUALITY_MISSILE) || item_is(stack, QUALITY_VOLLEY);
    if (!suited || creature_has(g, thrower, PROP_CONFUSION) || creature_has(g, thrower, PROP_STUNNING)) {
        return 1;
    }
    enum grade grade = skill_grade(g, thrower, object_of(stack)->skill);
    bool native = launcher && object_of(launcher)->suits && creature_is(thrower, object_of(launcher)->suits);
    int most = 1 + (grade >= GRADE_SKILLED) + (grade >= GRADE_EXPERT) + native +
               flair(g, thrower, ASPECT_VOLLEY, stack, launcher);
    int least = 1 + flair(g, thrower, ASPECT_LEAST_VOLLEY, stack, launcher);
    return random_between(g, least, max(least, most));
}

int range_for_weight(const struct game *g, const struct creature *thrower, int weight)
{
    return plain_attribute(g, thrower, ATTRIBUTE_STRENGTH) / 2 - weight / WEIGHT_PER_SQUARE;
}

static int range_of(const struct game *g, const struct creature *thrower, const struct item *missile,
                    const struct item *launcher, int weight)
{
    if (is_fetter(g, missile)) {
        return clamp(range_for_weight(g, thrower, 0) - weight / BALL_WEIGHT_PER_SQUARE, 1, LONGEST_BALL_THROW);
    }
    int range = max(range_for_weight(g, thrower, weight), 1);
    if (launcher) {
        return object_of(launcher)->range ? object_of(launcher)->range : range + 1;
    }
    bool needs_launcher = object_of(missile)->use == USE_AMMO && object_of(missile)->class == CLASS_WEAPON;
    return needs_launcher ? max(range / 2, 1) : range;
}

struct shot expected_throw(const struct game *g, const struct item *stack)
{
    const struct item *launcher = launcher_in_hand(g, g->you, stack);
    enum object_class class = object_of(stack)->class;
    bool gift =
        class == CLASS_FOOD || class == CLASS_COIN || (class == CLASS_GEM && !launcher && object_look(g, stack->kind));
    return (struct shot){range_of(g, g->you, stack, launcher, apparent_weight(g, stack) / stack->count),
                         .kindly = gift};
}

static enum direction true_direction(struct game *g, const struct creature *thrower, const struct item *missile,
                                     enum direction aim)
{
    if (!is_compass_point(aim) || (item_blessing(g, missile) >= 0 && !missile->greased) || !one_in(g, ASTRAY_ODDS)) {
        return aim;
    }
    narrate(g,
            launcher_in_hand(g, thrower, missile) ? "{The item} {misfires}!" : "{The item} {slips} from {who's} grasp!",
            .who = thrower, .item = missile);
    return random_compass_point(g);
}

static void toss_up(struct game *g, struct creature *thrower, struct item *missile)
{
    narrate(g, "{The item} {goes} up, and {comes} down on {who's} {head}.", .who = thrower, .item = missile);
    if (object_of(missile)->class == CLASS_POTION) {
        shatter_potion(g, thrower, missile, thrower->at, thrower);
        return;
    }
    int damage = roll(g, object_of(missile)->damage.small);
    damage = damage ? damage : clamp(item_weight(g, missile) / WEIGHT_PER_BRUISE, 1, WORST_BRUISE);
    if (is_of_sort(g, thrower, SORT_HELMETED)) {
        narrate(g, "Fortunately, {who} {is} wearing a hard helmet.", .who = thrower);
        damage = 1;
    }
    item_falls(g, thrower, missile, thrower->at);
    if (creature_present(thrower)) {
        harm(g, thrower, damage, (struct cause){.what = "a falling object"});
    }
}

static void recoil(struct game *g, struct creature *thrower, enum direction direction, int squares)
{
    narrate(g, "{Who} {floats} in the opposite direction.", .who = thrower);
    int left = hurtle(g, thrower, direction, squares);
    if (left > 0 && creature_present(thrower)) {
        narrate(g, "{Who} {bumps} into a wall.", .who = thrower, .self = "Ouch!");
        harm(g, thrower, roll_die(g, 2 + left), (struct cause){.what = "bumping into a wall"});
    }
}

static void release(struct game *g, struct flight flight, enum direction aim, bool from_hand)
{
    struct creature *thrower = flight.thrower;
    struct item *missile = flight.missile;
    const struct item *launcher = flight.launcher;
    bool gunshot = launcher && item_is(missile, QUALITY_SPENT);
    arm(g, thrower, missile);
    missile->thrown = is_hero(g, thrower);
    missile->familiar &= !missile->thrown;
    struct creature *engulfer = engulfer_of(g, thrower);
    enum direction direction = true_direction(g, thrower, missile, aim);
    flight.at = thrower->at;
    flight.returns =
        from_hand && item_has_power(g, missile, POWER_RETURNS) && artifact_is_of_role(missile->artifact, thrower->role);
    if (gunshot) {
        make_noise(g, thrower->at, GUNFIRE_NOISE);
    }
    if (engulfer) {
        fly_inside(g, &flight, engulfer);
    } else if (gunshot && !is_compass_point(direction)) {
        narrate(g, direction == DIRECTION_UP ? "{The item} {is} lost overhead." : "{The item} {is} lost underfoot.",
                .who = thrower, .item = missile);
        item_destroy(g, missile);
    } else if (direction == DIRECTION_UP) {
        toss_up(g, thrower, missile);
    } else if (is_compass_point(direction)) {
        fly(g, &flight, direction, range_of(g, thrower, missile, launcher, felt_weight(g, thrower, missile)));
        follow_ball(g, missile, direction);
    } else {
        narrate(g, "{The item} {drops} at {who's} {feet}.", .who = thrower, .item = missile);
        item_falls(g, thrower, missile, thrower->at);
    }
}

/* The hero needs no telling of a single throw. */
static void tell_of_volley(struct game *g, const struct creature *thrower, struct item *stack, bool shot, int shots)
{
    sight_refresh(g);
    if (is_hero(g, thrower) ? shots == 1 : !hero_sees_creature(g, thrower)) {
        return;
    }
    examine(g, stack);
    const char *format = shots > 1 ? "{Who} {verb} {number} {text}!" : "{Who} {verb} {a text}!";
    narrate(g, format, .self = "{Who} {verb} {number} {text}.", .who = thrower, .number = shots,
            .verb = shot ? "shoots" : "throws", .text = item_name(g, stack, shots > 1 ? NAME_BARE : NAME_ONE));
}

static void volley(struct game *g, struct creature *thrower, struct item *stack, const struct item *launcher,
                   enum direction direction, int limit)
{
    bool gold = stack->kind == OBJECT_GOLD_PIECE;
    int shots = min(volley_size(g, thrower, stack, launcher), min(limit, stack->count));
    int weight = felt_weight(g, thrower, stack) / (gold ? 1 : stack->count);
    bool adrift = creature_has(g, thrower, PROP_LEVITATION) && !thrower->host.id && !thrower->held_by.id;
    bool from_hand = stack->slot == SLOT_WEAPON;
    tell_of_volley(g, thrower, stack, launcher, shots);
    for (int i = 0; i < shots && creature_present(thrower) && item_present(stack) && item_carrier(g, stack) == thrower;
         i++) {
        struct item *missile = stack_split(g, stack, gold ? limit : 1);
        release(g, (struct flight){thrower, missile, launcher, .follows = i > 0}, direction, from_hand);
    }
    if (adrift && !thrower->trapped && creature_present(thrower) && is_compass_point(direction)) {
        recoil(g, thrower, direction_reversed(direction), max(weight / WEIGHT_PER_SQUARE, 1));
    }
}

static void blast(struct game *g, struct creature *shooter, struct item *blaster, enum direction direction, int limit)
{
    int shots = min(rate_of_fire(blaster), min(limit, item_charges(g, blaster)));
    if (shots <= 0) {
        return;
    }
    struct item *bolts = item_new(g, object_of(blaster)->discharges);
    bolts->count = shots;
    tell_of_volley(g, shooter, bolts, true, shots);
    for (int i = 0; i < shots && creature_present(shooter) && blaster->slot && blaster->charges > 0; i++) {
        blaster->charges--;
        release(g, (struct flight){shooter, stack_split(g, bolts, 1), blaster, .follows = i > 0}, direction, false);
    }
    item_destroy(g, bolts);
}

/* With a gun in each hand, the second follows the first. The ammunition may be null, or used up. */
static void fire_second_gun(struct game *g, struct creature *shooter, struct item *ammo, enum direction direction,
                            int limit)
{
    struct item *gun = shooter->two_weapons && creature_present(shooter) ? off_hand_launcher(g, shooter) : NULL;
    if (gun && object_of(gun)->discharges) {
        blast(g, shooter, gun, direction, limit);
    } else if (ammo && item_present(ammo) && item_carrier(g, ammo) == shooter && is_ammo_for(ammo, gun)) {
        volley(g, shooter, ammo, gun, direction, limit);
    }
}

void discharge(struct game *g, struct creature *shooter, struct item *blaster, enum direction direction, int limit)
{
    blast(g, shooter, blaster, direction, limit);
    if (blaster->slot == SLOT_WEAPON) {
        fire_second_gun(g, shooter, equipped(shooter, SLOT_QUIVER), direction, limit);
    }
}

void throw_at_most(struct game *g, struct creature *thrower, struct item *stack, enum direction direction, int limit)
{
    const struct item *launcher = launcher_in_hand(g, thrower, stack);
    volley(g, thrower, stack, launcher, direction, limit);
    if (launcher && launcher->slot == SLOT_WEAPON) {
        fire_second_gun(g, thrower, stack, direction, limit);
    }
}

void throw_item(struct game *g, struct creature *thrower, struct item *stack, enum direction direction)
{
    throw_at_most(g, thrower, stack, direction, INT_MAX);
}

void launch(struct game *g, struct creature *thrower, struct item *missile, struct pos from, enum direction direction,
            int range)
{
    fly(g, &(struct flight){thrower, missile, .at = from}, direction, range);
}
