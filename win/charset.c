/* Characters beyond ASCII. */
#include "win/charset.h"

#include "base/columns.h"
#include "base/memory.h"

#include <fnmatch.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

enum { FIRST_COMBINING_MARK = 0x300 };

static const struct line_character line_characters[] = {
    {u'─', 'q', '-'}, {u'│', 'x', '|'}, {u'┌', 'l', '-'}, {u'┐', 'k', '-'}, {u'└', 'm', '-'}, {u'┘', 'j', '-'},
    {u'├', 't', '|'}, {u'┤', 'u', '|'}, {u'┬', 'w', '-'}, {u'┴', 'v', '-'}, {u'┼', 'n', '-'}, {u'·', '~', '.'},
    {u'▒', 'a', '#'}, {u'◆', '`', '}'}, {u'±', 'g', '#'}, {u'≤', 'y', '<'}, {u'≥', 'z', '>'}, {u'π', '{', '#'},
    {u'≠', '|', '#'}, {u'°', 'f', '.'}, {u'⎺', 'o', '-'}, {u'⎽', 's', '-'}, {u'╭', 'l', '-'}, {u'╮', 'k', '-'},
    {u'╰', 'm', '-'}, {u'╯', 'j', '-'}, {u'■', 0, '#'},   {u'░', 0, '#'},
};

enum line_drawing charset_usual_lines(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale) {
            return fnmatch("*[Uu][Tt][Ff]*8*", locale, 0) == 0 ? LINES_IN_UTF8 : LINES_IN_ALTERNATE_SET;
        }
    }
    return LINES_IN_ALTERNATE_SET;
}

bool charset_load_utf8(void)
{
    /* The player's own locale could change what a letter's capital is, and so the game. */
    static bool tried, loaded;
    if (!tried) {
        tried = true;
        loaded = setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    return loaded;
}

bool charset_agrees_on(uint32_t character)
{
    return character < FIRST_COMBINING_MARK || charset_find_line(character) || !charset_load_utf8() ||
           wcwidth((wchar_t)character) == character_columns(character);
}

const struct line_character *charset_find_line(uint32_t character)
{
    for (int i = 0; i < COUNT_OF(line_characters); i++) {
        if (line_characters[i].character == character) {
            return &line_characters[i];
        }
    }
    return NULL;
}
