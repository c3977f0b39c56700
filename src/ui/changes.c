/* Comparing the view's revisions with those last seen. */
#include "ui/changes.h"

_Static_assert(MAP_WIDTH % STRETCH == 0, "a stretch must lie in one row");

static void collect_stretch(struct changes *changes, const struct game *g, bool all, struct pos last,
                            struct area *squares)
{
    uint32_t *seen = &changes->stretches[square_index(last) / STRETCH];
    uint32_t revision = view_stretch_revision(g, last);
    for (int i = 0; i < STRETCH && (all || revision != *seen); i++) {
        area_add(squares, pos_at(last.x - i, last.y));
    }
    *seen = revision;
}

void changes_collect(struct changes *changes, const struct game *g, bool all, struct area *squares)
{
    for (int y = 0; y < MAP_HEIGHT; y++) {
        uint32_t revision = view_row_revision(g, y);
        for (int x = STRETCH - 1; x < MAP_WIDTH && (all || revision != changes->rows[y]); x += STRETCH) {
            collect_stretch(changes, g, all, pos_at(x, y), squares);
        }
        changes->rows[y] = revision;
    }
}
