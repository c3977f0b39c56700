/* Answering the engine's questions: from the options, from memory, or by asking the player. */
#include "ui/questions.h"

#include "ui/items.h"
#include "ui/messages.h"
#include "ui/position.h"
#include "ui/prompts.h"
#include "ui/safety/aim.h"
#include "ui/safety/warnings.h"

#include <bsd/string.h>

static char yes_if(bool condition)
{
    return condition ? 'y' : 'n';
}

/* The options' answer, or 0 if the player must be asked. */
static char settled_choice(const struct ui *ui, const struct question *question)
{
    const struct options *options = ui->options;
    switch (question->topic) {
    case TOPIC_PILE:
        if (ui->walk.pace == PACE_EXPLORE && !(options->explore_stop & STOP_FOR_ITEMS)) {
            return 'n';
        }
        return yes_if(options->pile_limit == 0 || question->amount < options->pile_limit);
    case TOPIC_PICKUP_BURDEN:
        return question->amount <= options->pickup_burden ? 'y' : '\0';
    case TOPIC_AUTOOPEN:
        return yes_if(options->autoopen || ui->walk.pace >= PACE_TRAVEL);
    case TOPIC_SPARE_PET:
        return yes_if(options->safe_pet || ui->walk.pace != PACE_STEP);
    case TOPIC_ATTACK_PEACEFUL:
        return options->confirm ? '\0' : 'y';
    case TOPIC_PRAY:
        return options->paranoid_confirmation & PARANOID_PRAY ? '\0' : 'y';
    case TOPIC_AUTOQUIVER:
        return yes_if(options->autoquiver);
    case TOPIC_DEDUCE:
        return yes_if(options->autoidentify);
    case TOPIC_PUSHWEAPON:
        return yes_if(options->pushweapon);
    case TOPIC_UNLOCK:
        return options->offer_key ? '\0' : 'n';
    default:
        return is_waived(ui, question) ? 'y' : '\0';
    }
}

static int paranoia_about(enum topic topic)
{
    switch (topic) {
    case TOPIC_QUIT:
        return PARANOID_QUIT;
    case TOPIC_DIE:
        return PARANOID_DIE;
    case TOPIC_ATTACK_PEACEFUL:
        return PARANOID_ATTACK;
    case TOPIC_KEEP_EATING:
        return PARANOID_EATING;
    default:
        return 0;
    }
}

static bool wants_typed_yes(const struct options *options, const struct question *question)
{
    bool yes_or_no = strcmp(question->choices, "yn") == 0 || strcmp(question->choices, "ynq") == 0;
    const struct ruling *ruling = yes_or_no ? patterns_match(&options->query_types, question->prompt) : NULL;
    return ruling ? ruling->verdict == VERDICT_STOP : options->paranoid_confirmation & paranoia_about(question->topic);
}

static char choose(struct ui *ui, const struct question *question)
{
    char settled = settled_choice(ui, question);
    if (settled) {
        return settled;
    }
    /* Whoever is asked something has more on their mind than the rest of a run or a count. */
    ui->disturbed = ui->walk.heard = true;
    if (question->topic == TOPIC_DISCLOSE && question->amount >= 0 && question->amount < DISCLOSURES) {
        char manner = ui->options->disclose[question->amount];
        if (manner == '+' || manner == '-') {
            return yes_if(manner == '+');
        }
        return prompt_choice(ui, question->prompt, question->choices, manner);
    }
    if (is_dangerous(question)) {
        return yes_if(confirm_danger(ui, question, wants_typed_yes(ui->options, question)));
    }
    if (wants_typed_yes(ui->options, question)) {
        return yes_if(prompt_typed_yes(ui, question->prompt));
    }
    return prompt_choice(ui, question->prompt, question->choices, question->usual);
}

static void answer_menu(struct ui *ui, const struct question *question, struct answer *answer)
{
    struct menu menu = {.title = question->prompt && *question->prompt ? question->prompt : NULL};
    for (int i = 0; i < question->row_count; i++) {
        const struct menu_row *row = &question->rows[i];
        if (row->key) {
            menu_add_choice(&menu, row->key, row->text, i);
        } else {
            menu_add_text(&menu, row->text)->heading = row->heading;
        }
    }
    const struct entry *picked = menu_pick(ui, &menu);
    answer->key = (char)(picked ? picked->key : 0);
    answer->cancelled = !picked;
    menu_free(&menu);
}

static void answer_text(struct ui *ui, const struct question *question, struct answer *answer)
{
    struct text text = {0};
    answer->cancelled = !prompt_text(ui, question->prompt, LONGEST_ANSWER, NULL, &text);
    strlcpy(answer->text, text_string(&text), sizeof answer->text);
    text_free(&text);
}

static void ask(struct ui *ui, const struct question *question, struct answer *answer)
{
    struct picker picker = {.prompt = question->prompt, .at = question->start, .legal = question->legal};
    switch (question->kind) {
    case QUESTION_CHOICE:
        answer->key = choose(ui, question);
        answer->cancelled = !answer->key;
        break;
    case QUESTION_DIRECTION:
        answer->direction = ui->options->targeting && question->shot.range > 0 ? aim_pick(ui, question)
                                                                               : prompt_direction(ui, question->prompt);
        answer->cancelled = !answer->direction;
        break;
    case QUESTION_TEXT:
        answer_text(ui, question, answer);
        break;
    case QUESTION_POSITION:
        answer->cancelled = !position_pick(ui, &picker);
        answer->pos = picker.at;
        break;
    case QUESTION_ITEM:
        answer_item(ui, question, answer);
        break;
    case QUESTION_ITEMS:
        answer_items(ui, question, answer);
        break;
    case QUESTION_MENU:
        answer_menu(ui, question, answer);
        break;
    }
}

/* Only the first item, direction and menu row of a command are remembered: the rest follow from what it did. */
static struct remembered *memory_for(struct ui *ui, enum question_kind kind)
{
    struct repetition *repetition = &ui->repetition;
    struct remembered *memory = NULL;
    if (kind == QUESTION_ITEM) {
        memory = &repetition->item;
    } else if (kind == QUESTION_DIRECTION) {
        memory = &repetition->direction;
    } else if (kind == QUESTION_MENU && (repetition->command.kind == COMMAND_CAST || repetition->row.given)) {
        memory = &repetition->row;
    }
    return memory && !memory->used ? memory : NULL;
}

static void recall(struct ui *ui, const struct remembered *memory, struct answer *answer)
{
    struct item_view item;
    answer->key = memory->key;
    answer->direction = memory->direction;
    if (!memory->pick.item.id) {
        return;
    }
    if (view_item(ui->g, memory->pick.item, &item) && item.letter) {
        answer->picks[answer->pick_count++] = memory->pick;
    } else {
        answer->cancelled = true;
        messages_note(ui, "You no longer have that object.");
    }
}

void answer_question(struct ui *ui, const struct question *question, struct answer *answer)
{
    struct remembered *memory = memory_for(ui, question->kind);
    if (memory && memory->given) {
        recall(ui, memory, answer);
    } else {
        ask(ui, question, answer);
    }
    if (memory && !answer->cancelled) {
        *memory = (struct remembered){.given = true, .used = true, .key = answer->key, .direction = answer->direction};
        memory->pick = answer->pick_count > 0 ? answer->picks[0] : memory->pick;
    }
    ui->disturbed |= answer->cancelled;
}
