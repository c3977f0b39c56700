/* What a dead hero leaves on the level. */
#include "rules/society/ledger.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/remains.h"
#include "rules/terrain/arrive.h"
#include "store/afterlife.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/residence.h"
#include "world/timer.h"

enum { SPARING_ODDS = 5 };

/* What a shopkeeper has inherited goes on sale just inside the door. */
static void give_up_belongings(struct game *g)
{
    EACH (item, item, items_now(g, &g->you->pack)) {
        const struct creature *heir = creature_of(g, item->owner);
        item_set_slot(g, item, SLOT_NONE);
        item_set_lit(g, item, false);
        if (item->kind != OBJECT_GOLD_PIECE && !one_in(g, SPARING_ODDS)) {
            item->blessing = -1;
        }
        if (heir && room_kept_by(g, heir)) {
            item_put_on_floor(g, item, heir->post.at);
        }
    }
}

/* It bears the hero's name, and is as strong as they were. NULL if there is no room for it. */
static struct creature *raise_as(struct game *g, enum species species)
{
    const struct creature *you = g->you;
    struct creature *risen = makemon(g, (struct spawn){species, you->at, .no_gear = true, .dozing = true});
    if (risen) {
        replace_string(&risen->name, you->name);
        risen->gender = creature_is(risen, TRAIT_NEUTER) ? GENDER_NONE : you->gender;
        risen->level = you->level;
        risen->hp.now = risen->hp.most = max(in_own_form(you) ? you->hp.most : you->own_hp.most, 1);
    }
    return risen;
}

static void dig_grave(struct game *g, struct pos at)
{
    if (square_is(g, at, FOOTING_GROUND) && !cell_at(g, at)->trap) {
        set_terrain(g, at, TERRAIN_GRAVE);
        engrave(g, at, WRITING_EPITAPH, scratch_format(g, "%s, %s", g->you->name, g->ending.cause));
    }
}

static void leave_ghost(struct game *g)
{
    struct creature *you = g->you;
    drop_everything(g, you);
    dig_grave(g, you->at);
    if (!fate_defs[g->ending.fate].no_corpse) {
        struct item *corpse = make_corpse(g, you->species);
        replace_string(&corpse->name, you->name);
        item_lands(g, corpse, you->at);
    }
    raise_as(g, SPECIES_GHOST);
}

static void leave_body(struct game *g)
{
    struct creature *risen = g->ending.rises_as ? raise_as(g, g->ending.rises_as) : NULL;
    if (risen) {
        EACH (item, item, items_now(g, &g->you->pack)) {
            item_put_in_pack(g, item, risen);
        }
    } else if (fate_defs[g->ending.fate].statue || g->ending.petrifier) {
        leave_statue(g, g->you);
    } else {
        leave_ghost(g);
    }
}

/* The game ended before any keeper could take stock of its last action. */
static void close_books(struct game *g, const struct item_list *items)
{
    EACH (item, item, items) {
        struct creature *keeper = creature_of(g, item->owner);
        const struct room *shop = keeper ? room_kept_by(g, keeper) : NULL;
        if (shop && room_at(g, item_pos(g, item)) == shop) {
            put_on_sale(keeper, item);
            item->ticket.price = max(item->ticket.price, 1); /* until it is priced for the next customer */
        } else if (item->owner.id) {
            take_off_sale(item);
        }
        close_books(g, &item->contents);
    }
}

void lay_to_rest(struct game *g)
{
    struct creature *you = g->you;
    replace_string(&you->name, g->birth.name);
    creature_lift(g, you);
    give_up_belongings(g);
    leave_body(g);
    traveler_leave(g, you);
    world_sweep(g);
    EACH_SQUARE_IN (at, &g->level->piles) {
        close_books(g, &cell_at(g, at)->pile);
    }
    close_books(g, &g->level->buried);
    EACH (creature, creature, &g->level->creatures) {
        close_books(g, &creature->pack);
    }
}
