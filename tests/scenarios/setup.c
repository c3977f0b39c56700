/* The steps that set a scene. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/shop.h"
#include "dungeon/special/stockings.h"
#include "rules/body/vitality.h"
#include "rules/magic/spells.h"
#include "rules/society/shop.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/sight.h"
#include "tests/common/options.h"
#include "tests/scenarios/scenario.h"
#include "world/position.h"
#include "world/timer.h"

#include <string.h>

struct opening {
    struct birth birth;
    struct text drawing;
    int depth;
    bool real_level, kit, dark, lesson;
};

bool is_opening_step(const struct step *step)
{
    static const char *const names[] = {"hero",  "wizard", "explore", "dungeon", "kit",   "dark",        "depth",
                                        "fruit", "map",    "options", "config",  "seeds", "manual-more", "lesson"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(word_at(step, 0), names[i]) == 0) {
            return true;
        }
    }
    return false;
}

void read_options(struct run *run, struct options *options)
{
    struct text complaints = {0};
    options_read_list(options, "the runner", TEST_OPTIONS ",!legacy,!timed_delay", &complaints);
    EACH (step, step, &run->scenario->steps) {
        const char *rest = step->source + strlen(word_at(step, 0));
        run->step = step;
        if (strcmp(word_at(step, 0), "options") == 0) {
            options_read_list(options, "options", rest + strspn(rest, " "), &complaints);
        } else if (strcmp(word_at(step, 0), "config") == 0) {
            options_read_file(options, "config", rest + strspn(rest, " "), &complaints);
        }
        if (complaints.length > 0) {
            fail_run(run, "%s", text_string(&complaints));
        }
    }
    text_free(&complaints);
}

static void read_character(struct reading *reading, struct character *character)
{
    *character = (struct character){.role = (enum role)take_name(reading, &role_names), .race = RACE_HUMAN};
    for (const char *word; *(word = take(reading));) {
        int race = names_find(&race_names, word);
        character->race = race ? (enum race)race : character->race;
        character->gender = (enum gender)max(character->gender, names_find(&gender_names, word));
        character->alignment = (enum alignment)max(character->alignment, names_find(&alignment_names, word));
    }
    if (!character_possible(*character)) {
        fail_run(reading->run, "there can be no such hero");
        *character = (struct character){0};
    }
}

static void read_opening_step(struct reading *reading, struct opening *opening)
{
    if (accept_word(reading, "hero")) {
        read_character(reading, &opening->birth.character);
    } else if (accept_word(reading, "map")) {
        text_format(&opening->drawing, "%s\n", take(reading));
    } else if (accept_word(reading, "fruit")) {
        replace_string(&opening->birth.fruit, take(reading));
    } else if (accept_word(reading, "depth")) {
        opening->depth = (int)take_value(reading, &(struct fact){0});
    } else {
        const char *word = take(reading);
        opening->birth.debugging |= strcmp(word, "wizard") == 0;
        opening->birth.exploring |= strcmp(word, "explore") == 0;
        opening->real_level |= strcmp(word, "dungeon") == 0;
        opening->kit |= strcmp(word, "kit") == 0;
        opening->lesson |= strcmp(word, "lesson") == 0;
        opening->real_level |= opening->lesson;
        opening->dark |= strcmp(word, "dark") == 0;
        reading->run->manual_more |= strcmp(word, "manual-more") == 0;
    }
}

static void draw_level(struct run *run, struct opening *opening)
{
    struct game *g = run->g;
    if (!opening->kit) {
        empty_pack(g, g->you);
        EACH (spell, spell, &g->hero.spells) {
            free(spell);
        }
        list_free(&g->hero.spells.any);
    }
    if (!place_in(g, BRANCH_DUNGEONS, opening->depth)) {
        fail_run(run, "the dungeon has no depth %d", opening->depth);
        return;
    }
    char senseless = arena_enter(g, opening->depth, opening->drawing.bytes, &run->labels);
    if (senseless) {
        fail_run(run, "the map cannot hold '%c' there", senseless);
    }
    EACH_SQUARE (at) {
        cell_at(g, at)->lit &= !opening->dark;
        cell_at(g, at)->memory = opening->dark ? (struct memory){0} : cell_at(g, at)->memory;
    }
    g->terrain_revision++;
    sight_refresh(g);
}

void open_game(struct run *run, struct ui *ui, int seed, const struct client *client)
{
    struct opening opening = {.birth = test_birth(seed), .depth = 1};
    EACH (step, step, &run->scenario->steps) {
        run->step = step;
        if (is_opening_step(step)) {
            read_opening_step(&(struct reading){.run = run}, &opening);
        }
    }
    opening.birth.no_pet = !opening.real_level;
    run->step = NULL;
    if (opening.lesson && !ui_teach(ui, client, &opening.birth, &run->g)) {
        run->finished = true;
    }
    run->g = game_new(&opening.birth, client, NULL);
    free(opening.birth.fruit);
    if (!opening.real_level) {
        draw_level(run, &opening);
    }
    EACH (creature, creature, &run->g->level->creatures) {
        run->cast['p'] = creature->tameness ? creature->self : run->cast['p'];
    }
    text_free(&opening.drawing);
}

static void set_facts(struct reading *reading, struct subject subject)
{
    struct game *g = reading->run->g;
    while (*peek(reading) && !reading->run->finished) {
        struct fact fact = take_fact(reading, subject);
        store_fact(reading, &fact, take_value(reading, &fact));
        struct creature *creature = subject.creature;
        if (creature) {
            creature->hp.most =
                fact.address == &creature->hp.most ? creature->hp.most : max(creature->hp.most, creature->hp.now);
            creature->hp.now = min(creature->hp.now, creature->hp.most);
            creature->energy.most = max(creature->energy.most, creature->energy.now);
            properties_refresh(g, creature);
        }
    }
    if (is_hero(g, subject.creature)) {
        /* A level or an attribute that is set leaves hit points and energy as they are. */
        struct health hp = g->you->hp;
        struct health energy = g->you->energy;
        settle_vigor(g);
        g->you->hp = hp;
        g->you->energy = energy;
    }
    if (subject.item) {
        timers_notice(g, subject.item);
    }
    g->terrain_revision++;
}

