/* The command to write on the floor. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/faith/altar.h"
#include "rules/faith/deed.h"
#include "rules/faith/vows.h"
#include "rules/item/handle.h"
#include "rules/item/use.h"
#include "rules/role/taboo.h"
#include "rules/terrain/engraving.h"
#include "sense/clues.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

#include <string.h>
#include <strings.h>

enum { QUICK_PACE = 10, DULLEST = -3, LETTERS_PER_POINT = 2, LETTERS_PER_CHARGE = 2, MOST_LETTERS = 200 };

/* What the hero writes with. */
struct stylus {
    struct item *item; /* NULL for a fingertip */
    enum writing writing;
    int pace;   /* letters a turn, if not the writing's own */
    bool dulls; /* it pays for its letters with enchantment, */
    bool inked; /* or with charges */
};

static bool can_write_here(struct game *g)
{
    enum terrain terrain = terrain_at(g, g->you->at);
    if (creature_is(g->you, TRAIT_HANDLESS)) {
        narrate(g, "You can't even hold anything!");
    } else if (!can_reach_floor(g, g->you)) {
        narrate(g, "You can't reach the floor!");
    } else if (terrain_is(terrain, FOOTING_LIQUID) || terrain_is(terrain, FOOTING_SOLID) ||
               terrain == TERRAIN_FOUNTAIN) {
        narrate(g, "You can't write on the {text}!", .text = terrain_defs[terrain].called);
    } else {
        return !too_loaded_to_act(g) && !abuse_altar(g, g->you->at);
    }
    return false;
}

static bool is_blade(const struct item *item)
{
    const struct object_def *def = object_of(item);
    bool stabs = def->skill == SKILL_DAGGER || def->skill == SKILL_KNIFE || def->skill == SKILL_SHORT_SWORD;
    return def->class == CLASS_WEAPON && def->use == USE_MELEE && (stabs || set_has(def->edge, EDGE_SLASH));
}

static enum writing writing_of(const struct game *g, const struct item *item)
{
    return item_artifact(g, item)->writes ? item_artifact(g, item)->writes : object_of(item)->writes;
}

static bool is_likely_stylus(const struct game *g, const struct item *item)
{
    const struct object_def *def = object_of(item);
    return writing_of(g, item) || def->class == CLASS_WEAPON || def->class == CLASS_WAND || def->class == CLASS_GEM ||
           def->class == CLASS_RING;
}

static struct stylus blade_stylus(struct game *g, struct item *blade)
{
    if (writing_of(g, blade) && item_blessing(g, blade) >= 0) {
        return (struct stylus){.item = blade, .writing = writing_of(g, blade), .pace = QUICK_PACE};
    }
    if (blade->enchantment <= DULLEST) {
        narrate(g, "{Item} {is} too dull for engraving.", .item = blade);
        return (struct stylus){.item = blade, .writing = WRITING_DUST};
    }
    return (struct stylus){.item = blade, .writing = WRITING_CARVED, .dulls = true};
}

/* With no writing, it will not serve, and the hero has been told. */
static struct stylus stylus_of(struct game *g, struct item *item)
{
    if (!item) {
        bool bloody = creature_is(g->you, TRAIT_DEMON) || creature_is(g->you, TRAIT_VAMPIRE);
        return (struct stylus){.writing = bloody ? WRITING_BLOOD : WRITING_DUST};
    }
    const struct object_def *def = object_of(item);
    if (is_blade(item) || item_artifact(g, item)->writes) {
        return blade_stylus(g, item);
    }
    if (!is_likely_stylus(g, item) && def->class != CLASS_TOOL && def->class != CLASS_AMULET) {
        narrate(g, "{Item} would only get dirty.", .item = item);
        return (struct stylus){0};
    }
    bool inked = def->writes && object_is_charged(item->kind);
    if (inked && item->charges <= 0) {
        narrate(g, "{Item} {has} dried out.", .item = item);
        return (struct stylus){.item = item, .writing = WRITING_DUST};
    }
    return (struct stylus){.item = item, .writing = def->writes ? def->writes : WRITING_DUST, .inked = inked};
}

