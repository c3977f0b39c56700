/* Keeping, naming and reading bindings. */
#include "ui/settings/bindings.h"

#include "ui/actions.h"
#include "ui/settings/words.h"

#include <strings.h>

/* NetHack's names. Its `rush` with a direction is what Ctrl does. */
static const char *const pace_names[] = {[PACE_STEP] = "move", [PACE_RUN] = "run", [PACE_GO] = "rush"};

const struct binding *binding_of(const struct options *options, int key)
{
    for (int i = 0; i < options->binding_count; i++) {
        if (options->bindings[i].key == key) {
            return &options->bindings[i];
        }
    }
    return NULL;
}

void binding_add(struct options *options, struct binding binding)
{
    const struct binding *earlier = binding_of(options, binding.key);
    int index = earlier ? (int)(earlier - options->bindings) : options->binding_count++;
    options->bindings = reallocate(options->bindings, (size_t)options->binding_count, sizeof binding);
    options->bindings[index] = binding;
    options->revision++;
}

void add_binding_name(struct text *out, const struct binding *binding)
{
    if (binding->heading.direction) {
        text_format(out, "%s%s", pace_names[binding->heading.pace],
                    name_of(&direction_names, binding->heading.direction));
    } else {
        text_add(out, binding->action ? binding->action->name : "nothing");
    }
}

static struct heading heading_named(const char *name)
{
    for (int pace = 0; pace < COUNT_OF(pace_names); pace++) {
        const char *verb = pace_names[pace];
        EACH_COMPASS_POINT (direction) {
            if (verb && strncasecmp(name, verb, strlen(verb)) == 0 &&
                strcasecmp(name + strlen(verb), name_of(&direction_names, direction)) == 0) {
                return (struct heading){direction, (enum pace)pace};
            }
        }
    }
    return (struct heading){DIRECTION_NONE, PACE_STEP};
}

static void report_clash(const struct binding *earlier, const struct binding *later, struct text *error)
{
    if (same_meaning(earlier, later)) {
        return;
    }
    add_key_name(error, later->key);
    text_add(error, " is bound to both ");
    add_binding_name(error, earlier);
    text_add(error, " and ");
    add_binding_name(error, later);
    text_add(error, ", and the later wins");
}

void binding_read(struct options *options, char *entry, struct text *error)
{
    char *colon = strrchr(entry, ':');
    if (!colon) {
        complain_of("expected key:command, not", entry, error);
        return;
    }
    const char *name = split_at(colon, ":");
    struct binding binding = {
        .key = key_named(trimmed(entry)), .action = action_named(name), .heading = heading_named(name)};
    if (!binding.key || binding.key == INPUT_ESCAPE) {
        complain_of("cannot bind the key", entry, error);
        return;
    }
    if (!binding.action && !binding.heading.direction && strcasecmp(name, "nothing") != 0) {
        complain_of("unknown command", name, error);
        return;
    }
    const struct binding *earlier = binding_of(options, binding.key);
    if (earlier && !earlier->inherited) {
        report_clash(earlier, &binding, error);
    }
    binding_add(options, binding);
}

struct heading direction_key_heading(const struct options *options, int key)
{
    const struct binding *binding = binding_of(options, key);
    return binding && binding->heading.direction ? binding->heading : key_heading(options->number_pad, key);
}

char direction_key(const struct options *options, enum direction direction)
{
    for (int i = 0; i < options->binding_count; i++) {
        const struct binding *binding = &options->bindings[i];
        if (same_heading(binding->heading, (struct heading){direction, PACE_STEP}) && binding->key > ' ' &&
            binding->key < DELETE_KEY) {
            return (char)binding->key;
        }
    }
    return step_key(options->number_pad, direction);
}
