/* Making a character. */
#include "content/files.h"
#include "content/tales.h"
#include "tests/unit/ui_desk.h"

#include <string.h>

/* The character that these keys make, with no role if they give up. `screen` gains the last thing shown. */
static struct character create(const char *options, const char *keys, uint64_t seed, struct text *screen)
{
    struct desk desk;
    struct birth birth = {.seed = seed_from_number(seed)};
    desk_open(&desk, options, keys);
    bool made = ui_ask_birth(desk.ui, &birth);
    text_truncate(screen, 0);
    text_add(screen, text_string(&desk.screen));
    desk_close(&desk);
    free(birth.name);
    free(birth.fruit);
    return made ? birth.character : (struct character){0};
}

static void assert_character(struct character actual, struct character expected)
{
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void check_races_offered_to(enum role role, const char *keys)
{
    struct text screen = {0};
    create("name:Ada", keys, 1, &screen);
    assert_non_null(strstr(screen.bytes, "Pick a race"));
    for (int race = 1; race < RACE_COUNT; race++) {
        assert_int_equal(strstr(screen.bytes, race_defs[race].name) != NULL, set_has(role_defs[role].races, race));
    }
    text_free(&screen);
}

TEST(character_creation_offers_only_legal_choices)
{
    struct text screen = {0};
    struct character wizard = {ROLE_WIZARD, RACE_HUMAN, GENDER_FEMALE, ALIGNMENT_CHAOTIC};
    assert_character(create("", "Ada\nnwhfcy", 1, &screen), wizard);
    assert_non_null(strstr(screen.bytes, "Is this ok? [ynq]"));
    assert_non_null(strstr(screen.bytes, "Ada, chaotic female human Wizard"));
    assert_character(create("name:Ada", "n[c\"f/hwy", 1, &screen), wizard);
    assert_character(create("name:Ada", "ynwhfcy", 1, &screen), wizard);
    assert_character(create("name:Ada", "nwhfcq", 1, &screen), (struct character){0});

    check_races_offered_to(ROLE_VALKYRIE, "nvq");
    check_races_offered_to(ROLE_WIZARD, "nwq");
    check_races_offered_to(ROLE_KNIGHT, "nkq");
    check_races_offered_to(ROLE_MONK, "nmq");
    create("name:Ada", "n\"m>q", 1, &screen);
    assert_non_null(strstr(screen.bytes, "w - Wizard"));
    assert_null(strstr(screen.bytes, "Valkyrie"));
    create("name:Ada", "nwhfq", 1, &screen);
    assert_non_null(strstr(screen.bytes, "n - neutral"));
    assert_null(strstr(screen.bytes, "lawful"));

    struct role_set roles = {0};
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct character character = create("name:Ada", "n\"m***y", seed, &screen);
        assert_true(character.role && character.race && character.alignment && character_possible(character));
        assert_int_equal(character.gender, GENDER_MALE);
        set_add(roles, character.role);
    }
    assert_true(__builtin_popcountll(roles.bits[0]) > 1);
    text_free(&screen);
}

TEST(every_role_and_race_is_described_in_its_menu)
{
    const char *summaries = content_file("help/characters.txt");
    for (int role = 1; role < ROLE_COUNT; role++) {
        assert_int_equal(count_passages(summaries, name_of(&role_names, role)), 1);
    }
    for (int race = 1; race < RACE_COUNT; race++) {
        assert_int_equal(count_passages(summaries, name_of(&race_names, race)), 1);
    }
    struct text screen = {0};
    create("name:Ada,tips", "nvq", 1, &screen);
    assert_non_null(strstr(screen.bytes, "Valkyrie <race> female <alignment>"));
    assert_non_null(strstr(screen.bytes, "among friends in the Mines"));
    create("name:Ada,preset:classic", "nvq", 1, &screen);
    assert_null(strstr(screen.bytes, "among friends in the Mines"));
    text_free(&screen);
}

TEST(options_that_make_no_character_are_asked_again)
{
    struct text screen = {0};
    assert_character(create("name:Ada,role:wiz,race:human,gender:male,align:lawful", " nny", 1, &screen),
                     (struct character){ROLE_WIZARD, RACE_HUMAN, GENDER_MALE, ALIGNMENT_NEUTRAL});
    text_free(&screen);
}
