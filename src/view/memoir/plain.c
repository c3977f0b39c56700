/* A memoir as plain text. */
#include "base/columns.h"
#include "view/memoir/memoir.h"

enum { COLUMNS = 79, STEP = 2, DEEPEST_STEP = 10, WIDEST_BEFORE_ASIDE = 54 };

/* What the entries of one list have in common. */
struct columns {
    int indent;
    int label; /* its width */
    int words; /* and theirs, where an aside follows */
};

static int width_of(const struct text *text)
{
    return columns_of(text_string(text));
}

static struct columns measure(struct block *const *entries, int indent)
{
    struct columns columns = {.indent = indent};
    for (; *entries && (*entries)->kind == BLOCK_ENTRY; entries++) {
        int width = width_of(&(*entries)->words);
        columns.label = max(columns.label, width_of(&(*entries)->label));
        columns.words = max(columns.words, width <= WIDEST_BEFORE_ASIDE ? width : 0);
    }
    return columns;
}

/* Goes on from column `start` of the line in hand, and hangs further lines from `indent`. */
static void add_wrapped(const char *words, int start, int indent, struct text *out)
{
    for (int column = start; *words; column = indent) {
        const char *row = words;
        text_add_bytes(out, row, wrap_row(&words, COLUMNS - column));
        if (*words) {
            text_format(out, "\n%*s", indent, "");
        }
    }
    text_add_char(out, '\n');
}

static void add_entry(const struct block *entry, struct columns columns, struct text *out)
{
    size_t start = out->length;
    text_format(out, "%*s%*s%*s", columns.indent, "", columns.label, text_string(&entry->label),
                (columns.label > 0) + STEP * min(entry->depth, DEEPEST_STEP), "");
    int column = (int)(out->length - start);
    struct text line = {0};
    text_add(&line, text_string(&entry->words));
    if (entry->aside.length > 0) {
        text_format(&line, "%*s%s", max(columns.words - width_of(&entry->words), 0) + STEP, "", entry->aside.bytes);
    }
    add_wrapped(text_string(&line), column, column + STEP, out);
    text_free(&line);
}

static void add_map(const struct memoir *memoir, struct text *out)
{
    for (int y = 0; y < MAP_HEIGHT; y++) {
        size_t end = out->length;
        for (int x = 1; x < MAP_WIDTH; x++) {
            text_add_char(out, memoir->map[y][x].glyph.symbol);
            end = memoir->map[y][x].glyph.symbol == ' ' ? end : out->length;
        }
        text_truncate(out, end);
        text_add_char(out, '\n');
    }
}

static void add_block(const struct memoir *memoir, const struct block *block, int indent, struct text *out)
{
    const char *label = text_string(&block->label);
    const char *words = text_string(&block->words);
    switch (block->kind) {
    case BLOCK_TITLE:
        text_format(out, "\n%s, %s\n", label, words);
        break;
    case BLOCK_FIGURE:
        text_format(out, "  %-18s%12s\n", label, words);
        break;
    case BLOCK_SECTION:
        text_format(out, "%s" PAGE_HEADING "%s:\n", out->length > 0 ? "\n" : "", words);
        break;
    case BLOCK_HEADING:
    case BLOCK_FOLD:
        text_format(out, "%*s%s:\n", STEP, "", words);
        break;
    case BLOCK_COLOPHON:
    case BLOCK_PROSE:
        text_format(out, "%*s", indent, "");
        add_wrapped(words, indent, indent, out);
        break;
    case BLOCK_DRAWING:
        text_add(out, words);
        break;
    case BLOCK_MAP:
        add_map(memoir, out);
        break;
    default:
        break;
    }
}

void add_memoir_page(const struct memoir *memoir, struct text *out)
{
    int indent = 0;
    struct columns columns = {0};
    for (int i = 0; i < memoir->blocks.count; i++) {
        const struct block *block = memoir->blocks.at[i];
        if (block->kind == BLOCK_ENTRY) {
            add_entry(block, columns, out);
            continue;
        }
        indent = block->kind == BLOCK_SECTION ? STEP : indent;
        add_block(memoir, block, indent, out);
        bool headed = block->kind == BLOCK_HEADING || block->kind == BLOCK_FOLD;
        columns = measure(memoir->blocks.at + i + 1, indent + STEP * headed);
    }
}
