/* Look-up: every entry is whole, and says what the tables and the rules say. */
#include "lore.h"
#include "content/glossary.h"
#include "rules/body/food.h"
#include "rules/combat/tally.h"
#include "sense/clues.h"
#include "sense/discovery.h"
#include "sense/heft.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "view/lore/entries.h"

#include <string.h>

/* Beyond this a menu cuts a line short. */
enum { LONGEST_LINE = 1000 };

static void assert_whole(const char *page)
{
    static const char *const flaws[] = {"{",   "[",   "()",    ": .",   " .",  " ,",
                                        ", ,", ":  ", " none", "(none", ":\n", "for turns"};
    for (int i = 0; i < COUNT_OF(flaws); i++) {
        const char *flaw = strstr(strchr(page, '\n'), flaws[i]);
        if (flaw) {
            fail_msg("\"%s\" in:\n%s", flaws[i], page);
        }
    }
    int lines = 0;
    for (const char *line = page; *line; line += strcspn(line, "\n") + 1, lines++) {
        assert_in_range(strcspn(line, "\n"), 4, LONGEST_LINE);
    }
    assert_true(lines >= 2);
}

PRINTF_LIKE(2) static void assert_says(const struct text *page, const char *format, ...)
{
    struct text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&words, format, arguments);
    va_end(arguments);
    if (!strstr(text_string(page), words.bytes)) {
        fail_msg("no \"%s\" in:\n%s", words.bytes, text_string(page));
    }
    text_free(&words);
}

static void turn_to(const struct game *g, enum lore_kind kind, int value, struct text *page)
{
    text_truncate(page, 0);
    view_lore(g, (struct lore_ref){kind, value}, page);
    assert_whole(text_string(page));
}

TEST(every_word_of_the_data_has_its_gloss)
{
    const struct names *const tables[] = {&trait_names,        &attack_kind_names,  &prize_names,   &quality_names,
                                          &service_names,      &use_names,          &slot_names,    &aim_names,
                                          &bonus_names,        &object_class_names, &power_names,   &effect_kind_names,
                                          &sort_names,         &status_names,       &hunger_names,  &condition_names,
                                          &circumstance_names, &load_names,         &terrain_names, &property_names};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        for (int value = 1; value < tables[i]->count; value++) {
            if (!gloss_of(tables[i], value).start) {
                fail_msg("dat/glossary/ has nothing for %s \"%s\"", tables[i]->noun, name_of(tables[i], value));
            }
        }
        struct text word = {0};
        for (int number = 0; add_glossed_word(&word, tables[i]->noun, number); number++, text_truncate(&word, 0)) {
            if (!names_find(tables[i], word.bytes)) {
                fail_msg("dat/glossary/ explains %s \"%s\", but there is none", tables[i]->noun, word.bytes);
            }
        }
        text_free(&word);
    }
}

TEST(every_entry_is_whole)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct text title = {0};
    struct text page = {0};
    for (enum lore_kind kind = 0; kind < LORE_KINDS; kind++) {
        struct lore_ref entry = {kind, 0};
        while (view_next_lore(&entry, &title)) {
            turn_to(g, kind, entry.value, &page);
        }
        assert_true(entry.value > 0);
    }
    text_free(&title);
    text_free(&page);
    arena_free(g);
}

static void assert_attacks(const struct game *g, enum species species, const struct text *page)
{
    const struct species_def *def = &species_defs[species];
    struct creature specimen = specimen_of(g, species);
    for (int i = 0; i < def->attack_count; i++) {
        const struct attack *attack = &def->attacks[i];
        struct gloss kind = gloss_of(&attack_kind_names, attack->kind);
        struct dice dice = attack_dice(&specimen, attack);
        assert_says(page, "  %.*s", kind.length, kind.start);
        if (delivery_of(attack) == DELIVERY_MELEE && !damage_defs[attack->damage].harmless && dice.sides > 1) {
            assert_says(page, ": %dd%d", dice.count, dice.sides);
        }
    }
}

/* Whether the line that has a label also has a word, given as a name in the data. */
static bool line_has(const struct text *page, const char *label, const char *name, size_t length)
{
    const char *line = strstr(text_string(page), label);
    struct text listed = {0};
    struct text word = {0};
    text_add_bytes(&listed, line ? line : "", line ? strcspn(line, "\n") : 0);
    text_add_char(&word, ' ');
    for (size_t i = 0; i < length; i++) {
        text_add_char(&word, (char)(name[i] == '-' ? ' ' : name[i]));
    }
    bool found = strstr(text_string(&listed), text_string(&word));
    text_free(&listed);
    text_free(&word);
    return found;
}

static void assert_resistances(const struct species_def *def, const struct text *page)
{
    assert_says(page, "Resists: ");
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        const char *name = property_defs[property].name;
        if (ends_with(name, "-resistance")) {
            assert_int_equal(line_has(page, "Resists:", name, strlen(name) - strlen("-resistance")),
                             set_has(def->has, property));
        }
    }
}

/* The odds of most gifts go by the level of the giver. */
static void assert_conveyances(const struct species_def *def, const struct text *page)
{
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        const char *name = property_defs[property].name;
        bool listed = line_has(page, "May give:", name, strlen(name));
        if (listed != set_has(def->conveys, property) && (listed || def->level > 0)) {
            fail_msg("%s is wrong in:\n%s", name, text_string(page));
        }
    }
}

