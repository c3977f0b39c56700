/* Altering the inside of a save or a bones file, so that its checksums still hold and the reader's own checks are
 * tried. */
#pragma once

#include "base/text.h"

/* Changes the tagged data of one section. */
struct forger {
    void *context;
    void (*alter)(void *context, struct text *plain);
    unsigned choice; /* picks the section */
};

/* Each appends the altered file, or returns false if this one cannot be taken apart. */
bool forge_save(const struct text *file, const struct forger *forger, struct text *out);
bool forge_bones(const struct text *file, const struct forger *forger, struct text *out);
