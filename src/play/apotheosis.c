/* Putting by the moment of ascension, and going back to it. */
#include "play/apotheosis.h"

#include "sense/sight.h"
#include "store/checkpoint.h"
#include "store/journal.h"

#define EXCHANGE(type, a, b) \
    do { \
        type held = (a); \
        (a) = (b); \
        (b) = held; \
    } while (0)

void record_apotheosis(struct game *g)
{
    if (g->epilogue.destiny != DESTINY_EXALTED || g->epilogue.offering.length > 0) {
        return;
    }
    /* No checkpoint has a hero who is between levels. */
    int destination = g->you->destination;
    struct text bytes = {0};
    g->you->destination = 0;
    checkpoint_write(g, (struct checkpoint_notes){0}, &bytes);
    g->you->destination = destination;
    g->epilogue.offering = bytes;
}

void recall_apotheosis(struct game *g)
{
    if (g->ending.fate != FATE_ASCENDED || g->epilogue.offering.length == 0) {
        return;
    }
    struct checkpoint_notes notes;
    struct text error = {0};
    text_add(&error, "the Endgame is logged in place of the offering: ");
    struct game *then = checkpoint_read(&g->epilogue.offering, &notes, &error);
    if (!then) {
        log_error(g, text_string(&error));
        text_free(&error);
        return;
    }
    text_free(&error);
    then->client = g->client;
    then->host = g->host;
    then->journal = g->journal;
    then->hooks = g->hooks;
    then->epilogue.bonus = g->epilogue.bonus;
    EXCHANGE(struct birth, then->birth, g->birth);
    EXCHANGE(struct ending, then->ending, g->ending);
    EXCHANGE(struct text, then->messages, g->messages);
    EXCHANGE(struct game, *then, *g);
    world_free(then);
    sight_refresh(g);
}
