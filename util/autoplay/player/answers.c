/* What the player says when it is asked. */
#include "util/autoplay/player/habits.h"

#include <bsd/string.h>

static const char best_wish[] = "blessed greased +2 gray dragon scale mail";

/* The questions without a topic to which it says yes. */
static const char *const welcome[] = {"loot it?",   "Unlock it",       "; unlock it?",
                                      "; lock it?", "force its lock?", "Wish for"};

static bool agrees(const struct player *player, const struct question *question)
{
    if (player->order.consents && question->topic != TOPIC_DIE && question->topic != TOPIC_DISCLOSE) {
        return true;
    }
    switch (question->topic) {
    case TOPIC_AUTOOPEN:
    case TOPIC_UNLOCK:
    case TOPIC_SPARE_PET:
    case TOPIC_PRAY:
    case TOPIC_QUIT:
        return true;
    case TOPIC_DIE:
        return !player->touring;
    case TOPIC_ATTACK_PEACEFUL:
        return player->order.command.kind == COMMAND_FIGHT;
    case TOPIC_PICKUP_BURDEN:
        return player->order.command.kind == COMMAND_LOOT || player->order.command.kind == COMMAND_PICKUP ||
               player->errand.has_fought || means_to_ascend(player);
    case TOPIC_DEADLY:
        return player->order.command.kind != COMMAND_EAT;
    case TOPIC_NONE:
    case TOPIC_RISK:
        break;
    default:
        return is_precaution(question->topic);
    }
    for (int i = 0; i < COUNT_OF(welcome); i++) {
        if (strstr(question->prompt, welcome[i])) {
            return true;
        }
    }
    return player->order.command.kind == COMMAND_EAT && !player->order.item.id &&
           is_fit_to_eat(player, question->prompt);
}

static char choose(const struct player *player, const struct question *question)
{
    if (!strchr(question->choices, 'y')) {
        return question->choices[0];
    }
    return agrees(player, question) ? 'y' : 'n';
}

static void pick_items(struct player *player, const struct game *g, const struct question *question,
                       struct answer *answer)
{
    bool looting = player->order.command.kind == COMMAND_LOOT;
    bool taking = question->topic != TOPIC_NONE || looting;
    bool identifying = player->order.command.kind == COMMAND_READ;
    if (looting) {
        area_add(&player->notes->looted, player->scene.at);
    }
    for (int i = 0; i < question->item_count; i++) {
        struct item_view item;
        if (view_item(g, question->items[i], &item) &&
            (taking ? is_worth_taking(player, &item) : !identifying || is_needed_relic(player, &item))) {
            answer->picks[answer->pick_count++].item = item.self;
        }
    }
}

static char pick_row(const struct player *player, const struct question *question)
{
    for (int i = 0; i < question->row_count; i++) {
        const struct menu_row *row = &question->rows[i];
        if (row->key && player->order.words && strstr(row->text, player->order.words)) {
            return row->key;
        }
    }
    return '\0';
}

/* Some questions are put until the answer will do, or none is given. */
static const char *reply_in_words(struct player *player, const struct question *question)
{
    enum { REPLIES_AT_MOST = 3 };
    if (++player->order.replies > REPLIES_AT_MOST) {
        return "";
    }
    if (player->order.command.kind != COMMAND_WISH && strstr(question->prompt, "do you wish?")) {
        player->prizes.wish |= player->order.command.kind == COMMAND_SIT;
        return best_wish;
    }
    return player->order.words ? player->order.words : "";
}

void give_answer(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct player *player = context;
    const struct intent *order = &player->order;
    switch (question->kind) {
    case QUESTION_CHOICE:
        player->deaths += question->topic == TOPIC_DIE;
        answer->key = choose(player, question);
        break;
    case QUESTION_DIRECTION:
        answer->direction = order->aim;
        break;
    case QUESTION_TEXT:
        strlcpy(answer->text, reply_in_words(player, question), sizeof answer->text);
        break;
    case QUESTION_POSITION:
        answer->cancelled = true;
        break;
    case QUESTION_ITEM:
        answer->key = order->bare_handed && question->allow_nothing ? '-' : '\0';
        answer->picks[0].item = order->item;
        answer->pick_count = order->item.id != 0 && !answer->key;
        answer->cancelled = !answer->key && !answer->pick_count;
        break;
    case QUESTION_ITEMS:
        (order->stores ? pick_stores : pick_items)(player, g, question, answer);
        break;
    case QUESTION_MENU:
        answer->key = pick_row(player, question);
        answer->cancelled = !answer->key;
        break;
    }
}
