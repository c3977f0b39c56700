/* Skills: grades, practice and the slots that advancing takes. */
#include "rules/body/skills.h"

#include "sense/narrate.h"
#include "world/position.h"

static enum grade cap_among(const struct cap *caps, int count, enum skill skill)
{
    for (int i = 0; i < count; i++) {
        if (set_has(caps[i].skill, skill)) {
            return caps[i].grade;
        }
    }
    return GRADE_NONE;
}

static enum grade natural_cap(const struct creature *creature, enum skill skill)
{
    const struct role_def *role = &role_defs[creature->role];
    const struct race_def *race = &race_defs[creature->race];
    int cap = cap_among(role->caps, role->cap_count, skill);
    EACH_VARIANT (variant, character_of(creature)) {
        int own = cap_among(variant->caps, variant->cap_count, skill);
        cap = own || variant->own_skills || set_has(variant->restricted, skill) ? own : cap;
    }
    if (creature->chosen_weapon && skill == object_defs[creature->chosen_weapon].skill) {
        return GRADE_EXPERT;
    }
    /* Martial arts take the place of brawling, whatever the race. */
    if (skill == SKILL_BARE_HANDS && cap_among(role->caps, role->cap_count, SKILL_MARTIAL_ARTS)) {
        return (enum grade)cap;
    }
    if (set_has(race->apt, skill) && cap < GRADE_EXPERT) {
        cap = max(cap + 1, GRADE_BASIC);
    }
    return (enum grade)max(cap, cap_among(race->caps, race->cap_count, skill));
}

static bool is_unarmed(enum skill skill)
{
    return skill == SKILL_BARE_HANDS || skill == SKILL_MARTIAL_ARTS;
}

static bool is_weapon_for(const struct object_def *object, enum skill skill)
{
    return object->skill == skill && object->use && object->use != USE_AMMO && !object->radius;
}

static bool has_weapon_for(const struct game *g, enum skill skill)
{
    EACH (item, item, &g->you->pack) {
        const struct object_def *object = object_of(item);
        bool learned = item->slot == SLOT_WEAPON || !role_defs[g->you->role].untrained;
        if (learned && (is_weapon_for(object, skill) || is_weapon_for(&object_defs[object->becomes], skill))) {
            return true;
        }
    }
    return false;
}

static bool starts_basic(const struct game *g, enum skill skill)
{
    bool taught = set_has(role_defs[g->you->role].basic, skill);
    EACH_VARIANT (variant, g->birth.character) {
        taught = set_has(variant->basic, skill) || (taught && !variant->own_skills);
    }
    return taught || (is_unarmed(skill) && natural_cap(g->you, skill) > GRADE_EXPERT);
}

void skills_begin(struct game *g)
{
    for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
        enum grade cap = natural_cap(g->you, skill);
        enum grade grade = starts_basic(g, skill) ? GRADE_BASIC : (enum grade)min(cap, GRADE_UNSKILLED);
        if (has_weapon_for(g, skill)) {
            grade = (enum grade)max(GRADE_BASIC, min(cap, role_defs[g->you->role].kit_grade));
        }
        g->hero.skills[skill] =
            (struct proficiency){grade, (enum grade)max(cap, grade), .practice = grade_defs[grade].practice};
    }
}

enum grade skill_grade(const struct game *g, const struct creature *creature, enum skill skill)
{
    if (is_hero(g, creature)) {
        return g->hero.skills[skill].grade;
    }
    if (form_of(creature)->martial) {
        return form_of(creature)->martial;
    }
    if (creature_is(creature, TRAIT_PRINCE)) {
        return GRADE_EXPERT;
    }
    return creature_is(creature, TRAIT_LORD) ? GRADE_SKILLED : GRADE_BASIC;
}

int ranks_above_unskilled(const struct game *g, const struct creature *creature, enum skill skill)
{
    return is_hero(g, creature) ? max(0, (int)g->hero.skills[skill].grade - GRADE_UNSKILLED) : 0;
}

enum skill fighting_skill(const struct creature *creature, const struct item *weapon)
{
    if (weapon && (object_of(weapon)->class == CLASS_BALL || object_of(weapon)->class == CLASS_CHAIN)) {
        return role_defs[creature->role].fetters;
    }
    if (weapon && object_of(weapon)->skill != SKILL_BARE_HANDS) {
        return object_of(weapon)->use ? object_of(weapon)->skill : SKILL_NONE;
    }
    return natural_cap(creature, SKILL_MARTIAL_ARTS) ? SKILL_MARTIAL_ARTS : SKILL_BARE_HANDS;
}

static int working_grade(const struct game *g, enum skill skill)
{
    return max(g->hero.skills[skill].grade, GRADE_UNSKILLED);
}

/* How many grades a mounted hero is above Skilled at riding. A poor seat spoils the aim, and a good one adds force. */
static int seat(const struct game *g)
{
    return steed_of(g, g->you) ? (int)working_grade(g, SKILL_RIDING) - GRADE_SKILLED : 0;
}

