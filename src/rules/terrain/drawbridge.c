/* Drawbridges: moving them, what they crush, and the tune that they obey. */
#include "rules/terrain/drawbridge.h"

#include "rules/body/attributes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

#include <ctype.h>
#include <string.h>

/* In tenths. */
enum { FLIES_CLEAR = 7, JUMPS_CLEAR = 4, REELS_CLEAR = 1 };
enum { NOTES = 7, DIN_RADIUS = 7 };

static bool is_gate(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_RAISED_DRAWBRIDGE || terrain_at(g, at) == TERRAIN_PORTCULLIS;
}

static struct pos gate_of(const struct game *g, struct pos at)
{
    if (terrain_at(g, at) != TERRAIN_DRAWBRIDGE) {
        return is_gate(g, at) ? at : NOWHERE;
    }
    EACH_COMPASS_POINT (way) {
        struct pos gate = step_toward(at, way);
        if (is_gate(g, gate) && same_pos(cell_at(g, gate)->partner, at)) {
            return gate;
        }
    }
    return NOWHERE;
}

static void set_state(struct game *g, struct pos gate, enum terrain state)
{
    struct pos span = cell_at(g, gate)->partner;
    struct cell *cell = cell_at(g, span);
    cell->beneath = cell->terrain == TERRAIN_DRAWBRIDGE ? cell->beneath : cell->terrain;
    set_terrain(g, span, state == TERRAIN_PORTCULLIS ? TERRAIN_DRAWBRIDGE : cell->beneath);
    set_terrain(g, gate, state);
}

void build_bridge(struct game *g, struct pos span, struct pos gate, bool lowered)
{
    cell_at(g, gate)->partner = span;
    if (!square_is(g, span, FOOTING_LIQUID) && !square_is(g, span, FOOTING_SLIPPERY)) {
        set_terrain(g, span, TERRAIN_WATER);
    }
    set_state(g, gate, lowered ? TERRAIN_PORTCULLIS : TERRAIN_RAISED_DRAWBRIDGE);
}

static struct pos refuge_for(struct game *g, const struct creature *creature, struct pos gate)
{
    struct pos refuge = NOWHERE;
    int seen = 0;
    EACH_COMPASS_POINT (way) {
        struct pos at = step_toward(creature->at, way);
        bool clear = !same_pos(at, gate) && !same_pos(at, cell_at(g, gate)->partner);
        refuge = clear && can_stand(g, creature, at) && !creature_at(g, at) && one_in(g, ++seen) ? at : refuge;
    }
    return refuge;
}

static bool gets_clear(struct game *g, struct creature *creature, struct pos gate)
{
    bool reeling = creature_has(g, creature, PROP_CONFUSION) || creature_has(g, creature, PROP_STUNNING);
    int odds = reeling ? REELS_CLEAR : is_aloft(g, creature) ? FLIES_CLEAR : JUMPS_CLEAR;
    struct pos refuge = refuge_for(g, creature, gate);
    if (!on_map(refuge) || creature->trapped || creature_has(g, creature, PROP_HELPLESSNESS) ||
        form_of(creature)->speed == 0 || !chance(g, odds, 10)) {
        return false;
    }
    narrate(g, "{Who} {verb} clear!", .who = creature, .verb = is_aloft(g, creature) ? "flies" : "jumps");
    creature_move(g, creature, refuge);
    return true;
}

static void catch_creature(struct game *g, struct pos at, struct pos gate, struct cause cause)
{
    struct creature *creature = creature_at(g, at);
    if (!creature || !same_pos(creature->at, at)) {
        return;
    }
    bool phases = creature_has(g, creature, PROP_PHASING) || creature_is(creature, TRAIT_UNSOLID);
    if (phases) {
        narrate(g, "The drawbridge passes through {who}.", .who = creature);
    } else if (!gets_clear(g, creature, gate)) {
        narrate(g, "{Who} {is} crushed!", .who = creature, .unseen = "You hear a crunch.");
        if (slay(g, creature, cause)) {
            return;
        }
    }
    struct pos aside = can_stand(g, creature, creature->at) ? NOWHERE : free_square_near(g, creature, creature->at);
    if (on_map(aside)) {
        creature_move(g, creature, aside);
    }
    arrive(g, creature);
}

/* What cannot be crushed ends up on the span, or under it. */
static void catch_items(struct game *g, struct pos at, struct pos span)
{
    bool sinks = square_is(g, at, FOOTING_LIQUID);
    EACH (item, item, items_now(g, &cell_at(g, at)->pile)) {
        if (!item_present(item) || is_fetter(g, item)) {
            continue;
        }
        if (sinks || item_endures(item)) {
            item_lands(g, item, span);
        } else {
            item_destroy(g, item);
        }
    }
}

