/* Finding a command by its key or its name. */
#include "ui/actions.h"

#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/settings/bindings.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_COMMAND_NAME = 40 };

const struct action *action_named(const char *name)
{
    for (const struct action *action = action_table; action->name; action++) {
        if (strcasecmp(action->name, name) == 0 || (action->alias && strcasecmp(action->alias, name) == 0)) {
            return action;
        }
    }
    return NULL;
}

bool action_available(const struct ui *ui, const struct action *action)
{
    if (action->command == COMMAND_EXPLORE_MODE) {
        return ui->owner->may_explore;
    }
    return !action->debugging || ui->status.debugging;
}

static void bind_keys(struct ui *ui, const char *keys, const struct action *action)
{
    while (keys && *keys) {
        char name[sizeof "<space>"];
        size_t length = strcspn(keys, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, keys);
        ui->bindings[key_named(name)] = action;
        keys += length + (keys[length] == ' ');
    }
}

static void bind_all(struct ui *ui)
{
    const struct options *options = ui->options;
    memset(ui->bindings, 0, sizeof ui->bindings);
    for (const struct action *action = action_table; action->name; action++) {
        if (action_available(ui, action)) {
            bind_keys(ui, action->keys, action);
            bind_keys(ui, options->number_pad > 0 ? action->pad_keys : NULL, action);
            bind_keys(ui, options->aid_keys ? action->aid_keys : NULL, action);
        }
    }
    if (options->number_pad == 2 || options->number_pad == 4) {
        bind_keys(ui, "5", action_named("rush"));
        bind_keys(ui, "M-5", action_named("run"));
    }
    if (options->number_pad < 0) {
        bind_keys(ui, "y", ui->bindings['z']);
        bind_keys(ui, "Y", ui->bindings['Z']);
        bind_keys(ui, "^Y", ui->bindings[CONTROL('Z')]);
    }
    if (options->rest_on_space) {
        ui->bindings[' '] = action_named("wait");
    }
    for (int i = 0; i < options->binding_count; i++) {
        const struct action *action = options->bindings[i].action;
        ui->bindings[options->bindings[i].key] = action && action_available(ui, action) ? action : NULL;
    }
    ui->options_bound = options->revision;
    ui->debug_keys_bound = ui->status.debugging;
}

struct heading heading_for_key(const struct ui *ui, int key)
{
    const struct binding *binding = binding_of(ui->options, key);
    return binding ? binding->heading : key_heading(ui->options->number_pad, key);
}

const struct action *action_for_key(struct ui *ui, int key)
{
    if (ui->options_bound != ui->options->revision || ui->debug_keys_bound != ui->status.debugging) {
        bind_all(ui);
    }
    return key >= 0 && key < BINDABLE_KEYS && !heading_for_key(ui, key).direction ? ui->bindings[key] : NULL;
}

void add_keys_of(struct ui *ui, struct text *out, const struct action *action)
{
    size_t start = out->length;
    for (int key = 1; key < BINDABLE_KEYS; key++) {
        if (action_for_key(ui, key) == action) {
            text_add(out, out->length > start ? " " : "");
            add_key_name(out, key);
        }
    }
}

/* These are completed first, so that `#q` is quit and `#l` is loot. */
static bool is_usually_typed(const struct action *action)
{
    if (starts_with(action->keys, "M-")) {
        return islower(action->keys[strlen("M-")]);
    }
    return !*action->keys && !action->aid_keys && !action->pad_keys;
}

static const char *complete_name(const struct ui *ui, const char *typed)
{
    if (!*typed || action_named(typed)) {
        return NULL;
    }
    const char *name = NULL;
    int matches = 0;
    for (int round = 0; round < 2 && matches == 0; round++) {
        for (const struct action *action = action_table; action->name; action++) {
            if (action_available(ui, action) && (round > 0 || is_usually_typed(action)) &&
                strncasecmp(action->name, typed, strlen(typed)) == 0) {
                name = action->name;
                matches++;
            }
        }
    }
    return matches == 1 ? name : NULL;
}

const struct action *action_ask_extended(struct ui *ui)
{
    struct text name = {0};
    prompt_text(ui, "#", LONGEST_COMMAND_NAME, complete_name, &name);
    const struct action *action = action_named(text_string(&name));
    if (action && !action_available(ui, action)) {
        messages_note(ui, "#%s is not available in this game.", action->name);
        action = NULL;
    } else if (!action && name.length > 0) {
        struct text suggestion = {0};
        if (ui->options->tips) {
            add_command_suggestion(ui, name.bytes, &suggestion);
        }
        messages_note(ui, "#%s: unknown extended command.%s", name.bytes, text_string(&suggestion));
        text_free(&suggestion);
    }
    text_free(&name);
    return action;
}
