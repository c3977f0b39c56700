/* Drawing lots, and the features of the terrain that offer them. */
#include "rules/terrain/feature.h"

#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/item/dip.h"
#include "rules/society/watch.h"
#include "rules/spawn/mkobj.h"
#include "sense/narrate.h"
#include "world/chance.h"

static enum lot random_lot(struct game *g, enum lottery lottery)
{
    enum lot chosen = LOT_NONE;
    int total = 0;
    for (enum lot lot = LOT_NONE + 1; lot < LOT_COUNT; lot++) {
        if (lot_defs[lot].of == lottery) {
            total += lot_defs[lot].weight;
            chosen = chance(g, lot_defs[lot].weight, total) ? lot : chosen;
        }
    }
    return chosen;
}

static bool is_to_be_had(const struct game *g, const struct lot_def *lot, const struct cell *cell)
{
    return !(lot->once && (cell->spent & flag_of(lot->once))) && !(lot->lucky && luck(g) <= 0);
}

/* What the level promises to the first who sits on a throne, if this is that sitting. */
static enum lot promised_lot(const struct game *g, enum lottery lottery, struct pos at)
{
    enum lot lot =
        lottery == terrain_defs[TERRAIN_THRONE].sitting ? special_defs[special_of(here(g))].throne : LOT_NONE;
    return is_to_be_had(g, &lot_defs[lot], cell_at(g, at)) ? lot : LOT_NONE;
}

void draw_lot(struct game *g, enum lottery lottery, struct creature *drawer, struct pos at, struct item *dipped)
{
    const struct lottery_def *def = &lottery_defs[lottery];
    enum lot promised = promised_lot(g, lottery, at);
    const struct lot_def *lot = &lot_defs[promised ? promised : random_lot(g, lottery)];
    while (!is_to_be_had(g, lot, cell_at(g, at))) {
        lot = &lot_defs[lot->otherwise];
    }
    if (lot->once) {
        cell_at(g, at)->spent |= flag_of(lot->once);
    }
    if (def->deed) {
        deed(g, def->deed, drawer);
    }
    narrate(g, "", .who = drawer, .self = lot->says);
    const char *cause = *lot->cause ? lot->cause : def->cause;
    struct origin origin = {.user = drawer, .what = *cause ? cause : "tempting fate", .at = at};
    if (dipped) {
        apply_recipe_to_item(g, lot->dippings, lot->dipping_count, &origin, dipped);
    }
    apply_effects(g, lot, &origin, drawer);
}

void remove_feature(struct game *g, const struct creature *user, struct pos at)
{
    enum offense offense = terrain_defs[terrain_at(g, at)].offense;
    set_terrain(g, at, TERRAIN_FLOOR);
    if (offense) {
        watch_objects(g, user, offense);
    }
}

void wear_feature(struct game *g, const struct creature *user, struct pos at)
{
    const struct terrain_def *def = &terrain_defs[terrain_at(g, at)];
    if (def->wears_out && one_in(g, def->wears_out)) {
        narrate(g, def->worn_out, .at = at, .regardless = same_pos(at, g->you->at));
        remove_feature(g, user, at);
    }
}

static void use_feature(struct game *g, enum lottery lottery, struct item *dipped)
{
    struct pos at = g->you->at;
    enum terrain terrain = terrain_at(g, at);
    bool promised = promised_lot(g, lottery, at);
    draw_lot(g, lottery, g->you, at, dipped);
    if (terrain_at(g, at) == terrain && !promised) {
        wear_feature(g, g->you, at);
    }
}

void drink_from_feature(struct game *g)
{
    const struct cell *cell = cell_at(g, g->you->at);
    const struct terrain_def *def = &terrain_defs[cell->terrain];
    bool magic = cell->enchanted && !(cell->spent & flag_of(KEEPSAKE_MAGIC)) && luck(g) >= 0 && magic_works(g);
    use_feature(g, magic ? def->magic_drink : def->drink, NULL);
}

void dip_in_feature(struct game *g, struct item *item)
{
    enum lottery lottery = terrain_defs[terrain_at(g, g->you->at)].dip;
    dip_in_water(g, item);
    if (creature_present(g->you) && !game_is_over(g)) {
        use_feature(g, lottery, item);
    }
}

void sit_on_feature(struct game *g)
{
    use_feature(g, terrain_defs[terrain_at(g, g->you->at)].sitting, NULL);
}

void stock_features(struct game *g)
{
    EACH_SQUARE (at) {
        struct cell *cell = cell_at(g, at);
        const struct terrain_def *def = &terrain_defs[cell->terrain];
        cell->enchanted = def->magic_in && one_in(g, def->magic_in);
        for (int goods = def->goods ? random_between(g, 0, def->goods) : 0; goods > 0; goods--) {
            struct item *item = make_item(g, random_object(g, CLASS_NONE));
            item->blessing = item->kind == OBJECT_GOLD_PIECE ? 0 : -1;
            item_bury(g, item, at);
        }
    }
}
