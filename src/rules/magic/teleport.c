/* Teleportation within a level and between levels. */
#include "rules/magic/teleport.h"

#include "rules/ai/leash.h"
#include "rules/body/harm.h"
#include "rules/magic/route.h"
#include "rules/society/market.h"
#include "rules/society/tale.h"
#include "rules/terrain/arrive.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

#include <bsd/stdlib.h>
#include <limits.h>

enum { ANCHOR_ODDS = 3, FIZZLE_ODDS = 5, FARTHEST_DOWN = 3, CONFUSED_CONTROL_ODDS = 5, HEAVEN = -10 };

static bool has_control(const struct game *g, const struct creature *creature)
{
    return is_hero(g, creature) && creature_has(g, creature, PROP_TELEPORT_CONTROL) &&
           !creature_has(g, creature, PROP_STUNNING) && !creature_has(g, creature, PROP_HELPLESSNESS);
}

bool teleport_to(struct game *g, struct creature *creature, struct pos to)
{
    if (!on_map(to)) {
        return false;
    }
    narrate(g, "{Who} {vanishes}!", .who = creature, .self = "");
    if (guest_of(g, creature, BOND_SWALLOWED)) {
        creature_lift(g, creature);
    }
    creature_move(g, creature, to);
    if (is_hero(g, creature)) {
        g->landed = true;
        sight_refresh(g);
        disturb(g);
        draw_leashed(g);
    } else {
        narrate(g, "{A who} {appears} out of thin air.", .who = creature);
    }
    arrive(g, creature);
    return true;
}

bool teleport_away(struct game *g, struct creature *creature)
{
    return teleport_to(g, creature, random_teleport_square(g, creature, creature->at));
}

static bool is_safe(const struct game *g, const struct creature *creature, struct pos at)
{
    const struct creature *occupant = creature_at(g, at);
    return on_map(at) && can_stand(g, creature, at) && !cell_at(g, at)->trap && (!occupant || occupant == creature) &&
           may_teleport_between(g, creature->at, at);
}

bool teleport(struct game *g, struct creature *creature)
{
    if (debt_holds(g, creature)) {
        return false;
    }
    if (level_is(g, LEVEL_NO_TELEPORT)) {
        narrate(g, "A mysterious force prevents {who} from teleporting!", .who = creature);
        return false;
    }
    if (is_hero(g, creature) && bears_amulet(creature) && one_in(g, ANCHOR_ODDS)) {
        narrate(g, "You feel disoriented for a moment.");
        return false;
    }
    if (has_control(g, creature)) {
        struct pos chosen = ask_position(g, "Where do you want to be teleported?", creature->at);
        if (is_safe(g, creature, chosen)) {
            return teleport_to(g, creature, chosen);
        }
        narrate(g, "Sorry...");
    }
    return teleport_away(g, creature);
}

bool teleport_to_vault(struct game *g, struct creature *creature)
{
    if (debt_holds(g, creature)) {
        return false;
    }
    struct pos to = NOWHERE;
    int seen = 0;
    EACH_SQUARE (at) {
        const struct room *room = room_at(g, at);
        to = room && room_kind_defs[room->kind].sealed && is_safe(g, creature, at) && one_in(g, ++seen) ? at : to;
    }
    return on_map(to) ? teleport_to(g, creature, to) : teleport(g, creature);
}

static int random_depth(struct game *g)
{
    int now = here(g)->depth;
    int deepest = place_toward(g, now + FARTHEST_DOWN)->depth;
    if (level_is(g, LEVEL_DOWNHILL) && deepest > now) {
        return random_between(g, now + 1, deepest);
    }
    if (deepest <= 1 || one_in(g, FIZZLE_ODDS)) {
        return max(1, now);
    }
    int depth = roll_die(g, deepest - 1);
    return depth >= now ? depth + 1 : depth;
}

static int chosen_depth(struct game *g)
{
    const char *answer = ask_text(g, "To what level do you want to teleport?");
    if (!answer) {
        return max(1, here(g)->depth);
    }
    const char *error = NULL;
    int depth = (int)strtonum(answer, SHRT_MIN, SHRT_MAX, &error);
    if (error || (creature_has(g, g->you, PROP_CONFUSION) && !one_in(g, CONFUSED_CONTROL_ODDS))) {
        narrate(g, "Oops...");
        return random_depth(g);
    }
    bool counted_from_top = *branch_defs[here(g)->branch].label;
    return counted_from_top ? here(g)->depth - rung_of(g, here(g)) + max(depth, 1) : depth;
}

static const struct place *the_outside(const struct game *g)
{
    EACH (place, place, &g->places) {
        if (set_has(place->traits, LEVEL_OUTSIDE)) {
            return place;
        }
    }
    return g->places.at[0];
}

static bool leave_the_dungeon(struct game *g, int depth)
{
    if (depth == 0 && !confirm(g, TOPIC_RISK, "Go to Nowhere.  Are you sure?")) {
        return false;
    }
    if (depth == 0) {
        narrate(g, "You cease to exist.");
        return slay(g, g->you, (struct cause){.what = "a visit to Nowhere"});
    }
    if (depth <= HEAVEN) {
        narrate(g, "You arrive in heaven.  \"Thou art early, but we'll admit thee.\"");
        slay(g, g->you, (struct cause){.what = "an early admission to heaven"});
    } else if (is_aloft(g, g->you)) {
        narrate(g, "You are now high above the clouds...  You drift gently down to earth.");
    } else {
        narrate(g, "You are now high above the clouds...  Unfortunately, you don't know how to fly.");
        recount(g, OCCASION_FALL);
        slay(g, g->you, (struct cause){.what = "a fall of a few thousand feet"});
    }
    if (!game_is_over(g)) {
        creature_depart(g, g->you, the_outside(g)->number, ARRIVAL_NONE);
    }
    return true;
}

bool level_teleport(struct game *g, struct creature *creature)
{
    if (debt_holds(g, creature)) {
        return false;
    }
    if (bears_amulet(creature) || level_is(g, LEVEL_SEALED) || stops_teleports(g, here(g))) {
        narrate(g, "{Who} {seems} very disoriented for a moment.", .who = creature,
                .self = "You feel very disoriented for a moment.");
        return false;
    }
    int depth = has_control(g, creature) ? chosen_depth(g) : random_depth(g);
    const struct place *place = place_toward(g, max(depth, 1));
    bool stopped = stops_teleports(g, place) || set_has(place->traits, LEVEL_DELUSIVE);
    if (depth <= 0 && !stopped) {
        return leave_the_dungeon(g, depth);
    }
    if (place == here(g)) {
        narrate(g, "{Who} {shudders} for a moment.", .who = creature);
        return false;
    }
    narrate(g, "Suddenly, {who} {disappears} out of sight.", .who = creature, .self = "");
    teleport_to_place(g, creature, place);
    return true;
}
