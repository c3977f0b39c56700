/* The quests' share of the checks. */
#pragma once

#include <stdbool.h>

/* Prints whatever is wrong. */
bool check_quests(void);
