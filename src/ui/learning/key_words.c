/* Putting keys into sentences. */
#include "ui/learning/key_words.h"

#include "ui/actions.h"
#include "ui/messages.h"
#include "ui/settings/bindings.h"

void add_key_for(struct ui *ui, const char *name, struct text *out)
{
    if (strcmp(name, "moves") == 0) {
        text_format(out, "the arrows or %c %c %c %c, and diagonally with %c %c %c %c", direction_key(ui->options, WEST),
                    direction_key(ui->options, SOUTH), direction_key(ui->options, NORTH),
                    direction_key(ui->options, EAST), direction_key(ui->options, NORTHWEST),
                    direction_key(ui->options, NORTHEAST), direction_key(ui->options, SOUTHWEST),
                    direction_key(ui->options, SOUTHEAST));
        return;
    }
    const struct action *action = action_named(name);
    int key = 0;
    for (int other = META - 1; action && other > 0; other--) {
        key = action_for_key(ui, other) == action && (!key || other > ' ') ? other : key;
    }
    if (key_among(key, ",.;:")) {
        text_format(out, "'%c'", key);
    } else if (key) {
        add_key_name(out, key);
    } else {
        text_format(out, "#%s", name);
    }
}

void add_with_keys(struct ui *ui, const char *words, struct text *out)
{
    static const char blank[] = "{key:";
    for (const char *at; (at = strstr(words, blank));) {
        text_add_bytes(out, words, (size_t)(at - words));
        at += strlen(blank);
        struct text name = {0};
        text_add_bytes(&name, at, strcspn(at, "}"));
        add_key_for(ui, text_string(&name), out);
        words = at + name.length + (at[name.length] == '}');
        text_free(&name);
    }
    text_add(out, words);
}

void note_with_keys(struct ui *ui, const char *opening, const char *words)
{
    struct text advice = {0};
    add_with_keys(ui, words, &advice);
    messages_note(ui, "%s%s", opening, text_string(&advice));
    text_free(&advice);
}
