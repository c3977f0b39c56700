/* What a list of saved games says of each. */
#include "base/tagged.h"
#include "store/checkpoint.h"
#include "store/entry.h"

static void add_hero(const struct birth *birth, struct character character, struct text *name, struct text *summary)
{
    text_add_clean(name, birth->name ? birth->name : "", LONGEST_HERO_NAME);
    if (character.role && character.race) {
        text_format(summary, "%s %s", race_defs[character.race].adjective,
                    role_title(character.role, character.gender));
    }
}

static bool glance_at_journal(const struct text *file, struct text *name, struct text *summary)
{
    struct text line = {0};
    struct birth birth = {0};
    text_add_bytes(&line, text_string(file), strcspn(text_string(file), "\n"));
    bool born = entry_read_birth(text_string(&line), &birth);
    if (born) {
        add_hero(&birth, birth.character, name, summary);
    }
    saved_release(birth_layout(), &birth);
    text_free(&line);
    return born;
}

bool game_glance(const struct text *file, struct text *name, struct text *summary)
{
    struct checkpoint_notes notes;
    struct text ignored = {0};
    struct game *g = checkpoint_read(file, &notes, &ignored);
    text_free(&ignored);
    if (!g) {
        return glance_at_journal(file, name, summary);
    }
    add_hero(&g->birth, character_of(g->you), name, summary);
    text_format(summary, ", level %d, depth %d, turn %d", g->you->level, here(g)->depth, g->turn);
    world_free(g);
    return true;
}
