/* Laying out the little Markdown that the guidebook is written in. */
#pragma once

#include "base/text.h"

/* Appends a page of what lies before `end`: headings, paragraphs, lists, examples and tables. */
void add_markdown_page(const char *start, const char *end, int columns, struct text *page);
