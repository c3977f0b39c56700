/* The xlogfile: one line of fields for each finished game, which scoreboards read. */
#include "store/logs.h"
#include "view/layout.h"
#include "view/score.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { FLAG_DEBUG = 0x1, FLAG_EXPLORE = 0x2, FLAG_NO_BONES = 0x4 };
enum { FIRST_RANK_BIT = 22 };
/* Some five hundred games. */
enum { TAIL_BYTES = 256 * 1024 };

void add_log_value(const char *value, size_t limit, struct text *out)
{
    size_t start = out->length;
    text_add_clean(out, value, limit);
    for (size_t i = start; i < out->length; i++) {
        if (out->bytes[i] == ',') {
            out->bytes[i] = ';';
        } else if (out->bytes[i] == '=' || out->bytes[i] == ':') {
            out->bytes[i] = '_';
        }
    }
}

static void add_word(const char *key, const char *value, struct text *out)
{
    text_format(out, "\t%s=", key);
    add_log_value(value, LONGEST_LOGGED_DEATH, out);
}

static void add_number(const char *key, int64_t value, struct text *out)
{
    text_format(out, "\t%s=%" PRId64, key, value);
}

static void add_date(const struct game *g, const char *key, int64_t when, struct text *out)
{
    text_format(out, "\t%s=", key);
    add_local_time(g->host, when, "%Y%m%d", out);
}

static void add_conducts(const struct game *g, struct text *out)
{
    unsigned bits = 0;
    text_add(out, "\tconductX=");
    for (int conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        if (g->hero.breaches[conduct] == 0) {
            text_format(out, "%s%s", bits ? "," : "", conduct_defs[conduct].logged);
            bits |= 1U << (conduct - 1);
        }
    }
    text_format(out, "\tconduct=0x%x", bits);
}

/* The achievements that have been listed so far. */
struct honors {
    struct text names;
    unsigned bits;
    int level; /* the experience level up to which ranks are among them, */
    int ranks; /* and how many those are */
};

static void add_honor(struct honors *honors, const char *name, int bit)
{
    text_format(&honors->names, "%s%s", honors->names.length > 0 ? "," : "", name);
    honors->bits |= bit < 0 ? 0 : 1U << bit;
}

static void add_ranks(const struct creature *you, int level, struct honors *honors)
{
    for (; honors->level < min(level, you->level); honors->level++) {
        const char *title = rank_title(you->role, you->gender, honors->level + 1);
        if (title == rank_title(you->role, you->gender, honors->level)) {
            continue;
        }
        add_honor(honors, "attained_the_rank_of_", FIRST_RANK_BIT + honors->ranks++);
        for (; *title; title++) {
            text_add_char(&honors->names, (char)(*title == ' ' ? '_' : tolower((unsigned char)*title)));
        }
    }
}

static void add_achievements(const struct game *g, struct text *out)
{
    struct honors honors = {.level = 1};
    EACH (laurel, laurel, &g->hero.laurels) {
        const struct achievement *achievement = &deed_defs[laurel->deed].achieves;
        add_ranks(g->you, laurel->level, &honors);
        if (*achievement->name) {
            add_honor(&honors, achievement->name, achievement->bit);
        }
    }
    add_ranks(g->you, g->you->level, &honors);
    text_format(out, "\tachieveX=%s\tachieve=0x%x", text_string(&honors.names), honors.bits);
    text_free(&honors.names);
}

static void add_hero(const struct game *g, struct text *out)
{
    const struct creature *you = g->you;
    add_word("role", role_defs[you->role].code, out);
    add_word("race", race_defs[you->race].code, out);
    add_word("gender", gender_defs[you->gender].code, out);
    add_word("align", alignment_defs[you->alignment].code, out);
    add_word("name", g->birth.name, out);
    add_word("death", g->ending.cause ? g->ending.cause : fate_defs[g->ending.fate].verb, out);
    if (g->ending.doing) {
        add_word("while", g->ending.doing, out);
    }
}

static void add_mode(const struct game *g, struct text *out)
{
    const struct birth *birth = &g->birth;
    unsigned flags = (g->hero.bones_met ? 0 : FLAG_NO_BONES) | (birth->debugging ? FLAG_DEBUG : 0) |
                     (birth->exploring ? FLAG_EXPLORE : 0);
    text_format(out, "\tflags=0x%x", flags);
    add_word("mode", birth->debugging ? "debug" : birth->exploring ? "explore" : "normal", out);
    if (birth->seeded) {
        add_number("user_seed", 1, out);
    }
}

void add_xlogfile_line(const struct game *g, struct finish finish, struct text *out)
{
    text_add(out, "version=TNH-" GAME_VERSION);
    add_number("points", score_of(g), out);
    add_number("deathdnum", branch_defs[here(g)->branch].logged, out);
    add_number("deathlev", here(g)->depth, out);
    add_number("maxlvl", g->hero.deepest, out);
    add_number("hp", g->you->hp.now, out);
    add_number("maxhp", g->you->hp.most, out);
    add_number("deaths", g->hero.deaths, out);
    add_date(g, "deathdate", finish.time, out);
    add_date(g, "birthdate", g->birth.time, out);
    add_number("uid", g->host->user_id, out);
    add_hero(g, out);
    add_conducts(g, out);
    add_number("turns", g->turn, out);
    add_achievements(g, out);
    add_number("realtime", finish.seconds > 0 ? finish.seconds : 0, out);
    add_number("starttime", g->birth.time, out);
    add_number("endtime", finish.time, out);
    add_word("gender0", gender_defs[g->birth.character.gender].code, out);
    add_word("align0", alignment_defs[g->birth.character.alignment].code, out);
    add_mode(g, out);
    add_number("gold", hero_gold(g), out);
    add_number("wish_cnt", g->hero.breaches[CONDUCT_WISHLESS], out);
    add_number("bones", g->hero.bones_met, out);
    add_number("xplevel", g->you->level, out);
    add_number("exp", g->hero.experience, out);
    text_add_char(out, '\n');
}

bool xlogfile_has_game(const struct game *g)
{
    struct text tail = {0};
    struct text name = {0};
    struct text start = {0};
    add_word("name", g->birth.name, &name);
    text_add_char(&name, '\t');
    add_number("starttime", g->birth.time, &start);
    text_add_char(&start, '\t');
    bool found = false;
    if (g->host->read(g->host->context, FILE_XLOGFILE, -TAIL_BYTES, &tail) == 0) {
        for (char *rest = tail.bytes, *line; !found && (line = strsep(&rest, "\n"));) {
            found = strstr(line, text_string(&start)) && strstr(line, text_string(&name));
        }
    }
    text_free(&tail);
    text_free(&name);
    text_free(&start);
    return found;
}
