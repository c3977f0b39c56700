/* What the hero might think of doing with an item. It goes by what the item is supposed to be. */
#include "lore.h"

#include "sense/clues.h"

static void allow(struct command_kind_set *uses, enum command_kind command, bool allowed)
{
    bits_assign(uses->bits, command, allowed);
}

static void allow_by_kind(const struct game *g, const struct item *guess, bool recognized,
                          struct command_kind_set *uses)
{
    const struct object_def *def = object_of(guess);
    enum service service = def->class == CLASS_POTION && !recognized ? SERVICE_NONE : applied_as(g, guess)->service;
    allow(uses, COMMAND_APPLY, service || def->class == CLASS_WAND);
    allow(uses, COMMAND_EAT, def->class == CLASS_FOOD);
    allow(uses, COMMAND_QUAFF, def->class == CLASS_POTION);
    allow(uses, COMMAND_READ, def->class == CLASS_SCROLL || def->class == CLASS_SPELLBOOK);
    allow(uses, COMMAND_ZAP, def->class == CLASS_WAND);
    allow(uses, COMMAND_ENGRAVE,
          def->writes || def->class == CLASS_WAND || def->class == CLASS_GEM || def->use == USE_MELEE);
    allow(uses, COMMAND_RUB, item_is(guess, QUALITY_LAMP) || service == SERVICE_ASSAY);
    allow(uses, COMMAND_TIP, service == SERVICE_CONTAIN || item_is(guess, QUALITY_BOTTOMLESS));
    allow(uses, COMMAND_INVOKE, guess->artifact);
    allow(uses, COMMAND_OFFER,
          terrain_at(g, g->you->at) == TERRAIN_ALTAR &&
              (guess->kind == OBJECT_CORPSE || item_is(guess, QUALITY_DECEPTIVE)));
}

struct command_kind_set view_item_uses(const struct game *g, struct item_ref ref)
{
    struct command_kind_set uses = {0};
    struct item_view view;
    if (!view_item(g, ref, &view) || !view.letter) {
        return uses;
    }
    struct item guess = supposed_item(g, item_of(g, ref));
    bool worn = item_is_worn(&guess);
    bool armor = view.class == CLASS_ARMOR;
    bool coins = view.class == CLASS_COIN;
    allow_by_kind(g, &guess, view.kind, &uses);
    allow(&uses, armor ? COMMAND_WEAR : COMMAND_PUT_ON, object_of(&guess)->slot && !worn);
    allow(&uses, armor ? COMMAND_TAKE_OFF : COMMAND_REMOVE, worn);
    allow(&uses, COMMAND_WIELD, !worn && !coins);
    allow(&uses, COMMAND_SWAP, view.slot == SLOT_ALTERNATE);
    allow(&uses, COMMAND_QUIVER,
          !worn && (view.slot == SLOT_QUIVER || view.class == CLASS_WEAPON || view.class == CLASS_GEM));
    allow(&uses, COMMAND_FIRE, view.slot == SLOT_QUIVER);
    allow(&uses, COMMAND_THROW, !worn);
    allow(&uses, COMMAND_DROP, !worn);
    allow(&uses, COMMAND_DIP, !coins);
    allow(&uses, COMMAND_NAME, !coins);
    allow(&uses, COMMAND_ADJUST, !coins);
    return uses;
}
