/* The habits of one who was raised at the end of the world, and the machine that keeps them in bullets. */
#pragma once

#include "rules/tool/services.h"

/* Whether the hero's upbringing rules out this food. */
bool is_too_raw(const struct game *g, const struct item *food);
/* If the hero will not yet call on a god, says so and returns true. */
bool refuses_worship(struct game *g);

service_handler use_fabber;
