/* Spending a tool's charges, and working its recipe. */
#include "rules/tool/charge.h"

#include "rules/tool/services.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

bool has_charge(const struct game *g, const struct item *tool)
{
    return !is_inert(g, tool->kind) && (!object_is_charged(tool->kind) || tool->charges > 0);
}

bool draw_charge(struct game *g, struct item *tool)
{
    if (!has_charge(g, tool)) {
        return false;
    }
    tool->charges -= object_is_charged(tool->kind);
    return true;
}

enum outcome activate(struct game *g, struct creature *user, struct item *tool)
{
    if (!draw_charge(g, tool)) {
        return OUTCOME_NOTHING;
    }
    struct origin origin = {.user = user, .item = tool, .direction = DIRECTION_SELF};
    enum outcome outcome = apply_effects(g, object_of(tool), &origin, user);
    if (outcome == OUTCOME_NOTICED) {
        discover(g, tool);
    }
    return outcome;
}

bool use_charm(struct game *g, struct item *tool)
{
    enum outcome outcome = activate(g, g->you, tool);
    if (outcome != OUTCOME_NOTICED) {
        narrate(g, outcome == OUTCOME_NOTHING ? "Nothing happens." : "Nothing seems to happen.");
    }
    return true;
}
