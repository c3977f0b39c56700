/* The alignment record, which is the hero's own devotion; and attitude, which is the god's opinion. */
#include "rules/faith/align.h"

#include "rules/body/attributes.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { LOWEST_CAP = 10, TURNS_PER_POINT_OF_CAP = 200 };
enum { SOONEST_CHECK = 300, LATEST_CHECK = 500, CERTAIN_BALANCE = 5 };
/* So that no store of devotion outlasts a few checks, or covers much wrongdoing. */
enum { BEST_BALANCE = 10 };
/* Venial abuse takes the record no lower. */
enum { VENIAL_FLOOR = -10 };
enum { BAILIFF_ODDS = 10, WANTED_AT_EVEN_ODDS = 40 };

int record_cap(const struct game *g)
{
    return max(LOWEST_CAP, LOWEST_CAP + g->turn / TURNS_PER_POINT_OF_CAP - g->hero.standing.sins);
}

const char *god_name(const struct game *g, enum alignment alignment)
{
    if (!alignment) {
        return "Moloch";
    }
    int index = (int)alignment - ALIGNMENT_LAWFUL;
    enum role lender = g->hero.patrons[alignment].role ? g->hero.patrons[alignment].role : g->hero.pantheon;
    const struct role_def *own = &role_defs[g->birth.character.role];
    const char *name = (index < own->god_count ? own : &role_defs[lender])->gods[index];
    EACH_VARIANT (variant, g->birth.character) {
        name = variant->god_count > 0 ? variant->gods[index] : name;
    }
    return name;
}

/* Like deeds between two checks share a line, so that the ledger grows only with the turns. */
static void enter_in_ledger(struct game *g, enum deed kind, const struct standing *before)
{
    struct standing *now = &g->hero.standing;
    struct reckoning *line = NULL;
    for (int i = now->ledger.count - 1; kind && i >= 0 && now->ledger.at[i]->turn > now->last_check; i--) {
        line = now->ledger.at[i]->deed == kind ? now->ledger.at[i] : line;
    }
    if (!line) {
        line = allocate(1, sizeof *line);
        *line = (struct reckoning){.turn = g->turn, .deed = kind};
        list_append(&now->ledger.any, line);
    }
    line->times++;
    line->record += now->record - before->record;
    line->balance += kind ? now->balance - before->balance : 0;
    line->sins += now->sins - before->sins;
    line->attitude += now->attitude - before->attitude;
}

/* A new sin lowers the cap, but takes nothing from a record that is already above it. */
static void change_record(struct game *g, int amount)
{
    int *record = &g->hero.standing.record;
    *record = amount > 0 ? max(*record, min(*record + amount, record_cap(g))) : *record + amount;
}

static void schedule_check(struct game *g)
{
    g->hero.standing.next_check = g->turn + random_between(g, SOONEST_CHECK, LATEST_CHECK);
    g->hero.standing.sins_since_check = (struct deed_set){0};
}

void standing_begin(struct game *g)
{
    g->hero.standing.record = STARTING_RECORD;
    g->hero.standing.sins = role_defs[g->you->role].sins + race_defs[g->you->race].sins;
    schedule_check(g);
}

void standing_turn(struct game *g)
{
    struct standing *standing = &g->hero.standing;
    if (g->turn < standing->next_check) {
        return;
    }
    struct standing before = *standing;
    int balance = standing->balance;
    if (balance < 0 && standing->record <= VENIAL_FLOOR) {
        balance = min(0, balance + standing->venial);
    }
    if (balance && chance(g, abs(balance) + 1, CERTAIN_BALANCE + 1)) {
        change_record(g, sign(balance));
    }
    if (standing->record != before.record) {
        narrate(g, balance > 0 ? "You feel surer of your path." : "You feel that you are losing your way.");
        enter_in_ledger(g, DEED_NONE, &before);
    }
    standing->balance /= 2;
    standing->venial /= 2;
    standing->last_check = g->turn;
    schedule_check(g);
}

bool bailiff_is_due(struct game *g)
{
    int wanted = g->hero.standing.wanted;
    return wanted > 0 && one_in(g, BAILIFF_ODDS) && chance(g, wanted, wanted + WANTED_AT_EVEN_ODDS);
}

