/* Reading a sysconf. */
#include "sys/unix/sysconf.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_VALUE = 4000, LONGEST_ECHO = 80, MOST_SCORES = 100000, MOST_POOLS = 10, ALL_EVENTS = 0xFFFF };
enum kind { KIND_TEXT, KIND_NUMBER, KIND_SWITCH, KIND_SEPARATOR, KIND_IGNORED };

#define FIELD(its_kind, field) .kind = (its_kind), .offset = offsetof(struct sysconf, field)
#define TEXT(field) FIELD(KIND_TEXT, field)
#define NUMBER(field, lowest, highest) FIELD(KIND_NUMBER, field), .least = (lowest), .most = (highest)
#define SWITCH(field) FIELD(KIND_SWITCH, field), .most = 1
#define IGNORED .kind = KIND_IGNORED

static const struct key {
    const char *name;
    enum kind kind;
    size_t offset;
    int least, most;
    const char *usual; /* text, if the file gives none */
} keys[] = {
    {"WIZARDS", TEXT(wizards)},
    {"EXPLORERS", TEXT(explorers)},
    {"SEEDERS", TEXT(seeders)},
    {"REPLAYERS", TEXT(replayers)},
    {"CHECK_PLNAME", SWITCH(check_player_name)},
    {"MAXPLAYERS", NUMBER(most_players, 0, MOST_PLAYERS)},
    {"PERSMAX", NUMBER(logs.scores_per_person, 1, MOST_SCORES)},
    {"ENTRYMAX", NUMBER(logs.most_scores, 1, MOST_SCORES)},
    {"POINTSMIN", NUMBER(logs.least_points, 0, INT_MAX)},
    {"PERS_IS_UID", SWITCH(logs.person_is_uid)},
    {"MAX_STATUENAME_RANK", NUMBER(logs.statue_ranks, 1, MOST_SCORES)},
    {"LIVELOG", NUMBER(logs.livelog_classes, 0, ALL_EVENTS)},
    {"LOGSEPARATOR", FIELD(KIND_SEPARATOR, logs.colon_separated)},
    {"BONES_POOLS", NUMBER(bones_pools, 0, MOST_POOLS)},
    {"SUPPORT", TEXT(support)},
    {"RECOVER", TEXT(recover)},
    {"SAVEDIR", TEXT(save_folder), .usual = "save"},
    {"BONESDIR", TEXT(bones_folder), .usual = "bones"},
    {"LOGDIR", TEXT(log_folder)},
    {"DUMPLOGFILE", TEXT(dumplog), .usual = "dumplog/%n.%t.txt"},
    {"DUMPHTMLFILE", TEXT(html_dumplog), .usual = "dumplog/%n.%t.html"},
    {"REPLAYFILE", TEXT(replay), .usual = "dumplog/%n.%t.replay"},
    {"WHEREISFILE", TEXT(whereis)},
    {"EXTRAINFOFILE", TEXT(extra_info)},
    {"ADMINMSGFILE", TEXT(admin_message), .usual = "admin_msg"},
    {"NEWSFILE", TEXT(news), .usual = "news"},
    /* NetHack's, so that its sysconf will do. */
    {"SHELLERS", IGNORED},
    {"GENERICUSERS", IGNORED},
    {"CHECK_SAVE_UID", IGNORED},
    {"ACCESSIBILITY", IGNORED},
    {"SEDUCE", IGNORED},
    {"HIDEUSAGE", IGNORED},
    {"GDBPATH", IGNORED},
    {"GREPPATH", IGNORED},
    {"PANICTRACE_GDB", IGNORED},
    {"PANICTRACE_LIBC", IGNORED},
    {"CRASHREPORTURL", IGNORED},
    {"DEBUGFILES", IGNORED},
    {"MSGHANDLER", IGNORED},
    {"SAVEFORMAT", IGNORED},
    {"BONESFORMAT", IGNORED},
    {"PORTABLE_DEVICE_PATHS", IGNORED},
};

static void *field_of(struct sysconf *sysconf, const struct key *key)
{
    return (char *)sysconf + key->offset;
}

static struct sysconf built_in(void)
{
    struct sysconf sysconf = {.logs = {.scores_per_person = 3, .most_scores = 100, .least_points = 1}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].usual) {
            replace_string(field_of(&sysconf, &keys[i]), keys[i].usual);
        }
    }
    return sysconf;
}

struct sysconf sysconf_for_home(void)
{
    struct sysconf sysconf = built_in();
    sysconf.wizards = copy_string("*");
    sysconf.explorers = copy_string("*");
    sysconf.seeders = copy_string("*");
    sysconf.replayers = copy_string("*");
    sysconf.logs.livelog_classes = ALL_EVENTS;
    return sysconf;
}

