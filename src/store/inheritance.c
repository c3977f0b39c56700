/* Fitting another game's level to this one. */
#include "rules/society/ledger.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/species.h"
#include "sense/recall.h"
#include "store/afterlife.h"
#include "world/residence.h"
#include "world/timer.h"

#include <limits.h>

static void forget_history(struct item *item)
{
    item->seen = item->blessing_known = item->power_known = item->proofing_known = item->authenticated = false;
    item->thrown = item->dropped = item->just_taken = item->laid_by_hero = item->was_pet = item->invoked = false;
    item->opened = item->noticed = item->familiar = false;
    item->tameness = item->studied = item->rests_until = 0;
    item->letter = 0;
    item->custody = CUSTODY_NONE;
    item->feat = DEED_NONE;
    if (!item->species) {
        replace_string(&item->name, NULL);
    }
}

/* What a game has only one of is not to be had from another. */
static void debase(struct game *g, struct item *item)
{
    if (object_of(item)->prize && object_of(item)->wished_as) {
        item_set_lit(g, item, false);
        item->kind = object_of(item)->wished_as;
        item->charges = item->candles = 0;
        item->shortest = OBJECT_NONE;
        item->blessing = -1;
    }
    enum artifact artifact = item->artifact;
    item->artifact = ARTIFACT_NONE;
    if (artifact != quest_artifact(g)) {
        become_artifact(g, item, artifact);
    }
    /* Otherwise it could be brought back to life. */
    if (species_is(item->species, TRAIT_UNIQUE)) {
        item->species = SPECIES_DOPPELGANGER;
    }
}

static void inherit_items(struct game *g, const struct item_list *items, int left_on)
{
    EACH (item, item, items) {
        forget_history(item);
        debase(g, item);
        if (item->age) {
            int64_t died_on = (int64_t)item->age - left_on + g->turn;
            item->age = died_on < INT_MIN / 2 || died_on > g->turn ? g->turn : (int)died_on;
        }
        struct creature *keeper = creature_of(g, item->owner);
        if (keeper) {
            put_on_sale(keeper, item);
        } else if (item->owner.id) {
            take_off_sale(item);
        }
        inherit_items(g, &item->contents, left_on);
    }
}

static bool belongs_here(const struct game *g, const struct creature *monster)
{
    const struct room *kept = room_kept_by(g, monster);
    enum species species = monster->species;
    bool on_an_errand = monster->post.place == IN_ANOTHER_GAME || species_is(species, TRAIT_SLAPSTICK) ||
                        (kept && room_kind_defs[kept->kind].guard);
    return !on_an_errand && !species_is(species, TRAIT_NO_BONES) && !is_genocided(g, species) &&
           !is_genocided(g, monster->form) && !(species_is(species, TRAIT_UNIQUE) && is_extinct(g, species));
}

/* It has never met this hero, and owes them nothing. */
static void meet_afresh(struct game *g, struct creature *monster)
{
    bool was_pet = monster->tameness > 0;
    enum trade trade = monster->account.trade;
    saved_release(account_layout(), &monster->account);
    monster->account = (struct account){.trade = trade};
    monster->pet = (struct pet){0};
    monster->mind = (struct mind){.waiting = monster->mind.waiting};
    monster->tameness = monster->origin = 0;
    monster->affronted = monster->rescued = monster->liberated = monster->in_view = false;
    monster->beheld = monster->once_tame = monster->drew_blood = false;
    monster->delusion = SPECIES_NONE;
    monster->peaceful = trade || monster->ordained || (!was_pet && born_peaceful(g, monster));
    g->born[monster->species]++;
}

static void inherit_monsters(struct game *g, int left_on)
{
    EACH (creature, monster, creatures_now(g)) {
        if (belongs_here(g, monster)) {
            meet_afresh(g, monster);
        } else {
            creature_remove(g, monster);
        }
    }
    EACH (creature, monster, &g->level->creatures) {
        inherit_items(g, &monster->pack, left_on);
        properties_refresh(g, monster);
    }
}

static void inherit_room(const struct game *g, struct room *room)
{
    room->entered = false;
    room->loitered = 0;
    EACH (fixture, fixture, &room->fixtures) {
        fixture->due = fixture->due ? g->turn : 0;
    }
}

void inherit_level(struct game *g, int left_on)
{
    inherit_monsters(g, left_on);
    EACH_SQUARE (at) {
        struct cell *cell = cell_at(g, at);
        cell->memory = (struct memory){0};
        revise_recall(g, at);
        cell->trap_known = trap_defs[cell->trap].obvious;
        cell->set_by_hero = false;
        inherit_items(g, &cell->pile, left_on);
    }
    EACH (engraving, engraving, &g->level->engravings) {
        engraving->perused = false;
    }
    inherit_items(g, &g->level->buried, left_on);
    EACH (room, room, &g->level->rooms) {
        inherit_room(g, room);
    }
    g->level->hero_cautioned = false;
}
