/* What each spirit asks before it will come. */
#include "rules/role/rite.h"

#include "rules/body/attributes.h"
#include "rules/faith/deed.h"
#include "rules/role/binder.h"
#include "rules/role/pen.h"
#include "rules/role/taboo.h"
#include "sense/narrate.h"

enum { HOARD_PER_LEVEL = 1000, CARRION_TURNS = 60 };

const char *bar_to_seal(struct game *g, struct pos at)
{
    if (square_is(g, at, FOOTING_SOLID) || square_is(g, at, FOOTING_LIQUID)) {
        return phrase(g, "You can't draw on the {text}.", .text = seeming_terrain_name(terrain_at(g, at)));
    }
    const struct engraving *old = engraving_at(g, at);
    if (old && writing_defs[old->writing].tangible) {
        return phrase(g, "There are words {text} there.", .text = writing_defs[old->writing].fixed);
    }
    return NULL;
}

void draw_seal(struct game *g, enum spirit spirit, struct pos at)
{
    engrave(g, at, WRITING_SEAL, spirit_defs[spirit].name);
}

bool can_address_seal(const struct game *g, struct pos at)
{
    const struct engraving *engraving = on_map(at) ? engraving_at(g, at) : NULL;
    return engraving && engraving->writing == WRITING_SEAL && creature_has(g, g->you, PROP_SPIRIT_BINDING);
}

static bool borders(const struct game *g, struct pos at, enum terrain terrain)
{
    bool found = terrain_at(g, at) == terrain;
    EACH_COMPASS_POINT (way) {
        found |= terrain_at(g, step_toward(at, way)) == terrain;
    }
    return found;
}

static bool borders_hole(const struct game *g, struct pos at)
{
    EACH_COMPASS_POINT (way) {
        struct pos beside = step_toward(at, way);
        if (on_map(beside) && cell_at(g, beside)->trap == TRAP_HOLE) {
            return true;
        }
    }
    return false;
}

static bool is_walled(const struct game *g, struct pos at, enum direction way)
{
    return square_is(g, step_toward(at, way), FOOTING_WALL);
}

static bool is_corner(const struct game *g, struct pos at)
{
    return room_at(g, at) && (is_walled(g, at, NORTH) || is_walled(g, at, SOUTH)) &&
           (is_walled(g, at, EAST) || is_walled(g, at, WEST));
}

static bool is_hoard(const struct game *g, struct pos at)
{
    const struct room *room = room_at(g, at);
    return (room && room->kind == ROOM_VAULT) ||
           count_items(&cell_at(g, at)->pile, OBJECT_GOLD_PIECE) >= (int64_t)HOARD_PER_LEVEL * g->you->level;
}

static bool has_carrion(const struct game *g, struct pos at)
{
    EACH (item, item, &cell_at(g, at)->pile) {
        if (item->kind == OBJECT_CORPSE && species_is(item->species, TRAIT_POISONOUS) &&
            g->turn - item->age >= CARRION_TURNS) {
            return true;
        }
    }
    return false;
}

static bool place_suits(const struct game *g, enum rite rite, struct pos at)
{
    switch (rite) {
    case RITE_FAR_FROM_ALTARS:
        return !level_has(g, TERRAIN_ALTAR);
    case RITE_IN_CORNER:
        return is_corner(g, at);
    case RITE_BY_WATER:
        return borders(g, at, TERRAIN_WATER);
    case RITE_BY_GREENERY:
        return borders(g, at, TERRAIN_TREE) || borders(g, at, TERRAIN_FOUNTAIN);
    case RITE_BY_HOLE:
        return borders_hole(g, at);
    case RITE_ON_HOARD:
        return is_hoard(g, at);
    case RITE_ON_CARRION:
        return has_carrion(g, at);
    case RITE_AMONG_MORTALS:
        return !is_afterlife(here(g)) && !level_is(g, LEVEL_OTHERWORLDLY);
    default:
        return true;
    }
}

static bool is_pledge(const struct pledge *pledge, const struct item *item)
{
    const struct object_def *object = object_of(item);
    return set_has(pledge->of, item->kind) || pledge->class == object->class ||
           (pledge->skill && pledge->skill == object->skill && object->use != USE_AMMO);
}

/* Finds one item for each of as many different pledges as the spirit asks for, and returns how many it found. */
static int find_pledges(const struct game *g, const struct spirit_def *def, struct pos at, struct item **found)
{
    int count = 0;
    for (int i = 0; i < def->pledge_count && count < def->pledged; i++) {
        found[count] = NULL;
        EACH (item, item, &cell_at(g, at)->pile) {
            bool fit = is_pledge(&def->pledges[i], item) && !(def->consumes && item_endures(item));
            found[count] = fit ? item : found[count];
        }
        count += found[count] != NULL;
    }
    return count;
}

static void exact_price(struct game *g, const struct spirit_def *def, struct pos at, struct item **pledges)
{
    for (int i = 0; def->consumes && i < def->pledged && pledges[i]; i++) {
        EACH (item, inner, items_now(g, &pledges[i]->contents)) {
            item_put_on_floor(g, inner, at);
        }
        item_use_up(g, pledges[i]);
    }
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (set_has(def->costs, attribute)) {
            forfeit_attribute(g, attribute);
        }
    }
}

/* Why there is no point in calling, or NULL. */
static const char *bar_to_calling(struct game *g, enum spirit spirit, const struct item *pen)
{
    if (!spirit || !knows_seal(g, spirit)) {
        return spirit ? "You don't know how that seal is spoken to." : "The seal is spoiled, and must be drawn afresh.";
    }
    if (pen) {
        return NULL;
    }
    if (g->hero.pacts[spirit].term > 0) {
        return phrase(g,
                      is_bound(g, spirit) ? "You have {text} already."
                                          : "There will be no answer from {text} for another {number} turn{s}.",
                      .text = spirit_defs[spirit].called, .number = g->hero.pacts[spirit].term);
    }
    if (spirits_bound(g) >= spirit_slots(g)) {
        return "There is no room in you for another spirit.";
    }
    return magic_works(g) ? NULL : "No voice carries from here to where the spirits are.";
}

bool address_seal(struct game *g, struct pos at)
{
    enum spirit spirit = (enum spirit)names_find(&spirit_names, engraving_at(g, at)->words);
    const struct spirit_def *def = &spirit_defs[spirit];
    struct item *pen = spirit && knows_seal(g, spirit) ? pen_offered(g, spirit) : NULL;
    const char *bar = bar_to_calling(g, spirit, pen);
    if (bar) {
        narrate(g, "{text}", .text = bar);
        return false;
    }
    struct item *pledges[COUNT_OF(def->pledges)] = {0};
    if (!place_suits(g, def->rite, at) || find_pledges(g, def, at, pledges) < def->pledged) {
        if (def->spiteful) {
            narrate(g, "Something comes, smells an altar, and takes it out on you!");
            erase_engraving(g, at);
            suffer_wrath(g, spirit);
        } else {
            narrate(g, "Nothing comes.  This seal must be drawn {text}.", .text = def->drawn);
        }
        return true;
    }
    if (!pen && !braves_binding(g, spirit)) {
        return false;
    }
    narrate(g, def->arrives);
    erase_engraving(g, at);
    exact_price(g, def, at, pledges);
    if (pen) {
        write_into(g, pen, spirit);
        return true;
    }
    bind_spirit(g, spirit);
    narrate(g, "You have bound {text}.", .text = def->name);
    deed(g, DEED_BIND_SPIRIT, g->you);
    return true;
}
