/* Magic in flight: beams, bouncing rays and bursts, from a wand, a spell or any other source. */
#pragma once

#include "rules/effect/effect.h"

/* The farthest that a beam or a ray goes, unless it has a range of its own. */
enum { LONGEST_BOLT = 13 };

/* A recipe, and how it reaches its targets. */
struct bolt {
    const struct recipe *steps;
    int count;
    enum aim aim; /* with none, it works on the user */
    enum ray ray; /* its looks; a beam has none */
    int to_hit;
    int range;           /* of a ray, if it is not left to chance */
    enum rework reworks; /* writing, if it is sent down */
    bool benign;
    bool piercing;      /* only an artifact or dragon hide reflects it */
    enum region leaves; /* on each creature that it hits */
    bool retributive;   /* from a breaking wand, which some roles know how to take */
};

/* What a wand or a spell sends. */
struct bolt bolt_of(const struct object_def *def);

/* Sends it from the origin's user, in its direction or, for a barrage, to its square. Returns the highest outcome. */
enum outcome send_bolt(struct game *g, const struct bolt *bolt, struct origin origin);
/* One burst over the nine squares about the origin's, named for the bolt's ray. The origin need have no user. */
enum outcome explode(struct game *g, const struct bolt *bolt, struct origin origin);
/* Over the same squares, unseen, and the middle one last. */
enum outcome spread_bolt(struct game *g, const struct bolt *bolt, struct origin origin);

/* How far a ray would most likely go, bounces and all, before it came to `mark`; or 0 if `range` is not enough. */
int ray_course_to(const struct game *g, struct pos from, enum direction heading, int range, struct pos mark);

/* The stroke that a ray is drawn with, on its way toward a compass point. */
char symbol_along(enum direction heading);
