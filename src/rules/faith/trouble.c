/* The hero's troubles, worst first, and the mending of each. */
#include "rules/faith/trouble.h"

#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/polymorph.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/effect/effect.h"
#include "rules/item/gear.h"
#include "rules/item/punishment.h"
#include "rules/magic/teleport.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { FEW_HIT_POINTS = 5, LOW_SHARE = 7, VIGOR_PER_LEVEL = 5, VIGOR_TO_BEGIN = 11, VIGOR_DIE = 5 };
enum { TELLING_LOSS_OF_STRENGTH = 4 };

void lift_curse(struct game *g, struct item *item)
{
    item->blessing = 0;
    item->blessing_known |=
        !creature_has(g, g->you, PROP_BLINDNESS) && narrate(g, "{Item} softly {glows} amber.", .item = item);
}

static struct item *cursed(const struct game *g, struct item *item)
{
    return item && item_blessing(g, item) < 0 ? item : NULL;
}

static struct item *cursed_source(const struct game *g, enum property property)
{
    EACH (item, item, &g->you->pack) {
        if (item->slot && cursed(g, item) && set_has(item_grants(g, item), property)) {
            return item;
        }
    }
    return NULL;
}

static struct item *cursed_floater(const struct game *g)
{
    return cursed_source(g, PROP_LEVITATION);
}

static struct item *cursed_blindfold(const struct game *g)
{
    return cursed_source(g, PROP_BLINDNESS);
}

static struct item *cursed_stumbler(const struct game *g)
{
    return cursed_source(g, PROP_FUMBLING);
}

/* What leaves the hero with no hand to use: a weld, or an amulet that holds them in a shape without any. */
static struct item *cursed_manacle(const struct game *g)
{
    if (creature_is(g->you, TRAIT_HANDLESS)) {
        return cursed_source(g, PROP_UNCHANGING);
    }
    return has_free_hand(g, g->you) ? NULL : cursed(g, equipped(g->you, SLOT_WEAPON));
}

static struct item *cursed_belonging(const struct game *g)
{
    EACH (item, item, &g->you->pack) {
        bool in_use = item_is_worn(item) || (item->slot == SLOT_WEAPON && is_stuck(g, item));
        if (cursed(g, item) && (in_use || item_is(item, QUALITY_CLINGING) || item_is(item, QUALITY_LUCKY))) {
            return item;
        }
    }
    return NULL;
}

static struct item *cursed_saddle(const struct game *g)
{
    const struct creature *steed = steed_of(g, g->you);
    return steed ? cursed(g, equipped(steed, SLOT_SADDLE)) : NULL;
}

static bool is_strangled(const struct game *g)
{
    return has_status(g->you, STATUS_STRANGLED);
}

static void loosen_noose(struct game *g)
{
    struct item *noose = NULL;
    if (property_source(g, g->you, PROP_STRANGULATION, &noose) == SOURCE_ITEM) {
        narrate(g, "{Item} {vanishes}!", .item = noose);
        item_destroy(g, noose);
    }
    status_end(g, g->you, STATUS_STRANGLED);
}

static bool is_sinking(const struct game *g)
{
    return has_status(g->you, STATUS_SINKING);
}

static void carry_to_safety(struct game *g)
{
    narrate(g, "Your surroundings change.");
    status_set(g, g->you, STATUS_SINKING, 0);
    teleport_away(g, g->you);
}

static bool is_starving(const struct game *g)
{
    return g->hero.hunger >= HUNGER_WEAK;
}

static bool is_hungry(const struct game *g)
{
    return g->hero.hunger == HUNGER_HUNGRY;
}

static void feed(struct game *g)
{
    narrate(g, sustenance_defs[sustenance_of(g)].provided);
    nourish(g, STARTING_NUTRITION - g->hero.nutrition);
}

/* One who has a form to lose is in no danger yet. */
static bool is_nearly_dead(const struct game *g)
{
    struct health hp = g->you->hp;
    bool at_risk = !in_borrowed_form(g->you) || creature_has(g, g->you, PROP_UNCHANGING);
    return at_risk && hp.now < hp.most && (hp.now <= FEW_HIT_POINTS || hp.now * LOW_SHARE <= hp.most);
}

static void make_whole(struct game *g)
{
    narrate(g, "You feel much better.");
    if (g->you->hp.most < VIGOR_PER_LEVEL * g->you->level + VIGOR_TO_BEGIN) {
        g->you->hp.most += roll_die(g, VIGOR_DIE);
    }
    g->you->hp.now = g->you->hp.most;
}

/* Elsewhere, rest would see to it. */
static bool is_worn_down(const struct game *g)
{
    return !time_passes_here(g) && (g->you->hp.now < g->you->hp.most || g->you->energy.now < g->you->energy.most);
}

static void refresh(struct game *g)
{
    narrate(g, "You feel as if you had slept.");
    g->you->hp.now = g->you->hp.most;
    g->you->energy.now = g->you->energy.most;
}

