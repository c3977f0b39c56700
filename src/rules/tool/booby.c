/* Springing trapped boxes and doors. */
#include "rules/tool/booby.h"

#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/terrain/door.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* The trap works if a roll of LOTS plus Luck is at most WORKS. Its severity is then below LOTS less Luck. */
enum { LOTS = 13, WORKS = 7, FREAK_ODDS = 20, FREAK_LOTS = 26 };
enum { CHARGE_DIE = 5, CHARGE_RADIUS = 7 };

static const struct booby_trap_def *trap_of_severity(int severity)
{
    enum booby_trap trap = BOOBY_TRAP_COUNT - 1;
    while (booby_trap_defs[trap].severity > severity) {
        trap--;
    }
    return &booby_trap_defs[trap];
}

bool spring_box(struct game *g, struct item *box)
{
    if (!box->trapped) {
        return false;
    }
    box->trapped = false;
    disturb(g);
    narrate(g, "You trigger a trap!");
    if (random_below(g, LOTS + luck(g)) > WORKS) {
        narrate(g, "But luckily {text}!", .text = trap_of_severity(random_below(g, FREAK_LOTS))->fizzles);
        return true;
    }
    int lots = one_in(g, FREAK_ODDS) ? FREAK_LOTS : LOTS - luck(g);
    const struct booby_trap_def *trap = trap_of_severity(random_below(g, lots));
    struct origin origin = {.what = *trap->cause ? trap->cause
                                                 : phrase(g, "an exploding {text}", .text = object_of(box)->name)};
    narrate(g, trap->springs, .item = box, .regardless = true);
    if (trap->explodes) {
        make_noise(g, item_pos(g, box), CHARGE_RADIUS);
        item_destroy(g, box);
    }
    apply_effects(g, trap, &origin, g->you);
    return true;
}

void blow_up_on(struct game *g, struct creature *victim, const char *what)
{
    int damage = roll_die(g, CHARGE_DIE + max(0, here(g)->depth) / 2);
    make_noise(g, victim->at, CHARGE_RADIUS);
    status_extend(g, victim, STATUS_STUNNED, damage);
    harm(g, victim, damage, (struct cause){.what = what});
}

void break_lock(struct game *g, struct item *box)
{
    deed(g, DEED_FORCE_ENTRY, g->you);
    box->locked = false;
    box->lock_broken = true;
    spring_box(g, box);
}

bool spring_door(struct game *g, struct creature *meddler, struct pos at)
{
    if (!cell_at(g, at)->rigged) {
        return false;
    }
    wreck_door(g, at, TERRAIN_DOORWAY);
    if (is_hero(g, meddler)) {
        narrate(g, "{heard}KABOOM!!  The door was booby-trapped!{else}The door explodes.  It was booby-trapped!");
        disturb(g);
    } else {
        narrate(g, "{heard}KABOOM!!  You see a door explode.{else}You see a door explode.", .at = at,
                .unseen = "You hear a nearby explosion.", .distant = "You hear a distant explosion.");
    }
    blow_up_on(g, meddler, "an exploding door");
    return true;
}
