/* Poisoned missiles. */
#include "rules/combat/attack.h"
#include "rules/item/dip.h"
#include "tests/common/arena.h"
#include "tests/common/span.h"
#include "tests/common/test.h"

enum { HEALTH = 1000, HITS = 1000 };

struct volley {
    int killed, worn_off;
    struct span damage;
};

static struct volley pelt(struct game *g, const char *species, const char *missile)
{
    struct volley volley = {.damage = NO_SPAN};
    struct item *dart = arena_give(g, g->you, missile, SLOT_NONE);
    bool poisoned = dart->poisoned;
    for (int hits = 0; hits < HITS;) {
        struct creature *target = arena_monster(g, species, step_toward(g->you->at, EAST));
        target->hp = (struct health){HEALTH, HEALTH};
        dart->poisoned = poisoned;
        hits += missile_attack(g, g->you, dart, NULL, target);
        volley.worn_off += poisoned && !dart->poisoned;
        volley.killed += !creature_present(target);
        if (creature_present(target)) {
            if (target->hp.now < HEALTH) {
                widen(&volley.damage, HEALTH - target->hp.now);
            }
            creature_remove(g, target);
        }
        text_truncate(&arena_puppet(g)->told, 0);
        world_sweep(g);
    }
    return volley;
}

static bool takes_poison(struct game *g, const char *description)
{
    struct item *stack = arena_give(g, g->you, description, SLOT_NONE);
    int count = stack->count;
    dip_in_potion(g, stack, arena_give(g, g->you, "uncursed potion of sickness", SLOT_NONE));
    assert_int_equal(stack->count, count);
    assert_int_equal(!find_item(&g->you->pack, OBJECT_POTION_OF_SICKNESS), stack->poisoned);
    bool poisoned = stack->poisoned;
    empty_pack(g, g->you);
    return poisoned;
}

TEST(poisoned_missiles_can_kill_outright)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_true(takes_poison(g, "20 arrows") && takes_poison(g, "20 crossbow bolts"));
    assert_true(takes_poison(g, "20 darts") && takes_poison(g, "20 shuriken"));
    assert_false(takes_poison(g, "mace") || takes_poison(g, "20 rocks"));

    struct volley plain = pelt(g, "jackal", "+0 dart");
    struct volley venomous = pelt(g, "jackal", "poisoned +0 dart");
    struct volley wasted = pelt(g, "kobold zombie", "poisoned +0 dart");
    assert_int_equal(plain.killed + wasted.killed, 0);
    assert_in_range(venomous.killed, 66, 134);
    assert_in_range(venomous.worn_off, 66, 134);
    assert_span(venomous.damage, plain.damage.least + 1, plain.damage.most + 6);
    assert_span(wasted.damage, plain.damage.least, plain.damage.most);
    arena_free(g);
}
