/* The course of the Endgame: its monsters, its glimpses, its poems and its conducts. */
#include "dungeon/endgame/endgame.h"

#include "content/files.h"
#include "dungeon/dungeon.h"
#include "rules/ai/feud.h"
#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/item/erode.h"
#include "rules/magic/genocide.h"
#include "rules/magic/transmute.h"
#include "rules/spawn/wish.h"
#include "sense/memory.h"
#include "sense/sight.h"
#include "tests/unit/heaven.h"
#include "tests/unit/ui_desk.h"
#include "ui/messages.h"
#include "ui/screen.h"
#include "view.h"
#include "world/position.h"

#include <string.h>

static struct game *demigod(int seed)
{
    struct game *g = pilgrim(seed, NULL);
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    return g;
}

TEST(endgame_cannot_be_lost)
{
    struct game *g = pilgrim(1, NULL);
    struct creature *you = g->you;
    struct item *sword = arena_give(g, you, "+2 long sword", SLOT_WEAPON);
    struct item *ring = arena_give(g, you, "ring of warning", SLOT_NONE);
    gain_level(g, you);
    bestow(g, PROP_SPEED, true);
    you->energy = (struct health){40, 40};
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    struct health before = you->hp;
    harm(g, you, 9000, (struct cause){.what = "a test"});
    assert_true(you->hp.now == before.now && you->hp.most == before.most + 9000);
    assert_false(slay(g, you, (struct cause){.what = "a test", .fate = FATE_DISINTEGRATED}));
    wait_turns(g, 1);

    int strength = g->hero.attributes[ATTRIBUTE_STRENGTH];
    struct creature *thief = arena_monster(g, "lichen", east_by(g, 20));
    item_put_in_pack(g, ring, thief);
    change_attribute(g, you, ATTRIBUTE_STRENGTH, -3);
    lose_level(g, you, (struct cause){0});
    bestow(g, PROP_SPEED, false);
    you->hp.most = you->hp.now = 20;
    you->energy = (struct health){0, 5};
    you->lycanthropy = SPECIES_WEREWOLF;
    sword->erosion = 3;
    sword->blessing = -1;
    disenchant_item(g, &(struct effect){0}, sword);
    g->hero.nutrition = 10;
    status_extend(g, you, STATUS_BLIND, 500);
    status_extend(g, you, STATUS_PARALYZED, 500);
    afflict(g, you, STATUS_STONING, 1, (struct cause){.what = "a test"});
    begin_feud(g);
    g->feud.next = 1;
    int tick = g->tick;
    wait_turns(g, 3);
    assert_true(g->tick <= tick + 4 && !game_is_over(g) && g->hero.deaths == 0);
    assert_false(has_status(you, STATUS_BLIND) || has_status(you, STATUS_PARALYZED) || sword->erosion);
    assert_true(you->level == 2 && you->hp.most >= before.most + 9000 && creature_has(g, you, PROP_SPEED));
    assert_true(g->hero.attributes[ATTRIBUTE_STRENGTH] == strength && item_carrier(g, ring) == you);
    assert_true(you->energy.most >= 40 && !you->lycanthropy && sword->enchantment == 2 && sword->blessing == 0);
    assert_true(g->hero.nutrition > 500 && g->feud.next == 1);

    text_truncate(&arena_puppet(g)->told, 0);
    assert_int_equal(bench_play(g, COMMAND_PRAY, (struct replies){.keys = "y"}), 0);
    assert_int_equal(arena_puppet(g)->told.length, 0);
    arena_free(g);
}

