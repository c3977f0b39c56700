/* Repeating the role's ritual until the alignment record will do: a tour stays put for it, and a pilgrim does not. */
#include "base/area.h"
#include "content/tales.h"
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/rites.h"
#include "util/autoplay/player/route.h"

/* Four devotions between two checks of the record make a gain all but certain. */
enum { BETWEEN_DEVOTIONS = 100, BETWEEN_ATTEMPTS = 3, LONGEST_REST = 50, UNDISTURBED_RANGE = 2 };
enum { FRUITLESS_TURNS_AT_MOST = 2000, LEAST_SPELL_ENERGY = 5 };
/* A pilgrim takes less trouble: two devotions to a check. */
enum { BETWEEN_PILGRIMS_DEVOTIONS = 200, PILGRIMS_PATIENCE = 150 };

static const struct ritual *ritual_for(const struct player *player)
{
    return ritual_of(player->scene.status.character.role);
}

/* A pet cannot wait so long between meals. */
static int pace_of(const struct player *player)
{
    bool leisurely = player->plan.manner && !ritual_needs(ritual_for(player), AT_PET);
    return leisurely ? BETWEEN_PILGRIMS_DEVOTIONS : BETWEEN_DEVOTIONS;
}

static int gains_needed(const struct player *player)
{
    return (player->plan.manner ? piety_defs[PIETY_PIOUSLY].least : piety_asked(quest_of(player))) - STARTING_RECORD;
}

bool seeks_piety(const struct player *player)
{
    return seeks_admission(player) || player->plan.manner == MANNER_DEVOUT;
}

static bool is_keeping_vigil(const struct player *player)
{
    return seeks_piety(player) && player->vigil.gains < gains_needed(player) && !player->vigil.over;
}

const struct notes *box_left_on(const struct player *player)
{
    return is_keeping_vigil(player) && player->vigil.box_level != player->notes ? player->vigil.box_level : NULL;
}

void note_rebuke(struct player *player)
{
    player->vigil.gains = min(player->vigil.gains, gains_needed(player) - 1);
    player->vigil.over = false;
}

/* The judgment of its devotion that a message gives, if any. */
static const struct judgment *approval_in(const struct player *player, const char *message)
{
    const struct deed_def *def = &deed_defs[ritual_for(player)->devotion];
    for (int i = 0; i < def->judgment_count; i++) {
        if (def->judgments[i].exercise > 0 && strstr(message, def->judgments[i].says)) {
            return &def->judgments[i];
        }
    }
    return NULL;
}

/* What the deed that a message tells of has taken from the record, where that is a plain figure. */
static int loss_told_by(const char *message)
{
    for (const struct deed_def *def = deed_defs; def < deed_defs + DEED_COUNT; def++) {
        for (const struct judgment *judgment = def->judgments; judgment < def->judgments + def->judgment_count;
             judgment++) {
            if (judgment->record < 0 && strcmp(message, judgment->says) == 0) {
                return -judgment->record;
            }
        }
    }
    return strstr(message, "losing your way") != NULL;
}

void note_devotion(struct player *player, const char *message)
{
    struct vigil_notes *vigil = &player->vigil;
    if (!is_keeping_vigil(player) && player->plan.manner != MANNER_DEVOUT) {
        return;
    }
    vigil->gains += strstr(message, "surer of your path") ? 1 : -loss_told_by(message);
    const struct judgment *approval = approval_in(player, message);
    if (approval) {
        struct status_view now;
        view_status(player->scene.g, &now);
        vigil->due_on = now.turn + max(pace_of(player), approval->interval);
        vigil->attempts = 0;
        player->notes->turns_lost = 0;
    }
}

bool is_needed_for_ritual(const struct player *player, enum object kind)
{
    for (int i = 0; kind && is_keeping_vigil(player) && i < MOST_GESTURES; i++) {
        if (ritual_for(player)->gestures[i].with == kind) {
            return true;
        }
    }
    return false;
}

bool hinders_ritual(const struct player *player, enum slot slot)
{
    return (slot == SLOT_SHIELD || slot == SLOT_HELM) && is_keeping_vigil(player) &&
           ritual_uses(ritual_for(player), COMMAND_CAST);
}

static bool is_bare_floor(const struct player *player, struct pos at)
{
    const struct square_view *square = square_at(player, at);
    return square->terrain == TERRAIN_FLOOR && !square->item && !square->trap;
}

