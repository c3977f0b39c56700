/* Every verb on every kind of object and every artifact: all of it in a soak, and otherwise a sample. */
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/item/gear.h"
#include "rules/item/throw.h"
#include "rules/item/use.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "store/journal.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/prose.h"
#include "world/chance.h"

#include <bsd/string.h>
#include <stdio.h>

enum { MOST_QUESTIONS = 8, THINGS = OBJECT_COUNT + ARTIFACT_COUNT - 2 };

enum actor { SIGHTED_HERO, BLIND_HERO, MONSTER, ACTORS };
enum deed_of_monster { LEFT_TO_ITSELF, STRIKES, WEARS, THROWS, USES, DIES, MONSTER_VERBS };

static const struct usage {
    enum command_kind commands[3]; /* the first must be answered; the rest follow it up */
    bool on_floor;
    bool as_second; /* it is the answer to the second question for an item */
    bool may_be_silent;
} verbs[] = {
    {.commands = {COMMAND_WIELD, COMMAND_FIGHT, COMMAND_FORCE}},
    {.commands = {COMMAND_WIELD, COMMAND_SWAP, COMMAND_TWO_WEAPONS}},
    {.commands = {COMMAND_WEAR, COMMAND_DROP, COMMAND_TAKE_OFF}},
    {.commands = {COMMAND_PUT_ON, COMMAND_THROW, COMMAND_REMOVE}},
    {.commands = {COMMAND_TAKE_OFF}},
    {.commands = {COMMAND_REMOVE}},
    {.commands = {COMMAND_QUIVER, COMMAND_FIRE}},
    {.commands = {COMMAND_THROW}, .may_be_silent = true},
    {.commands = {COMMAND_APPLY, COMMAND_APPLY}},
    {.commands = {COMMAND_INVOKE, COMMAND_INVOKE, COMMAND_DROP}},
    {.commands = {COMMAND_RUB, COMMAND_RUB}},
    {.commands = {COMMAND_TIP}},
    {.commands = {COMMAND_DROP, COMMAND_LOOK}},
    {.commands = {COMMAND_EAT}},
    {.commands = {COMMAND_QUAFF}},
    {.commands = {COMMAND_READ}},
    {.commands = {COMMAND_ZAP}, .may_be_silent = true},
    {.commands = {COMMAND_ENGRAVE, COMMAND_LOOK}},
    {.commands = {COMMAND_DIP}},
    {.commands = {COMMAND_DIP}, .as_second = true},
    {.commands = {COMMAND_PICKUP}, .on_floor = true},
    {.commands = {COMMAND_LOOT, COMMAND_UNTRAP, COMMAND_FORCE}, .on_floor = true},
    {.commands = {COMMAND_SIT, COMMAND_STEP, COMMAND_KICK}, .on_floor = true},
};

struct trial {
    struct puppet puppet; /* first, since it is the context of its client */
    struct item_ref answers[2];
    int questions, item_questions;
};

static void answer_for_trial(void *context, const struct game *g, const struct question *question,
                             struct answer *answer)
{
    struct trial *trial = context;
    answer_with_first(context, g, question, answer);
    answer->cancelled = ++trial->questions > MOST_QUESTIONS;
    strlcpy(answer->text, "newt", sizeof answer->text);
    if (question->kind == QUESTION_ITEM) {
        answer->picks[0].item = trial->answers[trial->item_questions++ > 0];
    }
}

static void ignore_page(void *context, const struct game *g, const char *page)
{
    (void)g, (void)page;
    text_add(&((struct puppet *)context)->told, "A page.\n");
}

static void play_as_hero(struct game *g, struct trial *trial, const struct usage *verb, const char *what)
{
    for (int i = 0; i < COUNT_OF(verb->commands) && verb->commands[i] && !game_is_over(g); i++) {
        trial->questions = trial->item_questions = 0;
        arena_play(g, (struct command){.kind = verb->commands[i], .direction = verb->on_floor ? WEST : EAST});
        if (trial->puppet.told.length == 0 && !verb->may_be_silent && here(g)->depth == 1) {
            fail_msg("%s: nothing is said", what);
        }
    }
}