TEST(an_immortals_belongings_are_spared_at_a_price)
{
    static const struct recipe ruin[] = {{.kind = EFFECT_DESTROY_ARMOR}, {.kind = EFFECT_DISINTEGRATE}};
    struct game *g = demigod(1);
    struct item *scrolls = arena_give(g, g->you, "50 scrolls of light", SLOT_NONE);
    struct item *suit = arena_give(g, g->you, "plate mail", SLOT_SUIT);
    int help = g->epilogue.help;
    damage_pack(g, g->you, ELEMENT_FIRE);
    apply_recipe(g, ruin, COUNT_OF(ruin), &(struct origin){0}, g->you);
    assert_true(item_present(scrolls) && scrolls->count == 50 && item_present(suit) && suit->slot == SLOT_SUIT);
    assert_int_equal(g->epilogue.help, help + 30);
    suit->enchantment = 3;
    apply_recipe(g, &(struct recipe){.kind = EFFECT_CANCEL}, 1,
                 &(struct origin){.user = g->you, .direction = DIRECTION_SELF}, g->you);
    assert_int_equal(suit->enchantment, 3);
    arena_free(g);
}

/* The hero has killed these, in this order of depth. */
static const struct tally career[] = {
    {SPECIES_NEWT, 1, 2},     {SPECIES_JACKAL, 2, 1},         {SPECIES_ROTHE, 9, 60}, {SPECIES_MEDUSA, 23, 1},
    {SPECIES_LICHEN, 44, 50}, {SPECIES_AIR_ELEMENTAL, -2, 1}, {SPECIES_ANGEL, -5, 2},
};

TEST(endgame_replays_the_heros_kills)
{
    struct game *g = pilgrim(1, NULL);
    for (int i = COUNT_OF(career) - 1; i >= 0; i--) {
        note_kills(g, career[i].species, career[i].depth, career[i].count);
    }
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    assert_int_equal(count_terrain(g, TERRAIN_VOID), (MAP_WIDTH - 1) * MAP_HEIGHT);
    bestow(g, PROP_REFLECTION, true);
    int came[COUNT_OF(career)] = {0};
    for (int latest = 0; !g->epilogue.portal_open; dismiss_monsters(g)) {
        /* The script alone, so that nothing has moved or died by the time that it is counted. */
        play_endgame(g, LEVEL_TURNED);
        sight_refresh(g);
        EACH (creature, monster, &g->level->creatures) {
            while (!is_hero(g, monster) && career[latest].species != monster->species) {
                assert_in_range(++latest, 0, COUNT_OF(career) - 1);
            }
            assert_true(is_hero(g, monster) || (!monster->peaceful && hero_sees(g, monster->at)));
            came[latest] += !is_hero(g, monster);
        }
    }
    for (int i = 0; i < COUNT_OF(career); i++) {
        assert_int_equal(came[i], min(career[i].count, destiny_defs[DESTINY_EXALTED].sample));
    }
    arena_free(g);
}

static int spawned_among(struct game *g, int crowd)
{
    int spawned = 0;
    dismiss_monsters(g);
    for (int i = 0; i < crowd; i++) {
        arena_monster(g, "lichen", pos_at(1 + i, 0));
    }
    for (int i = 0; i < 100; i++) {
        muster_revenants(g, 0);
        revenants_turn(g);
        if (count_hostiles(g) > crowd) {
            creature_remove(g, newcomer(g));
            world_sweep(g);
            spawned++;
        }
    }
    return spawned;
}

TEST(endgame_spawns_faster_the_fewer_are_left)
{
    struct game *g = demigod(1);
    note_kills(g, SPECIES_NEWT, 1, 9);
    assert_int_equal(spawned_among(g, 0), 100);
    assert_odds(spawned_among(g, 18), 100, 0.25);
    arena_free(g);
}

static int count_shown(const struct game *g, enum terrain terrain)
{
    int count = 0;
    EACH_SQUARE (at) {
        count += view_square(g, at).terrain == terrain && distance(at, g->you->at) <= 16;
    }
    return count;
}

