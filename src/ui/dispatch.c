/* Turning keys into commands: counts, prefixes and repetition. */
#include "ui/actions.h"
#include "ui/display/mouse.h"
#include "ui/display/speech.h"
#include "ui/errand/errand.h"
#include "ui/learning/key_words.h"
#include "ui/messages.h"
#include "ui/prompts.h"
#include "ui/safety/warnings.h"
#include "ui/screen.h"
#include "ui/walk.h"

/* What the player has typed for one command. */
struct request {
    int count;
    bool other_form;
    enum prefix prefix;
    int key;
};

static int read_key(struct ui *ui)
{
    int key = screen_command_key(ui);
    messages_acknowledge(ui);
    return key;
}

/* Reads any count that `key` begins, and returns the key that follows. */
static int read_count(struct ui *ui, int key, int *count)
{
    if (action_for_key(ui, key) || !starts_count(ui->options->number_pad, key)) {
        return key;
    }
    key = is_digit_key(key) ? key : read_key(ui);
    for (; is_digit_key(key) || (is_backspace(key) && *count > 0); key = read_key(ui)) {
        *count = count_after_key(*count, key);
        if (*count >= 10 || is_backspace(key)) {
            messages_prompt(ui, "Count: %d", *count);
        }
    }
    messages_end_prompt(ui, NULL);
    return key;
}

/* Makes this the command that Ctrl+A repeats, and sets it going. */
static void begin(struct ui *ui, struct command command, enum pace pace, int times)
{
    ui->repetition = (struct repetition){.command = command, .pace = pace, .times = max(times, 1)};
    perform_repeat(ui);
}

void dispatch_once(struct ui *ui, struct command command)
{
    begin(ui, command, PACE_STEP, 1);
}

void perform_repeat(struct ui *ui)
{
    struct repetition *repetition = &ui->repetition;
    repetition->from = NOWHERE;
    if (repetition->pace != PACE_STEP) {
        walk_start_run(ui, repetition->command.direction, repetition->pace, repetition->command.no_pickup);
    } else if (repetition->command.kind) {
        repetition->times_left = repetition->times;
    } else {
        messages_note(ui, "There is no command to repeat.");
    }
}

/* Applies the wielded tool to the square ahead, if the hero knows that it digs that. */
static bool begin_digging(struct ui *ui, enum direction direction)
{
    enum terrain terrain = view_square(ui->g, step_toward(view_hero_pos(ui->g), direction)).terrain;
    bool in_the_way = terrain_is(terrain, FOOTING_SOLID) && !terrain_is(terrain, FOOTING_DOOR);
    struct item_view item;
    for (int cursor = 0; in_the_way && view_next_carried(ui->g, &cursor, &item);) {
        if (item.slot == SLOT_WEAPON && set_has(terrain_defs[terrain].dug_with, object_defs[item.kind].skill)) {
            begin(ui, (struct command){.kind = COMMAND_APPLY}, PACE_STEP, 1);
            ui->repetition.item = (struct remembered){.given = true, .pick.item = item.self};
            ui->repetition.direction = (struct remembered){.given = true, .direction = direction};
            return true;
        }
    }
    return false;
}

static void begin_move(struct ui *ui, const struct request *request, struct heading heading)
{
    struct command command = {.kind = COMMAND_STEP, .direction = heading.direction, .no_pickup = request->other_form};
    bool plain = !request->prefix && !request->other_form && heading.pace == PACE_STEP;
    if (ui->options->autodig && plain && begin_digging(ui, heading.direction)) {
        return;
    }
    if (request->prefix == PREFIX_FIGHT) {
        command.kind = COMMAND_FIGHT;
        heading.pace = PACE_STEP;
    } else if (request->prefix) {
        heading.pace = request->prefix == PREFIX_RUSH ? PACE_RUSH : PACE_GO;
    }
    begin(ui, command, heading.pace, request->count);
}

static bool is_unsafe_wait(const struct ui *ui, const struct request *request, enum command_kind kind)
{
    return (kind == COMMAND_WAIT || kind == COMMAND_SEARCH) && ui->options->safe_wait && !request->other_form &&
           request->count == 0 && walk_beside_hostile(ui);
}

static bool is_dressing(enum command_kind kind)
{
    return kind == COMMAND_WEAR || kind == COMMAND_PUT_ON || kind == COMMAND_TAKE_OFF || kind == COMMAND_REMOVE;
}

