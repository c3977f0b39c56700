/* Working out the expressions of a .des file. */
#include "base/area.h"
#include "base/distances.h"
#include "dungeon/des/expression.h"
#include "dungeon/generators/carve.h"
#include "world/chance.h"

enum { LARGEST_NUMBER = 9999999, MOST_DICE = 1000, FARTHEST_COORDINATE = 1000 };

static int within_limits(int64_t number)
{
    return number > LARGEST_NUMBER ? LARGEST_NUMBER : number < -LARGEST_NUMBER ? -LARGEST_NUMBER : (int)number;
}

static int roll_dice(struct game *g, int count, int sides)
{
    int64_t total = 0;
    for (int i = 0; i < min(count, MOST_DICE) && sides > 0; i++) {
        total += roll_die(g, sides);
    }
    return within_limits(total);
}

static int combine(struct game *g, enum operation operation, int a, int b)
{
    switch (operation) {
    case OP_DICE:
        return roll_dice(g, a, b);
    case OP_BETWEEN:
        return random_between(g, min(a, b), max(a, b));
    case OP_ADD:
        return within_limits((int64_t)a + b);
    case OP_SUBTRACT:
        return within_limits((int64_t)a - b);
    case OP_MULTIPLY:
        return within_limits((int64_t)a * b);
    case OP_DIVIDE:
        return b ? a / b : 0;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_LESS:
        return a < b;
    default:
        return a <= b;
    }
}

static enum species species_with(struct game *g, enum trait trait)
{
    enum species chosen = SPECIES_NONE;
    int seen = 0;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        bool fits = species_is(species, trait) && !species_is(species, TRAIT_UNIQUE);
        chosen = fits && one_in(g, ++seen) ? species : chosen;
    }
    return chosen;
}

/* Of several squares, the first counts. */
static struct pos square_of(const struct des_scope *scope, const struct des_expression *expression)
{
    struct area squares = evaluate_squares(scope, expression);
    return area_next(&squares, NOWHERE);
}

int evaluate_number(const struct des_scope *scope, const struct des_expression *expression)
{
    const struct des_expression *const *operands = expression->operands;
    switch (expression->operation) {
    case OP_CONSTANT:
        return expression->number;
    case OP_VARIABLE:
        return scope->variables[expression->number].number;
    case OP_RUNG:
        return rung_of(scope->g, here(scope->g));
    case OP_ATHEIST:
        return scope->g->you && scope->g->hero.breaches[CONDUCT_ATHEIST] == 0;
    case OP_RUNGS:
        return count_levels(scope->g, here(scope->g)->branch);
    case OP_WITH_TRAIT:
        return (int)species_with(scope->g, (enum trait)expression->number);
    case OP_PAST:
        return levels_past_special(scope->g, here(scope->g));
    case OP_DEPTH:
        return here(scope->g)->depth;
    case OP_PERCENT:
        return chance(scope->g, evaluate_number(scope, operands[0]), 100);
    case OP_ONE_OF:
        return evaluate_number(scope, operands[one_in(scope->g, expression->number)]);
    case OP_COUNT: {
        struct area squares = evaluate_squares(scope, operands[0]);
        return area_count(&squares);
    }
    case OP_X:
        return square_of(scope, operands[0]).x - scope->bounds.low.x;
    case OP_Y:
        return square_of(scope, operands[0]).y - scope->bounds.low.y;
    default: {
        int first = evaluate_number(scope, operands[0]);
        return combine(scope->g, expression->operation, first, evaluate_number(scope, operands[1]));
    }
    }
}

static int length_of(const struct des_scope *scope, const struct des_expression *expression)
{
    return clamp(evaluate_number(scope, expression), -FARTHEST_COORDINATE, FARTHEST_COORDINATE);
}

static struct pos position_of(const struct des_scope *scope, const struct des_expression *const coordinates[2])
{
    int x = scope->bounds.low.x + length_of(scope, coordinates[0]);
    return pos_at(x, scope->bounds.low.y + length_of(scope, coordinates[1]));
}

static bool is_same_terrain(const void *context, struct pos from, struct pos to)
{
    return terrain_at(context, from) == terrain_at(context, to);
}

