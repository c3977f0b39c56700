/* The commands to cast a spell, and to reorder them. */
#include "play/commands.h"
#include "rules/body/load.h"
#include "rules/magic/cast.h"
#include "rules/magic/spells.h"
#include "sense/ask.h"
#include "sense/narrate.h"

static struct spell *choose_spell(struct game *g, const char *prompt)
{
    int count = min(g->hero.spells.count, PACK_LETTERS);
    struct menu_row *rows = scratch(g, (size_t)count + 1, sizeof *rows);
    struct text line = {0};
    text_add(&line, "    ");
    add_spell_heading(&line);
    rows[0] = (struct menu_row){.text = scratch_keep(g, &line), .heading = true};
    for (int i = 0; i < count; i++) {
        add_spell_row(g, g->hero.spells.at[i], &line);
        rows[i + 1] = (struct menu_row){.text = scratch_keep(g, &line), .key = spell_letter(i)};
    }
    char key = ask_menu(g, prompt, rows, count + 1);
    for (int i = 0; i < count; i++) {
        if (spell_letter(i) == key) {
            return g->hero.spells.at[i];
        }
    }
    return NULL;
}

static bool knows_spells(struct game *g)
{
    if (g->hero.spells.count == 0) {
        narrate(g, "You don't know any spells right now.");
    }
    return g->hero.spells.count > 0;
}

bool command_cast(struct game *g, const struct command *command)
{
    (void)command;
    if (!knows_spells(g) || too_loaded_to_act(g)) {
        return false;
    }
    const struct spell *spell = choose_spell(g, "Choose which spell to cast");
    return spell && cast_spell(g, spell);
}

bool command_spells(struct game *g, const struct command *command)
{
    (void)command;
    struct spell *first = knows_spells(g) ? choose_spell(g, "Currently known spells (choose one to move it)") : NULL;
    if (!first) {
        return false;
    }
    struct spell *second = choose_spell(g, scratch_format(g, "Swap %s with", spell_name(first->book)));
    if (second) {
        struct spell moved = *first;
        *first = *second;
        *second = moved;
    }
    return false;
}
