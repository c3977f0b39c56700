/* Saving and loading in every part of the lower dungeon, in the middle of whatever it does. */
#include "dungeon/dungeon.h"
#include "rules/ai/feud.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/faith/deed.h"
#include "rules/society/shop.h"
#include "tests/unit/heaven.h"
#include "tests/unit/sojourn.h"
#include "tests/unit/twin.h"
#include "world/path.h"
#include "world/position.h"

enum { ROUNDS = 12, UNKILLABLE = 20000 };

static void stand_by(struct game *g, enum species species)
{
    struct creature *monster = first_living(g, species);
    assert_non_null(monster);
    creature_move(g, g->you, free_square_near(g, g->you, monster->at));
    provoke(g, g->you, monster);
    monster->mind.waiting = false;
    shops_take_stock(g, true);
}

static void wade_in_mist(struct game *g)
{
    arena_give(g, g->you, "wand of fire", SLOT_NONE);
    arena_give(g, g->you, "bag of holding", SLOT_NONE);
    bestow(g, PROP_FLYING, true);
    creature_move(g, g->you, pos_at(MAP_WIDTH / 2, MAP_HEIGHT / 2));
    assert_non_null(cloud_at(g, g->you->at));
}

/* It ends before the rounds do. */
static void raise_illusion(struct game *g)
{
    here(g)->trinsic = TRINSIC_BLINDNESS;
    replace_string(&here(g)->theme, "hedges");
    status_set(g, g->you, STATUS_BLIND, ROUNDS / 2);
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    assert_true(g->level->imagined);
}

static void bear_amulet(struct game *g)
{
    arena_give(g, g->you, "Amulet of Yendor", SLOT_NONE);
    deed(g, DEED_GAIN_AMULET, g->you);
    begin_feud(g);
}

static void await_collapse(struct game *g)
{
    enum { SOONEST_COLLAPSE = 30 };
    bear_amulet(g);
    bide(g, SOONEST_COLLAPSE);
}

static void light_the_square(struct game *g)
{
    creature_move(g, g->you, free_square_near(g, g->you, g->level->vibrating));
    APPLY(g, arena_give(g, g->you, "magic lamp", SLOT_NONE));
    APPLY(g, arena_give(g, g->you, "Bell of Opening", SLOT_NONE));
}

static void steal_time(struct game *g)
{
    status_set(g, g->you, STATUS_CONFUSED, 3);
    struct item *essence = arena_give(g, g->you, "time essence", SLOT_NONE);
    bench_play(g, COMMAND_APPLY, (struct replies){.item = essence});
}

static void wear_dormant_gear(struct game *g)
{
    arena_give(g, g->you, "cursed +3 speed boots", SLOT_BOOTS);
    arena_give(g, g->you, "amulet of life saving", SLOT_NECK);
}

static void brave_inferno(struct game *g)
{
    bestow(g, PROP_FIRE_RESISTANCE, true);
    bestow(g, PROP_FLYING, true);
    assert_true(g->level->clouds.count > 0);
}

static void breathe_water(struct game *g)
{
    arena_give(g, g->you, "amulet of magical breathing", SLOT_NECK);
}

static void offer_rightly(struct game *g)
{
    offer_amulet_to(g, g->you->alignment);
}

static void offer_wrongly(struct game *g)
{
    offer_amulet_to(g, ALIGNMENT_CHAOTIC);
}

