/* Checking a line of input against what is being waited for. */
#include "win/json/request.h"

#include "view.h"

#include <bsd/string.h>

enum { LONGEST_ECHO = 40 };

static bool refuse(struct text *error, const char *cause)
{
    text_add(error, cause);
    return false;
}

static bool refuse_word(struct text *error, const char *cause, const struct text *word)
{
    text_format(error, "%s ", cause);
    text_add_quoted(error, text_string(word), LONGEST_ECHO);
    return false;
}

/* The names end with NULL. */
static bool has_only(const struct value *object, const char *const *names, struct text *error)
{
    for (const struct value *member = object->first; member; member = member->next) {
        const char *const *name = names;
        while (*name && strcmp(*name, text_string(&member->name)) != 0) {
            name++;
        }
        if (!*name || value_member(object, *name) != member) {
            return refuse_word(error, *name ? "there is a second" : "there is no place here for", &member->name);
        }
    }
    return true;
}
#define HAS_ONLY(object, error, ...) has_only(object, (const char *const[]){__VA_ARGS__, NULL}, error)

static bool is_number_in(const struct value *value, int least, int most)
{
    return value && value->type == VALUE_NUMBER && value->number >= least && value->number <= most;
}

/* A member that is left out is 0, here and in the next. */
static bool read_count(const struct value *object, int most, int *count, struct text *error)
{
    const struct value *member = value_member(object, "count");
    if (member && !is_number_in(member, 0, most)) {
        text_format(error, "\"count\" must be a number from 0 to %d", most);
        return false;
    }
    *count = member ? member->number : 0;
    return true;
}

static bool read_flag(const struct value *object, const char *name, bool *flag, struct text *error)
{
    const struct value *member = value_member(object, name);
    if (member && member->type != VALUE_BOOL) {
        text_format(error, "\"%s\" must be true or false", name);
        return false;
    }
    *flag = member && member->number;
    return true;
}

/* 0 for a refusal. */
static int read_word(const struct value *value, const struct names *names, const char *noun, struct text *error)
{
    if (value->type != VALUE_STRING) {
        text_format(error, "a %s must be a string", noun);
        return 0;
    }
    int word = names_find(names, text_string(&value->string));
    if (!word) {
        text_format(error, "there is no %s ", noun);
        text_add_quoted(error, text_string(&value->string), LONGEST_ECHO);
    }
    return word;
}

static bool read_square(const struct value *value, struct pos *square, struct text *error)
{
    const struct value *x = value_member(value, "x");
    const struct value *y = value_member(value, "y");
    if (!is_number_in(x, 1, MAP_WIDTH - 1) || !is_number_in(y, 0, MAP_HEIGHT - 1)) {
        text_format(error, "a square must have \"x\" from 1 to %d and \"y\" from 0 to %d", MAP_WIDTH - 1,
                    MAP_HEIGHT - 1);
        return false;
    }
    *square = pos_at(x->number, y->number);
    return HAS_ONLY(value, error, "x", "y");
}

static bool read_command(const struct value *line, const struct wait *wait, struct text *error)
{
    struct command command = {0};
    const struct value *direction = value_member(line, "direction");
    if (!wait->command) {
        return refuse(error, wait->question ? "a question must be answered first" : "only keys will do here");
    }
    command.kind = (enum command_kind)read_word(value_member(line, "command"), &command_kind_names, "command", error);
    if (!command.kind || !HAS_ONLY(line, error, "command", "direction", "count", "running", "no_pickup") ||
        !read_count(line, LARGEST_COUNT, &command.count, error) ||
        !read_flag(line, "running", &command.running, error) ||
        !read_flag(line, "no_pickup", &command.no_pickup, error)) {
        return false;
    }
    if (direction &&
        !(command.direction = (enum direction)read_word(direction, &direction_names, "direction", error))) {
        return false;
    }
    bool aimed = command.kind == COMMAND_STEP || command.kind == COMMAND_FIGHT;
    if (aimed ? !is_compass_point(command.direction) : direction != NULL) {
        return refuse(error, aimed ? "this command needs a \"direction\" that is a compass point"
                                   : "only step and fight take a \"direction\"; other commands ask for one");
    }
    if (command.kind == COMMAND_EXPLORE_MODE && !wait->may_explore) {
        return refuse(error, "this server does not allow you explore mode");
    }
    *wait->command = command;
    return true;
}

static char letter_of(const struct value *value)
{
    return (char)(value->type == VALUE_STRING && value->string.length == 1 ? value->string.bytes[0] : '\0');
}

static bool read_key(const struct value *value, const struct question *question, struct answer *answer,
                     struct text *error)
{
    struct text keys = {0};
    text_add(&keys, question->kind == QUESTION_CHOICE ? question->choices : "");
    for (int i = 0; question->kind == QUESTION_MENU && i < question->row_count; i++) {
        text_add_bytes(&keys, &question->rows[i].key, question->rows[i].key != '\0');
    }
    answer->key = letter_of(value);
    bool offered = answer->key && strchr(text_string(&keys), answer->key);
    if (!offered) {
        text_format(error, "the answer must be one character of \"%s\"", text_string(&keys));
    }
    text_free(&keys);
    return offered;
}

