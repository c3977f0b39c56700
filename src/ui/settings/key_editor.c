/* #keys: rebinding during a game, and telling what that displaces. */
#include "ui/actions.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/screen.h"
#include "ui/settings/bindings.h"
#include "ui/settings/saving.h"

/* Every pace in every direction, every command, and nothing. */
struct meanings {
    struct binding *at;
    int count;
};

static struct binding meaning_of(struct ui *ui, int key)
{
    return (struct binding){.key = key, .action = action_for_key(ui, key), .heading = heading_for_key(ui, key)};
}

static bool means_something(const struct binding *binding)
{
    return binding->action || binding->heading.direction;
}

static void add_keys_meaning(struct ui *ui, const struct binding *meaning, struct text *out)
{
    size_t start = out->length;
    for (int key = 1; key < BINDABLE_KEYS && means_something(meaning); key++) {
        struct binding other = meaning_of(ui, key);
        if (same_meaning(&other, meaning)) {
            text_add(out, out->length > start ? " " : "");
            add_key_name(out, key);
        }
    }
}

static bool has_key(struct ui *ui, const struct binding *meaning)
{
    struct text keys = {0};
    add_keys_meaning(ui, meaning, &keys);
    bool found = keys.length > 0;
    text_free(&keys);
    return found;
}

/* A key that is bound to nothing has been given up on purpose. */
static bool is_taken(const struct options *options, int key)
{
    const struct binding *binding = binding_of(options, key);
    return binding && means_something(binding);
}

static void add_if_keyless(struct ui *ui, struct binding meaning, struct text *out)
{
    if (is_taken(ui->options, meaning.key) && !has_key(ui, &meaning)) {
        text_add(out, out->length > 0 ? ", " : "");
        add_binding_name(out, &meaning);
    }
}

void report_keyless(struct ui *ui)
{
    if (ui->options->binding_count == 0) {
        return;
    }
    struct text names = {0};
    EACH_COMPASS_POINT (direction) {
        int key = (unsigned char)step_key(ui->options->number_pad, direction);
        add_if_keyless(ui, (struct binding){.key = key, .heading = {direction, PACE_STEP}}, &names);
    }
    for (const struct action *action = action_table; action->name; action++) {
        char first[sizeof "<space>"] = "";
        memcpy(first, action->keys, strcspn(action->keys, " "));
        if (action_available(ui, action)) {
            add_if_keyless(ui, (struct binding){.key = key_named(first), .action = action}, &names);
        }
    }
    if (names.length > 0) {
        messages_note(ui, "Your bindings leave no key for %s.  See #keys.", names.bytes);
    }
    text_free(&names);
}

static void add_meaning(struct ui *ui, struct menu *menu, struct meanings *meanings, struct binding meaning,
                        const char *description)
{
    struct text name = {0};
    struct text keys = {0};
    struct text row = {0};
    add_binding_name(&name, &meaning);
    add_keys_meaning(ui, &meaning, &keys);
    text_format(&row, "%-13s %-8s %s", name.bytes, text_string(&keys), description);
    menu_add_choice(menu, 0, row.bytes, meanings->count);
    meanings->at = reallocate(meanings->at, (size_t)meanings->count + 1, sizeof meaning);
    meanings->at[meanings->count++] = meaning;
    text_free(&name);
    text_free(&keys);
    text_free(&row);
}

static void add_meanings(struct ui *ui, struct menu *menu, struct meanings *meanings)
{
    static const enum pace paces[] = {PACE_STEP, PACE_RUN, PACE_GO};
    static const char *const descriptions[] = {"step or attack", "run", "run, passing forks"};
    add_meaning(ui, menu, meanings, (struct binding){0}, "take a key out of use");
    menu_add_heading(menu, "Commands");
    for (const struct action *action = action_table; action->name; action++) {
        if (action_available(ui, action)) {
            add_meaning(ui, menu, meanings, (struct binding){.action = action}, action->description);
        }
    }
    menu_add_heading(menu, "Moving");
    for (int i = 0; i < COUNT_OF(paces); i++) {
        EACH_COMPASS_POINT (direction) {
            add_meaning(ui, menu, meanings, (struct binding){.heading = {direction, paces[i]}}, descriptions[i]);
        }
    }
}

static bool may_displace(struct ui *ui, const struct binding *old)
{
    bool counts = starts_count(ui->options->number_pad, old->key);
    if (!means_something(old) && !counts) {
        return true;
    }
    struct text question = {0};
    text_add(&question, "The key ");
    add_key_name(&question, old->key);
    text_add(&question, means_something(old) ? " is for " : " is for counts");
    if (means_something(old)) {
        add_binding_name(&question, old);
    }
    text_add(&question, ".  Take it?");
    bool taken = prompt_choice(ui, question.bytes, "yn", 'n') == 'y';
    text_free(&question);
    return taken;
}

static void rebind(struct ui *ui, struct binding binding)
{
    struct text name = {0};
    add_binding_name(&name, &binding);
    messages_prompt(ui, "Press the key for %s: ", name.bytes);
    binding.key = screen_command_key(ui);
    binding.unsaved = true;
    messages_end_prompt(ui, NULL);
    text_free(&name);
    if (binding.key >= BINDABLE_KEYS || binding.key == 0) {
        messages_note(ui, "That key cannot be bound.");
        return;
    }
    struct binding old = meaning_of(ui, binding.key);
    if (binding.key != INPUT_ESCAPE && !same_meaning(&old, &binding) && may_displace(ui, &old)) {
        binding_add(ui->options, binding);
    }
}

void perform_keys(struct ui *ui)
{
    unsigned revision = ui->options->revision;
    for (int start = 0; start >= 0;) {
        struct menu menu = {.title = "Give a key to what?  (: searches)", .whole_screen = true, .start = start};
        struct meanings meanings = {0};
        add_meanings(ui, &menu, &meanings);
        const struct entry *picked = menu_pick(ui, &menu);
        start = picked ? list_find(&menu.entries.any, picked) : -1;
        if (picked) {
            rebind(ui, meanings.at[picked->value]);
        }
        free(meanings.at);
        menu_free(&menu);
    }
    if (ui->options->revision != revision) {
        report_keyless(ui);
        remind_to_save(ui);
    }
}
