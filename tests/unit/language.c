/* Names have their right forms, and messages suit whoever acts and what the hero can sense. */
#include "base/english.h"
#include "rules/body/status.h"
#include "rules/spawn/mkobj.h"
#include "sense/creature_names.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "view.h"
#include "world/position.h"

#include <regex.h>
#include <string.h>

static bool matches(const char *text, const char *pattern)
{
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

/* Every plural that is not made by adding an s to the last word, or to the one before "of". */
static const char *const irregular[] = {"straw dummies",
                                        "cavemen",
                                        "cavewomen",
                                        "kensei",
                                        "madmen",
                                        "madwomen",
                                        "noblemen",
                                        "noblewomen",
                                        "priestesses",
                                        "samurai",
                                        "foxes",
                                        "dingoes",
                                        "wolves",
                                        "lynxes",
                                        "mumakil",
                                        "ponies",
                                        "sasquatches",
                                        "wumpuses",
                                        "baluchitheria",
                                        "zruties",
                                        "Nazgul",
                                        "liches",
                                        "demiliches",
                                        "arch-liches",
                                        "ki-rin",
                                        "Aleaxes",
                                        "Olog-hai",
                                        "Uruk-hai",
                                        "djinn",
                                        "jellies",
                                        "lurkers above",
                                        "vortices",
                                        "dwarves",
                                        "elves",
                                        "Woodland-elves",
                                        "Green-elves",
                                        "Grey-elves",
                                        "jellyfish",
                                        "manes",
                                        "homunculi",
                                        "tengu",
                                        "fungi",
                                        "watchmen",
                                        "Sephiroth",
                                        "drow",
                                        "yuki-onna",
                                        "rattlebones",
                                        "werewolves",
                                        "succubi",
                                        "incubi",
                                        "erinyes",
                                        "seraphim",
                                        "mummies",
                                        "roshi",
                                        "ninja",
                                        "amulets versus poison",
                                        "amulets versus curses",
                                        "dresses",
                                        "clothes",
                                        "leaves",
                                        "gunyoki",
                                        "boxes",
                                        "white boxes with a yellow fiddly bit",
                                        "cutlasses",
                                        "rubies",
                                        "topazes",
                                        "torches",
                                        "Candelabra of Invocation",
                                        "candelabra",
                                        "glasses",
                                        "soul-lenses",
                                        "leashes",
                                        "staves",
                                        "ya",
                                        "shuriken",
                                        "knives",
                                        "crysknives",
                                        "shito",
                                        "teeth",
                                        "becs de corbin",
                                        "quarterstaves",
                                        "aklyses"};

static bool is_listed(const char *plural)
{
    for (int i = 0; i < COUNT_OF(irregular); i++) {
        size_t start = strlen(plural) - strlen(irregular[i]);
        if (ends_with(plural, irregular[i]) && (start == 0 || plural[start - 1] == ' ')) {
            return true;
        }
    }
    return false;
}

static void assert_forms(const char *name)
{
    struct text plural = {0};
    struct text regular = {0};
    struct text one = {0};
    const char *rest = strstr(name, " labeled ") ? strstr(name, " labeled ") : strstr(name, " of ");
    rest = rest ? rest : name + strlen(name);
    text_format(&regular, "%.*s", (int)(rest - name), name);
    bool takes_more =
        matches(regular.bytes, "(s|x|z|ch|sh|[^aeo]y|[^u]man|lf|arf|knife|staff|tooth)$") && !ends_with(name, "shaman");
    text_format(&regular, "s%s", rest);
    add_plural(&plural, name);
    if (!is_listed(plural.bytes) && (takes_more || strcmp(plural.bytes, regular.bytes) != 0)) {
        fail_msg("one %s, two %s?", name, plural.bytes);
    }
    add_with_article(&one, name);
    bool vowel = matches(name, "^[AEIOUaeiou]") && !matches(name, "^(eucalyptus|unicorn|uranium)");
    assert_true(starts_with(one.bytes, vowel ? "an " : "a "));
    text_free(&plural);
    text_free(&regular);
    text_free(&one);
}

static void assert_species_forms(struct game *g, struct pos at, enum species species)
{
    const char *name = species_name(species);
    bool proper = species_is(species, TRAIT_PROPER_NAME);
    bool unique = species_is(species, TRAIT_UNIQUE);
    struct text words = {0};
    add_species_name(species, ARTICLE_A, &words);
    make_possessive(&words);
    assert_true(proper ? starts_with(words.bytes, name) : matches(words.bytes, unique ? "^the " : "^an? "));
    assert_true(ends_with(words.bytes, ends_with(name, "s") ? "s'" : "'s"));
    if (!unique) {
        assert_forms(name);
    } else {
        struct item *corpse = item_new(g, OBJECT_CORPSE);
        corpse->species = species;
        item_put_on_floor(g, corpse, at);
        text_add(&words, " corpse");
        assert_string_equal(item_name(g, corpse, NAME_FULL), words.bytes);
        struct text glimpse = {0};
        sight_refresh(g);
        view_describe(g, at, &glimpse);
        assert_string_equal(glimpse.bytes, words.bytes);
        item_destroy(g, corpse);
        text_free(&glimpse);
    }
    text_free(&words);
}

static void assert_object_forms(struct game *g, enum object kind)
{
    const struct object_def *def = &object_defs[kind];
    const char *const names[] = {def->name, def->looks, def->japanese, def->nautical};
    bool counted_in_units = object_is(kind, QUALITY_PAIR) || object_is(kind, QUALITY_SET);
    for (int i = 0; i < COUNT_OF(names) && !counted_in_units; i++) {
        if (*names[i]) {
            assert_forms(names[i]);
        }
    }
    for (int known = 0; known < 2; known++) {
        struct item item = {.kind = kind, .count = 1, .seen = true};
        g->hero.discoveries[kind].known = known;
        const char *name = item_name(g, &item, NAME_FULL);
        assert_true(!object_is(kind, QUALITY_PAIR) || starts_with(name, "a pair of "));
        if (matches(name, "^an? .*(boots|gloves|gauntlets|shoes|lenses|scales|clothes|shorts|shackles)$") &&
            !matches(name, "^a (pair|set) of ")) {
            fail_msg("%s?", name);
        }
    }
}

TEST(every_name_has_a_correct_plural)
{
    struct labels labels;
    struct game *g = arena_new(1, "@a\n", &labels);
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        assert_species_forms(g, labels.at['a'], species);
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        assert_object_forms(g, kind);
    }
    for (enum look look = LOOK_NONE + 1; look < LOOK_COUNT; look++) {
        if (!matches(look_defs[look].name, "(boots|gloves)$")) {
            assert_forms(look_defs[look].name);
        }
    }
    char typed[] = "the {who}'s  knife of MAN";
    struct item potions = {.kind = OBJECT_POTION_OF_SPEED, .count = 2, .seen = true, .name = typed};
    g->hero.discoveries[potions.kind].known = false;
    replace_string(&g->hero.discoveries[potions.kind].called, "an elf of {his} (foot");
    assert_string_equal(phrase(g, "{An item}", .item = &potions),
                        "2 potions called an elf of {his} (foot named the {who}'s  knife of MAN");
    struct creature *pet = arena_monster(g, "kitten", labels.at['a']);
    replace_string(&pet->name, typed);
    sight_refresh(g);
    assert_string_equal(phrase(g, "You pat {a who}.", .who = pet), "You pat the {who}'s  knife of MAN.");
    arena_free(g);
}

