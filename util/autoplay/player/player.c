/* The player as a client: it takes note of how its last order went, and picks the next. */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

#include <bsd/string.h>

enum {
    SHUNNING_TURNS = 60,
    SETTING_ASIDE_TURNS = 15,
    TRIES_AT_MOST = 4,
    LOST_TURNS_AT_MOST = 6000,
    DEATHS_AT_MOST = 500
};

/* In order of urgency. */
static habit *const habits[] = {
    end_pilgrimage,
    court_madness,
    cure_ailment,
    call_on_spirit,
    save_skin,
    escape_glare,
    flee_upstairs,
    take_shelter,
    lighten_load,
    lift_curses,
    replace_losses,
    perform_rite,
    cure_fever,
    light_lamp,
    stay_in_harness,
    hurry_on,
    use_foe_for_ritual,
    press_the_attack,
    run_down_thief,
    silence_summoner,
    fight,
    collect_cache,
    eat,
    invite_spirit,
    slip_bonds,
    wait_for_senses,
    take_aim,
    give_chase,
    stand_ground,
    recover,
    dress_for_the_place,
    dress,
    train,
    pick_quarrel,
    see_out_endgame,
    map_level,
    profess_faith,
    cross_river,
    seek_relic,
    find_vibrating_square,
    visit_piles,
    perform_devotions,
    claim_prizes,
    run_errand,
    turn_back,
    bide_time,
    descend_if_ready,
    explore,
    await_experience,
    descend,
    clear_the_way,
    press_on,
    consult_map,
    dig_out,
    sound_walls,
    search_walls,
    pass_time,
};
_Static_assert(COUNT_OF(habits) <= MOST_HABITS, "each habit needs its own note");

bool order_command(struct player *player, enum command_kind kind)
{
    player->order = (struct intent){.command.kind = kind};
    return true;
}

bool order_aimed(struct player *player, enum command_kind kind, enum direction aim)
{
    player->order = (struct intent){.command.kind = kind, .aim = aim};
    return true;
}

bool order_use(struct player *player, enum command_kind kind, const struct item_view *item, enum direction aim)
{
    if (item) {
        player->order = (struct intent){.command.kind = kind, .item = item->self, .aim = aim};
    }
    return item != NULL;
}

bool order_search(struct player *player, int turns)
{
    player->order = (struct intent){.command = {COMMAND_SEARCH, .count = turns > 1 ? turns : 0}};
    return true;
}

bool give_up(struct player *player, const char *why)
{
    player->despair = why;
    return order_command(player, COMMAND_QUIT);
}

bool has_all_prizes(const struct player *player)
{
    return !means_to_ascend(player) && !player->plan.manner && !is_questing(player) &&
           (player->plan.goal == GOAL_QUEST || (player->prizes.chest && player->prizes.wish));
}

static struct notes *notes_on(struct player *player, const struct status_view *status)
{
    EACH (notes, notes, &player->notebook) {
        if (notes->branch == status->branch && notes->depth == status->depth) {
            return notes;
        }
    }
    struct notes *notes = allocate(1, sizeof *notes);
    notes->branch = status->branch;
    notes->depth = status->depth;
    notes->principal_at = notes->keep = notes->cache = NOWHERE;
    notes->landing = player->scene.at;
    list_append(&player->notebook.any, notes);
    return notes;
}

static void give_up_on_item(struct player *player)
{
    if (player->order.item.id) {
        player->given_up[player->given_up_count++ % MOST_GIVEN_UP] = player->order.item;
    }
}

/* The one that the order was aimed at. False if there is none. */
static bool shun_next_square(struct player *player, int turns)
{
    const struct intent *order = &player->order;
    struct pos ahead = step_toward(player->scene.at, order->command.direction ? order->command.direction : order->aim);
    if (!on_map(ahead) || same_pos(ahead, player->scene.at)) {
        return false;
    }
    player->notes->shunned_until[square_index(ahead)] = turn_now(player) + turns;
    return true;
}

/* A quick hero can act twice in one turn, so only a string of orders that take no time is a sign of futility. */
static void note_futility(struct player *player, bool anything_happened)
{
    player->idle_orders = anything_happened ? 0 : player->idle_orders + 1;
    if (player->idle_orders < TRIES_AT_MOST) {
        return;
    }
    const struct intent *order = &player->order;
    player->idle_orders = 0;
    if (order->command.kind == COMMAND_ZAP || !shun_next_square(player, SHUNNING_TURNS)) {
        give_up_on_item(player);
    }
    if (!order->command.direction || order->command.kind == COMMAND_FIGHT) {
        player->set_aside_until[player->habit] = turn_now(player) + SETTING_ASIDE_TURNS;
    }
}