static void step_set(struct reading *reading)
{
    set_facts(reading, take_subject(reading));
}

static void step_monster(struct reading *reading)
{
    struct run *run = reading->run;
    int label = *peek(reading) & INT8_MAX;
    struct spawn spawn = {.at = take_square(reading)};
    spawn.species = (enum species)take_name(reading, &species_names);
    spawn.tame = accept_word(reading, "pet");
    spawn.peaceful = accept_word(reading, "at-peace");
    spawn.hostile = !spawn.tame && !spawn.peaceful;
    spawn.no_gear = !accept_word(reading, "armed");
    struct creature *monster = creature_at(run->g, spawn.at) ? NULL : makemon(run->g, spawn);
    if (!monster) {
        fail_run(run, "no monster can be made there");
        return;
    }
    creature_move(run->g, monster, spawn.at);
    monster->dozing = false;
    properties_refresh(run->g, monster);
    run->cast[label] = monster->self;
    set_facts(reading, (struct subject){.creature = monster});
}

static struct item *take_new_item(struct reading *reading)
{
    const char *description = take(reading);
    struct item *item = make_described(reading->run->g, description);
    if (!item) {
        fail_run(reading->run, "\"%s\" describes no item", description);
    } else if (!accept_word(reading, "unknown")) {
        identify(reading->run->g, item);
    }
    return item;
}

