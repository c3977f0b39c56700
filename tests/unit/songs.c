/* Songs: playing them, who joins in, and what each does. */
#include "rules/ai/pet.h"
#include "rules/body/experience.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/gaze.h"
#include "rules/magic/spells.h"
#include "rules/role/chorus.h"
#include "rules/role/song.h"
#include "sense/narrate.h"
#include "tests/unit/newborn.h"
#include "world/position.h"

/* Of level 3, with a strength of 18 at Basic, and steady enough never to fail. */
static struct game *troubadour(enum grade grade)
{
    struct game *g = alone_as(ROLE_TROUBADOUR, RACE_HUMAN);
    g->hero.skills[SKILL_MUSICALIZE].grade = grade;
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        g->hero.attributes[attribute] = 18;
    }
    return g;
}

static struct creature *listener(struct game *g, const char *species, int east, int level)
{
    struct creature *monster = dummy(g, species, east, 0);
    monster->level = level;
    return monster;
}

static struct creature *pet(struct game *g, const char *species, int east, int level)
{
    struct creature *monster = listener(g, species, east, level);
    make_tame(g, monster);
    return monster;
}

/* So many verses of a song, with no time between them. */
static void sing_on(struct game *g, const char *description, enum song song, int verses)
{
    struct item *instrument = arena_give(g, g->you, description, SLOT_NONE);
    const struct creature *darling = creature_at(g, east_by(g, 1));
    g->hero.performance = (struct performance){song, .darling = darling ? darling->self : g->you->self};
    for (int i = 1; i <= verses; i++) {
        assert_int_equal(play_verse(g, instrument), i < song_defs[song].turns);
    }
    item_destroy(g, instrument);
}

static void sing(struct game *g, enum song song, int verses)
{
    sing_on(g, object_defs[song_defs[song].preferred].name, song, verses);
}

static void assert_song(enum song song, int level, int turns, const char *spell, const char *preferred,
                        const char *other)
{
    const struct song_def *def = &song_defs[song];
    assert_true(def->level == level && def->turns == turns);
    assert_string_equal(spell_name(def->spell), spell);
    assert_non_null(strstr(object_defs[def->preferred].name, preferred));
    assert_non_null(strstr(object_defs[def->alternative].name, other));
}

static int songs_known(const struct game *g)
{
    int known = 0;
    for (enum song song = SONG_NONE + 1; song < SONG_COUNT; song++) {
        known += knows_song(g, song);
    }
    return known;
}

TEST(troubadours_know_every_song_and_others_only_by_its_spell)
{
    struct game *g = troubadour(GRADE_BASIC);
    assert_int_equal(songs_known(g), 10);
    arena_free(g);
    g = alone_as(ROLE_MONK, RACE_HUMAN);
    g->turn += SPELL_MEMORY + 1;
    assert_int_equal(songs_known(g), 0);
    learn_spell(g, OBJECT_SPELLBOOK_OF_CAUSE_FEAR);
    assert_true(songs_known(g) == 2 && knows_song(g, SONG_FEAR) && knows_song(g, SONG_INSPIRE_COURAGE));
    arena_free(g);
}

