/* An interface on a port that types a script and keeps what is shown, for tests that need no game. */
#pragma once

#include "tests/common/test.h"
#include "ui/state.h"

/* These bytes, which UTF-8 never has, stand for arrows among the keys. */
#define DESK_UP "\xF8"
#define DESK_DOWN "\xF9"

struct desk {
    struct ui *ui;
    struct options *options;
    const char *keys;    /* still to be typed; running out fails the test */
    struct text screen;  /* the messages and the overlay, as last shown */
    struct ink last_ink; /* of the overlay's last span */
    uint32_t changed_rows;
    unsigned changed_parts;
    struct shape shape;
    struct port port;
    struct ui_owner owner;
};

/* On an 80 by 24 tty. */
void desk_open(struct desk *desk, const char *options, const char *keys);
/* Fails if any keys are left. */
void desk_close(struct desk *desk);