TEST(endgame_shows_glimpses_of_the_past)
{
    struct game *g = pilgrim(1, NULL);
    set_terrain(g, east_by(g, 2), TERRAIN_FOUNTAIN);
    for (int i = 0; i < 20; i++) {
        bench_put(g, "long sword", east_by(g, 1));
    }
    sight_refresh(g);
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    int seen = 0;
    int faded = 0;
    for (bool showing = false; g->epilogue.turns < 40; wait_turns(g, 1)) {
        bool shows = count_shown(g, TERRAIN_FLOOR) > 0;
        seen += count_shown(g, TERRAIN_FOUNTAIN);
        faded += showing && !shows;
        showing = shows;
        assert_int_equal(count_terrain(g, TERRAIN_FOUNTAIN) + count_terrain(g, TERRAIN_FLOOR), 0);
    }
    assert_true(seen > 0 && faded == 2);
    arena_free(g);
}

static void add_poem(const struct game *g, enum destiny destiny, struct text *out)
{
    for (int line = 0; line <= ENDGAME_BEATS; line++) {
        size_t start = out->length;
        text_add(out, line < ENDGAME_BEATS ? VERSE_MARK : "");
        add_verse(g, content_file(destiny_defs[destiny].poem), line, out);
        assert_in_range(out->length - start, line < ENDGAME_BEATS ? 10 : 0, line < ENDGAME_BEATS ? 70 : 0);
        text_add(out, line < ENDGAME_BEATS ? "\n" : "");
    }
    assert_null(strpbrk(text_string(out), "{|}"));
}

/* But for the atheist's, who is never where these two are recited. */
static void assert_conducts_alter(struct game *g, enum destiny destiny)
{
    struct text usual = {0};
    add_poem(g, destiny, &usual);
    for (enum conduct conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        struct text altered = {0};
        g->hero.breaches[conduct] = 0;
        add_poem(g, destiny, &altered);
        g->hero.breaches[conduct] = 1;
        assert_true(conduct == CONDUCT_ATHEIST || strcmp(usual.bytes, altered.bytes) != 0);
        text_free(&altered);
    }
    text_free(&usual);
}

static void assert_verse_has_its_own_color(void)
{
    struct desk desk;
    desk_open(&desk, "", " ");
    messages_add(desk.ui, "Prose.");
    screen_show(desk.ui);
    enum color prose = desk.ui->frame.messages[0].spans[0].ink.color;
    messages_add(desk.ui, VERSE_MARK "Verse.");
    for (int key = 0; key < 2; key++, messages_acknowledge(desk.ui)) {
        screen_show(desk.ui);
        assert_string_equal(desk.screen.bytes, "Verse.\n");
        assert_int_not_equal(desk.ui->frame.messages[0].spans[0].ink.color, prose);
    }
    messages_prompt(desk.ui, "Well?");
    screen_show(desk.ui);
    assert_string_equal(desk.screen.bytes, "Well?\n");
    desk_close(&desk);
}

TEST(endgame_monologue_replaces_messages)
{
    struct game *g = pilgrim(1, NULL);
    struct text *told = &arena_puppet(g)->told;
    struct text poem = {0};
    note_kills(g, SPECIES_JACKAL, 1, 3);
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    add_poem(g, DESTINY_EXALTED, &poem);
    const char *first = strchr(told->bytes, *VERSE_MARK);
    text_drop_front(told, first ? (size_t)(first - told->bytes) : told->length);
    while (count_traps(g, TRAP_MAGIC_PORTAL) == 0) {
        assert_true(told->length < poem.length);
        wait_turns(g, 1);
    }
    assert_true(g->epilogue.help > 0);
    assert_string_equal(told->bytes, poem.bytes);
    assert_true(starts_with(poem.bytes, VERSE_MARK "I "));
    struct pos portal = first_trap(g, TRAP_MAGIC_PORTAL);
    assert_true(distance(portal, g->you->at) > 30 && view_square(g, portal).trap == TRAP_MAGIC_PORTAL);

    bench_play(g, COMMAND_DROP, (struct replies){.item = arena_give(g, g->you, "dagger", SLOT_NONE)});
    assert_true(was_said(g, "drop") && !find_item(&g->you->pack, OBJECT_DAGGER));
    assert_conducts_alter(g, DESTINY_EXALTED);
    assert_conducts_alter(g, DESTINY_DISGRACED);
    assert_verse_has_its_own_color();
    text_free(&poem);
    arena_free(g);
}

