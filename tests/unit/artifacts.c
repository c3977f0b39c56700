/* How artifacts come to be, whom they suffer, and what they do when carried or invoked. */
#include "rules/spawn/artifacts.h"

#include "dungeon/dungeon.h"
#include "rules/body/status.h"
#include "rules/faith/luck.h"
#include "rules/item/artifact.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "tests/common/wishing.h"
#include "tests/unit/duel.h"
#include "tests/unit/endings.h"

static void unmake_all(struct game *g)
{
    empty_pack(g, g->you);
    memset(&g->artifacts, 0, sizeof g->artifacts);
}

static enum artifact found_as(struct game *g, enum object kind)
{
    struct item *item = make_plain_item(g, kind);
    chance_artifact(g, item);
    item_destroy(g, item);
    return item->artifact;
}

TEST(each_artifact_exists_only_once)
{
    struct game *g = arena_new(1, NULL, NULL);
    int found = 0;
    for (int i = 0; i < SAMPLES; i++) {
        unmake_all(g);
        enum artifact artifact = found_as(g, OBJECT_LONG_SWORD);
        assert_true(!artifact || artifact_defs[artifact].base == OBJECT_LONG_SWORD);
        assert_true(artifact != ARTIFACT_EXCALIBUR && !found_as(g, OBJECT_TSURUGI));
        found += artifact != ARTIFACT_NONE;
    }
    assert_rate(found, 1.0 / 20);

    unmake_all(g);
    struct artifact_set made = {0};
    for (int i = 0; i < 3 * SAMPLES; i++) {
        struct item *item = make_random_item(g);
        assert_false(item->artifact && set_has(made, item->artifact));
        set_add(made, item->artifact);
        item_destroy(g, item);
    }
    assert_true(artifacts_in_existence(g) > 0);

    unmake_all(g);
    struct item *sting = arena_give(g, g->you, "elven dagger", SLOT_NONE);
    christen(g, sting, "Sting");
    assert_true(sting->artifact == ARTIFACT_STING && sting->kind == OBJECT_ELVEN_DAGGER);
    struct item *copy = arena_give(g, g->you, "elven dagger", SLOT_NONE);
    christen(g, copy, "Sting");
    assert_false(copy->artifact || wish_for(g, "Sting")->artifact);
    for (int i = 0; i < 200; i++) {
        assert_false(found_as(g, OBJECT_ELVEN_DAGGER));
    }
    assert_true(wish_for(g, "Mjollnir")->artifact);
    assert_int_not_equal(choose_gift(g, ALIGNMENT_LAWFUL, true), ARTIFACT_MJOLLNIR);
    arena_free(g);
}

static void assert_blasts(struct game *g, const char *name, double rate, int dice, int sides)
{
    unmake_all(g);
    struct item *item = make_described(g, name);
    int blasts = 0;
    int total = 0;
    for (int i = 0; i < SAMPLES; i++) {
        g->you->hp = (struct health){100, 100};
        braves_artifact(g, item);
        int damage = 100 - g->you->hp.now;
        assert_true(damage == 0 || (damage >= dice && damage <= dice * sides));
        blasts += damage > 0;
        total += damage;
    }
    assert_rate(blasts, rate);
    assert_true(abs(2 * total - blasts * dice * (sides + 1)) <= blasts);
    item_destroy(g, item);
}

TEST(unsuitable_artifacts_blast_the_holder)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_blasts(g, "Grayswandir", 0, 0, 0);
    assert_blasts(g, "Vorpal Blade", 0.25, 4, 4);
    assert_blasts(g, "Stormbringer", 1, 4, 10);
    assert_blasts(g, "Tsurugi of Muramasa", 1, 4, 10);
    g->you->form = SPECIES_OGRE;
    assert_blasts(g, "Ogresmasher", 0.25, 4, 4);
    g->you->form = g->you->species;
    g->hero.standing.record = -1;
    assert_blasts(g, "Grayswandir", 0.25, 4, 4);
    set_add(g->you->intrinsics, PROP_MAGIC_RESISTANCE);
    properties_refresh(g, g->you);
    assert_blasts(g, "Excalibur", 1, 2, 10);
    arena_free(g);
}

