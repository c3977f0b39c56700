/* The alignment record, which is the hero's own devotion; and attitude, which is the god's opinion. */
#include "rules/faith/align.h"

#include "sense/narrate.h"
#include "world/chance.h"

enum { STARTING_RECORD = 10, LOWEST_CAP = 10, TURNS_PER_POINT_OF_CAP = 200 };
enum { WORST_ATTITUDE = -20, BEST_ATTITUDE = 5 };
enum { SOONEST_CHECK = 300, LATEST_CHECK = 500, CERTAIN_BALANCE = 5 };

int record_cap(const struct game *g)
{
    return max(LOWEST_CAP, LOWEST_CAP + g->turn / TURNS_PER_POINT_OF_CAP - g->hero.standing.sins);
}

const char *god_name(const struct game *g, enum alignment alignment)
{
    return alignment ? role_defs[g->birth.character.role].gods[alignment - ALIGNMENT_LAWFUL] : "Moloch";
}

static void change_record(struct game *g, int amount)
{
    g->hero.standing.record = min(g->hero.standing.record + amount, record_cap(g));
}

static void schedule_check(struct game *g)
{
    g->hero.standing.next_check = g->turn + random_between(g, SOONEST_CHECK, LATEST_CHECK);
    g->hero.standing.sins_since_check = (struct deed_set){0};
}

void standing_begin(struct game *g)
{
    g->hero.standing.record = STARTING_RECORD;
    schedule_check(g);
}

void standing_turn(struct game *g)
{
    struct standing *standing = &g->hero.standing;
    if (g->turn < standing->next_check) {
        return;
    }
    if (standing->balance && chance(g, abs(standing->balance) + 1, CERTAIN_BALANCE + 1)) {
        change_record(g, sign(standing->balance));
    }
    standing->balance /= 2;
    schedule_check(g);
}

static bool judgment_fits(const struct game *g, const struct judgment *judgment)
{
    return (!judgment->role.bits[0] || set_has(judgment->role, g->you->role)) &&
           (!judgment->aligned.bits[0] || set_has(judgment->aligned, g->you->alignment));
}

static void apply_judgment(struct game *g, enum deed kind, const struct judgment *judgment)
{
    struct standing *standing = &g->hero.standing;
    narrate(g, judgment->says, .who = g->you, .text = god_name(g, g->you->alignment));
    if (judgment->sin && !set_has(standing->sins_since_check, kind)) {
        set_add(standing->sins_since_check, kind);
        standing->sins++;
    }
    bool counts_twice = judgment->exercise < 0 && standing->attitude < 0;
    standing->balance += counts_twice ? 2 * judgment->exercise : judgment->exercise;
    standing->attitude = clamp(standing->attitude + judgment->attitude, WORST_ATTITUDE, BEST_ATTITUDE);
    change_record(g, judgment->record);
}

void judge(struct game *g, enum deed kind)
{
    const struct deed_def *def = &deed_defs[kind];
    for (int i = 0; i < def->judgment_count; i++) {
        if (judgment_fits(g, &def->judgments[i])) {
            apply_judgment(g, kind, &def->judgments[i]);
            return;
        }
    }
}
