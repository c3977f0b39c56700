/* What the hero knows. Looking changes nothing and draws no random number. Texts are appended to `out`. */
#pragma once

#include "client.h"
#include "content/character.h"

/* A square as it is seen or remembered, without creatures. */
struct square_view {
    enum terrain terrain;   /* TERRAIN_NONE if unexplored */
    enum trap trap;         /* a known one */
    enum region region;     /* what is seen hanging over it */
    enum object_class item; /* the class of the top item, if any */
    struct glyph item_glyph;
    bool upright; /* a wall that runs north to south, or a door in one */
    bool in_sight;
    bool lit;      /* as last seen; unlit floor fades when out of sight */
    bool boulder;  /* the top item is in the way */
    bool box;      /* or is a box, a chest or the like */
    bool pile;     /* there is more under the top item */
    bool marked;   /* something unseen was met here */
    bool locked;   /* a door that the hero has found locked */
    bool suspect;  /* in what the hero knows for a minefield, and never yet stood on */
    bool hearsay;  /* known from a map, and never seen or felt */
    bool novel;    /* the hero has yet to stand over the top item */
    bool debris;   /* the top item is a corpse, a statue or mere stone */
    bool excluded; /* by the player, from travel */
    bool junction; /* stairs that the hero has found to lead to another branch */
};

struct square_view view_square(const struct game *g, struct pos pos);

/* Whether the level is to be drawn without color, and in the `antique` symbols of terrain and objects. */
bool view_is_antique(const struct game *g);

/* A number that changes whenever view_square() may have changed anywhere in the row. */
uint32_t view_row_revision(const struct game *g, int y);
/* Likewise, for the STRETCH that a square is in. */
uint32_t view_stretch_revision(const struct game *g, struct pos pos);

struct creature_view {
    struct creature_ref self;
    struct pos at;
    struct glyph glyph;
    enum species species; /* as it seems; SPECIES_NONE for a mere warning */
    bool is_hero, tame, peaceful, asleep;
    bool tail;     /* a further square of a long body */
    bool interior; /* a wall of whatever has swallowed the hero */
    bool sensed;   /* known by some sense other than sight */
};

/*
 * Visits the creatures that the hero perceives, the hero included. Start with `*cursor` at 0; it
 * returns false after the last.
 */
bool view_next_creature(const struct game *g, int *cursor, struct creature_view *creature);
bool view_creature_at(const struct game *g, struct pos pos, struct creature_view *creature);
struct pos view_hero_pos(const struct game *g);
bool view_in_shop(const struct game *g);
/* "the jackal" or "a jackal"; "it" or "something" for one that the hero does not perceive. */
void view_creature_name(const struct game *g, struct creature_ref ref, bool definite, struct text *out);

/* Whether a square has been seen, and is the floor of a shop that is not known to be deserted. */
bool view_is_shop(const struct game *g, struct pos pos);
/* Lists where the hero expects a shot to go, and returns how many squares. `squares` has room for LONGEST_SHOT. */
int view_course(const struct game *g, struct shot shot, enum direction direction, struct pos *squares);

/* Whether, for all the hero knows, this step can be made, opening a door if need be. Ignores creatures. */
bool view_may_step(const struct game *g, struct pos from, struct pos to);

/* "peaceful gnome lord", "a scroll labeled READ ME", "staircase down": the uppermost thing on a square. */
void view_describe(const struct game *g, struct pos pos, struct text *out);

/* Strength runs from 3 to 18, then by hundredths to 118 (18/100), then on to 125 (25). */
enum { STRENGTH_18 = 18, STRENGTH_18_100 = 118, STRENGTH_25 = 125 };

struct status_view {
    const char *name;
    const char *title; /* the rank, or the form */
    struct character character;
    int attributes[ATTRIBUTE_COUNT];
    int place; /* changes when the hero changes level */
    enum branch branch;
    int depth;
    const char *place_label; /* "Dlvl", as a rule, */
    int place_number;        /* and then the depth */
    bool place_named;        /* the label is all that there is to say */
    int64_t gold, experience, score;
    int hp, max_hp, energy, max_energy, armor_class, level;
    bool has_sanity;
    int sanity, insight;
    int turn;
    bool time_stands_still;
    enum hunger hunger;
    enum load load;
    struct condition_set conditions;
    enum direction chain; /* the step or blow that a fighting move would turn from, if any */
    bool changed_form, debugging, exploring;
    enum fate fate;    /* once the game is over */
    const char *cause; /* "killed by a jackal", or NULL */
};

void view_status(const struct game *g, struct status_view *status);

/* The part of the status that is cheap enough to look at after every step. */
struct vitals_view {
    int place, turn;
    int hp, max_hp, energy, max_energy;
    enum hunger hunger;
    enum load load;
    struct condition_set conditions;
};

struct vitals_view view_vitals(const struct game *g);

struct item_view {
    struct item_ref self;
    char letter; /* in the pack, or 0 */
    int count;
    enum object_class class;
    enum object kind; /* OBJECT_NONE unless the hero knows it */
    enum slot slot;   /* where it is worn, wielded or readied */
    enum slot fits;   /* where it could be worn */
    int enchantment;  /* 0 unless the hero knows it */
    bool blessing_known, blessed, cursed;
    bool in_use; /* in a slot, or lit */
    bool unpaid;
    bool thrown, dropped; /* by the hero, and lying there since */
    bool just_taken;
};

/* Visits the pack in the order of its letters, as view_next_creature() does the creatures. */
bool view_next_carried(const struct game *g, int *cursor, struct item_view *item);
/* False unless the item is one that the hero carries or has been asked about. */
bool view_item(const struct game *g, struct item_ref ref, struct item_view *item);

/* Ways to vary an item's name, to be combined. */
enum { NAME_IMPLICIT_UNCURSED = 1, NAME_WITH_WEIGHT = 2 };

/* "2 uncursed +1 daggers (in quiver)". */
void view_item_name(const struct game *g, struct item_ref ref, unsigned style, struct text *out);

enum report {
    REPORT_POSSESSIONS, /* the first five are offered at the end, in this order, and then tell all */
    REPORT_ATTRIBUTES,
    REPORT_KILLS,
    REPORT_CONDUCT,
    REPORT_OVERVIEW,
    REPORT_DISCOVERIES,
    REPORT_SPELLS,
    REPORT_CHRONICLE,
    REPORT_GENOCIDES,
    REPORT_UNPAID, /* these three are empty if the hero has no dealings with a shop */
    REPORT_USED_UP,
    REPORT_ACCOUNTS, /* not a page, but sentences to follow another */
    REPORT_CODE,     /* what the hero's role, race and alignment make of each deed */
    REPORT_GIFTS,    /* what the hero's role and race can do */
    REPORT_LEGACY,   /* the story that opens a game */
    REPORT_STANDING, /* the last three are empty until the game is over */
    REPORT_TOMBSTONE,
    REPORT_SUMMARY,
    REPORT_COUNT
};

/* A page, as client.h describes. */
void view_report(const struct game *g, enum report report, struct text *out);

/* What is ominous about today, by the host's clock, in lines. */
void view_omens(const struct game *g, struct text *out);

/*
 * In the opening lesson, what the hero is being told to do; otherwise NULL. Each {key:NAME} in it is for the client to
 * replace with whatever gives the command of that name.
 */
const char *view_advice(const struct game *g);

/* The latest messages, oldest first, each ending in a newline. */
const char *view_messages(const struct game *g);