TEST(songs_take_turns_and_no_energy)
{
    static const enum status muddles[] = {STATUS_CONFUSED, STATUS_STUNNED, STATUS_HALLUCINATING};
    struct game *g = troubadour(GRADE_EXPERT);
    struct item *harp = bench_holding(g, "magic harp (0:3)");
    struct creature *jackal = listener(g, "jackal", 2, 0);
    jackal->in_view = true;
    g->you->energy.now = g->you->energy.most;
    int practice = g->hero.skills[SKILL_MUSICALIZE].practice;
    assert_int_equal(bench_play(g, COMMAND_APPLY, (struct replies){harp, .keys = "l"}), 4);
    assert_int_equal(jackal->statuses[STATUS_ASLEEP], 4 * 9 - 4);
    assert_true(g->you->energy.now == g->you->energy.most && harp->charges == 3 && !jackal->tameness);
    assert_int_equal(g->hero.skills[SKILL_MUSICALIZE].practice, practice + 1);
    assert_true(APPLY(g, harp, .keys = "l"));
    disturb(g);
    assert_int_equal(g->hero.skills[SKILL_MUSICALIZE].practice, practice + 1);

    bestow(g, PROP_GREAT_SPEED, true);
    status_set(g, jackal, STATUS_ASLEEP, 0);
    assert_in_range(bench_play(g, COMMAND_APPLY, (struct replies){harp, .keys = "l"}), 3, 4);
    assert_int_equal(g->hero.performance.verses, 4);

    for (int i = 0; i < COUNT_OF(muddles); i++) {
        harp = bench_holding(g, "wooden harp");
        status_set(g, g->you, muddles[i], 5);
        APPLY(g, harp, .keys = "l");
        assert_false(was_said(g, "lullaby"));
    }
    harp = bench_holding(g, "wooden harp");
    const struct item *drum = arena_give(g, g->you, "leather drum", SLOT_NONE);
    const struct item *flute = arena_give(g, g->you, "wooden flute", SLOT_NONE);
    arena_give(g, g->you, "buckler", SLOT_SHIELD);
    assert_false(APPLY(g, harp, .keys = "l") || APPLY(g, drum, .keys = "f"));
    assert_true(APPLY(g, flute, .keys = "l"));
    flute = bench_holding(g, "wooden flute");
    arena_give(g, g->you, "cursed two-handed sword", SLOT_WEAPON);
    assert_true(!APPLY(g, flute, .keys = "l") && was_said(g, "no free hand"));
    arena_free(g);
}

static int chance_on(struct game *g, enum song song, const char *description)
{
    struct item *instrument = arena_give(g, g->you, description, SLOT_NONE);
    int chance = instrument_plays(g, instrument, song) ? song_chance(g, song, instrument) : -1;
    item_destroy(g, instrument);
    return chance;
}

TEST(song_success_depends_on_dexterity)
{
    struct game *g = troubadour(GRADE_BASIC);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 13;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 11;
    assert_int_equal(chance_on(g, SONG_LULLABY, "wooden flute"), 2 * 13 * 2 + 3 - 20);
    assert_int_equal(chance_on(g, SONG_LETHARGY, "wooden harp"), 55 - 40);
    assert_int_equal(chance_on(g, SONG_LETHARGY, "blessed wooden harp"), 55 - 30);
    assert_int_equal(chance_on(g, SONG_LETHARGY, "magic flute"), 15 * 3 / 2);
    assert_int_equal(chance_on(g, SONG_CHARGE, "leather drum"), (2 * 11 * 2 + 3 - 40) * 3 / 2);
    assert_int_equal(chance_on(g, SONG_CHARGE, "Lyre of Orpheus"), 15 * 3 / 2);
    assert_int_equal(chance_on(g, SONG_FRIENDSHIP, "wooden flute"), 0);
    g->you->hp.now = BENCH_HP * 3 / 10;
    assert_int_equal(chance_on(g, SONG_LULLABY, "wooden flute"), 35);
    g->you->hp.now--;
    assert_int_equal(chance_on(g, SONG_LULLABY, "wooden flute"), 70);
    int begun = 0;
    for (int i = 0; i < 300; i++) {
        assert_true(APPLY(g, bench_holding(g, "wooden flute"), .keys = "l"));
        begun += was_said(g, "You begin a lullaby");
    }
    assert_odds(begun, 300, 0.35);
    arena_free(g);
}

TEST(horn_is_preferred_for_rally)
{
    static const char *const horns[] = {"tooled horn", "fire horn", "frost horn"};
    struct game *g = troubadour(GRADE_BASIC);
    for (int i = 0; i < COUNT_OF(horns); i++) {
        for (enum song song = SONG_NONE + 1; song < SONG_COUNT; song++) {
            int plain = 75 - 20 * song_defs[song].level;
            bool alternative = song == SONG_DISRUPTION || song == SONG_FEAR || song == SONG_CACOPHONY;
            assert_int_equal(chance_on(g, song, horns[i]), song == SONG_RALLY ? plain * 3 / 2
                                                           : alternative      ? plain
                                                                              : -1);
        }
    }
    arena_free(g);
}

