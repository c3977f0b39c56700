/* Hints, each given once to a player. Their words are in dat/help/hints.txt. */
#include "content/files.h"
#include "content/tales.h"
#include "lore.h"
#include "ui/actions.h"
#include "ui/learning/key_words.h"
#include "ui/screen.h"
#include "ui/settings/words.h"

enum { LOW_HEALTH_DIVISOR = 3 };

/* What is looked at before each command. */
struct outlook {
    const struct ui *ui;
    struct vitals_view vitals;
    bool altar, trap, lock; /* on the hero's square or beside it */
};

static void look_at(struct outlook *now, struct pos at)
{
    struct square_view square = view_square(now->ui->g, at);
    now->altar |= square.terrain == TERRAIN_ALTAR;
    now->trap |= square.trap && trap_defs[square.trap].symbol.symbol == '^' && !trap_defs[square.trap].fixed;
    now->lock |= square.locked;
}

static bool is_hungry(const struct outlook *now)
{
    return now->vitals.hunger >= HUNGER_HUNGRY;
}

static bool is_hurt(const struct outlook *now)
{
    return LOW_HEALTH_DIVISOR * (int64_t)now->vitals.hp < now->vitals.max_hp;
}

static bool is_burdened(const struct outlook *now)
{
    return now->vitals.load;
}

static bool is_shopping(const struct outlook *now)
{
    return view_in_shop(now->ui->g);
}

/* The hero is told when a skill is ready, so in silence there is no need to look. */
static bool is_more_confident(const struct outlook *now)
{
    return now->ui->messages.unread.text.length > 0 && view_can_enhance(now->ui->g);
}

static bool has_left_school(const struct outlook *now)
{
    return now->ui->taught && now->ui->options->aid_keys;
}

static bool is_near_altar(const struct outlook *now)
{
    return now->altar;
}

static bool is_near_trap(const struct outlook *now)
{
    return now->trap;
}

static bool is_near_lock(const struct outlook *now)
{
    return now->lock;
}

/* The most urgent come first. Each has a condition, or else a test. */
static const struct hint {
    const char *name;
    enum condition condition;
    bool (*test)(const struct outlook *now);
} hints[] = {
    {"stoning", .condition = CONDITION_STONING},
    {"strangled", .condition = CONDITION_STRANGLED},
    {"sliming", .condition = CONDITION_SLIMING},
    {"food-poisoned", .condition = CONDITION_FOOD_POISONED},
    {"ill", .condition = CONDITION_ILL},
    {"sinking", .condition = CONDITION_SINKING},
    {"hurt", .test = is_hurt},
    {"hungry", .test = is_hungry},
    {"burdened", .test = is_burdened},
    {"shop", .test = is_shopping},
    {"trap", .test = is_near_trap},
    {"altar", .test = is_near_altar},
    {"lock", .test = is_near_lock},
    {"skill", .test = is_more_confident},
    {"arrival", .test = has_left_school},
};

static bool is_due(const struct hint *hint, const struct outlook *now)
{
    return hint->condition ? set_has(now->vitals.conditions, hint->condition) : hint->test(now);
}

/* A hint that cannot be kept is given again another day, which is not worth a complaint. */
static void recall_given(struct ui *ui)
{
    struct text names = {0};
    struct text ignored = {0};
    if (ui->owner->load && ui->owner->load(ui->owner->context, KEPT_HINTS, &names, &ignored)) {
        for (int i = 0; i < COUNT_OF(hints); i++) {
            ui->hints_given |= (uint32_t)(exact_word_index(text_string(&names), hints[i].name) >= 0) << i;
        }
    }
    ui->hints_recalled = true;
    text_free(&names);
    text_free(&ignored);
}

static void keep_given(const struct ui *ui)
{
    struct text names = {0};
    struct text ignored = {0};
    for (int i = 0; i < COUNT_OF(hints); i++) {
        if (ui->hints_given >> i & 1) {
            text_format(&names, "%s ", hints[i].name);
        }
    }
    text_add_char(&names, '\n');
    if (ui->owner->store) {
        ui->owner->store(ui->owner->context, KEPT_HINTS, &names, &ignored);
    }
    text_free(&names);
    text_free(&ignored);
}

static void give(struct ui *ui, const struct hint *hint)
{
    status_lines_refresh(ui);
    enum sustenance diet = race_defs[ui->status.character.race].lives_on;
    struct text passage = {0};
    bool dieting = hint->test == is_hungry && diet && diet != SUSTENANCE_FOOD;
    add_passage(content_file("help/hints.txt"), dieting ? sustenance_defs[diet].name : hint->name, 0, &passage);
    note_with_keys(ui, "Hint: ", text_string(&passage));
    text_free(&passage);
}

void offer_hint(struct ui *ui)
{
    if (!ui->options->tips || ui->hints_given == (1U << COUNT_OF(hints)) - 1 || view_advice(ui->g)) {
        return;
    }
    if (!ui->hints_recalled) {
        recall_given(ui);
    }
    struct pos hero = view_hero_pos(ui->g);
    struct outlook now = {.ui = ui, .vitals = view_vitals(ui->g)};
    look_at(&now, hero);
    EACH_COMPASS_POINT (direction) {
        look_at(&now, step_toward(hero, direction));
    }
    for (int i = 0; i < COUNT_OF(hints); i++) {
        if (!(ui->hints_given >> i & 1) && is_due(&hints[i], &now)) {
            ui->hints_given |= 1U << i;
            keep_given(ui);
            give(ui, &hints[i]);
            return;
        }
    }
}
