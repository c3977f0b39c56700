/* The scenario runner: `test-scenarios BUILD [PATTERN]`, from the top of the project. */
#include "tests/common/test.h"
#include "tests/scenarios/scenario.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_SEEDS = 5, SOAK_SEEDS = 100, TRIES_PER_SAMPLE = 50 };

/* They last until the process ends. */
static struct scenario_list scenarios;

static int samples_wanted(const struct scenario *scenario)
{
    int wanted = 0;
    EACH (step, step, &scenario->steps) {
        bool sets_seeds = strcmp(word_at(step, 0), "seeds") == 0;
        wanted = max(wanted, sets_seeds ? (int)strtol(word_at(step, 1), NULL, 10) : step->samples);
    }
    return wanted ? wanted : test_effort(USUAL_SEEDS, SOAK_SEEDS);
}

/* A run that a `given` discards does not count, so it is the last expectation that must be reached often enough. */
static const struct step *last_expectation(const struct scenario *scenario)
{
    const struct step *last = NULL;
    EACH (step, step, &scenario->steps) {
        last = strcmp(word_at(step, 0), "expect") == 0 ? step : last;
    }
    return last;
}

static void judge_rates(const struct scenario *scenario, struct text *failure)
{
    EACH (step, step, &scenario->steps) {
        double mean = step->sum / max(1, step->seen);
        bool is_mean = strcmp(word_at(step, 1), "mean") == 0;
        if ((step->samples || is_mean) && (!step->samples || mean < step->least || mean > step->most)) {
            text_format(failure, "%s:%d: %s\n    found: %.2f in %d runs\n", scenario->file, step->line, step->source,
                        mean, step->seen);
        }
    }
}

static bool passes(struct scenario *scenario)
{
    const struct step *last = last_expectation(scenario);
    int wanted = samples_wanted(scenario);
    struct text failure = {0};
    int seed = 0;
    while (last && last->seen < wanted && failure.length == 0 && seed < wanted * TRIES_PER_SAMPLE) {
        run_scenario(scenario, ++seed, &failure);
    }
    if (failure.length > 0) {
        printf("FAILED %s, on seed %d\n%s\n", scenario->name, seed, text_string(&failure));
    } else {
        if (!last || last->seen < wanted) {
            text_format(&failure, "%s: it expects nothing, or what is given hardly ever happens\n", scenario->file);
        }
        judge_rates(scenario, &failure);
        if (failure.length > 0) {
            printf("FAILED %s\n%s\n", scenario->name, text_string(&failure));
        }
    }
    bool passed = failure.length == 0;
    text_free(&failure);
    return passed;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    read_scenarios("tests/scenarios", &scenarios);
    int counts[2] = {0};
    for (int i = 0; i < scenarios.count; i++) {
        struct scenario *scenario = scenarios.at[i];
        bool asked_for = argc < 3 || strstr(scenario->name, argv[2]) || strstr(scenario->file, argv[2]);
        if (asked_for && test_is_ours(argc, argv, i)) {
            printf("[ RUN      ] %s\n", scenario->name);
            test_set_deadline();
            counts[passes(scenario)]++;
        }
    }
    printf("%d passed, %d failed\n", counts[true], counts[false]);
    return counts[false] > 0;
}
