/* #ability: one menu of all that the hero's role, race, form and gear can do. */
#include "play/blink.h"
#include "play/commands.h"
#include "play/music.h"
#include "play/things.h"
#include "play/undress.h"
#include "play/winding.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/item/gear.h"
#include "rules/item/throw.h"
#include "rules/role/binder.h"
#include "rules/role/clockwork.h"
#include "rules/role/dragon.h"
#include "rules/role/drow.h"
#include "rules/role/kiai.h"
#include "rules/role/monk.h"
#include "rules/role/phantom.h"
#include "rules/role/retinue.h"
#include "rules/role/spirit_powers.h"
#include "rules/role/style.h"
#include "rules/role/swim.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "view.h"

enum { GIFTS_KEY = 'g' };

static bool knows_spells(const struct game *g)
{
    return g->hero.spells.count > 0;
}

static bool can_dive(const struct game *g)
{
    return bodily_race(g->you)->species && creature_has(g, g->you, PROP_SWIMMING);
}

static bool has_charm(const struct game *g)
{
    return role_defs[g->you->role].charms;
}

static bool has_breath(const struct game *g)
{
    return bodily_race(g->you)->draconic;
}

static bool has_spring(const struct game *g)
{
    return sustenance_of(g) == SUSTENANCE_SPRING;
}

static bool can_vault(const struct game *g)
{
    return vaulting_reach(g) > 0;
}

static bool has_chosen_weapon(const struct game *g)
{
    return g->you->chosen_weapon;
}

static bool has_holstered_gun(const struct game *g)
{
    return off_hand_launcher(g, g->you);
}

/* A weapon that is in hand, or a tool that the hero knows for what it is. NULL if there is neither. */
static struct item *gear_for(const struct game *g, enum service service)
{
    EACH (item, item, &g->you->pack) {
        if (object_of(item)->service == service &&
            (object_of(item)->use ? item->slot == SLOT_WEAPON : item_kind_known(g, item))) {
            return item;
        }
    }
    return NULL;
}

static bool has_phantom(const struct game *g)
{
    return role_defs[g->you->role].phantom;
}

static bool is_confined(const struct game *g)
{
    return confinement_of(g, g->you);
}

static bool wriggle(struct game *g)
{
    return take_off(g, confinement_of(g, g->you));
}

static bool dive_here(struct game *g)
{
    if (!dive(g)) {
        narrate(g, is_underwater(g, g->you) ? "You are on the bottom already." : "You must be swimming to dive.");
        return false;
    }
    notice_floor(g, false);
    return true;
}

/* An ability keeps its letter, whatever else is on offer. */
static const struct ability {
    char key;
    const char *text;
    enum property property;               /* that gives it, */
    bool (*usable)(const struct game *g); /* or else the test for it */
    enum command_kind command;            /* that it stands for, */
    bool (*use)(struct game *g);          /* or else what it does; either returns whether it took the action */
    int energy;
    const char *terms;    /* what else it costs */
    enum status wait;     /* that must run out first */
    enum service service; /* of the gear that gives it, and that it applies */
} abilities[] = {
    {'A', "Switch between single shots and full rate", .service = SERVICE_SELECT_FIRE, .terms = "no time"},
    {'b', "Breathe", .usable = has_breath, .use = use_breath, .energy = BREATH_ENERGY},
    {'B', "Blast minds", PROP_MADNESS, .use = use_mind_blast, .energy = MIND_ENERGY},
    {'C', "Call your secret whisperer", .usable = has_phantom, .use = call_phantom, .energy = MIND_ENERGY},
    {'c', "Coax a rat", .usable = has_charm, .command = COMMAND_CHAT},
    {'d', "Call darkness", PROP_DARK_VISION, .use = call_darkness, .energy = DARKNESS_ENERGY},
    {'e', "Enhance a skill", .usable = can_advance_any, .command = COMMAND_ENHANCE},
    {'f', "Review your fighting moves", .usable = has_style, .command = COMMAND_STYLE, .terms = "no time"},
    {'F', "Fire your off-hand gun", .usable = has_holstered_gun, .command = COMMAND_FIRE},
    {'h', "Hire a follower", PROP_LORDSHIP, .command = COMMAND_CHAT, .terms = "50 gold a level"},
    {'j', "Jump like a knight", PROP_CHESS_JUMPING, .command = COMMAND_JUMP, .terms = "some nutrition"},
    {'J', "Vault with your staff", .usable = can_vault, .command = COMMAND_JUMP, .terms = "some nutrition"},
    {'k', "Shout a kiai", PROP_KIAI, .use = shout_kiai, .terms = "free action", .wait = STATUS_HOARSE},
    {'L', "Light your blade, or put it out", .service = SERVICE_IGNITE},
    {'m', "Use your form's talent", .usable = form_has_talents, .command = COMMAND_MONSTER},
    {'M', "Meditate", PROP_ASCETICISM, .command = COMMAND_WAIT, .terms = "any rest will do"},
    {'N', "Make new ammunition", .service = SERVICE_FABRICATE, .terms = "a metal weapon"},
    {'o', "Give orders", PROP_LORDSHIP, .use = give_orders, .terms = "free action"},
    {'O', "Mold bullets from your blood", .service = SERVICE_MOLD, .terms = "30% of your hit points"},
    {'p', "Play a song", .usable = has_repertoire, .use = choose_instrument, .terms = "several turns"},
    {'P', "List your songs", .usable = has_repertoire, .use = list_songs, .terms = "no time"},
    {'r', "Ready a perfect cut", .usable = has_chosen_weapon, .command = COMMAND_WAIT, .terms = "a rest"},
    {'R', "Recharge a weapon", .service = SERVICE_POWER, .terms = "a power pack"},
    {'s', "Set your speed", .usable = has_spring, .use = choose_gearing, .terms = "no time"},
    {'S', "Draw a seal", PROP_SPIRIT_BINDING, .command = COMMAND_SEAL, .terms = "4 turns"},
    {'T', "Wriggle free", .usable = is_confined, .use = wriggle, .terms = "some turns"},
    {'t', "Teleport", .usable = can_blink, .command = COMMAND_TELEPORT, .energy = BLINKING_ENERGY},
    {'u', "Turn the undead", PROP_TURNING, .command = COMMAND_TURN, .terms = "several turns"},
    {'v', "Dive", .usable = can_dive, .use = dive_here},
    {'w', "Wind your spring", .usable = has_spring, .use = wind_self, .terms = "10 a turn, up to 300"},
    {'W', "Ask to be wound", .usable = has_spring, .command = COMMAND_CHAT, .terms = "strangers charge"},
    {'x', "Transform your weapon", .service = SERVICE_TRANSFORM, .terms = "no time"},
    {'X', "Bloody your blade, or clean it", .service = SERVICE_BLOODY, .terms = "no time; it bleeds you"},
    {'z', "Cast a spell", .usable = knows_spells, .command = COMMAND_CAST},
};

