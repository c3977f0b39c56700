/* What rust, rot and the elements do to items. */
#pragma once

#include "world/state.h"

enum { WORST_EROSION = 3 };

/* Whether it is gear of a material that suffers from this. */
bool can_erode(const struct game *g, const struct item *item, enum erosion erosion);

/* Whether fire can harm it, gear or not. */
bool is_flammable(const struct game *g, const struct item *item);

/* Its grease has done it a service, and may be gone for it. */
void wear_grease(struct game *g, struct item *item);

/* If it is greased, tells that the grease has saved it, and may wear that away. */
bool grease_protects(struct game *g, struct item *item);

/* One step of erosion, unless grease, proofing or a blessing keeps it off. It tells of it. True if the item is worse.
 */
bool erode(struct game *g, struct item *item, enum erosion erosion);
/* The same, for the outermost armor on a random part of the body. */
bool erode_armor(struct game *g, struct creature *wearer, enum erosion erosion);

/* Whether it breaks on impact. */
bool is_fragile(const struct game *g, const struct item *item);

/* How an element would destroy an item, or NULL if it would not. */
const struct ruin *ruin_by(const struct item *item, enum element element);

/* An element reaches a creature's pack, and may destroy what is not in a bag. That may hurt, and so kill. */
void damage_pack(struct game *g, struct creature *creature, enum element element);
/* The same for a blow, which reaches each class of item only so often, by the level of whoever struck it. */
void threaten_pack(struct game *g, struct creature *creature, enum element element, int level);
