/* The operator's settings. A playground that holds a file called `sysconf` is a server. doc/hosting.md lists the keys.
 */
#pragma once

#include "base/text.h"

enum { LARGEST_SYSCONF = 1 << 20, MOST_PLAYERS = 10000 };

/* Every string is owned, and NULL where the file says nothing. */
struct sysconf {
    bool present;

    /* Who may: names split by spaces, or `*` for all. See sysconf_lists(). */
    char *wizards, *explorers, *seeders, *replayers;
    int check_player_name; /* the lists hold players' names, and not accounts */
    int most_players;      /* 0 for no limit */

    int scores_per_person, most_scores, least_points;
    int person_is_uid;
    int statue_ranks;
    int livelog_mask;
    int colon_separated; /* the xlogfile and the livelog; otherwise tabs */
    int bones_pools;
    char *support, *recover; /* texts */

    /* Relative to the playground, unless they start with a slash. See template.h for the `%` signs. */
    char *save_folder, *bones_folder, *log_folder;
    char *dumplog, *html_dumplog, *replay;
    char *whereis, *extra_info, *admin_message, *news;

    struct text defaults; /* the lines that are players' options, each at its own line number */
};

/* As without a file: everyone may do anything. */
struct sysconf sysconf_for_home(void);

/*
 * Replaces the settings with those of a file, which may hold any bytes. A key that means nothing to this game is passed
 * over. A bad line adds a line to `complaints` and leaves its setting as it was.
 */
void sysconf_parse(struct sysconf *sysconf, const struct text *contents, struct text *complaints);

void sysconf_free(struct sysconf *sysconf);

/* Whether a list such as `wizards` has the name, which is NULL if it is not known. Case matters. */
bool sysconf_lists(const char *list, const char *name);
