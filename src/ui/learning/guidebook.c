/* Reading doc/guidebook.md in the game, a chapter at a time. */
#include "content/files.h"
#include "ui/actions.h"
#include "ui/learning/markdown.h"
#include "ui/menu/menu.h"

#define CHAPTER_MARK "\n## "

/* Wider lines are harder to read. */
enum { WIDEST_PAGE = 100 };

static void show_chapter(struct ui *ui, const char *start)
{
    const char *end = strstr(start, CHAPTER_MARK);
    struct text page = {0};
    add_markdown_page(start, end ? end : start + strlen(start), min(ui->shape.overlay_columns, WIDEST_PAGE), &page);
    menu_show_page(ui, text_string(&page), true);
    text_free(&page);
}

/* Where the chosen one starts in the book, or -1. */
static int pick_chapter(struct ui *ui, const char *book)
{
    struct menu menu = {.title = "The Guidebook"};
    struct text title = {0};
    for (const char *mark = book; (mark = strstr(mark, CHAPTER_MARK)); mark++) {
        const char *words = mark + strlen(CHAPTER_MARK);
        text_truncate(&title, 0);
        text_add_bytes(&title, words, strcspn(words, "\n"));
        menu_add_choice(&menu, 0, text_string(&title), (int)(mark + 1 - book));
    }
    const struct entry *picked = menu_pick(ui, &menu);
    int offset = picked ? picked->value : -1;
    text_free(&title);
    menu_free(&menu);
    return offset;
}

void perform_guidebook(struct ui *ui)
{
    const char *book = content_file("doc/guidebook.md");
    for (int offset = 0; (offset = pick_chapter(ui, book)) >= 0;) {
        show_chapter(ui, book + offset);
    }
}