TEST(song_range_grows_with_skill)
{
    static const int ranges[] = {[GRADE_UNSKILLED] = 2, [GRADE_BASIC] = 3, [GRADE_SKILLED] = 5, [GRADE_EXPERT] = 7};
    for (enum grade grade = GRADE_UNSKILLED; grade <= GRADE_EXPERT; grade++) {
        struct game *g = troubadour(grade);
        struct creature *line[20];
        int range = ranges[grade] + (int)grade % 3;
        set_level(g, 9 + 10 * ((int)grade % 3));
        for (int i = 0; i < COUNT_OF(line); i++) {
            set_terrain(g, east_by(g, i + 1), TERRAIN_FLOOR);
            line[i] = listener(g, "jackal", i + 1, 0);
            line[i]->dozing = true;
        }
        sing(g, SONG_LULLABY, 1);
        for (int i = 0; i < COUNT_OF(line); i++) {
            assert_true(line[i]->dozing && has_status(line[i], STATUS_ASLEEP) == (i < range));
        }
        sing(g, SONG_CACOPHONY, 1);
        for (int i = 0; i < COUNT_OF(line); i++) {
            assert_int_equal(has_status(line[i], STATUS_CONFUSED), i < range);
            assert_int_equal(!line[i]->dozing && !has_status(line[i], STATUS_ASLEEP), i < range * 3 / 2);
        }
        arena_free(g);
    }
}

/* In how many of 200 verses a lullaby takes hold. */
static int lulled(struct game *g, const char *harp, struct creature *monster)
{
    int count = 0;
    for (int i = 0; i < 200; i++) {
        sing_on(g, harp, SONG_LULLABY, 1);
        count += has_status(monster, STATUS_ASLEEP);
        status_set(g, monster, STATUS_ASLEEP, 0);
    }
    creature_remove(g, monster);
    return count;
}

TEST(charisma_overcomes_song_resistance)
{
    struct game *g = troubadour(GRADE_BASIC);
    assert_int_equal(lulled(g, "harp", listener(g, "jackal", 1, 4)), 200);
    assert_odds(lulled(g, "harp", listener(g, "jackal", 1, 9)), 200, 11 / 20.0);
    assert_odds(lulled(g, "blessed harp", listener(g, "jackal", 1, 9)), 200, 16 / 20.0);
    assert_odds(lulled(g, "cursed harp", listener(g, "jackal", 1, 9)), 200, 6 / 20.0);
    assert_true(lulled(g, "harp", listener(g, "jackal", 1, 14)) > 0);
    assert_int_equal(lulled(g, "harp", listener(g, "jackal", 1, 15)), 0);
    assert_int_equal(lulled(g, "harp", listener(g, "straw golem", 1, 0)), 0);
    assert_int_equal(lulled(g, "harp", listener(g, "lichen", 1, 0)), 200);
    struct creature *deaf = listener(g, "jackal", 1, 0);
    status_set(g, deaf, STATUS_DEAF, 10);
    assert_int_equal(lulled(g, "harp", deaf), 0);
    assert_int_equal(lulled(g, "harp", pet(g, "jackal", 1, 0)), 0);

    assert_int_equal(lulled(g, "harp", listener(g, "vrock", 1, 0)), 0);
    pet(g, "wood nymph", -1, 25);
    assert_odds(lulled(g, "harp", listener(g, "vrock", 1, 6)), 200, 11 / 20.0);
    assert_odds(lulled(g, "harp", listener(g, "vampire", 1, 6)), 200, 11 / 20.0);

    bench_clear(g);
    struct creature *mighty = pet(g, "jackal", 1, 49);
    sing(g, SONG_INSPIRE_COURAGE, 1);
    assert_true(courage(mighty) > 0);
    listener(g, "master lich", 2, 30);
    sing(g, SONG_CHARGE, 5);
    assert_int_equal(mighty->movement, 0);

    bench_clear(g);
    g->hero.skills[SKILL_MUSICALIZE].grade = GRADE_UNSKILLED;
    assert_int_equal(lulled(g, "harp", pet(g, "jackal", 1, 0)), 200);
    arena_free(g);
}

static const char *const instruments[] = {"magic harp", "wooden flute", "fire horn", "bugle", "leather drum"};

