/* The gifts of a god who is pleased. */
#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/hunger.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/faith/align.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/faith/gods.h"
#include "rules/faith/luck.h"
#include "rules/faith/trouble.h"
#include "rules/item/handle.h"
#include "rules/magic/spells.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/drawbridge.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { GRACE_TO_BEGIN = 6, GOLDEN_HIT_POINTS = 5, LEAST_FIRST_PROTECTION = 2, MOST_FIRST_PROTECTION = 4 };

int grace(const struct game *g)
{
    return luck(g) + max(0, g->hero.standing.attitude);
}

/* Each of these returns false if it had nothing to give. */
static bool tend_weapon(struct game *g)
{
    struct item *weapon = equipped(g->you, SLOT_WEAPON);
    if (!weapon || !object_of(weapon)->use) {
        return false;
    }
    bool worn = weapon->erosion || weapon->corrosion;
    bool blessed = weapon->blessing > 0;
    if (weapon->blessing < 0) {
        lift_curse(g, weapon);
    } else if (!blessed) {
        weapon->blessing = 1;
        weapon->blessing_known = narrate(g, "{seen}{Item} softly {glows} with a light blue aura.", .item = weapon);
    }
    if (worn) {
        weapon->erosion = weapon->corrosion = 0;
        narrate(g, "{Item} {is} as good as new!", .item = weapon);
    }
    return worn || !blessed;
}

static bool gild(struct game *g)
{
    narrate(g, "{seen}You are surrounded by a golden glow.{else}A golden warmth fills you.");
    if (!regain_level(g)) {
        g->you->hp.most += GOLDEN_HIT_POINTS;
    }
    g->you->hp.now = g->you->hp.most;
    restore_attribute(g, g->you, ATTRIBUTE_STRENGTH);
    nourish(g, max(0, STARTING_NUTRITION - g->hero.nutrition));
    change_luck(g, max(0, -g->hero.luck));
    status_end(g, g->you, STATUS_BLIND);
    return true;
}

static bool hint_at_tune(struct game *g)
{
    if (g->hero.knows_passtune) {
        return gild(g);
    }
    if (!g->hero.devotion.hinted) {
        g->hero.devotion.hinted = true;
        god_speaks(g, g->you->alignment, "The castle has an ear for music.  Five notes will open it.");
    } else {
        narrate(g, "You hear a divine music...  It sounds like: \"{text}\".", .text = passtune(g));
        g->hero.knows_passtune = true;
        deed(g, DEED_LEARN_PASSTUNE, g->you);
    }
    return true;
}

static bool cleanse_pack(struct game *g)
{
    narrate(g, "You are surrounded by a light blue aura.");
    EACH (item, item, &g->you->pack) {
        if (item->blessing < 0) {
            lift_curse(g, item);
        }
    }
    return true;
}

void grant_protection(struct game *g)
{
    int *protection = &g->you->bonuses[BONUS_PROTECTION];
    *protection += *protection > 0 ? 1 : random_between(g, LEAST_FIRST_PROTECTION, MOST_FIRST_PROTECTION);
}

static bool give_intrinsic(struct game *g)
{
    static const struct {
        enum property property;
        const char *called;
    } gifts[] = {{PROP_TELEPATHY, "Telepathy"}, {PROP_SPEED, "Speed"}, {PROP_STEALTH, "Stealth"}};
    const char *called = NULL;
    for (int i = 0; i < COUNT_OF(gifts) && !called; i++) {
        enum source source = property_source(g, g->you, gifts[i].property, NULL);
        if (source == SOURCE_NONE || source > SOURCE_INTRINSIC) {
            set_intrinsic(g, g->you, gifts[i].property, true);
            called = gifts[i].called;
        }
    }
    if (!called) {
        grant_protection(g);
    }
    god_speaks(
        g, g->you->alignment,
        scratch_format(g, "I grant thee the gift of %s.  Mind how thou usest it.", called ? called : "my protection"));
    return true;
}

static void lay_at_feet(struct game *g, struct item *gift, const char *what)
{
    narrate(g, "{Text} appears at your {feet}!", .text = what);
    let_fall(g, g->you, gift);
}

static void give_book(struct game *g, enum object kind)
{
    struct item *book = make_plain_item(g, kind);
    book->blessing = 1;
    lay_at_feet(g, book, "a spellbook");
}

