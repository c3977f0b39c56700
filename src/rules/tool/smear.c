/* Grease and cream, and wiping them off. */
#include "rules/body/status.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/tool/charge.h"
#include "rules/tool/services.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { LEAST_GRIME = 3, MOST_GRIME = 12, GREASE_DIE = 15, PIE_DIE = 25 };

static bool has_face(const struct game *g)
{
    return !resists_status(g, g->you, STATUS_SPLATTERED);
}

static void clean_face(struct game *g)
{
    narrate(g, "You've got the glop off.");
    status_end(g, g->you, STATUS_SPLATTERED);
}

bool wipe_face(struct game *g)
{
    if (!has_status(g->you, STATUS_SPLATTERED)) {
        narrate(g, "Your face is already clean.");
        return false;
    }
    clean_face(g);
    return true;
}

/* What a cursed towel does, two times in three. */
static bool soils(struct game *g)
{
    int lot = random_below(g, 3);
    if (lot == 0) {
        narrate(g, "Your {hands} get slimy!");
        status_extend(g, g->you, STATUS_SLIPPERY, random_between(g, LEAST_GRIME, MOST_GRIME));
    } else if (lot == 1 && has_face(g)) {
        narrate(g, "Yecch!  Your face has gunk on it!");
        status_extend(g, g->you, STATUS_SPLATTERED, random_between(g, LEAST_GRIME, MOST_GRIME));
    } else {
        return false;
    }
    return true;
}

bool use_towel(struct game *g, struct item *tool)
{
    if (item_is_worn(tool)) {
        narrate(g, "You cannot use {item} while you're wearing {them}!", .item = tool);
        return false;
    }
    if (item_blessing(g, tool) < 0 && soils(g)) {
        return true;
    }
    if (has_status(g->you, STATUS_SLIPPERY)) {
        narrate(g, "You wipe off your {hands}.");
        status_set(g, g->you, STATUS_SLIPPERY, 0);
    } else if (has_status(g->you, STATUS_SPLATTERED)) {
        clean_face(g);
    } else {
        narrate(g, "Your face and hands are already clean.");
        return false;
    }
    return true;
}

static bool takes_grease(const struct game *g, const struct item *item)
{
    (void)g;
    return item->kind != OBJECT_GOLD_PIECE;
}

static void grease_fingers(struct game *g, const char *words)
{
    narrate(g, words);
    status_extend(g, g->you, STATUS_SLIPPERY, roll_die(g, GREASE_DIE));
}

static bool can_grease(struct game *g, const struct item *item)
{
    const struct item *cover = item_is_worn(item) ? worn_over(g->you, item->slot) : NULL;
    if (cover) {
        narrate(g, "You need to take off {text} to grease {item}.", .item = item,
                .text = phrase(g, "{item}", .item = cover));
    } else if (!takes_grease(g, item)) {
        narrate(g, "Gold is for greasing palms, and not the other way around.");
    }
    return !cover && takes_grease(g, item);
}

bool use_grease(struct game *g, struct item *tool)
{
    bool cursed = item_blessing(g, tool) < 0;
    bool clumsy = cursed || creature_has(g, g->you, PROP_FUMBLING);
    if (!has_charge(g, tool)) {
        narrate(g, "{Item} {is} empty.", .item = tool);
        return true;
    }
    if (!is_stuck(g, tool) && (has_status(g->you, STATUS_SLIPPERY) || (clumsy && one_in(g, 2)))) {
        narrate(g, "{Item} {slips} from your {fingers}.", .item = tool);
        let_fall(g, g->you, tool);
        return true;
    }
    struct chosen chosen = ask_item(g, "grease", .likely = takes_grease, .allow_nothing = true);
    if (chosen.item ? !can_grease(g, chosen.item) : !chosen.nothing) {
        return false;
    }
    draw_charge(g, tool);
    if (!chosen.item) {
        grease_fingers(g, "You coat your {fingers} with grease.");
        return true;
    }
    narrate(g, "You cover {item} with a thick layer of grease.", .item = chosen.item);
    chosen.item->greased = true;
    if (cursed) {
        grease_fingers(g, "Some of the grease gets all over your {hands}.");
    }
    return true;
}

bool use_pie(struct game *g, struct item *tool)
{
    narrate(g, tool->count > 1 ? "You immerse your face in one of {item}." : "You immerse your face in {item}.",
            .item = tool);
    item_use_up(g, tool);
    if (has_face(g)) {
        status_extend(g, g->you, STATUS_SPLATTERED, roll_die(g, PIE_DIE));
    }
    return true;
}
