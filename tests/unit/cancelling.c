/* Backing out of a command, at each of its questions in turn. */
#include "rules/magic/spells.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "tests/common/test.h"
#include "tests/unit/workbench.h"

enum { AMPLE_ENERGY = 500, WELL_FED = 900, MOST_QUESTIONS = 4 };

/* A player who takes the first choice so many times, and then cancels. */
struct waverer {
    struct puppet puppet;
    int patience;
    bool cancelled;
    bool too_late; /* something had been said to happen by then */
};

static void waver(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    struct waverer *waverer = context;
    if (is_precaution(question->topic)) {
        answer->key = 'y';
    } else if (waverer->patience-- > 0) {
        answer_with_first(context, g, question, answer);
    } else {
        waverer->too_late |= !waverer->cancelled && waverer->puppet.told.length > 0;
        waverer->cancelled = answer->cancelled = true;
    }
}

/* A seasoned Wizard, who holds one of a kind. */
static struct game *wizard_holding(enum object kind)
{
    struct game *g = bench_new();
    g->you->role = ROLE_WIZARD;
    g->you->level = HIGHEST_LEVEL;
    g->you->energy = (struct health){AMPLE_ENERGY, AMPLE_ENERGY};
    g->hero.nutrition = WELL_FED;
    properties_refresh(g, g->you);
    identify(g, item_put_in_pack(g, make_plain_item(g, kind), g->you));
    return g;
}

/* False if the command has no question left to cancel. */
static bool cancels_for_free(enum command_kind command, enum object kind, int patience)
{
    struct game *g = wizard_holding(kind);
    if (command == COMMAND_CAST && object_defs[kind].level) {
        learn_spell(g, kind);
    }
    struct item before = *g->you->pack.at[0];
    int tick = g->tick;
    int movement = g->you->movement;

    struct waverer waverer = {.patience = patience};
    const struct client *own = g->client;
    puppet_init(&waverer.puppet);
    waverer.puppet.client.answer = waver;
    waverer.puppet.command.kind = command;
    g->client = &waverer.puppet.client;
    game_step(g);
    g->client = own;

    const struct item *after = item_of(g, before.self);
    bool whole = after && after->count == before.count && after->charges == before.charges;
    bool costless = whole && g->tick == tick && g->you->movement == movement && g->you->energy.now == AMPLE_ENERGY;
    text_free(&waverer.puppet.told);
    arena_free(g);
    if (waverer.cancelled && !waverer.too_late && !costless) {
        fail_msg("%s, with %s: question %d cannot be cancelled for free", command_kind_defs[command].name,
                 object_defs[kind].name, patience + 1);
    }
    return waverer.cancelled;
}

static void cancel_at_each_question(enum command_kind command, enum object kind)
{
    for (int patience = 0; patience < MOST_QUESTIONS && cancels_for_free(command, kind, patience); patience++) {
    }
}

TEST(no_command_costs_anything_if_it_is_cancelled_before_it_acts)
{
    for (enum command_kind command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        cancel_at_each_question(command, OBJECT_DAGGER);
    }
}

TEST(no_tool_or_wand_is_spent_if_its_use_is_cancelled)
{
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (def->service || def->class == CLASS_TOOL) {
            cancel_at_each_question(COMMAND_APPLY, kind);
        } else if (def->class == CLASS_WAND) {
            cancel_at_each_question(COMMAND_ZAP, kind);
        }
    }
}

TEST(no_spell_is_paid_for_before_it_is_aimed)
{
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].class == CLASS_SPELLBOOK) {
            cancel_at_each_question(COMMAND_READ, kind);
            cancel_at_each_question(COMMAND_CAST, kind);
        }
    }
}
