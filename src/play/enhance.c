/* #enhance: the hero's skills, and advancing one. */
#include "play/commands.h"
#include "rules/body/skills.h"
#include "sense/ask.h"
#include "sense/narrate.h"

struct sheet {
    struct menu_row rows[SKILL_COUNT + DISCIPLINE_COUNT];
    enum skill skills[SKILL_COUNT + DISCIPLINE_COUNT];
    int count;
    int offers;
};

static const char *remark_on(const struct game *g, enum skill skill)
{
    const struct proficiency *own = &g->hero.skills[skill];
    if (own->grade == own->cap) {
        return "(at its limit)";
    }
    if (can_advance(g, skill)) {
        return "(can be advanced)";
    }
    return skill_practiced(g, skill) ? "(needs more experience)" : "";
}

static void add_discipline(struct game *g, struct sheet *sheet, enum discipline discipline)
{
    int heading = sheet->count++;
    sheet->rows[heading] = (struct menu_row){discipline_defs[discipline].heading, .heading = true};
    for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
        const struct proficiency *own = &g->hero.skills[skill];
        if (skill_defs[skill].discipline != discipline || !own->grade) {
            continue;
        }
        struct menu_row *row = &sheet->rows[sheet->count];
        sheet->skills[sheet->count++] = skill;
        row->text = scratch_format(g, "%-20s %-14s %s", skill_defs[skill].called,
                                   scratch_format(g, "[%s]", grade_defs[own->grade].called), remark_on(g, skill));
        if (can_advance(g, skill)) {
            row->key = pack_letters[sheet->offers++ % PACK_LETTERS];
        }
    }
    if (sheet->count == heading + 1) {
        sheet->rows[--sheet->count] = (struct menu_row){0};
    }
}

static void show_sheet(struct game *g, const struct sheet *sheet)
{
    struct text page = {0};
    text_add(&page, "Current skills:\n");
    for (int i = 0; i < sheet->count; i++) {
        text_format(&page, "%s%s\n", sheet->rows[i].heading ? PAGE_HEADING : "  ", sheet->rows[i].text);
    }
    show_page(g, &page);
}

bool command_enhance(struct game *g, const struct command *command)
{
    (void)command;
    struct sheet sheet = {0};
    for (enum discipline discipline = DISCIPLINE_NONE + 1; discipline < DISCIPLINE_COUNT; discipline++) {
        add_discipline(g, &sheet, discipline);
    }
    if (sheet.offers == 0) {
        show_sheet(g, &sheet);
        return false;
    }
    char key = ask_menu(g, "Pick a skill to advance:", sheet.rows, sheet.count);
    for (int i = 0; key && i < sheet.count; i++) {
        if (sheet.rows[i].key == key) {
            advance_skill(g, sheet.skills[i]);
            if (can_advance_any(g)) {
                narrate(g, "You feel you could be more dangerous!");
            }
            break;
        }
    }
    return false;
}