struct singer {
    const char *species;
    const char *times; /* a digit for each of the instruments */
};

static void assert_voices(enum choir choir, const struct singer *singers, int count)
{
    struct game *g = troubadour(GRADE_BASIC);
    for (const struct singer *singer = singers; singer < singers + count; singer++) {
        for (int i = 0; i < COUNT_OF(instruments); i++) {
            const struct item *instrument = bench_holding(g, instruments[i]);
            struct creature *monster = (choir == CHOIR_HARMONY ? pet : listener)(g, singer->species, 5, 12);
            int times = singer->times[i] - '0';
            assert_int_equal(chorus(g, choir, instrument, false), 12 * times);
            assert_int_equal(chorus(g, choir == CHOIR_HARMONY ? CHOIR_COUNTER_SONG : CHOIR_HARMONY, instrument, false),
                             0);
            monster->level = 3;
            assert_int_equal(chorus(g, choir, instrument, false), (choir == CHOIR_HARMONY ? 10 : 3) * times);
            if (i % 3 == 2) {
                creature_move(g, monster, east_by(g, 6));
            } else {
                status_set(g, monster, i % 3 ? STATUS_CONFUSED : STATUS_ASLEEP, 5);
            }
            assert_int_equal(chorus(g, choir, instrument, false), 0);
        }
    }
    arena_free(g);
}

TEST(tame_monsters_harmonise_with_songs)
{
    static const struct singer singers[] = {{"water nymph", "20000"},
                                            {"Grey-elf", "10000"},
                                            {"Angel", "10000"},
                                            {"parrot", "01000"},
                                            {"lich", "00200"},
                                            {"vrock", "00200"},
                                            {"human mummy", "00100"},
                                            {"vampire", "00100"},
                                            {"wraith", "00100"},
                                            {"ghost", "00100"},
                                            {"shade", "00100"},
                                            {"crow", "00100"},
                                            {"raven", "00100"},
                                            {"hill orc", "00011"},
                                            {"ogre", "00011"},
                                            {"hill giant", "00011"},
                                            {"jackal", "00000"},
                                            {"plains centaur", "00000"},
                                            {"rhymer", "11111"},
                                            {"lillend", "11111"},
                                            {"baelnorn", "10200"},
                                            {"Oona", "00100"},
                                            {"itinerant priestess", "11000"},
                                            {"Trumpet Archon", "00011"}};
    assert_voices(CHOIR_HARMONY, singers, COUNT_OF(singers));
    struct game *g = troubadour(GRADE_BASIC);
    struct spread spread = {0};
    pet(g, "bard", 1, 12);
    for (int i = 0; i < 300; i++) {
        struct item *instrument = arena_give(g, g->you, instruments[i % COUNT_OF(instruments)], SLOT_NONE);
        spread_add(&spread, chorus(g, CHOIR_HARMONY, instrument, false));
        item_destroy(g, instrument);
    }
    assert_spread(spread, 13, 32);
    arena_free(g);
}

TEST(hostile_monsters_start_counter_songs)
{
    static const struct singer singers[] = {
        {"lich", "11111"},     {"vrock", "11111"},       {"vampire", "11111"},      {"plains centaur", "11111"},
        {"parrot", "11111"},   {"human mummy", "22222"}, {"wraith", "22222"},       {"ghost", "22222"},
        {"shade", "22222"},    {"crow", "11000"},        {"raven", "11000"},        {"water nymph", "00333"},
        {"hill orc", "22110"}, {"ogre", "22110"},        {"hill giant", "22110"},   {"Elvenking", "11111"},
        {"Grey-elf", "00000"}, {"jackal", "00000"},      {"dread seraph", "11111"}, {"Aglaope", "11111"},
        {"baelnorn", "11111"}, {"lillend", "11111"},     {"Oona", "11111"}};
    assert_voices(CHOIR_COUNTER_SONG, singers, COUNT_OF(singers));
}