/* The more the hero has learned, the more pains are taken to find something new. */
static bool give_any_book(struct game *g)
{
    enum object kind = random_object(g, CLASS_SPELLBOOK);
    for (int tries = g->you->level; tries > 0; tries--) {
        bool useful =
            object_defs[kind].skill && !spell_from(g, kind) && skill_grade(g, g->you, object_defs[kind].skill);
        kind = useful ? kind : random_object(g, CLASS_SPELLBOOK);
    }
    give_book(g, kind);
    return true;
}

void consecrate(struct game *g, struct item *gift)
{
    gift->blessing = (int8_t)max(gift->blessing, 0);
    gift->enchantment = (int8_t)max(gift->enchantment, 0);
    gift->erodeproof = true;
    unlock_skill(g, object_of(gift)->skill);
}

/* The sword of the title, or failing that the weapon in hand; or NULL. */
static struct item *bestow_sword(struct game *g, const struct court_def *court)
{
    enum artifact artifact = artifact_named(court->sword);
    struct item *in_hand = equipped(g->you, SLOT_WEAPON);
    unlock_skill(g, object_defs[artifact_defs[artifact].base].skill);
    if (court->reforged && in_hand && !in_hand->artifact && become_artifact(g, in_hand, artifact)) {
        narrate(g, "{seen}Your sword shines brightly for a moment.{else}Your sword grows warm for a moment.");
        chronicle_artifact(g, artifact, god_name(g, g->you->alignment));
    } else if (!court->reforged && !artifact_exists(g, artifact)) {
        struct item *sword = make_artifact(g, artifact);
        sword->enchantment = sword->blessing = 1;
        consecrate(g, sword);
        chronicle_artifact(g, artifact, god_name(g, g->you->alignment));
        lay_at_feet(g, sword, "a sword");
        return NULL;
    }
    return in_hand;
}

/* A role that has a book for the occasion gets that, unless it already carries one or wields the sword. */
static void give_regalia(struct game *g, const struct court_def *court)
{
    enum object book = role_defs[g->you->role].crown_book;
    struct item *weapon = equipped(g->you, SLOT_WEAPON);
    if (book && !find_item(&g->you->pack, book) && !(weapon && weapon->artifact == artifact_named(court->sword))) {
        give_book(g, book);
    } else {
        weapon = bestow_sword(g, court);
    }
    if (weapon && object_of(weapon)->use) {
        consecrate(g, weapon);
        weapon->blessing = 1;
        weapon->blessing_known = weapon->proofing_known = true;
        weapon->erosion = weapon->corrosion = 0;
        weapon->enchantment = (int8_t)max(weapon->enchantment, 1);
    }
}

static bool crown(struct game *g)
{
    static const enum property powers[] = {PROP_FIRE_RESISTANCE,  PROP_COLD_RESISTANCE,   PROP_SHOCK_RESISTANCE,
                                           PROP_SLEEP_RESISTANCE, PROP_POISON_RESISTANCE, PROP_SEE_INVISIBLE};
    if (g->hero.devotion.crowned || g->hero.standing.record < PIOUS) {
        return give_any_book(g);
    }
    const struct court_def *court = court_of(g->you->alignment);
    g->hero.devotion.crowned = g->you->alignment;
    for (int i = 0; i < COUNT_OF(powers); i++) {
        set_intrinsic(g, g->you, powers[i], true);
    }
    god_speaks(g, g->you->alignment, court->proclaims);
    chronicle(g, NEWS_CROWNING, "became %s by the grace of %s", court->title, god_name(g, g->you->alignment));
    give_regalia(g, court);
    return true;
}

/* Each two points of grace bring one more within reach. */
void grant_favor(struct game *g)
{
    static bool (*const favors[])(struct game * g) = {NULL,         tend_weapon,    gild,          hint_at_tune,
                                                      cleanse_pack, give_intrinsic, give_any_book, crown};
    int roll = random_below(g, max(1, (grace(g) + GRACE_TO_BEGIN) / 2));
    bool (*favor)(struct game * g) = favors[min(roll, COUNT_OF(favors) - 1)];
    if (favor && favor(g)) {
        deed(g, DEED_RECEIVE_BOON, g->you);
    }
}