void sysconf_free(struct sysconf *sysconf)
{
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].kind == KIND_TEXT) {
            replace_string(field_of(sysconf, &keys[i]), NULL);
        }
    }
    text_free(&sysconf->defaults);
}

static const char *after_blanks(const char *string)
{
    return string + strspn(string, " \t");
}

/* The key that a line sets, with its value in `*value`; or NULL. */
static const struct key *key_of(const char *line, const char **value)
{
    size_t length = strcspn(line, " \t=:");
    const char *sign = after_blanks(line + length);
    for (int i = 0; i < COUNT_OF(keys) && (*sign == '=' || *sign == ':'); i++) {
        if (strlen(keys[i].name) == length && strncasecmp(keys[i].name, line, length) == 0) {
            *value = after_blanks(sign + 1);
            return &keys[i];
        }
    }
    return NULL;
}

static bool set_number(void *field, const struct key *key, const char *value)
{
    enum { DECIMAL = 10, HEXADECIMAL = 16 };
    char *end = NULL;
    errno = 0;
    long number = strtol(value, &end, strncasecmp(value, "0x", 2) == 0 ? HEXADECIMAL : DECIMAL);
    char next = *after_blanks(end);
    bool valid = end != value && (!next || next == '#') && errno == 0 && number >= key->least && number <= key->most;
    if (valid && key->kind == KIND_SWITCH) {
        *(bool *)field = number;
    } else if (valid) {
        *(int *)field = (int)number;
    }
    return valid;
}

/* On failure it appends what the value should have been. */
static void set(struct sysconf *sysconf, const struct key *key, const char *value, struct text *wanted)
{
    void *field = field_of(sysconf, key);
    if (key->kind == KIND_TEXT && strlen(value) > LONGEST_VALUE) {
        text_format(wanted, "at most %d bytes", LONGEST_VALUE);
    } else if (key->kind == KIND_TEXT) {
        replace_string(field, *value ? value : key->usual);
    } else if ((key->kind == KIND_NUMBER || key->kind == KIND_SWITCH) && !set_number(field, key, value)) {
        text_format(wanted, "a number from %d to %d", key->least, key->most);
    } else if (key->kind == KIND_SEPARATOR && strcasecmp(value, "tab") != 0 && strcasecmp(value, "colon") != 0) {
        text_add(wanted, "tab or colon");
    } else if (key->kind == KIND_SEPARATOR) {
        *(bool *)field = strcasecmp(value, "colon") == 0;
    }
}

/* Reads the line at `*offset`, with any that it continues on, and returns how many those were in all. */
static int take_line(const struct text *contents, size_t *offset, struct text *line)
{
    int count = 0;
    text_truncate(line, 0);
    for (bool continued = true; continued && *offset < contents->length; count++) {
        const char *start = contents->bytes + *offset;
        const char *newline = memchr(start, '\n', contents->length - *offset);
        size_t length = newline ? (size_t)(newline - start) : contents->length - *offset;
        *offset += length + 1;
        length = strnlen(start, length);
        while (length > 0 && isspace((unsigned char)start[length - 1])) {
            length--;
        }
        continued = length > 0 && start[length - 1] == '\\' && (count > 0 || *after_blanks(start) != '#');
        text_add_bytes(line, start, length - continued);
    }
    return count;
}

void sysconf_parse(struct sysconf *sysconf, const struct text *contents, struct text *complaints)
{
    sysconf_free(sysconf);
    *sysconf = built_in();
    sysconf->present = true;
    struct text line = {0};
    struct text wanted = {0};
    int number = 1;
    for (size_t offset = 0; offset < contents->length;) {
        int count = take_line(contents, &offset, &line);
        const char *value = NULL;
        const struct key *key = key_of(after_blanks(text_string(&line)), &value);
        if (key) {
            set(sysconf, key, value, &wanted);
        } else {
            text_add(&sysconf->defaults, text_string(&line));
        }
        if (key && wanted.length > 0) {
            text_format(complaints, "sysconf:%d: %s takes %s, not ", number, key->name, wanted.bytes);
            text_add_quoted(complaints, value, LONGEST_ECHO);
            text_add_char(complaints, '\n');
            text_truncate(&wanted, 0);
        }
        memset(text_extend(&sysconf->defaults, (size_t)count), '\n', (size_t)count);
        number += count;
    }
    text_free(&wanted);
    text_free(&line);
}

bool sysconf_lists(const char *list, const char *name)
{
    for (const char *at = after_blanks(list ? list : ""); *at && *at != '#';) {
        size_t length = strcspn(at, " \t");
        if ((length == 1 && *at == '*') || (name && strlen(name) == length && strncmp(at, name, length) == 0)) {
            return true;
        }
        at = after_blanks(at + length);
    }
    return false;
}
