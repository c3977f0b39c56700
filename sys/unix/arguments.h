/* The command line. */
#pragma once

#include "base/text.h"

enum purpose {
    PURPOSE_PLAY,
    PURPOSE_REPLAY,
    PURPOSE_SCORES,
    PURPOSE_HELP,
    PURPOSE_VERSION,
    PURPOSE_SHOW_PATHS,
    PURPOSE_PRINT_CHARSET
};

/* The strings are argv's own, and NULL where a flag was not given. */
struct arguments {
    enum purpose purpose;
    const char *name, *role, *race, *gender, *alignment;
    const char *port;
    const char *playground;
    const char *config;
    const char *replay;
    bool no_config, no_news;
    bool random;
    bool debugging, exploring;
    bool seeded;
    uint64_t seed;
};

/* On failure it appends the cause. */
bool arguments_read(struct arguments *arguments, int argc, char **argv, struct text *error);

extern const char arguments_help[];

/* A message repeats no more than this of an argument or a path. */
enum { LONGEST_QUOTE = 200 };
