/* Where creatures are. */
#include "world/position.h"

#include "world/state.h"

static void vacate_square(struct game *g, const struct creature *creature, struct pos at)
{
    if (creature_at(g, at) == creature) {
        cell_at(g, at)->occupant = NULL;
    }
}

static void vacate(struct game *g, struct creature *creature)
{
    vacate_square(g, creature, creature->at);
    EACH (pos, segment, &creature->tail) {
        vacate_square(g, creature, *segment);
    }
    struct creature *host = creature->host.id ? index_find(&g->creatures, creature->host.id) : NULL;
    if (host) {
        list_remove(&g->guests.any, creature);
        properties_refresh(g, host);
    }
    if (g->you && g->you->held_by.id == creature->self.id) {
        g->you->held_by.id = 0;
    }
    creature->host.id = creature->held_by.id = 0;
    creature->bond = BOND_NONE;
    creature->trapped = 0;
    creature->hiding = false;
}

static void carry_guests(struct game *g, const struct creature *host)
{
    EACH (creature, guest, &g->guests) {
        if (guest->host.id == host->self.id) {
            guest->at = host->at;
            carry_guests(g, guest);
        }
    }
}

static void occupy(struct game *g, struct creature *creature, struct pos to)
{
    bool crawls = on_map(creature->at) && distance(creature->at, to) == 1;
    struct pos ahead = creature->at;
    EACH (pos, segment, &creature->tail) {
        struct pos was = *segment;
        *segment = crawls ? ahead : to;
        ahead = was;
        cell_at(g, *segment)->occupant = creature;
    }
    creature->came_from = creature->at;
    creature->at = to;
    cell_at(g, to)->occupant = creature;
    carry_guests(g, creature);
}

void creature_move(struct game *g, struct creature *creature, struct pos to)
{
    vacate(g, creature);
    occupy(g, creature, to);
}

void creatures_swap(struct game *g, struct creature *a, struct creature *b)
{
    struct pos where_a_was = a->at;
    vacate(g, a);
    vacate(g, b);
    occupy(g, a, b->at);
    occupy(g, b, where_a_was);
}

void creature_lift(struct game *g, struct creature *creature)
{
    struct creature *host = index_find(&g->creatures, creature->host.id);
    vacate(g, creature);
    for (struct creature *guest; (guest = guest_of(g, creature, BOND_NONE));) {
        struct creature *heir = host ? host : creature_at(g, creature->at);
        if (heir) {
            /* What is left inside an engulfer is swallowed, whatever it was to the one who is gone. */
            guest->bond = BOND_SWALLOWED;
            guest->host = heir->self;
            properties_refresh(g, heir);
        } else {
            creature_move(g, guest, creature->at);
        }
    }
}

void creature_join(struct game *g, struct creature *guest, struct creature *host, enum bond bond)
{
    vacate(g, guest);
    guest->host = host->self;
    guest->bond = bond;
    list_append(&g->guests.any, guest);
    properties_refresh(g, host);
    carry_guests(g, host);
}

/* BOND_NONE finds a guest of any kind. The oldest is taken, so that the order of the list cannot matter. */
struct creature *guest_of(const struct game *g, const struct creature *host, enum bond bond)
{
    struct creature *found = NULL;
    EACH (creature, guest, &g->guests) {
        bool fits = guest->host.id == host->self.id && (!bond || guest->bond == bond);
        if (fits && (!found || guest->self.id < found->self.id)) {
            found = guest;
        }
    }
    return found;
}

void creature_grow_tail(struct creature *creature)
{
    struct pos *segment = allocate(1, sizeof *segment);
    *segment = creature->tail.count > 0 ? *creature->tail.at[creature->tail.count - 1] : creature->at;
    list_append(&creature->tail.any, segment);
}

void creature_extend_tail(struct game *g, struct creature *creature, struct pos at)
{
    if (!creature_at(g, at) || creature_at(g, at) == creature) {
        creature_grow_tail(creature);
        *creature->tail.at[creature->tail.count - 1] = at;
        cell_at(g, at)->occupant = creature;
    }
}

void creature_cut_tail(struct game *g, struct creature *creature, int length)
{
    while (creature->tail.count > length) {
        int last = creature->tail.count - 1;
        struct pos *segment = creature->tail.at[last];
        bool coiled =
            same_pos(*segment, creature->at) || (last > 0 && same_pos(*segment, *creature->tail.at[last - 1]));
        if (!coiled) {
            vacate_square(g, creature, *segment);
        }
        list_remove_at(&creature->tail.any, last);
        free(segment);
    }
}

void creature_shed_tail(struct game *g, struct creature *creature)
{
    creature_cut_tail(g, creature, 0);
    list_free(&creature->tail.any);
}

bool head_reaches(const struct creature *head, const struct creature *body)
{
    if (head->bond == BOND_SWALLOWED || body->bond == BOND_SWALLOWED) {
        return same_pos(head->at, body->at);
    }
    EACH (pos, segment, &body->tail) {
        if (distance(head->at, *segment) <= 1) {
            return true;
        }
    }
    return distance(head->at, body->at) <= 1;
}

bool within_reach(const struct creature *a, const struct creature *b)
{
    return head_reaches(a, b) || head_reaches(b, a);
}

struct creature *engulfer_of(const struct game *g, const struct creature *creature)
{
    return creature->bond == BOND_SWALLOWED ? creature_of(g, creature->host) : NULL;
}

struct creature *holder_of(const struct game *g, const struct creature *creature)
{
    struct creature *holder = creature_of(g, creature->held_by);
    return holder && within_reach(holder, creature) ? holder : NULL;
}
