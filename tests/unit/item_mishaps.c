/* What water, the elements, hard knocks and curses do to belongings. */
#include "rules/combat/attack.h"
#include "rules/effect/effect.h"
#include "rules/faith/luck.h"
#include "rules/item/erode.h"
#include "rules/item/throw.h"
#include "rules/item/wet.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/kick.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"

#include <string.h>

enum { HEALTH = 1000 };

static struct item *give(struct game *g, const char *description)
{
    return arena_give(g, g->you, description, SLOT_NONE);
}

static void start_over(struct game *g)
{
    empty_pack(g, g->you);
    world_sweep(g);
    g->you->hp = (struct health){HEALTH, HEALTH};
    text_truncate(&arena_puppet(g)->told, 0);
}

/* Counts the bouts, of so many, in which greased armor sheds an attack; none may get through. */
static int attacks_shed(struct game *g, const char *attacker, const char *armor, enum slot slot)
{
    struct creature *monster = arena_monster(g, attacker, step_toward(g->you->at, EAST));
    const int intelligence = 18;
    int shed = 0;
    for (int i = 0; i < 60; i++) {
        start_over(g);
        struct item *worn = arena_give(g, g->you, armor, slot);
        g->you->held_by.id = 0;
        g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = intelligence;
        attack(g, monster, g->you);
        shed += was_said(g, "slips off");
        assert_true(!worn->greased ||
                    (!g->you->held_by.id && g->hero.attributes[ATTRIBUTE_INTELLIGENCE] == intelligence));
    }
    creature_remove(g, monster);
    return shed;
}

TEST(grease_repels_water_acid_and_grabs)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *mace = give(g, "mace");
    struct item *scroll = give(g, "scroll of identify");
    int lasted = 0;
    for (int i = 0; i < 200; i++) {
        mace->greased = scroll->greased = true;
        assert_false(erode(g, mace, i % 2 ? EROSION_RUST : EROSION_CORROSION));
        assert_false(wet_item(g, scroll));
        lasted += mace->greased + scroll->greased;
    }
    assert_in_range(lasted, 160, 240);
    assert_true(attacks_shed(g, "owlbear", "greased robe", SLOT_CLOAK) > 0);
    assert_true(attacks_shed(g, "python", "greased leather armor", SLOT_SUIT) > 0);
    assert_true(attacks_shed(g, "mind flayer", "greased helmet", SLOT_HELM) > 0);
    arena_free(g);
}

static int stays_dry_in_400(struct game *g, const char *container)
{
    int dry = 0;
    for (int i = 0; i < 400; i++) {
        start_over(g);
        struct item *scroll = give(g, "scroll of identify");
        if (container) {
            item_put_inside(g, scroll, give(g, container));
        }
        soak_pack(g, g->you);
        dry += scroll->kind == OBJECT_SCROLL_OF_IDENTIFY;
    }
    return dry;
}

TEST(soaking_ruins_paper_potions_and_iron)
{
    struct labels labels;
    struct game *g = arena_new(1, "@}\n", &labels);
    assert_in_range(stays_dry_in_400(g, NULL), 69, 131);
    assert_in_range(stays_dry_in_400(g, "sack"), 69, 131);
    assert_int_equal(stays_dry_in_400(g, "chest"), 400);
    assert_int_equal(stays_dry_in_400(g, "greased sack"), 400);
    assert_int_equal(stays_dry_in_400(g, "uncursed oilskin sack"), 400);
    assert_true(stays_dry_in_400(g, "cursed oilskin sack") < 400);
    change_luck(g, 10);
    assert_in_range(stays_dry_in_400(g, NULL), 269, 331);
    change_luck(g, -15);
    start_over(g);
    struct item *lamp = give(g, "lit oil lamp");
    struct item *book = give(g, "spellbook of sleep");
    struct item *speed = give(g, "potion of speed");
    struct item *acid = give(g, "potion of acid");
    struct item *mace = give(g, "uncursed mace");
    creature_move(g, g->you, step_toward(g->you->at, EAST));
    arrive(g, g->you);
    assert_true(!lamp->lit && speed->diluted && !item_present(acid) && mace->erosion == 1);
    assert_int_equal(book->kind, OBJECT_SPELLBOOK_OF_BLANK_PAPER);
    arena_check(g);
    arena_free(g);
}

/* Returns how many of 300 are lost, and leaves the most that one loss hurt. */
static int lost_to(struct game *g, enum element element, const char *description, int *worst)
{
    int lost = 0;
    *worst = 0;
    for (int i = 0; i < 300; i++) {
        start_over(g);
        struct item *item = give(g, description);
        damage_pack(g, g->you, element);
        lost += !item_present(item);
        *worst = max(*worst, HEALTH - g->you->hp.now);
    }
    return lost;
}

