/* Casting a grappling hook. */
#include "play/things.h"
#include "rules/body/harm.h"
#include "rules/body/skills.h"
#include "rules/combat/aim.h"
#include "rules/combat/attack.h"
#include "rules/faith/conscience.h"
#include "rules/terrain/arrive.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum snag { SNAG_NOTHING, SNAG_ITEM, SNAG_MONSTER, SNAG_GROUND, SNAG_SELF, SNAG_COUNT };
enum { SURE_RANGE = 3 };
enum { SKILLED_SLIP_ODDS = 4, EXPERT_SLIP_ODDS = 8, REELING_ODDS = 4, LEAST_WOUND = 10, MOST_WOUND = 19 };

static enum snag aim_hook(struct game *g, enum grade grade)
{
    static const struct menu_row rows[] = {
        {"An object on the ground", 'a', false}, {"A monster", 'b', false}, {"The ground", 'c', false}};
    if (grade < GRADE_SKILLED) {
        return (enum snag)random_below(g, SNAG_COUNT);
    }
    char key = ask_menu(g, "Aim for what?", rows, COUNT_OF(rows));
    if (key && !one_in(g, grade > GRADE_SKILLED ? EXPERT_SLIP_ODDS : SKILLED_SLIP_ODDS)) {
        return (enum snag)(SNAG_ITEM + key - rows[0].key);
    }
    return (enum snag)random_below(g, SNAG_SELF);
}

static bool snag_item(struct game *g, struct pos at)
{
    struct item *item = top_item_at(g, at);
    if (!item || object_of(item)->class == CLASS_ROCK) {
        return false;
    }
    narrate(g, "You snag an object!");
    take_item(g, item, item->count);
    return true;
}

static bool snag_monster(struct game *g, struct item *hook, struct pos at, bool sure)
{
    struct creature *monster = creature_at(g, at);
    if (!monster) {
        return false;
    }
    enum size size = form_of(monster)->size;
    bool reeled = sure ? size <= SIZE_MEDIUM : size == SIZE_TINY && one_in(g, REELING_ODDS);
    struct pos beside = reeled ? free_square_near(g, monster, g->you->at) : NOWHERE;
    if (on_map(beside)) {
        narrate(g, "You pull in {whom}!", .who = g->you, .whom = monster);
        creature_move(g, monster, beside);
        provoke(g, g->you, monster);
        arrive(g, monster);
    } else {
        answer_for_blow(g, g->you, monster);
        missile_attack(g, g->you, hook, NULL, monster);
    }
    return true;
}

static bool snag_ground(struct game *g, struct pos at)
{
    struct pos next = step_toward(g->you->at, direction_between(g->you->at, at));
    bool held = g->you->trapped || holder_of(g, g->you);
    if (held || square_is(g, at, FOOTING_LIQUID) || square_is(g, next, FOOTING_SOLID) || creature_at(g, next) ||
        boulder_at(g, next) || cuts_doorway(g, g->you->at, next)) {
        return false;
    }
    narrate(g, "The hook catches, and you are yanked toward it!");
    creature_move(g, g->you, next);
    g->landed = true;
    arrive(g, g->you);
    return true;
}

static bool snags(struct game *g, struct item *hook, struct pos at)
{
    switch (aim_hook(g, skill_grade(g, g->you, object_of(hook)->skill))) {
    case SNAG_ITEM:
        return snag_item(g, at);
    case SNAG_MONSTER:
        return snag_monster(g, hook, at, false);
    case SNAG_GROUND:
        return snag_ground(g, at);
    case SNAG_SELF:
        narrate(g, "You hook yourself!");
        harm(g, g->you, random_between(g, LEAST_WOUND, MOST_WOUND), (struct cause){.what = item_as_killer(g, hook)});
        return true;
    default:
        return false;
    }
}

/* An old hand catches what there is to catch, and from farther off. */
static bool cast_surely(struct game *g, struct item *hook)
{
    struct pos at = ask_among(g, "What do you want to hook?", g->you->at, sighted_nearby(g, SURE_RANGE));
    if (!on_map(at) || same_pos(at, g->you->at)) {
        return false;
    }
    if (distance(at, g->you->at) > SURE_RANGE || !hero_sees(g, at)) {
        narrate(g, hero_sees(g, at) ? "Too far!" : "You won't hook anything if you can't see that spot.");
        return false;
    }
    if (!snag_monster(g, hook, at, true) && !snag_item(g, at) && !snag_ground(g, at)) {
        narrate(g, "The hook comes back empty.");
    }
    return true;
}

bool use_hook(struct game *g, struct item *tool)
{
    if (tool->slot != SLOT_WEAPON) {
        return hero_wields(g, tool);
    }
    if (creature_has(g, g->you, PROP_SEA_LEGS)) {
        return cast_surely(g, tool);
    }
    struct pos at = ask_within_reach(g, tool);
    if (on_map(at) && !snags(g, tool, at)) {
        narrate(g, "The hook comes back empty.");
    }
    return on_map(at);
}
