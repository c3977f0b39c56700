/* The opening lesson, and the panel under the map in which its advice is shown. */
#include "ui/learning/key_words.h"
#include "ui/messages.h"
#include "ui/screen.h"

#include <string.h>

enum { PANEL_ROWS = 7, PANEL_TOP = MAP_HEIGHT - PANEL_ROWS, PANEL_COLUMNS = MAP_WIDTH - 2 };

/* What is said comes in quotes, and what to press stands out from it. */
void lesson_draw(struct ui *ui)
{
    struct text advice = {0};
    add_with_keys(ui, view_advice(ui->g), &advice);
    const char *rest = text_string(&advice);
    struct ink ink = PLAIN_INK;
    map_put_row(ui, PANEL_TOP, "", 0, ink);
    for (int y = PANEL_TOP + 1; y < MAP_HEIGHT - 1; y++) {
        if (*rest == '\n') {
            rest++;
            ink = (struct ink){.color = COLOR_YELLOW, .style = STYLE_BOLD};
        }
        const char *row = rest;
        size_t length = wrap_row(&rest, PANEL_COLUMNS);
        map_put_row(ui, y, row, length, ink);
    }
    text_truncate(&advice, 0);
    add_with_keys(ui, "Press {key:down} at any time to skip this lesson and enter the dungeon.", &advice);
    map_put_row(ui, MAP_HEIGHT - 1, advice.bytes, advice.length, (struct ink){.color = COLOR_CYAN});
    text_free(&advice);
}

bool ui_teach(struct ui *ui, const struct client *client, struct birth *birth, struct game **lesson)
{
    if (!ui->options->tutorial) {
        return true;
    }
    *lesson = game_lesson(birth, client);
    ui_begin(ui, *lesson, false);
    while (game_step(*lesson) == GAME_PLAYING) {
    }
    struct status_view status;
    view_status(*lesson, &status);
    birth->blunder = game_lesson_blunder(*lesson);
    messages_acknowledge(ui);
    game_free(*lesson);
    *lesson = NULL;
    ui->g = NULL;
    ui->taught = true;
    ui->repetition = (struct repetition){0};
    return status.fate && status.fate != FATE_QUIT;
}
