/* Applying an instrument: improvising, playing notes, or a song. */
#include "play/music.h"

#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/bearings.h"
#include "rules/body/load.h"
#include "rules/combat/aim.h"
#include "rules/role/song.h"
#include "rules/role/swim.h"
#include "rules/terrain/drawbridge.h"
#include "rules/tool/charge.h"
#include "rules/tool/music.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

/* The same keys that answer the question "Improvise?". */
enum { IMPROVISE = 'y', NOTES = 'n' };
enum { MOST_ACTIONS_IN_A_TURN = 8 };

/* Whoever is born without lungs has long since found a way. */
static bool can_blow(const struct game *g)
{
    const struct creature *you = g->you;
    const struct species_def *form = form_of(you);
    bool unfit = form->size == SIZE_TINY || !form->sound || form->sound == SOUND_BUZZ ||
                 creature_is(you, TRAIT_BREATHLESS) || creature_is(you, TRAIT_HEADLESS) ||
                 creature_is(you, TRAIT_AQUATIC);
    return !creature_has(g, you, PROP_MUTENESS) && !creature_has(g, you, PROP_STRANGULATION) &&
           (in_own_form(you) || !unfit);
}

static bool has_clear_head(const struct game *g)
{
    return !creature_has(g, g->you, PROP_CONFUSION) && !creature_has(g, g->you, PROP_STUNNING) &&
           !creature_has(g, g->you, PROP_HALLUCINATION);
}

static bool improvise(struct game *g, struct item *instrument)
{
    enum direction direction = DIRECTION_SELF;
    if (object_of(instrument)->aim && has_charge(g, instrument) && !creature_has(g, g->you, PROP_CONFUSION)) {
        direction = aim_item(g, instrument);
    }
    if (!direction || !braves_outburst(g, instrument)) {
        return false;
    }
    play_instrument(g, g->you, instrument, muddled(g, g->you, direction));
    return true;
}

static bool play_notes(struct game *g, const struct item *instrument)
{
    bool by_heart = g->hero.knows_passtune && confirm(g, TOPIC_NONE, "Play the passtune?");
    const char *notes = by_heart ? passtune(g) : ask_text(g, "What tune are you playing? [5 notes, A-G]");
    if (!notes || !*notes) {
        return false;
    }
    narrate(g,
            creature_has(g, g->you, PROP_DEAFNESS) ? "You can feel {the item} vibrate."
                                                   : "You extract a strange sound from {the item}!",
            .item = instrument);
    play_to_bridge(g, notes);
    return true;
}

static bool can_finger(struct game *g, const struct item *instrument)
{
    if (creature_is(g->you, TRAIT_HANDLESS)) {
        narrate(g, "You have no hands to play a song with.");
        return false;
    }
    if (!item_is(instrument, QUALITY_BLOWN) && equipped(g->you, SLOT_SHIELD)) {
        narrate(g, "Your shield gets in the way of {item}.", .item = instrument);
        return false;
    }
    return !lacks_free_hand(g, "play a song");
}

static bool is_wooable(const struct game *g, const struct creature *creature)
{
    return creature && !is_hero(g, creature) && !creature->tameness && hero_perceives(g, creature);
}

/* It asks only if there is a choice. */
static const struct creature *choose_darling(struct game *g)
{
    const struct creature *darling = NULL;
    int count = 0;
    EACH_COMPASS_POINT (direction) {
        const struct creature *neighbor = creature_at(g, step_toward(g->you->at, direction));
        if (is_wooable(g, neighbor)) {
            darling = neighbor;
            count++;
        }
    }
    if (count > 1) {
        enum direction direction = ask_direction(g, "Play to whom? (in what direction)");
        if (!direction) {
            return NULL;
        }
        darling = creature_at(g, step_toward(g->you->at, direction));
    }
    if (!is_wooable(g, darling)) {
        narrate(g, "That song needs a stranger beside you to play it to.");
        return NULL;
    }
    return darling;
}

static bool start_song(struct game *g, enum song song, const struct item *instrument)
{
    const struct song_def *def = &song_defs[song];
    if (!can_finger(g, instrument)) {
        return false;
    }
    if (!magic_works(g)) {
        narrate(g, "The notes drop to the floor as you play them.");
        return true;
    }
    const struct creature *darling = def->audience == AUDIENCE_NEIGHBOR ? choose_darling(g) : g->you;
    if (!darling) {
        return false;
    }
    if (!chance(g, song_chance(g, song, instrument), 100)) {
        narrate(g, "You fluff the opening bars.");
        return true;
    }
    narrate(g, def->begins);
    g->hero.performance = (struct performance){song, .begun = g->tick, .darling = darling->self};
    if (play_verse(g, instrument)) {
        occupy_hero(g, OCCUPATION_SING, def->turns * MOST_ACTIONS_IN_A_TURN, instrument);
    }
    return true;
}