static struct game *game_of(enum role role, enum race race, enum alignment alignment)
{
    struct birth birth = test_birth(1);
    birth.character = (struct character){role, race, GENDER_FEMALE, alignment};
    return arena_new_for(&birth, NULL, NULL, NULL);
}

TEST(gifts_suit_role_alignment_and_race)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(choose_gift(g, ALIGNMENT_LAWFUL, true), ARTIFACT_MJOLLNIR);
    arena_free(g);
    for (int orc = 0; orc <= 1; orc++) {
        g = game_of(ROLE_WIZARD, orc ? RACE_ORC : RACE_ELF, ALIGNMENT_CHAOTIC);
        assert_int_equal(choose_gift(g, ALIGNMENT_CHAOTIC, true), ARTIFACT_MAGICBANE);
        set_add(g->artifacts, ARTIFACT_MAGICBANE);
        struct artifact_set later = {0};
        for (int i = 0; i < 300; i++) {
            assert_int_equal(artifact_alignment(g, choose_gift(g, ALIGNMENT_CHAOTIC, true)), ALIGNMENT_CHAOTIC);
            enum artifact gift = choose_gift(g, ALIGNMENT_CHAOTIC, false);
            set_add(later, gift);
        }
        assert_true(set_has(later, ARTIFACT_FIRE_BRAND) && !set_has(later, ARTIFACT_GRAYSWANDIR));
        assert_int_equal(set_has(later, ARTIFACT_GRIMTOOTH), orc);
        assert_int_equal(set_has(later, ARTIFACT_STING), !orc);
        arena_free(g);
    }
}

TEST(quest_artifacts_work_when_carried)
{
    static const struct {
        const char *name;
        enum property gives[4];
        bool lucky;
    } relics[] = {
        {"Orb of Detection", {PROP_MAGIC_RESISTANCE, PROP_TELEPATHY, PROP_HALF_SPELL_DAMAGE}, false},
        {"Sceptre of Might", {PROP_MAGIC_RESISTANCE}, false},
        {"Magic Mirror of Merlin", {PROP_MAGIC_RESISTANCE, PROP_TELEPATHY}, false},
        {"Platinum Yendorian Express Card", {PROP_MAGIC_RESISTANCE, PROP_TELEPATHY, PROP_HALF_SPELL_DAMAGE}, false},
        {"Eye of the Aethiopica", {PROP_MAGIC_RESISTANCE, PROP_HALF_SPELL_DAMAGE, PROP_ENERGY_REGENERATION}, false},
        {"Longbow of Diana", {PROP_TELEPATHY}, false},
        {"Orb of Fate", {PROP_HALF_SPELL_DAMAGE, PROP_WARNING, PROP_HALF_PHYSICAL_DAMAGE}, true},
        {"Master Key of Thievery", {PROP_WARNING, PROP_HALF_PHYSICAL_DAMAGE, PROP_TELEPORT_CONTROL}, false},
        {"Heart of Ahriman", {PROP_STEALTH}, true},
        {"Mitre of Holiness", {PROP_FIRE_RESISTANCE}, false},
    };
    struct game *g = game_of(ROLE_WIZARD, RACE_HUMAN, ALIGNMENT_NEUTRAL);
    const struct property_set bare = g->you->properties;
    for (int i = 0; i < COUNT_OF(relics); i++) {
        struct property_set expected = bare;
        for (const enum property *property = relics[i].gives; *property; property++) {
            set_add(expected, *property);
        }
        unmake_all(g);
        arena_give(g, g->you, relics[i].name, SLOT_NONE)->blessing = 1;
        assert_memory_equal(&g->you->properties, &expected, sizeof expected);
        assert_int_equal(luck(g) - g->hero.luck, relics[i].lucky ? 3 : 0);
    }
    arena_free(g);
}

