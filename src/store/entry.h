/* The lines of a journal. doc/formats.md describes them. None of these adds or expects a newline. */
#pragma once

#include "game.h"

void entry_write_birth(struct text *out, const struct birth *birth);
void entry_write_command(struct text *out, const struct command *command);
void entry_write_answer(struct text *out, const struct question *question, const struct answer *answer);

/* Each is false if the line is not what it should be. A birth must be released either way. */
bool entry_read_birth(const char *line, struct birth *birth);
bool entry_read_command(const char *line, struct command *command);
bool entry_read_answer(const char *line, const struct question *question, struct answer *answer);

/* Any bytes, in hex. Reading stops where the digits do. */
void entry_write_bytes(struct text *out, const struct text *bytes);
void entry_read_bytes(const char *digits, struct text *bytes);
