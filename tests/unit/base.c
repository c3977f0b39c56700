/* Random numbers, dice, text, English, indexes and distance maps. */
#include "base/distances.h"
#include "base/english.h"
#include "base/index.h"
#include "base/random.h"
#include "tests/common/test.h"

TEST(chacha_matches_the_published_keystream)
{
    /* ChaCha8 with a zero key and nonce begins 3e00ef2f 895f40d6 7f5bb8e8 1f09a5a1. */
    struct rng rng = rng_start(seed_from_number(0), 0);
    assert_int_equal(rng_word(&rng), 0x2FEF003E);
    assert_int_equal(rng_word(&rng), 0xD6405F89);
    assert_int_equal(rng_word(&rng), 0xE8B85B7F);
    assert_int_equal(rng_word(&rng), 0xA1A5091F);
}

TEST(a_stream_goes_on_from_its_count_alone)
{
    struct rng played = rng_start(seed_from_number(7), 3);
    struct rng other = rng_start(seed_from_number(7), 4);
    for (int i = 0; i < 37; i++) {
        assert_int_not_equal(rng_word(&played), rng_word(&other));
    }
    struct rng loaded = {.seed = played.seed, .stream = played.stream, .drawn = played.drawn};
    assert_int_equal(rng_word(&loaded), rng_word(&played));
}

TEST(dice_are_read_and_cover_their_range)
{
    static const struct {
        const char *string;
        int least, most;
    } cases[] = {{"2d4", 2, 8}, {"d6-1", 0, 5}, {"1d8+1d4", 2, 12}, {"4-8", 4, 8}, {"12", 12, 12}, {"-3", -3, -3}};
    struct rng rng = rng_start(seed_from_number(1), 0);
    struct dice dice;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(dice_parse(cases[i].string, &dice));
        int least = INT16_MAX;
        int most = INT16_MIN;
        for (int sample = 0; sample < 1000; sample++) {
            int result = rng_roll(&rng, dice);
            least = min(least, result);
            most = max(most, result);
        }
        assert_int_equal(least, cases[i].least);
        assert_int_equal(most, cases[i].most);
    }
    static const char *const nonsense[] = {"", "d", "2d", "2d4x", "8-4", "1d6+", "99999d6"};
    for (int i = 0; i < COUNT_OF(nonsense); i++) {
        assert_false(dice_parse(nonsense[i], &dice));
    }
}

static void assert_forms(void (*add)(struct text *, const char *), const char *const (*pairs)[2], int count)
{
    for (int i = 0; i < count; i++) {
        struct text out = {0};
        add(&out, pairs[i][0]);
        assert_string_equal(text_string(&out), pairs[i][1]);
        text_free(&out);
    }
}

TEST(english_words_take_their_forms)
{
    static const char *const plurals[][2] = {
        {"knife", "knives"}, {"potion of healing", "potions of healing"}, {"ruby", "rubies"}, {"ya", "ya"},
        {"fox", "foxes"},    {"dwarf called Bob", "dwarves called Bob"},  {"key", "keys"},    {"human", "humans"},
    };
    static const char *const verbs[][2] = {{"hits", "hit"},       {"misses", "miss"},     {"is", "are"},
                                           {"dies", "die"},       {"cries", "cry"},       {"does", "do"},
                                           {"freezes", "freeze"}, {"wakes up", "wake up"}};
    static const char *const articles[][2] = {{"apple", "an apple"},
                                              {"unicorn", "a unicorn"},
                                              {"", "a "},
                                              {"uncursed key", "an uncursed key"},
                                              {"eucalyptus leaf", "a eucalyptus leaf"}};
    assert_forms(add_plural, plurals, COUNT_OF(plurals));
    assert_forms(add_plain_verb, verbs, COUNT_OF(verbs));
    assert_forms(add_with_article, articles, COUNT_OF(articles));
}

TEST(cleaned_text_has_no_controls_or_broken_characters)
{
    struct text out = {0};
    text_add_clean(&out, "a\033[2J\t\xC2\x9B\xFF\xC0\x80z\xC3\xA9\xC3\xA9", 8);
    assert_string_equal(text_string(&out), "a[2Jz\xC3\xA9");
    text_free(&out);
}

TEST(an_index_keeps_its_other_keys_when_some_are_removed)
{
    static char values[1000];
    struct index index = {0};
    for (int key = 1; key < COUNT_OF(values); key++) {
        index_put(&index, (uint64_t)key, &values[key]);
    }
    for (int key = 3; key < COUNT_OF(values); key += 3) {
        index_remove(&index, (uint64_t)key);
    }
    for (int key = 1; key < COUNT_OF(values); key++) {
        assert_ptr_equal(index_find(&index, (uint64_t)key), key % 3 ? &values[key] : NULL);
    }
    assert_int_equal(index.count, 666);
    index_free(&index);
}

static bool avoids_fence(const void *context, struct pos from, struct pos to)
{
    (void)context;
    return (from.x != 10 || from.y == 20) && (to.x != 10 || to.y == 20);
}

TEST(a_distance_map_leads_round_an_obstacle)
{
    struct area goal = {0};
    struct distances map;
    area_add(&goal, pos_at(11, 0));
    distances_measure(&map, &goal, UNREACHED, avoids_fence, NULL);
    struct pos at = pos_at(9, 0);
    assert_int_equal(distances_at(&map, at), 40);
    for (int step = 0; step < 40; step++) {
        at = step_toward(at, distances_descend(&map, at, avoids_fence, NULL));
    }
    assert_true(same_pos(at, pos_at(11, 0)));
}