static const struct ability *ability_keyed(char key)
{
    for (const struct ability *ability = abilities; ability < abilities + COUNT_OF(abilities); ability++) {
        if (ability->key == key) {
            return ability;
        }
    }
    return NULL;
}

/* So does a spirit's power: the spirits take the letters that are left over, in order. */
static char power_key(enum spirit spirit)
{
    _Static_assert(COUNT_OF(abilities) + SPIRIT_COUNT <= 2 * ('z' - 'a' + 1), "there are not enough letters");
    char key = 'A' - 1;
    for (int left = (int)spirit; left > 0; left -= key != GIFTS_KEY && !ability_keyed(key)) {
        key = (char)(key == 'Z' ? 'a' : key + 1);
    }
    return key;
}

static const char *label_of(struct game *g, const struct ability *ability)
{
    const char *terms = ability->energy ? scratch_format(g, "%d Pw", ability->energy) : ability->terms;
    int wait = g->you->statuses[ability->wait];
    if (wait > 0) {
        return phrase(g, "{text}; ready in {number} turn{s})",
                      .text = scratch_format(g, "%s (%s", ability->text, terms), .number = wait);
    }
    return terms ? scratch_format(g, "%s (%s)", ability->text, terms) : ability->text;
}

static bool is_on_offer(const struct game *g, const struct ability *ability)
{
    if (ability->service) {
        return gear_for(g, ability->service);
    }
    return ability->usable ? ability->usable(g) : creature_has(g, g->you, ability->property);
}

bool command_ability(struct game *g, const struct command *command)
{
    struct menu_row rows[COUNT_OF(abilities) + SPIRIT_COUNT];
    int count = 0;
    for (const struct ability *ability = abilities; ability < abilities + COUNT_OF(abilities); ability++) {
        if (is_on_offer(g, ability)) {
            rows[count++] = (struct menu_row){label_of(g, ability), .key = ability->key};
        }
    }
    EACH_SPIRIT (spirit) {
        if (is_bound(g, spirit)) {
            rows[count++] = (struct menu_row){power_label(g, spirit), .key = power_key(spirit)};
        }
    }
    if (count == 0) {
        narrate(g, "You are extraordinarily mundane: you have no ability to use just now.");
        return false;
    }
    rows[count++] = (struct menu_row){"List the gifts of your role and race", .key = GIFTS_KEY};
    char key = ask_menu(g, "Use which ability?", rows, count);
    EACH_SPIRIT (spirit) {
        if (power_key(spirit) == key) {
            return use_power(g, spirit);
        }
    }
    const struct ability *chosen = ability_keyed(key);
    if (chosen && chosen->service) {
        return !too_loaded_to_act(g) && apply_tool(g, gear_for(g, chosen->service));
    }
    if (chosen) {
        struct command meant = *command;
        meant.kind = chosen->command;
        return chosen->use ? chosen->use(g) : carry_out(g, &meant);
    }
    if (key == GIFTS_KEY) {
        struct text page = {0};
        view_report(g, REPORT_GIFTS, &page);
        show_page(g, &page);
    }
    return false;
}