/* Two habits can each undo the other's step. Then the more urgent one gives way for a while. */
static void note_dithering(struct player *player, struct pos was_at)
{
    if (same_pos(was_at, player->scene.at)) {
        return;
    }
    player->about_turns = same_pos(player->scene.at, player->came_from) ? player->about_turns + 1 : 0;
    if (player->about_turns >= TRIES_AT_MOST) {
        player->about_turns = 0;
        player->set_aside_until[min(player->habit, player->habit_before)] = turn_now(player) + SHUNNING_TURNS;
    }
    player->came_from = was_at;
    player->habit_before = player->habit;
}

static void note_outcome(struct player *player, bool changed_level)
{
    const struct intent *order = &player->order;
    player->shortcuts += changed_level && order->aim == DIRECTION_DOWN;
    player->littered =
        order->command.kind == COMMAND_PICKUP || (player->littered && order->command.kind != COMMAND_LOOT);
    bool lamp = false;
    bool amulet = false;
    EACH_BELONGING (item, player) {
        lamp |= item->just_taken && item->kind == OBJECT_MAGIC_LAMP;
        amulet |= item->just_taken && item->class == CLASS_AMULET;
    }
    player->prizes.chest |= order->command.kind == COMMAND_LOOT && lamp && amulet;
}

/* What it has forgotten, it must explore again. A few squares may have been crossed blind, or inside something. */
static void note_amnesia(struct player *player)
{
    enum { UNSEEN_STEPS_AT_MOST = 5 };
    struct area unknown = squares_with(player, TERRAIN_NONE, TERRAIN_NONE);
    struct area forgotten = area_overlap(unknown, &player->notes->trodden);
    if (area_count(&forgotten) > UNSEEN_STEPS_AT_MOST) {
        player->notes->trodden = (struct area){0};
        player->notes->mapped = false;
    }
}

static bool is_taking_stairs(const struct player *player)
{
    return player->order.command.kind == COMMAND_DOWN || player->order.command.kind == COMMAND_UP;
}

static void take_stock(struct player *player, const struct game *g)
{
    struct status_view before = player->scene.status;
    struct pos was_at = player->scene.at;
    int then = turn_now(player);
    struct notes *left = player->notes;
    read_scene(&player->scene, g);
    recognize_belongings(player);
    int elapsed = turn_now(player) - then;
    const struct status_view *now = &player->scene.status;
    struct notes *notes = player->notes = notes_on(player, now);
    if (left && left != notes) {
        if (is_taking_stairs(player)) {
            left->leads_to[square_index(was_at)] = (uint8_t)notes->branch;
            notes->leads_to[square_index(player->scene.at)] = (uint8_t)left->branch;
        }
        notes->examined = (struct area){0};
        player->given_up_count = player->touring ? 0 : player->given_up_count;
        notes->turns_lost = 0;
        player->search_spot = NOWHERE;
        player->standoff = 0;
    }
    note_amnesia(player);
    notes->turns += elapsed;
    notes->turns_lost = area_has(&notes->trodden, player->scene.at) ? notes->turns_lost + elapsed : 0;
    area_add(&notes->trodden, player->scene.at);
    area_add(&notes->browsed, same_pos(was_at, player->scene.at) ? NOWHERE : player->scene.at);
    player->hurt_on = now->hp < before.hp ? turn_now(player) : player->hurt_on;
    take_stock_of_ward(player, was_at, now->hp < before.hp);
    note_outcome(player, left != notes);
    take_stock_of_errand(player);
    if (means_to_ascend(player)) {
        survey_level(player);
        take_stock_of_relics(player, was_at);
        take_stock_of_madness(player, left ? left : notes);
    }
    player->bearing = take_bearing(player);
    note_dithering(player, was_at);
    note_futility(player, now->turn != before.turn || !same_pos(was_at, player->scene.at) ||
                              (now->time_stands_still && nearest_threat(player, 1)));
}

