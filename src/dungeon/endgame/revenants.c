/* Bringing back a sample of what the hero has killed, from the first level to the last. */
#include "dungeon/endgame/endgame.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* With so many hostiles about, the next is half as likely to come. */
enum { CROWD = 6 };
enum { NEAREST = 3, FARTHEST = 7 };

/* How far along the hero's road a depth lies. The Planes are above the Surface, but come after the greatest depth. */
static int mileage(const struct game *g, int depth)
{
    return depth >= 0 ? depth : g->hero.deepest - depth;
}

/* The Endgame is itself the end of the road, and so its own kills fall to no beat. */
static int beat_of(const struct game *g, const struct tally *tally)
{
    return mileage(g, tally->depth) * (ENDGAME_BEATS - 1) / mileage(g, here(g)->depth);
}

/* What never stays dead would never let the level be cleared. */
static int count_in_beat(const struct game *g, const struct tally *tally, int beat)
{
    bool fit = !is_genocided(g, tally->species) && !species_is(tally->species, TRAIT_RIDER);
    return fit && tally->depth != here(g)->depth && beat_of(g, tally) == beat ? tally->count : 0;
}

static void enlist(struct game *g, const struct tally *tally)
{
    struct tally_list *returning = &g->epilogue.returning;
    struct tally *revenant = allocate(1, sizeof *revenant);
    *revenant = (struct tally){.species = tally->species, .depth = tally->depth, .count = 1};
    int place = returning->count;
    while (place > 0 && mileage(g, returning->at[place - 1]->depth) > mileage(g, tally->depth)) {
        place--;
    }
    list_insert(&returning->any, place, revenant);
}

static enum species discharge_first(struct game *g)
{
    struct tally *first = g->epilogue.returning.at[0];
    enum species species = first->species;
    list_remove_at(&g->epilogue.returning.any, 0);
    free(first);
    return species;
}

void muster_revenants(struct game *g, int beat)
{
    while (g->epilogue.returning.count > 0) {
        discharge_first(g);
    }
    struct draw draw = {.wanted = destiny_defs[g->epilogue.destiny].sample};
    EACH (tally, tally, &g->hero.kills) {
        draw.left += count_in_beat(g, tally, beat);
    }

    EACH (tally, tally, &g->hero.kills) {
        for (int count = count_in_beat(g, tally, beat); count > 0 && draw.wanted > 0; count--) {
            if (is_drawn(g, &draw)) {
                enlist(g, tally);
            }
        }
    }
}

int count_hostiles(const struct game *g)
{
    int count = 0;
    EACH (creature, monster, &g->level->creatures) {
        count += creature_present(monster) && !monster->peaceful && !is_hero(g, monster);
    }
    return count;
}

static struct pos square_in_view(struct game *g)
{
    struct area ring = {0};
    EACH_SQUARE (at) {
        if (distance(at, g->you->at) >= NEAREST && distance(at, g->you->at) <= FARTHEST) {
            area_add(&ring, at);
        }
    }
    return random_square_of(g, &ring);
}

void revenants_turn(struct game *g)
{
    if (g->epilogue.returning.count == 0 || !chance(g, CROWD, CROWD + count_hostiles(g))) {
        return;
    }
    struct spawn spawn = {discharge_first(g), square_in_view(g), .hostile = true, .again = true};
    /* There is only one of whatever such a one had. */
    spawn.no_gear = species_is(spawn.species, TRAIT_UNIQUE);
    struct creature *revenant = makemon(g, spawn);
    if (revenant) {
        revenant->mind.waiting = false;
        narrate(g, "{A who} {steps} out of your past.", .who = revenant);
    }
}
