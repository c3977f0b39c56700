/* Other games' settings. Those that only dress the screen, or ask for what is so anyway, deserve no complaint. */
#include "ui/settings/foreign.h"

#include "ui/settings/options.h"
#include "ui/settings/words.h"

#include <strings.h>

/* Each list is of names, parted by spaces. One `*` in a name stands for anything. */
static const char harmless_options[] =
    /* Other ports and terminals. */
    "align_message align_status ascii_map bios eight_bit_tty font_* fullscreen guicolor hicolor map_mode null "
    "player_selection popup_dialog preload_tiles rawio scroll_amount scroll_margin silent softkeyboard sound sounds "
    "soundlib splash_screen standout term_cols term_rows tile_* tiled_map toptenwin vary_msgcount video* vt_* "
    "windowborders windowcolors wraptext hilite_*_color petattr classic_status customcolors customsymbols "
    /* Symbols and ornaments that this game does without. */
    "effects traps objects warnings roguesymset sparkle dnethack_dungeon_colors menu_glyphs menu_objsyms show_obj_sym "
    "show_dgn_name showborn showvers versinfo showrealtime realtime realtime_format hpmon hp_notify hp_notify_fmt "
    "showdamage showbuc wizweight goldx cond_* artifact_descriptors force_artifact_names obscure_role_obj_names "
    "role_obj_names pokedex whatis_filter whatis_menu whatis_moveskip clicklook quick_farsight status_updates "
    "mention_decor mention_map accessiblemsg show_shop_prices "
    /* Menus and prompts have one form here. */
    "menustyle extmenu lootabc menu_*_page menu_*_all menu_search menu_tab_sep query_menu herecmd_menu sortdiscoveries "
    "sortvanquished scores paranoid_remove attack_mode quiver_fired fireassist pickup_stolen autounlock "
    /* Patterns of either kind are told apart by their look. */
    "*_regex "
    /* Pets of other games, and housekeeping. */
    "ratname monkeyname wolfname crocodilename parrotname lizardname spidername dragonname acoustics checkpoint "
    "checkspace help ignintr sanity_check suppress_alert travel verbose";

/* These would change the game, and cannot be thrown. */
static const char always_on[] = "bones fixinv";
static const char always_off[] = "blind deaf nudist pauper";

static const char path_options[] = "dumpfile";
static const char path_directives[] = "*dir levels wizkit sound *file *path";
static const char operators_directives[] = "wizards explorers shellers seeders replayers check_* maxplayers support "
                                           "recover genericusers livelog persmax entrymax pointsmin pers_is_uid";
static const char harmless_directives[] = "roguesymbols warnings effects traps objects graphics monstertemplate qt_*";

static const char fixed_symbols[] = "*corn *wall litcorr darkroom engr* water br*stair br*ladder *beam digbeam "
                                    "flashbeam boom* ss* sw_* expl* goodpos poisoncloud unexplored nothing "
                                    "strange_obj venom *_override invisible warn*";

static bool is_listed(const char *list, const char *name)
{
    size_t length = strlen(name);
    for (size_t size = 0; *list; list += size + (list[size] == ' ')) {
        size_t head = strcspn(list, "* ");
        size = head + strcspn(list + head, " ");
        size_t tail = size > head ? size - head - 1 : 0;
        bool fits = size > head ? length >= head + tail : length == size;
        if (fits && strncasecmp(list, name, head) == 0 &&
            strncasecmp(list + size - tail, name + length - tail, tail) == 0) {
            return true;
        }
    }
    return false;
}

bool option_is_foreign(const char *name)
{
    return is_listed(harmless_options, name) || is_listed(always_on, name) || is_listed(always_off, name) ||
           is_listed(path_options, name);
}

static void refuse_path(const char *name, struct text *error)
{
    add_quoted(error, name);
    text_add(error, " is ignored: options cannot name files");
}

bool foreign_option_set(const char *name, const char *value, struct text *error)
{
    if (is_listed(harmless_options, name)) {
        return true;
    }
    if (is_listed(path_options, name)) {
        refuse_path(name, error);
        return false;
    }
    bool on = false;
    if (!switch_option.read(&(struct option){.name = name}, value, &on, error)) {
        return false;
    }
    if (on != is_listed(always_on, name)) {
        text_format(error, "%s is always %s", name, on ? "off" : "on");
        return false;
    }
    return true;
}

/* The hazards among these are the business of `precautions`. A word with a hyphen arrives in two halves. */
bool is_foreign_word(const char *option, const char *word)
{
    return strcmp(option, "paranoid_confirmation") == 0 &&
           is_listed("bones wand break were change remove takeoff swim trap autoall", word);
}

bool foreign_directive(const char *name, struct text *error)
{
    if (is_listed(path_directives, name)) {
        refuse_path(name, error);
        return true;
    }
    if (is_listed(operators_directives, name)) {
        add_quoted(error, name);
        text_add(error, " is ignored: only the operator can set it");
        return true;
    }
    return is_listed(harmless_directives, name);
}

bool symbol_is_foreign(const char *name)
{
    return is_listed(fixed_symbols, name);
}
