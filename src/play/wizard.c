/* Wizard mode's ways of having, seeing and reaching anything, and the way into explore mode. */
#include "play/commands.h"
#include "rules/body/experience.h"
#include "rules/body/polymorph.h"
#include "rules/spawn/wish.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/search.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/path.h"
#include "world/position.h"

#include <bsd/stdlib.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum { DETECTION_RADIUS = 8 };

bool command_wish(struct game *g, const struct command *command)
{
    (void)command;
    grant_idle_wish(g);
    return false;
}

bool command_polyself(struct game *g, const struct command *command)
{
    (void)command;
    polymorph_freely(g);
    return false;
}

bool command_map(struct game *g, const struct command *command)
{
    (void)command;
    EACH_SQUARE (at) {
        uncover(g, at);
        map_square(g, at);
    }
    return false;
}

bool command_detect(struct game *g, const struct command *command)
{
    (void)command;
    int found = 0;
    EACH_SQUARE (at) {
        found += distance(at, g->you->at) <= DETECTION_RADIUS && uncover(g, at);
    }
    EACH (creature, creature, &g->level->creatures) {
        if (distance(creature->at, g->you->at) <= DETECTION_RADIUS) {
            found += creature->hiding;
            creature->hiding = false;
            mark_unseen(g, creature);
        }
    }
    narrate(g, found ? "You reveal {number} hidden thing{s}." : "You don't find anything.", .number = found);
    return false;
}

bool command_identify(struct game *g, const struct command *command)
{
    (void)command;
    int unknown = 0;
    EACH (item, item, &g->you->pack) {
        if (!item_fully_known(g, item)) {
            identify(g, item);
            narrate(g, "{text} - {an item}.", .text = scratch_format(g, "%c", item->letter), .item = item);
            unknown++;
        }
    }
    if (unknown == 0) {
        narrate(g, "You have already identified all of your possessions.");
    }
    return false;
}

bool command_place_hero(struct game *g, const struct command *command)
{
    (void)command;
    struct pos to = ask_position(g, "To what position do you want to be teleported?", g->you->at);
    if (!on_map(to) || same_pos(to, g->you->at)) {
        return false;
    }
    if (creature_at(g, to) || !can_stand(g, g->you, to)) {
        narrate(g, "Sorry, there is no room for you there.");
        return false;
    }
    creature_move(g, g->you, to);
    g->landed = true;
    sight_refresh(g);
    arrive(g, g->you);
    return true;
}

bool command_where(struct game *g, const struct command *command)
{
    (void)command;
    struct text page = {0};
    text_add(&page, "The levels of this dungeon:\n");
    EACH (place, place, &g->places) {
        text_add(&page, place_id(g, place));
        if (place->special) {
            text_format(&page, " (%s)", place->special);
        }
        text_add(&page, place == here(g) ? "  <- You are here.\n" : "\n");
    }
    show_page(g, &page);
    return false;
}

/* A depth, in this branch if it goes there; an id; or the name of a special level or of a branch. */
static const struct place *place_meant(struct game *g, const char *words)
{
    const char *not_a_number = NULL;
    int depth = (int)strtonum(words, INT_MIN, INT_MAX, &not_a_number);
    if (!not_a_number && place_in(g, here(g)->branch, depth)) {
        return place_in(g, here(g)->branch, depth);
    }
    EACH (place, place, &g->places) {
        if ((!not_a_number && place->depth == depth) || strcasecmp(words, place_id(g, place)) == 0 ||
            strcasecmp(words, branch_defs[place->branch].name) == 0 ||
            (place->special && strcasecmp(words, place->special) == 0)) {
            return place;
        }
    }
    return NULL;
}

bool command_level_teleport(struct game *g, const struct command *command)
{
    const char *prompt = "To what level do you want to teleport?  [a depth or a name; ? lists them]";
    const char *words = ask_text(g, prompt);
    while (words && strcmp(words, "?") == 0) {
        command_where(g, command);
        words = ask_text(g, prompt);
    }
    if (!words || !*words) {
        return false;
    }
    const struct place *place = place_meant(g, words);
    if (!place) {
        narrate(g, "There is no level \"{text}\".", .text = words);
    } else if (place != here(g)) {
        creature_depart(g, g->you, place->number, ARRIVAL_NONE);
    }
    return false;
}

bool command_level_change(struct game *g, const struct command *command)
{
    (void)command;
    const char *words = ask_text(g, "To what experience level do you want to be set?");
    if (!words || !*words) {
        return false;
    }
    const char *error = NULL;
    int level = (int)strtonum(words, 1, HIGHEST_LEVEL, &error);
    if (error) {
        narrate(g, "A level is a number from 1 to {number}.", .number = HIGHEST_LEVEL);
        return false;
    }
    while (g->you->level < level) {
        gain_level(g, g->you);
    }
    while (g->you->level > level) {
        lose_level(g, g->you, (struct cause){0});
    }
    return false;
}

bool command_explore_mode(struct game *g, const struct command *command)
{
    (void)command;
    if (g->birth.exploring || g->birth.debugging) {
        narrate(g, "You are already in {text} mode.", .text = g->birth.debugging ? "wizard" : "explore");
        return false;
    }
    narrate(g, "Beware!  From explore mode there will be no return to a normal game.");
    g->birth.exploring = confirm(g, TOPIC_NONE, "Do you want to enter explore mode?");
    narrate(g, g->birth.exploring ? "You are now in non-scoring explore mode." : "Resuming normal game.");
    return false;
}
