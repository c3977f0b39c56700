/* Bindings: how they begin, what they lend and how they end. */
#include "rules/role/binder.h"

#include "base/english.h"
#include "rules/body/experience.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/role/taboo.h"
#include "sense/narrate.h"
#include "world/chance.h"

#include <string.h>

enum { FIRST_SEALS = 3, TELLTALE_SPIRITS = 3, FAREWELL_TURNS = 50, LORE_COLUMNS = 60 };

static const int slot_levels[] = {1, 3, 10, 18, 26};

void seals_begin(struct game *g)
{
    if (!creature_has(g, g->you, PROP_SPIRIT_BINDING)) {
        return;
    }
    for (int place = 1; place < SPIRIT_COUNT; place++) {
        enum spirit next = SPIRIT_NONE;
        int seen = 0;
        EACH_SPIRIT (spirit) {
            bool open = !g->hero.pacts[spirit].learned_at && !spirit_defs[next].first;
            next = open && (spirit_defs[spirit].first || one_in(g, ++seen)) ? spirit : next;
        }
        g->hero.pacts[next].learned_at = max(1, place - FIRST_SEALS + 1);
        g->hero.pacts[next].revealed = place <= FIRST_SEALS;
    }
}

bool knows_seal(const struct game *g, enum spirit spirit)
{
    int level = g->hero.pacts[spirit].learned_at;
    return level > 0 && g->you->level >= level;
}

static bool takes_slot(const struct game *g, enum spirit spirit)
{
    return is_bound(g, spirit) && g->hero.pacts[spirit].loan == 0;
}

int spirits_bound(const struct game *g)
{
    int count = 0;
    EACH_SPIRIT (spirit) {
        count += takes_slot(g, spirit);
    }
    return count;
}

int spirit_slots(const struct game *g)
{
    int slots = 0;
    while (slots < COUNT_OF(slot_levels) && g->you->level >= slot_levels[slots]) {
        slots++;
    }
    return slots;
}

int power_die(const struct game *g)
{

    return (rank_at(g->you->level) + 1) * (equipped_with(g->you, SLOT_FACE, QUALITY_SOULFUL) ? 2 : 1);
}

static void settle_gifts(struct game *g)
{
    struct skill_set opened = {0};
    EACH_SPIRIT (spirit) {
        if (is_bound(g, spirit)) {
            set_add_all(opened, spirit_defs[spirit].opens);
        }
    }
    lend_skills(g, opened);
    properties_refresh(g, g->you);
    settle_vigor(g);
}

void bind_spirit(struct game *g, enum spirit spirit)
{
    set_add(g->you->spirits, spirit);
    g->hero.pacts[spirit].term = BINDING_TURNS;
    g->hero.pacts[spirit].loan = 0;
    settle_gifts(g);
}

void borrow_spirit(struct game *g, enum spirit spirit, int turns)
{
    g->hero.pacts[spirit].wait = 0;
    if (!takes_slot(g, spirit)) {
        set_add(g->you->spirits, spirit);
        g->hero.pacts[spirit].loan = turns;
        settle_gifts(g);
    }
}

static void release(struct game *g, enum spirit spirit)
{
    set_remove(g->you->spirits, spirit);
    g->hero.pacts[spirit].loan = 0;
    if (spirit_defs[spirit].sustains) {
        status_end(g, g->you, spirit_defs[spirit].sustains);
    }
    settle_gifts(g);
    disturb(g);
}

void suffer_wrath(struct game *g, enum spirit spirit)
{
    lose_level(g, g->you, (struct cause){.what = scratch_format(g, "the displeasure of %s", spirit_defs[spirit].name)});
}

void lose_spirit(struct game *g, enum spirit spirit)
{
    narrate(g, "You feel {text} torn out of you, along with something of your own!",
            .text = spirit_defs[spirit].called);
    release(g, spirit);
    suffer_wrath(g, spirit);
}

enum spirit spirit_granting(const struct game *g, enum property property)
{
    EACH_SPIRIT (spirit) {
        if (is_bound(g, spirit) && set_has(spirit_defs[spirit].grants, property)) {
            return spirit;
        }
    }
    return SPIRIT_NONE;
}

bool looks_possessed(const struct game *g)
{
    return spirits_bound(g) >= TELLTALE_SPIRITS && !equipped(g->you, SLOT_CLOAK);
}

static void run_term(struct game *g, enum spirit spirit)
{
    const struct spirit_def *def = &spirit_defs[spirit];
    struct pact *pact = &g->hero.pacts[spirit];
    pact->term -= pact->term > 0;
    if (!is_bound(g, spirit)) {
        return;
    }
    if (def->mends_every && once_every(g, def->mends_every)) {
        heal(g->you, power_die(g));
    }
    if (pact->loan > 0) {
        if (--pact->loan == 0) {
            narrate(g, "You feel {text} drain back into the ink.", .text = def->called);
            release(g, spirit);
        }
    } else if (pact->term == FAREWELL_TURNS) {
        narrate(g, "Your hold on {text} is slipping.", .text = def->called);
        disturb(g);
    } else if (pact->term == 0) {
        narrate(g, "You part with {text}, on good terms.", .text = def->called);
        release(g, spirit);
    }
}

/* A lost level may take a slot with it. */
static void shed_excess(struct game *g)
{
    while (spirits_bound(g) > spirit_slots(g)) {
        enum spirit oldest = SPIRIT_NONE;
        EACH_SPIRIT (spirit) {
            bool older = !oldest || g->hero.pacts[spirit].term < g->hero.pacts[oldest].term;
            oldest = takes_slot(g, spirit) && older ? spirit : oldest;
        }
        narrate(g, "There is no longer room in you for {text}.", .text = spirit_defs[oldest].called);
        release(g, oldest);
    }
}

void spirits_turn(struct game *g)
{
    if (!creature_has(g, g->you, PROP_SPIRIT_BINDING) || !creature_present(g->you)) {
        return;
    }
    EACH_SPIRIT (spirit) {
        struct pact *pact = &g->hero.pacts[spirit];
        pact->wait -= pact->wait > 0 && time_passes_for(g, g->you);
        if (knows_seal(g, spirit) && !pact->revealed) {
            pact->revealed = true;
            narrate(g, "The seal of {text} takes shape in your mind.", .text = spirit_defs[spirit].name);
        }
        if (time_passes_for(g, g->you)) {
            run_term(g, spirit);
        }
    }
    taboos_turn(g);
    shed_excess(g);
}

static void add_lore_entry(const char *label, const char *words, struct text *out)
{
    for (; *words; label = "") {
        size_t length = strlen(words);
        if (length > LORE_COLUMNS) {
            for (length = LORE_COLUMNS; length > 1 && words[length] != ' ';) {
                length--;
            }
        }
        text_format(out, "    %-7s%.*s\n", label, (int)length, words);
        words += length + (words[length] == ' ');
    }
}

void add_spirit_lore(enum spirit spirit, struct text *out)
{
    const struct spirit_def *def = &spirit_defs[spirit];
    add_lore_entry("Rite", def->drawn, out);
    add_lore_entry("Taboo", def->forbids, out);
    add_lore_entry("Gifts", def->gives, out);
    add_lore_entry("Power", def->power, out);
}

void add_spirit_standing(const struct game *g, enum spirit spirit, struct text *out)
{
    int term = turns_left(g, spirit);
    if (term > 0) {
        text_format(out, " (%s for %d more turn%s)", is_bound(g, spirit) ? "bound" : "estranged", term, plural_s(term));
    }
}
