/* Aiming by choosing a monster, with the line of flight drawn on the map. */
#include "ui/safety/aim.h"

#include "ui/errand/foes.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/screen.h"

/* One way that a shot can go. */
struct line {
    enum direction direction;
    struct pos squares[LONGEST_SHOT];
    int count;
    int steps;                  /* to the first who is worth aiming at, or 0 */
    struct creature_ref friend; /* the first who would rather not be hit */
    bool rebounds;
};

struct aiming {
    struct ui *ui;
    const struct question *question;
    struct line lines[COMPASS_POINTS]; /* those with somebody to aim at, nearest first */
    int count, chosen;
    struct area reach;
    bool showing_reach;
};

static void overlay(struct ui *ui, struct pos pos, struct tile tile)
{
    area_add(&ui->map.flashed, pos);
    map_put_tile(ui, pos, tile);
}

static struct tile on_ground(const struct ui *ui, struct pos pos, enum color background, uint8_t style)
{
    return map_tinted(ui, ui->frame.map[pos.y][pos.x], background, style);
}

void aim_tint(struct ui *ui, const struct area *squares)
{
    map_refresh(ui);
    EACH_SQUARE_IN (pos, squares) {
        overlay(ui, pos, on_ground(ui, pos, COLOR_CYAN, STYLE_UNDERLINE));
    }
}

void aim_erase(struct ui *ui)
{
    map_flash(ui, NULL);
    map_refresh(ui);
}

static struct line trace(const struct aiming *aiming, enum direction direction)
{
    const struct game *g = aiming->ui->g;
    struct pos here = view_hero_pos(g);
    struct line line = {.direction = direction};
    line.count = view_course(g, aiming->question->shot, direction, line.squares);
    for (int i = line.count - 1; i >= 0; i--) {
        struct creature_view creature;
        if (!view_creature_at(g, line.squares[i], &creature)) {
            continue;
        }
        line.rebounds |= creature.is_hero;
        if (!creature.is_hero) {
            line.friend = seems_hostile(&creature) ? line.friend : creature.self;
            bool direct = direction_between(here, creature.at) == direction && distance(here, creature.at) == i + 1;
            line.steps = direct && (seems_hostile(&creature) || aiming->question->shot.kindly) ? i + 1 : line.steps;
        }
    }
    return line;
}

static void survey(struct aiming *aiming)
{
    EACH_COMPASS_POINT (direction) {
        struct line line = trace(aiming, direction);
        for (int i = 0; i < line.count; i++) {
            area_add(&aiming->reach, line.squares[i]);
        }
        if (line.steps == 0) {
            continue;
        }
        int slot = aiming->count++;
        for (; slot > 0 && aiming->lines[slot - 1].steps > line.steps; slot--) {
            aiming->lines[slot] = aiming->lines[slot - 1];
        }
        aiming->lines[slot] = line;
    }
}

static void draw_line(struct ui *ui, const struct line *line)
{
    for (int i = 0; i < line->count; i++) {
        struct creature_view creature;
        struct pos pos = line->squares[i];
        if (view_creature_at(ui->g, pos, &creature)) {
            overlay(ui, pos, on_ground(ui, pos, seems_hostile(&creature) ? COLOR_GREEN : COLOR_RED, STYLE_INVERSE));
        } else {
            overlay(ui, pos, (struct tile){'*', screen_ink(ui, (struct ink){.color = COLOR_YELLOW})});
        }
    }
}

static void add_target(const struct aiming *aiming, const struct line *line, struct text *out)
{
    const struct game *g = aiming->ui->g;
    struct creature_view target;
    view_creature_at(g, line->squares[line->steps - 1], &target);
    text_add(out, "Enter: ");
    view_creature_name(g, target.self, target.species != SPECIES_NONE, out);
    if (!aiming->question->shot.kindly && line->friend.id) {
        text_add(out, ", but mind ");
        view_creature_name(g, line->friend, true, out);
    } else if (!aiming->question->shot.kindly && line->rebounds) {
        text_add(out, ", but mind the rebound");
    }
    text_add(out, aiming->count > 1 ? "; Tab: next" : "");
}

static void present(const struct aiming *aiming)
{
    struct ui *ui = aiming->ui;
    const struct line *line = aiming->count > 0 ? &aiming->lines[aiming->chosen] : NULL;
    struct text hint = {0};
    if (line) {
        add_target(aiming, line, &hint);
    }
    messages_prompt(ui, "%s [%s] ", aiming->question->prompt, line ? text_string(&hint) : "$ shows your reach");
    text_free(&hint);
    aim_erase(ui);
    if (aiming->showing_reach) {
        aim_tint(ui, &aiming->reach);
    }
    if (line) {
        draw_line(ui, line);
    }
}

enum direction aim_pick(struct ui *ui, const struct question *question)
{
    struct aiming aiming = {.ui = ui, .question = question};
    survey(&aiming);
    int key = 0;
    do {
        aiming.chosen = key == '\t' && aiming.count > 0 ? (aiming.chosen + 1) % aiming.count : aiming.chosen;
        aiming.showing_reach ^= key == '$';
        present(&aiming);
        key = screen_key(ui);
    } while (key == '\t' || key == '$' || key == INPUT_RESIZE);
    aim_erase(ui);
    if (aiming.count > 0 && (is_enter(key) || key == 'f')) {
        messages_end_prompt(ui, name_of(&direction_names, aiming.lines[aiming.chosen].direction));
        return aiming.lines[aiming.chosen].direction;
    }
    /* Any other key is an answer to the plain question. */
    ui->unread_key = key;
    return prompt_direction(ui, question->prompt);
}
