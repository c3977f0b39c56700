/* Playing instruments and ringing bells. What each does to its audience is its recipe. */
#include "rules/tool/music.h"

#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/status.h"
#include "rules/item/handle.h"
#include "rules/magic/bolt.h"
#include "rules/terrain/drawbridge.h"
#include "rules/tool/charge.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { TOOL_POWER = 10, VIRTUOSITY = 25, LEAST_RAY_DICE = 6, MOST_RAY_DICE = 11, DIN_RADIUS = 7 };

static bool is_in_earshot(const struct creature *player, const struct object_def *instrument, struct pos at)
{
    struct earshot earshot = instrument->earshot;
    int steps = 1 + (player->level - 1) / max(1, earshot.levels);
    return distance_squared(player->at, at) <= earshot.span * steps;
}

static enum outcome serenade(struct game *g, const struct object_def *instrument, const struct origin *origin)
{
    enum outcome best = OUTCOME_NOTHING;
    EACH (creature, listener, creatures_now(g)) {
        if (listener != origin->user && is_in_earshot(origin->user, instrument, listener->at)) {
            best = best_outcome(best, apply_effects(g, instrument, origin, listener));
        }
    }
    EACH_SQUARE (at) {
        if (is_in_earshot(origin->user, instrument, at)) {
            best = best_outcome(best, apply_recipe_at(g, instrument->effects, instrument->effect_count, origin, at));
        }
    }
    return best;
}

bool heeds_call(const struct game *g, const struct creature *listener, const struct creature *caller)
{
    return listener->dozing && !is_hero(g, caller) &&
           form_of(listener)->symbol.symbol == form_of(caller)->symbol.symbol;
}

static bool plays_well(struct game *g, const struct creature *player)
{
    return random_below(g, attribute_of(g, player, ATTRIBUTE_DEXTERITY)) + player->level > VIRTUOSITY;
}

void play_instrument(struct game *g, struct creature *player, struct item *instrument, enum direction direction)
{
    if (creature_has(g, player, PROP_CONFUSION)) {
        narrate(g, "{Who} {produces} a raucous noise.", .who = player, .unseen = "You hear a raucous noise.");
        make_noise(g, player->at, DIN_RADIUS);
        return;
    }
    const struct object_def *def = object_of(instrument);
    bool magical = def->plays_as && draw_charge(g, instrument);
    def = def->plays_as && !magical ? &object_defs[def->plays_as] : def;
    bool botched = *def->botched && !plays_well(g, player);
    bool witnessed =
        narrate(g, botched ? def->botched : def->timbre, .who = player, .unseen = "You hear music, of a sort.");
    struct origin origin = {.user = player, .item = instrument, .direction = direction, .power = TOOL_POWER};
    bool telling = def->aim;
    if (def->aim) {
        struct bolt bolt = bolt_of(def);
        origin.dice.count = (int16_t)random_between(g, LEAST_RAY_DICE, MOST_RAY_DICE);
        send_bolt(g, &bolt, origin);
    } else if (!botched) {
        telling = serenade(g, def, &origin) == OUTCOME_NOTICED;
    }
    if (magical && telling && witnessed) {
        discover(g, instrument);
    }
}

static bool can_carry_a_tune(const struct game *g, const struct item *instrument)
{
    return !item_is(instrument, QUALITY_TUNELESS) && !creature_has(g, g->you, PROP_CONFUSION) &&
           !creature_has(g, g->you, PROP_STUNNING) && !creature_has(g, g->you, PROP_HALLUCINATION);
}

static bool play_notes(struct game *g, const struct item *instrument)
{
    bool by_heart = g->hero.knows_passtune && confirm(g, TOPIC_NONE, "Play the passtune?");
    const char *notes = by_heart ? passtune(g) : ask_text(g, "What tune are you playing? [5 notes, A-G]");
    if (!notes || !*notes) {
        return false;
    }
    narrate(g, "You extract a strange sound from {item}!", .item = instrument);
    play_to_bridge(g, notes);
    return true;
}

bool use_instrument(struct game *g, struct item *tool)
{
    if (item_is(tool, QUALITY_BLOWN) &&
        (creature_has(g, g->you, PROP_MUTENESS) || creature_is(g->you, TRAIT_HEADLESS))) {
        narrate(g, "You have no breath for {item}.", .item = tool);
        return false;
    }
    int improvises = can_carry_a_tune(g, tool) ? ask_choice(g, TOPIC_NONE, "Improvise?", "ynq", 'y') : 'y';
    if (improvises != 'y') {
        return improvises == 'n' && play_notes(g, tool);
    }
    enum direction direction = DIRECTION_SELF;
    if (object_of(tool)->aim && has_charge(g, tool) && !creature_has(g, g->you, PROP_CONFUSION)) {
        direction = ask_direction(g, NULL);
    }
    if (!direction) {
        narrate(g, "{Item} {vibrates}.", .item = tool);
        return true;
    }
    play_instrument(g, g->you, tool, muddled(g, g->you, direction));
    return true;
}

bool use_bell(struct game *g, struct item *tool)
{
    narrate(g, "You ring {item}.", .item = tool);
    if (!has_charge(g, tool)) {
        narrate(g, "But it makes no sound.");
        return true;
    }
    if (object_of(tool)->effect_count > 0 && activate(g, g->you, tool) != OUTCOME_NOTICED) {
        narrate(g, "Nothing seems to happen.");
    }
    make_noise(g, g->you->at, DIN_RADIUS);
    return true;
}