/* A song keeps its own time: a verse to each turn, however fast or slow the player. */
bool keep_singing(struct game *g, struct item *item, bool last)
{
    (void)last;
    const struct performance *performance = &g->hero.performance;
    while (performance->verses <= g->tick - performance->begun && creature_present(g->you)) {
        if (!play_verse(g, item)) {
            narrate(g, "You finish your song.");
            return false;
        }
    }
    return true;
}

static bool offer_songs(struct game *g, struct item *instrument)
{
    struct menu_row rows[SONG_COUNT + 3] = {{"Improvise", .key = IMPROVISE}, {"Play five notes", .key = NOTES}};
    int count = item_is(instrument, QUALITY_TUNELESS) ? 1 : 2;
    int others = count;
    for (enum song song = SONG_NONE + 1; song < SONG_COUNT; song++) {
        const struct song_def *def = &song_defs[song];
        if (!knows_song(g, song) || !instrument_plays(g, instrument, song)) {
            continue;
        }
        if (count == others) {
            rows[count++] = (struct menu_row){"    Song                Turns  Fail", .heading = true};
        }
        int failure = 100 - apparent_song_chance(g, song, instrument);
        rows[count++] =
            (struct menu_row){scratch_format(g, "%-19s %5d  %3d%%", def->name, def->turns, failure), .key = def->key};
    }
    char key = ask_menu(g, "Play what?", rows, count);
    for (enum song song = SONG_NONE + 1; song < SONG_COUNT; song++) {
        if (song_defs[song].key == key) {
            return start_song(g, song, instrument);
        }
    }
    return key == IMPROVISE ? improvise(g, instrument) : key == NOTES && play_notes(g, instrument);
}

bool use_instrument(struct game *g, struct item *tool)
{
    if (is_underwater(g, g->you)) {
        narrate(g, "You can't play music underwater!");
        return false;
    }
    if (item_is(tool, QUALITY_BLOWN) && !can_blow(g)) {
        narrate(g, "You are incapable of playing {the item}.", .item = tool);
        return false;
    }
    if (has_clear_head(g) && is_musical(g)) {
        return offer_songs(g, tool);
    }
    bool has_choice = has_clear_head(g) && !item_is(tool, QUALITY_TUNELESS);
    int improvises = has_choice ? ask_choice(g, TOPIC_NONE, "Improvise?", "ynq", IMPROVISE) : IMPROVISE;
    return improvises == IMPROVISE ? improvise(g, tool) : improvises == NOTES && play_notes(g, tool);
}

bool has_repertoire(const struct game *g)
{
    for (enum song song = SONG_NONE + 1; song < SONG_COUNT; song++) {
        if (knows_song(g, song)) {
            return true;
        }
    }
    return false;
}

static bool is_instrument(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->service == SERVICE_PLAY;
}

/* A horn of plenty looks like any other, and must not be told apart by being left off the list. */
static bool seems_an_instrument(const struct game *g, const struct item *item)
{
    return is_instrument(g, item) || object_defs[object_of(item)->dulls_to].service == SERVICE_PLAY;
}

bool choose_instrument(struct game *g)
{
    struct item *item = too_loaded_to_act(g) ? NULL : ask_item(g, "play", .likely = seems_an_instrument).item;
    if (item && !seems_an_instrument(g, item)) {
        narrate(g, "There is no music in that.");
        return false;
    }
    return item && apply_tool(g, item);
}

bool list_songs(struct game *g)
{
    struct text page = {0};
    text_format(&page, PAGE_HEADING "%-19s %5s %5s  %-13s %s\n", "Song", "Level", "Turns", "Best on", "Also on");
    for (enum song song = SONG_NONE + 1; song < SONG_COUNT; song++) {
        const struct song_def *def = &song_defs[song];
        if (knows_song(g, song)) {
            text_format(&page, "%-19s %5d %5d  %-13s %s\n  %s\n", def->name, def->level, def->turns,
                        object_defs[def->preferred].name, object_defs[def->alternative].name, def->help);
        }
    }
    show_page(g, &page);
    return false;
}
