/* Playing instruments and ringing bells. What each does to its audience is its recipe. */
#include "rules/tool/music.h"

#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/magic/bolt.h"
#include "rules/terrain/vibration.h"
#include "rules/tool/charge.h"
#include "rules/tool/services.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { TOOL_POWER = 10, VIRTUOSITY = 25, LEAST_RAY_DICE = 6, MOST_RAY_DICE = 11, DIN_RADIUS = 7 };

enum object plain_instrument(const struct item *instrument)
{
    return object_of(instrument)->plays_as ? object_of(instrument)->plays_as : instrument->kind;
}

int resonance(const struct game *g, const struct item *instrument)
{
    return item_has_power(g, instrument, POWER_RESOUNDS) ? 2 : 1;
}

static enum outcome serenade(struct game *g, const struct object_def *instrument, const struct origin *origin)
{
    struct earshot earshot = instrument->earshot;
    int times = resonance(g, origin->item);
    int span = earshot.span * times * times * (1 + (origin->user->level - 1) / max(1, earshot.levels));
    enum outcome best = OUTCOME_NOTHING;
    EACH (creature, listener, creatures_now(g)) {
        if (listener != origin->user && distance_squared(origin->user->at, listener->at) <= span) {
            best = best_outcome(best, apply_effects(g, instrument, origin, listener));
        }
    }
    EACH_SQUARE (at) {
        if (distance_squared(origin->user->at, at) <= span) {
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

/* Returns whether the hero saw or heard who it was. */
static bool tell_of_playing(struct game *g, const struct creature *player, const struct object_def *def, bool botched)
{
    const char *unheard = *def->unheard ? def->unheard : "You play, for all that you can tell.";
    return narrate(g, botched ? def->botched : def->timbre, .who = player, .unseen = "You hear music, of a sort.",
                   .self = creature_has(g, player, PROP_DEAFNESS) ? unheard : NULL);
}

void play_instrument(struct game *g, struct creature *player, struct item *instrument, enum direction direction)
{
    bool confused = creature_has(g, player, PROP_CONFUSION);
    if (confused) {
        narrate(g, "{Who} {produces} a raucous noise.", .who = player, .unseen = "You hear a raucous noise.",
                .self = "What you produce is quite far from music...");
        deed(g, DEED_PLAY_BADLY, player);
    }
    bool magical = object_of(instrument)->plays_as && !confused && draw_charge(g, instrument);
    const struct object_def *def = &object_defs[magical ? instrument->kind : plain_instrument(instrument)];
    bool botched = *def->botched && (confused || !plays_well(g, player));
    bool witnessed = !confused && tell_of_playing(g, player, def, botched);
    if (is_hero(g, player) && set_has(def->qualities, QUALITY_JARRING)) {
        exercise(g, ATTRIBUTE_WISDOM, false);
    }
    status_extend(g, player, STATUS_DEAF, roll(g, def->deafens));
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

bool use_bell(struct game *g, struct item *tool)
{
    narrate(g, "You ring {item}.", .item = tool);
    /* The square lends it a voice, so that a spent Bell does not lose the game. */
    if (object_of(tool)->prize == PRIZE_BELL && is_vibrating_square(g, g->you->at) && item_blessing(g, tool) >= 0) {
        narrate(g, "The floor takes up the note, and holds it...");
        g->hero.tolled_on = g->tick + 1;
        make_noise(g, g->you->at, DIN_RADIUS);
        return true;
    }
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
