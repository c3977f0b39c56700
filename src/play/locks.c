/* Working the locks of doors and boxes with keys, picks and cards. */
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/faith/deed.h"
#include "rules/item/gear.h"
#include "rules/society/watch.h"
#include "rules/tool/booby.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { MOST_TRIES = 50 };

static int percent_chance(const struct game *g, const struct item *tool, bool on_box)
{
    struct knack knack = on_box ? object_of(tool)->on_boxes : object_of(tool)->on_doors;
    int bonus = creature_has(g, g->you, PROP_LOCKCRAFT) ? knack.lockcraft : 0;
    return knack.base + bonus + knack.per_dexterity * attribute_of(g, g->you, ATTRIBUTE_DEXTERITY);
}

/* The lock that the task is about, or NULL if it or the hero has been moved. */
static bool *lock_in_hand(const struct game *g)
{
    const struct task *task = &g->hero.task;
    if (task->target.id) {
        struct item *box = item_of(g, task->target);
        return box && box->place == ITEM_ON_FLOOR && same_pos(box->at, g->you->at) ? &box->locked : NULL;
    }
    bool at_door = terrain_at(g, task->at) == TERRAIN_CLOSED_DOOR && distance(task->at, g->you->at) == 1;
    return at_door ? &cell_at(g, task->at)->locked : NULL;
}

bool keep_working_lock(struct game *g, struct item *item, bool last)
{
    (void)last;
    bool *locked = lock_in_hand(g);
    if (!locked || !is_hero(g, item_carrier(g, item))) {
        return false;
    }
    struct item *box = item_of(g, g->hero.task.target);
    struct pos at = g->hero.task.at;
    const char *work = box ? phrase(g, *locked ? "unlocking {the item}" : "locking {the item}", .item = box)
                           : scratch_format(g, "%s the door", *locked ? "unlocking" : "locking");
    if (!chance(g, percent_chance(g, item, box), 100)) {
        bool gives_up = ++g->hero.task.spent >= MOST_TRIES;
        if (gives_up) {
            narrate(g, "You give up your attempt at {text}.", .text = work);
        }
        return !gives_up;
    }
    *locked = !*locked;
    if (!box) {
        remember_lock(g, at, *locked);
    }
    narrate(g, "You succeed in {text}.", .text = work);
    deed(g, *locked ? DEED_LOCK_UP : DEED_PICK_LOCK, g->you);
    exercise(g, ATTRIBUTE_DEXTERITY, true);
    if (box) {
        spring_box(g, box);
    } else {
        spring_door(g, g->you, at);
    }
    return false;
}

static bool set_to_work(struct game *g, struct item *tool, const struct item *box, struct pos at)
{
    if (!box && cell_at(g, at)->locked && watch_objects(g, g->you, OFFENSE_LOCK_PICKING)) {
        return true;
    }
    occupy_hero(g, OCCUPATION_LOCK, LARGEST_COUNT, tool);
    g->hero.task.at = at;
    g->hero.task.target = box ? box->self : (struct item_ref){0};
    if (!keep_working_lock(g, tool, false)) {
        g->hero.task = (struct task){0};
    }
    return true;
}

static bool is_up_to(struct game *g, const struct item *tool, bool locked)
{
    if (!locked && item_is(tool, QUALITY_UNLOCKS_ONLY)) {
        narrate(g, "You can't lock anything with {item}.", .item = tool);
        return false;
    }
    return true;
}

static const char *lock_question(struct game *g, const struct item *box)
{
    const char *verb = box->locked ? "unlock" : "lock";
    return item_is(box, QUALITY_BOX) ? phrase(g, "There is {an item} here; {text} it?", .item = box, .text = verb)
                                     : NULL;
}

static bool work_on_box(struct game *g, struct item *tool)
{
    if (floor_is_out_of_reach(g)) {
        return false;
    }
    struct found found = ask_underfoot(g, lock_question);
    if (!found.asked) {
        narrate(g, "There doesn't seem to be any sort of lock here.");
    }
    if (found.item && found.item->lock_broken) {
        narrate(g, "You can't fix its broken lock with {item}.", .item = tool);
        return false;
    }
    return found.item && is_up_to(g, tool, found.item->locked) && set_to_work(g, tool, found.item, g->you->at);
}

static bool work_on_door(struct game *g, struct item *tool, struct pos at)
{
    enum terrain terrain = engulfer_of(g, g->you) ? TERRAIN_NONE : terrain_at(g, at);
    if (terrain != TERRAIN_CLOSED_DOOR) {
        narrate(g, terrain == TERRAIN_OPEN_DOOR ? "You cannot lock an open door." : "You find no door there.");
        return false;
    }
    bool locked = cell_at(g, at)->locked;
    remember_lock(g, at, locked);
    return is_up_to(g, tool, locked) && confirm(g, TOPIC_NONE, locked ? "Unlock it?" : "Lock it?") &&
           set_to_work(g, tool, NULL, at);
}

bool use_lock_tool(struct game *g, struct item *tool)
{
    if (lacks_free_hand(g, "work a lock")) {
        return false;
    }
    enum direction direction = ask_direction(g, NULL);
    if (is_compass_point(direction)) {
        return work_on_door(g, tool, step_toward(g->you->at, direction));
    }
    if (direction == DIRECTION_UP) {
        narrate(g, "There isn't any sort of lock up there.");
    }
    return (direction == DIRECTION_DOWN || direction == DIRECTION_SELF) && work_on_box(g, tool);
}

/* A shop that has not been entered gives itself away by the notice at its door. */
static bool is_known_shop_door(const struct game *g, struct pos at)
{
    const struct room *room = special_room_at(g, at);
    const struct engraving *notice = engraving_at(g, g->you->at);
    return room && room->trade && (room->entered || (notice && notice->perused));
}

/* As a sentence to go before the question, or "". */
static const char *objection_to_unlocking(const struct game *g, const struct item *box, struct pos at)
{
    if (is_seen_to_be_watched(g)) {
        return "The watch is looking.  ";
    }
    return (box ? box->owner.id != 0 : is_known_shop_door(g, at)) ? "It belongs to a shop.  " : "";
}

bool offer_to_unlock(struct game *g, struct item *box, struct pos at)
{
    struct item *best = NULL;
    EACH (item, tool, &g->you->pack) {
        if (percent_chance(g, tool, box) > (best ? percent_chance(g, best, box) : 0)) {
            best = tool;
        }
    }
    if (!best || !has_free_hand(g, g->you)) {
        return false;
    }
    const char *warning = objection_to_unlocking(g, box, at);
    const char *prompt = phrase(g, "{text}Unlock it with {item}?", .text = warning, .item = best);
    return confirm_amount(g, TOPIC_UNLOCK, prompt, *warning != '\0') && set_to_work(g, best, box, at);
}