TEST(monster_lookup_comes_from_game_data)
{
    struct labels labels;
    struct game *g = arena_new(1, "@a\n", &labels);
    struct text page = {0};
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        const struct species_def *def = &species_defs[species];
        turn_to(g, LORE_MONSTER, species, &page);
        assert_says(&page, "Speed: %d (", def->speed);
        assert_says(&page, "armor class %d,", def->ac);
        assert_resistances(def, &page);
        assert_attacks(g, species, &page);
        if (!def->once && species_is(species, TRAIT_NO_CORPSE)) {
            assert_says(&page, "no corpse");
        } else if (!def->once) {
            assert_says(&page, "%d nutrition", def->nutrition);
            assert_true(!species_is(species, TRAIT_POISONOUS) || strstr(page.bytes, "It is poisonous"));
            assert_conveyances(def, &page);
        }
    }
    struct text on_map = {0};
    arena_monster(g, "cockatrice", labels.at['a']);
    arena_check(g);
    view_lore_at(g, labels.at['a'], &on_map);
    turn_to(g, LORE_MONSTER, SPECIES_COCKATRICE, &page);
    assert_string_equal(on_map.bytes, page.bytes);
    text_free(&on_map);
    text_free(&page);
    arena_free(g);
}

TEST(the_odds_in_an_entry_are_those_of_play)
{
    enum { TRIES = 2000, LEEWAY = 4 };
    struct labels labels;
    struct game *g = arena_new(1, "@a\n", &labels);
    struct creature *ant = arena_monster(g, "soldier ant", labels.at['a']);
    struct item *sword = arena_give(g, g->you, "uncursed +3 long sword", SLOT_WEAPON);
    arena_give(g, g->you, "uncursed +7 plate mail", SLOT_SUIT);
    ant->level = species_defs[ant->form].level;
    arena_check(g);
    const struct attack swing = {ATTACK_WEAPON, .damage = DAMAGE_PHYSICAL};
    int hits = 0;
    int bites = 0;
    int gifts = 0;
    for (int i = 0; i < TRIES; i++) {
        hits += blow_hits(g, &(struct blow){g->you, ant, &swing, .weapon = sword});
        bites += blow_hits(g, &(struct blow){ant, g->you, &form_of(ant)->attacks[0], .weapon = NULL});
        absorb_flesh(g, SPECIES_KILLER_BEE, "a bee");
        gifts += set_has(g->you->intrinsics, PROP_POISON_RESISTANCE);
        set_remove(g->you->intrinsics, PROP_POISON_RESISTANCE);
    }
    assert_true(abs(100 * hits / TRIES - percent_to_hit_species(g, ant->form)) <= LEEWAY);
    assert_true(abs(100 * bites / TRIES - percent_hit_by_species(g, ant->form)) <= LEEWAY);
    assert_true(abs(100 * gifts / TRIES - percent_conveyed(SPECIES_KILLER_BEE, BOON_POISON_RESISTANCE)) <= LEEWAY);
    arena_free(g);
}

static void assert_known_item(const struct game *g, enum object kind, struct text *page)
{
    const struct object_def *def = &object_defs[kind];
    turn_to(g, LORE_ITEM, kind, page);
    assert_says(page, "Weight %d, base price %d, made of %.4s", def->weight, def->cost,
                material_defs[object_material(g, kind)].name);
    if (def->damage.small.sides > 1) {
        assert_says(page, ": %dd%d", def->damage.small.count, def->damage.small.sides);
    }
    if (def->class == CLASS_ARMOR) {
        assert_says(page, "Protection: %d,", def->ac);
    }
    assert_true(strstr(strstr(page->bytes, "made of"), "\n")[1]);
}

/* Whichever of two kinds has a look, the entry of an item that has it is the same. */
static void assert_look_tells_no_more(struct game *g, enum object kind, enum object other)
{
    struct text pages[2] = {0};
    struct item *item = item_put_in_pack(g, item_new(g, kind), g->you);
    item->seen = true;
    for (int i = 0; i < 2; i++) {
        view_lore_of_item(g, item->self, &pages[i]);
        struct guise guise = g->guises[kind];
        if (object_defs[kind].shuffled) {
            g->guises[kind] = g->guises[other];
            g->guises[other] = guise;
        }
        item->kind = other;
    }
    assert_string_equal(pages[0].bytes, pages[1].bytes);
    item_destroy(g, item);
    text_free(&pages[0]);
    text_free(&pages[1]);
}

TEST(an_unknown_thing_weighs_what_it_is_supposed_to_be)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        for (int seen = 0; seen < 2; seen++) {
            struct item item = {.kind = kind, .count = 1, .seen = seen};
            struct item guess = supposed_item(g, &item);
            assert_int_equal(apparent_weight(g, &item), item_weight(g, &guess));
        }
    }
    arena_free(g);
}

TEST(item_lookup_comes_from_game_data)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct text page = {0};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        g->hero.discoveries[kind].known = false;
    }
    for (enum object kind = OBJECT_NONE + 2; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        bool alike =
            def->shuffled ? def->shuffled == def[-1].shuffled : *def->looks && !strcmp(def->looks, def[-1].looks);
        if (alike) {
            assert_look_tells_no_more(g, kind, kind - 1);
        }
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        g->hero.discoveries[kind].known = true;
        assert_known_item(g, kind, &page);
    }
    turn_to(g, LORE_ITEM, OBJECT_WAND_OF_FIRE, &page);
    assert_says(&page, "deals 6d6 fire damage");
    text_free(&page);
    arena_free(g);
}
