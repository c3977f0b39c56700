/* A game played to win, from the start or with a head start. */
#include "util/autoplay/player/player.h"
#include "util/autoplay/trial.h"

#include <stdlib.h>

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

/* What an ascension leaves open, its seed decides, so that a run of seeds takes in every role and every route. */
static void settle_plan(struct trial *trial)
{
    enum { DETOURS = 3, GODLESS_ODDS = 5 };
    struct character asked = trial->character;
    struct character dealt = {.role = (enum role)(1 + trial->seed % (ROLE_COUNT - 1)), .race = asked.race};
    trial->character.role = asked.role || !character_possible(dealt) ? asked.role : dealt.role;
    trial->plan.detour = trial->plan.detour ? trial->plan.detour : (enum detour)(DETOUR_NONE + trial->seed % DETOURS);
    trial->plan.godless = trial->seed % GODLESS_ODDS == 0;
}

static void list_prizes(const struct player *player, struct text *out)
{
    const struct relics *relics = &player->relics;
    text_add(out, player->prizes.admitted ? "admitted " : "");
    text_add(out, player->prizes.artifact ? "artifact " : "");
    text_add(out, player->prizes.bell ? "bell " : "");
    text_add(out, player->prizes.chest ? "lamp amulet " : "");
    text_add(out, player->prizes.wish ? "wish " : "");
    text_add(out, player->prizes.ferry ? "ferry " : "");
    text_add(out, relics->found[RELIC_SCALES] ? "scales " : "");
    text_add(out, relics->found[RELIC_BOOK] ? "book " : "");
    text_add(out, relics->found[RELIC_CANDELABRUM] ? "candelabrum " : "");
    text_add(out, relics->found[RELIC_AMULET] ? "yendor " : "");
    text_add(out, player->madness.stage == WHOLLY_MAD ? "madness " : "");
}

/* In wizard mode the character sheet gives the figure. The player is not told it. */
static void note_record(struct trial *trial, const struct game *g)
{
    static const char lead[] = " aligned (";
    struct text sheet = {0};
    view_report(g, REPORT_ATTRIBUTES, &sheet);
    const char *figure = strstr(text_string(&sheet), lead);
    if (figure) {
        trial->record = (int)strtol(figure + strlen(lead), NULL, 10);
    } else {
        trial_fault(trial, "the character sheet lacks", "the alignment record");
    }
    if (!trial->pious_on && trial->record >= piety_defs[PIETY_PIOUSLY].least) {
        struct status_view status;
        view_status(g, &status);
        trial->pious_on = status.turn;
        trial->pious_level = status.level;
    }
    text_free(&sheet);
}

static void run_player(struct trial *trial, bool touring)
{
    enum { ACTIONS_BETWEEN_READINGS = 50 };
    char name[] = "Player";
    struct birth birth = trial_begin(trial, name);
    birth.character = favorite_like(birth.character);
    birth.debugging = touring;
    struct player *player = player_new(touring, touring ? trial->plan : (struct plan){.goal = GOAL_CASTLE});
    struct game *g = game_new(&birth, &player->client, &trial->files->host);
    enum game_state state = GAME_PLAYING;
    for (int checked = 0; trial_goes_on(trial, g, state); trial->actions++) {
        if (trial->place != checked) {
            checked = trial->place;
            check(trial, g);
        }
        state = game_step(g);
        if (trial->plan.manner && (trial->actions % ACTIONS_BETWEEN_READINGS == 0 || state != GAME_PLAYING)) {
            note_record(trial, g);
        }
    }
    check(trial, g);
    trial->despair = player->despair;
    trial->shortcuts = player->shortcuts;
    trial->deaths = player->deaths;
    list_prizes(player, &trial->prizes);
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
    if (trial->plan.goal == GOAL_ASCENSION) {
        settle_plan(trial);
    }
    run_player(trial, true);
}

/* A run of three seeds takes in every alignment that is open to the role. */
static void run_pilgrim(struct trial *trial, enum manner manner)
{
    trial->plan = (struct plan){.goal = GOAL_CASTLE, .manner = manner};
    trial->character = favorite_like(trial->character);
    struct character dealt = trial->character;
    dealt.alignment = (enum alignment)(ALIGNMENT_LAWFUL + trial->seed % (ALIGNMENT_COUNT - ALIGNMENT_LAWFUL));
    trial->character = character_possible(dealt) ? dealt : trial->character;
    run_player(trial, true);
}

void run_devout(struct trial *trial)
{
    run_pilgrim(trial, MANNER_DEVOUT);
}

void run_wayward(struct trial *trial)
{
    run_pilgrim(trial, MANNER_WAYWARD);
}
