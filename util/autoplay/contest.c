/* A game played to win, from the start or with a head start. */
#include "util/autoplay/player/player.h"
#include "util/autoplay/trial.h"

static void check(struct trial *trial, const struct game *g)
{
    struct text error = {0};
    if (!game_check(g, &error)) {
        trial_fault(trial, "an invariant is broken", text_string(&error));
    }
    text_free(&error);
}

/* Where nothing else is asked for, the player is what it plays best. */
static struct character favorite_like(struct character asked)
{
    struct character character = asked;
    character.role = asked.role ? asked.role : ROLE_VALKYRIE;
    character = character_possible(character) ? character : asked;
    struct character human = character;
    human.race = RACE_HUMAN;
    return !asked.race && character_possible(human) ? human : character;
}

static void run_player(struct trial *trial, bool touring)
{
    char name[] = "Player";
    struct birth birth = trial_begin(trial, name);
    birth.character = favorite_like(birth.character);
    birth.debugging = touring;
    struct player *player = player_new(touring, touring ? trial->plan : (struct plan){GOAL_CASTLE, false});
    struct game *g = game_new(&birth, &player->client, &trial->files->host);
    enum game_state state = GAME_PLAYING;
    for (int checked = 0; trial_goes_on(trial, g, state); trial->actions++) {
        if (trial->place != checked) {
            checked = trial->place;
            check(trial, g);
        }
        state = game_step(g);
    }
    check(trial, g);
    trial->despair = player->despair;
    trial->shortcuts = player->shortcuts;
    text_add(&trial->prizes, player->prizes.admitted ? "admitted " : "");
    text_add(&trial->prizes, player->prizes.artifact ? "artifact " : "");
    text_add(&trial->prizes, player->prizes.bell ? "bell " : "");
    text_add(&trial->prizes, player->prizes.chest ? "lamp amulet " : "");
    text_add(&trial->prizes, player->prizes.wish ? "wish " : "");
    trial_report(trial, g);
    game_free(g);
    player_free(player);
}

void run_fair(struct trial *trial)
{
    run_player(trial, false);
}

void run_tour(struct trial *trial)
{
    run_player(trial, true);
}