static void move_bridge(struct game *g, struct pos gate, enum terrain state, struct cause cause)
{
    struct pos span = cell_at(g, gate)->partner;
    struct pos squares[] = {span, gate};
    bool gate_was_open = terrain_at(g, gate) == TERRAIN_PORTCULLIS;
    set_state(g, gate, state);
    make_noise(g, gate, DIN_RADIUS);
    for (int i = 0; i < (gate_was_open ? 2 : 1); i++) {
        remove_trap(g, squares[i]);
        erase_engraving(g, squares[i]);
        catch_creature(g, squares[i], gate, cause);
        catch_items(g, squares[i], span);
    }
}

bool lower_bridge(struct game *g, struct creature *doer, struct pos at)
{
    if (terrain_at(g, at) != TERRAIN_RAISED_DRAWBRIDGE) {
        return false;
    }
    narrate(g, "You see a drawbridge coming down!", .at = at, .unseen = "You hear gears turning and chains rattling.");
    move_bridge(g, at, TERRAIN_PORTCULLIS, (struct cause){doer, .what = "a falling drawbridge"});
    return true;
}

bool raise_bridge(struct game *g, struct creature *doer, struct pos at)
{
    struct pos gate = gate_of(g, at);
    if (terrain_at(g, gate) != TERRAIN_PORTCULLIS) {
        return false;
    }
    narrate(g, "You see a drawbridge going up!", .at = at, .unseen = "You hear chains rattling and gears turning.");
    move_bridge(g, gate, TERRAIN_RAISED_DRAWBRIDGE, (struct cause){doer, .what = "a closing drawbridge"});
    return true;
}

bool wreck_bridge(struct game *g, struct creature *doer, struct pos at)
{
    struct pos gate = gate_of(g, at);
    if (!on_map(gate)) {
        return false;
    }
    narrate(g, "The drawbridge collapses!", .at = at, .unseen = "You hear a loud crash, and then a splash.");
    move_bridge(g, gate, TERRAIN_DOORWAY, (struct cause){doer, .what = "a collapsing drawbridge"});
    return true;
}

const char *passtune(struct game *g)
{
    if (!g->passtune || strlen(g->passtune) != TUNE_LENGTH) {
        char tune[TUNE_LENGTH + 1] = "";
        for (int i = 0; i < TUNE_LENGTH; i++) {
            tune[i] = (char)('A' + random_below(g, NOTES));
        }
        replace_string(&g->passtune, tune);
    }
    return g->passtune;
}

/* From 0, or NOTES for what is none. H is B, as the Germans have it. */
static int note_of(char letter)
{
    int note = toupper((unsigned char)letter) - 'A';
    return note == NOTES ? 1 : note >= 0 && note < NOTES ? note : NOTES;
}

static void sound_out(struct game *g, int right, int misplaced)
{
    const char *tumblers = phrase(g, "{number} tumbler{s} click", .number = misplaced);
    const char *gears = phrase(g, "{number} gear{s} turn", .number = right);
    if (right && misplaced) {
        narrate(g, "You hear {text}.", .text = scratch_format(g, "%s and %s", tumblers, gears));
    } else if (right || misplaced) {
        narrate(g, "You hear {text}.", .text = right ? gears : tumblers);
    }
}

static void try_tune(struct game *g, struct pos gate, const char *notes)
{
    const char *tune = passtune(g);
    int played[NOTES + 1] = {0};
    int wanted[NOTES + 1] = {0};
    int right = 0;
    int length = (int)strlen(notes);
    for (int i = 0; i < TUNE_LENGTH; i++) {
        int note = i < length ? note_of(notes[i]) : NOTES;
        right += note == note_of(tune[i]);
        played[note]++;
        wanted[note_of(tune[i])]++;
    }
    exercise(g, ATTRIBUTE_WISDOM, true);
    if (right == TUNE_LENGTH && length == TUNE_LENGTH) {
        g->hero.knows_passtune = true;
        deed(g, DEED_LEARN_PASSTUNE, g->you);
        if (!lower_bridge(g, g->you, gate)) {
            raise_bridge(g, g->you, gate);
        }
        return;
    }
    int shared = 0;
    for (int note = 0; note < NOTES; note++) {
        shared += min(played[note], wanted[note]);
    }
    sound_out(g, right, shared - right);
}

void play_to_bridge(struct game *g, const char *notes)
{
    EACH_SQUARE (at) {
        if (is_gate(g, at) && min(distance(g->you->at, at), distance(g->you->at, cell_at(g, at)->partner)) <= 1) {
            try_tune(g, at, notes);
            return;
        }
    }
}
