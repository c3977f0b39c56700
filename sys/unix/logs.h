/* The host's side of the logs: what the operator wants of them, where a finished game's files go, and their locks. */
#pragma once

#include "game.h"
#include "sys/unix/sysconf.h"

struct log_rules logs_rules(const struct sysconf *sysconf);

/* For one of a finished game's own files: its path, as template.h describes. */
const char *logs_template(const struct sysconf *sysconf, enum host_file file);

/*
 * Appends a line in one write, under a lock on the whole file, which is the custom among writers of these logs. Returns
 * 0 or an errno value: EAGAIN if another process kept its lock for ten seconds.
 */
int logs_append(const char *path, const struct text *line);
