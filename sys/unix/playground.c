/*
 * The playground's layout and locks.
 *
 * Every lock is the kernel's, on one byte of one empty file, so none outlives its process and none
 * needs clearing away. The first byte guards the shared files; a player's name picks another.
 */
#include "sys/unix/playground.h"

#include "sys/unix/arguments.h"
#include "sys/unix/files.h"
#include "sys/unix/logs.h"
#include "sys/unix/template.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum {
    LOCK_FILE_MODE = 0666,
    SHARED_FILES_BYTE = 0,
    LOCK_RETRY_MS = 20,
    PLAYER_PATIENCE_MS = 2500, /* a game that has been hung up on is gone within two seconds */
    SHARED_PATIENCE_MS = 10000
};

static bool find_folder(struct text *folder, const char *chosen, struct text *error)
{
    static const char *const variables[] = {"TENETHACKDIR", "NETHACKDIR", "HACKDIR"};
    for (int i = 0; i < COUNT_OF(variables) && !chosen; i++) {
        const char *value = getenv(variables[i]);
        chosen = value && *value ? value : NULL;
    }
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (chosen && *chosen) {
        text_add(folder, chosen);
    } else if (chosen) {
        text_add(error, "-d needs the name of a folder");
    } else if (data && *data == '/') {
        text_format(folder, "%s/tenethack", data);
    } else if (home && *home) {
        text_format(folder, "%s/.local/share/tenethack", home);
    } else {
        text_add(error, "HOME is not set, so there is nowhere to keep games; name a folder with -d");
    }
    return folder->length > 0;
}

static const char *path_in(const struct playground *playground, const char *name, struct text *path)
{
    text_truncate(path, 0);
    text_format(path, "%s/%s", playground->folder.bytes, name);
    return path->bytes;
}

/* A sysconf that is there but unreadable must stop the game, or everyone would be a wizard. */
static bool read_sysconf(struct playground *playground, struct text *error)
{
    struct text path = {0};
    struct text contents = {0};
    playground->sysconf = sysconf_for_home();
    int cause = file_read_at_most(path_in(playground, "sysconf", &path), LARGEST_SYSCONF, &contents);
    bool failed = cause && access(path.bytes, F_OK) == 0;
    if (failed) {
        text_add(error, "cannot read ");
        text_add_quoted(error, path.bytes, LONGEST_QUOTE);
        text_format(error, ": %s", strerror(cause));
    } else if (!cause) {
        sysconf_parse(&playground->sysconf, &contents, &playground->complaints);
    }
    text_free(&contents);
    text_free(&path);
    return !failed;
}

bool playground_find(struct playground *playground, const char *chosen, struct text *error)
{
    return find_folder(&playground->folder, chosen, error) && read_sysconf(playground, error);
}

/* On failure `path` is where the trouble lies. */
static int prepare(struct playground *playground, struct text *path)
{
    static const char *const folders[] = {"save", "bones", "dumplog"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (access(path_in(playground, folders[i], path), W_OK | X_OK) == 0) {
            continue;
        }
        int cause = errno == ENOENT ? folder_make(path->bytes) : errno;
        if (cause) {
            return cause;
        }
    }
    playground->locks = open(path_in(playground, "lock", path), O_RDWR | O_CREAT, LOCK_FILE_MODE);
    return playground->locks < 0 ? errno : 0;
}

bool playground_open(struct playground *playground, struct text *error)
{
    struct text path = {0};
    int cause = prepare(playground, &path);
    if (cause) {
        text_add(error, "cannot write to the playground, at ");
        text_add_quoted(error, path.bytes, LONGEST_QUOTE);
        text_format(error, ": %s", strerror(cause));
    }
    text_free(&path);
    return !cause;
}

