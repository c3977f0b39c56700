/* The hero's quest. How far it has come is simply which of its occasions have been told. */
#pragma once

#include "world/state.h"

/* By species, so that one role's leader can be another's nemesis. */
bool is_leader(const struct game *g, const struct creature *creature);
bool is_nemesis(const struct game *g, const struct creature *creature);
/* The leader or a guardian. */
bool is_quest_friend(const struct game *g, const struct creature *creature);

/* Gives a newborn leader the Bell, and a newborn nemesis the artifact. */
void entrust(struct game *g, struct creature *monster);

/* On coming to any level. */
void quest_arrival(struct game *g, const struct place *from, enum arrival arrival);
/* Between actions: the leader speaks to a hero who has come near, and the artifact is noticed. */
void quest_progress(struct game *g);
/* Chatting. False unless the listener is a friend at peace. */
bool consult_friend(struct game *g, struct creature *listener);

/* The hero has attacked, or killed, someone who was at peace. */
void quest_outrage(struct game *g, const struct creature *victim);
/* Whoever did it. */
void quest_death(struct game *g, const struct creature *victim);
/* What it is to kill this creature, if it has a part in the quest. */
enum deed quest_killing(const struct game *g, const struct creature *victim);
