/* Changing the settings in the text of a config file, and nothing else in it. */
#include "ui/settings/bindings.h"
#include "ui/settings/directives.h"
#include "ui/settings/saving.h"
#include "ui/settings/words.h"

#include <strings.h>

enum list_kind { LIST_OTHER, LIST_OPTIONS, LIST_BINDINGS };

struct rewriting {
    const struct options *before, *now;
    struct text *out;
    const char *newline;
    enum list_kind list; /* of the directive being read */
    bool continued, in_section;
    int entries;
    /* What has been put right where it stood, with no section after it that might undo that. */
    struct list options_placed;
    bool keys_placed[BINDABLE_KEYS];
};

bool option_is_editable(const struct option *option)
{
    return strcmp(option->name, "name") != 0;
}

static bool differs(const struct option *option, const struct options *a, const struct options *b)
{
    struct text in_a = {0};
    struct text in_b = {0};
    add_option_value(a, option, &in_a);
    add_option_value(b, option, &in_b);
    bool different = option_is_editable(option) && strcmp(text_string(&in_a), text_string(&in_b)) != 0;
    text_free(&in_a);
    text_free(&in_b);
    return different;
}

bool options_are_unsaved(const struct ui *ui)
{
    const struct options *options = ui->options;
    for (int i = 0; i < options->binding_count; i++) {
        if (options->bindings[i].unsaved) {
            return true;
        }
    }
    EACH_OPTION (option) {
        if (differs(option, &ui->options_saved, options)) {
            return true;
        }
    }
    return false;
}

static void add_setting(struct text *out, const struct options *options, const struct option *option)
{
    struct text value = {0};
    add_option_value(options, option, &value);
    const char *said = text_string(&value);
    if (option->kind == &switch_option) {
        text_format(out, "%s%s", strcmp(said, "on") == 0 ? "" : "!", option->name);
    } else if (option->kind == &symbol_option && strchr(" ,\\", *said)) {
        text_format(out, "%s:%d", option->name, *said);
    } else {
        text_format(out, "%s:%s", option->name, said);
    }
    text_free(&value);
}

static void add_binding(struct text *out, const struct binding *binding)
{
    if (binding->key == META || key_among(binding->key & ~META, ",#")) {
        text_add_number(out, binding->key);
    } else {
        add_key_name(out, binding->key);
    }
    text_add_char(out, ':');
    add_binding_name(out, binding);
}

static bool replace_option(struct rewriting *rewriting, char *entry)
{
    split_at(entry, ":=");
    const char *name = trimmed(entry + (*entry == '!'));
    const struct option *option = option_named(name);
    option = option || strncasecmp(name, "no", 2) != 0 ? option : option_named(name + 2);
    if (!option || !differs(option, rewriting->before, rewriting->now)) {
        return false;
    }
    add_setting(rewriting->out, rewriting->now, option);
    list_append(&rewriting->options_placed, (void *)option);
    return true;
}

static bool replace_binding(struct rewriting *rewriting, char *entry)
{
    char *colon = strrchr(entry, ':');
    if (!colon) {
        return false;
    }
    *colon = '\0';
    const struct binding *binding = binding_of(rewriting->now, key_named(trimmed(entry)));
    if (!binding || !binding->unsaved) {
        return false;
    }
    add_binding(rewriting->out, binding);
    rewriting->keys_placed[binding->key] = true;
    return true;
}

/* Copies the entries of a list that come before `end`, and returns how far it got. */
static const char *copy_entries(struct rewriting *rewriting, const char *at, const char *end)
{
    struct text entry = {0};
    while (at < end && rewriting->entries++ < MOST_SETTINGS) {
        const char *start = at + strspn(at, BLANKS ",");
        start -= start > at && start[-1] == ',' && *start == ':';
        const char *comma = start < end ? memchr(start + 1, ',', (size_t)(end - start - 1)) : NULL;
        if (start >= end || (!comma && rewriting->continued)) {
            break;
        }
        size_t length = without_blanks(start, (size_t)((comma ? comma : end) - start));
        text_add_bytes(rewriting->out, at, (size_t)(start - at));
        text_truncate(&entry, 0);
        text_add_bytes(&entry, start, length);
        if (!(rewriting->list == LIST_OPTIONS ? replace_option : replace_binding)(rewriting, entry.bytes)) {
            text_add_bytes(rewriting->out, start, length);
        }
        at = start + length;
    }
    text_free(&entry);
    return at;
}

