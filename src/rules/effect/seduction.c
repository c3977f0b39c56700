/* An evening with a foocubus. */
#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/item/gear.h"
#include "rules/magic/teleport.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/stack.h"

enum { CHARISMA_DIE = 20, FORTUNE_DIE = 35, LEAST_FEE = 500, FRIENDS_DISCOUNT = 5 };
enum { LONGEST_HEADACHE = 100, RETIREMENT_ODDS = 25 };

static const struct garment {
    enum slot slot;
    const char *coaxing;
} garments[] = {
    {SLOT_CLOAK, "you'll be far too warm"},     {SLOT_SUIT, "it's like embracing a stove"},
    {SLOT_BOOTS, "think of the sheets"},        {SLOT_GLOVES, "I want to read your palm"},
    {SLOT_SHIELD, "you won't be needing that"}, {SLOT_HELM, "I'd like to see who I'm talking to"},
    {SLOT_SHIRT, "we've come this far"},
};

/* What may come of it, for better or for worse. */
static const struct aftermath {
    const char *says;
    struct recipe step;
} joys[] =
    {
        {"That was a very educational experience.", {.kind = EFFECT_GAIN_LEVEL}},
        {"You feel good enough to do it again.",
         {.kind = EFFECT_STRENGTHEN, .attribute = ATTRIBUTE_CONSTITUTION, .dice = {.bonus = 1}}},
        {"You will always remember this.",
         {.kind = EFFECT_STRENGTHEN, .attribute = ATTRIBUTE_WISDOM, .dice = {.bonus = 1}}},
        {"You feel raised to your full potential.", {.kind = EFFECT_GAIN_ENERGY, .dice = {.count = 1, .sides = 5}}},
        {"You feel restored to health!", {.kind = EFFECT_MEND}},
},
  sorrows[] = {
      {"You feel out of shape.", {.kind = EFFECT_DRAIN_LEVEL}},
      {"You are down in the dumps.", {.kind = EFFECT_SAP, .attribute = ATTRIBUTE_CONSTITUTION, .dice = {.bonus = 1}}},
      {"Your senses are dulled.", {.kind = EFFECT_SAP, .attribute = ATTRIBUTE_WISDOM, .dice = {.bonus = 1}}},
      {"You feel drained of energy.", {.kind = EFFECT_LOSE_ENERGY, .dice = {.count = 1, .sides = 10}}},
      {"You feel exhausted.", {.kind = EFFECT_HURT, .dice = {.count = 1, .sides = 10, .bonus = 5}}},
};

static bool keeps_head(struct game *g)
{
    return chance(g, attribute_of(g, g->you, ATTRIBUTE_CHARISMA), CHARISMA_DIE);
}

static bool are_together(const struct game *g, const struct creature *seducer)
{
    return creature_present(g->you) && creature_present(seducer) && within_reach(seducer, g->you);
}

static void coax_off(struct game *g, const struct garment *garment)
{
    struct item *armor = equipped(g->you, garment->slot);
    if (!armor || worn_over(g->you, garment->slot)) {
        return;
    }
    if (!keeps_head(g)) {
        narrate(g, "\"Take off {item}; {text}.\"", .item = armor, .text = garment->coaxing);
    } else if (!confirm(g, TOPIC_NONE, phrase(g, "\"Shall I remove {item}, dear?\"", .item = armor))) {
        return;
    }
    unequip(g, g->you, armor);
}

static void take_fee(struct game *g, struct creature *seducer)
{
    struct item *purse = find_item(&g->you->pack, OBJECT_GOLD_PIECE);
    if (keeps_head(g)) {
        narrate(g, "{Who} {demands} that you pay {him}, but you refuse...", .who = seducer, .whom = g->you);
    } else if (!purse) {
        narrate(g, "\"It's on the house!\"");
    } else {
        int64_t asked =
            (LEAST_FEE + (int64_t)random_below(g, purse->count)) / (seducer->peaceful ? FRIENDS_DISCOUNT : 1);
        int fee = asked < purse->count ? (int)asked : purse->count;
        narrate(g, "{Who} {takes} {number} zorkmid{s} for services rendered!", .who = seducer, .whom = g->you,
                .number = fee);
        item_put_in_pack(g, stack_split(g, purse, fee), seducer);
    }
}

static void spend_evening(struct game *g, struct creature *seducer)
{
    narrate(g, "The torches are tactfully dim, and nobody counts the turns...");
    int allure = attribute_of(g, g->you, ATTRIBUTE_CHARISMA) + attribute_of(g, g->you, ATTRIBUTE_INTELLIGENCE) + 1;
    bool well = chance(g, allure, FORTUNE_DIE);
    narrate(g,
            well ? "You seem to have enjoyed it more than {whom}..."
                 : "{Whom} {seems} to have enjoyed it more than you...",
            .who = g->you, .whom = seducer);
    const struct aftermath *aftermath = &(well ? joys : sorrows)[random_below(g, COUNT_OF(joys))];
    narrate(g, aftermath->says);
    apply_recipe(g, &aftermath->step, 1, &(struct origin){.user = seducer, .what = "overexertion"}, g->you);
    if (!creature_present(g->you)) {
        return;
    }
    if (!seducer->tameness) {
        take_fee(g, seducer);
    }
    if (well) {
        status_set(g, seducer, STATUS_UNWILLING, roll_die(g, LONGEST_HEADACHE));
        seducer->cancelled = one_in(g, RETIREMENT_ODDS);
    }
}

static void seduce_hero(struct game *g, struct creature *seducer)
{
    disturb(g);
    narrate(
        g, creature_has(g, g->you, PROP_BLINDNESS) ? "Something caresses you..." : "You feel very attracted to {whom}.",
        .who = g->you, .whom = seducer);
    for (int i = 0; i < COUNT_OF(garments) && are_together(g, seducer); i++) {
        coax_off(g, &garments[i]);
    }
    if (!are_together(g, seducer)) {
        return;
    }
    if (worn_over(g->you, SLOT_SHIRT)) {
        narrate(g, "\"Well, if you'd rather stay dressed, I have other calls to make.\"");
    } else {
        spend_evening(g, seducer);
    }
    if (!game_is_over(g)) {
        teleport(g, seducer);
    }
}

/* Only the hero has anything to lose but belongings. */
enum outcome effect_seduce(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *seducer = effect->origin->user;
    if (!is_hero(g, target)) {
        return effect_steal_item(g, effect, target);
    }
    if (seducer->gender == target->gender || creature_is(target, TRAIT_NEUTER)) {
        narrate(g, "{Who} {sizes} you up, and {shrugs}.", .who = seducer);
    } else if (has_status(seducer, STATUS_UNWILLING)) {
        narrate(g, damage_defs[DAMAGE_SEDUCE].falters, .who = seducer, .whom = target);
    } else if (creature_has(g, target, PROP_HELPLESSNESS)) {
        narrate(g, "{Who} {seems} dismayed at your lack of response.", .who = seducer);
    } else {
        seduce_hero(g, seducer);
    }
    return OUTCOME_NOTICED;
}
