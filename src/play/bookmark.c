/* Going back and forth in a replay. A bookmark is a checkpoint that knows how much of the journal was used up. */
#include "dungeon/dungeon.h"
#include "game.h"
#include "sense/sight.h"
#include "store/checkpoint.h"
#include "store/journal.h"

void game_bookmark(const struct game *g, struct text *mark)
{
    checkpoint_write(g, (struct checkpoint_notes){.journal_offset = (int64_t)g->journal->replayed}, mark);
}

bool game_return_to(struct game **g, const struct text *mark)
{
    struct checkpoint_notes notes;
    struct text error = {0};
    struct game *marked = checkpoint_read(mark, &notes, &error);
    text_free(&error);
    if (!marked) {
        return false;
    }
    struct journal *old = (*g)->journal;
    journal_attach(marked, old->player, NULL);
    marked->journal->replay = old->replay;
    marked->journal->replayed = (size_t)notes.journal_offset;
    marked->journal->sealed = true;
    old->replay = (struct text){0};
    dungeon_attach(marked);
    sight_refresh(marked);
    game_free(*g);
    *g = marked;
    return true;
}

bool game_has_diverged(const struct game *g)
{
    return g->journal->trouble == REPLAY_DIVERGED;
}
