/* A player that means to win, and knows only the view and what any spoiler says. */
#pragma once

#include "base/list.h"
#include "view.h"

enum { MOST_HABITS = 64, MOST_BELONGINGS = 64, MOST_GIVEN_UP = 32, MOST_HEIRLOOMS = 256, MOST_VICTIMS = 8 };

/* What the player has jotted down about one level. */
struct notes {
    enum branch branch;
    int depth;
    struct area trodden;
    struct area browsed;           /* piles that it has looked through */
    struct area looted;            /* boxes likewise */
    struct area examined;          /* altars, engravings, or the floor by lamplight */
    struct area sounded;           /* for secret doors, with a wand */
    struct area rumored;           /* to have a portal */
    struct area patrolled;         /* since it last began a round of the level */
    struct area forbidden;         /* doors that are somebody's property */
    struct area shops;             /* the squares just inside their doors */
    struct pos principal_at;       /* where the leader or the nemesis was last seen */
    struct pos landing;            /* where it first arrived */
    struct pos cache;              /* the stairs on which it has left something */
    struct pos keep;               /* the middle of one that has a moat */
    uint8_t leads_to[MAP_SQUARES]; /* the branch, for stairs that it has used */
    uint8_t searches[MAP_SQUARES];
    int shunned_until[MAP_SQUARES]; /* the turn before which it will not try that step again */
    int turns;                      /* spent here */
    bool mapped;                    /* by a scroll, or by walking all of it; */
    bool surveyed;                  /* and then looked over */
    bool forks[BRANCH_COUNT];       /* for the ways into side branches */
    int detections;                 /* of traps, by a scroll */
    int turns_lost;                 /* since it last set foot anywhere new */
};
LIST_TYPE(notes);

/* The view, as read afresh before each command. */
struct scene {
    const struct game *g;
    struct status_view status;
    struct pos at;
    struct square_view squares[MAP_SQUARES];
    uint32_t revisions[MAP_HEIGHT]; /* of the rows of those */
    struct creature_view creatures[MAP_SQUARES];
    int creature_count;
    struct item_view pack[MOST_BELONGINGS];
    int pack_count;
    bool swallowed;
    int clock; /* the turn, plus one for each order given where time stands still */
};

/* A command, and the answers that will go with it. */
struct intent {
    struct command command;
    struct item_ref item;
    bool bare_handed;
    enum direction aim;
    const char *words;
    enum object stores; /* what goes into the bag, or comes out of it */
    enum species meat;  /* the corpse to be eaten off the floor */
    bool consents;      /* to whatever it is asked */
    int replies;        /* in words, so far */
};

enum goal { GOAL_ASCENSION, GOAL_BOTH, GOAL_QUEST, GOAL_CASTLE };
enum detour { DETOUR_BY_SEED, DETOUR_NONE, DETOUR_ETERNITY, DETOUR_MADNESS };

/* A pilgrim has the head start of a tour but for its levels, and stops on reaching this one. */
enum { PILGRIMS_LEVEL = 14 };
enum manner { MANNER_NONE, MANNER_DEVOUT, MANNER_WAYWARD };

struct plan {
    enum goal goal;
    bool by_force; /* it kills the leader for the Bell */
    enum detour detour;
    bool godless;       /* it does not pray for the sake of it */
    enum manner manner; /* of a pilgrim */
};

/* How it means to leave the level. */
enum heading { DOWNWARD, UPWARD, THROUGH_PORTAL, STAYING };

struct bearing {
    enum heading heading;
    enum branch into; /* the side branch that it means to turn into here, if any */
};

enum relic { RELIC_NONE, RELIC_BELL, RELIC_SCALES, RELIC_BOOK, RELIC_CANDELABRUM, RELIC_AMULET, RELIC_COUNT };

struct relics {
    bool found[RELIC_COUNT];
    struct item_ref known_as[RELIC_COUNT];
    const struct notes *last_whole; /* where and when it last had all that it had found, or first missed any */
    int last_whole_on;
    int divined_on; /* for what is missing */
    bool bereft;
    int sanctum_depth; /* 0 until the invocation */
};

/* The tower is climbed to its middle from the top on the way down, and from the bottom on the way back. */
enum madness_stage { SANE, HALF_MAD, WHOLLY_MAD, SOBERED };

