/* Entering events in the chronicle. */
#include "rules/faith/chronicle.h"

#include "rules/society/quest.h"
#include "sense/creature_names.h"
#include "sense/item_names.h"

void chronicle(struct game *g, enum news news, const char *format, ...)
{
    if (game_is_over(g)) {
        return;
    }
    struct text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&words, format, arguments);
    va_end(arguments);
    struct event *event = allocate(1, sizeof *event);
    *event = (struct event){.turn = g->turn, .place = g->place, .news = news, .words = words.bytes};
    list_append(&g->hero.chronicle.any, event);
    if (g->hooks.chronicled) {
        g->hooks.chronicled(g, event);
    }
}

void chronicle_artifact(struct game *g, enum artifact artifact, const char *giver)
{
    if (!artifact || set_has(g->hero.chronicled_artifacts, artifact)) {
        return;
    }
    set_add(g->hero.chronicled_artifacts, artifact);
    const char *name = artifact_called(g, artifact);
    if (giver) {
        chronicle(g, NEWS_GIFT, "received %s from %s", name, giver);
    } else {
        chronicle(g, NEWS_ARTIFACT, "came by %s", name);
    }
}

void chronicle_kill(struct game *g, const struct creature *victim)
{
    bool unique = species_is(victim->species, TRAIT_UNIQUE);
    /* Those who come back in the Endgame have been killed once already. */
    if ((!unique && !victim->tameness) || level_is(g, LEVEL_FINAL)) {
        return;
    }
    struct text name = {0};
    if (unique) {
        bool achievement = species_defs[victim->species].feat || quest_killing(g, victim) == DEED_KILL_NEMESIS;
        add_species_name(victim->species, ARTICLE_THE, &name);
        chronicle(g, achievement ? NEWS_TRIUMPH : NEWS_UNIQUE_KILL, "defeated %s", text_string(&name));
    } else {
        add_true_creature_name(victim, &name);
        chronicle(g, NEWS_PET_KILLED, "killed a pet, %s", text_string(&name));
    }
    text_free(&name);
}

void chronicle_rank(struct game *g)
{
    const struct creature *you = g->you;
    const char *title = rank_title(you->role, you->gender, you->level);
    if (you->level > g->hero.chronicled_level && title != rank_title(you->role, you->gender, you->level - 1)) {
        g->hero.chronicled_level = you->level;
        chronicle(g, NEWS_MILESTONE, "attained the rank of %s", title);
    }
}
