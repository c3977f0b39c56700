/* The functions of a `struct host`. */
#include "sys/unix/host.h"

#include "sys/unix/config.h"
#include "sys/unix/files.h"
#include "sys/unix/locks.h"
#include "sys/unix/spool.h"

#include <bsd/stdlib.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A game in progress would show its owner the whole dungeon, so it is not for everyone's eyes. */
enum { PRIVATE_MODE = 0660, PUBLIC_MODE = 0644, SHARED_LOG_MODE = 0664 };

/* Other programs write these too, and the custom among them is to lock the whole file. */
static bool is_shared_log(enum host_file file)
{
    return file == FILE_XLOGFILE || file == FILE_LOGFILE || file == FILE_LIVELOG;
}

static mode_t mode_of(enum host_file file)
{
    if (file == FILE_CHECKPOINT || file == FILE_JOURNAL || file == FILE_BONES) {
        return PRIVATE_MODE;
    }
    return is_shared_log(file) ? SHARED_LOG_MODE : PUBLIC_MODE;
}

static int64_t host_now(void *context)
{
    const struct playground *playground = context;
    return time(NULL) + playground->clock_shift;
}

static int host_utc_offset(void *context, int64_t time)
{
    (void)context;
    struct tm local;
    return localtime_r(&(time_t){time}, &local) ? (int)local.tm_gmtoff : 0;
}

static int host_read(void *context, enum host_file file, int64_t offset, struct text *out)
{
    return file_read(playground_path(context, file), offset, out);
}

static int host_append(void *context, enum host_file file, const struct text *bytes)
{
    struct playground *playground = context;
    if (file == FILE_JOURNAL && playground->journal >= 0) {
        return file_append(playground->journal, bytes);
    }
    int descriptor = open(playground_path(playground, file), O_WRONLY | O_APPEND | O_CREAT | O_NOCTTY, mode_of(file));
    if (descriptor < 0) {
        return errno;
    }
    if (file == FILE_JOURNAL) {
        /* Whatever the umask, whoever can resume the save must be able to go on with its journal. */
        fchmod(descriptor, mode_of(file));
        playground->journal = descriptor;
        return file_append(descriptor, bytes);
    }
    int cause = is_shared_log(file) ? locks_take_file(descriptor) : 0;
    cause = cause ? cause : file_append(descriptor, bytes);
    close(descriptor);
    return cause;
}

/* The path, for a change after which it will no longer name the file that may be open. */
static const char *path_to_change(struct playground *playground, enum host_file file)
{
    int journal = playground->journal;
    if (file == FILE_JOURNAL && journal >= 0) {
        playground->journal = -1;
        close(journal);
    }
    return playground_path(playground, file);
}

static int host_replace(void *context, enum host_file file, const struct text *bytes)
{
    struct playground *playground = context;
    playground->trimmed = false;
    return file_replace(path_to_change(playground, file), bytes, mode_of(file));
}

/* A replay is for everyone, and the dumplogs beside it may be on another file system, where renaming cannot reach. */
static int move_by_copying(const char *from, const char *to)
{
    struct text bytes = {0};
    int cause = file_read(from, 0, &bytes);
    cause = cause ? cause : file_publish(to, &bytes, PUBLIC_MODE);
    text_free(&bytes);
    return cause || unlink(from) == 0 ? cause : errno;
}

static int host_move(void *context, enum host_file from, enum host_file to)
{
    if (to == FILE_REPLAY) {
        return move_by_copying(path_to_change(context, from), playground_path(context, to));
    }
    return rename(path_to_change(context, from), path_to_change(context, to)) == 0 ? 0 : errno;
}

static int host_remove(void *context, enum host_file file)
{
    return unlink(path_to_change(context, file)) == 0 ? 0 : errno;
}

static void host_take(void *context, enum host_file file, struct recipient recipient)
{
    struct playground *playground = context;
    if (file == FILE_NOTICE && playground->sysconf.present) {
        notice_take(playground_path(playground, file), &playground->notice_seen, recipient);
    } else if (file == FILE_MAIL && playground->spool && spool_has_mail(playground->spool) &&
               config_says(playground->options, "mail", "on")) {
        spool_take(playground->spool, recipient);
    }
}

static void host_choose_bones(void *context, const char *level)
{
    playground_choose_bones(context, level);
}

static void host_choose_draft(void *context, const char *name)
{
    playground_choose_draft(context, name);
}

static void host_choose_ending(void *context, int64_t start, int64_t end)
{
    playground_choose_ending(context, start, end);
}

static int host_exclude_others(void *context, bool excluded)
{
    const struct playground *playground = context;
    return locks_exclude(playground->locks, excluded);
}

bool host_set_clock(struct playground *playground, struct text *error)
{
    enum { LATEST_YEARS = 1000, SECONDS_PER_YEAR = 365 * 24 * 3600 };
    const char *setting = getgid() == getegid() && getuid() == geteuid() ? getenv("TENETHACK_CLOCK") : NULL;
    const char *trouble = NULL;
    if (setting) {
        playground->clock_shift =
            strtonum(setting, 0, (long long)LATEST_YEARS * SECONDS_PER_YEAR, &trouble) - time(NULL);
    }
    if (trouble) {
        text_format(error, "TENETHACK_CLOCK is %s: it must be a number of seconds since 1970", trouble);
    }
    return !trouble;
}

struct host host_in(struct playground *playground)
{
    return (struct host){
        .context = playground,
        .user_id = (int)getuid(),
        .logs = playground->sysconf.logs,
        .bones_pools = playground->sysconf.bones_pools,
        .now = host_now,
        .utc_offset = host_utc_offset,
        .read = host_read,
        .append = host_append,
        .replace = host_replace,
        .move = host_move,
        .remove = host_remove,
        .take = host_take,
        .choose_bones = host_choose_bones,
        .choose_draft = host_choose_draft,
        .choose_ending = host_choose_ending,
        .exclude_others = host_exclude_others,
    };
}

void host_log_error(struct playground *playground, const char *reason)
{
    struct text line = {0};
    text_format(&line, "%" PRId64 " " GAME_VERSION " %s turn 0: ", host_now(playground),
                playground->name.bytes ? playground->name.bytes : "-");
    text_add_clean(&line, reason, strlen(reason));
    text_add_char(&line, '\n');
    host_append(playground, FILE_ERRORLOG, &line);
    text_free(&line);
}

void host_note_crash(const struct playground *playground)
{
    /* A crash while the journal is being replayed comes before anything has been appended to it. */
    const char *path = playground->paths[FILE_JOURNAL].bytes;
    int journal = playground->journal >= 0 || !path ? playground->journal : open(path, O_WRONLY | O_APPEND);
    if (journal >= 0) {
        file_append(journal, &(struct text){.bytes = JOURNAL_CRASH_LINE, .length = strlen(JOURNAL_CRASH_LINE)});
    }
}
