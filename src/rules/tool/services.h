/* The hero's uses of tools, by the file that holds each. play/apply.c maps each service of dat/ to one. */
#pragma once

#include "world/state.h"

/* Applies a carried tool. Returns whether it took the action. */
typedef bool service_handler(struct game *g, struct item *tool);

service_handler use_lamp, use_candle;           /* lamp.c */
service_handler use_towel, use_grease, use_pie; /* smear.c */
service_handler use_tinning_kit;                /* cannery.c */
service_handler use_figurine;                   /* quicken.c */
service_handler use_touchstone;                 /* touchstone.c */
service_handler use_charm;                      /* charge.c */
service_handler use_bell;                       /* music.c */
service_handler use_camera, use_mirror;         /* optics.c */
service_handler use_crystal_ball;               /* scry.c */
service_handler use_stethoscope;                /* listen.c */
service_handler use_marker;                     /* marker.c */
service_handler use_essence;                    /* essence.c */

/* Cleans the hero's face with the bare hands. */
bool wipe_face(struct game *g);
