/* Rubbing things on gray stones. */
#include "rules/item/handle.h"
#include "rules/role/madness.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

static const char scraping[] = "{heard}\"scritch, scritch\"{else}You feel it scrape.";

enum { SHATTER_ODDS = 5 };

static bool is_gem(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->class == CLASS_GEM && object_of(item)->material != MATERIAL_MINERAL;
}

/* The format for the mark that it leaves, with its color as the text. */
static const char *mark_of(const struct game *g, const struct item *stone, const struct item *item)
{
    enum material material = object_material(g, item->kind);
    bool assays = item_is(stone, QUALITY_ASSAYS);
    if (material == MATERIAL_GEMSTONE) {
        return assays ? "You see {text} streaks on the stone." : "You make {text} scratch marks on the stone.";
    }
    if (material == MATERIAL_GOLD || material == MATERIAL_SILVER) {
        return material == MATERIAL_GOLD ? "You make golden scratch marks on the stone."
                                         : "You make silvery scratch marks on the stone.";
    }
    if (is_metal(material) && assays) {
        return scraping;
    }
    if (material == MATERIAL_CLOTH) {
        return "The stone looks a little more polished now.";
    }
    return is_organic(material) ? "You leave a smudge on the stone." : "You make scratch marks on the stone.";
}

static const char *hue_of(const struct game *g, const struct item *item)
{
    static const char bright[] = "bright-";
    const char *name = name_of(&color_names, (int)object_glyph(g, item->kind, SPECIES_NONE).color);
    return starts_with(name, bright) ? name + sizeof bright - 1 : name;
}

static bool rub_on_stone(struct game *g, struct item *stone, struct item *item)
{
    if (item == stone && stone->count == 1) {
        narrate(g, "You can't rub {item} on itself.", .item = stone);
        return false;
    }
    bool testing = item_is(stone, QUALITY_ASSAYS) && is_gem(g, item);
    bool blind = creature_has(g, g->you, PROP_BLINDNESS);
    int blessing = item_blessing(g, stone);
    examine(g, stone);
    if (testing && blessing < 0 && one_in(g, SHATTER_ODDS)) {
        narrate(g, blind ? "You feel something shatter." : "A sharp crack shatters {text}{item}.", .item = item,
                .text = item->count > 1 ? "one of " : "");
        item_use_up(g, item);
        be_upset(g, g->you, UPSET_LOSS);
    } else if (blind) {
        narrate(g, scraping);
    } else if (creature_has(g, g->you, PROP_HALLUCINATION)) {
        narrate(g, "Oh wow, man: fractals!");
    } else if (testing && (blessing > 0 || (blessing == 0 && creature_has(g, g->you, PROP_GEM_LORE)))) {
        examine(g, item);
        discover(g, item);
        discover(g, stone);
        announce_item(g, item);
    } else {
        narrate(g, mark_of(g, stone, item), .text = hue_of(g, item));
    }
    return true;
}

bool use_touchstone(struct game *g, struct item *tool)
{
    struct item *item = ask_item(g, "rub on the stone", .likely = is_gem, .even_if_unlikely = true).item;
    return item && rub_on_stone(g, tool, item);
}
