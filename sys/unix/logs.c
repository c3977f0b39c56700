/* The logs, as the host keeps them. */
#include "sys/unix/logs.h"

#include "sys/unix/files.h"
#include "sys/unix/locks.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { LOG_MODE = 0664 };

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

int logs_append(const char *path, const struct text *line)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_NOCTTY, LOG_MODE);
    if (descriptor < 0) {
        return errno;
    }
    int cause = locks_take_file(descriptor);
    cause = cause ? cause : file_append(descriptor, line);
    close(descriptor);
    return cause;
}
