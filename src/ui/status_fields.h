/* The fields of the status. Each is added to the last of `ui->status_lines`, after a blank. */
#pragma once

#include "ui/state.h"

enum { SHORTEST_NAME = 10 };

/* What is given up for room, in order. Conditions come last on their line, the fatal ones leading. */
enum squeeze {
    SQUEEZE_NOTHING,
    SQUEEZE_CLOCK,
    SQUEEZE_LABELS,
    SQUEEZE_LABELS_MORE,
    SQUEEZE_EXPERIENCE,
    SQUEEZE_TURN,
    SQUEEZE_GOLD,
    SQUEEZE_ALL_BUT_HEALTH
};

/* Appends "Ada the Stripling". The name gives way to the rank, but only so far. */
void write_title(struct text *title, const struct status_view *status, int columns);

void field_title(struct ui *ui, int columns);
void field_attributes(struct ui *ui);
void field_alignment(struct ui *ui);
void field_place(struct ui *ui);
void field_gold(struct ui *ui);
void field_health(struct ui *ui);
void field_energy(struct ui *ui);
void field_armor(struct ui *ui);
void field_level(struct ui *ui, enum squeeze squeeze);
void field_states(struct ui *ui, enum squeeze squeeze);
/* These add nothing if the options or the hero have no use for them. */
void field_sanity(struct ui *ui);
void field_score(struct ui *ui);
void field_turn(struct ui *ui);
void field_clock(struct ui *ui);
/* Writes the present turn over the one in the lines. False if they must be laid out anew for it. */
bool field_turn_again(struct ui *ui);

/* Bars that run as far as a column. */
void field_health_bar(struct ui *ui, int end);
void field_energy_bar(struct ui *ui, int end);
