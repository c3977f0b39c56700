/* Altars. */
#include "rules/faith/altar.h"

#include "rules/body/attributes.h"
#include "rules/faith/deed.h"
#include "rules/faith/gods.h"
#include "rules/item/handle.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

bool is_over_altar(const struct game *g)
{
    return terrain_at(g, g->you->at) == TERRAIN_ALTAR && !engulfer_of(g, g->you);
}

bool is_on_altar(const struct game *g)
{
    return is_over_altar(g) && !creature_has(g, g->you, PROP_LEVITATION);
}

static void assign_altar(struct game *g, struct pos at, enum alignment god)
{
    cell_at(g, at)->alignment = god;
    sight_unsettle(g, at);
    EACH (creature, priest, &g->level->creatures) {
        if (priest->ordained && same_pos(priest->post.at, at)) {
            priest->alignment = god;
        }
    }
}

void settle_altars(struct game *g, struct pos at)
{
    if (!level_is(g, LEVEL_UNSETTLED) || terrain_at(g, at) != TERRAIN_ALTAR) {
        return;
    }
    set_remove(here(g)->traits, LEVEL_UNSETTLED);
    enum alignment own = g->you->alignment;
    struct pos other = NOWHERE;
    int seen = 0;
    EACH_SQUARE (square) {
        bool foreign = terrain_at(g, square) == TERRAIN_ALTAR && cell_at(g, square)->alignment != own;
        other = foreign && one_in(g, ++seen) ? square : other;
    }
    if (cell_at(g, at)->alignment == own && on_map(other)) {
        assign_altar(g, at, cell_at(g, other)->alignment);
        assign_altar(g, other, own);
    }
}

void settle_priest(struct game *g, const struct creature *priest)
{
    if (priest && priest->ordained && priest->post.place == g->place) {
        settle_altars(g, priest->post.at);
    }
}

static bool can_read_glow(const struct game *g)
{
    return !creature_has(g, g->you, PROP_BLINDNESS) && !creature_has(g, g->you, PROP_HALLUCINATION);
}

void test_on_altar(struct game *g, struct item *item)
{
    if (item->kind == OBJECT_GOLD_PIECE || creature_has(g, g->you, PROP_BLINDNESS) || !magic_works(g)) {
        return;
    }
    const char *color = item->blessing > 0 ? "amber" : "black";
    if (item->blessing) {
        narrate(g, "There is {a text} flash as {an item} {hits} the altar.", .item = item,
                .text = can_read_glow(g) ? color : "indescribable");
    } else {
        narrate(g, "{An item} {lands} on the altar.", .item = item);
    }
    item->blessing_known |= can_read_glow(g);
    deed(g, DEED_WORSHIP, g->you);
}

void hallow_water(struct game *g, int blessing)
{
    if (!is_on_altar(g)) {
        return;
    }
    EACH (item, item, items_now(g, &cell_at(g, g->you->at)->pile)) {
        if (item->kind != OBJECT_POTION_OF_WATER || item->blessing == blessing) {
            continue;
        }
        if (!creature_has(g, g->you, PROP_BLINDNESS)) {
            narrate(g, "{The item} on the altar {glows} {text} for a moment.", .item = item,
                    .text = blessing > 0 ? "light blue" : "black");
        }
        item->blessing = (int8_t)blessing;
        item->blessing_known = can_read_glow(g);
    }
}

bool abuse_altar(struct game *g, struct pos at)
{
    if (terrain_at(g, at) != TERRAIN_ALTAR) {
        return false;
    }
    enum alignment god = cell_at(g, at)->alignment;
    if (god == g->you->alignment) {
        god_speaks(g, god, "That is my altar, and thou of all people shouldst know it!");
        change_attribute(g, g->you, ATTRIBUTE_WISDOM, -1);
    } else {
        god_speaks(g, god, "I shall remember that, infidel.");
    }
    return true;
}
