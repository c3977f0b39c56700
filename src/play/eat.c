/* A meal, bite by bite. */
#include "play/eat.h"

#include "play/commands.h"
#include "play/gnaw.h"
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/food.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/nose.h"
#include "rules/body/prudence.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/faith/vows.h"
#include "rules/item/handle.h"
#include "rules/role/anachrononaut.h"
#include "rules/role/incantifier.h"
#include "rules/role/taboo.h"
#include "rules/role/vampire.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { NEARLY_FULL = 1500, CHOKING = 2000, REPRIEVE_ODDS = 20, NUTRITION_BROUGHT_UP = 1000 };
enum { CORPSE_TURNS = 3, CORPSE_WEIGHT_PER_TURN = 64 };

void sit_down_to_eat(struct game *g)
{
    g->hero.gorging = g->hero.hunger == HUNGER_SATIATED;
    g->hero.warned = false;
    deed(g, g->hero.gorging ? DEED_GORGE : DEED_NONE, g->you);
}

static void choke(struct game *g, const char *what)
{
    g->hero.task = (struct task){0};
    exercise(g, ATTRIBUTE_CONSTITUTION, false);
    if (needs_no_air(g, g->you) || one_in(g, REPRIEVE_ODDS)) {
        narrate(g, "You stuff yourself and then vomit voluminously.");
        status_end(g, g->you, STATUS_FOOD_POISONED);
        nourish(g, -NUTRITION_BROUGHT_UP);
        return;
    }
    narrate(g, "You choke over your food.");
    slay(g, g->you, (struct cause){.what = what, .fate = FATE_CHOKED});
}

bool swallow(struct game *g, int nutrition, const char *what)
{
    nourish(g, nutrition);
    if (g->hero.gorging && g->hero.nutrition >= CHOKING) {
        choke(g, what);
        return false;
    }
    return true;
}

static int actions_to_finish(const struct item *food)
{
    int whole = item_nutrition(food);
    int actions = object_of(food)->delay;
    if (food->kind == OBJECT_CORPSE) {
        actions = CORPSE_TURNS + species_defs[food->species].weight / CORPSE_WEIGHT_PER_TURN;
    }
    return max(1, whole > 0 ? (actions * (whole - food->eaten) + whole - 1) / whole : actions);
}

/* What so much of a food, from its start, is worth to the hero's race. */
static int worth_of(const struct game *g, const struct item *food, int part)
{
    const struct race_def *race = &race_defs[g->you->race];
    for (int i = 0; i < race->relish_count; i++) {
        if (race->relishes[i].food == food->kind) {
            return part * race->relishes[i].feeds / item_nutrition(food);
        }
    }
    return part;
}

static bool presses_on(struct game *g, bool more_to_come)
{
    if (g->hero.nutrition < NEARLY_FULL || g->hero.warned) {
        return true;
    }
    g->hero.warned = true;
    narrate(g, "You're having a hard time getting all of it down.");
    return !more_to_come || confirm(g, TOPIC_KEEP_EATING, "Continue eating?");
}

/* One of so many bites. False if the meal ends here. */
static bool bite(struct game *g, struct item *food, int bites)
{
    int before = food->eaten;
    food->eaten += (item_nutrition(food) - before + bites - 1) / bites;
    bool kept_down = swallow(g, worth_of(g, food, food->eaten) - worth_of(g, food, before), item_as_killer(g, food));
    bool goes_on = kept_down && presses_on(g, bites > 1);
    if (bites > 1) {
        return goes_on;
    }
    if (before > 0 && (food->kind == OBJECT_CORPSE || object_of(food)->delay > 1)) {
        narrate(g, "You finish eating {the item}.", .item = food, .regardless = true);
    }
    if (kept_down) {
        aftertaste(g, food);
    }
    if (item_present(food)) {
        item_use_up(g, food);
    }
    return false;
}

bool keep_eating(struct game *g, struct item *item, bool last)
{
    bool goes_on = bite(g, item, last ? 1 : g->hero.task.actions + 1);
    if (!goes_on) {
        disturb(g);
    }
    return goes_on;
}

