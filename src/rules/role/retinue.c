/* Hiring followers, ordering them about and keeping their spirits up. */
#include "rules/role/retinue.h"

#include "rules/ai/behaviors.h"
#include "rules/ai/pet.h"
#include "rules/ai/step.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/combat/attack.h"
#include "rules/faith/deed.h"
#include "rules/society/ledger.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/stack.h"

enum { WAGE_PER_LEVEL = 50, PERSUASION_DIE = 20, CHARISMA_PER_FOLLOWER = 3 };
enum { INSPIRING_RANGE = 3, LEVELS_PER_MORALE = 10 };

static bool is_lord(const struct game *g)
{
    return g->you && creature_has(g, g->you, PROP_LORDSHIP);
}

static bool is_for_hire(const struct creature *monster)
{
    bool has_office = monster->post.place || monster->ordained || creature_is(monster, TRAIT_MERCENARY) ||
                      creature_is(monster, TRAIT_UNTAMABLE) || creature_is(monster, TRAIT_UNIQUE);
    bool has_wits = !creature_is(monster, TRAIT_ANIMAL) && !creature_is(monster, TRAIT_MINDLESS);
    return monster->peaceful && !monster->tameness && creature_is(monster, TRAIT_HUMANOID) && has_wits && !has_office;
}

static bool is_retainer(const struct creature *monster)
{
    return creature_present(monster) && monster->tameness && monster->pet.hired;
}

static int vacancies(const struct game *g)
{
    int left = attribute_of(g, g->you, ATTRIBUTE_CHARISMA) / CHARISMA_PER_FOLLOWER;
    EACH (creature, monster, &g->level->creatures) {
        left -= is_retainer(monster);
    }
    return left;
}

void muster_retinue(struct game *g)
{
    for (int surplus = -vacancies(g); surplus > 0; surplus--) {
        struct creature *least = NULL;
        EACH (creature, monster, &g->level->creatures) {
            least = is_retainer(monster) && (!least || monster->level < least->level) ? monster : least;
        }
        if (least) {
            narrate(g, "Finding your household overstaffed, {who} {gives} notice.", .who = least,
                    .unseen = "You feel that one of your followers has given notice.");
            least->tameness = 0;
            least->pet.hired = false;
        }
    }
}

static void hire(struct game *g, struct creature *monster, int wage)
{
    int charisma = attribute_of(g, g->you, ATTRIBUTE_CHARISMA);
    if (purse_of(g->you) < wage) {
        narrate(g, "Your purse is not as deep as your lineage.");
    } else if (vacancies(g) <= 0) {
        narrate(g, "You have all the followers that you can keep in order.");
    } else if (roll_die(g, PERSUASION_DIE) >= charisma || !tame(g, monster)) {
        narrate(g, "{Who} {declines} the honor.", .who = monster);
    } else {
        item_destroy(g, stack_split(g, find_item(&g->you->pack, OBJECT_GOLD_PIECE), wage));
        monster->pet.hired = true;
        narrate(g, "{Who} {pockets} the gold, and {enters} your service.", .who = monster);
        deed(g, DEED_HIRE, g->you);
    }
}

bool offer_service(struct game *g, struct creature *monster)
{
    int wage = WAGE_PER_LEVEL * max(1, monster->level);
    if (!is_lord(g) || !is_for_hire(monster) ||
        !confirm(g, TOPIC_NONE, phrase(g, "Hire {who} for {number} gold?", .who = monster, .number = wage))) {
        return false;
    }
    hire(g, monster, wage);
    return true;
}

static struct creature *choose_mark(struct game *g)
{
    struct pos at = ask_position(g, "Whom shall they attack?", g->you->at);
    struct creature *mark = on_map(at) ? creature_at(g, at) : NULL;
    if (mark && !is_hero(g, mark) && !mark->tameness && hero_perceives(g, mark)) {
        return mark;
    }
    if (on_map(at)) {
        narrate(g, "{seen}You see no enemy there.{else}You know of no enemy there.");
    }
    return NULL;
}

static bool can_hear_orders(const struct game *g, const struct creature *monster)
{
    return monster->tameness && creature_present(monster) && !monster->host.id && hero_sees_creature(g, monster);
}

bool give_orders(struct game *g)
{
    static const struct menu_row rows[] = {
        {"Follow me", 'f', false}, {"Stay here", 's', false}, {"Attack", 'a', false}};
    int audience = 0;
    EACH (creature, pet, &g->level->creatures) {
        audience += can_hear_orders(g, pet);
    }
    if (audience == 0 || creature_has(g, g->you, PROP_MUTENESS)) {
        narrate(g, audience == 0 ? "There is nobody in sight to obey you." : "You cannot make a sound.");
        return false;
    }
    char key = ask_menu(g, "Give what order?", rows, COUNT_OF(rows));
    const struct creature *mark = key == 'a' ? choose_mark(g) : NULL;
    if (!key || (key == 'a' && !mark)) {
        return false;
    }
    EACH (creature, pet, &g->level->creatures) {
        if (can_hear_orders(g, pet)) {
            pet->pet.order = mark ? ORDER_ATTACK : key == 's' ? ORDER_STAY : ORDER_NONE;
            pet->pet.mark = mark ? mark->self : (struct creature_ref){0};
        }
    }
    narrate(g,
            mark         ? "You point at {whom}."
            : key == 's' ? "\"Wait here.\""
                         : "\"To me!\"",
            .who = g->you, .whom = mark);
    return !claim_free_action(g);
}

int morale(const struct game *g, const struct creature *monster)
{
    bool inspired = is_lord(g) && monster->tameness && distance(monster->at, g->you->at) <= INSPIRING_RANGE;
    return inspired ? 1 + g->you->level / LEVELS_PER_MORALE : 0;
}

bool is_loyal_subject(const struct game *g, const struct creature *monster)
{
    return is_lord(g) && monster->peaceful && creature_is(monster, TRAIT_SUBJECT);
}

bool take_heart(struct game *g, struct creature *pet)
{
    if (has_status(pet, STATUS_FLEEING) && morale(g, pet) > 0) {
        status_set(g, pet, STATUS_FLEEING, 0);
    }
    return false;
}

bool charge_mark(struct game *g, struct creature *pet)
{
    struct creature *mark = pet->pet.order == ORDER_ATTACK ? creature_of(g, pet->pet.mark) : NULL;
    if (!mark || mark->tameness || !can_attack(pet)) {
        pet->pet.order = pet->pet.order == ORDER_ATTACK ? ORDER_NONE : pet->pet.order;
        return false;
    }
    if (can_strike(pet, mark->at)) {
        attack(g, pet, mark);
        return true;
    }
    return !pet->trapped && make_for(g, pet, mark->at);
}

/* Hunger, a leash or a whistle is a better argument than an order. */
bool stay_put(struct game *g, struct creature *pet)
{
    return pet->pet.order == ORDER_STAY && !pet_is_hungry(g, pet);
}
