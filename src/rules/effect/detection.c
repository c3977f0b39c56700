/* Effects that show the hero what is elsewhere on the level. On a monster they are wasted. */
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

/* Whether the item is of the sort sought. */
typedef bool seeker(const struct game *g, const struct effect *effect, const struct item *item);

static int sense_items(struct game *g, const struct effect *effect, const struct item_list *items, seeker *seeks)
{
    int found = 0;
    EACH (item, item, items) {
        found += sense_items(g, effect, &item->contents, seeks);
        if (seeks(g, effect, item)) {
            item->seen |= effect->blessing > 0;
            map_item(g, item);
            found++;
        }
    }
    return found;
}

/* The map shows what is out of sight only; the hero is told of it all. */
static enum outcome detect(struct game *g, const struct effect *effect, const struct creature *target, seeker *seeks,
                           const char *const words[2])
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    int found = 0;
    EACH (creature, creature, &g->level->creatures) {
        found += creature != target && creature_present(creature) ? sense_items(g, effect, &creature->pack, seeks) : 0;
    }
    EACH_SQUARE (at) {
        found += sense_items(g, effect, &cell_at(g, at)->pile, seeks);
    }
    found += sense_items(g, effect, &g->level->buried, seeks);
    narrate(g, words[found > 0]);
    return noticed_if(found > 0);
}

static bool is_anything(const struct game *g, const struct effect *effect, const struct item *item)
{
    (void)g;
    (void)effect;
    return item->place != ITEM_CONTAINED;
}

enum outcome effect_detect_items(struct game *g, const struct effect *effect, struct creature *target)
{
    static const char *const words[] = {"You feel a lack of something.", "You sense the presence of objects."};
    enum outcome outcome = detect(g, effect, target, is_anything, words);
    EACH (creature, mimic, &g->level->creatures) {
        if (outcome && effect->blessing < 0 && creature_present(mimic) && creature_is(mimic, TRAIT_MIMIC) &&
            mimic != target) {
            enum object guise = mimic->guise ? mimic->guise : random_object(g, CLASS_NONE);
            map_item(g, &(struct item){.kind = guise, .place = ITEM_ON_FLOOR, .at = mimic->at});
        }
    }
    return outcome;
}

static bool is_golden(const struct game *g, const struct effect *effect, const struct item *item)
{
    return item->kind == OBJECT_GOLD_PIECE || (effect->blessing > 0 && object_material(g, item->kind) == MATERIAL_GOLD);
}

enum outcome effect_detect_gold(struct game *g, const struct effect *effect, struct creature *target)
{
    static const char *const words[] = {"You feel materially poor.", "You feel very greedy, and sense gold!"};
    return detect(g, effect, target, is_golden, words);
}

/* A curse makes fool's gold of those that are out of sight. */
enum outcome effect_detect_traps(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    int found = 0;
    EACH_SQUARE (at) {
        found += cell_at(g, at)->trap != TRAP_NONE;
        if (cell_at(g, at)->trap && effect->blessing < 0 && !hero_sees(g, at)) {
            map_item(g, &(struct item){.kind = OBJECT_GOLD_PIECE, .place = ITEM_ON_FLOOR, .at = at});
        } else if (cell_at(g, at)->trap) {
            forget_square(g, at); /* or what was remembered there would hide it */
            reveal_trap(g, at);
        }
    }
    if (found == 0) {
        return strange_feeling(g, target, "Your toes stop itching.");
    }
    narrate(g, effect->blessing < 0 ? "You feel very greedy." : "You feel entrapped.");
    return OUTCOME_NOTICED;
}

static bool is_sought_class(const struct game *g, const struct effect *effect, const struct item *item)
{
    (void)g;
    return object_of(item)->class == effect->recipe->class;
}

enum outcome effect_sniff_out(struct game *g, const struct effect *effect, struct creature *target)
{
    const char *const words[] = {"Your nose twitches.",
                                 effect->recipe->class == CLASS_FOOD ? "You smell food." : "You smell something."};
    return detect(g, effect, target, is_sought_class, words);
}

/* With no dice, the hero has one look. */
enum outcome effect_detect_monsters(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    bool company = false;
    EACH (creature, creature, &g->level->creatures) {
        company |= creature != target && creature_present(creature);
    }
    int turns = target->statuses[STATUS_DETECTING_MONSTERS] + roll(g, effect->dice);
    status_set(g, target, STATUS_DETECTING_MONSTERS, max(turns, 1));
    narrate(g, company ? "You sense the presence of monsters." : "You feel lonely.");
    if (company && turns == 0) {
        pause_for_player(g);
    }
    status_set(g, target, STATUS_DETECTING_MONSTERS, turns);
    return noticed_if(company);
}
