/* The hour and the moon. */
#include "world/calendar.h"

#include <time.h>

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
static int phase_of_moon(int hour)
{
    int64_t noon = ((int64_t)hour - hour % HOURS_PER_DAY + HOURS_PER_DAY / 2) * SECONDS_PER_HOUR;
    int64_t age = noon - FIRST_NEW_MOON + SECONDS_PER_MONTH + SECONDS_PER_MONTH / PHASES / 2;
    return (int)(age % SECONDS_PER_MONTH * PHASES / SECONDS_PER_MONTH);
}

bool is_new_moon(const struct game *g)
{
    return g->hour > 0 && phase_of_moon(g->hour) == NEW_PHASE;
}

bool is_full_moon(const struct game *g)
{
    return g->hour > 0 && phase_of_moon(g->hour) == FULL_PHASE;
}

int moon_waxing(const struct game *g)
{
    return g->hour > 0 ? FULL_PHASE / 2 - abs(phase_of_moon(g->hour) - FULL_PHASE) : 0;
}

bool is_friday_the_13th(int hour)
{
    enum { FIRST_FRIDAY = 1, DAYS_PER_WEEK = 7, UNLUCKY_DAY = 13 };
    time_t time = (time_t)hour * SECONDS_PER_HOUR;
    struct tm date;
    return hour / HOURS_PER_DAY % DAYS_PER_WEEK == FIRST_FRIDAY && gmtime_r(&time, &date) &&
           date.tm_mday == UNLUCKY_DAY;
}

void add_omens(int hour, struct text *out)
{
    if (hour == 0) {
        return;
    }
    if (phase_of_moon(hour) == FULL_PHASE) {
        text_add(out, "You are lucky!  Full moon tonight.\n");
    } else if (phase_of_moon(hour) == NEW_PHASE) {
        text_add(out, "Be careful!  New moon tonight.\n");
    }
    if (is_friday_the_13th(hour)) {
        text_add(out, "Watch out!  Bad things can happen on Friday the 13th.\n");
    }
}

int hour_by_host(const struct game *g, int64_t now)
{
    if (g->birth.seeded) {
        return 0;
    }
    return (int)((now + g->host->utc_offset(g->host->context, now)) / SECONDS_PER_HOUR);
}
