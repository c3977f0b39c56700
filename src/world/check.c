/* Verifying the state. */
#include "world/check.h"

#include "world/position.h"
#include "world/timer.h"

#include <string.h>

struct checker {
    const struct game *g;
    struct text *error;
    const char *subject;
    size_t items;
    int active, guests;
    bool sound;
};

static void complain(struct checker *checker, const char *complaint)
{
    if (checker->sound) {
        text_format(checker->error, "%s: %s", checker->subject, complaint);
        checker->sound = false;
    }
}

static inline bool require(struct checker *checker, bool holds, const char *otherwise)
{
    if (!holds) {
        complain(checker, otherwise);
    }
    return holds;
}

static bool is_square_or_nowhere(struct pos at)
{
    return on_map(at) || same_pos(at, NOWHERE);
}

/* The hero's estate may go to a keeper in the very action that kills that keeper too. */
static void check_ownership(struct checker *checker, const struct item *item)
{
    const struct game *g = checker->g;
    const struct creature *owner = creature_of(g, item->owner);
    require(checker, !item->owner.id == !item->ticket.kind, "it has an owner or a ticket, but not both");
    if (!item->owner.id || game_is_over(g) ||
        !require(checker, owner && owner->account.trade && room_kept_by(g, owner), "its owner keeps no shop here")) {
        return;
    }
    bool held = is_hero(g, item_carrier(g, item));
    const struct room *room = held ? special_room_at(g, g->you->at) : room_at(g, item_pos(g, item));
    require(checker, room == room_kept_by(g, owner), "it is for sale, but not in the shop");
    require(checker, item->ticket.kind == item->kind && item->ticket.price > 0, "its ticket is out of date");
}

static void check_account(struct checker *checker, const struct creature *creature)
{
    const struct account *account = &creature->account;
    require(checker, account->credit >= 0 && account->fees >= 0 && account->stolen >= 0, "a sum is negative");
    require(checker, !account->trade || (creature->name && creature->post.place), "it trades without a name or a shop");
}

static void check_item(struct checker *checker, const struct item *item, enum item_place place)
{
    const struct game *g = checker->g;
    checker->subject = object_of(item)->name;
    checker->items++;
    bool active = item_is_active(item);
    checker->active += active;
    require(checker, item->kind, "it is of no kind");
    require(checker, item->self.id <= g->last_id && item_of(g, item->self) == item, "its handle is not its own");
    require(checker, item->place == place, "it is not where it says");
    require(checker, item->count == 1 || (item->count > 1 && item_is(item, QUALITY_STACKS)), "its count is wrong");
    require(checker, abs(item->blessing) <= 1, "its blessing is out of range");
    require(checker, !item->artifact || (item->count == 1 && set_has(g->artifacts, item->artifact)),
            "it is an artifact that was never made, or a stack of them");
    require(checker, !item->slot || place == ITEM_CARRIED, "it is in a slot, but not carried");
    require(checker, !item->holder.id || place == ITEM_CARRIED, "it has a holder, but is not carried");
    require(checker, !active || list_find(&g->active.any, item) >= 0, "its timers do not run");
    check_ownership(checker, item);
    EACH (item, inner, &item->contents) {
        check_item(checker, inner, ITEM_CONTAINED);
        require(checker, inner->container.id == item->self.id, "it names the wrong container");
    }
}

static void check_pack(struct checker *checker, const struct creature *creature)
{
    bool lettered[UINT8_MAX + 1] = {0};
    EACH (item, item, &creature->pack) {
        check_item(checker, item, ITEM_CARRIED);
        require(checker, item->holder.id == creature->self.id, "it names the wrong holder");
        require(checker, !item->slot || equipped(creature, item->slot) == item, "it shares its slot");
        if (is_hero(checker->g, creature) && item->letter != OVERFLOW_LETTER && item->letter != GOLD_LETTER) {
            require(checker, item->letter > ' ' && !lettered[(uint8_t)item->letter], "it has no letter of its own");
            lettered[(uint8_t)item->letter] = true;
        }
    }
}

