/* Reading, extending and replacing files. */
#include "sys/unix/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BLOCK = 4096, LARGEST_READ = 64 << 20, FOLDER_MODE = 0777 };

/* The size is only a hint, so that a pipe can be read too. */
static int read_to_end(int descriptor, size_t expected, size_t limit, struct text *out)
{
    size_t start = out->length;
    for (size_t room = expected + 1; expected <= limit && out->length - start <= limit; room = READ_BLOCK) {
        size_t before = out->length;
        ssize_t count = read(descriptor, text_extend(out, room), room);
        int cause = errno;
        text_truncate(out, before + (count > 0 ? (size_t)count : 0));
        if (count == 0 || (count < 0 && cause != EINTR)) {
            return count == 0 ? 0 : cause;
        }
    }
    return EFBIG;
}

static int read_from(int descriptor, int64_t offset, size_t limit, struct text *out)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return errno;
    }
    int64_t start = offset < 0 ? status.st_size + offset : offset;
    start = start < 0 ? 0 : start;
    if (start > 0 && lseek(descriptor, start, SEEK_SET) < 0) {
        return errno;
    }
    return read_to_end(descriptor, start < status.st_size ? (size_t)(status.st_size - start) : 0, limit, out);
}

int descriptor_read(int descriptor, size_t limit, struct text *out)
{
    return read_from(descriptor, 0, limit, out);
}

static int read_path(const char *path, int64_t offset, size_t limit, struct text *out)
{
    int descriptor = open(path, O_RDONLY | O_NOCTTY);
    if (descriptor < 0) {
        return errno;
    }
    int cause = read_from(descriptor, offset, limit, out);
    close(descriptor);
    return cause;
}

int file_read(const char *path, int64_t offset, struct text *out)
{
    return read_path(path, offset, LARGEST_READ, out);
}

int file_read_at_most(const char *path, size_t limit, struct text *out)
{
    return read_path(path, 0, limit, out);
}

/* A short write is followed by another only to learn why it was short. */
static int write_all(int descriptor, const struct text *bytes, size_t *written)
{
    while (*written < bytes->length) {
        ssize_t count = write(descriptor, bytes->bytes + *written, bytes->length - *written);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        *written += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

int file_append(int descriptor, const struct text *bytes)
{
    size_t written = 0;
    int cause = write_all(descriptor, bytes, &written);
    if (cause && written > 0 && ftruncate(descriptor, lseek(descriptor, 0, SEEK_CUR) - (off_t)written) != 0) {
        return errno;
    }
    return cause;
}

static int write_new(const char *path, const struct text *bytes, mode_t mode, bool synced)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
    if (descriptor < 0) {
        return errno;
    }
    /* Some file systems have no modes, and the contents matter more. */
    fchmod(descriptor, mode);
    int cause = write_all(descriptor, bytes, &(size_t){0});
    if (!cause && synced && fsync(descriptor) != 0) {
        cause = errno;
    }
    close(descriptor);
    return cause;
}

static int replace(const char *path, const struct text *bytes, mode_t mode, bool synced)
{
    struct text draft = {0};
    text_format(&draft, "%s.new", path);
    int cause = write_new(draft.bytes, bytes, mode, synced);
    if (!cause && rename(draft.bytes, path) != 0) {
        cause = errno;
    }
    if (cause) {
        unlink(draft.bytes);
    }
    text_free(&draft);
    return cause;
}

int file_replace(const char *path, const struct text *bytes, mode_t mode)
{
    return replace(path, bytes, mode, true);
}

int file_publish(const char *path, const struct text *bytes, mode_t mode)
{
    return replace(path, bytes, mode, false);
}

static int make_one_folder(const char *path)
{
    return mkdir(path, FOLDER_MODE) == 0 || errno == EEXIST ? 0 : errno;
}

int folder_make(const char *path)
{
    int cause = make_one_folder(path);
    const char *last_slash = strrchr(path, '/');
    if (cause != ENOENT || !last_slash || last_slash == path) {
        return cause;
    }
    struct text parent = {0};
    text_add_bytes(&parent, path, (size_t)(last_slash - path));
    cause = folder_make(parent.bytes);
    text_free(&parent);
    return cause ? cause : make_one_folder(path);
}
