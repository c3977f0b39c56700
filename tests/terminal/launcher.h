/*
 * A stand-in for dgamelaunch. It fills a folder with sys/unix/fill-chroot, and starts games there by the entry in
 * sys/unix/dgamelaunch.conf: in a chroot, under one shared account, on a terminal that is not their controlling one.
 * Where this process may not chroot, it says so, and games run unconfined under its own account.
 */
#pragma once

#include "tests/terminal/player.h"

struct server {
    const char *root;
    const char *entry; /* without its comments */
    bool confined;
};

struct server server_open(void);

/* Where a path of the chroot is, seen from outside. Good until the tests end. */
const char *server_path(const struct server *server, const char *path);
/* Likewise for what a key of the entry says, with its placeholders filled in for a player. */
const char *server_setting(const struct server *server, const char *key, const char *name);

/* Gives a new player the default options file, with these lines after it. */
void server_register(const struct server *server, const char *name, const char *more_options);
/* Runs the entry's commands and starts the game, without waiting for it. */
struct player *server_launch(const struct server *server, const char *name);
/* The same, and then dismisses all that comes before the map. */
struct player *server_play(const struct server *server, const char *name);

/* Appends to a spool under a lock, as a watcher's message does. */
void send_mail(const char *spool, const char *bytes, size_t length);
