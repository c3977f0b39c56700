/*
 * The widths of characters. wcwidth() needs a locale, which a server's chroot may lack, so the blocks that names are
 * likely to use are listed here. A port replaces any character on which the C library is known to differ.
 */
#include "base/columns.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

#define DOTS "..."

static const struct block {
    uint32_t first, last;
    int columns;
} blocks[] = {
    {0x300, 0x36F, 0},     /* accents */
    {0x483, 0x489, 0},     /* Cyrillic marks */
    {0x591, 0x5BD, 0},     /* Hebrew points */
    {0x64B, 0x65F, 0},     /* Arabic vowels */
    {0xE31, 0xE31, 0},     /* Thai vowels, */
    {0xE34, 0xE3A, 0},     /* more of them, */
    {0xE47, 0xE4E, 0},     /* and tones */
    {0x1100, 0x115F, 2},   /* Hangul initials */
    {0x1AB0, 0x1AFF, 0},   /* further accents, */
    {0x1DC0, 0x1DFF, 0},   /* and yet more */
    {0x20D0, 0x20FF, 0},   /* marks for symbols */
    {0x2E80, 0x303E, 2},   /* radicals and East Asian punctuation */
    {0x3099, 0x309A, 0},   /* voicing of kana */
    {0x3041, 0xA4CF, 2},   /* kana, Han and Yi */
    {0xAC00, 0xD7A3, 2},   /* Hangul */
    {0xF900, 0xFAFF, 2},   /* variant Han */
    {0xFE20, 0xFE2F, 0},   /* half marks */
    {0xFE30, 0xFE6F, 2},   /* vertical and small forms */
    {0xFF01, 0xFF60, 2},   /* full-width letters */
    {0xFFE0, 0xFFE6, 2},   /* and signs */
    {0x1F300, 0x1F64F, 2}, /* pictures, */
    {0x1F680, 0x1F6FF, 2}, /* of vehicles too, */
    {0x1F900, 0x1FAFF, 2}, /* and of much else */
    {0x20000, 0x3FFFD, 2}, /* rare Han */
};

int character_columns(uint32_t character)
{
    for (int i = 0; character >= blocks[0].first && i < COUNT_OF(blocks); i++) {
        if (character >= blocks[i].first && character <= blocks[i].last) {
            return blocks[i].columns;
        }
    }
    return 1;
}

int columns_of(const char *string)
{
    int columns = 0;
    while (*string) {
        uint32_t character = (unsigned char)*string;
        int length = character < 0x80 ? 1 : utf8_decode(string, &character);
        columns += length > 1 ? character_columns(character) : 1;
        string += length > 1 ? length : 1;
    }
    return columns;
}

size_t bytes_fitting(const char *bytes, size_t length, int room, int *columns)
{
    size_t taken = 0;
    while (taken < length && (int)taken < room && (unsigned char)bytes[taken] < 0x80) {
        taken++;
    }
    room -= (int)taken;
    *columns += (int)taken;
    while (taken < length) {
        int size = 1;
        int width = 1;
        if ((unsigned char)bytes[taken] >= 0x80) {
            uint32_t character = 0;
            size = max(1, utf8_decode(bytes + taken, &character));
            width = character_columns(character);
        }
        if (width > room) {
            break;
        }
        room -= width;
        *columns += width;
        taken += (size_t)size;
    }
    return taken;
}

size_t bytes_within(const char *string, int columns)
{
    int used = 0;
    return bytes_fitting(string, strlen(string), columns, &used);
}

void add_shortened(struct text *out, const char *string, int columns)
{
    bool fits = columns_of(string) <= columns;
    text_add_bytes(out, string, fits ? strlen(string) : bytes_within(string, columns - (int)strlen(DOTS)));
    text_add(out, fits ? "" : DOTS);
}

size_t wrap_row(const char **rest, int columns)
{
    const char *row = *rest;
    size_t whole = strcspn(row, "\n");
    int used = 0;
    size_t fits = bytes_fitting(row, whole, max(columns, 2), &used);
    size_t length = fits;
    while (length < whole && length > 0 && row[length] != ' ') {
        length--;
    }
    length = length ? length : fits;
    const char *next = row + length + strspn(row + length, " ");
    *rest = next + (*next == '\n');
    while (length < whole && length > 0 && row[length - 1] == ' ') {
        length--;
    }
    return length;
}

int wrapped_rows(const char *string, int columns)
{
    int rows = 0;
    for (; *string; rows++) {
        wrap_row(&string, columns);
    }
    return rows;
}
