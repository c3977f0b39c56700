/* Ending games, for the tests of the score and the logs. */
#pragma once

#include "tests/common/arena.h"
#include "tests/common/matching.h"
#include "tests/common/test.h"
#include "util/common/memory_host.h"

/* A game that starts at the host's time, with its hero on the stairs that lead out. */
struct game *hosted_game(struct memory_host *memory, struct birth birth);

/* Each of these ends the game through the loop. The hero is killed in her sleep, by a monster with this name. */
void quit_game(struct game *g);
void escape_dungeon(struct game *g);
void get_killed(struct game *g, const char *killer_name);