TEST(horn_songs_draw_harmony_or_counter_song)
{
    struct game *g = troubadour(GRADE_BASIC);
    struct creature *stolid = listener(g, "jackal", 1, 15);
    pet(g, "lich", 2, 11);
    sing_on(g, "tooled horn", SONG_CACOPHONY, 1);
    assert_true(was_said(g, "The lich sings along.") && has_status(stolid, STATUS_CONFUSED));
    bench_clear(g);
    const struct creature *meek = listener(g, "jackal", 1, 0);
    listener(g, "wraith", 2, 15);
    sing_on(g, "tooled horn", SONG_CACOPHONY, 5);
    assert_true(times_said(g, "The wraith sings against you!") == 1 && !has_status(meek, STATUS_CONFUSED));
    arena_free(g);
}

static int64_t lesson_from_kills(enum role role, int east, bool tame)
{
    struct game *g = alone_as(role, RACE_HUMAN);
    struct creature *killer = (tame ? pet : listener)(g, "jackal", east, 3);
    set_terrain(g, east_by(g, 2), TERRAIN_WALL);
    killer->hp = (struct health){1, 1};
    for (int kill = 0; kill < 4; kill++) {
        g->tick += kill % 2 == 0;
        slay(g, listener(g, "newt", -1, 0), (struct cause){.by = killer});
    }
    int64_t points = g->hero.experience;
    arena_free(g);
    return points;
}

TEST(troubadour_learns_from_growing_pets)
{
    assert_int_equal(lesson_from_kills(ROLE_TROUBADOUR, 1, true), 2 * 3);
    assert_int_equal(lesson_from_kills(ROLE_TROUBADOUR, 5, true), 0);
    assert_int_equal(lesson_from_kills(ROLE_TROUBADOUR, 1, false), 0);
    assert_int_equal(lesson_from_kills(ROLE_VALKYRIE, 1, true), 0);
}

TEST(fear_song_routs_the_living)
{
    assert_song(SONG_FEAR, 1, 6, "cause fear", "drum", "tooled horn");
    struct game *g = troubadour(GRADE_EXPERT);
    const struct creature *jackal = listener(g, "jackal", 1, 0);
    struct creature *lord = listener(g, "Asmodeus", 6, 49);
    lord->peaceful = true;
    sing(g, SONG_FEAR, 6);
    assert_true(jackal->statuses[STATUS_FLEEING] == 3 && !lord->peaceful && !has_status(lord, STATUS_FLEEING));
    int pacified = 0;
    for (int i = 0; i < 1000; i++) {
        bench_clear(g);
        struct creature *fiend = listener(g, i % 2 ? "vrock" : "vampire", 1, 0);
        fiend->movement = 12;
        sing(g, SONG_FEAR, 1);
        assert_true(fiend->movement == 0 && !has_status(fiend, STATUS_FLEEING));
        pacified += fiend->peaceful;
    }
    assert_odds(pacified, 1000, 0.047);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 3;
    assert_int_equal(chance_on(g, SONG_FEAR, "cursed leather drum"), 100);
    arena_free(g);
}

TEST(lullaby_song_puts_monsters_to_sleep)
{
    assert_song(SONG_LULLABY, 1, 4, "sleep", "harp", "flute");
    for (enum grade grade = GRADE_BASIC; grade <= GRADE_EXPERT; grade++) {
        struct game *g = troubadour(grade);
        const struct creature *jackal = listener(g, "jackal", 1, 0);
        sing(g, SONG_LULLABY, 4);
        assert_int_equal(jackal->statuses[STATUS_ASLEEP], 4 * 3 * (grade - GRADE_UNSKILLED));
        assert_int_equal(g->hero.standing.balance, 1);
        arena_free(g);
    }
}

