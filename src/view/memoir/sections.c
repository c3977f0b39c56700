/* The sections of a memoir, in their order. */
#include "base/english.h"
#include "rules/body/skills.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "view/dates.h"
#include "view/history.h"
#include "view/memoir/writing.h"
#include "view/pages.h"
#include "view/score.h"

#include <inttypes.h>
#include <string.h>

enum { SECONDS_PER_MINUTE = 60, SECONDS_PER_HOUR = 3600 };

static void add_fate(const struct game *g, struct text *out)
{
    if (g->ending.fate == FATE_ASCENDED) {
        text_add(out,
                 g->hero.deeds[DEED_ASCEND_UNAIDED] ? "ascended, and owed it to nobody" : "ascended to immortality");
        return;
    }
    add_cause_of_ending(g, out);
    if (!hero_got_away(g)) {
        text_add(out, g->ending.doing ? "," : "");
        if (here(g)->depth > 0) {
            text_format(out, " on level %d of %s", here(g)->depth, branch_defs[here(g)->branch].called);
        } else {
            text_format(out, " %s %s", level_is(g, LEVEL_FINAL) ? "in" : "on", branch_defs[here(g)->branch].called);
        }
    }
}

static enum tone tone_of_fate(const struct game *g)
{
    return g->ending.fate == FATE_ASCENDED ? TONE_GOOD : hero_survived(g) ? TONE_STRONG : TONE_BAD;
}

/* With commas between the thousands. */
static void add_grouped(int64_t number, struct text *out)
{
    if (number < 1000) {
        text_add_number(out, number);
    } else {
        add_grouped(number / 1000, out);
        text_format(out, ",%03d", (int)(number % 1000));
    }
}

static void write_figure(struct memoir *memoir, const char *label, int64_t number)
{
    struct text words = {0};
    add_grouped(number, &words);
    text_add(&write_text(memoir, BLOCK_FIGURE, &words)->label, label);
}

static void write_masthead(const struct game *g, struct finish finish, struct memoir *memoir)
{
    write_block(memoir, BLOCK_COLOPHON, "TeNetHack %s%s", GAME_VERSION,
                g->birth.debugging   ? ", in debug mode"
                : g->birth.exploring ? ", in explore mode"
                                     : "");
    struct text words = {0};
    add_local_time(g->host, g->birth.time, "Game began %Y-%m-%d %H:%M:%S, ", &words);
    add_local_time(g->host, finish.time, "ended %Y-%m-%d %H:%M:%S.", &words);
    write_text(memoir, BLOCK_COLOPHON, &words);

    add_character(g, &words);
    text_add_clean(&write_text(memoir, BLOCK_TITLE, &words)->label, g->birth.name, SIZE_MAX);
    add_fate(g, &words);
    text_capitalize(&words, 0);
    text_add_char(&words, '.');
    write_text(memoir, BLOCK_PROSE, &words)->tone = tone_of_fate(g);

    write_figure(memoir, "Points", score_of(g));
    write_figure(memoir, "Turns", g->turn);
    struct block *played = write_block(memoir, BLOCK_FIGURE, "%" PRId64 ":%02d:%02d", finish.seconds / SECONDS_PER_HOUR,
                                       (int)(finish.seconds % SECONDS_PER_HOUR / SECONDS_PER_MINUTE),
                                       (int)(finish.seconds % SECONDS_PER_MINUTE));
    text_add(&played->label, "Time played");
    write_figure(memoir, "Experience level", g->you->level);
    write_figure(memoir, "Greatest depth", g->hero.deepest);
    write_figure(memoir, "Kills", count_kills(g, (int[SPECIES_COUNT]){0}));
}

static struct block *write_item(const struct game *g, const struct item *item, int depth, struct memoir *memoir)
{
    struct text name = {0};
    add_item_name(g, item, NAME_FULL | NAME_TRUE | (depth ? 0 : NAME_USE), &name);
    struct block *entry = write_text(memoir, BLOCK_ENTRY, &name);
    entry->depth = depth;
    entry->glyph = object_glyph(g, item->kind, item->species);
    entry->tone = item->artifact       ? TONE_STRONG
                  : item->blessing > 0 ? TONE_GOOD
                  : item->blessing < 0 ? TONE_BAD
                                       : TONE_PLAIN;
    EACH (item, inner, &item->contents) {
        write_item(g, inner, depth + 1, memoir);
    }
    return entry;
}

static void write_inventory(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "inventory", "Inventory");
    if (g->you->pack.count == 0) {
        write_none(memoir, "You were not carrying anything.");
    }
    for (enum object_class kind = CLASS_NONE + 1; kind < CLASS_COUNT; kind++) {
        bool headed = false;
        struct item_view view;
        for (int cursor = 0; view_next_carried(g, &cursor, &view);) {
            if (view.class != kind) {
                continue;
            }
            if (!headed) {
                write_block(memoir, BLOCK_HEADING, "%s", object_class_defs[kind].heading);
                headed = true;
            }
            text_format(&write_item(g, item_of(g, view.self), 0, memoir)->label, "%c -", view.letter);
        }
    }
}

static void write_attributes(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "attributes", "Attributes");
    struct text page = {0};
    add_character_sheet(g, &page);
    /* What comes before its first heading is in the title already. */
    const char *body = strstr(text_string(&page), PAGE_HEADING);
    write_page(memoir, body ? body : "");
    text_free(&page);
}

