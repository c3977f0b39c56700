/* Writing JSON, one value to a line. Commas look after themselves. */
#pragma once

#include "base/text.h"

/* In each of these, `key` is null for an element of an array and for the outermost value. */
void json_begin_object(struct text *out, const char *key);
void json_begin_array(struct text *out, const char *key);
void json_end_object(struct text *out);
void json_end_array(struct text *out);

/* A null string is written as null. Bytes that are not UTF-8 become U+FFFD. */
void json_string(struct text *out, const char *key, const char *string);
void json_number(struct text *out, const char *key, int64_t number);
void json_unsigned(struct text *out, const char *key, uint64_t number);
/* To six decimal places. */
void json_real(struct text *out, const char *key, double number);
void json_bool(struct text *out, const char *key, bool truth);
