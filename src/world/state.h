/* The whole state of a game, as one value. */
#pragma once

#include "base/distances.h"
#include "base/index.h"
#include "game.h"
#include "world/epilogue.h"
#include "world/graph.h"
#include "world/hero.h"
#include "world/level.h"
#include "world/property.h"

enum { LONGEST_LOGGED_DEATH = 100 };

/* How the game ended. While it goes on, there is no fate. */
#define ENDING_FIELDS(F) \
    F(NAME, fate, fate) \
    F(STRING, cause)           /* "killed by a jackal" */ \
    F(NAME, species, rises_as) /* in the bones */ \
    F(NUMBER, bool, petrifier) /* it came by the hand of one whose touch turns flesh to stone */ \
    F(STRING, doing)           /* "sleeping", if the hero was helpless */
SAVED_STRUCT(ending, ENDING_FIELDS);

/* What is settled for a kind of object at the start of each game. */
#define GUISE_FIELDS(F) \
    F(NAME, look, look) \
    F(NAME, object, double_of) /* whose looks and color it has */
SAVED_STRUCT(guise, GUISE_FIELDS);

/* The Wizard's quarrel with the hero. */
#define FEUD_FIELDS(F) \
    F(NUMBER, int, deaths) \
    F(NUMBER, int, next)   /* turns until he intervenes, or 0 before it has begun, */ \
    F(NUMBER, int, lull)   /* out of so many */ \
    F(NUMBER, int, tremor) /* turns in Gehennom until the next collapse, or 0 before they have begun */
SAVED_STRUCT(feud, FEUD_FIELDS);

/* The Black Market's quarrel with the hero, which outlives its proprietor. See rules/society/market.h. */
#define VENDETTA_FIELDS(F) \
    F(NAME, trade, trade) \
    F(RECORD, post, home) \
    F(NUMBER, bool, sworn) \
    F(NUMBER, bool, ever_sworn) \
    F(NUMBER, bool, truce_untold) /* it was settled elsewhere, and the enforcers have yet to hear */ \
    F(NUMBER, int64_t, owed)      /* and not yet on his bill */ \
    F(NUMBER, int, next)          /* turns until he comes, if he is away or dead */
SAVED_STRUCT(vendetta, VENDETTA_FIELDS);

/* How far the opening lesson has come, in the game that is made for it. */
struct schooling {
    bool under_way;
    int drills_done;
    int successes; /* at the present one */
    struct item_ref prop;
    struct creature_ref foe;
    char *advice;
};

/* A level is settled between any two actions. */
enum level_event { LEVEL_ENTERED, LEVEL_SETTLED, LEVEL_TURNED, LEVEL_LEFT };

/* The few calls that go up the layers. Any of them may be null. */
struct hooks {
    void (*level_script)(struct game *g, enum level_event event);
    /* Opens a place that has never been visited with a level from another game, or returns false. */
    bool (*open_bones)(struct game *g, int place);
    void (*read_forerunners)(struct game *g);
    void (*chronicled)(struct game *g, const struct event *event);
};

/* A cache of what the hero can see, which sense/sight.c keeps. */
struct sight {
    struct area in_line; /* of sight, lit or not */
    struct area lit;     /* those of them that the level's own light shows */
    struct area visible;
    uint64_t lighting;   /* the lighting_key() by which that was worked out, */
    bool fresh;          /* and the lines have not changed since */
    struct area settled; /* bare squares that are remembered as they are, and need no second look */
    struct area clouded; /* the visible squares that a region hangs over, */
    bool any_clouded;    /* if there may be some */
    struct pos from;
    int reach;
    int place;
    bool swallowed;
    int delirium; /* one more than the tick, while the hero hallucinates */
    uint32_t terrain_revision;
    uint32_t row_revisions[MAP_HEIGHT];
    uint32_t stretch_revisions[MAP_SQUARES / STRETCH];
};

/* For a square whose looks have changed, by its index. */
static inline void sight_revise(struct sight *sight, int square)
{
    sight->row_revisions[square / MAP_WIDTH]++;
    sight->stretch_revisions[square / STRETCH]++;
}