static void choose_order(struct player *player)
{
    if (player->notes->turns_lost > LOST_TURNS_AT_MOST || player->deaths > DEATHS_AT_MOST) {
        give_up(player, player->deaths > DEATHS_AT_MOST ? "was overwhelmed" : "found no way on");
        return;
    }
    for (player->habit = 0; player->habit < COUNT_OF(habits) - 1; player->habit++) {
        if (player->set_aside_until[player->habit] <= turn_now(player) && habits[player->habit](player)) {
            return;
        }
    }
    habits[player->habit](player);
}

static bool give_command(void *context, const struct game *g, struct command *command)
{
    struct player *player = context;
    if (!take_head_start(player, g)) {
        take_stock(player, g);
        choose_order(player);
    }
    if (is_taking_stairs(player)) {
        player->madness.hint = TRINSIC_NONE;
        player->madness.deluded = false;
    }
    *command = player->order.command;
    return true;
}

static struct area surroundings(const struct game *g)
{
    return area_widened(area_at(view_hero_pos(g)), 1);
}

/* A shop has no stairs and no back door, and the player has no head for prices. */
static void note_shop(struct player *player, const struct game *g)
{
    struct area around = surroundings(g);
    bool in_doorway = terrain_is(view_square(g, view_hero_pos(g)).terrain, FOOTING_WALL);
    EACH_SQUARE_IN (at, &around) {
        area_add(&player->notes->shops, in_doorway && view_square(g, at).terrain == TERRAIN_FLOOR ? at : NOWHERE);
    }
}

static void read_message(void *context, const struct game *g, const char *message)
{
    struct player *player = context;
    if (!player->notes) {
        return;
    }
    note_devotion(player, message);
    note_madness(player, message);
    note_ward(player, message);
    note_birthright(player, message);
    player->bumped |= strstr(message, "bump into a door") != NULL;
    player->feverish |= strstr(message, "feverish") != NULL;
    if (strstr(message, " casts a spell") || strstr(message, " points at you")) {
        strlcpy(player->last_spell, message, sizeof player->last_spell);
    }
    note_altar(player, g, message);
    player->prizes.ferry |= strstr(message, "poles you across") != NULL;
    player->may_enhance |= strstr(message, "more confident") || strstr(message, "more dangerous");
    if (strstr(message, "Nothing happens") &&
        (player->order.command.kind == COMMAND_ZAP || habits[player->habit] == use_foe_for_ritual)) {
        give_up_on_item(player);
    } else if (strstr(message, "panic to attack")) {
        player->set_aside_until[player->habit] = turn_now(player) + 1;
    } else if (strstr(message, "cannot escape") &&
               (habits[player->habit] == press_the_attack || habits[player->habit] == silence_summoner ||
                habits[player->habit] == hurry_on || habits[player->habit] == run_down_thief)) {
        player->set_aside_until[player->habit] = turn_now(player) + TRIES_AT_MOST;
    } else if (strstr(message, "cannot escape") && player->order.command.direction) {
        shun_next_square(player, SETTING_ASIDE_TURNS);
    } else if (strstr(message, "wraps a whip")) {
        player->disarmed_on = turn_now(player);
        player->notes->browsed = (struct area){0};
    } else if (strstr(message, "for inv")) {
        struct area around = surroundings(g);
        player->notes->forbidden = area_union(player->notes->forbidden, &around);
    } else if (strstr(message, "!  Welcome ")) {
        note_shop(player, g);
    } else if (player->order.command.kind == COMMAND_LOOT && (strstr(message, "to loot") || strstr(message, "empty"))) {
        area_add(&player->notes->looted, view_hero_pos(g));
    }
}

static void read_page(void *context, const struct game *g, const char *page)
{
    note_tale(context, g, page);
}

static void ignore_flash(void *context, const struct game *g, const struct flash *flash)
{
    (void)context, (void)g, (void)flash;
}

static void ignore(void *context, const struct game *g)
{
    (void)context, (void)g;
}

struct player *player_new(bool touring, struct plan plan)
{
    struct player *player = allocate(1, sizeof *player);
    player->touring = touring;
    player->plan = plan;
    player->client =
        (struct client){player, give_command, give_answer, read_message, read_page, ignore_flash, ignore, ignore};
    return player;
}

void player_free(struct player *player)
{
    EACH (notes, notes, &player->notebook) {
        free(notes);
    }
    list_free(&player->notebook.any);
    text_free(&player->wishes);
    free(player);
}
