/* Remembering spells, and the odds of casting them. */
#include "rules/magic/spells.h"

#include "rules/body/attributes.h"
#include "rules/body/skills.h"
#include "rules/faith/gods.h"
#include "rules/role/madness.h"
#include "sense/discovery.h"

#include <string.h>

enum { MOST_SORCERY = 3 }; /* times the penalty for armor */
enum { HEAVIEST_SMALL_SHIELD = 30, LARGE_SHIELD_DIVISOR = 4 };
enum { HELM_PENALTY = 4, GLOVES_PENALTY = 6, BOOTS_PENALTY = 2, WORST_PENALTY = 20 };

struct spell *spell_from(const struct game *g, enum object book)
{
    EACH (spell, spell, &g->hero.spells) {
        if (spell->book == book) {
            return spell;
        }
    }
    return NULL;
}

void learn_spell(struct game *g, enum object book)
{
    struct spell *spell = spell_from(g, book);
    if (!spell) {
        spell = allocate(1, sizeof *spell);
        list_append(&g->hero.spells.any, spell);
    }
    *spell = (struct spell){.book = book, .fades_on = g->turn + SPELL_MEMORY};
}

int spell_memory(const struct game *g, const struct spell *spell)
{
    return max(0, spell->fades_on - g->turn);
}

const char *spell_name(enum object book)
{
    return object_defs[book].name + strlen("spellbook of ");
}

static int square_root(int number)
{
    int root = 0;
    while ((root + 1) * (root + 1) <= number) {
        root++;
    }
    return root;
}

static enum attribute attribute_for(const struct creature *caster, enum skill school)
{
    const struct casting *casting = &role_defs[caster->role].casting;
    if (race_defs[caster->race].sorcerous) {
        return ATTRIBUTE_INTELLIGENCE;
    }
    return school == casting->by_charm ? ATTRIBUTE_CHARISMA : casting->attribute;
}

static int wits_of(const struct game *g, const struct creature *caster, enum skill school)
{
    enum attribute other = role_defs[caster->role].casting.or_lower;
    int first = attribute_of(g, caster, attribute_for(caster, school));
    int second = other && !race_defs[caster->race].sorcerous ? attribute_of(g, caster, other) : first;
    return set_has_any(caster->spirits) ? max(first, second) : min(first, second);
}

static int base_chance(const struct game *g, const struct creature *caster, const struct object_def *spell)
{
    int chance = 11 * wits_of(g, caster, spell->skill) / 2;
    int steps = max(0, (int)skill_grade(g, caster, spell->skill) - GRADE_UNSKILLED);
    int difficulty = 4 * spell->level - 6 * steps - caster->level / 3 - 5;
    if (difficulty > 0) {
        chance -= square_root(900 * difficulty + 2000);
    } else {
        chance += min(20, 15 * -difficulty / spell->level);
    }
    return clamp(chance, 0, 120);
}

static bool hinders(const struct game *g, const struct creature *caster, enum slot slot)
{
    const struct item *item = equipped(caster, slot);
    if (!item || item_is(item, QUALITY_AIDS_CASTING)) {
        return false;
    }
    enum material material = object_material(g, item->kind);
    return slot == SLOT_GLOVES && role_defs[caster->role].casting.supple ? is_rigid(material) : is_metal(material);
}

static int aid_from_focus(const struct creature *caster, enum skill school)
{
    const struct item *item = equipped(caster, SLOT_WEAPON);
    if (!item) {
        return 0;
    }
    const struct object_def *def = object_of(item);
    const struct focus *focus = def->focus.thirds ? &def->focus : &object_class_defs[def->class].focus;
    bool suits = set_has(focus->school, school) || set_has(focus->all_for, caster->role);
    return suits ? role_defs[caster->role].casting.armor * focus->thirds / 3 * (item->artifact ? 2 : 1) : 0;
}