/* What is left of one that was taken from a stack goes beside that stack. */
static struct item *set_aside(struct game *g, struct item *food, bool carried)
{
    if (food->place != ITEM_NONE) {
        return food;
    }
    if (carried && has_spare_letter(g)) {
        return item_put_in_pack(g, food, g->you);
    }
    return item_put_on_floor(g, food, g->you->at);
}

static void begin_meal(struct game *g, struct item *stack)
{
    bool carried = stack->place == ITEM_CARRIED;
    struct item *food = stack->count > 1 ? stack_split(g, stack, 1) : stack;
    sit_down_to_eat(g);
    enum meal_state state = taste_food(g, food);
    if (state == MEAL_IS_GONE || game_is_over(g)) {
        item_destroy(g, food);
        return;
    }
    int actions = actions_to_finish(food);
    bool goes_on = state == MEAL_GOES_ON && bite(g, food, actions);
    if (item_present(food)) {
        food = set_aside(g, food, carried);
        occupy_hero(g, OCCUPATION_EAT, goes_on ? actions - 1 : 0, food);
    }
}

static bool is_food(const struct game *g, const struct item *item)
{
    switch (sustenance_of(g)) {
    case SUSTENANCE_BLOOD:
        return can_drain(g, item);
    case SUSTENANCE_MAGIC:
        return has_edible_magic(g, item);
    case SUSTENANCE_SPRING:
        return false;
    default:
        return (object_of(item)->class == CLASS_FOOD && !is_too_raw(g, item)) || can_gnaw(g, item);
    }
}

static bool thinks_better(struct game *g, const struct item *food)
{
    const char *danger = sniff_for_danger(g, food);
    if (danger) {
        return !confirm(g, TOPIC_RISK, phrase(g, "It smells {text}.  Eat it anyway?", .text = danger));
    }
    if (may_be_tainted(g, food) && !resists_status(g, g->you, STATUS_FOOD_POISONED) &&
        !confirm(g, TOPIC_DEADLY, "It smells as if it could be tainted.  Eat it anyway?")) {
        return true;
    }
    return g->hero.hunger == HUNGER_SATIATED && !confirm(g, TOPIC_DEADLY, "You are already satiated.  Eat it anyway?");
}

bool cannot_swallow(struct game *g)
{
    return has_status(g->you, STATUS_STRANGLED) &&
           narrate(g, "If you can't breathe air, how can you swallow anything else?");
}

bool hero_eats(struct game *g, struct item *food)
{
    enum sustenance sustenance = sustenance_of(g);
    if (!is_food(g, food)) {
        bool raw = sustenance != SUSTENANCE_BLOOD && sustenance != SUSTENANCE_MAGIC && is_too_raw(g, food);
        narrate(g, raw ? "Where you come from, food has a wrapper." : sustenance_defs[sustenance].refusal);
        return false;
    }
    if (abstains(g, DEED_EAT) || abstains(g, deed_of_eating(food))) {
        return false;
    }
    if (item_is_worn(food)) {
        narrate(g, "You can't eat something you're wearing.");
        return false;
    }
    if (sustenance == SUSTENANCE_MAGIC) {
        return braves_conduct(g, DEED_EAT) && eat_magic(g, food);
    }
    if (!braves_meal(g, food) || !braves_eating(g, food)) {
        return false;
    }
    if (sustenance == SUSTENANCE_BLOOD) {
        drain_corpse(g, food);
        return true;
    }
    if (thinks_better(g, food)) {
        return false;
    }
    if (item_is(food, QUALITY_SEALED)) {
        return open_tin(g, food);
    }
    (can_gnaw(g, food) ? gnaw : begin_meal)(g, food);
    return true;
}

bool command_eat(struct game *g, const struct command *command)
{
    if (sustenance_of(g) == SUSTENANCE_SPRING) {
        narrate(g, sustenance_defs[SUSTENANCE_SPRING].refusal);
        return false;
    }
    bool unable = too_loaded_to_act(g) || cannot_swallow(g);
    struct item *food = unable ? NULL : ask_here_or_carried(g, "eat", is_food, command->no_pickup);
    return food && hero_eats(g, food);
}
