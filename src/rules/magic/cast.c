/* Casting a spell: what it needs, what it costs and how it is aimed. */
#include "rules/magic/cast.h"

#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/aim.h"
#include "rules/combat/attack.h"
#include "rules/faith/deed.h"
#include "rules/item/gear.h"
#include "rules/magic/bolt.h"
#include "rules/magic/spells.h"
#include "rules/role/taboo.h"
#include "rules/terrain/jump.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"

enum { ENERGY_PER_LEVEL = 5, TOO_HUNGRY = 10, LEAST_STRENGTH = 4, NUTRITION_SPARED = 3, BARRAGE_RANGE = 10 };
enum { SMOTHERED_COST = 3, SMOTHERED_TOLL = 3 }; /* times the usual, and a die of maximum energy */

/* The Intelligence at which casting costs a scholar no nutrition. Each point short of it lets through more. */
enum { EFFORTLESS_WIT = 17 };

static void backfire(struct game *g, const struct object_def *def)
{
    narrate(g, "Your knowledge of this spell is twisted.  It invokes nightmarish images in your mind...");
    enum status status = chance(g, 3, 5) ? STATUS_CONFUSED : STATUS_STUNNED;
    status_extend(g, g->you, status, 3 * (def->level + 1));
}

/* NULL if nothing stands in the way. */
static const char *obstacle(const struct game *g, const struct object_def *def, int energy)
{
    if (!has_free_hand(g, g->you)) {
        return "Your arms are not free to cast!";
    }
    if (creature_has(g, g->you, PROP_NULL_MAGIC)) {
        return "You reach for your magic, and it isn't there.";
    }
    if (has_status(g->you, STATUS_PANICKING) && def->skill != SKILL_ESCAPE && def->skill != SKILL_HEALING) {
        return "In your panic, you can think only of escape and of healing.";
    }
    if (creature_has(g, g->you, PROP_MUTENESS)) {
        return "You are unable to chant the incantation.";
    }
    if (g->hero.nutrition <= TOO_HUNGRY && !def->frugal) {
        return "You are too hungry to cast that spell.";
    }
    if (attribute_of(g, g->you, ATTRIBUTE_STRENGTH) < LEAST_STRENGTH) {
        return "You lack the strength to cast spells.";
    }
    return energy_at_hand(g, g->you) < energy ? "You don't have enough energy to cast that spell." : NULL;
}

static int hunger_from(const struct game *g, int energy)
{
    int hunger = 2 * energy;
    int intelligence = role_defs[g->you->role].casting.scholar ? attribute_of(g, g->you, ATTRIBUTE_INTELLIGENCE) : 0;
    if (intelligence >= EFFORTLESS_WIT || sustenance_of(g) == SUSTENANCE_MAGIC) {
        return 0;
    }
    hunger /= intelligence == EFFORTLESS_WIT - 1 ? 4 : 1;
    hunger /= intelligence == EFFORTLESS_WIT - 2 ? 2 : 1;
    return min(hunger, g->hero.nutrition - NUTRITION_SPARED);
}

int spell_damage_bonus(const struct game *g, const struct creature *caster)
{
    int intelligence = attribute_of(g, caster, ATTRIBUTE_INTELLIGENCE);
    if (intelligence < 10) {
        return -3;
    }
    if (intelligence < 14 || caster->level < 5) {
        return 0;
    }
    return intelligence <= 18 ? 1 : 2;
}

int spell_hit_bonus(const struct game *g, const struct creature *caster, enum grade grade)
{
    static const int by_grade[] = {[GRADE_NONE] = -4, [GRADE_UNSKILLED] = -4, [GRADE_SKILLED] = 2, [GRADE_EXPERT] = 3};

    return by_grade[min(grade, GRADE_EXPERT)] + dexterity_to_hit(attribute_of(g, caster, ATTRIBUTE_DEXTERITY));
}

/* Each burst may stray by a square, and reaches one farther. */
enum { BARRAGE_SPREAD = 2 };

/* A spell as this hero would send it, and where. */
struct casting_plan {
    struct bolt bolt;
    struct origin origin;
    bool leaps; /* it carries the caster to the origin's square */
};

static struct casting_plan plan_casting(struct game *g, enum object book)
{
    const struct object_def *def = &object_defs[book];
    enum grade grade = skill_grade(g, g->you, def->skill);
    struct origin origin = {
        .user = g->you,
        .what = scratch_format(g, "a spell of %s", spell_name(book)),
        .dice = DICE(g->you->level / 2 + 1, 0),
        .power = g->you->level,
        .blessing = def->blessed_by_skill && grade >= GRADE_SKILLED,
        .skilled = grade >= GRADE_SKILLED,
        .damage_bonus = spell_damage_bonus(g, g->you),
    };
    struct bolt bolt = bolt_of(def);
    bolt.aim = origin.skilled && def->skilled_aim ? def->skilled_aim : bolt.aim;
    bolt.to_hit = spell_hit_bonus(g, g->you, grade);
    return (struct casting_plan){bolt, origin, object_has_effect(book, EFFECT_JUMP)};
}

