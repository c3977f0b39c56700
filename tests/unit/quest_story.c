/* A quest as it is played, from the call to the Bell; and the Surface. */
#include "content/tales.h"
#include "dungeon/dungeon.h"
#include "rules/body/harm.h"
#include "rules/combat/attack.h"
#include "rules/faith/align.h"
#include "rules/magic/teleport.h"
#include "rules/society/quest.h"
#include "rules/society/tale.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "sense/discovery.h"
#include "sense/sight.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

static void forget_words(struct game *g)
{
    text_truncate(&arena_puppet(g)->told, 0);
}

static struct creature *member(const struct game *g, bool (*is)(const struct game *, const struct creature *))
{
    EACH (creature, creature, &g->level->creatures) {
        if (is(g, creature)) {
            return creature;
        }
    }
    return NULL;
}

/* There, and hard to kill, with only the quest's own people about. */
static void visit(struct game *g, enum special special)
{
    warp_to(g, special_place(g, special));
    EACH (creature, other, creatures_now(g)) {
        if (!is_hero(g, other) && !is_quest_friend(g, other) && !is_nemesis(g, other)) {
            creature_remove(g, other);
        }
    }
    g->you->hp.now = g->you->hp.most = 10 * BENCH_HP;
    world_sweep(g);
}

static struct game *at_home(enum role role, int level, int record)
{
    struct birth birth = test_birth(1);
    struct rng rng = rng_start(birth.seed, 1);
    birth.character =
        role == ROLE_VALKYRIE ? birth.character : character_completed((struct character){.role = role}, &rng);
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    visit(g, SPECIAL_HOME);
    g->you->level = level;
    g->hero.standing.record = record;
    properties_refresh(g, g->you);
    return g;
}

static void wait_a_turn(struct game *g)
{
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
}

static void stand_by(struct game *g, const struct creature *other)
{
    creature_move(g, g->you, free_square_near(g, g->you, other->at));
    sight_refresh(g);
}

static void approach_leader(struct game *g)
{
    forget_words(g);
    g->hero.in_audience = false;
    stand_by(g, member(g, is_leader));
    quest_progress(g);
}

static const struct link *way_from(const struct place *place, enum terrain by)
{
    EACH (link, link, &place->links) {
        if (link->by == by) {
            return link;
        }
    }
    return NULL;
}

static bool goes(struct game *g, enum terrain stairs, enum command_kind command)
{
    int place = g->place;
    struct pos at = way_from(here(g), stairs)->at;
    if (creature_at(g, at) && !same_pos(at, g->you->at)) {
        creature_remove(g, creature_at(g, at));
    }
    creature_move(g, g->you, at);
    arena_play(g, (struct command){.kind = command});
    return g->place != place;
}

static struct place *portal_level(const struct game *g)
{
    return place_numbered(g, way_from(special_place(g, SPECIAL_HOME), BY_PORTAL)->to);
}

/* A monster's action asks after the quest only if it is unique. */
TEST(every_leader_and_nemesis_is_unique)
{
    for (int quest = QUEST_NONE + 1; quest < QUEST_COUNT; quest++) {
        assert_true(species_is(quest_defs[quest].leader, TRAIT_UNIQUE));
        assert_true(species_is(quest_defs[quest].nemesis, TRAIT_UNIQUE));
        assert_false(species_is(quest_defs[quest].nemesis, TRAIT_SHAPESHIFTER));
        assert_false(species_is(quest_defs[quest].nemesis, TRAIT_WERE));
    }
}

TEST(quest_portal_is_on_eleven_to_thirteen)
{
    int seen[3] = {0};
    for (int seed = 0; seed < test_effort(60, 1000); seed++) {
        struct game *g = planned(seed);
        assert_int_equal(portal_level(g)->branch, BRANCH_DUNGEONS);
        assert_in_range(portal_level(g)->depth, 11, 13);
        seen[portal_level(g)->depth - 11]++;
        world_free(g);
    }
    assert_true(seen[0] && seen[1] && seen[2]);
    struct game *g = arena_new(1, NULL, NULL);
    warp_to(g, portal_level(g));
    assert_true(on_map(first_trap(g, TRAP_MAGIC_PORTAL)));
    assert_true(was_said(g, "This is the Norn."));
    arena_free(g);
}

