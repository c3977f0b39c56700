/* Running a part's variables, choices, loops and painting, and queueing the other orders that come of them. */
#include "base/area.h"
#include "dungeon/des/builder.h"
#include "dungeon/generators/carve.h"
#include "world/chance.h"

#include <string.h>

static void unroll_block(struct builder *builder, struct frame *frame, const struct des_order_list *block);

static struct des_scope scope_of(const struct builder *builder, const struct frame *frame)
{
    return (struct des_scope){builder->g, frame->bounds, builder->variables};
}

static const struct area *worked_out(struct des_scope *scope, const struct des_expression *expression)
{
    if (!expression) {
        return NULL;
    }
    struct area *squares = scratch(scope->g, 1, sizeof *squares);
    *squares = evaluate_squares(scope, expression);
    return squares;
}

/* The copy has its expressions worked out. */
static void queue(struct builder *builder, struct frame *frame, const struct des_order *order)
{
    struct des_scope scope = scope_of(builder, frame);
    struct des_order *copy = memcpy(scratch(builder->g, 1, sizeof *copy), order, sizeof *copy);
    copy->squares = worked_out(&scope, order->at.among);
    copy->area.squares = worked_out(&scope, order->area.expression);
    copy->except.squares = worked_out(&scope, order->except.expression);
    if (order->value) {
        copy->amount = evaluate_number(&scope, order->value);
    }
    if (order->how_many) {
        copy->count = evaluate_number(&scope, order->how_many);
    }
    if (order->which_species) {
        copy->species = (enum species)evaluate_number(&scope, order->which_species);
    }
    if (order->which_object) {
        copy->object = (enum object)evaluate_number(&scope, order->which_object);
    }
    if (order->kind == ORDER_MONSTER) {
        builder->bearer = scratch(builder->g, 1, sizeof *builder->bearer);
    }
    copy->bearer = builder->bearer;
    list_append(&frame->queue.any, copy);
}

static void paint(struct game *g, const struct des_order *order, const struct area *squares)
{
    bool lit = order->lit == DES_RANDOM ? random_lighting(g) : order->lit;
    EACH_SQUARE_IN (at, squares) {
        struct cell *cell = cell_at(g, at);
        if (order->kind == ORDER_PAINT && !link_at(g, at)) {
            cell->terrain = order->terrain;
        }
        cell->lit = cell->terrain == TERRAIN_LAVA || (order->kind == ORDER_LIGHT ? lit : cell->lit);
    }
}

static void unroll_squares(struct builder *builder, struct frame *frame, const struct des_order *order)
{
    struct des_scope scope = scope_of(builder, frame);
    struct area squares = evaluate_squares(&scope, order->value);
    if (order->kind == ORDER_SET) {
        builder->variables[order->variable].squares = squares;
    } else if (order->kind == ORDER_EACH) {
        EACH_SQUARE_IN (at, &squares) {
            builder->variables[order->variable].squares = area_at(at);
            unroll_block(builder, frame, &order->body);
        }
    } else {
        paint(builder->g, order, &squares);
    }
}

static void unroll_number(struct builder *builder, struct frame *frame, const struct des_order *order)
{
    struct des_scope scope = scope_of(builder, frame);
    int number = evaluate_number(&scope, order->value);
    if (order->kind == ORDER_SET) {
        builder->variables[order->variable].number = number;
    } else if (order->kind == ORDER_IF) {
        unroll_block(builder, frame, number ? &order->body : &order->otherwise);
    } else {
        for (int i = 0; i < number && builder->steps++ < MOST_DES_STEPS; i++) {
            unroll_block(builder, frame, &order->body);
        }
    }
}

static void unroll_block(struct builder *builder, struct frame *frame, const struct des_order_list *block)
{
    EACH (des_order, order, block) {
        if (builder->steps++ >= MOST_DES_STEPS) {
            return;
        }
        if (order->kind < ORDER_SET) {
            queue(builder, frame, order);
        } else if (order->kind == ORDER_CHOOSE) {
            unroll_block(builder, frame, &order->body.at[random_below(builder->g, order->body.count)]->body);
        } else if (order->value->type == TYPE_SQUARES) {
            unroll_squares(builder, frame, order);
        } else {
            unroll_number(builder, frame, order);
        }
    }
}

void unroll(struct builder *builder, struct frame *frame)
{
    if (!frame->dropped) {
        unroll_block(builder, frame, &frame->part->orders);
    }
}
