/* The pet that a hero starts with. */
#include "play/first_pet.h"

#include "play/kit.h"
#include "rules/body/experience.h"
#include "rules/role/phantom.h"
#include "rules/spawn/makemon.h"
#include "world/chance.h"

static const char *name_from_player(const struct birth *birth, enum species species)
{
    switch (species_defs[species].sound) {
    case SOUND_MEW:
        return birth->cat_name;
    case SOUND_BARK:
        return birth->dog_name;
    case SOUND_NEIGH:
        return birth->horse_name;
    default:
        return NULL;
    }
}

/* It starts out as green as the hero, and slower. */
static void swear_in(struct game *g, struct creature *pet, const struct variant_def *variant)
{
    enum { RETAINER_LEVEL = 2, HIT_DIE = 8, LOYALTY = 20 };
    pet->level = RETAINER_LEVEL;
    pet->hp.now = pet->hp.most = HIT_DIE * (RETAINER_LEVEL - 1) + roll_die(g, HIT_DIE);
    pet->tameness = LOYALTY;
    set_add(pet->intrinsics, PROP_SLOWNESS);
    issue_pet_kit(g, pet, variant);
    properties_refresh(g, pet);
}

struct creature *make_first_pet(struct game *g)
{
    struct companion choice = g->birth.no_pet ? (struct companion){0} : choose_pet(g);
    struct creature *pet =
        choice.species ? makemon(g, (struct spawn){choice.species, g->you->at, .tame = true, .no_gear = true}) : NULL;
    if (!pet) {
        return NULL;
    }
    const char *name = name_from_player(&g->birth, choice.species);
    replace_string(&pet->name, name || !*choice.named ? name : choice.named);
    if (choice.saddled) {
        item_set_slot(g, item_put_in_pack(g, item_new(g, OBJECT_SADDLE), pet), SLOT_SADDLE);
    }
    EACH_VARIANT (variant, g->birth.character) {
        if (variant->pet_kit_count > 0) {
            swear_in(g, pet, variant);
        }
    }
    adopt_phantom(g, pet);
    if (choice.grown) {
        gain_level(g, pet);
    }
    return pet;
}
