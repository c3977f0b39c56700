/* The loop: the hero acts, the monsters act, and when nobody can, a turn goes by. */
#include "play/turn.h"

#include "dungeon/dungeon.h"
#include "play/apotheosis.h"
#include "play/commands.h"
#include "play/lesson.h"
#include "play/mail.h"
#include "play/occupation.h"
#include "play/undress.h"
#include "rules/ai/act.h"
#include "rules/ai/feud.h"
#include "rules/body/attributes.h"
#include "rules/body/changes.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/riding.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/combat/attack.h"
#include "rules/combat/living.h"
#include "rules/faith/align.h"
#include "rules/faith/luck.h"
#include "rules/faith/pray.h"
#include "rules/item/amulet.h"
#include "rules/item/decay.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/item/punishment.h"
#include "rules/item/relics.h"
#include "rules/role/binder.h"
#include "rules/role/clockwork.h"
#include "rules/role/drow.h"
#include "rules/role/hunter.h"
#include "rules/role/kiai.h"
#include "rules/role/phantom.h"
#include "rules/role/retinue.h"
#include "rules/role/sanity.h"
#include "rules/role/swim.h"
#include "rules/role/taboo.h"
#include "rules/society/guard.h"
#include "rules/society/market.h"
#include "rules/society/quest.h"
#include "rules/society/quotes.h"
#include "rules/society/shop.h"
#include "rules/society/threshold.h"
#include "rules/society/watch.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/pursuit.h"
#include "rules/terrain/climate.h"
#include "rules/terrain/cloud.h"
#include "rules/terrain/collapse.h"
#include "rules/terrain/engraving.h"
#include "rules/terrain/search.h"
#include "rules/terrain/vibration.h"
#include "rules/tool/essence.h"
#include "sense/clues.h"
#include "sense/narrate.h"
#include "sense/recall.h"
#include "sense/sight.h"

#include <string.h>

enum { THREAT_RANGE = 9 };

static bool play_goes_on(const struct game *g)
{
    return !game_is_over(g) && creature_present(g->you);
}

/* Each monster that can afford an action takes one. Returns whether any can afford another. */
static bool monsters_act(struct game *g)
{
    bool more = false;
    for (int i = 0; i < g->level->creatures.count && play_goes_on(g); i++) {
        struct creature *monster = g->level->creatures.at[i];
        if (monster->movement < ACTION_COST || is_hero(g, monster) || !creature_present(monster)) {
            continue;
        }
        monster->movement -= ACTION_COST;
        if (g->level->engravings.count > 0) {
            scuff(g, monster, monster->at, !creature_has(g, monster, PROP_HELPLESSNESS));
        }
        monster_act(g, monster);
        linger(g, monster);
        more |= monster->movement >= ACTION_COST;
    }
    return more;
}

/* Most monsters, on most turns: nothing in the rest of creature_turn() would touch it. */
static bool is_untroubled(const struct game *g, const struct creature *creature)
{
    return creature->pack.count == 0 && creature->hp.now == creature->hp.most && !is_hero(g, creature) &&
           !has_fits(g, creature) && !creature->any_status &&
           memcmp(&creature->settled, &creature->properties, sizeof creature->settled) == 0;
}

static void creature_turn(struct game *g, struct creature *creature)
{
    creature->movement += movement_gained(g, creature);
    if (is_untroubled(g, creature)) {
        return;
    }
    statuses_advance(g, creature, 1);
    if (creature_present(creature) && time_passes_for(g, creature)) {
        regenerate(g, creature);
        weather_shadowsteel(g, creature);
    }
    if (creature_present(creature)) {
        properties_turn(g, creature);
        living_weapons_turn(g, creature);
    }
    if (creature_present(creature)) {
        settle_properties(g, creature);
    }
}

static void hero_turn(struct game *g)
{
    if (time_passes_for(g, g->you)) {
        digest(g);
        exercise_turn(g);
        standing_turn(g);
        luck_turn(g);
        kiai_turn(g);
        spring_turn(g);
        devotion_turn(g);
        sanity_turn(g);
    }
    if (creature_has(g, g->you, PROP_SEARCHING) && !creature_has(g, g->you, PROP_HELPLESSNESS)) {
        search_around(g, true);
    }
    spirits_turn(g);
    phantom_turn(g);
    amulet_turn(g);
    watch_turn(g);
    swimming_turn(g);
    g->hero.moved = false;
}

static void pass_turn(struct game *g)
{
    g->tick++;
    g->turn += time_passes_here(g);
    spawn_turn(g);
    pursuit_turn(g);
    for (int i = 0; i < g->level->creatures.count; i++) {
        if (creature_present(g->level->creatures.at[i])) {
            creature_turn(g, g->level->creatures.at[i]);
        }
    }
    hero_turn(g);
    items_age(g, 1, false);
    if (time_passes_here(g)) {
        clouds_turn(g);
        climate_turn(g);
        feud_turn(g);
        vaults_turn(g);
    }
    collapse_turn(g);
    relics_turn(g);
    vendetta_turn(g);
    mail_turn(g);
    if (g->hooks.level_script) {
        g->hooks.level_script(g, LEVEL_TURNED);
    }
}

