/* The command to call on an artifact. */
#include "play/commands.h"
#include "rules/body/prudence.h"
#include "rules/item/artifact.h"
#include "rules/item/protean.h"
#include "sense/ask.h"

static bool seems_potent(const struct game *g, const struct item *item)
{
    (void)g;
    return item->artifact && item->seen;
}

bool command_invoke(struct game *g, const struct command *command)
{
    (void)command;
    struct item *item = ask_item(g, "invoke", .likely = seems_potent, .even_if_unlikely = true).item;
    if (item && !braves_quelling(g, item)) {
        return false;
    }
    if (!item || !braves_artifact(g, item)) {
        return item;
    }
    if (item_artifact(g, item)->faculty_count > 0) {
        return invoke_protean(g, item);
    }
    return invoke(g, item);
}