static bool read_text(const struct value *value, struct answer *answer, struct text *error)
{
    if (value->type != VALUE_STRING || value->string.length > LONGEST_ANSWER) {
        text_format(error, "the answer must be a string of at most %d bytes", LONGEST_ANSWER);
        return false;
    }
    strlcpy(answer->text, text_string(&value->string), sizeof answer->text);
    return true;
}

static bool read_item(const struct value *line, const struct wait *wait, struct answer *answer, struct text *error)
{
    char letter = letter_of(value_member(line, "answer"));
    if (letter == '-' && wait->question->allow_nothing) {
        answer->key = letter;
        return true;
    }
    struct item_view item;
    for (int cursor = 0; letter && view_next_carried(wait->game, &cursor, &item);) {
        if (item.letter == letter) {
            answer->picks[answer->pick_count++] = (struct pick){.item = item.self};
            return read_count(line, wait->question->allow_count ? item.count : 0, &answer->picks[0].count, error);
        }
    }
    return refuse(error, "the answer must be the letter of something in the pack");
}

static bool read_pick(const struct value *value, const struct wait *wait, struct answer *answer, struct text *error)
{
    const struct question *question = wait->question;
    const struct value *index = value->type == VALUE_OBJECT ? value_member(value, "item") : value;
    if (!is_number_in(index, 0, question->item_count - 1)) {
        text_format(error, "an item must be a number from 0 to %d", question->item_count - 1);
        return false;
    }
    struct item_view item = {0};
    view_item(wait->game, question->items[index->number], &item);
    for (int i = 0; i < answer->pick_count; i++) {
        if (answer->picks[i].item.id == question->items[index->number].id) {
            text_format(error, "item %d is picked twice", index->number);
            return false;
        }
    }
    struct pick *pick = &answer->picks[answer->pick_count++];
    pick->item = question->items[index->number];
    return HAS_ONLY(value, error, "item", "count") &&
           read_count(value, question->allow_count ? item.count : 0, &pick->count, error);
}

static bool read_picks(const struct value *value, const struct wait *wait, struct answer *answer, struct text *error)
{
    bool read = value->type == VALUE_ARRAY || refuse(error, "the answer must be an array of items");
    for (const struct value *element = value->first; read && element; element = element->next) {
        read = read_pick(element, wait, answer, error);
    }
    return read;
}

static bool read_answer(const struct value *line, const struct wait *wait, struct text *error)
{
    const struct value *value = value_member(line, "answer");
    struct answer *answer = wait->answer;
    if (!wait->question) {
        return refuse(error, wait->command ? "the game has asked no question" : "only keys will do here");
    }
    *answer = (struct answer){.picks = answer->picks, .cancelled = value->type == VALUE_NULL};
    if (!HAS_ONLY(line, error, "answer", wait->question->kind == QUESTION_ITEM ? "count" : NULL)) {
        return false;
    }
    if (answer->cancelled) {
        return true;
    }
    switch (wait->question->kind) {
    case QUESTION_CHOICE:
    case QUESTION_MENU:
        return read_key(value, wait->question, answer, error);
    case QUESTION_DIRECTION:
        answer->direction = (enum direction)read_word(value, &direction_names, "direction", error);
        return answer->direction != DIRECTION_NONE;
    case QUESTION_TEXT:
        return read_text(value, answer, error);
    case QUESTION_POSITION:
        return read_square(value, &answer->pos, error);
    case QUESTION_ITEM:
        return read_item(line, wait, answer, error);
    case QUESTION_ITEMS:
        return read_picks(value, wait, answer, error);
    }
    return false;
}

static bool read_keys(const struct value *line, struct request *request)
{
    const struct value *keys = value_member(line, "keys");
    if (keys->type != VALUE_STRING) {
        return refuse(&request->error, "\"keys\" must be a string");
    }
    text_add(&request->keys, text_string(&keys->string));
    return HAS_ONLY(line, &request->error, "keys");
}

static bool read_look(const struct value *line, const struct wait *wait, struct request *request)
{
    if (!wait->game) {
        return refuse(&request->error, "there is no game to look at yet");
    }
    return read_square(value_member(line, "look"), &request->square, &request->error) &&
           HAS_ONLY(line, &request->error, "look");
}

static void interpret(const struct value *line, const struct wait *wait, struct request *request)
{
    if (value_member(line, "keys")) {
        request->kind = read_keys(line, request) ? REQUEST_KEYS : REQUEST_REFUSED;
    } else if (value_member(line, "command")) {
        request->kind = read_command(line, wait, &request->error) ? REQUEST_REPLY : REQUEST_REFUSED;
    } else if (value_member(line, "answer")) {
        request->kind = read_answer(line, wait, &request->error) ? REQUEST_REPLY : REQUEST_REFUSED;
    } else if (value_member(line, "look")) {
        request->kind = read_look(line, wait, request) ? REQUEST_LOOK : REQUEST_REFUSED;
    } else {
        refuse(&request->error, "a line must be an object with \"keys\", \"command\", \"answer\" or \"look\"");
    }
}

struct request request_read(const struct text *line, const struct wait *wait)
{
    struct request request = {0};
    struct value *value = value_parse(line, &request.error);
    if (value) {
        interpret(value, wait, &request);
    }
    value_free(value);
    return request;
}

void request_free(struct request *request)
{
    text_free(&request->keys);
    text_free(&request->error);
}
