/* What the monkey does. It leans toward what keeps a game moving, but any command and any answer can come up. */
#include "util/autoplay/monkey.h"

#include "view.h"

#include <bsd/string.h>
#include <ctype.h>

enum {
    USUAL_WEIGHT = 10,
    HOBBY_WEIGHT = 60,
    REMEDY_ODDS = 5,
    FLIGHT_ODDS = 5,
    DEEPEST_WISHED_FOR = 50,
    HIGHEST_WISHED_FOR = 30,
    ENDING_ODDS = 150
};

/* Every other command has the usual weight. */
static const int weights[COMMAND_COUNT] = {
    [COMMAND_STEP] = 400,   [COMMAND_FIGHT] = 30,     [COMMAND_PICKUP] = 25,        [COMMAND_WISH] = 20,
    [COMMAND_EAT] = 15,     [COMMAND_QUIT] = 1,       [COMMAND_LEVEL_TELEPORT] = 5, [COMMAND_LEVEL_CHANGE] = 1,
    [COMMAND_GENESIS] = 8,  [COMMAND_MAP] = 1,        [COMMAND_IDENTIFY] = 1,       [COMMAND_EXPLORE_MODE] = 1,
    [COMMAND_POLYSELF] = 2, [COMMAND_SET_SANITY] = 1, [COMMAND_SET_INSIGHT] = 1,    [COMMAND_BIND] = 3,
};

static int below(struct monkey *monkey, int limit)
{
    return rng_below(&monkey->rng, limit);
}

static bool sometimes(struct monkey *monkey, int odds)
{
    return below(monkey, odds) == 0;
}

static int weight_of(const struct monkey *monkey, int kind)
{
    if (weights[kind]) {
        return weights[kind];
    }
    return set_has(monkey->hobbies, (unsigned)kind) ? HOBBY_WEIGHT : USUAL_WEIGHT;
}

static enum command_kind any_command(struct monkey *monkey)
{
    int kind = 0;
    for (int left = below(monkey, monkey->total_weight); left >= 0; left -= weight_of(monkey, kind)) {
        kind++;
    }
    return (enum command_kind)kind;
}

void monkey_take_up_hobbies(struct monkey *monkey)
{
    enum { HOBBY_ODDS = 12 };
    for (int kind = 1; kind < COMMAND_COUNT; kind++) {
        bits_assign(monkey->hobbies.bits, (unsigned)kind, sometimes(monkey, HOBBY_ODDS));
    }
    monkey->favorite = (enum object_class)(1 + below(monkey, CLASS_COUNT - 1));
}

/* Often toward a creature, or things would seldom hit anyone. */
static enum direction any_direction(struct monkey *monkey, const struct game *g)
{
    struct creature_view creature;
    for (int cursor = 0; view_next_creature(g, &cursor, &creature);) {
        if (lined_up(view_hero_pos(g), creature.at) && sometimes(monkey, 3)) {
            return direction_between(view_hero_pos(g), creature.at);
        }
    }
    return (enum direction)below(monkey, DIRECTION_COUNT);
}

static bool give_command(void *context, const struct game *g, struct command *command)
{
    struct monkey *monkey = context;
    struct pos at = view_hero_pos(g);
    if (sometimes(monkey, 4) || !view_may_step(g, at, step_toward(at, monkey->heading))) {
        monkey->heading = any_direction(monkey, g);
    }
    monkey->doing = any_command(monkey);
    if (view_square(g, at).terrain == TERRAIN_DOWN_STAIRS && sometimes(monkey, 2)) {
        monkey->doing = COMMAND_DOWN;
    }
    if (monkey->next) {
        monkey->doing = monkey->next;
        monkey->next = COMMAND_NONE;
    }
    *command = (struct command){.kind = monkey->doing, .direction = monkey->heading};
    command->count = sometimes(monkey, 10) ? below(monkey, 30) : 0;
    command->running = sometimes(monkey, 10);
    command->no_pickup = sometimes(monkey, 10);
    command->passing = sometimes(monkey, 10);
    return true;
}

