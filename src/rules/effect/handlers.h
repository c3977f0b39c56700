/* The function behind each effect, by the file that holds it. */
#pragma once

#include "rules/effect/effect.h"

/* body.c */
effect_handler effect_hurt, effect_heal, effect_poison, effect_drain_level, effect_stick;
effect_handler effect_inflict, effect_cure, effect_transfix, effect_dazzle;

/* theft.c */
effect_handler effect_steal_gold, effect_steal_item;
