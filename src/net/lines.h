/* lines.h - turns typed bytes, split anywhere, into clean lines of input. */
#pragma once
#include "net/net.h"

/* {0} is at the start of a line. */
typedef struct {
    Buffer line;
    enum { LINES_TEXT, LINES_AFTER_CR, LINES_ESCAPE, LINES_SEQUENCE, LINES_STRING } state;
    bool too_long;
} LineReader;

/* Adds each finished line to the connection's input. */
void lines_feed(Connection *connection, const char *bytes, size_t size);
