/* Priests: their welcome, their protection and their fees. */
#include "rules/faith/priest.h"

#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/faith/align.h"
#include "rules/faith/altar.h"
#include "rules/faith/deed.h"
#include "rules/faith/gods.h"
#include "rules/faith/vows.h"
#include "rules/magic/bolt.h"
#include "rules/role/taboo.h"
#include "rules/society/ledger.h"
#include "rules/spawn/makemon.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

/* At this record and below, the hero's own temple is no refuge. */
enum { SINNED = -4, HAUNTING_ODDS = 5, FRIGHT_TURNS = 3 };
/* For each level of the giver. */
enum { CLAIRVOYANCE_FEE = 200, PROTECTION_FEE = 400, GREAT_GIFT = 600 };
enum { LEAST_CLAIRVOYANCE = 500, MOST_CLAIRVOYANCE = 999, EASY_PROTECTION = 9, MOST_PROTECTION = 20 };

struct creature *ordain_priest(struct game *g, struct pos altar)
{
    bool high = level_is(g, LEVEL_HIGH_ALTARS) || (room_at(g, altar) && room_at(g, altar)->sanctum);
    struct spawn spawn = {high ? SPECIES_HIGH_PRIEST : SPECIES_ALIGNED_PRIEST, altar, .peaceful = true, .again = true};
    EACH_COMPASS_POINT (direction) {
        struct pos beside = step_toward(altar, direction);
        spawn.at = room_at(g, beside) == room_at(g, altar) && !creature_at(g, beside) ? beside : spawn.at;
    }
    struct creature *priest = makemon(g, spawn);
    if (priest) {
        priest->alignment = cell_at(g, altar)->alignment;
        priest->ordained = true;
        take_post(g, priest, altar);
    }
    return priest;
}

static bool tends_own_altar(const struct game *g, const struct creature *priest)
{
    return priest && priest->ordained && is_at_post(g, priest) && terrain_at(g, priest->post.at) == TERRAIN_ALTAR &&
           cell_at(g, priest->post.at)->alignment == priest->alignment;
}

struct creature *priest_at(const struct game *g, struct pos at)
{
    struct creature *priest = keeper_of(g, room_at(g, at));
    return tends_own_altar(g, priest) ? priest : NULL;
}

static void haunt(struct game *g)
{
    narrate(g, "You have an eerie feeling...");
    struct creature *ghost =
        one_in(g, HAUNTING_ODDS) ? makemon(g, (struct spawn){SPECIES_GHOST, g->you->at, .hostile = true}) : NULL;
    if (ghost) {
        narrate(g, "An enormous ghost appears next to you!  You are frightened to death, and unable to move.");
        status_set(g, g->you, STATUS_COWERING, FRIGHT_TURNS);
    }
}

static const char *greeting_of(const struct game *g, const struct creature *priest)
{
    int record = g->hero.standing.record;
    if (!priest->peaceful) {
        return "You have a nerve, coming back here.";
    }
    if (priest->alignment != g->you->alignment) {
        return "Pilgrim, you enter a sacred place!";
    }
    if (record >= PIOUS) {
        return "Welcome, blessed one.  We have heard of you.";
    }
    return record < 0 ? "Welcome, sinner.  We have heard of you." : "Welcome home, pilgrim.";
}

void enter_temple(struct game *g, const struct room *temple)
{
    struct creature *priest = keeper_of(g, temple);
    EACH_SQUARE (at) {
        settle_altars(g, room_at(g, at) == temple ? at : NOWHERE);
    }
    if (!tends_own_altar(g, priest)) {
        haunt(g);
        return;
    }
    if (temple->sanctum && !priest->alignment && priest->peaceful) {
        narrate(g, "{heard}A voice intones: \"Infidel, you have entered Moloch's Sanctum!  You will not be leaving.\"");
        priest->peaceful = false;
        return;
    }
    if (!creature_has(g, priest, PROP_HELPLESSNESS)) {
        narrate(g, "{heard}{Who} {intones}: \"{text}\"", .who = priest, .text = greeting_of(g, priest),
                .unseen = "{heard}A nearby voice intones: \"{text}\"");
    }
    bool welcome = priest->peaceful && priest->alignment == g->you->alignment && g->hero.standing.record > SINNED;
    narrate(g, welcome ? "You experience a strange sense of peace." : "You have a forbidding feeling...");
}

bool is_by_temple(const struct game *g, struct pos at)
{
    EACH (room, room, &g->level->rooms) {
        if (room->keeper.id && !room->trade && room_spans(room, at, 1)) {
            return true;
        }
    }
    return false;
}