/* False if the player backs out. */
static bool take_aim(struct game *g, enum object book, struct casting_plan *plan)
{
    struct origin *origin = &plan->origin;
    if (plan->leaps) {
        origin->at = choose_landing(g, 1, jumping_reach(skill_grade(g, g->you, object_defs[book].skill)));
        return on_map(origin->at);
    }
    if (plan->bolt.aim != AIM_BARRAGE) {
        origin->direction = plan->bolt.aim ? aim_magic(g, book) : DIRECTION_SELF;
        return origin->direction != DIRECTION_NONE;
    }
    do {
        origin->at = ask_among(g, "Where do you want to cast the spell?", g->you->at, sighted_nearby(g, BARRAGE_RANGE));
    } while (on_map(origin->at) && !braves_blast(g, origin->at, BARRAGE_SPREAD));
    return on_map(origin->at);
}

static void release(struct game *g, const struct casting_plan *plan)
{
    struct pos at = plan->origin.at;
    bool barrage = plan->bolt.aim == AIM_BARRAGE;
    if (plan->leaps) {
        apply_recipe(g, plan->bolt.steps, plan->bolt.count, &plan->origin, g->you);
    } else if (barrage && distance(at, g->you->at) > BARRAGE_RANGE) {
        narrate(g, "The spell dissipates over the distance!");
    } else if (barrage && (!hero_sees(g, at) || square_is(g, at, FOOTING_SOLID))) {
        narrate(g, "Your mind fails to lock onto that location!");
    } else if (send_bolt(g, &plan->bolt, plan->origin) == OUTCOME_NOTHING && !plan->bolt.aim) {
        narrate(g, "Nothing seems to happen.");
    }
}

/* What the hero carries may take its share first. Returns whether enough is left for the spell. */
static bool pay_toll(struct game *g, int energy)
{
    EACH (item, item, &g->you->pack) {
        if (item_is(item, QUALITY_DRAINING) && magic_works(g)) {
            narrate(g, "You feel {the item} draining your energy away.", .item = item);
            int toll = roll_die(g, 2 * energy);
            g->you->energy.now = max(0, g->you->energy.now - toll);
        }
    }
    if (g->you->energy.now < energy) {
        narrate(g, "You no longer have enough energy to cast that spell.");
    }
    return g->you->energy.now >= energy;
}

static bool is_smothered(const struct game *g, const struct object_def *def)
{
    struct bolt bolt = bolt_of(def);
    return level_is(g, LEVEL_SMOTHERING) && bolt.count > 0 && bolt.steps->kind == EFFECT_LIGHT;
}

static void feed_the_dark(struct game *g)
{
    struct health *energy = &g->you->energy;
    narrate(g, "The darkness keeps a little of you for its trouble.");
    energy->most = max(0, energy->most - roll_die(g, SMOTHERED_TOLL));
    energy->now = min(energy->now, energy->most);
}

bool cast_spell(struct game *g, const struct spell *spell)
{
    const struct object_def *def = &object_defs[spell->book];
    int energy = ENERGY_PER_LEVEL * def->level * (is_smothered(g, def) ? SMOTHERED_COST : 1);
    if (spell_memory(g, spell) == 0) {
        backfire(g, def);
        return true;
    }
    const char *refusal = obstacle(g, def, energy);
    if (refusal) {
        narrate(g, refusal);
        return false;
    }
    struct casting_plan plan = plan_casting(g, spell->book);
    if (!braves_spell(g, spell->book) || !take_aim(g, spell->book, &plan)) {
        return false;
    }
    if (spell_memory(g, spell) <= SPELL_DIMMING) {
        narrate(g, "You strain to recall the spell.");
    }
    nourish(g, def->frugal ? 0 : -hunger_from(g, energy));
    if (!pay_toll(g, energy)) {
        return true;
    }
    if (creature_has(g, g->you, PROP_CONFUSION) || !chance(g, casting_chance(g, g->you, spell->book), 100)) {
        narrate(g, "You fail to cast the spell correctly.");
        g->you->energy.now -= energy / 2;
        return true;
    }
    g->you->energy.now -= energy;
    exercise(g, ATTRIBUTE_WISDOM, true);
    release(g, &plan);
    if (is_smothered(g, def)) {
        feed_the_dark(g);
    }
    deed(g, DEED_CAST_SPELL, g->you);
    deed(g, deed_of_using(spell->book), g->you);
    practice(g, g->you, def->skill, def->level);
    return true;
}
