/* Effects that tell the hero something. On a monster, all but a remark are wasted. */
#include "rules/body/enlightenment.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/faith/deed.h"
#include "rules/faith/luck.h"
#include "rules/terrain/search.h"
#include "sense/ask.h"
#include "sense/clues.h"
#include "sense/discovery.h"
#include "sense/field.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

#include <string.h>

enum { IDENTIFY_LOTS = 5, UNMAPPABLE_CONFUSION = 30 };

enum outcome strange_feeling(struct game *g, const struct creature *target, const char *words)
{
    narrate(g, "", .who = target, .self = words);
    return OUTCOME_UNNOTICED;
}

static bool recipe_says(const struct recipe *steps, int count, enum remark remark)
{
    for (int i = 0; i < count; i++) {
        if (steps[i].remark == remark) {
            return true;
        }
    }
    return false;
}

static bool may_say(const struct game *g, enum object kind, const void *context)
{
    (void)g;
    const struct object_def *def = &object_defs[kind];
    enum remark remark = ((const struct recipe *)context)->remark;
    return recipe_says(def->effects, def->effect_count, remark) || recipe_says(def->signs, def->sign_count, remark) ||
           recipe_says(def->vapors, def->vapor_count, remark);
}

enum outcome effect_say(struct game *g, const struct effect *effect, struct creature *target)
{
    const struct remark_def *remark = &remark_defs[effect->recipe->remark];
    const char *own = *remark->says.self ? remark->says.self : remark->says.other;
    const char *fruit = g->birth.fruit ? g->birth.fruit : "slime mold";
    bool told = narrate(g, remark->says.other, .who = target, .self = own, .text = fruit);
    if (told && remark->vague && effect->origin->item && is_hero(g, target) && effect->origin->user == target) {
        const char *words = scratch_format(g, "\"%s\"", phrase(g, own, .who = target, .text = fruit));
        note_clue(g, effect->origin->item, words, false, may_say, effect->recipe);
    }
    return noticed_if(told && !remark->vague);
}

enum outcome effect_read_mail(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target) || g->mailbox.length == 0) {
        return effect_say(g, effect, target);
    }
    char *rest = g->mailbox.bytes;
    for (char *line; (line = strtok_r(rest, "\n", &rest));) {
        int sender = (int)strcspn(line, ":");
        const char *from = sender > 0 ? scratch_format(g, "from '%.*s'", sender, line) : "unsigned";
        const char *words = line + sender + (line[sender] == ':');
        narrate(g, "{text}", .text = scratch_format(g, "This message is %s.  It reads: \"%s\"", from, words),
                .intrudes = true);
    }
    text_free(&g->mailbox);
    return OUTCOME_NOTICED;
}

enum outcome effect_commit(struct game *g, const struct effect *effect, struct creature *target)
{
    deed(g, effect->recipe->deed, target);
    return OUTCOME_NOTHING;
}

static bool is_unidentified(const struct game *g, const struct item *item)
{
    return !item_fully_known(g, item);
}

static int count_unidentified(const struct game *g)
{
    int count = 0;
    EACH (item, item, &g->you->pack) {
        count += is_unidentified(g, item);
    }
    return count;
}

static void reveal_item(struct game *g, struct item *item)
{
    identify(g, item);
    narrate(g, "{text} - {an item}.", .item = item, .text = scratch_format(g, "%c", item->letter));
}

/* 1 to 4, or all. An uncursed scroll seldom draws for more than one, and a cursed one never. */
static int identify_allowance(struct game *g, const struct effect *effect)
{
    if (effect->recipe->sure) {
        return g->you->pack.count;
    }
    bool draws = !effect->origin->item || effect->blessing > 0 || (effect->blessing == 0 && one_in(g, IDENTIFY_LOTS));
    int lot = draws ? random_below(g, IDENTIFY_LOTS) : 1;
    if (lot == 1 && effect->blessing > 0 && luck(g) > 0) {
        return 2;
    }
    return lot ? lot : g->you->pack.count;
}

static void identify_chosen(struct game *g, int allowance)
{
    const char *prompt = "What would you like to identify first?";
    while (allowance > 0) {
        const struct chosen *chosen = ask_items(g, TOPIC_NONE, prompt, &g->you->pack, is_unidentified);
        if (!chosen->item) {
            return;
        }
        for (; chosen->item && allowance > 0; chosen++, allowance--) {
            reveal_item(g, chosen->item);
        }
        prompt = "What would you like to identify next?";
    }
}

enum outcome effect_identify(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    if (effect->origin->item) {
        discover(g, effect->origin->item);
    }
    int unknown = count_unidentified(g);
    int allowance = identify_allowance(g, effect);
    if (unknown == 0) {
        narrate(g, "You have already identified all of your possessions.");
    } else if (allowance < unknown) {
        identify_chosen(g, allowance);
    } else {
        EACH (item, item, &target->pack) {
            if (is_unidentified(g, item)) {
                reveal_item(g, item);
            }
        }
    }
    return OUTCOME_NOTICED;
}

enum outcome effect_map_level(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    if (level_is(g, LEVEL_NO_MAP)) {
        narrate(g, "Your mind is filled with crazy lines!");
        status_extend(g, target, STATUS_CONFUSED, roll_die(g, UNMAPPABLE_CONFUSION));
        return OUTCOME_UNNOTICED;
    }
    EACH_SQUARE (at) {
        if (one_in(g, effect->recipe->amount)) {
            map_square(g, at);
        }
    }
    narrate(g, effect->recipe->amount > 1 ? "A map coalesces in your mind, but you can't grasp the details."
                                          : "A map coalesces in your mind!");
    return OUTCOME_NOTICED;
}

enum outcome effect_survey(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!is_hero(g, target) || !map_vicinity(g)) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "You sense your surroundings.");
    return OUTCOME_NOTICED;
}

enum outcome effect_enlighten(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "You feel self-knowledgeable...");
    enlighten(g);
    return OUTCOME_NOTICED;
}

enum outcome effect_find_doors(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    if (!is_hero(g, target) || level_is(g, LEVEL_NO_MAP)) {
        return OUTCOME_NOTHING;
    }
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_SECRET_DOOR) {
            uncover(g, at);
        }
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_find_secrets(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    struct area field = {0};
    add_field_of_view(g, target->at, effect->recipe->amount, &field);
    int found = 0;
    EACH_SQUARE_IN (at, &field) {
        struct creature *lurker = creature_at(g, at);
        found += uncover(g, at);
        if (lurker && lurker->hiding) {
            lurker->hiding = false;
            found++;
        }
    }
    if (found == 0) {
        return OUTCOME_NOTHING;
    }
    narrate(g, "You reveal {number} hidden thing{s}.", .number = found);
    return OUTCOME_NOTICED;
}