static void give_and_invoke(struct game *g, const char *name)
{
    invoke(g, arena_give(g, g->you, name, SLOT_NONE));
}

TEST(invoking_quest_artifacts_unleashes_powers)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *you = g->you;
    arena_puppet(g)->client.answer = answer_with_first;
    const struct item *wand = arena_give(g, you, "wand of light (0:0)", SLOT_NONE);
    give_and_invoke(g, "Platinum Yendorian Express Card");
    assert_true(wand->charges > 0);

    you->hp = you->energy = (struct health){20, 100};
    afflict(g, you, STATUS_ILL, 20, (struct cause){.what = "a test"});
    give_and_invoke(g, "Staff of Aesculapius");
    assert_true(you->hp.now == 60 && !has_status(you, STATUS_ILL));
    give_and_invoke(g, "Mitre of Holiness");
    assert_int_equal(you->energy.now, 60);
    give_and_invoke(g, "Longbow of Diana");
    assert_true(count_items(&you->pack, OBJECT_ARROW) > 1);

    struct pos east = step_toward(you->at, EAST);
    set_trap(g, east, TRAP_BEAR_TRAP);
    const struct item *chest = item_put_on_floor(g, make_described(g, "trapped chest"), east);
    give_and_invoke(g, "Master Key of Thievery");
    assert_false(cell_at(g, east)->trap || chest->trapped);

    static const struct {
        const char *name;
        enum property property;
    } toggles[] = {{"Orb of Detection", PROP_INVISIBILITY},
                   {"Sceptre of Might", PROP_CONFLICT},
                   {"Heart of Ahriman", PROP_LEVITATION}};
    for (int i = 0; i < COUNT_OF(toggles); i++) {
        struct item *item = arena_give(g, you, toggles[i].name, SLOT_NONE);
        invoke(g, item);
        assert_true(creature_has(g, you, toggles[i].property));
        invoke(g, item);
        assert_false(creature_has(g, you, toggles[i].property));
    }

    struct item *eye = arena_give(g, you, "Eye of the Aethiopica", SLOT_NONE);
    invoke(g, eye);
    assert_false(you->destination);
    struct place *visited = special_place(g, SPECIAL_HOME);
    visited->visited = true;
    eye->rests_until = 0;
    invoke(g, eye);
    assert_int_equal(you->destination, visited->number);
    you->destination = 0;

    struct item *orb = arena_give(g, you, "Orb of Fate", SLOT_NONE);
    for (int tries = 0; tries < 20 && !you->destination; tries++) {
        orb->rests_until = 0;
        invoke(g, orb);
    }
    assert_true(you->destination);
    arena_free(g);
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

TEST(invoked_artifacts_need_a_rest)
{
    enum { TRIES = 400 };
    struct game *g = arena_new(1, NULL, NULL);
    struct item *staff = arena_give(g, g->you, "Staff of Aesculapius", SLOT_NONE);
    int rests[TRIES];
    for (int i = 0; i < TRIES; i++) {
        g->turn = max(g->turn, staff->rests_until);
        g->you->hp = (struct health){20, 100};
        invoke(g, staff);
        rests[i] = staff->rests_until - g->turn;
        invoke(g, staff);
        assert_int_equal(g->you->hp.now, 60);
        assert_in_range(staff->rests_until - g->turn - rests[i], 3, 30);
    }
    qsort(rests, TRIES, sizeof *rests, compare_numbers);
    assert_in_range(rests[TRIES / 2], 75, 130);
    assert_true(rests[0] < 30 && rests[TRIES - 1] > 300);

    struct item *sceptre = arena_give(g, g->you, "Sceptre of Might", SLOT_NONE);
    invoke(g, sceptre);
    assert_true(sceptre->rests_until <= g->turn);
    invoke(g, sceptre);
    invoke(g, sceptre);
    assert_true(sceptre->rests_until > g->turn && !creature_has(g, g->you, PROP_CONFLICT));
    arena_free(g);
}
