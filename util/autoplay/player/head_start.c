/* What a tour is given before its first step. These are its only commands of wizard mode. */
#include "util/autoplay/player/habits.h"
#include "util/autoplay/player/rites.h"

enum { FIGURINES = 5, PILGRIMS_FIGURINES = 7 };

static const char *const kit[] = {
    "blessed +5 shield of reflection",
    "blessed +5 salamander cloak",
    "blessed fireproof +5 insulating gloves",
    "blessed greased rustproof +5 helm of telepathy",
    "blessed fireproof +5 water walking boots",
    "blessed amulet versus curses",
    "blessed amulet of magical breathing",
    "blessed ring of free action",
    "blessed +60 ring of increase damage",
    "blessed unicorn horn",
    "blessed rustproof +3 pick-axe",
    "blessed magic lamp",
    "blessed wand of secret door detection (0:99)",
};

/* These go into the bag one kind at a time, since nobody could lift them all. */
static const struct store {
    enum detour detour; /* that it is only for, if any */
    enum object kind;
    const char *wish;
    bool for_pilgrims; /* alone */
} stores[] = {
    {.kind = OBJECT_SCROLL_OF_REMOVE_CURSE, .wish = "20 blessed scrolls of remove curse"},
    {.kind = OBJECT_POTION_OF_GAIN_ABILITY, .wish = "10 blessed potions of gain ability"},
    {.kind = OBJECT_POTION_OF_FULL_HEALING, .wish = "25 blessed potions of full healing"},
    {.kind = OBJECT_POTION_OF_FULL_HEALING, .wish = "25 blessed potions of full healing"},
    {.kind = OBJECT_SCROLL_OF_GENOCIDE, .wish = "8 blessed scrolls of genocide"},
    {.kind = OBJECT_GOLD_PIECE, .wish = "45000 gold pieces"},
    {.kind = OBJECT_SCROLL_OF_MAGIC_MAPPING, .wish = "50 blessed scrolls of magic mapping"},
    {.kind = OBJECT_SCROLL_OF_IDENTIFY, .wish = "4 blessed scrolls of identify"},
    {.kind = OBJECT_SCROLL_OF_GOLD_DETECTION, .wish = "8 cursed scrolls of gold detection"},
    {.kind = OBJECT_POTION_OF_OBJECT_DETECTION, .wish = "3 blessed potions of object detection"},
    {.kind = OBJECT_SPRIG_OF_WOLFSBANE, .wish = "8 uncursed sprigs of wolfsbane"},
    {.kind = OBJECT_WAND_OF_SPEED_MONSTER, .wish = "blessed wand of speed monster (0:8)"},
    {.kind = OBJECT_LONG_CANDLE, .wish = "14 uncursed long candles"},
    {.kind = OBJECT_SILVER_SABER, .wish = "blessed +60 silver saber"},
    {.kind = OBJECT_SILVER_SABER, .wish = "blessed +60 silver saber"},
    {.kind = OBJECT_RING_OF_INCREASE_DAMAGE, .wish = "uncursed +60 ring of increase damage"},
    {.kind = OBJECT_RING_OF_INCREASE_DAMAGE, .wish = "uncursed +60 ring of increase damage"},
    {.kind = OBJECT_RING_OF_INCREASE_DAMAGE, .wish = "uncursed +60 ring of increase damage"},
    {.kind = OBJECT_PICK_AXE, .wish = "uncursed rustproof +3 pick-axe"},
    {.kind = OBJECT_LEMBAS_WAFER, .wish = "40 uncursed lembas wafers"},
    {.kind = OBJECT_AMULET_VERSUS_CURSES, .wish = "uncursed amulet versus curses"},
    {.kind = OBJECT_AMULET_OF_MAGICAL_BREATHING, .wish = "uncursed amulet of magical breathing"},
    {.kind = OBJECT_WATER_WALKING_BOOTS, .wish = "uncursed fireproof +5 water walking boots"},
    {.kind = OBJECT_SALAMANDER_CLOAK, .wish = "uncursed +5 salamander cloak"},
    {.kind = OBJECT_GRAY_DRAGON_SCALE_MAIL, .wish = "uncursed +5 gray dragon scale mail"},
    {.kind = OBJECT_UNICORN_HORN, .wish = "uncursed unicorn horn"},
    {.kind = OBJECT_POTION_OF_GAIN_LEVEL, .wish = "10 uncursed potions of gain level", .for_pilgrims = true},
    {DETOUR_MADNESS, OBJECT_POTION_OF_BLINDNESS, .wish = "2 uncursed potions of blindness"},
    {DETOUR_MADNESS, OBJECT_POTION_OF_HALLUCINATION, .wish = "2 uncursed potions of hallucination"},
    {DETOUR_MADNESS, OBJECT_POTION_OF_CONFUSION, .wish = "6 uncursed potions of confusion"},
    {DETOUR_MADNESS, OBJECT_POTION_OF_MONSTER_DETECTION, .wish = "2 blessed potions of monster detection"},
    {DETOUR_MADNESS, OBJECT_POTION_OF_POLYMORPH, .wish = "2 uncursed potions of polymorph"},
    {DETOUR_MADNESS, OBJECT_POTION_OF_BLOOD, .wish = "6 uncursed potions of blood"},
    {DETOUR_MADNESS, OBJECT_TIN, .wish = "6 blessed tins of giant bat meat"},
    {DETOUR_MADNESS, OBJECT_RING_OF_POLYMORPH_CONTROL, .wish = "blessed ring of polymorph control"},
    {DETOUR_MADNESS, OBJECT_RING_OF_AGGRAVATE_MONSTER, .wish = "blessed ring of aggravate monster"},
    {DETOUR_MADNESS, OBJECT_FUMBLE_BOOTS, .wish = "blessed +0 fumble boots"},
    {DETOUR_MADNESS, OBJECT_LEATHER_DRUM, .wish = "blessed leather drum"},
    {DETOUR_MADNESS, OBJECT_CAN_OF_GREASE, .wish = "blessed can of grease (0:25)"},
    {DETOUR_MADNESS, OBJECT_WAND_OF_CREATE_MONSTER, .wish = "uncursed wand of create monster (0:40)"},
};

