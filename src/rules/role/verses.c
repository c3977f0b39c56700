/* The verses of the songs. */
#include "rules/role/verses.h"

#include "rules/ai/fear.h"
#include "rules/ai/pet.h"
#include "rules/body/attributes.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/role/song.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { MARGIN_PER_PERCENT = 6, CHARISMA_PER_FRIEND = 3, MOST_COURAGE = 7, LONGEST_FRIGHT = 12 };
enum { RAPT_TURNS = 2 }; /* a slow player misses a turn now and then */

typedef void verse_handler(struct game *g, const struct hearing *hearing, struct creature *listener);

static void rout(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    if (!is_evil(listener)) {
        int more = hearing->amount - listener->statuses[STATUS_FLEEING];
        if (more > 0) {
            frighten(g, listener, more);
        }
        return;
    }
    listener->movement = 0;
    if (!listener->peaceful && chance(g, hearing->margin / MARGIN_PER_PERCENT, 100)) {
        listener->peaceful = true;
        narrate(g, "{Who} {loses} all appetite for the fight.", .who = listener);
    } else if (hearing->first) {
        narrate(g, "{Who} {falters}.", .who = listener);
    }
}

static void lull(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    status_extend(g, listener, hearing->song->status, hearing->amount);
}

static void hold_rapt(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    if (!has_status(listener, STATUS_RAPT)) {
        narrate(g, "{Who} {stops} to listen.", .who = listener);
    }
    status_set(g, listener, STATUS_RAPT, hearing->left > 0 ? RAPT_TURNS : 1);
}

static void soothe(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    if (listener->hp.now == listener->hp.most) {
        return;
    }
    hold_rapt(g, hearing, listener);
    heal(listener, hearing->left < hearing->amount ? max(1, listener->level) : 1);
    if (hearing->left == 0 || listener->hp.now == listener->hp.most) {
        narrate(g, "{Who} {looks} {text}.", .who = listener,
                .text = listener->hp.now == listener->hp.most ? "as good as new" : "better");
    }
}

static void relieve(struct game *g, const struct relief *relief, struct creature *listener)
{
    for (enum status status = STATUS_NONE + 1; status < STATUS_COUNT; status++) {
        if (set_has(relief->status, status)) {
            status_end(g, listener, status);
        }
    }
    listener->cancelled &= !relief->uncancels;
}

static void summon(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    const struct song_def *song = hearing->song;
    stir(g, listener);
    for (const struct relief *relief = song->reliefs; relief < song->reliefs + song->relief_count; relief++) {
        if (skill_grade(g, g->you, SKILL_MUSICALIZE) >= relief->grade) {
            relieve(g, relief, listener);
        }
    }
    bring_to_heel(g, listener);
}

static void pace(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    listener->movement += hearing->amount;
    if (hearing->first) {
        narrate(g, "{Who} {picks} up the pace.", .who = listener);
    }
}

static void drag(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    listener->movement = max(0, listener->movement - hearing->amount);
    if (hearing->first) {
        narrate(g, "{Who} {flags}.", .who = listener);
    }
}

static void distract(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    status_extend(g, listener, STATUS_WINDED, hearing->amount);
    status_extend(g, listener, STATUS_GAZED_OUT, hearing->amount);
    if (hearing->first && hearing->amount > 0) {
        narrate(g, "{Who} {looks} distracted.", .who = listener);
    }
}

static int admirers(const struct game *g)
{
    int count = 0;
    EACH (creature, pet, &g->level->creatures) {
        count += creature_present(pet) && pet->tameness && pet->pet.wooed;
    }
    return count;
}

static void woo(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    hold_rapt(g, hearing, listener);
    if (hearing->left > 0 || listener->tameness) {
        return;
    }
    if (admirers(g) >= attribute_of(g, g->you, ATTRIBUTE_CHARISMA) / CHARISMA_PER_FRIEND) {
        narrate(g, "{Who} {sees} that you have admirers enough.", .who = listener);
    } else if (hearing->margin >= 0 && tame(g, listener)) {
        listener->pet.wooed = true;
        narrate(g, "{Who} {is} won over.", .who = listener);
    } else {
        narrate(g, "{Who} {is} not convinced.", .who = listener);
    }
}

static void hearten(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    int before = courage(listener);
    status_set(g, listener, STATUS_EMBOLDENED, min(before + hearing->amount, MOST_COURAGE) * TURNS_PER_COURAGE);
    status_set(g, listener, STATUS_FLEEING, min(listener->statuses[STATUS_FLEEING], LONGEST_FRIGHT) - hearing->amount);
    if (before == 0) {
        narrate(g, "{Who} {looks} bolder.", .who = listener);
    }
}

void hear_verse(struct game *g, const struct hearing *hearing, struct creature *listener)
{
    static verse_handler *const handlers[VERSE_COUNT] = {
        [VERSE_ROUT] = rout,         [VERSE_LULL] = lull, [VERSE_SOOTHE] = soothe,
        [VERSE_SUMMON] = summon,     [VERSE_PACE] = pace, [VERSE_DRAG] = drag,
        [VERSE_DISTRACT] = distract, [VERSE_WOO] = woo,   [VERSE_HEARTEN] = hearten,
    };
    handlers[hearing->song->verse](g, hearing, listener);
}