TEST(quest_leader_calls_from_portal_level)
{
    struct game *g = arena_new(2, NULL, NULL);
    warp_to(g, place_above(g, portal_level(g)));
    assert_false(has_heard(g, OCCASION_CALL));
    for (int visits = 0; visits < 3; visits++) {
        forget_words(g);
        warp_to(g, portal_level(g));
        assert_int_equal(was_said(g, "There is a portal on this level."), visits == 0);
        assert_int_equal(was_said(g, "The Norn is heard tapping her foot"), visits > 0);
        warp_to(g, place_above(g, portal_level(g)));
    }
    arena_free(g);
}

TEST(quest_needs_level_fourteen_and_piety)
{
    struct game *g = at_home(ROLE_VALKYRIE, 13, 20);
    assert_true(was_said(g, "You know this place"));
    approach_leader(g);
    assert_true(was_said(g, "back at experience level 14."));
    g->you->level = 14;
    g->hero.standing.record = 19;
    approach_leader(g);
    assert_true(was_said(g, "lived more as Tyr would wish"));
    assert_false(has_heard(g, OCCASION_ASSIGNMENT));
    g->hero.standing.record = 20;
    approach_leader(g);
    assert_true(has_heard(g, OCCASION_ASSIGNMENT));
    arena_free(g);
}

TEST(outcasts_need_less_piety_for_quests)
{
    static const enum role outcasts[] = {ROLE_CONVICT, ROLE_MADMAN};
    for (int i = 0; i < COUNT_OF(outcasts); i++) {
        struct game *g = at_home(outcasts[i], 14, 3);
        approach_leader(g);
        assert_true(has_heard(g, OCCASION_IMPIOUS) && !has_heard(g, OCCASION_ASSIGNMENT));
        g->hero.standing.record = 4;
        approach_leader(g);
        assert_true(has_heard(g, OCCASION_ASSIGNMENT));
        arena_free(g);
    }
}

TEST(a_binder_is_admitted_without_a_god)
{
    struct game *g = at_home(ROLE_BINDER, 14, 19);
    approach_leader(g);
    assert_true(was_said(g, "as your conscience would wish"));
    g->hero.standing.record = 20;
    approach_leader(g);
    assert_true(has_heard(g, OCCASION_ASSIGNMENT));
    arena_free(g);
}

TEST(future_gear_is_cached_on_the_anachrononauts_quest)
{
    static const enum special stops[] = {SPECIAL_HOME, SPECIAL_LOCATE, SPECIAL_GOAL};
    struct game *g = at_home(ROLE_ANACHRONONAUT, 14, 20);
    for (int i = 0; i < COUNT_OF(stops); i++) {
        if (i > 0) {
            visit(g, stops[i]);
        }
        int64_t packs = 0;
        EACH_SQUARE (at) {
            EACH (item, box, &cell_at(g, at)->pile) {
                packs += count_items(&box->contents, OBJECT_POWER_PACK);
            }
        }
        assert_true(packs > 0);
    }
    arena_free(g);
}

TEST(binder_quest_spawns_player_monsters)
{
    enum { SAMPLES = 4000, MET = 40 };
    struct game *g = at_home(ROLE_BINDER, 18, 20);
    int players = 0;
    int liches = 0;
    for (int i = 0; i < SAMPLES; i++) {
        enum species species = random_species(g, 0);
        liches += species_defs[species].symbol.symbol == 'L';
        if (species_is(species, TRAIT_ADVENTURER) && ++players <= MET) {
            struct creature *visitor =
                makemon(g, (struct spawn){species, .at = free_square_near(g, g->you, g->you->at)});
            assert_true(visitor->role && !visitor->peaceful && visitor->pack.count > 0);
            creature_remove(g, visitor);
        }
    }
    assert_odds(players, SAMPLES, 18.0 / 175);
    assert_odds(liches, SAMPLES, 6.0 / 175);
    arena_free(g);
}

TEST(leader_admits_only_the_worthy)
{
    for (int converted = 0; converted <= 1; converted++) {
        struct game *g = at_home(ROLE_VALKYRIE, 14, 20);
        assert_false(goes(g, TERRAIN_DOWN_STAIRS, COMMAND_DOWN));
        assert_true(was_said(g, "A mysterious force prevents you from descending."));
        assert_null(place_below(g, here(g)));
        g->hero.devotion.converted = converted;
        g->you->alignment = ALIGNMENT_NEUTRAL;
        approach_leader(g);
        assert_true(has_heard(g, OCCASION_APOSTATE));
        g->you->alignment = ALIGNMENT_LAWFUL;
        g->hero.standing.record = 20;
        approach_leader(g);
        assert_int_equal(goes(g, TERRAIN_DOWN_STAIRS, COMMAND_DOWN), !converted);
        arena_free(g);
    }
}

