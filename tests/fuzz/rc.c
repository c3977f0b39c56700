/* Any bytes at all, as a config file: read, matched against, and written back with changes. */
#include "ui/actions.h"
#include "ui/settings/bindings.h"
#include "ui/settings/saving.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT(readability-identifier-naming)

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static struct options *read_config(const struct text *file)
{
    struct options *options = options_new();
    struct text complaints = {0};
    options_read_file(options, "rc", text_string(file), &complaints);
    for (const char *c = text_string(&complaints); *c; c++) {
        require(*c == '\n' || ((unsigned char)*c >= ' ' && *c != DELETE_KEY));
    }
    text_free(&complaints);
    return options;
}

static void match(const struct options *options)
{
    static const char row[] = "3 blessed +0 daggers named aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa (in quiver) {30}";
    patterns_match_row(&options->menu_colors, row);
    patterns_match(&options->message_types, row);
    patterns_match(&options->pickup_exceptions, row);
    patterns_match(&options->query_types, row);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    struct text file = {0};
    struct text rewritten = {0};
    text_add_bytes(&file, bytes, size);
    struct options *options = read_config(&file);
    match(options);

    struct options before = *options;
    options->time = !options->time;
    options->pile_limit = options->pile_limit == 1 ? 2 : 1;
    binding_add(options, (struct binding){.key = 'k', .action = action_named("kick"), .unsaved = true});
    config_rewrite(text_string(&file), &before, options, &rewritten);
    options_free(read_config(&rewritten));

    options_free(options);
    text_free(&rewritten);
    text_free(&file);
    return 0;
}
