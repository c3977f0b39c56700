/* The hour and the moon. */
#include "world/calendar.h"

enum { NIGHTFALL = 22, DAYBREAK = 6, PHASES = 8, NEW_PHASE = 0, FULL_PHASE = 4 };
/* The mean month, and the first new moon of 1970. */
enum { SECONDS_PER_MONTH = 2551443, FIRST_NEW_MOON = 592500 };

bool is_night(const struct game *g)
{
    int hour = g->hour % HOURS_PER_DAY;
    return g->hour > 0 && (hour >= NIGHTFALL || hour < DAYBREAK);
}

bool is_midnight(const struct game *g)
{
    return g->hour > 0 && g->hour % HOURS_PER_DAY == 0;
}

/* It is taken at noon, so that it holds for a whole day. */
static int phase_of_moon(const struct game *g)
{
    int64_t noon = ((int64_t)g->hour - g->hour % HOURS_PER_DAY + HOURS_PER_DAY / 2) * SECONDS_PER_HOUR;
    int64_t age = noon - FIRST_NEW_MOON + SECONDS_PER_MONTH + SECONDS_PER_MONTH / PHASES / 2;
    return (int)(age % SECONDS_PER_MONTH * PHASES / SECONDS_PER_MONTH);
}

bool is_new_moon(const struct game *g)
{
    return g->hour > 0 && phase_of_moon(g) == NEW_PHASE;
}

bool is_full_moon(const struct game *g)
{
    return g->hour > 0 && phase_of_moon(g) == FULL_PHASE;
}

int moon_waxing(const struct game *g)
{
    return g->hour > 0 ? FULL_PHASE / 2 - abs(phase_of_moon(g) - FULL_PHASE) : 0;
}
