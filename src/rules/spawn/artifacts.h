/* Bringing artifacts into the game, each at most once. */
#pragma once

#include "world/state.h"

bool artifact_exists(const struct game *g, enum artifact artifact);
int artifacts_in_existence(const struct game *g);

/* By its name, in any case and with or without "the"; or none. */
enum artifact artifact_named(const char *name);

/* The hero's own quest artifact and first gift are of the alignment that the hero was born with. */
enum alignment artifact_alignment(const struct game *g, enum artifact artifact);
/* What the hero's quest is for, or none. */
enum artifact quest_artifact(const struct game *g);

/* Turns a single item of its base kind into an artifact. False if it is not one, or if that exists already. */
bool become_artifact(struct game *g, struct item *item, enum artifact artifact);
/* A plain one, which is nowhere. If the artifact exists already, it is only the base item. */
NEVER_NULL struct item *make_artifact(struct game *g, enum artifact artifact);
/* Turns it into any of its kind that can be found and does not exist yet. False if there is none. */
bool become_any_artifact(struct game *g, struct item *item);
/* Now and then, a newly made item turns out to be an artifact of its kind. */
void chance_artifact(struct game *g, struct item *item);

/* An unmade artifact that a god of this alignment would give the hero, as the first gift or a later one; or none. */
enum artifact choose_gift(struct game *g, enum alignment alignment, bool first);