static void begin_action(struct ui *ui, const struct request *request, const struct action *action)
{
    ui->other_form = request->other_form;
    if (action->perform) {
        action->perform(ui);
    } else if (is_unsafe_wait(ui, request, action->command)) {
        note_with_keys(ui, "Are you waiting to get hit?", "  Put {key:reqmenu} first if you are.");
    } else if (action->command && !offer_stairs(ui, action->command)) {
        int count = action->repeats ? 0 : request->count;
        struct command command = {.kind = action->command, .count = count, .no_pickup = request->other_form};
        command.no_pickup |= ui->options->layers && is_dressing(action->command);
        begin(ui, command, PACE_STEP, request->count - count);
    }
}

void dispatch_chosen(struct ui *ui, const struct action *action, enum direction direction)
{
    struct request request = {.prefix = action->prefix};
    if (action->prefix && direction) {
        begin_move(ui, &request, (struct heading){direction, PACE_STEP});
    } else if (action->prefix || *action->name == '#') {
        messages_note(ui, "That is a key to press before another.");
    } else {
        begin_action(ui, &request, action);
    }
    if (direction && action->command && ui->repetition.times_left > 0) {
        ui->repetition.direction = (struct remembered){.given = true, .direction = direction};
    }
}

static void reject(struct ui *ui, const struct request *request)
{
    if (request->key == INPUT_ESCAPE || request->key == ' ' || is_enter(request->key)) {
        return;
    }
    if (request->prefix) {
        messages_note(ui, "That prefix needs a direction.");
        return;
    }
    struct text name = {0};
    add_key_name(&name, request->key);
    messages_note(ui, "Unknown command '%s'.", text_string(&name));
    text_free(&name);
}

/* Takes keys until they have asked for something, or for nothing. */
static void read_request(struct ui *ui)
{
    struct request request = {0};
    offer_hint(ui);
    for (;;) {
        request.key = read_count(ui, read_key(ui), &request.count);
        ui->disturbed = false;
        struct heading heading = heading_for_key(ui, request.key);
        heading.direction = is_mouse_key(request.key) ? mouse_command(ui, request.key) : heading.direction;
        if (heading.direction) {
            begin_move(ui, &request, heading);
        }
        if (heading.direction || is_mouse_key(request.key)) {
            return;
        }
        const struct action *action = action_for_key(ui, request.key);
        if (!action || (request.prefix && !action->prefix)) {
            reject(ui, &request);
            return;
        }
        action = *action->name == '#' ? action_ask_extended(ui) : action;
        if (!action) {
            return;
        }
        if (!action->prefix) {
            begin_action(ui, &request, action);
            return;
        }
        request.other_form |= action->prefix == PREFIX_OTHER_FORM;
        request.prefix = action->prefix == PREFIX_OTHER_FORM ? request.prefix : action->prefix;
    }
}

static bool repeat_next(struct ui *ui, struct command *command)
{
    struct repetition *repetition = &ui->repetition;
    struct pos here = view_hero_pos(ui->g);
    bool stuck = repetition->command.kind == COMMAND_STEP && same_pos(here, repetition->from);
    if (stuck) {
        speech_mention_wall(ui, repetition->command.direction);
        repetition->from = NOWHERE;
    }
    if (repetition->times_left == 0 || ui->disturbed || stuck) {
        repetition->times_left = 0;
        return false;
    }
    repetition->times_left--;
    repetition->from = here;
    repetition->item.used = repetition->direction.used = repetition->row.used = false;
    *command = repetition->command;
    return true;
}

bool dispatch_command(struct ui *ui, struct command *command)
{
    ui->between_commands = true;
    ui->saved = false;
    warn_of_peril(ui);
    bool given = false;
    while (!given && !ui->hung_up && !ui->saved && !ui->program.escapes) {
        given = walk_next(ui, command) || repeat_next(ui, command);
        if (!given) {
            speech_announce(ui);
            read_request(ui);
        }
    }
    ui->between_commands = false;
    return given && !ui->hung_up;
}

void perform_save(struct ui *ui)
{
    if (view_advice(ui->g)) {
        messages_note(ui, "There is nothing to save until you have gone down.");
        return;
    }
    if (prompt_choice(ui, "Really save?", "yn", 'n') != 'y') {
        return;
    }
    struct text error = {0};
    ui->saved = ui->owner->save(ui->owner->context, &error);
    if (!ui->saved) {
        messages_note(ui, "The game was not saved: %s", text_string(&error));
    }
    text_free(&error);
}

void perform_suspend(struct ui *ui)
{
    if (ui->port->suspend(ui->port->context)) {
        screen_reset(ui);
    } else {
        messages_note(ui, "The game cannot be suspended here.");
    }
}
