/* Whoever plays: the engine asks a client for commands and answers, and shows it what happens. */
#pragma once

#include "base/geometry.h"
#include "content/content.h"

struct game;

/* Handles. Zero is nobody, and the handle of something that has gone refers to nothing. */
struct item_ref {
    uint32_t id;
};

struct creature_ref {
    uint32_t id;
};

/* Changes to the map are told by stretches of so many squares, into which each row divides. */
enum { STRETCH = 8 };

enum { LARGEST_COUNT = 32767, LONGEST_ANSWER = 255 };

/* Whatever else a command needs, the engine asks for. */
struct command {
    enum command_kind kind;
    enum direction direction; /* of a step or a fight */
    int count;                /* 0 for none; searching and waiting go on that long, or until disturbed */
    bool running;             /* a step of a run or a journey: it starts no fight and opens no door */
    bool no_pickup; /* the `m` prefix: step without fighting or taking, skip the floor, offer a change of armor */
    bool passing;   /* a step on the way elsewhere: it tells only of what is new, and is disturbed by writing */
};

enum question_kind {
    QUESTION_CHOICE,    /* one of `choices` */
    QUESTION_DIRECTION, /* a compass point, up, down or self */
    QUESTION_TEXT,
    QUESTION_POSITION,
    QUESTION_ITEM,  /* any one thing in the pack; `items` are the likely ones */
    QUESTION_ITEMS, /* any number of `items`, which need not be carried */
    QUESTION_MENU   /* one of `rows` */
};

/* What a question is about, where an option might answer it or change how it is put. */
enum topic {
    TOPIC_NONE,
    TOPIC_AUTOPICKUP,      /* items: what to take in passing; never put to the player */
    TOPIC_PICKUP,          /* items */
    TOPIC_DROP,            /* items, which the interface may first narrow by category */
    TOPIC_TAKE_OFF,        /* items, likewise */
    TOPIC_PUT_IN,          /* items, likewise; the prompt is "Put what into" a container */
    TOPIC_TAKE_OUT,        /* items, likewise; "Take what out of" one */
    TOPIC_PILE,            /* y or n: list the `amount` things here, rather than just count them? */
    TOPIC_PICKUP_BURDEN,   /* y, n or q: lift this, and reach the load `amount` (an enum load)? */
    TOPIC_AUTOOPEN,        /* y or n: open the door that was walked into? */
    TOPIC_SPARE_PET,       /* y or n: swap places with a pet, rather than hit it? */
    TOPIC_ATTACK_PEACEFUL, /* y or n */
    TOPIC_AUTOQUIVER,      /* y or n: fill an empty quiver without asking? */
    TOPIC_PUSHWEAPON,      /* y or n: make the old weapon the alternate? */
    TOPIC_DEDUCE,          /* y or n: identify a kind that the clues leave no doubt about? */
    TOPIC_KEEP_EATING,     /* y or n */
    TOPIC_PRAY,            /* y or n */
    TOPIC_QUIT,            /* y or n */
    TOPIC_DIE,             /* y or n */
    TOPIC_DISCLOSE,        /* y, n or q: show the report `amount` (an enum report)? */
    TOPIC_RISK,            /* y or n, where a yes may cost dearly */
    TOPIC_UNLOCK,          /* y or n: use a key on what was found locked? `amount` is 1 if somebody may object */
    TOPIC_HAZARD,          /* y or n: go onto a known trap, or into something as bad? */
    TOPIC_DEADLY,          /* y or n: do what the hero knows may kill them? */
    TOPIC_BYSTANDER,       /* y or n: shoot where a pet or a peaceful monster is? */
    TOPIC_CONDUCT          /* y or n: break conducts that have been kept? `amount` has the bit of each enum conduct */
};

/* Whether a question is only a second thought, to which a client that wants no warnings always says yes. */
static inline bool is_precaution(enum topic topic)
{
    return topic == TOPIC_HAZARD || topic == TOPIC_DEADLY || topic == TOPIC_BYSTANDER || topic == TOPIC_CONDUCT;
}

enum { LONGEST_SHOT = 32 };

/* How something that is being aimed will fly, as far as the hero can tell. */
struct shot {
    int range; /* at most */
    bool bounces;
    bool kindly; /* it does no harm */
};

struct menu_row {
    const char *text;
    char key; /* 0 for a row that cannot be chosen */
    bool heading;
};

struct question {
    enum question_kind kind;
    enum topic topic;
    const char *prompt;  /* without the brackets that list the answers */
    const char *choices; /* "ynq" */
    char usual;          /* the choice that Space and Enter make, or 0 */
    int amount;
    struct pos start;
    const struct item_ref *items;
    int item_count;
    bool allow_nothing; /* `-` is an answer: bare hands, or an empty quiver */
    bool allow_count;   /* part of a stack may be chosen */
    const struct menu_row *rows;
    int row_count;
    struct shot shot;         /* of a direction; it has no range if nothing is to fly */
    const struct area *legal; /* the positions that will do, or NULL if any may */
};

struct pick {
    struct item_ref item;
    int count; /* 0 for the whole stack */
};

/* Arrives zeroed but for `picks`. The engine takes a senseless answer as a cancelled one. */
struct answer {
    bool cancelled;
    char key; /* of a choice or a menu row; `-` for nothing */
    enum direction direction;
    struct pos pos;
    char text[LONGEST_ANSWER + 1];
    struct pick *picks; /* room for one more than the question's `item_count` */
    int pick_count;
};

/* Something in flight, drawn over the map on a square that the hero can see. */
struct flash {
    struct pos at;
    struct glyph glyph;
    bool trail; /* it stays until the animation ends, as a ray does */
};

/* A page is lines of text. One that starts with this mark is a heading. */
#define PAGE_HEADING "\001"

/* A message that starts with this mark is a line of a poem. */
#define VERSE_MARK "\002"

/* Any function may use the view. None may be null. */
struct client {
    void *context;
    /* False pauses the game. */
    bool (*command)(void *context, const struct game *g, struct command *command);
    /* If the player has gone, the process may simply exit: the question is put again on resuming. */
    void (*answer)(void *context, const struct game *g, const struct question *question, struct answer *answer);
    void (*message)(void *context, const struct game *g, const char *message);
    void (*page)(void *context, const struct game *g, const char *page);
    /* NULL ends the animation. */
    void (*flash)(void *context, const struct game *g, const struct flash *flash);
    /* The player should see the map and the messages as they stand before the game goes on. */
    void (*pause)(void *context, const struct game *g);
    /* Something has happened that should stop a run, a journey or a count. */
    void (*disturb)(void *context, const struct game *g);
};
