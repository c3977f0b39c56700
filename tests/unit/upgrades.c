/* Files from other releases, and files that have been damaged. */
#include "base/tagged.h"
#include "store/checkpoint.h"
#include "store/journal.h"
#include "tests/common/disk.h"
#include "tests/common/forgery.h"
#include "tests/common/stored_saves.h"
#include "tests/common/test.h"
#include "view.h"

#include <string.h>

#define EARLY_SAVE STORED_SAVES "/" GAME_VERSION "/early.save"

struct attempt {
    struct memory_host *memory;
    struct puppet puppet;
    struct text report;
    struct game *g;
};

static void load_as(struct attempt *attempt, const struct text *file, const char *name)
{
    *attempt = (struct attempt){.memory = memory_host_new()};
    puppet_init(&attempt->puppet);
    attempt->memory->host.replace(attempt->memory, FILE_CHECKPOINT, file);
    attempt->g = game_resume(name, &attempt->puppet.client, &attempt->memory->host, &attempt->report);
}

static void end_attempt(struct attempt *attempt)
{
    game_free(attempt->g);
    memory_host_free(attempt->memory);
    text_free(&attempt->puppet.told);
    text_free(&attempt->report);
}

static void assert_refused_and_kept(const struct attempt *attempt, const struct text *file, const char *cause)
{
    assert_null(attempt->g);
    assert_true(attempt->report.length > 0);
    assert_non_null(strstr(text_string(&attempt->report), cause));
    assert_int_equal(attempt->memory->writes, 1);
    assert_int_equal(attempt->memory->files[FILE_CHECKPOINT].length, file->length);
    assert_true(memcmp(text_string(&attempt->memory->files[FILE_CHECKPOINT]), text_string(file), file->length) == 0);
}

static void expect_refusal(const struct text *file, const char *name, const char *cause)
{
    struct attempt attempt;
    load_as(&attempt, file, name);
    assert_refused_and_kept(&attempt, file, cause);
    end_attempt(&attempt);
}

static void expect_save_to_load(const char *path)
{
    struct attempt attempt;
    load_as(&attempt, disk_read(path), STORED_HERO);
    assert_string_equal(text_string(&attempt.report), "");
    struct game *g = attempt.g;
    add_facts(g, &attempt.report);
    assert_string_equal(text_string(&attempt.report),
                        disk_text(formatted("%.*s.facts", (int)(strlen(path) - strlen(".save")), path)));
    assert_int_equal(arena_play(g, (struct command){.kind = COMMAND_SEARCH}), GAME_PLAYING);
    /* Only going to a level tries all of its invariants. */
    for (int i = 0; g->birth.debugging && i < g->places.count; i += test_effort(8, 1)) {
        wizard_visits(g, g->places.at[i]);
    }
    assert_true(game_save(g, &attempt.report));
    assert_false(attempt.memory->exists[FILE_ERRORLOG]);
    end_attempt(&attempt);
}

static void expect_bones_to_load(const char *path)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = meet_bones(memory, strrchr(path, '/') + 1, disk_read(path));
    assert_string_equal(text_string(&memory->files[FILE_ERRORLOG]), "");
    assert_int_equal(g->hero.bones_met, 1);
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    arena_free(g);
    memory_host_free(memory);
}

static void expect_record_to_load(const char *path)
{
    struct memory_host *memory = memory_host_new();
    struct text page = {0};
    memory->host.replace(memory, FILE_RECORD, disk_read(path));
    game_scores(&memory->host, NULL, &page);
    assert_int_equal(occurrences(text_string(&page), STORED_HERO "-Val"), occurrences(disk_text(path), "\n"));
    text_free(&page);
    memory_host_free(memory);
}

static void expect_each(const char *pattern, int least, void (*expect)(const char *path))
{
    assert_true(disk_count(formatted(STORED_SAVES "/" GAME_VERSION "/%s", pattern)) >= least);
    const char *path = NULL;
    for (int i = 0; (path = disk_match(formatted(STORED_SAVES "/*/%s", pattern), i)); i++) {
        expect(path);
    }
}

static void mention_a_new_role(void *context, struct text *plain)
{
    (void)context;
    for (size_t i = 0; i < plain->length; i++) {
        if (starts_with(plain->bytes + i, "Valkyrie")) {
            plain->bytes[i] = 'W';
        }
    }
}

