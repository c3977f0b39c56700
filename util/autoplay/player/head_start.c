/* What a tour is given before its first step. These are its only commands of wizard mode. */
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/rites.h"

enum { FIGURINES = 5 };

static const char *const kit[] = {
    "blessed +5 shield of reflection",
    "blessed fireproof +5 cloak of protection",
    "blessed rustproof +5 gauntlets of power",
    "blessed greased rustproof +5 helm of telepathy",
    "blessed fireproof +5 water walking boots",
    "blessed amulet of magical breathing",
    "blessed ring of free action",
    "blessed ring of slow digestion",
    "blessed unicorn horn",
    "blessed rustproof +3 pick-axe",
    "blessed skeleton key",
    "6 blessed scrolls of remove curse",
    "8 blessed scrolls of magic mapping",
    "10 uncursed lembas wafers",
    "5000 gold pieces",
};

/* Whether the role frowns on the deed. */
static bool is_taboo(enum role role, enum deed deed)
{
    const struct deed_def *def = &deed_defs[deed];
    for (int i = 0; i < def->judgment_count; i++) {
        if (set_has(def->judgments[i].role, role) && def->judgments[i].exercise < 0) {
            return true;
        }
    }
    return false;
}

/*
 * The weapon is one that the role's code allows, and keen enough to fell a summoner before it has filled the level. A
 * Monk is only hindered by a suit.
 */
static void list_arms(const struct player *player, struct text *wishes)
{
    enum role role = player->scene.status.character.role;
    const struct item_view *own = worn_on(player, SLOT_WEAPON);
    const char *weapon = is_taboo(role, DEED_SHED_BLOOD) ? "Mjollnir" : "Grayswandir";
    weapon = own && is_taboo(role, DEED_FORSAKE_WEAPON) ? object_defs[own->kind].name : weapon;
    text_format(wishes, "blessed rustproof +25 %s\n", weapon);
    text_add(wishes, role == ROLE_MONK ? "" : "blessed +5 gray dragon scale mail\n");
}

static void list_props(const struct ritual *ritual, struct text *wishes)
{
    for (int i = 0; i < MOST_PROPS && ritual->props[i]; i++) {
        text_format(wishes, "%s\n", ritual->props[i]);
    }
    if (ritual_needs(ritual, AT_FOE)) {
        text_add(wishes, "blessed wand of create monster (0:99)\n");
    }
    if (ritual_needs(ritual, AT_PET)) {
        text_add(wishes, "blessed magic whistle\n");
        for (int i = 0; i < FIGURINES; i++) {
            text_format(wishes, "blessed figurine of a %s\n", species_name(VIGIL_PET));
        }
    }
}

static void list_wishes(struct player *player)
{
    list_arms(player, &player->wishes);
    for (int i = 0; i < COUNT_OF(kit); i++) {
        text_format(&player->wishes, "%s\n", kit[i]);
    }
    if (seeks_admission(player)) {
        list_props(ritual_of(player->scene.status.character.role), &player->wishes);
    }
    player->wishes_left = player->wishes.bytes;
}

bool take_head_start(struct player *player, const struct game *g)
{
    if (!player->touring || (player->wishes.bytes && !player->wishes_left)) {
        return false;
    }
    if (!player->wishes.bytes) {
        read_scene(&player->scene, g);
        list_wishes(player);
        player->fettered = role_defs[player->scene.status.character.role].punished;
        player->order = (struct intent){.command.kind = COMMAND_LEVEL_CHANGE, .words = "30"};
        return true;
    }
    const char *wish = strsep(&player->wishes_left, "\n");
    player->order = (struct intent){.command.kind = *wish ? COMMAND_WISH : COMMAND_IDENTIFY, .words = wish};
    return true;
}
