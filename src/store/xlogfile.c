/* The xlogfile: one line of fields for each finished game, which scoreboards read. */
#include "store/log_line.h"
#include "store/logs.h"
#include "view/dates.h"
#include "view/score.h"

#include <ctype.h>
#include <string.h>

enum { FLAG_DEBUG = 0x1, FLAG_EXPLORE = 0x2, FLAG_NO_BONES = 0x4 };
enum { FIRST_RANK_BIT = 22 };
/* Some five hundred games. */
enum { TAIL_BYTES = 256 * 1024 };

static void add_date(const struct game *g, const char *key, int64_t when, struct text *line)
{
    log_key(key, line);
    add_local_time(g->host, when, "%Y%m%d", line);
}

static void add_conducts(const struct game *g, struct text *line)
{
    unsigned bits = 0;
    log_key("conductX", line);
    for (int conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        if (g->hero.breaches[conduct] == 0) {
            text_format(line, "%s%s", bits ? "," : "", conduct_defs[conduct].logged);
            bits |= 1U << (conduct - 1);
        }
    }
    log_bits("conduct", bits, line);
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

static void add_achievements(const struct game *g, struct text *line)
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
    log_key("achieveX", line);
    text_add(line, text_string(&honors.names));
    log_bits("achieve", honors.bits, line);
    text_free(&honors.names);
}

static void add_hero(const struct game *g, struct text *line)
{
    log_character(g->you, line);
    log_word("name", g->birth.name, line);
    log_word("death", g->ending.cause ? g->ending.cause : fate_defs[g->ending.fate].verb, line);
    if (g->ending.doing) {
        log_word("while", g->ending.doing, line);
    }
}

static void add_mode(const struct game *g, struct text *line)
{
    const struct birth *birth = &g->birth;
    unsigned flags = (g->hero.bones_met ? 0 : FLAG_NO_BONES) | (birth->debugging ? FLAG_DEBUG : 0) |
                     (birth->exploring ? FLAG_EXPLORE : 0);
    log_bits("flags", flags, line);
    log_word("mode", birth->debugging ? "debug" : birth->exploring ? "explore" : "normal", line);
    if (birth->seeded) {
        log_number("user_seed", 1, line);
    }
}

void add_xlogfile_line(const struct game *g, struct finish finish, struct text *line)
{
    log_word("version", "TNH-" GAME_VERSION, line);
    log_number("points", score_of(g), line);
    log_number("deathdnum", branch_defs[here(g)->branch].logged, line);
    log_number("deathlev", here(g)->depth, line);
    log_number("maxlvl", g->hero.deepest, line);
    log_number("hp", g->you->hp.now, line);
    log_number("maxhp", g->you->hp.most, line);
    log_number("deaths", g->hero.deaths, line);
    add_date(g, "deathdate", finish.time, line);
    add_date(g, "birthdate", g->birth.time, line);
    log_number("uid", g->host->user_id, line);
    add_hero(g, line);
    add_conducts(g, line);
    log_number("turns", g->turn, line);
    add_achievements(g, line);
    log_number("realtime", finish.seconds > 0 ? finish.seconds : 0, line);
    log_number("starttime", g->birth.time, line);
    log_number("endtime", finish.time, line);
    log_word("gender0", gender_defs[g->birth.character.gender].code, line);
    log_word("align0", alignment_defs[g->birth.character.alignment].code, line);
    add_mode(g, line);
    log_number("gold", hero_gold(g), line);
    log_number("wish_cnt", g->hero.breaches[CONDUCT_WISHLESS], line);
    log_number("arti_wish_cnt", g->hero.breaches[CONDUCT_ARTIFACT_WISHLESS], line);
    log_number("bones", g->hero.bones_met, line);
    log_number("xplevel", g->you->level, line);
    log_number("exp", g->hero.experience, line);
    log_end(g->host, line);
}

bool xlogfile_has_game(const struct host *host, const struct birth *birth)
{
    struct text tail = {0};
    struct text name = {0};
    struct text start = {0};
    log_word("name", birth->name, &name);
    log_number("starttime", birth->time, &start);
    bool found = false;
    if (host->read(host->context, FILE_XLOGFILE, -TAIL_BYTES, &tail) == 0) {
        for (char *rest = tail.bytes, *line; !found && (line = strsep(&rest, "\n"));) {
            found = log_line_has(line, start.bytes) && log_line_has(line, name.bytes);
        }
    }
    text_free(&tail);
    text_free(&name);
    text_free(&start);
    return found;
}
