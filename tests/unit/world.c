/* What the state provides to every rule: handles, positions, stacks, forms and the traits of places. */
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"
#include "world/stack.h"
#include "world/timer.h"

static const struct command wait = {.kind = COMMAND_WAIT};

static struct pos east_by(const struct game *g, int squares)
{
    return pos_at(g->you->at.x + squares, g->you->at.y);
}

TEST(handles_go_stale_and_pointers_last_the_action)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *newt = arena_monster(g, "newt", east_by(g, 1));
    struct item *apple = arena_give(g, newt, "apple", SLOT_NONE);
    struct creature_ref newt_ref = newt->self;
    struct item_ref apple_ref = apple->self;
    creature_remove(g, newt);
    assert_false(creature_present(newt) || item_present(apple));
    assert_null(creature_of(g, newt_ref));
    arena_check(g);
    assert_null(creature_of(g, newt_ref));
    assert_null(item_of(g, apple_ref));
    arena_free(g);
}

TEST(a_steed_a_victim_and_a_tail_go_where_their_creature_goes)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *pony = arena_monster(g, "pony", east_by(g, -1));
    struct creature *snake = arena_monster(g, "garter snake", east_by(g, 1));
    struct pos start = snake->at;
    creature_join(g, pony, g->you, BOND_STEED);
    creature_join(g, g->you, snake, BOND_SWALLOWED);
    creature_grow_tail(snake);
    creature_move(g, snake, step_toward(start, EAST));
    assert_true(same_pos(g->you->at, snake->at) && same_pos(pony->at, snake->at));
    assert_ptr_equal(creature_at(g, start), snake);
    arena_check(g);

    creature_remove(g, snake);
    assert_ptr_equal(creature_at(g, g->you->at), g->you);
    assert_ptr_equal(guest_of(g, g->you, BOND_STEED), pony);
    assert_null(creature_at(g, start));
    arena_check(g);
    arena_free(g);
}

TEST(a_changed_form_has_its_own_hit_points)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->you->hp = (struct health){7, 16};
    creature_set_form(g, g->you, SPECIES_BAT, 30);
    assert_true(creature_has(g, g->you, PROP_FLYING));
    assert_false(harm(g, g->you, 29, (struct cause){.what = "a test"}));
    assert_int_equal(g->you->form, SPECIES_BAT);
    assert_false(harm(g, g->you, 100, (struct cause){.what = "a test"}));
    assert_int_equal(g->you->form, SPECIES_HUMAN);
    assert_int_equal(g->you->hp.now, 7);
    assert_false(creature_has(g, g->you, PROP_FLYING));
    arena_free(g);
}

TEST(split_stacks_keep_their_timers_and_owner)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *stack = arena_give(g, g->you, "5 uncursed apples", SLOT_NONE);
    timer_set(g, stack, TIMER_ROT, 50);
    struct item *part = item_put_on_floor(g, stack_split(g, stack, 2), g->you->at);
    arena_play(g, wait);
    assert_int_equal(part->timers[TIMER_ROT], 49);

    stack->owner = g->you->self;
    assert_false(stacks_match(stack, part));
    struct item *owned = stack_split(g, stack, 1);
    assert_int_equal(owned->owner.id, g->you->self.id);
    assert_ptr_equal(item_put_in_pack(g, owned, g->you), stack);
    stack->owner.id = 0;
    assert_ptr_equal(item_put_in_pack(g, part, g->you), stack);
    assert_int_equal(stack->count, 5);
    assert_int_equal(stack->timers[TIMER_ROT], 49);
    arena_check(g);
    arena_free(g);
}

TEST(a_property_names_its_source)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *source = NULL;
    struct item *cloak = arena_give(g, g->you, "cloak of magic resistance", SLOT_CLOAK);
    status_extend(g, g->you, STATUS_CONFUSED, 5);
    assert_int_equal(property_source(g, g->you, PROP_COLD_RESISTANCE, NULL), SOURCE_ROLE);
    assert_int_equal(property_source(g, g->you, PROP_CONFUSION, NULL), SOURCE_STATUS);
    assert_int_equal(property_source(g, g->you, PROP_MAGIC_RESISTANCE, &source), SOURCE_ITEM);
    assert_ptr_equal(source, cloak);
    item_put_on_floor(g, cloak, g->you->at);
    assert_false(creature_has(g, g->you, PROP_MAGIC_RESISTANCE));
    arena_free(g);
}

