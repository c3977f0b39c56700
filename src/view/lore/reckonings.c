/* The hero's own figures, term by term, with whatever they cannot know left out of the sum. */
#include "base/english.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/combat/armor.h"
#include "rules/combat/tally.h"
#include "sense/assurance.h"
#include "sense/clues.h"
#include "sense/heft.h"
#include "sense/item_names.h"
#include "view/lore/entries.h"

#include <ctype.h>

static void add_term(int points, const char *reason, struct text *out)
{
    if (points) {
        text_format(out, "  %+4d  %s\n", points, reason);
    }
}

static void add_item_term(const struct game *g, int points, const struct item *item, struct text *out)
{
    text_format(out, "  %+4d  your ", points);
    add_item_name(g, item, NAME_BARE, out);
    text_add_char(out, '\n');
}

static void add_armor_class(const struct game *g, struct text *out)
{
    static const char *const reasons[ARMOR_TERMS] = {[ARMOR_NIMBLENESS] = "your Dexterity",
                                                     [ARMOR_RACE] = "your race",
                                                     [ARMOR_SHIELD_SKILL] = "your skill with a shield",
                                                     [ARMOR_TRAINING] = "your training",
                                                     [ARMOR_BLESSING] = "protection of your own",
                                                     [ARMOR_WARD] = "a spell of protection",
                                                     [ARMOR_MADNESS] = "your madness"};
    int terms[ARMOR_TERMS];
    tally_armor(g, g->you, terms);
    int sum = terms[ARMOR_BARE];
    text_format(out, PAGE_HEADING "Armor class %d (lower is better):\n  %4d  with nothing on\n", armor_class(g, g->you),
                sum);
    for (int term = ARMOR_BARE + 1; term < ARMOR_TERMS; term++) {
        add_term(-terms[term], reasons[term], out);
        sum -= terms[term];
    }
    EACH (item, item, &g->you->pack) {
        struct item guess = supposed_item(g, item);
        int points = object_of(item)->class == CLASS_ARMOR || item_recognized(g, item) ? protection_of(g, &guess) : 0;
        if (points) {
            add_item_term(g, -points, item, out);
            sum -= points;
        }
    }
    add_term(armor_class(g, g->you) - sum, "something that you have not identified", out);
}

struct creature specimen_of(const struct game *g, enum species species)
{
    const struct species_def *def = &species_defs[species];
    struct creature specimen = {.species = species, .form = species, .at = g->you->at, .properties = def->has};
    specimen.level = min(def->level, HIGHEST_MONSTER_LEVEL);
    /* Whether the hero is invisible is not always theirs to know. */
    set_add(specimen.properties, PROP_SEE_INVISIBLE);
    return specimen;
}

/* Returns the sum. */
static int tally_known_accuracy(const struct game *g, enum species foe, int terms[TO_HIT_TERMS])
{
    static const struct attack swing = {ATTACK_WEAPON, .damage = DAMAGE_PHYSICAL};
    const struct item *weapon = equipped(g->you, SLOT_WEAPON);
    struct item guess = weapon ? supposed_item(g, weapon) : (struct item){0};
    struct creature target = specimen_of(g, foe);
    struct blow blow = {g->you, &target, &swing, .weapon = weapon ? &guess : NULL, .paired = g->you->two_weapons};
    tally_accuracy(g, &blow, terms);
    terms[TO_HIT_LUCK] = terms[TO_HIT_JEWELRY] = 0;
    EACH (item, item, &g->you->pack) {
        bool known = item_is_worn(item) && item_recognized(g, item) && item->power_known;
        terms[TO_HIT_JEWELRY] += known && object_of(item)->bonus == BONUS_ACCURACY ? item_enchantment(g, item) : 0;
    }
    int sum = 0;
    for (int term = 0; term < TO_HIT_TERMS; term++) {
        sum += terms[term];
    }
    return sum;
}

int percent_to_hit_species(const struct game *g, enum species species)
{
    int terms[TO_HIT_TERMS];
    return percent_to_hit(tally_known_accuracy(g, species, terms) + species_defs[species].ac);
}

/* An armor class below 0 counts for a roll of so many, and each roll is as likely as another. */
int percent_hit_by_species(const struct game *g, enum species species)
{
    struct creature attacker = specimen_of(g, species);
    int terms[TO_HIT_TERMS];
    tally_accuracy(g, &(struct blow){&attacker, g->you, &species_defs[species].attacks[0], .weapon = NULL}, terms);
    int sum = 0;
    for (int term = 0; term < TO_HIT_TERMS; term++) {
        sum += terms[term];
    }
    int armor = armor_class(g, g->you);
    int total = 0;
    for (int roll = armor; roll < 0; roll++) {
        total += percent_to_hit(sum + roll);
    }
    return armor < 0 ? total / -armor : percent_to_hit(sum + armor);
}

