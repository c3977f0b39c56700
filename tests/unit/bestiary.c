/* Every species in every part that it can play: all of them in a soak, and otherwise a sample. */
#include "rules/ai/pet.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/sight.h"
#include "store/checkpoint.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/prose.h"
#include "world/chance.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { ROUNDS = 8, STURDY = 400, HEROS_LEVEL = 14, FOR_GOOD = 9999 };

static const enum species rival_species = SPECIES_HOBGOBLIN;
static const enum status eyesights[] = {STATUS_NONE, STATUS_BLIND, STATUS_HALLUCINATING};

/* The hero declines to die, and carries something for every kind of attack to spoil. */
struct scene {
    struct game *g;
    enum species species;
    bool keeping_names; /* no species may be named that the hero does not perceive */
    char what[100];
};

/* A client's context is its puppet, which leaves no room for this. */
static const struct scene *current;

static bool mentions(const char *message, const char *name)
{
    for (const char *at = message; (at = strstr(at, name)); at++) {
        const char *after = at + strlen(name);
        bool of_a_thing =
            strncmp(after, " corpse", strlen(" corpse")) == 0 || strncmp(after, "-sword", strlen("-sword")) == 0;
        if ((at == message || at[-1] == ' ') && !isalpha((unsigned char)*after) && !of_a_thing) {
            return true;
        }
    }
    return false;
}

static bool perceives_any(const struct game *g, enum species species)
{
    EACH (creature, creature, &g->level->creatures) {
        if (strstr(species_name(creature->form), species_name(species)) && hero_perceives(g, creature)) {
            return true;
        }
    }
    return false;
}

static void proofread(void *context, const struct game *g, const char *message)
{
    (void)context;
    assert_good_grammar(message, current->what);
    bool of_own_shape = strstr(message, "You turn into ") == message;
    const enum species cast[] = {current->species, rival_species};
    for (int i = 0; i < COUNT_OF(cast) && current->keeping_names && !of_own_shape; i++) {
        if (mentions(message, species_name(cast[i])) && !perceives_any(g, cast[i])) {
            fail_msg("%s: the hero is told \"%s\"", current->what, message);
        }
    }
}

static bool is_in_scene(struct scene *scene, struct creature_ref who)
{
    return !game_is_over(scene->g) && creature_of(scene->g, who);
}

static void play(struct scene *scene, enum command_kind kind, enum direction direction)
{
    if (!game_is_over(scene->g)) {
        arena_puppet(scene->g)->direction = direction;
        arena_play(scene->g, (struct command){.kind = kind, .direction = direction, .no_pickup = true});
    }
}

/* The hero does something to a creature that is within reach, and otherwise waits for it. */
static void play_at(struct scene *scene, enum command_kind kind, struct creature_ref whom)
{
    const struct creature *target = creature_of(scene->g, whom);
    EACH_COMPASS_POINT (direction) {
        if (target && distance(step_toward(scene->g->you->at, direction), target->at) == 0) {
            play(scene, kind, direction);
            return;
        }
    }
    play(scene, scene->g->you->host.id ? COMMAND_FIGHT : COMMAND_WAIT, EAST);
}

static struct creature_ref enter(struct scene *scene, enum species species, int squares_east)
{
    struct game *g = scene->g;
    struct pos at = pos_at(g->you->at.x + squares_east, g->you->at.y);
    struct creature *monster = makemon(g, (struct spawn){.species = species, .at = at, .hostile = true, .again = true});
    assert_non_null(monster);
    monster->hp = (struct health){STURDY, STURDY};
    monster->mind.waiting = false;
    stir(g, monster);
    return monster->self;
}

static void fight_hero(struct scene *scene)
{
    struct creature_ref foe = enter(scene, scene->species, 4);
    for (int round = 0; round < ROUNDS; round++) {
        play_at(scene, COMMAND_FIGHT, foe);
        play_at(scene, round % 2 ? COMMAND_KICK : COMMAND_CHAT, foe);
    }
}

static void fight_monster(struct scene *scene)
{
    struct game *g = scene->g;
    struct creature_ref pair[] = {enter(scene, scene->species, 3), enter(scene, rival_species, 4)};
    for (int blow = 0; blow < 2 * ROUNDS && is_in_scene(scene, pair[0]) && is_in_scene(scene, pair[1]); blow++) {
        struct creature *attacker = creature_of(g, pair[blow % 2]);
        struct creature *target = creature_of(g, pair[!(blow % 2)]);
        if (distance(attacker->at, target->at) <= 1 && !creature_has(g, attacker, PROP_HELPLESSNESS)) {
            attack(g, attacker, target);
            arena_check(g);
        }
    }
    play(scene, COMMAND_WAIT, EAST);
}

static void be_tamed(struct scene *scene)
{
    struct creature *monster = creature_of(scene->g, enter(scene, scene->species, 1));
    struct creature_ref pet = monster->self;
    bool tamed = tame(scene->g, monster);
    assert_int_equal(tamed, monster->tameness > 0);
    creature_of(scene->g, enter(scene, rival_species, 2))->level = 0;
    for (int round = 0; round < ROUNDS && tamed; round++) {
        play_at(scene, round % 2 ? COMMAND_STEP : COMMAND_CHAT, pet);
    }
}