static bool is_target(const struct player *player, enum target target, struct pos at)
{
    struct creature_view creature;
    bool occupied = on_map(at) && view_creature_at(player->scene.g, at, &creature);
    enum terrain terrain = square_at(player, at)->terrain;
    switch (target) {
    case AT_FLOOR:
        return !occupied && terrain == TERRAIN_FLOOR;
    case AT_ROCK:
        return on_map(at) && (terrain == TERRAIN_ROCK || terrain == TERRAIN_WALL) && !is_shunned(player, at);
    case AT_PET:
        return occupied && creature.tame && creature.species == VIGIL_PET;
    default:
        return occupied && !creature.peaceful;
    }
}

/* DIRECTION_NONE if there is no such target. A pick is not swung slantwise, for such a gap may be too tight. */
static enum direction way_to(const struct player *player, enum target target, struct pos from)
{
    switch (target) {
    case AT_NOTHING:
    case AT_SELF:
        return DIRECTION_SELF;
    case AT_FEET:
        return is_bare_floor(player, from) ? DIRECTION_DOWN : DIRECTION_NONE;
    case AT_BOX:
        return player->vigil.box_level == player->notes && same_pos(from, player->vigil.box_at) ? DIRECTION_DOWN
                                                                                                : DIRECTION_NONE;
    default:
        break;
    }
    EACH_COMPASS_POINT (way) {
        struct pos at = step_toward(from, way);
        if ((target != AT_ROCK || at.x == from.x || at.y == from.y) && is_target(player, target, at)) {
            return way;
        }
    }
    return DIRECTION_NONE;
}

static bool head_for_target(struct player *player, enum target target)
{
    struct area places = {0};
    EACH_SQUARE (at) {
        area_add(&places, way_to(player, target, at) ? at : NOWHERE);
    }
    return head_for(player, &places, CAUTIOUS, MAP_SQUARES) || head_for(player, &places, BOLD, MAP_SQUARES);
}

static bool set_down_box(struct player *player)
{
    const struct item_view *box = carried_kind(player, OBJECT_LARGE_BOX);
    if (!box || !is_bare_floor(player, player->scene.at)) {
        return head_for_target(player, box ? AT_FEET : AT_BOX);
    }
    player->vigil.box_level = player->notes;
    player->vigil.box_at = player->scene.at;
    return order_use(player, COMMAND_DROP, box, DIRECTION_NONE);
}

/* A pet that is whistled for may land on any trap nearby. */
static bool leave_traps(struct player *player)
{
    struct area traps = {0};
    EACH_SQUARE (at) {
        area_add(&traps, square_at(player, at)->trap ? at : NOWHERE);
    }
    traps = area_widened(traps, 2);
    struct area clear = area_without(squares_with(player, TERRAIN_FLOOR, TERRAIN_FLOOR), &traps);
    return area_has(&traps, player->scene.at) && (head_for(player, &clear, CAUTIOUS, MAP_SQUARES) || explore(player));
}

/* A whistle that brings nobody means that it is time for another figurine. */
static bool call_pet(struct player *player)
{
    const struct item_view *whistle = carried_kind(player, OBJECT_MAGIC_WHISTLE);
    enum direction room = way_to(player, AT_FLOOR, player->scene.at);
    bool about = false;
    EACH_CREATURE (creature, player) {
        about |= creature->tame && creature->species == VIGIL_PET;
    }
    if (!room) {
        return head_for_target(player, AT_FLOOR);
    }
    if (whistle && (about || player->order.item.id != whistle->self.id)) {
        return order_use(player, COMMAND_APPLY, whistle, DIRECTION_NONE);
    }
    return order_use(player, COMMAND_APPLY, carried_kind(player, OBJECT_FIGURINE), room);
}

bool gather_pets(struct player *player)
{
    const struct item_view *whistle = carried_kind(player, OBJECT_MAGIC_WHISTLE);
    return player->plan.manner && whistle && player->order.item.id != whistle->self.id &&
           order_use(player, COMMAND_APPLY, whistle, DIRECTION_NONE);
}

static bool come_by(struct player *player, enum target target)
{
    switch (target) {
    case AT_BOX:
        return set_down_box(player);
    case AT_PET:
        return leave_traps(player) || call_pet(player);
    case AT_FOE:
        return !nearest_threat(player, UNDISTURBED_RANGE) &&
               order_use(player, COMMAND_ZAP, carried_kind(player, OBJECT_WAND_OF_CREATE_MONSTER), DIRECTION_NONE);
    default:
        return head_for_target(player, target);
    }
}

