/* Danger is the course of any status that kills, and any phrase in dat/dangers.txt. */
#include "ui/display/dangers.h"

#include "content/files.h"
#include "ui/screen.h"

#include <string.h>

static bool tells_of_fatal_status(const char *message)
{
    for (int status = 1; status < STATUS_COUNT; status++) {
        const struct status_def *def = &status_defs[status];
        if (!def->kills) {
            continue;
        }
        bool tells = strcmp(message, def->begins.self) == 0 || strcmp(message, def->worsens.self) == 0;
        for (int i = 0; i < def->stage_count; i++) {
            tells |= strcmp(message, def->stages[i].says) == 0;
        }
        if (tells) {
            return true;
        }
    }
    return false;
}

static bool has_phrase(const char *message, const char *phrase, size_t length)
{
    for (const char *at = message; (at = strchr(at, *phrase)); at++) {
        if (strncmp(at, phrase, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_dangerous(const char *message)
{
    for (const char *phrase = content_file("dangers.txt"); *phrase;) {
        size_t length = strcspn(phrase, "\n");
        if (length > 0 && has_phrase(message, phrase, length)) {
            return true;
        }
        phrase += length + (phrase[length] == '\n');
    }
    return tells_of_fatal_status(message);
}

struct ink message_ink(const struct ui *ui, const char *message)
{
    const struct ruling *ruling = patterns_match(&ui->options->message_colors, message);
    if (ruling) {
        return screen_ink(ui, ruling->ink);
    }
    if (!ui->options->msg_danger || !is_dangerous(message)) {
        return PLAIN_INK;
    }
    return screen_ink(ui, (struct ink){.color = COLOR_RED, .style = STYLE_BOLD | STYLE_UNDERLINE});
}