static const char *any_name(struct monkey *monkey, const struct names *names)
{
    return name_of(names, below(monkey, names->count));
}

static void add_wish(struct monkey *monkey, struct text *words)
{
    static const char *const adjectives[] = {"3 ", "blessed ", "cursed ", "greased ", "rusty ", "+3 ", "-2 "};
    for (int i = 0; i < COUNT_OF(adjectives); i++) {
        text_add(words, sometimes(monkey, 5) ? adjectives[i] : "");
    }
    /* A class first, so that the few wands are wished for as often as the many weapons. */
    enum object_class class = (enum object_class)(1 + below(monkey, CLASS_COUNT - 1));
    class = monkey->favorite && sometimes(monkey, 3) ? monkey->favorite : class;
    int kind = below(monkey, OBJECT_COUNT);
    for (int tries = 0; tries < OBJECT_COUNT && object_defs[kind].class != class; tries++) {
        kind = below(monkey, OBJECT_COUNT);
    }
    if (sometimes(monkey, 15)) {
        text_format(words, "%s corpse", any_name(monkey, &species_names));
    } else if (sometimes(monkey, 10)) {
        text_add(words, any_name(monkey, &artifact_names));
    } else {
        text_add(words, object_defs[kind].name);
    }
}

static void add_text(struct monkey *monkey, struct text *words)
{
    static const char *const attitudes[] = {"", "", "", "tame ", "peaceful ", "3 "};
    if (sometimes(monkey, 20)) {
        for (int length = below(monkey, LONGEST_ANSWER); length > 0; length--) {
            text_add_char(words, (char)(1 + below(monkey, UINT8_MAX)));
        }
        /* Braces are kept out, so that one in a message is sure to be the game's mistake. */
        for (char *brace; (brace = strpbrk(words->bytes ? words->bytes : (char[]){0}, "{}"));) {
            *brace = '%';
        }
    } else if (monkey->doing == COMMAND_WISH) {
        add_wish(monkey, words);
    } else if (monkey->doing == COMMAND_POLYSELF) {
        text_add(words, sometimes(monkey, 2) ? "human" : any_name(monkey, &species_names));
    } else if (monkey->doing == COMMAND_GENESIS) {
        text_add(words, attitudes[below(monkey, COUNT_OF(attitudes))]);
        text_add(words, any_name(monkey, &species_names));
    } else if (monkey->doing == COMMAND_LEVEL_TELEPORT && !sometimes(monkey, 3)) {
        text_add(words, any_name(monkey, sometimes(monkey, 2) ? &branch_names : &special_names));
    } else if (monkey->doing == COMMAND_LEVEL_CHANGE && !sometimes(monkey, 10)) {
        text_add_number(words, 1 + below(monkey, HIGHEST_WISHED_FOR));
    } else if (monkey->doing == COMMAND_READ && sometimes(monkey, 2)) {
        text_add(words, any_name(monkey, &species_names));
    } else {
        text_add_number(words, sometimes(monkey, 100) ? -1 : 1 + below(monkey, DEEPEST_WISHED_FOR));
    }
}

static void pick_item(struct monkey *monkey, const struct game *g, const struct question *question,
                      struct answer *answer)
{
    struct item_view item;
    struct item_ref ref = {0};
    for (int cursor = 0, seen = 0; view_next_carried(g, &cursor, &item);) {
        ref = sometimes(monkey, ++seen) ? item.self : ref;
    }
    if (question->item_count > 0 && !sometimes(monkey, 5)) {
        ref = question->items[below(monkey, question->item_count)];
    }
    answer->key = sometimes(monkey, 15) ? '-' : '\0';
    answer->pick_count = !answer->key;
    answer->picks[0] = (struct pick){ref, sometimes(monkey, 4) ? below(monkey, 4) : 0};
}

static void pick_items(struct monkey *monkey, const struct question *question, struct answer *answer)
{
    int odds = 1 + below(monkey, 4);
    for (int i = 0; i < question->item_count; i++) {
        if (sometimes(monkey, odds)) {
            answer->picks[answer->pick_count++] = (struct pick){question->items[i], sometimes(monkey, 4)};
        }
    }
}

