/* The ball and chain: how they come, follow the hero about, and go. */
#include "rules/item/punishment.h"

#include "rules/body/harm.h"
#include "rules/body/load.h"
#include "rules/effect/effect.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/terrain/arrive.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { MOST_WEIGHTS = 100, BALL_MISSES_ODDS = 5, LEAST_BRAINING = 25, MOST_BRAINING = 31, HELMETED_BRAINING = 3 };

static struct item_ref conjure(struct game *g, enum object kind)
{
    struct item *item = item_put_on_floor(g, item_new(g, kind), g->you->at);
    examine(g, item);
    return item->self;
}

void fetter(struct game *g)
{
    unpunish(g);
    g->hero.chain = conjure(g, OBJECT_IRON_CHAIN);
    g->hero.ball = conjure(g, OBJECT_HEAVY_IRON_BALL);
}

void punish(struct game *g, int weights)
{
    struct item *ball = item_of(g, g->hero.ball);
    narrate(g, "You are being punished for your misbehavior!");
    if (ball) {
        narrate(g, "Your iron ball gets heavier.");
        ball->weights = min(ball->weights + weights, MOST_WEIGHTS);
    } else if (is_formless(g->you)) {
        narrate(g, "A ball and chain appears, then falls away.");
        conjure(g, OBJECT_HEAVY_IRON_BALL);
    } else {
        fetter(g);
    }
}

bool unpunish(struct game *g)
{
    bool punished = is_punished(g);
    struct item *chain = item_of(g, g->hero.chain);
    if (chain) {
        item_destroy(g, chain);
    }
    g->hero.ball.id = g->hero.chain.id = 0;
    return punished;
}

/* The hero feels it go, and so does not remember it where it was, however dark that is. */
static void shift(struct game *g, struct item *item, struct pos to)
{
    struct pos from = item->place == ITEM_ON_FLOOR ? item->at : NOWHERE;
    if (same_pos(from, to)) {
        return;
    }
    item_put_on_floor(g, item, to);
    if (on_map(from) && cell_at(g, from)->memory.item == item->kind) {
        unmap_item(g, from);
        feel_square(g, from);
    }
}

/* Where the chain could lie between the ball and a square, as near where it is as may be; or NOWHERE. */
static struct pos slack_square(const struct game *g, const struct item *ball, const struct item *chain, struct pos end)
{
    struct pos best = NOWHERE;
    for (int i = 0; i < 9; i++) {
        struct pos at = pos_at(end.x + i % 3 - 1, end.y + i / 3 - 1);
        bool fits = !square_is(g, at, FOOTING_SOLID) && distance(at, ball->at) <= 1;
        if (fits && (!on_map(best) || distance_squared(at, chain->at) < distance_squared(best, chain->at))) {
            best = at;
        }
    }
    return best;
}

static bool must_drag(const struct game *g, struct pos to)
{
    const struct item *ball = item_of(g, g->hero.ball);
    const struct item *chain = item_of(g, g->hero.chain);
    return ball && chain && ball->place == ITEM_ON_FLOOR && !on_map(slack_square(g, ball, chain, to));
}

bool ball_holds_back(struct game *g, struct pos to)
{
    if (!must_drag(g, to) || load_with(g, g->you, 0) < LOAD_STRESSED) {
        return false;
    }
    narrate(g, "You cannot carry all that and also drag the heavy iron ball.");
    return true;
}

void drag_ball(struct game *g, struct pos from)
{
    struct item *ball = item_of(g, g->hero.ball);
    struct item *chain = item_of(g, g->hero.chain);
    if (!ball || !chain || chain->place != ITEM_ON_FLOOR) {
        return;
    }
    if (must_drag(g, g->you->at)) {
        shift(g, ball, chain->at);
        shift(g, chain, from);
        g->you->movement -= ACTION_COST;
    } else {
        shift(g, chain, ball->place == ITEM_ON_FLOOR ? slack_square(g, ball, chain, g->you->at) : from);
    }
}

void follow_ball(struct game *g, const struct item *missile, enum direction direction)
{
    struct creature *you = g->you;
    if (!is_fetter(g, missile) || missile->place != ITEM_ON_FLOOR || !creature_present(you)) {
        return;
    }
    struct pos at = you->at;
    for (struct pos next = step_toward(at, direction);
         distance(at, missile->at) > 1 && !square_is(g, next, FOOTING_SOLID) && !creature_at(g, next);
         next = step_toward(at, direction)) {
        at = next;
    }
    if (same_pos(at, you->at)) {
        return;
    }
    narrate(g, you->trapped ? "The ball wrenches you free!" : "The ball pulls you after it!");
    creature_move(g, you, at);
    settle_ball(g);
    sight_refresh(g);
    arrive(g, you);
}

/* What an engulfer swallows is still on its chain; what a thief takes is not. */
static bool is_parted(const struct game *g, const struct item *item, enum object kind)
{
    if (!item || item->kind != kind || item->place == ITEM_CONTAINED) {
        return true;
    }
    const struct creature *carrier = item_carrier(g, item);
    return carrier && carrier != g->you && carrier != engulfer_of(g, g->you);
}

void settle_ball(struct game *g)
{
    if (!is_punished(g)) {
        return;
    }
    struct item *ball = item_of(g, g->hero.ball);
    struct item *chain = item_of(g, g->hero.chain);
    struct pos at = g->you->at;
    if (is_parted(g, ball, OBJECT_HEAVY_IRON_BALL) || is_parted(g, chain, OBJECT_IRON_CHAIN) || is_formless(g->you)) {
        narrate(g, is_formless(g->you) ? "You slip out of the iron chain." : "You are free of the ball and chain.");
        unpunish(g);
        return;
    }
    if (is_hero(g, item_carrier(g, ball))) {
        shift(g, chain, chain->place == ITEM_ON_FLOOR && distance(chain->at, at) <= 1 ? chain->at : at);
        return;
    }
    struct pos slack = ball->place == ITEM_ON_FLOOR ? slack_square(g, ball, chain, at) : NOWHERE;
    shift(g, chain, on_map(slack) ? slack : at);
    shift(g, ball, on_map(slack) ? ball->at : at);
}

bool gather_ball(struct game *g)
{
    settle_ball(g);
    if (!is_punished(g)) {
        return false;
    }
    struct item *ball = item_of(g, g->hero.ball);
    bool carried = ball->place == ITEM_CARRIED;
    uint8_t next_letter = g->hero.next_letter;
    if (!carried) {
        item_put_in_pack(g, ball, g->you);
    }
    item_put_in_pack(g, item_of(g, g->hero.chain), g->you);
    g->hero.next_letter = next_letter;
    return carried;
}

void set_down_ball(struct game *g, bool carried, bool falling)
{
    struct item *ball = item_of(g, g->hero.ball);
    if (!ball) {
        return;
    }
    bool in_hand = ball->slot == SLOT_WEAPON;
    shift(g, item_of(g, g->hero.chain), g->you->at);
    if (carried && (!falling || is_stuck(g, ball))) {
        return;
    }
    shift(g, ball, g->you->at);
    if (carried) {
        narrate(g, "Startled, you drop the iron ball.");
    }
    if (falling && !in_hand && !one_in(g, BALL_MISSES_ODDS)) {
        bool helmeted = is_of_sort(g, g->you, SORT_HELMETED);
        narrate(g, helmeted ? "The iron ball rings on your helmet." : "The iron ball falls on your head.");
        harm(g, g->you, helmeted ? HELMETED_BRAINING : random_between(g, LEAST_BRAINING, MOST_BRAINING),
             (struct cause){.what = "a falling iron ball"});
    }
}
