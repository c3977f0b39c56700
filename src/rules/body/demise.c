/* Putting on record how the game ended. rules/body/harm.h declares it. */
#include "rules/body/harm.h"
#include "rules/body/immortal.h"
#include "rules/body/status.h"
#include "sense/creature_names.h"
#include "sense/sight.h"

static const char *what_hero_was_doing(const struct game *g)
{
    for (enum status status = STATUS_NONE; status < STATUS_COUNT; status++) {
        if (has_status(g->you, status) && *status_defs[status].doing) {
            return status_defs[status].doing;
        }
    }
    const struct occupation_def *occupation = &occupation_defs[g->hero.task.kind];
    return occupation->steady ? occupation->doing : NULL;
}

/* What a hero gets up again as, if anything: of their own race, where the killer's kind has races. */
static enum species afterlife_for(const struct game *g, struct cause cause)
{
    const struct fate_def *fate = &fate_defs[cause.fate];
    enum species usual = cause.by && !fate->statue && !fate->no_corpse ? form_of(cause.by)->raises : SPECIES_NONE;
    for (int kin = SPECIES_NONE + 1; usual && species_defs[usual].once != g->you->species && kin < SPECIES_COUNT;
         kin++) {
        usual =
            species_defs[kin].raises == usual && species_defs[kin].once == g->you->species ? (enum species)kin : usual;
    }
    return fate->becomes ? fate->becomes : usual;
}

/* How matters stood with the Amulet, in the words that scoreboards look for; or NULL. */
static const char *circumstance_of(const struct game *g, enum fate fate)
{
    const struct item_list *pack = &g->you->pack;
    if (level_is(g, LEVEL_ACCURSED)) {
        return "(in celestial disgrace)";
    }
    if (fate != FATE_ASCENDED && bears_amulet(g->you)) {
        return "(with the Amulet)";
    }
    bool duped = fate == FATE_ESCAPED && find_item(pack, OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR);
    return duped ? "(with a fake Amulet)" : NULL;
}

/* The logs cut a cause short, and this is not the part to lose. */
static void add_circumstance(const char *circumstance, struct text *cause)
{
    struct text noted = {0};
    text_add_shortened(&noted, text_string(cause), LONGEST_LOGGED_DEATH - strlen(circumstance) - 1);
    text_format(&noted, " %s", circumstance);
    text_free(cause);
    *cause = noted;
}

void end_game(struct game *g, struct cause cause)
{
    if (game_is_over(g)) {
        return;
    }
    sight_refresh(g);
    cause = is_immortal(g, g->you) ? (struct cause){.fate = FATE_ASCENDED} : cause;
    g->ending.fate = cause.fate ? cause.fate : FATE_KILLED;
    g->ending.rises_as = afterlife_for(g, cause);
    g->ending.petrifier = cause.by && !cause.what && !is_hero(g, cause.by) && creature_is(cause.by, TRAIT_PETRIFIES);
    struct text words = {0};
    text_add(&words, fate_defs[g->ending.fate].verb);
    if (cause.what) {
        text_format(&words, " %s", cause.what);
    } else if (cause.by) {
        text_add_char(&words, ' ');
        add_true_creature_name(cause.by, &words);
    }
    if (circumstance_of(g, g->ending.fate)) {
        add_circumstance(circumstance_of(g, g->ending.fate), &words);
    }
    g->ending.cause = words.bytes;
    replace_string(&g->ending.doing, what_hero_was_doing(g));
}
