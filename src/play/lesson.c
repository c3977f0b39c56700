/* Setting each drill of a lesson, seeing when it is done, and the ways to spoil it. */
#include "play/lesson.h"

#include "content/files.h"
#include "content/tales.h"
#include "play/birth.h"
#include "play/first_pet.h"
#include "play/step.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/society/quest.h"
#include "rules/society/tale.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

enum { USUAL_RANGE = 3, OVERSHOOT = 12, A_LIFETIME = 5000, DEVOTED = 20 };

static bool is_meant_for(const struct drill *drill, const struct creature *pupil)
{
    return !set_has(drill->except, pupil->race) && (!set_has_any(drill->race) || set_has(drill->race, pupil->race)) &&
           drill->excuses != pupil->role && (!drill->role || drill->role == pupil->role);
}

static int sitting_of(const struct lesson_def *lesson)
{
    return lesson->last ? 2 : lesson->role != ROLE_NONE;
}

/* NULL after the last. */
static const struct drill *present_drill(const struct game *g)
{
    int before = g->schooling.drills_done;
    for (int sitting = 0; sitting <= 2; sitting++) {
        for (const struct lesson_def *lesson = &lesson_defs[1]; lesson < &lesson_defs[LESSON_COUNT]; lesson++) {
            bool due = sitting_of(lesson) == sitting && (!lesson->role || lesson->role == g->you->role);
            for (int i = 0; due && i < lesson->drill_count; i++) {
                if (is_meant_for(&lesson->drills[i], g->you) && before-- == 0) {
                    return &lesson->drills[i];
                }
            }
        }
    }
    return NULL;
}

/* Open ground that far, and no friend beyond it for a missile to find. */
static bool is_clear_lane(const struct game *g, enum direction way, int range)
{
    struct pos at = g->you->at;
    for (int steps = 1; steps <= OVERSHOOT; steps++) {
        at = step_toward(at, way);
        const struct creature *bystander = creature_at(g, at);
        if ((bystander && !bystander->tameness) ||
            (steps <= range && (bystander || !square_is(g, at, FOOTING_GROUND) || link_at(g, at)))) {
            return false;
        }
    }
    return true;
}

/* In a straight line from the pupil, and to the east if it can be. */
static struct pos spot_for(struct game *g, const struct drill *drill)
{
    static const enum direction ways[] = {EAST, WEST, SOUTH, NORTH, SOUTHEAST, NORTHEAST, SOUTHWEST, NORTHWEST};
    for (int range = drill->range ? drill->range : USUAL_RANGE; range > 0; range--) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            if (is_clear_lane(g, ways[i], range)) {
                struct pos step = step_toward(pos_at(0, 0), ways[i]);
                return pos_at(g->you->at.x + range * step.x, g->you->at.y + range * step.y);
            }
        }
    }
    return free_square_near(g, g->you, g->you->at);
}

static void give_if_lacking(struct game *g, const char *description, bool named)
{
    struct item *gift = make_described(g, description);
    if (find_item(&g->you->pack, gift->kind)) {
        item_destroy(g, gift);
        return;
    }
    if (named) {
        identify(g, gift);
    }
    hand_to_hero(g, gift);
}

static void fit_out(struct game *g, const char *description, enum slot slot)
{
    struct item *sample = make_described(g, description);
    struct item *gift = find_item(&g->you->pack, sample->kind);
    struct item *old = equipped(g->you, slot);
    item_destroy(g, sample);
    if (!gift || gift == old) {
        return;
    }
    if (old) {
        unequip(g, g->you, old);
    }
    if (gift->slot) {
        unequip(g, g->you, gift);
    }
    equip(g, g->you, gift, slot);
}

static void feed(struct game *g, const struct drill *drill)
{
    hunger_begin(g);
    nourish(g, drill->nutrition ? drill->nutrition - g->hero.nutrition : 0);
}

/* Whatever the drill needs and no longer has. */
static void supply(struct game *g, const struct drill *drill)
{
    struct schooling *schooling = &g->schooling;
    for (int i = 0; i < drill->gift_count; i++) {
        give_if_lacking(g, drill->gifts[i], true);
    }
    if (*drill->mystery) {
        give_if_lacking(g, drill->mystery, false);
    }
    if (*drill->leaves && !item_of(g, schooling->prop)) {
        struct item *prop = make_described(g, drill->leaves);
        identify(g, prop);
        schooling->prop = prop->self;
        item_put_on_floor(g, prop, spot_for(g, drill));
    }
    if (drill->foe && !creature_of(g, schooling->foe)) {
        struct creature *foe =
            makemon(g, (struct spawn){drill->foe, spot_for(g, drill), .no_gear = true, .hostile = true});
        schooling->foe = foe ? foe->self : (struct creature_ref){0};
        if (foe && drill->wielding) {
            item_set_slot(g, item_put_in_pack(g, make_plain_item(g, drill->wielding), foe), SLOT_WEAPON);
        }
    }
    if (g->hero.hunger >= HUNGER_HUNGRY) {
        feed(g, drill);
    }
    if (sustenance_of(g) != SUSTENANCE_MAGIC) {
        g->you->energy.now = g->you->energy.most = max(g->you->energy.most, drill->energy);
    }
    g->you->hp.now = max(g->you->hp.now, drill->wounded ? g->you->hp.most / 2 : g->you->hp.most);
    sight_refresh(g);
}

