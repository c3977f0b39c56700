/* levcheck reads .des files as the game would, and reports the first mistake in each, or else all its warnings. */
#include "content/files.h"
#include "dungeon/des/des.h"
#include "dungeon/plan.h"
#include "util/common/arguments.h"
#include "util/levcheck/quests.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GRAPHS_TRIED = 200, MOST_GRAPHS_FAILED = 190 };

static const char usage[] = "usage: levcheck FILE.des...\n";

static bool check_file(const char *path)
{
    struct text source = {0};
    struct text error = {0};
    struct des_file file = {0};
    bool sound = read_text_file(path, &source, &error) && des_read(path, text_string(&source), &file, &error);
    if (!sound) {
        fprintf(stderr, "%s\n", text_string(&error));
    }
    fputs(text_string(&file.warnings), stderr);
    sound &= file.warnings.length == 0;
    des_free(&file);
    text_free(&source);
    text_free(&error);
    return sound;
}

static bool names_a_level_file(const char *table, const char *record, const char *file)
{
    bool found = content_file(file) && ends_with(file, ".des");
    if (!found) {
        fprintf(stderr, "dat/dungeon.def: %s \"%s\" names dat/%s, but there is no such .des file\n", table, record,
                file);
    }
    return found;
}

static bool check_records(void)
{
    bool sound = true;
    for (int special = SPECIAL_NONE + 1; special < SPECIAL_COUNT; special++) {
        sound &= branch_defs[special_defs[special].branch].tailored ||
                 names_a_level_file("special", special_defs[special].name, special_defs[special].file);
    }
    for (int branch = BRANCH_NONE + 1; branch < BRANCH_COUNT; branch++) {
        const struct branch_def *def = &branch_defs[branch];
        if (def->tailored) {
            continue;
        }
        if (!def->generator == !*def->file) {
            fprintf(stderr, "dat/dungeon.def: branch \"%s\" needs either a generator or a file\n", def->name);
            sound = false;
        } else if (!def->generator) {
            sound &= names_a_level_file("branch", def->name, def->file);
        }
    }
    return sound;
}

/* A game draws graphs until one fits, so a fair share of them must. */
static bool check_graph(void)
{
    struct game *g = world_new(&(struct birth){0});
    const char *homeless = NULL;
    int failures = 0;
    for (int i = 0; i < GRAPHS_TRIED; i++) {
        const char *record = plan_graph(g, &g->rng);
        failures += record != NULL;
        homeless = record ? record : homeless;
    }
    world_free(g);
    if (failures > MOST_GRAPHS_FAILED) {
        fprintf(stderr, "dat/dungeon.def: there is hardly ever a place for \"%s\"\n", homeless);
    }
    return failures <= MOST_GRAPHS_FAILED;
}

int main(int argc, char **argv)
{
    bool helping = argc == 2 && strcmp(argv[1], "--help") == 0;
    if (argc < 2 || argv[1][0] == '-') {
        fputs(usage, helping ? stdout : stderr);
        return helping ? EXIT_SUCCESS : 2;
    }
    bool sound = check_records() && check_graph() && check_quests();
    for (int i = 1; i < argc; i++) {
        sound &= check_file(argv[i]);
    }
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
