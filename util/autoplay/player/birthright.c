/* The least that some roles and races must know in order to live, all of which their help tells them. */
#include "util/autoplay/player/habits.h"

enum {
    BETWEEN_BINDINGS = 20,
    TURNS_TO_TAKE_BALL = 20,
    BETWEEN_POWERS = 26,
    HURT_PERCENT = 60,
    DARKNESS_ENERGY = 10,
    WARY_RANGE = 4
};

static bool order_from_menu(struct player *player, enum command_kind command, const char *row, enum direction aim)
{
    player->order = (struct intent){.command.kind = command, .words = row, .aim = aim};
    return true;
}

static bool has_role_gift(const struct player *player, enum property property)
{
    const struct role_def *role = role_of(player);
    for (int i = 0; i < role->gain_count; i++) {
        if (set_has(role->gains[i].property, property)) {
            return true;
        }
    }
    return false;
}

bool fights_unarmored(const struct player *player)
{
    return !player->touring && has_role_gift(player, PROP_POISE);
}

void note_birthright(struct player *player, const char *message)
{
    struct birthright *own = &player->birthright;
    own->dazzled = strstr(message, "The light blinds you") || (own->dazzled && !strstr(message, "Your eyes recover"));
    own->possessed = strstr(message, spirit_defs[SPIRIT_BUER].arrives) ||
                     (own->possessed && !strstr(message, "You part with") && !strstr(message, "torn out of you"));
    own->seal_drawn = strstr(message, "You finish the seal") ? player->order.aim : own->seal_drawn;
}

static enum direction way_to_bare_floor(const struct player *player)
{
    EACH_COMPASS_POINT (way) {
        struct pos at = step_toward(player->scene.at, way);
        struct creature_view occupant;
        if (square_at(player, at)->terrain == TERRAIN_FLOOR && !view_creature_at(player->scene.g, at, &occupant)) {
            return way;
        }
    }
    return DIRECTION_NONE;
}

/* Buer, who heals, is the one spirit that every Binder knows. */
bool invite_spirit(struct player *player)
{
    struct birthright *own = &player->birthright;
    enum direction drawn = own->seal_drawn;
    own->seal_drawn = DIRECTION_NONE;
    if (player->touring || own->possessed || !has_role_gift(player, PROP_SPIRIT_BINDING)) {
        return false;
    }
    if (drawn) {
        return order_aimed(player, COMMAND_CHAT, drawn);
    }
    enum direction way = way_to_bare_floor(player);
    if (!way || turn_now(player) < own->next_binding || nearest_threat(player, WARY_RANGE)) {
        return false;
    }
    own->next_binding = turn_now(player) + BETWEEN_BINDINGS;
    return order_from_menu(player, COMMAND_SEAL, spirit_defs[SPIRIT_BUER].name, way);
}

bool call_on_spirit(struct player *player)
{
    struct birthright *own = &player->birthright;
    if (player->touring || !own->possessed || health_percent(player) > HURT_PERCENT ||
        turn_now(player) < own->next_power) {
        return false;
    }
    own->next_power = turn_now(player) + BETWEEN_POWERS;
    return order_from_menu(player, COMMAND_POWER, spirit_defs[SPIRIT_BUER].name, DIRECTION_SELF);
}

/* It crosses a quiet room by touch, and keeps its energy for when it is attacked. */
bool escape_glare(struct player *player)
{
    bool beset = player->hurt_on + 1 >= turn_now(player) || nearest_threat(player, 1);
    return player->birthright.dazzled && beset && player->scene.status.energy >= DARKNESS_ENERGY &&
           order_from_menu(player, COMMAND_ABILITY, "Call darkness", DIRECTION_NONE);
}

/* A Madman works out of the straitjacket, and a Convict steps back onto the ball to take it up as a weapon. */
bool slip_bonds(struct player *player)
{
    if (player->touring) {
        return false;
    }
    if (is_wearing(player, OBJECT_STRAITJACKET)) {
        return order_from_menu(player, COMMAND_ABILITY, "Wriggle free", DIRECTION_NONE);
    }
    EACH_COMPASS_POINT (way) {
        struct pos at = step_toward(player->scene.at, way);
        if (role_of(player)->fetters && square_at(player, at)->item == CLASS_BALL &&
            player->scene.status.load < LOAD_BURDENED && turn_now(player) < TURNS_TO_TAKE_BALL) {
            return head_for_square(player, at, CAUTIOUS, 1);
        }
    }
    return false;
}

bool feed_strangely(struct player *player)
{
    switch (diet_of(player)) {
    case SUSTENANCE_BLOOD:
        return order_use(player, COMMAND_QUAFF, carried_kind(player, OBJECT_POTION_OF_BLOOD), DIRECTION_NONE);
    case SUSTENANCE_SPRING:
        return order_from_menu(player, COMMAND_ABILITY, "Wind your spring", DIRECTION_NONE);
    default:
        return false;
    }
}