static void play_as_monster(struct game *g, struct creature *monster, struct item *item, enum deed_of_monster deed)
{
    enum object_class class = object_of(item)->class;
    if (deed == STRIKES) {
        equip(g, monster, item, SLOT_WEAPON);
        if (creature_present(monster)) {
            attack(g, monster, g->you);
        }
    } else if (deed == WEARS && wearing_slot(monster, item)) {
        equip(g, monster, item, wearing_slot(monster, item));
    } else if (deed == THROWS) {
        throw_item(g, monster, item, WEST);
    } else if (deed == USES && class == CLASS_WAND) {
        zap(g, monster, item, WEST);
    } else if (deed == USES && (class == CLASS_POTION || class == CLASS_SCROLL)) {
        (class == CLASS_POTION ? quaff : read_scroll)(g, monster, item);
    } else if (deed == DIES) {
        slay(g, monster, (struct cause){.by = g->you});
    }
    arena_check(g);
    for (int turns = 0; turns < 2 && !game_is_over(g); turns++) {
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
    }
}

static struct item *make_thing(struct game *g, int thing, int blessing)
{
    bool plain = thing < OBJECT_COUNT;
    struct item *item =
        plain ? make_item(g, (enum object)thing) : make_artifact(g, (enum artifact)(thing + 1 - OBJECT_COUNT));
    item->blessing = (int8_t)(item->kind == OBJECT_GOLD_PIECE ? 0 : blessing);
    item->count = plain && item_is(item, QUALITY_STACKS) && blessing > 0 ? 2 : 1;
    return item;
}

/* Without something that suits it, a command would not even ask. */
static void give_decoys(struct game *g)
{
    static const enum object decoys[] = {OBJECT_DART,
                                         OBJECT_POTION_OF_WATER,
                                         OBJECT_APPLE,
                                         OBJECT_SCROLL_OF_LIGHT,
                                         OBJECT_WAND_OF_NOTHING,
                                         OBJECT_OIL_LAMP,
                                         OBJECT_SACK,
                                         OBJECT_FEDORA};
    for (int i = 0; i < COUNT_OF(decoys); i++) {
        struct item *decoy = item_new(g, decoys[i]);
        decoy->blessing = 1;
        identify(g, item_put_in_pack(g, decoy, g->you));
    }
}

static void try_verb(int thing, int blessing, enum actor actor, int verb)
{
    struct labels labels;
    struct game *g =
        arena_new(thing * 1000 + verb * 10 + (int)actor * 3 + blessing, ".......\n..@o...\n.......\n", &labels);
    struct trial trial = {0};
    puppet_init(&trial.puppet);
    trial.puppet.client.answer = answer_for_trial;
    trial.puppet.client.page = ignore_page;
    const struct client *owner = g->journal->player;
    g->journal->player = &trial.puppet.client;

    struct creature *orc = arena_monster(g, "hill orc", labels.at['o']);
    orc->hp = g->you->hp = (struct health){200, 200};
    stir(g, orc);
    status_set(g, orc, STATUS_PARALYZED, actor == MONSTER ? 0 : 999);
    status_set(g, g->you, STATUS_BLIND, actor == BLIND_HERO ? 999 : 0);
    struct item *item = make_thing(g, thing, blessing);
    char what[200];
    snprintf(what, sizeof what, "%s, actor %d, verb %d", item_name(g, item, NAME_FULL | NAME_TRUE), actor, verb);
    if (actor == MONSTER) {
        play_as_monster(g, orc, item_put_in_pack(g, item, orc), (enum deed_of_monster)verb);
    } else {
        examine(g, item);
        bool second = verbs[verb].as_second;
        give_decoys(g);
        trial.answers[!second] = find_item(&g->you->pack, second ? OBJECT_DART : OBJECT_POTION_OF_WATER)->self;
        item = verbs[verb].on_floor ? item_put_on_floor(g, item, g->you->at) : item_put_in_pack(g, item, g->you);
        trial.answers[second] = item->self;
        play_as_hero(g, &trial, &verbs[verb], what);
    }
    assert_good_grammar(text_string(&trial.puppet.told), what);
    g->journal->player = owner;
    text_free(&trial.puppet.told);
    arena_free(g);
}

TEST(any_verb_on_any_item_is_answered_in_sentences)
{
    struct game *lots = arena_new(1, NULL, NULL);
    for (int i = 0; i < THINGS * 3 * ACTORS; i++) {
        enum actor actor = (enum actor)(i % ACTORS);
        for (int verb = 0; verb < (actor == MONSTER ? MONSTER_VERBS : COUNT_OF(verbs)); verb++) {
            if (one_in(lots, test_effort(250, 1))) {
                try_verb(1 + i / (3 * ACTORS), i / ACTORS % 3 - 1, actor, verb);
            }
        }
    }
    arena_free(lots);
}
