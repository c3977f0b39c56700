/* Probing: what a creature is made of, and what is inside things. It tells only a hero who uses it. */
#include "rules/combat/armor.h"
#include "rules/effect/handlers.h"
#include "rules/terrain/dig.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/position.h"

static void add_condition(const struct game *g, const struct creature *creature, struct text *out)
{
    const struct {
        bool holds;
        const char *word;
    } conditions[] = {
        {creature->tameness > 0, "tame"},
        {creature->peaceful && !creature->tameness && !is_hero(g, creature), "peaceful"},
        {creature->cancelled, "cancelled"},
        {creature_has(g, creature, PROP_CONFUSION), "confused"},
        {creature_has(g, creature, PROP_BLINDNESS), "blind"},
        {creature_has(g, creature, PROP_STUNNING), "stunned"},
        {creature->dozing || creature->statuses[STATUS_ASLEEP], "asleep"},
        {creature->statuses[STATUS_PARALYZED], "can't move"},
        {creature->statuses[STATUS_FLEEING], "scared"},
        {creature->statuses[STATUS_STONING], "solidifying"},
        {creature->statuses[STATUS_SLIMING], "becoming slimy"},
        {creature->statuses[STATUS_ILL] || creature->statuses[STATUS_FOOD_POISONED], "dying of sickness"},
        {creature->trapped > 0, "trapped"},
        {holder_of(g, creature), "held"},
        {creature_has(g, creature, PROP_SPEED) || creature_has(g, creature, PROP_GREAT_SPEED), "fast"},
        {creature_has(g, creature, PROP_SLOWNESS), "slow"},
        {creature_has(g, creature, PROP_INVISIBILITY), "invisible"},
    };
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        if (conditions[i].holds) {
            text_format(out, ", %s", conditions[i].word);
        }
    }
}

void report_status(struct game *g, const struct creature *creature)
{
    struct text line = {0};
    text_format(&line, "Level %d  HP %d(%d)  AC %d", creature->level, creature->hp.now, creature->hp.most,
                armor_class(g, creature));
    add_condition(g, creature, &line);
    narrate(g, "Status of {who}: {text}.", .who = creature, .text = scratch_keep(g, &line),
            .self = "Your status: {text}.", .regardless = true);
}

static void list_items(struct game *g, const char *heading, const struct item_list *items)
{
    struct text page = {0};
    text_format(&page, "%s\n", heading);
    EACH (item, item, items) {
        item->seen = true;
        add_item_name(g, item, NAME_FULL | NAME_USE, &page);
        text_add_char(&page, '\n');
    }
    show_page(g, &page);
}

enum outcome effect_probe(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, effect->origin->user)) {
        return OUTCOME_NOTHING;
    }
    target->hiding &= is_hero(g, target);
    mark_unseen(g, target);
    report_status(g, target);
    if (!is_hero(g, target) && target->pack.count > 0) {
        list_items(g, phrase(g, "{Who's} possessions:", .who = target), &target->pack);
    } else if (!is_hero(g, target)) {
        narrate(g, "{Who} {is} not carrying anything.", .who = target, .regardless = true);
    }
    return OUTCOME_NOTICED;
}

enum outcome probe_square(struct game *g, const struct effect *effect, struct pos at)
{
    if (!is_hero(g, effect->origin->user) || is_compass_point(effect->origin->direction)) {
        return OUTCOME_NOTHING;
    }
    const struct item_list *buried = buried_at(g, at);
    if (effect->origin->direction == DIRECTION_UP) {
        narrate(g, "You probe towards the {text}, which holds no surprises.", .text = ceiling_called(g));
    } else if (buried->count > 0) {
        list_items(g, "Things that are buried here:", buried);
    } else {
        narrate(g, "You probe beneath the floor, and find nothing buried.");
    }
    return OUTCOME_NOTICED;
}

enum outcome probe_item(struct game *g, const struct effect *effect, struct item *item)
{
    bool hollow = object_of(item)->service == SERVICE_CONTAIN || item->kind == OBJECT_STATUE;
    if (!is_hero(g, effect->origin->user) || !hollow) {
        return OUTCOME_NOTHING;
    }
    item->seen = true;
    if (item->contents.count > 0) {
        list_items(g, phrase(g, "Contents of {the item}:", .item = item), &item->contents);
    } else {
        narrate(g, "{The item} {is} empty.", .item = item, .regardless = true);
    }
    return OUTCOME_NOTICED;
}