static void expect_later_save_refused(const struct text *file, int later_formats, const char *cause)
{
    struct envelope envelope = {0};
    struct text later = {0};
    assert_true(envelope_open(file, &envelope, &later));
    envelope.format += later_formats;
    replace_string(&envelope.version, "99.1.0");
    envelope_seal(&envelope, &later);
    expect_refusal(&later, STORED_HERO, cause);
    expect_refusal(&later, STORED_HERO, "written by TeNetHack 99.1.0, and this is " GAME_VERSION);
    saved_release(envelope_layout(), &envelope);
    text_free(&later);
}

TEST(upgrade_keeps_saves_loadable)
{
    expect_each("*.save", 2, expect_save_to_load);
    expect_each("bones/*", 2, expect_bones_to_load);
    expect_each("record", 1, expect_record_to_load);

    struct text richer = {0};
    assert_true(forge_save(disk_read(EARLY_SAVE), &(struct forger){.alter = mention_a_new_role}, &richer));
    expect_later_save_refused(&richer, 0, "no role called \"Walkyrie\"");
    expect_later_save_refused(disk_read(EARLY_SAVE), 1, "a later format");
    text_free(&richer);
}

static void flip_a_byte(void *context, struct text *bytes)
{
    char *byte = &bytes->bytes[rng_below(context, (int)bytes->length)];
    *byte = (char)(*byte ^ (1 + rng_below(context, UINT8_MAX)));
}

TEST(damaged_save_is_refused_and_kept)
{
    const struct text *good = disk_read(EARLY_SAVE);
    expect_refusal(good, "Bob", "it belongs to " STORED_HERO);
    struct rng rng = rng_start(seed_from_number(1), 0);
    struct text bad = {0};
    for (int i = 0; i < 1000; i++) {
        text_truncate(&bad, 0);
        text_add_bytes(&bad, good->bytes, i % 4 ? good->length : (size_t)rng_below(&rng, (int)good->length));
        if (i % 4) {
            flip_a_byte(&rng, &bad);
        }
        expect_refusal(&bad, STORED_HERO, "");
    }
    text_free(&bad);
}

TEST(a_save_that_is_altered_under_its_checksums_is_refused_or_sound)
{
    const struct text *good = disk_read(EARLY_SAVE);
    struct rng rng = rng_start(seed_from_number(2), 0);
    int tries = test_effort(200, 20000);
    int refused = 0;
    for (int i = 0; i < tries; i++) {
        struct text bad = {0};
        struct attempt attempt;
        assert_true(forge_save(good, &(struct forger){&rng, flip_a_byte, (unsigned)i}, &bad));
        load_as(&attempt, &bad, STORED_HERO);
        if (attempt.g) {
            assert_true(game_save(attempt.g, &attempt.report));
        } else {
            assert_refused_and_kept(&attempt, &bad, "");
            refused++;
        }
        end_attempt(&attempt);
        text_free(&bad);
    }
    assert_in_range(refused, 1, tries - 1);
}

static void inflate(void *context, struct text *plain)
{
    (void)context;
    memset(text_extend(plain, 9 << 20), 0, 9 << 20);
}

static void multiply_travelers(void *context, struct text *plain)
{
    enum { TRAVELERS = 1000000 };
    static const char names[] = "travelers\0";
    (void)context;
    text_truncate(plain, 0);
    text_add_bytes(plain, names, sizeof names);
    for (int i = 0; i < TRAVELERS; i++) {
        text_add_bytes(plain, (const char[]){TOKEN_FIRST_NAME << WIRE_BITS | WIRE_RECORD, TOKEN_END}, 2);
    }
    text_add_char(plain, '\0');
}

TEST(a_save_that_would_fill_the_memory_is_refused)
{
    struct text bad = {0};
    assert_true(forge_save(disk_read(EARLY_SAVE), &(struct forger){.alter = inflate}, &bad));
    expect_refusal(&bad, STORED_HERO, "a section is too large");
    text_truncate(&bad, 0);
    assert_true(forge_save(disk_read(EARLY_SAVE), &(struct forger){.alter = multiply_travelers}, &bad));
    expect_refusal(&bad, STORED_HERO, "it holds too much");
    memset(text_extend(&bad, LARGEST_CHECKPOINT), 0, LARGEST_CHECKPOINT);
    expect_refusal(&bad, STORED_HERO, "it is too large");
    text_free(&bad);
}
