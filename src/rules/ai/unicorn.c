/* Trading gems for Luck. */
#include "rules/ai/unicorn.h"

#include "rules/faith/luck.h"
#include "rules/magic/teleport.h"
#include "rules/terrain/arrive.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* How much the giver knows of the gift. */
enum appraisal { UNKNOWN, NAMED, IDENTIFIED };

static const struct {
    int luck; /* from a unicorn of the hero's alignment */
    int whim; /* from any other, up to so much either way */
} rewards[] = {[UNKNOWN] = {1, 1}, [NAMED] = {2, 1}, [IDENTIFIED] = {5, 3}};

static enum appraisal appraisal_of(const struct game *g, const struct item *gem)
{
    if (gem->seen && object_known(g, gem->kind)) {
        return IDENTIFIED;
    }
    return gem->name || g->hero.discoveries[gem->kind].called ? NAMED : UNKNOWN;
}

/* Returns the manner in which it takes the gift. */
static const char *reward(struct game *g, const struct creature *monster, const struct item *gem)
{
    enum appraisal appraisal = appraisal_of(g, gem);
    if (object_of(gem)->material != MATERIAL_GEMSTONE) {
        return "graciously";
    }
    if (monster->alignment == g->you->alignment) {
        change_luck(g, rewards[appraisal].luck);
        return "gratefully";
    }
    change_luck(g, random_between(g, -rewards[appraisal].whim, rewards[appraisal].whim));
    return "hesitatingly";
}

bool offer_gem(struct game *g, const struct creature *thrower, struct creature *monster, struct item *gem)
{
    enum material material = object_of(gem)->material;
    bool pretty = object_of(gem)->class == CLASS_GEM && (material == MATERIAL_GEMSTONE || material == MATERIAL_GLASS);
    if (!pretty || !is_hero(g, thrower) || !creature_is(monster, TRAIT_UNICORN) ||
        creature_has(g, monster, PROP_HELPLESSNESS)) {
        return false;
    }
    if (monster->tameness) {
        narrate(g, "{Who} {catches} and {drops} {the item}.", .who = monster, .item = gem);
        item_lands(g, gem, monster->at);
        return true;
    }
    narrate(g, "{Who} {catches} {the item}.", .who = monster, .item = gem);
    monster->peaceful = true;
    if (material == MATERIAL_GLASS && appraisal_of(g, gem) != UNKNOWN) {
        narrate(g, "{Who} {is} not interested in your junk.", .who = monster);
        item_lands(g, gem, monster->at);
    } else {
        narrate(g, "{Who} {text} {accepts} your gift.", .who = monster, .text = reward(g, monster, gem));
        item_put_in_pack(g, gem, monster);
    }
    teleport(g, monster);
    return true;
}
