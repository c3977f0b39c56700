/* Sorting the hero's dealings with others into deeds. */
#include "rules/faith/conscience.h"

#include "rules/body/status.h"
#include "rules/faith/altar.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/role/taboo.h"
#include "rules/society/clan.h"
#include "rules/society/quest.h"
#include "sense/narrate.h"

enum { UNICORN_LUCK = -5 };

static bool is_murder(const struct creature *victim)
{
    return species_is(victim->species, TRAIT_HUMAN) && species_is(victim->species, TRAIT_PEACEFUL) &&
           !species_is(victim->species, TRAIT_WERE);
}

static void answer_for_priest(struct game *g, const struct creature *priest)
{
    settle_priest(g, priest);
    if (priest->alignment != g->you->alignment) {
        deed(g, DEED_KILL_FOREIGN_PRIEST, g->you);
        return;
    }
    g->you->bonuses[BONUS_PROTECTION] = 0;
    deed(g, DEED_KILL_OWN_PRIEST, g->you);
}

void answer_for_kill(struct game *g, const struct creature *victim)
{
    deed(g, DEED_KILL, g->you);
    chronicle_kill(g, victim);
    deed(g, species_defs[victim->species].feat, g->you);
    if (species_is(victim->species, TRAIT_UNICORN) && victim->alignment == g->you->alignment) {
        narrate(g, "You feel guilty...");
        change_luck(g, UNICORN_LUCK);
    }
    if (quest_killing(g, victim)) {
        deed(g, quest_killing(g, victim), g->you);
        quest_outrage(g, victim);
        return;
    }
    if (victim->ordained) {
        answer_for_priest(g, victim);
    } else if (victim->liberated) {
        deed(g, DEED_KILL_FREED_PRISONER, g->you);
    } else if (victim->tameness) {
        narrate(g, creature_has(g, g->you, PROP_HALLUCINATION) ? "You hear the studio audience applaud!"
                                                               : "You hear the rumble of distant thunder...");
        deed(g, creature_is(victim, TRAIT_DOMESTIC) ? DEED_KILL_DOMESTIC_PET : DEED_KILL_PET, g->you);
    } else if (victim->peaceful) {
        deed(g, DEED_KILL_PEACEFUL, g->you);
        rally_clan(g, victim);
    }
    deed(g, victim->once_tame && !victim->tameness ? DEED_KILL_FORMER_PET : DEED_NONE, g->you);
    if (is_murder(victim) && !victim->emissary) {
        deed(g, victim->ordained ? DEED_MURDER_PRIEST : DEED_MURDER, g->you);
    }
}

void answer_for_anger(struct game *g, struct creature *monster)
{
    settle_priest(g, monster);
    if (!monster->ordained) {
        deed(g, DEED_ANGER_PEACEFUL, g->you);
    } else if (monster->alignment == g->you->alignment) {
        deed(g, DEED_ANGER_OWN_PRIEST, g->you);
    } else if (!monster->affronted) {
        deed(g, DEED_ANGER_FOREIGN_PRIEST, g->you);
    }
    monster->affronted = true;
}

void answer_for_blow(struct game *g, const struct creature *attacker, const struct creature *target)
{
    if (has_status(target, STATUS_FLEEING) || creature_has(g, target, PROP_HELPLESSNESS)) {
        deed(g, DEED_STRIKE_HELPLESS, attacker);
    }
    if (target->peaceful) {
        deed(g, DEED_STRIKE_PEACEFUL, attacker);
    }
}

void answer_for_healing(struct game *g, const struct creature *healer, const struct creature *patient)
{
    if (healer != patient && (patient->peaceful || patient->tameness) && patient->hp.now < patient->hp.most) {
        deed(g, DEED_HEAL_FRIEND, healer);
    }
}

void answer_for_meal(struct game *g, enum species species)
{
    deed(g, species_is(species, TRAIT_MEATLESS) ? DEED_NONE : DEED_EAT_MEAT, g->you);
    deed(g, deed_of_consuming(species), g->you);
}

void answer_for_genocide(struct game *g, enum species species)
{
    if (species_is(species, TRAIT_HUMAN)) {
        deed(g, DEED_GENOCIDE_HUMANS, g->you);
    }
    if (species_is(species, TRAIT_DEMON)) {
        deed(g, DEED_GENOCIDE_DEMONS, g->you);
    }
}
