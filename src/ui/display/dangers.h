/* Which messages stand out. */
#pragma once

#include "ui/state.h"

/* The ink that the player's MSGCOLOR lines give a message, or else that of danger, or else the plain one. */
struct ink message_ink(const struct ui *ui, const char *message);
