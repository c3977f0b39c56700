/* The playground's layout. */
#include "sys/unix/playground.h"

#include "sys/unix/arguments.h"
#include "sys/unix/files.h"
#include "sys/unix/locks.h"
#include "sys/unix/template.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { LOCK_FILE_MODE = 0666 };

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

/* Starts a path afresh with what comes before one of the sysconf's settings. */
static void start_path(const struct playground *playground, const char *setting, struct text *path)
{
    text_truncate(path, 0);
    if (*setting != '/') {
        text_format(path, "%s%s", playground->folder.bytes, *setting ? "/" : "");
    }
}

const char *playground_join(const struct playground *playground, const char *folder, const char *file,
                            struct text *path)
{
    folder = folder ? folder : "";
    start_path(playground, folder, path);
    text_format(path, "%s%s%s", folder, file ? "/" : "", file ? file : "");
    return path->bytes;
}

static void expand(const struct playground *playground, const char *template, int64_t start, int64_t end,
                   struct text *path)
{
    start_path(playground, template, path);
    template_expand(template, &(struct placeholders){text_string(&playground->name), start, end}, path);
}

void playground_resolve(const struct playground *playground, const char *template, struct text *path)
{
    if (template) {
        expand(playground, template, 0, 0, path);
    }
}

/* A sysconf that is there but unreadable must stop the game, or everyone would be a wizard. */
static bool read_sysconf(struct playground *playground, struct text *error)
{
    struct text path = {0};
    struct text contents = {0};
    playground->sysconf = sysconf_for_home();
    int cause = file_read_at_most(playground_join(playground, NULL, "sysconf", &path), LARGEST_SYSCONF, &contents);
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
    const struct sysconf *sysconf = &playground->sysconf;
    const char *const folders[] = {sysconf->save_folder, sysconf->bones_folder, sysconf->log_folder, "dumplog"};
    /* A server may keep its dumplogs anywhere, and its playground read-only. */
    for (int i = 0; i < COUNT_OF(folders) - sysconf->present; i++) {
        if (access(playground_join(playground, folders[i], NULL, path), W_OK | X_OK) == 0) {
            continue;
        }
        int cause = errno == ENOENT ? folder_make(path->bytes) : errno;
        if (cause) {
            return cause;
        }
    }
    playground->locks =
        open(playground_join(playground, sysconf->log_folder, "lock", path), O_RDWR | O_CREAT, LOCK_FILE_MODE);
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

bool playground_claim(struct playground *playground, const char *name, struct text *error)
{
    text_add(&playground->name, name);
    add_file_name(&playground->player, name);
    playground_resolve(playground, playground->sysconf.whereis, &playground->whereis);
    playground_resolve(playground, playground->sysconf.extra_info, &playground->extra_info);
    return locks_claim(playground->locks, name, playground->sysconf.most_players, error);
}

void playground_choose_bones(struct playground *playground, const char *level)
{
    struct text *path = &playground->paths[FILE_BONES];
    playground_join(playground, playground->sysconf.bones_folder, "", path);
    add_file_name(path, level);
    text_truncate(&playground->paths[FILE_BAD_BONES], 0);
    text_format(&playground->paths[FILE_BAD_BONES], "%s.bad", path->bytes);
}

void playground_choose_draft(struct playground *playground, const char *name)
{
    struct text *path = &playground->paths[FILE_DRAFT];
    playground_join(playground, "levels", "", path);
    add_file_name(path, name);
    text_add(path, ".des");
}

/* If a folder cannot be made, the writing of its file will say why. */
void playground_choose_ending(struct playground *playground, int64_t start, int64_t end)
{
    const struct sysconf *sysconf = &playground->sysconf;
    const char *const templates[] = {[FILE_DUMPLOG] = sysconf->dumplog,
                                     [FILE_HTML_DUMPLOG] = sysconf->html_dumplog,
                                     [FILE_REPLAY] = sysconf->replay};
    for (enum host_file file = FILE_DUMPLOG; file <= FILE_REPLAY; file++) {
        struct text *path = &playground->paths[file];
        expand(playground, templates[file], start, end, path);
        char *last_slash = strrchr(path->bytes, '/');
        if (last_slash) {
            *last_slash = '\0';
            folder_make(path->bytes);
            *last_slash = '/';
        }
    }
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
    text_free(&playground->whereis);
    text_free(&playground->extra_info);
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
        playground_join(playground, playground->sysconf.save_folder, playground->player.bytes, path);
        text_format(path, ".%s", names[file]);
    } else if (file == FILE_CLAIMED_BONES) {
        playground_join(playground, playground->sysconf.bones_folder, playground->player.bytes, path);
        text_add(path, ".claimed");
    } else if (file == FILE_NOTICE) {
        playground_resolve(playground, playground->sysconf.admin_message, path);
    } else {
        playground_join(playground, playground->sysconf.log_folder, names[file], path);
    }
    return path->bytes;
}