TEST(meditative_healing_song_mends_pets)
{
    assert_song(SONG_MEDITATIVE_HEALING, 1, 4, "extra healing", "harp", "flute");
    for (int rank = 1; rank <= 4; rank++) {
        struct game *g = troubadour((enum grade)(GRADE_UNSKILLED + rank - 1));
        struct creature *hurt = pet(g, "dog", 2, 7);
        struct creature *foe = listener(g, "jackal", -1, 0);
        const struct creature *whole = pet(g, "dog", 1, 7);
        hurt->hp.now = foe->hp.now = 10;
        sing(g, SONG_MEDITATIVE_HEALING, 4);
        assert_true(hurt->hp.now == 10 + 7 * rank + 4 - rank && foe->hp.now == 10 && !has_status(whole, STATUS_RAPT));
        arena_free(g);
    }
    struct game *g = troubadour(GRADE_EXPERT);
    struct item *harp = bench_holding(g, "harp");
    struct creature *dog = pet(g, "dog", 4, 7);
    dog->hp.now = 10;
    dog->mind.busy = 0;
    assert_int_equal(bench_play(g, COMMAND_APPLY, (struct replies){harp, .keys = "m"}), 4);
    assert_true(same_pos(dog->at, east_by(g, 4)) && !has_status(dog, STATUS_RAPT));
    arena_free(g);
}

TEST(rally_song_calls_pets_close)
{
    static const enum status ills[] = {STATUS_ASLEEP,  STATUS_FLEEING,  STATUS_PARALYZED,
                                       STATUS_STUNNED, STATUS_CONFUSED, STATUS_BLIND};
    static const enum grade cured_at[] = {GRADE_UNSKILLED, GRADE_UNSKILLED, GRADE_BASIC,
                                          GRADE_BASIC,     GRADE_BASIC,     GRADE_SKILLED};
    assert_song(SONG_RALLY, 1, 1, "teleport away", "tooled horn", "bugle");
    for (enum grade grade = GRADE_UNSKILLED; grade <= GRADE_EXPERT; grade++) {
        struct game *g = troubadour(grade);
        int range = 2 * song_range(g, bench_holding(g, "tooled horn"));
        set_terrain(g, east_by(g, range), TERRAIN_FLOOR);
        set_terrain(g, east_by(g, range + 1), TERRAIN_FLOOR);
        struct creature *dog = pet(g, "dog", range, 4);
        const struct creature *stray = pet(g, "dog", range + 1, 4);
        dog->trapped = 5;
        dog->cancelled = dog->dozing = true;
        for (int i = 0; i < COUNT_OF(ills); i++) {
            status_set(g, dog, ills[i], 50);
        }
        sing(g, SONG_RALLY, 1);
        assert_true(distance(dog->at, g->you->at) == 1 && distance(stray->at, g->you->at) == range + 1);
        assert_true(!dog->trapped && !dog->dozing && dog->cancelled == (grade < GRADE_EXPERT));
        for (int i = 0; i < COUNT_OF(ills); i++) {
            assert_int_equal(has_status(dog, ills[i]), grade < cured_at[i]);
        }
        arena_free(g);
    }
}

TEST(cacophony_song_confuses_monsters)
{
    assert_song(SONG_CACOPHONY, 2, 5, "confuse monster", "drum", "tooled horn");
    struct game *g = troubadour(GRADE_UNSKILLED);
    const struct creature *dog = pet(g, "dog", 1, 0);
    const struct creature *jackal = listener(g, "jackal", 2, 0);
    struct creature *gnome = listener(g, "gnome", -1, 0);
    gnome->peaceful = true;
    sing(g, SONG_CACOPHONY, 5);
    assert_true(has_status(jackal, STATUS_CONFUSED) && has_status(gnome, STATUS_CONFUSED));
    assert_false(has_status(dog, STATUS_CONFUSED));
    arena_free(g);
}

TEST(charge_song_speeds_up_pets)
{
    assert_song(SONG_CHARGE, 2, 5, "haste self", "drum", "bugle");
    for (int rank = 1; rank <= 4; rank++) {
        struct game *g = troubadour((enum grade)(GRADE_UNSKILLED + rank - 1));
        struct creature *dog = pet(g, "dog", 1, 4);
        struct creature *jackal = listener(g, "jackal", 2, 0);
        dog->movement = jackal->movement = 0;
        sing(g, SONG_CHARGE, 5);
        assert_true(dog->movement == 5 * 3 * rank && jackal->movement == 0);
        arena_free(g);
    }
}

