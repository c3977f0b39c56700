/* The tables of wands and spells, and the figures of studying and casting. */
#include "rules/body/status.h"
#include "rules/item/use.h"
#include "rules/magic/cast.h"
#include "rules/magic/study.h"
#include "rules/spawn/revive.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <stdio.h>
#include <string.h>

static const struct object_def *def_called(const char *class, const char *name)
{
    char whole[64];
    (void)snprintf(whole, sizeof whole, "%s of %s", class, name);
    int kind = names_find(&object_names, whole);
    assert_true(kind > 0);
    return &object_defs[kind];
}

TEST(wands_fall_into_known_price_groups)
{
    static const struct {
        const char *name;
        int cost, odds;
    } wands[] = {
        {"light", 100, 85},
        {"nothing", 100, 25},
        {"darkness", 100, 10},
        {"striking", 150, 75},
        {"digging", 150, 55},
        {"magic missile", 150, 50},
        {"secret door detection", 150, 50},
        {"slow monster", 150, 50},
        {"speed monster", 150, 50},
        {"undead turning", 150, 50},
        {"make invisible", 150, 45},
        {"probing", 150, 30},
        {"locking", 150, 25},
        {"opening", 150, 25},
        {"enlightenment", 150, 15},
        {"sleep", 175, 50},
        {"cold", 175, 40},
        {"fire", 175, 40},
        {"lightning", 175, 40},
        {"cancellation", 200, 45},
        {"create monster", 200, 45},
        {"polymorph", 200, 45},
        {"teleportation", 200, 45},
        {"death", 500, 5},
        {"wishing", 500, 5},
    };
    for (int i = 0; i < COUNT_OF(wands); i++) {
        assert_int_equal(def_called("wand", wands[i].name)->cost, wands[i].cost);
        assert_int_equal(def_called("wand", wands[i].name)->odds, wands[i].odds);
    }
    int total = 0;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        total += object_defs[kind].class == CLASS_WAND ? object_defs[kind].odds : 0;
    }
    assert_int_equal(total, 1000);
}

TEST(spellbooks_have_schools_and_levels)
{
    /* Each name follows its level. */
    static const char *const schools[SKILL_COUNT][8] = {
        [SKILL_ATTACK] = {"1force bolt", "2drain life", "2magic missile", "4cone of cold", "4fireball",
                          "7finger of death"},
        [SKILL_HEALING] = {"1healing", "2cure blindness", "3cure sickness", "3extra healing", "3stone to flesh",
                           "4restore ability"},
        [SKILL_DIVINATION] = {"1light", "1detect monsters", "2detect food", "3clairvoyance", "3detect unseen",
                              "3identify", "4detect treasure", "5magic mapping"},
        [SKILL_ENCHANTMENT] = {"1sleep", "2confuse monster", "2slow monster", "3cause fear", "3charm monster"},
        [SKILL_CLERICAL] = {"1protection", "2create monster", "3remove curse", "6create familiar", "6turn undead"},
        [SKILL_ESCAPE] = {"1jumping", "3haste self", "4invisibility", "4levitation", "6teleport away"},
        [SKILL_MATTER] = {"1knock", "2wizard lock", "5dig", "6polymorph", "7cancellation"},
    };
    for (int school = 0; school < SKILL_COUNT; school++) {
        for (int i = 0; i < COUNT_OF(schools[school]) && schools[school][i]; i++) {
            const struct object_def *def = def_called("spellbook", schools[school][i] + 1);
            assert_int_equal(def->skill, school);
            assert_int_equal(def->level, schools[school][i][0] - '0');
            assert_int_equal(def->cost, 100 * def->level);
        }
    }
}

TEST(attack_spells_gain_intelligence_bonus)
{
    static const struct {
        int intelligence, level, bonus;
    } minds[] = {{9, 1, -3}, {9, 30, -3}, {10, 1, 0}, {13, 30, 0}, {18, 4, 0}, {14, 5, 1}, {18, 5, 1}, {19, 5, 2}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(minds); i++) {
        g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = minds[i].intelligence;
        g->you->level = minds[i].level;
        assert_int_equal(spell_damage_bonus(g, g->you), minds[i].bonus);
    }
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 12;
    assert_int_equal(spell_hit_bonus(g, g->you, GRADE_UNSKILLED), -4);
    assert_int_equal(spell_hit_bonus(g, g->you, GRADE_BASIC), 0);
    assert_int_equal(spell_hit_bonus(g, g->you, GRADE_SKILLED), 2);
    assert_int_equal(spell_hit_bonus(g, g->you, GRADE_EXPERT), 3);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 18;
    assert_int_equal(spell_hit_bonus(g, g->you, GRADE_BASIC), 4);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 3;
    assert_int_equal(spell_hit_bonus(g, g->you, GRADE_BASIC), -3);
    arena_free(g);
}

