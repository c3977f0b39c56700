/* The gate: wounds, reprieves and deaths. */
#include "rules/body/harm.h"

#include "rules/ai/feud.h"
#include "rules/ai/pet.h"
#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/hunger.h"
#include "rules/body/immortal.h"
#include "rules/body/polymorph.h"
#include "rules/combat/attack.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/conscience.h"
#include "rules/faith/vows.h"
#include "rules/role/binder.h"
#include "rules/role/sanity.h"
#include "rules/society/kops.h"
#include "rules/society/ledger.h"
#include "rules/society/quest.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/remains.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/illusion.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

enum { LEAST_NUTRITION_AFTER_REPRIEVE = 500, LEAST_HP_AFTER_REPRIEVE = 10 };

int heal(struct creature *creature, int amount)
{
    int needed = min(amount, creature->hp.most - creature->hp.now);
    creature->hp.now += needed;
    return amount - needed;
}

const char *item_as_killer(struct game *g, const struct item *item)
{
    /* Those who count distinct deaths drop what follows "called". */
    if (item_is(item, QUALITY_FAVORITE) && g->birth.fruit && strcmp(g->birth.fruit, object_of(item)->name) != 0) {
        return scratch_format(g, "%s called %s", phrase(g, "{a text}", .text = object_of(item)->name), g->birth.fruit);
    }
    if (item->artifact) {
        return artifact_called(g, item->artifact);
    }
    return phrase(g, item_is(item, QUALITY_INDESTRUCTIBLE) ? "the {text}" : "{a text}",
                  .text = item_name(g, item, NAME_TRUE | NAME_ONE));
}

/* Leaves a creature well enough that the same thing will not kill it again at once. */
static void revive(struct game *g, struct creature *creature, enum fate fate)
{
    creature->hp.most = max(creature->hp.most, LEAST_HP_AFTER_REPRIEVE);
    creature->hp.now = creature->hp.most;
    if (is_hero(g, creature) && (fate == FATE_STARVED || fate == FATE_CHOKED)) {
        nourish(g, STARTING_NUTRITION - g->hero.nutrition);
    } else if (is_hero(g, creature) && g->hero.nutrition < LEAST_NUTRITION_AFTER_REPRIEVE) {
        nourish(g, LEAST_NUTRITION_AFTER_REPRIEVE - g->hero.nutrition);
    }
    if (square_is(g, creature->at, FOOTING_LIQUID) && !can_stand(g, creature, creature->at)) {
        struct pos shore = free_square_near(g, creature, creature->at);
        creature_move(g, creature, on_map(shore) ? shore : creature->at);
    }
}

static bool amulet_saves(struct game *g, struct creature *creature, enum fate fate)
{
    struct item *amulet = NULL;
    if (property_source(g, creature, PROP_LIFE_SAVING, &amulet) != SOURCE_ITEM) {
        return false;
    }
    if (narrate(g,
                "{seen}But wait...  {Who's} medallion glows, and crumbles to dust!{else}But wait...  {Who's} medallion "
                "grows warm, and crumbles to dust!",
                .who = creature)) {
        amulet->seen = true;
        discover(g, amulet);
    }
    if (is_hero(g, creature)) {
        chronicle(g, NEWS_LIFE_SAVED, "cheated death with %s", item_as_killer(g, amulet));
    }
    item_destroy(g, amulet);
    change_attribute(g, creature, ATTRIBUTE_CONSTITUTION, -1);
    revive(g, creature, fate);
    return true;
}

/* Its leaving may be the death of the hero after all, and then that death is the one that counts. */
static bool spirit_saves(struct game *g, enum fate fate)
{
    enum spirit savior = spirit_granting(g, PROP_LIFE_SAVING);
    if (savior) {
        narrate(g, "But wait...  {Text} knows a way back!", .text = spirit_defs[savior].called);
        chronicle(g, NEWS_LIFE_SAVED, "cheated death with the help of %s", spirit_defs[savior].called);
        revive(g, g->you, fate);
        lose_spirit(g, savior);
    }
    return savior;
}

static bool player_declines(struct game *g, enum fate fate)
{
    if (!(g->birth.debugging || g->birth.exploring) || confirm(g, TOPIC_DIE, "Die?")) {
        return false;
    }
    narrate(g, "OK, so you don't die.");
    revive(g, g->you, fate);
    return true;
}

static bool hero_dies(struct game *g, struct cause cause)
{
    g->you->hp.now = 0;
    g->hero.deaths++;
    if (!tell(g, fate_defs[cause.fate].befalls, g->you)) {
        narrate(g, "You die...");
    }
    if (spirit_saves(g, cause.fate)) {
        return g->you->dead;
    }
    if (amulet_saves(g, g->you, cause.fate) || player_declines(g, cause.fate)) {
        return false;
    }
    claim_estate(g);
    pause_for_player(g);
    end_game(g, cause);
    g->you->dead = true;
    return true;
}

