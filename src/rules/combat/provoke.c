/* What any hostile act does to the temper of its target. */
#include "rules/ai/fear.h"
#include "rules/ai/pet.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/faith/conscience.h"
#include "rules/faith/priest.h"
#include "rules/society/clan.h"
#include "rules/society/quest.h"
#include "rules/society/watch.h"
#include "sense/narrate.h"

void provoke(struct game *g, struct creature *attacker, struct creature *target)
{
    if (!creature_present(target) || attacker == target) {
        return;
    }
    if (is_hero(g, attacker)) {
        abuse_ward(g, target);
    }
    stir(g, target);
    target->hiding = false;
    target->mind.waiting = false;
    target->semblance = SPECIES_NONE;
    if (is_hero(g, target)) {
        disturb(g);
    } else if (is_hero(g, attacker) && target->tameness > 1) {
        mistreat_pet(g, target);
    } else if (is_hero(g, attacker) && target->peaceful) {
        target->peaceful = false;
        target->tameness = 0;
        narrate(g, "{Who} {gets} angry!", .who = target);
        watch_avenges(g, target);
        answer_for_anger(g, target);
        avenge_priest(g, target);
        rally_clan(g, target);
        quest_outrage(g, target);
    }
}