static void check_whereabouts(struct checker *checker, const struct creature *creature)
{
    const struct game *g = checker->g;
    bool bereft = game_is_over(g) && creature->host.id == g->hero.self.id;
    const struct creature *host = bereft ? g->you : creature_of(g, creature->host);
    if (creature->host.id) {
        checker->guests++;
        require(checker, host && host != creature && same_pos(host->at, creature->at), "it is not with its host");
    } else {
        require(checker, creature_at(g, creature->at) == creature, "it is not on its square");
        EACH (pos, segment, &creature->tail) {
            require(checker, creature_at(g, *segment) == creature, "its tail is not on its squares");
        }
    }
    require(checker, creature->bond != BOND_STEED || is_hero(g, host), "it is the steed of a monster");
    require(checker, !creature->bond == !creature->host.id, "it has a bond without a host, or a host without a bond");
}

static void check_creature(struct checker *checker, const struct creature *creature)
{
    const struct game *g = checker->g;
    struct property_set properties = properties_derived(g, creature);
    bool ended = is_hero(g, creature) && game_is_over(g);
    checker->subject = form_of(creature)->name;
    require(checker, creature->species && creature->form, "it is of no species");
    require(checker, creature->self.id <= g->last_id && index_find(&g->creatures, creature->self.id) == creature,
            "its handle is not its own");
    require(checker, ended || creature_present(creature), "it is gone, but still here");
    require(checker, ended || (creature->hp.now > 0 && creature->hp.now <= creature->hp.most),
            "its hit points are out of range");
    require(checker, creature->energy.now >= 0 && creature->energy.now <= creature->energy.most,
            "its energy is out of range");
    require(checker, creature->level >= 0 && creature->level <= INT8_MAX && creature->trapped >= 0,
            "a count is out of range");
    require(checker, !creature->tameness || creature->peaceful, "it is tame, but hostile");
    require(checker, memcmp(&properties, &creature->properties, sizeof properties) == 0, "its properties are stale");
    int statuses = 0;
    for (enum status status = STATUS_NONE; status < STATUS_COUNT; status++) {
        statuses |= creature->statuses[status];
    }
    require(checker, statuses >= 0, "a status has less than no time to run");
    require(checker, creature->any_status == (statuses != 0), "its statuses are stale");
    require(checker, is_square_or_nowhere(creature->post.at), "its post is off the map");
    check_account(checker, creature);
    check_whereabouts(checker, creature);
    check_pack(checker, creature);
}

static void check_square(struct checker *checker, struct pos at)
{
    const struct cell *cell = cell_at(checker->g, at);
    const struct creature *occupant = cell->occupant;
    checker->subject = "a square";
    require(checker, cell->terrain, "it has no terrain");
    require(checker, is_square_or_nowhere(cell->partner), "its partner is off the map");
    require(checker, cell->trap || !cell->trap_known, "it has a known trap, but no trap");
    require(checker, !occupant || same_pos(occupant->at, at) || occupant->tail.count > 0, "its occupant is elsewhere");
    require(checker, area_has(&checker->g->level->piles, at) == (cell->pile.count > 0), "its pile is not listed");
    EACH (item, item, &cell->pile) {
        check_item(checker, item, ITEM_ON_FLOOR);
        require(checker, same_pos(item->at, at), "it names the wrong square");
        require(checker, !item_is(item, QUALITY_BOULDER) || boulder_at(checker->g, at),
                "it is under something smaller");
    }
}

/* Most squares have nothing on them that could be wrong. */
static void check_squares(struct checker *checker)
{
    const struct level *level = checker->g->level;
    struct area furnished = level->piles;
    for (unsigned index = 0; index < MAP_SQUARES; index++) {
        const struct cell *cell = &level->cells[index];
        if (!cell->terrain || cell->trap_known || cell->occupant || cell->pile.count ||
            !same_pos(cell->partner, NOWHERE)) {
            area_add(&furnished, square_numbered(index));
        }
    }
    EACH_SQUARE_IN (at, &furnished) {
        check_square(checker, at);
    }
}

