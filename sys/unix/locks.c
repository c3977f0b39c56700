/* Taking locks. */
#include "sys/unix/locks.h"

#include "base/english.h"
#include "base/index.h"
#include "sys/unix/sysconf.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>

/* In the lock file, one byte guards the shared files, the next are the seats, and a name picks one of the rest. */
enum { SHARED_FILES_BYTE, FIRST_SEAT_BYTE, FIRST_NAME_BYTE = FIRST_SEAT_BYTE + MOST_PLAYERS };
enum {
    LOCK_RETRY_MS = 20,
    PLAYER_PATIENCE_MS = 2500, /* a game that has been hung up on is gone within two seconds */
    SHARED_PATIENCE_MS = 10000
};

static struct flock lock_on(off_t byte, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/* EAGAIN if someone else still holds it when patience runs out. */
static int set_lock(int locks, struct flock lock, int patience)
{
    for (int waited = 0; fcntl(locks, F_SETLK, &lock) != 0; waited += LOCK_RETRY_MS) {
        if (errno != EAGAIN && errno != EACCES) {
            return errno;
        }
        if (waited >= patience) {
            return EAGAIN;
        }
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return 0;
}

static off_t byte_of_name(const char *name)
{
    uint64_t hash = 0;
    for (; *name; name++) {
        hash = scramble(hash + (unsigned char)*name);
    }
    return FIRST_NAME_BYTE + (off_t)(hash >> (CHAR_BIT * (sizeof hash - sizeof(off_t)) + 2));
}

static bool take_seat(int locks, int seats, struct text *error)
{
    for (int seat = 0; seat < seats; seat++) {
        if (set_lock(locks, lock_on(FIRST_SEAT_BYTE + seat, F_WRLCK), 0) == 0) {
            return true;
        }
    }
    if (seats > 0) {
        text_format(error, "the server is full, at %d game%s; try again later", seats, plural_s(seats));
    }
    return seats == 0;
}

bool locks_claim(int locks, const char *name, int seats, struct text *error)
{
    struct flock lock = lock_on(byte_of_name(name), F_WRLCK);
    int cause = set_lock(locks, lock, PLAYER_PATIENCE_MS);
    if (cause == EAGAIN) {
        text_format(error, "%s is already playing", name);
        if (fcntl(locks, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK && lock.l_pid > 0) {
            text_format(error, ", in process %ld", (long)lock.l_pid);
        }
        text_add(error, "; save that game first, or choose another name with -u");
    } else if (cause) {
        text_format(error, "cannot lock %s's game: %s", name, strerror(cause));
    }
    return !cause && take_seat(locks, seats, error);
}

int locks_exclude(int locks, bool excluded)
{
    return set_lock(locks, lock_on(SHARED_FILES_BYTE, excluded ? F_WRLCK : F_UNLCK), SHARED_PATIENCE_MS);
}

int locks_take_file(int descriptor)
{
    return set_lock(descriptor, (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}, SHARED_PATIENCE_MS);
}