TEST(leader_never_expels_for_good)
{
    struct game *g = at_home(ROLE_VALKYRIE, 14, -5);
    for (int tries = 0; tries < 20; tries++) {
        approach_leader(g);
        assert_true(was_said(g, "Knots, Tester."));
        assert_int_equal(special_of(here(g)), SPECIAL_HOME);
    }
    g->hero.standing.record = 20;
    approach_leader(g);
    assert_true(goes(g, TERRAIN_DOWN_STAIRS, COMMAND_DOWN));
    arena_free(g);
}

static struct item *take_artifact(struct game *g, struct pos at)
{
    EACH (item, item, &cell_at(g, at)->pile) {
        if (item->artifact == quest_artifact(g)) {
            item_detach(g, item);
            return item_put_in_pack(g, item, g->you);
        }
    }
    return NULL;
}

static struct item *win_artifact(struct game *g)
{
    struct creature *nemesis = member(g, is_nemesis);
    struct pos at = nemesis->at;
    while (!slay(g, nemesis, (struct cause){.by = g->you})) {
    }
    return take_artifact(g, at);
}

TEST(nemesis_guards_the_quest_artifact)
{
    struct game *g = at_home(ROLE_VALKYRIE, 14, 20);
    visit(g, SPECIAL_GOAL);
    assert_null(place_below(g, here(g)));
    struct pos seat = member(g, is_nemesis)->at;
    assert_true(member(g, is_nemesis)->mind.waiting);
    stand_by(g, member(g, is_nemesis));
    assert_int_equal(distance(g->you->at, seat), 1);
    for (int turns = 0; turns < 100 && !has_heard(g, OCCASION_TAUNT); turns++) {
        wait_a_turn(g);
    }
    assert_true(was_said(g, "So you are the little figure with the spear."));
    assert_true(has_heard(g, OCCASION_TAUNT));
    assert_non_null(win_artifact(g));
    assert_true(was_said(g, "But it was foretold"));
    for (int times = 0; times < 2; times++) {
        forget_words(g);
        wait_a_turn(g);
        assert_int_equal(was_said(g, "The Orb of Fate is as cold as the day it was stolen."), times == 0);
    }
    arena_free(g);
}

TEST(leader_gives_the_bell_for_the_artifact)
{
    struct game *g = at_home(ROLE_VALKYRIE, 14, 20);
    approach_leader(g);
    visit(g, SPECIAL_GOAL);
    struct item *artifact = win_artifact(g);
    item_detach(g, artifact);
    item_put_on_floor(g, artifact, g->you->at);
    struct pos cache = g->you->at;
    visit(g, SPECIAL_HOME);
    approach_leader(g);
    consult_friend(g, member(g, is_leader));
    assert_true(has_heard(g, OCCASION_ENCOURAGEMENT));
    assert_null(find_item(&g->you->pack, OBJECT_BELL_OF_OPENING));
    visit(g, SPECIAL_GOAL);
    take_artifact(g, cache);
    visit(g, SPECIAL_HOME);
    approach_leader(g);
    assert_non_null(find_item(&g->you->pack, OBJECT_BELL_OF_OPENING));
    assert_null(find_item(&member(g, is_leader)->pack, OBJECT_BELL_OF_OPENING));

    /* And again, should it ever find its way back. */
    struct item *bell = find_item(&g->you->pack, OBJECT_BELL_OF_OPENING);
    item_detach(g, bell);
    item_put_in_pack(g, bell, member(g, is_leader));
    consult_friend(g, member(g, is_leader));
    assert_non_null(find_item(&g->you->pack, OBJECT_BELL_OF_OPENING));
    arena_check(g);
    arena_free(g);
}

static int guardians_at_peace(const struct game *g)
{
    int count = 0;
    EACH (creature, other, &g->level->creatures) {
        count += is_quest_friend(g, other) && !is_leader(g, other) && other->peaceful;
    }
    return count;
}

TEST(leader_honours_the_returning_hero)
{
    struct game *g = at_home(ROLE_VALKYRIE, 14, 20);
    approach_leader(g);
    visit(g, SPECIAL_GOAL);
    struct item_ref artifact = win_artifact(g)->self;
    assert_false(item_fully_known(g, item_of(g, artifact)));
    visit(g, SPECIAL_HOME);
    approach_leader(g);
    assert_true(was_said(g, "Keep it, Tester"));
    assert_int_equal(g->hero.deeds[DEED_FINISH_QUEST], 1);
    assert_int_equal(item_of(g, artifact)->holder.id, g->you->self.id);
    assert_true(item_fully_known(g, item_of(g, artifact)));
    assert_int_equal(guardians_at_peace(g), 8);
    provoke(g, g->you, member(g, is_leader));
    assert_int_equal(guardians_at_peace(g), 0);
    arena_free(g);
}

