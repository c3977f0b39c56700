/* Dangerous questions, and the alarm for low health. */
#include "ui/safety/warnings.h"

#include "ui/actions.h"
#include "ui/messages.h"
#include "ui/program.h"
#include "ui/prompts.h"
#include "ui/screen.h"

#include <ctype.h>

bool is_dangerous(const struct question *question)
{
    switch (question->topic) {
    case TOPIC_RISK:
    case TOPIC_ATTACK_PEACEFUL:
    case TOPIC_KEEP_EATING:
        return true;
    case TOPIC_UNLOCK:
        return question->amount != 0;
    default:
        return is_precaution(question->topic);
    }
}

/* The first of those at stake that the player means to keep. The option's words are in the order of the conducts. */
static enum conduct guarded_conduct(const struct options *options, int at_stake)
{
    for (enum conduct conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        if (at_stake & options->keep_conducts << 1 & 1 << conduct) {
            return conduct;
        }
    }
    return CONDUCT_NONE;
}

/* Only in a step does the command's own flag always come from the player. */
static bool had_prefix(const struct ui *ui)
{
    if (ui->walk.pace != PACE_STEP) {
        return ui->walk.no_pickup;
    }
    return ui->repetition.command.kind == COMMAND_STEP ? ui->repetition.command.no_pickup : ui->other_form;
}

bool is_waived(const struct ui *ui, const struct question *question)
{
    int precautions = ui->options->precautions;
    switch (question->topic) {
    case TOPIC_HAZARD:
        return !(precautions & BEWARE_HAZARDS) || had_prefix(ui);
    case TOPIC_DEADLY:
        return !(precautions & BEWARE_DEATH);
    case TOPIC_BYSTANDER:
        return !(precautions & BEWARE_BYSTANDERS);
    case TOPIC_CONDUCT:
        return !guarded_conduct(ui->options, question->amount);
    default:
        return false;
    }
}

/* Only what is typed once the words are on the screen can be an answer to them. */
static void put_up(struct ui *ui, const char *words, const char *hint)
{
    messages_prompt(ui, "%s %s", words, hint);
    screen_show(ui);
    screen_drop_keys(ui);
}

static bool could_be_answer(const char *typed)
{
    return starts_with("yes", typed) || starts_with("no", typed);
}

/* A key that is held down gets no farther than its first letter, and leaves nothing to be rubbed out. */
static bool read_spelled_answer(struct ui *ui, const char *prompt)
{
    char typed[sizeof "yes" + 1] = "";
    bool insist = ui->options->paranoid_confirmation & PARANOID_CONFIRM;
    for (int key = 0; key != INPUT_ESCAPE;) {
        size_t length = strlen(typed);
        messages_prompt(ui, "%s [yes|no] %s", prompt, typed);
        key = screen_key(ui);
        bool yes = strcmp(typed, "yes") == 0;
        if (is_enter(key) && (yes || !insist || strcmp(typed, "no") == 0)) {
            return yes;
        }
        if (is_backspace(key) && length > 0) {
            typed[length - 1] = '\0';
        } else if (key < META) {
            typed[length] = (char)tolower(key);
            if (!could_be_answer(typed)) {
                typed[length] = '\0';
            }
        }
    }
    return false;
}

static bool moves(const struct ui *ui, int key)
{
    return heading_for_key(ui, key).direction != DIRECTION_NONE;
}

static bool confirm_safely(struct ui *ui, const char *prompt, bool spelled_out)
{
    if (!spelled_out && !moves(ui, 'y') && !moves(ui, 'Y')) {
        put_up(ui, prompt, "[yn] (n) ");
        return prompt_choice(ui, prompt, "yn", 'n') == 'y';
    }
    put_up(ui, prompt, "[yes|no] ");
    bool yes = read_spelled_answer(ui, prompt);
    messages_prompt(ui, "%s [yes|no] ", prompt);
    messages_end_prompt(ui, yes ? "yes" : "no");
    return yes;
}

bool confirm_danger(struct ui *ui, const struct question *question, bool spelled_out)
{
    struct text prompt = {0};
    if (question->topic == TOPIC_CONDUCT) {
        text_format(&prompt, "That may break your %s conduct.  Go ahead?",
                    conduct_defs[guarded_conduct(ui->options, question->amount)].name);
    } else {
        text_add(&prompt, question->prompt);
    }
    const char *words = text_string(&prompt);
    bool yes = false;
    if (ui->options->safe_answers) {
        yes = confirm_safely(ui, words, spelled_out);
    } else {
        yes = spelled_out ? prompt_typed_yes(ui, words) : prompt_choice(ui, words, "yn", 'n') == 'y';
    }
    text_free(&prompt);
    return yes;
}

static void sound_alarm(struct ui *ui, const char *words)
{
    ui->disturbed = true;
    if (program_hears(ui, words)) {
        return;
    }
    ui->messages.alarm = true;
    put_up(ui, words, " (Press Enter.)");
    for (int key = 0; !is_enter(key) && !ui->hung_up;) {
        key = screen_key(ui);
    }
    ui->messages.alarm = false;
    messages_prompt(ui, "%s", words);
    messages_end_prompt(ui, "");
}

/* Having been warned, the player is warned again each time that what is left is halved. */
static bool is_newly_low(struct peril *peril, const struct vitals_view *now, int percent)
{
    if (100 * (int64_t)now->hp >= (int64_t)percent * now->max_hp) {
        peril->warned_at = 0;
        return false;
    }
    bool worse = peril->warned_at == 0 || 2 * now->hp <= peril->warned_at;
    peril->warned_at = worse ? max(now->hp, 1) : peril->warned_at;
    return worse;
}

void warn_of_peril(struct ui *ui)
{
    const struct options *options = ui->options;
    struct peril *peril = &ui->peril;
    if (options->hp_warn == 0 && !options->fatal_warn) {
        return;
    }
    struct vitals_view now = view_vitals(ui->g);
    struct text words = {0};
    for (enum condition condition = CONDITION_NONE + 1; options->fatal_warn && condition < CONDITION_COUNT;
         condition++) {
        const struct condition_def *def = &condition_defs[condition];
        if (def->fatal && set_has(now.conditions, condition) && !set_has(peril->conditions, condition)) {
            text_format(&words, "%sDANGER: %s", words.length > 0 ? "  " : "", def->alarm);
        }
    }
    if (is_newly_low(peril, &now, options->hp_warn)) {
        text_format(&words, "%sLOW HIT POINTS: %d of %d!", words.length > 0 ? "  " : "", now.hp, now.max_hp);
    }
    peril->conditions = now.conditions;
    if (words.length > 0) {
        sound_alarm(ui, text_string(&words));
    }
    text_free(&words);
}
