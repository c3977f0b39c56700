/* The pages that open and close a game: the legacy, the tombstone and the summary. */
#include "base/columns.h"
#include "base/english.h"
#include "content/files.h"
#include "rules/society/tale.h"
#include "sense/creature_names.h"
#include "sense/item_names.h"
#include "view/dates.h"
#include "view/pages.h"
#include "view/score.h"

#include <inttypes.h>
#include <string.h>

/* Narrow enough to need no second wrapping inside a box. */
enum { PAGE_COLUMNS = 76 };

void add_legacy(const struct game *g, struct text *out)
{
    add_tailored(g, content_file(role_defs[g->birth.character.role].godless ? "texts/exile.txt" : "texts/legacy.txt"),
                 out);
}

void add_cause_of_ending(const struct game *g, struct text *out)
{
    text_add(out, g->ending.cause ? g->ending.cause : fate_defs[g->ending.fate].verb);
    if (g->ending.doing) {
        text_format(out, ", while %s", g->ending.doing);
    }
}

/* The line of the drawing that holds a run of # marks. It is repeated for each row of the inscription. */
struct face {
    const char *line;
    int left; /* bytes before the marks */
    int width;
    int right; /* and after them, with the newline */
};

static struct face find_face(const char *drawing)
{
    const char *marks = strchr(drawing, '#');
    struct face face = {.line = marks, .width = (int)strspn(marks, "#")};
    for (; face.line > drawing && face.line[-1] != '\n'; face.line--) {
        face.left++;
    }
    face.right = (int)strcspn(marks + face.width, "\n") + 1;
    return face;
}

/* Carves the words, centered, in as many rows as they need; and empties them. */
static void carve(struct face face, struct text *words, struct text *out)
{
    for (const char *rest = text_string(words); *rest;) {
        const char *row = rest;
        int columns = 0;
        int length = (int)bytes_fitting(row, wrap_row(&rest, face.width), face.width, &columns);
        int spare = face.width - columns;
        text_format(out, "%.*s%*s%.*s%*s%.*s", face.left, face.line, spare / 2, "", length, row, spare - spare / 2, "",
                    face.right, face.line + face.left + face.width);
    }
    text_free(words);
}

void add_tombstone(const struct game *g, struct text *out)
{
    if (!game_is_over(g) || hero_survived(g)) {
        return;
    }
    const char *drawing = content_file("texts/tombstone.txt");
    struct face face = find_face(drawing);
    text_add_bytes(out, drawing, (size_t)(face.line - drawing));
    struct text words = {0};
    text_add(&words, g->birth.name);
    carve(face, &words, out);
    text_format(&words, "%" PRId64 " Au", hero_gold(g));
    carve(face, &words, out);
    add_cause_of_ending(g, &words);
    carve(face, &words, out);
    add_local_time(g->host, g->host ? g->host->now(g->host->context) : g->birth.time, "%Y", &words);
    carve(face, &words, out);
    text_add(out, face.line + face.left + face.width + face.right);
}

/* Adds the words as a paragraph, and empties them. */
static void add_paragraph(struct text *words, struct text *out)
{
    for (const char *rest = text_string(words); *rest;) {
        const char *row = rest;
        text_add_bytes(out, row, wrap_row(&rest, PAGE_COLUMNS));
        text_add_char(out, '\n');
    }
    text_free(words);
}

static void add_treasures(const struct game *g, const struct item_list *items, struct text *out)
{
    EACH (item, item, items) {
        if (value_as_treasure(item) > 0) {
            text_format(out, "%8d ", item->count);
            add_item_name(g, item, NAME_TRUE, out);
            text_format(out, " (worth %" PRId64 " zorkmids)\n", value_as_treasure(item));
        }
        add_treasures(g, &item->contents, out);
    }
}

static void add_companions(const struct game *g, struct text *out)
{
    EACH (creature, creature, &g->level->creatures) {
        if (escapes_alongside(g, creature)) {
            text_add(out, "With you went ");
            add_true_creature_name(creature, out);
            text_add(out, ".\n");
        }
    }
}

static void add_outcome(const struct game *g, struct text *out)
{
    if (g->ending.fate == FATE_ESCAPED) {
        text_add(out, "You escaped from the dungeon");
    } else if (g->ending.fate == FATE_ASCENDED) {
        text_add(out, "You went to your reward");
    } else {
        text_format(out, "You %s in %s on dungeon level %d", hero_survived(g) ? fate_defs[g->ending.fate].verb : "died",
                    branch_defs[here(g)->branch].called, here(g)->depth);
    }
    int64_t points = score_of(g);
    int64_t gold = hero_gold(g);
    text_format(out, " with %" PRId64 " point%s and %" PRId64 " piece%s of gold, after %d move%s.", points,
                plural_s(points), gold, plural_s(gold), g->turn, plural_s(g->turn));
}

void add_summary(const struct game *g, struct text *out)
{
    if (!game_is_over(g)) {
        return;
    }
    const struct creature *you = g->you;
    text_format(out, "Goodbye %s the %s...\n\n", g->birth.name, role_title(you->role, you->gender));
    struct text words = {0};
    if (!hero_survived(g)) {
        add_cause_of_ending(g, &words);
        text_capitalize(&words, 0);
        text_add_char(&words, '.');
        add_paragraph(&words, out);
    }
    add_outcome(g, &words);
    add_paragraph(&words, out);
    if (g->epilogue.bonus > 0) {
        text_format(out, "Of those points, %d were for the Endgame.\n", g->epilogue.bonus);
    }
    if (hero_got_away(g)) {
        add_companions(g, out);
        add_treasures(g, &you->pack, out);
    }
    text_format(out, "You were level %d with a maximum of %d hit point%s.\n", you->level, you->hp.most,
                plural_s(you->hp.most));
    if (g->birth.debugging || g->birth.exploring) {
        text_format(out, "Since you were in %s mode, the game is not scored.\n",
                    g->birth.debugging ? "debug" : "explore");
    }
}