TEST(killing_the_leader_yields_the_bell)
{
    for (int admitted = 0; admitted <= 1; admitted++) {
        struct game *g = at_home(ROLE_VALKYRIE, 14, 20);
        g->hero.devotion.converted = !admitted;
        approach_leader(g);
        assert_int_equal(has_heard(g, OCCASION_ASSIGNMENT), admitted);
        struct pos seat = member(g, is_leader)->at;
        slay(g, member(g, is_leader), (struct cause){.by = g->you});
        assert_non_null(find_item(&cell_at(g, seat)->pile, OBJECT_BELL_OF_OPENING));
        assert_int_equal(guardians_at_peace(g), 0);
        arena_free(g);
    }
}

static int record_after_killing(struct game *g, const char *species)
{
    g->hero.standing.record = 8;
    struct creature *victim = arena_monster(g, species, east_by(g, 1));
    victim->peaceful = is_quest_friend(g, victim);
    slay(g, victim, (struct cause){.by = g->you});
    arena_check(g);
    return g->hero.standing.record;
}

TEST(killing_the_leader_wrecks_the_record)
{
    struct game *g = bench_new();
    int luck = g->hero.luck;
    int after = record_after_killing(g, "Norn");
    assert_int_equal(after, 8 - (8 + record_cap(g) / 2));
    assert_int_equal(g->hero.luck, luck);
    arena_free(g);
}

TEST(killing_the_nemesis_rewards_once)
{
    struct game *g = bench_new();
    g->turn = 10000;
    int after = record_after_killing(g, "Lord Surtur");
    assert_true(record_cap(g) / 4 > 1);
    assert_int_equal(after, 8 + record_cap(g) / 4);
    g->born[SPECIES_LORD_SURTUR] = 0;
    assert_int_equal(record_after_killing(g, "Lord Surtur"), 8);
    arena_free(g);
}

TEST(killing_a_guardian_costs_an_eighth)
{
    struct game *g = bench_new();
    g->turn = 10000;
    int after = record_after_killing(g, "warrior");
    assert_true(record_cap(g) / 8 > 1);
    assert_int_equal(after, 8 - record_cap(g) / 8);
    arena_free(g);
}

static struct game *climbed_out(void)
{
    struct game *g = arena_new(1, NULL, NULL);
    warp_to(g, place_in(g, BRANCH_DUNGEONS, 2));
    creature_depart(g, g->you, special_place(g, SPECIAL_CAMP)->number, ARRIVAL_BY_LINK);
    change_level(g);
    return g;
}

static void walk_away(struct game *g, const char *answer)
{
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_FLOOR && terrain_at(g, step_toward(at, WEST)) == TERRAIN_ROCK) {
            creature_move(g, g->you, at);
        }
    }
    arena_puppet(g)->keys = answer;
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = WEST});
}

TEST(walking_off_the_surface_is_an_escape_and_notes_a_fake_amulet)
{
    for (int duped = 0; duped <= 1; duped++) {
        struct game *g = climbed_out();
        arena_give(g, g->you, duped ? "cheap plastic imitation of the Amulet of Yendor" : "apple", SLOT_NONE);
        walk_away(g, "n");
        assert_false(game_is_over(g));
        walk_away(g, "y");
        assert_int_equal(g->ending.fate, FATE_ESCAPED);
        assert_string_equal(g->ending.cause, duped ? "escaped (with a fake Amulet)" : "escaped");
        arena_free(g);
    }
}

TEST(quest_friends_comment_on_a_fall)
{
    for (int saved = 0; saved <= 1; saved++) {
        struct game *g = bench_new();
        bestow(g, PROP_TELEPORT_CONTROL, true);
        arena_give(g, g->you, saved ? "amulet of life saving" : "amulet of change", saved ? SLOT_NECK : SLOT_NONE);
        arena_puppet(g)->text = saved ? "-9" : "-1";
        level_teleport(g, g->you);
        assert_true(was_said(g, "It is the horse that flies."));
        assert_int_equal(game_is_over(g), !saved);
        if (saved) {
            change_level(g);
            assert_int_equal(here(g)->branch, BRANCH_SURFACE);
            assert_false(has_heard(g, OCCASION_ESCAPE));
            assert_true(goes(g, TERRAIN_DOWN_STAIRS, COMMAND_DOWN));
            assert_int_equal(here(g)->depth, 1);
        }
        arena_free(g);
    }
}
