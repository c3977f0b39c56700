/* The title, and what it says about the first questions. */
#include "ui/learning/title.h"

#include "content/files.h"
#include "content/tales.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <string.h>

enum { BANNER_ROW = 3, PASSAGE_ROW = 10 };

static void draw_passage(struct ui *ui, const char *heading, int y, struct ink ink)
{
    struct text passage = {0};
    add_passage(content_file("help/title.txt"), heading, 0, &passage);
    for (const char *line = text_string(&passage); *line && y < MAP_HEIGHT; y++) {
        size_t length = strcspn(line, "\n");
        map_put_row(ui, y, line, length, ink);
        line += length + (line[length] == '\n');
    }
    text_free(&passage);
}

void title_draw(struct ui *ui, const char *heading)
{
    if (!ui->options->tips) {
        return;
    }
    if (!ui->options->screen_reader) {
        draw_passage(ui, "banner", BANNER_ROW, (struct ink){.color = COLOR_YELLOW});
    }
    draw_passage(ui, heading, PASSAGE_ROW, PLAIN_INK);
}

void title_erase(struct ui *ui)
{
    for (int y = 0; y < MAP_HEIGHT; y++) {
        map_put_row(ui, y, "", 0, PLAIN_INK);
    }
}

bool title_ask_name(struct ui *ui, const char *question, struct text *name)
{
    title_draw(ui, "name");
    bool answered = prompt_text(ui, question, LONGEST_HERO_NAME, NULL, name);
    title_erase(ui);
    return answered;
}
