/* Harmony and counter-song. */
#include "rules/role/chorus.h"

#include "rules/tool/music.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { CHORUS_RANGE = 5 };

static bool is_cast_for(const struct vocal_part *part, const struct creature *singer)
{
    return set_has(part->named, singer->form) || strchr(part->class, form_of(singer)->symbol.symbol) ||
           (part->being && creature_is(singer, part->being));
}

static const struct vocal_part *part_for(const struct choir_def *choir, const struct creature *singer,
                                         enum object instrument)
{
    for (const struct vocal_part *part = choir->parts; part < choir->parts + choir->part_count; part++) {
        bool any = !set_has_any(part->to);
        if ((any || set_has(part->to, instrument)) && is_cast_for(part, singer)) {
            return part;
        }
    }
    return NULL;
}

static bool is_in_voice(const struct game *g, const struct creature *singer)
{
    return creature_present(singer) && !is_hero(g, singer) && distance(singer->at, g->you->at) <= CHORUS_RANGE &&
           !creature_has(g, singer, PROP_HELPLESSNESS) && !creature_has(g, singer, PROP_CONFUSION) &&
           !creature_has(g, singer, PROP_DEAFNESS);
}

int chorus(struct game *g, enum choir choir, const struct item *instrument, bool aloud)
{
    const struct choir_def *def = &choir_defs[choir];
    int total = 0;
    EACH (creature, singer, &g->level->creatures) {
        bool willing = choir == CHOIR_HARMONY ? singer->tameness > 0 : !singer->peaceful;
        const struct vocal_part *part = part_for(def, singer, plain_instrument(instrument));
        if (!willing || !part || !is_in_voice(g, singer)) {
            continue;
        }
        total += part->times * max(def->least, singer->level) + roll(g, part->flourish);
        if (aloud) {
            narrate(g, def->sings, .who = singer, .unseen = "You hear another voice take up your tune.");
        }
    }
    return total;
}
