/* Choosing a monster's reply. */
#include "rules/ai/speech.h"

#include "rules/ai/pet.h"
#include "rules/body/status.h"
#include "sense/narrate.h"
#include "world/chance.h"

static enum mood temper_toward_hero(const struct creature *monster)
{
    if (monster->tameness) {
        return MOOD_TAME;
    }
    return monster->peaceful ? MOOD_PEACEFUL : MOOD_NONE;
}

static enum mood mood_of(const struct game *g, const struct creature *monster)
{
    if (monster->trapped) {
        return MOOD_TRAPPED;
    }
    if (has_status(monster, STATUS_FLEEING)) {
        return MOOD_SCARED;
    }
    return pet_is_hungry(g, monster) ? MOOD_HUNGRY : temper_toward_hero(monster);
}

static const struct reply *reply_in(struct game *g, const struct sound_def *sound, enum mood mood)
{
    const struct reply *chosen = NULL;
    for (int i = 0, fitting = 0; i < sound->reply_count; i++) {
        const struct reply *reply = &sound->replies[i];
        bool fits = mood ? set_has(reply->when, mood) : !reply->when.bits[0];
        chosen = fits && one_in(g, ++fitting) ? reply : chosen;
    }
    return chosen;
}

static bool give_reply(struct game *g, const struct creature *monster, const struct reply *reply)
{
    if (!reply->gesture && creature_has(g, g->you, PROP_DEAFNESS)) {
        return narrate(g, "{seen}{Who} {seems} to be telling you something.", .who = monster);
    }
    return narrate(g, reply->words, .who = monster, .regardless = !reply->gesture);
}

bool speak(struct game *g, const struct creature *monster)
{
    if (monster->role && !monster->peaceful && level_is(g, LEVEL_CONTESTED)) {
        enum mood mood = monster->role == g->you->role ? MOOD_ENVIOUS : MOOD_NONE;
        return give_reply(g, monster, reply_in(g, &sound_defs[SOUND_RIVALRY], mood));
    }
    const enum mood moods[] = {mood_of(g, monster), temper_toward_hero(monster), MOOD_NONE};
    for (int i = 0; i < COUNT_OF(moods); i++) {
        const struct reply *reply = reply_in(g, &sound_defs[form_of(monster)->sound], moods[i]);
        if (reply) {
            return give_reply(g, monster, reply);
        }
    }
    return false;
}
