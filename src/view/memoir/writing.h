/* For those that write the sections of a memoir. */
#pragma once

#include "view/memoir/memoir.h"

/* Adds a block with these words, cleaned. The caller may fill in the rest, with text that no player chose. */
NEVER_NULL PRINTF_LIKE(3) struct block *write_block(struct memoir *memoir, enum block_kind kind, const char *format,
                                                    ...);
/* The same with words that it then frees. */
NEVER_NULL struct block *write_text(struct memoir *memoir, enum block_kind kind, struct text *words);
void write_section(struct memoir *memoir, const char *anchor, const char *title);
/* A remark in place of an empty list. */
void write_none(struct memoir *memoir, const char *remark);
/* Turns a page into headings and entries. */
void write_page(struct memoir *memoir, const char *page);

typedef void section_writer(const struct game *g, struct memoir *memoir);

/* scene.c */
section_writer write_map, write_messages;
/* standing.c */
section_writer write_standing;
