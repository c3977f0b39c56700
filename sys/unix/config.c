/* Gathering the options. */
#include "sys/unix/config.h"

#include "sys/unix/files.h"
#include "sys/unix/identity.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { VARIABLE_COUNT = 2 };

/* A variable of the environment holds either a list of options or, after `@` or from `/`, a path. */
struct variable {
    const char *name;
    const char *list, *path;
};

/* Later ones override earlier ones. */
static struct variable variable_at(int index)
{
    const char *name = index > 0 ? "TENETHACKOPTIONS" : getenv("NETHACKOPTIONS") ? "NETHACKOPTIONS" : "HACKOPTIONS";
    const char *value = getenv(name);
    if (value && (*value == '@' || *value == '/')) {
        return (struct variable){.name = name, .path = value + (*value == '@')};
    }
    return (struct variable){.name = name, .list = value};
}

void config_path(const struct arguments *arguments, struct text *path)
{
    const char *chosen = arguments->config;
    for (int i = VARIABLE_COUNT - 1; i >= 0 && !chosen; i--) {
        chosen = variable_at(i).path;
    }
    const char *home = getenv("HOME");
    if (arguments->no_config) {
        return;
    }
    if (chosen) {
        text_add(path, chosen);
    } else if (home && *home) {
        text_format(path, "%s/.tenethackrc", home);
    }
}

static void add_unreadable(struct text *out, const char *path, int cause)
{
    text_add(out, "cannot read the options file ");
    text_add_quoted(out, path, LONGEST_QUOTE);
    text_format(out, ": %s", strerror(cause));
}

static bool load_file(struct options *options, const struct arguments *arguments, struct text *complaints,
                      struct text *error)
{
    struct text path = {0};
    struct text contents = {0};
    config_path(arguments, &path);
    int cause = arguments->no_config ? 0 : file_read_at_most(text_string(&path), LARGEST_CONFIG, &contents);
    if (!cause && strlen(text_string(&contents)) < contents.length) {
        text_add(complaints, "The options file is not plain text, and was not read.  Save it as UTF-8.\n");
    } else if (!cause) {
        const char *slash = strrchr(text_string(&path), '/');
        options_read_file(options, slash ? slash + 1 : text_string(&path), text_string(&contents), complaints);
    } else if (arguments->config) {
        add_unreadable(error, arguments->config, cause);
    } else if (cause != ENOENT && cause != ENOTDIR) {
        add_unreadable(complaints, text_string(&path), cause);
        text_add_char(complaints, '\n');
    }
    text_free(&contents);
    text_free(&path);
    return !cause || !arguments->config;
}

bool config_load(struct options *options, const struct arguments *arguments, struct text *complaints,
                 struct text *error)
{
    if (!load_file(options, arguments, complaints, error)) {
        return false;
    }
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        struct variable variable = variable_at(i);
        if (variable.list) {
            options_read_list(options, variable.name, variable.list, complaints);
        }
    }
    if (arguments->port && !options_set(options, "windowtype", arguments->port, error)) {
        return false;
    }
    return identity_apply(options, arguments, complaints, error);
}

bool config_says(const struct options *options, const char *name, const char *value)
{
    struct text actual = {0};
    options_get(options, name, &actual);
    bool same = strcasecmp(text_string(&actual), value) == 0;
    text_free(&actual);
    return same;
}
