/* Adding blocks to a memoir. */
#include "view/memoir/writing.h"

#include <string.h>

/* In a page, by how many spaces a line shows that it belongs under another. */
enum { PAGE_INDENT = 4 };

struct block *write_text(struct memoir *memoir, enum block_kind kind, struct text *words)
{
    struct block *block = allocate(1, sizeof *block);
    block->kind = kind;
    for (char *rest = words->bytes, *line; (line = strsep(&rest, "\n"));) {
        text_add_clean(&block->words, line, SIZE_MAX);
        text_add(&block->words, rest && kind == BLOCK_DRAWING ? "\n" : "");
    }
    text_free(words);
    list_append(&memoir->blocks.any, block);
    return block;
}

struct block *write_block(struct memoir *memoir, enum block_kind kind, const char *format, ...)
{
    struct text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&words, format, arguments);
    va_end(arguments);
    return write_text(memoir, kind, &words);
}

void write_section(struct memoir *memoir, const char *anchor, const char *title)
{
    text_add(&write_block(memoir, BLOCK_SECTION, "%s", title)->label, anchor);
}

void write_none(struct memoir *memoir, const char *remark)
{
    write_block(memoir, BLOCK_PROSE, "%s", remark)->tone = TONE_FAINT;
}

void write_page(struct memoir *memoir, const char *page)
{
    for (const char *line = page; *line;) {
        int length = (int)strcspn(line, "\n");
        int indent = (int)strspn(line, " ");
        if (starts_with(line, PAGE_HEADING)) {
            write_block(memoir, BLOCK_HEADING, "%.*s", length - (line[length - 1] == ':'), line);
        } else if (length > indent) {
            write_block(memoir, BLOCK_ENTRY, "%.*s", length - indent, line + indent)->depth = indent / PAGE_INDENT;
        }
        line += length + (line[length] == '\n');
    }
}

void memoir_free(struct memoir *memoir)
{
    EACH (block, block, &memoir->blocks) {
        text_free(&block->label);
        text_free(&block->words);
        text_free(&block->aside);
        free(block);
    }
    EACH (moment, moment, &memoir->moments) {
        free(moment);
    }
    EACH_SQUARE (at) {
        free(memoir->map[at.y][at.x].called);
    }
    list_free(&memoir->blocks.any);
    list_free(&memoir->moments.any);
    free(memoir);
}
