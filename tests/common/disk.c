/* Reading, writing and finding files. */
#include "tests/common/disk.h"

#include "base/list.h"
#include "tests/common/test.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { FOLDER_MODE = 0777, PERMISSIONS = 07777 };

static struct text *kept_text(void)
{
    static struct list kept;
    struct text *text = allocate(1, sizeof *text);
    list_append(&kept, text);
    text_extend(text, 0);
    return text;
}

const char *formatted(const char *format, ...)
{
    struct text *text = kept_text();
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
    return text_string(text);
}

const struct text *disk_read(const char *path)
{
    struct text *contents = kept_text();
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot read %s", path);
        return contents;
    }
    char block[BUFSIZ];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) {
        text_add_bytes(contents, block, count);
    }
    fclose(file);
    return contents;
}

const char *disk_text(const char *path)
{
    return disk_mode(path) < 0 ? "" : text_string(disk_read(path));
}

void disk_write(const char *path, const struct text *bytes)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        mkdir(formatted("%.*s", (int)(slash - path), path), FOLDER_MODE);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(text_string(bytes), 1, bytes->length, file), bytes->length);
    assert_int_equal(fclose(file), 0);
}

void disk_write_text(const char *path, const char *contents)
{
    disk_write(path, &(struct text){.bytes = (char *)contents, .length = strlen(contents)});
}

int disk_mode(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (int)(status.st_mode & PERMISSIONS) : -1;
}

const char *disk_match(const char *pattern, int index)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const char *path = (size_t)index < found.gl_pathc ? formatted("%s", found.gl_pathv[index]) : NULL;
    globfree(&found);
    return path;
}

int disk_count(const char *pattern)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

int occurrences(const char *text, const char *piece)
{
    int count = 0;
    for (; (text = strstr(text, piece)); text++) {
        count++;
    }
    return count;
}