const struct grade_def *paired_grade(const struct game *g, enum skill skill)
{
    return &grade_defs[min(working_grade(g, skill), working_grade(g, SKILL_TWO_WEAPONS))];
}

/* A monster's own dice and level already say how well it fights. */
int skill_to_hit(const struct game *g, const struct creature *creature, enum skill skill)
{
    if (!skill || !is_hero(g, creature)) {
        return 0;
    }
    int grade = working_grade(g, skill);
    return (is_unarmed(skill) ? (grade + 1) * (skill == SKILL_MARTIAL_ARTS ? 2 : 1) / 2 : grade_defs[grade].to_hit) +
           min(seat(g), 0);
}

int skill_damage(const struct game *g, const struct creature *creature, enum skill skill)
{
    if (!skill || !is_hero(g, creature)) {
        return 0;
    }
    int grade = working_grade(g, skill);
    return (is_unarmed(skill) ? grade * (skill == SKILL_MARTIAL_ARTS ? 3 : 1) / 2 : grade_defs[grade].damage) +
           (steed_of(g, creature) ? max(seat(g) + 1, 0) : 0);
}

void practice(struct game *g, const struct creature *creature, enum skill skill, int amount)
{
    if (!is_hero(g, creature) || !g->hero.skills[skill].grade) {
        return;
    }
    bool was_ready = can_advance(g, skill);
    g->hero.skills[skill].practice += amount;
    if (!was_ready && can_advance(g, skill)) {
        narrate(g, "You feel more confident in your {text} skills.",
                .text = discipline_defs[skill_defs[skill].discipline].called);
    }
}

int skill_slots(const struct game *g)
{
    int slots = g->you->level - 1;
    EACH (advance, advance, &g->hero.advances) {
        slots -= advance->slots;
    }
    return slots;
}

static int slots_needed(const struct game *g, enum skill skill)
{
    const struct grade_def *next = &grade_defs[g->hero.skills[skill].grade + 1];
    return discipline_defs[skill_defs[skill].discipline].costly ? next->weapon_slots : next->slots;
}

bool skill_practiced(const struct game *g, enum skill skill)
{
    const struct proficiency *own = &g->hero.skills[skill];
    return own->grade && own->grade + 1 < GRADE_COUNT && own->practice >= grade_defs[own->grade + 1].practice;
}

bool can_advance(const struct game *g, enum skill skill)
{
    const struct proficiency *own = &g->hero.skills[skill];
    return own->grade < own->cap && skill_practiced(g, skill) && skill_slots(g) >= slots_needed(g, skill);
}

bool can_advance_any(const struct game *g)
{
    for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
        if (can_advance(g, skill)) {
            return true;
        }
    }
    return false;
}

void advance_skill(struct game *g, enum skill skill)
{
    struct advance *advance = allocate(1, sizeof *advance);
    *advance = (struct advance){skill, slots_needed(g, skill)};
    list_append(&g->hero.advances.any, advance);
    struct proficiency *own = &g->hero.skills[skill];
    own->grade++;
    narrate(g, own->grade == own->cap ? "You are now most skilled in {text}." : "You are now more skilled in {text}.",
            .text = skill_defs[skill].called);
}

void forfeit_skills(struct game *g)
{
    struct advance_list *advances = &g->hero.advances;
    while (advances->count > 0 && skill_slots(g) < 0) {
        struct advance *latest = advances->at[advances->count - 1];
        struct proficiency *own = &g->hero.skills[latest->skill];
        enum grade *grade = own->shelved > own->grade ? &own->shelved : &own->grade;
        *grade = (enum grade)max(*grade - 1, GRADE_UNSKILLED);
        narrate(g, "You forget some of your training in {text}.", .text = skill_defs[latest->skill].called);
        list_remove_at(&advances->any, advances->count - 1);
        free(latest);
    }
}

void lend_skills(struct game *g, struct skill_set lent)
{
    for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
        struct proficiency *own = &g->hero.skills[skill];
        if (set_has(lent, skill) && !own->lent) {
            own->own_cap = own->cap;
            own->cap = (enum grade)max(own->cap, GRADE_EXPERT);
            own->grade = (enum grade)max(max(own->grade, own->shelved), GRADE_UNSKILLED);
            own->shelved = GRADE_NONE;
        } else if (!set_has(lent, skill) && own->lent) {
            own->cap = own->own_cap;
            own->shelved = own->grade > own->cap ? own->grade : GRADE_NONE;
            own->grade = (enum grade)min(own->grade, own->cap);
        }
        own->lent = set_has(lent, skill);
    }
}

void unlock_skill(struct game *g, enum skill skill)
{
    struct proficiency *proficiency = &g->hero.skills[skill];
    bool forsworn = g->you->chosen_weapon && skill_defs[skill].discipline == DISCIPLINE_WEAPON;
    if (skill && !proficiency->cap && !forsworn) {
        *proficiency = (struct proficiency){.grade = GRADE_UNSKILLED, .cap = GRADE_BASIC};
    }
}
