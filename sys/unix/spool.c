/* Reading the spool and the notice. Neither ever waits. */
#include "sys/unix/spool.h"

#include "sys/unix/files.h"

#include <errno.h>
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
void spool_take(const char *path, struct recipient recipient)
{
    int descriptor = open(path, O_RDWR | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0) {
        return;
    }
    struct text bytes = {0};
    if (fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) == 0) {
        if (descriptor_read(descriptor, LARGEST_SPOOL, &bytes) == 0) {
            recipient.receive(recipient.context, &bytes);
        }
        while (ftruncate(descriptor, 0) != 0 && errno == EINTR) {
        }
    }
    close(descriptor);
    text_free(&bytes);
}

void notice_take(const char *path, struct stat *seen, struct recipient recipient)
{
    struct stat now;
    if (stat(path, &now) != 0 || !S_ISREG(now.st_mode)) {
        return;
    }
    if (now.st_ino != seen->st_ino || now.st_size != seen->st_size || now.st_mtim.tv_sec != seen->st_mtim.tv_sec ||
        now.st_mtim.tv_nsec != seen->st_mtim.tv_nsec) {
        *seen = now;
        struct text bytes = {0};
        if (file_read_at_most(path, LARGEST_NOTICE, &bytes) == 0) {
            recipient.receive(recipient.context, &bytes);
        }
        text_free(&bytes);
    }
}