static void assert_agreement(void)
{
    static const char story[] = "{Who} {stubs} {his} {foot}, and {curses} {himself}.";
    struct labels labels;
    struct game *g = arena_new(1, "@abc\n", &labels);
    struct creature *horse = arena_monster(g, "horse", labels.at['a']);
    struct creature *nymph = arena_monster(g, "wood nymph", labels.at['b']);
    struct creature *king = arena_monster(g, "gnome king", labels.at['c']);
    sight_refresh(g);
    assert_string_equal(phrase(g, story, .who = g->you), "You stub your foot, and curse yourself.");
    assert_string_equal(phrase(g, story, .who = horse), "The horse stubs its rear hoof, and curses itself.");
    assert_string_equal(phrase(g, story, .who = nymph), "The wood nymph stubs her foot, and curses herself.");
    assert_string_equal(phrase(g, story, .who = king), "The gnome king stubs his foot, and curses himself.");
    creature_set_form(g, g->you, SPECIES_HORSE, 10);
    assert_string_equal(phrase(g, story, .who = g->you), "You stub your rear hoof, and curse yourself.");
    status_set(g, g->you, STATUS_BLIND, 10);
    sight_refresh(g);
    assert_string_equal(phrase(g, story, .who = king), "It stubs its foot, and curses itself.");
    arena_free(g);
}

