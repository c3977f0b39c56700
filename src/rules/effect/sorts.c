/* The sorts of creature that a step of a recipe, or a trap, may single out or spare. */
#include "rules/body/attributes.h"
#include "rules/effect/effect.h"
#include "rules/spawn/species.h"
#include "sense/discovery.h"

bool is_of_sort(const struct game *g, const struct creature *creature, enum sort sort)
{
    const struct item *helm = equipped(creature, SLOT_HELM);
    switch (sort) {
    case SORT_PLAYER:
        return is_hero(g, creature);
    case SORT_NATIVE:
        return is_native(g, creature->species);
    case SORT_HELMETED:
        return helm && is_metal(object_material(g, helm->kind));
    case SORT_GLOVED:
        return equipped(creature, SLOT_GLOVES);
    case SORT_BREATHLESS:
        return needs_no_air(g, creature);
    case SORT_UNDEAD:
        return creature_is(creature, TRAIT_UNDEAD);
    case SORT_LAWFUL:
        return creature->alignment == ALIGNMENT_LAWFUL;
    case SORT_UNHOLY:
        return creature->alignment == ALIGNMENT_CHAOTIC || is_evil(creature);
    case SORT_DEATHLESS:
        return is_evil(creature) || creature_is(creature, TRAIT_LIFELESS);
    case SORT_ACCURSED:
        return is_evil(creature) || creature_is(creature, TRAIT_WERE);
    case SORT_BLOODSUCKER:
        return creature_is(creature, TRAIT_VAMPIRE);
    case SORT_PHYSICIAN:
        return role_defs[creature->role].physician;
    case SORT_PERSON:
        return bodily_race(creature)->species || creature_is(creature, TRAIT_HUMAN);
    case SORT_HUGE:
        return form_of(creature)->size >= SIZE_HUGE;
    case SORT_SLIGHT:
        return form_of(creature)->size <= SIZE_SMALL || is_formless(creature);
    case SORT_WEB_WALKING:
        return creature_is(creature, TRAIT_SPINS_WEBS) || is_formless(creature);
    case SORT_WAITING:
        return creature->mind.waiting;
    case SORT_LAME:
        return wounded_legs(creature) > 0;
    default:
        return false;
    }
}
