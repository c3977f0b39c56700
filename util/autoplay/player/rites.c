/* One devotion of dat/callings.def for each role, chosen because it can be repeated on the spot. */
#include "util/autoplay/player/rites.h"

static const struct ritual digging = {DEED_EXCAVATE,
                                      .gestures = {{COMMAND_APPLY, .at = AT_ROCK, .with = OBJECT_PICK_AXE}}};

static const struct ritual carving = {DEED_CARVE,
                                      .gestures = {{COMMAND_ENGRAVE, .with = OBJECT_ATHAME, .words = "Still here."}},
                                      .props = {"blessed rustproof +0 athame"}};

static const struct ritual sitting = {DEED_MEDITATE, .gestures = {{COMMAND_SIT, .at = AT_FEET}}};

/* No key will mend a broken lock. */
static const struct ritual forcing = {
    DEED_FORCE_ENTRY,
    .gestures = {{COMMAND_ZAP, .at = AT_BOX, .with = OBJECT_WAND_OF_LOCKING}, {COMMAND_FORCE, .at = AT_BOX}},
    .props = {"uncursed large box", "blessed wand of locking (0:99)"}};

static const struct ritual picking = {DEED_PICK_LOCK,
                                      .gestures = {{COMMAND_APPLY, .at = AT_BOX, .with = OBJECT_SKELETON_KEY}},
                                      .props = {"uncursed large box"}};

static const struct ritual binding = {DEED_USE_POWER,
                                      .gestures = {{COMMAND_SEAL, .at = AT_FLOOR, .words = "Buer", .remedial = true},
                                                   {COMMAND_CHAT, .at = AT_FLOOR, .remedial = true},
                                                   {COMMAND_POWER, .at = AT_SELF, .words = "Buer"}}};

/* A lizard is always fresh, and hardly filling. */
static const struct ritual feasting = {DEED_EAT_FRESH_KILL, .gestures = {{COMMAND_EAT, .with = OBJECT_CORPSE}},
                                       .props = {"45 uncursed lizard corpses"}};

/* A practice has to find its patients somewhere. The apple is by way of apology. */
static const struct ritual doctoring = {
    DEED_HEAL_FRIEND,
    .gestures = {{COMMAND_ZAP, .at = AT_PET, .with = OBJECT_WAND_OF_STRIKING, .remedial = true},
                 {COMMAND_CAST, .at = AT_PET, .words = "healing"},
                 {COMMAND_THROW, .at = AT_PET, .with = OBJECT_APPLE}},
    .props = {"blessed wand of striking (0:99)", "99 uncursed apples"}};

static const struct ritual cutting = {DEED_PERFECT_CUT,
                                      .gestures = {{COMMAND_WAIT, .at = AT_FOE}, {COMMAND_FIGHT, .at = AT_FOE}}};

static const struct ritual feeding = {DEED_FEED_PET, .gestures = {{COMMAND_THROW, .at = AT_PET, .with = OBJECT_APPLE}},
                                      .props = {"70 uncursed apples"}};

static const struct ritual turning = {DEED_REBUKE_UNDEAD, .gestures = {{.command = COMMAND_TURN}}};

static const struct ritual snapping = {DEED_PHOTOGRAPH,
                                       .gestures = {{COMMAND_APPLY, .at = AT_FOE, .with = OBJECT_EXPENSIVE_CAMERA}},
                                       .props = {"blessed expensive camera (0:99)"}};

/* The audience has to eat. */
static const struct ritual rallying = {
    DEED_MOVE_AUDIENCE,
    .gestures = {{COMMAND_APPLY, .at = AT_PET, .with = OBJECT_TOOLED_HORN, .words = "Rally"},
                 {COMMAND_THROW, .at = AT_PET, .with = OBJECT_APPLE}},
    .props = {"blessed tooled horn", "70 uncursed apples"}};

static const struct ritual molding = {
    DEED_CAST_BULLETS,
    .gestures = {{COMMAND_APPLY, .with = OBJECT_NIGHTMARES_BULLET_MOLD}, {COMMAND_DROP, .with = OBJECT_BLOOD_BULLET}}};

static const struct ritual casting = {DEED_CAST_SPELL,
                                      .gestures = {{COMMAND_CAST, .at = AT_FEET, .words = "force bolt"}}};

static const struct ritual *const rituals[ROLE_COUNT] = {
    [ROLE_ANACHRONONAUT] = &carving, [ROLE_ARCHEOLOGIST] = &digging,  [ROLE_BARBARIAN] = &forcing,
    [ROLE_BINDER] = &binding,        [ROLE_CAVEMAN] = &feasting,      [ROLE_CONVICT] = &carving,
    [ROLE_HEALER] = &doctoring,      [ROLE_KENSEI] = &cutting,        [ROLE_KNIGHT] = &feeding,
    [ROLE_MADMAN] = &carving,        [ROLE_MONK] = &sitting,          [ROLE_NOBLE] = &feeding,
    [ROLE_PIRATE] = &forcing,        [ROLE_PRIEST] = &turning,        [ROLE_RANGER] = &feeding,
    [ROLE_ROGUE] = &picking,         [ROLE_SAMURAI] = &sitting,       [ROLE_TOURIST] = &snapping,
    [ROLE_TROUBADOUR] = &rallying,   [ROLE_UNDEAD_HUNTER] = &molding, [ROLE_VALKYRIE] = &carving,
    [ROLE_WIZARD] = &casting,
};

const struct ritual *ritual_of(enum role role)
{
    static const struct ritual none;
    return rituals[role] ? rituals[role] : &none;
}

bool ritual_needs(const struct ritual *ritual, enum target target)
{
    for (int i = 0; i < MOST_GESTURES; i++) {
        if (ritual->gestures[i].at == target) {
            return true;
        }
    }
    return false;
}

bool ritual_uses(const struct ritual *ritual, enum command_kind command)
{
    for (int i = 0; i < MOST_GESTURES; i++) {
        if (ritual->gestures[i].command == command) {
            return true;
        }
    }
    return false;
}
