/* Commands and answers as words, so that a journal can be read by a person and by a later release. */
#include "store/entry.h"

#include "base/tagged.h"

#include <bsd/stdlib.h>
#include <bsd/string.h>
#include <ctype.h>

enum { LONGEST_WORD = 31 };

static const char birth_prefix[] = "TeNetHack journal ";

static const char *const question_words[] = {
    [QUESTION_CHOICE] = "=choice",     [QUESTION_DIRECTION] = "=direction", [QUESTION_TEXT] = "=text",
    [QUESTION_POSITION] = "=position", [QUESTION_ITEM] = "=item",           [QUESTION_ITEMS] = "=items",
    [QUESTION_MENU] = "=menu",
};

struct words {
    const char *rest;
    char word[LONGEST_WORD + 1];
};

static const char *next_word(struct words *words)
{
    size_t length = strcspn(words->rest, " ");
    strlcpy(words->word, words->rest, (length < LONGEST_WORD ? length : LONGEST_WORD) + 1);
    words->rest += length + (words->rest[length] == ' ');
    return words->word;
}

/* Zero if it is missing or out of range, and the engine takes that as no answer. */
static int64_t next_number(struct words *words, int64_t most)
{
    return strtonum(next_word(words), 0, most, NULL);
}

static void add_word(struct text *out, const char *word)
{
    text_add_char(out, ' ');
    text_add(out, word);
}

static void add_number(struct text *out, int64_t number)
{
    text_add_char(out, ' ');
    text_add_number(out, number);
}

static const char *direction_word(enum direction direction)
{
    return name_of(&direction_names, (unsigned)direction < DIRECTION_COUNT ? (int)direction : DIRECTION_NONE);
}

void entry_write_bytes(struct text *out, const struct text *bytes)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < bytes->length; i++) {
        unsigned char byte = (unsigned char)bytes->bytes[i];
        text_add_bytes(out, (const char[]){digits[byte >> 4], digits[byte & 0xF]}, 2);
    }
}

void entry_read_bytes(const char *digits, struct text *bytes)
{
    for (const char *at = digits; isxdigit((unsigned char)at[0]) && at[1]; at += 2) {
        text_add_char(bytes, (char)strtol((const char[]){at[0], at[1], '\0'}, NULL, 16));
    }
}

void entry_write_birth(struct text *out, const struct birth *birth)
{
    struct text bytes = {0};
    tagged_write(&bytes, birth_layout(), birth);
    text_format(out, "%s%s ", birth_prefix, GAME_VERSION);
    entry_write_bytes(out, &bytes);
    text_free(&bytes);
}

bool entry_read_birth(const char *line, struct birth *birth)
{
    if (!starts_with(line, birth_prefix)) {
        return false;
    }
    struct text bytes = {0};
    struct text error = {0};
    entry_read_bytes(strrchr(line, ' ') + 1, &bytes);
    bool read = tagged_read(&bytes, birth_layout(), birth, &error);
    text_free(&bytes);
    text_free(&error);
    return read && birth->name && character_possible(birth->character);
}

void entry_write_command(struct text *out, const struct command *command)
{
    text_add(out, command_kind_defs[command->kind < COMMAND_COUNT ? command->kind : COMMAND_NONE].name);
    if (command->direction) {
        add_word(out, direction_word(command->direction));
    }
    if (command->count > 0) {
        add_number(out, min(command->count, LARGEST_COUNT));
    }
    text_add(out, command->running ? " running" : "");
    text_add(out, command->no_pickup ? " no-pickup" : "");
    text_add(out, command->passing ? " passing" : "");
}

bool entry_read_command(const char *line, struct command *command)
{
    struct words words = {.rest = line};
    *command = (struct command){.kind = (enum command_kind)names_find(&command_kind_names, next_word(&words))};
    bool known = command->kind || strcmp(words.word, command_kind_defs[COMMAND_NONE].name) == 0;
    while (*words.rest) {
        if (isdigit((unsigned char)*words.rest)) {
            command->count = (int)next_number(&words, LARGEST_COUNT);
        } else if (strcmp(next_word(&words), "running") == 0) {
            command->running = true;
        } else if (strcmp(words.word, "no-pickup") == 0) {
            command->no_pickup = true;
        } else if (strcmp(words.word, "passing") == 0) {
            command->passing = true;
        } else {
            command->direction = (enum direction)names_find(&direction_names, words.word);
        }
    }
    return known;
}

void entry_write_answer(struct text *out, const struct question *question, const struct answer *answer)
{
    text_add(out, question_words[question->kind]);
    if (answer->cancelled || !memchr(answer->text, '\0', sizeof answer->text)) {
        return;
    }
    if (question->kind == QUESTION_TEXT) {
        text_add(out, " \"");
        text_add_clean(out, answer->text, LONGEST_ANSWER);
    } else if (question->kind == QUESTION_DIRECTION) {
        add_word(out, direction_word(answer->direction));
    } else if (question->kind == QUESTION_POSITION) {
        add_number(out, answer->pos.x);
        add_number(out, answer->pos.y);
    } else {
        add_number(out, (unsigned char)answer->key);
        for (int i = 0; i < answer->pick_count && i <= question->item_count; i++) {
            add_number(out, answer->picks[i].item.id);
            add_number(out, answer->picks[i].count);
        }
    }
}

bool entry_read_answer(const char *line, const struct question *question, struct answer *answer)
{
    struct words words = {.rest = line};
    bool fits = strcmp(next_word(&words), question_words[question->kind]) == 0;
    *answer = (struct answer){.picks = answer->picks, .cancelled = !fits || !*words.rest};
    if (answer->cancelled) {
        return fits;
    }
    if (question->kind == QUESTION_TEXT) {
        strlcpy(answer->text, words.rest + 1, sizeof answer->text);
    } else if (question->kind == QUESTION_DIRECTION) {
        answer->direction = (enum direction)names_find(&direction_names, next_word(&words));
    } else if (question->kind == QUESTION_POSITION) {
        answer->pos.x = (int16_t)next_number(&words, MAP_WIDTH);
        answer->pos.y = (int16_t)next_number(&words, MAP_HEIGHT);
    } else {
        answer->key = (char)next_number(&words, UINT8_MAX);
        while (*words.rest && answer->pick_count <= question->item_count) {
            struct pick *pick = &answer->picks[answer->pick_count++];
            pick->item.id = (uint32_t)next_number(&words, UINT32_MAX);
            pick->count = (int)next_number(&words, INT32_MAX);
        }
    }
    return true;
}
