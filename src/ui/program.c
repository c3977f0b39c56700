/* Telling a program what is wanted of it, and taking its reply. */
#include "ui/program.h"

#include "ui/actions.h"
#include "ui/questions.h"

#include <string.h>

/* Whatever has not given way to so many will have to be answered by keys. */
enum { MOST_ESCAPES = 50 };

bool program_hears(struct ui *ui, const char *message)
{
    /* What is said of the escapes that follow a reply would be untrue. */
    if (ui->port->program && !ui->program.escapes) {
        ui->port->program->message(ui->port->context, message);
    }
    return ui->port->program != NULL;
}

bool program_reads(struct ui *ui, const struct menu *menu)
{
    if (!ui->port->program || menu->picking != PICK_NONE) {
        return false;
    }
    struct text page = {0};
    if (menu->title) {
        text_format(&page, "%s\n", menu->title);
    }
    EACH (entry, entry, &menu->entries) {
        if (entry->choosable && entry->key) {
            text_format(&page, "%c - ", entry->key);
        }
        text_format(&page, "%s\n", entry->text);
    }
    ui->port->program->page(ui->port->context, text_string(&page));
    text_free(&page);
    return true;
}

bool program_command(struct ui *ui, struct command *command)
{
    struct command reply = {0};
    ui->program = (struct program_state){.wait.command = &reply};
    bool given = dispatch_command(ui, command);
    if (ui->program.escapes) {
        *command = reply;
        ui->repetition = (struct repetition){.command = reply, .times = 1};
        ui->other_form = reply.no_pickup;
        given = true;
    }
    ui->program = (struct program_state){0};
    return given;
}

void program_answer(struct ui *ui, const struct question *question, struct answer *answer)
{
    struct answer reply = {.picks = allocate((size_t)question->item_count + 1, sizeof *reply.picks)};
    ui->program = (struct program_state){.wait = {.question = question, .answer = &reply}};
    answer_question(ui, question, answer);
    if (ui->program.escapes) {
        struct pick *picks = memcpy(answer->picks, reply.picks, (size_t)reply.pick_count * sizeof *picks);
        *answer = reply;
        answer->picks = picks;
    }
    ui->program = (struct program_state){0};
    free(reply.picks);
}

static struct listed_row *list_rows(const struct menu *menu, int *count)
{
    struct listed_row *rows = allocate((size_t)menu->entries.count + 1, sizeof *rows);
    EACH (entry, entry, &menu->entries) {
        if (!entry->hidden) {
            char key = (char)(entry->choosable ? entry->key : '\0');
            rows[(*count)++] = (struct listed_row){entry->text, key, entry->heading, entry->selected};
        }
    }
    return rows;
}

int program_key(struct ui *ui)
{
    if (ui->program.escapes > 0 && ui->program.escapes++ < MOST_ESCAPES) {
        return INPUT_ESCAPE;
    }
    const struct menu *menu = ui->frame.overlay ? ui->menu : NULL;
    struct wait wait = ui->program.wait;
    wait.game = ui->g;
    wait.frame = &ui->frame;
    wait.prompt = text_string(&ui->messages.prompt);
    wait.may_explore = ui->owner->may_explore;
    struct listed_row *rows = menu ? list_rows(menu, &wait.row_count) : NULL;
    wait.rows = rows;
    wait.title = menu ? menu->title : NULL;
    wait.several = menu && menu->picking == PICK_ANY;
    int key = ui->port->program->await(ui->port->context, &wait);
    free(rows);
    ui->program.escapes = key == INPUT_REPLY;
    return key == INPUT_REPLY ? INPUT_ESCAPE : key;
}
