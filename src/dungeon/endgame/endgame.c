/* The course of the Endgame: the arrival, the beats and the portal. */
#include "dungeon/endgame/endgame.h"

#include "content/files.h"
#include "rules/body/immortal.h"
#include "rules/faith/vows.h"
#include "rules/terrain/trap.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

/* The turns that a beat lasts, if it has kills to bring back and if it has none. */
enum { FULL_BEAT = 8, EMPTY_BEAT = 2 };
enum { STRAGGLER_TURNS = 20, PORTAL_MARGIN = 4 };

static const struct destiny_def *destiny_of(const struct game *g)
{
    return &destiny_defs[g->epilogue.destiny];
}

/* Only friends get to follow the hero this far, and the Amulet is done with. */
static void leave_the_world_behind(struct game *g)
{
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && !monster->tameness) {
            creature_remove(g, monster);
        }
    }
    struct item *amulet = find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR);
    if (amulet) {
        item_destroy(g, amulet);
    }
}

/* One who comes without having made an offering has nobody to thank or to blame. */
static void arrive_at_the_end(struct game *g)
{
    g->epilogue.destiny = g->epilogue.destiny ? g->epilogue.destiny : DESTINY_UNAIDED;
    const struct destiny_def *destiny = destiny_of(g);
    here(g)->traits = branch_defs[here(g)->branch].traits;
    leave_the_world_behind(g);
    for (int i = 0; i < destiny->greeting_count; i++) {
        narrate(g, destiny->greetings[i]);
    }
    set_add_all(here(g)->traits, destiny->traits);
}

static void begin_beat(struct game *g)
{
    struct epilogue *epilogue = &g->epilogue;
    const char *poem = content_file(destiny_of(g)->poem);
    if (poem) {
        struct text verse = {0};
        add_verse(g, poem, epilogue->beats, &verse);
        recite_verse(g, scratch_keep(g, &verse));
    }
    muster_revenants(g, epilogue->beats++);
    epilogue->lull = epilogue->returning.count > 0 ? FULL_BEAT : EMPTY_BEAT;
}

/* At the other end of the level from the hero. */
static void open_portal(struct game *g)
{
    int x = g->you->at.x < MAP_WIDTH / 2 ? MAP_WIDTH - 1 - PORTAL_MARGIN : PORTAL_MARGIN;
    struct pos at = pos_at(x, MAP_HEIGHT / 2);
    set_terrain(g, at, TERRAIN_VOID);
    set_trap(g, at, TRAP_MAGIC_PORTAL);
    cell_at(g, at)->shunned = true;
    reveal_trap(g, at);
    g->epilogue.portal_open = true;
    narrate(g, "The last of it is behind you.  Far off, a portal opens.");
    disturb(g);
}

static bool portal_is_due(const struct game *g)
{
    return g->epilogue.beats == ENDGAME_BEATS && !g->epilogue.portal_open && !level_is(g, LEVEL_ACCURSED) &&
           (!destiny_of(g)->earned || count_hostiles(g) == 0);
}

/* One that kept out of sight would otherwise keep the portal shut for good. */
static void betray_stragglers(struct game *g)
{
    bool any = false;
    sight_refresh(g);
    EACH (creature, monster, &g->level->creatures) {
        if (creature_present(monster) && !monster->peaceful && !hero_perceives(g, monster)) {
            mark_unseen(g, monster);
            any = true;
        }
    }
    if (any) {
        narrate(g, "You sense where the last of your past is skulking.");
        disturb(g);
    }
}

static void go_on(struct game *g)
{
    struct epilogue *epilogue = &g->epilogue;
    epilogue->turns++;
    if (epilogue->beats < ENDGAME_BEATS && --epilogue->lull <= 0) {
        begin_beat(g);
    }
    revenants_turn(g);
    glimpses_turn(g);
    if (portal_is_due(g)) {
        open_portal(g);
    }
    bool awaited = destiny_of(g)->earned && epilogue->beats == ENDGAME_BEATS && !epilogue->portal_open;
    if (awaited && epilogue->turns % STRAGGLER_TURNS == 0) {
        betray_stragglers(g);
    }
    if (level_is(g, LEVEL_ACCURSED)) {
        disgrace_turn(g);
    }
}

void play_endgame(struct game *g, enum level_event event)
{
    if ((event != LEVEL_ENTERED && event != LEVEL_TURNED) || game_is_over(g)) {
        return;
    }
    if (event == LEVEL_ENTERED) {
        arrive_at_the_end(g);
    } else {
        go_on(g);
    }
    vows_turn(g);
    if (is_immortal(g, g->you)) {
        immortal_turn(g);
    }
}
