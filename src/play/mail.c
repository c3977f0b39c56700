/*
 * Delivering mail. The daemon is only seen, and is never on the level, and its scroll is good for nothing but reading:
 * a watcher can neither help the hero nor harm them.
 */
#include "play/mail.h"

#include "rules/item/handle.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "store/post.h"
#include "world/position.h"

#include <string.h>

enum { TURNS_PER_ROUND = 5, LONGEST_DASH = 12, LARGEST_MAILBOX = 256 << 10 };

static struct pos steps_away(const struct game *g, enum direction direction, int steps)
{
    struct pos at = g->you->at;
    while (steps-- > 0) {
        at = step_toward(at, direction);
    }
    return at;
}

static int clear_run(const struct game *g, enum direction direction)
{
    for (int steps = 0;; steps++) {
        struct pos at = steps_away(g, direction, steps + 1);
        if (steps == LONGEST_DASH || !on_map(at) || !hero_sees(g, at) || creature_at(g, at) ||
            terrain_is(terrain_at(g, at), FOOTING_SOLID)) {
            return steps;
        }
    }
}

static enum direction longest_way(const struct game *g)
{
    enum direction longest = NORTH;
    EACH_COMPASS_POINT (direction) {
        longest = clear_run(g, direction) > clear_run(g, longest) ? direction : longest;
    }
    return longest;
}

static void show_daemon(struct game *g, enum direction way, int steps)
{
    flash(g, steps_away(g, way, steps), species_defs[SPECIES_MAIL_DAEMON].symbol, false);
}

static void hand_over(struct game *g, const struct text *letters)
{
    bool unread = g->mailbox.length > 0 && find_item(&g->you->pack, OBJECT_SCROLL_OF_MAIL);
    text_add(&g->mailbox, letters->bytes);
    if (g->mailbox.length > LARGEST_MAILBOX) {
        size_t excess = g->mailbox.length - LARGEST_MAILBOX;
        text_drop_front(&g->mailbox, excess + strcspn(g->mailbox.bytes + excess, "\n") + 1);
    }
    narrate(g, "\"Hello, {text}!  I have some mail for you.\"", .text = g->birth.name);
    if (unread) {
        narrate(g, "It is pinned to the scroll that you have yet to read.");
        return;
    }
    struct item *scroll = item_new(g, OBJECT_SCROLL_OF_MAIL);
    scroll->seen = true;
    identify(g, scroll);
    hand_to_hero(g, scroll);
}

static void deliver(struct game *g, const struct text *letters)
{
    sight_refresh(g);
    enum direction way = longest_way(g);
    int run = clear_run(g, way);
    narrate(g, run > 0 ? "A mail daemon dashes up to you." : "A mail daemon taps you on the shoulder.");
    for (int steps = run; steps > 0; steps--) {
        show_daemon(g, way, steps);
    }
    hand_over(g, letters);
    for (int steps = 1; steps <= run; steps++) {
        show_daemon(g, way, steps);
    }
    flash_end(g);
}

void mail_turn(struct game *g)
{
    if (g->tick % TURNS_PER_ROUND != 0 || !g->journal || game_is_over(g) || !creature_present(g->you)) {
        return;
    }
    post_show_notice(g);
    struct text letters = {0};
    post_collect_mail(g, &letters);
    if (letters.length > 0) {
        deliver(g, &letters);
    }
    text_free(&letters);
}