void bailiff_has_come(struct game *g)
{
    g->hero.standing.wanted--;
}

bool judgment_concerns(const struct game *g, const struct judgment *judgment)
{
    const struct creature *you = g->you;
    return (!set_has_any(judgment->role) || set_has(judgment->role, you->role)) &&
           (!set_has_any(judgment->race) || set_has(judgment->race, you->race)) &&
           (!set_has_any(judgment->aligned) || set_has(judgment->aligned, you->alignment));
}

static bool is_timely(const struct game *g, enum deed kind, const struct judgment *judgment)
{
    const struct standing *standing = &g->hero.standing;
    int times = standing->judged[kind];
    return (!judgment->plight || standing->record < plight_defs[judgment->plight].below) &&
           (!judgment->favored || standing->attitude > 0) && (!judgment->once || times == 0) &&
           (!judgment->amends || times < standing->judged[judgment->amends]) &&
           (!judgment->interval || !standing->judged_on[kind] ||
            g->turn - standing->judged_on[kind] >= judgment->interval);
}

/* A change that only makes good what is owed stops at 0. */
static int toward_zero(int value, int amount)
{
    return clamp(amount, 0, max(0, -value));
}

static int record_change(const struct game *g, const struct judgment *judgment, int amount)
{
    int record = g->hero.standing.record;
    int eighths = judgment->eighths;
    switch (judgment->reckoned) {
    case METHOD_BY_AMOUNT:
        return toward_zero(record, amount * judgment->record);
    case METHOD_OUTRIGHT:
        return judgment->record - record + record_cap(g) * eighths / 8;
    case METHOD_HALVED:
        return record / 2 + judgment->record - record;
    case METHOD_BY_BIRTH:
        return record_cap(g) * eighths * (ALIGNMENT_NEUTRAL - (int)g->birth.character.alignment) / 8;
    default:
        return judgment->record + record_cap(g) * eighths / 8;
    }
}

static void move_standing(struct game *g, enum deed kind, const struct judgment *judgment, int amount)
{
    struct standing *standing = &g->hero.standing;
    standing->wanted += judgment->sin;
    if (judgment->sin && !set_has(standing->sins_since_check, kind)) {
        set_add(standing->sins_since_check, kind);
        standing->sins++;
    }
    int exercise = judgment->exercise < 0 && standing->attitude < 0 ? 2 * judgment->exercise : judgment->exercise;
    standing->balance = min(standing->balance + exercise, BEST_BALANCE);
    standing->venial -= judgment->venial ? exercise : 0;
    int attitude = judgment->reckoned == METHOD_BY_AMOUNT ? toward_zero(standing->attitude, amount * judgment->attitude)
                                                          : judgment->attitude;
    standing->attitude = clamp(standing->attitude + attitude, WORST_ATTITUDE, BEST_ATTITUDE);
    change_record(g, record_change(g, judgment, amount));
}

static void apply_judgment(struct game *g, enum deed kind, const struct judgment *judgment, int amount)
{
    struct standing before = g->hero.standing;
    narrate(g, judgment->says, .who = g->you, .text = god_name(g, g->you->alignment));
    move_standing(g, kind, judgment, amount);
    g->hero.standing.judged[kind]++;
    if (judgment->interval) {
        g->hero.standing.judged_on[kind] = g->turn;
    }
    enter_in_ledger(g, kind, &before);
    if (judgment->unwise) {
        exercise(g, ATTRIBUTE_WISDOM, false);
    }
    if (judgment->loses) {
        set_remove(g->you->intrinsics, judgment->loses);
    }
    if (judgment->gains) {
        set_add(g->you->intrinsics, judgment->gains);
    }
    properties_refresh(g, g->you);
}

bool judge(struct game *g, enum deed kind, int amount)
{
    const struct deed_def *def = &deed_defs[kind];
    for (int i = 0; i < def->judgment_count; i++) {
        const struct judgment *judgment = &def->judgments[i];
        if (!judgment_concerns(g, judgment) || !is_timely(g, kind, judgment)) {
            continue;
        }
        if (!judgment->excused) {
            apply_judgment(g, kind, judgment, amount);
        }
        return !judgment->excused;
    }
    return false;
}
