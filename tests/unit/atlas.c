/* What the hero remembers of levels, and of the things on them. */
#include "atlas.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"

#include <string.h>

static const struct landmark *landmark_called(const struct chart *chart, const char *name)
{
    EACH (landmark, landmark, &chart->landmarks) {
        if (strcmp(landmark->name, name) == 0) {
            return landmark;
        }
    }
    return NULL;
}

TEST(a_chart_tells_where_stairs_lead_only_once_they_are_taken)
{
    struct game *g = arena_new(1, "<.{.>\n", NULL);
    int top = g->place;
    struct chart *chart = view_chart(g, top);
    assert_non_null(landmark_called(chart, "fountain"));
    struct pos stairs = landmark_called(chart, "staircase down")->at;
    assert_int_equal(landmark_called(chart, "staircase down")->leads_to, 0);
    chart_free(chart);
    creature_move(g, g->you, stairs);
    arena_play(g, (struct command){.kind = COMMAND_DOWN});
    chart = view_chart(g, top);
    assert_int_equal(landmark_called(chart, "staircase down")->leads_to, g->place);
    assert_int_equal(chart->squares[square_index(stairs)].terrain, TERRAIN_DOWN_STAIRS);
    chart_free(chart);
    chart = view_chart(g, g->place);
    assert_int_equal(landmark_called(chart, "staircase up")->leads_to, top);
    chart_free(chart);
    chart = view_chart(g, here(g)->below);
    assert_int_equal(chart->landmarks.count + chart->sightings.count, 0);
    chart_free(chart);
    arena_free(g);
}
