/* The Binder's commands: drawing a seal, and using a spirit's power. */
#include "play/commands.h"
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/load.h"
#include "rules/role/binder.h"
#include "rules/role/rite.h"
#include "rules/role/spirit_powers.h"
#include "sense/ask.h"
#include "sense/narrate.h"

#include <string.h>

enum { SEAL_ACTIONS = 4, MOST_ROWS_EACH = 10 };

static enum spirit choose_seal(struct game *g)
{
    struct menu_row rows[SPIRIT_COUNT * MOST_ROWS_EACH];
    int count = 0;
    EACH_SPIRIT (spirit) {
        if (!knows_seal(g, spirit)) {
            continue;
        }
        struct text title = {0};
        struct text lore = {0};
        text_add(&title, spirit_defs[spirit].name);
        add_spirit_standing(g, spirit, &title);
        rows[count++] = (struct menu_row){scratch_keep(g, &title), .key = spirit_key(spirit)};
        add_spirit_lore(spirit, &lore);
        for (const char *line = scratch_keep(g, &lore); *line && count < (int)spirit * MOST_ROWS_EACH;
             line += strcspn(line, "\n") + 1) {
            rows[count++] = (struct menu_row){.text = scratch_format(g, "%.*s", (int)strcspn(line, "\n"), line)};
        }
    }
    const char *prompt = scratch_format(g, "Draw which seal?  (You hold %d of %d; P is %d.)", spirits_bound(g),
                                        spirit_slots(g), power_die(g));
    return spirit_keyed(ask_menu(g, prompt, rows, count));
}

static bool can_draw(struct game *g)
{
    return !floor_is_out_of_reach(g) && !lacks_free_hand(g, "draw") && !too_loaded_to_act(g);
}

bool command_seal(struct game *g, const struct command *command)
{
    (void)command;
    if (!creature_has(g, g->you, PROP_SPIRIT_BINDING)) {
        narrate(g, "You don't know any seals.");
        return false;
    }
    enum spirit spirit = choose_seal(g);
    enum direction direction = spirit && can_draw(g) ? ask_direction(g, "Draw it in what direction?") : DIRECTION_NONE;
    if (!direction) {
        return false;
    }
    struct pos at = is_compass_point(direction) ? step_toward(g->you->at, direction) : NOWHERE;
    const char *bar = on_map(at) ? bar_to_seal(g, at) : "A seal is drawn on a square beside you.";
    if (bar) {
        narrate(g, "{text}", .text = bar);
        return false;
    }
    narrate(g, "You begin drawing the seal of {text}.", .text = spirit_defs[spirit].name);
    g->hero.vigil.drawing = spirit;
    g->hero.vigil.drawing_at = at;
    occupy_hero(g, OCCUPATION_DRAW_SEAL, SEAL_ACTIONS - 1, NULL);
    return true;
}

bool keep_drawing_seal(struct game *g, struct item *item, bool last)
{
    (void)item;
    const struct vigil *vigil = &g->hero.vigil;
    if (distance(vigil->drawing_at, g->you->at) != 1 || bar_to_seal(g, vigil->drawing_at) || !can_draw(g)) {
        return false;
    }
    if (last) {
        draw_seal(g, vigil->drawing, vigil->drawing_at);
        narrate(g, "You finish the seal.  It waits to be spoken to (#chat).");
    }
    return true;
}

const char *power_label(struct game *g, enum spirit spirit)
{
    int wait = g->hero.pacts[spirit].wait;
    const char *label = scratch_format(g, "%s: %s", spirit_defs[spirit].name, spirit_defs[spirit].brief);
    return phrase(g, wait > 0 ? "{text} (ready in {number} turn{s})" : "{text} (once in {number} turns)", .text = label,
                  .number = wait > 0 ? wait : POWER_WAIT);
}

bool command_power(struct game *g, const struct command *command)
{
    (void)command;
    struct menu_row rows[SPIRIT_COUNT];
    int count = 0;
    EACH_SPIRIT (spirit) {
        if (is_bound(g, spirit)) {
            rows[count++] = (struct menu_row){power_label(g, spirit), .key = spirit_key(spirit)};
        }
    }
    if (count == 0) {
        narrate(g, "You have no spirit bound.");
        return false;
    }
    enum spirit spirit =
        spirit_keyed(ask_menu(g, scratch_format(g, "Use which power?  (P is %d.)", power_die(g)), rows, count));
    return spirit && use_power(g, spirit);
}
