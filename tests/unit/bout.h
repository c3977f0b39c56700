/* A fight that can be run over and over, to count how it turns out. */
#pragma once

#include "tests/common/arena.h"
#include "tests/common/samples.h"

enum { BOUT_HP = 1000, BOUT_LEVEL = 20 };

/* A hero of BOUT_LEVEL with BOUT_HP and every attribute at 12, who declines to die; and a foe to the east. */
struct bout {
    struct game *g;
    struct creature *foe;
};

/* The foe has its species' own level, and BOUT_HP too. */
struct bout bout_with(const char *species);
/* Another such foe, in place of the last. */
void bout_swap(struct bout *bout, const char *species);
/* Puts both back as they began, but for what they carry and their intrinsics, and forgets what was told. */
void bout_reset(struct bout *bout);

/* After a reset, lands the foe's first attack of this damage on the hero. Returns the hit points that it cost. */
int suffer(struct bout *bout, enum damage damage);
/* After a reset, the hero attacks with what is in hand. */
void assail(struct bout *bout);
