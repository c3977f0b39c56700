/* Taking aim. All that is asked here goes by what the hero perceives and remembers. */
#include "rules/combat/aim.h"

#include "base/area.h"
#include "rules/body/prudence.h"
#include "rules/effect/quake.h"
#include "rules/faith/vows.h"
#include "rules/magic/bolt.h"
#include "sense/ask.h"
#include "sense/course.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

#include <limits.h>

static bool braves_harm_to(struct game *g, const struct area *squares)
{
    const struct creature *friend = NULL;
    bool anyone = false;
    EACH_SQUARE_IN (at, squares) {
        const struct creature *there = same_pos(at, g->you->at) ? NULL : creature_at(g, at);
        if (!there || !hero_perceives(g, there)) {
            continue;
        }
        anyone = true;
        bool amiable = (there->peaceful || there->tameness > 0) && !creature_has(g, g->you, PROP_HALLUCINATION);
        friend = amiable && !friend ? there : friend;
    }
    bool own = friend && friend->tameness > 0;
    const char *warning = own ? "You may hit {your whom}.  Go ahead?" : "You may hit {whom}.  Go ahead?";
    if (friend && !confirm(g, TOPIC_BYSTANDER, phrase(g, warning, .who = g->you, .whom = friend))) {
        return false;
    }
    return !anyone || braves_conduct(g, DEED_KILL);
}

static struct area squares_swept(const struct game *g, struct shot shot, enum direction direction)
{
    struct pos course[LONGEST_SHOT];
    struct area swept = {0};
    for (int i = expected_course(g, shot, direction, course) - 1; i >= 0; i--) {
        area_add(&swept, course[i]);
    }
    return swept;
}

static bool braves_transmuting(struct game *g, struct area swept, enum direction direction)
{
    area_add(&swept, direction == DIRECTION_DOWN ? g->you->at : NOWHERE);
    EACH_SQUARE_IN (at, &swept) {
        if (cell_at(g, at)->memory.item) {
            return braves_conduct(g, DEED_POLYMORPH_ITEM);
        }
    }
    return true;
}

static bool braves_shot(struct game *g, struct shot shot, enum object kind, enum direction direction)
{
    if (direction == DIRECTION_SELF) {
        return braves_dose(g, kind);
    }
    struct area swept = squares_swept(g, shot, direction);
    return (shot.kindly || braves_harm_to(g, &swept)) &&
           (!object_has_effect(kind, EFFECT_POLYMORPH) || braves_transmuting(g, swept, direction));
}

static enum direction aim(struct game *g, struct shot shot, enum object kind)
{
    struct question question = {QUESTION_DIRECTION, .prompt = "In what direction?", .shot = shot};
    for (;;) {
        enum direction direction = ask(g, question).direction;
        if (!direction || braves_shot(g, shot, kind, direction)) {
            return direction;
        }
    }
}

enum direction aim_shot(struct game *g, struct shot shot)
{
    return aim(g, shot, OBJECT_NONE);
}

enum direction aim_ray(struct game *g)
{
    return aim_shot(g, (struct shot){.range = LONGEST_BOLT, .bounces = true});
}

enum direction aim_magic(struct game *g, enum object kind)
{
    struct bolt bolt = bolt_of(&object_defs[kind]);
    return aim(g, (struct shot){LONGEST_BOLT, bolt.aim == AIM_RAY, bolt.benign || bolt.aim == AIM_BORE}, kind);
}

enum direction aim_item(struct game *g, const struct item *item)
{
    return aim_magic(g, item_kind_known(g, item) ? item->kind : OBJECT_NONE);
}

struct area sighted_within(const struct game *g, int least, int most)
{
    struct area squares = {0};
    EACH_SQUARE_IN (at, &g->sight.visible) {
        int span = distance_squared(at, g->you->at);
        if (span >= least && span <= most && !terrain_is(cell_at(g, at)->memory.terrain, FOOTING_SOLID)) {
            area_add(&squares, at);
        }
    }
    return squares;
}

struct area sighted_nearby(const struct game *g, int steps)
{
    struct area near = area_widened(area_at(g->you->at), steps);
    return area_overlap(sighted_within(g, 0, INT_MAX), &near);
}

bool braves_blast(struct game *g, struct pos center, int radius)
{
    struct area squares = area_widened(area_at(center), radius);
    return braves_harm_to(g, &squares);
}

bool braves_course(struct game *g, struct shot shot, enum direction direction)
{
    return braves_shot(g, shot, OBJECT_NONE, direction);
}

bool braves_outburst(struct game *g, const struct item *item)
{
    enum object kind = item_kind_known(g, item) ? item->kind : OBJECT_NONE;
    if (object_has_effect(kind, EFFECT_QUAKE)) {
        return braves_blast(g, g->you->at, quake_radius(g->you));
    }
    bool bursts = object_has_effect(kind, EFFECT_ERUPT) || object_has_effect(kind, EFFECT_CAVE_IN);
    return !bursts || braves_blast(g, g->you->at, 1);
}
