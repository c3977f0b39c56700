/* The chosen weapon. */
#include "rules/role/kensei.h"

#include "rules/body/skills.h"

enum { FIRST_ACCURACY = 2, LEVELS_PER_ACCURACY = 3, LEVELS_PER_DAMAGE = 5, LEVELS_PER_PARRY = 6, ALIEN_WEAPON = -4 };

enum object weapon_chosen_for(struct character character)
{
    const struct role_def *role = &role_defs[character.role];
    for (const struct vocation *one = role->vocations; one < role->vocations + role->chosen_count; one++) {
        if (one->race == character.race && (!one->aligned || one->aligned == character.alignment)) {
            return one->weapon;
        }
    }
    return OBJECT_NONE;
}

bool is_chosen_weapon(const struct creature *wielder, const struct item *weapon)
{
    return weapon && weapon->kind == wielder->chosen_weapon;
}

bool is_alien_weapon(const struct creature *wielder, const struct item *weapon)
{
    return wielder->chosen_weapon && weapon && object_of(weapon)->use && !is_chosen_weapon(wielder, weapon);
}

static bool is_mastered(const struct creature *wielder, const struct item *weapon)
{
    return is_chosen_weapon(wielder, weapon) && !equipped(wielder, SLOT_SHIELD);
}

int mastery_to_hit(const struct creature *wielder, const struct item *weapon)
{
    if (is_alien_weapon(wielder, weapon)) {
        return ALIEN_WEAPON;
    }
    return is_mastered(wielder, weapon) ? FIRST_ACCURACY + wielder->level / LEVELS_PER_ACCURACY : 0;
}

int mastery_damage(const struct creature *wielder, const struct item *weapon)
{
    return is_mastered(wielder, weapon) ? wielder->level / LEVELS_PER_DAMAGE : 0;
}

int parrying(const struct game *g, const struct creature *wielder)
{
    if (!wielder->chosen_weapon || !is_mastered(wielder, equipped(wielder, SLOT_WEAPON)) ||
        equipped(wielder, SLOT_SUIT)) {
        return 0;
    }
    int rank = 1 + ranks_above_unskilled(g, wielder, object_defs[wielder->chosen_weapon].skill);
    return 1 + wielder->level / LEVELS_PER_PARRY + rank;
}

bool is_still(const struct game *g, const struct creature *wielder)
{
    return is_hero(g, wielder) && g->hero.last_motion == DIRECTION_SELF &&
           is_chosen_weapon(wielder, equipped(wielder, SLOT_WEAPON));
}
