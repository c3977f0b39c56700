/* The leader's call and audiences, the nemesis's words, and the return of the artifact. */
#include "rules/society/quest.h"

#include "content/tales.h"
#include "rules/ai/behaviors.h"
#include "rules/combat/attack.h"
#include "rules/faith/align.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/society/tale.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/position.h"

enum { USUAL_LEVEL = 14, TAUNTING_ODDS = 5 };

static const struct quest_def *quest_of(const struct game *g)
{
    return quest_for(g->birth.character.role);
}

bool is_leader(const struct game *g, const struct creature *creature)
{
    return creature->species == quest_of(g)->leader;
}

bool is_nemesis(const struct game *g, const struct creature *creature)
{
    return creature->species == quest_of(g)->nemesis;
}

static bool is_guardian(const struct game *g, const struct creature *creature)
{
    return creature->species == quest_of(g)->guardian;
}

bool is_quest_friend(const struct game *g, const struct creature *creature)
{
    return is_leader(g, creature) || is_guardian(g, creature);
}

void entrust(struct game *g, struct creature *monster)
{
    if (is_leader(g, monster) && g->born[monster->species] == 1) {
        item_put_in_pack(g, make_plain_item(g, OBJECT_BELL_OF_OPENING), monster);
    }
    if (is_nemesis(g, monster) && !artifact_exists(g, quest_artifact(g))) {
        item_put_in_pack(g, make_artifact(g, quest_artifact(g)), monster);
    }
}

static bool has_way_to_quest(const struct game *g)
{
    EACH (link, link, &here(g)->links) {
        if (link_branches(g, here(g), link) && branch_defs[place_numbered(g, link->to)->branch].questing) {
            return true;
        }
    }
    return false;
}

void quest_arrival(struct game *g, const struct place *from, enum arrival arrival)
{
    enum occasion occasion = special_defs[special_of(here(g))].occasion;
    bool giving_up = level_is(g, LEVEL_OUTSIDE) && !bears_amulet(g->you);
    if (occasion && (!level_is(g, LEVEL_OUTSIDE) || (giving_up && arrival == ARRIVAL_BY_LINK))) {
        recount_once(g, occasion);
    }
    if (giving_up) {
        narrate(g, "The stairs lead back down.  To give up for good, walk off the edge of the map.");
    }
    bool still_wanted = !has_heard(g, OCCASION_ASSIGNMENT) && !has_heard(g, OCCASION_BETRAYAL);
    if (has_way_to_quest(g) && still_wanted && !branch_defs[from->branch].questing) {
        recount(g, has_heard(g, OCCASION_CALL) ? OCCASION_REMINDER : OCCASION_CALL);
    }
}

static struct item *carried_artifact(const struct game *g)
{
    EACH (item, item, &g->you->pack) {
        if (item->artifact && item->artifact == quest_artifact(g)) {
            return item;
        }
    }
    return NULL;
}

static void admit(struct game *g)
{
    recount(g, OCCASION_ASSIGNMENT);
    deed(g, DEED_BEGIN_QUEST, g->you);
    EACH (place, place, &g->places) {
        set_remove(place->traits, LEVEL_BARRED);
    }
}

/* The tale gives the rebuke, and the figures follow in plain words. */
static void examine_candidate(struct game *g, const struct creature *leader)
{
    int level = quest_of(g)->level ? quest_of(g)->level : USUAL_LEVEL;
    if (g->you->alignment != g->birth.character.alignment || g->hero.devotion.converted) {
        recount(g, OCCASION_APOSTATE);
    } else if (g->you->level < level) {
        recount(g, OCCASION_UNREADY);
        narrate(g, "{Who} {expects} you back at experience level {number}.", .who = leader, .number = level,
                .regardless = true);
    } else if (g->hero.standing.record < piety_asked(quest_of(g))) {
        recount(g, OCCASION_IMPIOUS);
        const char *judge = role_defs[g->you->role].godless ? "your conscience" : god_name(g, g->you->alignment);
        narrate(g, "{Who} {expects} you back when you have lived more as {text} would wish.", .who = leader,
                .text = judge, .regardless = true);
    } else {
        admit(g);
    }
}

static void hand_over_bell(struct game *g, struct creature *leader)
{
    struct item *bell = find_item(&leader->pack, OBJECT_BELL_OF_OPENING);
    if (bell) {
        identify(g, bell);
        narrate(g, "{Who} {hands} you {the item}.", .who = leader, .item = bell, .regardless = true);
        item_detach(g, bell);
        hand_to_hero(g, bell);
    }
}