static void be_killed(struct scene *scene)
{
    struct game *g = scene->g;
    struct creature *victim = creature_of(g, enter(scene, scene->species, 1));
    /* Its gear or its form may be good for a life or two. */
    for (int lives = 0; lives < ROUNDS && !victim->dead; lives++) {
        slay(g, victim, (struct cause){.by = g->you});
    }
    assert_true(victim->dead);
    arena_check(g);
    for (int round = 0; round < 2 * ROUNDS; round++) {
        play(scene, COMMAND_WAIT, EAST);
    }
}

static void be_eaten(struct scene *scene)
{
    struct game *g = scene->g;
    if (species_is(scene->species, TRAIT_NO_CORPSE)) {
        return;
    }
    struct item_ref meal = item_put_in_pack(g, make_corpse(g, scene->species), g->you)->self;
    scene->keeping_names = false; /* what is in the hand is known by touch */
    unsigned told = g->narrations;
    arena_puppet(g)->items[0] = meal;
    play(scene, COMMAND_EAT, EAST);
    assert_true(g->narrations > told);
}

static void be_the_hero(struct scene *scene)
{
    struct game *g = scene->g;
    if (!is_polymorph_form(g, scene->species) || scene->species == g->you->species) {
        return;
    }
    assert_true(take_form(g, g->you, scene->species));
    assert_int_equal(g->you->form, scene->species);
    g->you->hp = (struct health){STURDY, STURDY};
    g->you->energy = (struct health){STURDY, STURDY};
    arena_check(g);
    struct creature_ref foe = enter(scene, rival_species, 1);
    for (int round = 0; round < ROUNDS; round++) {
        play_at(scene, round == 1 ? COMMAND_MONSTER : COMMAND_FIGHT, foe);
    }
    play(scene, COMMAND_SIT, EAST);
    play(scene, COMMAND_STEP, WEST);
}

static const struct part {
    const char *name;
    void (*play)(struct scene *scene);
} parts[] = {{"foe", fight_hero},   {"brawler", fight_monster}, {"pet", be_tamed},
             {"victim", be_killed}, {"meal", be_eaten},         {"form", be_the_hero}};

static void assert_survives_saving(struct scene *scene)
{
    struct text file = {0};
    struct text error = {0};
    struct text before = {0};
    struct text after = {0};
    struct checkpoint_notes notes = {0};
    checkpoint_write(scene->g, notes, &file);
    struct game *twin = checkpoint_read(&file, &notes, &error);
    if (!twin || !game_check(twin, &error)) {
        fail_msg("%s: %s", scene->what, text_string(&error));
    }
    game_state_bytes(scene->g, &before);
    game_state_bytes(twin, &after);
    if (before.length != after.length || memcmp(before.bytes, after.bytes, before.length) != 0) {
        fail_msg("%s: the state differs after loading", scene->what);
    }
    game_free(twin);
    text_free(&file);
    text_free(&error);
    text_free(&before);
    text_free(&after);
}

static void outfit_hero(struct game *g)
{
    static const struct {
        const char *words;
        enum slot slot;
    } kit[] = {{"+1 long sword", SLOT_WEAPON}, {"+1 ring mail", SLOT_SUIT},       {"leather gloves", SLOT_GLOVES},
               {"low boots", SLOT_BOOTS},      {"2 potions of water", SLOT_NONE}, {"scroll of light", SLOT_NONE},
               {"wand of nothing", SLOT_NONE}, {"500 gold pieces", SLOT_NONE}};
    for (int i = 0; i < COUNT_OF(kit); i++) {
        arena_give(g, g->you, kit[i].words, kit[i].slot);
    }
    g->you->level = HEROS_LEVEL;
    g->you->hp = (struct health){STURDY, STURDY};
    properties_refresh(g, g->you);
}

static void try_part(int seed, enum species species, const struct part *part, enum status eyesight)
{
    struct birth birth = test_birth(seed);
    birth.exploring = true;
    struct scene scene = {.g = arena_new_for(&birth, NULL, NULL, NULL), .species = species};
    snprintf(scene.what, sizeof scene.what, "%s as %s, %s, seed %d", species_defs[species].name, part->name,
             eyesight ? status_defs[eyesight].name : "seen", seed);
    scene.keeping_names = eyesight == STATUS_BLIND;
    current = &scene;
    arena_puppet(scene.g)->client.message = proofread;
    outfit_hero(scene.g);
    if (eyesight) {
        status_set(scene.g, scene.g->you, eyesight, FOR_GOOD);
    }
    part->play(&scene);
    if (!game_is_over(scene.g)) {
        assert_survives_saving(&scene);
    }
    arena_free(scene.g);
    current = NULL;
}

TEST(any_species_in_any_part_is_told_in_sentences_and_saved)
{
    struct game *lots = arena_new(1, NULL, NULL);
    int seed = 0;
    for (enum species species = SPECIES_NONE + 1; species != SPECIES_COUNT; species++) {
        for (int i = 0; i < COUNT_OF(parts) * COUNT_OF(eyesights); i++) {
            seed++;
            if (one_in(lots, test_effort(60, 1))) {
                try_part(seed, species, &parts[i % COUNT_OF(parts)], eyesights[i / COUNT_OF(parts)]);
            }
        }
    }
    arena_free(lots);
}
