/* Reading the description of an item, as a wish or a level file gives it. */
#pragma once

#include "world/state.h"

/* A figure that the words may or may not state. */
struct stated {
    bool given;
    int value;
};

struct description {
    enum object kind;
    enum species species;
    enum artifact artifact;
    enum brand brand;
    enum preparation preparation; /* of a tin that holds no monster */
    bool paired;                  /* "a pair of" */
    const char *name;             /* scratch, or NULL */
    const char *reading; /* the words as they were understood, telling nothing that was left to chance; scratch */
    struct stated count, blessing, enchantment, charges, recharges, erosion, corrosion, locked, trapped;
    struct stated erodeproof, greased, diluted, poisoned, lit, eaten, lesser, living;
};

/* False if the words make no sense. Where they fit several kinds, as "bag" or "wand" does, one is drawn. */
bool read_description(struct game *g, const char *words, struct description *description);

typedef struct item *item_maker(struct game *g, enum object kind);
/* An item of the described kind and species, and otherwise as `make` has it. */
NEVER_NULL struct item *make_of_kind(struct game *g, const struct description *description, item_maker *make);

/* Makes an item of the described kind agree with all that is stated, as far as such an item can. It becomes the
 * artifact only if that does not exist yet. */
void apply_description(struct game *g, const struct description *description, struct item *item);