static void welcome_home(struct game *g, struct creature *leader, struct item *artifact)
{
    recount(g, OCCASION_HOMECOMING);
    identify(g, artifact);
    deed(g, DEED_FINISH_QUEST, g->you);
    hand_over_bell(g, leader);
}

static void give_audience(struct game *g, struct creature *leader)
{
    struct item *artifact = carried_artifact(g);
    if (has_heard(g, OCCASION_HOMECOMING)) {
        recount(g, OCCASION_FAREWELL);
        hand_over_bell(g, leader);
    } else if (artifact) {
        welcome_home(g, leader, artifact);
    } else if (has_heard(g, OCCASION_ASSIGNMENT)) {
        recount(g, OCCASION_ENCOURAGEMENT);
    } else {
        examine_candidate(g, leader);
    }
}

static struct creature *leader_at_hand(const struct game *g)
{
    EACH_COMPASS_POINT (direction) {
        struct creature *neighbor = creature_at(g, step_toward(g->you->at, direction));
        if (neighbor && is_leader(g, neighbor) && neighbor->peaceful && !creature_has(g, neighbor, PROP_HELPLESSNESS)) {
            return neighbor;
        }
    }
    return NULL;
}

void quest_progress(struct game *g)
{
    if (!g->born[quest_of(g)->leader] && !g->born[quest_of(g)->nemesis]) {
        return;
    }
    if (!has_heard(g, OCCASION_VICTORY) && carried_artifact(g)) {
        recount(g, OCCASION_VICTORY);
        deed(g, DEED_GAIN_QUEST_ARTIFACT, g->you);
    }
    struct creature *leader = leader_at_hand(g);
    bool has_business =
        !has_heard(g, OCCASION_HOMECOMING) && (!has_heard(g, OCCASION_ASSIGNMENT) || carried_artifact(g));
    if (leader && has_business && !g->hero.in_audience) {
        give_audience(g, leader);
    }
    g->hero.in_audience = leader != NULL;
}

bool consult_friend(struct game *g, struct creature *listener)
{
    if (!listener->peaceful || !is_quest_friend(g, listener) || level_is(g, LEVEL_OUTSIDE)) {
        return false;
    }
    if (is_leader(g, listener)) {
        give_audience(g, listener);
    } else {
        recount(g, has_heard(g, OCCASION_HOMECOMING) ? OCCASION_PRAISE : OCCASION_GOSSIP);
    }
    return true;
}

bool hold_court(struct game *g, struct creature *monster)
{
    return (species_is(monster->species, TRAIT_UNIQUE) && is_leader(g, monster)) ||
           (level_is(g, LEVEL_OUTSIDE) && is_guardian(g, monster));
}

/* Talk costs it no time. */
bool harangue(struct game *g, struct creature *monster)
{
    if (!is_nemesis(g, monster) || (!within_reach(monster, g->you) && !hero_sees_creature(g, monster))) {
        return false;
    }
    if (!has_heard(g, OCCASION_CHALLENGE)) {
        recount(g, OCCASION_CHALLENGE);
    } else if (within_reach(monster, g->you) && one_in(g, TAUNTING_ODDS)) {
        recount(g, OCCASION_TAUNT);
    }
    return false;
}

void quest_outrage(struct game *g, const struct creature *victim)
{
    if (!is_leader(g, victim)) {
        return;
    }
    if (creature_present(victim)) {
        recount_once(g, OCCASION_BETRAYAL);
    }
    set_add(g->hero.occasions, OCCASION_BETRAYAL);
    bool seen = false;
    EACH (creature, guardian, &g->level->creatures) {
        if (creature_present(guardian) && is_guardian(g, guardian) && guardian->peaceful && !guardian->tameness) {
            guardian->peaceful = false;
            seen |= hero_sees_creature(g, guardian);
        }
    }
    if (seen) {
        narrate(g, "Your old friends turn on you!");
    }
}

void quest_death(struct game *g, const struct creature *victim)
{
    if (is_nemesis(g, victim)) {
        recount_once(g, OCCASION_DOWNFALL);
    }
}

enum deed quest_killing(const struct game *g, const struct creature *victim)
{
    if (is_leader(g, victim)) {
        return DEED_KILL_LEADER;
    }
    if (is_nemesis(g, victim)) {
        return DEED_KILL_NEMESIS;
    }
    return is_guardian(g, victim) ? DEED_KILL_GUARDIAN : DEED_NONE;
}