TEST(on_a_timeless_level_only_movement_and_helplessness_go_on)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *corpse = arena_give(g, g->you, "newt corpse", SLOT_NONE);
    int rot = corpse->timers[TIMER_ROT];
    int nutrition = g->hero.nutrition;
    set_add(here(g)->traits, LEVEL_TIMELESS);
    g->you->hp.now = 1;
    status_extend(g, g->you, STATUS_CONFUSED, 5);
    status_extend(g, g->you, STATUS_PARALYZED, 40);
    arena_play(g, wait);
    assert_int_equal(g->tick, 41);
    assert_int_equal(g->turn, 1);
    assert_int_equal(g->you->statuses[STATUS_CONFUSED], 5);
    assert_int_equal(g->you->hp.now, 1);
    assert_int_equal(g->hero.nutrition, nutrition);
    assert_int_equal(corpse->timers[TIMER_ROT], rot);
    arena_free(g);
}

TEST(on_a_silent_level_the_accessors_mask_magic)
{
    struct game *g = arena_new(1, NULL, NULL);
    set_add(here(g)->traits, LEVEL_SILENT);
    struct item *cloak = arena_give(g, g->you, "cursed +2 cloak of magic resistance", SLOT_CLOAK);
    assert_int_equal(item_blessing(g, cloak), 0);
    assert_int_equal(item_enchantment(g, cloak), 0);
    assert_false(creature_has(g, g->you, PROP_MAGIC_RESISTANCE));
    set_remove(here(g)->traits, LEVEL_SILENT);
    assert_int_equal(item_blessing(g, cloak), -1);
    assert_int_equal(item_enchantment(g, cloak), 2);
    arena_free(g);
}

TEST(the_first_cause_of_death_is_latched_and_nothing_follows_it)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *newt = arena_monster(g, "newt", east_by(g, 1));
    assert_true(harm(g, g->you, 100, (struct cause){.by = newt}));
    size_t told = arena_puppet(g)->told.length;
    slay(g, g->you, (struct cause){.what = "an afterthought"});
    assert_false(harm(g, newt, 100, (struct cause){0}));
    narrate(g, "Nobody hears this.");
    assert_false(confirm(g, TOPIC_NONE, "Anybody there?"));
    deed(g, DEED_KILL, g->you);
    assert_string_equal(g->ending.cause, "killed by a newt");
    assert_int_equal(arena_puppet(g)->told.length, told);
    assert_int_equal(g->hero.breaches[CONDUCT_PACIFIST], 0);
    arena_free(g);
}

TEST(one_sentence_serves_the_hero_the_seen_and_the_unseen)
{
    static const char format[] = "{Who} {drops} {his item} and {blames} {whom}.  {Item} {is} fine.";
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *gnome = arena_monster(g, "gnome lord", east_by(g, 2));
    struct item *darts = arena_give(g, g->you, "3 darts", SLOT_NONE);
    struct item *club = arena_give(g, gnome, "club", SLOT_NONE);
    assert_string_equal(phrase(g, format, .who = g->you, .whom = gnome, .item = darts),
                        "You drop your darts and blame the gnome lord.  Your darts are fine.");
    assert_string_equal(phrase(g, format, .who = gnome, .whom = gnome, .item = club),
                        "The gnome lord drops his club and blames himself.  The gnome lord's club is fine.");
    assert_string_equal(phrase(g, "{Text} {number} time{s}.", .text = "{who} %s", .number = 2), "{who} %s 2 times.");

    status_extend(g, g->you, STATUS_BLIND, 5);
    text_truncate(&arena_puppet(g)->told, 0);
    assert_false(narrate(g, "{Who} {yawns}.", .who = gnome));
    assert_false(narrate(g, "{Who} {sneezes}.", .who = gnome, .unseen = "You hear a sneeze."));
    assert_true(narrate(g, "{Who} {pokes} {whom}.", .who = gnome, .whom = g->you));
    assert_string_equal(text_string(&arena_puppet(g)->told), "You hear a sneeze.\nIt pokes you.\n");
    arena_free(g);
}
