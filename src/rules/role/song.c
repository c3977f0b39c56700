/* Playing a song, and whether it takes hold. */
#include "rules/role/song.h"

#include "rules/body/attributes.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/engulf.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/magic/spells.h"
#include "rules/role/chorus.h"
#include "rules/role/verses.h"
#include "rules/tool/music.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { DIFFICULTY_PER_LEVEL = 20, BLESSED_DIFFICULTY = 15, DESPERATE_PERCENT = 30, LEVELS_PER_SQUARE = 10 };
enum { BLESSING_WORTH = 5, STRENGTH_DIE = 20, RESISTANCE_PER_LEVEL = 2 };

bool is_musical(const struct game *g)
{
    return skill_grade(g, g->you, SKILL_MUSICALIZE) != GRADE_NONE;
}

/* Unskilled is 1. */
static int rank(const struct game *g)
{
    return 1 + ranks_above_unskilled(g, g->you, SKILL_MUSICALIZE);
}

bool knows_song(const struct game *g, enum song song)
{
    const struct spell *spell = spell_from(g, song_defs[song].spell);
    bool knows_all = creature_has(g, g->you, PROP_MINSTRELSY) || creature_has(g, g->you, PROP_SONGLORE);
    return is_musical(g) && (knows_all || (spell && spell_memory(g, spell) > 0));
}

bool instrument_plays(const struct game *g, const struct item *instrument, enum song song)
{
    enum object kind = plain_instrument(instrument);
    return kind == song_defs[song].preferred || kind == song_defs[song].alternative ||
           item_has_power(g, instrument, POWER_VERSATILE);
}

static int chance_with(const struct game *g, enum song song, const struct item *instrument, bool blessed)
{
    const struct song_def *def = &song_defs[song];
    const struct creature *you = g->you;
    bool preferred = plain_instrument(instrument) == def->preferred;
    if (preferred && def->sure) {
        return 100;
    }
    int knack =
        plain_attribute(g, you, item_is(instrument, QUALITY_TUNELESS) ? ATTRIBUTE_STRENGTH : ATTRIBUTE_DEXTERITY);
    int difficulty = blessed ? BLESSED_DIFFICULTY : DIFFICULTY_PER_LEVEL;
    int chance = 2 * knack * rank(g) + you->level - difficulty * def->level;
    chance *= 100 * you->hp.now < DESPERATE_PERCENT * you->hp.most ? 2 : 1;
    return clamp(preferred || instrument->artifact ? chance * 3 / 2 : chance, 0, 100);
}

int song_chance(const struct game *g, enum song song, const struct item *instrument)
{
    return chance_with(g, song, instrument, item_blessing(g, instrument) > 0);
}

int apparent_song_chance(const struct game *g, enum song song, const struct item *instrument)
{
    return chance_with(g, song, instrument, instrument->blessing_known && item_blessing(g, instrument) > 0);
}

int song_range(const struct game *g, const struct item *instrument)
{
    int mastery = max(0, (int)skill_grade(g, g->you, SKILL_MUSICALIZE) - GRADE_BASIC);
    return (rank(g) + g->you->level / LEVELS_PER_SQUARE + 1 + mastery) * resonance(g, instrument);
}

/* Before the chorus and the roll of the die. */
static int song_strength(const struct game *g, const struct item *instrument)
{
    int charm = rank(g) * attribute_of(g, g->you, ATTRIBUTE_CHARISMA) + attribute_of(g, g->you, ATTRIBUTE_DEXTERITY);
    return charm / 3 + BLESSING_WORTH * item_blessing(g, instrument);
}

static bool has_an_ear(const struct game *g, const struct creature *creature)
{
    return !creature_has(g, creature, PROP_DEAFNESS) &&
           !(is_unliving(creature) && creature_is(creature, TRAIT_MINDLESS));
}

static bool is_meant_for(const struct game *g, const struct song_def *song, const struct creature *listener)
{
    switch (song->audience) {
    case AUDIENCE_PETS:
        return listener->tameness;
    case AUDIENCE_NEIGHBOR:
        return listener->self.id == g->hero.performance.darling.id && distance(listener->at, g->you->at) <= 1;
    default:
        return !listener->tameness || (!song->considerate && skill_grade(g, g->you, SKILL_MUSICALIZE) < GRADE_BASIC);
    }
}

static int resistance(const struct song_def *song, const struct creature *listener)
{
    return RESISTANCE_PER_LEVEL * listener->level + (is_evil(listener) ? song->evil_resists : 0);
}

static bool takes_offense(struct game *g, const struct song_def *song, struct creature *listener)
{
    bool lordly = creature_is(listener, TRAIT_LORD) || creature_is(listener, TRAIT_PRINCE);
    if (!song->affronts || !creature_is(listener, TRAIT_DEMON) || !lordly || !creature_is(listener, TRAIT_UNIQUE)) {
        return false;
    }
    if (listener->peaceful || g->hero.performance.verses == 1) {
        narrate(g, "{Who} {is} not frightened, but {is} offended.", .who = listener);
    }
    listener->peaceful = false;
    listener->tameness = 0;
    return true;
}

/* True if it took hold. */
static bool sway(struct game *g, struct hearing hearing, int strength, struct creature *listener)
{
    const struct song_def *song = hearing.song;
    if (!is_meant_for(g, song, listener) || takes_offense(g, song, listener)) {
        return false;
    }
    strength += roll_die(g, STRENGTH_DIE) - STRENGTH_DIE / 2;
    hearing.margin = strength - resistance(song, listener);
    if (song->audience ? strength < 1 : hearing.margin < 0) {
        return false;
    }
    hear_verse(g, &hearing, listener);
    return true;
}

static void wake_audience(struct game *g, int range)
{
    EACH (creature, sleeper, creatures_now(g)) {
        if (distance(sleeper->at, g->you->at) <= range * 3 / 2 && !creature_has(g, sleeper, PROP_DEAFNESS)) {
            wake(g, sleeper);
        }
    }
}

bool play_verse(struct game *g, const struct item *instrument)
{
    struct performance *performance = &g->hero.performance;
    const struct song_def *song = &song_defs[performance->song];
    int range = song_range(g, instrument);
    bool first = performance->verses++ == 0;
    if (!song->quiet) {
        wake_audience(g, range);
    }
    int strength = song_strength(g, instrument) + chorus(g, CHOIR_HARMONY, instrument, first);
    strength -= chorus(g, CHOIR_COUNTER_SONG, instrument, first);
    struct hearing hearing = {song, .amount = song->amounts[min(rank(g), GRADE_EXPERT) - 1], .first = first,
                              .left = song->turns - performance->verses};
    EACH (creature, listener, creatures_now(g)) {
        bool hears = distance(listener->at, g->you->at) <= range * (1 + song->far) && has_an_ear(g, listener);
        if (hears && creature_present(listener) && !is_hero(g, listener)) {
            performance->moving |= sway(g, hearing, strength, listener);
        }
    }
    struct creature *engulfer = engulfer_of(g, g->you);
    if (song->becalms && engulfer && creature_is(engulfer, TRAIT_WHIRLING)) {
        disgorge(g, engulfer);
    }
    if (hearing.left <= 0) {
        practice(g, g->you, SKILL_MUSICALIZE, song->level);
        deed(g, performance->moving ? DEED_MOVE_AUDIENCE : DEED_NONE, g->you);
    }
    return hearing.left > 0;
}

int courage(const struct creature *creature)
{
    return (creature->statuses[STATUS_EMBOLDENED] + TURNS_PER_COURAGE - 1) / TURNS_PER_COURAGE;
}