/* A cache of what the things in the hero's fullest bag weigh. world/item.c keeps it. */
struct ballast {
    struct item_ref bag;
    int weight;
};

/* A cache of the way to the hero on foot, which all monsters share. rules/ai/homing.c keeps it. */
struct homing {
    struct distances map;
    struct pos to;
    int limit; /* the steps out to which it was measured */
    uint32_t terrain_revision;
};

#define GAME_FIELDS(F) \
    F(RECORD, birth, birth) \
    F(RECORD, rng, rng) /* the stream of play; a level's own stands in while the level is built */ \
    F(NUMBER, uint32_t, last_id) \
    F(NUMBER, int, turn) /* time that has passed */ \
    F(NUMBER, int, tick) /* rounds of movement, which go on even where time does not */ \
    F(NUMBER, int, hour) /* since 1970 by the player's clock, or 0; see world/calendar.h */ \
    F(RECORD, hero, hero) \
    F(LIST, place, places) \
    F(NUMBER, int, place)        /* the number of the hero's */ \
    F(LIST, creature, travelers) /* on their way to other places */ \
    F(RECORDS_BY, guise, guises, object, OBJECT_COUNT) \
    F(NUMBERS_BY, int, born, species, SPECIES_COUNT) \
    F(NUMBERS_BY, int, unbottled, species, SPECIES_COUNT) /* let out of potions */ \
    F(SET, artifact, artifacts)                           /* those that have been made */ \
    F(SET, species, genocided) \
    F(TEXT, messages)                 /* the latest, each ending in a newline */ \
    F(STRING, passtune)               /* once it has been needed; see rules/terrain/drawbridge.h */ \
    F(TEXT, forerunners)              /* the names in the score table, each ending in a newline, */ \
    F(NUMBER, bool, forerunners_read) /* once they have been needed */ \
    F(TEXT, mailbox)                  /* unread letters; see store/post.h */ \
    F(RECORD, feud, feud) \
    F(RECORD, epilogue, epilogue) \
    F(RECORD, vendetta, vendetta) \
    F(RECORD, ending, ending) \
    F(DERIVED, struct level *level) /* saved as a section of its own */ \
    F(DERIVED, struct creature *you) \
    F(DERIVED, struct index creatures) \
    F(DERIVED, struct index items) \
    F(DERIVED, struct item_list active) \
    F(DERIVED, struct creature_list guests) \
    F(DERIVED, struct item_list destroyed) /* during this action */ \
    F(DERIVED, int departures)             /* likewise, counting deaths */ \
    F(DERIVED, bool landed)                /* the hero has come to a square by no step, and has yet to look down */ \
    F(DERIVED, unsigned narrations)        /* by which a rule can tell whether anything has been said */ \
    F(DERIVED, struct list scratch) \
    F(DERIVED, uint32_t terrain_revision) /* changes with the terrain, its light and traps, boulders and the level */ \
    F(DERIVED, char *draft)               /* a level file that the hero is about to arrive in, */ \
    F(DERIVED, int draft_index)           /* and which of its levels */ \
    F(DERIVED, struct sight sight) \
    F(DERIVED, struct homing homing) \
    F(DERIVED, struct ballast ballast) \
    F(DERIVED, struct schooling schooling) \
    F(DERIVED, const struct client *client) /* null while nobody is playing, as in inspect */ \
    F(DERIVED, const struct host *host) \
    F(DERIVED, struct journal *journal) \
    F(DERIVED, struct hooks hooks)
SAVED_STRUCT(game, GAME_FIELDS);

/* A game with a birth and a stream of play, but as yet no dungeon, level or hero. */
NEVER_NULL struct game *world_new(const struct birth *birth);
void world_free(struct game *g);

/* Between actions: frees the dead, the destroyed and the scratch, and sees off departing monsters. */
void world_sweep(struct game *g);

static inline bool is_hero(const struct game *g, const struct creature *creature)
{
    return creature && creature == g->you;
}

/* The hero, or a pet. */
static inline bool sides_with_hero(const struct game *g, const struct creature *creature)
{
    return is_hero(g, creature) || creature->tameness > 0;
}

/* False before the hero's birth, and while a level is made ready for them. */
static inline bool hero_is_about(const struct game *g)
{
    return g->you && on_map(g->you->at);
}