/* A hero who lacks a sense, and the words that would betray it. */
struct deprivation {
    enum status status;
    regex_t regex;
    struct game *g;
    int faults;
};

static const char disagreement[] =
    "(^|[.!] +)You (is|has|was|[a-z]+[^sui]s) |(^|[.!] +)(It|The [a-z]*[^s]) (are|have|feel|hit) |[{}]";

/* A puppet that takes the first choice until it tires, and listens for what it should not be told. */
struct eavesdropper {
    struct puppet puppet;
    struct deprivation *lack;
    int patience;
};

static void overhear(void *context, const struct game *g, const char *message)
{
    struct deprivation *lack = ((struct eavesdropper *)context)->lack;
    bool hearsay = lack->status == STATUS_BLIND && *message == '"';
    if (g->you->statuses[lack->status] && !hearsay && regexec(&lack->regex, message, 0, NULL, 0) == 0) {
        print_error("told while %s: %s\n", status_defs[lack->status].name, message);
        lack->faults++;
    }
}

static void oblige(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    answer->cancelled = ((struct eavesdropper *)context)->patience-- <= 0;
    if (!answer->cancelled) {
        answer_with_first(context, g, question, answer);
    }
}

static void act(struct deprivation *lack, enum command_kind kind, enum direction direction)
{
    struct game *g = lack->g;
    struct eavesdropper eavesdropper = {.lack = lack, .patience = 6};
    const struct client *own = g->client;
    if (game_is_over(g)) {
        return;
    }
    puppet_init(&eavesdropper.puppet);
    eavesdropper.puppet.client.answer = oblige;
    eavesdropper.puppet.client.message = overhear;
    eavesdropper.puppet.command = (struct command){.kind = kind, .direction = direction};
    status_set(g, g->you, lack->status, LARGEST_COUNT);
    g->client = &eavesdropper.puppet.client;
    game_step(g);
    g->client = own;
    text_free(&eavesdropper.puppet.told);
}

static struct game *deprive(struct deprivation *lack, int seed, const char *drawing, struct labels *labels)
{
    if (lack->g) {
        arena_free(lack->g);
    }
    struct game *g = lack->g = arena_new(seed, drawing, labels);
    g->you->hp.now = g->you->hp.most = 500;
    set_add(g->you->intrinsics, PROP_TELEPATHY);
    status_set(g, g->you, lack->status, LARGEST_COUNT);
    return g;
}

