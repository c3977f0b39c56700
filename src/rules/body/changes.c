/* What follows from gaining, losing or having a property. */
#include "rules/body/changes.h"

#include "rules/body/shifting.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/body/worm.h"
#include "rules/faith/chronicle.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/item/weapons.h"
#include "rules/magic/teleport.h"
#include "rules/magic/ward.h"
#include "rules/role/madness.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/liquid.h"
#include "rules/terrain/search.h"
#include "sense/creature_names.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

#include <string.h>

enum { TELEPORTITIS_ODDS = 85, TRIP_DIE = 20, WAKEFUL_DIE = 100, NAP_DIE = 20, TRIP_TURNS = 2, TRIP_NOISE = 5 };
enum { CLAIRVOYANCE_TURNS = 15 };

/* Each returns whether the hero noticed. */
typedef bool reaction(struct game *g, struct creature *creature);

static bool float_up(struct game *g, struct creature *creature)
{
    if (is_in_pit(g, creature)) {
        creature->trapped = 0;
        return narrate(g, "{Who} {floats} up, out of the pit!", .who = creature);
    }
    return narrate(g, "{Who} {starts} to float in the air!", .who = creature);
}

static bool float_down(struct game *g, struct creature *creature)
{
    bool noticed = narrate(g, "{Who} {floats} gently down.", .who = creature);
    arrive(g, creature);
    return noticed;
}

static bool lose_support(struct game *g, struct creature *creature)
{
    if (!square_is(g, creature->at, FOOTING_LIQUID) || (is_aloft(g, creature) && !is_deep(g, creature->at))) {
        return false;
    }
    arrive(g, creature);
    return is_hero(g, creature);
}

static bool fade(struct game *g, struct creature *creature)
{
    if (creature_has(g, g->you, PROP_BLINDNESS)) {
        return false;
    }
    if (creature_has(g, g->you, PROP_SEE_INVISIBLE)) {
        return narrate(g, "{Who's} body takes on a strange transparency...", .who = creature);
    }
    if (is_hero(g, creature)) {
        return narrate(g, "Gee!  All of a sudden, you can't see yourself.");
    }
    const char *name = species_called(g, apparent_species(g, creature), ARTICLE_THE);
    bool noticed = narrate(g, "Suddenly you cannot see {text}.", .at = creature->at, .text = name);
    if (noticed) {
        mark_unseen(g, creature);
    }
    return noticed;
}

static bool unfade(struct game *g, struct creature *creature)
{
    return !creature_has(g, g->you, PROP_BLINDNESS) &&
           narrate(g, "{Who} {fades} into view.", .who = creature, .self = "You are no longer invisible.");
}

static bool see_the_unseen(struct game *g, struct creature *creature)
{
    if (!is_hero(g, creature) || creature_has(g, creature, PROP_BLINDNESS)) {
        return false;
    }
    if (creature_has(g, creature, PROP_INVISIBILITY)) {
        return narrate(g, "Suddenly you can see yourself, and through yourself too.");
    }
    sight_refresh(g);
    EACH (creature, other, &g->level->creatures) {
        if (creature_present(other) && creature_has(g, other, PROP_INVISIBILITY) && hero_sees_creature(g, other)) {
            return true;
        }
    }
    return false;
}

static bool look_over_pack(struct game *g, struct creature *creature)
{
    if (is_hero(g, creature)) {
        EACH (item, item, &creature->pack) {
            examine(g, item);
        }
    }
    return false;
}

static bool constrict(struct game *g, struct creature *creature)
{
    struct item *noose = NULL;
    property_source(g, creature, PROP_STRANGULATION, &noose);
    if (resists_status(g, creature, STATUS_STRANGLED) || has_status(creature, STATUS_STRANGLED)) {
        return false;
    }
    afflict(g, creature, STATUS_STRANGLED, 0, (struct cause){.what = noose ? item_as_killer(g, noose) : NULL});
    return narrate(g, noose ? "{Item} {constricts} {his} {throat}!" : "{Who's} {throat} closes!", .who = creature,
                   .item = noose);
}

static bool breathe_again(struct game *g, struct creature *creature)
{
    return status_end(g, creature, STATUS_STRANGLED);
}

/* No god stands by a turncoat. */
static bool turn_coat(struct game *g, struct creature *creature)
{
    enum alignment own = creature->alignment;
    bool lawful = own == ALIGNMENT_NEUTRAL ? one_in(g, 2) : own == ALIGNMENT_CHAOTIC;
    if (!own) {
        return false;
    }
    creature->own_alignment = own;
    creature->alignment = lawful ? ALIGNMENT_LAWFUL : ALIGNMENT_CHAOTIC;
    creature->bonuses[BONUS_PROTECTION] = 0;
    if (is_hero(g, creature)) {
        chronicle(g, NEWS_CONVERSION, "turned %s for the time being", alignment_defs[creature->alignment].name);
    }
    return narrate(g, "", .who = creature, .self = "Your mind oscillates briefly.");
}

static bool turn_back(struct game *g, struct creature *creature)
{
    if (!creature->own_alignment) {
        return false;
    }
    creature->alignment = creature->own_alignment;
    creature->own_alignment = ALIGNMENT_NONE;
    creature->bonuses[BONUS_PROTECTION] = 0;
    return narrate(g, "", .who = creature, .self = "Your mind is back in sync with your body.");
}

static bool grow_dull(struct game *g, struct creature *creature)
{
    return narrate(g, "", .who = creature, .self = "You feel like sitting in a corner.");
}

static bool freeze_form(struct game *g, struct creature *creature)
{
    return status_end(g, creature, STATUS_SLIMING);
}

