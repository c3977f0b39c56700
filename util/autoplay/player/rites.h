/* How each role earns the alignment record that its leader asks for. */
#pragma once

#include "content/content.h"

/* What a gesture is made toward. */
enum target {
    AT_NOTHING,
    AT_SELF,
    AT_FEET,
    AT_BOX,   /* underfoot, where the vigil set it down */
    AT_FLOOR, /* these four are on a neighboring square */
    AT_ROCK,
    AT_PET,
    AT_FOE
};

struct gesture {
    enum command_kind command;
    enum target at;
    enum object with;  /* it is left out if there is none in the pack */
    const char *words; /* to write, or to pick from a menu */
    bool remedial;     /* it is made only if the last attempt came to nothing */
};

enum { MOST_GESTURES = 3, MOST_PROPS = 2 };

/* It eats apples, can look after itself, and has no resistance to a wand. */
#define VIGIL_PET SPECIES_MASTODON

struct ritual {
    enum deed devotion;
    struct gesture gestures[MOST_GESTURES];
    const char *props[MOST_PROPS]; /* what the head start adds to the kit, as wishes */
};

const struct ritual *ritual_of(enum role role);
bool ritual_needs(const struct ritual *ritual, enum target target);
bool ritual_uses(const struct ritual *ritual, enum command_kind command);
