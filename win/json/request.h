/* What a line of input asks for. doc/json.md has the forms. */
#pragma once

#include "port.h"
#include "win/json/parse.h"

struct request {
    enum { REQUEST_REFUSED, REQUEST_KEYS, REQUEST_REPLY, REQUEST_LOOK } kind;
    struct text keys;
    struct pos square; /* to look at */
    struct text error;
};

/* A reply is left in the wait's command or answer. Nothing else that the game will see is changed. */
struct request request_read(const struct text *line, const struct wait *wait);
void request_free(struct request *request);
