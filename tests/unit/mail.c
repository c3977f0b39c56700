/* Letters, and their way through the journal. */
#include "rules/item/wet.h"
#include "rules/magic/cancel.h"
#include "store/post.h"
#include "tests/common/disk.h"
#include "tests/unit/endings.h"

#include <errno.h>
#include <string.h>

static void post(struct memory_host *memory, const char *lines)
{
    memory->host.append(memory, FILE_MAIL, &(struct text){.bytes = (char *)lines, .length = strlen(lines)});
}

static void search(struct game *g, int count)
{
    assert_int_equal(arena_play(g, (struct command){.kind = COMMAND_SEARCH, .count = count}), GAME_PLAYING);
}

static void read_mail(struct game *g)
{
    arena_puppet(g)->items[0] = find_item(&g->you->pack, OBJECT_SCROLL_OF_MAIL)->self;
    arena_play(g, (struct command){.kind = COMMAND_READ});
}

TEST(mail_is_replayed_from_the_journal_and_not_from_the_spool)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    struct text played = {0};
    struct text replayed = {0};
    search(g, 1);
    assert_true(game_save(g, &played));
    search(g, 7);
    post(memory, "bob:first\n");
    search(g, 20);
    game_state_bytes(g, &played);

    post(memory, "bob:second\n");
    struct game *twin = game_resume("Tester", &arena_puppet(g)->client, &memory->host, &replayed);
    game_state_bytes(twin, &replayed);
    assert_int_equal(replayed.length, played.length);
    assert_memory_equal(replayed.bytes, played.bytes, played.length);
    assert_string_equal(text_string(&twin->mailbox), "bob:first\n");
    assert_true(memory->exists[FILE_MAIL]);
    game_free(twin);
    arena_free(g);
    text_free(&played);
    text_free(&replayed);
    memory_host_free(memory);
}

/* Empties the spool, and from then on writes nothing, as if the process had been killed. */
static void take_and_die(void *context, enum host_file file, struct recipient recipient)
{
    struct memory_host *memory = context;
    if (file == FILE_MAIL && memory->exists[file]) {
        recipient.receive(recipient.context, &memory->files[file]);
        memory->host.remove(memory, file);
        memory->failure[FILE_JOURNAL] = EIO;
    }
}

TEST(mail_is_in_the_journal_before_the_spool_is_emptied)
{
    struct memory_host *memory = memory_host_new();
    memory->host.take = take_and_die;
    struct game *g = hosted_game(memory, test_birth(1));
    struct text report = {0};
    search(g, 1);
    assert_true(game_save(g, &report));
    post(memory, "bob:urgent\n");
    search(g, 10);
    struct memory_host *left = memory_host_copy(memory);
    struct game *twin = game_resume("Tester", &arena_puppet(g)->client, &left->host, &report);
    assert_false(left->exists[FILE_MAIL]);
    assert_string_equal(text_string(&twin->mailbox), "bob:urgent\n");
    game_free(twin);
    arena_free(g);
    text_free(&report);
    memory_host_free(left);
    memory_host_free(memory);
}

TEST(mail_neither_helps_nor_hinders)
{
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    struct game *g = hosted_game(memory, birth);
    struct game *lonely = arena_new_for(&birth, NULL, "<.....\n", NULL);
    for (int i = 0; i < 3; i++) {
        post(memory, formatted("bob:letter %d\n", i));
        search(g, 5);
        search(lonely, 5);
    }
    assert_int_equal(g->turn, lonely->turn);
    assert_int_equal(g->rng.drawn, lonely->rng.drawn);
    assert_int_equal(count_items(&g->you->pack, OBJECT_SCROLL_OF_MAIL), 1);
    struct item *scroll = find_item(&g->you->pack, OBJECT_SCROLL_OF_MAIL);
    wet_item(g, scroll);
    cancel_item(g, scroll);
    assert_int_equal(scroll->kind, OBJECT_SCROLL_OF_MAIL);
    read_mail(g);
    assert_has(&arena_puppet(g)->told, "from 'bob'", "letter 0", "letter 1", "letter 2");

    arena_give(g, g->you, "scroll of mail", SLOT_NONE);
    read_mail(g);
    assert_true(was_said(g, "a fine price"));
    arena_free(g);
    arena_free(lonely);
    memory_host_free(memory);
}

TEST(letters_are_cut_to_their_limits)
{
    struct text raw = {0};
    struct text letters = {0};
    text_format(&raw, "%0100d:%01000d\n\n :  \n", 0, 0);
    for (int i = 0; i < 2 * MOST_LETTERS; i++) {
        text_add(&raw, "a:b\n");
    }
    add_letters(&raw, &letters);
    assert_true(starts_with(letters.bytes, formatted("%0*d:%0*d\na:b\n", LONGEST_SENDER, 0, LONGEST_LETTER, 0)));
    assert_int_equal(occurrences(letters.bytes, "\n"), MOST_LETTERS);
    text_free(&raw);
    text_free(&letters);
}
