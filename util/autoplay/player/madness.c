/* The Tower of Madness: reading each level's hint, bringing on its trinsic, and making for the stairs while it lasts.
 */
#include "base/area.h"
#include "util/autoplay/player/habits.h"

enum { TURNS_FOR_A_TRINSIC = 2500, SURELY_TAINTED = 185, ROTTED_AWAY = 240, UNARMED_TURNS = 40, LONGEST_WAIT = 20 };

static habit eat_carrion, kick_wall;

static const struct recourse {
    enum object worn; /* first */
    enum command_kind command;
    enum object with;
    const char *words;
    bool unarmed; /* the weapon would slip, or would keep its head clear */
    habit *instead;
} recourses[TRINSIC_COUNT] = {
    [TRINSIC_BLINDNESS] = {.command = COMMAND_QUAFF, .with = OBJECT_POTION_OF_BLINDNESS},
    [TRINSIC_HALLUCINATION] = {.command = COMMAND_QUAFF, .with = OBJECT_POTION_OF_HALLUCINATION, .unarmed = true},
    [TRINSIC_CONFUSION] = {.command = COMMAND_QUAFF, .with = OBJECT_POTION_OF_CONFUSION},
    [TRINSIC_STUNNING] = {.command = COMMAND_EAT, .with = OBJECT_TIN},
    [TRINSIC_FOOD_POISONING] = {.instead = eat_carrion},
    [TRINSIC_MONSTER_DETECTION] = {.command = COMMAND_QUAFF, .with = OBJECT_POTION_OF_MONSTER_DETECTION},
    [TRINSIC_POLYMORPH] = {.worn = OBJECT_RING_OF_POLYMORPH_CONTROL,
                           .command = COMMAND_QUAFF,
                           .with = OBJECT_POTION_OF_POLYMORPH,
                           .words = "orc-captain"},
    [TRINSIC_FUMBLING] = {.worn = OBJECT_FUMBLE_BOOTS},
    [TRINSIC_DEAFNESS] = {.command = COMMAND_APPLY, .with = OBJECT_LEATHER_DRUM, .words = "mprovise"},
    [TRINSIC_LAMENESS] = {.instead = kick_wall},
    [TRINSIC_GREASINESS] = {.command = COMMAND_APPLY, .with = OBJECT_CAN_OF_GREASE, .unarmed = true},
    [TRINSIC_NAUSEA] = {.command = COMMAND_QUAFF, .with = OBJECT_POTION_OF_BLOOD},
    [TRINSIC_AGGRAVATION] = {.worn = OBJECT_RING_OF_AGGRAVATE_MONSTER},
};

void note_madness(struct player *player, const char *message)
{
    struct madness_notes *madness = &player->madness;
    for (enum trinsic trinsic = TRINSIC_NONE + 1; trinsic < TRINSIC_COUNT; trinsic++) {
        madness->hint = strstr(message, trinsic_defs[trinsic].hint) ? trinsic : madness->hint;
    }
    if (strstr(message, "more to this place") || strstr(message, "comes to its senses")) {
        madness->deluded = strstr(message, "more to this place") != NULL;
        madness->has_looked = false;
    }
}

static bool is_at_middle(const struct player *player)
{
    return player->scene.status.depth == shallowest_in(player, BRANCH_MADNESS) + least_levels_of(BRANCH_MADNESS) / 2;
}

void take_stock_of_madness(struct player *player, const struct notes *left)
{
    struct madness_notes *madness = &player->madness;
    if (player->scene.status.branch != BRANCH_MADNESS) {
        return;
    }
    madness->entered_from = left->branch == BRANCH_MADNESS ? madness->entered_from : left->branch;
    if (side_trip_of(player) != BRANCH_MADNESS) {
        return;
    }
    bool bottom_known = madness->stage == HALF_MAD;
    if (is_at_middle(player) && bottom_known == (madness->entered_from != branch_defs[BRANCH_MADNESS].parent)) {
        madness->stage++;
    } else if (player->notes->turns > TURNS_FOR_A_TRINSIC) {
        madness->stage = SOBERED;
    }
}

static bool is_at_work(const struct player *player)
{
    return player->scene.status.branch == BRANCH_MADNESS && side_trip_of(player) == BRANCH_MADNESS;
}