struct mishaps {
    int crumbled, teleported, aggravated, blinded, robbed, confused, poisoned, blasted;
};

static void misread(struct game *g, const char *description, int turns, struct mishaps *seen)
{
    struct creature *you = g->you;
    struct item *book = arena_give(g, you, description, SLOT_NONE);
    arena_give(g, you, "10 gold pieces", SLOT_NONE);
    you->hp = (struct health){100, 100};
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 18;
    text_truncate(&arena_puppet(g)->told, 0);
    struct pos before = you->at;
    assert_int_equal(begin_study(g, book), STUDY_OVER);
    assert_int_equal(you->statuses[STATUS_ENGROSSED], turns);
    int blindness = you->statuses[STATUS_BLIND];
    int confusion = you->statuses[STATUS_CONFUSED];
    bool blasted = was_said(g, "explosive") && you->hp.now < 100;
    assert_true(!blindness || (blindness >= 250 && blindness <= 349));
    assert_true(!confusion || (confusion >= 16 && confusion <= 22));
    assert_true(!blasted || (you->hp.now >= 75 && you->hp.now <= 93));
    seen->crumbled += !item_present(book);
    seen->teleported += !same_pos(you->at, before);
    seen->aggravated += was_said(g, "presence is known");
    seen->blinded += blindness > 0;
    seen->robbed += !find_item(&you->pack, OBJECT_GOLD_PIECE);
    seen->confused += confusion > 0;
    seen->poisoned += g->hero.attributes[ATTRIBUTE_STRENGTH] < 18;
    seen->blasted += blasted;
    for (enum status status = STATUS_NONE + 1; status < STATUS_COUNT; status++) {
        status_set(g, you, status, 0);
    }
    if (item_present(book)) {
        item_destroy(g, book);
    }
}

TEST(failed_reading_brings_a_mishap)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct mishaps hard = {0};
    struct mishaps easy = {0};
    struct mishaps guarded = {0};
    for (int i = 0; i < 700; i++) {
        misread(g, "cursed spellbook of cancellation", 64, &hard);
    }
    assert_in_range(hard.crumbled, 185, 281);
    const int each[] = {hard.teleported, hard.aggravated, hard.blinded, hard.robbed,
                        hard.confused,   hard.poisoned,   hard.blasted};
    for (int i = 0; i < COUNT_OF(each); i++) {
        assert_in_range(each[i], 62, 138);
    }
    for (int i = 0; i < 60; i++) {
        misread(g, "cursed spellbook of magic missile", 2, &easy);
    }
    assert_true(easy.teleported > 0 && easy.aggravated > 0);
    assert_int_equal(easy.blinded + easy.robbed + easy.confused + easy.poisoned + easy.blasted, 0);
    arena_give(g, g->you, "gauntlets", SLOT_GLOVES);
    arena_give(g, g->you, "cloak of magic resistance", SLOT_CLOAK);
    for (int i = 0; i < 100; i++) {
        misread(g, "cursed spellbook of cancellation", 64, &guarded);
    }
    assert_int_equal(guarded.poisoned + guarded.blasted, 0);
    arena_free(g);
}

TEST(study_stops_when_the_reader_is_blinded_or_confused)
{
    static const enum status distractions[] = {STATUS_BLIND, STATUS_CONFUSED};
    for (int i = 0; i < COUNT_OF(distractions); i++) {
        struct game *g = arena_new(1, NULL, NULL);
        struct item *book = arena_give(g, g->you, "blessed spellbook of cancellation", SLOT_NONE);
        begin_study(g, book);
        assert_true(continue_study(g, book));
        status_set(g, g->you, distractions[i], 5);
        assert_false(continue_study(g, book));
        assert_int_equal(g->hero.spells.count, 0);
        arena_free(g);
    }
}

TEST(half_eaten_corpse_is_raised_with_half_its_health)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *corpse = arena_give(g, g->you, "troll corpse", SLOT_NONE);
    corpse->eaten = item_nutrition(corpse) / 2;
    const struct creature *troll = raise_corpse(g, corpse);
    assert_int_equal(troll->hp.now, troll->hp.most / 2);
    arena_free(g);
}