static struct game *unaided_purist(void)
{
    struct game *g = pilgrim(1, NULL);
    memset(g->hero.breaches, 0, sizeof g->hero.breaches);
    arena_give(g, g->you, "food ration", SLOT_NONE);
    go_unaided(g);
    return g;
}

static void strike_down(struct game *g, const char *species)
{
    struct creature *victim = arena_monster(g, species, east_by(g, 1));
    struct creature_ref handle = victim->self;
    victim->hp.now = 1;
    status_set(g, victim, STATUS_PARALYZED, 1000);
    while (creature_of(g, handle)) {
        arena_play(g, (struct command){.kind = COMMAND_FIGHT, .direction = EAST});
    }
}

TEST(endgame_protects_conducts)
{
    struct game *g = unaided_purist();
    assert_int_equal(g->you->pack.count, 0);
    bench_do(g, command_eat, (struct replies){.item = arena_give(g, g->you, "tripe ration", SLOT_NONE)});
    bench_do(g, command_read, (struct replies){.item = arena_give(g, g->you, "scroll of light", SLOT_NONE)});
    assert_int_equal(count_of(&arena_puppet(g)->told, "come too far"), 1);
    arena_give(g, g->you, "long sword", SLOT_WEAPON);
    strike_down(g, "lichen");
    polymorph(g, g->you);
    assert_true(g->you->form == g->you->species && creature_has(g, g->you, PROP_SHAPE_LOCK));
    assert_false(polymorph_lying_item(g, bench_put(g, "dagger", east_by(g, 3)), g->you));
    bench_play(g, COMMAND_PRAY, (struct replies){.keys = "y"});
    arena_puppet(g)->text = "newt";
    genocide_species(g, "a test");
    arena_puppet(g)->text = "dagger";
    grant_idle_wish(g);
    for (enum conduct conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        assert_int_equal(g->hero.breaches[conduct], 0);
    }

    /* Each is kept only as far as it has been. */
    g->hero.breaches[CONDUCT_PACIFIST] = g->hero.breaches[CONDUCT_WISHLESS] = 1;
    strike_down(g, "lichen");
    assert_int_equal(count_lying(g, OBJECT_CORPSE, CLASS_NONE), 0);
    arena_puppet(g)->text = "Excalibur";
    grant_idle_wish(g);
    assert_int_equal(g->hero.breaches[CONDUCT_ARTIFACT_WISHLESS], 0);
    g->hero.breaches[CONDUCT_FOODLESS] = 1;
    arena_give(g, g->you, "apple", SLOT_NONE);
    arena_give(g, g->you, "egg", SLOT_NONE);
    arena_give(g, g->you, "tripe ration", SLOT_NONE);
    wait_turns(g, 1);
    assert_true(find_item(&g->you->pack, OBJECT_APPLE) && !find_item(&g->you->pack, OBJECT_EGG) &&
                !find_item(&g->you->pack, OBJECT_TRIPE_RATION));
    arena_free(g);
}

/* Shopkeepers without shops, nemeses without quests: whatever can be killed has to get by in the void. */
TEST(any_species_can_come_back_in_the_endgame)
{
    struct game *g = demigod(1);
    int step = test_effort(9, 1);
    for (int species = SPECIES_NONE + 1; species < SPECIES_COUNT; species += step) {
        note_kills(g, (enum species)species, 1, 1);
        muster_revenants(g, 0);
        g->hero.kills.at[g->hero.kills.count - 1]->count = 0;
        revenants_turn(g);
        assert_int_equal(count_hostiles(g) > 0, !species_is((enum species)species, TRAIT_RIDER));
        wait_turns(g, test_effort(3, 12));
        EACH (creature, monster, creatures_now(g)) {
            slay(g, monster, (struct cause){.by = g->you});
        }
        dismiss_monsters(g);
        arena_check(g);
        assert_true(!game_is_over(g) && level_is(g, LEVEL_FINAL));
    }
    arena_free(g);
}