static enum list_kind list_named(const char *name, size_t length)
{
    if (length < SHORTEST_DIRECTIVE) {
        return LIST_OTHER;
    }
    if (strncasecmp(name, "OPTIONS", length) == 0) {
        return LIST_OPTIONS;
    }
    return strncasecmp(name, "BINDINGS", length) == 0 ? LIST_BINDINGS : LIST_OTHER;
}

static void enter_section(struct rewriting *rewriting, const char *name)
{
    rewriting->in_section = name[strspn(name, BLANKS)] != ']';
    list_free(&rewriting->options_placed);
    memset(rewriting->keys_placed, 0, sizeof rewriting->keys_placed);
}

/* Notes what a line begins, and returns where its list does. */
static const char *begin_directive(struct rewriting *rewriting, const char *start)
{
    size_t length = strcspn(start, "=:");
    rewriting->list = start[length] ? list_named(start, without_blanks(start, length)) : LIST_OTHER;
    if (*start == '[') {
        enter_section(rewriting, start + 1);
    }
    return start + length + (start[length] != '\0');
}

static void copy_line(struct rewriting *rewriting, const char *line)
{
    const char *start = line + strspn(line, BLANKS);
    const char *copied = line;
    if (*start != '#') {
        const char *list = rewriting->continued ? start : begin_directive(rewriting, start);
        size_t length = without_blanks(list, strlen(list));
        rewriting->continued = line_continues(list, length);
        if (rewriting->list != LIST_OTHER && !rewriting->in_section) {
            size_t uncommented = length_before_comment(list);
            text_add_bytes(rewriting->out, line, (size_t)(list - line));
            copied = copy_entries(rewriting, list, list + (uncommented < length ? uncommented : length));
        }
    }
    text_add(rewriting->out, copied);
}

static void start_line(struct rewriting *rewriting, const char *directive)
{
    struct text *out = rewriting->out;
    if (out->length > 0 && !ends_with(out->bytes, "\n")) {
        text_add(out, rewriting->newline);
    }
    if (rewriting->continued) {
        text_add(out, rewriting->newline);
    }
    if (rewriting->in_section) {
        text_format(out, "[]%s", rewriting->newline);
    }
    rewriting->continued = rewriting->in_section = false;
    text_format(out, "%s=", directive);
}

/* Adds lines for the preset, or else for the other options, where the file as it now stands would not give them. */
static void add_options(struct rewriting *rewriting, bool preset)
{
    struct options *reread = options_new();
    struct text complaints = {0};
    options_read_file(reread, "", text_string(rewriting->out), &complaints);
    bool new_preset = rewriting->before->preset != rewriting->now->preset;
    EACH_OPTION (option) {
        bool changed = differs(option, rewriting->before, rewriting->now);
        bool wrong = differs(option, reread, rewriting->now);
        bool placed = list_find(&rewriting->options_placed, option) >= 0;
        if (option_is_preset(option) == preset &&
            (new_preset && option->classic ? wrong : changed && (wrong || !placed))) {
            start_line(rewriting, "OPTIONS");
            add_setting(rewriting->out, rewriting->now, option);
            text_add(rewriting->out, rewriting->newline);
        }
    }
    text_free(&complaints);
    options_free(reread);
}

void config_rewrite(const char *old, const struct options *before, const struct options *now, struct text *out)
{
    struct rewriting rewriting = {before, now, out, .newline = strstr(old, "\r\n") ? "\r\n" : "\n"};
    struct text line = {0};
    if (starts_with(old, BYTE_ORDER_MARK)) {
        text_add(out, BYTE_ORDER_MARK);
        old += strlen(BYTE_ORDER_MARK);
    }
    while (*old) {
        text_truncate(&line, 0);
        text_add_bytes(&line, old, strcspn(old, "\n"));
        copy_line(&rewriting, text_string(&line));
        old += line.length;
        if (*old) {
            text_add_char(out, *old++);
        }
    }
    add_options(&rewriting, true);
    add_options(&rewriting, false);
    for (int i = 0; i < now->binding_count; i++) {
        if (now->bindings[i].unsaved && !rewriting.keys_placed[now->bindings[i].key]) {
            start_line(&rewriting, "BIND");
            add_binding(out, &now->bindings[i]);
            text_add(out, rewriting.newline);
        }
    }
    list_free(&rewriting.options_placed);
    text_free(&line);
}
