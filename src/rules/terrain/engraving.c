/* Garbling, wearing down and bewitching what is written on the floor. */
#include "rules/terrain/engraving.h"

#include "rules/item/handle.h"
#include "rules/society/rumor.h"
#include "sense/narrate.h"
#include "world/chance.h"

#include <string.h>

enum { LETTERS_PER_SCUFF = 10, SMUDGE_ODDS = 4, RUMOR_PERCENT = 75, WEATHERING_ODDS = 4 };

/* One letter in so many goes wrong. */
static const struct {
    enum property property;
    int odds;
} impairments[] = {{PROP_BLINDNESS, 11}, {PROP_CONFUSION, 7}, {PROP_STUNNING, 4}, {PROP_HALLUCINATION, 2}};

/* A character, and then what may be left of it when a stroke is gone. */
static const char *const remnants[] = {
    "A^/", "BP3", "C(", "D)|", "EFL", "F|r", "GC",  "H|h", "I|",  "J,", "K<|", "L_|", "MN^", "N\\|", "OC(", "PF|",
    "QO",  "RP",  "S5", "T|",  "UJ",  "V/",  "WV",  "X/",  "Yv",  "Z7", "ao",  "blo", "c(",  "dcl",  "ec",  "f|",
    "g9o", "hnl", "i.", "j,i", "k<",  "l|",  "mnr", "nr",  "oc",  "po", "qo",  "t+",  "ui",  "v/",   "wv",  "x/",
    "yv",  "z-",  "0(", "1|",  "3)",  "4+",  "6o",  "7/",  "83o", "9o", ":.",  ";,",  "!.",  "=-",   "+-",
};

static const char *next_character(const char *string)
{
    uint32_t character;
    return string + max(1, utf8_decode(string, &character));
}

int count_letters(const char *words)
{
    int count = 0;
    for (; *words; words = next_character(words)) {
        count += *words != ' ';
    }
    return count;
}

const char *first_letters(struct game *g, const char *words, int count)
{
    const char *end = words;
    for (; *end && count > 0; end = next_character(end)) {
        count -= *end != ' ';
    }
    return scratch_format(g, "%.*s", (int)(end - words), words);
}

static bool hand_slips(struct game *g, const struct creature *writer, enum writing writing)
{
    for (int i = 0; i < COUNT_OF(impairments); i++) {
        if (creature_has(g, writer, impairments[i].property) && one_in(g, impairments[i].odds)) {
            return true;
        }
    }
    return writing_defs[writing].slips && one_in(g, writing_defs[writing].slips);
}

const char *as_written(struct game *g, const struct creature *writer, enum writing writing, const char *words)
{
    struct text out = {0};
    for (; *words; words = next_character(words)) {
        if (*words != ' ' && hand_slips(g, writer, writing)) {
            text_add_char(&out, (char)random_between(g, '!', 'z'));
        } else {
            text_add_bytes(&out, words, (size_t)(next_character(words) - words));
        }
    }
    return scratch_keep(g, &out);
}

static char remnant_of(struct game *g, char letter)
{
    if (strchr(" ?.,'`-|_", letter)) {
        return ' ';
    }
    for (int i = 0; i < COUNT_OF(remnants); i++) {
        if (remnants[i][0] == letter && !one_in(g, SMUDGE_ODDS)) {
            return remnants[i][roll_die(g, (int)strlen(remnants[i]) - 1)];
        }
    }
    return '?';
}

static const char *worn_by(struct game *g, const char *words, int scuffs)
{
    for (; scuffs > 0 && *words; scuffs--) {
        const char *letter = words + strlen(first_letters(g, words, random_below(g, count_letters(words))));
        letter += strspn(letter, " ");
        if (*letter) {
            words = scratch_format(g, "%.*s%c%s", (int)(letter - words), words, remnant_of(g, *letter),
                                   next_character(letter));
        }
        words = first_letters(g, words + strspn(words, " "), count_letters(words));
    }
    return words;
}

const char *worn_words(struct game *g, const char *words)
{
    return worn_by(g, words, 1 + count_letters(words) / LETTERS_PER_SCUFF);
}

const char *random_inscription(struct game *g, enum inscription inscription)
{
    return inscription_defs[inscription].lines[random_below(g, inscription_defs[inscription].line_count)];
}

const char *random_graffiti(struct game *g)
{
    const char *words =
        chance(g, RUMOR_PERCENT, 100) ? random_rumor(g, 0) : random_inscription(g, INSCRIPTION_GRAFFITI);
    struct text worn = {0};
    for (; *words; words = next_character(words)) {
        if (one_in(g, WEATHERING_ODDS)) {
            text_add_char(&worn, remnant_of(g, *words));
        } else {
            text_add_bytes(&worn, words, (size_t)(next_character(words) - words));
        }
    }
    return scratch_keep(g, &worn);
}

void scuff(struct game *g, const struct creature *creature, struct pos at, int letters)
{
    const struct engraving *engraving = engraving_at(g, at);
    if (!engraving || letters == 0 || !can_reach_floor(g, creature)) {
        return;
    }
    const struct writing_def *def = &writing_defs[engraving->writing];
    int withstands = def->permanent ? writing_defs[WRITING_CARVED].withstands : def->withstands;
    if ((!def->permanent || terrain_at(g, at) == TERRAIN_ICE) && one_in(g, withstands)) {
        bool perused = engraving->perused;
        engrave(g, at, engraving->writing, worn_by(g, engraving->words, withstands ? 1 : letters));
        if (engraving_at(g, at)) {
            engraving_at(g, at)->perused = perused;
        }
    }
}

static struct pos blank_square(struct game *g)
{
    struct pos found = NOWHERE;
    int seen = 0;
    EACH_SQUARE (at) {
        found = square_is(g, at, FOOTING_GROUND) && !engraving_at(g, at) && one_in(g, ++seen) ? at : found;
    }
    return found;
}

bool rework_engraving(struct game *g, struct pos at, enum rework rework)
{
    const struct engraving *engraving = engraving_at(g, at);
    if (!rework || !engraving || engraving->writing == WRITING_EPITAPH) {
        return false;
    }
    enum writing writing = engraving->writing;
    if (rework == REWORK_SCRAMBLE) {
        engrave(g, at, writing, random_graffiti(g));
        return narrate(g, "The engraving now reads: \"{text}\".", .at = at, .text = engraving_at(g, at)->words);
    }
    struct pos elsewhere = rework == REWORK_DISPLACE ? blank_square(g) : NOWHERE;
    if (on_map(elsewhere)) {
        engrave(g, elsewhere, writing, engraving->words);
    }
    bool vanishes =
        on_map(elsewhere) || rework == REWORK_ERASE || (rework == REWORK_QUENCH && writing == WRITING_BURNED);
    if (vanishes) {
        erase_engraving(g, at);
    }
    return vanishes && narrate(g, "The engraving on the floor vanishes!", .at = at);
}
