/* Finding the saved games of whoever runs the program, the latest first. */
#include "sys/unix/saved_games.h"
#include "sys/unix/config.h"
#include "sys/unix/files.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

#define JOURNAL_SUFFIX ".journal"
#define SAVE_SUFFIX ".save"

/* Older ones can still be had by name. */
enum { MOST_LISTED = 40 };

struct candidate {
    struct text stem; /* its path, but for the suffix */
    time_t written;
};

struct candidates {
    struct candidate *at;
    int count;
};

static void consider(struct candidates *found, const struct text *path)
{
    struct stat status;
    bool is_game = ends_with(path->bytes, JOURNAL_SUFFIX) || ends_with(path->bytes, SAVE_SUFFIX);
    if (!is_game || stat(path->bytes, &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != getuid()) {
        return;
    }
    struct text stem = {0};
    text_add_bytes(&stem, path->bytes, (size_t)(strrchr(path->bytes, '.') - path->bytes));
    for (struct candidate *other = found->at; other && other < found->at + found->count; other++) {
        if (strcmp(other->stem.bytes, stem.bytes) == 0) {
            other->written = other->written > status.st_mtime ? other->written : status.st_mtime;
            text_free(&stem);
            return;
        }
    }
    found->at = reallocate(found->at, (size_t)found->count + 1, sizeof *found->at);
    found->at[found->count++] = (struct candidate){stem, status.st_mtime};
}

static int by_recency(const void *a, const void *b)
{
    const struct candidate *first = a;
    const struct candidate *second = b;
    if (first->written == second->written) {
        return strcmp(first->stem.bytes, second->stem.bytes);
    }
    return first->written > second->written ? -1 : 1;
}

static struct candidates find_candidates(const struct playground *playground)
{
    struct candidates found = {0};
    struct text path = {0};
    playground_join(playground, playground->sysconf.save_folder, "", &path);
    size_t folder_length = path.length;
    DIR *folder = opendir(path.bytes);
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        text_truncate(&path, folder_length);
        text_add(&path, entry->d_name);
        consider(&found, &path);
    }
    if (folder) {
        closedir(folder);
    }
    if (found.at) {
        qsort(found.at, (size_t)found.count, sizeof *found.at, by_recency);
    }
    text_free(&path);
    return found;
}

static bool glance(const struct text *stem, const char *suffix, struct saved_game *game)
{
    struct text path = {0};
    struct text contents = {0};
    text_format(&path, "%s%s", stem->bytes, suffix);
    bool known = file_read(path.bytes, 0, &contents) == 0 && game_glance(&contents, &game->name, &game->summary);
    text_free(&contents);
    text_free(&path);
    return known;
}

bool offer_saved_games(struct session *session)
{
    if (session->playground.sysconf.present || !config_says(session->options, "name", "") ||
        !config_says(session->options, "selectsaved", "on")) {
        return true;
    }
    struct candidates found = find_candidates(&session->playground);
    struct saved_game games[MOST_LISTED] = {0};
    int count = 0;
    for (int i = 0; i < found.count; i++) {
        struct text *stem = &found.at[i].stem;
        count += count < MOST_LISTED &&
                 (glance(stem, SAVE_SUFFIX, &games[count]) || glance(stem, JOURNAL_SUFFIX, &games[count]));
        text_free(stem);
    }
    free(found.at);
    bool going_on = ui_offer_games(session->ui, games, count);
    for (int i = 0; i < count; i++) {
        text_free(&games[i].name);
        text_free(&games[i].summary);
    }
    return going_on;
}