static void count_kill(struct game *g, const struct creature *victim)
{
    for (int i = g->hero.kills.count - 1; i >= 0; i--) {
        struct tally *tally = g->hero.kills.at[i];
        if (tally->species == victim->species && tally->depth == here(g)->depth) {
            tally->count++;
            return;
        }
    }
    struct tally *tally = allocate(1, sizeof *tally);
    *tally = (struct tally){.species = victim->species, .depth = here(g)->depth, .count = 1};
    list_append(&g->hero.kills.any, tally);
}

static void tell_of_death(struct game *g, const struct creature *victim, struct cause cause)
{
    const struct creature *killer = cause.by;
    bool alive = !creature_is(victim, TRAIT_UNDEAD);
    if (tell(g, fate_defs[cause.fate].befalls, victim)) {
        return;
    }
    if (is_hero(g, killer)) {
        narrate(g, "{Who} {verb} {whom}!", .who = killer, .whom = victim, .verb = alive ? "kills" : "destroys");
    } else {
        narrate(g, "{Who} {is} {text}!", .who = victim, .text = alive ? "killed" : "destroyed",
                .unseen = victim->tameness ? "You have a sad feeling for a moment, then it passes." : NULL);
    }
}

static bool monster_dies(struct game *g, struct creature *victim, struct cause cause)
{
    tell_of_death(g, victim, cause);
    if (!is_unliving(victim) && amulet_saves(g, victim, cause.fate)) {
        if (victim->tameness) {
            pet_revived(g, victim, loyalty_left(g, victim, cause.by));
            narrate(g, victim->tameness ? "" : "{Who} {treats} you as a stranger.", .who = victim);
        }
        return false;
    }
    victim->hp.now = 0;
    creature_realize(victim);
    if (is_hero(g, cause.by)) {
        unmark(g, victim->at);
    }
    const struct fate_def *fate = &fate_defs[cause.fate];
    if (fate->statue) {
        leave_statue(g, victim);
    } else if (fate->becomes || fate->no_corpse) {
        drop_everything(g, victim);
    } else {
        leave_remains(g, victim, cause.by);
    }
    creature_remove(g, victim);
    note_death(g, victim);
    replace_kop(g, victim);
    quest_death(g, victim);
    if (is_hero(g, cause.by)) {
        count_kill(g, victim);
        learn_from_kill(g, victim->form);
        answer_for_kill(g, victim);
    }
    if (fate->becomes) {
        makemon(g, (struct spawn){fate->becomes, victim->at, .no_gear = true});
    } else if (!fate->statue) {
        death_throes(g, victim);
    }
    if (cause.by && creature_present(cause.by)) {
        reward_kill(g, cause.by, victim);
    }
    return true;
}

static bool is_beyond_harm(const struct game *g, const struct creature *target)
{
    return game_is_over(g) || !creature_present(target) || creature_has(g, target, PROP_INVULNERABILITY);
}

bool slay(struct game *g, struct creature *target, struct cause cause)
{
    if (is_beyond_harm(g, target)) {
        return !creature_present(target);
    }
    if (is_immortal(g, target)) {
        outlive_death(g);
        return false;
    }
    if (is_hero(g, cause.by) && !is_hero(g, target) && is_forsworn(g, DEED_KILL)) {
        narrate(g, "{Who} {fades} away before {he} can die.", .who = target);
        creature_remove(g, target);
        return true;
    }
    return is_hero(g, target) ? hero_dies(g, cause) : monster_dies(g, target, cause);
}

bool harm(struct game *g, struct creature *target, int amount, struct cause cause)
{
    if (is_beyond_harm(g, target) || amount <= 0) {
        return !creature_present(target);
    }
    if (creature_is(target, TRAIT_UMBRAL) && !square_is_lit(g, target->at)) {
        narrate(g, "The darkness closes over {who's} wound.", .who = target);
        return false;
    }
    if (is_hero(g, target)) {
        disturb(g);
    }
    target->delusion = SPECIES_NONE;
    if (cause.by) {
        cause.by->delusion = SPECIES_NONE;
        cause.by->drew_blood |= is_hero(g, target);
    }
    if (is_immortal(g, target)) {
        outgrow_wound(g, amount);
        return false;
    }
    if (amount < target->hp.now) {
        target->hp.now -= amount;
        return false;
    }
    if (in_borrowed_form(target) && !creature_has(g, target, PROP_UNCHANGING)) {
        revert_form(g, target);
        return !creature_present(target);
    }
    return slay(g, target, cause);
}
