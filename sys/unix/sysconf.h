/* The operator's settings, as doc/hosting.md lists them. A playground with a file called `sysconf` is a server. */
#pragma once

#include "game.h"

enum { LARGEST_SYSCONF = 1 << 20, MOST_PLAYERS = 10000 };

/* Every string is owned, and NULL where there is neither a setting nor a default. */
struct sysconf {
    bool present;

    /* Who may: names split by spaces, or `*` for all. See sysconf_lists(). */
    char *wizards, *explorers, *seeders, *replayers;
    bool check_player_name; /* the lists hold players' names, and not accounts */
    int most_players;       /* 0 for no limit */
    struct log_rules logs;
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
