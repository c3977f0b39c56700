/* #saveoptions. */
#include "ui/settings/saving.h"

#include "ui/actions.h"
#include "ui/messages.h"

void options_note_saved(struct ui *ui)
{
    ui->options_saved = *ui->options;
    for (int i = 0; i < ui->options->binding_count; i++) {
        ui->options->bindings[i].unsaved = false;
    }
}

void remind_to_save(struct ui *ui)
{
    if (ui->options->tips && options_are_unsaved(ui)) {
        messages_note(ui, "These changes last until you leave; #saveoptions keeps them for good.");
    }
}

static bool save(struct ui *ui, struct text *error)
{
    const struct ui_owner *owner = ui->owner;
    if (!owner->load) {
        text_add(error, "there is no config file");
        return false;
    }
    struct text old = {0};
    struct text rewritten = {0};
    bool saved = owner->load(owner->context, KEPT_CONFIG, &old, error);
    if (saved) {
        config_rewrite(text_string(&old), &ui->options_saved, ui->options, &rewritten);
        saved = owner->store(owner->context, KEPT_CONFIG, &rewritten, error);
    }
    text_free(&old);
    text_free(&rewritten);
    return saved;
}

void perform_save_options(struct ui *ui)
{
    struct text error = {0};
    if (!options_are_unsaved(ui)) {
        messages_note(ui, "You have changed no options.");
    } else if (save(ui, &error)) {
        options_note_saved(ui);
        messages_note(ui, "Your options are saved.");
    } else {
        messages_note(ui, "Your options were not saved: %s.", text_string(&error));
    }
    text_free(&error);
}
