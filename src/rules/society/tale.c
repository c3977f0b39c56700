/* Choosing a passage, and filling in its blanks. */
#include "rules/society/tale.h"

#include "content/files.h"
#include "content/tales.h"
#include "rules/faith/align.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/species.h"
#include "sense/creature_names.h"
#include "sense/narrate.h"
#include "world/chance.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* False if there is no such blank. */
static bool fill_blank(const struct game *g, const char *blank, struct text *out)
{
    struct character born = g->birth.character;
    const char *bar = strchr(blank, '|');
    if (bar && born.gender == GENDER_FEMALE) {
        text_add(out, bar + 1);
    } else if (bar) {
        text_add_bytes(out, blank, (size_t)(bar - blank));
    } else if (strcasecmp(blank, "name") == 0) {
        text_add(out, g->birth.name ? g->birth.name : "stranger");
    } else if (strcasecmp(blank, "rank") == 0) {
        text_add(out, rank_title(born.role, born.gender, hero_level(g)));
    } else if (strcasecmp(blank, "god") == 0) {
        text_add(out, god_name(g, born.alignment));
    } else if (strcasecmp(blank, "leader") == 0) {
        add_species_name(quest_for(born.role)->leader, ARTICLE_THE, out);
    } else if (strcasecmp(blank, "nemesis") == 0) {
        add_species_name(quest_for(born.role)->nemesis, ARTICLE_THE, out);
    } else if (strcasecmp(blank, "artifact") == 0) {
        text_format(out, "the %s", artifact_name(quest_artifact(g)));
    } else {
        return false;
    }
    return true;
}

void add_tailored(const struct game *g, const char *words, struct text *out)
{
    struct text blank = {0};
    while (*words) {
        size_t length = *words == '{' ? strcspn(words, "}") : 0;
        size_t start = out->length;
        text_truncate(&blank, 0);
        text_add_bytes(&blank, words + 1, length ? length - 1 : 0);
        if (!length || !words[length] || !fill_blank(g, text_string(&blank), out)) {
            text_add_char(out, *words++);
            continue;
        }
        if (isupper((unsigned char)words[1])) {
            text_capitalize(out, start);
        }
        words += length + 1;
    }
    text_free(&blank);
}

void recount(struct game *g, enum occasion occasion)
{
    const char *tale = content_file(tale_of(quest_for(g->birth.character.role), occasion));
    const char *heading = occasion_defs[occasion].name;
    struct text passage = {0};
    struct text words = {0};
    set_add(g->hero.occasions, occasion);
    add_passage(tale, heading, random_below(g, max(1, count_passages(tale, heading))), &passage);
    add_tailored(g, scratch_keep(g, &passage), &words);
    if (occasion_defs[occasion].page) {
        text_add_char(&words, '\n');
        show_page(g, &words);
    } else {
        narrate(g, "{text}", .text = scratch_keep(g, &words));
    }
    disturb(g);
}

void recount_once(struct game *g, enum occasion occasion)
{
    if (!has_heard(g, occasion)) {
        recount(g, occasion);
    }
}
