/* What the hero knows, and what is being asked, as JSON. */
#include "win/json/report.h"

#include "base/json.h"
#include "view.h"

#include <string.h>

void report_lines(struct text *out, const char *key, const char *lines)
{
    struct text line = {0};
    json_begin_array(out, key);
    for (size_t length; *lines; lines += length + (lines[length] == '\n')) {
        lines += starts_with(lines, PAGE_HEADING);
        length = strcspn(lines, "\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, lines, length);
        json_string(out, NULL, text_string(&line));
    }
    json_end_array(out);
    text_free(&line);
}

/* These two write a 0 as null. */

static void add_name(struct text *out, const char *key, const struct names *names, int value)
{
    json_string(out, key, value ? name_of(names, value) : NULL);
}

static void add_letter(struct text *out, const char *key, char letter)
{
    json_string(out, key, letter ? (char[]){letter, '\0'} : NULL);
}

static void add_square(struct text *out, struct pos at)
{
    json_number(out, "x", at.x);
    json_number(out, "y", at.y);
}

static void add_figures(struct text *out, const struct status_view *status)
{
    json_number(out, "turn", status->turn);
    json_number(out, "hp", status->hp);
    json_number(out, "max_hp", status->max_hp);
    json_number(out, "energy", status->energy);
    json_number(out, "max_energy", status->max_energy);
    json_number(out, "armor_class", status->armor_class);
    json_number(out, "level", status->level);
    json_number(out, "experience", status->experience);
    json_number(out, "gold", status->gold);
    json_number(out, "score", status->score);
    if (status->has_sanity) {
        json_number(out, "sanity", status->sanity);
        json_number(out, "insight", status->insight);
    }
    json_begin_object(out, "attributes");
    for (int attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        json_number(out, name_of(&attribute_names, attribute), status->attributes[attribute]);
    }
    json_end_object(out);
}

static void add_status(struct text *out, const struct game *g)
{
    struct status_view status;
    view_status(g, &status);
    json_begin_object(out, "status");
    json_string(out, "name", status.name);
    json_string(out, "title", status.title);
    add_name(out, "role", &role_names, status.character.role);
    add_name(out, "race", &race_names, status.character.race);
    add_name(out, "gender", &gender_names, status.character.gender);
    add_name(out, "alignment", &alignment_names, status.character.alignment);
    add_name(out, "branch", &branch_names, status.branch);
    json_number(out, "depth", status.depth);
    add_square(out, view_hero_pos(g));
    add_figures(out, &status);
    add_name(out, "hunger", &hunger_names, status.hunger);
    add_name(out, "load", &load_names, status.load);
    json_begin_array(out, "conditions");
    for (int condition = CONDITION_NONE + 1; condition < CONDITION_COUNT; condition++) {
        if (set_has(status.conditions, condition)) {
            add_name(out, NULL, &condition_names, condition);
        }
    }
    json_end_array(out);
    add_name(out, "fate", &fate_names, status.fate);
    json_string(out, "cause", status.cause);
    json_end_object(out);
}

static void add_creatures(struct text *out, const struct game *g)
{
    struct creature_view creature;
    json_begin_array(out, "creatures");
    for (int cursor = 0; view_next_creature(g, &cursor, &creature);) {
        if (!creature.is_hero && !creature.tail && !creature.interior) {
            json_begin_object(out, NULL);
            add_square(out, creature.at);
            add_name(out, "species", &species_names, creature.species);
            json_bool(out, "peaceful", creature.peaceful);
            json_bool(out, "tame", creature.tame);
            json_end_object(out);
        }
    }
    json_end_array(out);
}

static void add_item(struct text *out, const struct game *g, const struct item_view *item)
{
    struct text name = {0};
    view_item_name(g, item->self, 0, &name);
    json_begin_object(out, NULL);
    add_letter(out, "letter", item->letter);
    json_string(out, "name", text_string(&name));
    json_number(out, "count", item->count);
    add_name(out, "class", &object_class_names, item->class);
    add_name(out, "kind", &object_names, item->kind);
    add_name(out, "slot", &slot_names, item->slot);
    json_end_object(out);
    text_free(&name);
}

void report_game(struct text *out, const struct game *g)
{
    add_status(out, g);
    add_creatures(out, g);
    struct item_view item;
    json_begin_array(out, "inventory");
    for (int cursor = 0; view_next_carried(g, &cursor, &item);) {
        add_item(out, g, &item);
    }
    json_end_array(out);
}

/* The number that terminals give the color. What has none of its own is gray. */
static char digit_of(enum color color)
{
    static const char digits[COLOR_COUNT + 1] = "7812345679abcdef";
    return digits[color < COLOR_COUNT ? color : COLOR_NONE];
}

static void add_map(struct text *out, const char *key, const struct frame *frame, bool colors)
{
    struct text row = {0};
    json_begin_array(out, key);
    for (int y = 0; y < MAP_HEIGHT; y++) {
        text_truncate(&row, 0);
        for (int x = 0; x < MAP_WIDTH; x++) {
            struct tile tile = frame->map[y][x];
            bool blank = x == 0 || tile.character <= ' ';
            text_add_utf8(&row, blank ? ' ' : colors ? (uint32_t)digit_of(tile.ink.color) : tile.character);
        }
        json_string(out, NULL, row.bytes);
    }
    json_end_array(out);
    text_free(&row);
}

static void begin_row(struct text *out, const char *text, char key, bool heading)
{
    json_begin_object(out, NULL);
    add_letter(out, "key", key);
    json_string(out, "text", text);
    json_bool(out, "heading", heading);
}

static void add_offered_items(struct text *out, const struct game *g, const struct question *question)
{
    json_begin_array(out, "items");
    for (int i = 0; i < question->item_count; i++) {
        struct item_view item = {.self = question->items[i]};
        view_item(g, question->items[i], &item);
        add_item(out, g, &item);
    }
    json_end_array(out);
    json_bool(out, "allow_nothing", question->allow_nothing);
    json_bool(out, "allow_count", question->allow_count);
}

static void add_question(struct text *out, const struct game *g, const struct question *question)
{
    static const char *const kinds[] = {
        [QUESTION_CHOICE] = "choice",     [QUESTION_DIRECTION] = "direction", [QUESTION_TEXT] = "text",
        [QUESTION_POSITION] = "position", [QUESTION_ITEM] = "item",           [QUESTION_ITEMS] = "items",
        [QUESTION_MENU] = "menu",
    };
    json_begin_object(out, "question");
    json_string(out, "kind", kinds[question->kind]);
    json_string(out, "prompt", question->prompt ? question->prompt : "");
    if (question->kind == QUESTION_CHOICE) {
        json_string(out, "choices", question->choices);
        add_letter(out, "usual", question->usual);
    } else if (question->kind == QUESTION_ITEM || question->kind == QUESTION_ITEMS) {
        add_offered_items(out, g, question);
    } else if (question->kind == QUESTION_MENU) {
        json_begin_array(out, "rows");
        for (int i = 0; i < question->row_count; i++) {
            begin_row(out, question->rows[i].text, question->rows[i].key, question->rows[i].heading);
            json_end_object(out);
        }
        json_end_array(out);
    }
    json_end_object(out);
}

static void add_menu(struct text *out, const struct wait *wait)
{
    json_begin_object(out, "menu");
    json_string(out, "title", wait->title);
    json_bool(out, "several", wait->several);
    json_begin_array(out, "rows");
    for (int i = 0; i < wait->row_count; i++) {
        begin_row(out, wait->rows[i].text, wait->rows[i].key, wait->rows[i].heading);
        json_bool(out, "selected", wait->rows[i].selected);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

void report_wait(struct text *out, const struct wait *wait)
{
    if (wait->question) {
        add_question(out, wait->game, wait->question);
    }
    if (*wait->prompt) {
        json_string(out, "prompt", wait->prompt);
    }
    if (wait->rows) {
        add_menu(out, wait);
    }
    if (wait->game) {
        json_begin_object(out, "cursor");
        add_square(out, wait->frame->cursor_at);
        json_end_object(out);
        add_map(out, "map", wait->frame, false);
        add_map(out, "colors", wait->frame, true);
    }
}
