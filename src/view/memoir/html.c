/* A memoir as a web page, which runs nothing and fetches nothing. */
#include "view/memoir/html.h"

#include "content/files.h"

#include <string.h>

static const char *const tone_classes[TONE_COUNT] = {
    [TONE_PLAIN] = "plain", [TONE_FAINT] = "faint", [TONE_STRONG] = "strong",
    [TONE_GOOD] = "good",   [TONE_BAD] = "bad",     [TONE_VERSE] = "verse",
};

/* The blocks that are still to be rendered. A null pointer follows the last. */
typedef struct block *const *cursor;

void add_escaped(const char *words, struct text *out)
{
    for (; *words; words++) {
        if (strchr("<>&\"'", *words)) {
            text_format(out, "&#%d;", *words);
        } else {
            text_add_char(out, *words);
        }
    }
}

/* `attributes` is empty, or starts with a space. */
static void add_element(const char *tag, const char *attributes, const struct text *words, struct text *out)
{
    text_format(out, "<%s%s>", tag, attributes);
    add_escaped(text_string(words), out);
    text_format(out, "</%s>", tag);
}

static bool is_at(cursor at, enum block_kind kind)
{
    return *at && (*at)->kind == kind;
}

static void add_entry(const struct block *entry, bool labeled, struct text *out)
{
    text_format(out, "<li class=\"%s\">", tone_classes[entry->tone]);
    if (labeled) {
        add_element("b", "", &entry->label, out);
    }
    if (entry->glyph.symbol) {
        text_format(out, "<i class=\"%s\"", color_class(entry->glyph.color));
        text_format(out, entry->depth ? " style=\"margin-left:%dem\">" : ">", entry->depth);
        add_escaped((char[]){entry->glyph.symbol, '\0'}, out);
        text_add(out, "</i>");
    }
    add_element("span", entry->depth && !entry->glyph.symbol ? " class=\"under\"" : "", &entry->words, out);
    if (entry->aside.length > 0) {
        add_element("small", "", &entry->aside, out);
    }
    text_add(out, "</li>\n");
}

static cursor add_list(cursor at, struct text *out)
{
    size_t widest = 0;
    for (cursor entry = at; is_at(entry, BLOCK_ENTRY); entry++) {
        widest = (*entry)->label.length > widest ? (*entry)->label.length : widest;
    }
    text_format(out, widest ? "<ul style=\"--label:%zuch\">\n" : "<ul>\n", widest);
    for (; is_at(at, BLOCK_ENTRY); at++) {
        add_entry(*at, widest > 0, out);
    }
    text_add(out, "</ul>\n");
    return at;
}

static cursor add_groups(cursor at, struct text *out)
{
    text_add(out, "<div class=\"groups\">\n");
    while (is_at(at, BLOCK_HEADING)) {
        text_add(out, "<div>");
        add_element("h3", "", &(*at)->words, out);
        at = add_list(at + 1, out);
        text_add(out, "</div>\n");
    }
    text_add(out, "</div>\n");
    return at;
}

static cursor add_figures(cursor at, struct text *out)
{
    text_add(out, "<dl>\n");
    for (; is_at(at, BLOCK_FIGURE); at++) {
        text_add(out, "<div>");
        add_element("dt", "", &(*at)->label, out);
        add_element("dd", "", &(*at)->words, out);
        text_add(out, "</div>\n");
    }
    text_add(out, "</dl>\n");
    return at;
}

static void add_lone_block(const struct memoir *memoir, const struct block *block, struct text *out)
{
    if (block->kind == BLOCK_TITLE) {
        add_element("h1", "", &block->label, out);
        add_element("p", " class=\"character\"", &block->words, out);
    } else if (block->kind == BLOCK_DRAWING) {
        add_element("pre", "", &block->words, out);
    } else if (block->kind == BLOCK_MAP) {
        add_map_html(memoir, out);
    } else if (block->kind == BLOCK_COURSE) {
        add_course_html(memoir, out);
    } else {
        text_format(out, "<p class=\"%s\">", block->kind == BLOCK_COLOPHON ? "colophon" : tone_classes[block->tone]);
        add_escaped(text_string(&block->words), out);
        text_add(out, "</p>");
    }
    text_add_char(out, '\n');
}

/* Up to the next section. */
static cursor add_blocks(const struct memoir *memoir, cursor at, struct text *out)
{
    while (*at && !is_at(at, BLOCK_SECTION)) {
        if (is_at(at, BLOCK_ENTRY)) {
            at = add_list(at, out);
        } else if (is_at(at, BLOCK_HEADING)) {
            at = add_groups(at, out);
        } else if (is_at(at, BLOCK_FIGURE)) {
            at = add_figures(at, out);
        } else if (is_at(at, BLOCK_FOLD)) {
            text_add(out, "<details>");
            add_element("summary", "", &(*at)->words, out);
            at = add_list(at + 1, out);
            text_add(out, "</details>\n");
        } else {
            add_lone_block(memoir, *at++, out);
        }
    }
    return at;
}

static void add_head(const struct memoir *memoir, struct text *out)
{
    text_add(out,
             "<head>\n<meta charset=\"utf-8\">\n"
             "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>");
    EACH (block, block, &memoir->blocks) {
        if (block->kind == BLOCK_TITLE) {
            add_escaped(text_string(&block->label), out);
            text_add(out, ", ");
            add_escaped(text_string(&block->words), out);
        }
    }
    text_format(out, " - TeNetHack</title>\n<style>\n%s</style>\n</head>\n", content_file("dumplog.css"));
}

static void add_navigation(const struct memoir *memoir, struct text *out)
{
    text_add(out, "<nav>\n");
    EACH (block, block, &memoir->blocks) {
        if (block->kind == BLOCK_SECTION) {
            text_format(out, "<a href=\"#%s\">%s</a>\n", block->label.bytes, block->label.bytes);
        }
    }
    text_add(out, "</nav>\n");
}

void add_memoir_html(const struct memoir *memoir, struct text *out)
{
    text_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n");
    add_head(memoir, out);
    text_add(out, "<body>\n<header>\n");
    cursor at = add_blocks(memoir, memoir->blocks.at, out);
    text_add(out, "</header>\n");
    add_navigation(memoir, out);
    text_add(out, "<main>\n");
    while (*at) {
        text_format(out, "<section id=\"%s\">\n", (*at)->label.bytes);
        add_element("h2", "", &(*at)->words, out);
        at = add_blocks(memoir, at + 1, out);
        text_add(out, "</section>\n");
    }
    text_add(out, "</main>\n</body>\n</html>\n");
}