static bool make_gesture(struct player *player, const struct gesture *gesture, enum direction aim)
{
    const struct item_view *prop = gesture->with ? carried_kind(player, gesture->with) : NULL;
    if (!gesture->command || (gesture->with && !prop) || (gesture->remedial && player->vigil.attempts <= 1)) {
        return false;
    }
    player->order = (struct intent){
        .command = {gesture->command, gesture->command == COMMAND_FIGHT ? aim : DIRECTION_NONE, .no_pickup = true},
        .item = prop ? prop->self : (struct item_ref){0},
        .aim = aim,
        .words = gesture->words,
    };
    return true;
}

static bool is_due(const struct player *player)
{
    const struct vigil_notes *vigil = &player->vigil;
    bool spent = ritual_uses(ritual_for(player), COMMAND_CAST) && player->scene.status.energy < LEAST_SPELL_ENERGY;
    return vigil->gestures_made > 0 ||
           (!spent && turn_now(player) >= max(vigil->due_on, vigil->attempted_on + BETWEEN_ATTEMPTS));
}

static bool go_on_with_ritual(struct player *player)
{
    struct vigil_notes *vigil = &player->vigil;
    while (is_due(player)) {
        const struct gesture *gesture = &ritual_for(player)->gestures[vigil->gestures_made];
        enum direction aim = way_to(player, gesture->at, player->scene.at);
        if (!aim) {
            return come_by(player, gesture->at);
        }
        vigil->attempts += vigil->gestures_made == 0;
        vigil->attempted_on = turn_now(player);
        bool made = make_gesture(player, gesture, aim);
        vigil->gestures_made = (vigil->gestures_made + 1) % MOST_GESTURES;
        if (made) {
            return true;
        }
    }
    return false;
}

bool use_foe_for_ritual(struct player *player)
{
    return is_keeping_vigil(player) && ritual_needs(ritual_for(player), AT_FOE) &&
           way_to(player, AT_FOE, player->scene.at) && go_on_with_ritual(player);
}

static bool take_up_box(struct player *player)
{
    struct vigil_notes *vigil = &player->vigil;
    if (vigil->box_level != player->notes) {
        return false;
    }
    if (head_for_square(player, vigil->box_at, BOLD, MAP_SQUARES)) {
        return true;
    }
    vigil->box_level = NULL;
    return order_command(player, COMMAND_PICKUP);
}

/* A devotion that cannot be made here is put off until the next is due. */
static bool worship_in_passing(struct player *player)
{
    struct vigil_notes *vigil = &player->vigil;
    if (turn_now(player) > vigil->due_on + PILGRIMS_PATIENCE) {
        vigil->due_on += PILGRIMS_PATIENCE + pace_of(player);
        vigil->gestures_made = 0;
    }
    if (!is_keeping_vigil(player) || (turn_now(player) < vigil->due_on && vigil->gestures_made == 0)) {
        return take_up_box(player);
    }
    return go_on_with_ritual(player) || (turn_now(player) >= vigil->due_on && order_search(player, 1));
}

bool perform_devotions(struct player *player)
{
    struct vigil_notes *vigil = &player->vigil;
    if (player->plan.manner) {
        return !box_left_on(player) && worship_in_passing(player);
    }
    if (!is_keeping_vigil(player) || box_left_on(player)) {
        vigil->over = !is_keeping_vigil(player);
        vigil->due_on = turn_now(player);
        return false;
    }
    if (turn_now(player) > vigil->due_on + FRUITLESS_TURNS_AT_MOST) {
        player->plan.by_force = means_to_ascend(player);
        return !player->plan.by_force && give_up(player, "could not perform its devotions");
    }
    EACH_BELONGING (item, player) {
        if (hinders_ritual(player, item->slot) && !item->cursed) {
            return order_use(player, COMMAND_TAKE_OFF, item, DIRECTION_NONE);
        }
    }
    const struct creature_view *foe = nearest_threat(player, UNDISTURBED_RANGE);
    return (foe && head_for_square(player, foe->at, CAUTIOUS, UNDISTURBED_RANGE)) || go_on_with_ritual(player) ||
           order_search(player, clamp(vigil->due_on - turn_now(player), 1, LONGEST_REST));
}
