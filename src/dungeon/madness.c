/* The Tower of Madness: raising a level around the hero, and letting it go. */
#include "dungeon/madness.h"

#include "base/area.h"
#include "content/files.h"
#include "dungeon/des/des.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/illusion.h"

/* The turns that a fatal trinsic must leave: one for the stairs, one for the cure, and the one in which it kills. */
enum { TURNS_IN_HAND = 3 };
enum { LEAST_WALK = 3, BESIDE_ODDS = 8 };

static const char figments[] = "levels/figments.des";

/* 1 if the middle of the tower lies below a place, -1 if above, and 0 if this is it. */
static int way_inward(const struct game *g, const struct place *place)
{
    return sign(count_levels(g, place->branch) + 1 - 2 * rung_of(g, place));
}

/* NULL if there is none that way, which is 1 for down and -1 for up. */
static struct link *link_leading(const struct game *g, const struct place *place, int way)
{
    EACH (link, link, &place->links) {
        if (sign(place_numbered(g, link->to)->depth - place->depth) == way) {
            return link;
        }
    }
    return NULL;
}

static enum trinsic draw_trinsic(struct rng *rng, bool middle, const bool dealt[TRINSIC_COUNT])
{
    enum trinsic drawn = TRINSIC_NONE;
    int seen = 0;
    for (int trinsic = TRINSIC_NONE + 1; trinsic < TRINSIC_COUNT; trinsic++) {
        int taunt = trinsic_defs[trinsic].taunt;
        if (middle ? rng_below(rng, 100) < taunt : !taunt && !dealt[trinsic] && rng_below(rng, ++seen) == 0) {
            drawn = (enum trinsic)trinsic;
        }
    }
    return drawn;
}

static const char *draw_theme(struct rng *rng, const struct trinsic_def *def)
{
    const char *drawn = NULL;
    int total = 0;
    for (int i = 0; i < def->theme_count; i++) {
        total += def->themes[i].weight;
        drawn = rng_below(rng, total) < def->themes[i].weight ? def->themes[i].level : drawn;
    }
    return drawn;
}

void plan_madness(struct game *g, struct rng *rng)
{
    bool dealt[TRINSIC_COUNT] = {0};
    EACH (place, place, &g->places) {
        if (!set_has(place->traits, LEVEL_DELUSIVE)) {
            continue;
        }
        int inward = way_inward(g, place);
        place->trinsic = draw_trinsic(rng, inward == 0, dealt);
        dealt[place->trinsic] = true;
        replace_string(&place->theme, draw_theme(rng, &trinsic_defs[place->trinsic]));
        EACH (link, link, &place->links) {
            link->latent = inward == 0 || link == link_leading(g, place, inward);
        }
    }
}

static bool is_joined(const struct place *place)
{
    EACH (link, link, &place->links) {
        if (link->latent || link->illusory) {
            return false;
        }
    }
    return true;
}

void inscribe_stairs(struct game *g)
{
    const struct place *place = here(g);
    const char *words = place->trinsic ? trinsic_defs[place->trinsic].hint : is_joined(place) ? "Now." : "Not yet.";
    EACH (link, link, &place->links) {
        if (on_map(link->at)) {
            /* The middle level's may have to be rewritten, and so stays where it can be found. */
            bool beside = way_inward(g, place) != 0 && one_in(g, BESIDE_ODDS);
            engrave(g, beside ? step_toward(link->at, random_compass_point(g)) : link->at, WRITING_BURNED, words);
        }
    }
}

int steps_to_spare(const struct game *g)
{
    const struct trinsic_def *def = &trinsic_defs[here(g)->trinsic];
    for (enum status status = STATUS_NONE + 1; g->you && status < STATUS_COUNT; status++) {
        if (set_has(def->during, status) && has_status(g->you, status)) {
            int left = g->you->statuses[status];
            return status_defs[status].kills ? max(left - TURNS_IN_HAND, 1) : max(left / 2, LEAST_WALK);
        }
    }
    return MAP_SQUARES;
}

static bool hero_has_trinsic(const struct game *g)
{
    const struct trinsic_def *def = &trinsic_defs[here(g)->trinsic];
    for (enum status status = STATUS_NONE + 1; status < STATUS_COUNT; status++) {
        if (set_has(def->during, status) && has_status(g->you, status)) {
            return true;
        }
    }
    return def->property && creature_has(g, g->you, def->property);
}

static void place_stairs(struct game *g, struct link *link, struct pos at)
{
    link->latent = false;
    link->at = at;
    remove_trap(g, at);
    set_terrain(g, at, link->by);
}

/* Whatever will bring on the trinsic of the level beyond. */
static void leave_means(struct game *g, const struct link *onward, struct area ground)
{
    enum object means = trinsic_defs[place_numbered(g, onward->to)->trinsic].means;
    if (means && area_count(&ground) > 0) {
        struct pos at = random_square_of(g, &ground);
        item_put_on_floor(g, make_item(g, means), at);
    }
}