static bool is_in_place(const struct game *g, const struct link *link)
{
    if (link->latent) {
        return !on_map(link->at);
    }
    if (link->by == BY_PORTAL) {
        return on_map(link->at) && cell_at(g, link->at)->trap == TRAP_MAGIC_PORTAL;
    }
    return terrain_at(g, link->at) == link->by;
}

static void check_graph(struct checker *checker)
{
    const struct game *g = checker->g;
    checker->subject = "the dungeon";
    for (int i = 0; i < g->places.count; i++) {
        const struct place *place = g->places.at[i];
        require(checker, place->number == i + 1 && place->branch, "a place is misnumbered");
        require(checker, place == here(g) || !place->visited || place->packed.length > 0, "a visited level is lost");
        EACH (link, link, &place->links) {
            require(checker, place_numbered(g, link->to), "a link leads nowhere");
            require(checker, place != here(g) || is_in_place(g, link), "a link has lost its stairs or its portal");
        }
    }
    EACH (creature, traveler, &g->travelers) {
        require(checker, place_numbered(g, traveler->destination), "a traveler is going nowhere");
    }
}

static void check_fetters(struct checker *checker)
{
    const struct game *g = checker->g;
    const struct item *ball = item_of(g, g->hero.ball);
    const struct item *chain = item_of(g, g->hero.chain);
    if (!g->hero.ball.id || game_is_over(g) || !require(checker, ball && chain, "their ball or chain is lost")) {
        return;
    }
    require(checker, distance(chain->at, g->you->at) <= 1 && distance(chain->at, item_pos(g, ball)) <= 1,
            "their chain is stretched");
}

static void check_hero(struct checker *checker)
{
    const struct creature *you = checker->g->you;
    checker->subject = "the hero";
    if (require(checker, you && you->self.id == checker->g->hero.self.id, "there is none")) {
        require(checker, you->role && you->race && you->gender && checker->g->birth.name, "they are nobody");
        require(checker, you->level >= 1 && you->level <= HIGHEST_LEVEL, "their level is out of range");
        check_fetters(checker);
    }
}

static void check_room(struct checker *checker, const struct room *room)
{
    checker->subject = "a room";
    require(checker, on_map(room->low) && on_map(room->high) && is_square_or_nowhere(room->door), "it is off the map");
    require(checker, room->low.x <= room->high.x && room->low.y <= room->high.y, "it is inside out");
    EACH (fixture, fixture, &room->fixtures) {
        require(checker, on_map(fixture->at) && fixture->terrain, "a fixture is nothing, or off the map");
    }
}

bool level_check(const struct game *g, struct text *error)
{
    struct checker checker = {.g = g, .error = error, .sound = true};
    EACH (room, room, &g->level->rooms) {
        check_room(&checker, room);
    }
    EACH (creature, creature, &g->level->creatures) {
        check_creature(&checker, creature);
    }
    check_squares(&checker);
    EACH (item, item, &g->level->buried) {
        check_item(&checker, item, ITEM_BURIED);
        require(&checker, on_map(item->at), "it is buried off the map");
    }
    checker.subject = "the level";
    EACH (engraving, engraving, &g->level->engravings) {
        require(&checker, on_map(engraving->at) && engraving->words, "an engraving is empty or off the map");
    }
    require(&checker, checker.items == g->items.count, "an item was left nowhere");
    require(&checker, checker.active == g->active.count, "an idle item is listed as active");
    require(&checker, checker.guests == g->guests.count, "a creature is listed as a guest, but has no host");
    require(&checker, (size_t)g->level->creatures.count == g->creatures.count, "a creature was left nowhere");
    return checker.sound;
}

bool world_check(const struct game *g, struct text *error)
{
    struct checker checker = {.g = g, .error = error, .sound = true};
    check_hero(&checker);
    require(&checker, ballast_is_right(g), "a bag's weight is out of date");
    check_graph(&checker);
    return checker.sound && level_check(g, error);
}
