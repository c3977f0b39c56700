/* The quests' levels and tales, as they are written and built. */
#include "content/files.h"
#include "content/tales.h"
#include "dungeon/dungeon.h"
#include "rules/society/quest.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "sense/discovery.h"
#include "tests/common/arena.h"
#include "tests/unit/survey.h"
#include "world/position.h"
#include "world/residence.h"

#include <string.h>

#define EACH_QUEST(name) for (const struct quest_def *name = &quest_defs[1]; name < &quest_defs[QUEST_COUNT]; name++)

/* The rows that the lesson's advice leaves free, and the open ground that its drills need. */
enum { CAMP_ROWS = 14, DRILL_GROUND = 7 };

static struct game *planned_for(const struct quest_def *quest, int seed)
{
    struct birth birth = test_birth(seed);
    struct rng rng = rng_start(birth.seed, 1);
    birth.character = character_completed((struct character){.role = quest->role}, &rng);
    struct game *g = world_new(&birth);
    deal_looks(g);
    dungeon_plan(g);
    return g;
}

static void build(struct game *g, const struct place *place)
{
    if (g->place) {
        level_close(g);
    }
    dungeon_build(g, place->number);
    world_sweep(g);
}

static const struct creature *one_of(const struct game *g, enum species species)
{
    assert_int_equal(count_species(g, species), 1);
    EACH (creature, creature, &g->level->creatures) {
        if (creature->species == species) {
            return creature;
        }
    }
    return NULL;
}

static void demand(const struct game *g, int seed, bool holds, const char *what)
{
    if (!holds) {
        fail_msg("%s, seed %d, %s:%d: %s", role_defs[g->birth.character.role].name, seed,
                 branch_defs[here(g)->branch].name, here(g)->depth, what);
    }
}

TEST(every_quest_can_be_walked)
{
    EACH_QUEST (quest) {
        for (int seed = 0; seed < test_effort(3, 1000); seed++) {
            struct game *g = planned_for(quest, seed);
            EACH (place, place, &g->places) {
                if (!branch_defs[place->branch].tailored) {
                    continue;
                }
                build(g, place);
                struct distances map;
                measure_from_stairs(g, &map);
                EACH (link, link, &place->links) {
                    demand(g, seed, link->latent || distances_at(&map, link->at) != UNREACHED, "a way on is cut off");
                }
                EACH (creature, creature, &g->level->creatures) {
                    bool needed = is_leader(g, creature) || is_nemesis(g, creature);
                    demand(g, seed, !needed || distances_at(&map, creature->at) != UNREACHED, "a principal is cut off");
                }
            }
            world_free(g);
        }
    }
}

static uint32_t likeness_of_level(const struct game *g)
{
    uint32_t hash = 0;
    EACH_SQUARE (at) {
        hash = hash * 31 + terrain_at(g, at);
    }
    return hash;
}

static uint32_t likeness_of(const struct quest_def *quest, int seed, enum special special)
{
    struct game *g = planned_for(quest, seed);
    build(g, special_place(g, special));
    uint32_t hash = likeness_of_level(g);
    world_free(g);
    return hash;
}

static void check_cast(const struct quest_def *quest)
{
    struct game *g = planned_for(quest, 1);
    build(g, special_place(g, SPECIAL_HOME));
    demand(g, 1, one_of(g, quest->leader)->peaceful, "the leader is hostile");
    demand(g, 1, count_species(g, quest->guardian) >= 4, "there are too few guardians");
    assert_int_equal(here(g)->fauna, quest->enemies);
    build(g, special_place(g, SPECIAL_GOAL));
    const struct creature *nemesis = one_of(g, quest->nemesis);
    const struct artifact_def *artifact = &artifact_defs[quest_artifact(g)];
    demand(g, 1, !nemesis->peaceful, "the nemesis is peaceful");
    demand(g, 1, quest_artifact(g) && artifact_exists(g, quest_artifact(g)), "there is no artifact");
    demand(g, 1,
           set_has_any(artifact->carried) || set_has_any(artifact->in_use) || artifact->effect_count ||
               artifact->toggles || dice_most(artifact->to_hit) || dice_most(artifact->damage),
           "the artifact does nothing");
    world_free(g);
}

/* They are drawn by the role's own file, and its enemies live there. */
static void check_fillers(const struct quest_def *quest)
{
    const char *levels = content_file(quest->levels);
    assert_true(strstr(levels, "MAZE: \"after-home\"") && strstr(levels, "MAZE: \"after-locate\""));
    struct game *g = planned_for(quest, 1);
    int fillers = 0;
    EACH (place, place, &g->places) {
        if (place->branch == BRANCH_QUEST && !place->special) {
            build(g, place);
            demand(g, 1, place->fauna == quest->enemies && g->level->creatures.count > 0, "its enemies are not there");
            fillers++;
        }
    }
    assert_true(fillers >= 2);
    world_free(g);
}

