/* Making and removing creatures. */
#include "world/illusion.h"
#include "world/position.h"
#include "world/state.h"

struct creature *creature_new(struct game *g, enum species species)
{
    struct creature *creature = allocate(1, sizeof *creature);
    *creature = (struct creature){.self = {++g->last_id}, .species = species, .form = species, .hp = {1, 1}};
    index_put(&g->creatures, creature->self.id, creature);
    list_append(&g->level->creatures.any, creature);
    properties_refresh(g, creature);
    return creature;
}

struct creature *creature_of(const struct game *g, struct creature_ref ref)
{
    struct creature *creature = index_find(&g->creatures, ref.id);
    return creature && creature_present(creature) ? creature : NULL;
}

static void leave_relics(struct game *g, struct creature *creature)
{
    for (int i = creature->pack.count - 1; i >= 0 && on_map(creature->at); i--) {
        if (item_is(creature->pack.at[i], QUALITY_INDESTRUCTIBLE)) {
            item_put_on_floor(g, creature->pack.at[i], creature->at);
        }
    }
}

void creature_remove(struct game *g, struct creature *creature)
{
    leave_relics(g, creature);
    while (creature->pack.count > 0) {
        item_destroy(g, creature->pack.at[creature->pack.count - 1]);
    }
    creature_lift(g, creature);
    creature->dead = true;
    g->departures++;
}

void creature_depart(struct game *g, struct creature *creature, int place, enum arrival arrival)
{
    if (creature->illusory) {
        creature_dispel(g, creature);
        return;
    }
    /* The hero's square is still wanted, to tell who is near enough to follow. */
    if (!is_hero(g, creature)) {
        if (place != g->place && (!g->you || place != g->you->destination)) {
            leave_relics(g, creature);
        }
        creature_lift(g, creature);
        g->departures++;
    }
    creature->origin = g->place;
    creature->destination = place;
    creature->arrival = arrival;
}

void creature_set_form(struct game *g, struct creature *creature, enum species form, int hp)
{
    if (in_own_form(creature)) {
        creature->own_hp = creature->hp;
    }
    creature->form = form;
    creature->hp = (struct health){hp, hp};
    if (form == creature->species) {
        creature->hp = creature->own_hp;
        creature->own_hp = (struct health){0};
    }
    properties_refresh(g, creature);
}

struct item *leash_of(const struct game *g, const struct creature *pet)
{
    struct item *leash = pet->tameness && creature_present(pet) ? item_of(g, pet->pet.leash) : NULL;
    return leash && leash->holder.id == g->hero.self.id && object_of(leash)->service == SERVICE_LEASH ? leash : NULL;
}

struct creature *leashed_by(const struct game *g, const struct item *leash)
{
    if (object_of(leash)->service != SERVICE_LEASH) {
        return NULL;
    }
    EACH (creature, pet, &g->level->creatures) {
        if (leash_of(g, pet) == leash) {
            return pet;
        }
    }
    return NULL;
}
