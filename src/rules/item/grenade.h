/* Things with a fuse. */
#pragma once

#include "rules/tool/services.h"

static inline bool is_armed(const struct item *item)
{
    return item->timers[TIMER_FUSE] > 0;
}

/* Starts the fuse of a single item, if it has one that is not yet burning. The blast is this creature's doing. */
void arm(struct game *g, const struct creature *creature, struct item *item);
/* When the fuse ends. */
void detonate(struct game *g, struct item *grenade);

service_handler use_grenade;