static const struct {
    enum property property;
    reaction *gained, *lost;
} reactions[] = {
    {PROP_LEVITATION, float_up, float_down},        {PROP_FLYING, NULL, lose_support},
    {PROP_WATER_WALKING, NULL, lose_support},       {PROP_INVISIBILITY, fade, unfade},
    {PROP_SEE_INVISIBLE, see_the_unseen, NULL},     {PROP_BLINDNESS, NULL, look_over_pack},
    {PROP_STRANGULATION, constrict, breathe_again}, {PROP_MAGICAL_BREATHING, NULL, lose_support},
    {PROP_CONTRARINESS, turn_coat, turn_back},      {PROP_STUPIDITY, grow_dull, NULL},
    {PROP_UNCHANGING, freeze_form, NULL},
};

static bool is_inborn(const struct game *g, const struct creature *creature, enum property property)
{
    return property_source(g, creature, property, NULL) < SOURCE_INTRINSIC;
}

bool settle_properties(struct game *g, struct creature *creature)
{
    struct property_set before = creature->settled;
    struct property_set now = creature->properties;
    creature->settled = now;
    if (memcmp(&before, &now, sizeof now) == 0 || !hero_is_about(g)) {
        return false;
    }
    bool noticed = false;
    for (int i = 0; i < COUNT_OF(reactions) && creature_present(creature); i++) {
        enum property property = reactions[i].property;
        bool has = set_has(now, property);
        reaction *react = has ? reactions[i].gained : reactions[i].lost;
        if (react && has != set_has(before, property) && !(has && is_inborn(g, creature, property))) {
            noticed |= react(g, creature);
        }
    }
    return noticed;
}

bool descend_at_will(struct game *g, struct creature *creature)
{
    if (!has_status(creature, STATUS_HOVERING)) {
        return false;
    }
    status_set(g, creature, STATUS_HOVERING, 0);
    status_set(g, creature, STATUS_LEVITATING, 0);
    return settle_properties(g, creature);
}

void sprawl(struct game *g, struct creature *creature)
{
    status_extend(g, creature, STATUS_SPRAWLED, TRIP_TURNS);
    if (creature->pack.count > 0) {
        make_noise(g, creature->at, TRIP_NOISE);
    }
}

static void trip(struct game *g, struct creature *creature)
{
    const struct item *obstacle = top_item_at(g, creature->at);
    narrate(g, obstacle ? "{Who} {trips} over {the item}." : "{Who} {trips} over {his} own {feet}.", .who = creature,
            .item = obstacle);
    sprawl(g, creature);
}

static void lose_grip(struct game *g, struct creature *creature)
{
    static const enum slot hands[] = {SLOT_LEFT_RING, SLOT_RIGHT_RING, SLOT_WEAPON};
    for (int i = 0; i < COUNT_OF(hands) && creature_present(creature); i++) {
        struct item *item = equipped(creature, hands[i]);
        if (!item || is_stuck(g, item) || (item_is_worn(item) && equipped(creature, SLOT_GLOVES))) {
            continue;
        }
        narrate(g, item_is_worn(item) ? "{Item} {slips} off {who's} {finger}." : "{Item} {slips} from {who's} {hands}.",
                .who = creature, .item = item);
        unequip(g, creature, item);
        if (item_carrier(g, item) == creature) {
            let_fall(g, creature, item);
            be_upset(g, creature, UPSET_LOSS);
        }
    }
}

/* True once in each roll of the die, in turns. The status keeps the count. */
static bool comes_round(struct game *g, struct creature *creature, enum status status, int die)
{
    int left = creature->statuses[status];
    if (left <= 1) {
        status_set(g, creature, status, 1 + roll_die(g, die));
    }
    return left == 1;
}

void properties_turn(struct game *g, struct creature *creature)
{
    bool timely = time_passes_for(g, creature);
    bool hero = is_hero(g, creature);
    if (creature->ward > 0) {
        fade_ward(g, creature);
    }
    if (hero && creature_has(g, creature, PROP_FUMBLING) && comes_round(g, creature, STATUS_UNSTEADY, TRIP_DIE) &&
        g->hero.moved && !is_aloft(g, creature)) {
        trip(g, creature);
    }
    if (creature_has(g, creature, PROP_SLEEPINESS) && !has_status(creature, STATUS_ASLEEP) &&
        comes_round(g, creature, STATUS_DROWSY, WAKEFUL_DIE) && !resists_status(g, creature, STATUS_ASLEEP)) {
        status_set(g, creature, STATUS_DROWSY, 0);
        status_extend(g, creature, STATUS_ASLEEP, roll_die(g, NAP_DIE));
    }
    if (hero && timely && creature_has(g, creature, PROP_CLAIRVOYANCE) && g->tick % CLAIRVOYANCE_TURNS == 0) {
        map_vicinity(g);
    }
    if (creature->pack.count > 0 || hero) {
        weapons_turn(g, creature);
    }
    /* A monster that is born to it has it under control. */
    if (timely && creature_has(g, creature, PROP_TELEPORTITIS) &&
        (hero || !is_inborn(g, creature, PROP_TELEPORTITIS)) && one_in(g, TELEPORTITIS_ODDS)) {
        teleport(g, creature);
    }
    /* However its gloves or its resistance came to be lost. */
    if (creature->pack.count > 0) {
        touch_wielded(g, creature, SLOT_GLOVES);
    }
    if (has_status(creature, STATUS_SLIPPERY)) {
        lose_grip(g, creature);
    }
    if (creature_has(g, creature, PROP_STRANGULATION) && creature_present(creature)) {
        constrict(g, creature);
    }
    if (creature_present(creature)) {
        shifting_turn(g, creature);
    }
    if (creature_present(creature)) {
        tail_turn(g, creature);
    }
    if (has_status(creature, STATUS_SINKING) && creature_present(creature)) {
        sink_deeper(g, creature);
    }
}
