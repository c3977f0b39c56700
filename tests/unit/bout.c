/* Setting up and resetting a fight. */
#include "tests/unit/bout.h"

#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "sense/sight.h"
#include "tests/common/test.h"
#include "world/position.h"

#include <string.h>

static const struct pos corner = {ARENA_LEFT + 10, ARENA_TOP + 4};

static void refresh(struct game *g, struct creature *creature, struct pos at)
{
    memset(creature->statuses, 0, sizeof creature->statuses);
    creature->hp = (struct health){BOUT_HP, BOUT_HP};
    creature->held_by.id = 0;
    creature->dozing = creature->hiding = creature->mind.waiting = false;
    if (!same_pos(creature->at, at)) {
        creature_move(g, creature, at);
    }
    properties_refresh(g, creature);
}

void bout_reset(struct bout *bout)
{
    struct game *g = bout->g;
    EACH (creature, other, creatures_now(g)) {
        if (other != bout->foe && !is_hero(g, other) && creature_present(other)) {
            creature_remove(g, other);
        }
    }
    memset(g->born, 0, sizeof g->born);
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute != ATTRIBUTE_COUNT; attribute++) {
        g->hero.attributes[attribute] = 12;
        g->hero.lost[attribute] = 0;
    }
    g->you->level = BOUT_LEVEL;
    g->hero.deaths = 0;
    if (!same_pos(g->you->at, corner)) {
        creature_lift(g, bout->foe);
        creature_move(g, g->you, corner);
        creature_move(g, bout->foe, step_toward(corner, EAST));
    }
    refresh(g, g->you, corner);
    refresh(g, bout->foe, step_toward(corner, EAST));
    world_sweep(g);
    sight_refresh(g);
    text_truncate(&arena_puppet(g)->told, 0);
}

void bout_swap(struct bout *bout, const char *species)
{
    struct game *g = bout->g;
    EACH (creature, other, creatures_now(g)) {
        if (!is_hero(g, other) && creature_present(other)) {
            creature_remove(g, other);
        }
    }
    memset(g->born, 0, sizeof g->born);
    creature_move(g, g->you, corner);
    bout->foe = arena_monster(g, species, step_toward(corner, EAST));
    bout->foe->level = form_of(bout->foe)->level;
    bout_reset(bout);
}

struct bout bout_with(const char *species)
{
    struct birth birth = test_birth(1);
    birth.exploring = true;
    struct bout bout = {.g = arena_new_for(&birth, NULL, NULL, NULL)};
    bout.g->you->role = ROLE_WIZARD; /* who is born with no resistance */
    bout_swap(&bout, species);
    return bout;
}

int suffer(struct bout *bout, enum damage damage)
{
    bout_reset(bout);
    const struct species_def *form = form_of(bout->foe);
    struct blow blow = {.attacker = bout->foe, .target = bout->g->you, .attack = form->attacks};
    while (blow.attack->damage != damage) {
        blow.attack++;
        assert_true(blow.attack < form->attacks + form->attack_count);
    }
    land(bout->g, &blow, roll_damage(bout->g, &blow));
    return BOUT_HP - bout->g->you->hp.now;
}

void assail(struct bout *bout)
{
    bout_reset(bout);
    bout->g->hero.aim = bout->foe->at;
    attack(bout->g, bout->g->you, bout->foe);
}