static void try_item(struct deprivation *lack, enum object kind, int seed)
{
    static const enum command_kind uses[CLASS_COUNT][3] = {[CLASS_POTION] = {COMMAND_QUAFF, COMMAND_THROW},
                                                           [CLASS_SCROLL] = {COMMAND_READ, COMMAND_READ},
                                                           [CLASS_WAND] = {COMMAND_ZAP, COMMAND_ENGRAVE, COMMAND_APPLY},
                                                           [CLASS_TOOL] = {COMMAND_APPLY, COMMAND_RUB, COMMAND_APPLY},
                                                           [CLASS_RING] = {COMMAND_DROP},
                                                           [CLASS_AMULET] = {COMMAND_PUT_ON}};
    enum object_class class = object_defs[kind].class;
    if (!uses[class][0]) {
        return;
    }
    struct labels labels;
    struct game *g = deprive(lack, seed, "...\n@a.\n...\n", &labels);
    struct item *item = make_item(g, kind);
    item->count = object_is(kind, QUALITY_STACKS) ? 2 : 1;
    item->blessing = (int8_t)(seed % 3 - 1);
    item->seen = true;
    item_put_in_pack(g, item, g->you);
    arena_give(g, g->you, "long sword", SLOT_WEAPON);
    arena_give(g, g->you, "ring mail", SLOT_SUIT);
    arena_monster(g, "hill orc", labels.at['a']);
    set_terrain(g, g->you->at, class == CLASS_RING ? TERRAIN_SINK : TERRAIN_FLOOR);
    for (int i = 0; i < COUNT_OF(uses[0]) && uses[class][i]; i++) {
        act(lack, uses[class][i], DIRECTION_NONE);
    }
}

static void try_monster(struct deprivation *lack, enum species species, int seed)
{
    struct labels labels;
    struct game *g = deprive(lack, seed, "...\n@a.\n...\n", &labels);
    arena_give(g, g->you, "long sword", SLOT_WEAPON);
    arena_monster(g, species_defs[species].name, labels.at['a']);
    act(lack, COMMAND_CHAT, DIRECTION_NONE);
    for (int i = 0; i < 3; i++) {
        act(lack, COMMAND_FIGHT, EAST);
    }
}

static void try_places(struct deprivation *lack, int seed)
{
    static const enum command_kind deeds[] = {COMMAND_KICK,  COMMAND_STEP, COMMAND_LOOK, COMMAND_SIT,
                                              COMMAND_QUAFF, COMMAND_DIP,  COMMAND_DROP, COMMAND_PRAY};
    struct labels labels;
    for (enum trap trap = TRAP_NONE + 1; trap < TRAP_MAGIC_PORTAL; trap++) {
        struct game *g = deprive(lack, seed, "@a.\n", &labels);
        cell_at(g, labels.at['a'])->trap = trap;
        act(lack, COMMAND_STEP, EAST);
    }
    for (enum terrain terrain = TERRAIN_NONE + 1; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain_is(terrain, FOOTING_LANDMARK) || terrain_is(terrain, FOOTING_DOOR)) {
            struct game *g = deprive(lack, seed, "@a.\n", &labels);
            arena_give(g, g->you, "cursed dagger", SLOT_NONE);
            set_terrain(g, labels.at['a'], terrain);
            for (int i = 0; i < COUNT_OF(deeds); i++) {
                act(lack, deeds[i], EAST);
            }
        }
    }
}

static void assert_never_told(enum status status, const char *forbidden)
{
    struct deprivation lack = {.status = status};
    struct text pattern = {0};
    text_format(&pattern, "%s|%s", forbidden, disagreement);
    assert_int_equal(regcomp(&lack.regex, pattern.bytes, REG_EXTENDED | REG_NOSUB), 0);
    for (int seed = 1; seed <= test_effort(1, 30); seed++) {
        for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
            try_item(&lack, kind, seed + (int)kind);
        }
        for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
            try_monster(&lack, species, seed + (int)species);
        }
        try_places(&lack, seed);
    }
    arena_free(lack.g);
    regfree(&lack.regex);
    text_free(&pattern);
    assert_int_equal(lack.faults, 0);
}

TEST(messages_agree_with_actor_and_senses)
{
    assert_agreement();
    assert_never_told(STATUS_BLIND,
                      "You (see|glimpse|watch|read) |glow|gleam|shimmer|sparkles|glitter|flicker|shines|[Ff]lash|"
                      " looks? |bright|dazzl|into view|colou?r|(turns?|is) (red|green|blue|black)");
    assert_never_told(STATUS_DEAF,
                      "You hear|sounds| sound[.!]|nois|voice|shrieks|screams|yells|whispers|shouts|howls|roars|"
                      "growls|[CK]l[iau][cn][kg]|[A-Z]{4}!|Snap|squeaks|hisses|says| loud| rumbl|mutters|^\"");
}
