/* Which function makes which report. */
#include "rules/magic/spells.h"
#include "view/pages.h"

void view_report(const struct game *g, enum report report, struct text *out)
{
    static page_maker *const makers[REPORT_COUNT] = {
        [REPORT_POSSESSIONS] = add_possessions,
        [REPORT_ATTRIBUTES] = add_character_sheet,
        [REPORT_KILLS] = add_kills,
        [REPORT_CONDUCT] = add_conduct,
        [REPORT_OVERVIEW] = add_overview,
        [REPORT_DISCOVERIES] = add_discoveries,
        [REPORT_SPELLS] = add_spell_list,
        [REPORT_CHRONICLE] = add_chronicle,
        [REPORT_GENOCIDES] = add_genocides,
        [REPORT_UNPAID] = add_unpaid_goods,
        [REPORT_USED_UP] = add_used_goods,
        [REPORT_ACCOUNTS] = add_accounts,
        [REPORT_CODE] = add_code,
        [REPORT_GIFTS] = add_gifts,
        [REPORT_LEGACY] = add_legacy,
        [REPORT_STANDING] = add_standing,
        [REPORT_TOMBSTONE] = add_tombstone,
        [REPORT_SUMMARY] = add_summary,
    };
    if ((unsigned)report < REPORT_COUNT && makers[report]) {
        makers[report](g, out);
    }
}
