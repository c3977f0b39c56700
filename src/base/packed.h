/* Sections: a saved struct, serialized, compressed and checksummed. */
#pragma once

#include "base/saved.h"

/* Appends one section to `out`. */
void pack(struct text *out, const struct layout *layout, const void *record);

/* Reads a section that is the whole of `in`. The contract is that of tagged_read(). */
bool unpack(const struct text *in, const struct layout *layout, void *record, struct text *error);

uint32_t checksum(const void *bytes, size_t length);
