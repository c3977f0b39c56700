/* The playground's layout. */
#include "sys/unix/playground.h"

#include "sys/unix/arguments.h"
#include "sys/unix/files.h"
#include "sys/unix/locks.h"
#include "sys/unix/logs.h"
#include "sys/unix/template.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_FILE_MODE = 0666, ERROR_LOG_MODE = 0644 };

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

void playground_resolve(const struct playground *playground, const char *setting, const char *usual, struct text *path)
{
    const char *template = setting ? setting : usual;
    if (template && *template != '/') {
        text_format(path, "%s%s", playground->folder.bytes, *template ? "/" : "");
    }
    template_expand(template ? template : "", &(struct placeholders){.name = text_string(&playground->name)}, path);
}

/* Starts a path afresh with a folder that the sysconf may have moved, and adds a file's name. */
static const char *path_under(const struct playground *playground, const char *setting, const char *usual,
                              const char *file, struct text *path)
{
    text_truncate(path, 0);
    const char *folder = setting ? setting : usual;
    if (*folder != '/') {
        text_format(path, "%s%s", playground->folder.bytes, *folder ? "/" : "");
    }
    text_format(path, "%s%s%s", folder, *file ? "/" : "", file);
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
    const struct sysconf *sysconf = &playground->sysconf;
    const char *const folders[][2] = {
        {sysconf->save_folder, "save"}, {sysconf->bones_folder, "bones"}, {sysconf->log_folder, ""}, {NULL, "dumplog"}};
    /* A server may keep its dumplogs anywhere, and its playground read-only. */
    for (int i = 0; i < COUNT_OF(folders) - sysconf->present; i++) {
        if (access(path_under(playground, folders[i][0], folders[i][1], "", path), W_OK | X_OK) == 0) {
            continue;
        }
        int cause = errno == ENOENT ? folder_make(path->bytes) : errno;
        if (cause) {
            return cause;
        }
    }
    playground->locks =
        open(path_under(playground, sysconf->log_folder, "", "lock", path), O_RDWR | O_CREAT, LOCK_FILE_MODE);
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
    playground_resolve(playground, playground->sysconf.whereis, NULL, &playground->whereis);
    playground_resolve(playground, playground->sysconf.extra_info, NULL, &playground->extra_info);
    return locks_claim(playground->locks, name, playground->sysconf.most_players, error);
}

void playground_log_error(struct playground *playground, const char *reason)
{
    struct text line = {0};
    text_format(&line, "%" PRId64 " " GAME_VERSION " %s turn 0: ", time(NULL) + playground->clock_shift,
                playground->name.bytes ? playground->name.bytes : "-");
    text_add_clean(&line, reason, strlen(reason));
    text_add_char(&line, '\n');
    int descriptor = open(playground_path(playground, FILE_ERRORLOG), O_WRONLY | O_APPEND | O_CREAT, ERROR_LOG_MODE);
    if (descriptor >= 0) {
        file_append(descriptor, &line);
        close(descriptor);
    }
    text_free(&line);
}

void playground_choose_bones(struct playground *playground, const char *level)
{
    struct text *path = &playground->paths[FILE_BONES];
    path_under(playground, playground->sysconf.bones_folder, "bones", "", path);
    text_add_char(path, '/');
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
    return locks_exclude(playground->locks, excluded);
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
        path_under(playground, playground->sysconf.save_folder, "save", playground->player.bytes, path);
        text_format(path, ".%s", names[file]);
    } else if (file == FILE_CLAIMED_BONES) {
        path_under(playground, playground->sysconf.bones_folder, "bones", playground->player.bytes, path);
        text_add(path, ".claimed");
    } else if (file == FILE_NOTICE) {
        playground_resolve(playground, playground->sysconf.admin_message, "admin_msg", path);
    } else {
        path_under(playground, playground->sysconf.log_folder, "", names[file], path);
    }
    return path->bytes;
}
