/* Taking maps, spells and discoveries out of the hero's head. */
#include "rules/magic/amnesia.h"

#include "rules/magic/spells.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "world/chance.h"

static struct draw share_of(int count, int percent)
{
    return (struct draw){(count * percent + 50) / 100, count};
}

void forget_map(struct game *g, int percent)
{
    EACH_SQUARE (at) {
        if (percent >= 100 || chance(g, percent, 100)) {
            forget_square(g, at);
        }
    }
}

void forget_spells(struct game *g, int percent)
{
    int known = 0;
    EACH (spell, spell, &g->hero.spells) {
        known += spell_memory(g, spell) > 0;
    }
    struct draw draw = share_of(known, percent);
    draw.wanted = max(draw.wanted, 1);
    EACH (spell, spell, &g->hero.spells) {
        if (spell_memory(g, spell) > 0 && is_drawn(g, &draw)) {
            spell->fades_on = g->turn;
        }
    }
}

static bool is_remembered(const struct game *g, const struct place *place)
{
    return place->visited && !place->forgotten && place != here(g);
}

void forget_levels(struct game *g, int percent)
{
    int known = 0;
    EACH (place, place, &g->places) {
        known += is_remembered(g, place);
    }
    struct draw draw = share_of(known, percent);
    EACH (place, place, &g->places) {
        if (is_remembered(g, place) && is_drawn(g, &draw)) {
            place->forgotten = true;
            place->rooms = (struct room_kind_set){0};
            place->shops = (struct trade_set){0};
        }
    }
}

static bool is_discovered(const struct game *g, enum object kind)
{
    return object_look(g, kind) && (g->hero.discoveries[kind].known || g->hero.discoveries[kind].called);
}

void forget_discoveries(struct game *g, int percent)
{
    int known = 0;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        known += is_discovered(g, kind);
    }
    struct draw draw = share_of(known, percent);
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        struct discovery *discovery = &g->hero.discoveries[kind];
        if (is_discovered(g, kind) && is_drawn(g, &draw)) {
            discovery->known = discovery->from_birth = false;
            replace_string(&discovery->called, NULL);
        }
    }
}

void settle_amnesia(struct game *g)
{
    if (here(g)->forgotten) {
        forget_map(g, 100);
        here(g)->forgotten = false;
    }
}