enum object costume_for_madness(const struct player *player)
{
    return is_at_work(player) ? recourses[player->madness.hint].worn : OBJECT_NONE;
}

/* Something has to be killed, and then left to ripen. */
static bool eat_carrion(struct player *player)
{
    int age = turn_now(player) - player->struck_on;
    const struct creature_view *foe = nearest_threat(player, MAP_WIDTH);
    if (foe) {
        return fight(player) || head_for_square(player, foe->at, BOLD, MAP_SQUARES);
    }
    if (square_at(player, player->quarry.at)->item != CLASS_FOOD || age > ROTTED_AWAY) {
        return order_with(player, COMMAND_ZAP, OBJECT_WAND_OF_CREATE_MONSTER);
    }
    if (head_for_square(player, player->quarry.at, BOLD, MAP_SQUARES) || age < SURELY_TAINTED) {
        return !same_pos(player->quarry.at, player->scene.at) ||
               order_search(player, min(SURELY_TAINTED - age, LONGEST_WAIT));
    }
    player->struck_on -= ROTTED_AWAY;
    order_command(player, COMMAND_EAT);
    player->order.consents = true;
    return true;
}

static bool kick_wall(struct player *player)
{
    EACH_COMPASS_POINT (way) {
        if (square_at(player, step_toward(player->scene.at, way))->terrain == TERRAIN_WALL) {
            return order_aimed(player, COMMAND_KICK, way);
        }
    }
    struct area walls = squares_with(player, TERRAIN_WALL, TERRAIN_WALL);
    walls = area_grown(&walls, DIRECTION_NONE);
    return head_for(player, &walls, BOLD, MAP_SQUARES);
}

static bool bring_on_trinsic(struct player *player)
{
    const struct recourse *recourse = &recourses[player->madness.hint];
    if (recourse->worn && !is_wearing(player, recourse->worn)) {
        return carried_kind(player, recourse->worn) ? dress_for_the_place(player) : unstow(player, recourse->worn);
    }
    if (recourse->unarmed) {
        player->unarmed_until = turn_now(player) + UNARMED_TURNS;
    }
    if (recourse->unarmed && worn_on(player, SLOT_WEAPON)) {
        player->order = (struct intent){.command.kind = COMMAND_WIELD, .bare_handed = true};
        return true;
    }
    if (recourse->instead) {
        return recourse->instead(player);
    }
    if (!recourse->with || !order_with(player, recourse->command, recourse->with)) {
        return false;
    }
    player->order.words = player->order.stores ? player->order.words : recourse->words;
    player->order.consents = player->order.bare_handed = true;
    return true;
}

/* The hint is on the stairs or beside them. */
static bool read_hint(struct player *player)
{
    struct area stairs = squares_with(player, TERRAIN_UP_STAIRS, TERRAIN_DOWN_STAIRS);
    struct area around = area_without(area_grown(&stairs, DIRECTION_NONE), &player->notes->examined);
    if (area_has(&around, player->scene.at)) {
        area_add(&player->notes->examined, player->scene.at);
        return order_command(player, COMMAND_LOOK);
    }
    return head_for(player, &around, BOLD, MAP_SQUARES);
}

static bool make_for_stairs(struct player *player)
{
    if (head_for_stairs(player, RECKLESS)) {
        return true;
    }
    if (!player->madness.has_looked && order_with(player, COMMAND_READ, OBJECT_SCROLL_OF_MAGIC_MAPPING)) {
        player->madness.has_looked = player->order.command.kind == COMMAND_READ;
        return true;
    }
    return patrol(player, RECKLESS);
}

bool court_madness(struct player *player)
{
    if (!is_at_work(player) || player->scene.swallowed) {
        return false;
    }
    if (player->madness.deluded) {
        return make_for_stairs(player);
    }
    bool ailing = is_reeling(player) || suffers(player, CONDITION_BLIND) || suffers(player, CONDITION_HALLUCINATING) ||
                  suffers(player, CONDITION_FOOD_POISONED);
    if (ailing || eat(player) || head_for_stairs(player, BOLD)) {
        return !ailing;
    }
    if (player->madness.hint ? bring_on_trinsic(player) : read_hint(player)) {
        return true;
    }
    player->madness.stage = SOBERED;
    return false;
}
