/* Making the hero, and setting them at the dungeon's door. */
#include "play/birth.h"

#include "dungeon/dungeon.h"
#include "play/first_pet.h"
#include "play/kit.h"
#include "play/turn.h"
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/faith/align.h"
#include "rules/faith/luck.h"
#include "rules/faith/pray.h"
#include "rules/item/punishment.h"
#include "rules/role/binder.h"
#include "rules/role/drow.h"
#include "rules/role/sanity.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

enum { FIRST_PLACE = 1, UNTIL_CURED = 1000000 };

static struct pos entrance(struct game *g)
{
    EACH_SQUARE (at) {
        if (g->schooling.under_way && (cell_at(g, at)->landing & flag_of(APPROACH_FROM_ABOVE))) {
            return at;
        }
    }
    EACH (link, link, &here(g)->links) {
        if (link->by == TERRAIN_UP_STAIRS && on_map(link->at)) {
            return link->at;
        }
    }
    return random_free_square(g, g->you);
}

static void make_hero(struct game *g)
{
    const struct character *character = &g->birth.character;
    struct creature *you = g->you = creature_new(g, race_defs[character->race].species);
    g->hero.self = you->self;
    you->role = character->role;
    you->race = character->race;
    you->gender = character->gender;
    you->alignment = character->alignment;
    you->lineage = race_defs[you->race].draconic ? (enum lineage)roll_die(g, LINEAGE_COUNT - 1) : LINEAGE_NONE;
    you->level = 1;
    you->movement = ACTION_COST;
    properties_refresh(g, you);
}

static void place_hero(struct game *g)
{
    struct pos at = entrance(g);
    struct creature *loiterer = creature_at(g, at);
    if (loiterer) {
        creature_move(g, loiterer, free_square_near(g, loiterer, at));
    }
    creature_move(g, g->you, at);
    here(g)->visited = true;
    g->hero.deepest = here(g)->depth;
}

static void strengthen_for_kit(struct game *g, enum attribute attribute)
{
    while (load_with(g, g->you, 0) && g->hero.attributes[attribute] < attribute_limit(g, attribute)) {
        g->hero.attributes[attribute]++;
    }
}

static struct health starting_health(struct game *g, const struct growth *by_role, const struct growth *by_race)
{
    int points = roll(g, by_role->start);
    points += roll(g, by_race->start);
    return (struct health){points, points};
}

static void make_body(struct game *g)
{
    const struct role_def *role = &role_defs[g->you->role];
    const struct race_def *race = &race_defs[g->you->race];
    attributes_begin(g);
    strengthen_for_kit(g, ATTRIBUTE_STRENGTH);
    strengthen_for_kit(g, ATTRIBUTE_CONSTITUTION);
    g->you->hp = starting_health(g, &role->hp, &race->hp);
    g->you->energy = starting_health(g, &role->energy, &race->energy);
    settle_vigor(g);
    g->you->energy.now = g->you->energy.most = max(g->you->energy.most, race->least_energy);
    hunger_begin(g);
    change_luck(g, race->luck);
    EACH_VARIANT (variant, g->birth.character) {
        change_luck(g, variant->luck);
        add_vigor(g, (struct vigor){.energy = variant->energy});
        if (variant->blind) {
            status_set(g, g->you, STATUS_BLIND, UNTIL_CURED);
        }
    }
}

/* The altars of one who has no god belong to those of three different roles. */
static void choose_patrons(struct game *g)
{
    struct role_set drawn = {0};
    for (int alignment = ALIGNMENT_NONE + 1; alignment < ALIGNMENT_COUNT; alignment++) {
        enum role *role = &g->hero.patrons[alignment].role;
        while (role_defs[*role].god_count < ALIGNMENT_COUNT - 1 || set_has(drawn, *role)) {
            *role = (enum role)roll_die(g, ROLE_COUNT - 1);
        }
        set_add(drawn, *role);
    }
}

static void choose_pantheon(struct game *g)
{
    if (role_defs[g->birth.character.role].godless) {
        choose_patrons(g);
        return;
    }
    for (enum role role = g->birth.character.role; role_defs[role].god_count < ALIGNMENT_COUNT - 1;) {
        role = g->hero.pantheon = (enum role)roll_die(g, ROLE_COUNT - 1);
    }
}

static void greet(struct game *g)
{
    const struct creature *you = g->you;
    const struct role_def *role = &role_defs[you->role];
    bool either_gender = set_has(role->genders, GENDER_MALE) && set_has(role->genders, GENDER_FEMALE) &&
                         !*role->female && !race_defs[you->race].gender;
    const char *gender = either_gender ? scratch_format(g, "%s ", name_of(&gender_names, you->gender)) : "";
    narrate(g, "{text}",
            .text = scratch_format(g, "Hello %s, welcome to TeNetHack!  You are %s %s%s %s.",
                                   g->birth.name ? g->birth.name : "stranger",
                                   phrase(g, "{a text}", .text = alignment_word(character_of(you))), gender,
                                   race_defs[you->race].adjective, role_title(you->role, you->gender)));
}

void be_born(struct game *g)
{
    g->birth.character = character_completed(g->birth.character, &g->rng);
    choose_pantheon(g);
    deal_looks(g);
    dungeon_plan(g);
    dungeon_build(g, g->schooling.under_way ? special_place(g, SPECIAL_CAMP)->number : FIRST_PLACE);
    make_hero(g);
    issue_kit(g);
    make_body(g);
    skills_begin(g);
    standing_begin(g);
    devotion_begin(g);
    seals_begin(g);
    sanity_begin(g);
    g->hero.starting_gold = count_items(&g->you->pack, OBJECT_GOLD_PIECE);
    place_hero(g);
    if (role_defs[g->you->role].punished) {
        fetter(g);
    }
    make_first_pet(g);
    sight_refresh(g);
    spot_threats(g);
    if (!g->schooling.under_way && !g->birth.blunder) {
        greet(g);
    }
    if (creature_has(g, g->you, PROP_DARK_VISION)) {
        spread_darkness(g);
    }
}