enum { SECOND_THOUGHT_ODDS = 8 };

static char choose(struct monkey *monkey, const struct question *question)
{
    /* One that stayed where it died, and as weak, would do little else. */
    if (question->topic == TOPIC_DIE && sometimes(monkey, REMEDY_ODDS)) {
        monkey->next = sometimes(monkey, FLIGHT_ODDS) ? COMMAND_LEVEL_TELEPORT : COMMAND_LEVEL_CHANGE;
    }
    if (question->topic == TOPIC_DIE || question->topic == TOPIC_QUIT || monkey->doing == COMMAND_UP) {
        return sometimes(monkey, ENDING_ODDS) ? 'y' : 'n';
    }
    if (is_precaution(question->topic)) {
        return sometimes(monkey, SECOND_THOUGHT_ODDS) ? 'n' : 'y';
    }
    return question->choices[below(monkey, (int)strlen(question->choices))];
}

static void read_over(struct monkey *monkey, const char *words, bool is_sentence)
{
    const char *complaint = NULL;
    if (strstr(words, "(null)") || strstr(words, "{who") || strstr(words, "{Who") || strstr(words, "item}")) {
        complaint = "a blank was not filled in";
    } else if (is_sentence && (!*words || strchr(words, '\n'))) {
        complaint = "a message is not one line";
    } else if (is_sentence && islower((unsigned char)words[0]) && !strstr(words, " - ")) {
        complaint = "a message has no capital";
    }
    if (complaint && !monkey->complaint) {
        monkey->complaint = complaint;
        strlcpy(monkey->offender, words, sizeof monkey->offender);
    }
}

static void give_answer(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct monkey *monkey = context;
    struct text words = {0};
    if (monkey->asked) {
        monkey->asked(monkey->watcher);
    }
    read_over(monkey, question->prompt ? question->prompt : "", false);
    answer->cancelled = sometimes(monkey, 15);
    switch (question->kind) {
    case QUESTION_CHOICE:
        answer->key = choose(monkey, question);
        break;
    case QUESTION_DIRECTION:
        answer->direction =
            sometimes(monkey, 4) ? (enum direction)(DIRECTION_UP + below(monkey, 3)) : any_direction(monkey, g);
        break;
    case QUESTION_TEXT:
        add_text(monkey, &words);
        strlcpy(answer->text, text_string(&words), sizeof answer->text);
        break;
    case QUESTION_POSITION:
        answer->pos.x = (int16_t)(sometimes(monkey, 2) ? below(monkey, MAP_WIDTH) : question->start.x + 1);
        answer->pos.y = (int16_t)(sometimes(monkey, 2) ? below(monkey, MAP_HEIGHT) : question->start.y);
        break;
    case QUESTION_ITEM:
        pick_item(monkey, g, question, answer);
        break;
    case QUESTION_ITEMS:
        pick_items(monkey, question, answer);
        break;
    case QUESTION_MENU:
        answer->key = (char)(question->row_count > 0 ? question->rows[below(monkey, question->row_count)].key : 0);
        break;
    }
    text_free(&words);
}

static void read_message(void *context, const struct game *g, const char *message)
{
    (void)g;
    read_over(context, message, true);
}

static void read_page(void *context, const struct game *g, const char *page)
{
    (void)g;
    read_over(context, page, false);
}

static void ignore_flash(void *context, const struct game *g, const struct flash *flash)
{
    (void)context, (void)g, (void)flash;
}

static void ignore(void *context, const struct game *g)
{
    (void)context, (void)g;
}

void monkey_attach(struct monkey *monkey)
{
    monkey->total_weight = 0;
    for (int kind = 1; kind < COMMAND_COUNT; kind++) {
        monkey->total_weight += weight_of(monkey, kind);
    }
    monkey->client =
        (struct client){monkey, give_command, give_answer, read_message, read_page, ignore_flash, ignore, ignore};
}