bool is_sanctuary(const struct game *g, const struct creature *monster, struct pos at)
{
    if (monster->peaceful || monster->emissary || creature_is(monster, TRAIT_MINION) ||
        creature_is(monster, TRAIT_RIDER) || g->hero.standing.record <= SINNED || level_is(g, LEVEL_UNSETTLED)) {
        return false;
    }
    const struct creature *priest = priest_at(g, at);
    return priest && priest->peaceful && priest->alignment == g->you->alignment &&
           (room_at(g, monster->at) != room_at(g, at) || same_pos(at, g->you->at));
}

void avenge_priest(struct game *g, struct creature *monster)
{
    static const struct recipe lightning = {
        .kind = EFFECT_HURT, .element = ELEMENT_SHOCK, .dice = {.count = 6, .sides = 6}};
    if (!tends_own_altar(g, monster) || priest_at(g, g->you->at) != monster) {
        return;
    }
    god_speaks(g, monster->alignment, "Take thy hands off my servant!");
    narrate(g, "A bolt of lightning leaps from the altar!");
    exercise(g, ATTRIBUTE_WISDOM, false);
    if (creature_has(g, g->you, PROP_REFLECTION)) {
        narrate(g, "It glances off you.");
        return;
    }
    struct origin origin = {.what = scratch_format(g, "the lightning of %s", god_name(g, monster->alignment))};
    apply_recipe(g, &lightning, 1, &origin, g->you);
}

void outrage_priest(struct game *g, struct pos at)
{
    struct creature *priest = keeper_of(g, room_at(g, at));
    if (priest && priest->ordained && priest->alignment != cell_at(g, at)->alignment) {
        provoke(g, g->you, priest);
    }
}

static bool may_be_protected(struct game *g)
{
    int protection = g->you->bonuses[BONUS_PROTECTION];
    return protection < EASY_PROTECTION || (protection < MOST_PROTECTION && one_in(g, protection));
}

/* `kept` is what the hero still has. */
static void repay(struct game *g, const struct creature *priest, int gift, int64_t kept)
{
    int each = gift / g->you->level;
    bool own = priest->alignment == g->you->alignment;
    if (each < CLAIRVOYANCE_FEE) {
        address_hero(g, kept > INT64_C(2) * gift ? "Cheapskate." : "I thank thee for thy contribution.");
    } else if (each < PROTECTION_FEE) {
        address_hero(g, "Thou art indeed a pious individual.");
        if (gift > kept) {
            address_hero(g, "I bestow upon thee a blessing.");
            status_extend(g, g->you, STATUS_CLAIRVOYANT, random_between(g, LEAST_CLAIRVOYANCE, MOST_CLAIRVOYANCE));
            deed(g, own ? DEED_BUY_CLAIRVOYANCE : DEED_NONE, g->you);
        }
    } else if (each < GREAT_GIFT && may_be_protected(g)) {
        address_hero(g, "Thy devotion has been rewarded.");
        grant_protection(g);
    } else {
        address_hero(g, "Thy selfless generosity is deeply appreciated.");
        deed(g, own && each >= GREAT_GIFT && gift > kept ? DEED_GIVE_GREATLY : DEED_NONE, g->you);
    }
}

bool consult_priest(struct game *g, struct creature *monster)
{
    if (!monster->ordained) {
        return false;
    }
    if (!braves_conduct(g, DEED_WORSHIP)) {
        return true;
    }
    settle_priest(g, monster);
    deed(g, DEED_WORSHIP, g->you);
    if (!monster->peaceful || !tends_own_altar(g, monster)) {
        return false;
    }
    int64_t purse = purse_of(g->you);
    if (purse == 0) {
        narrate(g, "{Who} {preaches} the virtues of poverty.", .who = monster);
        return true;
    }
    narrate(g, "{Who} {asks} you for a contribution for the temple.", .who = monster);
    int offer = ask_sum(g, "How much will you offer?");
    int gift = offer < purse ? offer : (int)purse;
    if (gift <= 0) {
        address_hero(g, "Thou shalt regret thine action!");
        deed(g, monster->alignment == g->you->alignment ? DEED_GIVE_NOTHING : DEED_NONE, g->you);
        return true;
    }
    if (!braves_taboo(g, DEED_HONOR_GODS) || !braves_outlay(g, gift)) {
        return true;
    }
    narrate(g, "You give {whom} {number} zorkmid{s}.", .who = g->you, .whom = monster, .number = gift);
    hand_over_gold(g, g->you, monster, gift);
    repay(g, monster, gift, purse - gift);
    deed(g, DEED_HONOR_GODS, g->you);
    return true;
}
