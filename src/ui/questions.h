/* Answering the engine's questions. */
#pragma once

#include "ui/state.h"

/* Answers from the options, from the last command's answers if it is being repeated, or by asking. */
void answer_question(struct ui *ui, const struct question *question, struct answer *answer);
