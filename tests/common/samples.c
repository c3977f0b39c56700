/* Spreads and odds. */
#include "tests/common/samples.h"

#include "base/memory.h"

void spread_add(struct spread *spread, int sample)
{
    spread->least = spread->count ? min(spread->least, sample) : sample;
    spread->most = spread->count ? max(spread->most, sample) : sample;
    spread->count++;
}

void spread_note(struct spread *spread, int sample)
{
    if (sample != 0) {
        spread_add(spread, sample);
    }
}

void assert_odds_at(int hits, int tries, double rate, const char *file, int line)
{
    double miss = hits - tries * rate;
    if (tries == 0 || miss * miss > 16 * tries * rate * (1 - rate) + 0.01) {
        print_error("%d of %d is not a rate of %g\n", hits, tries, rate);
        _fail(file, line);
    }
}
