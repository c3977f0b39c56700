/* The hero's songs: which can be played, how well, and to whom. dat/songs.def lists them. */
#pragma once

#include "world/state.h"

/* Whether the hero's musicalize skill is not restricted. */
bool is_musical(const struct game *g);
bool knows_song(const struct game *g, enum song song);
bool instrument_plays(const struct game *g, const struct item *instrument, enum song song);

/* In percent, of starting it. */
int song_chance(const struct game *g, enum song song, const struct item *instrument);
/* The same as the hero would reckon it, who may not know that the instrument is blessed. */
int apparent_song_chance(const struct game *g, enum song song, const struct item *instrument);
/* In squares. */
int song_range(const struct game *g, const struct item *instrument);

/* Plays the next verse of the hero's performance. False once that was the last. */
bool play_verse(struct game *g, const struct item *instrument);

/* What a song of courage still adds to its blows. */
int courage(const struct creature *creature);
