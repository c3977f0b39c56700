/* Dates and times, in words. */
#include "view/dates.h"

#include <time.h>

void add_local_time(const struct host *host, int64_t when, const char *format, struct text *out)
{
    time_t shifted = (time_t)(when + (host ? host->utc_offset(host->context, when) : 0));
    struct tm parts = {0};
    gmtime_r(&shifted, &parts);
    char words[64];
    text_add_bytes(out, words, strftime(words, sizeof words, format, &parts));
}
