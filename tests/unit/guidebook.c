/* The player's manual. */
#include "content/files.h"
#include "tests/unit/ui_desk.h"
#include "ui/actions.h"
#include "ui/learning/markdown.h"
#include "util/guidebook/tables.h"

static const char *book(void)
{
    return content_file("doc/guidebook.md");
}

TEST(guidebook_tables_are_current)
{
    struct text fresh = {0};
    struct text error = {0};
    if (!guidebook_refresh(book(), &fresh, &error)) {
        fail_msg("%s", text_string(&error));
    }
    bool current = strcmp(fresh.bytes, book()) == 0;
    text_free(&fresh);
    if (!current) {
        fail_msg("the tables of doc/guidebook.md are out of date: run `make guidebook`");
    }
}

TEST(guidebook_names_only_commands_that_exist)
{
    int named = 0;
    for (const char *at = book(); (at = strstr(at, "`#")); at++) {
        char name[32] = "";
        size_t length = strspn(at + 2, "abcdefghijklmnopqrstuvwxyz");
        assert_in_range(length, 0, sizeof name - 1);
        if (length > 0 && !action_named(memcpy(name, at + 2, length))) {
            fail_msg("there is no #%s", name);
        }
        named += length > 0;
    }
    assert_true(named > 10);
}

TEST(guidebook_fits_the_screen_without_its_markup)
{
    enum { COLUMNS = 76 };
    struct text page = {0};
    add_markdown_page(book(), book() + strlen(book()), COLUMNS, &page);
    for (const char *line = page.bytes; *line; line += strcspn(line, "\n") + 1) {
        if (strcspn(line, "\n") > (size_t)COLUMNS + starts_with(line, PAGE_HEADING)) {
            fail_msg("too long: %.100s", line);
        }
    }
    static const char *const markup[] = {"<!--", "---|", "``", "](", "\\|", "\n##"};
    for (int i = 0; i < COUNT_OF(markup); i++) {
        assert_null(strstr(page.bytes, markup[i]));
    }
    assert_non_null(strstr(page.bytes, "\nknownclass    `  "));
    text_free(&page);
}
