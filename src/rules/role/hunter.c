/* The bullet mold, and point-blank shots. */
#include "rules/role/hunter.h"

#include "rules/body/harm.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/role/flair.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

enum { BLOOD_PERCENT = 30, FEWEST_BULLETS = 5, DOUBLED_AT = 13, REDOUBLED_AT = 22 };
/* The action of the shot itself, and the next. */
enum { ACTIONS_OPEN = 2 };

bool use_mold(struct game *g, struct item *tool)
{
    struct creature *you = g->you;
    if (you->hp.now * 100 <= you->hp.most * BLOOD_PERCENT || you->hp.now <= 1) {
        narrate(g, "You have no blood to spare.");
        return false;
    }
    if (is_inert(g, tool->kind)) {
        narrate(g, "Nothing happens.");
        return true;
    }
    narrate(g, "You open a vein over {item}.", .item = tool);
    harm(g, you, max(1, you->hp.now * BLOOD_PERCENT / 100), (struct cause){.what = item_as_killer(g, tool)});
    discover(g, tool);
    tool->blessing_known = true;
    struct item *bullets = item_new(g, OBJECT_BLOOD_BULLET);
    bullets->count = FEWEST_BULLETS << ((you->level >= DOUBLED_AT) + (you->level >= REDOUBLED_AT));
    bullets->blessing = tool->blessing;
    identify(g, bullets);
    hand_to_hero(g, bullets);
    deed(g, DEED_CAST_BULLETS, you);
    return true;
}

void open_guard(struct game *g, const struct creature *shooter, const struct item *missile, const struct item *launcher,
                const struct creature *target)
{
    if (!is_hero(g, shooter) || !creature_present(target) || distance(shooter->at, target->at) > 1 ||
        !flair(g, shooter, ASPECT_OPENING, missile, launcher)) {
        return;
    }
    if (g->hero.opened.id != target->self.id || g->hero.opening < ACTIONS_OPEN) {
        narrate(g, "{Who} {staggers}, wide open.", .who = target);
    }
    g->hero.opened = target->self;
    g->hero.opening = ACTIONS_OPEN;
}

bool guard_is_open(const struct game *g, const struct creature *attacker, const struct creature *target)
{
    return is_hero(g, attacker) && g->hero.opening > 0 && g->hero.opened.id == target->self.id;
}

void guard_recovers(struct game *g)
{
    g->hero.opening -= g->hero.opening > 0;
}