struct madness_notes {
    enum madness_stage stage;
    enum branch entered_from;
    enum trinsic hint; /* of this level */
    bool deluded;
    bool has_looked; /* for the stairs of this delusion */
};

struct prizes {
    bool admitted, artifact, bell; /* of the quest */
    bool chest;                    /* the lamp and the amulet of the Castle, */
    bool wish;                     /* and one from its throne */
    bool ferry;                    /* a passage, paid for */
};

struct errand {
    int portal_depth;  /* 0 until it has heard the call */
    int spoke_on;      /* to the leader */
    int challenged_on; /* by the nemesis */
    int seen_on;       /* whoever it is hunting, */
    bool has_fought;   /* and whether they have come to blows */
    bool nemesis_slain, has_artifact;
};

struct vigil_notes {
    int gains;         /* of the alignment record, as far as it can tell */
    bool over;         /* unless the leader turns it away */
    int due_on;        /* the next devotion */
    int attempts;      /* since the last that counted, */
    int attempted_on;  /* when it was last at one, */
    int gestures_made; /* and how far it has got */
    const struct notes *box_level;
    struct pos box_at;
};

/* Amnesia takes the hero's knowledge of an item's kind, but not the player's. */
struct heirloom {
    struct item_ref item;
    enum object kind;
};

/* Somebody that it has struck, and where to look for the corpse. */
struct victim {
    struct creature_view seen;
    const struct notes *level; /* NULL once it is of no further interest */
    int struck_on;
};

struct ward {
    enum { WARD_NONE, WARD_UNREAD, WARD_LEGIBLE } state; /* of the Elbereth underfoot */
    bool wanted;                                         /* from when it is in peril until it has mended */
    int distrusted_until;
};

struct birthright {
    bool dazzled;              /* blind for as long as it stays in the light */
    bool possessed;            /* by a spirit that heals */
    enum direction seal_drawn; /* and not yet spoken to */
    int next_binding, next_power;
};

struct player {
    struct client client;
    bool touring; /* it has a head start, hurries, and declines to die */
    struct plan plan;
    struct text wishes; /* of the head start, one to a line */
    char *wishes_left;
    enum object unsorted;       /* the last of them, until it has been put away or used */
    bool stocked[OBJECT_COUNT]; /* in the bag */
    struct heirloom heirlooms[MOST_HEIRLOOMS];
    int heirloom_count;
    bool fettered;
    struct scene scene;
    struct notes_list notebook;
    struct notes *notes; /* of this level */
    struct bearing bearing;

    struct intent order;
    int habit;        /* the one that gave the order */
    int idle_orders;  /* in a row, with no time passing */
    int habit_before; /* the one that gave the step before */
    struct pos came_from;
    int about_turns;                         /* in a row */
    int set_aside_until[MOST_HABITS];        /* turns before which a habit that got nowhere is not tried */
    struct item_ref given_up[MOST_GIVEN_UP]; /* a ring of items that would not do as they were told */
    int given_up_count;

    struct pos search_spot;
    struct creature_view quarry; /* whoever it last struck */
    int struck_on, prayed_on, hurt_on, disarmed_on;
    struct victim victims[MOST_VICTIMS];
    struct ward ward;
    struct birthright birthright;
    int standoff; /* turns for which it has waited for a foe to come on */
    bool may_enhance;
    bool bumped;            /* into a door that a step did not open */
    int turns_kept_waiting; /* by somebody peaceful, in a row */
    int looting_tries;
    bool littered; /* what it last took up was only in the way */
    int deaths;    /* that it has declined */
    int shortcuts; /* holes that it has dug for want of stairs */
    struct vigil_notes vigil;
    struct errand errand;
    struct relics relics;
    struct madness_notes madness;
    bool feverish;
    char last_spell[LONGEST_ANSWER]; /* as it was told: the Wizard's disguises give themselves away by casting */
    int next_draught;                /* of a pilgrim's potions */
    int hails;                       /* of the Ferryman */
    int unarmed_until;               /* a trinsic has had time to wear off */
    bool at_own_altar;
    struct prizes prizes;
    const char *despair; /* why it has stopped, if it is stuck */
};

struct player *player_new(bool touring, struct plan plan);
void player_free(struct player *player);
bool has_all_prizes(const struct player *player);

static inline bool means_to_ascend(const struct player *player)
{
    return player->plan.goal == GOAL_ASCENSION;
}