TEST(every_role_has_its_own_quest)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        assert_int_equal(quest_for(role)->role, role);
    }
    static const enum special designed[] = {SPECIAL_HOME, SPECIAL_LOCATE, SPECIAL_GOAL};
    uint32_t seen[QUEST_COUNT * COUNT_OF(designed)];
    int count = 0;
    EACH_QUEST (quest) {
        check_cast(quest);
        check_fillers(quest);
        for (int i = 0; i < COUNT_OF(designed); i++) {
            uint32_t first = likeness_of(quest, 1, designed[i]);
            bool varies = false;
            for (int seed = 2; seed < 12 && !varies; seed++) {
                varies = likeness_of(quest, seed, designed[i]) != first;
            }
            if (!varies) {
                fail_msg("the %s's %s never varies", quest->name, special_defs[designed[i]].name);
            }
            for (int earlier = 0; earlier < count; earlier++) {
                assert_int_not_equal(seen[earlier], first);
            }
            seen[count++] = first;
        }
    }
}

TEST(every_quest_has_its_own_words)
{
    struct text all = {0};
    EACH_QUEST (quest) {
        const char *tale = content_file(quest->tale);
        for (int occasion = OCCASION_NONE + 1; occasion < OCCASION_COUNT; occasion++) {
            const char *heading = occasion_defs[occasion].name;
            int least = occasion_defs[occasion].shared ? 0 : max(1, occasion_defs[occasion].least);
            assert_true(count_passages(tale, heading) >= least);
            for (int i = 0; i < count_passages(tale, heading); i++) {
                struct text passage = {0};
                add_passage(tale, heading, i, &passage);
                if (passage.length == 0 || strstr(text_string(&all), passage.bytes)) {
                    fail_msg("the %s's [%s] is not its own", quest->name, heading);
                }
                text_add(&all, passage.bytes);
                text_free(&passage);
            }
        }
    }
    text_free(&all);
}

TEST(leader_holds_the_bell_of_opening)
{
    EACH_QUEST (quest) {
        struct game *g = planned_for(quest, 2);
        build(g, special_place(g, SPECIAL_HOME));
        assert_int_equal(count_items(&one_of(g, quest->leader)->pack, OBJECT_BELL_OF_OPENING), 1);
        build(g, special_place(g, SPECIAL_GOAL));
        const struct creature *nemesis = one_of(g, quest->nemesis);
        int prizes = 0;
        EACH (item, item, &nemesis->pack) {
            prizes += item->artifact == quest_artifact(g);
        }
        assert_int_equal(prizes, 1);
        assert_null(find_item(&nemesis->pack, OBJECT_BELL_OF_OPENING));
        world_free(g);
    }
}

static struct pos start_of_lesson(const struct game *g)
{
    EACH_SQUARE (at) {
        if (cell_at(g, at)->landing & flag_of(APPROACH_FROM_ABOVE)) {
            return at;
        }
    }
    return NOWHERE;
}

TEST(every_camp_has_teachers_a_pond_a_road_and_room_to_drill)
{
    EACH_QUEST (quest) {
        struct game *g = planned_for(quest, 0);
        build(g, special_place(g, SPECIAL_CAMP));
        struct distances map;
        measure_from_stairs(g, &map);
        struct pos start = start_of_lesson(g);
        bool road = false;
        EACH_SQUARE (at) {
            demand(g, 0, at.y < CAMP_ROWS || terrain_at(g, at) == TERRAIN_ROCK, "it reaches under the advice");
            road |= distances_at(&map, at) != UNREACHED && terrain_at(g, step_toward(at, WEST)) == TERRAIN_ROCK;
            bool in_lane = abs(at.y - start.y) <= 1 && abs(at.x - start.x) <= 2 * DRILL_GROUND;
            demand(g, 0, !in_lane || (terrain_at(g, at) == TERRAIN_FLOOR && !creature_at(g, at)),
                   "the lane is not clear");
        }
        demand(g, 0, road && distances_at(&map, start) != UNREACHED, "no road leads west from the start");
        demand(g, 0, count_terrain(g, TERRAIN_WATER) > 0, "there is no water");
        demand(g, 0, count_species(g, quest->guardian) >= 2, "there are too few teachers");
        demand(g, 0, count_species(g, quest->guardian) == g->level->creatures.count, "there is a stranger");
        world_free(g);
    }
}

TEST(quest_enemies_come_at_the_published_odds)
{
    enum { SAMPLES = 3000 };
    struct game *g = planned_for(quest_for(ROLE_VALKYRIE), 1);
    build(g, special_place(g, SPECIAL_LOCATE));
    int ants = 0;
    int giants = 0;
    for (int i = 0; i < SAMPLES; i++) {
        enum species species = random_species(g, 0);
        ants += species_defs[species].symbol.symbol == 'a';
        giants += species_defs[species].symbol.symbol == 'H';
    }
    assert_in_range(ants * 175 / SAMPLES, 114, 130);
    assert_in_range(giants * 175 / SAMPLES, 24, 38);
    world_free(g);
}
