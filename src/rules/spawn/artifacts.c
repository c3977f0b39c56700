/* Which artifacts exist, and the ways in which another comes to. */
#include "rules/spawn/artifacts.h"

#include "rules/spawn/mkobj.h"
#include "rules/spawn/nouns.h"
#include "world/chance.h"
#include "world/timer.h"

#include <strings.h>

enum { WEAPON_ODDS = 20, OTHER_ODDS = 40 };

bool artifact_exists(const struct game *g, enum artifact artifact)
{
    return set_has(g->artifacts, artifact);
}

int artifacts_in_existence(const struct game *g)
{
    int count = 0;
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        count += artifact_exists(g, artifact);
    }
    return count;
}

enum artifact artifact_named(const char *name)
{
    name += strncasecmp(name, "the ", strlen("the ")) == 0 ? strlen("the ") : 0;
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        if (same_words(name, artifact_name(artifact))) {
            return artifact;
        }
    }
    return ARTIFACT_NONE;
}

static bool is_of_heros_role(const struct game *g, enum artifact artifact)
{
    const char *race = artifact_defs[artifact].race;
    return artifact_is_of_role(artifact, g->birth.character.role) &&
           (!*race || strcmp(race, race_defs[g->birth.character.race].name) == 0);
}

/* Where a role has several gifts for the hero's race, each keeps to its own alignment. */
static bool has_rival(const struct game *g, enum artifact artifact)
{
    for (enum artifact other = ARTIFACT_NONE + 1; other < ARTIFACT_COUNT; other++) {
        if (other != artifact && is_of_heros_role(g, other) && !artifact_is(other, POWER_QUEST)) {
            return true;
        }
    }
    return false;
}

enum alignment artifact_alignment(const struct game *g, enum artifact artifact)
{
    enum alignment own = artifact_defs[artifact].alignment;
    bool adapts =
        own && is_of_heros_role(g, artifact) && (artifact_is(artifact, POWER_QUEST) || !has_rival(g, artifact));
    return adapts ? g->birth.character.alignment : own;
}

enum artifact quest_artifact(const struct game *g)
{
    enum artifact found = ARTIFACT_NONE;
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        if (artifact_is(artifact, POWER_QUEST) && is_of_heros_role(g, artifact) &&
            (!found || *artifact_defs[artifact].race)) {
            found = artifact;
        }
    }
    return found;
}

bool become_artifact(struct game *g, struct item *item, enum artifact artifact)
{
    if (!artifact || artifact_exists(g, artifact) || item->artifact || item->count != 1 ||
        item->kind != artifact_defs[artifact].base) {
        return false;
    }
    set_add(g->artifacts, artifact);
    item->artifact = artifact;
    timer_set(g, item, TIMER_CHURN, dice_most(artifact_defs[artifact].churns));
    replace_string(&item->name, NULL);
    if (item->place == ITEM_CARRIED) {
        properties_refresh(g, item_carrier(g, item));
    }
    return true;
}

struct item *make_artifact(struct game *g, enum artifact artifact)
{
    struct item *item = make_plain_item(g, artifact_defs[artifact].base);
    become_artifact(g, item, artifact);
    return item;
}

static bool is_at_large(const struct game *g, enum artifact artifact)
{
    return !artifact_exists(g, artifact) && !artifact_is(artifact, POWER_QUEST) &&
           !artifact_is(artifact, POWER_NEVER_FOUND);
}

/* As many numbers are drawn whatever exists already, so that a level's other contents depend only on the seed. */
bool become_any_artifact(struct game *g, struct item *item)
{
    enum artifact unmade[ARTIFACT_COUNT];
    int count = 0;
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        if (artifact_defs[artifact].base == item->kind && is_at_large(g, artifact)) {
            unmade[count++] = artifact;
        }
    }
    int lot = random_below(g, INT16_MAX);
    return count > 0 && become_artifact(g, item, unmade[lot % count]);
}

void chance_artifact(struct game *g, struct item *item)
{
    bool has_any = false;
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        has_any |= artifact_defs[artifact].base == item->kind;
    }
    if (has_any && one_in(g, object_of(item)->class == CLASS_WEAPON ? WEAPON_ODDS : OTHER_ODDS)) {
        become_any_artifact(g, item);
    }
}

/* Elves and orcs are not given each other's weapons. */
static bool offends_race(const struct game *g, enum artifact artifact)
{
    const struct artifact_def *def = &artifact_defs[artifact];
    enum species kin = race_defs[g->birth.character.race].species;
    return (def->prey && species_is(kin, def->prey)) ||
           (species_is(kin, TRAIT_ELF) && names_find(&race_names, def->race) == RACE_ORC);
}

static enum artifact draw_gift(struct game *g, enum alignment alignment, bool unaligned_too)
{
    enum artifact chosen = ARTIFACT_NONE;
    int count = 0;
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        enum alignment own = artifact_alignment(g, artifact);
        bool fits = own == alignment || (unaligned_too && !own);
        if (fits && is_at_large(g, artifact) && !offends_race(g, artifact) && one_in(g, ++count)) {
            chosen = artifact;
        }
    }
    return chosen;
}

enum artifact choose_gift(struct game *g, enum alignment alignment, bool first)
{
    for (enum artifact artifact = ARTIFACT_NONE + 1; artifact < ARTIFACT_COUNT; artifact++) {
        /* What has a will of its own must be earned. */
        bool earned = artifact_is(artifact, POWER_QUEST) || artifact_is(artifact, POWER_SELF_WILLED);
        enum object chosen = g->you->chosen_weapon;
        bool fits = chosen ? artifact_defs[artifact].base == chosen : artifact_alignment(g, artifact) == alignment;
        if (is_of_heros_role(g, artifact) && !earned && !artifact_exists(g, artifact) && fits) {
            return artifact;
        }
    }
    enum artifact chosen = draw_gift(g, alignment, !first);
    return chosen ? chosen : draw_gift(g, alignment, true);
}