/* After this, harm, questions, narration and deeds do nothing. */
static inline bool game_is_over(const struct game *g)
{
    return g->ending.fate != FATE_NONE;
}

static inline struct place *here(const struct game *g)
{
    return g->places.at[g->place - 1];
}

/* The position must be on the map. */
static inline struct cell *cell_at(const struct game *g, struct pos at)
{
    return &g->level->cells[square_index(at)];
}

/* These take any position: all that is off the map is bare rock. */
static inline enum terrain terrain_at(const struct game *g, struct pos at)
{
    return on_map(at) ? cell_at(g, at)->terrain : TERRAIN_ROCK;
}

static inline bool square_is(const struct game *g, struct pos at, enum footing footing)
{
    return terrain_is(terrain_at(g, at), footing);
}

static inline struct item *top_item_at(const struct game *g, struct pos at)
{
    const struct item_list *pile = on_map(at) ? &cell_at(g, at)->pile : NULL;
    return pile && pile->count > 0 ? pile->at[pile->count - 1] : NULL;
}

static inline struct item *boulder_at(const struct game *g, struct pos at)
{
    struct item *top = top_item_at(g, at);
    return top && item_is(top, QUALITY_BOULDER) ? top : NULL;
}

static inline bool is_in_pit(const struct game *g, const struct creature *creature)
{
    return creature->trapped > 0 && trap_defs[cell_at(g, creature->at)->trap].sunken;
}

/* Whether it is the ball or the chain that the hero is punished with. */
static inline bool is_fetter(const struct game *g, const struct item *item)
{
    return item->self.id && (item->self.id == g->hero.ball.id || item->self.id == g->hero.chain.id);
}

static inline bool level_is(const struct game *g, enum level_trait trait)
{
    return set_has(here(g)->traits, trait);
}

static inline bool has_ceiling(const struct game *g)
{
    return !level_is(g, LEVEL_OPEN_SKY);
}

/* What is overhead, for a message. */
static inline const char *ceiling_called(const struct game *g)
{
    return has_ceiling(g) ? "ceiling" : "sky";
}

static inline bool magic_works(const struct game *g)
{
    return !level_is(g, LEVEL_SILENT);
}

/* Whether a kind of object has magic that does not work here. */
static inline bool is_inert(const struct game *g, enum object kind)
{
    return object_is(kind, QUALITY_MAGICAL) && !magic_works(g);
}

/* Whether a monster is without its special powers: for good, or for as long as it is here. */
static inline bool is_cancelled(const struct game *g, const struct creature *creature)
{
    return creature->cancelled || !magic_works(g);
}

/* What it can spend here. */
static inline int energy_at_hand(const struct game *g, const struct creature *creature)
{
    return magic_works(g) ? creature->energy.now : 0;
}

static inline bool time_passes_here(const struct game *g)
{
    return !level_is(g, LEVEL_TIMELESS);
}

/* Whether a creature heals, hungers and outlives its statuses. */
static inline bool time_passes_for(const struct game *g, const struct creature *creature)
{
    return (time_passes_here(g) || set_has(creature->properties, PROP_STEADY_TIME)) &&
           !set_has(creature->properties, PROP_INVULNERABILITY);
}

/* True on one turn in so many, for whoever time passes for: even where the count of turns stands still. */
static inline bool once_every(const struct game *g, int turns)
{
    return (time_passes_here(g) ? g->turn : g->tick) % turns == 0;
}

/* Scratch memory lasts until the action ends, and is never freed by hand. */
NEVER_NULL void *scratch(struct game *g, size_t count, size_t size);
NEVER_NULL PRINTF_LIKE(2) const char *scratch_format(struct game *g, const char *format, ...);
/* Takes over a text's bytes, and leaves it empty. */
NEVER_NULL const char *scratch_keep(struct game *g, struct text *text);
/* A scratch copy of a list, for a loop that may change it: `EACH (item, item, items_now(g, &pile))`. */
NEVER_NULL const struct item_list *items_now(struct game *g, const struct item_list *items);
NEVER_NULL const struct creature_list *creatures_now(struct game *g);