TEST(disruption_song_delays_special_attacks)
{
    assert_song(SONG_DISRUPTION, 2, 5, "cancellation", "bugle", "tooled horn");
    for (int rank = 1; rank <= 4; rank++) {
        struct game *g = troubadour((enum grade)(GRADE_UNSKILLED + rank - 1));
        struct creature *hulk = listener(g, "umber hulk", 1, 0);
        sing(g, SONG_DISRUPTION, 5);
        assert_int_equal(hulk->statuses[STATUS_WINDED], 5 * (rank - 1));
        assert_int_equal(gaze_at(g, hulk, g->you), rank == 1);
        arena_free(g);
    }
}

TEST(lethargy_song_slows_monsters)
{
    static const int drags[] = {[GRADE_UNSKILLED] = 6, [GRADE_BASIC] = 6, [GRADE_SKILLED] = 9, [GRADE_EXPERT] = 11};
    assert_song(SONG_LETHARGY, 2, 5, "slow monster", "flute", "harp");
    for (enum grade grade = GRADE_UNSKILLED; grade <= GRADE_EXPERT; grade++) {
        struct game *g = troubadour(grade);
        bool whirls = grade % 2;
        struct creature *engulfer = listener(g, whirls ? "dust vortex" : "purple worm", 1, 0);
        struct creature *jackal = listener(g, "jackal", 2, 0);
        jackal->movement = 100;
        creature_join(g, g->you, engulfer, BOND_SWALLOWED);
        sing(g, SONG_LETHARGY, 5);
        assert_int_equal(jackal->movement, 100 - 5 * drags[grade]);
        assert_int_equal(g->you->bond == BOND_SWALLOWED, !whirls);
        arena_free(g);
    }
}

TEST(friendship_song_tames_one_neighbour)
{
    assert_song(SONG_FRIENDSHIP, 3, 6, "charm monster", "flute", "harp");
    struct game *g = troubadour(GRADE_EXPERT);
    struct item *flute = bench_holding(g, "flute");
    assert_true(!APPLY(g, flute, .keys = "t") && was_said(g, "stranger"));
    struct creature *wolf = listener(g, "wolf", 1, 5);
    struct creature *other = listener(g, "jackal", -1, 0);
    wolf->mind.busy = 0;
    wolf->in_view = other->in_view = true;
    assert_int_equal(bench_play(g, COMMAND_APPLY, (struct replies){flute, .keys = "t", .direction = EAST}), 6);
    assert_true(wolf->tameness && !other->peaceful && !was_said(g, "bites") && !was_said(g, "misses"));

    bench_clear(g);
    struct creature *stubborn = listener(g, "jackal", 1, 21);
    sing(g, SONG_FRIENDSHIP, 6);
    assert_true(has_status(stubborn, STATUS_RAPT) && !stubborn->tameness);

    bench_clear(g);
    pet(g, "dog", -9, 4);
    for (int won = 0; won <= 18 / 3; won++) {
        struct creature *jackal = listener(g, "jackal", 1, 0);
        sing(g, SONG_FRIENDSHIP, 5);
        assert_false(jackal->tameness);
        sing(g, SONG_FRIENDSHIP, 6);
        assert_int_equal(jackal->tameness > 0, won < 18 / 3);
        creature_move(g, jackal, east_by(g, -1 - won));
    }
    arena_free(g);
}

TEST(courage_song_emboldens_pets)
{
    assert_song(SONG_INSPIRE_COURAGE, 3, 3, "cause fear", "drum", "bugle");
    for (int rank = 1; rank <= 4; rank++) {
        struct game *g = troubadour((enum grade)(GRADE_UNSKILLED + rank - 1));
        struct creature *dog = pet(g, "dog", 1, 4);
        struct blow bite = {dog, listener(g, "jackal", 2, 0), .attack = form_of(dog)->attacks};
        int plain = prowess_to_hit(g, &bite);
        status_set(g, dog, STATUS_FLEEING, 12);
        sing(g, SONG_INSPIRE_COURAGE, 3);
        assert_true(dog->statuses[STATUS_FLEEING] < 12);
        for (int bonus = min(3 * rank, 7); bonus >= 0; bonus--) {
            assert_true(prowess_to_hit(g, &bite) == plain + bonus && prowess_damage(g, &bite) == plain + bonus);
            statuses_advance(g, dog, 8);
        }
        arena_free(g);
    }
}
