/* The interface as a client of the engine, and the start and end of a game. */
#include "ui/actions.h"
#include "ui/display/panels.h"
#include "ui/errand/errand.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/program.h"
#include "ui/questions.h"
#include "ui/screen.h"
#include "ui/settings/saving.h"

#include <string.h>

static struct ui *playing(void *context, const struct game *g)
{
    struct ui *ui = context;
    ui->g = g;
    return ui;
}

static bool on_command(void *context, const struct game *g, struct command *command)
{
    struct ui *ui = playing(context, g);
    return (ui->port->program ? program_command : dispatch_command)(ui, command);
}

static void on_question(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct ui *ui = playing(context, g);
    (ui->port->program ? program_answer : answer_question)(ui, question, answer);
}

static void on_message(void *context, const struct game *g, const char *message)
{
    messages_add(playing(context, g), message);
}

static void on_page(void *context, const struct game *g, const char *page)
{
    struct ui *ui = playing(context, g);
    menu_show_page(ui, page, false);
    ui->disturbed = true;
}

static void on_flash(void *context, const struct game *g, const struct flash *flash)
{
    map_flash(playing(context, g), flash);
}

static void on_pause(void *context, const struct game *g)
{
    messages_pause(playing(context, g));
}

static void on_disturbance(void *context, const struct game *g)
{
    playing(context, g)->disturbed = true;
}

struct ui *ui_new(const struct port *port, struct options *options, const struct ui_owner *owner)
{
    struct ui *ui = allocate(1, sizeof *ui);
    ui->port = port;
    ui->options = options;
    ui->owner = owner;
    ui->client = (struct client){ui, on_command, on_question, on_message, on_page, on_flash, on_pause, on_disturbance};
    options_note_saved(ui);
    screen_reset(ui);
    return ui;
}

void ui_free(struct ui *ui)
{
    if (!ui) {
        return;
    }
    messages_free(ui);
    lines_free(&ui->status_lines);
    text_free(&ui->status_titles);
    panels_free(ui);
    free(ui->speech.known);
    errand_free(ui->walk.errand);
    free(ui);
}

const struct client *ui_client(struct ui *ui)
{
    return &ui->client;
}

bool ui_hung_up(const struct ui *ui)
{
    return ui->hung_up;
}

void ui_show_page(struct ui *ui, const char *page)
{
    /* Any game there was may be gone; the engine names it again with its next call. */
    ui->g = NULL;
    menu_show_page(ui, page, true);
}

static void remember_old_messages(struct ui *ui)
{
    char *messages = copy_string(view_messages(ui->g));
    char *rest = messages;
    for (const char *line = NULL; (line = strtok_r(rest, "\n", &rest));) {
        messages_remember(ui, line);
    }
    free(messages);
}

static void welcome_back(struct ui *ui)
{
    struct status_view status;
    view_status(ui->g, &status);
    messages_note(ui, "Hello %s, the %s %s, welcome back to TeNetHack!", status.name,
                  race_defs[status.character.race].adjective,
                  role_title(status.character.role, status.character.gender));
}

/* The story comes before the greeting that the engine has already given. */
static void tell_legacy(struct ui *ui)
{
    struct inked_text greeting = messages_set_aside(ui);
    show_report(ui, REPORT_LEGACY, true);
    messages_put_back(ui, greeting);
}

static void announce_omens(struct ui *ui)
{
    struct text omens = {0};
    view_omens(ui->g, &omens);
    for (const char *line = text_string(&omens); *line; line += strcspn(line, "\n") + 1) {
        messages_note(ui, "%.*s", (int)strcspn(line, "\n"), line);
    }
    text_free(&omens);
}

void ui_begin(struct ui *ui, const struct game *g, bool resumed)
{
    ui->g = g;
    ui->map.current = ui->status_current = false;
    if (resumed) {
        remember_old_messages(ui);
        welcome_back(ui);
    } else if (ui->options->legacy && !ui->taught) {
        tell_legacy(ui);
    }
    announce_omens(ui);
    if (ui->options->tips && !ui->taught) {
        report_keyless(ui);
    }
}