/* What a test with a wand shows, besides any sign of its own. */
enum reading { READING_NOTHING, READING_UNTOUCHED, READING_VANISHED, READING_CHANGED };

static enum reading reading_of(enum object wand, enum writing old)
{
    enum rework rework = object_defs[wand].reworks;
    if (!old || old == WRITING_EPITAPH) {
        return READING_NOTHING;
    }
    if (!rework || (rework == REWORK_QUENCH && old != WRITING_BURNED)) {
        return READING_UNTOUCHED;
    }
    return rework == REWORK_SCRAMBLE ? READING_CHANGED : READING_VANISHED;
}

struct trial {
    enum writing old;
    enum reading reading;
};

static bool tests_alike(const struct game *g, enum object wand, const void *context)
{
    (void)g;
    const struct trial *trial = context;
    return object_defs[wand].sign_count == 0 && reading_of(wand, trial->old) == trial->reading;
}

/* A wand that gives a sign has noted that for itself. */
static void note_trial(struct game *g, const struct item *wand, enum writing old)
{
    static const char *const notes[] = {
        [READING_NOTHING] = "engraving with it showed nothing",
        [READING_UNTOUCHED] = "engraving with it left old writing as it was",
        [READING_VANISHED] = "engraving with it made old writing vanish",
        [READING_CHANGED] = "engraving with it changed old writing",
    };
    struct trial trial = {old, reading_of(wand->kind, old)};
    if (!creature_has(g, g->you, PROP_BLINDNESS) && magic_works(g)) {
        note_clue(g, wand, notes[trial.reading], false, tests_alike, &trial);
    }
}

/* The wand has given up a charge. */
static struct stylus discharge(struct game *g, struct item *wand)
{
    const struct object_def *def = object_of(wand);
    struct origin origin = {.user = g->you, .item = wand, .direction = DIRECTION_DOWN};
    rework_engraving(g, g->you->at, def->reworks);
    if (apply_recipe(g, def->signs, def->sign_count, &origin, g->you) == OUTCOME_NOTICED && wand->seen &&
        !object_known(g, wand->kind)) {
        narrate(g, "{Item} {is} {a text}!", .item = wand, .text = def->name);
        discover(g, wand);
    }
    return (struct stylus){.item = wand, .writing = def->writes ? def->writes : WRITING_DUST, .pace = QUICK_PACE};
}

/* What stays of the old writing, as scratch; NULL if the hero gives up. */
static const char *make_room(struct game *g, enum writing writing)
{
    const struct engraving *old = engraving_at(g, g->you->at);
    if (!old) {
        return "";
    }
    char reply = 'n';
    if (old->writing == writing) {
        reply = ask_choice(g, TOPIC_NONE, "Do you want to add to the current engraving?", "ynq", 'y');
    }
    if (reply != 'n') {
        return reply == 'y' ? scratch_format(g, "%s", old->words) : NULL;
    }
    if (!writing_defs[old->writing].tangible) {
        narrate(g, "You wipe out the message that was written here.");
        erase_engraving(g, g->you->at);
    } else if (writing_defs[writing].tangible) {
        narrate(g, "You will overwrite the current message.");
    } else {
        narrate(g, "You cannot wipe out the message that is {text} here.", .text = writing_defs[old->writing].fixed);
        return NULL;
    }
    return "";
}

/* Wears the stylus down, and returns how many of the letters it lasts for. */
static int spend_stylus(struct game *g, const struct stylus *stylus, int letters)
{
    struct item *item = stylus->item;
    if (stylus->dulls) {
        letters = min(letters, LETTERS_PER_POINT * (item->enchantment - DULLEST) + 1);
        item->enchantment = (int8_t)(item->enchantment - max(1, letters / LETTERS_PER_POINT));
        narrate(g, "{Item} {gets} dull.", .item = item);
    } else if (stylus->inked) {
        letters = min(letters, LETTERS_PER_CHARGE * item->charges);
        item->charges -= max(1, letters / LETTERS_PER_CHARGE);
    }
    return letters;
}