static void write_spells(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "spells", "Spells");
    if (g->hero.spells.count == 0) {
        write_none(memoir, "You knew no spells.");
        return;
    }
    struct text table = {0};
    view_report(g, REPORT_SPELLS, &table);
    write_text(memoir, BLOCK_DRAWING, &table);
}

static void write_skills(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "skills", "Skills");
    int before = memoir->blocks.count;
    for (enum grade grade = GRADE_COUNT - 1; grade > GRADE_UNSKILLED; grade--) {
        for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
            if (skill_grade(g, g->you, skill) == grade) {
                struct block *entry = write_block(memoir, BLOCK_ENTRY, "%s", skill_defs[skill].called);
                text_add(&entry->aside, grade_defs[grade].called);
            }
        }
    }
    if (memoir->blocks.count == before) {
        write_none(memoir, "None to speak of.");
    }
}

/* It says where it happened only if that is not where the one before it did. */
static struct block *write_event(const struct game *g, const struct event *event, int *last_place,
                                 struct memoir *memoir)
{
    struct block *entry = write_block(memoir, BLOCK_ENTRY, "%s.", event->words ? event->words : "");
    text_capitalize(&entry->words, 0);
    text_add_number(&entry->label, event->turn);
    const struct place *place = event->place == *last_place ? NULL : place_numbered(g, event->place);
    *last_place = event->place;
    if (place && *special_defs[special_of(place)].label) {
        text_add(&entry->aside, special_defs[special_of(place)].label);
    } else if (place) {
        text_add(&entry->aside, branch_defs[place->branch].name);
        if (place->depth > 0) {
            text_format(&entry->aside, " %d", place->depth);
        }
    }
    entry->tone = news_defs[event->news].major ? TONE_STRONG : event->news == NEWS_LAPSE ? TONE_FAINT : TONE_PLAIN;
    return entry;
}

static void write_chronicle(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "chronicle", "Major events");
    int last_place = 0;
    struct character born = g->birth.character;
    struct text words = {0};
    text_add(&words, "set out as ");
    add_with_article(&words, rank_title(born.role, born.gender, 1));
    write_event(g, &(struct event){.turn = 1, .words = words.bytes}, &last_place, memoir);
    text_free(&words);
    EACH (event, event, &g->hero.chronicle) {
        write_event(g, event, &last_place, memoir);
    }
    /* An ascension is an event in its own right. */
    if (g->ending.fate != FATE_ASCENDED) {
        add_cause_of_ending(g, &words);
        write_event(g, &(struct event){.turn = g->turn, .place = g->place, .words = words.bytes}, &last_place, memoir)
            ->tone = tone_of_fate(g);
        text_free(&words);
    }
}

static void write_kills(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "kills", "Vanquished creatures");
    int counts[SPECIES_COUNT] = {0};
    int total = count_kills(g, counts);
    if (total == 0) {
        write_none(memoir, "No creatures were vanquished.");
        return;
    }
    for (enum species species; (species = toughest_of(counts)); counts[species] = 0) {
        struct text name = {0};
        add_victims(species, counts[species], &name);
        struct block *entry = write_text(memoir, BLOCK_ENTRY, &name);
        if (counts[species] > 1) {
            text_add_number(&entry->label, counts[species]);
        }
        entry->glyph = species_defs[species].symbol;
        entry->tone = species_is(species, TRAIT_UNIQUE) ? TONE_STRONG : TONE_PLAIN;
    }
    write_block(memoir, BLOCK_PROSE, "%d creature%s vanquished.", total, plural_s(total))->tone = TONE_FAINT;
}

static void write_genocides(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "genocides", "Genocides and extinctions");
    int before = memoir->blocks.count;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        if (set_has(g->genocided, species) || has_died_out(g, species)) {
            struct text name = {0};
            add_plural(&name, species_name(species));
            struct block *entry = write_text(memoir, BLOCK_ENTRY, &name);
            entry->glyph = species_defs[species].symbol;
            text_add(&entry->aside, has_died_out(g, species) ? "extinct" : "genocided");
        }
    }
    if (memoir->blocks.count == before) {
        write_none(memoir, "No species was genocided, and none died out.");
    }
}

static void write_conducts(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "conducts", "Voluntary challenges");
    for (enum conduct conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        struct text words = {0};
        add_conduct_verdict(g, conduct, &words);
        write_text(memoir, BLOCK_ENTRY, &words)->tone = g->hero.breaches[conduct] ? TONE_FAINT : TONE_GOOD;
    }
}

static void write_overview(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "overview", "Dungeon overview");
    struct text page = {0};
    view_report(g, REPORT_OVERVIEW, &page);
    write_page(memoir, text_string(&page));
    text_free(&page);
}

static void write_ending(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "ending", "The end");
    struct text pages = {0};
    add_tombstone(g, &pages);
    text_add(&pages, pages.length > 0 ? "\n" : "");
    add_summary(g, &pages);
    write_text(memoir, BLOCK_DRAWING, &pages);
}

struct memoir *memoir_of(const struct game *g, struct finish finish)
{
    static section_writer *const sections[] = {
        write_map,      write_messages,  write_inventory, write_attributes, write_spells,
        write_skills,   write_chronicle, write_standing,  write_kills,      write_genocides,
        write_conducts, write_overview,  write_ending,
    };
    struct memoir *memoir = allocate(1, sizeof *memoir);
    write_masthead(g, finish, memoir);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        sections[i](g, memoir);
    }
    return memoir;
}
