/* Wizard mode's way of trying a level file without building the game again. */
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "play/commands.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "store/journal.h"

#include <string.h>

enum { LARGEST_DRAFT = 256 * 1024 };

static const char suffix[] = ".des";

/* Leaves it empty if there is no such file, or if it is no level file. */
static void fetch(struct game *g, const char *stem, struct text *source)
{
    if (g->journal && journal_recall(g, "draft", source)) {
        return;
    }
    if (g->host) {
        g->host->choose_draft(g->host->context, stem);
        bool read = g->host->read(g->host->context, FILE_DRAFT, 0, source) == 0;
        if (!read || source->length > LARGEST_DRAFT || strlen(text_string(source)) < source->length) {
            text_truncate(source, 0);
        }
    }
    if (g->journal) {
        journal_note(g, "draft", source);
    }
}

/* Its index, or -1. */
static int ask_which(struct game *g, const struct des_file *file)
{
    struct menu_row rows[PACK_LETTERS];
    int count = min(file->levels.count, PACK_LETTERS);
    for (int i = 0; i < count; i++) {
        rows[i] = (struct menu_row){.text = des_level_name(file->levels.at[i]), .key = pack_letters[i]};
    }
    int key = count > 1 ? ask_menu(g, "Load which level?", rows, count) : *pack_letters;
    return key ? (int)(strchr(pack_letters, key) - pack_letters) : -1;
}

static void try_draft(struct game *g, const char *name, const char *source)
{
    struct des_file file = {0};
    struct text error = {0};
    if (!des_read(name, source, &file, &error)) {
        narrate(g, "{text}", .text = scratch_keep(g, &error));
        return;
    }
    if (file.warnings.length > 0) {
        show_page(g, &file.warnings);
    }
    int index = ask_which(g, &file);
    if (index >= 0) {
        dungeon_redraft(g, source, index);
    }
    des_free(&file);
}

bool command_load_level(struct game *g, const struct command *command)
{
    (void)command;
    const char *words = ask_text(g, "Which file of the playground's levels/ folder?");
    if (!words || !*words) {
        return false;
    }
    size_t length = strlen(words) - (ends_with(words, suffix) ? strlen(suffix) : 0);
    const char *stem = scratch_format(g, "%.*s", (int)length, words);
    const char *name = scratch_format(g, "levels/%s%s", stem, suffix);
    struct text source = {0};
    fetch(g, stem, &source);
    if (source.length > 0) {
        try_draft(g, name, text_string(&source));
    } else {
        narrate(g, "The playground has no {text}, or else it is empty, huge or not plain text.", .text = name);
    }
    text_free(&source);
    return false;
}