/* For one who opens every door and finds every secret. */
static bool is_walkable(const void *context, struct pos from, struct pos to)
{
    (void)to;
    const struct terrain_def *def = &terrain_defs[terrain_at(context, from)];
    bool blocked = set_has(def->is, FOOTING_SOLID) || set_has(def->is, FOOTING_LIQUID);
    return !blocked || def->hides || set_has(def->is, FOOTING_DOOR);
}

static struct area flooded(const struct game *g, const struct area *sources)
{
    struct distances map;
    struct area reached = {0};
    distances_measure(&map, sources, MAP_SQUARES, is_same_terrain, g);
    EACH_SQUARE (at) {
        area_add(&reached, distances_at(&map, at) == UNREACHED ? NOWHERE : at);
    }
    return reached;
}

static struct area farthest(const struct game *g, const struct area *squares, const struct area *from)
{
    struct distances map;
    struct pos best = area_next(squares, NOWHERE);
    int most = -1;
    distances_measure(&map, from, MAP_SQUARES, is_walkable, g);
    EACH_SQUARE_IN (at, squares) {
        if (distances_at(&map, at) != UNREACHED && distances_at(&map, at) > most) {
            most = distances_at(&map, at);
            best = at;
        }
    }
    return area_at(best);
}

static struct area picked(struct game *g, const struct area *squares)
{
    struct pos at = random_square_of(g, squares);
    return area_at(at);
}

static struct area sifted(const struct des_scope *scope, const struct des_expression *expression, struct area squares)
{
    bool thins = expression->operation == OP_THIN;
    int percent = thins ? evaluate_number(scope, expression->operands[1]) : 0;
    EACH_SQUARE_IN (at, &squares) {
        bool stays = thins ? chance(scope->g, percent, 100) : (int)terrain_at(scope->g, at) == expression->number;
        area_remove(&squares, stays ? NOWHERE : at);
    }
    return squares;
}

static struct area combine_squares(const struct game *g, enum operation operation, struct area a, struct area b)
{
    switch (operation) {
    case OP_UNION:
        return area_union(a, &b);
    case OP_OVERLAP:
        return area_overlap(a, &b);
    case OP_WITHOUT:
        return area_without(a, &b);
    case OP_FARTHEST:
        return farthest(g, &a, &b);
    default:
        return area_count(&a) && area_count(&b) ? area_line(area_nth(&a, 0), area_nth(&b, 0)) : (struct area){0};
    }
}

/* For the operations whose first operand is a set of squares. */
static struct area transform(const struct des_scope *scope, const struct des_expression *expression, struct area first)
{
    const struct des_expression *const *operands = expression->operands;
    switch (expression->operation) {
    case OP_ELLIPSE: {
        int half_width = abs(length_of(scope, operands[1]));
        int half_height = operands[2] ? abs(length_of(scope, operands[2])) : half_width;
        return area_count(&first) ? area_ellipse(area_nth(&first, 0), half_width, half_height) : first;
    }
    case OP_OUTLINE:
        return area_outline(&first);
    case OP_FLOOD:
        return flooded(scope->g, &first);
    case OP_THIN:
    case OP_OF_TERRAIN:
        return sifted(scope, expression, first);
    case OP_GROW:
        return area_grown(&first, (enum direction)expression->number);
    case OP_PICK:
        return picked(scope->g, &first);
    case OP_TAKE: {
        struct area taken = picked(scope->g, &first);
        scope->variables[operands[0]->number].squares = area_without(first, &taken);
        return taken;
    }
    default:
        return combine_squares(scope->g, expression->operation, first, evaluate_squares(scope, operands[1]));
    }
}

struct area evaluate_squares(const struct des_scope *scope, const struct des_expression *expression)
{
    switch (expression->operation) {
    case OP_VARIABLE:
        return scope->variables[expression->number].squares;
    case OP_ALL:
        return room_area(scope->bounds);
    case OP_RECTANGLE: {
        struct pos a = position_of(scope, expression->operands);
        struct pos b = expression->operands[2] ? position_of(scope, expression->operands + 2) : a;
        return area_rectangle(pos_at(min(a.x, b.x), min(a.y, b.y)), pos_at(max(a.x, b.x), max(a.y, b.y)));
    }
    default:
        return transform(scope, expression, evaluate_squares(scope, expression->operands[0]));
    }
}