TEST(fire_cold_and_shock_destroy_carried_items)
{
    static const struct {
        enum element element;
        int die;
        const char *exposed, *safe;
    } cases[] = {
        {ELEMENT_FIRE, 6, "potion of confusion", "wand of cold"},
        {ELEMENT_FIRE, 1, "scroll of identify", "scroll of fire"},
        {ELEMENT_FIRE, 1, "spellbook of sleep", "spellbook of fireball"},
        {ELEMENT_COLD, 4, "potion of water", "potion of oil"},
        {ELEMENT_SHOCK, 0, "ring of stealth", "ring of shock resistance"},
        {ELEMENT_SHOCK, 10, "wand of fire", "wand of lightning"},
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int worst = 0;
        set_add(g->you->intrinsics, element_defs[cases[i].element].resisted_by);
        properties_refresh(g, g->you);
        assert_in_range(lost_to(g, cases[i].element, cases[i].exposed, &worst), 71, 129);
        assert_int_equal(worst, cases[i].die);
        assert_int_equal(lost_to(g, cases[i].element, cases[i].safe, &worst), 0);
    }
    assert_true(creature_has(g, g->you, PROP_CONFUSION));
    struct item *stack = give(g, "900 potions of water");
    struct item *bagged = item_put_inside(g, make_described(g, "50 potions of water"), give(g, "sack"));
    damage_pack(g, g->you, ELEMENT_COLD);
    assert_in_range(stack->count, 540, 660);
    assert_int_equal(bagged->count, 50);
    assert_true(was_said(g, "Some of your potions of water freeze and shatter!"));
    arena_free(g);
}

enum knock { THROWN, KICKED, DROPPED, KNOCKS };

static bool survives(struct game *g, struct item *item, enum knock knock, const struct item *watched)
{
    if (knock == THROWN) {
        throw_item(g, g->you, item, EAST);
    } else if (knock == KICKED) {
        item_put_on_floor(g, item, step_toward(g->you->at, EAST));
        kick_square(g, EAST);
    } else {
        item_detach(g, item);
        item_falls(g, g->you, item, g->you->at);
    }
    bool whole = item_present(watched);
    item_destroy(g, item);
    start_over(g);
    return whole;
}

TEST(fragile_objects_break_on_impact)
{
    static const char *const fragile[] = {"potion of fruit juice", "egg",   "cream pie", "melon",
                                          "expensive camera",      "mirror"};
    struct game *g = arena_new(1, NULL, NULL);
    int survivors = 0;
    for (int i = 0; i < 1800; i++) {
        struct item *item = give(g, fragile[i % COUNT_OF(fragile)]);
        survivors += survives(g, item, (enum knock)(i / COUNT_OF(fragile) % KNOCKS), item);
    }
    assert_in_range(survivors, 4, 34);
    for (enum knock knock = THROWN; knock < KNOCKS; knock++) {
        int broken = 0;
        for (int i = 0; i < 40; i++) {
            struct item *gem = give(g, "worthless piece of red glass");
            assert_true(survives(g, gem, knock, gem));
            struct item *bag = give(g, "bag of holding");
            assert_true(survives(g, bag, knock, item_put_inside(g, make_described(g, "potion of booze"), bag)));
            struct item *box = give(g, i % 2 ? "sack" : "large box");
            broken += !survives(g, box, knock, item_put_inside(g, make_described(g, "potion of booze"), box));
        }
        assert_in_range(broken, 3, 25);
    }
    arena_free(g);
}

/* The steps by which one curse worsens a pack of blessed things: the most, and in how many of 400 tries any. */
static int worst_curse(struct game *g, int *struck)
{
    const struct recipe curse = {.kind = EFFECT_CURSE_PACK};
    int worst = 0;
    *struck = 0;
    for (int i = 0; i < 400; i++) {
        EACH (item, item, &g->you->pack) {
            item->blessing = 1;
        }
        apply_recipe(g, &curse, 1, &(struct origin){0}, g->you);
        int steps = 0;
        EACH (item, item, &g->you->pack) {
            steps += 1 - item->blessing;
        }
        worst = max(worst, steps);
        *struck += steps > 0;
    }
    return worst;
}

static void grant(struct game *g, enum property property)
{
    set_add(g->you->intrinsics, property);
    properties_refresh(g, g->you);
}

TEST(inventory_curse_strikes_up_to_six_items)
{
    struct game *g = arena_new(1, NULL, NULL);
    int struck = 0;
    for (int i = 0; i < 12; i++) {
        give(g, "towel");
    }
    assert_int_equal(worst_curse(g, &struck), 6);
    assert_int_equal(struck, 400);
    grant(g, PROP_HALF_SPELL_DAMAGE);
    assert_int_equal(worst_curse(g, &struck), 3);
    g->you->intrinsics = (struct property_set){0};
    grant(g, PROP_MAGIC_RESISTANCE);
    assert_int_equal(worst_curse(g, &struck), 3);
    grant(g, PROP_HALF_SPELL_DAMAGE);
    assert_int_equal(worst_curse(g, &struck), 2);
    arena_give(g, g->you, "Magicbane", SLOT_WEAPON);
    worst_curse(g, &struck);
    assert_in_range(struck, 5, 36);
    start_over(g);
    give(g, "Excalibur");
    worst_curse(g, &struck);
    /* One try in five gets through, and there are one or two tries: 28 percent. */
    assert_in_range(struck, 80, 144);
    arena_free(g);
}