static void mark_as_illusory(struct game *g, uint32_t first_id)
{
    for (uint32_t id = first_id; id <= g->last_id; id++) {
        struct item *item = item_of(g, (struct item_ref){id});
        struct creature *creature = creature_of(g, (struct creature_ref){id});
        if (item) {
            item->illusory = true;
        } else if (creature) {
            creature->illusory = true;
        }
    }
}

static void raise_illusion(struct game *g)
{
    uint32_t first_id = g->last_id + 1;
    struct des_file file = {0};
    struct text error = {0};
    struct area marks[MARK_COUNT] = {0};
    if (des_read(figments, content_file(figments), &file, &error)) {
        des_overlay(g, des_choose(g, &file, here(g)->theme), marks);
    }
    des_free(&file);
    text_free(&error);
    int inward = way_inward(g, here(g));
    struct link *onward = link_leading(g, here(g), inward ? inward : 1);
    struct pos exit = area_nth(&marks[MARK_EXIT], 0);
    if (onward->latent && on_map(exit)) {
        place_stairs(g, onward, exit);
        onward->illusory = true;
    }
    area_remove(&marks[MARK_ROUTE], exit);
    leave_means(g, onward, marks[MARK_ROUTE]);
    mark_as_illusory(g, first_id);
    g->level->imagined = true;
    g->terrain_revision++;
}

/* The room has nothing of its own but floor and stairs. */
static void clear_square(struct game *g, struct pos at)
{
    struct cell *cell = cell_at(g, at);
    items_dispel(g, &cell->pile, at);
    if (cell->trap && !cell->set_by_hero) {
        remove_trap(g, at);
    }
    if (!link_at(g, at) && cell->terrain != TERRAIN_FLOOR) {
        set_terrain(g, at, TERRAIN_FLOOR);
    }
    if (cell->memory.terrain) {
        bool trap_known = cell->trap_known;
        forget_square(g, at);
        cell->trap_known = trap_known;
        map_square(g, at);
    }
}

static void dispel_illusion(struct game *g)
{
    EACH (creature, creature, creatures_now(g)) {
        if (creature->illusory && creature_present(creature)) {
            creature_dispel(g, creature);
        } else if (!creature->dead) {
            items_dispel(g, &creature->pack, creature->at);
        }
    }
    EACH (link, link, &here(g)->links) {
        if (link->illusory) {
            *link = (struct link){.to = link->to, .by = link->by, .latent = true};
        }
    }
    EACH (item, item, items_now(g, &g->level->buried)) {
        if (item->illusory) {
            item_put_on_floor(g, item, item->at);
        }
    }
    EACH_SQUARE (at) {
        if (!cell_at(g, at)->undiggable) {
            clear_square(g, at);
        }
    }
    g->level->imagined = false;
}

static void follow_trinsic(struct game *g)
{
    bool believes = hero_has_trinsic(g);
    if (believes == g->level->imagined) {
        return;
    }
    (believes ? raise_illusion : dispel_illusion)(g);
    sight_refresh(g);
    disturb(g);
    narrate(g, believes ? "All at once, there is a good deal more to this place."
                        : "The place comes to its senses, and is empty.");
}

/* Stairs that have been used are real, at both ends. */
static void realize_stairs(struct game *g)
{
    const struct place *beyond = place_numbered(g, g->you->destination);
    EACH (link, link, &here(g)->links) {
        link->illusory &= link->to != beyond->number;
    }
    EACH (link, link, &beyond->links) {
        link->latent &= link->to != g->place;
    }
}

/* Stairs that lead to a level that was built without them come out under the hero. */
static void receive_hero(struct game *g)
{
    struct place *place = here(g);
    struct link *up = link_leading(g, place, -1);
    struct link *down = link_leading(g, place, 1);
    up->latent &= !down->latent;
    bool changed = false;
    EACH (link, link, &place->links) {
        if (!link->latent && !on_map(link->at)) {
            place_stairs(g, link, g->you->at);
            changed = true;
        }
    }
    if (way_inward(g, place) != 0) {
        return;
    }
    if (!down->latent && place->trinsic) {
        place->trinsic = TRINSIC_NONE;
        changed = true;
    }
    if (changed) {
        inscribe_stairs(g);
    }
    if (changed && is_joined(place)) {
        narrate(g, "The two halves of the tower meet with a click.  It all makes sense, which is worrying.");
        deed(g, DEED_COMPLETE_MADNESS, g->you);
    }
}

void play_madness(struct game *g, enum level_event event)
{
    if (event == LEVEL_LEFT && g->you->arrival == ARRIVAL_BY_LINK) {
        realize_stairs(g);
    }
    if (event == LEVEL_LEFT && g->level->imagined) {
        dispel_illusion(g);
    } else if (event == LEVEL_ENTERED) {
        receive_hero(g);
    } else if (event == LEVEL_SETTLED) {
        follow_trinsic(g);
    }
}
