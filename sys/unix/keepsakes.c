/* The config file, the hints that a player has had, and the last hero. */
#include "sys/unix/keepsakes.h"

#include "sys/unix/config.h"
#include "sys/unix/files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_MODE = 0644, PERMISSION_BITS = 0777 };

/* Appends nothing if this session has no such file. */
static void add_path(struct session *session, enum kept file, struct text *path)
{
    struct playground *playground = &session->playground;
    if (file == KEPT_CONFIG) {
        config_path(&session->arguments, path);
    } else if (file == KEPT_HINTS && playground->player.length > 0) {
        /* The logs are where a server is sure to let the game write. */
        playground_join(playground, playground->sysconf.log_folder, "hints/", path);
        text_add(path, playground->player.bytes);
    } else if (file == KEPT_LAST_HERO && !playground->sysconf.present && playground->folder.length > 0) {
        playground_join(playground, NULL, "last-hero", path);
    }
}

/* Why what is at a path, if anything, cannot be written anew; or NULL. */
static const char *unfit(const struct text *path, struct stat *status)
{
    *status = (struct stat){.st_mode = USUAL_MODE};
    if (path->length == 0) {
        return "there is no config file";
    }
    if (stat(path->bytes, status) != 0) {
        return errno == ENOENT ? NULL : strerror(errno);
    }
    if (!S_ISREG(status->st_mode)) {
        return "it is not a plain file";
    }
    return access(path->bytes, R_OK | W_OK) == 0 ? NULL : strerror(errno);
}

bool keepsake_load(void *context, enum kept file, struct text *contents, struct text *error)
{
    struct text path = {0};
    struct stat status;
    add_path(context, file, &path);
    const char *fault = unfit(&path, &status);
    int cause = fault ? 0 : file_read_at_most(path.bytes, LARGEST_CONFIG, contents);
    if (cause && cause != ENOENT) {
        fault = strerror(cause);
    } else if (strlen(text_string(contents)) < contents->length) {
        fault = "it is not plain text";
    }
    text_add(error, fault ? fault : "");
    text_free(&path);
    return !fault;
}

/* By access(), so that a setgid game writes only where its player could. */
static int prepare_folder(const char *path, enum kept file)
{
    const char *slash = strrchr(path, '/');
    struct text folder = {0};
    text_add_bytes(&folder, path, slash ? (size_t)(slash - path) + 1 : 0);
    text_add_char(&folder, '.');
    int cause = 0;
    if (file == KEPT_CONFIG) {
        cause = access(folder.bytes, W_OK | X_OK) == 0 ? 0 : errno;
    } else if (file == KEPT_HINTS) {
        cause = folder_make(folder.bytes);
    }
    text_free(&folder);
    return cause;
}

bool keepsake_store(void *context, enum kept file, const struct text *contents, struct text *error)
{
    struct text path = {0};
    struct stat status;
    add_path(context, file, &path);
    const char *fault = unfit(&path, &status);
    if (!fault) {
        /* A config file is often a link into a repository, and should stay one. */
        char *resolved = realpath(path.bytes, NULL);
        const char *target = resolved ? resolved : path.bytes;
        int cause = prepare_folder(target, file);
        if (!cause) {
            cause =
                (file == KEPT_CONFIG ? file_replace : file_publish)(target, contents, status.st_mode & PERMISSION_BITS);
        }
        fault = cause ? strerror(cause) : NULL;
        free(resolved);
    }
    text_add(error, fault ? fault : "");
    text_free(&path);
    return !fault;
}