static int aid_from_soul_lens(const struct game *g, const struct creature *caster, enum skill school)
{
    const struct casting *casting = &role_defs[caster->role].casting;
    const struct item *lens = equipped(caster, SLOT_FACE);
    if (!lens || !item_is(lens, QUALITY_SOULFUL) || !is_hero(g, caster)) {
        return 0;
    }
    bool in_full = race_defs[caster->race].soulful || attribute_for(caster, school) == ATTRIBUTE_CHARISMA ||
                   (casting->soul_lens && artifact_is_of_role(lens->artifact, caster->role));
    int worth = in_full ? casting->armor : casting->armor * casting->soul_lens / 2;
    if (item_blessing(g, lens) < 0 || g->hero.standing.record < 0) {
        return -worth;
    }
    return g->hero.standing.record >= PIOUS ? worth : 0;
}

int casting_penalty(const struct game *g, const struct creature *caster, enum object book)
{
    const struct casting *casting = &role_defs[caster->role].casting;
    bool robed = equipped_with(caster, SLOT_CLOAK, QUALITY_AIDS_CASTING);
    int penalty = casting->base;
    if (hinders(g, caster, SLOT_SUIT)) {
        penalty += robed ? casting->armor / 2 : casting->armor;
    } else if (robed) {
        penalty -= casting->armor;
    }
    penalty += equipped(caster, SLOT_SHIELD) ? casting->shield : 0;
    penalty += hinders(g, caster, SLOT_HELM) ? HELM_PENALTY : 0;
    penalty += hinders(g, caster, SLOT_GLOVES) ? GLOVES_PENALTY : 0;
    penalty += hinders(g, caster, SLOT_BOOTS) ? BOOTS_PENALTY : 0;
    penalty -= aid_from_focus(caster, object_defs[book].skill) + aid_from_soul_lens(g, caster, object_defs[book].skill);
    if (book == casting->special) {
        penalty += casting->knack;
    } else if (race_defs[caster->race].sorcerous) {
        penalty += max(casting->knack, -MOST_SORCERY * casting->armor);
    }
    penalty += book == race_defs[caster->race].special ? race_defs[caster->race].knack : 0;
    bool in_uniform = equipped_with(caster, SLOT_SUIT, QUALITY_CLINICAL) && role_defs[caster->role].physician;
    penalty += object_defs[book].curative ? casting->healing * (1 + in_uniform) : 0;
    return min(penalty, WORST_PENALTY);
}

int casting_chance(const struct game *g, const struct creature *caster, enum object book)
{
    const struct item *shield = equipped(caster, SLOT_SHIELD);
    int chance = base_chance(g, caster, &object_defs[book]);
    if (shield && object_of(shield)->weight > HEAVIEST_SMALL_SHIELD) {
        chance /= LARGE_SHIELD_DIVISOR;
    }
    int penalty = casting_penalty(g, caster, book);
    return max(0, min(chance * (WORST_PENALTY - penalty) / 15 - penalty, 100) - madness_fluster(g, caster));
}

char spell_letter(int index)
{
    return pack_letters[index % PACK_LETTERS];
}

void add_spell_heading(struct text *out)
{
    text_format(out, "%-18s %5s  %-12s %4s %9s", "Name", "Level", "Category", "Fail", "Retention");
}

void add_spell_row(const struct game *g, const struct spell *spell, struct text *out)
{
    const struct object_def *def = &object_defs[spell->book];
    int memory = spell_memory(g, spell);
    text_format(out, "%-18s %5d  %-12s %3d%% ", spell_name(spell->book), def->level, name_of(&skill_names, def->skill),
                100 - casting_chance(g, g->you, spell->book));
    if (memory > 0) {
        text_format(out, "%8d%%", (memory * 100 + SPELL_MEMORY - 1) / SPELL_MEMORY);
    } else {
        text_format(out, "%9s", "(gone)");
    }
}

void add_spell_list(const struct game *g, struct text *out)
{
    if (g->hero.spells.count == 0) {
        text_add(out, "You don't know any spells right now.\n");
        return;
    }
    text_add(out, PAGE_HEADING "    ");
    add_spell_heading(out);
    for (int i = 0; i < g->hero.spells.count; i++) {
        text_format(out, "\n%c - ", spell_letter(i));
        add_spell_row(g, g->hero.spells.at[i], out);
    }
    text_add_char(out, '\n');
}
