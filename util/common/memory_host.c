/* A host whose files are in memory. */
#include "util/common/memory_host.h"

#include <bsd/string.h>
#include <errno.h>

/* Noon on the first day of 2030. */
enum { FIRST_MOMENT = 1893499200, USER_ID = 1000 };

static int64_t now(void *context)
{
    return ((const struct memory_host *)context)->time;
}

static int utc_offset(void *context, int64_t time)
{
    (void)time;
    return ((const struct memory_host *)context)->utc_offset;
}

static int read_file(void *context, enum host_file file, int64_t offset, struct text *out)
{
    const struct memory_host *memory = context;
    int64_t length = (int64_t)memory->files[file].length;
    int64_t start = offset >= 0 ? offset : length + offset;
    start = start < 0 ? 0 : start;
    if (start < length) {
        text_add_bytes(out, memory->files[file].bytes + start, (size_t)(length - start));
    }
    return memory->exists[file] ? 0 : ENOENT;
}

static int append_file(void *context, enum host_file file, const struct text *bytes)
{
    struct memory_host *memory = context;
    if (!memory->failure[file]) {
        text_add_bytes(&memory->files[file], bytes->bytes, bytes->length);
        memory->exists[file] = true;
        memory->written_at[file] = ++memory->writes;
    }
    return memory->failure[file];
}

static int remove_file(void *context, enum host_file file)
{
    struct memory_host *memory = context;
    if (!memory->failure[file]) {
        text_free(&memory->files[file]);
        memory->exists[file] = false;
    }
    return memory->failure[file];
}

static int replace_file(void *context, enum host_file file, const struct text *bytes)
{
    remove_file(context, file);
    return append_file(context, file, bytes);
}

static int move_file(void *context, enum host_file from, enum host_file to)
{
    struct memory_host *memory = context;
    bool found = memory->exists[from] && !(from == FILE_BONES && memory->wrong_shelf);
    int failure = found ? replace_file(context, to, &memory->files[from]) : ENOENT;
    return failure ? failure : remove_file(context, from);
}

static void take_file(void *context, enum host_file file, struct recipient recipient)
{
    const struct memory_host *memory = context;
    recipient.receive(recipient.context, &memory->files[file]);
    remove_file(context, file);
}

static void choose_bones(void *context, const char *level)
{
    struct memory_host *memory = context;
    if (!memory->exists[FILE_BONES]) {
        strlcpy(memory->shelf, level, sizeof memory->shelf);
    }
    memory->wrong_shelf = strcmp(memory->shelf, level) != 0;
}

/* It has one level file, which answers to any name. */
static void choose_draft(void *context, const char *name)
{
    (void)context;
    (void)name;
}

static void choose_ending(void *context, int64_t start, int64_t end)
{
    (void)context;
    (void)start;
    (void)end;
}

static int exclude_others(void *context, bool excluded)
{
    struct memory_host *memory = context;
    memory->excluding = excluded && !memory->lock_failure;
    return memory->lock_failure;
}

struct memory_host *memory_host_new(void)
{
    struct memory_host *memory = allocate(1, sizeof *memory);
    memory->time = FIRST_MOMENT;
    memory->host = (struct host){
        .context = memory,
        .user_id = USER_ID,
        .logs = {.livelog_classes = ~0, .most_scores = 100, .scores_per_person = 3, .least_points = 1},
        .now = now,
        .utc_offset = utc_offset,
        .read = read_file,
        .append = append_file,
        .replace = replace_file,
        .move = move_file,
        .remove = remove_file,
        .take = take_file,
        .choose_bones = choose_bones,
        .choose_draft = choose_draft,
        .choose_ending = choose_ending,
        .exclude_others = exclude_others,
    };
    return memory;
}

struct memory_host *memory_host_copy(const struct memory_host *original)
{
    struct memory_host *memory = memory_host_new();
    memory->time = original->time;
    memcpy(memory->shelf, original->shelf, sizeof memory->shelf);
    for (enum host_file file = FILE_CHECKPOINT; file < FILE_COUNT; file++) {
        if (original->exists[file]) {
            append_file(memory, file, &original->files[file]);
        }
    }
    return memory;
}

void memory_host_free(struct memory_host *memory)
{
    for (enum host_file file = FILE_CHECKPOINT; file < FILE_COUNT; file++) {
        text_free(&memory->files[file]);
    }
    free(memory);
}
