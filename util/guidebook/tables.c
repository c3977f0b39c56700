/* The tables of commands, options and conditions, and their places in the book. */
#include "util/guidebook/tables.h"

#include "ui/actions.h"

#define END_MARK "<!-- end -->"

/* As code, in a way that survives a table. */
static void add_code(struct text *out, const char *code, size_t length)
{
    const char *fence = memchr(code, '`', length) ? "``" : "`";
    const char *padding = fence[1] ? " " : "";
    text_format(out, "%s%s", fence, padding);
    for (size_t i = 0; i < length; i++) {
        text_format(out, "%s%c", code[i] == '|' ? "\\" : "", code[i]);
    }
    text_format(out, "%s%s", padding, fence);
}

static void add_codes(struct text *out, const char *words, const char *separator)
{
    for (const char *word = words; *word;) {
        size_t length = strcspn(word, " ");
        text_add(out, word == words ? "" : separator);
        add_code(out, word, length);
        word += length + (word[length] == ' ');
    }
}

static struct shape no_shape(void *context)
{
    (void)context;
    return (struct shape){0};
}

/* The keys are those that the interface itself would bind. */
static void add_keys(struct text *out, const struct action *action, const char *number_pad)
{
    const struct port port = {.shape = no_shape};
    const struct ui_owner owner = {.may_explore = true};
    struct options *options = options_new();
    options_set(options, "number_pad", number_pad, out);
    struct ui *ui = ui_new(&port, options, &owner);
    ui->status.debugging = action->debugging;
    add_keys_of(ui, out, action);
    ui_free(ui);
    options_free(options);
}

static void add_command(struct text *out, const struct action *action)
{
    struct text keys = {0};
    struct text pad_keys = {0};
    add_keys(&keys, action, "0");
    add_keys(&pad_keys, action, "1");
    text_format(out, "| `%s` | ", action->name);
    add_codes(out, text_string(&keys), " ");
    if (!action->debugging) {
        text_add(out, " | ");
        add_codes(out, strcmp(text_string(&keys), text_string(&pad_keys)) == 0 ? "" : text_string(&pad_keys), " ");
    }
    text_format(out, " | %s |\n", action->description);
    text_free(&keys);
    text_free(&pad_keys);
}

static void add_commands(struct text *out, bool debugging)
{
    text_add(out, debugging ? "| Name | Keys | Does |\n|---|---|---|\n"
                            : "| Name | Keys | With digits | Does |\n|---|---|---|---|\n");
    for (const struct action *action = action_table; action->name; action++) {
        if (action->debugging == debugging) {
            add_command(out, action);
        }
    }
}

static void write_commands(struct text *out)
{
    add_commands(out, false);
}

static void write_wizard_commands(struct text *out)
{
    add_commands(out, true);
}

static void add_option(struct text *out, const struct option *option)
{
    text_format(out, "| `%s` | ", option->name);
    if (*option->usual) {
        add_code(out, option->usual, strlen(option->usual));
    }
    if (option->classic) {
        text_add(out, " (");
        add_code(out, option->classic, strlen(option->classic));
        text_add(out, ")");
    }
    text_format(out, " | %s", option->description);
    if (option->words) {
        text_add(out, option->kind == &word_option ? ": " : ": any of ");
        add_codes(out, option->words, ", ");
    } else if (option->kind == &number_option && option->least >= 0) {
        text_format(out, "; at most %d", option->most);
    }
    text_add(out, " |\n");
}

static void write_options(struct text *out)
{
    for (const struct option *option = option_table; option->name; option++) {
        if (option->kind) {
            add_option(out, option);
        } else {
            text_format(out, "%s### %s\n\n| Option | Default | Meaning |\n|---|---|---|\n",
                        option == option_table ? "" : "\n", option->description);
        }
    }
}

static void add_conditions(struct text *out, bool fatal)
{
    for (int condition = 1; condition < CONDITION_COUNT; condition++) {
        if (condition_defs[condition].fatal == fatal) {
            text_format(out, " `%s`", condition_defs[condition].labels[0]);
        }
    }
}

static void write_conditions(struct text *out)
{
    text_add(out, "| Kind | On the status line |\n|---|---|\n| Soon fatal |");
    add_conditions(out, true);
    text_add(out, " |\n| Hunger |");
    for (int hunger = 1; hunger < HUNGER_COUNT; hunger++) {
        text_format(out, " `%s`", hunger_defs[hunger].labels[0]);
    }
    text_add(out, " |\n| Load |");
    for (int load = 1; load < LOAD_COUNT; load++) {
        text_format(out, " `%s`", load_defs[load].labels[0]);
    }
    text_add(out, " |\n| Other |");
    add_conditions(out, false);
    text_add(out, " |\n");
}

static void write_classes(struct text *out)
{
    text_add(out, "| Symbol | Items |\n|---|---|\n");
    for (int class = 1; class < CLASS_COUNT; class ++) {
        text_add(out, "| ");
        add_code(out, &object_class_defs[class].symbol, 1);
        text_format(out, " | %s |\n", object_class_defs[class].heading);
    }
}

/* In the book's order. */
static const struct {
    const char *mark;
    void (*write)(struct text *out);
} parts[] = {
    {"<!-- conditions -->\n", write_conditions}, {"<!-- classes -->\n", write_classes},
    {"<!-- roles -->\n", write_roles},           {"<!-- races -->\n", write_races},
    {"<!-- commands -->\n", write_commands},     {"<!-- wizard commands -->\n", write_wizard_commands},
    {"<!-- options -->\n", write_options},
};

bool guidebook_refresh(const char *book, struct text *out, struct text *error)
{
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const char *start = strstr(book, parts[i].mark);
        const char *end = start ? strstr(start, END_MARK) : NULL;
        if (!end) {
            text_format(error, "the guidebook lacks, in its place, an " END_MARK " after the line %s", parts[i].mark);
            return false;
        }
        text_add_bytes(out, book, (size_t)(start - book));
        text_format(out, "%s\n", parts[i].mark);
        parts[i].write(out);
        text_add_char(out, '\n');
        book = end;
    }
    text_add(out, book);
    return true;
}
