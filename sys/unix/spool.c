/* Reading the spool and the notice. Neither ever waits. */
#include "sys/unix/spool.h"

#include "sys/unix/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *spool_path(void)
{
    const char *simple = getenv("SIMPLEMAIL");
    return simple && strcmp(simple, "1") == 0 ? getenv("MAIL") : NULL;
}

bool spool_has_mail(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

/* It is emptied, not removed: a sender who is waiting for the lock has it open already. */
void spool_take(const char *path, struct text *out)
{
    int descriptor = open(path, O_RDWR | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0) {
        return;
    }
    size_t start = out->length;
    if (fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) == 0) {
        int cause = descriptor_read(descriptor, LARGEST_SPOOL, out);
        if (ftruncate(descriptor, 0) != 0 || cause) {
            text_truncate(out, start);
        }
    }
    close(descriptor);
}

void notice_take(const char *path, struct stat *seen, struct text *out)
{
    struct stat now;
    if (stat(path, &now) != 0 || !S_ISREG(now.st_mode)) {
        return;
    }
    if (now.st_ino != seen->st_ino || now.st_size != seen->st_size || now.st_mtim.tv_sec != seen->st_mtim.tv_sec ||
        now.st_mtim.tv_nsec != seen->st_mtim.tv_nsec) {
        *seen = now;
        file_read_at_most(path, LARGEST_NOTICE, out);
    }
}
