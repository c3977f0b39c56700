/* Looking at the hero's own square. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/stoning.h"
#include "rules/faith/align.h"
#include "rules/faith/altar.h"
#include "rules/item/handle.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/position.h"

enum { SEVERAL = 5, MANY = 10 };

static bool is_blind(const struct game *g)
{
    return creature_has(g, g->you, PROP_BLINDNESS);
}

const struct item_list *pile_underfoot(struct game *g)
{
    const struct item_list *pile = &cell_at(g, g->you->at)->pile;
    struct item_list *reversed = scratch(g, 1, sizeof *reversed);
    reversed->at = scratch(g, (size_t)pile->count + 1, sizeof(struct item *));
    for (int i = pile->count - 1; i >= 0; i--) {
        examine(g, pile->at[i]);
        if (pile->at[i]->self.id != g->hero.chain.id) {
            reversed->at[reversed->count++] = pile->at[i];
        }
    }
    return reversed;
}

/* "There is a staircase up here.", or NULL. */
static const char *feature_line(struct game *g)
{
    const struct cell *cell = cell_at(g, g->you->at);
    if (cell->terrain == TERRAIN_ALTAR) {
        settle_altars(g, g->you->at);
        const char *god = cell->alignment ? god_name(g, cell->alignment) : "Moloch";
        return scratch_format(g, "There is an altar to %s (%s) here.", god,
                              cell->alignment ? alignment_defs[cell->alignment].name : "unaligned");
    }
    const char *called = terrain_defs[cell->terrain].called;
    if (terrain_is(cell->terrain, FOOTING_LIQUID)) {
        return phrase(g, "There is {text} here.", .text = called);
    }
    bool notable = terrain_is(cell->terrain, FOOTING_FEATURE) || terrain_is(cell->terrain, FOOTING_WALL);
    return notable ? phrase(g, "There is {a text} here.", .text = called) : NULL;
}

static bool read_engraving(struct game *g)
{
    struct engraving *engraving = engraving_at(g, g->you->at);
    if (!engraving || (is_blind(g) && !(writing_defs[engraving->writing].tangible && can_reach_floor(g, g->you)))) {
        return false;
    }
    engraving->perused = true;
    narrate(g, writing_defs[engraving->writing].found);
    const char *words = engraving->words;
    bool stopped = ends_with(words, ".") || ends_with(words, "!") || ends_with(words, "?");
    narrate(g, is_blind(g) ? "You feel the words: {text}" : "You read: {text}",
            .text = scratch_format(g, "\"%s\"%s", words, stopped ? "" : "."));
    return true;
}

static void list_pile(struct game *g, const struct item_list *pile, const char *feature)
{
    struct text page = {0};
    if (feature) {
        text_format(&page, "%s\n\n", feature);
    }
    text_add(&page, is_blind(g) ? "Things that you feel here:\n" : "Things that are here:\n");
    EACH (item, item, pile) {
        add_item_name(g, item, NAME_FULL | NAME_PRICE, &page);
        text_add_char(&page, '\n');
    }
    show_page(g, &page);
}

static const char *how_many(int count)
{
    if (count < SEVERAL) {
        return count == 2 ? "two" : "a few";
    }
    return count < MANY ? "several" : "many";
}

static bool wants_list(struct game *g, int count)
{
    struct question question = {QUESTION_CHOICE, TOPIC_PILE, "List the things that are here?", "yn", 'y',
                                .amount = count};
    return ask(g, question).key == 'y';
}

/* A blind hero can tell what things are only by handling them. */
static void grope(struct game *g, const struct item_list *pile)
{
    EACH (item, item, pile) {
        if (is_blind(g) && touch_item(g, g->you, item, SLOT_GLOVES)) {
            return;
        }
    }
}

static void describe_pile(struct game *g, bool in_passing)
{
    const struct item_list *pile = pile_underfoot(g);
    const char *feature = feature_line(g);
    if (pile->count > 1 && (!in_passing || wants_list(g, pile->count))) {
        list_pile(g, pile, feature);
        grope(g, pile);
        return;
    }
    if (feature) {
        narrate(g, "{text}", .text = feature);
    }
    if (pile->count > 1) {
        narrate(g, "There are {text} objects here.", .text = how_many(pile->count));
    } else if (pile->count == 1) {
        narrate(g, is_blind(g) ? "You feel here {text}." : "You see here {text}.",
                .text = item_name(g, pile->at[0], NAME_FULL | NAME_PRICE));
        grope(g, pile);
    }
}

bool command_look(struct game *g, const struct command *command)
{
    (void)command;
    const struct cell *cell = cell_at(g, g->you->at);
    if (engulfer_of(g, g->you)) {
        narrate(g, "The inside of {who} has little to recommend it.", .who = engulfer_of(g, g->you),
                .regardless = true);
        return false;
    }
    if (is_blind(g)) {
        narrate(g, "You try to feel what is lying here on the floor.");
        if (!can_reach_floor(g, g->you)) {
            narrate(g, "But you can't reach it!");
            return false;
        }
        feel_square(g, g->you->at);
    }
    if (cell->trap && cell->trap_known) {
        narrate(g, "There is {a text} here.", .text = trap_defs[cell->trap].name);
    }
    describe_pile(g, false);
    if (!read_engraving(g) && cell->pile.count == 0 && !feature_line(g)) {
        narrate(g, is_blind(g) ? "You feel no objects here." : "You see no objects here.");
    }
    return is_blind(g);
}

void notice_floor(struct game *g, bool no_pickup)
{
    g->landed = false;
    if (!creature_present(g->you) || engulfer_of(g, g->you)) {
        return;
    }
    read_engraving(g);
    const struct item_list *pile = &cell_at(g, g->you->at)->pile;
    bool in_reach = can_reach_floor(g, g->you);
    if (pile->count > 0 && in_reach && !no_pickup) {
        autopickup(g);
    }
    if (pile->count > 0 && (in_reach || !is_blind(g))) {
        describe_pile(g, true);
    }
}

static bool holds_novelty(const struct item_list *pile)
{
    EACH (item, item, pile) {
        if (!item->familiar) {
            return true;
        }
    }
    return false;
}

void pass_over_floor(struct game *g)
{
    const struct engraving *engraving = engraving_at(g, g->you->at);
    if (engraving && !engraving->perused && read_engraving(g)) {
        disturb(g);
    }
    const struct item_list *pile = &cell_at(g, g->you->at)->pile;
    bool in_reach = can_reach_floor(g, g->you);
    if (pile->count > 0 && in_reach) {
        autopickup(g);
    }
    if (holds_novelty(pile) && (in_reach || !is_blind(g))) {
        describe_pile(g, true);
    }
}
