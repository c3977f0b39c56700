/* The hour and the moon where the player sits, as the journal last told them. With no host, it is neither. */
#pragma once

#include "world/state.h"

enum { SECONDS_PER_HOUR = 3600, HOURS_PER_DAY = 24 };

/* From 22:00 to 06:00. */
bool is_night(const struct game *g);
/* The hour after midnight. */
bool is_midnight(const struct game *g);

/* Each lasts an eighth of a month. */
bool is_new_moon(const struct game *g);
bool is_full_moon(const struct game *g);
/* From -2 at the new moon to 2 at the full. */
int moon_waxing(const struct game *g);

/* These two take an hour as `g->hour` counts them. The second appends what is to be said of its day, by the line. */
bool is_friday_the_13th(int hour);
void add_omens(int hour, struct text *out);
/* The hour of a moment, where the player sits; or 0, since a chosen seed must give one game on any day. There must be a
 * host. */
int hour_by_host(const struct game *g, int64_t now);