/* With neither a special nor a branch, the gimmick finds its own way. */
static const struct episode {
    enum special special;
    enum branch branch; /* its first ordinary level */
    void (*gimmick)(struct game *g);
    enum species foe;
} episodes[] = {
    {SPECIAL_VALLEY, .foe = SPECIES_WRAITH},
    {SPECIAL_RIVER, .gimmick = wade_in_mist},
    {.branch = BRANCH_MADNESS, .gimmick = raise_illusion},
    {.branch = BRANCH_GEHENNOM, .gimmick = await_collapse},
    {SPECIAL_MARKET, .gimmick = wear_dormant_gear, .foe = SPECIES_ONE_EYED_SAM},
    {SPECIAL_HAVEN, .gimmick = bear_amulet},
    {SPECIAL_REFUGE, .gimmick = await_collapse},
    {SPECIAL_GATEHOUSE, .gimmick = bear_amulet},
    {SPECIAL_STUDY, .foe = SPECIES_WIZARD_OF_YENDOR},
    {SPECIAL_VIBRATING, .gimmick = light_the_square},
    {SPECIAL_SANCTUM, .foe = SPECIES_HIGH_PRIEST},
    {.branch = BRANCH_ETERNITY, .gimmick = steal_time},
    {SPECIAL_SHRINE, .gimmick = steal_time},
    {SPECIAL_CHAMBER, .foe = SPECIES_INFINITE_DRAGON},
    {.branch = BRANCH_SILENCE, .gimmick = wear_dormant_gear},
    {SPECIAL_HOARD, .gimmick = wear_dormant_gear, .foe = SPECIES_GOLDEN_WORM},
    {SPECIAL_EARTH, .gimmick = bear_amulet, .foe = SPECIES_WIZARD_OF_YENDOR},
    {SPECIAL_AIR, .gimmick = bear_amulet, .foe = SPECIES_PRIMAL_AIR_ELEMENTAL},
    {SPECIAL_FIRE, .gimmick = brave_inferno},
    {SPECIAL_WATER, .gimmick = breathe_water, .foe = SPECIES_PRIMAL_WATER_ELEMENTAL},
    {SPECIAL_ASTRAL, .gimmick = bear_amulet, .foe = SPECIES_FAMINE},
    {.gimmick = offer_rightly},
    {.gimmick = offer_wrongly},
    {.gimmick = go_unaided},
};

static const struct place *setting_of(const struct game *g, const struct episode *episode)
{
    if (episode->special) {
        return special_place(g, episode->special);
    }
    EACH (place, place, &g->places) {
        if (place->branch == episode->branch && !place->special) {
            return place;
        }
    }
    return NULL;
}

/* Where there is a way back, the hero goes away for a round, so that the level must catch up. */
static void stay_and_stray(struct game *g, int round)
{
    bool returnable = here(g)->depth > 0;
    int place = g->place;
    if (round == ROUNDS - 3 && returnable) {
        warp_to(g, place_in(g, BRANCH_DUNGEONS, 1));
        wait_once(g, round);
        warp_to(g, place_numbered(g, place));
    }
    wait_once(g, round);
}

static void play_episode(const struct episode *episode, int seed)
{
    struct game *g = pilgrim(seed, NULL);
    note_kills(g, SPECIES_JACKAL, 1, 20);
    note_kills(g, SPECIES_GNOME, 4, 20);
    /* Whatever kills outright, the hero declines to die. */
    g->birth.exploring = true;
    g->you->hp = (struct health){UNKILLABLE, UNKILLABLE};
    if (setting_of(g, episode)) {
        warp_to(g, setting_of(g, episode));
    }
    if (episode->gimmick) {
        episode->gimmick(g);
    }
    if (episode->foe) {
        stand_by(g, episode->foe);
    }
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    int tick = g->tick;
    assert_twin_keeps_step(g, ROUNDS, stay_and_stray);
    assert_true(g->tick > tick);
    arena_free(g);
}

TEST(saving_changes_nothing_anywhere_in_the_lower_dungeon)
{
    for (int seed = 1; seed <= test_effort(1, 40); seed++) {
        for (int i = 0; i < COUNT_OF(episodes); i++) {
            play_episode(&episodes[i], seed);
        }
    }
}

TEST(every_lower_special_is_saved_mid_gimmick)
{
    struct game *g = planned(1);
    int gateway = special_place(g, SPECIAL_VALLEY)->depth;
    EACH (place, place, &g->places) {
        bool staged = !place->special || (place->depth < gateway && place->branch != BRANCH_PLANES);
        for (int i = 0; i < COUNT_OF(episodes); i++) {
            staged |= episodes[i].special == special_of(place);
        }
        assert_true(staged);
    }
    world_free(g);
}
