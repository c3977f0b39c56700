/* The command line. */
#pragma once

#include "base/text.h"

enum errand {
    ERRAND_PLAY,
    ERRAND_REPLAY,
    ERRAND_SCORES,
    ERRAND_HELP,
    ERRAND_VERSION,
    ERRAND_SHOW_PATHS,
    ERRAND_PRINT_CHARSET
};

/* The strings are argv's own, and NULL where a flag was not given. */
struct arguments {
    enum errand errand;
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