/* What the scrolls of genocide are for: the classes that would take the head start away again. */
static const char *const spoilers[] = {"L", "R", "U", "V", "W", "a", "h", "n"};

/*
 * The weapon is one that the role's code allows, and keen enough to fell a summoner before it has filled the level. A
 * Monk is only hindered by a suit. A wayward pilgrim has a blade whatever its code, and kicks doors for want of a key.
 */
static void list_arms(const struct player *player, struct text *wishes)
{
    enum role role = player->scene.status.character.role;
    const struct item_view *own = worn_on(player, SLOT_WEAPON);
    const char *weapon = is_taboo(role, DEED_SHED_BLOOD) ? "Mjollnir" : "Grayswandir";
    weapon = own && is_taboo(role, DEED_FORSAKE_WEAPON) ? object_defs[own->kind].name : weapon;
    weapon = player->plan.manner == MANNER_WAYWARD ? "Grayswandir" : weapon;
    text_format(wishes, "blessed rustproof +60 %s\n", weapon);
    text_add(wishes, role == ROLE_MONK ? "" : "blessed +5 gray dragon scale mail\n");
}

static void list_props(const struct ritual *ritual, int figurines, struct text *wishes)
{
    for (int i = 0; i < MOST_PROPS && ritual->props[i]; i++) {
        text_format(wishes, "%s\n", ritual->props[i]);
    }
    if (ritual_needs(ritual, AT_FOE)) {
        text_add(wishes, "blessed wand of create monster (0:99)\n");
    }
    if (ritual_needs(ritual, AT_PET)) {
        text_add(wishes, "blessed magic whistle\n");
        for (int i = 0; i < figurines; i++) {
            text_format(wishes, "blessed figurine of a %s\n", species_name(VIGIL_PET));
        }
    }
}

