/* Hanging up at every moment of an action at which a player could. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/shop.h"
#include "rules/society/shop.h"
#include "rules/spawn/mkobj.h"
#include "sense/sight.h"
#include "tests/common/disk.h"
#include "tests/unit/endings.h"

#include <string.h>

enum { MOST_MOMENTS = 100 };

/* A player who always gives the same answers, and whose files are copied whenever they are shown or asked anything. */
struct witness {
    struct puppet puppet;
    struct memory_host *memory; /* or NULL, for no copies */
    const char *text;
    struct memory_host *moments[MOST_MOMENTS];
    const char *questions[MOST_MOMENTS]; /* that were open at them */
    int moment_count;
};

static void note_moment(struct witness *witness, const char *question)
{
    if (witness->memory && witness->moment_count < MOST_MOMENTS) {
        witness->questions[witness->moment_count] = formatted("%s", question);
        witness->moments[witness->moment_count++] = memory_host_copy(witness->memory);
    }
}

static void on_message(void *context, const struct game *g, const char *message)
{
    (void)g, (void)message;
    note_moment(context, "");
}

static void on_flash(void *context, const struct game *g, const struct flash *flash)
{
    (void)g, (void)flash;
    note_moment(context, "");
}

static void on_question(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct witness *witness = context;
    const char *prompt = question->prompt ? question->prompt : "";
    note_moment(witness, prompt);
    text_format(&witness->puppet.told, "%s\n", prompt);
    answer_with_first(context, g, question, answer);
    for (size_t i = 0; i <= strlen(witness->text); i++) {
        answer->text[i] = witness->text[i];
    }
}

static struct game *resume_before(struct witness *witness, struct memory_host *memory, const char *text)
{
    struct text report = {0};
    *witness = (struct witness){.text = text};
    puppet_init(&witness->puppet);
    witness->puppet.client.message = on_message;
    witness->puppet.client.flash = on_flash;
    witness->puppet.client.answer = on_question;
    struct game *g = game_resume("Tester", &witness->puppet.client, &memory->host, &report);
    assert_string_equal(text_string(&report), "");
    return g;
}

static void expect_same_outcome(struct memory_host *moment, const char *question, const char *text,
                                const struct text *outcome)
{
    struct witness heir;
    struct text actual = {0};
    struct game *g = resume_before(&heir, moment, text);
    game_step(g);
    assert_true(starts_with(text_string(&heir.puppet.told), question));
    game_state_bytes(g, &actual);
    assert_int_equal(actual.length, outcome->length);
    assert_memory_equal(actual.bytes, outcome->bytes, actual.length);
    game_free(g);
    text_free(&actual);
    text_free(&heir.puppet.told);
    memory_host_free(moment);
}

/* Takes the game, and returns it after the command, in which the question must have been asked. */
static struct game *try_hangups(struct game *g, struct witness *witness, enum command_kind kind, const char *text,
                                const char *question)
{
    struct memory_host *memory = g->host->context;
    struct text outcome = {0};
    sight_refresh(g);
    arena_check(g);
    assert_true(game_save(g, &outcome));
    arena_free(g);
    g = resume_before(witness, memory, text);
    witness->memory = memory;
    witness->puppet.command.kind = kind;
    assert_int_equal(game_step(g), GAME_PLAYING);
    assert_non_null(strstr(text_string(&witness->puppet.told), question));
    assert_true(witness->moment_count > 0);
    game_state_bytes(g, &outcome);
    for (int i = 0; i < witness->moment_count; i++) {
        expect_same_outcome(witness->moments[i], witness->questions[i], text, &outcome);
    }
    text_free(&outcome);
    text_free(&witness->puppet.told);
    return g;
}

static struct game *holding(const char *item, const char *drawing, struct labels *labels)
{
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    birth.time = memory->time;
    struct game *g = arena_new_for(&birth, &memory->host, drawing, labels);
    arena_give(g, g->you, item, SLOT_NONE);
    return g;
}

static void finish(struct game *g)
{
    struct memory_host *memory = g->host->context;
    game_free(g);
    memory_host_free(memory);
}

static struct game *owing_for_a_ration(void)
{
    struct labels labels;
    struct game *g = holding("500 gold pieces", "1....\n..@../##>\n....2\n", &labels);
    struct room shop = {.low = labels.at['1'],
                        .high = labels.at['2'],
                        .kind = ROOM_SHOP,
                        .door = labels.at['/'],
                        .trade = TRADE_GENERAL};
    open_shop(g, list_room(g, shop));
    struct item *ration = item_put_on_floor(g, make_described(g, "food ration"), g->you->at);
    shops_take_stock(g, false);
    assert_int_not_equal(item_put_in_pack(g, ration, g->you)->owner.id, 0);
    return g;
}

TEST(hangup_costs_the_player_nothing)
{
    struct witness witness;
    struct game *g = try_hangups(holding("wand of wishing", NULL, NULL), &witness, COMMAND_ZAP, "apple", "wish");
    assert_int_equal(count_items(&g->you->pack, OBJECT_APPLE), 1);
    finish(g);

    g = try_hangups(holding("scroll of genocide", NULL, NULL), &witness, COMMAND_READ, "newt", "genocide");
    assert_true(set_has(g->genocided, SPECIES_NEWT));
    finish(g);

    g = holding("scroll of identify", NULL, NULL);
    for (int i = 0; i < 6; i++) {
        item_put_in_pack(g, make_plain_item(g, OBJECT_LONG_SWORD), g->you);
    }
    g = try_hangups(g, &witness, COMMAND_READ, "", "identify first");
    assert_true(g->you->pack.at[0]->power_known);
    finish(g);

    g = try_hangups(holding("3 daggers", NULL, NULL), &witness, COMMAND_THROW, "", "direction");
    int64_t thrown = 0;
    EACH_SQUARE (at) {
        thrown += count_items(&cell_at(g, at)->pile, OBJECT_DAGGER);
    }
    assert_true(thrown > 0 && thrown + count_items(&g->you->pack, OBJECT_DAGGER) == 3);
    finish(g);

    g = try_hangups(owing_for_a_ration(), &witness, COMMAND_PAY, "", "");
    assert_int_equal(find_item(&g->you->pack, OBJECT_FOOD_RATION)->owner.id, 0);
    assert_in_range(count_items(&g->you->pack, OBJECT_GOLD_PIECE), 1, 499);
    finish(g);
}
