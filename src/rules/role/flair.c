/* Adding up flairs. */
#include "rules/role/flair.h"

#include "rules/body/skills.h"
#include "rules/body/status.h"

static bool suits_weapon(const struct flair *flair, const struct item *weapon, const struct item *launcher)
{
    enum object kind = weapon ? weapon->kind : OBJECT_NONE;
    const struct object_def *def = &object_defs[kind];
    return (!flair->skill || flair->skill == def->skill) && (!flair->edge || set_has(def->edge, flair->edge)) &&
           (set_has(flair->weapon, kind) || !set_has_any(flair->weapon)) && (!flair->shot || launcher) &&
           (!flair->launcher || (launcher && flair->launcher == launcher->kind));
}

static bool suits_wielder(const struct game *g, const struct flair *flair, const struct creature *wielder)
{
    return wielder->level >= flair->from && !(flair->sole && wielder->two_weapons) &&
           !(flair->no_shield && equipped(wielder, SLOT_SHIELD)) &&
           (!flair->adept_in || skill_grade(g, wielder, flair->adept_in) >= flair->at) &&
           (!flair->during || has_status(wielder, flair->during)) &&
           (!flair->having || creature_has(g, wielder, flair->having));
}

int flair(const struct game *g, const struct creature *creature, enum aspect aspect, const struct item *weapon,
          const struct item *launcher)
{
    const struct role_def *role = &role_defs[creature->role];
    const struct race_def *race = bodily_race(creature);
    int total = 0;
    for (int i = 0; i < role->flair_count + race->flair_count; i++) {
        const struct flair *one = i < role->flair_count ? &role->flairs[i] : &race->flairs[i - role->flair_count];
        if (one->aspect == aspect && suits_weapon(one, weapon, launcher) && suits_wielder(g, one, creature)) {
            total += one->amount;
        }
    }
    for (int spirit = SPIRIT_NONE; set_has_any(creature->spirits) && spirit < SPIRIT_COUNT; spirit++) {
        const struct spirit_def *def = &spirit_defs[spirit];
        for (int i = 0; set_has(creature->spirits, spirit) && i < def->flair_count; i++) {
            total += def->flairs[i].aspect == aspect && suits_weapon(&def->flairs[i], weapon, launcher)
                         ? def->flairs[i].amount
                         : 0;
        }
    }
    return total;
}

bool takes_both_hands(const struct game *g, const struct creature *wielder, const struct item *weapon)
{
    bool in_melee = object_of(weapon)->use == USE_MELEE;
    return item_is(weapon, QUALITY_TWO_HANDED) && !(in_melee && flair(g, wielder, ASPECT_ONE_HAND, weapon, NULL));
}