static bool is_lycanthrope(const struct game *g)
{
    return g->you->lycanthropy != SPECIES_NONE;
}

static void purify(struct game *g)
{
    apply_recipe(g, &(struct recipe){.kind = EFFECT_PURIFY}, 1, &(struct origin){0}, g->you);
}

static bool is_collapsing(const struct game *g)
{
    return load_with(g, g->you, 0) >= LOAD_OVERTAXED && g->hero.lost[ATTRIBUTE_STRENGTH] >= TELLING_LOSS_OF_STRENGTH;
}

static void restore_strength(struct game *g)
{
    narrate(g, "You feel strong enough for your load again.");
    restore_attribute(g, g->you, ATTRIBUTE_STRENGTH);
}

static bool is_walled_in(const struct game *g)
{
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(g->you->at, direction);
        if (!square_is(g, at, FOOTING_SOLID) || terrain_at(g, at) == TERRAIN_CLOSED_DOOR) {
            return false;
        }
    }
    return !creature_has(g, g->you, PROP_PHASING);
}

static void unshackle(struct game *g)
{
    narrate(g, "Your chain disappears.");
    unpunish(g);
}

static bool is_drained(const struct game *g)
{
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (g->hero.lost[attribute] > 0) {
            return true;
        }
    }
    return false;
}

static void restore_all(struct game *g)
{
    narrate(g, "You feel in good health again.");
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        restore_attribute(g, g->you, attribute);
    }
}

/* Each is known by its statuses, which are ended; or by a cursed item, which is uncursed; or by a test. */
static const struct trouble_row {
    enum trouble gravity;
    enum status statuses[2];
    struct item *(*culprit)(const struct game *g);
    bool (*holds)(const struct game *g);
    void (*mend)(struct game *g);
} troubles[] = {
    {MAJOR_TROUBLE, .statuses = {STATUS_STONING, STATUS_RIGID}},
    {MAJOR_TROUBLE, .statuses = {STATUS_SLIMING}},
    {MAJOR_TROUBLE, .holds = is_strangled, .mend = loosen_noose},
    {MAJOR_TROUBLE, .holds = is_sinking, .mend = carry_to_safety},
    {MAJOR_TROUBLE, .statuses = {STATUS_FOOD_POISONED, STATUS_ILL}},
    {MAJOR_TROUBLE, .holds = is_starving, .mend = feed},
    {MAJOR_TROUBLE, .holds = is_nearly_dead, .mend = make_whole},
    {MAJOR_TROUBLE, .holds = is_lycanthrope, .mend = purify},
    {MAJOR_TROUBLE, .holds = is_collapsing, .mend = restore_strength},
    {MAJOR_TROUBLE, .holds = is_walled_in, .mend = carry_to_safety},
    {MAJOR_TROUBLE, .culprit = cursed_floater},
    {MAJOR_TROUBLE, .culprit = cursed_manacle},
    {MAJOR_TROUBLE, .culprit = cursed_blindfold},

    {MINOR_TROUBLE, .holds = is_punished, .mend = unshackle},
    {MINOR_TROUBLE, .culprit = cursed_stumbler},
    {MINOR_TROUBLE, .culprit = cursed_belonging},
    {MINOR_TROUBLE, .culprit = cursed_saddle},
    {MINOR_TROUBLE, .statuses = {STATUS_BLIND, STATUS_SPLATTERED}},
    {MINOR_TROUBLE, .holds = is_worn_down, .mend = refresh},
    {MINOR_TROUBLE, .holds = is_drained, .mend = restore_all},
    {MINOR_TROUBLE, .statuses = {STATUS_LEFT_LEG_WOUNDED, STATUS_RIGHT_LEG_WOUNDED}},
    {MINOR_TROUBLE, .holds = is_hungry, .mend = feed},
    {MINOR_TROUBLE, .statuses = {STATUS_STUNNED}},
    {MINOR_TROUBLE, .statuses = {STATUS_CONFUSED}},
    {MINOR_TROUBLE, .statuses = {STATUS_HALLUCINATING}},
};

static const struct trouble_row *worst_row(const struct game *g)
{
    for (const struct trouble_row *row = troubles; row < troubles + COUNT_OF(troubles); row++) {
        if (has_status(g->you, row->statuses[0]) || has_status(g->you, row->statuses[1]) ||
            (row->culprit && row->culprit(g)) || (row->holds && row->holds(g))) {
            return row;
        }
    }
    return NULL;
}

enum trouble worst_trouble(const struct game *g)
{
    const struct trouble_row *row = worst_row(g);
    return row ? row->gravity : NO_TROUBLE;
}

bool mend_trouble(struct game *g, enum trouble least)
{
    const struct trouble_row *row = worst_row(g);
    if (!row || row->gravity < least) {
        return false;
    }
    status_end(g, g->you, row->statuses[0]);
    status_end(g, g->you, row->statuses[1]);
    if (row->culprit) {
        lift_curse(g, row->culprit(g));
    }
    if (row->mend) {
        row->mend(g);
    }
    return true;
}
