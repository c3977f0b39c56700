/* Hatching, and other ways of coming to life. */
#include "rules/tool/quicken.h"

#include "rules/item/handle.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "rules/terrain/arrive.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/timer.h"

enum { SOONEST_HATCHING = 151, LATEST_HATCHING = 200, SOONEST_STIRRING = 201, LATEST_STIRRING = 9200 };
/* Of so many figurines, one has each attitude that does not suit its blessing. */
enum { TEMPERS = 10 };

void start_incubating(struct game *g, struct item *egg)
{
    timer_set(g, egg, TIMER_QUICKEN, egg->species ? random_between(g, SOONEST_HATCHING, LATEST_HATCHING) : 0);
}

void stir_figurines(struct game *g)
{
    EACH (item, item, &g->you->pack) {
        if (item->kind == OBJECT_FIGURINE && item_blessing(g, item) < 0 && !item->timers[TIMER_QUICKEN]) {
            timer_set(g, item, TIMER_QUICKEN, random_between(g, SOONEST_STIRRING, LATEST_STIRRING));
        }
    }
}

static enum species young_of(enum species adult)
{
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (species_defs[species].grows_into == adult && species_defs[species].level < species_defs[adult].level) {
            return young_of(species);
        }
    }
    return adult;
}

static bool imprints(struct game *g, const struct item *egg)
{
    if (egg->laid_by_hero || !is_hero(g, item_carrier(g, egg))) {
        return egg->laid_by_hero;
    }
    return species_is(egg->species, TRAIT_DRAGON) || (g->you->gender == GENDER_MALE && one_in(g, 2));
}

static void hatch(struct game *g, struct item *eggs)
{
    struct spawn spawn = {.species = young_of(eggs->species), .at = item_pos(g, eggs), .no_gear = true};
    bool carried = is_hero(g, item_carrier(g, eggs));
    spawn.tame = imprints(g, eggs);
    struct creature *young = is_extinct(g, spawn.species) ? NULL : makemon(g, spawn);
    if (!young) {
        return;
    }
    if (carried) {
        narrate(g, "{A who} {drops} out of your pack!", .who = young, .regardless = true);
        disturb(g);
    } else {
        narrate(g, "{A who} {hatches}.", .who = young);
    }
    if (carried && spawn.tame) {
        narrate(g, "{heard}Its cries sound like \"{text}\"",
                .text = g->you->gender == GENDER_MALE ? "daddy?" : "mommy?");
    }
    if (eggs->count > 1) {
        timer_set(g, eggs, TIMER_QUICKEN, 1);
    }
    item_use_up(g, eggs);
}

/* Uses up the figurine. NULL if nothing came of it. */
static struct creature *animate(struct game *g, struct item *figurine, struct pos at)
{
    int lot = random_below(g, TEMPERS);
    int temper = lot <= 2 ? lot - 1 : item_blessing(g, figurine);
    struct spawn spawn = {.species = figurine->species, .at = at, .no_gear = true};
    spawn.hostile = temper < 0;
    spawn.peaceful = temper == 0 || (temper > 0 && species_is(spawn.species, TRAIT_UNTAMABLE));
    spawn.tame = !spawn.hostile && !spawn.peaceful;
    struct creature *made = makemon(g, spawn);
    if (made) {
        replace_string(&made->name, figurine->name);
    }
    item_destroy(g, figurine);
    return made;
}

void quicken(struct game *g, struct item *item)
{
    if (item->kind == OBJECT_EGG && item->place != ITEM_CONTAINED) {
        hatch(g, item);
    } else if (item->kind == OBJECT_FIGURINE && item_blessing(g, item) < 0 && item->holder.id == g->you->self.id) {
        const struct creature *made = animate(g, item, g->you->at);
        narrate(g, made ? "{A who} {drops} out of your pack!" : "Something in your pack crumbles to dust.", .who = made,
                .regardless = true);
        disturb(g);
    }
}

bool use_figurine(struct game *g, struct item *tool)
{
    if (engulfer_of(g, g->you)) {
        narrate(g, "You don't have enough room in here.");
        return false;
    }
    enum direction direction = can_let_go(g, tool, "set down") ? ask_direction(g, NULL) : DIRECTION_NONE;
    if (!direction) {
        return false;
    }
    struct pos at = step_toward(g->you->at, direction);
    if (square_is(g, at, FOOTING_SOLID) || boulder_at(g, at)) {
        narrate(g, "There is no room for {item} there.", .item = tool);
        return false;
    }
    if (!magic_works(g)) {
        narrate(g, "You set {item} down, and there it stays.", .item = tool);
        item_lands(g, tool, at);
        return true;
    }
    narrate(g, "You set {item} down, and it transforms.", .item = tool);
    const struct creature *made = animate(g, tool, at);
    if (!made) {
        narrate(g, "It writhes, and then shatters into pieces!");
    } else if (!made->peaceful) {
        narrate(g, "You get a bad feeling about this.");
    }
    return true;
}
