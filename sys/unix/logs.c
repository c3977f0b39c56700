/* The logs, as the host keeps them. */
#include "sys/unix/logs.h"

#include "sys/unix/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { LOG_MODE = 0664, RETRY_MS = 20, PATIENCE_MS = 10000 };

struct log_rules logs_rules(const struct sysconf *sysconf)
{
    return (struct log_rules){
        .colon_separated = sysconf->colon_separated,
        .livelog_classes = sysconf->livelog_mask,
        .most_scores = sysconf->most_scores,
        .scores_per_person = sysconf->scores_per_person,
        .least_points = sysconf->least_points,
        .statue_ranks = sysconf->statue_ranks,
        .person_is_uid = sysconf->person_is_uid,
    };
}

const char *logs_template(const struct sysconf *sysconf, enum host_file file)
{
    if (file == FILE_DUMPLOG) {
        return sysconf->dumplog ? sysconf->dumplog : "dumplog/%n.%t.txt";
    }
    if (file == FILE_HTML_DUMPLOG) {
        return sysconf->html_dumplog ? sysconf->html_dumplog : "dumplog/%n.%t.html";
    }
    return sysconf->replay ? sysconf->replay : "dumplog/%n.%t.replay";
}

/* Closing the file gives the lock back. */
static int lock_whole(int descriptor)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int waited = 0; fcntl(descriptor, F_SETLK, &lock) != 0; waited += RETRY_MS) {
        if (errno != EAGAIN && errno != EACCES) {
            return errno;
        }
        if (waited >= PATIENCE_MS) {
            return EAGAIN;
        }
        poll(NULL, 0, RETRY_MS);
    }
    return 0;
}

int logs_append(const char *path, const struct text *line)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_NOCTTY, LOG_MODE);
    if (descriptor < 0) {
        return errno;
    }
    int cause = lock_whole(descriptor);
    cause = cause ? cause : file_append(descriptor, line);
    close(descriptor);
    return cause;
}
