/* The player's mail spool and the operator's notice, as files. */
#pragma once

#include "game.h"

#include <sys/stat.h>

enum { LARGEST_SPOOL = 4 << 20, LARGEST_NOTICE = 64 << 10 };

/* The spool that the environment names, if it is in the launcher's format; or NULL. */
const char *spool_path(void);
bool spool_has_mail(const char *path);
/* Hands over all that it holds and then empties it, unless someone has it locked. One too large is only emptied. */
void spool_take(const char *path, struct recipient recipient);

/* Hands over the file, unless it is as `*seen` says, and updates that. */
void notice_take(const char *path, struct stat *seen, struct recipient recipient);
