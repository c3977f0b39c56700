/* Rings down sinks. */
#include "rules/terrain/sink.h"
#include "sense/discovery.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

static const char *told(const struct game *g)
{
    return text_string(&arena_puppet(g)->told);
}

/* True if the ring comes back. */
static bool drop_ring(struct game *g, enum object kind, int enchantment)
{
    struct item *ring = item_put_in_pack(g, item_new(g, kind), g->you);
    ring->enchantment = (int8_t)enchantment;
    examine(g, ring);
    text_truncate(&arena_puppet(g)->told, 0);
    assert_true(drop_down_sink(g, ring));
    assert_int_equal(g->you->pack.count, 0);
    bool returned = item_present(ring);
    if (returned) {
        item_destroy(g, ring);
    }
    world_sweep(g);
    return returned;
}

/* The line after "You drop...", which the caller frees. */
static struct text sign_of(struct game *g, enum object kind, int enchantment)
{
    drop_ring(g, kind, enchantment);
    assert_non_null(strstr(told(g), "Call "));
    const char *line = strchr(told(g), '\n') + 1;
    struct text sign = {0};
    text_format(&sign, "%.*s", (int)strcspn(line, "\n") + 1, line);
    return sign;
}

static void assert_new_sign(struct game *g, enum object kind, int enchantment, struct text *signs, bool is_new)
{
    struct text sign = sign_of(g, kind, enchantment);
    assert_int_equal(!strstr(text_string(signs), text_string(&sign)), is_new);
    text_add(signs, text_string(&sign));
    text_free(&sign);
}

TEST(ring_dropped_in_sink_shows_its_type)
{
    struct game *g = arena_new(1, NULL, NULL);
    set_terrain(g, g->you->at, TERRAIN_SINK);
    struct text signs = {0};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].shuffled == LOOK_GROUP_RING) {
            assert_new_sign(g, kind, 0, &signs, true);
            assert_new_sign(g, kind, -1, &signs, object_is_enchantable(kind) && kind != OBJECT_RING_OF_ADORNMENT);
        }
    }
    text_free(&signs);

    int returned = 0;
    for (int i = 0; i < 2000; i++) {
        returned += drop_ring(g, OBJECT_RING_OF_WARNING, 0);
        assert_true(i % 50 ||
                    (drop_ring(g, OBJECT_RING_OF_SEARCHING, 0) && drop_ring(g, OBJECT_RING_OF_SLOW_DIGESTION, 0)));
    }
    assert_in_range(returned, 65, 135);

    const struct item_list *pile = &cell_at(g, g->you->at)->pile;
    item_put_on_floor(g, item_new(g, OBJECT_APPLE), g->you->at);
    item_put_on_floor(g, item_new(g, OBJECT_BELL_OF_OPENING), g->you->at);
    drop_ring(g, OBJECT_RING_OF_CONFLICT, 0);
    assert_int_equal(pile->count, 2);
    drop_ring(g, OBJECT_RING_OF_HUNGER, 0);
    assert_true(pile->count == 1 && find_item(pile, OBJECT_BELL_OF_OPENING));
    arena_free(g);
}