/* It is so fond of the pupil that it never throws them. */
static void bring_pet(struct game *g, const struct drill *drill)
{
    struct pos spot = spot_for(g, drill);
    struct creature *pet = make_first_pet(g);
    if (pet) {
        pet->tameness = DEVOTED;
    }
    if (pet && drill->range && !creature_at(g, spot)) {
        creature_move(g, pet, spot);
    }
}

static void set_drill(struct game *g)
{
    struct schooling *schooling = &g->schooling;
    const struct drill *drill = present_drill(g);
    const char *own = content_file(quest_for(g->you->role)->tale);
    struct text passage = {0};
    struct text advice = {0};
    add_passage(count_passages(own, drill->passage) ? own : content_file("texts/lesson.txt"), drill->passage, 0,
                &passage);
    add_tailored(g, scratch_keep(g, &passage), &advice);
    free(schooling->advice);
    schooling->advice = advice.bytes;

    struct creature *foe = creature_of(g, schooling->foe);
    if (foe) {
        narrate(g, "{Who} {is} taken away.", .who = foe);
        creature_remove(g, foe);
    }
    schooling->prop.id = 0;
    schooling->successes = 0;
    if (drill->pet) {
        bring_pet(g, drill);
    }
    g->you->hp.now = drill->wounded ? g->you->hp.most / 2 : g->you->hp.most;
    feed(g, drill);
    supply(g, drill);
    if (drill->slot) {
        fit_out(g, drill->gifts[0], drill->slot);
    }
    disturb(g);
}

/* The advice points at things, so the pupil must see them. One whom light blinds is taught by night. */
static void let_pupil_see(struct game *g)
{
    status_set(g, g->you, STATUS_BLIND, 0);
    if (creature_has(g, g->you, PROP_BLINDNESS) && equipped(g->you, SLOT_FACE)) {
        item_destroy(g, equipped(g->you, SLOT_FACE));
        properties_refresh(g, g->you);
    }
    EACH_SQUARE (at) {
        cell_at(g, at)->lit &= !creature_has(g, g->you, PROP_DARK_VISION);
    }
    g->terrain_revision++;
}

/* Only in what the first turn will show anyway. */
static void take_after(struct game *g, const struct game *real)
{
    memcpy(g->hero.attributes, real->hero.attributes, sizeof g->hero.attributes);
    g->hero.attribute_vigor = real->hero.attribute_vigor;
    g->you->hp = real->you->hp;
    g->you->energy = real->you->energy;
    g->you->lineage = real->you->lineage;
    properties_refresh(g, g->you);
    g->you->settled = g->you->properties;
}

void lesson_begin(struct game *g, const struct game *real)
{
    g->schooling.under_way = true;
    g->birth.no_pet = true;
    be_born(g);
    g->birth.no_pet = false;
    take_after(g, real);
    EACH (item, item, items_now(g, &g->you->pack)) {
        if (!item->slot) {
            item_destroy(g, item);
        }
    }
    let_pupil_see(g);
    set_drill(g);
}

static bool spoil(struct game *g, enum fate fate)
{
    tell(g, fate_defs[fate].befalls, g->you);
    pause_for_player(g);
    end_game(g, (struct cause){.fate = fate});
    return true;
}

bool lesson_forestalls(struct game *g, const struct command *command)
{
    text_truncate(&g->messages, 0);
    if (command->kind == COMMAND_DOWN) {
        end_game(g, (struct cause){.fate = FATE_GRADUATED});
        return true;
    }
    struct pos to = step_toward(g->you->at, command->direction);
    if (command->kind != COMMAND_STEP || command->running) {
        return false;
    }
    if (leads_away(g, to)) {
        return spoil(g, FATE_TRUANT);
    }
    return square_is(g, to, FOOTING_LIQUID) && !can_stand(g, g->you, to) && spoil(g, FATE_SODDEN);
}

static bool has_succeeded(const struct game *g, const struct drill *drill, const struct command *command, bool acted)
{
    for (int i = 0; i < drill->heard_count; i++) {
        if (strstr(text_string(&g->messages), drill->heard[i])) {
            return true;
        }
    }
    if (drill->heard_count > 0) {
        return false;
    }
    if (set_has_any(drill->command)) {
        return acted && set_has(drill->command, command->kind);
    }
    const struct item *prop = item_of(g, g->schooling.prop);
    return *drill->leaves ? !prop || prop->holder.id == g->you->self.id : !creature_of(g, g->schooling.foe);
}

static bool has_lost_a_friend(const struct game *g)
{
    EACH (creature, other, &g->level->creatures) {
        if (is_quest_friend(g, other) && !other->peaceful) {
            return true;
        }
    }
    return g->hero.deeds[DEED_KILL_GUARDIAN] > 0;
}

void lesson_goes_on(struct game *g, const struct command *command, bool acted)
{
    const struct drill *drill = present_drill(g);
    if (game_is_over(g) || (has_lost_a_friend(g) && spoil(g, FATE_EXPELLED)) ||
        (g->turn > A_LIFETIME && spoil(g, FATE_SUPERANNUATED))) {
        return;
    }
    g->schooling.successes += has_succeeded(g, drill, command, acted);
    if (g->schooling.successes >= max(1, drill->times)) {
        g->schooling.drills_done++;
        set_drill(g);
    } else {
        supply(g, drill);
    }
    world_sweep(g);
}