/* Returns whether anything was written. */
static bool write_with(struct game *g, const struct stylus *stylus)
{
    const struct writing_def *def = &writing_defs[stylus->writing];
    const char *old = make_room(g, stylus->writing);
    if (!old) {
        return false;
    }
    narrate(g, stylus->item ? "You {text} with {item}." : "You {text} with your fingertip.", .text = def->doing,
            .item = stylus->item);
    const char *words = ask_text(g, scratch_format(g, "What do you want to %s here?", def->doing));
    if (!words || !*words) {
        narrate(g, "Never mind.");
        return false;
    }
    if (strcasecmp(words, "x") != 0 && (abstains(g, DEED_READ) || !braves_conduct(g, DEED_READ))) {
        return false;
    }
    int room = MOST_LETTERS - count_letters(old);
    if (room <= 0) {
        narrate(g, "There is no room to add anything else here.");
        return false;
    }
    int letters = spend_stylus(g, stylus, min(room, count_letters(words)));
    if (letters < count_letters(words)) {
        words = first_letters(g, words, letters);
        narrate(g, "You are only able to write \"{text}\".", .text = words);
    }
    if (stylus->writing == WRITING_CARVED) {
        deed(g, DEED_CARVE, g->you);
    }
    /* Even the illiterate can make their mark. */
    if (strcasecmp(words, "x") != 0) {
        deed(g, DEED_READ, g->you);
    }
    engrave(g, g->you->at, stylus->writing,
            scratch_format(g, "%s%s", old, as_written(g, g->you, stylus->writing, words)));
    if (engraving_at(g, g->you->at)) {
        engraving_at(g, g->you->at)->perused = true;
    }
    int pace = stylus->pace ? stylus->pace : def->pace;
    if (letters > pace) {
        status_set(g, g->you, STATUS_WRITING, (letters + pace - 1) / pace);
    }
    return true;
}

static void write_with_wand(struct game *g, struct item *wand)
{
    struct stylus stylus = {.item = wand, .writing = WRITING_DUST};
    enum spark spark = SPARK_NONE;
    const struct engraving *old = engraving_at(g, g->you->at);
    enum writing old_writing = old ? old->writing : WRITING_NONE;
    int charges = wand->charges;
    if (object_of(wand)->aim) {
        spark = spend_charge(g, g->you, wand);
        stylus = spark ? discharge(g, wand) : stylus;
    } else {
        zap(g, g->you, wand, DIRECTION_SELF);
    }
    if (item_present(wand) && creature_present(g->you)) {
        if (wand->charges < charges) {
            note_trial(g, wand, old_writing);
            draw_conclusions(g);
        }
        write_with(g, &stylus);
    }
    settle_wand(g, wand, spark);
}

bool command_engrave(struct game *g, const struct command *command)
{
    (void)command;
    if (!can_write_here(g)) {
        return false;
    }
    struct chosen chosen =
        ask_item(g, "write with", .likely = is_likely_stylus, .allow_nothing = true, .even_if_unlikely = true);
    bool in_hand = chosen.item && chosen.item->slot == SLOT_WEAPON;
    if ((!chosen.item && !chosen.nothing) || (!in_hand && lacks_free_hand(g, "write"))) {
        return false;
    }
    if (chosen.item && object_of(chosen.item)->class == CLASS_WAND) {
        if (item_kind_known(g, chosen.item) && !braves_taboo(g, deed_of_using(chosen.item->kind))) {
            return false;
        }
        write_with_wand(g, chosen.item);
        return true;
    }
    struct stylus stylus = stylus_of(g, chosen.item);
    return stylus.writing && write_with(g, &stylus);
}