static struct flock lock_on(off_t byte, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

/* EAGAIN if someone else still holds it when patience runs out. */
static int set_lock(const struct playground *playground, struct flock lock, int patience)
{
    for (int waited = 0; fcntl(playground->locks, F_SETLK, &lock) != 0; waited += LOCK_RETRY_MS) {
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

bool playground_claim(struct playground *playground, const char *name, struct text *error)
{
    text_add(&playground->name, name);
    add_file_name(&playground->player, name);
    uLong hash = crc32(0, (const Bytef *)text_string(&playground->player), (uInt)playground->player.length);
    struct flock lock = lock_on(SHARED_FILES_BYTE + 1 + (off_t)(hash % (INT32_MAX - 1)), F_WRLCK);
    int cause = set_lock(playground, lock, PLAYER_PATIENCE_MS);
    if (cause == EAGAIN) {
        text_format(error, "%s is already playing", name);
        if (fcntl(playground->locks, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK && lock.l_pid > 0) {
            text_format(error, ", in process %ld", (long)lock.l_pid);
        }
        text_add(error, "; save that game first, or choose another name with -u");
    } else if (cause) {
        text_format(error, "cannot lock %s's game: %s", name, strerror(cause));
    }
    return !cause;
}

void playground_choose_bones(struct playground *playground, const char *level)
{
    struct text *path = &playground->paths[FILE_BONES];
    path_in(playground, "bones/", path);
    add_file_name(path, level);
    text_truncate(&playground->paths[FILE_BAD_BONES], 0);
    text_format(&playground->paths[FILE_BAD_BONES], "%s.bad", path->bytes);
}

void playground_choose_draft(struct playground *playground, const char *name)
{
    struct text *path = &playground->paths[FILE_DRAFT];
    path_in(playground, "levels/", path);
    add_file_name(path, name);
    text_add(path, ".des");
}

/* If a folder cannot be made, the writing of its file will say why. */
void playground_choose_ending(struct playground *playground, int64_t start, int64_t end)
{
    for (enum host_file file = FILE_DUMPLOG; file <= FILE_REPLAY; file++) {
        const char *template = logs_template(&playground->sysconf, file);
        struct text *path = &playground->paths[file];
        path_in(playground, "", path);
        text_truncate(path, *template == '/' ? 0 : path->length);
        template_expand(template, &(struct placeholders){playground->name.bytes, start, end}, path);
        char *last_slash = strrchr(path->bytes, '/');
        if (last_slash) {
            *last_slash = '\0';
            folder_make(path->bytes);
            *last_slash = '/';
        }
    }
}

int playground_exclude_others(struct playground *playground, bool excluded)
{
    return set_lock(playground, lock_on(SHARED_FILES_BYTE, excluded ? F_WRLCK : F_UNLCK), SHARED_PATIENCE_MS);
}

void playground_close(struct playground *playground)
{
    int journal = playground->journal;
    playground->journal = -1;
    if (journal >= 0) {
        close(journal);
    }
    if (playground->locks >= 0) {
        close(playground->locks);
    }
    sysconf_free(&playground->sysconf);
    text_free(&playground->complaints);
    text_free(&playground->folder);
    text_free(&playground->player);
    text_free(&playground->name);
    for (int file = 0; file < FILE_COUNT; file++) {
        text_free(&playground->paths[file]);
    }
}

const char *playground_path(struct playground *playground, enum host_file file)
{
    static const char *const names[FILE_COUNT] = {
        [FILE_CHECKPOINT] = "save",   [FILE_JOURNAL] = "journal", [FILE_LOGFILE] = "logfile",
        [FILE_LIVELOG] = "livelog",   [FILE_RECORD] = "record",   [FILE_XLOGFILE] = "xlogfile",
        [FILE_ERRORLOG] = "errorlog",
    };
    struct text *path = &playground->paths[file];
    if (path->length > 0) {
        return path->bytes;
    }
    if (file == FILE_CHECKPOINT || file == FILE_JOURNAL) {
        text_format(path, "%s/save/%s.%s", playground->folder.bytes, playground->player.bytes, names[file]);
    } else if (file == FILE_CLAIMED_BONES) {
        text_format(path, "%s/bones/%s.claimed", playground->folder.bytes, playground->player.bytes);
    } else {
        path_in(playground, names[file], path);
    }
    return path->bytes;
}
