/* Breath is a ray like any other; venom flies straight, and stops at what it hits. */
#include "rules/combat/breath.h"

#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/item/handle.h"
#include "rules/magic/bolt.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { VENOM_RANGE = 7, VENOM_EDGE = 8, VENOM_DIE = 20 };

static const struct breath_def *breath_for(struct game *g, enum damage damage)
{
    for (enum breath breath = BREATH_NONE + 1; breath != BREATH_COUNT; breath++) {
        if (breath_defs[breath].damage == damage) {
            return &breath_defs[breath];
        }
    }
    const struct breath_def *any = NULL;
    while (!any || any->rare) {
        any = &breath_defs[roll_die(g, BREATH_COUNT - 1)];
    }
    return any;
}

static void send(struct game *g, struct creature *sender, const struct breath_def *breath, struct dice dice,
                 enum direction direction)
{
    struct bolt bolt = {.steps = breath->effects,
                        .count = breath->effect_count,
                        .aim = AIM_RAY,
                        .ray = breath->ray,
                        .range = form_of(sender)->carry,
                        .to_hit = form_of(sender)->accuracy,
                        .piercing = breath->rare};
    send_bolt(g, &bolt, (struct origin){.user = sender, .direction = direction, .dice = dice, .power = sender->level});
}

void send_blast(struct game *g, struct creature *sender, const struct attack *attack, enum direction direction)
{
    send(g, sender, breath_for(g, attack->damage), attack_dice(sender, attack), direction);
}

void breathe(struct game *g, struct creature *breather, enum direction direction)
{
    const struct attack *attack = attack_by(breather, DELIVERY_BREATH);
    if (!attack) {
        return;
    }
    if (is_cancelled(g, breather)) {
        narrate(g, "{Who} {coughs}.", .who = breather, .unseen = "You hear a cough.");
        return;
    }
    const struct breath_def *breath = breath_for(g, attack->damage);
    narrate(g, "{Who} {breathes} {text}!", .who = breather, .text = breath->name);
    send(g, breather, breath, attack_dice(breather, attack), direction);
}

static const struct venom_def *venom_for(enum damage damage)
{
    for (enum venom venom = VENOM_NONE + 1; venom != VENOM_COUNT; venom++) {
        if (venom_defs[venom].damage == damage) {
            return &venom_defs[venom];
        }
    }
    return &venom_defs[VENOM_NONE + 1];
}

static bool venom_meets(struct game *g, struct creature *spitter, const struct venom_def *venom,
                        struct creature *target)
{
    bool hits = target == engulfer_of(g, spitter) || roll_die(g, VENOM_DIE) < VENOM_EDGE + armor_class(g, target);
    narrate(g, hits ? "The splash of venom hits {who}!" : "The splash of venom misses {who}.", .who = target);
    provoke(g, spitter, target);
    if (hits) {
        struct origin origin = {.user = spitter, .what = phrase(g, "a splash of {text}", .text = venom->name)};
        apply_effects(g, venom, &origin, target);
    }
    return hits;
}

static void venom_flies(struct game *g, struct creature *spitter, const struct venom_def *venom,
                        enum direction direction)
{
    struct pos at = step_toward(spitter->at, direction);
    for (int range = VENOM_RANGE; range > 0 && !is_airtight(g, at); range--) {
        flash(g, at, (struct glyph){.symbol = '.', .color = venom->color}, false);
        struct creature *target = creature_at(g, at);
        if (target && venom_meets(g, spitter, venom, target)) {
            break;
        }
        at = step_toward(at, direction);
    }
    flash_end(g);
}

void spit(struct game *g, struct creature *spitter, enum direction direction)
{
    const struct attack *attack = attack_by(spitter, DELIVERY_SPIT);
    if (!attack) {
        return;
    }
    if (is_cancelled(g, spitter)) {
        narrate(g, "A dry rattle comes from {who's} {throat}.", .who = spitter, .unseen = "You hear a dry rattle.");
        return;
    }
    narrate(g, "{Who} {spits} venom!", .who = spitter);
    if (engulfer_of(g, spitter)) {
        venom_meets(g, spitter, venom_for(attack->damage), engulfer_of(g, spitter));
    } else {
        venom_flies(g, spitter, venom_for(attack->damage), direction);
    }
}
