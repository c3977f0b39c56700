/* Asking the client, and trusting nothing that it says. */
#include "sense/ask.h"

#include "sense/narrate.h"
#include "sense/sight.h"

#include <bsd/stdlib.h>
#include <limits.h>
#include <string.h>

static bool was_offered(const struct question *question, struct item_ref ref)
{
    for (int i = 0; i < question->item_count; i++) {
        if (question->items[i].id == ref.id) {
            return true;
        }
    }
    return false;
}

static bool picks_make_sense(const struct game *g, const struct question *question, const struct answer *answer)
{
    for (int i = 0; i < answer->pick_count; i++) {
        const struct item *item = item_of(g, answer->picks[i].item);
        bool carried = item && item->holder.id == g->you->self.id;
        if (!item || !(question->kind == QUESTION_ITEM ? carried : was_offered(question, item->self))) {
            return false;
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (answer->picks[earlier].item.id == item->self.id) {
                return false;
            }
        }
    }
    return true;
}

static bool is_row(const struct question *question, char key)
{
    for (int i = 0; key && i < question->row_count; i++) {
        if (question->rows[i].key == key) {
            return true;
        }
    }
    return false;
}

static bool makes_sense(const struct game *g, const struct question *question, const struct answer *answer)
{
    switch (question->kind) {
    case QUESTION_CHOICE:
        return answer->key && strchr(question->choices, answer->key);
    case QUESTION_DIRECTION:
        return answer->direction > DIRECTION_NONE && answer->direction < DIRECTION_COUNT;
    case QUESTION_TEXT:
        return memchr(answer->text, '\0', sizeof answer->text);
    case QUESTION_POSITION:
        return on_map(answer->pos);
    case QUESTION_ITEM:
        return answer->key == '-' ? question->allow_nothing && answer->pick_count == 0
                                  : answer->pick_count == 1 && picks_make_sense(g, question, answer);
    case QUESTION_ITEMS:
        return answer->pick_count >= 0 && answer->pick_count <= question->item_count &&
               picks_make_sense(g, question, answer);
    case QUESTION_MENU:
        return is_row(question, answer->key);
    }
    return false;
}

struct answer ask(struct game *g, struct question question)
{
    const struct answer cancelled = {.cancelled = true};
    if (!g->client || game_is_over(g)) {
        return cancelled;
    }
    sight_refresh(g);
    struct answer answer = {.picks = scratch(g, (size_t)question.item_count + 1, sizeof(struct pick))};
    g->client->answer(g->client->context, g, &question, &answer);
    return !answer.cancelled && makes_sense(g, &question, &answer) ? answer : cancelled;
}

char ask_choice(struct game *g, enum topic topic, const char *prompt, const char *choices, char usual)
{
    struct answer answer =
        ask(g, (struct question){QUESTION_CHOICE, topic, prompt, .choices = choices, .usual = usual});
    if (!answer.cancelled) {
        return answer.key;
    }
    if (strchr(choices, 'q')) {
        return 'q';
    }
    return strchr(choices, 'n') ? 'n' : '\0';
}

bool confirm(struct game *g, enum topic topic, const char *prompt)
{
    return ask_choice(g, topic, prompt, "yn", 'n') == 'y';
}

bool confirm_amount(struct game *g, enum topic topic, const char *prompt, int amount)
{
    return ask(g, (struct question){QUESTION_CHOICE, topic, prompt, "yn", 'n', .amount = amount}).key == 'y';
}

enum direction ask_direction(struct game *g, const char *prompt)
{
    return ask(g, (struct question){QUESTION_DIRECTION, .prompt = prompt ? prompt : "In what direction?"}).direction;
}

const char *ask_text(struct game *g, const char *prompt)
{
    struct answer answer = ask(g, (struct question){QUESTION_TEXT, .prompt = prompt});
    if (answer.cancelled) {
        return NULL;
    }
    struct text clean = {0};
    text_add_clean(&clean, answer.text, LONGEST_ANSWER);
    text_drop_front(&clean, strspn(text_string(&clean), " "));
    while (ends_with(text_string(&clean), " ")) {
        text_truncate(&clean, clean.length - 1);
    }
    return scratch_keep(g, &clean);
}

int ask_sum(struct game *g, const char *prompt)
{
    for (const char *answer = ask_text(g, prompt); answer && *answer;
         answer = ask_text(g, scratch_format(g, "That is no sum of gold.  %s", prompt))) {
        const char *error = NULL;
        int sum = (int)strtonum(answer, INT_MIN, INT_MAX, &error);
        if (!error) {
            return sum;
        }
    }
    return 0;
}

struct pos ask_position(struct game *g, const char *prompt, struct pos start)
{
    return ask(g, (struct question){QUESTION_POSITION, .prompt = prompt, .start = start}).pos;
}

struct pos ask_among(struct game *g, const char *prompt, struct pos start, struct area legal)
{
    return ask(g, (struct question){QUESTION_POSITION, .prompt = prompt, .start = start, .legal = &legal}).pos;
}

char ask_menu(struct game *g, const char *prompt, const struct menu_row *rows, int count)
{
    return ask(g, (struct question){QUESTION_MENU, .prompt = prompt, .rows = rows, .row_count = count}).key;
}

static void offer(struct game *g, struct question *question, const struct item_list *items, item_filter *likely)
{
    struct item_ref *refs = scratch(g, (size_t)items->count, sizeof *refs);
    EACH (item, item, items) {
        if (!likely || likely(g, item)) {
            refs[question->item_count++] = item->self;
        }
    }
    question->items = refs;
}

static struct chosen chosen_from(const struct game *g, struct pick pick, bool allow_count)
{
    struct item *item = item_of(g, pick.item);
    return (struct chosen){item, .count = allow_count && pick.count > 0 ? min(pick.count, item->count) : item->count};
}

struct chosen ask_for_item(struct game *g, const struct item_request *request)
{
    struct question question = {
        .kind = QUESTION_ITEM,
        .prompt = scratch_format(g, "What do you want to %s?", request->verb),
        .allow_nothing = request->allow_nothing,
        .allow_count = request->allow_count,
    };
    offer(g, &question, &g->you->pack, request->likely);
    if (question.item_count == 0 && !request->allow_nothing && !request->even_if_unlikely) {
        narrate(g, "You don't have anything to {text}.", .text = request->verb);
        return (struct chosen){0};
    }
    struct answer answer = ask(g, question);
    if (answer.pick_count == 0) {
        return (struct chosen){.nothing = !answer.cancelled};
    }
    return chosen_from(g, answer.picks[0], request->allow_count);
}

const struct chosen *ask_items(struct game *g, enum topic topic, const char *prompt, const struct item_list *items,
                               item_filter *likely)
{
    struct question question = {QUESTION_ITEMS, topic, prompt, .allow_count = true};
    offer(g, &question, items, likely);
    struct answer answer = question.item_count > 0 ? ask(g, question) : (struct answer){0};
    struct chosen *chosen = scratch(g, (size_t)answer.pick_count + 1, sizeof *chosen);
    for (int i = 0; i < answer.pick_count; i++) {
        chosen[i] = chosen_from(g, answer.picks[i], true);
    }
    return chosen;
}