static void list_wishes(struct player *player)
{
    text_add(&player->wishes, "blessed bag of holding\nblessed oilskin sack\n");
    for (int i = 0; i < COUNT_OF(stores); i++) {
        if ((!stores[i].detour || stores[i].detour == player->plan.detour) &&
            (!stores[i].for_pilgrims || player->plan.manner)) {
            text_format(&player->wishes, "%s\n", stores[i].wish);
        }
    }
    list_arms(player, &player->wishes);
    for (int i = 0; i < COUNT_OF(kit); i++) {
        text_format(&player->wishes, "%s\n", kit[i]);
    }
    text_add(&player->wishes, player->plan.manner == MANNER_WAYWARD ? "" : "blessed skeleton key\n");
    if (seeks_piety(player)) {
        list_props(ritual_of(player->scene.status.character.role), player->plan.manner ? PILGRIMS_FIGURINES : FIGURINES,
                   &player->wishes);
    }
    player->wishes_left = player->wishes.bytes;
}

static enum object stored_kind(const char *wish)
{
    for (int i = 0; i < COUNT_OF(stores); i++) {
        if (strcmp(wish, stores[i].wish) == 0) {
            return stores[i].kind;
        }
    }
    return OBJECT_NONE;
}

/* What has just been wished for is identified, and then used if it does lasting good, or else put in the bag. */
static bool put_away(struct player *player, const struct game *g)
{
    enum object kind = player->unsorted;
    if (player->order.command.kind == COMMAND_WISH) {
        return order_command(player, COMMAND_IDENTIFY);
    }
    read_scene(&player->scene, g);
    const struct item_view *suit = worn_on(player, SLOT_SUIT);
    if (suit && suit->kind == OBJECT_STRAITJACKET) {
        return suit->cursed ? order_with(player, COMMAND_READ, OBJECT_SCROLL_OF_REMOVE_CURSE)
                            : order_use(player, COMMAND_TAKE_OFF, suit, DIRECTION_NONE);
    }
    if (kind == OBJECT_WAND_OF_SPEED_MONSTER && player->order.command.kind != COMMAND_ZAP) {
        return order_use(player, COMMAND_ZAP, carried_kind(player, kind), DIRECTION_SELF);
    }
    bool tonic = kind == OBJECT_POTION_OF_GAIN_ABILITY || kind == OBJECT_POTION_OF_FULL_HEALING;
    if (tonic && order_with(player, COMMAND_QUAFF, kind)) {
        return true;
    }
    const struct item_view *scrolls = kind == OBJECT_SCROLL_OF_GENOCIDE ? carried_kind(player, kind) : NULL;
    if (scrolls) {
        order_use(player, COMMAND_READ, scrolls, DIRECTION_NONE);
        const char *class = spoilers[scrolls->count % COUNT_OF(spoilers)];
        enum species own = race_defs[player->scene.status.character.race].species;
        player->order.words = *class == species_defs[own].symbol.symbol ? "none" : class;
        player->order.consents = true;
        return true;
    }
    player->unsorted = OBJECT_NONE;
    return stow(player, kind);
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
    }
    if (player->unsorted && put_away(player, g)) {
        return true;
    }
    const char *wish = strsep(&player->wishes_left, "\n");
    if (!*wish && !player->plan.manner && player->order.command.kind != COMMAND_LEVEL_CHANGE) {
        player->wishes_left = player->wishes.bytes + player->wishes.length;
        player->order = (struct intent){.command.kind = COMMAND_LEVEL_CHANGE, .words = "30"};
        return true;
    }
    player->unsorted = stored_kind(wish);
    player->order = (struct intent){.command.kind = *wish ? COMMAND_WISH : COMMAND_IDENTIFY, .words = wish};
    return true;
}
