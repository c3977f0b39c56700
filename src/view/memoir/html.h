/* For those that render a memoir as a web page. dat/dumplog.css styles the classes that they use. */
#pragma once

#include "view/memoir/memoir.h"

/* Safe both between tags and in a quoted attribute. */
void add_escaped(const char *words, struct text *out);

/* pictures.c */
void add_map_html(const struct memoir *memoir, struct text *out);
void add_course_html(const struct memoir *memoir, struct text *out);

static inline const char *color_class(enum color color)
{
    return name_of(&color_names, color ? color : COLOR_GRAY);
}