bool spot_threats(struct game *g)
{
    bool alarmed = false;
    EACH (creature, monster, &g->level->creatures) {
        bool threat = !monster->peaceful && !is_hero(g, monster) && distance(monster->at, g->you->at) <= THREAT_RANGE &&
                      hero_sees_creature(g, monster) && can_attack(monster) && !equipped(monster, SLOT_BONDS);
        alarmed |= threat && !monster->in_view;
        monster->in_view = threat;
    }
    return alarmed;
}

/* Between actions. No pointer to a creature or an item is in use, so the dead can be freed and the level changed. */
static void settle(struct game *g)
{
    if (play_goes_on(g)) {
        settle_properties(g, g->you);
        check_seat(g, g->you);
        confine_arms(g, g->you);
    }
    shops_take_stock(g, false);
    while (!game_is_over(g) && g->you->destination) {
        disturb(g);
        world_sweep(g);
        record_apotheosis(g);
        change_level(g);
        if (play_goes_on(g)) {
            cross_thresholds(g);
            muster_retinue(g);
            notice_floor(g, false);
            shops_take_stock(g, false);
        }
    }
    if (play_goes_on(g)) {
        settle_ball(g);
        mind_the_light(g);
        mind_vibrating_square(g);
        cross_thresholds(g);
        quest_progress(g);
    }
    if (play_goes_on(g) && g->hooks.level_script) {
        g->hooks.level_script(g, LEVEL_SETTLED);
    }
    world_sweep(g);
}

static void wait_for_heros_action(struct game *g)
{
    do {
        settle(g);
        bool more = monsters_act(g);
        if (!more && g->you->movement < ACTION_COST && play_goes_on(g)) {
            pass_turn(g);
        }
    } while (g->you->movement < ACTION_COST && !game_is_over(g));
}

/* After a teleport, a jump or a fall through the air. The room is announced before what lies on its floor. */
static void look_down(struct game *g, bool no_pickup)
{
    if (g->landed && play_goes_on(g) && !creature_has(g, g->you, PROP_HELPLESSNESS)) {
        cross_thresholds(g);
        notice_floor(g, no_pickup);
        shops_take_stock(g, true);
    }
}

static void take_stock(struct game *g)
{
    settle(g);
    look_down(g, false);
    if (!game_is_over(g)) {
        notice_load(g);
        sight_refresh(g);
        behold_monsters(g);
        if (spot_threats(g)) {
            disturb(g);
        }
        world_sweep(g);
    }
}

static void spend_action(struct game *g)
{
    bool stolen = spend_stolen_action(g);
    g->you->movement -= stolen ? 0 : ACTION_COST;
    if (!stolen) {
        linger(g, g->you);
    }
    guard_recovers(g);
    count_rest(g);
    if (!stolen && !game_is_over(g)) {
        if (!g->hero.resting) {
            notice_load(g);
        }
        wait_for_heros_action(g);
    }
}

static void memorize_floor(struct game *g)
{
    bool nothing_new = g->hero.resting && play_goes_on(g) && !cell_at(g, g->you->at)->memory.novel;
    if (play_goes_on(g) && !nothing_new && (hero_sees(g, g->you->at) || can_reach_floor(g, g->you))) {
        recall_pile(g, g->you->at);
        EACH (item, item, &cell_at(g, g->you->at)->pile) {
            note_asking_price(g, item);
        }
        /* Otherwise the map would catch up only at the next look, which a resumed game takes sooner. */
        if (cell_at(g, g->you->at)->memory.novel) {
            sight_refresh(g);
        }
    }
}

static bool hero_needs_command(const struct game *g)
{
    return !g->hero.task.kind && !g->hero.changing.count && !creature_has(g, g->you, PROP_HELPLESSNESS);
}

bool play_command(struct game *g)
{
    struct command command = {0};
    if (g->birth.blunder) {
        end_game(g, (struct cause){.fate = g->birth.blunder});
        return true;
    }
    if (!g->client->command(g->client->context, g, &command)) {
        return false;
    }
    if (g->schooling.under_way && lesson_forestalls(g, &command)) {
        return true;
    }
    g->hero.resting = command.kind == COMMAND_WAIT || command.kind == COMMAND_SEARCH;
    bool acted = perform(g, &command);
    shops_take_stock(g, true);
    look_down(g, command.no_pickup);
    if (acted) {
        spend_action(g);
    }
    for (take_stock(g); !game_is_over(g) && !hero_needs_command(g); take_stock(g)) {
        if (!creature_has(g, g->you, PROP_HELPLESSNESS)) {
            g->hero.task.kind ? continue_occupation(g) : (void)continue_change(g);
            shops_take_stock(g, true);
        }
        spend_action(g);
    }
    memorize_floor(g);
    draw_conclusions(g);
    if (g->schooling.under_way) {
        lesson_goes_on(g, &command, acted);
    }
    recall_apotheosis(g);
    return true;
}
