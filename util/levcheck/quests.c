/* Checking that each quest has all its levels and all its words. */
#include "util/levcheck/quests.h"
#include "content/files.h"
#include "content/tales.h"
#include "dungeon/des/des.h"
#include "rules/society/tale.h"

#include <stdio.h>
#include <string.h>

static bool has_level(const struct des_file *file, const char *path, const char *prefix, const char *name)
{
    EACH (des_level, level, &file->levels) {
        const char *called = des_level_name(level);
        if (starts_with(called, prefix) && strcmp(called + strlen(prefix), name) == 0) {
            return true;
        }
    }
    fprintf(stderr, "dat/%s: there is no level called \"%s%s\"\n", path, prefix, name);
    return false;
}

/* A file that cannot be read is reported with the other level files. */
static bool check_levels(const char *path)
{
    struct des_file file = {0};
    struct text error = {0};
    bool sound = des_read(path, content_file(path), &file, &error);
    for (int special = SPECIAL_NONE + 1; sound && special < SPECIAL_COUNT; special++) {
        const struct special_def *def = &special_defs[special];
        bool followed = def->among.first > 0 && dice_most(branch_defs[def->branch].levels) > def->among.first;
        sound = !branch_defs[def->branch].tailored ||
                (has_level(&file, path, "", def->name) && (!followed || has_level(&file, path, "after-", def->name)));
    }
    des_free(&file);
    text_free(&error);
    return sound;
}

static bool has_passages(const char *path, const char *heading, int least)
{
    int count = count_passages(content_file(path), heading);
    if (count < least) {
        fprintf(stderr, "dat/%s: [%s] is there %d times, and is needed %d\n", path, heading, count, least);
    }
    return count >= least;
}

static bool check_blanks(const char *path, enum role role)
{
    struct game *g = world_new(&(struct birth){.character = {role, RACE_HUMAN, GENDER_MALE, ALIGNMENT_NEUTRAL}});
    struct text words = {0};
    add_tailored(g, content_file(path), &words);
    const char *blank = strchr(text_string(&words), '{');
    while (blank && starts_with(blank, "{key:")) {
        blank = strchr(blank + 1, '{');
    }
    if (blank) {
        fprintf(stderr, "dat/%s: there is no blank called %.*s}\n", path, (int)strcspn(blank, "}\n"), blank);
    }
    text_free(&words);
    world_free(g);
    return !blank;
}

static bool check_tale(const struct quest_def *quest)
{
    bool sound = check_blanks(quest->tale, quest->role);
    for (int occasion = OCCASION_NONE + 1; occasion < OCCASION_COUNT; occasion++) {
        sound &= has_passages(tale_of(quest, (enum occasion)occasion), occasion_defs[occasion].name,
                              max(1, occasion_defs[occasion].least));
    }
    for (const struct lesson_def *lesson = &lesson_defs[1]; lesson < &lesson_defs[LESSON_COUNT]; lesson++) {
        for (int i = 0; (!lesson->role || lesson->role == quest->role) && i < lesson->drill_count; i++) {
            const char *heading = lesson->drills[i].passage;
            sound &= count_passages(content_file("texts/lesson.txt"), heading) || has_passages(quest->tale, heading, 1);
        }
    }
    return sound;
}

bool check_quests(void)
{
    bool sound = true;
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        if (quest_for(role)->role != role) {
            fprintf(stderr, "role \"%s\" has no quest in dat/quests/\n", role_defs[role].name);
            sound = false;
        }
    }
    for (const struct quest_def *quest = &quest_defs[1]; quest < &quest_defs[QUEST_COUNT]; quest++) {
        const char *missing = content_file(quest->levels) ? quest->tale : quest->levels;
        if (!content_file(missing)) {
            fprintf(stderr, "quest \"%s\" names dat/%s, but there is no such file\n", quest->name, missing);
        }
        sound &= content_file(missing) && check_levels(quest->levels) && check_tale(quest);
    }
    return sound;
}
