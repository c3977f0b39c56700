/* Fitting words and dates to a page. */
#include "view/layout.h"

#include <time.h>

struct span take_row(const char **rest, int columns)
{
    struct span row = {.start = *rest};
    struct span words = row;
    while (row.start[row.bytes] && row.columns < columns) {
        uint32_t character;
        row.bytes += max(1, utf8_decode(row.start + row.bytes, &character));
        row.columns++;
        words = row.start[row.bytes] == ' ' || !row.start[row.bytes] ? row : words;
    }
    row = words.bytes > 0 ? words : row;
    *rest += row.bytes;
    while (**rest == ' ') {
        ++*rest;
    }
    return row;
}

void add_local_time(const struct host *host, int64_t when, const char *format, struct text *out)
{
    time_t shifted = (time_t)(when + (host ? host->utc_offset(host->context, when) : 0));
    struct tm parts = {0};
    gmtime_r(&shifted, &parts);
    char words[64];
    text_add_bytes(out, words, strftime(words, sizeof words, format, &parts));
}
