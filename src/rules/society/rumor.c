/* Drawing a rumor. */
#include "rules/society/rumor.h"

#include "content/files.h"
#include "world/chance.h"

#include <string.h>

const char *random_rumor(struct game *g, int blessing)
{
    bool truthful = blessing ? blessing > 0 : one_in(g, 2);
    const char *picked = content_file(truthful ? "rumors/true.txt" : "rumors/false.txt");
    int count = 0;
    for (const char *line = picked; *line; line = next_line(line)) {
        count++;
    }
    for (int skipped = random_below(g, count); skipped > 0; skipped--) {
        picked = next_line(picked);
    }
    return scratch_format(g, "%.*s", (int)strcspn(picked, "\r\n"), picked);
}
