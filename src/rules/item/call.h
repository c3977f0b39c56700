/* Asking what to call a kind of object. */
#pragma once

#include "rules/effect/effect.h"

/* After an effect that settles nothing: "Call a ruby potion:", unless the kind is unseen, known or already called. */
void ask_to_call(struct game *g, const struct item *item);

/* Asks in any case. A blank answer clears the name. The kind must have a look. */
void call_object(struct game *g, enum object kind);

/* After the hero has seen a potion or a scroll at work: they know it by what they noticed, or else may name it. */
void learn_from(struct game *g, const struct item *item, enum outcome outcome);