static void add_accuracy(const struct game *g, struct text *out)
{
    enum { SAMPLE_ARMOR = 5 };
    static const char *const reasons[TO_HIT_TERMS] = {
        [TO_HIT_BASE] = "to begin with",     [TO_HIT_LEVEL] = "your experience level",
        [TO_HIT_STRENGTH] = "your Strength", [TO_HIT_DEXTERITY] = "your Dexterity",
        [TO_HIT_SKILL] = "your skill",       [TO_HIT_WEAPON] = "your weapon",
        [TO_HIT_PROWESS] = "your training",  [TO_HIT_JEWELRY] = "what you wear",
        [TO_HIT_LOAD] = "your load",         [TO_HIT_SITUATION] = "your situation",
        [TO_HIT_LUCK] = "your Luck"};
    int terms[TO_HIT_TERMS];
    int sum = tally_known_accuracy(g, SPECIES_HUMAN, terms);
    text_format(out, "\n" PAGE_HEADING "To hit in melee %+d:\n", sum);
    for (int term = 0; term < TO_HIT_TERMS; term++) {
        add_term(terms[term], reasons[term], out);
    }
    text_format(out,
                "  Against armor class %d, that hits %d%% of the time. Your Luck, an artifact and any enchantment that "
                "you do not know count too.\n",
                SAMPLE_ARMOR, percent_to_hit(sum + SAMPLE_ARMOR));
}

struct burden_view view_burden(const struct game *g)
{
    struct burden_view burden = {.load = load_with(g, g->you, 0), .most_letters = PACK_LETTERS};
    int capacity = capacity_of(g, g->you);
    EACH (item, item, &g->you->pack) {
        burden.weight += apparent_weight(g, item);
        burden.letters += isalpha((unsigned char)item->letter) != 0;
    }
    burden.limit = most_weight_at(capacity, (enum load)min(burden.load, LOAD_OVERTAXED));
    burden.misjudged = (burden.load < LOAD_OVERLOADED && burden.weight > burden.limit) ||
                       (burden.load && burden.weight <= most_weight_at(capacity, burden.load - 1));
    return burden;
}

static void add_load(const struct game *g, struct text *out)
{
    struct burden_view burden = view_burden(g);
    int capacity = capacity_of(g, g->you);
    int by_class[CLASS_COUNT] = {0};
    EACH (item, item, &g->you->pack) {
        by_class[object_of(item)->class] += apparent_weight(g, item);
    }
    text_format(out, "\n" PAGE_HEADING "Load %d:\n", burden.weight);
    for (int class = CLASS_NONE + 1; class < CLASS_COUNT; class ++) {
        if (by_class[class]) {
            text_format(out, "  %4d  %s\n", by_class[class], object_class_defs[class].heading);
        }
    }
    text_format(out, "  Your Strength and Constitution let you carry %d. You are ", capacity);
    for (enum load load = LOAD_BURDENED; load <= LOAD_OVERLOADED; load++) {
        text_format(out, "%s above %d%s", load_defs[load].name, most_weight_at(capacity, load - 1),
                    load < LOAD_OVERLOADED ? ", " : ".\n");
    }
    text_add(out, burden.misjudged ? "  Something does not weigh what it seems to.\n" : "");
}

static void add_property(const struct game *g, enum property property, struct text *out)
{
    static const char *const origins[SOURCE_ITEM] = {[SOURCE_FORM] = "your form",
                                                     [SOURCE_RACE] = "your race",
                                                     [SOURCE_ROLE] = "your role",
                                                     [SOURCE_INTRINSIC] = "acquired for good",
                                                     [SOURCE_STATUS] = "for the time being",
                                                     [SOURCE_STEED] = "your steed",
                                                     [SOURCE_SPIRIT] = "a spirit"};
    struct series sources = {0};
    struct text label = {0};
    for (enum source source = SOURCE_FORM; source < SOURCE_ITEM; source++) {
        if (source_known_to_give(g, source, property)) {
            series_add(&sources, "%s", origins[source]);
        }
    }
    EACH (item, item, &g->you->pack) {
        if (item_known_to_give(g, item, property)) {
            text_add(&sources.items, "your ");
            add_item_name(g, item, NAME_BARE, &sources.items);
            series_close_item(&sources);
        }
    }
    add_spaced(&label, property_defs[property].name);
    text_capitalize(&label, 0);
    series_line(&sources, text_string(&label), out);
    text_free(&label);
}

static void add_properties(const struct game *g, struct text *out)
{
    text_add(out, "\n" PAGE_HEADING "Resistances and other properties that you know of:\n");
    size_t start = out->length;
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        add_property(g, property, out);
    }
    text_add(out, out->length == start ? "  None.\n" : "");
}

static void add_prayer(const struct game *g, struct text *out)
{
    int turn = g->hero.devotion.prayed_on;
    text_add(out, "\n" PAGE_HEADING "Prayer:\n");
    if (turn) {
        text_format(out, "  You last prayed on turn %d, %d turns ago.\n", turn, g->turn - turn);
    } else {
        text_add(out, "  You have never prayed.\n");
    }
}

void view_reckonings(const struct game *g, struct text *out)
{
    add_armor_class(g, out);
    add_accuracy(g, out);
    add_load(g, out);
    add_properties(g, out);
    add_prayer(g, out);
}

bool view_can_enhance(const struct game *g)
{
    return can_advance_any(g);
}
