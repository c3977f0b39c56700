/* The story of the hero's standing with their god, told from the ledger. */
#include "view/standing.h"
#include "base/english.h"
#include "rules/body/enlightenment.h"
#include "rules/faith/align.h"
#include "rules/faith/gods.h"
#include "view/memoir/writing.h"
#include "view/pages.h"

/* A change of the record that the graph points out, and anger that the story makes much of. */
enum { NOTABLE_CHANGE = 2, GREAT_ANGER = -7 };

enum side { DEBIT, CREDIT, SIDES };

/* The lines of the ledger for each deed, added up. Those of the checks are under DEED_NONE. */
struct totals {
    struct reckoning of[SIDES][DEED_COUNT];
};

static enum side side_of(const struct reckoning *line)
{
    return line->record + line->balance + line->attitude - line->sins < 0 ? DEBIT : CREDIT;
}

static const char *cause_of(const struct reckoning *line)
{
    return line->deed         ? deed_defs[line->deed].doing
           : line->record > 0 ? "Devotion bearing fruit"
                              : "Abuse taking its toll";
}

static void add_up(const struct game *g, struct totals *totals)
{
    EACH (reckoning, line, &g->hero.standing.ledger) {
        struct reckoning *sum = &totals->of[side_of(line)][line->deed];
        sum->deed = line->deed;
        sum->times += line->times;
        sum->record += line->record;
        sum->balance += line->balance;
        sum->sins += line->sins;
        sum->attitude += line->attitude;
    }
}

static void note_moment(struct memoir *memoir, struct moment moment)
{
    struct moment *kept = allocate(1, sizeof *kept);
    *kept = moment;
    list_append(&memoir->moments.any, kept);
}

static void trace_course(const struct game *g, struct memoir *memoir)
{
    const struct standing *standing = &g->hero.standing;
    struct moment now = {.turn = 1, .record = STARTING_RECORD};
    note_moment(memoir, now);
    EACH (reckoning, line, &standing->ledger) {
        if (line->record || line->attitude || line->sins) {
            bool notable = abs(line->record) >= NOTABLE_CHANGE || line->attitude || line->sins;
            now = (struct moment){line->turn, now.record + line->record, now.attitude + line->attitude,
                                  notable ? cause_of(line) : NULL};
            note_moment(memoir, now);
        }
    }
    note_moment(memoir, (struct moment){g->turn, standing->record, standing->attitude, NULL});
}

static void add_highs_and_lows(const struct game *g, const struct moment_list *moments, struct text *out)
{
    const struct moment *best = moments->at[0];
    const struct moment *worst = best;
    EACH (moment, moment, moments) {
        best = moment->record > best->record ? moment : best;
        worst = moment->record < worst->record ? moment : worst;
    }
    int last = g->hero.standing.record;
    if (best->record > max(last, STARTING_RECORD)) {
        text_format(out, "  You were at your best on turn %d, when it stood at %d.", best->turn, best->record);
    }
    if (worst->record < min(last, STARTING_RECORD)) {
        text_format(out, "  The low point came on turn %d, when it sank to %d.", worst->turn, worst->record);
    }
}

static void write_record(const struct game *g, struct memoir *memoir)
{
    const struct standing *standing = &g->hero.standing;
    struct text words = {0};
    text_format(&words, "You set out with a record of %d, and ended %s aligned, at %d of a possible %d.",
                STARTING_RECORD, piety_word(standing->record), standing->record, record_cap(g));
    add_highs_and_lows(g, &memoir->moments, &words);
    if (standing->sins > 0) {
        text_format(&words, "  You had %d sin%s on your conscience.", standing->sins, plural_s(standing->sins));
    } else {
        text_add(&words, "  You broke no rule of your calling.");
    }
    write_text(memoir, BLOCK_PROSE, &words);
}

static const char *opinion_of(int attitude)
{
    if (attitude < 0) {
        return attitude <= GREAT_ANGER ? "could not bear to hear your name" : "was angry with you";
    }
    return attitude > 0 ? "thought well of you" : "was still reserving judgment";
}

static void write_attitude(const struct game *g, struct memoir *memoir)
{
    if (role_defs[g->you->role].godless) {
        write_block(memoir, BLOCK_PROSE, "No god was keeping count but you.");
        return;
    }
    const struct devotion *devotion = &g->hero.devotion;
    struct text words = {0};
    if (devotion->converted) {
        text_format(&words, "You walked out on %s.  ", god_name(g, g->birth.character.alignment));
    }
    if (devotion->gifts > 0) {
        text_format(&words, "Your offerings earned you %d gift%s.  ", devotion->gifts, plural_s(devotion->gifts));
    }
    if (devotion->crowned) {
        text_format(&words, "You were crowned %s.  ", court_of(devotion->crowned)->title);
    }
    text_add(&words, g->hero.breaches[CONDUCT_ATHEIST] ? "" : "You never asked heaven for anything.  ");
    int attitude = g->hero.standing.attitude;
    text_format(&words, "At the last, %s %s (attitude %d).", god_name(g, g->you->alignment), opinion_of(attitude),
                attitude);
    write_text(memoir, BLOCK_PROSE, &words);
}

static struct block *write_reckoning(const struct reckoning *line, struct memoir *memoir)
{
    struct block *entry = write_block(memoir, BLOCK_ENTRY, "%s", cause_of(line));
    if (line->times > 1) {
        text_format(&entry->words, " (%d times)", line->times);
    }
    add_consequences(line, &entry->aside);
    entry->tone = side_of(line) == CREDIT ? TONE_GOOD : TONE_BAD;
    return entry;
}

/* The most frequent first. It uses the sums up. */
static void write_side(struct reckoning sums[DEED_COUNT], const char *heading, struct memoir *memoir)
{
    for (bool headed = false;; headed = true) {
        struct reckoning *most = sums;
        for (struct reckoning *sum = sums; sum < sums + DEED_COUNT; sum++) {
            most = sum->times > most->times ? sum : most;
        }
        if (most->times == 0) {
            return;
        }
        if (!headed) {
            write_block(memoir, BLOCK_HEADING, "%s", heading);
        }
        write_reckoning(most, memoir);
        most->times = 0;
    }
}

void write_standing(const struct game *g, struct memoir *memoir)
{
    struct text title = {0};
    text_format(&title, "Standing with %s", master_of(g));
    write_section(memoir, "standing", title.bytes);
    text_free(&title);
    trace_course(g, memoir);
    write_record(g, memoir);
    write_attitude(g, memoir);
    if (g->hero.standing.ledger.count == 0) {
        return;
    }
    write_text(memoir, BLOCK_COURSE, &(struct text){0});
    struct totals totals = {0};
    add_up(g, &totals);
    write_side(totals.of[CREDIT], "To your credit", memoir);
    write_side(totals.of[DEBIT], "Held against you", memoir);
    write_block(memoir, BLOCK_FOLD, "Turn by turn");
    EACH (reckoning, line, &g->hero.standing.ledger) {
        text_add_number(&write_reckoning(line, memoir)->label, line->turn);
    }
}

void add_standing(const struct game *g, struct text *out)
{
    if (game_is_over(g)) {
        struct memoir *memoir = allocate(1, sizeof *memoir);
        write_standing(g, memoir);
        add_memoir_page(memoir, out);
        memoir_free(memoir);
    }
}
