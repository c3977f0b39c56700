/* Writing and removing the status files. */
#include "sys/unix/presence.h"

#include "sys/unix/files.h"
#include "sys/unix/host.h"

#include <string.h>
#include <unistd.h>

enum { WHEREIS_MODE = 0664, EXTRA_INFO_MODE = 0644 };

static void publish(struct playground *playground, const struct text *path, const struct text *line, mode_t mode)
{
    int cause = path->length > 0 ? file_publish(path->bytes, line, mode) : 0;
    if (cause && !playground->presence_failed) {
        struct text reason = {0};
        text_format(&reason, "cannot write %s: %s", path->bytes, strerror(cause));
        host_log_error(playground, reason.bytes);
        text_free(&reason);
        playground->presence_failed = true;
    }
}

void presence_update(struct playground *playground, const struct game *g, bool urgent)
{
    if (playground->whereis.length + playground->extra_info.length == 0 ||
        (!urgent && game_milestone(g) == playground->milestone)) {
        return;
    }
    playground->milestone = game_milestone(g);
    struct text line = {0};
    game_whereis(g, &line);
    publish(playground, &playground->whereis, &line, WHEREIS_MODE);
    text_truncate(&line, 0);
    game_extra_info(g, &line);
    publish(playground, &playground->extra_info, &line, EXTRA_INFO_MODE);
    text_free(&line);
}

void presence_end(const struct playground *playground)
{
    if (playground->milestone && playground->whereis.length > 0) {
        unlink(playground->whereis.bytes);
    }
    if (playground->milestone && playground->extra_info.length > 0) {
        unlink(playground->extra_info.bytes);
    }
}
