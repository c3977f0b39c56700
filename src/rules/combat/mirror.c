/* Fighting with an image of the hero's weapon. */
#include "rules/combat/blow.h"
#include "sense/narrate.h"

/* It has the shape and the magic of the original, but no coating to use up, and nothing that befalls it matters. */
static struct item *image_of(struct game *g, const struct item *weapon)
{
    struct item *image = item_new(g, weapon->kind);
    image->artifact = weapon->artifact;
    image->brand = weapon->brand;
    image->lesser_brand = weapon->lesser_brand;
    image->blessing = weapon->blessing;
    image->enchantment = weapon->enchantment;
    image->erosion = weapon->erosion;
    image->corrosion = weapon->corrosion;
    image->waxing = weapon->waxing;
    image->charges = weapon->charges;
    image->lit = weapon->lit;
    image->seen = weapon->seen;
    return image;
}

struct item *mirrored_weapon(struct game *g, const struct creature *attacker)
{
    const struct item *weapon = equipped(g->you, SLOT_WEAPON);
    if (!weapon || object_of(weapon)->use != USE_MELEE || is_hero(g, attacker)) {
        return NULL;
    }
    narrate(g, "{Who} {forms} an image of {item}.", .who = attacker, .item = weapon);
    return image_of(g, weapon);
}
