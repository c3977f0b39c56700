/* Hints, each given once to a player. Their words are in dat/help/hints.txt. */
#include "content/files.h"
#include "content/tales.h"
#include "ui/actions.h"
#include "ui/learning/key_words.h"
#include "ui/screen.h"

enum { LOW_HEALTH_DIVISOR = 3, SQUARES_NEAR = 9 };

static bool is_hungry(const struct ui *ui)
{
    return ui->status.hunger >= HUNGER_HUNGRY;
}

static bool is_hurt(const struct ui *ui)
{
    return LOW_HEALTH_DIVISOR * (int64_t)ui->status.hp < ui->status.max_hp;
}

static bool is_burdened(const struct ui *ui)
{
    return ui->status.load;
}

static bool is_shopping(const struct ui *ui)
{
    return view_in_shop(ui->g);
}

static bool has_left_school(const struct ui *ui)
{
    return ui->taught && ui->options->aid_keys;
}

static bool has_altar(struct square_view square)
{
    return square.terrain == TERRAIN_ALTAR;
}

static bool has_trap(struct square_view square)
{
    return square.trap && trap_defs[square.trap].symbol.symbol == '^' && !trap_defs[square.trap].fixed;
}

static bool has_lock(struct square_view square)
{
    return square.locked;
}

/* The most urgent come first. Each has a condition, or a test of the hero or of the squares around. */
static const struct hint {
    const char *name;
    enum condition condition;
    bool (*hero)(const struct ui *ui);
    bool (*square)(struct square_view square);
} hints[] = {
    {"stoning", .condition = CONDITION_STONING},
    {"strangled", .condition = CONDITION_STRANGLED},
    {"sliming", .condition = CONDITION_SLIMING},
    {"food-poisoned", .condition = CONDITION_FOOD_POISONED},
    {"ill", .condition = CONDITION_ILL},
    {"hurt", .hero = is_hurt},
    {"hungry", .hero = is_hungry},
    {"burdened", .hero = is_burdened},
    {"shop", .hero = is_shopping},
    {"trap", .square = has_trap},
    {"altar", .square = has_altar},
    {"lock", .square = has_lock},
    {"arrival", .hero = has_left_school},
};

static bool is_due(const struct ui *ui, const struct hint *hint, const struct square_view near[SQUARES_NEAR])
{
    if (hint->condition) {
        return set_has(ui->status.conditions, hint->condition);
    }
    for (int i = 0; hint->square && i < SQUARES_NEAR; i++) {
        if (hint->square(near[i])) {
            return true;
        }
    }
    return hint->hero && hint->hero(ui);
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
    enum sustenance diet = race_defs[ui->status.character.race].lives_on;
    struct text passage = {0};
    bool dieting = hint->hero == is_hungry && diet && diet != SUSTENANCE_FOOD;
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
    status_lines_refresh(ui);
    struct pos hero = view_hero_pos(ui->g);
    struct square_view near[SQUARES_NEAR] = {view_square(ui->g, hero)};
    EACH_COMPASS_POINT (direction) {
        near[1 + direction - NORTH] = view_square(ui->g, step_toward(hero, direction));
    }
    for (int i = 0; i < COUNT_OF(hints); i++) {
        if (!(ui->hints_given >> i & 1) && is_due(ui, &hints[i], near)) {
            ui->hints_given |= 1U << i;
            keep_given(ui);
            give(ui, &hints[i]);
            return;
        }
    }
}