static void step_give(struct reading *reading)
{
    struct game *g = reading->run->g;
    struct subject taker = take_subject(reading);
    if (!taker.creature && !taker.item) {
        fail_run(reading->run, "only a creature or a container can be given things");
        return;
    }
    struct item *item = take_new_item(reading);
    if (item && taker.item) {
        item_put_inside(g, item, taker.item);
    } else if (item) {
        item->seen |= is_hero(g, taker.creature);
        item = item_put_in_pack(g, item, taker.creature);
        item_set_slot(g, item, *peek(reading) ? (enum slot)take_name(reading, &slot_names) : item->slot);
    }
}

static void step_put(struct reading *reading)
{
    struct pos at = take_square(reading);
    struct item *item = take_new_item(reading);
    if (item) {
        set_facts(reading, (struct subject){.item = item_put_on_floor(reading->run->g, item, at)});
    }
}

static void step_trap(struct reading *reading)
{
    struct pos at = take_square(reading);
    set_trap(reading->run->g, at, (enum trap)take_name(reading, &trap_names));
    if (accept_word(reading, "known")) {
        reveal_trap(reading->run->g, at);
    }
}

static void step_move(struct reading *reading)
{
    struct creature *creature = take_subject(reading).creature;
    struct pos to = take_square(reading);
    const struct creature *occupant = creature_at(reading->run->g, to);
    if (!creature || (occupant && occupant != creature)) {
        fail_run(reading->run, "that move cannot be made");
        return;
    }
    creature_move(reading->run->g, creature, to);
}

static void step_engrave(struct reading *reading)
{
    struct pos at = take_square(reading);
    enum writing writing = (enum writing)take_name(reading, &writing_names);
    engrave(reading->run->g, at, writing, take(reading));
}

static void step_bury(struct reading *reading)
{
    struct pos at = take_square(reading);
    struct item *item = take_new_item(reading);
    if (item) {
        item_bury(reading->run->g, item, at);
    }
}

static void step_learn(struct reading *reading)
{
    struct game *g = reading->run->g;
    while (*peek(reading)) {
        const char *spell = take(reading);
        int book = names_find(&object_names, scratch_format(g, "spellbook of %s", spell));
        if (!book) {
            fail_run(reading->run, "there is no spell of %s", spell);
            return;
        }
        learn_spell(g, (enum object)book);
    }
}

static struct room *take_room(struct reading *reading, enum room_kind kind)
{
    struct pos low = take_square(reading);
    struct room *room =
        list_room(reading->run->g, (struct room){.low = low, .high = take_square(reading), .kind = kind});
    struct area doors = doors_of(reading->run->g, room);
    room->door = area_next(&doors, NOWHERE);
    return room;
}

static void step_room(struct reading *reading)
{
    take_room(reading, (enum room_kind)take_name(reading, &room_kind_names));
}

static void step_shop(struct reading *reading)
{
    enum trade trade = (enum trade)take_name(reading, &trade_names);
    struct room *shop = take_room(reading, ROOM_SHOP);
    shop->trade = trade;
    struct creature *keeper = open_shop(reading->run->g, shop);
    if (!keeper) {
        fail_run(reading->run, "there is no room for a shopkeeper");
        return;
    }
    replace_string(&keeper->name, "Nuttall");
    reading->run->cast['k'] = keeper->self;
}

bool do_setup_step(struct reading *reading)
{
    static const struct {
        const char *name;
        void (*perform)(struct reading *reading);
    } steps[] = {
        {"room", step_room},       {"shop", step_shop}, {"set", step_set},     {"monster", step_monster},
        {"give", step_give},       {"put", step_put},   {"trap", step_trap},   {"move", step_move},
        {"engrave", step_engrave}, {"bury", step_bury}, {"learn", step_learn},
    };
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (accept_word(reading, steps[i].name)) {
            steps[i].perform(reading);
            if (*peek(reading)) {
                fail_run(reading->run, "\"%s\" makes no sense there", peek(reading));
            }
            sight_refresh(reading->run->g);
            shops_take_stock(reading->run->g, false);
            return true;
        }
    }
    return false;
}
